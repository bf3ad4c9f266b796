use crate::*;
use outflank_formats::{TimeControl, read_link, write_link};
use outflank_rules::Stop;
use std::time::Duration;

const BLACK_LATE: Option<Stop> = Some(Stop::OutOfTime(Color::Black));
const WHITE_LATE: Option<Stop> = Some(Stop::OutOfTime(Color::White));
const AGREED: Option<Stop> = Some(Stop::AgreedDraw);

fn ggf(tags: &str, moves: &str) -> String {
    format!("(;GM[Othello]TY[8]{tags}{moves};)")
}

fn sgf(properties: &str, moves: &str) -> String {
    format!("(;GM[2]FF[4]{properties}{moves})")
}

fn pgn(result: &str, termination: &str) -> String {
    format!("[Result \"{result}\"]\n[Termination \"{termination}\"]\n\n1. f5 d6 {result}")
}

fn quest(moves: &str, ending: &str) -> String {
    let entries: String = (moves.split(' '))
        .map(|square| format!(r#"{{"t":1500,"m":"{square}"}},"#))
        .collect();
    format!(r#"{{"tcb":60000,"position":{{"moves":[{entries}{{"t":9,"s":"{ending}"}}]}}}}"#)
}

/// The time control, and each timed move's number and milliseconds.
fn clock(text: &str) -> String {
    let details = read_game(text).unwrap().details;
    let control = details.time_control.map_or("-".into(), |it| it.to_string());
    (details.times.iter()).fold(control, |text, (number, time)| {
        format!("{text} {number}:{}", time.as_millis())
    })
}

#[test]
fn a_loss_on_time_and_an_agreed_draw_are_results() {
    let skipped = "f5 f6 d3 g5 h5 h4 f7 h6";
    for (text, stop) in [
        (ggf("RE[-64.00:t]", "B[F5]W[D6]"), BLACK_LATE),
        (ggf("RE[+2:t]", "B[F5]"), WHITE_LATE),
        (ggf("RE[+0.00:s]", "B[F5]"), AGREED),
        (sgf("RE[W+T]", ";B[f5];W[d6]"), BLACK_LATE),
        (sgf("RE[B+Time]", ";B[f5]"), WHITE_LATE),
        (sgf("RE[Draw]", ";B[f5]"), AGREED),
        (pgn("0-1", "time forfeit"), BLACK_LATE),
        (pgn("1-0", "Ann won on time"), WHITE_LATE),
        (pgn("1/2-1/2", "normal"), AGREED),
        (pgn("32-32", "Game drawn by agreement"), AGREED),
        (quest("f5 d6", "LOSE:TIMEUP"), BLACK_LATE),
        (quest(skipped, "LOSE:TIMEUP"), BLACK_LATE),
        (quest(&format!("{skipped} -"), "LOSE:TIMEUP"), WHITE_LATE),
        (
            quest("f5", "LOSE:RESIGN"),
            Some(Stop::Resigned(Color::White)),
        ),
        (
            "https://x.test/#/game?moves=f5&timeout=white".into(),
            WHITE_LATE,
        ),
        ("https://x.test/#/game?moves=f5&draw=agreed".into(), AGREED),
    ] {
        let record = read_game(&text).unwrap();
        assert_eq!((record.game.stop(), record.notes), (stop, vec![]), "{text}");
    }
}

#[test]
fn a_result_that_does_not_say_how_leaves_the_game_unfinished() {
    for text in [
        ggf("RE[+0.00]", "B[F5]"),
        ggf("RE[+4.00:s]", "B[F5]"),
        ggf("RE[0:t]", "B[F5]"),
        sgf("RE[B+F]", ";B[f5]"),
        pgn("32-32", "normal"),
        pgn("1-0", "Timeo won"),
        quest("f5", "LOSE:DISCONNECT"),
    ] {
        assert_eq!(read_game(&text).unwrap().game.outcome(), None, "{text}");
        assert!(notes(&text).contains("counts as unfinished"), "{text}");
    }
}

#[test]
fn a_game_that_was_played_out_after_the_flag_counts_by_its_moves() {
    let link = |loser| format!("https://x.test/#/game?moves={WIPE_OUT}&timeout={loser}");
    assert_eq!(read_game(&link("black")).unwrap().game.stop(), None);
    assert!(notes(&link("black")).contains("the moves count"));
    assert_eq!(notes(&link("white")), "");
}

#[test]
fn times_are_read_as_each_program_writes_them() {
    let pgn = |control: &str, moves: &str| format!("[TimeControl \"{control}\"]\n\n{moves} *");
    let clocked = "1. f5 {[%clk 0:05:00]} d6 { [%clk 0:04:58.5] } 2. c3 {[%clk 0:04:50]}";
    for (text, expected) in [
        (
            ggf("TI[15:00//02:00]", "B[F5//1.2]W[d6/-0.50]B[c3/1/1:05]"),
            "900 1:1200 3:65000",
        ),
        (
            ggf("TI[1:00:00,N20/0:05]", "B[F5//soon]W[d6//-1]"),
            "3600+5",
        ),
        (ggf("TI[0]", "B[F5//0.0123]W[d6//99999999999]"), "- 1:12"),
        (
            sgf("TM[60]", ";B[f5]BL[58.5]WL[60];WL[50]W[d6];B[c3]BL[57]"),
            "60 1:1500 2:10000 3:1500",
        ),
        (
            sgf("TM[60]OT[3 fischer]", ";B[f5]BL[61];W[d6]WL[99]"),
            "60+3 1:2000",
        ),
        (sgf("TM[60]OT[5x30 byo-yomi]", ";B[f5]BL[50]"), "-"),
        (pgn("300+3", clocked), "300+3 1:3000 2:4500 3:13000"),
        (pgn("-", "1. f5 {[%emt 0:00:07]}"), "- 1:7000"),
        (pgn("40/9000:300", "1. f5"), "-"),
        (quest("f5 d6", "LOSE:TIMEUP"), "60 1:1500 2:1500"),
        (
            quest("f5", "")
                .replace("60000", "\"60000\"")
                .replace("1500", "1500.0"),
            "60 1:1500",
        ),
    ] {
        assert_eq!(clock(&text), expected, "{text}");
    }
}

#[test]
fn a_pass_has_no_time_of_its_own_and_gives_none_to_its_neighbours() {
    let moves = "B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6//1]B[PA//2]W[c5//3]";
    assert_eq!(clock(&ggf("", moves)), "- 8:1000 9:3000");
}

#[test]
fn a_comment_keeps_all_but_the_times_that_were_taken_from_it() {
    let comment = |tags: &str| {
        let text = format!("[Black \"Ann\"]{tags}\n\n1. f5 {{[%eval 0.3] [%clk 0:00:59] Good}} *");
        read_game(&text).unwrap().details.comments[&1].clone()
    };
    assert_eq!(comment("\n[TimeControl \"60\"]"), "[%eval 0.3] Good");
    assert_eq!(comment(""), "[%eval 0.3] [%clk 0:00:59] Good");
}

fn lost_on_time() -> Record {
    let mut record = read_game("f5d6c3").unwrap();
    record.game.lose_on_time(Color::White).unwrap();
    let millis = Duration::from_millis;
    record.details.time_control = Some(TimeControl::new(millis(300_000), millis(3000)));
    record.details.times = [(2, millis(7250)), (3, millis(61_000))].into();
    record
}

#[test]
fn each_format_is_written_in_its_own_terms() {
    for (format, parts) in [
        (
            Format::Ggf,
            ["TI[5:00/0:03]", "RE[+64.00:t]", "B[F5]W[D6//7.25]B[C3//61]"],
        ),
        (
            Format::Sgf,
            [
                "TM[300]OT[3 fischer]",
                "RE[B+T]",
                ";B[f5];W[d6]WL[295.75];B[c3]BL[242])",
            ],
        ),
        (
            Format::Pgn,
            [
                "[TimeControl \"300+3\"]",
                "[Termination \"time forfeit\"]",
                "1. f5 d6 {[%clk 0:04:55.75] [%emt 0:00:07.25]}\n2. c3",
            ],
        ),
    ] {
        let text = write_game(&lost_on_time(), format);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_short_loses_times_but_alters_none() {
    let record = lost_on_time();
    let link = write_link(&record);
    let fields = "timeout=white&clock=300&increment=3&times=_7.25_61%5F";
    assert_eq!(link, format!("length=3&moves=f5d6c3&{fields}"));
    for end in link.find("&times").unwrap()..link.len() {
        let times = read_link(&link[..end]).unwrap().details.times;
        assert!(
            times
                .iter()
                .all(|(at, time)| record.details.times[at] == *time)
        );
    }
}

#[test]
fn an_agreed_draw_is_written_without_the_mark_that_nboard_refuses() {
    let record = read_game(&ggf("RE[0:s]", "B[F5]")).unwrap();
    assert!(write_game(&record, Format::Ggf).contains("RE[+0.00]CO[Ending: agreed draw]"));
}
