use crate::{run, spawn};
use outflank_rules::Position;
use std::io::Write;

#[test]
fn every_command_has_an_example() {
    let help = run(&["--help"], "").out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert!(commands.len() >= 7, "{help}");
    for command in commands {
        let help = run(&[command, "--help"], "").out;
        let example = help
            .split_once("Example")
            .map_or("", |(_, example)| example);
        assert!(example.contains(&format!("outflank {command}")), "{help}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        &["frobnicate"][..],
        &["perft", "21"],
        &["gtp", "--level", "11"],
        &["solve", "--threads", "0"],
        &["analyze", "--depth", "0"],
        &["match", "'open", "b"],
        &["match", "", "b"],
        &["match", "a", "b", "--sprt", "5,0"],
    ] {
        let finished = run(arguments, "");
        assert_eq!((finished.code, &*finished.out), (2, ""), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_too_large_for_memory_is_refused_in_words() {
    let limited = "ulimit -v 1000000 && exec \"$0\" gtp --hash 4096";
    let output = std::process::Command::new("sh")
        .args(["-c", limited, crate::BINARY])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "error: there is not enough memory for a hash table of 4096 MB: give a smaller --hash\n"
    );
}

#[test]
fn perft() {
    assert_eq!(run(&["perft", "0"], "").out, "1\n");
    assert_eq!(run(&["perft", "9"], "").out, "3005288\n");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut child = spawn(&["analyze", "--depth", "1"]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "{}", Position::START).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell], "").out;
        assert!(
            script.contains("convert") && script.contains("sgf"),
            "{shell}"
        );
    }
}
