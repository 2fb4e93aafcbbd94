//! Opening and closing screens.
//!
//! Systems and observers use the methods of [`Navigate`] on `Commands`. Buttons and offers, which can only
//! send an action, use [`Close`], [`CloseWith`], [`CloseLevel`] and [`GoTo`].

use bevy::prelude::*;

use super::action::{Act, Action, Do, FollowUp};
use super::clock::Awake;
use super::notices::Question;
use super::open_level::OpenLevel;
use super::schedule::{Settle, Settling, StoreUnfinished};
use super::screen::{Focus, InSight, Screen, Stack, Top};
use super::verb::{BACK, Offers};
use crate::level::pack::Home;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stack>()
        .init_resource::<Focus>()
        .add_systems(Settle, offer_back.in_set(Settling::OfferEverywhere))
        .add_observer(|_: On<Do<Close>>, mut commands: Commands| commands.close())
        .add_observer(|_: On<Do<CloseLevel>>, mut commands: Commands| commands.queue(close_level))
        .add_observer(|on: On<Do<CloseWith>>, mut commands: Commands| {
            commands.close_with(on.action.0.clone());
        })
        .add_observer(|on: On<Do<GoTo>>, mut commands: Commands| {
            commands.go_to(OpenLevel::clone(&on.action.0));
        });
}

/// Closes the top screen.
#[derive(Clone, Debug)]
pub struct Close;

/// Closes the top screen, and then applies the action to the screen beneath.
#[derive(Clone, Debug)]
pub struct CloseWith(pub Action);

/// Closes the screen that holds the current level, and every screen above it.
#[derive(Clone, Debug)]
pub struct CloseLevel;

/// Closes the open screens and starts a level, as [`Navigate::go_to`] does.
#[derive(Clone, Debug)]
pub struct GoTo(pub Box<OpenLevel>);

impl Act for Close {}
impl Act for CloseWith {}
impl Act for CloseLevel {}
impl Act for GoTo {}

/// Triggered on a new screen that has been given its [`OpenLevel`]. The feature that plays that kind of level
/// observes this, and adds the components that it needs.
#[derive(EntityEvent)]
pub struct LevelStarted {
    #[event_target]
    pub screen: Entity,
}

/// Marks the page of one pack, which lies directly above the home screen. It stays open while the pack's
/// levels are played, so Back from one of them returns to it.
#[derive(Component)]
pub struct Lobby(pub Home);

/// Opens and closes screens through `Commands`.
pub trait Navigate {
    /// Opens a screen over the current one. The bundle must hold or require a [`Screen`].
    fn open(&mut self, screen: impl Bundle);

    /// Closes the top screen, unless it is the home screen.
    fn close(&mut self);

    /// Closes the top screen, and then applies `action` to the screen beneath.
    fn close_with(&mut self, action: impl Into<Action>);

    /// Reports that the top screen has switched to another page. This counts as a change of screen, so the
    /// keyboard focus is reset, and a click that was aimed at the old page is ignored.
    fn note_page_change(&mut self);

    /// Opens a screen for `level` over the current screen, and triggers [`LevelStarted`] on it.
    fn start(&mut self, level: OpenLevel);

    /// Closes every screen but the home screen, and starts `level`. If the [`Lobby`] of the level's pack is
    /// open, that stays open too.
    fn go_to(&mut self, level: OpenLevel);

    /// Closes every screen but the home screen.
    fn go_home(&mut self);
}

impl Navigate for Commands<'_, '_> {
    fn open(&mut self, screen: impl Bundle) {
        self.queue(|world: &mut World| {
            push(world, screen);
        });
    }

    fn close(&mut self) {
        self.queue(|world: &mut World| {
            let height = world.resource::<Stack>().screens().len();
            close_down_to(world, height.saturating_sub(1));
        });
    }

    fn close_with(&mut self, action: impl Into<Action>) {
        self.close();
        self.then(action);
    }

    fn note_page_change(&mut self) {
        self.queue(|world: &mut World| {
            world.resource_mut::<Stack>().count_new_visit();
            after_screen_change(world);
        });
    }

    fn start(&mut self, level: OpenLevel) {
        self.queue(|world: &mut World| {
            let on_start = level.on_start.clone();
            let screen = push(world, (Screen::Board, level));
            if let Some(action) = on_start {
                action.trigger(world, screen);
            }
            world.trigger(LevelStarted { screen });
        });
    }

    fn go_to(&mut self, level: OpenLevel) {
        let home = level.home().clone();
        self.queue(move |world: &mut World| {
            let lobby =
                world.resource::<Stack>().screens().get(1).and_then(|&screen| world.get::<Lobby>(screen));
            let height = if lobby.is_some_and(|lobby| lobby.0 == home) { 2 } else { 1 };
            close_down_to(world, height);
        });
        self.start(level);
    }

    fn go_home(&mut self) {
        self.queue(|world: &mut World| close_down_to(world, 1));
    }
}

fn push(world: &mut World, screen: impl Bundle) -> Entity {
    world.run_schedule(StoreUnfinished);
    let screen = world.spawn(screen).id();
    world.resource_mut::<Stack>().push(screen);
    after_screen_change(world);
    screen
}

/// Closes screens from the top until `height` are left. The home screen is never closed.
fn close_down_to(world: &mut World, height: usize) {
    world.run_schedule(StoreUnfinished);
    while world.resource::<Stack>().screens().len() > height.max(1)
        && let Some(screen) = world.resource_mut::<Stack>().pop()
    {
        world.despawn(screen);
    }
    after_screen_change(world);
}

fn close_level(world: &mut World) {
    let screens = world.resource::<Stack>().screens();
    let first = screens.iter().rposition(|&screen| world.entity(screen).contains::<OpenLevel>());
    close_down_to(world, first.unwrap_or(1));
}

/// Call after any change to the stack. Puts [`Top`] and [`InSight`] on the right screens and hides the
/// others. Also drops the keyboard focus and any open [`Question`], which belonged to the previous top
/// screen.
fn after_screen_change(world: &mut World) {
    let screens = world.resource::<Stack>().screens().to_vec();
    let fills_the_window = |&screen: &Entity| world.get::<Screen>(screen) != Some(&Screen::Dialog);
    let front = screens.iter().rposition(fills_the_window).unwrap_or(0);
    for (depth, &screen) in screens.iter().enumerate() {
        let mut screen = world.entity_mut(screen);
        if depth >= front {
            screen.insert((InSight, Visibility::Inherited));
        } else {
            screen.remove::<InSight>().insert(Visibility::Hidden);
        }
        if depth + 1 == screens.len() {
            screen.insert(Top);
        } else {
            screen.remove::<Top>();
        }
    }
    *world.resource_mut::<Focus>() = Focus::Nothing;
    world.resource_mut::<Question>().withdraw();
    world.resource_mut::<Awake>().stay();
}

/// Makes Back close any screen but the home screen. A screen can offer its own action for Back instead.
fn offer_back(mut screens: Query<(Entity, &mut Offers), With<InSight>>, stack: Res<Stack>) {
    for (screen, mut offers) in &mut screens {
        if stack.depth(screen) != Some(0) {
            offers.add(BACK, Close);
        }
    }
}
