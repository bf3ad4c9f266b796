//! An engine's command, split into words as the system's users would expect.

const UNCLOSED: &str = "a quotation mark is not closed";

/// A program and its arguments; never empty.
#[derive(Clone)]
pub struct CommandLine(pub Vec<String>);

pub fn split(line: &str) -> Result<CommandLine, &'static str> {
    let words = if cfg!(windows) {
        split_for_windows(line)
    } else {
        shlex::split(line)
    };
    match words.ok_or(UNCLOSED)? {
        words if words.is_empty() => Err("the command is empty"),
        words => Ok(CommandLine(words)),
    }
}

/// A backslash belongs to a path and escapes nothing, and so does an apostrophe inside a name.
fn split_for_windows(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let mut word = String::new();
        while let Some(next) = rest.chars().next().filter(|next| !next.is_whitespace()) {
            rest = &rest[next.len_utf8()..];
            if next == '"' || next == '\'' && (word.is_empty() || word.ends_with('=')) {
                let (quoted, after) = rest.split_once(next)?;
                word += quoted;
                rest = after;
            } else {
                word.push(next);
            }
        }
        words.push(word);
        rest = rest.trim_start();
    }
    Some(words)
}

#[test]
fn windows_paths_stay_whole() {
    for (line, words) in [
        (
            r" C:\new\edax.exe  -gtp ",
            &[r"C:\new\edax.exe", "-gtp"][..],
        ),
        (
            r#""C:\My Games\a.exe" "D:\" """#,
            &[r"C:\My Games\a.exe", r"D:\", ""],
        ),
        (
            r"'\\host\My Games\é.exe' #1",
            &[r"\\host\My Games\é.exe", "#1"],
        ),
        (r"C:\O'Neil\a --book='b c'", &[r"C:\O'Neil\a", "--book=b c"]),
    ] {
        assert_eq!(split_for_windows(line).unwrap(), words);
    }
    assert_eq!(split_for_windows(r#""C:\a b"#), None);
}
