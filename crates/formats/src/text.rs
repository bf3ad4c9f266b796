//! Text reduced to the plain characters that the readers expect, and a place in it.

use std::borrow::Cow;

/// The ASCII character that a full-width one, an odd space or a dash stands for.
pub(crate) fn fold(character: char) -> char {
    match character {
        '\n' | ' '..='~' => character,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(' '),
        '\u{2010}' | '\u{2011}' | '\u{2212}' => '-',
        '“' | '”' | '„' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' | '\u{feff}'
    )
}

/// Folds every character, and drops invisible ones. Names and comments are spared this.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
        return text.into();
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(fold).collect()
}

pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// Text that can steer neither a terminal nor the direction of what follows it.
pub(crate) fn one_line(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{feff}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, " ").trim().into()
}

/// Adds lines to a comment, with no control characters but their ends.
pub(crate) fn push_comment(comment: &mut String, text: &str) {
    let text = Vec::from_iter(text.lines().map(one_line)).join("\n");
    if !text.trim().is_empty() {
        comment.extend((!comment.is_empty()).then_some('\n'));
        comment.push_str(text.trim());
    }
}

/// The user's text as a message may quote it: short, and unable to steer a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let line = one_line(text);
    let mut characters = line.chars();
    let mut excerpt: String = characters.by_ref().take(24).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

/// Walks through text while counting lines.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
        }
    }

    /// The next character, folded.
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(fold)
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub fn take_char(&mut self) -> &'a str {
        self.take(self.rest.chars().next().map_or(0, char::len_utf8))
    }

    /// Takes the next character if it folds to `wanted`.
    pub fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && !self.take_char().is_empty()
    }

    /// `test` sees folded characters.
    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !test(fold(c)));
        self.take(end.unwrap_or(self.rest.len()))
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(|c| c == ' ');
    }

    /// What is left of the present line.
    pub fn peek_line(&self) -> &'a str {
        self.rest.split('\n').next().unwrap_or_default()
    }

    pub fn peek_lines(&self, count: usize) -> &'a str {
        let lines = self.rest.split_inclusive('\n').take(count);
        &self.rest[..lines.map(str::len).sum()]
    }

    pub fn take_line(&mut self) -> &'a str {
        let line = self.take(self.peek_line().len());
        self.eat('\n');
        line
    }
}
