//! Threads share work inside the tree. Once a node's first move has failed to cut off, its
//! other moves are put on offer, and idle threads take from the largest offer. That holds
//! at the root and on the main line too.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::{mem, thread};

use super::node::{Best, Move, Node, Scored};
use super::searcher::{Searched, Searcher};
use super::team::{Question, Split, lock};
use crate::draft::Draft;
use crate::kernel::Kernel;

/// Smaller subtrees are done before another thread could be of use.
const MIN_MIDGAME_DEPTH: u8 = 5;
const MIN_ENDGAME_DEPTH: u8 = 14;

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn worth_sharing(&self, node: &Node, draft: Draft, moves_left: usize) -> bool {
        let to_the_end = node.is_solved_by(draft);
        self.team.has_helpers
            && moves_left > 1
            && draft.depth
                >= if to_the_end {
                    MIN_ENDGAME_DEPTH
                } else {
                    MIN_MIDGAME_DEPTH
                }
    }

    /// Scouts `moves` together with any idle threads, until one beats `alpha`.
    pub(super) fn share(
        &mut self,
        node: &Node,
        moves: &[Move],
        best: Best,
        alpha: i32,
        draft: Draft,
    ) -> Searched<Best> {
        let split = self.offer(node, moves.to_vec(), best, Question::Beats(alpha), draft)?;
        Ok(*lock(&split.best))
    }

    /// The same, giving the place and the bound of a move that beats `alpha`, or of the nearest.
    pub(super) fn challenge(
        &mut self,
        node: &Node,
        moves: &[Move],
        alpha: i32,
        draft: Draft,
    ) -> Searched<(usize, i32)> {
        let best = self.share(node, moves, Best::NONE, alpha, draft)?;
        let place = moves
            .iter()
            .position(|next| Some(next.square) == best.square);
        Ok((place.expect("one of the moves"), best.value))
    }

    /// [`score_near`](Self::score_near) for each of `moves`, together with any idle threads.
    pub(super) fn share_scoring(
        &mut self,
        node: &Node,
        moves: Vec<Move>,
        guesses: Vec<i32>,
        best: i32,
        margin: i32,
        draft: Draft,
    ) -> Searched<Vec<Scored>> {
        let answers = Arc::new(Mutex::new(vec![Scored::default(); moves.len()]));
        let question = Question::Worth {
            margin,
            guesses,
            answers: Arc::clone(&answers),
        };
        let best = Best {
            value: best,
            square: None,
        };
        self.offer(node, moves, best, question, draft)?;
        Ok(mem::take(&mut lock(&answers)))
    }

    /// Returns once the question is answered.
    fn offer(
        &mut self,
        node: &Node,
        moves: Vec<Move>,
        best: Best,
        question: Question,
        draft: Draft,
    ) -> Searched<Arc<Split>> {
        let split = Arc::new(Split {
            node: *node,
            moves,
            question,
            draft,
            parent: self.split.clone(),
            next: AtomicUsize::new(0),
            best: Mutex::new(best),
            cut_off: AtomicBool::new(false),
            helpers: AtomicUsize::new(0),
        });
        lock(&self.team.offers).push(Arc::clone(&split));
        self.work_on(&split);
        lock(&self.team.offers).retain(|offer| !Arc::ptr_eq(offer, &split));
        // Helping only the helpers leaves this thread free the moment that they finish.
        while split.helpers.load(Acquire) > 0 {
            self.help(Some(&split));
        }
        // A move is left unfinished only after a cut-off here, or for a reason that this sees too.
        self.still_wanted()?;
        Ok(split)
    }

    /// A helper thread's whole life.
    pub(super) fn help_until_stopped(&mut self) {
        while !self.team.stopped.load(Relaxed) {
            self.help(None);
        }
        self.poll();
    }

    fn help(&mut self, within: Option<&Split>) {
        if let Some(split) = self.team.join(within) {
            self.work_on(&split);
            split.helpers.fetch_sub(1, Release);
        } else {
            self.poll();
            thread::yield_now();
        }
    }

    fn work_on(&mut self, split: &Arc<Split>) {
        let outer = self.split.replace(Arc::clone(split));
        while self.still_wanted().is_ok()
            && let place = split.next.fetch_add(1, Relaxed)
            && let Some(&next) = split.moves.get(place)
            && let Ok(value) = self.answer(split, place)
        {
            lock(&split.best).offer(value, next.square);
            if matches!(split.question, Question::Beats(alpha) if value > alpha) {
                split.cut_off.store(true, Relaxed);
            }
        }
        self.split = outer;
    }

    /// The value or the bound of the move in this place.
    fn answer(&mut self, split: &Split, place: usize) -> Searched {
        let (node, played, draft) = (&split.node, split.moves[place], split.draft);
        match &split.question {
            Question::Beats(alpha) => self.scout_move(node, played, *alpha, draft),
            Question::Worth {
                margin,
                guesses,
                answers,
            } => {
                let best = lock(&split.best).value;
                let scored = self.score_near(node, played, guesses[place], best, *margin, draft)?;
                let value = scored.value;
                lock(answers)[place] = scored;
                Ok(value)
            }
        }
    }
}
