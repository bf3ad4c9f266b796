//! What a player can see in a position or a single move, without any search.

use outflank_rules::{Color, Position, Square, SquareSet, Turn};

/// A move, with what it did, if it is legal.
pub fn turn(position: Position, square: Square) -> Option<Turn> {
    outflank_rules::Game::from_position(position)
        .play(square)
        .ok()
}

/// Every legal move, with what it does.
pub fn turns(position: Position) -> impl Iterator<Item = Turn> {
    let moves = position.legal_moves().iter();
    moves.filter_map(move |square| turn(position, square))
}

/// The empty corner that this square touches.
pub fn empty_corner_beside(position: &Position, square: Square) -> Option<Square> {
    (SquareSet::from(square).neighbours() & SquareSet::CORNERS & position.empty()).first()
}

/// The moves that the other side has after this one: none if it is skipped.
pub fn replies(turn: &Turn) -> SquareSet {
    turn.after.moves_of(!turn.color)
}

/// The same discs with `color` to move.
pub fn with_turn(position: &Position, color: Color) -> Position {
    let [black, white] = [Color::Black, Color::White].map(|side| position.discs(side));
    Position::new(black, white, color).expect("the discs come from a position")
}

pub fn repainted(
    position: &Position,
    squares: SquareSet,
    discs: impl Fn(Color) -> SquareSet,
) -> Position {
    let [black, white] =
        [Color::Black, Color::White].map(|side| (position.discs(side) - squares) | discs(side));
    Position::new(black, white, position.to_move()).expect("each square gets one colour")
}

/// The position with these discs given to `color`.
pub fn given(position: &Position, squares: SquareSet, color: Color) -> Position {
    let discs = |side| {
        if side == color {
            squares
        } else {
            SquareSet::EMPTY
        }
    };
    repainted(position, squares, discs)
}

/// The moves of `color` that are neither beside an empty corner nor answered by taking a corner.
pub fn safe_moves(position: &Position, color: Color) -> SquareSet {
    let open = position.moves_of(!color) & SquareSet::CORNERS;
    let is_safe = |turn: &Turn| {
        empty_corner_beside(position, turn.square).is_none()
            && (replies(turn) & SquareSet::CORNERS & !open).is_empty()
    };
    let moves = turns(with_turn(position, color));
    moves.filter(is_safe).map(|turn| turn.square).collect()
}

/// The other side's safe moves after this one.
pub fn safe_replies(turn: &Turn) -> SquareSet {
    safe_moves(&turn.after, !turn.color)
}

/// Whether a safe move opens no safe move for the other side, and so costs nothing.
pub fn is_free(turn: &Turn) -> bool {
    safe_moves(&turn.before, turn.color).contains(turn.square)
        && (safe_replies(turn) - turn.before.moves_of(!turn.color)).is_empty()
}

/// For each direction in which a move flips, the squares from its neighbour to the rim.
fn directions(turn: &Turn) -> impl Iterator<Item = impl Iterator<Item = Square>> {
    let from = turn.square;
    let nearest = SquareSet::from(from).neighbours() & turn.flipped;
    nearest.iter().map(move |next| {
        let across = next.column() as i8 - from.column() as i8;
        let down = next.row() as i8 - from.row() as i8;
        std::iter::successors(Some(next), move |square| square.offset(across, down))
    })
}

/// The flipped discs, direction by direction.
pub fn rays(turn: &Turn) -> Vec<SquareSet> {
    let rays = directions(turn).map(|ray| ray.take_while(|&it| turn.flipped.contains(it)));
    rays.map(Iterator::collect).collect()
}

/// The mover's discs that close the flipped rows.
pub fn anchors(turn: &Turn) -> SquareSet {
    let ends = directions(turn).map(|mut ray| ray.find(|&it| !turn.flipped.contains(it)));
    ends.flatten().collect()
}

/// The discs that a move of `color`'s would flip or lean on: none if it is not legal.
pub fn needed(position: &Position, color: Color, square: Square) -> SquareSet {
    let made = turn(with_turn(position, color), square).filter(|it| it.color == color);
    made.map_or(SquareSet::EMPTY, |it| it.flipped | anchors(&it))
}

/// The flips of `key` that stand in the way of a move which `color` had before it.
pub fn spoilers(key: &Turn, color: Color, square: Square) -> SquareSet {
    let mut discs = SquareSet::EMPTY;
    // With one disc gone, the move may lean on the next in its line.
    loop {
        let without = given(&key.before, discs, key.color);
        let more = (key.flipped & needed(&without, color, square)) - discs;
        if more.is_empty() {
            return discs;
        }
        discs = discs | more;
    }
}

/// The replies that the other side did not have before.
pub fn new_replies(turn: &Turn) -> SquareSet {
    replies(turn) - turn.before.moves_of(!turn.color)
}

