//! FreeCell's standard notation: two characters a move, as in `3a`, `a7` and `3h`.

use crate::moves::Move;
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::rules::PileRules;
use crate::variant::Variant;

/// The cells' letters. `h` is home, and the eighth is as Freecell Solver has it.
const CELL_LETTERS: &str = "abcdefgk";
const MOST_PILES: usize = 10;

/// A move that leaves its foundation, and often its length, to the position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct StandardMove {
    pub from: PileId,
    /// `None` is home.
    pub to: Option<PileId>,
    pub count: Option<u8>,
}

impl StandardMove {
    pub fn parse(word: &str) -> Option<StandardMove> {
        let word = word.to_ascii_lowercase();
        let (piles, count) = match word.split_once('v') {
            Some((piles, count)) => (piles, Some(u8::from_str_radix(count, 16).ok()?)),
            None => (word.as_str(), None),
        };
        let split = |at| {
            let (from, to) = piles.split_at_checked(at)?;
            let to = if to == "h" { None } else { Some(parse_pile(to)?) };
            Some(StandardMove { from: parse_pile(from)?, to, count })
        };
        split(1).or_else(|| split(2))
    }

    /// The moves that it may stand for, the longest first. Those that the rules allow are among them.
    pub fn candidates(self, position: &Position) -> Vec<Move> {
        let StandardMove { from, to, count } = self;
        let Some(to) = to else {
            let homes = position.piles().filter(|(pile, _)| pile.kind == PileKind::Foundation);
            return homes
                .map(|(to, _)| Move::Carry { from, to, count: count.unwrap_or(1) })
                .collect();
        };
        let longest =
            if to.kind == PileKind::Tableau { position.pile(from).len().max(1) } else { 1 };
        let counts = count.map_or(1..=longest as u8, |count| count..=count);
        counts.rev().map(|count| Move::Carry { from, to, count }).collect()
    }
}

/// The tenth pile is `10` or `0`.
fn parse_pile(text: &str) -> Option<PileId> {
    match text.as_bytes() {
        b"10" | b"0" => Some(PileId::new(PileKind::Tableau, 9)),
        [digit @ b'1'..=b'9'] => Some(PileId::new(PileKind::Tableau, digit - b'1')),
        [_] => Some(PileId::new(PileKind::Cell, CELL_LETTERS.find(text)? as u8)),
        _ => None,
    }
}

fn spell_pile(pile: PileId) -> String {
    match pile.kind {
        PileKind::Tableau => (pile.index + 1).to_string(),
        PileKind::Cell => CELL_LETTERS[pile.index.into()..][..1].to_owned(),
        _ => "h".to_owned(),
    }
}

impl Variant {
    /// Whether FreeCell's standard notation can say every move of this game: there are at most ten
    /// piles and eight cells, foundations that keep their cards, and nothing else.
    pub fn has_standard_notation(&self) -> bool {
        let fits = |pile: &PileRules| match pile.id.kind {
            PileKind::Tableau => usize::from(pile.id.index) < MOST_PILES,
            PileKind::Cell => usize::from(pile.id.index) < CELL_LETTERS.len(),
            PileKind::Foundation => !pile.gives,
            _ => false,
        };
        let rules = &self.rules;
        rules.plain_foundations.is_some()
            && rules.tappable.is_empty()
            && rules.piles.iter().all(fits)
    }

    /// Legal moves from a start, in the standard notation. A move from a pile to a space has its
    /// length, as in `24v1`. It is `None` if the game has no such notation, or a move is refused.
    pub fn write_standard_moves(&self, start: &Position, moves: &[Move]) -> Option<Vec<String>> {
        let mut position = self.has_standard_notation().then(|| start.clone())?;
        let spell = |&mv: &Move| {
            let Move::Carry { from, to, count } = mv else { return None };
            let between_piles = [from.kind, to.kind] == [PileKind::Tableau; 2];
            let to_space = between_piles && position.pile(to).is_empty();
            position = self.play(&position, mv).ok()?;
            let length = if to_space { format!("v{count:x}") } else { String::new() };
            Some(format!("{}{}{length}", spell_pile(from), spell_pile(to)))
        };
        moves.iter().map(spell).collect()
    }
}
