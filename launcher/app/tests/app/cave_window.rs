//! The cave in the real window.

use parlour_cave_sim::{Cave, Flight, Generator, RegionKind, Replay, Survey, Vector};

use crate::harness::{Desktop, Home};

/// At 1280×720 the view of 64 m by 36 m fills the window.
const PIXELS_PER_METRE: f64 = 20.0;

fn brightness(pixel: [u8; 3]) -> i32 {
    pixel.map(i32::from).iter().sum()
}

fn pixel_of(flight: &Flight, place: Vector) -> (f64, f64) {
    let from_centre = (place - flight.camera().position) * PIXELS_PER_METRE;
    (640.0 + from_centre.x, 360.0 - from_centre.y)
}

/// A place just short of a stalagmite among the steps of a square wave, some 100 km in.
fn far_and_jagged(cave: &Cave) -> f64 {
    let floor = |x| cave.walls(x).bottom;
    let is_spike = |&x: &f64| {
        cave.region(x).kind == RegionKind::Steps
            && floor(x) > floor(x - 3.0).max(floor(x + 3.0)) + 2.5
    };
    (100_000..110_000).map(f64::from).find(is_spike).expect("a stalagmite") - 10.0
}

#[test]
fn the_drawn_edge_is_the_collision_edge_and_the_hitbox_lies_inside_the_ship() {
    let Some(desktop) = Desktop::start() else { return };
    let (home, cave) = (Home::new(), Cave::classic(7.into()));
    // A replay that stops without a crash leaves the picture still, at a known camera.
    let distance = far_and_jagged(&cave).to_string();
    let path = home.path().join("run.ron");
    let file = path.to_str().unwrap();
    assert_eq!(
        home.run(&["cave", "fly", "--seed", "7", "--distance", &distance, "--record", file]).code,
        0
    );
    let flight = Replay::open(&path).unwrap().play();
    let mut window = desktop.open(&home, &["play", "cave", "--watch", file, "--from", "1000000"]);

    // The ship's hull is white and its porthole dark or blue, and this region's air is purple.
    let (ship_x, ship_y) = pixel_of(&flight, flight.ship().position);
    window.wait_for_picture("the ship", |shot| {
        brightness(shot.pixel(ship_x as i32 - 6, ship_y as i32)) > 650
    });
    let shot = window.screenshot();
    let radius = cave.tuning().hitbox_radius() * PIXELS_PER_METRE;
    let rim = (0..64).map(|step| f64::from(step) / 64.0 * std::f64::consts::TAU);
    for (x, y) in rim.map(|angle| (ship_x + radius * angle.cos(), ship_y + radius * angle.sin())) {
        let [red, green, _] = shot.pixel(x as i32, y as i32);
        assert!(f64::from(green) > 0.9 * f64::from(red), "air at ({x}, {y}) of the hitbox");
    }

    // The lip is the brightest thing there, so the drawn edge is where brightness jumps most. The
    // columns stop short of the result card.
    let mut checked = 0;
    for column in 0..780 {
        let x = flight.camera().position.x + (f64::from(column) + 0.5 - 640.0) / PIXELS_PER_METRE;
        let [before, walls, after] = [-0.05, 0.0, 0.05].map(|by| cave.walls(x + by));
        let ceiling = (walls.top, after.top - before.top, -1);
        let floor = (walls.bottom, after.bottom - before.bottom, 1);
        for (height, rise, into_rock) in [ceiling, floor] {
            let (_, edge) = pixel_of(&flight, Vector::new(x, height));
            if !(130.0..660.0).contains(&edge) {
                continue;
            }
            let at = |row: i32| brightness(shot.pixel(column, row));
            let rows = edge as i32 - 15..edge as i32 + 15;
            let drawn = rows.max_by_key(|row| at(row + into_rock) - at(row - into_rock)).unwrap();
            // At right angles to the wall.
            let gap = (f64::from(drawn) + 0.5 - edge).abs() / (rise / 0.1).hypot(1.0);
            assert!(gap <= 1.5, "column {column}: drawn at row {drawn}, but kills at {edge}");
            checked += 1;
        }
    }
    assert!(checked > 1200, "only {checked} edges were in view");
    window.quit();
}

