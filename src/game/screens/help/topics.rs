//! The contents of the Help dialog for each game, and for the screens that have their own.

use crate::game::board::{PAN_LEFT, ZOOM_FIT, ZOOM_IN, ZOOM_OUT};
use crate::game::screens::coach::{
    COMPARE, FOLLOW, NEXT_LAYER, RETRY_SLIP, REVEAL, REVIEW, ROUTES, SEARCH, SOLUTION, TYPE_RUN,
};
use crate::game::screens::editor::{
    APPLY, CURSOR_DOWN, CURSOR_LEFT, CURSOR_RIGHT, CURSOR_UP, DETAILS, EDIT, GROW_BOTTOM, GROW_LEFT,
    GROW_RIGHT, GROW_TOP, IMPROVE, MIRROR, PLAY_TEST, RECTANGLE, ROTATE, SAVE, SAVE_AS, SHRINK_BOTTOM,
    SHRINK_LEFT, SHRINK_RIGHT, SHRINK_TOP, TWIN, WHAT_IF,
};
use crate::game::screens::ending::SCORECARD;
use crate::game::screens::learn::{ANOTHER_BOARD, LEARN, PREVIOUS_STEP, SHOW_ME};
use crate::game::screens::packs::OPEN;
use crate::game::screens::play::{COACH, GO_1, GO_2, GO_3, HINT, TURN_LEFT, TURN_RIGHT};
use crate::game::screens::sandbox::{BEST_START, CAR_RULES, CHALLENGE, CONES, HEAT, PUT_CONE, RUN_CAR, TOWN};
use crate::game::screens::settings::{FULL_SCREEN, SETTINGS};
use crate::game::screens::share::SHARE;
use crate::game::shell::{NEXT, PASTE, REDO, RESTART, UNDO, Verb};
use crate::game::speech::{READ_DOWN, READ_LEFT, READ_RIGHT, READ_ROBOT, READ_ROW, READ_UP};
use crate::game::timeline::{FASTER, GRAIN, PLAY_PAUSE, SLOWER, STEP_BACK, STEP_ON, TO_END, TO_START};
use crate::game::ui::MENU;
use crate::level::{Game, games};

/// The message id of a heading, and the verbs whose keys are listed under it.
pub type Keys = (&'static str, &'static [Verb]);

/// What the Help dialog shows for one game or screen. Each string is the id of a message.
pub struct Topic {
    pub title: &'static str,
    pub rules: &'static str,
    /// What earns three stars, two stars and one star. It is empty for a topic that has no stars.
    pub stars: &'static [&'static str],
    pub lists_machines: bool,
    pub keys: &'static [Keys],
    /// Lines of small print for the end of the dialog.
    pub remarks: &'static [&'static str],
}

/// The topic of each game.
const OF_GAMES: [(&dyn Game, &Topic); games::ALL.len()] =
    [(games::ROBOT, &PUZZLE), (games::BEST_START, &SANDBOX), (games::CONES, &IN_CONES)];

pub fn of_game(game: &'static dyn Game) -> &'static Topic {
    OF_GAMES.into_iter().find(|&(each, _)| each == game).map_or(&PUZZLE, |(_, topic)| topic)
}

const TIMELINE: Keys = (
    "keys-timeline",
    &[PLAY_PAUSE, STEP_BACK, STEP_ON, TO_START, TO_END, SLOWER, FASTER, GRAIN, NEXT_LAYER, FOLLOW],
);
const CARS_TIMELINE: Keys =
    ("keys-timeline", &[PLAY_PAUSE, STEP_BACK, STEP_ON, TO_START, TO_END, SLOWER, FASTER, GRAIN]);
const WINDOW: Keys =
    ("keys-window", &[MENU, ZOOM_IN, ZOOM_OUT, ZOOM_FIT, PAN_LEFT, OPEN, PASTE, SETTINGS, FULL_SCREEN]);
const PAINTING: Keys =
    ("keys-painting", &[CURSOR_UP, CURSOR_LEFT, CURSOR_DOWN, CURSOR_RIGHT, APPLY, RECTANGLE, UNDO, REDO]);

const PUZZLE: Topic = Topic {
    title: "how-to-play",
    rules: "help-rules",
    stars: &["help-three-stars", "help-two-stars", "help-one-star"],
    lists_machines: true,
    keys: &[
        ("keys-robot", &[GO_1, GO_2, GO_3, TURN_LEFT, TURN_RIGHT, UNDO, REDO, RESTART]),
        (
            "keys-coach",
            &[
                COACH, HINT, SOLUTION, SEARCH, ROUTES, TYPE_RUN, REVIEW, REVEAL, RETRY_SLIP, NEXT, SCORECARD,
                EDIT, SHARE,
            ],
        ),
        TIMELINE,
        WINDOW,
        ("keys-reading", &[READ_UP, READ_LEFT, READ_DOWN, READ_RIGHT, READ_ROW, READ_ROBOT]),
    ],
    remarks: &["twins-rules", "help-pointer", "help-gamepad"],
};

const SANDBOX: Topic = Topic {
    title: "help-sandbox-title",
    rules: "help-sandbox",
    stars: &["help-best-start", "help-most-of-best", "help-half-of-best"],
    lists_machines: false,
    keys: &[
        ("keys-coach", &[HEAT, TOWN, RESTART, CHALLENGE, BEST_START, CONES, SAVE, NEXT, SHARE]),
        PAINTING,
        CARS_TIMELINE,
        WINDOW,
    ],
    remarks: &["help-painting"],
};

const IN_CONES: Topic = Topic {
    title: "do-cones",
    rules: "help-cones",
    stars: &["help-three-stars", "help-one-cone-over", "help-any-cones"],
    lists_machines: false,
    keys: &[
        ("do-cones", &[CURSOR_UP, CURSOR_LEFT, CURSOR_DOWN, CURSOR_RIGHT, PUT_CONE, RUN_CAR, CAR_RULES]),
        ("keys-coach", &[UNDO, REDO, RESTART, HINT, SOLUTION, NEXT, EDIT, SHARE]),
        CARS_TIMELINE,
        WINDOW,
    ],
    remarks: &["help-cones-gamepad"],
};

pub const EDITOR: Topic = Topic {
    title: "help-editor-title",
    rules: "help-editor",
    stars: &[],
    lists_machines: true,
    keys: &[
        ("keys-coach", &[PLAY_TEST, IMPROVE, TWIN, WHAT_IF, DETAILS, SAVE, SAVE_AS, SHARE]),
        PAINTING,
        (
            "keys-board",
            &[
                GROW_TOP,
                GROW_LEFT,
                GROW_BOTTOM,
                GROW_RIGHT,
                SHRINK_TOP,
                SHRINK_LEFT,
                SHRINK_BOTTOM,
                SHRINK_RIGHT,
                ROTATE,
                MIRROR,
            ],
        ),
        WINDOW,
    ],
    remarks: &["help-painting"],
};

pub const OF_THE_SEARCH: Topic = Topic {
    title: "breadth-first-search",
    rules: "help-search",
    stars: &[],
    lists_machines: false,
    keys: &[("do-search", &[COMPARE, LEARN]), TIMELINE, WINDOW],
    remarks: &["help-search-layers"],
};

pub const OF_A_LESSON: Topic = Topic {
    title: "do-learn",
    rules: "help-learn",
    stars: &[],
    lists_machines: false,
    keys: &[("do-learn", &[SHOW_ME, NEXT, PREVIOUS_STEP, ANOTHER_BOARD, SHARE])],
    remarks: &["help-learn-keys"],
};
