//! How far the autopilots get, which shows that caves are fair and that they get harder. It fails
//! if a target is missed. The flights are the same on every machine, however slow.

use std::{
    ops::RangeInclusive,
    process::ExitCode,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use parlour_cave_sim::{Autopilot, Cave, Flight, FlightSummary, Generator, PilotStyle};
use parlour_platform::threads;

/// A flight is stopped here, where a median is wanted.
const FAR: f64 = 20_000.0;

/// The flights of seeds from 0, in order of distance.
fn flights(
    generator: Generator,
    style: PilotStyle,
    reaction: u64,
    seeds: u32,
    distance: f64,
) -> Vec<FlightSummary> {
    let next = AtomicU32::new(0);
    let fly = |seed: u32| {
        let mut flight = Flight::new(Cave::new(generator, seed.into()));
        Autopilot::new(Duration::from_millis(reaction)).style(style).fly(
            &mut flight,
            distance,
            |_| {},
        );
        flight.summary()
    };
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&seed| seed < seeds);
        seeds.map(fly).collect::<Vec<_>>()
    };
    let (mut all, helped) = threads::with_helpers(threads::cores() - 1, |_| work(), work);
    all.extend(helped.into_iter().flatten());
    all.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    all
}

fn median(flights: &[FlightSummary]) -> f64 {
    flights[flights.len() / 2].distance.floor()
}

fn points_per_metre(flights: &[FlightSummary]) -> f64 {
    let total = |figure: fn(&FlightSummary) -> f64| flights.iter().map(figure).sum::<f64>();
    total(|flight| flight.score as f64) / total(|flight| flight.distance)
}

fn main() -> ExitCode {
    use {Generator::*, PilotStyle::*};
    let mut missed = false;
    let mut check = |name: &str, value: f64, target: RangeInclusive<f64>| {
        let verdict = if target.contains(&value) { "ok" } else { "MISSED" };
        missed |= !target.contains(&value);
        println!("{name}: {value} (target {} to {}) {verdict}", target.start(), target.end());
    };

    for (reaction, target) in [(400, 5000.0..=5000.0), (600, 1500.0..=3000.0), (1000, 50.0..=400.0)]
    {
        let name = format!("Classic, safe, {reaction} ms, median metres of 100 seeds, up to 5,000");
        check(&name, median(&flights(Classic, Safe, reaction, 100, 5000.0)), target);
    }
    let safe = flights(Second, Safe, 250, 200, FAR);
    check("Safe, 250 ms, median metres of 200 seeds", median(&safe), 5000.0..=15_000.0);
    for (reaction, target) in [(400, 1500.0..=5000.0), (600, 400.0..=1500.0)] {
        let name = format!("Safe, {reaction} ms, median metres of 200 seeds");
        check(&name, median(&flights(Second, Safe, reaction, 200, FAR)), target);
    }
    let bold = flights(Second, Bold, 250, 200, FAR);
    check("Bold, 250 ms, median metres of 200 seeds", median(&bold), 0.0..=median(&safe) - 1.0);
    let richer = (points_per_metre(&bold) / points_per_metre(&safe) * 100.0).floor() / 100.0;
    check("Bold's points for each metre, times safe's", richer, 1.5..=f64::INFINITY);

    for (reaction, seeds, distance) in [(0, 1000, 20_000.0), (250, 10_000, 3000.0)] {
        let mut crashed = flights(Second, Safe, reaction, seeds, distance);
        crashed.retain(|flight| flight.crashed);
        crashed.iter().for_each(|flight| {
            println!("seed {} crashed at {:.0} m", flight.seed, flight.distance)
        });
        check(
            &format!("Safe, {reaction} ms, crashes in {seeds} seeds to {distance} m"),
            crashed.len() as f64,
            0.0..=0.0,
        );
    }
    ExitCode::from(u8::from(missed))
}
