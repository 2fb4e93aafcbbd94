//! The sandbox's own screen, where the player paints a board while the car runs on it.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::car_panel;
use super::challenge::{CHALLENGE, StartChallenge};
use super::cones::CONES;
use super::playback::{HEAT, PlaybackState, playback};
use crate::game::board::{Badge, Badges, Tone, centre};
use crate::game::profile::{HelpRequest, Locale, Spoiler};
use crate::game::screens::coach::Demo;
use crate::game::screens::editor::{EDIT, OpenEditor, Origin, Painting, SAVE, SAVE_AS, UnsavedWork, palette};
use crate::game::screens::share::LevelToShare;
use crate::game::shell::{
    Act, Action, BACK, Do, FollowUp, InSight, Keymap, LevelStarted, NEXT, Navigate, Notify, Offers,
    OpenLevel, Phase, Question, RESTART, Role, Seeds, Settle, Settling, Verb,
};
use crate::game::timeline::Timeline;
use crate::game::ui::{
    AddPanel, Button, Panels, TopBar, WindowShape, board_screen, button_rows, group, icons,
};
use crate::level::{Level, Setup, games};
use crate::search::cones;
use crate::search::generate::town::town;
use crate::text::say;

pub const TOWN: Verb = Verb::new("do-town", "T");

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(act)
        .add_observer(ask_before_leaving)
        .add_observer(demonstrate)
        .add_systems(Settle, (track_repainting.in_set(Settling::Follow), offer.in_set(Settling::Offer)))
        .add_systems(Update, mark_start_and_end.in_set(Phase::Describe))
        .add_panel(panel);
}

#[derive(Component, Default)]
#[require(UnsavedWork, Name::new("Sandbox"))]
struct SandboxScreen {
    /// The board as it was when it was last opened in the editor. The editor looks after saving that board,
    /// so the sandbox does not count it as unsaved.
    opened_in_editor: Option<Setup>,
}

#[derive(Clone, Debug)]
enum SandboxAction {
    Restart,
    /// Replaces the board with a randomly generated town of the same size.
    NewTown,
    Challenge,
    Cones,
    Edit,
    Save,
}

/// Wraps an action that leaves the screen while its board is unsaved. The first press of `verb` warns the
/// player, and the second does the action.
#[derive(Clone, Debug)]
struct LeaveUnsaved {
    verb: Verb,
    action: Action,
}

impl Act for SandboxAction {}
impl Act for LeaveUnsaved {}

/// A copy of the open level with `setup` as its board, or `None` if the player has not changed the board.
fn repainted(open: &OpenLevel, setup: &Setup) -> Option<Level> {
    // The level's note is dropped, because it described the board before it was repainted.
    (open.level.setup != *setup).then(|| Level {
        setup: setup.clone(),
        note: String::new(),
        ..open.level.clone()
    })
}

/// Turns a level's new screen into a sandbox, and opens the challenge over it if the level asks for that.
fn begin(on: On<LevelStarted>, levels: Query<&OpenLevel>, mut commands: Commands) {
    if let Ok(OpenLevel { level, .. }) = levels.get(on.screen)
        && level.game() == games::BEST_START
    {
        let painting = Painting::new(Level::new("", level.setup.clone()));
        commands.entity(on.screen).insert((SandboxScreen::default(), painting, playback(&level.setup)));
        if level.challenge == Some(games::BEST_START) {
            commands.then(StartChallenge { repainted: None });
        // A level that asks for Cones opens as a sandbox only if it has too much road for that game.
        } else if level.challenge == Some(games::CONES) {
            refuse_cones(&level.setup, &mut commands);
        }
    }
}

/// Warns that the board has too much road for Cones.
fn refuse_cones(setup: &Setup, commands: &mut Commands) {
    commands.warn(say!(
        "too-much-road-for-cones",
        count = setup.board().floor().count(),
        limit = cones::MAX_ROAD
    ));
}

/// Keeps two things up to date as the board is repainted: the level that Share offers, and the draft that
/// stores unsaved work.
fn track_repainting(
    mut screens: Query<
        (Entity, &SandboxScreen, &OpenLevel, &Painting, &mut UnsavedWork),
        Or<(Changed<Painting>, Changed<SandboxScreen>, Changed<OpenLevel>)>,
    >,
    mut commands: Commands,
) {
    for (screen, sandbox, open, painting, mut draft) in &mut screens {
        match repainted(open, painting.setup()) {
            Some(level) => commands.entity(screen).try_insert(LevelToShare(level)),
            None => commands.entity(screen).try_remove::<LevelToShare>(),
        };
        let settled = &painting.settled().setup;
        draft.level =
            if sandbox.opened_in_editor.as_ref() == Some(settled) { None } else { repainted(open, settled) };
    }
}

fn offer(screen: Single<(&OpenLevel, &UnsavedWork, &mut Offers), (With<SandboxScreen>, With<InSight>)>) {
    let (open, draft, mut offers) = screen.into_inner();
    offers.add(RESTART, SandboxAction::Restart);
    offers.add(TOWN, SandboxAction::NewTown);
    if open.is_played() {
        offers.add(CHALLENGE, SandboxAction::Challenge);
        offers.add(CONES, SandboxAction::Cones);
        offers.add(EDIT, HelpRequest::new(Spoiler::EditingOpenLevel).then(SandboxAction::Edit));
        offers.add(SAVE, HelpRequest::new(Spoiler::EditingOpenLevel).then(SandboxAction::Save));
    }
    for verb in [BACK, NEXT] {
        if draft.level.is_some()
            && let Some(action) = offers.action(verb).cloned()
        {
            offers.add(verb, LeaveUnsaved { verb, action });
        }
    }
}

