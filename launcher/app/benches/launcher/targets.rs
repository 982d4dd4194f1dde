//! Prints figures beside their targets, and remembers whether this process missed one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static MISSED: AtomicBool = AtomicBool::new(false);

pub fn check(name: &str, value: f64, unit: &str, most: f64) {
    let met = value <= most;
    MISSED.fetch_or(!met, Ordering::Relaxed);
    println!("{name}: {value:.2} {unit} (target {most}){}", if met { "" } else { "  MISSED" });
}

pub fn missed() -> bool {
    MISSED.load(Ordering::Relaxed)
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
