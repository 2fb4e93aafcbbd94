//! The things that the tutorial introduces, with the words for each and the controls that it speaks of.

use crate::rules::{Command, CommandSet, Facing, Puzzle, Run, Step, Tile, step};
use crate::text::{self, Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// What the player is meant to do. It has a tip of its own only if others must come before that for `Go`.
    Aim,
    Go,
    Turn,
    Undo,
    Hint,
    /// Par is explained on the card of a win, and not by a tip.
    Par,
    /// A goal that must be reached facing one way.
    Arrow,
    /// A robot that lacks some command.
    Broken,
    /// Two robots.
    Twins,
    /// One twin staying behind while the other goes.
    HeldBack,
    /// A kind of machine. The tile is the form that the level has.
    Machine(Tile),
}

/// A control that the tutorial can hide, or draw a ring round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Command),
    Undo,
    Restart,
    Coach,
}

impl Topic {
    /// The topics that every puzzle has.
    const BASICS: [Self; 5] = [Self::Aim, Self::Go, Self::Turn, Self::Undo, Self::Par];

    /// Every topic that there is on `puzzle`, but for `Hint`. Those about the board come last, in the order in which
    /// they are shown: first what the goal asks for, and then what is on the way there.
    pub fn all_on(puzzle: &Puzzle) -> Vec<Self> {
        let mut topics = Self::BASICS.to_vec();
        if puzzle.robots().len() > 1 {
            topics.extend([Self::Twins, Self::HeldBack]);
        }
        if puzzle.commands() != CommandSet::ALL {
            topics.push(Self::Broken);
        }
        if puzzle.goals().any(|goal| goal.facing.is_some()) {
            topics.push(Self::Arrow);
        }
        let board = puzzle.board();
        if board.has_machines() {
            let mut kinds: Vec<Tile> = Tile::machine_kinds().collect();
            kinds.sort_by_key(|&kind| kind != Tile::Parcel);
            for kind in kinds {
                // Gates are shown together with the switch that moves them.
                let is_shown_by_switch = kind.is_gate() && board.machine_summary().first_switch.is_some();
                if !is_shown_by_switch && let Some(cell) = board.machine_summary().first_of_kind(kind) {
                    topics.push(Self::Machine(board.tile(cell)));
                }
            }
        }
        topics
    }

    /// True if this is something on the board that the player needs to know of now. What the goal asks for is needed
    /// from the start, and any other machine once one is within a Go of the robot, whichever way it turns.
    pub fn is_met_by(self, run: &Run) -> bool {
        match self {
            Self::Twins | Self::Broken | Self::Arrow | Self::Machine(Tile::Parcel) => true,
            Self::HeldBack => [Command::Go1, Command::Go2, Command::Go3].into_iter().any(|command| {
                let is_held_back = |step: Step, robot| step.of_robot(robot, run.puzzle().board()).is_err();
                step(run.puzzle(), run.state(), command)
                    .is_ok_and(|step| run.puzzle().robots().any(|robot| is_held_back(step, robot)))
            }),
            Self::Machine(kind) => {
                let board = run.puzzle().board();
                let is_of_this_topic =
                    |tile: Tile| tile.is_same_kind(kind) || kind == Tile::Switch && tile.is_gate();
                run.state()
                    .poses()
                    .flat_map(|pose| Facing::ALL.map(|facing| pose.turned(facing)))
                    .any(|pose| (0..=3).any(|cells| is_of_this_topic(board.tile(pose.ahead(cells)))))
            }
            Self::Aim | Self::Go | Self::Turn | Self::Undo | Self::Hint | Self::Par => false,
        }
    }

    /// The topic's name in the player's stored files, which must not change.
    pub fn stored_name(self) -> &'static str {
        match self {
            Self::Aim => "aim",
            Self::Go => "go",
            Self::Turn => "turn",
            Self::Undo => "undo",
            Self::Hint => "hint",
            Self::Par => "par",
            Self::Arrow => "arrow",
            Self::Broken => "broken",
            Self::Twins => "twins",
            Self::HeldBack => "held-back",
            Self::Machine(tile) => tile.row().kind,
        }
    }

    /// True if the tip has a button that puts it away. The others go when the player does what they say.
    pub fn waits_for_a_button(self) -> bool {
        match self {
            Self::Aim | Self::Arrow | Self::Broken | Self::Twins | Self::HeldBack | Self::Machine(_) => true,
            Self::Go | Self::Turn | Self::Undo | Self::Hint | Self::Par => false,
        }
    }

    pub fn words(self, puzzle: &Puzzle) -> Phrase {
        match self {
            Self::Aim | Self::Par => say!("tip-aim"),
            Self::Go => say!("tip-go"),
            Self::Turn => say!("tip-turn"),
            Self::Undo => say!("tip-undo"),
            Self::Hint => say!("tip-hint"),
            Self::Twins => say!("tip-twins"),
            Self::HeldBack => say!("tip-held-back"),
            Self::Arrow => say!("tip-arrow"),
            Self::Broken => {
                match Command::ALL.into_iter().filter(|&command| !puzzle.allows(command)).collect::<Vec<_>>()
                    [..]
                {
                    [command] => say!("tip-broken-one", command = command),
                    _ => say!("tip-broken"),
                }
            }
            Self::Machine(tile) => text::machines::introduce(tile),
        }
    }

    pub fn speaks_of(self, control: Control, puzzle: &Puzzle) -> bool {
        match (self, control) {
            (Self::Go, Control::Key(command)) => command.cells() > 0 && puzzle.allows(command),
            (Self::Turn, Control::Key(command)) => command.cells() == 0 && puzzle.allows(command),
            (Self::Broken, Control::Key(command)) => !puzzle.allows(command),
            (Self::Undo, Control::Undo) | (Self::Hint, Control::Coach) => true,
            _ => false,
        }
    }
}
