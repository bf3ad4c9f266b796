use crate::*;
use outflank_rules::{Position, Square};

/// Eight rows, with each cell as `cell` writes it and `centre` as Black's and White's discs.
fn rows(
    game: &Game,
    cell: fn(usize) -> String,
    blank: &str,
    centre: [&str; 2],
) -> Vec<Vec<String>> {
    let text = |square| match (
        game.moves().iter().position(|&it| it == square),
        Position::START.disc_at(square),
    ) {
        (Some(before), _) => cell(before + 1),
        (_, Some(color)) => centre[usize::from(color == Color::White)].into(),
        _ => blank.into(),
    };
    Vec::from_iter(Square::all().map(text))
        .chunks(8)
        .map(<[_]>::to_vec)
        .collect()
}

fn wide(text: &str) -> String {
    let widen = |c: char| {
        if c.is_ascii_graphic() {
            char::from_u32(c as u32 + 0xfee0).unwrap()
        } else {
            c
        }
    };
    text.chars().map(widen).collect()
}

#[test]
fn sheets_in_every_layout() {
    type Cell = fn(usize) -> String;
    let cells: [(Cell, &str, [&str; 2]); 8] = [
        (|it| format!("{it:2}"), "  ", ["##", "()"]),
        (|it| format!("{it:02}"), "00", ["00", "00"]),
        (|it| format!("{it:02}"), "  ", [" X", " O"]),
        (|it| format!("{it:2}"), " .", [" B", " W"]),
        (|it| format!("{it:<2}"), "--", ["* ", "o "]),
        (|it| format!("{it:2}"), "  ", ["●", "○"]),
        (|it| it.to_string(), "0", ["黒", "白"]),
        (|it| wide(&format!("{it:02}")), "・", ["●", "〇"]),
    ];
    type Frame = fn(usize, String, &str) -> String;
    let frames: [Frame; 7] = [
        |_, row, _| row,
        |number, row, mark| format!("{number}{mark}{row}"),
        |number, row, mark| format!("{row}{mark}{number}"),
        |number, row, mark| format!("  {number} {mark}{row}{mark} {number}"),
        |_, row, mark| format!("{mark}{row}{mark}\n+--+--+--+--+--+--+--+--+"),
        |number, row, mark| format!("{}{mark}{row}\n", wide(&number.to_string())),
        |number, row, mark| format!("{row}{mark}{}", ["", "Ann Lee", "Bo"][number % 3]),
    ];
    let mut random = fastrand::Rng::with_seed(5);
    for (cell, blank, centre) in cells {
        for (kind, frame) in frames.into_iter().enumerate() {
            for mark in ["|", " | ", ",", ";", "\t", " ", "  ", "│"] {
                let mut game = random_game(&mut random);
                // With nothing to show them, blank rows are lost; and wide labels shift blank cells.
                while blank.trim().is_empty()
                    && mark.trim().is_empty()
                    && (game.moves().len() < 56 || kind == 5 && game.moves().len() < 60)
                {
                    game = random_game(&mut random);
                }
                let lines = (1..).zip(rows(&game, cell, blank, centre));
                let lines =
                    Vec::from_iter(lines.map(|(number, row)| frame(number, row.join(mark), mark)));
                let letters = ["a", "b", "c", "d", "e", "f", "g", "h"].join(mark);
                let text = format!(
                    "Club night, round 3\n\n{mark}{letters}\n{}\nThanks",
                    lines.join("\n")
                );
                assert_eq!(read(&text), write_transcript(&game), "\n{text}");
            }
        }
    }
}

const SHEET: &str = "1 |  |  |  |  |  |  |  |  |
2 |  |  |  |  |  |  |  |  |
3 |  |  | 3| 4|  |  |  |  |
4 |  |  | 5|()|##| 6|  |  |
5 |  |  |  |##|()| 1|  |  |
6 |  |  |  | 2|  |  |  |  |
7 |  |  |  |  |  |  |  |  |
8 |  |  |  |  |  |  |  |  |
";

#[test]
fn a_faulty_sheet_names_the_number_and_its_place() {
    assert_eq!(read(SHEET), "f5d6c3d3c4f4");
    assert_eq!(read(&SHEET.replace('|', " ")), "f5d6c3d3c4f4");
    for (from, to, message) in [
        (
            "| 6|",
            "| 5|",
            "line 4: the score sheet has move 5 on both c4 and f4",
        ),
        (
            "| 6|",
            "| 7|",
            "line 1: the score sheet has no move 6, but has later ones",
        ),
        (
            "8 |  |",
            "8 | 7|",
            "line 8: move 7, a8: the move flips no disc",
        ),
    ] {
        assert_eq!(read(&SHEET.replace(from, to)), message);
    }
}

#[test]
fn a_sheet_after_another_format_or_cut_short() {
    let in_cells = format!(",a,b,c,d,e,f,g,h\n{}", SHEET.replace('|', ","));
    for before in [
        "[Black \"Ann\"]\n1. f5 f6\n",
        "Black,White,Moves\nAnn,Bo,f5f6\n",
    ] {
        for sheet in [SHEET, &in_cells] {
            assert_eq!(
                read_all(&format!("{before}\n{sheet}")),
                ["f5f6", "f5d6c3d3c4f4"]
            );
        }
    }
    assert!(
        read("Title\n|18|29|27|32|36|55|17|40|")
            .starts_with("line 2: \"|18|29|27|32|36|55|17|40…\" looks like part of a game, but")
    );
}

#[test]
fn a_game_given_as_moves_and_as_a_sheet_counts_once() {
    for text in [
        format!("f5d6c3d3c4f4\n{SHEET}"),
        format!("{SHEET}\nf5 d6 c3\nd3 c4 f4"),
    ] {
        assert_eq!(read_all(&text), ["f5d6c3d3c4f4"]);
    }
    assert_eq!(
        read_all(&format!("f5f6e6\n{SHEET}{SHEET}c4e3")),
        ["f5f6e6", "f5d6c3d3c4f4", "f5d6c3d3c4f4", "c4e3"]
    );
}

#[test]
fn labels_go_to_their_own_game() {
    for text in [
        format!("Black: Ann\nWhite: Bo\n{SHEET}\nNoir : Cy  Blanc : Di\nf5f6e6"),
        format!("{SHEET}Black: Ann, White: Bo\n\nf5f6e6\n黒：Cy　白：Di"),
        "Black,Ann\nWhite,Bo\nMoves,f5d6c3\nBlack,Cy\nWhite,Di\nMoves,f5f6e6".into(),
    ] {
        assert_eq!(captions(&text), ["Ann|Bo||", "Cy|Di||"], "{text}");
    }
}
