//! Lets code that runs outside Bevy's systems, such as another thread or the web page's JavaScript, send
//! actions to the game.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::interface::Request;
use crate::game::shell::{Action, Do, Phase, Workers};

pub fn install(app: &mut App, has_threads: bool) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = Arc::new(move || {
        if let Some(proxy) = &proxy {
            // Sending fails only after the window has closed, when there is nothing left to wake.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Workers { has_threads, slices_a_frame: None, wake: wake.clone() })
        .insert_resource(ActionSender { channel: sender, wake })
        .insert_resource(ActionReceiver(Mutex::new(receiver)))
        .add_systems(Update, receive_actions.in_set(Phase::Read))
        .add_observer(forward_request);
}

/// Sends an action from any thread, and wakes the sleeping window so that the action is applied.
#[derive(Resource, Clone)]
pub struct ActionSender {
    channel: Sender<Action>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl ActionSender {
    pub fn send(&self, action: impl Into<Action>) {
        if self.channel.send(action.into()).is_ok() {
            self.wake();
        }
    }

    pub fn wake(&self) {
        (self.wake)();
    }
}

#[derive(Resource)]
struct ActionReceiver(Mutex<Receiver<Action>>);

fn receive_actions(receiver: Res<ActionReceiver>, mut actions: MessageWriter<Action>) {
    actions.write_batch(receiver.0.lock().unwrap_or_else(PoisonError::into_inner).try_iter());
}

/// Turns a `Request` that arrives as an action into the message that the host reads. This lets a screen offer
/// a request directly as the action of a verb.
fn forward_request(on: On<Do<Request>>, mut requests: MessageWriter<Request>) {
    requests.write(on.action.clone());
}
