//! The simulation's speed and memory near and far, and how far pilots of each reaction time get.
//! It fails if a target is missed.

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use parlour_cave_sim::{Autopilot, Cave, Flight, Input, TICK};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const LEAST_SPEED_UP: f64 = 10_000.0;

/// By how much the time of a tick or the memory may grow from 1 km to 100 km, as regions differ.
const MOST_GROWTH: f64 = 1.25;

/// Each stretch holds all four styles of region.
const STRETCH: f64 = 1600.0;

/// A flight at the start of a stretch, and the inputs that fly it, worked out beforehand.
struct Stretch {
    name: &'static str,
    start: Flight,
    inputs: Vec<Input>,
    /// The size of the flight at the stretch's end.
    bytes: usize,
    /// The least mean time of a tick yet seen, which is the one least spoilt by other load.
    tick: Duration,
}

impl Stretch {
    fn new(name: &'static str, from: f64, extra: Input) -> Self {
        let (mut flight, mut pilot) = (Flight::new(Cave::new(1.into())), Autopilot::default());
        let mut fly_to = |flight: &mut Flight, distance| {
            let mut inputs = Vec::new();
            while flight.distance() < distance {
                assert!(flight.is_flying(), "the autopilot crashed");
                let input = pilot.steer(flight) | extra;
                flight.step(input);
                inputs.push(input);
            }
            inputs
        };
        fly_to(&mut flight, from);
        let start = flight.clone();
        let inputs = fly_to(&mut flight, from + STRETCH);
        let with_flight = HEAP.current_usage();
        drop(flight);
        let bytes = with_flight - HEAP.current_usage() + size_of::<Flight>();
        Self { name, start, inputs, bytes, tick: Duration::MAX }
    }

    fn time(&mut self) {
        let (mut flight, clock) = (self.start.clone(), Instant::now());
        self.inputs.iter().for_each(|&input| _ = black_box(flight.step(input)));
        self.tick = self.tick.min(clock.elapsed() / self.inputs.len() as u32);
    }

    /// The time of the costliest tick, each taken at its quickest of several flights.
    fn costliest_tick(&self) -> Duration {
        let mut times = vec![Duration::MAX; self.inputs.len()];
        for _ in 0..9 {
            let mut flight = self.start.clone();
            for (time, &input) in times.iter_mut().zip(&self.inputs) {
                let clock = Instant::now();
                black_box(flight.step(input));
                *time = clock.elapsed().min(*time);
            }
        }
        times.into_iter().max().unwrap_or_default()
    }

    fn speed_up(&self) -> f64 {
        TICK / self.tick.as_secs_f64()
    }
}

fn print_reaction_curve() {
    const SEEDS: u32 = 100;
    println!("\nreaction  median distance  reach 5,000 m  (seeds 0 to {})", SEEDS - 1);
    for reaction in [0, 250, 350, 400, 450, 500, 550, 600, 700, 800, 1000] {
        let fly = |seed: u32| {
            let mut flight = Flight::new(Cave::new(seed.into()));
            let mut pilot = Autopilot::new(Duration::from_millis(reaction));
            while flight.is_flying() && flight.distance() < 5000.0 {
                flight.step(pilot.steer(&flight));
            }
            flight.distance() as u32
        };
        let mut distances: Vec<_> = (0..SEEDS).map(fly).collect();
        distances.sort_unstable();
        let arrivals = distances.iter().filter(|&&distance| distance >= 5000).count();
        println!("{reaction:>5} ms  {:>13} m  {arrivals:>13}", distances[distances.len() / 2]);
    }
}

fn main() -> ExitCode {
    // A faster ship meets more new wall in a tick, so 100 km is set against 1 km at a like speed.
    let mut stretches = [
        Stretch::new("1 km", 1_000.0, Input::NONE),
        Stretch::new("1 km, boosting", 1_000.0, Input::BOOST),
        Stretch::new("100 km", 100_000.0, Input::NONE),
    ];
    (0..200).for_each(|_| stretches.iter_mut().for_each(Stretch::time));
    for stretch in &stretches {
        println!(
            "{:>14}: {:.0} m/s, {:?} a tick, {:.0} times real time, costliest tick {:?}, {} bytes",
            stretch.name,
            STRETCH / (stretch.inputs.len() as f64 * TICK),
            stretch.tick,
            stretch.speed_up(),
            stretch.costliest_tick(),
            stretch.bytes,
        );
    }
    print_reaction_curve();

    let [_, near, far] = &stretches;
    let met = stretches.iter().all(|stretch| stretch.speed_up() >= LEAST_SPEED_UP)
        && far.tick <= near.tick.mul_f64(MOST_GROWTH)
        && far.bytes as f64 <= near.bytes as f64 * MOST_GROWTH;
    if !met {
        eprintln!("missed: {LEAST_SPEED_UP} times real time, at the same cost near and far");
    }
    ExitCode::from(u8::from(!met))
}
