//! Work that must be done before a screen can open, behind a dialog that offers to cancel it.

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

/// Work that ends in fewer seconds than this shows no dialog.
const UNSEEN: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wait.in_set(Phase::Animate));
}

/// What to do once the work is done.
type Outcome = Box<dyn FnOnce(&mut Commands) + Send>;

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Working"))]
pub struct Working {
    pub label: Phrase,
    task: Task<Outcome>,
    seconds: f32,
    /// Keys pressed before the dialog could be seen. They were meant for the screen to come.
    held: Vec<Press>,
}

impl Working {
    pub fn is_seen(&self) -> bool {
        self.seconds > UNSEEN
    }

    /// The part done. Work that cannot tell gets a bar that fills again and again.
    pub fn progress(&self) -> f32 {
        let reported = self.task.progress();
        if reported > 0.0 { reported } else { self.seconds.fract() }
    }

    pub(super) fn hold(&mut self, press: Press) {
        self.held.push(press);
    }
}

pub trait Prepare {
    /// Does `work`, and hands its result to `finish`: at once on a small board, and otherwise when it has come.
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

fn wait(mut working: Single<&mut Working, With<Top>>, mut clock: ResMut<Clock>, mut commands: Commands) {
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
