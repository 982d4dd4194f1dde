// All that flies in the cave, drawn from distance functions so that it is sharp at any size.
// Colours come out premultiplied: an alpha of zero adds light.

// These match `Shape` in cave/view/src/effects/sprites.rs.
const GLOW: u32 = 0u;
const RIBBON: u32 = 1u;
const RING: u32 = 2u;
const SHARD: u32 = 3u;
const COIN: u32 = 4u;
const SHIP: u32 = 5u;
const SMOKE: u32 = 6u;

// Half the side of the ship's square, in radii of its hitbox.
const SHIP_EXTENT: f32 = 3.2;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // From -1 to 1 across the sprite.
    @location(0) place: vec2<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) @interpolate(flat) shape: u32,
}

@vertex
fn vertex(
    @location(0) corner_and_shape: vec3<f32>,
    @location(2) place: vec2<f32>,
    @location(4) colour: vec4<f32>,
) -> Fragment {
    return Fragment(vec4(corner_and_shape.xy, 0.0, 1.0), place, colour, u32(corner_and_shape.z));
}

fn cover(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

fn paint(under: vec4<f32>, colour: vec3<f32>, amount: f32) -> vec4<f32> {
    return mix(under, vec4(colour, 1.0), amount);
}

// The distance to a line from `a` to `b` whose thickness tapers from one radius to another.
fn taper(at: vec2<f32>, a: vec2<f32>, b: vec2<f32>, radii: vec2<f32>) -> f32 {
    let share = saturate(dot(at - a, b - a) / dot(b - a, b - a));
    return distance(at, mix(a, b, share)) - mix(radii.x, radii.y, share);
}

// In radii of the hitbox, which is the unit circle and lies wholly inside the hull.
fn ship(at: vec2<f32>, pixel: f32) -> vec4<f32> {
    let orange = vec3(1.0, 0.2, 0.04);
    let ink = vec3(0.012, 0.014, 0.03);
    // The hull is where two circles overlap, cut off at the tail.
    let hull = max(length(vec2(at.x - 0.1, abs(at.y) + 2.35)) - 3.5, -1.75 - at.x);
    let fins = taper(vec2(at.x, abs(at.y)), vec2(-0.9, 0.65), vec2(-2.35, 1.4), vec2(0.55, 0.1));
    let nozzle = taper(at, vec2(-1.5, 0.0), vec2(-1.85, 0.0), vec2(0.45, 0.45));
    let porthole = distance(at, vec2(0.55, 0.1));
    let shine = 0.62 + 0.38 * smoothstep(-0.9, 0.3, at.y);

    var colour = paint(vec4(0.0), ink, 0.7 * cover(min(hull, fins) - 0.14, pixel));
    colour = paint(colour, vec3(0.2, 0.22, 0.3), cover(nozzle, pixel));
    colour = paint(colour, orange * shine, cover(fins, pixel));
    let skin = mix(vec3(0.98, 0.97, 1.0), orange, cover(1.65 - at.x, pixel));
    colour = paint(colour, skin * shine, cover(hull, pixel));
    colour = paint(colour, vec3(0.05, 0.08, 0.18), cover(porthole - 0.62, pixel));
    let glass = mix(vec3(0.02, 0.35, 0.8), vec3(0.55, 0.95, 1.0), smoothstep(-0.2, 0.5, at.y));
    return paint(colour, glass, cover(porthole - 0.45, pixel));
}

fn coin(at: vec2<f32>, pixel: f32) -> vec4<f32> {
    let radius = length(at);
    let slant = 0.5 + 0.35 * (at.y - 0.5 * at.x);
    let dark = vec3(0.8, 0.3, 0.01);
    let bright = vec3(1.0, 0.85, 0.25);
    let star = sqrt(abs(at.x)) + sqrt(abs(at.y)) - 0.78;
    var gold = mix(dark, bright, slant + 0.25);
    gold = mix(gold, mix(bright, dark, slant + 0.25), cover(radius - 0.7, pixel));
    gold = mix(gold, vec3(1.0, 0.97, 0.75), cover(star, 2.0 * pixel));
    let outline = paint(vec4(0.0), vec3(0.12, 0.03, 0.0), cover(radius - 0.96, pixel));
    return paint(outline, gold, cover(radius - 0.87, pixel));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = length(vec2(dpdx(in.place.y), dpdy(in.place.y)));
    let tint = vec4(in.colour.rgb, 1.0) * in.colour.a;
    let fade = saturate(1.0 - dot(in.place, in.place));
    switch in.shape {
        case RIBBON: {
            let across = saturate(1.0 - abs(in.place.y));
            let core = smoothstep(0.7, 0.95, across);
            return vec4(tint.rgb * across * across * across + core * tint.a * tint.a * 0.7, 0.0);
        }
        case RING: {
            let radius = length(in.place);
            let wake = smoothstep(0.82, 0.98, radius);
            return vec4(tint.rgb * wake * wake * wake * cover(radius - 0.97, 2.0 * pixel), 0.0);
        }
        case SHARD: {
            let edge = max(abs(in.place.y) * 0.9 + in.place.x * 0.45 - 0.4, -0.9 - in.place.x);
            return tint * cover(edge, pixel);
        }
        case COIN: {
            return coin(in.place, pixel) * tint;
        }
        case SHIP: {
            return ship(in.place * SHIP_EXTENT, pixel * SHIP_EXTENT) * tint;
        }
        case SMOKE: {
            return tint * fade * fade;
        }
        case GLOW, default: {
            return vec4(tint.rgb * fade * fade * fade * fade, 0.0);
        }
    }
}
