//! Actions, which are requests to do something. Every key, button, click and event from the platform ends up
//! as an [`Action`].
//!
//! To add one, define a type, implement [`Act`] for it, and add an observer of `Do<YourType>`.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

/// Marks a type as an action. A feature defines its own action types, and handles each in an observer of
/// [`Do`].
pub trait Act: Clone + Debug + Send + Sync + 'static {}

/// The event that delivers an action to its observers. Its target is the screen that is on top at the moment
/// when the action is applied.
#[derive(EntityEvent)]
pub struct Do<A: Act> {
    #[event_target]
    pub screen: Entity,
    pub action: A,
}

/// An action of any type. Hiding the type lets all actions wait in one queue, and so keep their order. Write
/// one as a message to have it applied.
#[derive(Message, Clone, Debug)]
pub struct Action(Arc<dyn AnyAct>);

/// The part of an action that can be used without knowing its type.
trait AnyAct: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World, screen: Entity);
}

impl<A: Act> AnyAct for A {
    fn trigger(&self, world: &mut World, screen: Entity) {
        world.trigger(Do { screen, action: self.clone() });
    }
}

impl<A: Act> From<A> for Action {
    fn from(action: A) -> Self {
        Self(Arc::new(action))
    }
}

impl Action {
    /// Returns the wrapped action if its type is `A`.
    pub fn get<A: Act>(&self) -> Option<&A> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref()
    }

    /// Runs the action's observers with `screen` as the target, and applies the commands that they queue.
    pub(super) fn trigger(&self, world: &mut World, screen: Entity) {
        self.0.trigger(world, screen);
        world.flush();
    }
}

/// Actions that were queued with [`FollowUp::then`]. They are applied before any action that was already
/// waiting.
#[derive(Resource, Default)]
pub(super) struct FollowUps(pub Vec<Action>);

/// Lets a system or an observer queue another action through `Commands`.
pub trait FollowUp {
    /// Applies `action` as soon as the current action is finished, to whichever screen is on top by then.
    fn then(&mut self, action: impl Into<Action>);
}

impl FollowUp for Commands<'_, '_> {
    fn then(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.queue(|world: &mut World| world.resource_mut::<FollowUps>().0.push(action));
    }
}
