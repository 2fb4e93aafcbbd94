//! Turns keys and gamepad buttons into actions, and decides which input egui receives.
//!
//! All input, including the pointer's, joins one [`InputQueue`], which decides whether the game or egui gets
//! each event, and in which frame.

mod gamepad;
mod keyboard;
mod queue;
#[cfg(test)]
mod tests;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardFocusLost;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiInput;
use bevy_egui::egui::Event;
#[cfg(test)]
pub use gamepad::verb_ids;
use queue::{Delivery, InputQueue, QueuedInput, Situation};

use super::platform;
use super::shell::{
    self, Action, AwaitsKey, Awake, Bind, ByTouch, Focus, Keymap, Phase, Press, Screen, Stack, Verbs,
    WantsText,
};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .init_resource::<InputQueue>()
        .init_resource::<ByTouch>()
        .add_systems(Update, (gather.in_set(Phase::Read), deliver.in_set(Phase::Steer)));
}

/// Moves this frame's input into the queue, including the events that `bevy_egui` has prepared for egui.
///
/// Keys are read as messages, because `ButtonInput` loses the order and number of presses within a frame.
/// They come from `WindowEvent` so that an input method's text keeps its place among them. Otherwise a space
/// could arrive before the syllable that it ends.
fn gather(
    mut window: MessageReader<WindowEvent>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    panels: Option<Single<&mut EguiInput>>,
    mut queue: ResMut<InputQueue>,
    mut by_touch: ResMut<ByTouch>,
) {
    queue.begin_frame();
    for event in window.read() {
        if let WindowEvent::KeyboardInput(key) = event {
            by_touch.set_if_neq(ByTouch(false));
            queue.push(QueuedInput::Key(key.clone()));
        } else if let WindowEvent::Ime(ime) = event
            && let Some(composed) = keyboard::composed(ime)
        {
            queue.push(QueuedInput::Egui(composed));
        }
    }
    for change in buttons.read() {
        if change.state.is_pressed() {
            queue.push(QueuedInput::Pad(change.button));
        }
    }
    if let Some(mut panels) = panels {
        for event in panels.events.drain(..) {
            if matches!(event, Event::Touch { .. }) {
                by_touch.set_if_neq(ByTouch(true));
            }
            queue.push(QueuedInput::Egui(event));
        }
    }
    for _ in focus_lost.read() {
        queue.push(QueuedInput::FocusLost);
    }
}

/// Empties the queue as far as it can in this frame. Each key is applied before the next is routed, since it
/// may open or close a text field.
fn deliver(world: &mut World, panels: &mut QueryState<&mut EguiInput>) {
    let mut events = Vec::new();
    while let Some(situation) = situation(world)
        && let Some(delivery) = world.resource_mut::<InputQueue>().next(situation)
    {
        let action: Action = match delivery {
            Delivery::Egui(more) => {
                events.extend(more);
                continue;
            }
            Delivery::Paste => {
                events.extend(platform::clipboard_text(world).map(Event::Paste));
                continue;
            }
            Delivery::Bind(chord) => Bind(chord).into(),
            Delivery::Chord { chord, is_repeat, is_beside_text } => {
                let mut verbs: Vec<_> = world.resource::<Keymap>().verbs(chord).collect();
                verbs.retain(|verb| {
                    (!is_repeat || verb.repeats) && (!is_beside_text || verb.works_while_typing)
                });
                Press(verbs).into()
            }
            Delivery::Pad(button) => {
                let known = world.resource::<Verbs>();
                Press(gamepad::verb_ids(button).iter().filter_map(|id| known.find(id)).collect()).into()
            }
        };
        shell::apply(world, &action);
    }
    if world.resource::<InputQueue>().is_busy() {
        world.resource_mut::<Awake>().stay();
    }
    if let Ok(mut panels) = panels.single_mut(world) {
        panels.events = events;
    }
}

fn situation(world: &World) -> Option<Situation> {
    let stack = world.resource::<Stack>();
    let top = world.entity(stack.top()?);
    Some(Situation {
        visit: stack.visit(),
        focus: *world.resource::<Focus>(),
        wants_text: top.contains::<WantsText>(),
        awaits_key: top.contains::<AwaitsKey>(),
        is_on_board: top.get::<Screen>() == Some(&Screen::Board),
    })
}
