//! Why a move is good.

use outflank_rules::{Square, SquareSet, Turn};

use crate::Line;
use crate::features::{
    attacked_edge, exposed, guarding_diagonal, is_free, is_wedge, new_replies, replies,
    safe_replies, secured, small_regions, turns,
};

/// A fact about the best move that most of the other moves do not share.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merit {
    /// There is no other legal move.
    OnlyMove,
    /// It ends the game by flipping the opponent's last discs.
    WipesOut,
    /// It takes a corner.
    TakesCorner,
    /// The opponent has no reply.
    ForcesSkip,
    /// The player takes a corner with the last move of this line.
    WinsCorner(Line),
    /// The opponent was threatening this corner, and now cannot play there.
    SavesCorner(Square),
    /// It goes between two enemy discs on an edge.
    Wedges,
    /// The player fills this region, which has an odd number of squares.
    LastInRegion(SquareSet),
    /// It makes these discs stable.
    Secures(SquareSet),
    /// Every other move lets the opponent take a corner at once.
    OnlySafeMove,
    /// Every reply is beside an empty corner or gives a corner away.
    NoSafeReply,
    /// It flips no disc that touches an empty square.
    Quiet,
    /// The opponent has only these replies, and no other move leaves fewer.
    FewestReplies(SquareSet),
    /// No other move leaves the player further ahead in moves.
    KeepsChoices {
        /// The player's moves afterwards.
        own: u32,
        /// The opponent's, which are fewer.
        replies: u32,
    },
    /// The opponent gains no move that it did not have already.
    NoNewReplies,
    /// It flips one disc next to an empty square, where most moves flip more.
    NearlyQuiet,
    /// It attacks this unbalanced edge from the X-square beside its gap.
    AttacksEdge(SquareSet),
    /// It is an X-square, but every disc on this diagonal is then the player's.
    ControlsDiagonal(SquareSet),
    /// It is safe, and opens no safe move for the opponent.
    GainsTempo,
    /// The opponent has only these one or two safe replies.
    FewSafeReplies(SquareSet),
}

impl Merit {
    /// The first merit of a line's first move, from the most concrete to the most general.
    pub(crate) fn of(line: &Line) -> Option<Self> {
        let best = line.first();
        let others: Vec<Turn> = turns(best.before)
            .filter(|other| other.square != best.square)
            .collect();
        if others.is_empty() {
            return Some(Self::OnlyMove);
        }
        let stands_out = |holds: &dyn Fn(&Turn) -> bool| {
            holds(best) && others.iter().filter(|other| holds(other)).count() * 2 <= others.len()
        };
        let corners_open = |turn: &Turn| replies(turn) & SquareSet::CORNERS;
        let own_moves = |turn: &Turn| turn.after.moves_of(turn.color).len();
        let lead = |turn: &Turn| i64::from(own_moves(turn)) - i64::from(replies(turn).len());
        let reply_count = replies(best).len();
        let old_replies = best.before.moves_of(!best.color);

        if best.after.discs(!best.color).is_empty() {
            Some(Self::WipesOut)
        } else if SquareSet::CORNERS.contains(best.square) {
            Some(Self::TakesCorner)
        } else if stands_out(&|turn| turn.opponent_skipped) {
            Some(Self::ForcesSkip)
        } else if let Some(edge) = attacked_edge(best) {
            Some(Self::AttacksEdge(edge))
        } else if let Some(line) = wins_corner(line) {
            Some(Self::WinsCorner(line))
        } else if let Some(corner) = (old_replies & SquareSet::CORNERS).first()
            && stands_out(&|turn| corners_open(turn).is_empty())
        {
            Some(Self::SavesCorner(corner))
        } else if is_wedge(best) {
            Some(Self::Wedges)
        } else if let Some(diagonal) = guarding_diagonal(best)
            && corners_open(best).is_empty()
        {
            Some(Self::ControlsDiagonal(diagonal))
        } else if let Some(region) = odd_region_filled(line) {
            Some(Self::LastInRegion(region))
        } else if stands_out(&|turn| secured(turn).len() >= secured(best).len().max(4)) {
            Some(Self::Secures(secured(best)))
        } else if corners_open(best).is_empty()
            && others.iter().all(|other| !corners_open(other).is_empty())
        {
            Some(Self::OnlySafeMove)
        } else if reply_count > 0
            && corners_open(best).is_empty()
            && stands_out(&|turn| safe_replies(turn).is_empty())
        {
            Some(Self::NoSafeReply)
        } else if stands_out(&|turn| exposed(turn).is_empty()) {
            Some(Self::Quiet)
        } else if stands_out(&|turn| (replies(turn) - old_replies).is_empty()) {
            Some(Self::NoNewReplies)
        } else if stands_out(&is_free) {
            Some(Self::GainsTempo)
        } else if (1..=2).contains(&safe_replies(best).len())
            && stands_out(&|turn| safe_replies(turn).len() <= safe_replies(best).len())
        {
            Some(Self::FewSafeReplies(safe_replies(best)))
        } else if others.iter().all(|it| replies(it).len() >= reply_count)
            && stands_out(&|turn| replies(turn).len() == reply_count)
            && reply_count > 0
        {
            Some(Self::FewestReplies(replies(best)))
        } else if lead(best) >= 2
            && others.iter().all(|other| lead(other) <= lead(best))
            && stands_out(&|turn| lead(turn) == lead(best))
        {
            Some(Self::KeepsChoices {
                own: own_moves(best),
                replies: reply_count,
            })
        } else {
            stands_out(&|turn| exposed(turn).len() <= 1).then_some(Self::NearlyQuiet)
        }
    }

    /// Whether as much can be said for another line, so that it does not tell the two apart.
    pub(crate) fn is_shared_by(&self, other: &Line) -> bool {
        let first = other.first();
        match self {
            Self::WinsCorner(line) => other.corners(first.color).contains(line.last().square),
            Self::Quiet => exposed(first).is_empty(),
            Self::NoNewReplies => new_replies(first).is_empty(),
            Self::GainsTempo => is_free(first),
            Self::NoSafeReply => safe_replies(first).is_empty(),
            Self::FewSafeReplies(moves) => safe_replies(first).len() <= moves.len(),
            Self::LastInRegion(region) => {
                odd_region_filled(other).is_some_and(|it| it.len() == region.len())
            }
            _ => false,
        }
    }
}

/// The line up to a corner that cannot be taken yet, if it gives up none on the way.
fn wins_corner(line: &Line) -> Option<Line> {
    let first = line.first();
    let out_of_reach = SquareSet::CORNERS & !first.before.legal_moves();
    line.until(5, |turn| {
        turn.color == first.color && out_of_reach.contains(turn.square)
    })
    .filter(|line| line.corners(!first.color).is_empty())
}

fn odd_region_filled(line: &Line) -> Option<SquareSet> {
    let first = line.first();
    let region = small_regions(&first.before)
        .into_iter()
        .find(|region| region.contains(first.square) && region.len() % 2 == 1)?;
    (line.filling(region)?.last().color == first.color).then_some(region)
}
