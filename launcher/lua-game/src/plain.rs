//! Lua values that can be kept in a file.

use std::collections::BTreeMap;

use mlua::{Lua, Table, Value};
use serde::{Deserialize, Serialize};

const LARGEST_STORE: usize = 64 << 10;
/// What a key or a value counts as, besides its text.
const ITEM_BYTES: usize = 8;
const DEEPEST: usize = 8;

/// A setting's value, or something in a game's store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are Lua's")]
pub enum PlainValue {
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(String),
    /// A table's numbered and named fields.
    Table(BTreeMap<i64, PlainValue>, BTreeMap<String, PlainValue>),
}

/// Values by name.
pub(crate) type PlainFields = BTreeMap<String, PlainValue>;

impl PlainValue {
    pub(crate) fn to_lua(&self, lua: &Lua) -> mlua::Result<Value> {
        Ok(match self {
            Self::Boolean(flag) => Value::Boolean(*flag),
            Self::Integer(number) => Value::Integer(*number),
            Self::Number(number) => Value::Number(*number),
            Self::Text(text) => Value::String(lua.create_string(text)?),
            Self::Table(numbered, named) => {
                let table = lua.create_table()?;
                numbered.iter().try_for_each(|(&key, it)| table.raw_set(key, it.to_lua(lua)?))?;
                fill(lua, &table, named)?;
                Value::Table(table)
            }
        })
    }
}

pub(crate) fn fill(lua: &Lua, table: &Table, fields: &PlainFields) -> mlua::Result<()> {
    fields.iter().try_for_each(|(key, value)| table.raw_set(key.as_str(), value.to_lua(lua)?))
}

/// Copies a script's `store`, or says why it cannot be kept.
pub(crate) fn read_store(store: &Table) -> Result<PlainFields, String> {
    let mut room = LARGEST_STORE;
    match read_table(store, &mut room, DEEPEST)? {
        PlainValue::Table(numbered, named) if numbered.is_empty() => Ok(named),
        _ => Err("`store` takes named fields; put a list in one of them".into()),
    }
}

fn read_table(table: &Table, room: &mut usize, depth: usize) -> Result<PlainValue, String> {
    let too_deep = || format!("`store` has tables over {DEEPEST} deep, or one that holds itself");
    let depth = depth.checked_sub(1).ok_or_else(too_deep)?;
    let (mut numbered, mut named) = (BTreeMap::new(), BTreeMap::new());
    for pair in table.pairs::<Value, Value>() {
        let (key, value) = pair.map_err(|error| error.to_string())?;
        match (read_value(&key, room, depth)?, read_value(&value, room, depth)?) {
            (PlainValue::Integer(key), value) => numbered.insert(key, value),
            (PlainValue::Text(key), value) => named.insert(key, value),
            _ => return Err("`store` has a key that is neither text nor a whole number".into()),
        };
    }
    Ok(PlainValue::Table(numbered, named))
}

fn read_value(value: &Value, room: &mut usize, depth: usize) -> Result<PlainValue, String> {
    let size = ITEM_BYTES + value.as_string().map_or(0, |text| text.as_bytes().len());
    let too_large = || format!("`store` holds more than its {} KB", LARGEST_STORE >> 10);
    *room = room.checked_sub(size).ok_or_else(too_large)?;
    match value {
        Value::Boolean(flag) => Ok(PlainValue::Boolean(*flag)),
        Value::Integer(number) => Ok(PlainValue::Integer(*number)),
        Value::Number(number) => Ok(PlainValue::Number(*number)),
        Value::String(text) => match text.to_str() {
            Ok(text) => Ok(PlainValue::Text(text.to_owned())),
            Err(_) => Err("`store` has text that is not UTF-8".into()),
        },
        Value::Table(table) => read_table(table, room, depth),
        other => Err(format!("`store` cannot keep a {}", other.type_name())),
    }
}

impl std::fmt::Display for PlainValue {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Boolean(flag) => flag.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Table(..) => f.write_str("a table"),
        }
    }
}
