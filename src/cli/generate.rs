//! `parbot generate`: makes random puzzles and prints them.

use super::output::{Failure, Out, YesOrNo, with_progress};
use crate::level::{Level, Setup, code, ron};
use crate::search::generate::{Difficulty, Feature, Recipe, fresh_seed, generate};
use crate::text;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot generate --difficulty expert --seed 7 > expert.ron
  parbot generate --difficulty hard --with belts,parcels --count 8 > pack.txt")]
pub struct GenerateArguments {
    /// From a small board with no trap to one on which the obvious plans lose
    #[arg(long, default_value = "medium", ignore_case = true)]
    difficulty: Difficulty,
    /// What the puzzle is made with, apart by commas. By default it has only floor and wall
    #[arg(long, value_name = "MACHINES", value_delimiter = ',', ignore_case = true)]
    with: Vec<Feature>,
    /// The same seed gives the same puzzle. By default one is drawn, and put in the puzzle's name
    #[arg(long)]
    seed: Option<u64>,
    /// How many to make, from the seed upwards. Several are printed as a pack: a share code a line
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    count: u64,
}

pub fn run(arguments: &GenerateArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let GenerateArguments { difficulty, with, seed, count } = arguments;
    let first = seed.unwrap_or_else(fresh_seed);
    for seed in (0..*count).map(|number| first.wrapping_add(number)) {
        let recipe = Recipe { difficulty: *difficulty, features: with.clone(), seed };
        let puzzle = with_progress(async |meter| generate(&recipe, meter).await);
        let level = Level::new(text::generated_name(*difficulty, seed).to_string(), Setup::Puzzle(puzzle));
        // A RON level file holds only one level, so several puzzles are printed as share codes.
        if *count == 1 {
            out.line(ron::write(&level).trim_end())?;
        } else {
            out.line(code::write(&level, None))?;
        }
    }
    Ok(YesOrNo::Yes)
}
