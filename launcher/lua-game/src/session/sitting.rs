//! The session itself.

use std::sync::Arc;

use parlour_platform::{clock, entropy};
use parlour_sandbox::ScriptError;

use super::archive::RunArchive;
use super::events::{LuaEvent, LuaRound, RunPhase};
use crate::api::{SoundRequest, Viewer};
use crate::drawing::Drawing;
use crate::game::LuaGame;
use crate::input::{InputLatch, PointerInput, TickInput};
use crate::plain::PlainFields;
use crate::recording::{RunRecording, RunStart, TICKS_PER_SECOND};
use crate::run::{LuaRun, TICK_WORK};
use crate::trial::LAST_TICKS;

/// A slower machine than this slows the game, rather than jumping it.
const MOST_TICKS_A_FRAME: f32 = 6.0;
/// A frame this near to a tick long is taken as one, or a 60 Hz screen would get none and then two.
const SNAP: f32 = 0.05;
const RESUMED_TICKS_A_FRAME: usize = 2_000;
/// From the end of a run until its result is shown.
const PAUSE_TICKS: u64 = TICKS_PER_SECOND as u64;

/// One run, played or watched. It takes input and time, and gives a drawing and events.
pub struct LuaSession {
    game: LuaGame,
    /// None once the game has failed.
    run: Option<LuaRun>,
    phase: RunPhase,
    /// None for a replay, which changes nothing.
    archive: Option<RunArchive>,
    recording: RunRecording,
    /// False once the run has outgrown its recording.
    is_recorded: bool,
    /// The inputs that a replay or a resumed run has still to take.
    recorded_inputs: Box<dyn Iterator<Item = TickInput> + Send + Sync>,
    latch: InputLatch,
    /// Time that has passed and not been stepped, in ticks. None at rest.
    owed: Option<f32>,
    /// Whether the player has pressed anything in this run, so that it counts.
    is_begun: bool,
    /// The tick and the store as they were last written.
    saved: (u64, PlainFields),
    figures: Vec<f64>,
    drawing: Option<Arc<Drawing>>,
    /// The tick and the viewer of that drawing.
    drawn: Option<(u64, Viewer)>,
    events: Vec<LuaEvent>,
}

impl LuaSession {
    /// A new run.
    pub fn play(game: &LuaGame, archive: RunArchive, seed: u64, settings: PlainFields) -> Self {
        let settings = game.declaration.settle(&settings);
        let start = RunStart { seed, settings, store: archive.store() };
        let mut recording = RunRecording::new(&game.declaration.id, game.scripts.digest(), start);
        recording.round = entropy::random_u64();
        let mut session = Self::new(game, Some(archive), recording, RunPhase::Ready);
        session.become_ready();
        session
    }

    /// Goes on with a saved run.
    pub fn resume(game: &LuaGame, archive: RunArchive, saved: RunRecording) -> Self {
        Self { is_begun: true, ..Self::new(game, Some(archive), saved, RunPhase::Resuming) }
    }

    /// Shows a recorded run.
    pub fn watch(game: &LuaGame, recording: RunRecording) -> Self {
        Self::new(game, None, recording, RunPhase::Running)
    }

    fn new(
        game: &LuaGame,
        archive: Option<RunArchive>,
        recording: RunRecording,
        phase: RunPhase,
    ) -> Self {
        let started = LuaRun::start(game, &recording.start);
        let mut session = Self {
            game: game.clone(),
            run: None,
            phase,
            archive,
            is_recorded: true,
            recorded_inputs: Box::new(recording.inputs()),
            latch: InputLatch::default(),
            owed: None,
            is_begun: false,
            saved: (0, recording.start.store.clone()),
            figures: Vec::new(),
            drawing: None,
            drawn: None,
            events: Vec::new(),
            recording,
        };
        match started.and_then(|run| Ok((run.figures()?, run))) {
            Ok((figures, run)) => (session.figures, session.run) = (figures, Some(run)),
            Err(error) => session.phase = RunPhase::Stopped(error),
        }
        session
    }

    /// A game that waits for the player by itself needs no holding back.
    fn become_ready(&mut self) {
        if let Some(run) = &self.run {
            self.phase = if run.waits() { RunPhase::Running } else { RunPhase::Ready };
        }
    }

    /// Does something with the run, and stops the game if that fails.
    fn attempt(&mut self, work: impl FnOnce(&mut Self, &mut LuaRun) -> Result<(), ScriptError>) {
        let Some(mut run) = self.run.take() else { return };
        match work(self, &mut run) {
            Ok(()) => {
                self.events.extend(run.take_printed().into_iter().map(LuaEvent::Printed));
                self.run = Some(run);
            }
            Err(error) => self.phase = RunPhase::Stopped(error),
        }
    }

