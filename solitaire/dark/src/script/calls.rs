//! Calls into a script's functions, through `bridge.lua`.

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaString};

use super::{Hook, Script, ScriptError, State, budget, error};
use crate::position::MAX_CARDS;
use crate::rules::{Faces, Progress, Refusal, Rules, SlotMove};
use crate::shuffle::Random;
use crate::{Card, DealNumber, Face, PileKind, Position};

/// The function behind `game:shuffle`: the new order of a list, as places from 1.
pub(super) fn shuffler(lua: &Lua) -> mlua::Result<Function> {
    lua.create_function(|_, (deal, shuffle, length): (u64, u32, usize)| {
        let deal = DealNumber::new(deal).map_err(mlua::Error::runtime)?;
        if length > 1_000 {
            return Err(mlua::Error::runtime("a list to shuffle holds at most 1,000 items"));
        }
        let mut order: Vec<usize> = (1..=length).collect();
        Random::for_shuffle(deal, shuffle).shuffle(&mut order);
        Ok(order)
    })
}

/// What a hook made of the game: the state, then the piles by slot, then the undealt pack.
struct Outcome {
    state: [u8; Position::STATE_BYTES],
    piles: Vec<Vec<Card>>,
}

impl State {
    fn call<R: FromLuaMulti>(
        &mut self,
        name: &str,
        instructions: i64,
        arguments: impl IntoLuaMulti,
    ) -> Result<R, ScriptError> {
        if let Some(fault) = self.last_fault.clone().filter(|_| self.budget.just_ran_out_of_time())
        {
            // Listing the moves would otherwise wait as long again for each of them.
            return Err(self.note_fault(fault));
        }
        self.budget.grant(instructions);
        let result = self.bridge.get::<Function>(name).and_then(|entry| entry.call(arguments));
        result.map_err(|error| self.note_fault(error::translate(&error, &self.sources)))
    }

    /// Calls a hook on a game. The bridge gets the packed position with any undealt cards after it.
    fn call_on<R: FromLuaMulti>(
        &mut self,
        name: &str,
        hook: Hook,
        (position, undealt): (&Position, Option<&[Card]>),
        rules: &Rules,
        mv: Option<SlotMove>,
    ) -> Result<R, ScriptError> {
        let mut packed = position.packed();
        packed.extend(undealt.unwrap_or_default().iter().map(|card| card.bits()));
        let redeals = rules.stock.as_ref().and_then(|stock| stock.redeals);
        let arguments = (
            self.functions[hook.0].clone(),
            mlua::BString::from(packed),
            position.deal.get(),
            redeals.map(|redeals| redeals.saturating_sub(position.redeals)),
            undealt.is_some(),
            mv.map(|mv| mv.from),
            mv.map(|mv| mv.to),
            mv.map(|mv| mv.count),
        );
        self.call(name, budget::HOOK, arguments)
    }
}

fn refused(reason: Option<LuaString>) -> Refusal {
    let reason = reason.map(|reason| reason.to_string_lossy().chars().take(200).collect());
    Refusal::Illegal(reason.unwrap_or_else(|| "The rules do not allow that now".to_owned()))
}

impl Script {
    /// Tells the bridge how many piles there are of each kind, and the variables' names.
    pub fn describe(&self, position: &Position, variables: &[String]) -> Result<(), ScriptError> {
        let counts = PileKind::ALL.map(|kind| position.slots(kind).len());
        self.state().call("describe", budget::HOOK, (counts, variables.to_vec()))
    }

    /// Asks a rule of two cards about each pair of faces, or a rule of one about each face.
    pub fn tabulate(
        &self,
        rule: Hook,
        two_cards: bool,
        faces: Faces,
        base: u8,
    ) -> Result<[Faces; Face::COUNT], ScriptError> {
        let mut state = self.state();
        let indices: Vec<_> = faces.iter().map(Face::index).collect();
        let arguments = (state.functions[rule.0].clone(), two_cards, indices, base);
        let accepted: LuaString = state.call("tabulate", budget::LOADING, arguments)?;
        let mut answers = [Faces::NONE; Face::COUNT];
        for [below, face] in accepted.as_bytes().as_chunks().0 {
            answers[usize::from(*below)] |= Faces::only(Face::from_index((*face).into()));
        }
        Ok(answers)
    }

    /// The reason that a rule gives for refusing a face.
    pub fn reason(&self, rule: Hook, below: Option<Face>, face: Face, base: u8) -> Option<String> {
        let mut state = self.state();
        let arguments =
            (state.functions[rule.0].clone(), below.map(Face::index), face.index(), base);
        let reason: Option<LuaString> = state.call("reason", budget::HOOK, arguments).ok()?;
        reason.map(|reason| refused(Some(reason)).to_string())
    }

    /// Asks a function of numbers for a yes or a no.
    pub fn holds(&self, function: Hook, numbers: [usize; 2]) -> Result<bool, ScriptError> {
        let mut state = self.state();
        let arguments = (state.functions[function.0].clone(), numbers[0], numbers[1]);
        state.call("holds", budget::HOOK / 100, arguments)
    }

