//! Actions from outside the frame: another thread, or the page.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::seam::Request;
use crate::game::shell::{Action, Do, Phase, Workers};

pub fn install(app: &mut App, has_threads: bool) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = Arc::new(move || {
        if let Some(proxy) = &proxy {
            // It fails only once the window has gone.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Workers { has_threads, slices_a_frame: None, wake: wake.clone() })
        .insert_resource(Post { sender, wake })
        .insert_resource(Inbox(Mutex::new(receiver)))
        .add_systems(Update, collect.in_set(Phase::Read))
        .add_observer(pass_on);
}

/// Sends an action from any thread, and wakes the window for it.
#[derive(Resource, Clone)]
pub struct Post {
    sender: Sender<Action>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Post {
    pub fn send(&self, action: impl Into<Action>) {
        if self.sender.send(action.into()).is_ok() {
            self.wake();
        }
    }

    pub fn wake(&self) {
        (self.wake)();
    }
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<Action>>);

fn collect(inbox: Res<Inbox>, mut actions: MessageWriter<Action>) {
    actions.write_batch(inbox.0.lock().unwrap_or_else(PoisonError::into_inner).try_iter());
}

/// A verb may be offered as a request and nothing more.
fn pass_on(on: On<Do<Request>>, mut requests: MessageWriter<Request>) {
    requests.write(on.action.clone());
}
