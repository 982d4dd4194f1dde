//! The player's preferences for the table.

use std::collections::BTreeSet;

use bevy::prelude::*;
use parlour_dark::{Collect, Variant};
use parlour_host::{Preferences, Settings, egui, widgets};
use parlour_session::{Deals, PlayOptions};
use serde::{Deserialize, Serialize};

use crate::art::{Back, Felt};

#[derive(Resource, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
pub struct SolitaireSettings {
    pub felt: Felt,
    pub plain_cloth: bool,
    pub back: Back,
    pub four_colours: bool,
    pub left_handed: bool,
    pub speed: Speed,
    pub tap: Tap,
    pub highlight_movable: bool,
    pub collect: Collecting,
    pub finish: bool,
    pub power_moves: bool,
    pub deals: Deals,
    pub confirm: bool,
    pub still_winnable: bool,
    pub timer: bool,
    pub percent: bool,
    pub scoring: Scoring,
    pub favourites: BTreeSet<String>,
    /// The game played last.
    pub variant: Option<String>,
}

impl Default for SolitaireSettings {
    fn default() -> Self {
        Self {
            felt: Felt::default(),
            plain_cloth: false,
            back: Back::default(),
            four_colours: false,
            left_handed: false,
            speed: Speed::Normal,
            tap: Tap::Moves,
            highlight_movable: false,
            collect: Collecting::Safe,
            finish: true,
            power_moves: true,
            deals: Deals::Winnable,
            confirm: true,
            still_winnable: true,
            timer: true,
            percent: true,
            scoring: Scoring::Standard,
            favourites: BTreeSet::new(),
            variant: None,
        }
    }
}

impl SolitaireSettings {
    /// Those that the session goes by.
    pub fn play_options(&self) -> PlayOptions {
        let collect = match self.collect {
            Collecting::Off => None,
            Collecting::Safe => Some(Collect::Safe),
            Collecting::All => Some(Collect::All),
        };
        let Self { finish, power_moves, deals, confirm, still_winnable, .. } = *self;
        PlayOptions { collect, finish, power_moves, deals, confirm, still_winnable }
    }

    /// What the length of every animation is multiplied by: 0 for none.
    pub fn stretch(&self, preferences: &Preferences) -> f32 {
        if preferences.reduced_motion { 0.0 } else { self.speed.stretch() }
    }

    pub fn toggle_favourite(&mut self, id: &str) {
        if !self.favourites.remove(id) {
            self.favourites.insert(id.to_owned());
        }
    }
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// What the length of every animation is multiplied by.
    pub fn stretch(self) -> f32 {
        match self {
            Speed::Slow => 1.7,
            Speed::Normal => 1.0,
            Speed::Fast => 0.55,
            Speed::Instant => 0.0,
        }
    }
}

/// What a tap on a card does.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Moves,
    Selects,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collecting {
    Off,
    Safe,
    All,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Off,
    Standard,
    Vegas,
}

impl Scoring {
    /// The variant's way of scoring that has this name, or else its first.
    pub fn among(self, variant: &Variant) -> Option<&str> {
        let wanted = match self {
            Scoring::Off => return None,
            Scoring::Standard => "Standard",
            Scoring::Vegas => "Vegas",
        };
        variant.scores().min_by_key(|&name| name != wanted)
    }
}

impl Settings for SolitaireSettings {
    fn page(&mut self, ui: &mut egui::Ui) {
        self.look_rows(ui);
        self.play_rows(ui);
        self.status_rows(ui);
    }
}

impl SolitaireSettings {
    fn look_rows(&mut self, ui: &mut egui::Ui) {
        use Speed::*;
        use widgets::{choice, section, stepper, toggle};
        section(ui, "Look");
        let felts: Vec<_> = Felt::ALL.iter().map(|&felt| (felt, felt.name())).collect();
        stepper(ui, "Cloth", "", &mut self.felt, &felts);
        toggle(ui, "Plain cloth", "One flat colour", &mut self.plain_cloth);
        let backs: Vec<_> = Back::ALL.iter().map(|&back| (back, back.name())).collect();
        stepper(ui, "Card backs", "", &mut self.back, &backs);
        toggle(ui, "Four colours", "A colour for each suit", &mut self.four_colours);
        toggle(ui, "Left-handed", "Mirror the table", &mut self.left_handed);
        let help = "Shade the cards that have nowhere to go";
        toggle(ui, "Highlight movable cards", help, &mut self.highlight_movable);
        let speeds = [(Slow, "Slow"), (Normal, "Normal"), (Fast, "Fast"), (Instant, "Instant")];
        choice(ui, "Animation", "", &mut self.speed, &speeds);
    }

    fn play_rows(&mut self, ui: &mut egui::Ui) {
        use widgets::{choice, section, toggle};
        section(ui, "Play");
        let deals = [
            (Deals::Any, "Any"),
            (Deals::Winnable, "Winnable"),
            (Deals::Easy, "Easy"),
            (Deals::Medium, "Medium"),
            (Deals::Hard, "Hard"),
        ];
        choice(ui, "New deals", "Easy, medium and hard are winnable too", &mut self.deals, &deals);
        let taps = [(Tap::Moves, "Moves it"), (Tap::Selects, "Selects it")];
        choice(ui, "A tap on a card", "", &mut self.tap, &taps);
        let rules =
            [(Collecting::Off, "Off"), (Collecting::Safe, "Safe"), (Collecting::All, "All")];
        let help = "Safe leaves any card that you may yet need";
        choice(ui, "Collect automatically", help, &mut self.collect, &rules);
        let help = "Once a game needs only collecting";
        toggle(ui, "Finish automatically", help, &mut self.finish);
        let help = "Move a run at once, where free cells and spaces allow it";
        toggle(ui, "Power moves", help, &mut self.power_moves);
        let help = "Before Solve, and before a new deal or a restart well into a game";
        toggle(ui, "Ask before giving up", help, &mut self.confirm);
    }

    fn status_rows(&mut self, ui: &mut egui::Ui) {
        use Scoring::*;
        use widgets::{choice, section, toggle};
        section(ui, "Status");
        let help = "Check after each move whether the game can be won";
        toggle(ui, "Still winnable?", help, &mut self.still_winnable);
        toggle(ui, "Timer", "", &mut self.timer);
        toggle(ui, "Percent complete", "", &mut self.percent);
        let scorings = [(Off, "Off"), (Standard, "Standard"), (Vegas, "Vegas")];
        choice(ui, "Score", "In the games that have one", &mut self.scoring, &scorings);
    }
}
