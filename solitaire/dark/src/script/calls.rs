//! Calls into a script's functions, through `bridge.lua`.

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaString};

use super::outcome::Outcome;
use super::{Hook, Script, ScriptError, State, budget, error};
use crate::rules::{Faces, Progress, Refusal, Rules, SlotMove, Slots};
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
    pub fn declare_shape(&self, rules: &Rules) -> Result<(), ScriptError> {
        let counts = PileKind::ALL.map(|kind| rules.slots(kind).len());
        self.state().call("declare_shape", budget::HOOK, (counts, rules.variables.clone()))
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
        let state = &mut *self.state();
        if let Some(answer) = state.vetoes.as_mut().and_then(|known| known.recall(position, mv)) {
            return answer;
        }
        let (allowed, reason, read): (bool, _, i64) =
            state.call_on("ask", hook, (position, None), rules, Some(mv))?;
        let answer = if allowed { Ok(()) } else { Err(refused(reason)) };
        if let Some(known) = &mut state.vetoes {
            known.keep(position, mv, Slots(read.cast_unsigned()), answer.clone());
        }
        answer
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
