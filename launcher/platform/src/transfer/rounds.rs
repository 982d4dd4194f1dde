//! Merging two files of rounds, a round to a line.

use std::collections::{HashMap, HashSet};

use ron::value::RawValue;
use serde::{Deserialize, Deserializer};

/// As much of a round as merging needs.
#[derive(Deserialize)]
struct RoundKey {
    at: i64,
    #[serde(default, deserialize_with = "as_written")]
    id: Option<String>,
}

fn as_written<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    <&RawValue>::deserialize(field).map(|value| Some(value.get_ron().to_owned()))
}

fn key(line: &str) -> Option<RoundKey> {
    ron::from_str(line).ok()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim());
    lines.filter(|line| !line.is_empty())
}

/// The lines of `theirs` that `ours` lacks. Two equal lines in one file are two rounds.
fn missing<'a>(ours: &str, theirs: &'a str) -> Vec<&'a str> {
    let mut unmatched = HashMap::<&str, usize>::new();
    lines(ours).for_each(|line| *unmatched.entry(line).or_default() += 1);
    let is_missing = |line: &&str| match unmatched.get_mut(*line) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    lines(theirs).filter(is_missing).collect()
}

/// How many rounds a merge adds, or `None` if it adds no line. Lines with one id are one round.
pub(super) fn count_new(ours: &str, theirs: &str) -> Option<usize> {
    let missing = Some(missing(ours, theirs)).filter(|lines| !lines.is_empty())?;
    let mut ids: HashSet<_> = lines(ours).filter_map(|line| key(line)?.id).collect();
    let keys = missing.into_iter().filter_map(key);
    Some(keys.filter(|key| key.id.clone().is_none_or(|id| ids.insert(id))).count())
}

/// Both files' lines in order of time, since streaks follow that. Each file keeps its own order.
pub(super) fn merge(ours: &str, theirs: &str) -> String {
    // A comment or a damaged line stays behind the line before it.
    let time = |line: &str| key(line).map_or(i64::MIN, |key| key.at);
    let mut added = missing(ours, theirs).into_iter().map(|line| (time(line), line)).peekable();
    let mut merged = String::new();
    for line in lines(ours) {
        let at = time(line);
        while let Some((_, earlier)) = added.next_if(|&(other, _)| other < at) {
            merged.extend([earlier, "\n"]);
        }
        merged.extend([line, "\n"]);
    }
    merged.extend(added.flat_map(|(_, line)| [line, "\n"]));
    merged
}
