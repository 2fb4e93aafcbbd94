// Draws the whole board on one quad. From the bottom up, a pixel shows the slab, the picture of its cell, the
// overlay, and then any blocks and their shadows.
//
// `tiles` holds the number of each cell's picture, which is a layer of `tile_set`. `data` holds four numbers
// for each cell, which `Overlay` in `src/game/board/surface.rs` explains. Throughout, `within` is a position
// inside a cell, from 0 to 1 on each axis. Colours are blended in sRGB with premultiplied alpha, exactly as
// in saved pictures, and are converted to linear light only at the end.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// This must match the struct of the same name in `src/game/board/tiles.rs`. WebGL needs its size to be a
// multiple of 16 bytes.
struct BoardUniforms {
    // The board's columns and rows, the width of a screen pixel, and the slab's dimensions, all in cells.
    size: vec2<f32>,
    pixel: f32,
    rim: f32,
    depth: f32,
    radius: f32,
    // The mipmap level that suits the zoom.
    detail: f32,
    // The step that the car has reached or, in the search view, the number of states taken from the queue.
    now: u32,
    // 1 if the car has stopped or, in the search view, the number of states that have been put into the
    // queue.
    seen: u32,
    // The numbers of pictures, as `src/picture/tiles.rs` assigns them.
    clean_road: u32,
    // The first four machines are the belts, clockwise from north.
    first_machine: u32,
    first_prop: u32,
    first_corner: u32,
    // How far the gates have slid, from 0 as they start to 1 when flipped, and how far the belts have rolled,
    // as a fraction of a cell.
    gates: f32,
    belts: f32,
    // How much of the level's opening animation is over, from 0 to 1.
    opening_progress: f32,
    // The cosine and the sine of the fans' angle.
    fans: vec2<f32>,
    // The numbers of the two pictures that a gate is drawn from.
    shut_gate: u32,
    open_gate: u32,
    // The cosine and the sine of the angle through which the bends of belts have rolled, up to a right angle.
    bends: vec2<f32>,
    first_bend: u32,
    slab: vec4<f32>,
    side: vec4<f32>,
    floor: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> uniforms: BoardUniforms;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile_set: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var tiles: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var data: texture_2d<u32>;

// A software renderer runs every branch for every pixel. So the kind of overlay is a constant, not a uniform,
// and the shader is compiled once for each kind.
const OVERLAY = u32(#{OVERLAY});
const MARKS = 1u;
const CLEANING = 2u;
const HEAT = 3u;
const SEARCH = 4u;

// The size at which the search view draws a machine, as a fraction of its cell.
const INSET = 0.38;

// The middle of a block's top, round which a fan spins.
const FAN_CENTRE = vec2(0.5, 0.36);

const NEAR = vec3(0.651, 0.753, 0.91);
const FAR = vec3(0.36, 0.5, 0.8);
const FRONTIER = vec3(1.0, 0.824, 0.29);
const LOSS = vec3(0.88, 0.2, 0.24);
const TRAIL = vec3(0.36, 0.61, 0.85);

// Blends `top` over `under`. Both have premultiplied alpha.
fn over(top: vec4<f32>, under: vec4<f32>) -> vec4<f32> {
    return top + under * (1.0 - top.a);
}

fn sample_tile(tile: u32, within: vec2<f32>, detail: f32) -> vec4<f32> {
    return textureSampleLevel(tile_set, tile_sampler, within, tile, detail);
}

// Antialiases an edge: gives the fraction of a pixel that is inside a shape, when the pixel's middle is
// `inside` cells inside the edge.
fn coverage(inside: f32) -> f32 {
    return saturate(inside / uniforms.pixel + 0.5);
}

// 1 when cells are large enough on screen for fine lines, fading to 0 when such lines would only shimmer.
fn fine_detail() -> f32 {
    return smoothstep(4.0, 12.0, 1.0 / uniforms.pixel);
}

fn hatched(colour: vec3<f32>, within: vec2<f32>) -> vec3<f32> {
    let stripe = coverage(0.035 - abs(fract((within.x + within.y) * 3.0) - 0.5) * 0.235);
    return mix(colour, LOSS, mix(0.5, stripe * 0.6 + 0.12, fine_detail()));
}

// The colour of a heat map, from dark violet at 0 to pale yellow at 1. It gets lighter all the way, so that
// it can be read without colour vision.
fn heat_colour(part: f32) -> vec3<f32> {
    let middle = vec3(0.77, 0.31, 0.44);
    return mix(mix(vec3(0.3, 0.24, 0.56), middle, saturate(part * 2.0)), vec3(1.0, 0.84, 0.36), saturate(part * 2.0 - 1.0));
}

// How much of this pixel the car's trail covers. The trail has an arm from the middle of the cell to each
// edge that the car has crossed. A cell stores only its east and south edges, so the other two are read from
// its neighbours.
fn trail(cell: vec2<i32>, own: vec4<u32>, within: vec2<f32>) -> f32 {
    let off = within - 0.5;
    let along_x = abs(off.x) > abs(off.y);
    let back = select(vec2(0, 1), vec2(1, 0), along_x);
    let before = textureLoad(data, max(cell - back, vec2(0)), 0);
    let forward = select(off.y, off.x, along_x) > 0.0;
    let crossed = select(select(before.z, before.y, along_x), select(own.z, own.y, along_x), forward);
    let is_crossed = crossed <= uniforms.now && (forward || all(cell >= back));
    let reach = select(length(off), min(abs(off.x), abs(off.y)), is_crossed);
    return coverage(0.035 - reach) * f32(own.x <= uniforms.now) * fine_detail();
}

// Where to sample the picture of a belt that bends, so that it rolls round the corner of the cell that it curves
// about. What rolls out at the end of the bend comes back in at its start.
fn rolled_round(bend: u32, within: vec2<f32>) -> vec2<f32> {
    let leaves_by = select(vec2(0.0, -1.0), vec2(1.0, 0.0), bend % 2u == 1u) * select(1.0, -1.0, bend % 4u >= 2u);
    let enters_by = vec2(leaves_by.y, -leaves_by.x) * select(1.0, -1.0, bend >= 4u);
    let corner = 0.5 + 0.5 * (leaves_by + enters_by);
    let off = vec2(dot(corner - within, enters_by), dot(corner - within, leaves_by));
    let turn = uniforms.bends;
    let back = vec2(off.x * turn.x - off.y * turn.y, off.y * turn.x + off.x * turn.y);
    let rolled = select(back, vec2(back.y, -back.x), back.x < 0.0);
    return select(within, corner - rolled.x * enters_by - rolled.y * leaves_by, dot(off, off) < 0.9);
}

// Animates a machine by changing where its picture is sampled. Returns the position to sample as `xy`, and
// the picture's number as `z`. A belt's picture scrolls. A gate is the two halves of the shut gate's picture,
// which slide apart to show the open gate's picture between them.
fn animated_lookup(tile: u32, within: vec2<f32>) -> vec3<f32> {
    let machine = tile - uniforms.first_machine;
    if machine < 4u {
        let way = select(vec2(0.0, 1.0), vec2(-1.0, 0.0), machine % 2u == 1u) * select(1.0, -1.0, machine >= 2u);
        return vec3(fract(within + way * uniforms.belts), f32(tile));
    }
    if tile >= uniforms.first_bend {
        return vec3(rolled_round(tile - uniforms.first_bend, within), f32(tile));
    }
    if tile == uniforms.shut_gate || tile == uniforms.open_gate {
        let gap = select(1.0 - uniforms.gates, uniforms.gates, tile == uniforms.shut_gate) * 0.5;
        let off = within.x - 0.5;
        let is_leaf = abs(off) >= gap && gap < 0.5;
        let x = select(within.x, within.x - sign(off) * gap, is_leaf);
        return vec3(x, within.y, f32(select(uniforms.open_gate, uniforms.shut_gate, is_leaf)));
    }
    return vec3(within, f32(tile));
}

// Colours the arrow that this pixel is in, if the search has reached its state. `own` has a number for each
// facing: the top byte is a shade, and the rest is the state's position in the queue.
fn with_arrows(colour: vec3<f32>, own: vec4<u32>, within: vec2<f32>) -> vec3<f32> {
    let off = within - 0.5;
    let arrow = select(select(own.x, own.z, off.y > 0.0), select(own.w, own.y, off.x > 0.0), abs(off.x) > abs(off.y));
    let place = arrow & 0xffffffu;
    if place >= uniforms.seen {
        return colour;
    }
    let shade = select(mix(NEAR, FAR, f32(arrow >> 24u) / 255.0 * (1.0 - fine_detail())), FRONTIER, place >= uniforms.now);
    // `arrow.rs` has the same shape. In cells too small to show it, the colour fills that quarter of the cell.
    let along = max(abs(off.x), abs(off.y));
    let aside = min(abs(off.x), abs(off.y));
    let within_edge = min(min(along - 0.2, 0.145 - aside), (0.495 - along - aside) * 0.7071);
    return mix(shade, colour, (1.0 - coverage(within_edge)) * fine_detail());
}

// When a pixel spans several cells, picks a random position within it. Always sampling its middle would
// interfere with the regular pattern of a maze, and draw bands that are not there.
fn jittered(at: vec2<f32>, pixel: vec2<f32>) -> vec2<f32> {
    var bits = u32(pixel.x) * 0x9e3779b1u + u32(pixel.y) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    let off = vec2<f32>(vec2(bits >> 24u, (bits >> 16u) & 255u)) / 255.0 - 0.5;
    return clamp(at + off * uniforms.pixel * smoothstep(0.8, 1.2, uniforms.pixel), vec2(0.0), uniforms.size - 0.001);
}

// The signed distance from a position to the edge of the top of the slab, positive outside it.
fn beyond_the_slab(at: vec2<f32>) -> f32 {
    let corner = abs(at - uniforms.size / 2.0) - (uniforms.size / 2.0 + uniforms.rim - uniforms.radius);
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - uniforms.radius;
}

fn slab(at: vec2<f32>) -> vec4<f32> {
    let beyond = beyond_the_slab(at - vec2(0.0, uniforms.depth));
    let shadow = 0.28 * (1.0 - smoothstep(-0.4 * uniforms.depth, uniforms.depth, beyond));
    let side = over(uniforms.side * coverage(-beyond), vec4(0.0, 0.0, 0.0, shadow));
    return over(uniforms.slab * coverage(-beyond_the_slab(at)), side);
}

fn is_on_the_board(cell: vec2<i32>) -> bool {
    return all(cell >= vec2(0)) && all(cell < vec2<i32>(uniforms.size));
}

fn tile_at(cell: vec2<i32>) -> u32 {
    return textureLoad(tiles, clamp(cell, vec2(0), vec2<i32>(uniforms.size) - 1), 0).x * u32(is_on_the_board(cell));
}

// The blocks and their shadows at this pixel. They are drawn from the picture for the nearest corner of the
// cell, as `src/picture/blocks.rs` explains.
fn blocks(cell: vec2<i32>, own: u32, within: vec2<f32>) -> vec4<f32> {
    let is_past = vec2<u32>(within >= vec2(0.5));
    let way = 2 * vec2<i32>(is_past) - 1;
    let four = vec4(own, tile_at(cell + vec2(way.x, 0)), tile_at(cell + vec2(0, way.y)), tile_at(cell + way));
    // Which bit of the corner's number each of the four cells stands for.
    let places = vec4(3u - is_past.x - 2u * is_past.y) ^ vec4(0u, 1u, 2u, 3u);
    let bits = vec4<u32>(four >= vec4(uniforms.first_prop)) << places;
    return sample_tile(uniforms.first_corner + (bits.x | bits.y | bits.z | bits.w), within + 0.5 - vec2<f32>(is_past), uniforms.detail);
}

// The cell's own picture at this pixel, with fans, belts and gates animated. For a wall this is only its
// prop, and is transparent elsewhere.
fn cell_picture(own: u32, within: vec2<f32>) -> vec4<f32> {
    var seen = vec3(within, f32(own));
    var detail = uniforms.detail;
    if own == uniforms.first_prop {
        let off = within - FAN_CENTRE;
        let turn = uniforms.fans;
        seen = vec3(FAN_CENTRE + vec2(dot(off, turn), off.y * turn.x - off.x * turn.y), seen.z);
    } else if own >= uniforms.first_machine && own < uniforms.first_prop {
        // The search view draws a machine small, in the middle of the arrows.
        let is_inset = OVERLAY == SEARCH;
        seen = animated_lookup(own, select(within, saturate((within - 0.5) / INSET + 0.5), is_inset));
        detail += f32(is_inset);
    }
    return sample_tile(u32(seen.z), seen.xy, detail);
}

fn with_overlay(floor: vec3<f32>, cell: vec2<i32>, own: vec4<u32>, within: vec2<f32>) -> vec3<f32> {
    var colour = floor;
    let inner = mix(1.0, coverage(0.48 - max(abs(within.x - 0.5), abs(within.y - 0.5))), fine_detail());
    var is_hatched = false;
    if OVERLAY == MARKS {
        colour = mix(colour, heat_colour(f32(own.x) / 255.0), inner * f32(own.x > 0u));
        is_hatched = own.y == 1u;
    } else if OVERLAY == CLEANING {
        colour = mix(colour, TRAIL, trail(cell, own, within));
        is_hatched = own.w == 1u && uniforms.seen == 1u;
    } else if OVERLAY == HEAT && own.x <= uniforms.now {
        let visits = dot(vec4<f32>(own <= vec4(uniforms.now)), vec4(1.0));
        colour = mix(colour, heat_colour((visits - 1.0) / 3.0), inner);
    } else if OVERLAY == HEAT {
        is_hatched = own.y == 0u && uniforms.seen == 1u;
    } else {
        colour = with_arrows(colour, own, within);
    }
    return select(colour, hatched(colour, within), is_hatched);
}

// The size of a cell while its level is opening, from 0 to 1. Cells grow from their middles, in a wave that
// starts at the top left corner.
fn opening_scale(cell: vec2<i32>) -> f32 {
    let delay = saturate(f32(cell.x + cell.y) / (uniforms.size.x + uniforms.size.y));
    return smoothstep(0.0, 0.3, uniforms.opening_progress - 0.08 - 0.6 * delay);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let at = vec2(mesh.world_position.x, -mesh.world_position.y);
    let is_inside = is_on_the_board(vec2<i32>(floor(at)));
    let spot = select(at, jittered(at, mesh.position.xy), is_inside);
    let cell = vec2<i32>(floor(spot));
    let size = opening_scale(cell);
    let stretched = (fract(spot) - 0.5) / max(size, 0.001) + 0.5;
    let within = clamp(stretched, vec2(0.0), vec2(0.9999));
    let is_there = all(abs(stretched - 0.5) <= vec2(0.5001)) && (is_inside || size == 1.0);

    let tile = tile_at(cell);
    let is_wall = tile >= uniforms.first_prop;
    var own = vec4(0u);
    if OVERLAY != 0u && is_inside {
        own = textureLoad(data, cell, 0);
    }
    let is_cleaned = (OVERLAY == CLEANING || OVERLAY == HEAT) && own.x <= uniforms.now && !is_wall;
    let top = cell_picture(select(tile, uniforms.clean_road, is_cleaned), within);

    var colour = uniforms.floor;
    let is_among_arrows = OVERLAY == SEARCH && (tile < uniforms.first_machine || any(abs(within - 0.5) > vec2(INSET / 2.0)));
    if !is_inside || !is_there {
        colour = slab(at);
    } else if !is_wall {
        colour = select(top, colour, is_among_arrows && tile >= uniforms.first_machine);
        if OVERLAY != 0u && (OVERLAY != SEARCH || is_among_arrows) {
            colour = vec4(with_overlay(colour.rgb, cell, own, within), 1.0);
        }
    }
    colour = over(over(top * f32(is_wall), blocks(cell, tile, within)) * f32(is_there), colour);

    // Convert from sRGB to linear light, with a cubic that is close to the exact curve and much cheaper.
    let plain = colour.rgb / max(colour.a, 0.001);
    let light = plain * (plain * (plain * 0.3053 + 0.6822) + 0.0125);
    return vec4(light, colour.a * saturate(uniforms.opening_progress * 8.0));
}
