//! Plays deals to the end for `check`, since random moves seldom get there.

use std::time::Duration;

use parlour_dark::{CheckFailure, DealNumber, Variant};
use parlour_solver::Solver;

use crate::arguments::deal_number;

/// The most deals that are tried, and the wins after which no more are.
pub const DEALS: u64 = 8;
const WINS: usize = 2;
/// How far each is searched. It is not a time, so that a check comes out alike on any machine.
const NODES: u64 = 30_000;
/// How far the solver and a search with no shortcuts go, when one is held to the other.
const COMPARED: u64 = 400;

/// Checks each deal along its win, or else as far as the solver got. `tried` is called after each.
pub fn check_endings(
    variant: &Variant,
    deals: u64,
    mut tried: impl FnMut(),
) -> Result<(), CheckFailure> {
    let solver = Solver::new(variant).nodes(NODES).timeout(Duration::from_secs(3600));
    let mut wins = 0;
    for deal in (1..=deals.min(DEALS)).map(deal_number) {
        wins += usize::from(check_ending(variant, &solver, deal)?);
        tried();
        if wins == WINS {
            break;
        }
    }
    Ok(())
}

/// Says whether the deal was won.
fn check_ending(
    variant: &Variant,
    solver: &Solver,
    deal: DealNumber,
) -> Result<bool, CheckFailure> {
    let Ok(start) = variant.deal(deal) else { return variant.check(deal, 0).map(|()| false) };
    let solution = solver.solve(&start);
    if let Some(fault) = solution.fault {
        return Err(CheckFailure { deal, moves: fault.moves, cause: fault.error.with_traceback() });
    }
    let is_won = !solution.moves.is_empty();
    let line = if is_won { &solution.moves } else { &solution.best_line };
    variant.check_after(deal, line, 1)?;

    let mut positions = vec![start];
    for &mv in line {
        positions.extend(variant.play(&positions[positions.len() - 1], mv));
    }
    let compared = solver.clone().nodes(COMPARED).compare(&positions, COMPARED as usize);
    compared.map(|_| is_won).map_err(|disagreement| CheckFailure {
        deal,
        moves: Vec::new(),
        cause: format!("the script keeps state of its own, or Parlour is at fault: {disagreement}"),
    })
}