/// The flipped discs that touch an empty square afterwards.
pub fn exposed(turn: &Turn) -> SquareSet {
    turn.flipped & turn.after.frontier(turn.color)
}

/// The mover's discs that this move makes stable.
pub fn secured(turn: &Turn) -> SquareSet {
    turn.after.stable(turn.color) & !turn.before.stable(turn.color)
}

/// Whether the new disc sits on an edge between two enemy discs, with a corner still to play for.
pub fn is_wedge(turn: &Turn) -> bool {
    let square = turn.square;
    let (across, down, ends) = match (square.column(), square.row()) {
        (_, row @ (0 | 7)) => (1, 0, [Square::at(0, row), Square::at(7, row)]),
        (column @ (0 | 7), _) => (0, 1, [Square::at(column, 0), Square::at(column, 7)]),
        _ => return false,
    };
    let sides = [square.offset(across, down), square.offset(-across, -down)];
    let holds = |set: SquareSet, square: &Option<Square>| square.is_some_and(|s| set.contains(s));
    let enemy = turn.after.discs(!turn.color);
    sides.iter().all(|side| holds(enemy, side))
        && ends.iter().any(|end| holds(turn.after.empty(), end))
}

/// Splits a set into the groups that `touching` joins.
fn groups(mut rest: SquareSet, touching: fn(SquareSet) -> SquareSet) -> Vec<SquareSet> {
    let mut groups = Vec::new();
    while let Some(seed) = rest.first() {
        let mut group = SquareSet::from(seed);
        while !(touching(group) & rest & !group).is_empty() {
            group = group | (touching(group) & rest);
        }
        groups.push(group);
        rest = rest - group;
    }
    groups
}

/// The empty squares, in groups that touch along a side or at a corner.
pub fn regions(position: &Position) -> Vec<SquareSet> {
    groups(position.empty(), SquareSet::neighbours)
}

/// The regions small enough to count at a glance, once the empty squares have split up.
pub fn small_regions(position: &Position) -> Vec<SquareSet> {
    let mut regions = regions(position);
    let split = regions.len() > 1;
    regions.retain(|region| split && region.len() <= 6);
    regions
}

/// Runs of four or more frontier discs of one colour, side by side and off the edges.
pub fn walls(position: &Position, color: Color) -> Vec<SquareSet> {
    // No disc is on an edge, so no shift wraps round.
    let beside = |SquareSet(bits)| SquareSet(bits << 1 | bits >> 1 | bits << 8 | bits >> 8);
    let mut walls = groups(position.frontier(color) - SquareSet::EDGES, beside);
    walls.retain(|wall| wall.len() >= 4);
    walls
}

/// The two long diagonals, from corner to corner.
pub const DIAGONALS: [SquareSet; 2] = [
    SquareSet(0x8040_2010_0804_0201),
    SquareSet(0x0102_0408_1020_4080),
];

/// Whether every disc on a long diagonal is `color`'s, so that nothing can be flipped along it.
pub fn controls(position: &Position, color: Color, diagonal: SquareSet) -> bool {
    (position.discs(!color) & diagonal).is_empty()
}

/// The diagonal whose control makes this X-square safe for now.
pub fn guarding_diagonal(turn: &Turn) -> Option<SquareSet> {
    empty_corner_beside(&turn.before, turn.square)?;
    DIAGONALS.into_iter().find(|&diagonal| {
        diagonal.contains(turn.square) && controls(&turn.after, turn.color, diagonal)
    })
}

/// The four edges, corners included.
pub const EDGES: [SquareSet; 4] = [
    SquareSet(0xff),
    SquareSet(0xff << 56),
    SquareSet(0x0101_0101_0101_0101),
    SquareSet(0x8080_8080_8080_8080),
];

/// The edges on which `color` has five discs in a row, with a C-square and both corners empty.
pub fn unbalanced_edges(position: &Position, color: Color) -> impl Iterator<Item = SquareSet> {
    let (discs, empty) = (position.discs(color), position.empty());
    EDGES.into_iter().filter(move |&edge| {
        (edge & discs & !SquareSet::CORNERS).len() == 5
            && (edge & empty).len() == 3
            && !(gap(position, edge) & SquareSet::C_SQUARES).is_empty()
    })
}

/// The empty squares of an edge, corners apart.
pub fn gap(position: &Position, edge: SquareSet) -> SquareSet {
    (edge - SquareSet::CORNERS) & position.empty()
}

/// The unbalanced edge that this move attacks, from the X-square beside its gap.
pub fn attacked_edge(turn: &Turn) -> Option<SquareSet> {
    let around = SquareSet::from(turn.square).neighbours() & turn.after.empty();
    unbalanced_edges(&turn.after, !turn.color)
        .find(|&edge| SquareSet::X_SQUARES.contains(turn.square) && (edge & around).len() == 2)
}
