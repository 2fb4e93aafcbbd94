//! Waking the window for a screen reader. Bevy collects its requests only during a frame, and is not woken by one.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::game::platform::inbox::Post;
use crate::game::shell::Press;

/// How often the requests are looked at, once a screen reader is there.
const PERIOD: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, listen);
}

fn listen(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    post: Res<Post>,
    mut is_listening: Local<bool>,
) {
    if *is_listening || !requested.get() {
        return;
    }
    let Some(requests) = handlers.values().next().cloned() else { return };
    *is_listening = true;
    let post = post.clone();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(PERIOD);
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                // An action, and not just a frame: the request is read in the frame after the one that collects it.
                post.send(Press(Vec::new()));
            }
        }
    });
}
