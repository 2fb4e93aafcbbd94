// Draws the glow and the grid behind everything else. They cover most of the window, so to stay cheap this
// shader reads no texture and does no blending.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct BackdropUniforms {
    // The colours in the middle of the window and at its edges, in linear light.
    glow: vec4<f32>,
    ground: vec4<f32>,
    // The window's size and the distance between the grid's lines, both in pixels, and the grid's opacity.
    size: vec2<f32>,
    pitch: f32,
    grid: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> uniforms: BackdropUniforms;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = mesh.position.xy;
    let off = pixel / uniforms.size - vec2(0.5, 0.42);
    let colour = mix(uniforms.glow.rgb, uniforms.ground.rgb, saturate(length(off) * 1.4));
    let is_on_a_line = any(fract(pixel / uniforms.pitch) < vec2(1.0 / 40.0));
    return vec4(mix(colour, vec3(1.0), uniforms.grid * f32(is_on_a_line)), 1.0);
}
