// The cave in one pass: rock, its lit lip, and the hazy depths behind.
//
// Lengths are metres from the centre of the window, with y up, so nothing grows with distance.
// The one-dimensional textures hold a texel for each column of pixels.

struct Terrain {
    haze: vec3<f32>,
    gloom: vec3<f32>,
    stone: vec3<f32>,
    crystal: vec3<f32>,
    lip: vec3<f32>,
    // Where the ship's light is (xy), and how strong (z).
    lamp: vec3<f32>,
    // Rock texture coordinates at the centre (xy), and the cosine and sine, over the tile's
    // size, of the angle at which it lies (zw).
    rock_mapping: vec4<f32>,
    half_size: vec2<f32>,
    columns: f32,
    // How deep in the rock `walls.zw` and `contours.zw` lie, in pixels and in metres.
    lip_pixels: f32,
    light_reach: f32,
    shaft_phase: f32,
    flash: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> terrain: Terrain;
// The heights of ceiling and floor (xy), and of the inner edges of their lips (zw).
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var walls: texture_1d<f32>;
// The heights at which their shadows end in the air (xy), and their light in the rock (zw).
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var contours: texture_1d<f32>;
// Ceilings and floors of the backdrop: the near layer (xy) and the middle one (zw), then the far.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var near_layers: texture_1d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var far_layers: texture_1d<f32>;
// Tiling noise: large formations (r), fine grain (g), a facet's shade (b), distance to a crack (a).
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var rock_noise: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var rock_sampler: sampler;

const FORMATION_THRESHOLD: f32 = 0.66;
const GRAIN_SURFACE: f32 = 0.36;
const LAMP_COLOUR: vec3<f32> = vec3(1.0, 0.8, 0.55);

// The vertex stage passes the uniforms on: a software renderer would otherwise fetch each of them
// for every pixel, which costs as much as all the shading.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    // From -1 to 1 across the window.
    @location(0) place: vec2<f32>,
    @location(1) at: vec2<f32>,
    @location(2) from_lamp: vec2<f32>,
    @location(3) rock_uv: vec2<f32>,
    @location(4) column: f32,
    @location(5) across_shafts: f32,
    @location(6) @interpolate(flat) haze: vec3<f32>,
    @location(7) @interpolate(flat) gloom: vec3<f32>,
    @location(8) @interpolate(flat) stone: vec3<f32>,
    @location(9) @interpolate(flat) crystal: vec3<f32>,
    @location(10) @interpolate(flat) lip: vec3<f32>,
    @location(11) @interpolate(flat) lip_pixels: f32,
    @location(12) @interpolate(flat) light_reach: f32,
    @location(13) @interpolate(flat) lamp_and_flash: vec2<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Fragment {
    let at = corner.xy * terrain.half_size;
    let turn = terrain.rock_mapping.zw;
    return Fragment(
        vec4(corner.xy, 0.0, 1.0),
        corner.xy,
        at,
        at - terrain.lamp.xy,
        terrain.rock_mapping.xy + at.x * turn + at.y * vec2(-turn.y, turn.x),
        (0.5 + 0.5 * corner.x) * terrain.columns,
        (at.x + 0.5 * at.y) / 96.0 + terrain.shaft_phase,
        terrain.haze,
        terrain.gloom,
        terrain.stone,
        terrain.crystal,
        terrain.lip,
        terrain.lip_pixels,
        terrain.light_reach,
        vec2(terrain.lamp.z, terrain.flash),
    );
}

fn ease(share: f32) -> f32 {
    let held = saturate(share);
    return held * held * (3.0 - 2.0 * held);
}

// A smooth wave from 0 to 1 with a period of 1.
fn wave(phase: f32) -> f32 {
    return ease(abs(fract(phase) * 2.0 - 1.0));
}

// How much of a pixel a layer of the backdrop covers.
fn silhouette(y: f32, layer: vec2<f32>, blur: f32) -> f32 {
    let inside = max(y - layer.x, layer.y - y);
    return saturate(0.5 + inside / (blur * fwidth(inside) + 0.001));
}

fn air(in: Fragment, shadow: f32, lamp: f32) -> vec3<f32> {
    let near = textureLoad(near_layers, i32(in.column), 0);
    let ahead = 0.5 + 0.5 * in.place.x;
    let height = in.at.y / 11.0;
    let glow = (0.4 + 0.6 * ahead) / (1.0 + height * height);

    var light = 1.0;
#ifdef DETAILED
    light = mix(light, 0.7, silhouette(in.at.y, textureLoad(far_layers, i32(in.column), 0).xy, 3.5));
#endif
    light = mix(light, 0.47, silhouette(in.at.y, near.zw, 2.2));
#ifdef DETAILED
    let shafts = wave(in.across_shafts * 5.0) * wave(in.across_shafts * 13.0);
    light += 0.3 * shafts * saturate(0.6 + 0.6 * height);
#endif
    light = mix(light, 0.29, silhouette(in.at.y, near.xy, 1.8));

    let lit = light * glow;
    let backdrop = in.gloom * (0.5 + light) + in.haze * lit * (0.4 + 0.6 * lit);
    return backdrop * mix(0.22, 1.0, ease(shadow))
        + (in.haze * 0.1 + LAMP_COLOUR * 0.035) * lamp;
}

fn rock(in: Fragment, depth: f32, lamp: f32) -> vec3<f32> {
    let nearness = 1.0 / (1.0 + depth * depth * 0.16);
    var colour = in.stone * (0.1 + 0.9 * nearness) * (1.0 + 3.0 * lamp);
#ifdef DETAILED
    let noise = textureSampleLevel(rock_noise, rock_sampler, in.rock_uv, 0.0);
    let face = ease(noise.a * 9.0 - 0.15);

    colour *= (0.35 + 1.3 * noise.b) * mix(0.3, 1.0, face);
    colour *= mix(0.55, 1.0, ease((noise.g - GRAIN_SURFACE) * 14.0 + 0.5));

    // Formations stand clear of the lip, so that they never look like part of the edge.
    let rise = noise.r - FORMATION_THRESHOLD;
    let clear = ease(depth * 0.6 - 0.4) * (0.3 + 0.7 / (1.0 + depth * depth * 0.02));
    let gem = in.crystal * (0.03 + noise.b * noise.b * noise.b * (1.5 + 14.0 * max(rise, 0.0)));
    colour = mix(colour, gem, ease(rise * 30.0) * face * clear);
    let vein = ease(rise * 6.0 + 1.0);
    colour += in.crystal * vein * vein * clear * (0.55 * (1.0 - face) + 0.02);
#endif
    return colour;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let heights = textureLoad(walls, i32(in.column), 0);
    let reaches = textureLoad(contours, i32(in.column), 0);

    // Each height becomes a distance into the nearer wall; the contours correct it for slope.
    let above = in.at.y * 2.0 > heights.x + heights.y;
    let inward = select(-1.0, 1.0, above);
    let wall = select(heights.y, heights.x, above);
    let past = (in.at.y - wall) * inward;
    let lip_share = past / ((select(heights.w, heights.z, above) - wall) * inward);
    let pixels_deep = lip_share * in.lip_pixels;

    let falloff = 1.0 / (1.0 + dot(in.from_lamp, in.from_lamp) * 0.022);
    let lamp = in.lamp_and_flash.x * falloff * falloff;

    var colour = vec3(0.0);
    // The air is shaded a little way under the lip, so that its derivatives hold up to the edge.
    if pixels_deep < 3.0 {
        let shadows = (in.at.y - heights.xy) / (reaches.xy - heights.xy);
        colour = air(in, min(shadows.x, shadows.y), lamp);
    }
    if pixels_deep > -0.5 {
        let lit_height = (select(reaches.w, reaches.z, above) - wall) * inward;
        let depth = min(past / lit_height, 1.0) * in.light_reach + max(past - lit_height, 0.0);
        let lip = mix(in.lip, vec3(1.0, 0.95, 0.85), saturate(lamp * 0.9));
        let bloom = 0.3 / (1.0 + lip_share * lip_share * 0.55);
        let surface = mix(lip, rock(in, max(depth, 0.0), lamp) + lip * bloom, ease(lip_share * 2.2 - 1.0));
        colour = mix(colour, surface, saturate(pixels_deep + 0.5));
    }

    let corner = dot(in.place, in.place);
    // The top is dimmed, for the figures that stand there.
    let shade = (1.0 - 0.14 * corner * corner) * (1.0 - 0.7 * ease(in.place.y * 3.4 - 2.1));
    colour = colour * shade + LAMP_COLOUR * in.lamp_and_flash.y * (0.015 + 1.5 * falloff * falloff);
#ifdef DETAILED
    // A little grain keeps the dark gradients from banding.
    colour *= 0.98 + 0.04 * fract(dot(in.position.xy, vec2(0.7548777, 0.5698403)));
#endif
    return vec4(colour, 1.0);
}
