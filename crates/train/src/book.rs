//! Grows the opening book along the lines that two good players are likeliest to follow.
//!
//! The book is saved after every batch, and is all that is needed to go on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use outflank_engine::{Book, Control, Engine, Limits, Value};
use outflank_rules::{Position, Square};
use rayon::prelude::*;

use crate::{files, progress};

/// Each move of depth counts as this many discs given away, so the book grows wide as well as deep.
const COST_OF_DEPTH: f32 = 0.35;
/// Positions analysed between one backing-up of values and the next.
const MIN_BATCH: usize = 16;
/// A large book grows by this fraction at a time, or backing up and saving would take over.
const GROWTH: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    pub model: PathBuf,
    /// The book to write; if it exists, it is grown further
    #[arg(long)]
    pub out: PathBuf,
    #[arg(long, default_value_t = 1500)]
    pub positions: usize,
    #[arg(long, default_value_t = 16)]
    pub depth: u8,
    /// Moves more than this many discs worse than the best stay out of the book
    #[arg(long, default_value_t = 4.0)]
    pub margin: f32,
}

/// Canonical positions by empty squares, so that successors come before their parents.
type Tree = BTreeMap<(u32, Position), Vec<(Square, Value)>>;

fn key(position: &Position) -> (u32, Position) {
    (position.empty().len(), position.canonical().0)
}

fn successor(position: &Position, square: Square) -> (u32, Position) {
    key(&position.play(square).expect("a legal move"))
}

fn best(moves: &[(Square, Value)]) -> Option<Value> {
    moves.iter().map(|&(_, value)| value).max()
}

pub fn run(args: &Args) -> Result<()> {
    let model = files::read_model(&args.model)?;
    let mut tree = load(&args.out)?;
    let bar = progress::bar("book", args.positions.saturating_sub(tree.len()));
    while tree.len() < args.positions {
        let batch = MIN_BATCH.max(tree.len() / GROWTH);
        let leaves = likeliest_leaves(&tree, batch.min(args.positions - tree.len()));
        let analyse = |engine: &mut Engine, leaf: (u32, Position)| {
            engine.clear();
            let limits = Limits::depth(args.depth);
            let analysis = engine.score_moves_within(
                &leaf.1,
                Value::from_discs(args.margin),
                &limits,
                &mut Control::default(),
            );
            let moves = analysis.iter().flat_map(|analysis| analysis.moves());
            bar.inc(1);
            (
                leaf,
                moves.map(|scored| (scored.square, scored.value)).collect(),
            )
        };
        let engine = || files::engine(Some(&model), 8);
        tree.par_extend(leaves.into_par_iter().map_init(engine, analyse));
        back_up(&mut tree);
        save(&tree, &args.out)?;
    }
    Ok(())
}

fn save(tree: &Tree, path: &Path) -> Result<()> {
    let mut book = Book::default();
    for ((_, position), moves) in tree {
        // In one order, so that the file does not show where a run was stopped.
        let mut moves = moves.clone();
        moves.sort();
        book.insert(position, moves);
    }
    files::write(path, &book.to_bytes())
}

/// Empty if there is no book yet.
fn load(path: &Path) -> Result<Tree> {
    let mut tree = Tree::new();
    if !path.exists() {
        return Ok(tree);
    }
    let book = Book::from_bytes(&files::read(path)?).with_context(|| path.display().to_string())?;
    let mut unvisited = vec![key(&Position::START)];
    while let Some(key) = unvisited.pop() {
        let moves = book.moves(&key.1);
        if !moves.is_empty() && !tree.contains_key(&key) {
            unvisited.extend(moves.iter().map(|&(square, _)| successor(&key.1, square)));
            tree.insert(key, moves);
        }
    }
    println!("{} already has {} positions", path.display(), tree.len());
    Ok(tree)
}

/// Gives each move that stays in the book the value found further down.
fn back_up(tree: &mut Tree) {
    let keys: Vec<_> = tree.keys().copied().collect();
    for key in keys {
        let deeper = |&(square, value): &(Square, Value)| {
            let reply = tree
                .get(&successor(&key.1, square))
                .and_then(|moves| best(moves));
            (square, reply.map_or(value, |reply| -reply))
        };
        let moves = tree[&key].iter().map(deeper).collect();
        tree.insert(key, moves);
    }
}

/// The unanalysed positions that can be reached by giving away least.
fn likeliest_leaves(tree: &Tree, count: usize) -> Vec<(u32, Position)> {
    let mut queue = BTreeSet::from([(Value::default(), key(&Position::START))]);
    let mut reached = BTreeSet::new();
    let mut leaves = Vec::new();
    while leaves.len() < count
        && let Some((cost, key)) = queue.pop_first()
    {
        if !reached.insert(key) {
            continue;
        }
        let Some(moves) = tree.get(&key) else {
            leaves.push(key);
            continue;
        };
        let top = best(moves).unwrap_or_default().discs();
        for &(square, value) in moves {
            let cost = cost.discs() + COST_OF_DEPTH + top - value.discs();
            queue.insert((Value::from_discs(cost), successor(&key.1, square)));
        }
    }
    leaves
}
