//! Bevy polls gamepads only during a frame, so a sleeping window needs a listener of its own.

use std::time::Duration;

use bevy::prelude::*;
use gilrs::{EventType, Gilrs};

use crate::game::platform::inbox::Post;

/// On Windows each listener polls the pads for itself, every 8 ms, so Bevy's may hear of a press after this one.
const LAG: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen);
}

fn listen(post: Res<Post>) {
    let post = post.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            if let Some(event) = pads.next_event_blocking(None)
                && !matches!(event.event, EventType::AxisChanged(..))
            {
                post.wake();
                std::thread::sleep(LAG);
                post.wake();
            }
        }
    });
}
