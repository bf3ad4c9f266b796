//! The syntax that GGF and SGF share: `(;NAME[value][value];NAME[value](;…)(;…))`.

use super::draft::Draft;
use super::tags;
use crate::limits::MAX_NESTING;
use crate::text::{Cursor, excerpt, is_blank, plain};
use crate::{Cause, Note};

/// Properties that only a game's first node has.
const ROOT_NAMES: [&str; 5] = ["GM", "FF", "CA", "AP", "SZ"];

/// One value. A property with several gives one of these for each.
pub(super) struct Property<'a> {
    /// In capitals.
    pub name: String,
    /// With its escapes, which differ between the formats.
    pub value: &'a str,
    pub line: Option<usize>,
    /// The same for all the properties between two semicolons.
    pub node: usize,
}

pub(super) enum Token<'a> {
    Open,
    Close,
    Value(Property<'a>),
}

/// A record's main line, as far as it could be read.
#[derive(Default)]
pub(super) struct Tree<'a> {
    pub properties: Vec<Property<'a>>,
    /// All of the record, if its variations are wanted.
    pub tokens: Option<Vec<Token<'a>>>,
    pub has_variations: bool,
    pub fault: Option<(Cause, usize)>,
}

impl<'a> Tree<'a> {
    fn keep(&mut self, token: impl FnOnce() -> Token<'a>) {
        if let Some(tokens) = &mut self.tokens {
            tokens.push(token());
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.properties.iter().any(|property| property.name == name)
    }

    /// Adds what the syntax has to say to a draft made from the properties.
    pub fn close(self, mut draft: Draft) -> Draft {
        if self.has_variations {
            draft.note(Note::VariationsLeftOut);
        }
        if let Some((cause, line)) = self.fault {
            draft.fail(cause, Some(line));
        }
        draft
    }
}

/// Whether a record starts here, and not just a smiley.
pub(super) fn opens(text: &str) -> bool {
    first_name(&mut Cursor::new(text)).is_some()
}

fn first_name(cursor: &mut Cursor) -> Option<String> {
    cursor.eat('(').then_some(())?;
    let gap = cursor.take_while(|c| c == ';' || is_blank(c));
    let name = take_name(cursor);
    (plain(gap).contains(';') && !name.is_empty() && cursor.eat('[')).then_some(name)
}

/// Whether the next game starts here, so that the present one was cut off.
fn opens_game(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    first_name(&mut cursor).is_some_and(|name| ROOT_NAMES.contains(&name.as_str())) && {
        // A game quoted in a comment has its brackets escaped.
        cursor.take_while(|c| !"[]\\".contains(c));
        cursor.eat(']')
    }
}

/// Early SGF spelled names out, as `AddBlack`, and only the capitals count.
fn take_name(cursor: &mut Cursor) -> String {
    let word = plain(cursor.take_while(|c| c.is_ascii_alphanumeric()));
    cursor.take_while(is_blank);
    if word.len() > 2 && word.contains(|c: char| c.is_ascii_uppercase()) {
        word.replace(|c: char| c.is_ascii_lowercase(), "")
    } else {
        word.to_ascii_uppercase()
    }
}

/// Takes one record, which `opens` has found.
pub(super) fn take<'a>(cursor: &mut Cursor<'a>, keeps_variations: bool) -> Tree<'a> {
    let mut tree = Tree {
        tokens: keeps_variations.then(Vec::new),
        ..Tree::default()
    };
    let mut name = String::new();
    let (mut depth, mut node) = (1, 0);
    let mut in_main_line = true;
    cursor.take_char();
    while depth > 0 {
        let last_line = cursor.line;
        let gap = cursor.take_while(|c| c == ';' || is_blank(c));
        node += usize::from(plain(gap).contains(';'));
        let (line, rest) = (cursor.line, cursor.rest);
        let mut fault = None;
        match cursor.peek() {
            Some('(') if !opens_game(rest) => {
                cursor.take_char();
                depth += 1;
                tree.keep(|| Token::Open);
                tree.has_variations |= !in_main_line;
                fault = (depth > MAX_NESTING + 1).then_some(Cause::TooDeep);
            }
            Some(')') => {
                cursor.take_char();
                depth -= 1;
                tree.keep(|| Token::Close);
                in_main_line = false;
            }
            Some('[') if line == last_line || !tags::opens(rest) => match take_value(cursor) {
                Some(value) => {
                    let property = || Property {
                        name: name.clone(),
                        value,
                        line: Some(line),
                        node,
                    };
                    tree.keep(|| Token::Value(property()));
                    if in_main_line && tree.fault.is_none() {
                        tree.properties.push(property());
                    }
                }
                None => fault = Some(Cause::CutOff("bracket")),
            },
            None | Some('(' | '[') => {
                tree.fault
                    .get_or_insert((Cause::CutOff("bracket"), last_line));
                break;
            }
            Some(_) => {
                name = take_name(cursor);
                if cursor.rest.is_empty() || opens_game(cursor.rest) {
                    fault = Some(Cause::CutOff("bracket"));
                } else if name.is_empty() || cursor.peek() != Some('[') {
                    let mut stray = Cursor { rest, line };
                    stray.take_char();
                    stray.take_while(|c| !"();[ \n".contains(c));
                    fault = Some(Cause::Unexpected(excerpt(
                        &rest[..rest.len() - stray.rest.len()],
                    )));
                    *cursor = stray;
                }
            }
        }
        tree.fault = tree.fault.or(fault.map(|cause| (cause, line)));
    }
    tree
}

/// `None` if the text ends, or the next game starts, before the value does.
fn take_value<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    // A full-width bracket in a name closes only a value that one opened.
    let close = if cursor.take_char() == "[" {
        ']'
    } else {
        '］'
    };
    let mut characters = cursor.rest.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == close {
            let value = cursor.take(at);
            cursor.take_char();
            return Some(value);
        } else if character == '\\' {
            characters.next();
        } else if character == '(' && opens_game(&cursor.rest[at..]) {
            cursor.take(at);
            return None;
        }
    }
    cursor.take(cursor.rest.len());
    None
}
