//! The ways of scoring that a script declares.

use crate::pile::PileKind;
use crate::position::Position;
use crate::rules::Rules;
use crate::slot_move::SlotMove;

/// Points for each thing that can happen.
#[derive(Clone, Debug)]
pub(crate) struct ScoreRules {
    pub name: String,
    pub start: i64,
    pub least: Option<i64>,
    pub foundation: i64,
    pub worry_back: i64,
    pub from_waste: i64,
    pub turn_up: i64,
    pub recycle: i64,
}

impl ScoreRules {
    /// The score after a move, given the score before it.
    pub fn after(
        &self,
        score: i64,
        rules: &Rules,
        mv: SlotMove,
        (before, after): (&Position, &Position),
    ) -> i64 {
        let hidden = |position: &Position| {
            let cards = position.cards_of(PileKind::Tableau).iter();
            cards.filter(|card| !card.is_face_up()).count() as i64
        };
        let points = match (rules.kind(mv.from.into()), rules.kind(mv.to.into())) {
            _ if rules.starts_pass(before, mv) => self.recycle,
            _ if mv.count == 0 => 0,
            (_, PileKind::Foundation | PileKind::Discard) => self.foundation,
            (PileKind::Foundation, _) => self.worry_back,
            (PileKind::Waste, PileKind::Tableau) => self.from_waste,
            _ => 0,
        };
        let turned = (hidden(before) - hidden(after)).max(0);
        (score + points + turned * self.turn_up).max(self.least.unwrap_or(i64::MIN))
    }
}
