//! Reads the table of `poker_goal`.

use super::fields::{Field, Result};
use super::keys::POKER_KEYS;
use super::reader::Reader;
use crate::rules::{HAND_SIZE, POKER_HANDS, PileList, PokerGoal};
use crate::slot_move::SlotMove;

const MOST_POINTS: usize = 10_000;

impl Reader<'_> {
    pub fn poker_goal(&self, table: &Field, target: Option<Field>) -> Result<PokerGoal> {
        let fields = table.table()?.only(POKER_KEYS)?;
        let hands = fields.read("hands", |field| match field.is_list() {
            true => field.list(|hand| self.hand(hand)),
            false => Err(field.must_be("a list of hands, such as { \"t1..t5\", \"t6..t10\" }")),
        })?;
        let hands = hands.ok_or_else(|| fields.error("needs `hands`, the piles of each hand"))?;
        let named = fields.read("points", |field| field.table()?.only(&POKER_HANDS))?;
        let named = named.ok_or_else(|| fields.error("needs `points`, such as { pair = 1 }"))?;
        let target = target.ok_or_else(|| table.error("needs the points that win, after it"))?;
        let mut goal = PokerGoal {
            places: hands.iter().flat_map(|hand| hand.slots(SlotMove::default())).collect(),
            hands,
            points: [0; _],
            flush_draw: [0; _],
            target: target.number(1..=MOST_POINTS)?,
        };
        for (points, name) in goal.points.iter_mut().zip(POKER_HANDS) {
            *points = named.number(name, 0..=MOST_POINTS)?.unwrap_or(0);
        }
        if let Some(field) = fields.get("flush_draw") {
            let promises = field.list(|promise| promise.number(0..=MOST_POINTS))?;
            if promises.len() != HAND_SIZE - 1 {
                return Err(field.must_be("four numbers, for one to four cards of a suit"));
            }
            goal.flush_draw[1..HAND_SIZE].copy_from_slice(&promises);
        }
        Ok(goal)
    }

    fn hand(&self, field: &Field) -> Result<PileList> {
        match self.piles(field)? {
            piles if piles.0.len() <= HAND_SIZE => Ok(piles),
            _ => Err(field.error(format!("has a hand of more than {HAND_SIZE} piles"))),
        }
    }
}
