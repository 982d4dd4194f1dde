//! One function of the API, and the arguments of one call to it.

use mlua::{Lua, LuaString, MultiValue, Table, Value};

use super::context::{ApiContext, Stage};
use crate::colour::CanvasColour;

pub(super) type Answer = Result<Value, String>;

pub(super) struct ApiFunction {
    /// As in `draw.circle`.
    pub name: &'static str,
    /// Their names. An optional one ends in `?`.
    pub parameters: &'static [&'static str],
    /// When it may be called, unless that is always.
    pub stage: Option<Stage>,
    pub run: fn(&mut ApiContext, &ApiCall) -> Answer,
}

pub(super) struct ApiCall<'a> {
    pub lua: &'a Lua,
    pub function: &'a ApiFunction,
    pub values: MultiValue,
}

/// A number that can be drawn with.
pub(super) fn finite(value: &Value) -> Option<f64> {
    match *value {
        Value::Integer(whole) => Some(whole as f64),
        Value::Number(number) if number.is_finite() => Some(number),
        _ => None,
    }
}

/// An integer, or a float that equals one.
pub(super) fn whole(value: &Value) -> Option<i64> {
    let exact = |number: &f64| (*number as i64) as f64 == *number;
    value.as_integer().or_else(|| finite(value).filter(exact).map(|number| number as i64))
}

pub(super) fn colour(value: &Value) -> Option<CanvasColour> {
    CanvasColour::from_number(whole(value)?)
}

pub(super) const A_COLOUR: &str = "a colour, such as 0xff8800 or `colour.accent`,";

/// The message for a wrong value.
pub(super) fn needs(function: &str, wanted: &str, name: &str, found: &Value) -> String {
    let found = match found {
        Value::Nil => "nil".into(),
        Value::Integer(whole) => whole.to_string(),
        Value::Number(number) if number.is_nan() => "NaN, as from 0/0".into(),
        Value::Number(number) => format!("{number:?}"),
        Value::String(_) => "text".into(),
        other => format!("a {}", other.type_name()),
    };
    format!("`{function}` needs {wanted} for `{}`, not {found}", name.trim_end_matches('?'))
}

impl ApiCall<'_> {
    /// Refuses a call at the wrong time, or with too much.
    pub fn check(&self, stage: Stage) -> Result<(), String> {
        let ApiFunction { name, parameters, .. } = self.function;
        match self.function.stage {
            Some(Stage::Drawing) if stage != Stage::Drawing => {
                Err(format!("`{name}` belongs in `game.draw`"))
            }
            Some(Stage::Stepping) if stage != Stage::Stepping => {
                Err(format!("`{name}` belongs in `game.start` or `game.step`"))
            }
            _ if self.values.len() > parameters.len() => {
                Err(format!("too many arguments for `{name}({})`", parameters.join(", ")))
            }
            _ => Ok(()),
        }
    }

    pub fn value(&self, index: usize) -> &Value {
        self.values.get(index).unwrap_or(&Value::Nil)
    }

    pub fn read<T>(
        &self,
        index: usize,
        wanted: &str,
        convert: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<T, String> {
        let (ApiFunction { name, parameters, .. }, value) = (self.function, self.value(index));
        convert(value).ok_or_else(|| needs(name, wanted, parameters[index], value))
    }

    /// Reads an argument in one of the ways below, unless it is nil.
    pub fn optional<T>(
        &self,
        index: usize,
        read: impl FnOnce(&Self, usize) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        (!self.value(index).is_nil()).then(|| read(self, index)).transpose()
    }

    pub fn number(&self, index: usize) -> Result<f64, String> {
        self.read(index, "a number", finite)
    }

    /// The numbers from this index on.
    pub fn numbers<const N: usize>(&self, first: usize) -> Result<[f64; N], String> {
        let mut numbers = [0.0; N];
        for (index, number) in (first..).zip(&mut numbers) {
            *number = self.number(index)?;
        }
        Ok(numbers)
    }

    pub fn number_or(&self, index: usize, default: f64) -> Result<f64, String> {
        Ok(self.optional(index, Self::number)?.unwrap_or(default))
    }

    pub fn whole(&self, index: usize) -> Result<i64, String> {
        self.read(index, "a whole number", whole)
    }

    pub fn colour(&self, index: usize) -> Result<CanvasColour, String> {
        self.read(index, A_COLOUR, colour)
    }

    /// A colour, which is the theme's for text unless one is given.
    pub fn ink(&self, index: usize) -> Result<CanvasColour, String> {
        Ok(self.optional(index, Self::colour)?.unwrap_or(CanvasColour::TEXT))
    }

    pub fn name(&self, index: usize) -> Result<LuaString, String> {
        self.read(index, "text", |value| value.as_string().cloned())
    }

    pub fn table(&self, index: usize) -> Result<Table, String> {
        self.read(index, "a table", |value| value.as_table().cloned())
    }
}
