//! What the tests share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use parlour_dark::{DealNumber, Library, Move, Position, Variant};
use parlour_solver::Solver;

pub fn load(id: &str) -> Variant {
    Library::shipped().load(id).unwrap()
}

pub fn deal(variant: &Variant, number: u64) -> Position {
    variant.deal(DealNumber::new(number).unwrap()).unwrap()
}

/// A solver whose answers do not depend on how busy the machine is.
pub fn patient(variant: &Variant) -> Solver {
    Solver::new(variant).timeout(Duration::from_secs(600))
}

/// Every position that the moves pass through, the start included.
pub fn walk(variant: &Variant, start: &Position, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for &mv in moves {
        positions.push(variant.play(positions.last().unwrap(), mv).unwrap());
    }
    positions
}

pub fn wins(variant: &Variant, start: &Position, moves: &[Move]) -> bool {
    variant.progress(walk(variant, start, moves).last().unwrap()).is_won()
}

/// A file or folder of the reference data beside the repository.
pub fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/solitaire").join(name)
}