fn act(
    on: On<Do<SandboxAction>>,
    mut screens: Query<(&mut SandboxScreen, &mut Painting, &mut Timeline, &OpenLevel)>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let Ok((mut sandbox, mut painting, mut timeline, open)) = screens.get_mut(on.screen) else { return };
    match on.action {
        SandboxAction::Restart => {
            let length = timeline.length();
            timeline.restart(length);
        }
        SandboxAction::NewTown => {
            let seed = seeds.fresh();
            painting.reshape(|old| Setup::Sandbox(town(old.board().rows(), old.board().cols(), seed)));
        }
        SandboxAction::Challenge => {
            commands.then(StartChallenge { repainted: repainted(open, painting.setup()) });
        }
        SandboxAction::Cones if !cones::fits(painting.setup().board()) => {
            refuse_cones(painting.setup(), &mut commands);
        }
        SandboxAction::Cones => {
            painting.finish_stroke();
            let other = repainted(open, painting.setup()).map(|level| OpenLevel::alone(level, Role::Played));
            let mut level = other.as_ref().unwrap_or(open).in_game(games::CONES);
            // A sandbox's note describes the car's own run, which the cones will change.
            level.level.note.clear();
            commands.start(level);
        }
        SandboxAction::Edit => {
            open_in_editor(Origin::of(open), open, &mut sandbox, &mut painting, on.screen, &mut commands);
        }
        SandboxAction::Save => {
            let origin = Origin { file: None, ..Origin::of(open) };
            open_in_editor(origin, open, &mut sandbox, &mut painting, on.screen, &mut commands);
            commands.then(SAVE_AS);
        }
    }
}

/// Opens the board in the editor. The action is triggered at once, rather than queued with `then`, so that
/// the editor's draft is stored before the sandbox's draft is deleted.
fn open_in_editor(
    origin: Origin,
    open: &OpenLevel,
    sandbox: &mut SandboxScreen,
    painting: &mut Painting,
    screen: Entity,
    commands: &mut Commands,
) {
    painting.finish_stroke();
    sandbox.opened_in_editor = Some(painting.setup().clone());
    let action = match repainted(open, painting.setup()) {
        Some(level) => OpenEditor::Painted(Box::new(origin), Box::new(level)),
        None => OpenEditor::Level(Box::new(origin)),
    };
    commands.trigger(Do { screen, action });
}

fn ask_before_leaving(
    on: On<Do<LeaveUnsaved>>,
    keymap: Res<Keymap>,
    mut question: ResMut<Question>,
    mut commands: Commands,
) {
    let LeaveUnsaved { verb, action } = &on.action;
    if question.is_agreed_or_ask(*verb) {
        commands.then(action.clone());
    } else {
        commands.notify(say!("painting-unsaved", key = keymap.key(*verb)));
    }
}

/// Handles [`Demo`]. The car is running already, so all that is left is to pause it if that was asked for.
fn demonstrate(on: On<Do<Demo>>, mut timelines: Query<&mut Timeline, With<SandboxScreen>>) {
    if on.action.paused
        && let Ok(mut timeline) = timelines.get_mut(on.screen)
    {
        timeline.seek(0);
    }
}

/// Labels the cells where the car starts and where it will stop, except while the car is on them.
fn mark_start_and_end(
    screen: Single<(PlaybackState, &Painting, &mut Badges), (With<SandboxScreen>, With<InSight>)>,
    locale: Res<Locale>,
) {
    let (played, painting, mut badges) = screen.into_inner();
    let car = played.now().map(|now| now.car.pose.cell);
    let start = Some(painting.setup().start().cell);
    let end = played.end().map(|end| end.car.pose.cell);
    badges.clear();
    for (cell, down, words) in [(start, -0.25, "badge-start"), (end, 0.25, "badge-end")] {
        if cell != car
            && let Some(cell) = cell
        {
            badges.push(Badge {
                at: centre(cell) + vec2(0.0, down),
                text: locale.say(say!(words)),
                tone: Tone::Plain,
            });
        }
    }
}

fn panel(
    screen: Single<
        (Entity, PlaybackState, &OpenLevel, &Painting, Has<LevelToShare>),
        (With<SandboxScreen>, With<InSight>),
    >,
    mut panels: Panels,
) {
    let (screen, played, open, painting, is_repainted) = screen.into_inner();
    let note = if is_repainted { say!("repainted") } else { open.note().unwrap_or(say!("sandbox-help")) };
    let ending = played
        .end()
        .map_or(say!("working"), |end| say!("will-end", pose = end.car.pose, count = end.cleaned));
    panels.show(screen, |ui, hud| {
        let space = &mut TopBar { note: Some(note), ..default() }.show(ui, hud);
        let (mut tools, mut foot) = (palette(painting, space.shape), Vec::new());
        if space.shape == WindowShape::Wide {
            foot.extend([CHALLENGE, CONES].map(|verb| Button::new(verb).bright()));
        } else {
            tools.push(Button::new(CHALLENGE).icon(icons::TROPHY));
            tools.push(Button::new(CONES).icon(icons::TRAFFIC_CONE));
        }
        board_screen::timeline_and_tools(
            ui,
            hud,
            space,
            played.timeline,
            car_panel::position(&played),
            tools,
        );
        space.make_room_for_a_readable_card();
        board_screen::card(ui, hud, space, foot, |ui, hud| {
            car_panel::show(&played, ui, hud);
            button_rows::shortcuts(ui, hud, vec![group(&[HEAT, TOWN])]);
        });
        board_screen::board(ui, hud, space, Some(ending));
    });
}
