//! The words for machines, and for what they make of a puzzle.

use super::{Phrase, say};
use crate::rules::{Machine, Side};
use crate::search::catches::Catch;

/// Its kind, as in "on a belt".
impl From<Machine> for Phrase {
    fn from(machine: Machine) -> Self {
        say!(match machine {
            Machine::Belt(_) => "a-belt",
            Machine::Turntable(_) => "a-turntable",
            Machine::Grate => "a-grate",
            Machine::Parcel => "a-parcel",
            Machine::Switch => "a-switch",
            Machine::Gate { .. } => "a-gate",
        })
    }
}

/// What a machine does, in a line.
pub fn explain(machine: Machine) -> Phrase {
    match machine {
        Machine::Belt(way) => say!("about-belt", way = way),
        Machine::Turntable(Side::Left) => say!("about-turntable-left"),
        Machine::Turntable(Side::Right) => say!("about-turntable-right"),
        Machine::Grate => say!("about-grate"),
        Machine::Parcel => say!("about-parcel"),
        Machine::Switch => say!("about-switch"),
        Machine::Gate { starts_shut: true } => say!("about-gate-shut"),
        Machine::Gate { starts_shut: false } => say!("about-gate-open"),
    }
}

/// What every run at par must do, as a sentence.
impl From<Catch> for Phrase {
    fn from(catch: Catch) -> Self {
        say!(match catch {
            Catch::Away => "catch-away",
            Catch::Loop => "catch-loop",
            Catch::Overshoot => "catch-overshoot",
            Catch::ShortGo => "catch-short-go",
            Catch::FarParcel => "catch-far-parcel",
            Catch::SwitchBack => "catch-switch-back",
            Catch::Chain => "catch-chain",
        })
    }
}

/// A sentence for each catch that is worth telling. Whoever drives past the goal is bound to be on it twice, and
/// most puzzles with machines have a short Go, so that is told only where there is little else.
pub fn tell(catches: &[Catch]) -> impl Iterator<Item = Phrase> {
    let is_implied = |catch: Catch| {
        catch == Catch::Loop && catches.contains(&Catch::Overshoot)
            || catch == Catch::ShortGo
                && catches.iter().any(|other| ![Catch::Loop, Catch::ShortGo].contains(other))
    };
    catches.iter().copied().filter(move |&catch| !is_implied(catch)).map(Phrase::from)
}
