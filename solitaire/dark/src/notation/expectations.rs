//! An author's own tests: positions, each with the moves that must be allowed and refused.

use parlour_sandbox::suggestion;

use super::read::blocks;
use crate::moves::{Move, NotAMove};
use crate::position::Position;
use crate::refusal::Refusal;
use crate::text::{ContentLine, TextError, checked_lines, content_lines, words};
use crate::variant::Variant;

const LABELS: [&str; 4] = ["allowed", "refused", "play", "won"];

/// A line's label and the rest, if it is an expectation.
fn expectation<'a>(line: &ContentLine<'a>) -> Option<(&'static str, &'a str)> {
    let (label, rest) = line.text.split_once([':', '：'])?;
    Some((LABELS.into_iter().find(|known| label.trim().eq_ignore_ascii_case(known))?, rest.trim()))
}

impl Variant {
    /// Runs a file of tests, and gives the number of its expectations.
    ///
    /// ```
    /// let klondike = parlour_dark::Library::shipped().load("klondike")?;
    /// let tests = "tableau: 8S\ntableau: 7H\ntableau: 7C\nrest: stock\nallowed: t2-t1\nrefused: t3-t1";
    /// assert_eq!(klondike.run_tests(tests), Ok(2));
    /// # Ok::<(), parlour_dark::ScriptError>(())
    /// ```
    ///
    /// # Errors
    /// For each position that cannot be read or belies an expectation, the first line at fault.
    pub fn run_tests(&self, text: &str) -> Result<usize, Vec<TextError>> {
        let text = checked_lines(text).map_err(|error| vec![error])?;
        let lines: Vec<_> = content_lines(&text).collect();
        let (mut count, mut faults) = (0, Vec::new());
        for block in blocks(&lines) {
            match self.printing(|| self.run_test(block)) {
                Ok(held) => count += held,
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(count) } else { Err(faults) }
    }

    fn run_test(&self, block: &[ContentLine]) -> Result<usize, TextError> {
        let (expected, piles): (Vec<_>, Vec<_>) =
            block.iter().partition(|line| expectation(line).is_some());
        let mut position = self.read_block(&piles).map_err(|mut fault| {
            // A misspelt expectation is taken for a kind of pile.
            let line = piles.iter().find(|line: &&ContentLine| Some(line.number) == fault.line);
            let label = line.and_then(|line| line.text.split_once(':')).unwrap_or_default().0;
            if fault.message.ends_with("kind of pile") {
                fault.message += &suggestion(label, LABELS);
            }
            TextError {
                line: fault.line.filter(|_| !piles.is_empty()).or(Some(block[0].number)),
                ..fault
            }
        })?;
        let mut count = 0;
        for line in &expected {
            let Some((label, rest)) = expectation(line) else { continue };
            for word in words(rest) {
                self.expect(&mut position, label, word)
                    .map_err(|why| TextError::at(line.number, why))?;
                count += 1;
            }
        }
        if count == 0 {
            return Err(TextError::at(
                block[0].number,
                "this position has no `allowed:` or `refused:` line",
            ));
        }
        Ok(count)
    }

    fn expect(&self, position: &mut Position, label: &str, word: &str) -> Result<(), String> {
        if label == "won" {
            let is_won = self.progress(position).is_won();
            return match (word.to_lowercase().as_str(), is_won, self.take_fault()) {
                (.., Some(fault)) => Err(fault.with_traceback()),
                ("yes" | "true", true, _) | ("no" | "false", false, _) => Ok(()),
                ("yes" | "true", ..) => Err("the game should be won, and is not".into()),
                ("no" | "false", ..) => Err("the game should not be won, and is".into()),
                _ => Err("`won` must be yes or no".into()),
            };
        }
        let mv: Move = word.parse().map_err(|error: NotAMove| error.to_string())?;
        // A move that names a pile which the game lacks would be refused for the wrong reason.
        self.rules.by_slots(position, mv).map_err(|why| format!("{mv}: {why}"))?;
        match (label, self.play(position, mv)) {
            (_, Err(Refusal::Fault(error))) => {
                return Err(format!("on {mv}, {}", error.with_traceback()));
            }
            ("refused", Ok(_)) => return Err(format!("{mv} should be refused, and is allowed")),
            ("play", Ok(next)) => *position = next,
            ("refused", Err(_)) | (_, Ok(_)) => {}
            (_, Err(why)) => return Err(format!("{mv} should be allowed, and is refused: {why}")),
        }
        Ok(())
    }
}
