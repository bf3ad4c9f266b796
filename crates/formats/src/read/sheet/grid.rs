//! A score sheet's 64 cells, and the game that they hold.

use crate::read::draft::Draft;
use crate::read::side::color;
use crate::{Cause, Move, Note};
use outflank_rules::{Color, Position, Square, SquareSet};

/// So many legal moves make a grid a sheet, whatever else is in it; and so do so many numbers.
const PROOF_OF_MOVES: usize = 4;
const PROOF_OF_NUMBERS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Empty,
    Disc(Color),
    Number(u8),
    /// Anything else, of which the centre may have any, and the rest is a fault.
    Other,
}

impl Cell {
    /// Takes folded text.
    pub fn read(text: &str) -> Self {
        let text = text.trim_matches([' ', '"', '[', ']']);
        match text {
            "##" | "XX" | "xx" | "**" | "@" | "@@" | "#" | "><" | "■" => {
                return Self::Disc(Color::Black);
            }
            "()" | "( )" | "OO" | "oo" | "<>" | "◎" => return Self::Disc(Color::White),
            _ if text.chars().all(|c| "0-._·・･+".contains(c)) && text.len() <= 6 => {
                return Self::Empty;
            }
            _ => {}
        }
        // A number may be marked with its colour, and a spreadsheet may add decimals.
        let digits = text.trim_matches(|c| "●○◯⚫⚪黒白BWbw() ".contains(c));
        let digits = [".0", ".00", ",0", ",00"]
            .iter()
            .find_map(|it| digits.strip_suffix(it))
            .unwrap_or(digits);
        match digits.parse() {
            Ok(number @ 1..=99) if !digits.starts_with('+') => Self::Number(number),
            _ if text.len() > 5 => Self::Other,
            _ => color(text).map_or(Self::Other, Self::Disc),
        }
    }
}

pub(super) struct Grid(pub [Cell; 64]);

impl Grid {
    fn squares(&self, test: impl Fn(Cell) -> bool) -> SquareSet {
        Square::all()
            .filter(|square| test(self.0[square.index()]))
            .collect()
    }

    fn numbers(&self) -> SquareSet {
        self.squares(|cell| matches!(cell, Cell::Number(_)))
    }

    fn discs(&self, color: Color) -> SquareSet {
        self.squares(|cell| cell == Cell::Disc(color))
    }

    fn strays(&self) -> SquareSet {
        self.squares(|cell| cell == Cell::Other) - SquareSet::CENTRE
    }

    pub fn numbered(&self) -> usize {
        self.numbers().len() as usize
    }

    pub fn is_plausible(&self) -> bool {
        let numbers = self.numbers();
        // The rows' own numbers, beside a diagram, may be legal by chance.
        let labels = |at: usize| match self.0[at] {
            Cell::Number(first @ 1..=3) => {
                (0..6).all(|down| self.0[at + 8 * usize::from(down)] == Cell::Number(first + down))
            }
            _ => false,
        };
        !numbers.is_empty()
            && !(0..24).any(labels)
            && (numbers & SquareSet::CENTRE).is_empty()
            && self.strays().len() * 8 <= numbers.len()
    }

    /// Whether this was meant as a sheet, given the game that it makes.
    pub fn is_sheet(&self, game: &Draft) -> bool {
        let legal = game.replay.number() - 1;
        let has_centre = SquareSet::CENTRE
            .iter()
            .all(|it| self.0[it.index()] != Cell::Empty);
        let has = |number| self.0.contains(&Cell::Number(number));
        let distinct = (1..=60).filter(|&number| has(number)).count();
        match game.replay.start_is_assumed {
            true => {
                legal >= PROOF_OF_MOVES
                    || distinct >= PROOF_OF_NUMBERS
                    || (game.is_sound() && (has_centre || legal > 1))
            }
            false => has_centre && (game.is_sound() || legal >= PROOF_OF_MOVES),
        }
    }

    /// Discs outside the centre make a set-up position. Within it their colours prove nothing,
    /// since a dark screen swaps ● and ○, so the first move shows which way the board lies.
    pub fn play(&self, lines: [usize; 8], side: Option<Color>) -> Draft {
        let (black, white) = (self.discs(Color::Black), self.discs(Color::White));
        if (black | white) - SquareSet::CENTRE == SquareSet::EMPTY {
            return self.play_from(Draft::new(), 1, lines);
        }
        // A book's diagram numbers its moves as in the game.
        let first = (1..=99)
            .find(|&it| self.0.contains(&Cell::Number(it)))
            .unwrap_or(1);
        let is_even = (black | white).len().is_multiple_of(2);
        let likely = side.unwrap_or(if is_even { Color::Black } else { Color::White });
        let games = [!likely, likely].map(|side| {
            let mut game = Draft::new();
            let start = Position::new(black, white, side);
            game.start_from(start.or(Err(Cause::NoPosition)), Some(lines[0]));
            self.play_from(game, first, lines)
        });
        let [other, mut likely] = games;
        if side.is_none() && other.replay.number() == likely.replay.number() {
            likely.note(Note::SideAssumed(likely.replay.game.start().to_move()));
        }
        if other.replay.number() > likely.replay.number() {
            other
        } else {
            likely
        }
    }

    fn play_from(&self, mut game: Draft, first: u8, lines: [usize; 8]) -> Draft {
        let line = |square: Square| Some(lines[usize::from(square.row())]);
        let mut left = self.numbers();
        for number in first..=99 {
            let squares = self.squares(|cell| cell == Cell::Number(number));
            let number = usize::from(number);
            match Vec::from_iter(squares)[..] {
                [square] => game.play(None, Ok(Move::Play(square)), line(square)),
                [first, second, ..] => {
                    game.fail(
                        Cause::NumberTwice {
                            number,
                            first,
                            second,
                        },
                        line(second),
                    );
                }
                [] if left.is_empty() => break,
                // Some count a pass as a move.
                [] if std::mem::take(&mut game.replay.pass_due) => {}
                [] => game.fail(Cause::NumberMissing(number), Some(lines[0])),
            }
            left = left - squares;
            if !game.is_sound() {
                break;
            }
        }
        if let Some(square) = self.strays().first() {
            game.fail(Cause::NotANumber(square), line(square));
        }
        game
    }
}
