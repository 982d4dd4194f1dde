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

struct Cost {
    tick: Duration,
    slow_tick: Duration,
    bytes: usize,
}

/// The cost of the simulation alone over a stretch, flown by inputs worked out beforehand.
fn cost_from(start: f64) -> Cost {
    let (mut flight, mut pilot) = (Flight::new(Cave::new(1.into())), Autopilot::default());
    let mut fly_to = |flight: &mut Flight, distance| {
        let mut inputs: Vec<Input> = Vec::new();
        while flight.distance() < distance {
            assert!(flight.is_flying(), "the autopilot crashed");
            inputs.push(pilot.steer(flight));
            flight.step(inputs[inputs.len() - 1]);
        }
        inputs
    };
    fly_to(&mut flight, start);
    let at_start = flight.clone();
    let inputs = fly_to(&mut flight, start + STRETCH);

    let time_stretch = |_| {
        let (mut flight, clock) = (at_start.clone(), Instant::now());
        inputs.iter().for_each(|&input| _ = black_box(flight.step(input)));
        clock.elapsed() / inputs.len() as u32
    };
    let mut means: Vec<_> = (0..101).map(time_stretch).collect();
    means.sort();

    let mut again = at_start.clone();
    let time_tick = |&input| {
        let clock = Instant::now();
        black_box(again.step(input));
        clock.elapsed()
    };
    let mut ticks: Vec<_> = inputs.iter().map(time_tick).collect();
    ticks.sort();

    let with_flight = HEAP.current_usage();
    drop(flight);
    let bytes = with_flight - HEAP.current_usage() + size_of::<Flight>();
    Cost { tick: means[50], slow_tick: ticks[ticks.len() * 999 / 1000], bytes }
}

fn print_reaction_curve() {
    const SEEDS: u32 = 100;
    println!("\nreaction  median distance  reach 5,000 m  (seeds 0 to {})", SEEDS - 1);
    for reaction in [0, 250, 400, 500, 600, 700, 800, 1000, 1250, 1500, 2000] {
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
    let [near, far] = [1_000.0, 100_000.0].map(cost_from);
    let speed_up = |cost: &Cost| TICK / cost.tick.as_secs_f64();
    for (name, cost) in [("1 km", &near), ("100 km", &far)] {
        println!(
            "from {name}: {:?} a tick, {:.0} times real time; 99.9% of ticks within {:?}; {} bytes",
            cost.tick,
            speed_up(cost),
            cost.slow_tick,
            cost.bytes,
        );
    }
    print_reaction_curve();

    let met = speed_up(&near).min(speed_up(&far)) >= LEAST_SPEED_UP
        && far.tick <= near.tick.mul_f64(MOST_GROWTH)
        && far.bytes as f64 <= near.bytes as f64 * MOST_GROWTH;
    if !met {
        eprintln!("missed: {LEAST_SPEED_UP} times real time, at the same cost near and far");
    }
    ExitCode::from(u8::from(!met))
}
