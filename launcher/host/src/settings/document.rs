//! A settings file as people edit it: fields that are changed where they stand, among comments.
//!
//! RON's own parser finds the fields. After a mistake it starts again on the next line, so that one
//! mistake spoils one field.

use std::fmt;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

/// Beyond this many mistakes and forgotten commas, the rest is not read.
const MOST_RESTARTS: usize = 200;

/// Keys, each with its value in RON.
pub(super) type Pairs = Vec<(String, String)>;

struct Field {
    key: Range<usize>,
    value: Range<usize>,
    /// Where the comments after the value end.
    end: usize,
}

pub(super) struct Document {
    text: String,
    fields: Vec<Field>,
    /// Lines that are not `key: value`.
    stray: Vec<Range<usize>>,
    /// Where the closing bracket is, unless the file is cut off.
    closing: Option<usize>,
}

impl Document {
    pub fn read(text: String) -> Self {
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        let mut document = Self { text, fields: Vec::new(), stray: Vec::new(), closing: None };
        let mut start = Some(0);
        for _ in 0..MOST_RESTARTS {
            start = start.and_then(|start| document.read_from(start));
        }
        document
    }

    /// Reads as far as RON can, and returns where to go on.
    fn read_from(&mut self, start: usize) -> Option<usize> {
        let rest = self.text.get(start..).filter(|rest| !rest.trim().is_empty())?;
        let opening = if start == 0 { "" } else { "(" };
        // What people type after the closing bracket counts too.
        let source = format!("{opening}{rest}{}", if self.is_whole() { "\n)" } else { "" });
        let offset =
            |part: &str| start + part.as_ptr().addr() - source.as_ptr().addr() - opening.len();
        let span = |part: &str| offset(part)..offset(part) + part.len();

        let mut found = Vec::new();
        let end = ron::Deserializer::from_str(&source).ok().and_then(|mut parser| {
            parser.deserialize_any(Fields(&mut found)).ok()?;
            // A word alone is a struct to RON.
            let read = source[..source.len() - parser.remainder().len()].strip_suffix(')')?;
            Some(start + read.len() + 1 - opening.len())
        });
        let (before, mut bad_key) = (self.fields.len(), None);
        for (key, raw) in found {
            let field = raw.map(|raw| Field {
                key: span(key),
                value: span(raw.trim().get_ron()),
                end: span(raw.get_ron()).end.min(self.text.len()),
            });
            match field.filter(|field| field.value.end <= self.text.len() && self.ends_well(field))
            {
                Some(field) => self.fields.push(field),
                None => bad_key = Some(offset(key)),
            }
        }
        if let Some(end) = end {
            self.closing.get_or_insert(end - 1);
            return Some(end);
        }
        let last = self.fields[before..].last().map(|field| self.comma(field).unwrap_or(field.end));
        bad_key.map(|key| self.skip_line(key)).or(last).or_else(|| Some(self.skip_line(start)))
    }

    /// Where the comma after a field ends.
    fn comma(&self, field: &Field) -> Option<usize> {
        let after = self.text[field.end..].trim_start().strip_prefix(',')?;
        Some(self.text.len() - after.len())
    }

    /// False for a value that RON took only the start of, as in `0,5`, or that may be cut off.
    fn ends_well(&self, field: &Field) -> bool {
        let after = self.text[field.end..].trim_start();
        match self.comma(field) {
            Some(next) => !self.text[next..].starts_with(|c: char| c.is_ascii_digit()),
            None if after.starts_with(')') || after.is_empty() && self.is_whole() => true,
            None => self.text[field.value.end..self.text.len() - after.len()].contains('\n'),
        }
    }

    /// Passes over the rest of a line, and notes it if it holds anything.
    fn skip_line(&mut self, start: usize) -> usize {
        let line = self.text[start..].split_inclusive('\n').next().unwrap_or_default();
        let words = line.trim();
        let code = words.split("//").next().unwrap_or_default().trim_end();
        let is_opening = code.ends_with('(') && self.fields.is_empty();
        if !code.is_empty() && !is_opening {
            let indent = line.len() - line.trim_start().len();
            self.stray.push(start + indent..start + indent + code.len());
        }
        start + line.len()
    }

    pub fn is_whole(&self) -> bool {
        self.closing.is_some()
    }

    pub fn pairs(&self) -> Pairs {
        let text = |span: &Range<usize>| self.text[span.clone()].to_owned();
        self.fields.iter().map(|field| (text(&field.key), text(&field.value))).collect()
    }

    pub fn stray_lines(&self) -> impl Iterator<Item = &str> {
        self.stray.iter().map(|span| self.text[span.clone()].trim_end_matches(','))
    }

    /// The text with these keys set, or removed for `None`. All else stays as it was typed, but for
    /// stray lines if `tidy`. It is `None` for a file that is cut off.
    pub fn with(&self, changes: &[(String, Option<String>)], tidy: bool) -> Option<String> {
        let closing = self.closing?;
        let new_line = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let stray = self.stray.iter().filter(|_| tidy);
        let mut edits: Vec<_> = stray.map(|span| (span.clone(), String::new())).collect();
        let mut added = String::new();
        for (key, value) in changes {
            let is_named = |field: &&Field| self.text[field.key.clone()] == *key;
            let mut fields = self.fields.iter().filter(is_named).peekable();
            if let (None, Some(value)) = (fields.peek(), value) {
                added += &format!("    {key}: {value},{new_line}");
            }
            for field in fields {
                let Some(value) = value else {
                    edits.push((field.key.start..field.value.end, String::new()));
                    edits.extend(self.comma(field).map(|end| (end - 1..end, String::new())));
                    continue;
                };
                edits.push((field.value.clone(), value.clone()));
            }
        }
        if !added.is_empty() {
            // On a line of its own, the field before needs no comma to be read.
            let on_own_line = self.text[..closing].ends_with('\n');
            edits.push((
                closing..closing,
                if on_own_line { added } else { new_line.to_owned() + &added },
            ));
            let last = self.fields.iter().rfind(|field| field.end <= closing);
            let is_removed =
                |field: &Field| edits.iter().any(|(span, _)| span.start == field.key.start);
            if let Some(last) = last.filter(|last| self.comma(last).is_none() && !is_removed(last))
            {
                edits.insert(0, (last.value.end..last.value.end, ",".into()));
            }
        }
        edits.sort_by_key(|(span, _)| span.start);
        let mut text = self.text.clone();
        edits.into_iter().rev().for_each(|(span, new)| text.replace_range(span, &new));
        Some(text)
    }
}

/// The text of a struct with these fields.
pub(super) fn fresh_text<'a>(pairs: impl IntoIterator<Item = &'a (String, String)>) -> String {
    let lines = pairs.into_iter().map(|(key, value)| format!("    {key}: {value},\n"));
    format!("(\n{})\n", lines.collect::<String>())
}

/// Gathers a struct's keys and values as far as they read, so that an error loses none of them.
struct Fields<'a, 'de>(&'a mut Vec<(&'de str, Option<&'de RawValue>)>);

impl<'de> Visitor<'de> for Fields<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("settings in brackets")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    /// Brackets with only comments in them. RON refuses any that hold more.
    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key()? {
            let value = fields.next_value();
            self.0.push((key, value.as_ref().ok().copied()));
            value?;
        }
        Ok(())
    }
}
