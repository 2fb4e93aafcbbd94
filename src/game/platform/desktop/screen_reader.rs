//! Wakes the window when a screen reader sends a request, such as a click on a button.
//!
//! Bevy collects those requests only during a frame, and a request does not start one, so a thread polls for
//! them.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::game::platform::action_sender::ActionSender;
use crate::game::shell::Press;

/// How often the thread checks for requests. It starts only once a screen reader has connected.
const PERIOD: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, listen);
}

fn listen(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    sender: Res<ActionSender>,
    mut is_listening: Local<bool>,
) {
    if *is_listening || !requested.get() {
        return;
    }
    let Some(requests) = handlers.values().next().cloned() else { return };
    *is_listening = true;
    let sender = sender.clone();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(PERIOD);
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                // An empty press keeps the window awake for several frames. A single frame would not do,
                // because one frame collects the request and the next one handles it.
                sender.send(Press(Vec::new()));
            }
        }
    });
}
