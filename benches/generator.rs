//! Measures how long generating a puzzle takes, over 100 seeds. It also panics if a hard or expert puzzle
//! with machines misses the requirements that the campaign's harder levels must meet.

mod common;

use common::{median, timed};

const SEEDS: u64 = 100;
/// The bit for twins, whose puzzles have terms of their own.
const TWINS: u8 = 64;
/// The sets of features to generate with, each as a bit for every value of `generate --with`.
const KITS: [(&str, u8); 11] = [
    ("nothing", 0),
    ("belts", 1),
    ("turntables", 2),
    ("grates", 4),
    ("parcels", 8),
    ("switch", 16),
    ("no-go-1", 32),
    ("all six", 63),
    ("twins", TWINS),
    ("twins, belts", TWINS + 1),
    ("twins, all six", TWINS + 63),
];

fn main() {
    println!("| with | easy | medium | hard | expert |\n| --- | --- | --- | --- | --- |");
    for (name, kit) in KITS {
        row(name, |_| kit);
    }
    row("each mix in turn", |seed| 1 + (seed % 63) as u8);
}

/// Prints a row of the table: the median and the longest time at each difficulty, in milliseconds. `kit`
/// chooses the features for each seed.
fn row(name: &str, kit: impl Fn(u64) -> u8) {
    let mut times = [const { Vec::new() }; 4];
    for seed in 0..SEEDS {
        for (times, (difficulty, generate)) in times.iter_mut().zip(parbot::internal::generators(kit(seed))) {
            let mut made = None;
            times.push(timed(|| made = Some(generate(seed))));
            let least_catches = match difficulty {
                "hard" => 1,
                "expert" => 2,
                _ => continue,
            };
            if (1..TWINS).contains(&kit(seed))
                && let Some(puzzle) = made
            {
                let catches = parbot::internal::test_level(&puzzle);
                assert!(
                    catches.is_ok_and(|count| count >= least_catches),
                    "{name}, {difficulty}, {seed}: {catches:?}"
                );
            }
        }
    }
    let cell = |times: Vec<f64>| {
        format!("{:.0}, {:.0}", median(times.clone()), times.into_iter().fold(0.0, f64::max))
    };
    println!("| {name} | {} |", times.map(cell).join(" | "));
}
