//! Moves and boards among other text, of which nothing is dropped in silence.

use crate::*;
use outflank_formats::read_problems;

fn rows() -> Vec<&'static str> {
    (0..8).map(|row| &AFTER_F5[row * 8..][..8]).collect()
}

#[test]
fn moves_among_prose_and_analysis() {
    for text in [
        "第1手 黒 Ｆ５\n第2手 白 Ｄ６\n第3手 黒 Ｃ３",
        "黒はf5に打ち、白はd6と応じた。\nここで黒はc5も考えた。\n黒がc3に打った。",
        "対局はf5から始まり、d6、そしてc3と進んだ。",
        "1手目：f5 2手目：d6 3手目：c3",
        "1手目（黒）f5\nD6に白を置きました\n3手目（黒）c3",
        "Noir joue f5\nBlanc joue d6\nNoir joue c3",
        "1: f5  f5 +0.00 12   2: d6  f6 -1.50 12\n3: c3  c5 +2.00 12",
        "1: f5 +0.5 d6 -0.3\n2: c3",
        "<h2>Our game</h2>\n<p>f5 d6 c3</p>",
        "<a href=\"hamlite.html?kifu=f5d6c3&amp;start_move=2\">game</a>",
        "Ann,Bo,f5d6c3\n",
    ] {
        assert_eq!(read(text), "f5d6c3", "{text}");
    }
    assert_eq!(read("f5d6c3d3c4,D"), "f5d6c3d3c4");
    assert_eq!(
        read("1手目 f5\n2手目 a1"),
        "line 2: move 2, a1: the move flips no disc"
    );
    assert_eq!(read_all(&WIPE_OUT.repeat(3)), [WIPE_OUT; 3]);
}

#[test]
fn a_board_has_its_side_however_it_is_named() {
    let cells = &AFTER_F5[..64];
    let lines = rows().join("\n");
    let diagram = String::from_iter(
        (1..)
            .zip(rows())
            .map(|(number, row)| format!("{number} {row}\n")),
    );
    let circles = diagram
        .replace('X', "●")
        .replace('O', "◯")
        .replace('-', "・");
    for (side, [letter, kanji, english, french]) in [
        ("X", ["b", "黒", "Black", "noirs"]),
        ("O", ["w", "白", "White", "blancs"]),
    ] {
        for text in [
            format!("{lines}\n{kanji}番"),
            format!("{cells} {kanji}の手番です"),
            format!("問題（{kanji}先）\n{lines}"),
            format!("{circles}  a b c d e f g h\n\n手番：{kanji}"),
            format!("Trait aux {french}\n{diagram}"),
            format!("{diagram}Side to move: {english}"),
            format!("{english} to move\n{diagram}"),
            format!("{diagram}{side}"),
            format!("FEN: 8/8/8/3ppp2/3Pp3/8/8/8 {letter} - - 0 1"),
            format!("BO[8 {} {side}]", rows().join(" ")),
            format!("Position;Side;Best\n{cells};{english};d6"),
            format!("https://example.org/?start_board={cells} {side}"),
            format!(
                "<iframe src=\"/v/?start_color=black&start_board=\n{lines} {side}\n\"></iframe>"
            ),
            format!("https://example.org/?start_board={cells} X&start_color={english}"),
        ] {
            let expected = vec![format!("{cells} {side}"); 2];
            let twice = format!("{text}\n\n{text}");
            assert_eq!(read_all(&twice), expected, "{text}");
            let problems = read_problems(&twice).into_iter();
            let positions = problems
                .map(|it| it.map_or_else(|it| it.to_string(), |it| it.position.to_string()));
            assert_eq!(Vec::from_iter(positions), expected, "{text}");
        }
    }
    for board in [lines, diagram] {
        let text = format!("Black to move\n{board}\nWhite to move\n{board}");
        assert_eq!(read_all(&text), [format!("{cells} X"), AFTER_F5.into()]);
    }
}

#[test]
fn boards_joined_on_one_line() {
    for joint in ["", ";", "; ", "; D6:+0;"] {
        let text = [AFTER_F5; 3].join(joint);
        assert_eq!(read_all(&text), [AFTER_F5; 3], "{text}");
        assert_eq!(read_problems(&text).iter().flatten().count(), 3, "{text}");
    }
}

#[test]
fn what_looks_like_a_game_and_is_passed_over_is_mentioned() {
    let passed = |line, text| {
        format!("line {line}: \"{text}\" looks like part of a game, and is passed over")
    };
    for (text, note) in [
        (
            format!("{GGF}\n4 --OXX-O-\n5 -OXXO---"),
            passed(2, "4 --OXX-O-"),
        ),
        (
            format!("|18|29|27|32|36|55|17|40|\n{GGF}"),
            passed(1, "|18|29|27|32|36|55|17|40…"),
        ),
        (format!("{GGF}\nId_xf5d6c3"), passed(2, "Id_xf5d6c3")),
        (
            format!("{AFTER_F5}; then d6 c3 d3 or so"),
            passed(1, "; then d6 c3 d3 or so"),
        ),
        (
            "Black,Moves,Best\nAnn,f5d6,c3".into(),
            "the column \"Best\" looks like moves, and is passed over".into(),
        ),
        (
            "Black,Moves\nAnn,f5d6c3\nBo,".into(),
            "line 3 has no moves, and is passed over".into(),
        ),
    ] {
        assert_eq!(notes(&text), note, "{text}");
    }
    assert_eq!(
        read(&format!(
            "https://example.org/?kifu=a1&start_board={AFTER_F5}"
        )),
        "line 1: move 1, a1: the move flips no disc"
    );
}