    /// Where to put what the player does.
    pub fn input(&mut self) -> &mut InputLatch {
        &mut self.latch
    }

    /// Sets a run going that is ready, as a press of any of its own controls does.
    pub fn begin(&mut self) {
        if self.phase == RunPhase::Ready {
            self.phase = RunPhase::Running;
        }
    }

    /// Lets time pass, and takes the steps that fall in it.
    pub fn advance(&mut self, seconds: f32) {
        if self.phase == RunPhase::Resuming {
            self.latch = InputLatch::default();
            return self.attempt(Self::catch_up);
        } else if self.phase == RunPhase::Ready && self.latch.has_press() {
            self.phase = RunPhase::Running;
        } else if self.phase == RunPhase::Ready {
            self.latch.take();
        }
        let ticks = seconds * TICKS_PER_SECOND as f32;
        let ticks = if (ticks - 1.0).abs() < SNAP { 1.0 } else { ticks };
        // After a rest, a press is answered in its own frame, whatever the frame rate.
        let mut owed = self.owed.map_or(1.0, |owed| (owed + ticks).min(MOST_TICKS_A_FRAME));
        self.attempt(|session, run| {
            let work = run.work_done();
            while session.can_step(run) && owed >= 1.0 && run.work_done() - work < TICK_WORK {
                owed -= 1.0;
                session.step(run)?;
            }
            session.owed = session.can_step(run).then_some(owed);
            session.figures =
                run.result().map_or_else(|| run.figures(), |it| Ok(it.figures.clone()))?;
            Ok(())
        });
    }

    fn can_step(&self, run: &LuaRun) -> bool {
        match (&self.phase, run.result()) {
            (_, Some(result)) => !run.waits() && run.tick() < result.tick + LAST_TICKS,
            (RunPhase::Running, None) => self.is_replay() || !run.waits() || self.latch.has_news(),
            _ => false,
        }
    }

    fn step(&mut self, run: &mut LuaRun) -> Result<(), ScriptError> {
        let was_over = run.result().is_some();
        if was_over {
            let pointer = PointerInput { at: self.latch.pointer_at(), ..PointerInput::default() };
            run.step(TickInput { pointer, ..TickInput::default() })?;
        } else if !self.is_replay() {
            self.is_begun |= self.latch.has_press();
            let input = self.latch.take();
            run.step(input)?;
            self.record(input);
        } else if let Some(input) = self.recorded_inputs.next() {
            run.step(input)?;
        } else {
            self.phase = RunPhase::Over;
            return Ok(());
        }
        self.events.extend(run.sounds().into_iter().filter(|it| !it.looping).map(LuaEvent::Sound));
        match run.result().map(|result| result.tick) {
            Some(_) if !was_over => self.conclude(run)?,
            // A game that takes turns is saved after each, but not all through a drag.
            None if run.waits() && self.game.declaration.resumes && !self.latch.is_dragging() => {
                self.write(run)?;
            }
            _ => {}
        }
        if run.result().is_some_and(|end| run.waits() || run.tick() >= end.tick + PAUSE_TICKS) {
            self.phase = RunPhase::Over;
        }
        Ok(())
    }

    fn record(&mut self, input: TickInput) {
        if self.is_recorded && !self.recording.push(input) {
            self.is_recorded = false;
            let lost = if self.game.declaration.resumes { "saved" } else { "recorded" };
            self.events
                .push(LuaEvent::Notice(format!("This run is too long to be {lost} any further.")));
        }
    }

    /// Plays some more of the saved run, but not so much as to hold up the launcher.
    fn catch_up(&mut self, run: &mut LuaRun) -> Result<(), ScriptError> {
        let work = run.work_done();
        for _ in 0..RESUMED_TICKS_A_FRAME {
            if let Some(input) = self.recorded_inputs.next().filter(|_| run.result().is_none()) {
                run.step(input)?;
                if run.work_done() - work > TICK_WORK {
                    break;
                }
                continue;
            }
            (self.saved, self.figures) = ((run.tick(), run.store()?), run.figures()?);
            self.phase = if run.waits() { RunPhase::Running } else { RunPhase::Ready };
            // Only another version of the game can have ended sooner.
            if run.result().is_some() {
                self.phase = RunPhase::Over;
                self.conclude(run)?;
            }
            self.recording.code = self.game.scripts.digest();
            break;
        }
        Ok(())
    }

    /// Counts the run as over.
    fn conclude(&mut self, run: &LuaRun) -> Result<(), ScriptError> {
        let Some(archive) = self.archive.clone() else { return Ok(()) };
        self.write(run)?;
        if self.game.declaration.resumes {
            self.count(run)?;
            archive.remove_saved(self.seed());
        }
        if self.is_recorded {
            archive.keep_replay("last", &self.recording);
        }
        Ok(())
    }

