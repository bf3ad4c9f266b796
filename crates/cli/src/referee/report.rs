//! What a match prints. Every figure is from A's side.

use super::table::{NAMES, Played};
use outflank_formats::write_transcript;
use outflank_rating::{Sprt, Verdict, elo, interval};
use outflank_rules::Color;
use serde_json::{Value, json};

pub fn game_json(played: &Played) -> Value {
    let forfeit = played.forfeit.as_ref();
    json!({
        "game": played.index + 1,
        "black": NAMES[played.side(Color::Black)],
        "winner": played.winner().map(|side| NAMES[side]),
        "discs": played.margin(),
        "moves": write_transcript(&played.game),
        "forfeit": forfeit.map(|(side, fault)| format!("{} {fault}", NAMES[*side])),
    })
}

pub struct Summary {
    games: usize,
    wins: [usize; 2],
    draws: usize,
    forfeits: [usize; 2],
    score: f64,
    interval: [f64; 2],
    mean_discs: Option<f64>,
    move_ms: [f64; 2],
    sprt: Option<Sprt>,
}

impl Summary {
    /// `games` must be in order, so that those with one opening are side by side.
    pub fn new(games: &[Played], sprt: Option<Sprt>) -> Self {
        let count = |test: &dyn Fn(&Played) -> bool| games.iter().filter(|game| test(game)).count();
        // The two games of an opening are not independent, so a pair is one sample.
        let pairs: Vec<f64> = games.chunks(2).map(score).collect();
        let margins: Vec<i32> = games.iter().filter_map(Played::margin).collect();
        Self {
            games: games.len(),
            wins: [0, 1].map(|side| count(&|game| game.winner() == Some(side))),
            draws: count(&|game| game.winner().is_none()),
            forfeits: [0, 1].map(|side| {
                count(&|game| matches!(game.forfeit, Some((loser, _)) if loser == side))
            }),
            score: score(games),
            interval: interval(&pairs),
            mean_discs: (!margins.is_empty())
                .then(|| f64::from(margins.iter().sum::<i32>()) / margins.len() as f64),
            move_ms: [0, 1].map(|side| move_ms(games, side)),
            sprt,
        }
    }

    /// Infinite ratings become `null`.
    pub fn json(&self) -> Value {
        let mut summary = json!({
            "games": self.games,
            "wins": self.wins[0],
            "draws": self.draws,
            "losses": self.wins[1],
            "score": self.score,
            "score_interval": self.interval,
            "elo": elo(self.score),
            "elo_interval": self.interval.map(elo),
            "mean_discs": self.mean_discs,
            "move_ms": self.move_ms,
            "forfeits": self.forfeits,
        });
        if let Some(test) = &self.sprt {
            summary["sprt"] = sprt_json(test);
        }
        summary
    }

    pub fn text(&self) -> String {
        let Self {
            games,
            draws,
            wins: [wins, losses],
            move_ms: [a_ms, b_ms],
            ..
        } = self;
        let [low, high] = self.interval;
        let mut lines = vec![
            format!("Games     {games}: A won {wins}, drew {draws}, lost {losses}"),
            format!(
                "Score     {:.1}% (95% interval {:.1}% to {:.1}%)",
                100.0 * self.score,
                100.0 * low,
                100.0 * high
            ),
            format!(
                "Elo       {:+.0} (95% interval {:+.0} to {:+.0})",
                elo(self.score),
                elo(low),
                elo(high)
            ),
        ];
        lines.extend(
            self.mean_discs
                .map(|discs| format!("Discs     {discs:+.1} a game")),
        );
        lines.push(format!("Time      A {a_ms:.1} ms a move, B {b_ms:.1} ms"));
        if let [a, b] = self.forfeits
            && a + b > 0
        {
            lines.push(format!("Forfeits  A {a}, B {b} (counted as losses)"));
        }
        lines.extend(self.sprt.map(|test| format!("SPRT      {test}")));
        lines.join("\n")
    }
}

fn sprt_json(test: &Sprt) -> Value {
    json!({
        "elo": test.hypotheses(),
        "llr": test.llr(),
        "bounds": [-test.bound(), test.bound()],
        "pairs": test.pairs(),
        "passed": test.verdict().map(|verdict| verdict == Verdict::Passed),
    })
}

/// The mean of A's points.
pub fn score(games: &[Played]) -> f64 {
    let points = games
        .iter()
        .map(|game| game.winner().map_or(0.5, |side| [1.0, 0.0][side]));
    points.sum::<f64>() / games.len() as f64
}

fn move_ms(games: &[Played], side: usize) -> f64 {
    let thinking = || games.iter().map(|game| game.thinking[side]);
    let seconds: f64 = thinking().map(|spent| spent.time.as_secs_f64()).sum();
    1000.0 * seconds / f64::from(thinking().map(|spent| spent.moves).sum::<u32>().max(1))
}
