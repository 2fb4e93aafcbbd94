//! The screen on which a puzzle is played, and the actions that change its run.

use bevy::prelude::*;

use crate::game::board::{
    CloseUp, DrawnSetup, FollowsActor, How, Moved, Redraw, ShownRun, Trail, TrailsTheRobot, routes_of,
};
use crate::game::profile::{Attempts, Par, ParPending, Pars, Proof, ShownAttempt, UnstoredAttempt};
use crate::game::screens::coach::{Coached, Drive, Rewind, TYPE_RUN, TypeRun};
use crate::game::shell::{
    Act, Do, FollowUp, InSight, Keymap, LevelStarted, Notify, Offers, OpenLevel, Phase, REDO, RESTART,
    Settle, Settling, UNDO, Verb,
};
use crate::game::speech::Bearings;
use crate::level::Answer;
use crate::level::games::UndoHistory;
use crate::rules::{Command, Run};
use crate::text::say;

// These verbs do not repeat while their key is held down, because every command adds to the player's count.
pub const GO_1: Verb = Verb::new("do-go-1", "1");
pub const GO_2: Verb = Verb::new("do-go-2", "2");
pub const GO_3: Verb = Verb::new("do-go-3", "3");
pub const TURN_LEFT: Verb = Verb::new("do-turn-left", "Left");
pub const TURN_RIGHT: Verb = Verb::new("do-turn-right", "Right");
/// The Up arrow, which players expect to drive the robot. It only shows a notice that names the keys for Go.
pub const FORWARD: Verb = Verb::new("do-forward", "Up").fixed();

/// The commands, in the order of their buttons.
pub const COMMANDS: [(Verb, Command); 5] = [
    (TURN_LEFT, Command::TurnLeft),
    (GO_1, Command::Go1),
    (GO_2, Command::Go2),
    (GO_3, Command::Go3),
    (TURN_RIGHT, Command::TurnRight),
];

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(steer)
        .add_observer(name_the_go_keys)
        .add_observer(drive_a_typed_run)
        .add_observer(rewind)
        .add_systems(Settle, (take_up_par.in_set(Settling::Pieces), offer.in_set(Settling::Offer)))
        .add_systems(Update, draw_trail.in_set(Phase::Describe));
}

/// Marks the screen on which a puzzle is played. The run itself is in the screen's [`ShownRun`].
#[derive(Component)]
#[require(Coached, Bearings, CloseUp, FollowsActor, Name::new("Play"))]
pub struct Play {
    history: UndoHistory<Run>,
    /// True if the run was last changed by typing it. Such a run is reviewed even if it stops short of the goal.
    pub was_typed: bool,
}

/// An action that changes the run.
#[derive(Clone, Debug)]
pub enum Steer {
    Command(Command),
    Undo,
    Redo,
    Restart,
    /// Replaces the whole run with these typed commands.
    Typed(Vec<Command>),
    /// Undoes until this many commands are left.
    Rewind(usize),
}

/// The action of [`FORWARD`].
#[derive(Clone, Debug)]
struct NameGoKeys;

impl Act for Steer {}
impl Act for NameGoKeys {}

/// Turns a level's new screen into a play screen if the level is a puzzle, and restores the run that the
/// player left unfinished there.
fn begin(
    on: On<LevelStarted>,
    levels: Query<&OpenLevel>,
    mut attempts: Attempts,
    keymap: Res<Keymap>,
    mut moves: MessageWriter<Moved>,
    mut commands: Commands,
) {
    let Ok(open) = levels.get(on.screen) else { return };
    let Some(puzzle) = open.level.setup.puzzle() else { return };
    let (mut run, mut history) = (Run::new(puzzle), UndoHistory::default());
    if let Some(Answer::Run(unfinished)) = attempts.unfinished(open) {
        history.restart_with(&mut run, &unfinished);
        commands.notify(say!("run-restored", key = keymap.key(RESTART)));
    }
    moves.write(Moved::to_end_of(&run, on.screen, How::Placed));
    let (play, attempt) = (Play { history, was_typed: false }, ShownAttempt(Answer::from(&run)));
    let mut screen = commands.entity(on.screen);
    screen.insert((play, attempt, ShownRun(run), DrawnSetup(open.level.setup.clone())));
    // A draft keeps the key of the level that it was made from, so a play-test needs one of its own.
    screen.insert(ParPending(if open.is_played() { open.key.clone() } else { open.level.key() }));
}