    /// Asks a function of a number for a list of numbers.
    pub fn numbers(&self, function: Hook, number: usize) -> Result<Vec<i64>, ScriptError> {
        let mut state = self.state();
        let arguments = (state.functions[function.0].clone(), number);
        state.call("numbers", budget::HOOK, arguments)
    }

    /// Asks a veto.
    pub fn ask(
        &self,
        hook: Hook,
        rules: &Rules,
        position: &Position,
        mv: SlotMove,
    ) -> Result<(), Refusal> {
        match self.state().call_on("ask", hook, (position, None), rules, Some(mv))? {
            (true, _) => Ok(()),
            (false, reason) => Err(refused(reason)),
        }
    }

    pub fn progress(
        &self,
        hook: Hook,
        rules: &Rules,
        position: &Position,
    ) -> Result<Progress, ScriptError> {
        let (done, total) =
            self.state().call_on("progress", hook, (position, None), rules, None)?;
        Ok(Progress { done, total })
    }

    /// Runs a hook that may rearrange the cards.
    pub fn act(
        &self,
        hook: Hook,
        rules: &Rules,
        position: &mut Position,
        mv: SlotMove,
    ) -> Result<(), Refusal> {
        let (packed, reason): (Option<LuaString>, _) =
            self.state().call_on("act", hook, (position, None), rules, Some(mv))?;
        let packed = packed.ok_or_else(|| refused(reason))?;
        let outcome = self.read_back(&packed.as_bytes(), position, &[], "a hook")?;
        outcome.set_state(position);
        position.lay_out(&outcome.piles[..rules.piles.len()]);
        if let Some(stock) = &rules.stock {
            stock.tidy(position);
        }
        Ok(())
    }

    /// Runs `on_deal`, and returns the piles and what is left of the pack.
    pub fn deal(
        &self,
        hook: Hook,
        rules: &Rules,
        position: &mut Position,
        piles: &[Vec<Card>],
        pack: &[Card],
    ) -> Result<(Vec<Vec<Card>>, Vec<Card>), ScriptError> {
        position.lay_out(piles);
        let packed: Option<LuaString> =
            self.state().call_on("act", hook, (position, Some(pack)), rules, None)?;
        let packed = packed.ok_or_else(|| self.error("`on_deal` cannot refuse the deal"))?;
        let mut outcome = self.read_back(&packed.as_bytes(), position, pack, "the deal")?;
        outcome.set_state(position);
        let pack = outcome.piles.pop().unwrap_or_default();
        Ok((outcome.piles, pack))
    }

    fn read_back(
        &self,
        bytes: &[u8],
        before: &Position,
        pack: &[Card],
        culprit: &str,
    ) -> Result<Outcome, ScriptError> {
        Outcome::read(bytes, before, pack).map_err(|fault| {
            let fault = self.error(format!("{culprit} {fault}"));
            self.state().note_fault(fault)
        })
    }
}

impl Outcome {
    /// Reads the state, then each pile's height and cards. Lua sees no card ids, so they are handed
    /// back by face, first to the cards that have not moved.
    fn read(bytes: &[u8], before: &Position, pack: &[Card]) -> Result<Outcome, String> {
        let garbled = || "garbles the piles".to_owned();
        let (&state, mut rest) = bytes.split_first_chunk().ok_or_else(garbled)?;
        let old_piles = (0..before.slot_count()).map(|slot| before.at(slot)).chain([pack]);
        let mut piles = Vec::with_capacity(before.slot_count() + 1);
        let (mut loose, mut moved) = (Vec::with_capacity(MAX_CARDS), Vec::with_capacity(MAX_CARDS));
        for old in old_piles {
            let (&height, cards) = rest.split_first().ok_or_else(garbled)?;
            let (cards, later) = cards.split_at_checked(height.into()).ok_or_else(garbled)?;
            rest = later;
            let mut pile: Vec<_> = cards.iter().map(|&bits| Card::from_bits(0, bits)).collect();
            let same = |(new, old): &(&Card, &Card)| new.face().printed() == old.face().printed();
            let kept = pile.iter().zip(old).take_while(same).count();
            for (new, old) in pile.iter_mut().zip(&old[..kept]) {
                *new = Card::from_bits(old.id(), new.bits());
            }
            loose.extend_from_slice(&old[kept..]);
            moved.extend((kept..pile.len()).map(|height| (piles.len(), height)));
            piles.push(pile);
        }
        for (slot, height) in moved {
            let card: &mut Card = &mut piles[slot][height];
            let same = |old: &Card| old.face().printed() == card.face().printed();
            let index = loose.iter().position(same);
            let index = index.ok_or_else(|| format!("doubles a card: {}", card.face()))?;
            *card = Card::from_bits(loose.swap_remove(index).id(), card.bits());
        }
        match loose.first() {
            Some(lost) => Err(format!("loses cards: {} is in no pile", lost.face())),
            None => Ok(Outcome { state, piles }),
        }
    }

    fn set_state(&self, position: &mut Position) {
        let [_, _, low, high, variables @ ..] = self.state;
        position.shuffles = u16::from_le_bytes([low, high]);
        position.variables = variables;
    }
}
