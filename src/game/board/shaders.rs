//! Gives Bevy the shaders in `assets/shaders/`.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::shader::Shader;

use crate::assets::asset;

pub const BOARD: Handle<Shader> = uuid_handle!("6f1d6a0e-52b7-4c0b-9a55-0b1726145030");
pub const BACKDROP: Handle<Shader> = uuid_handle!("3b0c9d52-7e41-4f6a-8d17-0b1726145031");

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, load_shaders);
}

pub fn load_shaders(mut shaders: ResMut<Assets<Shader>>) -> Result {
    for (handle, file) in [(BOARD, asset!("shaders/board.wgsl")), (BACKDROP, asset!("shaders/backdrop.wgsl"))]
    {
        shaders.insert(&handle, Shader::from_wgsl(file.text(), file.path))?;
    }
    Ok(())
}
