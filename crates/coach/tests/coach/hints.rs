use outflank_coach::{Grade, Hint, Merit, hint, review_move};
use outflank_rules::SquareSet;

use crate::claims::cells_of;
use crate::games::{QUICK, after, engine, low_level_game, solved_moves};
use crate::naive::{Board, CORNERS, Cells, Step, cell, other};

fn cells(squares: SquareSet) -> Cells {
    squares.iter().map(|it| cell(&it.to_string())).collect()
}

fn holds(hint: &Hint, merit: &Merit) -> bool {
    let board = Board::of(&hint.line.first().before);
    let (us, them) = (board.turn, other(board.turn));
    let line = board.follow(cells_of(&hint.line));
    let best = &line[0];
    let moves = board.moves(us).into_iter();
    let others: Vec<Step> = moves
        .filter(|&it| it != best.cell)
        .map(|it| board.play(it))
        .collect();
    let opens_corner = |step: &Step| CORNERS.iter().any(|it| step.replies().contains(it));
    match merit {
        Merit::OnlyMove => others.is_empty(),
        Merit::WipesOut => best.after.discs(them).is_empty(),
        Merit::TakesCorner => CORNERS.contains(&best.cell),
        Merit::ForcesSkip => best.skips(),
        Merit::WinsCorner(line) => {
            let last = board.follow(cells_of(line)).pop().unwrap();
            last.side == us && CORNERS.contains(&last.cell)
        }
        Merit::SavesCorner(corner) => {
            board.moves(them).contains(&cell(&corner.to_string())) && !opens_corner(best)
        }
        Merit::Wedges => best.wedges(),
        Merit::LastInRegion(region) => {
            let region = cells(*region);
            let inside: Vec<_> = line.iter().filter(|it| region.contains(&it.cell)).collect();
            board.is_region(&region)
                && region.contains(&best.cell)
                && inside[region.len() - 1].side == us
        }
        Merit::Secures(discs) => cells(*discs) == &best.after.stable(us) - &board.stable(us),
        Merit::OnlySafeMove => !opens_corner(best) && others.iter().all(opens_corner),
        Merit::NoSafeReply => best.safe_replies().is_empty(),
        Merit::Quiet => best.exposed().is_empty(),
        Merit::FewestReplies(moves) => {
            cells(*moves) == best.replies()
                && others
                    .iter()
                    .all(|it| it.replies().len() >= best.replies().len())
        }
        Merit::KeepsChoices { own, replies } => {
            let counts = |step: &Step| [us, them].map(|side| step.after.moves(side).len() as u32);
            counts(best) == [*own, *replies]
                && others
                    .iter()
                    .map(counts)
                    .all(|[a, b]| a + replies <= own + b)
        }
        Merit::NoNewReplies => best.replies().is_subset(&board.moves(them)),
        Merit::NearlyQuiet => best.exposed().len() == 1,
        Merit::AttacksEdge(_) => best.attacks_edge(),
        Merit::ControlsDiagonal(diagonal) => {
            best.controls_diagonal() && cells(*diagonal).contains(&best.cell)
        }
        Merit::GainsTempo => best.safe_replies().is_subset(&board.moves(them)),
        Merit::FewSafeReplies(moves) => cells(*moves) == best.safe_replies(),
        _ => panic!("no check for {merit:?}"),
    }
}

#[test]
fn a_hint_is_true_of_the_move_that_a_review_calls_best() {
    let mut engine = engine();
    for seed in 0..8 {
        for turn in low_level_game(&mut engine, seed).turns() {
            let position = turn.before;
            let hint = hint(&mut engine, &position, QUICK).unwrap();
            let text = hint.text();
            println!("{text}");
            assert!(text.contains(&hint.square().to_string()));
            assert!(
                hint.merit.iter().all(|it| holds(&hint, it)),
                "{position}: {text}"
            );
            if hint.exact {
                assert_eq!(
                    f64::from(solved_moves(&mut engine, &position)[0].1),
                    hint.score
                );
            }
            let review = review_move(&mut engine, &position, hint.square(), QUICK).unwrap();
            assert!(review.grade <= Grade::Best);
        }
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(
        hint(&mut engine(), &after("e6f4e3f6g5d6e7f5c5"), QUICK),
        None
    );
}
