//! What the player asks for. Keys, buttons, the pointer and the platform all end as an [`Action`].

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

/// A kind of action. A feature defines its own, and observes [`Do`] of them.
pub trait Act: Clone + Debug + Send + Sync + 'static {}

/// An action, triggered on the screen that was on top when its turn came.
#[derive(EntityEvent)]
pub struct Do<A: Act> {
    #[event_target]
    pub screen: Entity,
    pub action: A,
}

/// An action of any kind, so that all kinds keep their order in one queue.
#[derive(Message, Clone, Debug)]
pub struct Action(Arc<dyn Erased>);

trait Erased: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World, screen: Entity);
}

impl<A: Act> Erased for A {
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
    /// The action itself, if it is of this kind.
    pub fn get<A: Act>(&self) -> Option<&A> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref()
    }

    pub(super) fn trigger(&self, world: &mut World, screen: Entity) {
        self.0.trigger(world, screen);
        world.flush();
    }
}

/// Actions that the one under way has asked for. They come before any that were already waiting.
#[derive(Resource, Default)]
pub(super) struct FollowUps(pub Vec<Action>);

pub trait FollowUp {
    /// Applies `action` next, to whichever screen is on top by then.
    fn then(&mut self, action: impl Into<Action>);
}

impl FollowUp for Commands<'_, '_> {
    fn then(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.queue(|world: &mut World| world.resource_mut::<FollowUps>().0.push(action));
    }
}
