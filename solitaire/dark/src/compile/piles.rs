//! Reads the piles.

use std::ops::Range;

use super::deal::Pack;
use super::fields::{Field, Fields, Result};
use super::keys::{PILE_KEYS, STOCK_KEYS};
use super::tables::{Arity, RuleTables};
use crate::pile::{PileId, PileKind};
use crate::position::{MAX_CARDS, MAX_PILES};
use crate::rules::{CardRule, Lift, PileDeal, PileRules, Suits, TurnUp};
use crate::script::{ScriptTable, ScriptValue, Standard};
use crate::sets::Slots;

/// The key that declares each kind of pile.
pub(super) const SECTIONS: [&str; 7] =
    ["tableau", "foundations", "cells", "reserves", "stock", "waste", "discards"];
static NO_KEYS: ScriptTable = ScriptTable::new();

/// Piles that are declared in one table.
pub(super) struct Group<'a> {
    pub kind: PileKind,
    pub fields: Fields<'a>,
    pub slots: Range<usize>,
}

pub(super) fn kind_names() -> [(&'static str, PileKind); 7] {
    PileKind::ALL.map(|kind| (kind.name(), kind))
}

/// The piles of some kinds.
pub(super) fn slots_of(groups: &[Group], kinds: &[PileKind]) -> Slots {
    let groups = groups.iter().filter(|group| kinds.contains(&group.kind));
    groups.flat_map(|group| group.slots.clone()).collect()
}

/// Finds the groups, and gives each pile its slot.
pub(super) fn read_groups<'a>(root: &Fields<'a>, pack: &Pack) -> Result<Vec<Group<'a>>> {
    let mut groups: Vec<Group> = Vec::new();
    for (kind, section) in PileKind::ALL.into_iter().zip(SECTIONS) {
        let single = matches!(kind, PileKind::Stock | PileKind::Waste);
        let keys = if kind == PileKind::Stock { STOCK_KEYS } else { PILE_KEYS };
        let implied = match kind {
            PileKind::Waste => groups.iter().any(|group| {
                let none = |field: Field| matches!(field.value, ScriptValue::Number(0.0));
                group.kind == PileKind::Stock && group.fields.get("draw").is_some_and(|n| !none(n))
            }),
            PileKind::Discard => root.get("pair").is_some(),
            _ => false,
        };
        let tables = match root.get(section) {
            Some(field) if single => vec![field.table()?],
            Some(field) => field.items().iter().map(Field::table).collect::<Result<_>>()?,
            None if implied => vec![root.with_table(&NO_KEYS)],
            None => Vec::new(),
        };
        for fields in tables {
            let fields = fields.only(keys)?;
            fields.read("group", |field| {
                Err::<(), _>(field.error("names a group of a parent's, and there is none"))
            })?;
            let count = count(kind, &fields, pack)?;
            let first = groups.last().map_or(0, |group| group.slots.end);
            if single && count != 1 {
                return Err(fields.error("is always one pile"));
            } else if first + count > MAX_PILES {
                return Err(fields.error(format!("makes more than {MAX_PILES} piles in all")));
            }
            groups.push(Group { kind, fields, slots: first..first + count });
        }
    }
    groups.retain(|group| !group.slots.is_empty());
    if groups.is_empty() {
        return Err(root.error("the variant has no piles: give it a `tableau`"));
    }
    Ok(groups)
}

fn count(kind: PileKind, fields: &Fields, pack: &Pack) -> Result<usize> {
    let listed =
        ["deal", "start"].into_iter().filter_map(|key| fields.get(key)).find(Field::is_list);
    match (fields.number("count", 0..=MAX_PILES)?.or(listed.map(|list| list.items().len())), kind) {
        (Some(count), _) => Ok(count),
        (None, PileKind::Foundation) => Ok(pack.suit_count()),
        (None, PileKind::Discard) if fields.get("suits").is_some() => Ok(pack.suit_count()),
        (None, PileKind::Tableau | PileKind::Cell) => Err(fields.error("needs a `count`")),
        (None, _) => Ok(1),
    }
}

pub(super) struct PileReader<'a, 'b> {
    pub groups: &'a [Group<'b>],
    pub pack: &'a Pack,
    pub tables: &'a mut RuleTables<'b>,
}

