//! Work that the player has to wait for, such as generating a puzzle before its screen opens. If it takes
//! long, a dialog shows its progress and offers to cancel it.

use bevy::prelude::*;

use super::action::FollowUp;
use super::clock::Clock;
use super::navigation::Navigate;
use super::schedule::Phase;
use super::screen::{Screen, Top};
use super::task::{Task, Workers};
use super::verb::{BACK, Press, QUIT};
use crate::search::job::Meter;
use crate::text::Phrase;

/// The dialog stays invisible for this many seconds, so that it does not flash up for quick work.
const INVISIBLE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, close_when_done.in_set(Phase::Animate));
}

/// What to do once the work is done.
type Outcome = Box<dyn FnOnce(&mut Commands) + Send>;

/// The progress dialog. It owns the task, so closing the dialog cancels the work.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Working"))]
pub struct Working {
    /// Says what is being done.
    pub label: Phrase,
    task: Task<Outcome>,
    /// How long the dialog has been open.
    seconds: f32,
    /// Presses made while the dialog was still invisible. The player meant them for the next screen, so they
    /// are applied when the work is done.
    held: Vec<Press>,
}

impl Working {
    /// True once the dialog has been open for long enough to be drawn.
    pub fn is_seen(&self) -> bool {
        self.seconds > INVISIBLE_SECONDS
    }

    /// How full to draw the progress bar, from 0 to 1. If the work reports no progress, the bar fills once a
    /// second and starts again.
    pub fn progress(&self) -> f32 {
        let reported = self.task.progress();
        if reported > 0.0 { reported } else { self.seconds.fract() }
    }

    pub(super) fn hold(&mut self, press: Press) {
        self.held.push(press);
    }
}

pub trait Prepare {
    /// Starts `work`, and calls `finish` with its result. If the work ends within its first slice, that
    /// happens at once. Otherwise a [`Working`] dialog is open until it ends, and `finish` is never called if
    /// the player cancels.
    fn prepare<T: Send + 'static, F: Future<Output = T> + Send + 'static>(
        &mut self,
        label: Phrase,
        work: impl FnOnce(Meter) -> F + Send + 'static,
        finish: fn(T, &mut Commands),
    );
}

impl Prepare for Commands<'_, '_> {
    fn prepare<T: Send + 'static, F: Future<Output = T> + Send + 'static>(
        &mut self,
        label: Phrase,
        work: impl FnOnce(Meter) -> F + Send + 'static,
        finish: fn(T, &mut Commands),
    ) {
        self.queue(move |world: &mut World| {
            let task = Task::start(world.resource::<Workers>(), move |meter| async move {
                let result = work(meter).await;
                Box::new(move |commands: &mut Commands| finish(result, commands)) as Outcome
            });
            match task.take() {
                Some(outcome) => outcome(&mut world.commands()),
                None => world.commands().open(Working { label, task, seconds: 0.0, held: Vec::new() }),
            }
        });
    }
}

/// Closes the dialog when the work is done, and applies the presses that were held back. If one of those was
/// Back or Quit, and the work is still going when the dialog would appear, the work is cancelled instead.
fn close_when_done(
    mut working: Single<&mut Working, With<Top>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    working.seconds += clock.tick.seconds;
    clock.keep_moving();
    let wants_out = |press: &Press| press.0.contains(&BACK) || press.0.contains(&QUIT);
    if let Some(outcome) = working.task.take() {
        commands.close();
        outcome(&mut commands);
    } else if working.is_seen() && working.held.iter().any(wants_out) {
        working.held.retain(|press| press.0.contains(&QUIT));
        commands.close();
    } else {
        return;
    }
    for press in working.held.drain(..) {
        commands.then(press);
    }
}
