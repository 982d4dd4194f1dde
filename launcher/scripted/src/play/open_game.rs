//! The resource that exists while a game in Lua is open.

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_lua_game::{LuaEvent, LuaRound, RunArchive, RunPhase, ScriptError};
use parlour_platform::cli::complain;

use super::running::{CanvasPicture, RunningLuaGame};

/// What the panels and the pause menu ask for.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunOrder {
    /// A new seed, once the player has agreed to give up a saved run.
    AskForNew,
    New,
    SameSeed,
    /// The replay of the run that has just ended.
    Watch,
}

#[derive(Resource)]
pub struct OpenLuaGame {
    pub id: GameId,
    pub archive: RunArchive,
    /// Whether it is played from a path, and so most likely by its author.
    pub is_draft: bool,
    /// None while its files are at fault.
    pub running: Option<RunningLuaGame>,
    /// That fault, and the line that it points at.
    pub load_fault: Option<(ScriptError, Option<String>)>,
    /// The last good picture.
    pub picture: Option<CanvasPicture>,
    /// Whether the player is being asked about giving up the run.
    pub asks: bool,
    /// Whether the player has put the result away, to see the game behind it.
    pub result_hidden: bool,
}

impl OpenLuaGame {
    /// What has stopped the game, and the line that it points at.
    pub fn fault(&self) -> Option<(&ScriptError, Option<&str>)> {
        let Some(running) = &self.running else {
            return self.load_fault.as_ref().map(|(error, line)| (error, line.as_deref()));
        };
        let RunPhase::Stopped(error) = running.session.phase() else { return None };
        Some((error, running.game.line_of(error)))
    }

    /// Does what the session has asked for.
    pub fn deliver(&mut self, records: &mut Records, sounds: &mut Sounds, notices: &Notices) {
        let Some(running) = &mut self.running else { return };
        for event in running.session.take_events() {
            match event {
                LuaEvent::Sound(it) => {
                    sounds.play_with(&running.sounds[it.sound as usize], it.volume, it.speed);
                }
                LuaEvent::Round(round) => {
                    let recording = running.session.recording();
                    if let Some(run) = recording.filter(|_| running.beats(running.bests[1])) {
                        self.archive.keep_replay("best", run);
                    }
                    records.record(self.id, host_round(round, running));
                }
                LuaEvent::Printed(line) if self.is_draft => complain(&line.to_string()),
                LuaEvent::Printed(_) => {}
                LuaEvent::Notice(text) => notices.warn(text),
            }
        }
    }

    /// Keeps all that would be lost if there were never another frame.
    pub fn save(&mut self, records: &mut Records, sounds: &mut Sounds, notices: &Notices) {
        self.running.iter_mut().for_each(|running| running.session.save());
        self.deliver(records, sounds, notices);
        let Some(running) = &self.running else { return };
        let saved = self.archive.saved(None).filter(|_| running.declaration().resumes);
        let label = saved.map(|saved| match running.shown_figures().next() {
            Some((name, value)) if saved.start.seed == running.session.seed() => {
                format!("{name} {value}")
            }
            _ => format!("Seed {}", saved.start.seed),
        });
        records.set_continue(self.id, label);
    }
}

fn host_round(round: LuaRound, running: &RunningLuaGame) -> Round {
    let LuaRound { id, mode: (mode, title), seed, won, finished, figures } = round;
    let outcome = match (running.declaration().can_win, won) {
        (true, true) => Outcome::Won,
        (true, false) => Outcome::Lost,
        (false, _) => Outcome::Finished,
    };
    let note = format!("Seed {seed}{}", if finished { "" } else { ", left" });
    let round = Round::new(mode, outcome).title(title).id(id).note(note);
    let round = round.again(["--seed".into(), seed.to_string()]);
    running.figures.iter().zip(figures).fold(round, |round, (it, value)| round.figure(*it, value))
}
