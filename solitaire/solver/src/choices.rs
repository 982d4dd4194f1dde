//! Tells games of pure chance from the others.

use parlour_dark::{DealNumber, Variant};

const DEALS: u64 = 3;
const MOVES_PER_DEAL: usize = 200;

/// Whether a player ever has two moves to choose from, in playing out the first few deals. Where
/// there is no choice, a verdict only gives the ending away.
///
/// ```
/// use parlour_dark::Library;
/// use parlour_solver::has_choices;
///
/// assert!(has_choices(&Library::shipped().load("golf")?));
/// assert!(!has_choices(&Library::shipped().load("clock")?));
/// # Ok::<(), parlour_dark::ScriptError>(())
/// ```
pub fn has_choices(variant: &Variant) -> bool {
    let mut starts = (1..=DEALS).filter_map(|deal| variant.deal(DealNumber::new(deal).ok()?).ok());
    starts.any(|mut position| {
        for _ in 0..MOVES_PER_DEAL {
            let next = match variant.moves(&position)[..] {
                [] => break,
                [only] => variant.play(&position, only),
                _ => return true,
            };
            let Ok(next) = next else { break };
            position = next;
        }
        false
    })
}
