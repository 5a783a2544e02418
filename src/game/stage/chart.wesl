// A maze's walls and what is drawn on its floor, from one texel a tile.

import bevy_sprite_render::mesh2d::vertex_output::VertexOutput;

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var<uniform> window: vec4<f32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(1) var texels: texture_2d<u32>;

const WALL = 1u;
const FOG = 2u;
const PUSHED = 4u;
const POPPED = 8u;
const TRODDEN = 16u;
const TRODDEN_ACROSS = 32u;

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

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let board = in.world_position.xy * vec2(1.0, -1.0) - window.xy;
    let tile = clamp(vec2<i32>(floor(board)), vec2(0), vec2<i32>(textureDimensions(texels)) - 1);
    let texel = textureLoad(texels, tile, 0);
    let point = board - vec2<f32>(tile) - 0.5;
    let flags = texel.r;
    let walls = sides(texel.b);
    var colour = vec4(0.0);

    if (flags & WALL) != 0u {
        let reach = 0.5 + walls;
        colour = over(colour, vec3(0.019, 0.171, 0.418), cover(slab(point, reach)));
        let top = slab(point, reach - vec4(0.0, 0.22, 0.0, 0.0));
        let shine = (1.0 - walls.w) * cover(point.y + 0.41);
        colour = over(colour, mix(vec3(0.091, 0.386, 0.723), vec3(0.352, 0.686, 0.93), shine), cover(top));
    } else {
        colour = over(colour, vec3(0.011, 0.078, 0.195), 0.3 * walls.w * saturate(-3.0 * point.y - 0.6));
        // Searches differ in shape as well as colour: a full tile is pending, and a cross is done with.
        colour = over(colour, vec3(1.0, 0.571, 0.025), 0.75 * f32((flags & PUSHED) != 0u));
        let arms = abs(point);
        let cross = cover(max(abs(arms.x - arms.y) - 0.07, arms.x + arms.y - 0.4));
        colour = over(colour, vec3(0.102, 0.15, 0.22), (0.35 + 0.45 * cross) * f32((flags & POPPED) != 0u));

        let along = select(point.yx, point, (flags & TRODDEN_ACROSS) != 0u);
        let foot = along - sign(along.y) * vec2(0.2, 0.13);
        let print = cover(length(foot * vec2(0.55, 1.0)) - 0.075);
        colour = over(colour, vec3(0.07, 0.2, 0.36), 0.7 * print * f32((flags & TRODDEN) != 0u));
    }
    colour = over(colour, vec3(0.007, 0.03, 0.074), f32((flags & FOG) != 0u));
    colour = over(colour, vec3(1.0, 0.47, 0.0), route(point, texel.g & 15u, 0.2));
    colour = over(colour, vec3(0.45, 0.02, 0.03), route(point, texel.g >> 4u, 0.07));
    return vec4(colour.rgb / max(colour.a, 1e-4), colour.a);
}
