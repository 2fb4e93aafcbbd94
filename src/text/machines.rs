//! The messages about machines, and about a puzzle's catches.
//!
//! The ids of a tile's messages are built from the `name` and the `kind` in its row of the table of tiles:
//!
//! | id | needed for | example |
//! | --- | --- | --- |
//! | `on-NAME` | every tile | "left turntable" |
//! | `a-KIND` | every machine | "a turntable" |
//! | `about-NAME` | every machine | "Turntable: stop on it for a free turn to the left." |
//! | `tip-KIND` | every machine | "Stop on a turntable, and it turns the robot for free." |
//! | `heard-KIND` | a machine that turns the robot or changes the board | "The turntable turns it north." |
//! | `help-KIND` | a machine with a direction | "Turntable: gives a free quarter turn, the way that…" |
//! | `sheet-KIND` | a machine that points, and so has one symbol on a worksheet | "Belt: stop on it, and…" |
//! | `editor-help-KIND` | a machine with several forms | "Click to lay a turntable. Click it again to…" |

use super::{Phrase, say};
use crate::rules::{Facing, Tile};
use crate::search::catches::Catch;

/// The message `PREFIX-NAME`, which is given the tile's direction as `$way` if the tile points.
fn by_name(prefix: &str, tile: Tile) -> Phrase {
    let id = format!("{prefix}-{}", tile.row().name);
    if let Some(way) = tile.facing() { say!(id, way = way) } else { say!(id) }
}

/// The id `PREFIX-KIND`.
fn id_by_kind(prefix: &str, machine: Tile) -> String {
    format!("{prefix}-{}", machine.row().kind)
}

/// What a tile is called when a cell is read out: "belt north".
pub fn name(tile: Tile) -> Phrase {
    by_name("on", tile)
}

/// A machine's kind with its article: "a belt".
pub fn kind(machine: Tile) -> Phrase {
    say!(id_by_kind("a", machine))
}

/// One line on what a machine does.
pub fn explain(machine: Tile) -> Phrase {
    by_name("about", machine)
}

/// The tip that a player gets when they first meet a kind of machine.
pub fn introduce(machine: Tile) -> Phrase {
    say!(id_by_kind("tip", machine))
}

/// The line for a machine in the help, where one line covers all its directions.
pub fn explain_in_help(machine: Tile) -> Phrase {
    if machine.row().direction.is_some() { say!(id_by_kind("help", machine)) } else { explain(machine) }
}

/// The line for a machine in the key of a worksheet, where one line covers all the ways that it can point.
pub fn explain_on_worksheet(machine: Tile) -> Phrase {
    if machine.facing().is_some() { say!(id_by_kind("sheet", machine)) } else { explain(machine) }
}

/// The editor's caption while the tool for `machine` is selected. `key` is the name of that tool's key.
pub fn explain_in_editor(machine: Tile, key: String) -> Phrase {
    if machine.forms().count() > 1 {
        say!(id_by_kind("editor-help", machine), key = key)
    } else {
        explain(machine)
    }
}

/// What the screen reader says when a machine has acted, and has left the robot pointing towards `facing`.
pub fn announce(machine: Tile, facing: Facing) -> Phrase {
    say!(id_by_kind("heard", machine), facing = facing)
}

/// The id of every message that the functions above can give.
#[cfg(test)]
pub fn message_ids() -> Vec<String> {
    use crate::rules::examples::{pose, puzzle};
    use crate::rules::{Command, State, step};

    let mut phrases = Tile::ALL.map(name).to_vec();
    for machine in Tile::ALL.into_iter().filter(|tile| tile.is_machine()) {
        phrases.extend(
            [kind, explain, introduce, explain_in_help, explain_on_worksheet].map(|phrase| phrase(machine)),
        );
        phrases.push(explain_in_editor(machine, String::new()));

        let map = format!(".{}", machine.symbol());
        let puzzle = puzzle(&[&map], pose(1, 1, Facing::East), pose(1, 1, Facing::West));
        let onto_it = step(&puzzle, State::start(&puzzle), Command::Go1);
        if onto_it.is_ok_and(|step| step.acted(puzzle.board()).is_some()) {
            phrases.push(announce(machine, Facing::East));
        }
    }
    let id = |phrase| if let Phrase::Message(id, _) = phrase { Some(id.into_owned()) } else { None };
    phrases.into_iter().filter_map(id).collect()
}

/// A sentence that says what every run at par must do.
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
