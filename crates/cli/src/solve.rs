use crate::engine::{Choice, Resources};
use crate::input::Input;
use anyhow::Result;
use outflank_engine::{Analysis, Control, Engine, Limits};
use outflank_formats::Problem;
use serde_json::json;
use std::collections::hash_map::{Entry, HashMap};
use std::path::PathBuf;
use std::time::Instant;

/// Solve OBF positions exactly
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank solve endgames.obf --threads 4")]
pub struct Args {
    /// A position a line: 64 cells of X, O or -, then the side to move [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
}

/// Beyond this many empty squares a solve takes hours at least.
const PRACTICAL_EMPTIES: u32 = 34;

pub fn run(args: Args) -> Result<()> {
    let input = Input::read(args.file.as_deref())?;
    // A large table takes longer to allocate than a small position does to solve.
    let mut engines = HashMap::new();
    let (mut count, mut nodes, mut seconds) = (0, 0, 0.0);
    let result = input.for_each_problem(|problem| {
        let usual = if problem.position.empty().len() < 22 {
            32
        } else {
            512
        };
        let megabytes = args.resources.table_megabytes(usual);
        let engine = match engines.entry(megabytes) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(vacant) => vacant.insert(args.resources.engine_with_table(megabytes)?),
        };
        let solution = solve(engine, problem);
        count += 1;
        nodes += solution.nodes;
        seconds += solution.seconds;
        if args.json {
            solution.print_json()
        } else {
            solution.print_row(count == 1)
        }
    });
    if count > 1 && !args.json {
        note!("{count} positions, {nodes} nodes, {seconds:.3} s");
    }
    result
}

struct Solution<'a> {
    problem: &'a Problem,
    /// Empty when the game is over.
    line: Vec<String>,
    score: i32,
    nodes: u64,
    seconds: f64,
}

fn solve<'a>(engine: &mut Engine, problem: &'a Problem) -> Solution<'a> {
    let position = problem.position;
    let empties = position.empty().len();
    if empties > PRACTICAL_EMPTIES && !position.is_over() {
        note!(
            "warning: line {}: {empties} empty squares may take days to solve; `outflank analyze` gives estimates",
            problem.line
        );
    }
    engine.clear();
    let start = Instant::now();
    let analysis = engine.search(
        &position.after_forced_pass(),
        &Limits::EXACT,
        &mut Control::default(),
    );
    let seconds = start.elapsed().as_secs_f64();
    let best = analysis
        .as_ref()
        .map(|analysis| Choice::all(position, analysis).swap_remove(0));
    Solution {
        problem,
        line: best.as_ref().map(Choice::line_text).unwrap_or_default(),
        score: best.map_or(position.score_for(position.to_move()).discs(), |best| {
            best.value.rounded()
        }),
        nodes: analysis.as_ref().map_or(0, Analysis::nodes),
        seconds,
    }
}

impl Solution<'_> {
    fn print_json(&self) -> Result<()> {
        let object = json!({
            "position": self.problem.position.to_string(),
            "move": self.line.first(),
            "score": self.score,
            "line": self.line,
            "nodes": self.nodes,
            "seconds": self.seconds,
        });
        Ok(say!("{object}")?)
    }

    fn print_row(&self, first: bool) -> Result<()> {
        if first {
            say!("line  empty  move  score         nodes    seconds  perfect play")?;
        }
        let Self {
            problem,
            line,
            score,
            nodes,
            seconds,
        } = self;
        let best = line.first().map_or("none", String::as_str);
        let empties = problem.position.empty().len();
        Ok(say!(
            "{:>4}  {empties:>5}  {best:<4}  {score:>+5}  {nodes:>12}  {seconds:>9.3}  {}",
            problem.line,
            line.join(" ")
        )?)
    }
}
