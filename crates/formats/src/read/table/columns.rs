//! What a table's columns hold, from their headers and their first rows.

use super::cell::{is_legal, legal_run, squares_in};
use super::gather::{self, Role};
use crate::field::Field;
use crate::read::spelled_date::{Order, order_of};
use crate::read::words::Line;
use crate::read::{leftover, link, row};
use crate::text::plain;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    GameInRow,
    /// Or a pair of moves, or a few.
    MoveInRow,
}

pub(super) struct Columns {
    fields: Vec<Option<Field>>,
    roles: Vec<Role>,
    pub shape: Shape,
    pub date_order: Option<Order>,
    /// The headers of the other columns that look like moves.
    pub asides: Vec<String>,
}

/// The first rows of one column.
struct Sample<'a> {
    cells: Vec<&'a str>,
    /// How many of them hold moves, and the most that one holds.
    with_squares: usize,
    longest: usize,
}

impl<'a> Sample<'a> {
    fn new(rows: &'a [Vec<String>], at: usize) -> Self {
        let cells = rows.iter().filter_map(|row| Some(row.get(at)?.as_str()));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
        let counts = Vec::from_iter(cells.iter().map(|cell| squares_in(cell)));
        Self {
            with_squares: counts.iter().filter(|&&count| count > 0).count(),
            longest: counts.into_iter().max().unwrap_or(0),
            cells,
        }
    }

    fn is_moves(&self) -> bool {
        self.with_squares > 0 && (self.with_squares * 2 >= self.cells.len() || self.longest > 8)
    }
}

impl Columns {
    /// `None` unless this is the header of a table of games or positions.
    pub fn new(header: Vec<String>, rows: impl FnOnce(usize) -> Vec<Vec<String>>) -> Option<Self> {
        if header
            .iter()
            .any(|cell| leftover::looks_like_record(cell) || squares_in(cell) > 0)
        {
            return None;
        }
        // `Moves (f5d6…)`, `Date (UTC)`.
        let named = |cell: &String| Field::named(cell.split(['(', '（']).next()?);
        let mut fields = Vec::from_iter(header.iter().map(named));
        let known = fields.iter().flatten().count();
        if known == 0 || header.len() < 2 {
            return None;
        }
        let rows = rows(header.len());
        let roles = header
            .iter()
            .zip(&fields)
            .map(|(name, &field)| Role::of(name, field));
        let roles = Vec::from_iter(roles);
        if rows
            .first()
            .is_some_and(|row| is_prose(&header, &fields, &roles, row))
        {
            return None;
        }
        let samples = Vec::from_iter((0..header.len()).map(|at| Sample::new(&rows, at)));
        let mut moves = moves_among(&header, &fields, &samples);
        if let [at] = moves[..] {
            let singles = single_moves(&roles, &samples, &rows);
            moves = singles.filter(|it| it.contains(&at)).unwrap_or(moves);
        }
        // `Black,Ann` above `Moves,f5d6c3` is a label.
        let is_named = moves.iter().any(|&at| fields[at] == Some(Field::Moves));
        for (at, (field, sample)) in fields.iter_mut().zip(&samples).enumerate() {
            *field = match *field {
                _ if moves.contains(&at) => Some(Field::Moves),
                Some(Field::Moves) if sample.with_squares == 0 => Some(Field::Number),
                Some(Field::Moves) => None,
                // At a tournament, a board is a table's number.
                Some(Field::Start)
                    if !sample.cells.iter().any(|it| row::is_board(it))
                        && !sample.cells.is_empty() =>
                {
                    None
                }
                field => field,
            };
        }
        let has_start = fields
            .iter()
            .zip(&samples)
            .any(|(field, sample)| *field == Some(Field::Start) && !sample.cells.is_empty());
        if !(is_named || has_start || (known > 1 && !moves.is_empty())) {
            return None;
        }
        let dates = (0..header.len()).filter(|&at| fields[at] == Some(Field::Date));
        let mut orders = dates
            .flat_map(|at| &samples[at].cells)
            .filter_map(|it| order_of(it));
        let mut columns = Self {
            asides: Vec::new(),
            roles,
            date_order: orders.next().filter(|&first| orders.all(|it| it == first)),
            shape: Shape::GameInRow,
            fields,
        };
        // What trails the header is the padding of a wider row.
        let width = header.iter().rposition(|cell| !cell.is_empty())? + 1;
        if columns.fields[width - 1] == Some(Field::Moves) {
            columns.fields[width..].fill(Some(Field::Moves));
        }
        let is_game = |row: &Vec<String>| {
            let row = columns.gathered(row.clone());
            let is_whole = |value| is_legal(value) && squares_in(value) > 2;
            columns
                .values(&row)
                .any(|it| it.0 == Field::Moves && is_whole(it.1))
        };
        if !has_start && columns.continues(&rows) && !rows.iter().take(2).all(is_game) {
            columns.shape = Shape::MoveInRow;
        }
        let rows = Vec::from_iter(rows.into_iter().map(|row| columns.gathered(row)));
        let is_aside = |&at: &usize| {
            matches!(columns.fields[at], None | Some(Field::Aside))
                && Sample::new(&rows, at).is_moves()
        };
        columns.asides = (0..header.len())
            .filter(is_aside)
            .map(|at| header[at].clone())
            .collect();
        Some(columns)
    }

