// A maze's walls and what is drawn on its floor, from one texel a tile.

import bevy_sprite_render::mesh2d::vertex_output::VertexOutput;

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var<uniform> window: vec4<f32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(1) var texels: texture_2d<u32>;

const WALL = 1u;
const FOG = 2u;
const WAITING = 4u;
const DEAD_END = 8u;
const TRODDEN = 16u;
const TRODDEN_ACROSS = 32u;
const PASSED = 64u;

// How much of a pixel lies where a distance is negative.
fn cover(distance: f32) -> f32 {
    return saturate(0.5 - distance / window.z);
}

// Four bits as ones and zeros, for right, down, left and up.
fn sides(bits: u32) -> vec4<f32> {
    return vec4<f32>((vec4(bits) >> vec4(0u, 1u, 2u, 3u)) & vec4(1u));
}

// Lays a colour over what is there. Both have their alpha multiplied in.
fn over(under: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    return mix(under, vec4(colour, 1.0), alpha);
}

// A colour as it is, or nearly black in high contrast.
fn deep(colour: vec3<f32>) -> vec3<f32> {
    return colour * (1.0 - 0.93 * window.w);
}

// The distance from a rounded box that reaches right, down, left and up from the tile's middle.
fn slab(point: vec2<f32>, reach: vec4<f32>) -> f32 {
    let radius = 0.26;
    let outside = max(point - reach.xy, -point - reach.zw) + radius;
    return length(max(outside, vec2(0.0))) - radius;
}

// How much of a pixel lies on a line from the tile's middle out through some of its sides.
fn route(point: vec2<f32>, links: u32, half_width: f32) -> f32 {
    let reach = sides(links);
    let across = vec2(point.x - clamp(point.x, -reach.z, reach.x), point.y);
    let down = vec2(point.x, point.y - clamp(point.y, -reach.w, reach.y));
    return cover(sqrt(min(dot(across, across), dot(down, down))) - half_width) * f32(links != 0u);
}

// The distance from a stroke that lies about the origin, and reaches so far across and down.
fn stroke(point: vec2<f32>, reach: vec2<f32>, is_lit: u32) -> f32 {
    return length(max(abs(point) - reach, vec2(0.0))) + f32(1u - (is_lit & 1u));
}

// The distance from a digit of seven strokes. Each mask has a bit for each digit that has the stroke.
fn digit(point: vec2<f32>, value: u32, half: vec2<f32>) -> f32 {
    let level = round(clamp(point.y / half.y, -1.0, 1.0));
    let bar = select(select(0x36du, 0x3edu, level < 0.0), 0x37cu, level == 0.0);
    let upper = select(0x371u, 0x39fu, point.x > 0.0);
    let lower = select(0x145u, 0x3fbu, point.x > 0.0);
    let upright = vec2(abs(point.x) - half.x, point.y);
    let reach = vec2(0.0, 0.5 * half.y);
    let uprights = min(stroke(upright + reach, reach, upper >> value), stroke(upright - reach, reach, lower >> value));
    return min(uprights, stroke(point - vec2(0.0, level * half.y), vec2(half.x, 0.0), bar >> value));
}

// How much of a pixel lies on a number of up to three digits.
fn numeral(point: vec2<f32>, value: u32) -> f32 {
    let count = 1.0 + f32(value > 9u) + f32(value > 99u);
    let pitch = select(0.36, 0.3, value > 99u);
    let place = clamp(floor(point.x / pitch + 0.5 * count), 0.0, count - 1.0);
    let figure = value / u32(pow(10.0, count - 1.0 - place) + 0.5) % 10u;
    // A one has only the uprights on its right, which belong in the middle.
    let across = point.x - pitch * (place + 0.5 - 0.5 * count) + 0.25 * pitch * f32(figure == 1u);
    return cover(digit(vec2(across, point.y), figure, vec2(0.25 * pitch, 0.19)) - 0.038);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let board = in.world_position.xy * vec2(1.0, -1.0) - window.xy;
    let tile = clamp(vec2<i32>(floor(board)), vec2(0), vec2<i32>(textureDimensions(texels)) - 1);
    let texel = textureLoad(texels, tile, 0);
    let point = board - vec2<f32>(tile) - 0.5;
    let flags = texel.r;
    let walls = sides(texel.b);
    let number = (texel.b >> 4u) | (texel.a << 4u);
    var colour = vec4(0.0);

    if (flags & WALL) != 0u {
        let reach = 0.5 + walls;
        colour = over(colour, deep(vec3(0.019, 0.171, 0.418)), cover(slab(point, reach)));
        let top = slab(point, reach - vec4(0.0, 0.22, 0.0, 0.0));
        let shine = (1.0 - walls.w) * cover(point.y + 0.41);
        colour = over(colour, deep(mix(vec3(0.091, 0.386, 0.723), vec3(0.352, 0.686, 0.93), shine)), cover(top));
    } else {
        colour = over(colour, vec3(0.011, 0.078, 0.195), 0.3 * walls.w * saturate(-3.0 * point.y - 0.6));
        // Marks differ in shape as well as colour: filled for waiting, and a cross for a dead end.
        colour = over(colour, vec3(1.0, 0.66, 0.07), 0.8 * f32((flags & WAITING) != 0u));
        colour = over(colour, vec3(0.25, 0.6, 0.42), 0.4 * f32((flags & PASSED) != 0u));
        // They make room for a number above them.
        let scale = select(1.0, 0.55, number != 0u);
        let mark = (point - vec2(0.0, 0.62 * (1.0 - scale))) / scale;
        let arms = abs(mark);
        let cross = cover(scale * max(abs(arms.x - arms.y) - 0.07, arms.x + arms.y - 0.4));
        colour = over(colour, deep(vec3(0.102, 0.15, 0.22)), (0.35 + mix(0.55, 0.65, window.w) * cross) * f32((flags & DEAD_END) != 0u));

        let along = select(mark.yx, mark, (flags & TRODDEN_ACROSS) != 0u);
        let foot = along - sign(along.y) * vec2(0.2, 0.13);
        let print = cover(scale * (length(foot * vec2(0.55, 1.0)) - 0.075));
        colour = over(colour, deep(vec3(0.07, 0.2, 0.36)), mix(0.7, 1.0, window.w) * print * f32((flags & TRODDEN) != 0u));
    }
    colour = over(colour, mix(vec3(0.007, 0.03, 0.074), vec3(0.16), window.w), f32((flags & FOG) != 0u));
    colour = over(colour, vec3(0.0), window.w * route(point, texel.g & 15u, 0.26));
    colour = over(colour, vec3(1.0, 0.47, 0.0), route(point, texel.g & 15u, 0.2));
    colour = over(colour, vec3(0.45, 0.02, 0.03), route(point, texel.g >> 4u, 0.07));
    if number != 0u {
        colour = over(colour, vec3(0.004, 0.015, 0.04), numeral(point + vec2(0.0, 0.17), number - 1u));
    }
    return vec4(colour.rgb / max(colour.a, 1e-4), colour.a);
}
