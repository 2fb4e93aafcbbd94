//! `parbot generate`

use super::output::{Answer, Failure, Out};
use crate::level::{Level, Setup, ron};
use crate::search::generate::{Difficulty, fresh_seed, generate};
use crate::search::job::finish;
use crate::text;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  parbot generate --difficulty expert --seed 7 > expert.ron")]
pub struct Arguments {
    /// From a 6x6 board to a 14x14 one with both traps
    #[arg(long, default_value = "medium", ignore_case = true)]
    difficulty: Difficulty,
    /// The same seed gives the same puzzle. By default one is drawn, and put in the puzzle's name
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(&Arguments { difficulty, seed }: &Arguments, out: &mut Out) -> Result<Answer, Failure> {
    let seed = seed.unwrap_or_else(fresh_seed);
    let puzzle = finish(async |meter| generate(&difficulty.terms(), seed, meter).await);
    let level = Level::new(text::generated_name(difficulty, seed).to_string(), Setup::Puzzle(puzzle));
    out.line(ron::write(&level).trim_end())?;
    Ok(Answer::Yes)
}
