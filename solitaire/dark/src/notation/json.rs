//! Reads the JSON deals of Solvitaire and lonelybot.

use parlour_platform::text::brief;
use serde::Deserialize;

use super::description::{Description, TypedCard, is_gap};
use crate::card::{Face, parse_suit};
use crate::pile::PileKind;
use crate::position::{MAX_CARDS, Position};
use crate::rules::Rules;
use crate::text::{ContentLine, TextError};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a deal, such as {\"tableau piles\": [...]}")]
struct JsonDeal {
    #[serde(rename = "tableau piles")]
    tableau: Vec<Vec<String>>,
    /// The rows of Gaps.
    sequences: Vec<Vec<String>>,
    accordion: Vec<String>,
    cells: Vec<String>,
    reserve: Vec<String>,
    stock: Vec<String>,
    waste: Vec<String>,
    hole: String,
    #[serde(alias = "foundation")]
    foundations: Vec<JsonFoundation>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a foundation must be a card, or a list of cards")]
enum JsonFoundation {
    /// Solvitaire has one list for the cards of all foundations.
    Card(String),
    Pile(Vec<String>),
}

/// Describes each of the objects in these lines. `dealt` is any deal of the game.
pub(super) fn read_json(
    rules: &Rules,
    dealt: &Position,
    lines: &[ContentLine],
) -> Result<Vec<Description>, TextError> {
    let text = lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    let number = |index: usize| lines[index.min(lines.len() - 1)].number;
    let mut objects = serde_json::Deserializer::from_str(&text).into_iter::<JsonDeal>();
    let (mut descriptions, mut start, mut first_line) = (Vec::new(), 0, 0);
    while let Some(deal) = objects.next() {
        let deal = deal.map_err(|error| {
            let cause = error.to_string();
            let cause = brief(cause.rsplit_once(" at line ").map_or(&cause, |(cause, _)| cause));
            let line = number(error.line().saturating_sub(1));
            TextError::at(line, format!("this is not a deal in JSON: {cause}"))
        })?;
        let object = &text[start..objects.byte_offset()];
        let line_at = |offset| number(first_line + object[..offset].matches('\n').count());
        // Of a card that is doubled, the later is at fault.
        let line_of =
            |word: &str| line_at(object.rfind(&format!("\"{word}\"")).unwrap_or(object.len()));
        let reader = JsonReader { rules, dealt, line_of: &line_of };
        descriptions.push(reader.describe(&deal, line_at(object.len()))?);
        (start, first_line) = (objects.byte_offset(), first_line + object.matches('\n').count());
    }
    Ok(descriptions)
}

struct JsonReader<'a> {
    rules: &'a Rules,
    dealt: &'a Position,
    /// The line that has a string.
    line_of: &'a dyn Fn(&str) -> usize,
}

impl JsonReader<'_> {
    fn describe(&self, deal: &JsonDeal, end: usize) -> Result<Description, TextError> {
        use PileKind::{Cell, Foundation, Reserve, Stock, Tableau, Waste};
        let lists = deal.tableau.iter().chain(&deal.sequences);
        let lists =
            lists.chain([&deal.accordion, &deal.cells, &deal.reserve, &deal.stock, &deal.waste]);
        let home_count = |home: &JsonFoundation| match home {
            JsonFoundation::Card(_) => 1,
            JsonFoundation::Pile(cards) => cards.len() + 1,
        };
        let words = lists.map(|list| list.len() + 1).chain(deal.foundations.iter().map(home_count));
        if words.sum::<usize>() > 2 * MAX_CARDS {
            return Err(TextError::at(end, "the deal that ends here has far too many cards"));
        }

        let mut description = Description::new(self.rules, end);
        for pile in &deal.tableau {
            self.add_pile(&mut description, Tableau, pile)?;
        }
        for row in deal.sequences.iter().chain([&deal.accordion]) {
            description.add_places(Tableau, self.places(Tableau, row)?, end);
        }
        description.add_places(Cell, self.places(Cell, &deal.cells)?, end);
        if self.rules.slots(Reserve).len() == 1 {
            self.add_pile(&mut description, Reserve, &deal.reserve)?;
        } else {
            description.add_places(Reserve, self.places(Reserve, &deal.reserve)?, end);
        }
        let hole = std::slice::from_ref(&deal.hole);
        for (kind, words) in [(Stock, &deal.stock[..]), (Waste, &deal.waste), (Foundation, hole)] {
            if words.iter().any(|word| !word.is_empty()) {
                self.add_pile(&mut description, kind, words)?;
            }
        }
        let mut home_cards = Vec::new();
        for foundation in &deal.foundations {
            match foundation {
                JsonFoundation::Card(word) => home_cards.extend(self.place(Foundation, word)?),
                JsonFoundation::Pile(words) if words.is_empty() => {
                    description.add_places(Foundation, [None], end)
                }
                JsonFoundation::Pile(words) => {
                    self.add_pile(&mut description, Foundation, words)?
                }
            }
        }
        if !home_cards.is_empty() {
            description.add_home_cards(self.rules, home_cards, end);
        }
        Ok(description)
    }

    fn add_pile(
        &self,
        description: &mut Description,
        kind: PileKind,
        words: &[String],
    ) -> Result<(), TextError> {
        let cards = self.places(kind, words)?.into_iter().flatten().collect();
        description.add_pile(kind, cards, description.last_line);
        Ok(())
    }

    fn places(
        &self,
        kind: PileKind,
        words: &[String],
    ) -> Result<Vec<Option<TypedCard>>, TextError> {
        words.iter().map(|word| self.place(kind, word)).collect()
    }

    /// Reads a card such as `10H`, `1H` or `13h`, or nothing from an empty string.
    fn place(&self, kind: PileKind, word: &str) -> Result<Option<TypedCard>, TextError> {
        if word.is_empty() {
            return Ok(None);
        }
        let line = (self.line_of)(word);
        let by_number = || {
            let (rank, suit) = word.split_at_checked(word.len() - 1)?;
            let rank = rank.parse().ok().filter(|rank| (1..=13).contains(rank))?;
            Some(Face::new(rank, parse_suit(suit.to_ascii_uppercase().parse().ok()?)?))
        };
        let face = by_number().map_or_else(|| word.parse(), Ok);
        let face = face.map_err(|error| TextError::at(line, error))?;
        // Where all cards show, the letter case means nothing.
        let may_hide = self.dealt.cards_of(kind).iter().any(|card| !card.is_face_up());
        let face_up = !(may_hide && word.ends_with(|suit: char| suit.is_ascii_lowercase()));
        Ok(Some(TypedCard { face, face_up, line }).filter(|_| !is_gap(self.rules, face)))
    }
}