#[test]
fn a_pillar_is_drawn_where_it_kills() {
    let Some(desktop) = Desktop::start() else { return };
    let (home, cave) = (Home::new(), Cave::new(Generator::Second, 1.into()));
    let hall = cave.regions().find(|region| region.kind == RegionKind::Pillars).unwrap();
    let pair = Survey::new(cave.clone()).contents(hall.start).obstacles[..2].to_vec();
    let distance = (pair[0].centre.x - 14.0).to_string();
    let path = home.path().join("run.ron");
    let file = path.to_str().unwrap();
    let cave_options = ["--generator", "2", "--seed", "1", "--distance", &distance];
    assert_eq!(home.run(&[&["cave", "fly", "--record", file], &cave_options[..]].concat()).code, 0);
    let flight = Replay::open(&path).unwrap().play();
    let mut window = desktop.open(&home, &["play", "cave", "--watch", file, "--from", "1000000"]);
    let (ship_x, ship_y) = pixel_of(&flight, flight.ship().position);
    window.wait_for_picture("the ship", |shot| {
        brightness(shot.pixel(ship_x as i32 - 6, ship_y as i32)) > 650
    });
    let shot = window.wait_until_still();

    let sides = pair.iter().flat_map(|pillar| pillar.passing_shape().edges().collect::<Vec<_>>());
    let mut checked = 0;
    for [from, to] in sides.filter(|[from, to]| (to.y - from.y).abs() > 10.0) {
        let into_rock = if to.y < from.y { 1 } else { -1 };
        for place in (0..200).map(|step| from.lerp(to, f64::from(step) / 200.0)) {
            let (walls, (edge, row)) = (cave.walls(place.x), pixel_of(&flight, place));
            if (walls.bottom + 1.5..walls.top - 1.5).contains(&place.y) && row > 130.0 {
                let at = |column: i32| brightness(shot.pixel(column, row as i32));
                let columns = edge as i32 - 15..edge as i32 + 15;
                let drawn = columns.max_by_key(|x| at(x + into_rock) - at(x - into_rock)).unwrap();
                assert!(
                    (f64::from(drawn) + 0.5 - edge).abs() <= 1.5,
                    "row {row}: drawn at {drawn}, but kills at {edge}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 80, "only {checked} edges were in view");
    window.quit();
}

#[test]
fn a_typed_seed_is_flown_and_its_crash_is_kept_as_a_replay() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let mut window = desktop.open(&home, &["play", "cave", "--seed", "7"]);
    window.wait_for_picture("the ship", |shot| brightness(shot.pixel(354, 360)) > 650);
    let waiting = window.wait_until_still();
    window.key("m");
    window.wait_for_picture("the dialog", |shot| shot.difference(&waiting) > 0.5);
    window.move_to(450, 312);
    let hovered = window.wait_until_still();
    window.click(450, 312);
    // Keys that come before the field has the focus are not the field's.
    window.wait_for_picture("the field has the focus", |shot| *shot != hovered);
    window.type_text("4242");
    window.key("Return");
    window.wait_for_picture("the ship again", |shot| brightness(shot.pixel(354, 360)) > 650);
    window.wait_until_still();

    window.key("space");
    window.wait_until("the run is kept", || home.read("cave/rounds.ron").contains("crashed"));
    let file = std::fs::read_dir(home.path().join("cave/runs")).unwrap().next().unwrap().unwrap();
    let summary = Replay::open(&file.path()).unwrap().play().summary();
    assert_eq!((summary.seed.get(), summary.crashed), (4242, true));
    assert!(home.read("cave/rounds.ron").contains("\"4242\""));
    window.quit();
}
