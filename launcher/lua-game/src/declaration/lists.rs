//! Reads a game's settings, actions and figures.

use std::collections::BTreeMap;

use mlua::Value;
use parlour_sandbox::ScriptError;

use super::controls::control_name;
use super::fields::{TableFields, number, one_line};
use super::types::{DeclaredAction, DeclaredFigure, DeclaredSetting, DeclaredValues};
use crate::plain::PlainValue;

const LONGEST_ID: usize = 30;
const LONGEST_NAME: usize = 40;

/// Reads each item of a list, given its id and its name. An item may be its id alone.
fn read_each<T>(
    game: &mut TableFields,
    key: &str,
    most: usize,
    mut read: impl FnMut(&mut TableFields, String, String) -> Result<T, ScriptError>,
) -> Result<Vec<T>, ScriptError> {
    let (items, mut ids) = (game.list(key, most)?, Vec::new());
    let read_one = |item: Value| {
        let mut fields = game.item(key, &item)?;
        let id = fields.text("id", LONGEST_ID)?;
        let id = fields.required("id", id)?;
        let in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if !id.starts_with(|c: char| c.is_ascii_alphabetic()) || !id.chars().all(in_name) {
            let words = format!("has the id `{id}`; use a letter, then letters, digits and `_`");
            return Err(game.fault(key, words));
        } else if ids.contains(&id) {
            return Err(game.fault(key, format!("has the id `{id}` twice")));
        }
        ids.push(id.clone());
        let name = fields.text("name", LONGEST_NAME)?.filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| id[..1].to_uppercase() + &id[1..].replace('_', " "));
        let item = read(&mut fields, id, name)?;
        fields.finish().map(|()| item)
    };
    items.into_iter().map(read_one).collect()
}

pub(super) fn read_settings(game: &mut TableFields) -> Result<Vec<DeclaredSetting>, ScriptError> {
    read_each(game, "settings", 20, |fields, id, name| {
        if id == "version" {
            return Err(fields.fault("id", "cannot be `version`, which is the file's own"));
        }
        let help = fields.text("help", 120)?.unwrap_or_default();
        let (choices, range) = (fields.texts("choices", 20)?, fields.pair("range", 0.0..=9.99)?);
        let (values, first) = match (choices.first().cloned(), range) {
            (None, None) => (DeclaredValues::Switch, PlainValue::Boolean(false)),
            (Some(first), None) => (DeclaredValues::Choices(choices), PlainValue::Text(first)),
            (None, Some([least, most])) if least < most => {
                (DeclaredValues::Range(least, most), PlainValue::Number(1_f64.clamp(least, most)))
            }
            (None, Some(_)) => return Err(fields.fault("range", "must go from less to more")),
            (Some(_), Some(_)) => return Err(fields.fault("range", "cannot go with `choices`")),
        };
        let default = fields.value("default").map_or(Some(first), |value| {
            let text = || one_line(&value, LONGEST_NAME).map(PlainValue::Text);
            let flag = value.as_boolean().map(PlainValue::Boolean);
            flag.or(number(&value).map(PlainValue::Number)).or_else(text)
        });
        let words = "must be true or false, one of the `choices`, or a number within the `range`";
        let default = default.filter(|value| values.allows(value));
        let default = default.ok_or_else(|| fields.fault("default", words))?;
        let own_statistics = fields.flag("own_statistics")?.unwrap_or(false);
        Ok(DeclaredSetting { id, name, help, values, default, own_statistics })
    })
}

pub(super) fn read_actions(game: &mut TableFields) -> Result<Vec<DeclaredAction>, ScriptError> {
    let mut owners = BTreeMap::new();
    read_each(game, "actions", 16, |fields, id, name| {
        let typed = fields.texts("keys", 8)?;
        fields.required("keys", typed.first())?;
        let keys: Result<Vec<_>, _> = typed.iter().map(|key| control_name(key)).collect();
        let keys = keys.map_err(|words| fields.fault("keys", words))?;
        for key in &keys {
            if let Some(other) = owners.insert(key.clone(), id.clone()) {
                let words = format!("gives `{key}` to both `{other}` and `{id}`");
                return Err(fields.fault("keys", words));
            }
        }
        // A touch counts as a click already.
        let touch = fields.flag("touch")?.unwrap_or(!keys.iter().any(|key| key == "Click"));
        Ok(DeclaredAction { id, name, keys, touch })
    })
}

pub(super) fn read_figures(game: &mut TableFields) -> Result<Vec<DeclaredFigure>, ScriptError> {
    read_each(game, "figures", 8, |fields, id, name| {
        let unit = fields.text("unit", 8)?.unwrap_or_default();
        Ok(DeclaredFigure { id, name, unit, fewest: fields.flag("fewest")?.unwrap_or(false) })
    })
}
