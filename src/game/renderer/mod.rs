//! Bevy's renderer, arranged to start quickly.

use std::path::{Path, PathBuf};

use bevy::app::PluginGroupBuilder;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::core_pipeline::{CorePipelinePlugin, FullscreenShader};
use bevy::prelude::*;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{RenderApp, RenderPlugin};

use super::platform;

/// Where [`FullscreenShader`] looks for its source.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// Puts the two plugins below in the places of those that they stand for.
pub fn fit_into(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .add_after::<RenderPlugin>(DevicePlugin)
        .disable::<RenderPlugin>()
        .add_after::<CorePipelinePlugin>(Pipeline2dPlugin)
        .disable::<CorePipelinePlugin>()
}

/// [`RenderPlugin`], asking for the platform's device only once the plugins before it are built.
struct DevicePlugin;

impl Plugin for DevicePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(RenderPlugin {
            render_creation: platform::renderer(),
            // A window that went to sleep while a shader compiled would show nothing.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// The 2D half of [`CorePipelinePlugin`].
///
/// The whole also prepares 3D passes and forty shaders for making mipmaps, which is a third of an empty
/// window's start. On an upgrade of Bevy, compare this with its `build`.
struct Pipeline2dPlugin;

impl Plugin for Pipeline2dPlugin {
    fn build(&self, app: &mut App) {
        let embedded = app.world().resource::<EmbeddedAssetRegistry>();
        embedded.insert_asset(
            PathBuf::new(),
            Path::new(FULLSCREEN_SHADER),
            include_bytes!("fullscreen.wgsl"),
        );
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
        app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
        );
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
