//! Calls into a script's functions, through `bridge.lua`.

use mlua::{FromLuaMulti, LuaString};
use parlour_platform::text::printable;
use parlour_sandbox::ScriptError;

use super::hook::Hook;
use super::rearranged::Rearranged;
use super::runner::{GameShape, HOOK_BUDGET, LOADING_BUDGET, LuaState, ScriptRunner};
use super::vetoes::Vetoes;
use crate::card::{Card, Face};
use crate::position::Position;
use crate::progress::Progress;
use crate::refusal::Refusal;
use crate::sets::{Faces, Slots};
use crate::slot_move::SlotMove;

impl LuaState {
    /// Calls a hook on a game. The bridge gets the packed position with any undealt cards after it.
    fn call_on<R: FromLuaMulti>(
        &mut self,
        name: &str,
        hook: Hook,
        (position, undealt): (&Position, Option<&[Card]>),
        mv: Option<SlotMove>,
    ) -> Result<R, ScriptError> {
        let mut packed = position.packed();
        packed.extend(undealt.unwrap_or_default().iter().map(|card| card.bits()));
        let arguments = (
            self.functions[hook.0].clone(),
            mlua::BString::from(packed),
            position.deal.get(),
            self.shape.redeals.map(|redeals| redeals.saturating_sub(position.redeals)),
            undealt.is_some(),
            mv.map(|mv| mv.from),
            mv.map(|mv| mv.to),
            mv.map(|mv| mv.count),
        );
        self.call(name, HOOK_BUDGET, arguments)
    }
}

fn refused(reason: Option<LuaString>) -> Refusal {
    let reason = reason
        .map(|reason| printable(&reason.to_string_lossy().chars().take(200).collect::<String>()));
    Refusal::Illegal(reason.unwrap_or_else(|| "The rules do not allow that now".to_owned()))
}

impl ScriptRunner {
    /// Tells the bridge how many piles there are of each kind, and the variables' names.
    pub fn declare_shape(&self, shape: GameShape) -> Result<(), ScriptError> {
        let (mut state, arguments) = (self.state(), (shape.pile_counts, shape.variables.clone()));
        state.shape = shape;
        state.call("declare_shape", HOOK_BUDGET, arguments)
    }

    /// A state of its own with the same functions, for a search on another thread.
    pub fn fork(&self) -> Result<ScriptRunner, ScriptError> {
        let (fork, sources) = (ScriptRunner::new()?, self.state().sources.clone());
        sources.iter().try_for_each(|source| fork.run(source).map(drop))?;
        fork.declare_shape(self.state().shape.clone())?;
        fork.state().vetoes = Some(Vetoes::default());
        Ok(fork)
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
        let accepted: LuaString = state.call("tabulate", LOADING_BUDGET, arguments)?;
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
        let reason: Option<LuaString> = state.call("reason", HOOK_BUDGET, arguments).ok()?;
        reason.map(|reason| refused(Some(reason)).to_string())
    }

    /// Asks a function of numbers for a yes or a no.
    pub fn holds(&self, function: Hook, numbers: [usize; 2]) -> Result<bool, ScriptError> {
        let mut state = self.state();
        let arguments = (state.functions[function.0].clone(), numbers[0], numbers[1]);
        state.call("holds", HOOK_BUDGET / 100, arguments)
    }

    /// Asks a function of a number for a list of numbers.
    pub fn numbers(&self, function: Hook, number: usize) -> Result<Vec<i64>, ScriptError> {
        let mut state = self.state();
        let arguments = (state.functions[function.0].clone(), number);
        state.call("numbers", HOOK_BUDGET, arguments)
    }

    /// Asks a veto.
    pub fn ask(&self, hook: Hook, position: &Position, mv: SlotMove) -> Result<(), Refusal> {
        let state = &mut *self.state();
        if let Some(answer) = state.vetoes.as_mut().and_then(|known| known.recall(position, mv)) {
            return answer;
        }
        let (allowed, reason, read): (bool, _, i64) =
            state.call_on("ask", hook, (position, None), Some(mv))?;
        let answer = if allowed { Ok(()) } else { Err(refused(reason)) };
        if let Some(known) = &mut state.vetoes {
            known.keep(position, mv, Slots(read.cast_unsigned()), answer.clone());
        }
        answer
    }

    pub fn progress(&self, hook: Hook, position: &Position) -> Result<Progress, ScriptError> {
        let (done, total) = self.state().call_on("progress", hook, (position, None), None)?;
        Ok(Progress { done, total })
    }

    /// Runs a hook that may rearrange the cards.
    pub fn act(&self, hook: Hook, position: &mut Position, mv: SlotMove) -> Result<(), Refusal> {
        let (packed, reason): (Option<LuaString>, _) =
            self.state().call_on("act", hook, (position, None), Some(mv))?;
        let packed = packed.ok_or_else(|| refused(reason))?;
        let rearranged = self.read_back(&packed.as_bytes(), position, &[], "a hook")?;
        rearranged.set_state(position);
        position.lay_out(&rearranged.piles[..position.slot_count()]);
        Ok(())
    }

    /// Runs `on_deal`, and returns the piles and what is left of the pack.
    pub fn deal(
        &self,
        hook: Hook,
        position: &mut Position,
        piles: &[Vec<Card>],
        pack: &[Card],
    ) -> Result<(Vec<Vec<Card>>, Vec<Card>), ScriptError> {
        position.lay_out(piles);
        let packed: Option<LuaString> =
            self.state().call_on("act", hook, (position, Some(pack)), None)?;
        let packed = packed.ok_or_else(|| self.error("`on_deal` cannot refuse the deal"))?;
        let mut rearranged = self.read_back(&packed.as_bytes(), position, pack, "the deal")?;
        rearranged.set_state(position);
        let pack = rearranged.piles.pop().unwrap_or_default();
        Ok((rearranged.piles, pack))
    }

    fn read_back(
        &self,
        bytes: &[u8],
        before: &Position,
        pack: &[Card],
        culprit: &str,
    ) -> Result<Rearranged, ScriptError> {
        Rearranged::read(bytes, before, pack).map_err(|fault| {
            let fault = self.error(format!("{culprit} {fault}"));
            self.state().note_fault(fault)
        })
    }
}
