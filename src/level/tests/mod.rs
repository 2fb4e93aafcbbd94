//! Tests of the level formats, and the sample level that they share.

mod answers;
mod as_saved;
mod campaign;
mod codes;
mod cones;
mod containers;
mod editing;
mod faults;
mod forms;
mod grading;
mod hints;
mod machines;
mod packs;
mod properties;
mod scanner;
mod twins;

use super::*;
use crate::rules::examples::sample_puzzle;

const RON: &str = r##"Puzzle(
    name: "Factory floor",
    map: [
        "......",
        ".##.#.",
        ".#....",
        "..###.",
        "#.....",
    ],
    start: (row: 4, col: 2, facing: South),
    goal: (row: 2, col: 4, facing: East),
)
"##;

const JUDGE: &str = "5 6\n0 0 0 0 0 0\n0 1 1 0 1 0\n0 1 0 0 0 0\n0 0 1 1 1 0\n1 0 0 0 0 0\n4 2 3\n2 4 1\n";

fn sample() -> Level {
    Level::new("Factory floor", Setup::Puzzle(sample_puzzle()))
}

fn reading(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read(&source::Source::decode("level".into(), bytes.as_ref().to_vec())?, None)
}
