//! The solver, through its public API.

mod known;
mod limits;
mod player;
mod soundness;

use std::time::Duration;

use parlour_dark::{DealNumber, Library, Move, Position, Variant};
use parlour_solver::Solver;

fn load(id: &str) -> Variant {
    Library::shipped().load(id).unwrap()
}

fn deal(variant: &Variant, number: u64) -> Position {
    variant.deal(DealNumber::new(number).unwrap()).unwrap()
}

/// A solver whose answers do not depend on how busy the machine is.
fn patient(variant: &Variant) -> Solver {
    Solver::new(variant).timeout(Duration::from_secs(600))
}

/// Every position that the moves pass through, the start included.
fn walk(variant: &Variant, start: &Position, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for &mv in moves {
        positions.push(variant.play(positions.last().unwrap(), mv).unwrap());
    }
    positions
}

fn wins(variant: &Variant, start: &Position, moves: &[Move]) -> bool {
    variant.progress(walk(variant, start, moves).last().unwrap()).is_won()
}
