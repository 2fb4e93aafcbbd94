// The board: a slab, a tile for each cell, an overlay on that, and the blocks over all. `Overlay` in surface.rs
// says what `data` holds. Colours are mixed as the pictures mix them, in sRGB with the alpha multiplied in.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// WebGL wants its size to be a multiple of 16 bytes.
struct Dials {
    // The board's columns and rows, the width of a pixel, and the slab's measures, all in cells.
    size: vec2<f32>,
    pixel: f32,
    rim: f32,
    depth: f32,
    radius: f32,
    // The mipmap level that suits the zoom.
    detail: f32,
    // The car's step, or the number of poses expanded.
    now: u32,
    // Whether the car has stopped, or the number of poses seen.
    seen: u32,
    // Tile numbers, as in `picture/tiles.rs`.
    clean_road: u32,
    // The machines begin with four belts, clockwise from north, then the shut gate and the open one.
    first_belt: u32,
    first_prop: u32,
    first_corner: u32,
    // How far the gates have flipped, and the part of a cell by which the belts have rolled.
    gates: f32,
    belts: f32,
    // From 0 to 1, as a level opens.
    assembled: f32,
    // The cosine and the sine of the fans' angle.
    fans: vec2<f32>,
    padding: vec2<f32>,
    slab: vec4<f32>,
    side: vec4<f32>,
    floor: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> dials: Dials;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile_set: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var tiles: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var data: texture_2d<u32>;

// A software driver runs every branch for every pixel, so each overlay has a pipeline of its own.
const OVERLAY = u32(#{OVERLAY});
const MARKS = 1u;
const CLEANING = 2u;
const HEAT = 3u;
const SEARCH = 4u;

const INSET = 0.38;

// The middle of a block's top.
const HUB = vec2(0.5, 0.36);

const NEAR = vec3(0.74, 0.84, 1.0);
const FAR = vec3(0.6, 0.92, 0.8);
const FRONTIER = vec3(1.0, 0.78, 0.16);
const LOSS = vec3(0.88, 0.2, 0.24);
const TRAIL = vec3(0.36, 0.61, 0.85);

fn over(top: vec4<f32>, under: vec4<f32>) -> vec4<f32> {
    return top + under * (1.0 - top.a);
}

fn drawing(tile: u32, within: vec2<f32>, detail: f32) -> vec4<f32> {
    return textureSampleLevel(tile_set, tile_sampler, within, tile, detail);
}

// How much of a pixel lies inside an edge that is `inside` cells away.
fn cover(inside: f32) -> f32 {
    return saturate(inside / dials.pixel + 0.5);
}

// 1 where cells are large enough for fine lines, and 0 where those would only shimmer.
fn fine() -> f32 {
    return smoothstep(4.0, 12.0, 1.0 / dials.pixel);
}

fn hatched(colour: vec3<f32>, within: vec2<f32>) -> vec3<f32> {
    let stripe = cover(0.035 - abs(fract((within.x + within.y) * 3.0) - 0.5) * 0.235);
    return mix(colour, LOSS, mix(0.5, stripe * 0.6 + 0.12, fine()));
}

// Dark violet to pale yellow. It gets lighter all the way, so it reads without colour.
fn ramp(part: f32) -> vec3<f32> {
    let middle = vec3(0.77, 0.31, 0.44);
    return mix(mix(vec3(0.3, 0.24, 0.56), middle, saturate(part * 2.0)), vec3(1.0, 0.84, 0.36), saturate(part * 2.0 - 1.0));
}

// The car's trail within a cell: an arm towards each neighbour that it has crossed to.
fn trail(cell: vec2<i32>, own: vec4<u32>, within: vec2<f32>) -> f32 {
    let off = within - 0.5;
    let along_x = abs(off.x) > abs(off.y);
    let back = select(vec2(0, 1), vec2(1, 0), along_x);
    let before = textureLoad(data, max(cell - back, vec2(0)), 0);
    let forward = select(off.y, off.x, along_x) > 0.0;
    let crossed = select(select(before.z, before.y, along_x), select(own.z, own.y, along_x), forward);
    let is_crossed = crossed <= dials.now && (forward || all(cell >= back));
    let reach = select(length(off), min(abs(off.x), abs(off.y)), is_crossed);
    return cover(0.035 - reach) * f32(own.x <= dials.now) * fine();
}

// Where on its drawing a machine is seen: `xy`, in the tile `z`. A belt rolls, and a gate is two leaves that part.
fn moved(tile: u32, within: vec2<f32>) -> vec3<f32> {
    let machine = tile - dials.first_belt;
    if machine < 4u {
        let way = select(vec2(0.0, 1.0), vec2(-1.0, 0.0), machine % 2u == 1u) * select(1.0, -1.0, machine >= 2u);
        return vec3(fract(within + way * dials.belts), f32(tile));
    }
    if machine < 6u {
        let gap = select(1.0 - dials.gates, dials.gates, machine == 4u) * 0.5;
        let off = within.x - 0.5;
        let is_leaf = abs(off) >= gap && gap < 0.5;
        let x = select(within.x, within.x - sign(off) * gap, is_leaf);
        return vec3(x, within.y, f32(dials.first_belt + select(5u, 4u, is_leaf)));
    }
    return vec3(within, f32(tile));
}

fn searched(colour: vec3<f32>, own: vec4<u32>, within: vec2<f32>) -> vec3<f32> {
    let off = within - 0.5;
    let wedge = select(select(own.x, own.z, off.y > 0.0), select(own.w, own.y, off.x > 0.0), abs(off.x) > abs(off.y));
    let place = wedge & 0xffffffu;
    if place >= dials.seen {
        return colour;
    }
    let shade = select(mix(NEAR, FAR, f32(wedge >> 24u) / 255.0), FRONTIER, place >= dials.now);
    let edge = min(abs(abs(off.x) - abs(off.y)) * 0.7071, 0.5 - max(abs(off.x), abs(off.y)) - 0.01);
    return mix(shade, dials.slab.rgb, (1.0 - cover(edge - 0.008)) * fine());
}

// Where a pixel spans several cells, it shows one of them at random. Its middle would beat against
// the lattice of a maze, and draw bands that are not there.
fn scattered(at: vec2<f32>, pixel: vec2<f32>) -> vec2<f32> {
    var bits = u32(pixel.x) * 0x9e3779b1u + u32(pixel.y) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    let off = vec2<f32>(vec2(bits >> 24u, (bits >> 16u) & 255u)) / 255.0 - 0.5;
    return clamp(at + off * dials.pixel * smoothstep(0.8, 1.2, dials.pixel), vec2(0.0), dials.size - 0.001);
}

// How far a place lies outside the top of the slab.
fn beyond_the_slab(at: vec2<f32>) -> f32 {
    let corner = abs(at - dials.size / 2.0) - (dials.size / 2.0 + dials.rim - dials.radius);
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - dials.radius;
}

fn slab(at: vec2<f32>) -> vec4<f32> {
    let beyond = beyond_the_slab(at - vec2(0.0, dials.depth));
    let shadow = 0.28 * (1.0 - smoothstep(-0.4 * dials.depth, dials.depth, beyond));
    let side = over(dials.side * cover(-beyond), vec4(0.0, 0.0, 0.0, shadow));
    return over(dials.slab * cover(-beyond_the_slab(at)), side);
}

fn is_on_the_board(cell: vec2<i32>) -> bool {
    return all(cell >= vec2(0)) && all(cell < vec2<i32>(dials.size));
}

fn tile_at(cell: vec2<i32>) -> u32 {
    return textureLoad(tiles, clamp(cell, vec2(0), vec2<i32>(dials.size) - 1), 0).x * u32(is_on_the_board(cell));
}

// What falls on a place of the blocks and their shadows. `picture/blocks.rs` explains the corners.
fn blocks(cell: vec2<i32>, own: u32, within: vec2<f32>) -> vec4<f32> {
    let is_past = vec2<u32>(within >= vec2(0.5));
    let way = 2 * vec2<i32>(is_past) - 1;
    let four = vec4(own, tile_at(cell + vec2(way.x, 0)), tile_at(cell + vec2(0, way.y)), tile_at(cell + way));
    // The cell's place round the corner, and from that its neighbours'.
    let places = vec4(3u - is_past.x - 2u * is_past.y) ^ vec4(0u, 1u, 2u, 3u);
    let bits = vec4<u32>(four >= vec4(dials.first_prop)) << places;
    return drawing(dials.first_corner + (bits.x | bits.y | bits.z | bits.w), within + 0.5 - vec2<f32>(is_past), dials.detail);
}

// A cell's own drawing. That of a wall is its prop, and clear all round.
fn face(own: u32, within: vec2<f32>) -> vec4<f32> {
    var seen = vec3(within, f32(own));
    var detail = dials.detail;
    if own == dials.first_prop {
        let off = within - HUB;
        let turn = dials.fans;
        seen = vec3(HUB + vec2(dot(off, turn), off.y * turn.x - off.x * turn.y), seen.z);
    } else if own >= dials.first_belt && own < dials.first_prop {
        // The search view has a machine small, in the middle of its wedges.
        let is_inset = OVERLAY == SEARCH;
        seen = moved(own, select(within, saturate((within - 0.5) / INSET + 0.5), is_inset));
        detail += f32(is_inset);
    }
    return drawing(u32(seen.z), seen.xy, detail);
}

fn overlaid(floor: vec3<f32>, cell: vec2<i32>, own: vec4<u32>, within: vec2<f32>) -> vec3<f32> {
    var colour = floor;
    let inner = mix(1.0, cover(0.48 - max(abs(within.x - 0.5), abs(within.y - 0.5))), fine());
    var is_hatched = false;
    if OVERLAY == MARKS {
        colour = mix(colour, ramp(f32(own.x) / 255.0), inner * f32(own.x > 0u));
        is_hatched = own.y == 1u;
    } else if OVERLAY == CLEANING {
        colour = mix(colour, TRAIL, trail(cell, own, within));
        is_hatched = own.w == 1u && dials.seen == 1u;
    } else if OVERLAY == HEAT && own.x <= dials.now {
        let visits = dot(vec4<f32>(own <= vec4(dials.now)), vec4(1.0));
        colour = mix(colour, ramp((visits - 1.0) / 3.0), inner);
    } else if OVERLAY == HEAT {
        is_hatched = own.y == 0u && dials.seen == 1u;
    } else {
        colour = searched(colour, own, within);
    }
    return select(colour, hatched(colour, within), is_hatched);
}

// As a level opens, its cells grow from their middles, in a wave from the top left corner.
fn grown(cell: vec2<i32>) -> f32 {
    let delay = saturate(f32(cell.x + cell.y) / (dials.size.x + dials.size.y));
    return smoothstep(0.0, 0.3, dials.assembled - 0.08 - 0.6 * delay);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let at = vec2(mesh.world_position.x, -mesh.world_position.y);
    let is_inside = is_on_the_board(vec2<i32>(floor(at)));
    let spot = select(at, scattered(at, mesh.position.xy), is_inside);
    let cell = vec2<i32>(floor(spot));
    let size = grown(cell);
    let stretched = (fract(spot) - 0.5) / max(size, 0.001) + 0.5;
    let within = clamp(stretched, vec2(0.0), vec2(0.9999));
    let is_there = all(abs(stretched - 0.5) <= vec2(0.5001)) && (is_inside || size == 1.0);

    let tile = tile_at(cell);
    let is_wall = tile >= dials.first_prop;
    var own = vec4(0u);
    if OVERLAY != 0u && is_inside {
        own = textureLoad(data, cell, 0);
    }
    let is_cleaned = (OVERLAY == CLEANING || OVERLAY == HEAT) && own.x <= dials.now && !is_wall;
    let top = face(select(tile, dials.clean_road, is_cleaned), within);

    var colour = dials.floor;
    let is_among_wedges = OVERLAY == SEARCH && (tile < dials.first_belt || any(abs(within - 0.5) > vec2(INSET / 2.0)));
    if !is_inside || !is_there {
        colour = slab(at);
    } else if !is_wall {
        colour = select(top, colour, is_among_wedges && tile >= dials.first_belt);
        if OVERLAY != 0u && (OVERLAY != SEARCH || is_among_wedges) {
            colour = vec4(overlaid(colour.rgb, cell, own, within), 1.0);
        }
    }
    colour = over(over(top * f32(is_wall), blocks(cell, tile, within)) * f32(is_there), colour);

    // A cubic that is close to the curve of sRGB, and far cheaper.
    let plain = colour.rgb / max(colour.a, 0.001);
    let light = plain * (plain * (plain * 0.3053 + 0.6822) + 0.0125);
    return vec4(light, colour.a * saturate(dials.assembled * 8.0));
}
