//! The list of every verb, in the order that decides which verb gets a shared key.
//!
//! When several verbs that are on offer have the same key, the one that comes first here gets it. The settings list the
//! keys in this order too, under these headings. A verb that is missing here has no key, so a debug build panics as soon
//! as a screen offers one.

use bevy::prelude::*;

use super::{
    backup, coach, daily, editor, ending, endless, help, home, learn, packs, play, sandbox, settings, share,
};
use crate::game::platform::ABILITIES;
use crate::game::shell::{self, KeySection, Verb, Verbs};
use crate::game::{board, profile, speech, timeline, ui};
use crate::rules::Tile;

pub fn plugin(app: &mut App) {
    let mut sections = sections();
    for section in &mut sections {
        section.verbs.retain(|&verb| works_on_this_platform(verb));
    }
    app.insert_resource(Verbs { sections });
}

#[rustfmt::skip] // Each feature's verbs share a line.
fn sections() -> Vec<KeySection> {
    let machine_tools: Vec<Verb> = Tile::ALL.into_iter().filter_map(editor::machine_verb).collect();
    vec![
        KeySection::new("keys-robot", &[
            play::GO_1, play::GO_2, play::GO_3, play::TURN_LEFT, play::TURN_RIGHT, play::FORWARD,
            shell::UNDO, shell::REDO, shell::RESTART,
            play::COACH, play::HINT,
            coach::SOLUTION, coach::SEARCH, coach::ROUTES, coach::TYPE_RUN, coach::WATCH_SHARED,
            coach::REVEAL, coach::RETRY_SLIP, coach::REVIEW,
            shell::NEXT,
            ending::SCORECARD,
            endless::NEW_TALLY,
            profile::FORGET,
        ]),
        KeySection::new("keys-timeline", &[
            timeline::PLAY_PAUSE, timeline::STEP_BACK, timeline::STEP_ON, timeline::TO_START,
            timeline::TO_END, timeline::SLOWER, timeline::FASTER, timeline::GRAIN,
            coach::NEXT_LAYER, coach::FOLLOW, coach::COMPARE,
        ]),
        KeySection::new("do-learn", &[learn::SHOW_ME, learn::ANOTHER_BOARD, learn::PREVIOUS_STEP]),
        KeySection::new("pack-sandboxes", &[
            sandbox::HEAT, sandbox::TOWN, sandbox::CHALLENGE, sandbox::LAUNCH, sandbox::BEST_START,
            sandbox::CONES, sandbox::PUT_CONE, sandbox::RUN_CAR, sandbox::CAR_RULES,
        ]),
        KeySection::new("editor", &[
            &[
                editor::WALL, editor::FLOOR, editor::PLACE_START, editor::PLACE_GOAL, editor::RECTANGLE,
                editor::TURN_START, editor::TURN_GOAL,
            ],
            machine_tools.as_slice(),
            &[
                editor::CURSOR_UP, editor::CURSOR_LEFT, editor::CURSOR_DOWN, editor::CURSOR_RIGHT, editor::APPLY,
                editor::GROW_TOP, editor::GROW_LEFT, editor::GROW_BOTTOM, editor::GROW_RIGHT,
                editor::SHRINK_TOP, editor::SHRINK_LEFT, editor::SHRINK_BOTTOM, editor::SHRINK_RIGHT,
                editor::ROTATE, editor::MIRROR, editor::SWITCH_KIND, editor::TWIN, editor::WHAT_IF, editor::DETAILS,
                editor::IMPROVE, editor::PLAY_TEST, editor::SAVE, editor::SAVE_AS,
            ],
        ].concat()),
        // These come after the editor's verbs, which have some of the same keys.
        KeySection::new("keys-reading", &[
            speech::READ_UP, speech::READ_LEFT, speech::READ_DOWN, speech::READ_RIGHT, speech::READ_ROW,
            speech::READ_ROBOT,
        ]),
        KeySection::new("to-levels", &[
            daily::DAILY, daily::CALENDAR, daily::EARLIER, daily::LATER,
            endless::ENDLESS, endless::EASY, endless::MEDIUM, endless::HARD, endless::EXPERT,
            packs::NEW, editor::GENERATE, packs::REMIX, packs::ADD_LEVELS,
            learn::LEARN,
            home::SANDBOXES, home::WORKSHOP, home::JUDGES_SAMPLE,
            packs::NEW_PACK, packs::COVER, packs::OPEN, packs::OPEN_FOLDER,
            backup::IMPORT, backup::EXPORT, backup::KEEP_SAFE, backup::INSTALL,
            shell::PASTE,
            packs::RECENTLY_REMOVED,
            share::SHARE, share::COPY_LEVEL, share::COPY_RUN, share::COPY_RESULT, share::COPY_PACK,
            share::HAND_IN, share::SAVE_FILE, share::SEND_FILE,
            ui::BROWSE,
            editor::EDIT,
            packs::ADD_TO_PACK, packs::GRADE, packs::ADD_FILES, packs::SAVE_XLSX, packs::CLEAR, packs::JOIN,
            packs::SEPARATE, packs::REMOVE_STUDENT, packs::PRINT, packs::COPY_TO_EDIT, packs::REMOVE_PACK,
            packs::RENAME, packs::DUPLICATE, packs::MOVE_EARLIER, packs::MOVE_LATER, packs::MOVE, packs::DELETE,
        ]),
        KeySection::new("keys-window", &[
            board::ZOOM_IN, board::ZOOM_OUT, board::ZOOM_FIT, board::PAN_UP, board::PAN_LEFT, board::PAN_DOWN,
            board::PAN_RIGHT,
            shell::MAIN, shell::BACK,
            ui::MENU,
            help::HELP,
            ending::CREDITS,
            settings::SETTINGS, settings::FULL_SCREEN,
            shell::QUIT,
        ]),
    ]
}

/// False for a verb that the platform cannot carry out, such as Quit in a browser.
fn works_on_this_platform(verb: Verb) -> bool {
    match verb {
        packs::OPEN_FOLDER => ABILITIES.has_folders,
        packs::PRINT => ABILITIES.can_print,
        shell::QUIT => ABILITIES.can_quit,
        _ => true,
    }
}