    /// The row with all of its game in the moves column.
    pub fn gathered(&self, mut cells: Vec<String>) -> Vec<String> {
        let is_moves = |field: &Option<Field>| *field == Some(Field::Moves);
        let has_board = |(field, value)| field == Field::Start && row::is_board(value);
        let Some(at) = self.fields.iter().position(is_moves) else {
            return cells;
        };
        if self.shape == Shape::MoveInRow || self.values(&cells).any(has_board) {
            return cells;
        }
        gather::join_shifted(&mut cells, at, &self.roles);
        if !self.has_squares(&cells) {
            gather::realign(&mut cells, at, &self.roles);
        }
        let is_spread = self.fields[at + 1..].iter().any(is_moves);
        if at < cells.len() && !is_spread {
            gather::join_opening(&mut cells, at, &self.fields);
            if at + 1 < self.width() {
                gather::join_rest(&mut cells, at, &self.roles);
            }
        }
        cells
    }

    pub fn width(&self) -> usize {
        self.fields.len()
    }

    /// Cells past the header's end are moves, if its last column is: `Ann,Bo,f5,d6,c3`.
    pub fn values<'a>(&self, cells: &'a [String]) -> impl Iterator<Item = (Field, &'a str)> {
        let beyond = self
            .fields
            .last()
            .copied()
            .flatten()
            .filter(|&it| it == Field::Moves);
        let fields = self.fields.iter().copied().chain(std::iter::repeat(beyond));
        fields
            .zip(cells)
            .filter_map(|(field, cell)| Some((field?, cell.as_str())))
    }

    pub fn has_game(&self, cells: &[String]) -> bool {
        self.values(cells).any(|(field, value)| match field {
            Field::Moves if cells.len() < 2 => false,
            // Not `forfeit`, or a total.
            Field::Moves if self.shape == Shape::GameInRow => {
                let text = plain(value);
                let line = Line::read(&text);
                !(line.steps.is_empty() && line.mentions.is_empty())
                    || link::is_link(&text)
                    || leftover::looks_like_record(value)
                    || row::is_board(value)
            }
            Field::Moves => value.contains(char::is_alphanumeric),
            Field::Start => row::is_board(value),
            _ => false,
        })
    }

    pub fn has_squares(&self, cells: &[String]) -> bool {
        self.values(cells)
            .any(|(field, value)| field == Field::Moves && squares_in(value) > 0)
    }

    /// Whether a row is `f5,d6,c3,d3`, with moves where the players or the date should be.
    pub fn is_list_of_moves(&self, cells: &[String]) -> bool {
        let is_move = |cell: &String| cell.is_empty() || crate::read_move(cell).is_ok();
        self.shape == Shape::GameInRow
            && self.fields[0] != Some(Field::Moves)
            && cells.iter().all(is_move)
            && !cells[0].is_empty()
    }

    /// Whether the second row goes on from the first. No first move is ever a second.
    fn continues(&self, rows: &[Vec<String>]) -> bool {
        let moves = |row: &Vec<String>| {
            let cells = self.values(row).filter(|it| it.0 == Field::Moves);
            Vec::from_iter(cells.map(|it| it.1)).join(" ")
        };
        let texts = Vec::from_iter(rows.iter().map(moves).filter(|it| squares_in(it) > 0));
        let [first, second, ..] = &texts[..] else {
            return false;
        };
        let together = legal_run(&format!("{first} {second}")).saturating_sub(squares_in(first));
        let are_short = texts.iter().all(|text| squares_in(text) <= 2);
        together > legal_run(second) || (are_short && legal_run(second) == 0)
    }
}

