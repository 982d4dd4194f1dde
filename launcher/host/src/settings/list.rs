//! Settings that are a list, for a game that was read from a file.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui;

use super::document::Pairs;
use super::file::{self, Reading};
use super::saving;
use crate::game_id::GameId;
use crate::gui::widgets;

const VERSION: u32 = 1;

/// One setting of a [list](crate::Game::setting_list).
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its key in the file: a letter, then letters, digits and underscores. It is not `version`.
    pub id: String,
    /// Its name for players.
    pub name: String,
    /// A line under the name, or nothing.
    pub help: String,
    /// The values that it may have.
    pub kind: SettingKind,
    /// Its value until the player changes it.
    pub default: SettingValue,
}

/// The values that a [`Setting`] may have.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingKind {
    /// A [`SettingValue::Switch`].
    Switch,
    /// A [`SettingValue::Number`] in this range.
    Number(RangeInclusive<f32>),
    /// A [`SettingValue::Choice`] among these.
    Choice(Vec<String>),
}

/// The value of a [`Setting`].
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum SettingValue {
    /// On or off.
    Switch(bool),
    /// A number.
    Number(f32),
    /// One of the options.
    Choice(String),
}

impl SettingKind {
    /// Whether a setting of this kind may have this value.
    pub fn allows(&self, value: &SettingValue) -> bool {
        match (self, value) {
            (Self::Switch, SettingValue::Switch(_)) => true,
            (Self::Number(range), SettingValue::Number(number)) => range.contains(number),
            (Self::Choice(options), SettingValue::Choice(option)) => options.contains(option),
            _ => false,
        }
    }
}

type Values = BTreeMap<String, SettingValue>;

/// The values of every game's [list of settings](crate::Game::setting_list).
#[derive(Resource, Default)]
pub struct SettingValues(HashMap<GameId, Values>);

impl SettingValues {
    /// A game's values, by the ids of its settings.
    pub fn of(&self, game: GameId) -> &BTreeMap<String, SettingValue> {
        static NONE: Values = Values::new();
        self.0.get(&game).unwrap_or(&NONE)
    }
}

pub(crate) fn load_list(world: &mut World, game: GameId, list: &[Setting]) {
    let folder = saving::folder(world, Some(game));
    let mut saved = file::load(&folder, VERSION, |written| accept(list, written));
    world.resource_mut::<SettingValues>().0.insert(game, saved.clone());
    saving::watch(world, Some(game), move |world| {
        let values = world.resource::<SettingValues>().of(game);
        if *values != saved {
            file::save(&folder, VERSION, &pairs_of(&saved), pairs_of(values));
            saved = values.clone();
        }
    });
}

fn accept(list: &[Setting], written: Pairs) -> (Values, Reading) {
    let mut values: Values =
        list.iter().map(|item| (item.id.clone(), item.default.clone())).collect();
    let mut reading = Reading::default();
    for (key, text) in written {
        match (list.iter().find(|setting| setting.id == key), ron::from_str(&text)) {
            (Some(setting), Ok(value)) if setting.kind.allows(&value) => {
                drop(values.insert(key, value))
            }
            (Some(_), _) => reading.bad.push((key, text)),
            (None, _) => reading.unknown.push(key),
        }
    }
    reading.in_use = pairs_of(&values);
    (values, reading)
}

fn pairs_of(values: &Values) -> Pairs {
    let pair = |(key, value): (&String, _)| Some((key.clone(), ron::to_string(value).ok()?));
    values.iter().filter_map(pair).collect()
}

pub(crate) fn show_list(world: &mut World, game: GameId, list: &[Setting], ui: &mut egui::Ui) {
    let mut values = world.resource::<SettingValues>().of(game).clone();
    for Setting { id, name, help, kind, .. } in list {
        match (kind, values.get_mut(id)) {
            (_, Some(SettingValue::Switch(on))) => widgets::toggle(ui, name, help, on),
            (SettingKind::Number(range), Some(SettingValue::Number(number))) => {
                widgets::slider(ui, name, help, number, range.clone())
            }
            (SettingKind::Choice(options), Some(SettingValue::Choice(chosen))) => {
                let options: Vec<_> = options.iter().map(|text| (text.clone(), &**text)).collect();
                widgets::stepper(ui, name, help, chosen, &options)
            }
            _ => continue,
        };
    }
    if values != *world.resource::<SettingValues>().of(game) {
        world.resource_mut::<SettingValues>().0.insert(game, values);
        ui.ctx().request_repaint();
    }
}
