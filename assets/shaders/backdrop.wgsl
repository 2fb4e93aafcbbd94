// The glow and the grid behind everything. It covers most of the window, so it reads no texture and blends with nothing.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Dials {
    // Linear light.
    glow: vec4<f32>,
    ground: vec4<f32>,
    // The window's size and the pitch of the grid in pixels, and the grid's opacity.
    size: vec2<f32>,
    pitch: f32,
    grid: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> dials: Dials;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = mesh.position.xy;
    let off = pixel / dials.size - vec2(0.5, 0.42);
    let colour = mix(dials.glow.rgb, dials.ground.rgb, saturate(length(off) * 1.4));
    let is_on_a_line = any(fract(pixel / dials.pitch) < vec2(1.0 / 40.0));
    return vec4(mix(colour, vec3(1.0), dials.grid * f32(is_on_a_line)), 1.0);
}
