//! A square-by-square board that shares no code with the rules or the coach, to check them by.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

use outflank_rules::Position;

pub type Cell = (i32, i32);
pub type Cells = BTreeSet<Cell>;

pub const CORNERS: [Cell; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];
const AXES: [Cell; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const EMPTY: u8 = b'-';

pub fn cell(name: &str) -> Cell {
    let &[column, row] = name.as_bytes() else {
        panic!("{name} is not a square");
    };
    (i32::from(column - b'a'), i32::from(row - b'1'))
}

pub fn other(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

fn all() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index % 8, index / 8))
}

fn directions() -> impl Iterator<Item = Cell> {
    AXES.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)])
}

/// The cells from `from`, which is left out, to the rim.
fn ray(from: Cell, (x, y): Cell) -> impl Iterator<Item = Cell> {
    (1..)
        .map(move |step| (from.0 + step * x, from.1 + step * y))
        .take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
}

pub fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    directions().filter_map(move |direction| ray(cell, direction).next())
}

#[derive(Clone, Copy)]
pub struct Board {
    cells: [u8; 64],
    pub turn: u8,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.cells.escape_ascii(), char::from(self.turn))
    }
}

/// A move that was made.
pub struct Step {
    pub side: u8,
    pub cell: Cell,
    pub flips: Cells,
    pub before: Board,
    pub after: Board,
}

impl Step {
    pub fn skips(&self) -> bool {
        self.after.turn == self.side
    }

    pub fn replies(&self) -> Cells {
        self.after.moves(other(self.side))
    }

    /// The flipped discs that touch an empty square.
    pub fn exposed(&self) -> Cells {
        &self.flips & &self.after.frontier(self.side)
    }

    pub fn safe_replies(&self) -> Cells {
        self.after.safe_moves(other(self.side))
    }

    /// Whether these are all the discs that it flips in one direction.
    pub fn flips_in_a_row(&self, discs: &Cells) -> bool {
        directions().any(|direction| {
            let row = ray(self.cell, direction).take_while(|it| self.flips.contains(it));
            !discs.is_empty() && row.collect::<Cells>() == *discs
        })
    }

    /// Whether it is an X-square whose diagonal then holds no disc of the other side's.
    pub fn controls_diagonal(&self) -> bool {
        self.after.corner_beside(self.cell).is_some_and(|corner| {
            let (x, y) = (self.cell.0 - corner.0, self.cell.1 - corner.1);
            x * y != 0 && ray(corner, (x, y)).all(|it| self.after.at(it) != Some(other(self.side)))
        })
    }

    /// Whether it is the X-square beside the gap of an unbalanced edge of the other side's.
    pub fn attacks_edge(&self) -> bool {
        let gaps = self.after.unbalanced_gaps(other(self.side));
        [1, 6].contains(&self.cell.0)
            && [1, 6].contains(&self.cell.1)
            && around(self.cell).any(|it| gaps.contains(&it))
    }