    /// Keeps all that a sudden end would lose.
    fn write(&mut self, run: &LuaRun) -> Result<(), ScriptError> {
        let Some(archive) = self.archive.clone().filter(|_| self.is_begun) else { return Ok(()) };
        if self.saved.0 == run.tick() || self.phase == RunPhase::Resuming {
            return Ok(());
        }
        self.recording.at = clock::timestamp().as_second();
        if !self.game.declaration.resumes {
            self.count(run)?;
        } else if run.result().is_none() {
            archive.save(&self.recording);
        }
        let store = run.store()?;
        let (_, before) = std::mem::replace(&mut self.saved, (run.tick(), store.clone()));
        if before != store {
            archive.change_store(before, store);
        }
        Ok(())
    }

    fn count(&mut self, run: &LuaRun) -> Result<(), ScriptError> {
        let result = run.result();
        self.events.push(LuaEvent::Round(LuaRound {
            id: self.recording.round,
            mode: self.mode(),
            seed: self.seed(),
            won: result.is_some_and(|result| result.won),
            finished: result.is_some(),
            figures: result.map_or_else(|| run.figures(), |result| Ok(result.figures.clone()))?,
        }));
        Ok(())
    }

    /// Saves a run that resumes, and counts any other as it stands. Play may go on afterwards.
    pub fn save(&mut self) {
        if self.is_in_progress() {
            self.attempt(|session, run| session.write(run));
        }
    }

    /// Gives the run up, so that it is counted and does not resume.
    pub fn abandon(&mut self) {
        if self.is_in_progress() {
            self.attempt(|session, run| session.conclude(run));
        } else if let (Some(archive), true, None) = (&self.archive, self.is_begun, &self.run) {
            archive.set_saved_aside(self.seed());
        }
        self.is_begun = false;
    }

    /// Brings the drawing up to date. After a failure it stays as the last that was good.
    pub fn redraw(&mut self, viewer: &Viewer) {
        let Some(run) = self.run.as_ref().filter(|_| self.phase != RunPhase::Resuming) else {
            return;
        };
        let wanted = Some((run.tick(), viewer.clone()));
        if self.drawn != wanted {
            self.drawn = wanted;
            self.attempt(|session, run| {
                run.draw(viewer).map(|it| session.drawing = Some(it.into()))
            });
        }
    }

    /// The last good drawing, unless there has been none.
    pub fn drawing(&self) -> Option<&Arc<Drawing>> {
        self.drawing.as_ref()
    }

    /// Takes what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<LuaEvent> {
        std::mem::take(&mut self.events)
    }

    /// The sounds that should be going round now.
    pub fn loops(&self) -> Vec<SoundRequest> {
        let sounds = self.run.as_ref().filter(|run| self.can_step(run)).map(LuaRun::sounds);
        sounds.into_iter().flatten().filter(|sound| sound.looping).collect()
    }

    /// Whether it would move on with no input, and so needs frames.
    pub fn is_moving(&self) -> bool {
        self.run.as_ref().is_some_and(|run| self.phase == RunPhase::Resuming || self.can_step(run))
    }

    /// Whether the player has begun it, and it has not ended.
    pub fn is_in_progress(&self) -> bool {
        self.is_begun && self.run.as_ref().is_some_and(|run| run.result().is_none())
    }

    /// Whether it is being watched, and not played.
    pub fn is_replay(&self) -> bool {
        self.archive.is_none()
    }

    /// Whether another version of the game made the recording, which may then play out otherwise.
    pub fn is_of_another_version(&self) -> bool {
        self.recording.code != self.game.scripts.digest()
    }

    /// Where it is.
    pub fn phase(&self) -> &RunPhase {
        &self.phase
    }

    /// Whether it was won.
    pub fn is_won(&self) -> bool {
        self.run.as_ref().and_then(LuaRun::result).is_some_and(|result| result.won)
    }

    /// The figures as they stand, or as they were at the end.
    pub fn figures(&self) -> &[f64] {
        &self.figures
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.recording.start.seed
    }

    /// The id and the name of the settings that it is counted under.
    pub fn mode(&self) -> (String, String) {
        self.game.declaration.mode(&self.recording.start.settings)
    }

    /// Whether a new run with these settings would have the same as this.
    pub fn has_settings(&self, settings: &PlainFields) -> bool {
        self.game.declaration.settle(settings) == self.recording.start.settings
    }

    /// All of it so far, unless it has been too long.
    pub fn recording(&self) -> Option<&RunRecording> {
        self.is_recorded.then_some(&self.recording)
    }
}
