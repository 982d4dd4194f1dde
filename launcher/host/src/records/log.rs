//! The file of rounds: one a line, only ever added to.

use parlour_platform::store::{Folder, Versioned};
use parlour_platform::text::decode;

use super::round::{Round, VERSION};

pub(super) const FILE: &str = "rounds.ron";

enum Line {
    Round(Round),
    Newer,
    Damaged,
}

pub(super) fn append(folder: &Folder, round: &Round) {
    match ron::to_string(round) {
        Ok(line) => folder.append(FILE, &(line + "\n")),
        Err(error) => folder.warn(FILE, &format!("cannot be written: {error}.")),
    }
}

/// Reads every round that can be read, and mends the file if some cannot.
pub(super) fn read(folder: &Folder) -> Vec<Round> {
    let Some(bytes) = folder.peek(FILE) else { return Vec::new() };
    let (mut rounds, mut newer, mut damaged) = (Vec::new(), 0, 0);
    let text = decode(&bytes).text;
    for line in lines(&text) {
        match parse(line) {
            Line::Round(round) => rounds.push(round),
            Line::Newer => newer += 1,
            Line::Damaged => damaged += 1,
        }
    }
    // Rounds are appended in UTF-8, which would not read after UTF-16.
    let utf16 = bytes.contains(&0) && !text.contains('\0');
    if newer > 0 {
        let text = "has rounds from a newer version of Parlour, which are kept but not counted.";
        folder.warn(FILE, text);
    } else if damaged > 0 {
        let count = if damaged == 1 { "a line".into() } else { format!("{damaged} lines") };
        let damage = format!("has {count} that cannot be read. Every other round is kept");
        folder.mend(FILE, &damage, readable_lines);
    } else if bytes.is_empty() {
        folder.mend(FILE, "is empty", readable_lines);
    } else if utf16 {
        folder.mend(FILE, "is in UTF-16, and is needed in UTF-8", readable_lines);
    }
    rounds
}

fn lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for line in text.lines().flat_map(|line| line.split('\r')) {
        // A power cut can leave a run of zeros for a line, with the next one straight after.
        let (zeros, rest) = line.split_at(line.rfind('\0').map_or(0, |last| last + 1));
        // Files that were joined may have a byte-order mark in the middle.
        let rest = rest.trim_start_matches('\u{feff}').trim();
        lines.extend([zeros, rest].into_iter().filter(|part| !part.is_empty()));
    }
    lines.retain(|line| !line.starts_with("//"));
    lines
}

fn parse(line: &str) -> Line {
    match ron::from_str::<Round>(line) {
        Ok(round) if round.version <= VERSION => Line::Round(round),
        _ if ron::from_str(line).is_ok_and(|line: Versioned| line.version > VERSION) => Line::Newer,
        _ => Line::Damaged,
    }
}

fn readable_lines(bytes: &[u8]) -> String {
    let text = decode(bytes).text;
    let readable = lines(&text).into_iter().filter(|line| !matches!(parse(line), Line::Damaged));
    readable.flat_map(|line| [line, "\n"]).collect()
}
