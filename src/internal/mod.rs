//! Entry points for the binary, the benchmarks and the fuzzer, which are separate crates and so can call only
//! what is public. Nothing here is part of the library's stable interface.

pub mod fuzz;

#[cfg(feature = "game")]
pub use crate::game::scripted_app;
use crate::level::{Answer, Cover, HandIn, HandInEntry, Level, ProfileMark, campaign, code};
use crate::rules::{Command, Puzzle, Sandbox, step};
pub use crate::rules::{State, Track};
use crate::search::cones::Answers;
use crate::search::generate::{self, Difficulty, Feature, Recipe};
use crate::search::job::finish;

/// The body of the binary's `main`.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> std::process::ExitCode {
    crate::cli::main()
}

/// The body of `main` in a browser, which has no command line and so opens the menu.
#[cfg(target_family = "wasm")]
pub fn main() -> std::process::ExitCode {
    u8::from(crate::game::run(crate::level::pack::Opening::Menu).is_err()).into()
}

/// Every state that one command can lead to from `state`.
#[inline]
pub fn next_states(puzzle: &Puzzle, state: State) -> impl Iterator<Item = State> + use<'_> {
    Command::ALL.into_iter().filter_map(move |command| Some(step(puzzle, state, command).ok()?.to))
}

/// The name of each difficulty, with a function that generates a puzzle of that difficulty from a seed.
///
/// `kit` chooses what the puzzles are made with. It has one bit for each value of `generate --with`, in the
/// order in which `--help` lists them.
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

/// Checks `puzzle` against the requirements for a test level. Returns how many catches it has, or the name of
/// the first requirement that it does not meet.
pub fn test_level(puzzle: &Puzzle) -> Result<usize, &'static str> {
    crate::search::test_level::examine(puzzle).map(|catches| catches.len())
}

/// The fewest cones that solve `sandbox`, and the number of ways to place that many.
pub fn cones(sandbox: &Sandbox) -> (Option<u32>, u32) {
    let answers = finish(async |meter| Answers::run(sandbox, meter).await);
    (answers.par(), answers.count)
}

/// Makes up a class, for the benchmark of grading. Returns the code of a pack of built-in puzzles, and the
/// code of a hand-in for each student, with a run that is two commands over par on each level where that is
/// possible.
pub fn a_class(level_count: usize, students: usize) -> Option<(String, Vec<String>)> {
    let chapters = campaign::chapters().flat_map(|chapter| chapter.levels());
    let levels: Vec<&Level> = chapters.map(|(level, _)| level).take(level_count).collect();
    let mut entries = Vec::new();
    for level in &levels {
        let puzzle = level.setup.puzzle()?;
        let at_par = crate::solve(puzzle)?;
        let wasteful = Answer::Run([&[Command::TurnLeft, Command::TurnRight], at_par.as_slice()].concat());
        // The two wasted turns are not a legal run if the level's robot lacks one of them.
        let answer = if wasteful.score(&level.setup).is_some() { wasteful } else { Answer::Run(at_par) };
        entries.push(HandInEntry { board: level.key().board_id(), answer: Some(answer), is_assisted: false });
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
