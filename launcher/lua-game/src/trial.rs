//! Playing with no player: at random, from a recording, and to find faults.

use std::collections::BTreeMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use parlour_sandbox::{PrintedLine, ScriptError};
use serde::Serialize;

use crate::api::Viewer;
use crate::declaration::{Declaration, DeclaredValues};
use crate::game::LuaGame;
use crate::input::{InputLatch, TickInput};
use crate::plain::{PlainFields, PlainValue};
use crate::random::SeededNumbers;
use crate::recording::{MOST_TICKS, RunRecording, RunStart, TICKS_PER_SECOND};
use crate::run::LuaRun;

const CHECKED_SEEDS: u64 = 8;
const CHECKED_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;
/// A heavy game is checked for fewer ticks, so that no check takes more than seconds.
const CHECKED_WORK: u64 = 40_000_000;
/// How many steps follow the end of a run, for its last effects.
pub(crate) const LAST_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;

/// What came of some play.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TrialReport {
    /// Steps taken.
    pub ticks: u64,
    /// Runs that ended.
    pub rounds: u64,
    /// Those of them that were won.
    pub won: u64,
    /// Of the last run that ended, or as they stand if none has.
    pub figures: BTreeMap<String, f64>,
    /// A hash of all that was drawn, with a picture after each step.
    pub digest: String,
}

/// Presses, holds and points as a very bad player would.
struct RandomPlayer<'a> {
    declaration: &'a Declaration,
    numbers: SeededNumbers,
    latch: InputLatch,
    held: u32,
    down: bool,
}

impl<'a> RandomPlayer<'a> {
    fn new(declaration: &'a Declaration, seed: u64) -> Self {
        let (numbers, latch) = (SeededNumbers(!seed), InputLatch::default());
        Self { declaration, numbers, latch, held: 0, down: false }
    }

    /// The next tick's input. A game that waits gets one only when something has happened.
    fn next(&mut self, waits: bool) -> TickInput {
        let can_act = self.declaration.pointer || !self.declaration.actions.is_empty();
        self.fidget();
        while waits && can_act && !self.latch.has_news() {
            self.fidget();
        }
        self.latch.take()
    }

    fn fidget(&mut self) {
        let (numbers, actions) = (&mut self.numbers, self.declaration.actions.len());
        // Where there is a pointer, it is what the game is played with.
        let patience = if self.declaration.pointer { 120 } else { 20 };
        let changed =
            (0..actions).fold(0, |bits, _| bits << 1 | u32::from(numbers.one_in(patience)));
        self.held ^= changed;
        self.latch.set_actions(self.held, self.held & changed);
        if !self.declaration.pointer {
            return;
        }
        if numbers.one_in(if self.down { 12 } else { 3 }) {
            // A little beyond the canvas too, since a player can point there.
            let place = |side: u16| (numbers.fraction() as f32 * 1.1 - 0.05) * f32::from(side);
            self.latch.move_pointer(self.declaration.canvas.map(place));
        }
        if numbers.one_in(4) {
            self.down ^= true;
            if self.down { self.latch.press_pointer() } else { self.latch.release_pointer(true) }
        }
    }
}

struct Trial {
    report: TrialReport,
    hash: FnvHasher,
    print: fn(PrintedLine),
}

impl Trial {
    fn new(print: fn(PrintedLine)) -> Self {
        Self { report: TrialReport::default(), hash: FnvHasher::default(), print }
    }

    fn draw(&mut self, run: &mut LuaRun) -> Result<(), ScriptError> {
        run.draw(&Viewer::default())?.digest(&mut self.hash);
        run.take_printed().into_iter().for_each(self.print);
        Ok(())
    }

    /// Plays one run until it ends or the inputs do.
    fn play(
        &mut self,
        game: &LuaGame,
        start: &RunStart,
        mut next: impl FnMut(&LuaRun) -> Option<TickInput>,
    ) -> Result<LuaRun, ScriptError> {
        let mut run = LuaRun::start(game, start)?;
        self.draw(&mut run)?;
        while let Some(input) = run.result().is_none().then(|| next(&run)).flatten() {
            run.step(input)?;
            self.draw(&mut run)?;
        }
        let report = &mut self.report;
        report.ticks += run.tick();
        if report.rounds == 0 || run.result().is_some() {
            let ids = game.declaration.figures.iter().map(|figure| figure.id.clone());
            report.figures = ids.zip(run.figures()?).collect();
        }
        report.rounds += u64::from(run.result().is_some());
        report.won += u64::from(run.result().is_some_and(|result| result.won));
        report.digest = format!("{:016x}", self.hash.finish());
        Ok(run)
    }
}