/// Whether a header is a sentence with commas, above a game with commas.
fn is_prose(header: &[String], fields: &[Option<Field>], roles: &[Role], row: &[String]) -> bool {
    let is_phrase =
        |(name, field): (&String, &Option<Field>)| field.is_none() && name.contains(' ');
    header.iter().zip(fields).any(is_phrase)
        && fields[0] != Some(Field::Moves)
        && !roles.contains(&Role::Aside)
        && row.iter().all(|cell| squares_in(cell) > 0)
        && is_legal(&row.join(" "))
}

/// Columns of one move each, under any headers, if the first rows are legal read across them.
fn single_moves(roles: &[Role], samples: &[Sample], rows: &[Vec<String>]) -> Option<Vec<usize>> {
    let is_single =
        |&at: &usize| roles[at] == Role::Open && samples[at].is_moves() && samples[at].longest == 1;
    let columns = Vec::from_iter((0..roles.len()).filter(is_single));
    let across = |row: &Vec<String>| {
        Vec::from_iter(
            columns
                .iter()
                .filter_map(|&at| row.get(at).map(String::as_str)),
        )
        .join(" ")
    };
    let texts = Vec::from_iter(rows.iter().take(2).map(across));
    (is_legal(&texts.join(" ")) || texts.iter().all(|text| is_legal(text))).then_some(columns)
}

/// The columns that hold the game's moves.
fn moves_among(header: &[String], fields: &[Option<Field>], samples: &[Sample]) -> Vec<usize> {
    let all =
        |test: &dyn Fn(usize) -> bool| Vec::from_iter((0..header.len()).filter(|&at| test(at)));
    let is_short = |at: usize| samples[at].longest <= 1;
    // `1,2,3` or `Move 1,Move 2`.
    let spread = all(&|at| {
        matches!(fields[at], None | Some(Field::Moves))
            && plain(&header[at]).ends_with(|c: char| c.is_ascii_digit())
            && (samples[at].is_moves() || samples[at].cells.is_empty())
            && is_short(at)
    });
    // `Black,White` above `f5,d6`.
    let pair = all(&|at| {
        matches!(fields[at], Some(Field::Name(_))) && samples[at].is_moves() && is_short(at)
    });
    let longest = |columns: Vec<usize>| {
        columns
            .into_iter()
            .rev()
            .max_by_key(|&at| samples[at].longest)
    };
    let named = longest(all(&|at| {
        fields[at] == Some(Field::Moves) && samples[at].with_squares > 0
    }));
    let unnamed = longest(all(&|at| {
        let may_be = matches!(fields[at], None | Some(Field::Game | Field::Aside));
        let is_opening = fields[at] == Some(Field::Aside) && samples[at].longest < 3;
        let opens = samples[at].cells.iter().any(|cell| legal_run(cell) > 0);
        may_be && !is_opening && samples[at].is_moves() && (opens || samples[at].longest > 8)
    }));
    let has_start = fields.contains(&Some(Field::Start));
    let unplayed = fields.iter().position(|&it| it == Some(Field::Moves));
    let unplayed = unplayed.filter(|&at| has_start && samples[at].cells.is_empty());
    match named {
        _ if spread.len() > 2 && spread.iter().any(|&at| samples[at].is_moves()) => spread,
        Some(named) => vec![named],
        None if pair.len() == 2 => pair,
        None => Vec::from_iter(
            unplayed.or(unnamed.filter(|&at| fields[at] != Some(Field::Aside) || !has_start)),
        ),
    }
}
