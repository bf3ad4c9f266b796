//! What a puzzle teaches, by the coach.

use anyhow::Result;
use outflank_coach::{Effort, Puzzle, Reason, Theme, review_move};
use outflank_engine::Engine;

use super::entry::{Entry, Kind};

/// Reviews the tempting move as the page would. A won ending has no one idea, so it gets no tags.
pub fn add(engine: &mut Engine, entry: &mut Entry) -> Result<()> {
    if entry.kind == Kind::Won {
        return Ok(());
    }
    let review = review_move(engine, &entry.position, entry.tempting, Effort::FULL)?;
    let reason = serde_json::to_value(review.reason.clone().filter(Reason::is_specific))?;
    let solution = (review.best() == entry.answer).then_some(&review.best_line);
    let merit = solution.and_then(Puzzle::cause_of_missing);
    let causes = reason["kind"].as_str().into_iter().chain(merit);
    entry.causes = causes.map(String::from).collect();
    entry.causes.dedup();
    // An endgame's themes come with its proof.
    if entry.kind == Kind::Midgame {
        entry.themes = solution.map(Puzzle::themes_of).unwrap_or_default();
        entry.themes.retain(|&theme| theme != Theme::Parity);
    }
    Ok(())
}