/// Plays so many ticks on inputs that follow from the seed. When a run ends, another starts with
/// the next seed.
///
/// # Errors
/// If the game fails.
pub fn play_at_random(
    game: &LuaGame,
    seed: u64,
    ticks: u64,
    print: fn(PrintedLine),
) -> Result<TrialReport, ScriptError> {
    let (mut trial, mut start) = (Trial::new(print), RunStart::new(seed));
    loop {
        let mut player = RandomPlayer::new(&game.declaration, start.seed);
        let left = ticks - trial.report.ticks;
        let next = |run: &LuaRun| (run.tick() < left).then(|| player.next(run.waits()));
        start.store = trial.play(game, &start, next)?.store()?;
        start.seed += 1;
        if trial.report.ticks == ticks {
            return Ok(trial.report);
        }
    }
}

/// Plays a recorded run to its end.
///
/// # Errors
/// If the game fails, or the recording is longer than a day.
pub fn play_recording(
    game: &LuaGame,
    recording: &RunRecording,
    print: fn(PrintedLine),
) -> Result<TrialReport, ScriptError> {
    if recording.ticks() > MOST_TICKS {
        return Err(ScriptError::new("", "the replay is longer than the limit of a day"));
    }
    let (mut trial, mut inputs) = (Trial::new(print), recording.inputs());
    trial.play(game, &recording.start, |_| inputs.next())?;
    Ok(trial.report)
}

/// Plays several seeds and settings at random, and each again with nothing drawn, which must come
/// to the same.
///
/// # Errors
/// The first fault, with the seed and the settings that show it.
pub fn check(game: &LuaGame) -> Result<TrialReport, ScriptError> {
    let (mut trial, mut store) = (Trial::new(drop), PlainFields::new());
    for seed in 1..=CHECKED_SEEDS {
        let start = RunStart { seed, settings: some_settings(&game.declaration, seed), store };
        store = check_run(game, &start, &mut trial).map_err(|error| {
            let settings = start.settings.iter().map(|(id, value)| format!(", {id} = {value}"));
            let message =
                format!("{} (seed {seed}{})", error.message, settings.collect::<String>());
            ScriptError { message, ..error }
        })?;
    }
    Ok(trial.report)
}

fn check_run(
    game: &LuaGame,
    start: &RunStart,
    trial: &mut Trial,
) -> Result<PlainFields, ScriptError> {
    let (mut player, mut inputs) = (RandomPlayer::new(&game.declaration, start.seed), Vec::new());
    let mut drawn = trial.play(game, start, |run| {
        let goes_on = run.tick() < CHECKED_TICKS && run.work_done() < CHECKED_WORK;
        goes_on.then(|| player.next(run.waits())).inspect(|input| inputs.push(*input))
    })?;
    let mut unseen = LuaRun::start(game, start)?;
    inputs.iter().try_for_each(|input| unseen.step(*input))?;
    let outcome =
        |run: &mut LuaRun| Ok::<_, ScriptError>((run.draw(&Viewer::default())?, run.figures()?));
    if outcome(&mut drawn)? != outcome(&mut unseen)? {
        let message =
            "`game.draw` changes the game, so replays would differ; do that in `game.step`";
        return Err(game.scripts.main.error(message));
    }
    // What a player's screen adds: a mouse anywhere, and the steps after the end.
    let mut numbers = SeededNumbers(start.seed);
    for _ in 0..LAST_TICKS {
        let place = |side: u16| (numbers.fraction() as f32 * 1.2 - 0.1) * f32::from(side);
        let hover = Some(game.declaration.canvas.map(place));
        drawn.draw(&Viewer { hover, reduced_motion: numbers.one_in(2), ..Viewer::default() })?;
        if drawn.work_done() > 2 * CHECKED_WORK {
            break;
        } else if drawn.result().is_some() && !drawn.waits() {
            drawn.step(TickInput::default())?;
        }
    }
    drawn.store()
}

/// The defaults for the first seed, and then each choice and each end of a range in turn.
fn some_settings(declaration: &Declaration, seed: u64) -> PlainFields {
    let value = |(index, values): (usize, &DeclaredValues)| {
        let turn = seed as usize + index * (seed as usize / 4);
        match values {
            DeclaredValues::Switch => PlainValue::Boolean(turn.is_multiple_of(2)),
            DeclaredValues::Range(least, most) => PlainValue::Number([*least, *most][turn % 2]),
            DeclaredValues::Choices(all) => PlainValue::Text(all[turn % all.len()].clone()),
        }
    };
    let settings = || declaration.settings.iter().filter(|_| seed > 1);
    let values = settings().map(|setting| &setting.values).enumerate().map(value);
    settings().map(|setting| setting.id.clone()).zip(values).collect()
}
