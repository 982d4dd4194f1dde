//! Takes a script's table apart, and names whatever is wrong or left over.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mlua::{Function, Table, Value};
use parlour_platform::text::printable;
use parlour_sandbox::{ScriptError, ScriptText, excerpt, suggestion};

const MOST_FIELDS: usize = 200;

/// A table's named fields that have not been read yet.
pub(crate) struct TableFields<'a> {
    script: &'a ScriptText,
    /// The keys that lead to it, each with a dot after it.
    path: String,
    unread: BTreeMap<String, Value>,
    asked: Vec<String>,
}

impl<'a> TableFields<'a> {
    pub fn new(script: &'a ScriptText, path: &str, table: &Table) -> Result<Self, ScriptError> {
        let prefix = if path.is_empty() { String::new() } else { format!("{path}.") };
        let mut unread = BTreeMap::new();
        for (key, value) in table.pairs::<Value, Value>().flatten() {
            let name = if path.is_empty() { "the game".into() } else { format!("`{path}`") };
            let Value::String(key) = key else {
                return Err(script.error_at_key(path, format!("{name} takes only named fields")));
            };
            unread.insert(key.to_string_lossy(), value);
            if unread.len() > MOST_FIELDS {
                let message = format!("{name} has more than {MOST_FIELDS} fields");
                return Err(script.error_at_key(path, message));
            }
        }
        Ok(Self { script, path: prefix, unread, asked: Vec::new() })
    }

    /// An error of one field. The words follow its name.
    pub fn fault(&self, key: &str, words: impl AsRef<str>) -> ScriptError {
        let path = format!("{}{}", self.path, excerpt(key));
        self.script.error_at_key(&path, format!("`{path}` {}", words.as_ref()))
    }

    /// The names of the fields that are left, in order.
    pub fn names(&self) -> Vec<String> {
        self.unread.keys().cloned().collect()
    }

    pub fn value(&mut self, key: &str) -> Option<Value> {
        self.asked.push(key.into());
        self.unread.remove(key)
    }

    fn read<T>(
        &mut self,
        key: &str,
        wanted: &str,
        convert: impl FnOnce(Value) -> Option<T>,
    ) -> Result<Option<T>, ScriptError> {
        let value = self.value(key);
        value
            .map(|it| convert(it).ok_or_else(|| self.fault(key, format!("must be {wanted}"))))
            .transpose()
    }

    pub fn required<T>(&self, key: &str, value: Option<T>) -> Result<T, ScriptError> {
        // A field that is missing has most often been misspelt.
        let misspelt = self.unread.keys().find(|name| !suggestion(name, [key]).is_empty());
        value.ok_or_else(|| match misspelt {
            Some(name) => self.fault(name, format!("is not known; did you mean `{key}`?")),
            None => self.fault(key, "is missing"),
        })
    }

    pub fn text(&mut self, key: &str, longest: usize) -> Result<Option<String>, ScriptError> {
        self.read(key, &format!("text of at most {longest} letters"), |it| one_line(&it, longest))
    }

    pub fn flag(&mut self, key: &str) -> Result<Option<bool>, ScriptError> {
        self.read(key, "true or false", |value| value.as_boolean())
    }

    pub fn number(
        &mut self,
        key: &str,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>, ScriptError> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        self.read(key, &wanted, |value| number(&value).filter(|it| range.contains(it)))
    }

    /// Two numbers, as in `{ 640, 360 }`.
    pub fn pair(
        &mut self,
        key: &str,
        range: RangeInclusive<f64>,
    ) -> Result<Option<[f64; 2]>, ScriptError> {
        let wanted = format!("a list of two numbers from {} to {}", range.start(), range.end());
        self.read(key, &wanted, |value| {
            let items = items(&value, 2)?;
            let numbers = items.iter().filter_map(number).filter(|it| range.contains(it));
            numbers.collect::<Vec<_>>().try_into().ok()
        })
    }

    pub fn function(&mut self, key: &str) -> Result<Option<Function>, ScriptError> {
        self.read(key, "a function", |value| value.as_function().cloned())
    }

    pub fn list(&mut self, key: &str, most: usize) -> Result<Vec<Value>, ScriptError> {
        let list = self.read(key, &format!("a list of at most {most}"), |it| items(&it, most))?;
        Ok(list.unwrap_or_default())
    }

    pub fn texts(&mut self, key: &str, most: usize) -> Result<Vec<String>, ScriptError> {
        const LONGEST: usize = 30;
        let wanted = format!("a list of at most {most} texts of at most {LONGEST} letters");
        let texts = |value| items(&value, most)?.iter().map(|it| one_line(it, LONGEST)).collect();
        Ok(self.read(key, &wanted, texts)?.unwrap_or_default())
    }

    pub fn table(&mut self, key: &str) -> Result<Option<Self>, ScriptError> {
        self.value(key).map(|value| self.within(key, &value)).transpose()
    }

    /// The fields of a table that was found under a key.
    fn within(&self, key: &str, value: &Value) -> Result<Self, ScriptError> {
        let table = value.as_table().ok_or_else(|| self.fault(key, "needs a table here"))?;
        Self::new(self.script, &format!("{}{}", self.path, excerpt(key)), table)
    }

    /// The fields of an item of a list, in which text stands for a table with that id.
    pub fn item(&self, key: &str, item: &Value) -> Result<Self, ScriptError> {
        if !item.is_string() {
            return self.within(key, item);
        }
        let (path, unread) = (format!("{}{key}.", self.path), [("id".into(), item.clone())].into());
        Ok(Self { script: self.script, path, unread, asked: Vec::new() })
    }

    /// Refuses a field that nothing has asked for.
    pub fn finish(&self) -> Result<(), ScriptError> {
        let Some(name) = self.unread.keys().next() else { return Ok(()) };
        let hint = match suggestion(name, self.asked.iter().map(String::as_str)) {
            hint if hint.is_empty() => format!("; the fields are {}", self.asked.join(", ")),
            hint => hint,
        };
        Err(self.fault(name, format!("is not known{hint}")))
    }
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value.as_number().or(value.as_integer().map(|whole| whole as f64))
}

pub(super) fn one_line(value: &Value, longest: usize) -> Option<String> {
    let text = value.as_string()?.to_string_lossy();
    (text.chars().count() <= longest).then(|| printable(&text).replace('\n', " ").trim().into())
}

/// The items of a list that has nothing else in it.
fn items(value: &Value, most: usize) -> Option<Vec<Value>> {
    let table = value.as_table()?;
    let items: Vec<Value> = table.sequence_values().take(most + 1).flatten().collect();
    let fields = table.pairs::<Value, Value>().take(most + 1).count();
    (fields == items.len() && fields <= most).then_some(items)
}
