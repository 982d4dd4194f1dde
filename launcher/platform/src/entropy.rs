//! Numbers that nobody can foresee, to choose a deal or a seed.

use rand::TryRng;
use rand::rngs::SysRng;

/// A random number from the system.
///
/// # Panics
///
/// If the system has no source of them, in which case Bevy could not start either.
pub fn random_u64() -> u64 {
    SysRng.try_next_u64().expect("the system gives no random numbers")
}
