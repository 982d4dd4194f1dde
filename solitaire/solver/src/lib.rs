//! One solver for every patience game, a user's own scripts included.
//!
//! It searches DARK's positions with DARK's own moves, and knows every card. A win is replayed
//! through DARK before it is reported, and "lost" comes only from a complete search.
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

mod appraisal;
mod batch;
mod choices;
mod dead_end;
mod deals;
mod frontier;
mod history;
mod key;
mod lazy;
mod limits;
mod robot;
mod score;
mod search;
mod shape;
mod shorten;
mod solution;
mod solver;
mod steps;
mod table;
mod talon;
mod weights;
mod win_rate;
mod worker;

pub use choices::has_choices;
pub use deals::{Difficulty, WinnableDeal};
pub use history::TurningPoint;
pub use robot::robot_moves;
pub use solution::{Solution, Verdict};
pub use solver::Solver;
pub use win_rate::{Confidence, WinRate};
