//! The screen of one lesson: opening it, the learner's actions, playing a reply, and storing that it is done.

use bevy::prelude::*;

use crate::game::platform::Request;
use crate::game::profile::{ChangeStored, Stored};
use crate::game::screens::share::{Links, SHARE};
use crate::game::shell::{
    Act, Clock, Close, CloseWith, Do, InSight, NEXT, Navigate, Notify, Offers, Phase, Prepare, Screen, Seeds,
    Settle, Settling, Verb,
};
use crate::game::sound::Cue;
use crate::learn::{LESSONS, Sitting, Spot};
use crate::store::resume::Resume;
use crate::text::say;

pub const SHOW_ME: Verb = Verb::new("do-show-me", "H");
pub const ANOTHER_BOARD: Verb = Verb::new("do-another-board", "A");
pub const PREVIOUS_STEP: Verb = Verb::new("do-previous-step", "Backspace");

/// A lesson opens on the same boards for everyone, so that a class can talk about them.
const FIRST_SEED: u64 = 0;
/// About how long a reply takes to play, and the longest that one of its frames is shown.
const REPLY_SECONDS: f32 = 3.5;
const SLOWEST_FRAME: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(deal_another_board)
        .add_observer(take_up_sitting)
        .add_observer(act)
        .add_systems(Settle, (store_when_finished.in_set(Settling::Follow), offer.in_set(Settling::Offer)))
        .add_systems(Update, play_reply.in_set(Phase::Animate));
}

#[derive(Component)]
#[require(Screen::Menu, Name::new("Lesson"))]
pub struct LessonScreen {
    pub sitting: Sitting,
    /// Counts the learner's actions, so that the card can scroll to each new reply once.
    pub actions: u32,
    /// How long the reply's current frame has been shown.
    seconds: f32,
}

/// Opens the lesson with this number.
#[derive(Clone, Debug)]
pub struct OpenLesson(pub usize);

#[derive(Clone, Debug)]
struct AnotherBoard;

/// A lesson whose boards have been found. It replaces any lesson that is open.
#[derive(Event)]
struct Prepared(Option<Sitting>);

#[derive(Clone, Copy, Debug)]
pub enum LearnersAction {
    Pick(Spot),
    /// Tries the choice with this index.
    Choose(usize),
    ShowMe,
    SkipToTheAnswer,
    /// Begins the step with this index.
    GoToStep(usize),
}

impl Act for OpenLesson {}
impl Act for AnotherBoard {}
impl Act for LearnersAction {}

/// Finds boards for a lesson, and then shows its step with the index `step`.
fn prepare(number: usize, seed: u64, step: usize, commands: &mut Commands) {
    let work = move |_| async move {
        let mut sitting = Sitting::new(number, seed)?;
        sitting.go_to(step);
        Some(sitting)
    };
    commands.prepare(say!("working"), work, |sitting, commands| commands.trigger(Prepared(sitting)));
}

fn open(on: On<Do<OpenLesson>>, mut commands: Commands) {
    prepare(on.action.0, FIRST_SEED, 0, &mut commands);
}

/// Asks the current question again on a new board, or starts afresh if the lesson is over.
fn deal_another_board(
    on: On<Do<AnotherBoard>>,
    screens: Query<&LessonScreen>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    if let Ok(LessonScreen { sitting, .. }) = screens.get(on.screen) {
        let step = if sitting.is_finished() { 0 } else { sitting.place().0 };
        prepare(sitting.number, seeds.fresh(), step, &mut commands);
    }
}

fn take_up_sitting(
    mut on: On<Prepared>,
    open: Query<(), (With<LessonScreen>, With<InSight>)>,
    mut commands: Commands,
) {
    let Some(sitting) = on.event_mut().0.take() else { return commands.warn(say!("learn-no-board")) };
    if !open.is_empty() {
        commands.close();
    }
    commands.open(LessonScreen { sitting, actions: 0, seconds: 0.0 });
}

fn offer(screen: Single<(&LessonScreen, &mut Offers), With<InSight>>, links: Links) {
    let (LessonScreen { sitting, .. }, mut offers) = screen.into_inner();
    let (step, _) = sitting.place();
    offers.add(ANOTHER_BOARD, AnotherBoard);
    offers.add(SHARE, Request::Copy(links.to_lesson(sitting.number)));
    if step > 0 {
        offers.add(PREVIOUS_STEP, LearnersAction::GoToStep(step - 1));
    }
    if sitting.is_playing() {
        offers.add(NEXT, LearnersAction::SkipToTheAnswer);
    } else if !sitting.is_done() {
        offers.add(SHOW_ME, LearnersAction::ShowMe);
        return;
    } else if !sitting.is_finished() {
        offers.add(NEXT, LearnersAction::GoToStep(step + 1));
    } else if sitting.number < LESSONS.len() {
        offers.add(NEXT, CloseWith(OpenLesson(sitting.number + 1).into()));
    } else {
        offers.add(NEXT, Close);
    }
    offers.main = Some(NEXT);
}

fn act(
    on: On<Do<LearnersAction>>,
    mut screens: Query<&mut LessonScreen>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let Ok(mut screen) = screens.get_mut(on.screen) else { return };
    screen.actions = screen.actions.wrapping_add(1);
    screen.seconds = 0.0;
    let sitting = &mut screen.sitting;
    match on.action {
        LearnersAction::Pick(spot) => sitting.pick(spot),
        LearnersAction::Choose(index) => sitting.choose(index),
        LearnersAction::ShowMe => sitting.show_me(),
        LearnersAction::SkipToTheAnswer => return sitting.play(usize::MAX),
        LearnersAction::GoToStep(index) => {
            sitting.go_to(index);
            return commands.note_page_change();
        }
    }
    // A reply that is still to be played must not be given away by its sound.
    if !sitting.is_playing() {
        let is_wrong = sitting.reply().is_some_and(|(_, is_wrong)| is_wrong);
        cues.write(if is_wrong { Cue::Bump } else { Cue::Parcel });
    }
}

fn play_reply(mut screen: Single<&mut LessonScreen, With<InSight>>, mut clock: ResMut<Clock>) {
    if !screen.sitting.is_playing() {
        return;
    }
    clock.keep_moving();
    let frame_seconds = (REPLY_SECONDS / screen.sitting.frame_count() as f32).min(SLOWEST_FRAME);
    screen.seconds += clock.tick.animated();
    let frames = (screen.seconds / frame_seconds) as usize;
    screen.seconds %= frame_seconds;
    screen.sitting.play(frames);
}

fn store_when_finished(
    screen: Single<&LessonScreen, Changed<LessonScreen>>,
    resume: Res<Stored<Resume>>,
    mut commands: Commands,
) {
    let number = screen.sitting.number;
    if screen.sitting.is_finished() && !resume.lessons.contains(&number) {
        commands.change(move |resume: &mut Resume| {
            resume.lessons.insert(number);
        });
    }
}
