//! One solver for every patience game, a user's own scripts included.
//!
//! It knows every card. *Hunters* look for a win by any guess, and a win is replayed through DARK
//! before it is reported. Only the *prover* may say "lost": it searches everything, with no
//! [`Shortcut`] but those that list every feature of the game's rules as sound.
//!
//! ```
//! use parlour_dark::{DealNumber, Library};
//! use parlour_solver::{Solver, Verdict};
//!
//! let freecell = Library::shipped().load("freecell")?;
//! let mut position = freecell.deal(DealNumber::new(617)?)?;
//!
//! let solution = Solver::new(&freecell).solve(&position);
//! assert_eq!(solution.verdict, Verdict::Winnable);
//! for mv in solution.moves {
//!     position = freecell.play(&position, mv)?;
//! }
//! assert!(freecell.progress(&position).is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod batch;
mod board;
mod choices;
mod comparison;
mod daily;
mod dead_ends;
mod deal_ladder;
mod deal_screen;
mod deals;
#[doc(hidden)]
pub mod explorer;
mod family;
mod fault_line;
mod foresight;
mod history;
mod jams;
mod limits;
mod line;
mod portfolio;
mod robot;
mod score;
mod search;
mod searchers;
mod short_win;
mod shortcuts;
mod solution;
mod solver;
mod staged_hunt;
mod steps;
mod swap_score;
#[doc(hidden)]
pub mod tuning;
mod weights;
mod win_rate;
mod worker;

pub use choices::has_choices;
pub use comparison::{Comparison, Disagreement};
pub use daily::{DailyDeal, DailyError, daily_date, daily_deal, digits_of};
pub use deals::{Difficulty, WinnableDeal};
pub use history::TurningPoint;
pub use robot::robot_moves;
pub use shortcuts::{Shortcut, Shortcuts};
pub use solution::{HookFault, Solution, Verdict};
pub use solver::Solver;
pub use win_rate::{Confidence, WinRate};
