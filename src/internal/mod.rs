//! What the binary, the benchmarks and the fuzzer need.

pub mod fuzz;

#[cfg(feature = "game")]
pub use crate::game::scripted_app;
use crate::level::{Answer, Cover, Entry, HandIn, Level, ProfileMark, campaign, code};
use crate::rules::{Command, Puzzle, Sandbox, step};
pub use crate::rules::{State, Track};
use crate::search::cones::Answers;
use crate::search::generate::{self, Difficulty, Feature, Recipe};
use crate::search::job::finish;

/// What the binary does.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> std::process::ExitCode {
    crate::cli::main()
}

/// A browser has no command line, and goes straight to the menu.
#[cfg(target_family = "wasm")]
pub fn main() -> std::process::ExitCode {
    u8::from(crate::game::run(crate::level::pack::Opening::Menu).is_err()).into()
}

/// The states that the rules allow after `state`.
#[inline]
pub fn next_states(puzzle: &Puzzle, state: State) -> impl Iterator<Item = State> + use<'_> {
    Command::ALL.into_iter().filter_map(move |command| Some(step(puzzle, state, command).ok()?.to))
}

/// The name of each difficulty, and a way to generate a puzzle of it from a seed.
///
/// `kit` has a bit for each value of `generate --with`, in the order of its help.
pub fn generators(kit: u8) -> impl Iterator<Item = (&'static str, impl Fn(u64) -> Puzzle)> {
    Difficulty::ALL.into_iter().map(move |difficulty| {
        let features: Vec<Feature> =
            Feature::ALL.into_iter().filter(|&feature| kit >> feature as u8 & 1 == 1).collect();
        let generate = move |seed: u64| {
            let recipe = Recipe { difficulty, features: features.clone(), seed };
            finish(async |meter| generate::generate(&recipe, meter).await)
        };
        (difficulty.name(), generate)
    })
}

/// How many catches a test level has, or the first of its terms that a puzzle misses.
pub fn test_level(puzzle: &Puzzle) -> Result<usize, &'static str> {
    crate::search::test_level::examine(puzzle).map(|catches| catches.len())
}

/// Par in Cones, and how many answers it has.
pub fn cones(sandbox: &Sandbox) -> (Option<u32>, u32) {
    let answers = finish(async |meter| Answers::run(sandbox, meter).await);
    (answers.par(), answers.count)
}

/// The code of a pack of built-in puzzles, and a hand-in from each student with a run two over par on every one.
pub fn a_class(level_count: usize, students: usize) -> Option<(String, Vec<String>)> {
    let chapters = campaign::chapters().flat_map(|chapter| chapter.levels());
    let levels: Vec<&Level> = chapters.map(|(level, _)| level).take(level_count).collect();
    let mut entries = Vec::new();
    for level in &levels {
        let puzzle = level.setup.puzzle()?;
        let at_par = crate::solve(puzzle)?;
        let wasteful = Answer::Run([&[Command::TurnLeft, Command::TurnRight], at_par.as_slice()].concat());
        // A robot that lacks a turn cannot waste two commands so.
        let answer = if wasteful.score(&level.setup).is_some() { wasteful } else { Answer::Run(at_par) };
        entries.push(Entry { board: level.key().mark(), answer: Some(answer), is_assisted: false });
    }
    let hand_in = |number: usize| {
        let (student, profile) = (format!("Student {number}"), Some(ProfileMark(number as u64)));
        code::write_hand_in(&HandIn { student, profile, title: String::new(), entries: entries.clone() }).ok()
    };
    Some((
        code::write_pack(&Cover::default(), &levels).ok()?,
        (0..students).map(hand_in).collect::<Option<_>>()?,
    ))
}
