//! PGN's moves, with their times, comments, marks and variations, as words that may be wrapped.

use super::turns::{alternatives, readings};
use crate::clock::{dial, from_millis};
use crate::escape::escape;
use crate::{Judgement, Node, Record};
use outflank_rules::{Color, Position, Square};

/// Where a line stands. Passes count as plies, and so does Black's turn if White starts.
#[derive(Clone, Copy)]
struct Place {
    position: Position,
    plies: usize,
}

struct Movetext<'a> {
    record: &'a Record,
    words: Vec<String>,
    /// Whether White's next move needs its number, as at the start and after a variation.
    is_resumed: bool,
}

pub(super) fn movetext(record: &Record) -> Vec<String> {
    let Record { game, details, .. } = record;
    let readings = readings(record);
    let times = |number| {
        let took = format!("[%emt {}]", dial(*details.times.get(&number)?, true));
        let left = readings.get(&number).and_then(|&it| from_millis(it.max(0)));
        Some(match left {
            Some(left) => format!(" {{[%clk {}] {took}}}", dial(left, true)),
            None => format!(" {{{took}}}"),
        })
    };
    let comment = |after| details.comments.get(&after).map_or("", String::as_str);
    let mut text = Movetext {
        record,
        words: Vec::new(),
        is_resumed: true,
    };
    let position = game.start();
    let mut place = Place {
        position,
        plies: usize::from(position.to_move() == Color::White),
    };
    let (mut node, mut last) = (Some(record.tree()), None);
    text.annotate(node, comment(0));
    for (number, &square) in (1..).zip(game.moves()) {
        text.pass(&mut place);
        let (before, others) = (place, alternatives(node, Some(square)));
        node = node.and_then(|it| it.after(square));
        text.play(&mut place, square, node, &times(number).unwrap_or_default());
        text.annotate(node, comment(number));
        others.for_each(|(square, node)| text.variation(before, None, *square, node));
        last = Some((before, square));
    }
    // A variation replaces a move, so one that goes on after the end repeats the last.
    for (square, node) in alternatives(node, None) {
        text.variation(
            last.map_or(place, |it| it.0),
            last.map(|it| it.1),
            *square,
            node,
        );
    }
    text.words
}

impl Movetext<'_> {
    fn push(&mut self, place: &mut Place, text: &str) {
        let number = place.plies / 2 + 1;
        let is_resumed = std::mem::take(&mut self.is_resumed);
        self.words.push(match place.plies % 2 {
            0 => format!("{number}. {text}"),
            _ if is_resumed => format!("{number}... {text}"),
            _ => text.into(),
        });
        place.plies += 1;
    }

    fn pass(&mut self, place: &mut Place) {
        if place.position.must_pass() {
            self.push(place, "--");
            place.position = place.position.after_forced_pass();
        }
    }

    fn play(&mut self, place: &mut Place, square: Square, node: Option<&Node>, times: &str) {
        let judgement = node.and_then(|it| it.marks.judgement);
        let sign = judgement.map_or("", Judgement::sign);
        self.push(place, &format!("{square}{sign}{times}"));
        place.position = place.position.play(square).unwrap_or(place.position);
    }

    fn annotate(&mut self, node: Option<&Node>, comment: &str) {
        let marks = node.iter().map(|node| &node.marks);
        let shapes = marks.clone().flat_map(|it| &it.shapes);
        let shapes = Vec::from_iter(shapes.map(|(square, it)| format!("{}{square}", it.color())));
        if !shapes.is_empty() {
            self.words.push(format!("{{[%csl {}]}}", shapes.join(",")));
        }
        for (square, label) in marks.flat_map(|it| &it.labels) {
            let label = escape(label, &['{', '}', '[', ']', '\n']);
            self.words.push(format!("{{[%lbl {square} {label}]}}"));
        }
        if comment.is_empty() {
            return;
        }
        // Indented, so that no line of a comment looks like a tag.
        let mut text = escape(comment, &['{', '}']).replace('\n', "\n ");
        // These would be read as the move's time, or as marks.
        let clock = self.record.details.time_control.map(|_| "clk");
        for command in ["emt", "csl", "lbl"].into_iter().chain(clock) {
            text = text.replace(&format!("[%{command}"), &format!("%5B%{command}"));
        }
        let looks_like_json = text.starts_with('"') && text.contains(':');
        let text = text.replacen('"', "%22", looks_like_json.into());
        self.words.push(format!("{{{text}}}"));
    }

    fn variation(
        &mut self,
        mut place: Place,
        repeated: Option<Square>,
        square: Square,
        node: &Node,
    ) {
        let first = self.words.len();
        self.is_resumed = true;
        if let Some(repeated) = repeated {
            self.play(&mut place, repeated, None, "");
        }
        self.pass(&mut place);
        self.play(&mut place, square, Some(node), "");
        self.annotate(Some(node), node.comment());
        let mut node = node;
        while let [(square, next), others @ ..] = node.next() {
            self.pass(&mut place);
            let before = place;
            self.play(&mut place, *square, Some(next), "");
            self.annotate(Some(next), next.comment());
            for (square, node) in others {
                self.variation(before, None, *square, node);
            }
            node = next;
        }
        self.words[first].insert(0, '(');
        self.words
            .last_mut()
            .into_iter()
            .for_each(|word| word.push(')'));
        self.is_resumed = true;
    }
}