impl PileReader<'_, '_> {
    pub fn read_all(&mut self) -> Result<(Vec<PileRules>, Vec<PileDeal>)> {
        let (mut piles, mut deals) = (Vec::new(), Vec::new());
        for group in self.groups {
            for (index, slot) in group.slots.clone().enumerate() {
                let script = self.tables.script;
                deals.push(self.pack.deal_to(script, &group.fields, index, group.slots.len())?);
                piles.push(self.read(group, slot, &deals[slot])?);
            }
        }
        let givers: Slots = (0..piles.len()).filter(|&slot| piles[slot].gives).collect();
        for pile in &mut piles {
            let builds = !pile.build.is_never() || pile.run_build.is_some();
            let opens =
                !pile.space.is_never() || pile.run_space.is_some() || pile.follows.is_some();
            let discards = pile.id.kind == PileKind::Discard && (opens || pile.suits.is_some());
            let only_if = |takes: bool| if takes || discards { givers } else { Slots::NONE };
            pile.sources = pile.sources & only_if(builds);
            pile.space_sources = pile.space_sources & only_if(opens);
        }
        Ok((piles, deals))
    }

    fn slots(&self, kinds: &[PileKind]) -> Slots {
        slots_of(self.groups, kinds)
    }

    fn read(&mut self, group: &Group, slot: usize, deal: &PileDeal) -> Result<PileRules> {
        use PileKind::{Cell, Discard, Foundation, Stock, Tableau};
        let (kind, fields) = (group.kind, &group.fields);
        let index = slot - self.slots(&[kind]).first().unwrap_or(0);
        let (build, space) = match (kind, self.tables.has_base) {
            (Foundation, true) => (Standard::UpInSuitWrapping, Standard::BaseRank),
            (Foundation, false) => (Standard::UpInSuit, Standard::Ace),
            (Cell, _) => (Standard::Nothing, Standard::Anything),
            _ => (Standard::Nothing, Standard::Nothing),
        };
        let build = self.tables.read_or(fields, "build", Arity::Two, build)?;
        let mut space = self.tables.read_or(fields, "space", Arity::One, space)?;
        let follows = self.tables.read(fields, "follows", Arity::Two)?;
        if let (Foundation, Some(start), None) = (kind, deal.start, fields.get("space")) {
            // Such a pile is never empty, unless a typed position or worrying back makes it so.
            let same_rank = self.tables.faces.iter().filter(|face| face.rank() == Some(start.rank));
            let mut answers = space.answers.to_vec();
            answers[0][0] = same_rank.filter(|face| !face.is_joker()).collect();
            space.answers = answers.into();
        }
        let limit = fields.read("limit", |field| {
            field.for_pile(slot - group.slots.start, group.slots.len())?.limit(1..=MAX_CARDS)
        })?;
        let usual_limit = match kind {
            Foundation => Some(self.pack.ranks),
            _ => (kind == Cell || follows.is_some()).then_some(1),
        };
        let within_reach = self.within_reach(group, index)? - Slots::only(slot);
        let usual_sources = match kind {
            Tableau => self.slots(&PileKind::ALL),
            Cell => self.slots(&[Tableau, Cell]),
            _ => self.slots(&PileKind::ALL) - self.slots(&[Foundation]),
        };
        let sources = self.read_slots(fields, "from")?.unwrap_or(usual_sources);
        let space_sources = self.read_slots(fields, "space_from")?.unwrap_or(sources);
        let open = fields.is_set("open")?;
        let gives = match kind {
            Foundation => fields.is_set("worry_back")?,
            Stock => open,
            _ => fields.flag("take")?.unwrap_or(kind != Discard),
        };
        let turn_ups = [
            ("uncovered", TurnUp::Uncovered),
            ("last", TurnUp::Last),
            ("after stock", TurnUp::AfterStock),
            ("never", TurnUp::Never),
        ];
        let usual_turn_up = if kind == Stock && !open { TurnUp::Never } else { TurnUp::Uncovered };
        let suits = [("top", Suits::OnTop), ("whole pile", Suits::WholePile)];
        Ok(PileRules {
            id: PileId::new(kind, index as u8),
            group: group.slots.clone().collect(),
            twins: Slots::only(slot),
            lift: self.read_lift(fields, &build)?,
            build,
            space,
            run_build: self.tables.read(fields, "run_build", Arity::Two)?,
            run_space: self.tables.read(fields, "run_space", Arity::One)?,
            follows: follows.filter(|_| slot > group.slots.start),
            match_top: fields.is_set("match_top")?,
            one_per_suit: fields.is_set("one_per_suit")?,
            suits: fields.read("suits", |field| match kind {
                Discard => field.choice(&suits),
                _ => Err(field.error("is only for `discards`")),
            })?,
            limit: limit.unwrap_or(usual_limit).unwrap_or(MAX_CARDS),
            sources: sources & within_reach,
            space_sources: space_sources & within_reach,
            // A pair goes to the discards, so it cannot come from them.
            partners: if kind == Discard {
                Slots::NONE
            } else {
                within_reach - self.slots(&[Discard])
            },
            gives,
            power: match fields.flag("power")? {
                Some(false) => Slots::NONE,
                _ => group.slots.clone().collect(),
            },
            covered_by: self.read_covers(group, index)?,
            turn_up: fields
                .read("turn_up", |field| field.choice(&turn_ups))?
                .unwrap_or(usual_turn_up),
            refill: self.read_refill(group)?,
            close_up: fields.is_set("close_up")?,
            allow: fields.function("allow")?,
            on_tap: fields.function("on_tap")?,
            tap_any_card: fields.is_set("tap_any_card")? && fields.get("on_tap").is_some(),
        })
    }

