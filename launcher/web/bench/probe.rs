//! The headless cores in a browser, for comparing with what the desktop's command line prints.

use std::error::Error;
use std::time::Duration;

use parlour_cave_sim::Replay;
use parlour_dark::{DealNumber, Library};
use parlour_solver::Solver;
use serde_json::json;
use wasm_bindgen::prelude::*;

fn main() {
    parlour_web::report_panics();
}

/// A probe's text, or its error's.
fn answer(probe: impl FnOnce() -> Result<String, Box<dyn Error>>) -> Result<String, String> {
    probe().map_err(|error| error.to_string())
}

/// As `parlour solitaire deal`.
#[wasm_bindgen]
pub fn deal(variant: &str, number: u64) -> Result<String, String> {
    answer(|| {
        let variant = Library::shipped().load(variant)?;
        Ok(variant.write_position(&variant.deal(DealNumber::new(number)?)?))
    })
}

/// Loads a script and deals it, and gives its name.
#[wasm_bindgen]
pub fn load(script: &str) -> Result<String, String> {
    answer(|| {
        let variant = Library::shipped().load_text("probe", script)?;
        variant.deal(DealNumber::new(1)?)?;
        Ok(variant.name().to_owned())
    })
}

/// As `parlour solitaire solve --deal 1..N --json`, with a limit of nodes for each deal.
#[wasm_bindgen]
pub fn solve(variant: &str, most_nodes: &[u32]) -> Result<String, String> {
    answer(|| {
        let variant = Library::shipped().load(variant)?;
        let mut results = Vec::new();
        for (number, &nodes) in (1..).zip(most_nodes) {
            let solver =
                Solver::new(&variant).timeout(Duration::from_secs(600)).nodes(nodes.into());
            let solution = solver.solve(&variant.deal(DealNumber::new(number)?)?);
            results.push(json!({ "verdict": solution.verdict, "nodes": solution.nodes }));
        }
        Ok(json!(results).to_string())
    })
}

/// As `parlour cave replay --json`.
#[wasm_bindgen]
pub fn replay(file: &[u8]) -> Result<String, String> {
    answer(|| Ok(serde_json::to_string(&Replay::read(file)?.play().summary())?))
}
