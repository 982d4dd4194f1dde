//! Reads a round exactly as we write it, several times faster than a general RON reader.
//!
//! Anything else, such as an escape in a name or a line edited by hand, is left to that reader.

use std::collections::BTreeMap;

use super::{Outcome, Round};

pub(super) fn quick_read(line: &str) -> Option<Round> {
    let mut rest = Rest(line);
    let at = rest.after("(version:1,at:")?.number()?.parse().ok()?;
    let variant = rest.after(",variant:")?.string()?;
    let title = rest.after(",title:")?.string()?;
    let outcomes = [
        (",outcome:Won", Outcome::Won),
        (",outcome:Lost", Outcome::Lost),
        (",outcome:Finished", Outcome::Finished),
    ];
    let (_, outcome) = outcomes.into_iter().find(|(text, _)| rest.after(text).is_some())?;
    let assisted = rest.after(",assisted:true").is_some();

    let mut figures = BTreeMap::new();
    rest.after(",figures:{")?.items("}", |rest| {
        figures.insert(rest.string()?, rest.after(":")?.number()?.parse().ok()?);
        Some(())
    })?;
    let mut again = Vec::new();
    if rest.after(",again:[").is_some() {
        rest.items("]", |rest| rest.string().map(|word| again.push(word)))?;
    }
    (rest.0 == ")").then_some(Round {
        version: 1,
        at,
        variant,
        title,
        outcome,
        assisted,
        figures,
        again,
    })
}

/// What is left of the line.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    fn after(&mut self, text: &str) -> Option<&mut Self> {
        self.0 = self.0.strip_prefix(text)?;
        Some(self)
    }

    fn take_until(&mut self, is_end: impl Fn(u8) -> bool) -> Option<&'a str> {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.bytes().position(is_end)?);
        Some(taken)
    }

    fn number(&mut self) -> Option<&'a str> {
        self.take_until(|byte| !matches!(byte, b'0'..=b'9' | b'-' | b'.'))
    }

    /// Of the escapes, only the apostrophe is common in names.
    fn string(&mut self) -> Option<String> {
        let is_end = |byte| matches!(byte, b'"' | b'\\');
        let mut text = self.after("\"")?.take_until(is_end)?.to_owned();
        while self.after("\"").is_none() {
            text.extend(["'", self.after("\\'")?.take_until(is_end)?]);
        }
        Some(text)
    }

    fn items(
        &mut self,
        closing: &str,
        mut item: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let mut separator = "";
        while self.after(closing).is_none() {
            item(self.after(separator)?)?;
            separator = ",";
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Figure;

    fn rounds() -> [Round; 3] {
        let won =
            Round::new("klondike", Outcome::Won).title("Baker's Game ♠").again(["--deal", "7"]);
        let lost = Round::new("golf", Outcome::Lost).assisted(true);
        [
            won.figure(Figure::TIME, 93.25).figure(Figure::SCORE, -52.0),
            lost.figure(Figure::PERCENT, 100.0 / 3.0),
            Round::new("endless", Outcome::Finished),
        ]
    }

    #[test]
    fn it_reads_what_we_write() {
        for round in rounds() {
            assert_eq!(quick_read(&ron::to_string(&round).unwrap()), Some(round));
        }
    }

    #[test]
    fn after_any_small_edit_it_agrees_with_ron_or_declines() {
        for line in rounds().map(|round| ron::to_string(&round).unwrap()) {
            for (place, old) in line.char_indices() {
                for new in ["", "\"", "\\", ",", "-", ".", "0", "e", " ", "}", "]", ")", "é"] {
                    for kept in [place, place + old.len_utf8()] {
                        let edited = [&line[..place], new, &line[kept..]].concat();
                        if let Some(round) = quick_read(&edited) {
                            assert_eq!(ron::from_str(&edited), Ok(round), "{edited}");
                        }
                    }
                }
            }
        }
    }
}