    pub fn wedges(&self) -> bool {
        let (x, y) = self.cell;
        let enemy = |at| self.after.at(at) == Some(other(self.side));
        (y % 7 == 0 && enemy((x - 1, y)) && enemy((x + 1, y)))
            || (x % 7 == 0 && enemy((x, y - 1)) && enemy((x, y + 1)))
    }
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let text = position.to_string().into_bytes();
        Self {
            cells: text[..64].try_into().unwrap(),
            turn: text[65],
        }
    }

    fn at(&self, (x, y): Cell) -> Option<u8> {
        ((0..8).contains(&x) && (0..8).contains(&y)).then(|| self.cells[(y * 8 + x) as usize])
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.at(cell) == Some(EMPTY)
    }

    pub fn discs(&self, side: u8) -> Cells {
        all().filter(|&cell| self.at(cell) == Some(side)).collect()
    }

    fn flips(&self, cell: Cell, side: u8) -> impl Iterator<Item = Cell> {
        directions().flat_map(move |direction| {
            let run = ray(cell, direction).take_while(|&it| self.at(it) == Some(other(side)));
            let length = run.count();
            let closed = ray(cell, direction).nth(length).and_then(|it| self.at(it)) == Some(side);
            ray(cell, direction).take(if closed { length } else { 0 })
        })
    }

    pub fn moves(&self, side: u8) -> Cells {
        all()
            .filter(|&cell| self.is_empty(cell) && self.flips(cell, side).next().is_some())
            .collect()
    }

    pub fn corner_beside(&self, cell: Cell) -> Option<Cell> {
        around(cell).find(|&it| CORNERS.contains(&it) && self.is_empty(it))
    }

    /// The moves that are not beside an empty corner, and open none.
    pub fn safe_moves(&self, side: u8) -> Cells {
        let open = self.moves(other(side));
        let is_safe = |&cell: &Cell| {
            let opened = &self.with_turn(side).play(cell).replies() - &open;
            self.corner_beside(cell).is_none() && CORNERS.iter().all(|it| !opened.contains(it))
        };
        self.moves(side).into_iter().filter(is_safe).collect()
    }

    pub fn with_turn(&self, turn: u8) -> Self {
        Self { turn, ..*self }
    }

    /// The board with these discs given to a side.
    pub fn given(&self, discs: &Cells, side: u8) -> Self {
        let mut board = *self;
        for (x, y) in discs {
            board.cells[(y * 8 + x) as usize] = side;
        }
        board
    }

    /// The empty C-squares that follow five of a side's discs, between two empty corners.
    pub fn unbalanced_gaps(&self, side: u8) -> Cells {
        let shape = [EMPTY, side, side, side, side, side, EMPTY].map(Some);
        let corners = CORNERS.into_iter().filter(|&it| self.is_empty(it));
        let edges = corners.flat_map(|corner| directions().map(move |way| (corner, way)));
        edges
            .filter(|&(corner, (x, y))| {
                x * y == 0 && ray(corner, (x, y)).map(|it| self.at(it)).eq(shape)
            })
            .map(|(corner, (x, y))| (corner.0 + x, corner.1 + y))
            .collect()
    }

    /// Whether these are four or more frontier discs of a side's, joined side by side.
    pub fn is_wall(&self, discs: &Cells, side: u8) -> bool {
        let joined = |a: &Cell| (discs.iter()).any(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1);
        discs.len() >= 4 && discs.is_subset(&self.frontier(side)) && discs.iter().all(joined)
    }

    pub fn frontier(&self, side: u8) -> Cells {
        let outside = |&disc: &Cell| around(disc).any(|next| self.is_empty(next));
        self.discs(side).into_iter().filter(outside).collect()
    }

    pub fn is_over(&self) -> bool {
        self.moves(b'X').is_empty() && self.moves(b'O').is_empty()
    }

    /// Plays a move, and skips the other side if it must. Panics if the move is illegal.
    pub fn play(&self, cell: Cell) -> Step {
        let side = self.turn;
        let flips: Cells = self.flips(cell, side).collect();
        assert!(self.is_empty(cell) && !flips.is_empty(), "illegal move");
        let mut after = *self;
        for (x, y) in flips.iter().chain([&cell]) {
            after.cells[(y * 8 + x) as usize] = side;
        }
        if !after.moves(other(side)).is_empty() || after.is_over() {
            after.turn = other(side);
        }
        Step {
            side,
            cell,
            flips,
            before: *self,
            after,
        }
    }

    pub fn follow(&self, line: impl IntoIterator<Item = Cell>) -> Vec<Step> {
        let play = |board: &mut Self, cell| {
            let step = board.play(cell);
            *board = step.after;
            Some(step)
        };
        line.into_iter().scan(*self, play).collect()
    }

    /// Whether these are the empty squares of one whole region.
    pub fn is_region(&self, region: &Cells) -> bool {
        let mut reached: Cells = region.first().copied().into_iter().collect();
        for _ in 0..region.len() {
            let next = reached.iter().flat_map(|&cell| around(cell));
            reached.extend(next.filter(|&it| self.is_empty(it)).collect::<Vec<_>>());
        }
        reached == *region && region.iter().all(|&cell| self.is_empty(cell))
    }

    /// Edge discs that survive every way to fill their edge, and discs that, in each of the four
    /// axes, lie in a full line or lean on a stable neighbour.
    pub fn stable(&self, side: u8) -> Cells {
        let edges = [
            ((-1, 0), (1, 0)),
            ((-1, 7), (1, 0)),
            ((0, -1), (0, 1)),
            ((7, -1), (0, 1)),
        ];
        let mut stable = Cells::new();
        for (from, direction) in edges {
            let edge: Vec<Cell> = ray(from, direction).collect();
            let discs = std::array::from_fn(|at| self.at(edge[at]).unwrap());
            let mut lasting = discs.map(|disc| disc == side);
            fill_edge(discs, side, &mut lasting, &mut HashSet::new());
            stable.extend((0..8).filter(|&at| lasting[at]).map(|at| edge[at]));
        }
        while let Some(&next) = self.discs(side).difference(&stable).find(|&&disc| {
            let inside = disc.0 % 7 != 0 && disc.1 % 7 != 0;
            inside
                && AXES.into_iter().all(|(x, y)| {
                    let mut line = ray(disc, (x, y)).chain(ray(disc, (-x, -y)));
                    line.all(|it| !self.is_empty(it))
                        || stable.contains(&(disc.0 + x, disc.1 + y))
                        || stable.contains(&(disc.0 - x, disc.1 - y))
                })
        }) {
            stable.insert(next);
        }
        stable
    }
}

/// Tries every disc on every empty square of an edge, and strikes out the discs that ever flip.
fn fill_edge(edge: [u8; 8], side: u8, lasting: &mut [bool; 8], seen: &mut HashSet<[u8; 8]>) {
    (0..8).for_each(|at| lasting[at] &= edge[at] == side);
    if !lasting.contains(&true) || !seen.insert(edge) {
        return;
    }
    let mut board = Board {
        cells: [EMPTY; 64],
        turn: side,
    };
    board.cells[..8].copy_from_slice(&edge);
    for at in (0..8).filter(|&at| edge[at] == EMPTY) {
        for mover in [side, other(side)] {
            let mut next = edge;
            next[at] = mover;
            (board.flips((at as i32, 0), mover)).for_each(|(x, _)| next[x as usize] = mover);
            fill_edge(next, side, lasting, seen);
        }
    }
}

/// The final margin of the side to move, by plain alpha-beta with nothing from the engine.
pub fn solve(position: Position) -> i32 {
    fn search(position: Position, mut alpha: i32, beta: i32) -> i32 {
        if position.is_over() {
            return position.score_for(position.to_move()).discs();
        }
        if position.must_pass() {
            return -search(position.after_forced_pass(), -beta, -alpha);
        }
        for (_, next) in position.successors() {
            alpha = alpha.max(-search(next, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
    search(position, -65, 65)
}
