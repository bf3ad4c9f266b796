//! A review as a table for people, or as JSON.

use anyhow::Result;
use outflank_coach::{ENGLISH, GameReport, Grade, MoveReview};
use outflank_formats::Record;
use outflank_rules::{Color, Outcome, Stop};
use serde_json::{Value, json};
use std::time::Duration;

/// What tells a game from the others in its file, after a colon; or nothing.
pub fn title(Record { details, .. }: &Record) -> String {
    let name = |name: &Option<String>| name.clone().unwrap_or("?".into());
    let named = details.black.is_some() || details.white.is_some();
    let players =
        named.then(|| format!("{} against {}", name(&details.black), name(&details.white)));
    let parts = [
        players,
        details.event.clone(),
        details.date.map(|date| date.to_string()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        String::new()
    } else {
        format!(": {}", parts.join(", "))
    }
}

pub fn print_header() -> Result<()> {
    Ok(say!("    move       Black   loss  best  grade")?)
}

pub fn move_json(game: usize, ply: usize, review: &MoveReview, time: Option<&Duration>) -> Value {
    let discs = |discs: f64| match review.exact {
        true => json!(discs as i32),
        false => json!((discs * 100.0).round() / 100.0 + 0.0),
    };
    let best_line: Vec<_> = review
        .best_line
        .squares()
        .map(|it| it.to_string())
        .collect();
    let mut fields = json!({
        "game": game,
        "ply": ply,
        "color": review.color().to_string(),
        "move": review.played().to_string(),
        "best": review.best().to_string(),
        "score": discs(review.score),
        "loss": discs(review.loss()),
        "exact": review.exact,
        "grade": review.grade,
        "reason": review.reason,
        "text": review.text(),
        "verdict": review.verdict(),
        "best_line": best_line,
    });
    if let Some(time) = time {
        fields["seconds"] = json!(time.as_millis() as f64 / 1000.0);
    }
    fields
}

/// Proved figures are whole numbers; estimates have a decimal.
pub fn print_move(ply: usize, review: &MoveReview) -> Result<()> {
    let decimals = usize::from(!review.exact);
    let for_black = match review.color() {
        Color::Black => review.score,
        Color::White => -review.score,
    };
    // Rounded first, so that a hair below zero is not shown as -0.0.
    let for_black = (for_black * 10.0).round() / 10.0 + 0.0;
    let (loss, best) = match review.grade > Grade::Best {
        true => (
            format!("{:.decimals$}", review.loss()),
            review.best().to_string(),
        ),
        false => Default::default(),
    };
    let (color, square, grade) = (review.color(), review.played(), review.grade.name());
    say!("{ply:2}. {color} {square}  {for_black:+6.decimals$}  {loss:>5}  {best:4}  {grade}")?;
    if review.grade.is_error() {
        for sentence in review.verdict().into_iter().chain([review.text()]) {
            say!("      {sentence}")?;
        }
    }
    Ok(())
}

pub fn print_summary(record: &Record, reviews: &[Option<MoveReview>]) -> Result<()> {
    let report = GameReport::new(&record.game, reviews);
    say!("")?;
    match record.game.outcome() {
        _ if let Some(Stop::OutOfTime(color)) = record.game.stop() => {
            say!("result: {color} lost on time")?
        }
        _ if record.game.stop() == Some(Stop::AgreedDraw) => say!("result: draw agreed")?,
        Some(Outcome::Counted {
            black,
            white,
            score,
        }) => say!("result: {black}-{white}, {score} for black")?,
        Some(Outcome::Resigned(color)) => say!("result: {color} resigned")?,
        None => say!("result: unfinished")?,
    }
    print_times(record)?;
    for (color, name) in [
        (Color::Black, &record.details.black),
        (Color::White, &record.details.white),
    ] {
        let side = report.side(color);
        let Some(accuracy) = side.accuracy else {
            continue;
        };
        let name = name
            .as_ref()
            .map_or(String::new(), |name| format!(" ({name})"));
        say!(
            "{color}{name}: accuracy {accuracy:.0}%, inaccuracies {}, mistakes {}, blunders {}, discs lost {:.0}",
            side.inaccuracies,
            side.mistakes,
            side.blunders,
            side.discs_lost
        )?;
    }
    if let Some(ply) = report.turning_point
        && let Some(turn) = record.game.turns().nth(ply - 1)
    {
        say!("turning point: {ply}. {} {}", turn.color, turn.square)?;
    }
    print_lessons(&report)
}

fn print_times(Record { game, details, .. }: &Record) -> Result<()> {
    if let Some(control) = details.time_control {
        say!("time control: {control} seconds")?;
    }
    for color in [Color::Black, Color::White] {
        let own = (1..).zip(game.turns()).filter(|(_, it)| it.color == color);
        let timed = own.filter_map(|(ply, _)| Some((*details.times.get(&ply)?, ply)));
        let timed: Vec<_> = timed.collect();
        if let Some((longest, ply)) = timed.iter().max() {
            let all: Duration = timed.iter().map(|(time, _)| time).sum();
            let (all, longest) = (all.as_secs_f64(), longest.as_secs_f64());
            say!("time for {color}: {all:.1} s, longest {longest:.1} s on move {ply}")?;
        }
    }
    Ok(())
}

fn print_lessons(report: &GameReport) -> Result<()> {
    // The turning point has a line of its own.
    let story = report
        .story
        .iter()
        .filter(|it| it.id != "coach-turning-point");
    for sentence in story.chain(report.findings.iter().map(|it| &it.text)) {
        say!("{}", ENGLISH.word(sentence))?;
    }
    for color in [Color::Black, Color::White] {
        if let Some(takeaway) = &report.side(color).takeaway {
            let (text, lesson) = (ENGLISH.word(&takeaway.text), takeaway.lesson);
            say!("takeaway for {color}: {text} (lesson: {lesson})")?;
        }
    }
    Ok(())
}
