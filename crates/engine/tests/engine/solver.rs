use outflank_engine::{Control, Limits, Value};
use outflank_rules::{Position, Square, Symmetry};

use crate::support::{engine, lopsided_position, minimax, plain_engine, play_out, random_position};

fn small_endgames() -> impl Iterator<Item = Position> {
    let played = (0..200).map(|seed| random_position(seed, 1 + seed as u32 % 9));
    played.chain((0..400).map(|seed| lopsided_position(seed, 1 + seed as usize % 9)))
}

#[test]
fn every_move_scores_as_plain_minimax_does() {
    let (mut passes, mut wipe_outs) = (0, 0);
    let mut engines = [engine(1), plain_engine()];
    for position in small_endgames() {
        let expected: Vec<_> = position
            .successors()
            .map(|(square, next)| (square, -minimax(&next)))
            .collect();
        for engine in &mut engines {
            let analysis = engine
                .score_moves(&position, &Limits::EXACT, &mut Control::default())
                .unwrap();
            assert_eq!(analysis.moves().len(), expected.len());
            for scored in analysis.moves() {
                assert!(scored.is_exact());
                assert!(
                    expected.contains(&(scored.square, scored.value.rounded())),
                    "{scored:?} in {position}"
                );
                let end = play_out(&position, &scored.line);
                assert!(end.is_over(), "{scored:?} in {position}");
                assert_eq!(Value::from(end.score_for(position.to_move())), scored.value);
                passes += u32::from(position.play(scored.square).unwrap().must_pass());
                wipe_outs += u32::from(end.mover().is_empty());
            }
        }
    }
    assert!(
        passes > 20 && wipe_outs > 20,
        "only {passes} passes and {wipe_outs} wipe-outs were tried"
    );
}

#[test]
fn the_best_move_and_the_outcome_agree_with_all_moves_scored() {
    let mut engine = engine(1);
    let larger = (0..60).map(|seed| random_position(seed, 10 + seed as u32 % 8));
    for position in small_endgames().chain(larger) {
        engine.clear();
        let (outcome, square) = engine
            .solve_outcome(&position, &mut Control::default())
            .unwrap();
        engine.clear();
        let best = engine
            .search(&position, &Limits::EXACT, &mut Control::default())
            .unwrap()
            .best()
            .clone();
        let all = plain_engine()
            .score_moves(&position, &Limits::EXACT, &mut Control::default())
            .unwrap();
        let value_of = |square| {
            all.moves()
                .iter()
                .find(|scored| scored.square == square)
                .unwrap()
                .value
        };
        assert_eq!(
            (best.value, value_of(best.square)),
            (all.best().value, all.best().value),
            "{position}"
        );
        assert_eq!(outcome, best.value.rounded().cmp(&0), "{position}");
        assert_eq!(outcome, value_of(square).rounded().cmp(&0), "{position}");
    }
}

#[test]
fn threads_and_orientations_give_the_same_exact_score() {
    let (mut alone, mut team) = (engine(1), engine(4));
    for seed in 0..16 {
        let position = random_position(seed, 17 + seed as u32 % 4);
        let expected = alone
            .search(&position, &Limits::EXACT, &mut Control::default())
            .unwrap();
        // The table is kept, so the engine really searches each orientation as given.
        let turned = position.transformed(Symmetry::ALL[seed as usize % 8]);
        let found = team
            .search(&turned, &Limits::EXACT, &mut Control::default())
            .unwrap();
        assert!(found.best().is_exact());
        assert_eq!(found.best().value, expected.best().value, "{position}");
        assert_eq!(
            Value::from(play_out(&turned, &found.best().line).score_for(turned.to_move())),
            found.best().value
        );
    }
}

#[test]
fn a_search_cut_short_is_called_exact_only_if_it_is() {
    let (mut exact, mut inexact) = (0, 0);
    let mut engine = engine(1);
    for seed in 0..12 {
        let position = random_position(seed, 17);
        let truth = engine
            .score_moves(&position, &Limits::EXACT, &mut Control::default())
            .unwrap();
        for nodes in (8..22).map(|power| 1 << power) {
            engine.clear();
            let limits = Limits {
                nodes: Some(nodes),
                ..Limits::NONE
            };
            let analysis = engine
                .search(&position, &limits, &mut Control::default())
                .unwrap();
            let best = analysis.best();
            if best.is_exact() {
                exact += 1;
                assert_eq!(
                    best.value,
                    truth.best().value,
                    "{position} in {nodes} nodes"
                );
            } else {
                inexact += 1;
            }
        }
    }
    assert!(exact > 0 && inexact > 0);
}

#[test]
fn a_wipe_out_is_proved_without_searching_the_other_moves() {
    let line = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"].map(|name| {
        let named = |square: &Square| square.to_string() == name;
        Square::all().find(named).unwrap()
    });
    let position = play_out(&Position::START, &line);
    let limits = Limits {
        nodes: Some(100_000),
        ..Limits::EXACT
    };
    let analysis = engine(1).search(&position, &limits, &mut Control::default());
    let best = analysis.as_ref().unwrap().best();
    assert_eq!((best.value.rounded(), best.is_exact()), (64, true));
}
