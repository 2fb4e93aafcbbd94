// The board: a tile for each cell, and an overlay on it. `Overlay` in surface.rs says what `data` holds.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// WebGL wants its size to be a multiple of 16 bytes.
struct Dials {
    // The board's columns and rows, and the widths of a pixel and of the frame, all in cells.
    size: vec2<f32>,
    pixel: f32,
    frame: f32,
    // The mipmap level that suits the zoom.
    detail: f32,
    floor_gain: f32,
    overlay: u32,
    // The car's step, or the number of poses expanded.
    now: u32,
    // Whether the car has stopped, or the number of poses seen.
    seen: u32,
    // Tile numbers. Those up to `plain_floor` are floor.
    plain_floor: u32,
    dirty_road: u32,
    clean_road: u32,
    // The machines begin with four belts, clockwise from north, then the shut gate and the open one.
    first_belt: u32,
    // How far the gates have flipped, and the part of a cell by which the belts have rolled.
    gates: f32,
    belts: f32,
    padding: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> dials: Dials;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile_set: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var tile_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var tiles: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var data: texture_2d<u32>;

const MARKS = 1u;
const CLEANING = 2u;
const HEAT = 3u;
const SEARCH = 4u;

const INSET = 0.38;

// Linear light.
const FLOOR = vec3(0.061, 0.087, 0.141);
const FRAME = vec3(0.0037, 0.0048, 0.007);
const NEAR = vec3(0.02, 0.05, 0.2);
const FAR = vec3(0.012, 0.2, 0.23);
const FRONTIER = vec3(1.0, 0.66, 0.11);
const LOSS = vec3(1.0, 0.19, 0.23);
const TRAIL = vec3(0.66, 0.81, 0.96);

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
    return mix(colour * 0.6, LOSS, mix(0.5, stripe * 0.8, fine()));
}

// Dark violet to pale yellow. It gets lighter all the way, so it reads without colour.
fn ramp(part: f32) -> vec3<f32> {
    let middle = vec3(0.55, 0.08, 0.16);
    return mix(mix(vec3(0.03, 0.02, 0.16), middle, saturate(part * 2.0)), vec3(1.0, 0.8, 0.25), saturate(part * 2.0 - 1.0));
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
    return mix(shade, FRAME, (1.0 - cover(edge - 0.008)) * fine());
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

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let at = vec2(mesh.world_position.x, -mesh.world_position.y);
    let beyond = abs(at - dials.size / 2.0) - dials.size / 2.0;
    if any(beyond >= vec2(0.0)) {
        return vec4(FRAME, cover(dials.frame - dials.pixel - length(max(beyond, vec2(0.0)))));
    }
    let spot = scattered(at, mesh.position.xy);
    let cell = vec2<i32>(spot);
    let within = fract(spot);
    var tile = textureLoad(tiles, cell, 0).x;
    var own = vec4(0u);
    if dials.overlay != 0u {
        own = textureLoad(data, cell, 0);
    }
    let is_cleaned = (dials.overlay == CLEANING || dials.overlay == HEAT) && own.x <= dials.now;
    tile = select(tile, dials.clean_road, is_cleaned);
    tile = select(tile, dials.plain_floor, dials.overlay == SEARCH && tile < dials.plain_floor);

    // The search view has a machine small, in the middle of its wedges.
    var on_drawing = within;
    var detail = dials.detail;
    var is_inset = false;
    let is_machine = tile >= dials.first_belt;
    if is_machine {
        if dials.overlay == SEARCH {
            on_drawing = (within - 0.5) / INSET + 0.5;
            is_inset = all(abs(on_drawing - 0.5) < vec2(0.5));
            detail += select(0.0, 1.3, is_inset);
        }
        let seen = moved(tile, on_drawing);
        let is_shown = is_inset || dials.overlay != SEARCH;
        on_drawing = select(within, seen.xy, is_shown);
        tile = select(dials.plain_floor, u32(seen.z), is_shown);
    }

    var colour = textureSampleLevel(tile_set, tile_sampler, on_drawing, tile, detail).rgb;
    // Of a machine, only the floor round it is made brighter.
    let is_bare = !is_machine || distance(colour, FLOOR) < 0.04;
    colour *= select(1.0, dials.floor_gain, is_bare && (tile <= dials.plain_floor || (tile >= dials.dirty_road && !is_cleaned)));
    let inner = mix(1.0, cover(0.48 - max(abs(within.x - 0.5), abs(within.y - 0.5))), fine());
    if dials.overlay == MARKS {
        colour = mix(colour, ramp(f32(own.x) / 255.0), inner * f32(own.x > 0u));
        colour = select(colour, hatched(colour, within), own.y == 1u);
    } else if dials.overlay == CLEANING {
        colour = mix(colour, TRAIL, trail(cell, own, within) * 0.6);
        colour = select(colour, hatched(colour, within), own.w == 1u && dials.seen == 1u);
    } else if dials.overlay == HEAT && is_cleaned {
        let visits = dot(vec4<f32>(own <= vec4(dials.now)), vec4(1.0));
        colour = mix(colour, ramp((visits - 1.0) / 3.0), inner);
    } else if dials.overlay == HEAT {
        colour = select(colour, hatched(colour, within), own.y == 0u && dials.seen == 1u);
    } else if dials.overlay == SEARCH && !is_inset {
        colour = searched(colour, own, within);
    }
    return vec4(colour, 1.0);
}
