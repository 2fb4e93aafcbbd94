//! Everything that has a button and a key.

use crate::rules::{Command, Facing};
use crate::search::generate::Difficulty;
use crate::text::{Phrase, say};

macro_rules! verbs {
    ($($name:ident $id:literal $keys:literal,)*) => {
        /// Where verbs share a key, the earliest that the screen offers has it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Verb {
            $($name),*
        }

        impl Verb {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its message, which is also its name in the settings file and so must not change.
            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }

            /// Its keys until it is rebound, apart by spaces.
            pub fn default_keys(self) -> &'static str {
                [$($keys),*][self as usize]
            }
        }
    };
}

verbs! {
    Go1 "do-go-1" "1",
    Go2 "do-go-2" "2",
    Go3 "do-go-3" "3",
    TurnLeft "do-turn-left" "Left",
    TurnRight "do-turn-right" "Right",
    Forward "do-forward" "Up",
    Undo "do-undo" "Z Backspace Ctrl+Z",
    Redo "do-redo" "Y Ctrl+Y Ctrl+Shift+Z",
    Restart "do-restart" "R",
    Hint "do-hint" "H",
    Solution "do-solution" "S",
    Search "do-search" "B",
    Routes "do-routes" "W",
    TypeRun "do-type-run" "T",
    Reveal "do-reveal" "H",
    RetrySlip "do-retry-slip" "F",
    Next "do-next" "N",
    Forget "do-forget" "Delete",

    PlayPause "do-play-pause" "Space",
    StepBack "do-step-back" "Left PageUp",
    StepOn "do-step-on" "Right PageDown",
    ToStart "do-to-start" "Home",
    ToEnd "do-to-end" "End",
    Slower "do-slower" "Down",
    Faster "do-faster" "Up",
    Grain "do-grain" "G",

    Heat "do-heat" "M",
    Town "do-town" "T",
    Challenge "do-challenge" "C",
    Launch "do-launch" "Space",
    BestStart "do-best-start" "S",

    Wall "do-wall" "1",
    Floor "do-floor" "2",
    PlaceStart "do-place-start" "3",
    PlaceGoal "do-place-goal" "4",
    Rectangle "do-rectangle" "5",
    TurnStart "do-turn-start" "Q",
    TurnGoal "do-turn-goal" "G",
    CursorUp "do-cursor-up" "Up I",
    CursorLeft "do-cursor-left" "Left J",
    CursorDown "do-cursor-down" "Down K",
    CursorRight "do-cursor-right" "Right L",
    Apply "do-apply" "Space X",
    GrowTop "do-grow-top" "Ctrl+Up",
    GrowLeft "do-grow-left" "Ctrl+Left",
    GrowBottom "do-grow-bottom" "Ctrl+Down",
    GrowRight "do-grow-right" "Ctrl+Right",
    Shrink "do-shrink" "D",
    Rotate "do-rotate" "O",
    Mirror "do-mirror" "M",
    SwitchKind "do-switch-kind" "U",
    WhatIf "do-what-if" "W",
    Details "do-details" "N",
    PlayTest "do-play-test" "P",
    Save "do-save" "Ctrl+S",
    SaveAs "do-save-as" "Ctrl+Shift+S",

    Daily "do-daily" "D",
    Easy "easy" "1",
    Medium "medium" "2",
    Hard "hard" "3",
    Expert "expert" "4",
    New "do-new" "N",
    Open "do-open" "Ctrl+O",
    OpenFolder "do-open-folder" "Ctrl+Shift+O",
    Import "do-import" "Ctrl+I",
    Export "do-export" "Ctrl+E",
    Paste "do-paste" "Ctrl+V",
    Share "do-share" "Ctrl+C",
    CopyLevel "do-copy-level" "1",
    CopyRun "do-copy-run" "2",
    Browse "do-browse" "Ctrl+B",
    Edit "do-edit" "E",

    ZoomIn "do-zoom-in" "Plus Equals",
    ZoomOut "do-zoom-out" "Minus",
    ZoomFit "do-zoom-fit" "0",
    PanUp "do-pan-up" "Shift+Up",
    PanLeft "do-pan-left" "Shift+Left",
    PanDown "do-pan-down" "Shift+Down",
    PanRight "do-pan-right" "Shift+Right",

    Main "do-main" "Enter",
    Back "do-back" "Escape",
    Help "do-help" "F1",
    Settings "do-settings" "F2",
    FullScreen "do-full-screen" "F11",
    Quit "do-quit" "Ctrl+Q",
}

impl Verb {
    /// The commands, in the order of their buttons.
    pub const COMMANDS: [(Self, Command); 5] = [
        (Self::TurnLeft, Command::TurnLeft),
        (Self::Go1, Command::Go1),
        (Self::Go2, Command::Go2),
        (Self::Go3, Command::Go3),
        (Self::TurnRight, Command::TurnRight),
    ];
    // Each of these is in the order of `Facing::ALL`.
    pub const CURSOR: [Self; 4] = [Self::CursorUp, Self::CursorRight, Self::CursorDown, Self::CursorLeft];
    pub const GROW: [Self; 4] = [Self::GrowTop, Self::GrowRight, Self::GrowBottom, Self::GrowLeft];
    pub const PAN: [Self; 4] = [Self::PanUp, Self::PanRight, Self::PanDown, Self::PanLeft];
    /// In the order of `Difficulty::ALL`.
    pub const ENDLESS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn command(self) -> Option<Command> {
        Self::COMMANDS.into_iter().find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        Self::ENDLESS.iter().position(|&verb| verb == self).map(|index| Difficulty::ALL[index])
    }

    /// Which way it points, if it is one of `four`.
    pub fn facing_in(self, four: [Self; 4]) -> Option<Facing> {
        four.iter().position(|&verb| verb == self).map(Facing::from_index)
    }

    /// Whether holding its key does it again. A command never repeats, since each one costs.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::StepBack | Self::StepOn | Self::ZoomIn | Self::ZoomOut)
            || [Self::CURSOR, Self::GROW, Self::PAN].as_flattened().contains(&self)
    }
}

impl From<Verb> for Phrase {
    fn from(verb: Verb) -> Self {
        say!(verb.id())
    }
}