fn take_up_par(screens: Query<(Entity, &ParPending, &ShownRun)>, pars: Pars, mut commands: Commands) {
    for (screen, ParPending(key), run) in &screens {
        match pars.of(key, run.puzzle()) {
            Proof::Searching => continue,
            Proof::NoRoute => commands.entity(screen).try_remove::<ParPending>(),
            Proof::Par(par) => commands.entity(screen).try_remove::<ParPending>().try_insert(Par(par)),
        };
    }
}

fn offer(screen: Single<(&Play, &ShownRun, &mut Offers), With<InSight>>) {
    let (play, run, mut offers) = screen.into_inner();
    for (verb, command) in COMMANDS {
        offers.add(verb, Steer::Command(command));
    }
    offers.add(FORWARD, NameGoKeys);
    offers.add(TYPE_RUN, TypeRun(String::new()));
    if play.history.can_undo() {
        offers.add(UNDO, Steer::Undo);
    }
    if play.history.can_redo() {
        offers.add(REDO, Steer::Redo);
    }
    if run.count() > 0 || run.is_finished() {
        offers.add(RESTART, Steer::Restart);
    }
}

/// Carries out a [`Steer`] action. No other system changes the run of a play screen.
fn steer(
    on: On<Do<Steer>>,
    mut screens: Query<(&mut Play, &mut ShownRun)>,
    mut moves: MessageWriter<Moved>,
    mut commands: Commands,
) {
    let Ok((mut play, mut shown)) = screens.get_mut(on.screen) else { return };
    let how = change_run(&on.action, &mut play.history, &mut shown.0);
    play.was_typed = matches!(on.action, Steer::Typed(_));
    moves.write(Moved::to_end_of(&shown, on.screen, how));
    let unstored = UnstoredAttempt { is_won: shown.is_finished() };
    commands.entity(on.screen).insert((ShownAttempt(Answer::from(&shown.0)), unstored));
}

/// Changes the run, and returns how the robot's move should be animated.
fn change_run(action: &Steer, history: &mut UndoHistory<Run>, run: &mut Run) -> How {
    let jump_back = How::Undone { from: run.state() };
    match action {
        &Steer::Command(command) => match history.play(run, command) {
            Ok(step) => How::Steered(step),
            Err(refusal) => How::Refused { command, refusal },
        },
        Steer::Undo => {
            history.undo(run);
            jump_back
        }
        Steer::Redo => history.redo(run).map_or(jump_back, How::Redone),
        Steer::Restart => {
            history.restart(run);
            jump_back
        }
        Steer::Typed(typed) => {
            history.restart_with(run, typed);
            How::Placed
        }
        // The robot is shown taking back only the last of the commands that are undone.
        &Steer::Rewind(count) => {
            let mut from = run.state();
            for _ in count..run.commands().len() {
                from = run.state();
                history.undo(run);
            }
            How::Rewound { from }
        }
    }
}

fn drive_a_typed_run(on: On<Do<Drive>>, screens: Query<(), With<Play>>, mut commands: Commands) {
    if screens.contains(on.screen) {
        commands.then(Steer::Typed(on.action.0.clone()));
    }
}

fn rewind(on: On<Do<Rewind>>, mut commands: Commands) {
    commands.then(Steer::Rewind(on.action.0));
}

fn name_the_go_keys(_: On<Do<NameGoKeys>>, keymap: Res<Keymap>, mut commands: Commands) {
    let [one, two, three] = [GO_1, GO_2, GO_3].map(|verb| keymap.key(verb));
    commands.notify(say!("up-is-no-go", one = one, two = two, three = three));
}

/// Redraws the trail behind the robot whenever the run changes.
fn draw_trail(screens: Query<(Entity, &ShownRun), (With<Play>, Changed<ShownRun>)>, mut commands: Commands) {
    for (screen, run) in &screens {
        commands
            .entity(screen)
            .redraw::<TrailsTheRobot, _>(Trail::for_each_robot(&routes_of(run), Trail::driven));
    }
}
