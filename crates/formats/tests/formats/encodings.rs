use encoding_rs::{EUC_JP, GBK, SHIFT_JIS, WINDOWS_1252};
use outflank_formats::{Encoding, Reader};

fn pgn(name: &str) -> String {
    format!("[Black \"{name}\"]\n1. f5 d6 c3 *\n")
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// Black's names, and the notes on the encoding.
fn names(bytes: &[u8], label: &str) -> (Vec<String>, Vec<String>) {
    let mut reader = Reader::with_encoding(bytes, Default::default(), Encoding::for_label(label));
    let names = reader
        .by_ref()
        .map(|it| it.unwrap().details.black.unwrap())
        .collect();
    (
        names,
        reader
            .take_notes()
            .iter()
            .map(ToString::to_string)
            .collect(),
    )
}

#[test]
fn the_guess_is_right_and_is_said() {
    let western =
        ["Hélène", "Loïc", "Tromsø", "Benoît", "Þórður", "Zoë"].map(|it| (it, WINDOWS_1252));
    for (name, encoding) in western
        .into_iter()
        .chain([("山田太郎", SHIFT_JIS), ("山田太郎", EUC_JP)])
    {
        let note = format!(
            "line 1 is not UTF-8, and is taken to be {}",
            encoding.name()
        );
        assert_eq!(
            names(&encoding.encode(&pgn(name)).0, ""),
            (vec![name.into()], vec![note])
        );
    }
}

#[test]
fn a_choice_wins_over_a_declaration_and_that_over_the_guess() {
    let sgf = |label| format!("(;GM[2]PB[鈴木]\nCA[{label}];B[f5])\n");
    let file = [
        SHIFT_JIS.encode(&sgf("Shift_JIS")).0,
        GBK.encode(&sgf("gb2312")).0,
        sgf("ISO-8859-1").into_bytes().into(),
    ]
    .concat();
    assert_eq!(names(&file, ""), (vec!["鈴木".into(); 3], vec![]));
    assert_eq!(
        names(&SHIFT_JIS.encode(&sgf("latin1")).0, "sjis").0,
        ["鈴木"]
    );
    assert_eq!(
        names(format!("\u{feff}{}", pgn("鈴木")).as_bytes(), "sjis").0,
        ["鈴木"]
    );
    assert_eq!(
        names(&WINDOWS_1252.encode(&pgn("Zoé")).0, "utf-8").1,
        ["line 1 has bytes that are not UTF-8, so some characters are lost"]
    );
}

#[test]
fn files_joined_from_two_encodings_are_read_whole() {
    let text = pgn("山田太郎");
    let marked = format!("\u{feff}{text}");
    let parts = [
        text.clone().into_bytes(),
        SHIFT_JIS.encode(&text).0.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for (first, second) in [
        (0, 1),
        (1, 0),
        (0, 2),
        (2, 0),
        (0, 3),
        (3, 0),
        (1, 2),
        (2, 1),
        (2, 3),
    ] {
        for count in [1, 1800] {
            let file = [parts[first].repeat(count), parts[second].repeat(count)].concat();
            let (names, notes) = names(&file, "");
            assert_eq!(names, vec!["山田太郎"; 2 * count], "{first} {second}");
            assert!(
                notes
                    .iter()
                    .any(|it| it.contains(&format!("line {}", 2 * count + 1))),
                "{first} {second} {notes:?}"
            );
        }
    }
}
