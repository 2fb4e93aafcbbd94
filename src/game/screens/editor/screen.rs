//! The editor's screen: reshaping the board, play-testing it, and leaving.

use bevy::prelude::*;

use super::draft::UnsavedWork;
use super::painting::{Painting, Tool};
use crate::game::board::WantsCoordinates;
use crate::game::profile::Storing;
use crate::game::shell::{
    Act, BACK, CloseLevel, Do, FollowUp, InSight, Keymap, Navigate, Notify, Offers, OpenLevel, OpenLevels,
    Role, Screen, Settle, Settling, UNDO, Verb,
};
use crate::level::{Game, Kind, edit};
use crate::rules::{Command, Facing, Tile};
use crate::text::say;

pub const GROW_TOP: Verb = Verb::new("do-grow-top", "T Ctrl+Up").repeating();
pub const GROW_LEFT: Verb = Verb::new("do-grow-left", "OpenBracket Ctrl+Left").repeating();
pub const GROW_BOTTOM: Verb = Verb::new("do-grow-bottom", "B Ctrl+Down").repeating();
pub const GROW_RIGHT: Verb = Verb::new("do-grow-right", "CloseBracket Ctrl+Right").repeating();
pub const SHRINK_TOP: Verb = Verb::new("do-shrink-top", "Ctrl+Shift+Up").repeating();
pub const SHRINK_LEFT: Verb = Verb::new("do-shrink-left", "Ctrl+Shift+Left").repeating();
pub const SHRINK_BOTTOM: Verb = Verb::new("do-shrink-bottom", "D Ctrl+Shift+Down").repeating();
pub const SHRINK_RIGHT: Verb = Verb::new("do-shrink-right", "C Ctrl+Shift+Right").repeating();
pub const ROTATE: Verb = Verb::new("do-rotate", "O");
pub const MIRROR: Verb = Verb::new("do-mirror", "M");
pub const SWITCH_KIND: Verb = Verb::new("do-switch-kind", "U");
pub const TWIN: Verb = Verb::new("do-twin", "V");
pub const WHAT_IF: Verb = Verb::new("do-what-if", "W");
pub const PLAY_TEST: Verb = Verb::new("do-play-test", "P");

pub fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(resize)
        .add_observer(toggle_command)
        .add_observer(choose_challenge)
        .add_observer(leave)
        .add_systems(
            Settle,
            (
                update_the_open_level.in_set(Settling::Follow),
                offer_to_end_the_play_test.in_set(Settling::OfferEverywhere),
                offer.in_set(Settling::Offer),
            ),
        );
}

#[derive(Component, Default)]
#[require(Screen::Board, UnsavedWork, WantsCoordinates, Name::new("Editor"))]
pub struct Editor {
    pub shows_what_if: bool,
}

/// An action on the editor's screen as a whole. Actions that paint are in `brush`.
#[derive(Clone, Copy, Debug)]
enum EditorAction {
    Rotate,
    Mirror,
    /// Turns a puzzle into a sandbox, or a sandbox into a puzzle.
    SwitchKind,
    ToggleWhatIf,
    ToggleTwin,
    PlayTest,
    /// Ends any stroke in progress, and then leaves the editor.
    Finish,
}

/// Closes the editor, and tells the player whether unsaved work was kept. This is a separate action that
/// follows [`EditorAction::Finish`], so that storing the draft has been tried by the time it runs.
#[derive(Clone, Debug)]
struct LeaveEditor;

/// Adds a command to those that the level's robot has, or removes it.
#[derive(Clone, Debug)]
pub struct ToggleCommand(pub Command);

