//! A game that has loaded, with what the host needs to play it.

use std::sync::{Arc, OnceLock};

use parlour_host::prelude::*;
use parlour_lua_game::{Declaration, Drawing, LuaGame, LuaSession, RunPhase, daily_seed};

use crate::describe::{action, figure};

pub struct RunningLuaGame {
    pub game: LuaGame,
    pub session: LuaSession,
    pub actions: Vec<Action>,
    pub figures: Vec<Figure>,
    pub sounds: Vec<Sound>,
    textures: Arc<[OnceLock<egui::TextureHandle>]>,
    /// The best of the first figure before this run: with its settings, and with any.
    pub bests: [Option<f64>; 2],
}

/// A drawing, with all that is needed to paint it even when its game has been replaced.
pub struct CanvasPicture {
    pub game: LuaGame,
    pub drawing: Arc<Drawing>,
    /// For each of the game's sheets, once it has been drawn.
    pub textures: Arc<[OnceLock<egui::TextureHandle>]>,
}

impl RunningLuaGame {
    pub fn new(game: LuaGame, session: LuaSession) -> Self {
        let sound = |samples: &Vec<f32>| Sound::from_samples(samples.iter().copied());
        Self {
            actions: game.declaration().actions.iter().map(action).collect(),
            figures: game.declaration().figures.iter().map(figure).collect(),
            sounds: game.sounds().iter().map(sound).collect(),
            textures: game.sheets().iter().map(|_| OnceLock::new()).collect(),
            bests: [None; 2],
            game,
            session,
        }
    }

    pub fn declaration(&self) -> &Declaration {
        self.game.declaration()
    }

    pub fn picture(&self) -> Option<CanvasPicture> {
        let drawing = self.session.drawing()?.clone();
        Some(CanvasPicture { game: self.game.clone(), drawing, textures: self.textures.clone() })
    }

    pub fn note_bests(&mut self, id: GameId, records: &Records) {
        let best = |mode| records.summary(id, mode).best(*self.figures.first()?);
        self.bests = [best(Some(&self.session.mode().0)), best(None)];
    }

    /// Whether the run has beaten one of its [`bests`](Self::bests), or there was none.
    pub fn beats(&self, best: Option<f64>) -> bool {
        let first = self.declaration().figures.first().zip(self.session.figures().first());
        first.is_some_and(|(figure, &value)| {
            let counts = !figure.fewest || self.session.is_won();
            counts && best.is_none_or(|best| figure.beats(value, best))
        })
    }

    /// Each figure's name, and its value as players read it.
    pub fn shown_figures(&self) -> impl Iterator<Item = (&str, String)> {
        let values = self.figures.iter().zip(self.session.figures());
        values.map(|(figure, value)| (figure.name(), figure.format(*value)))
    }

    /// Such as "Seed 617".
    pub fn run_name(&self) -> String {
        match (self.session.seed(), self.session.is_replay()) {
            (seed, true) => format!("Replay of seed {seed}"),
            (seed, _) if seed == daily_seed() => "Daily run".into(),
            (seed, _) => format!("Seed {seed}"),
        }
    }

    /// A line for a screen reader.
    pub fn status(&self) -> String {
        let phase = match self.session.phase() {
            RunPhase::Resuming => Some("resuming"),
            RunPhase::Ready => Some("ready"),
            RunPhase::Running => None,
            RunPhase::Over if self.session.is_won() => Some("won"),
            RunPhase::Over => Some("over"),
            RunPhase::Stopped(_) => Some("stopped"),
        };
        let figures = self.shown_figures().map(|(name, value)| format!("{name} {value}"));
        let parts = [self.run_name()].into_iter().chain(figures).chain(phase.map(String::from));
        format!(
            "{}, {}",
            self.declaration().name,
            parts.collect::<Vec<_>>().join(", ").to_lowercase()
        )
    }
}
