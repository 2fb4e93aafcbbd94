//! Putting the app together.

use std::sync::Arc;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::session::{Session, Waker};
use super::{board, hud, platform, renderer, sound, window};
use crate::level::pack::Opening;
use crate::text::{Phrase, say};

/// Opens the window, and returns when it is closed.
pub fn run(opening: Opening) -> Result<(), Phrase> {
    if app(opening).run().is_success() { Ok(()) } else { Err(say!("window-failed")) }
}

pub fn app(opening: Opening) -> App {
    let places = platform::places();
    let mut window = window::first(&places.config.load().0);
    platform::prepare(&mut window);
    let tile_set = board::TileSet::begin();
    let mut app = App::new();
    app.insert_resource(tile_set).add_plugins(renderer::fit_into(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() }),
    ));
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let waker =
        Waker(proxy.map(|proxy| {
            Arc::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default()) as _
        }));
    app.insert_resource(Session::new(places, waker, opening)).add_plugins((
        super::core_plugin,
        window::plugin,
        board::plugin,
        hud::plugin,
        platform::plugin,
        sound::plugin,
    ));
    app
}
