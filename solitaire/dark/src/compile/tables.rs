//! Turns a script's functions of cards into tables, each once.

use std::collections::HashMap;

use super::fields::{Fields, Result};
use crate::card::Face;
use crate::rules::CardRule;
use crate::script::{Hook, ScriptRunner};
use crate::sets::Faces;

/// Each call has a budget, but a script could hold hundreds of rules that each use it all.
const ALL_RULES_BUDGET: u64 = 500_000_000;

/// How many cards a rule is asked about at a time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Arity {
    One,
    Two,
}

pub(super) struct RuleTables<'a> {
    pub script: &'a ScriptRunner,
    pub faces: Faces,
    pub has_base: bool,
    known: HashMap<(Hook, Arity), CardRule>,
}

impl<'a> RuleTables<'a> {
    pub fn new(script: &'a ScriptRunner, faces: Faces, has_base: bool) -> RuleTables<'a> {
        RuleTables { script, faces, has_base, known: HashMap::new() }
    }

    /// The rule that a key names.
    pub fn read(&mut self, fields: &Fields, key: &str, arity: Arity) -> Result<Option<CardRule>> {
        fields.read(key, |field| {
            self.of(field.function()?, arity).map_err(|error| field.place(error))
        })
    }

    /// The rule that a key names, or else a default.
    pub fn read_or(
        &mut self,
        fields: &Fields,
        key: &str,
        arity: Arity,
        default: impl Into<Hook>,
    ) -> Result<CardRule> {
        self.read(fields, key, arity)?.map_or_else(|| self.of(default.into(), arity), Ok)
    }

    pub fn of(&mut self, function: Hook, arity: Arity) -> Result<CardRule> {
        if let Some(rule) = self.known.get(&(function, arity)) {
            return Ok(rule.clone());
        }
        let tabulate = |base| {
            if self.script.work_done() > ALL_RULES_BUDGET {
                return Err(self.script.error("the script's rules take too long to work out"));
            }
            self.script.tabulate(function, arity == Arity::Two, self.faces, base)
        };
        let answers = if self.has_base {
            let mut answers = (1..=13).map(tabulate).collect::<Result<Vec<_>>>()?;
            // Until the base is known, a card is accepted if it would be with itself as the base.
            let mut unknown = [Faces::NONE; Face::COUNT];
            let as_base = |face: &Face| {
                face.rank().is_some_and(|rank| answers[usize::from(rank) - 1][0].has(*face))
            };
            if arity == Arity::One {
                unknown[0] = self.faces.iter().filter(as_base).collect();
            }
            answers.insert(0, unknown);
            answers
        } else {
            vec![tabulate(0)?]
        };
        let rule = CardRule { function, answers: answers.into() };
        self.known.insert((function, arity), rule.clone());
        Ok(rule)
    }
}
