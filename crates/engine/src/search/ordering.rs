//! Which move to try first: by a shallow search, blended with how few replies it leaves.

use outflank_rules::SquareSet;

use super::node::{Move, Moves, Node};
use super::searcher::{Searched, Searcher};
use crate::board::Board;
use crate::draft::Draft;
use crate::kernel::Kernel;
use crate::solver::weighted_count;
use crate::value::{DISC, INFINITY};

// Set by node counts on positions from self-play. Halving or doubling any one changes them by a few percent.
const MAX_RANKING_DEPTH: u8 = 6;
/// What each reply that a move leaves counts against it, on the way to the end of the game.
const ENDGAME_REPLY_COST: i32 = 7 * DISC / 4;
/// The same in the midgame, for each move of depth left.
const MIDGAME_REPLY_COST: i32 = DISC / 16;
/// A move this far below alpha needs no more than a bound.
const HOPELESS: i32 = 10 * DISC;
/// A move whose static value is this far below alpha gets no search at all.
const BEYOND_HOPE: i32 = 16 * DISC;
/// This far above alpha, a better score matters less than a smaller tree.
const SAFE: i32 = 8 * DISC;

/// How deep to search each move to rank it. Near the root a good order repays a deep look.
#[inline(always)]
fn ranking_depth(node: &Node, draft: Draft) -> u8 {
    let unranked = match (node.is_solved_by(draft), draft.confidence) {
        (true, Draft::CERTAIN) => 16,
        (true, _) => 18,
        (false, _) => 7,
    };
    (draft.depth.saturating_sub(unranked) / 3).min(MAX_RANKING_DEPTH)
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn list(&self, board: Board, squares: u64, moves: &mut Moves) {
        for square in SquareSet(squares) {
            moves.push(Move::new(self.kernel, board, square));
        }
    }

    /// Sorts `moves`, the likeliest to beat `alpha` cheaply first.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        alpha: i32,
        draft: Draft,
    ) -> Searched<()> {
        if moves.len() < 2 {
            return Ok(());
        }
        let depth = ranking_depth(node, draft);
        let reply_cost = if node.is_solved_by(draft) {
            ENDGAME_REPLY_COST
        } else {
            MIDGAME_REPLY_COST * i32::from(draft.depth.min(12))
        };
        for index in 0..moves.len() {
            let mut ranked = moves[index];
            let mut child = node.child(self.kernel, ranked.square, ranked.flipped);
            let replies = self.kernel.moves(child.board);
            let mut value = self.evaluate_with(&child, replies);
            ranked.estimate = Some(value as i16);
            // These values are the opponent's, so lower is better.
            if depth > 0 && value < -alpha + BEYOND_HOPE {
                child.estimate = Some(value);
                let beta = (-alpha + HOPELESS).min(INFINITY);
                value = self.look_ahead(&child, beta, draft.glance(depth))?;
            }
            let surplus = (-alpha - SAFE - value).max(0);
            ranked.cost = value + surplus * 3 / 4 + reply_cost * weighted_count(replies);

            let mut place = index;
            while place > 0 && moves[place - 1].cost > ranked.cost {
                moves[place] = moves[place - 1];
                place -= 1;
            }
            moves[place] = ranked;
        }
        Ok(())
    }
}