    fn read_kinds(&self, fields: &Fields, key: &str) -> Result<Option<Vec<PileKind>>> {
        fields.read(key, |field| field.list(|kind| kind.choice(&kind_names())))
    }

    fn read_slots(&self, fields: &Fields, key: &str) -> Result<Option<Slots>> {
        Ok(self.read_kinds(fields, key)?.map(|kinds| self.slots(&kinds)))
    }

    fn read_refill(&self, group: &Group) -> Result<Vec<PileKind>> {
        let kinds = self.read_kinds(&group.fields, "refill")?.unwrap_or_default();
        let fills_itself =
            |fields: &Fields| fields.get("refill").or(fields.get("close_up")).is_some();
        if self.groups.iter().any(|from| kinds.contains(&from.kind) && fills_itself(&from.fields)) {
            return Err(group.fields.error("cannot `refill` from piles that refill or close up"));
        }
        Ok(kinds)
    }

    fn read_lift(&mut self, fields: &Fields, build: &CardRule) -> Result<Lift> {
        let lifts = [
            ("singles", Lift::Single),
            ("runs", Lift::Run(build.clone())),
            ("stacks", Lift::Stack),
            ("top or all", Lift::TopOrAll),
            ("whole pile", Lift::WholePile),
        ];
        let lift = fields.read("move", |field| match field.value {
            ScriptValue::Function(_) => self.tables.of_field(field, Arity::Two).map(Lift::Run),
            _ => field.choice(&lifts),
        })?;
        Ok(lift.unwrap_or(Lift::Single))
    }

    /// All piles, but for those of its own kind that `reach` rules out.
    fn within_reach(&self, group: &Group, index: usize) -> Result<Slots> {
        let mut slots = self.slots(&PileKind::ALL);
        group.fields.read("reach", |field| {
            for (number, slot) in (1..).zip(self.slots(&[group.kind]).iter()) {
                let reaches = self.tables.script.holds(field.function()?, [number, index + 1]);
                if !reaches.map_err(|error| field.place(error))? {
                    slots = slots - Slots::only(slot);
                }
            }
            Ok(())
        })?;
        Ok(slots)
    }

    fn read_covers(&self, group: &Group, index: usize) -> Result<Slots> {
        let covers = group.fields.read("covered_by", |field| {
            let numbers = self.tables.script.numbers(field.function()?, index + 1);
            let slot = |number: i64| {
                let other =
                    usize::try_from(number.saturating_sub(1)).ok().filter(|&other| other != index);
                let slot = other.and_then(|other| self.slots(&[group.kind]).iter().nth(other));
                slot.ok_or_else(|| {
                    field.error(format!("cannot cover pile {} by pile {number}", index + 1))
                })
            };
            numbers.map_err(|error| field.place(error))?.into_iter().map(slot).collect()
        })?;
        Ok(covers.unwrap_or_default())
    }
}