/// Sets the game that a sandbox opens in. `None` is free play.
#[derive(Clone, Debug)]
pub struct ChooseChallenge(pub Option<&'static dyn Game>);

/// Adds `by` rows or columns at an edge of the board, or takes them away if `by` is negative.
#[derive(Clone, Copy, Debug)]
pub struct Resize {
    pub edge: Facing,
    pub by: isize,
}

impl Act for Resize {}
impl Act for ChooseChallenge {}
impl Act for ToggleCommand {}
impl Act for EditorAction {}
impl Act for LeaveEditor {}

fn offer(screen: Single<(&Editor, &Painting, &mut Offers), With<InSight>>) {
    let (editor, painting, mut offers) = screen.into_inner();
    let verbs = [
        [GROW_TOP, SHRINK_TOP],
        [GROW_RIGHT, SHRINK_RIGHT],
        [GROW_BOTTOM, SHRINK_BOTTOM],
        [GROW_LEFT, SHRINK_LEFT],
    ];
    for ([grow, shrink], edge) in verbs.into_iter().zip(Facing::ALL) {
        offers.add(grow, Resize { edge, by: 1 });
        offers.add(shrink, Resize { edge, by: -1 });
    }
    offers.add(ROTATE, EditorAction::Rotate);
    offers.add(MIRROR, EditorAction::Mirror);
    offers.add(SWITCH_KIND, EditorAction::SwitchKind);
    if painting.setup().kind() == Kind::Puzzle {
        offers.add_switch(WHAT_IF, EditorAction::ToggleWhatIf, editor.shows_what_if);
        offers.add_switch(TWIN, EditorAction::ToggleTwin, painting.setup().twin().is_some());
    }
    offers.add(PLAY_TEST, EditorAction::PlayTest);
    offers.add(BACK, EditorAction::Finish);
    offers.main = Some(PLAY_TEST);
}

/// During a play-test, makes the Play-test key return to the editor from any board screen.
fn offer_to_end_the_play_test(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && levels.current().is_some_and(|open| open.role == Role::Tested) {
            offers.add(PLAY_TEST, CloseLevel);
        }
    }
}

fn act(
    on: On<Do<EditorAction>>,
    mut screens: Query<(&mut Editor, &mut Painting, &OpenLevel)>,
    keymap: Res<Keymap>,
    mut commands: Commands,
) {
    let Ok((mut editor, mut painting, open)) = screens.get_mut(on.screen) else { return };
    match on.action {
        EditorAction::ToggleTwin => {
            painting.try_reshape(edit::toggle_twin);
            painting.tool = Tool::Paint(Tile::Wall);
            if painting.setup().twin().is_some() {
                commands.notify(say!("twin-help"));
            }
        }
        EditorAction::Rotate => painting.reshape(edit::rotate),
        EditorAction::Mirror => painting.reshape(edit::mirror),
        EditorAction::SwitchKind => {
            if !painting.setup().is_plain() {
                commands.notify(say!("machines-became-road", key = keymap.key(UNDO)));
            }
            painting.change(|level| {
                level.setup = edit::switch_kind(&level.setup);
                level.challenge = None;
            });
            if painting.tool.machine().is_some() {
                painting.tool = Tool::Paint(Tile::Wall);
            }
        }
        EditorAction::ToggleWhatIf => editor.shows_what_if = !editor.shows_what_if,
        EditorAction::PlayTest => commands.start(open.in_role(Role::Tested)),
        EditorAction::Finish => {
            painting.finish_stroke();
            commands.then(LeaveEditor);
        }
    }
}

fn resize(on: On<Do<Resize>>, mut paintings: Query<&mut Painting>) {
    if let Ok(mut painting) = paintings.get_mut(on.screen) {
        painting.try_reshape(|setup| edit::resize(setup, on.action.edge, on.action.by));
    }
}

fn toggle_command(on: On<Do<ToggleCommand>>, mut paintings: Query<&mut Painting>) {
    if let Ok(mut painting) = paintings.get_mut(on.screen) {
        painting.try_reshape(|setup| edit::toggle_command(setup, on.action.0));
    }
}

fn choose_challenge(on: On<Do<ChooseChallenge>>, mut paintings: Query<&mut Painting>) {
    if let Ok(mut painting) = paintings.get_mut(on.screen)
        && painting.setup().kind() == Kind::Sandbox
    {
        painting.change(|level| level.challenge = on.action.0);
    }
}

fn leave(on: On<Do<LeaveEditor>>, screens: Query<&UnsavedWork>, storing: Storing, mut commands: Commands) {
    if screens.get(on.screen).is_ok_and(|work| work.level.is_some()) {
        if storing.are_drafts_stored() {
            commands.notify(say!("draft-kept"));
        } else {
            commands.warn(say!("draft-unstored"));
        }
    }
    commands.close();
}

/// Copies the painted level to the screen's `OpenLevel`, from which Share and Play-test read it.
fn update_the_open_level(mut screens: Query<(&Painting, &mut OpenLevel), (With<Editor>, Changed<Painting>)>) {
    for (painting, mut open) in &mut screens {
        open.level.clone_from(painting.level());
    }
}
