//! Reads positions, in whichever form they come.

use super::json::read_json;
use super::lines::read_lines;
use super::rows::TableauReader;
use crate::position::Position;
use crate::text::{ContentLine, TextError, checked_lines, content_lines};
use crate::variant::Variant;

impl Variant {
    /// Reads one position: in Parlour's own form, as Freecell Solver writes it, in rows as the cards
    /// lie, or as the JSON of Solvitaire and lonelybot.
    ///
    /// ```
    /// use parlour_dark::{DealNumber, Library};
    ///
    /// let freecell = Library::shipped().load("freecell")?;
    /// let in_rows = freecell.read_position(
    ///     "JD 2D 9H JC 5D 7H 7C 5H
    ///      KD KC 9S 5S AD QC KH 3H
    ///      2S KS 9D QD JS AS AH 3C
    ///      4C 5C TS QH 4H AC 4D 7S
    ///      3S TD 4S TH 8H 2C JH 7D
    ///      6D 8S 8D QS 6C 3D 8C TC
    ///      6S 9C 2H 6H",
    /// )?;
    /// let first = freecell.deal(DealNumber::FIRST)?;
    /// assert_eq!(freecell.write_position(&in_rows), freecell.write_position(&first));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Names the line and the card or pile at fault. Text that could mean two positions is an error
    /// too, and so is text that holds several.
    pub fn read_position(&self, text: &str) -> Result<Position, TextError> {
        <[Position; 1]>::try_from(self.read_positions(text)?).map(|[position]| position).map_err(
            |all| TextError::whole(format!("there are {} positions here, not one", all.len())),
        )
    }

    /// Reads one or more positions, with a line of `---` between each and the next.
    ///
    /// # Errors
    /// Names the line and the card or pile at fault.
    pub fn read_positions(&self, text: &str) -> Result<Vec<Position>, TextError> {
        let text = checked_lines(text)?;
        let lines: Vec<_> = content_lines(&text).collect();
        let mut positions = Vec::new();
        for block in blocks(&lines) {
            if block[0].text.starts_with('{') {
                for description in read_json(&self.rules, &self.about.first_deal, block)? {
                    positions.push(description.assemble(&self.rules)?);
                }
            } else {
                positions.push(self.read_block(block)?);
            }
        }
        if positions.is_empty() {
            return Err(TextError::whole("there is no position here"));
        }
        Ok(positions)
    }

    /// Reads one position that is written in lines.
    pub(super) fn read_block(&self, block: &[ContentLine]) -> Result<Position, TextError> {
        let (rules, dealt) = (&*self.rules, &self.about.first_deal);
        let (mut description, lines) = read_lines(rules, block)?;
        let tableau = TableauReader { rules, dealt, lines: &lines }.read()?;
        description.piles.extend(tableau.piles);
        match (description.assemble(rules), tableau.doubt) {
            (Ok(position), None) => Ok(position),
            (Ok(_), Some(fault)) | (Err(fault), None) => Err(fault),
            (Err(fault), Some(_)) => {
                let hint = "rows are read only in the shape of a new deal";
                Err(TextError { message: format!("{} ({hint})", fault.message), ..fault })
            }
        }
    }
}

/// The runs of lines between those of `---`.
pub(super) fn blocks<'a>(
    lines: &'a [ContentLine<'a>],
) -> impl Iterator<Item = &'a [ContentLine<'a>]> {
    let is_rule = |line: &ContentLine| {
        line.text.len() >= 3 && line.text.chars().all(|dash| "-–—".contains(dash))
    };
    lines.split(is_rule).filter(|block| !block.is_empty())
}
