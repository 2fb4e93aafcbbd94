//! The list of everything in the menu, in order. An entry is shown on whichever screens offer its verb.

use bevy::prelude::*;

use super::{coach, editor, ending, endless, help, home, learn, packs, play, sandbox, settings, share};
use crate::game::shell::{self, Role};
use crate::game::ui::{MenuEntry, MenuGroup, MenuGroups, icons};
use crate::game::{board, profile, timeline};
use crate::level::Kind;

pub fn plugin(app: &mut App) {
    let entry = MenuEntry::new;
    let coach = vec![
        entry(play::HINT, icons::LIGHTBULB),
        entry(coach::REVIEW, icons::FILM_STRIP),
        entry(coach::REVEAL, icons::EYE),
        entry(coach::RETRY_SLIP, icons::ARROW_U_UP_LEFT),
        entry(coach::SOLUTION, icons::FLAG_PENNANT),
        entry(coach::ROUTES, icons::PATH),
        entry(coach::SEARCH, icons::TREE_STRUCTURE),
        entry(coach::COMPARE, icons::SWAP),
        entry(coach::TYPE_RUN, icons::KEYBOARD),
        entry(sandbox::BEST_START, icons::LIGHTBULB),
    ];
    let level = vec![
        entry(shell::RESTART, icons::ARROW_COUNTER_CLOCKWISE),
        entry(shell::REDO, icons::ARROW_U_UP_RIGHT),
        entry(sandbox::CHALLENGE, icons::TROPHY),
        entry(sandbox::CONES, icons::TRAFFIC_CONE),
        entry(editor::PLAY_TEST, icons::PENCIL_SIMPLE)
            .labelled("back-to-editor")
            .only_if(|open| open.role == Role::Tested),
        entry(editor::IMPROVE, icons::SPARKLE),
        entry(editor::WHAT_IF, icons::FLASK),
        entry(coach::WATCH_SHARED, icons::EYE),
        entry(shell::NEXT, icons::SKIP_FORWARD),
        entry(endless::NEW_TALLY, icons::ARROWS_CLOCKWISE),
        entry(ending::SCORECARD, icons::FLAG_PENNANT),
        entry(editor::DETAILS, icons::TEXT_AA),
        entry(editor::SAVE, icons::FLOPPY_DISK),
        entry(editor::SAVE_AS, icons::FLOPPY_DISK_BACK),
        entry(editor::EDIT, icons::PENCIL_SIMPLE),
        entry(packs::ADD_TO_PACK, icons::FOLDER_PLUS),
        entry(share::SHARE, icons::SHARE_NETWORK),
        entry(share::HAND_IN, icons::PAPER_PLANE_TILT),
        entry(packs::GRADE, icons::CHECK),
        entry(packs::PRINT, icons::PRINTER),
        entry(packs::REMOVE_PACK, icons::TRASH),
        entry(profile::FORGET, icons::TRASH),
    ];
    let board = vec![
        entry(editor::TURN_START, icons::ARROWS_CLOCKWISE)
            .only_if(|open| open.level.setup.kind() == Kind::Puzzle),
        entry(editor::TURN_START, icons::ARROWS_CLOCKWISE)
            .labelled("turn-car")
            .only_if(|open| open.level.setup.kind() == Kind::Sandbox),
        entry(editor::TURN_GOAL, icons::TARGET),
        entry(editor::TWIN, icons::COPY),
        entry(editor::RECTANGLE, icons::SELECTION),
        entry(sandbox::TOWN, icons::BUILDINGS),
        entry(editor::GROW_BOTTOM, icons::ARROW_LINE_DOWN),
        entry(editor::SHRINK_BOTTOM, icons::ARROW_LINE_UP),
        entry(editor::GROW_RIGHT, icons::ARROW_LINE_RIGHT),
        entry(editor::SHRINK_RIGHT, icons::ARROW_LINE_LEFT),
        entry(editor::ROTATE, icons::ARROW_CLOCKWISE),
        entry(editor::MIRROR, icons::FLIP_HORIZONTAL),
        entry(editor::SWITCH_KIND, icons::SWAP),
    ];
    let timeline = vec![
        entry(timeline::TO_START, icons::CARET_LINE_LEFT),
        entry(timeline::TO_END, icons::CARET_LINE_RIGHT),
        entry(timeline::SLOWER, icons::REWIND),
        entry(timeline::FASTER, icons::FAST_FORWARD),
    ];
    let view = vec![
        entry(timeline::GRAIN, icons::STEPS)
            .labelled("by-pose")
            .only_if(|open| open.level.setup.puzzle().is_some()),
        entry(sandbox::CAR_RULES, icons::QUESTION),
        entry(sandbox::HEAT, icons::FIRE),
        entry(timeline::GRAIN, icons::STEPS)
            .labelled("by-move")
            .only_if(|open| open.level.setup.puzzle().is_none()),
        entry(coach::NEXT_LAYER, icons::STACK),
        entry(coach::FOLLOW, icons::CROSSHAIR),
        entry(board::ZOOM_IN, icons::MAGNIFYING_GLASS_PLUS),
        entry(board::ZOOM_OUT, icons::MAGNIFYING_GLASS_MINUS),
        entry(board::ZOOM_FIT, icons::CORNERS_OUT),
        entry(settings::FULL_SCREEN, icons::ARROWS_OUT),
    ];
    let game = vec![
        entry(learn::LEARN, icons::TREE_STRUCTURE),
        entry(home::JUDGES_SAMPLE, icons::TARGET),
        entry(help::HELP, icons::QUESTION),
        entry(settings::SETTINGS, icons::GEAR),
        entry(ending::CREDITS, icons::TROPHY),
        entry(shell::QUIT, icons::SIGN_OUT),
    ];
    app.insert_resource(MenuGroups(vec![
        MenuGroup::new(play::COACH.id, coach),
        MenuGroup::new("keys-coach", level),
        MenuGroup::new("keys-board", board),
        // In a wide window, the timeline has buttons of its own for these.
        MenuGroup { is_hidden_when_wide: true, ..MenuGroup::new("keys-timeline", timeline) },
        MenuGroup::new("menu-view", view),
        MenuGroup::new("menu-game", game),
    ]));
}
