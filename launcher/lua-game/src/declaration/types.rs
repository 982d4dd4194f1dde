//! A game's declaration, as plain data.

use serde::{Deserialize, Serialize};

use crate::plain::{PlainFields, PlainValue};

/// All that the launcher needs to know of a game without running it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are those of the game's table, in the reference")]
pub struct Declaration {
    pub id: String,
    pub name: String,
    pub summary: String,
    pub author: String,
    pub version: String,
    pub canvas: [u16; 2],
    pub pixel_art: bool,
    pub pointer: bool,
    pub resumes: bool,
    pub can_win: bool,
    pub settings: Vec<DeclaredSetting>,
    pub actions: Vec<DeclaredAction>,
    pub figures: Vec<DeclaredFigure>,
}

/// A row of the game's settings page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "as for the declaration")]
pub struct DeclaredSetting {
    pub id: String,
    pub name: String,
    pub help: String,
    pub values: DeclaredValues,
    pub default: PlainValue,
    pub own_statistics: bool,
}

/// The values that a setting may have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeclaredValues {
    /// On or off.
    Switch,
    /// From the one to the other.
    Range(f64, f64),
    /// One of these.
    Choices(Vec<String>),
}

/// Something that the player can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "as for the declaration")]
pub struct DeclaredAction {
    pub id: String,
    pub name: String,
    pub keys: Vec<String>,
    pub touch: bool,
}

/// What a round is measured by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "as for the declaration")]
pub struct DeclaredFigure {
    pub id: String,
    pub name: String,
    pub unit: String,
    pub fewest: bool,
}

impl DeclaredValues {
    pub(super) fn allows(&self, value: &PlainValue) -> bool {
        match (self, value) {
            (Self::Switch, PlainValue::Boolean(_)) => true,
            (Self::Range(least, most), PlainValue::Number(it)) => (least..=most).contains(&it),
            (Self::Choices(choices), PlainValue::Text(choice)) => choices.contains(choice),
            _ => false,
        }
    }
}

impl DeclaredSetting {
    fn value_in<'a>(&'a self, values: &'a PlainFields) -> &'a PlainValue {
        values.get(&self.id).filter(|value| self.values.allows(value)).unwrap_or(&self.default)
    }
}

impl DeclaredFigure {
    /// Whether one value is better than another.
    pub fn beats(&self, value: f64, other: f64) -> bool {
        if self.fewest { value < other } else { value > other }
    }
}

impl Declaration {
    /// A value for every setting: the one that is given, if it is allowed.
    pub(crate) fn settle(&self, values: &PlainFields) -> PlainFields {
        self.settings.iter().map(|it| (it.id.clone(), it.value_in(values).clone())).collect()
    }

    /// The id and the name under which rounds with these settings are counted.
    pub(crate) fn mode(&self, values: &PlainFields) -> (String, String) {
        let part = |setting: &DeclaredSetting| {
            let DeclaredSetting { id, name, .. } = setting;
            match setting.value_in(values) {
                PlainValue::Boolean(true) => Some((id.clone(), name.clone())),
                PlainValue::Text(choice) => Some((format!("{id}={choice}"), choice.clone())),
                PlainValue::Number(number) => {
                    Some((format!("{id}={number}"), format!("{name} {:.0}%", number * 100.0)))
                }
                _ => None,
            }
        };
        let parts = self.settings.iter().filter(|setting| setting.own_statistics).filter_map(part);
        match parts.unzip::<_, _, Vec<_>, Vec<_>>() {
            (ids, _) if ids.is_empty() => ("standard".into(), "Standard".into()),
            (ids, names) => (ids.join(","), names.join(", ")),
        }
    }
}
