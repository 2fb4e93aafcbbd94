//! Wakes the window when a gamepad is used. Bevy polls gamepads only during a frame, so a thread listens to
//! them while the window sleeps.

use std::time::Duration;

use bevy::prelude::*;
use gilrs::{EventType, Gilrs};

use crate::game::platform::action_sender::ActionSender;

/// The delay before the window is woken a second time. On Windows each listener polls the gamepads
/// separately, every 8 ms, so Bevy's listener may not have seen the press yet at the first waking.
const SECOND_WAKE_DELAY: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen);
}

fn listen(sender: Res<ActionSender>) {
    let sender = sender.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            if let Some(heard) = pads.next_event_blocking(None) {
                wake_for(heard.event, || sender.wake());
            }
        }
    });
}

fn wake_for(event: EventType, mut wake: impl FnMut()) {
    if !matches!(event, EventType::AxisChanged(..)) {
        wake();
        std::thread::sleep(SECOND_WAKE_DELAY);
        wake();
    }
}

#[cfg(test)]
mod tests {
    use gilrs::{Axis, Button};

    use super::*;

    #[test]
    fn a_press_wakes_the_window_again_for_a_listener_that_heard_it_late_and_a_stick_does_not_wake_it() {
        let code = Button::South.to_nec().unwrap();
        let press = EventType::ButtonPressed(Button::South, code);
        let stick = EventType::AxisChanged(Axis::LeftStickX, 0.5, code);
        for (event, expected) in [(press, 2), (stick, 0)] {
            let mut wakes = 0;
            wake_for(event, || wakes += 1);
            assert_eq!(wakes, expected, "{event:?}");
        }
    }
}
