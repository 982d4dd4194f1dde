//! The simulation's speed and memory near and far. It fails if a target is missed.

#![allow(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use parlour_cave_sim::{Autopilot, Cave, Flight, Generator, TICK, Thrust};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const COSTLIEST_TICK: Duration = Duration::from_micros(250);
const MOST_BYTES: usize = 100_000;

/// By how much the time of a tick may grow from 1 km to 100 km, as regions differ.
const MOST_GROWTH: f64 = 1.25;

/// Each stretch holds every kind of region.
const STRETCH: f64 = 3600.0;

/// A flight at the start of a stretch, and the inputs that fly it, worked out beforehand.
struct Stretch {
    name: &'static str,
    start: Flight,
    inputs: Vec<Thrust>,
    /// The size of the flight at the stretch's end.
    bytes: usize,
    /// The least mean time of a tick yet seen, which is the one least spoilt by other load.
    tick: Duration,
}

impl Stretch {
    fn new(generator: Generator, name: &'static str, from: f64, extra: Thrust) -> Self {
        let (mut flight, mut pilot) =
            (Flight::new(Cave::new(generator, 1.into())), Autopilot::new(Duration::ZERO));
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

/// Whether one generator meets its targets.
fn measure(generator: Generator, least_speed_up: f64) -> bool {
    // A faster ship meets more new wall in a tick, so 100 km is set against 1 km at a like speed.
    let mut stretches = [
        Stretch::new(generator, "1 km", 1_000.0, Thrust::NONE),
        Stretch::new(generator, "1 km, boosting", 1_000.0, Thrust::BOOST),
        Stretch::new(generator, "100 km", 100_000.0, Thrust::NONE),
    ];
    (0..100).for_each(|_| stretches.iter_mut().for_each(Stretch::time));
    println!("generator {generator}");
    let mut met = true;
    for stretch in &stretches {
        let costliest = stretch.costliest_tick();
        println!(
            "{:>16}: {:.0} m/s, {:?} a tick, {:.0} times real time, costliest tick {costliest:?}, {} bytes",
            stretch.name,
            STRETCH / (stretch.inputs.len() as f64 * TICK),
            stretch.tick,
            stretch.speed_up(),
            stretch.bytes,
        );
        met &= stretch.speed_up() >= least_speed_up
            && costliest <= COSTLIEST_TICK
            && stretch.bytes <= MOST_BYTES;
    }
    let [_, near, far] = &stretches;
    met &= far.tick <= near.tick.mul_f64(MOST_GROWTH);
    if !met {
        eprintln!(
            "missed: {least_speed_up} times real time at the same cost near and far, no tick over \
             {COSTLIEST_TICK:?}, and {MOST_BYTES} bytes"
        );
    }
    met
}

fn main() -> ExitCode {
    let met = [measure(Generator::Classic, 10_000.0), measure(Generator::Second, 5_000.0)];
    ExitCode::from(u8::from(met.contains(&false)))
}
