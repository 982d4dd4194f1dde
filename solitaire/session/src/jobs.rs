//! The searches, as jobs. Each takes data alone, so that it can run in a browser's worker.

use std::cell::RefCell;
use std::time::Duration;

use parlour_dark::{Move, Playthrough, Variant, VariantSource};
use parlour_platform::jobs::{Cancel, Job, JobError, JobList, Running};
use parlour_solver::{Difficulty, Solution, Solver, TurningPoint, WinnableDeal, robot_moves};
use serde::{Deserialize, Serialize};

/// The most memory for one search. A page, whose `usize` has 32 bits, may be on a phone, and never
/// gives memory back.
const MEMORY: usize = if usize::BITS > 32 { 256 << 20 } else { 48 << 20 };
/// How long to look for a win or a winnable deal.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long to shorten a win that the player waits for.
const SHORTENING: Duration = Duration::from_millis(500);

/// Adds the table's searches to those that a worker can do.
pub fn register_jobs(list: JobList) -> JobList {
    list.with::<Look>().with::<Solve>().with::<Shorten>().with::<FindTurn>().with::<FindDeal>()
}

/// Takes a finished job out of its slot. One that panicked is an error like any other.
pub(crate) fn finish<T, J: Job<Reply = Result<T, String>>>(
    slot: &mut Option<Running<J>>,
) -> Option<Result<T, String>> {
    let reply = Running::finish(slot)?.unwrap_or_else(|JobError(cause)| Err(cause));
    Some(reply.map_err(|cause| format!("The solver has failed: {cause}")))
}

/// A worker is asked about one variant again and again, so it keeps the last.
fn compile(source: VariantSource) -> Result<Variant, String> {
    thread_local!(static LAST: RefCell<Option<(VariantSource, Variant)>> = const { RefCell::new(None) });
    let variant = match LAST.take() {
        Some((last, variant)) if last == source => variant,
        _ => Variant::from_source(&source).map_err(|error| error.to_string())?,
    };
    LAST.set(Some((source, variant.clone())));
    Ok(variant)
}

fn solver(variant: &Variant, cancel: &Cancel) -> Solver {
    Solver::new(variant).timeout(PATIENCE).memory(MEMORY).cancel(cancel.clone())
}

/// A game as it travels.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameData {
    variant: VariantSource,
    save: String,
}

impl GameData {
    pub fn of(game: &Playthrough) -> GameData {
        GameData { variant: game.variant().source().clone(), save: game.save() }
    }

    fn load(self) -> Result<Playthrough, String> {
        Playthrough::load_with(&self.save, compile(self.variant)?).map_err(|e| e.to_string())
    }
}

/// What can be seen of a position without the solver.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Prospects {
    pub stuck: bool,
    pub finish: Option<Vec<Move>>,
    pub robot: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Look(pub GameData);

impl Job for Look {
    const NAME: &'static str = "solitaire/look";
    type Reply = Result<Prospects, String>;
    type Progress = ();

    fn run(self, _: &Cancel, _: &mut dyn FnMut(())) -> Self::Reply {
        let game = self.0.load()?;
        let (variant, position) = (game.variant(), game.position());
        Ok(Prospects {
            stuck: variant.is_stuck(position),
            finish: variant.finishing_moves(position),
            robot: robot_moves(variant, position),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Solve(pub GameData);

impl Job for Solve {
    const NAME: &'static str = "solitaire/solve";
    type Reply = Result<Solution, String>;
    type Progress = ();

    fn run(self, cancel: &Cancel, _: &mut dyn FnMut(())) -> Self::Reply {
        let game = self.0.load()?;
        Ok(solver(game.variant(), cancel).solve(game.position()))
    }
}

/// Takes the aimless moves out of a win.
#[derive(Serialize, Deserialize)]
pub(crate) struct Shorten(pub GameData, pub Vec<Move>);

impl Job for Shorten {
    const NAME: &'static str = "solitaire/shorten";
    type Reply = Result<Vec<Move>, String>;
    type Progress = ();

    fn run(self, cancel: &Cancel, _: &mut dyn FnMut(())) -> Self::Reply {
        let game = self.0.load()?;
        Ok(solver(game.variant(), cancel).timeout(SHORTENING).shorten(game.position(), &self.1))
    }
}

/// Finds where a game went wrong, among its first so many positions.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindTurn(pub GameData, pub usize);

impl Job for FindTurn {
    const NAME: &'static str = "solitaire/find-turn";
    type Reply = Result<TurningPoint, String>;
    type Progress = ();

    fn run(self, cancel: &Cancel, _: &mut dyn FnMut(())) -> Self::Reply {
        let game = self.0.load()?;
        let history: Vec<_> = (0..self.1).map(|step| game.position_at(step).clone()).collect();
        Ok(solver(game.variant(), cancel).turning_point(&history))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindDeal {
    pub variant: VariantSource,
    pub seed: u64,
    pub difficulty: Option<Difficulty>,
}

impl Job for FindDeal {
    const NAME: &'static str = "solitaire/find-deal";
    type Reply = Result<Option<WinnableDeal>, String>;
    type Progress = ();

    fn run(self, cancel: &Cancel, _: &mut dyn FnMut(())) -> Self::Reply {
        let variant = compile(self.variant)?;
        let patience = PATIENCE * if variant.pack().len() >= 104 { 2 } else { 1 };
        Ok(solver(&variant, cancel).timeout(patience).find_deal(self.seed, self.difficulty))
    }
}
