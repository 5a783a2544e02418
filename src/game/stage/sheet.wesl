// The sea, and a sheet of ice on it. Colours are mixed as sRGB, like the SVG art beside them.

import bevy_sprite_render::mesh2d::vertex_output::VertexOutput;

struct Shape {
    colours: array<vec4<f32>, 5>,
    centre: vec2<f32>,
    half_size: vec2<f32>,
    pixel: f32,
    unit: f32,
    grid: f32,
}

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var<uniform> shape: Shape;

// The distance from the edge of the ice, which is negative inside it.
fn shore(point: vec2<f32>) -> f32 {
    let radius = 0.19;
    let corner = abs(point - shape.centre) - shape.half_size + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

// How much of a pixel lies where a distance is negative.
fn cover(distance: f32) -> f32 {
    return saturate(0.5 - distance / shape.pixel);
}

fn noise(cell: vec2<f32>) -> vec2<f32> {
    let a = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
    let b = a + dot(a, a.yzx + 33.33);
    return fract((b.xx + b.yz) * b.zy);
}

fn ice(point: vec2<f32>) -> vec3<f32> {
    let across = dot((point - shape.centre) / shape.half_size, vec2(0.25)) + 0.5;
    var colour = mix(shape.colours[2].rgb, shape.colours[3].rgb, across);

    let to_line = abs(fract(point + 0.5) - 0.5);
    let line = cover(min(to_line.x, to_line.y) - max(0.008, 0.5 * shape.pixel));
    colour = mix(colour, shape.colours[4].rgb, shape.colours[4].a * line * shape.grid);

    let cell = floor(point * 1.5);
    let speck = noise(cell + 7.0);
    let glint = cover(length(point - (cell + 0.1 + 0.8 * speck) / 1.5) - 0.008 - 0.014 * speck.x);
    return mix(colour, vec3(1.0), 0.9 * glint * shape.grid);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let point = in.world_position.xy * vec2(1.0, -1.0);
    let depth = saturate(length(in.uv - vec2(0.5, 0.45)) / 0.8);
    // A little grain hides the bands in so dark a gradient.
    let grain = (fract(dot(in.position.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    var colour = mix(shape.colours[0].rgb, shape.colours[1].rgb, depth) + grain;

    let top = shore(point);
    let bottom = shore(point - vec2(0.0, 0.22 * min(shape.unit, 1.3)));
    let away = min(top, bottom) / shape.unit;
    // Branch on the pixel, never on a uniform alone: for that, Mesa's software driver compiles the
    // shader anew in every frame, and leaks it.
    if away < 0.6 {
        colour *= 1.0 - 0.45 * (1.0 - smoothstep(-0.3, 0.55, bottom / shape.unit));
        let ripples = 0.15 * cover((abs(away - 0.22) - 0.015) * shape.unit)
            + 0.07 * cover((abs(away - 0.47) - 0.015) * shape.unit);
        colour = mix(colour, vec3(0.435, 0.714, 0.902), ripples);
        colour = mix(colour, vec3(0.471, 0.706, 0.847), cover(bottom));
        colour = mix(colour, ice(point), cover(top));
    }
    // To linear light, by a cubic that is within a step of the true curve.
    return vec4(colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125), 1.0);
}
