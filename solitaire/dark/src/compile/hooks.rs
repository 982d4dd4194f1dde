//! Reads hooks. One that the library made from a table is read from that table.

use super::fields::{Field, Fields, Result};
use super::keys::SORTING_KEYS;
use super::reader::Reader;
use super::tables::Arity;
use crate::position::MAX_CARDS;
use crate::rules::{Action, GoalPlan, Sorting, Veto};
use crate::script::Recipe;

impl Reader<'_> {
    /// How the library made a hook, if it did. `makers` are the functions that suit the key.
    fn recipe(&self, field: &Field, makers: &[&str]) -> Result<Option<Recipe>> {
        self.size.set(0);
        let recipe = self.tables.script.recipe(field.function()?, field.origin())?;
        match recipe {
            Some(Recipe { maker, .. }) if !makers.contains(&maker.as_str()) => Err(field
                .error(format!("cannot be made with `{maker}`: use `{}`", makers.join("` or `")))),
            recipe => Ok(recipe),
        }
    }

    /// `pile` is the number of the pile that the hook is for, if it is for one.
    pub fn veto(&mut self, field: &Field, pile: Option<usize>) -> Result<Veto> {
        let Some(recipe) = self.recipe(field, &["needs"])? else {
            return field.function().map(Veto::Lua);
        };
        let value = self.for_pile(&field.with_value(&recipe.table), pile)?;
        Ok(Veto::Needs(self.condition(&field.with_value(&value))?.into()))
    }

    pub fn action(&mut self, field: &Field, pile: Option<usize>) -> Result<Action> {
        let Some(recipe) = self.recipe(field, &["steps"])? else {
            return field.function().map(Action::Lua);
        };
        let value = self.for_pile(&field.with_value(&recipe.table), pile)?;
        Ok(Action::Steps(self.steps(&field.with_value(&value))?.into()))
    }

    pub fn optional_action(
        &mut self,
        fields: &Fields,
        key: &str,
        pile: Option<usize>,
    ) -> Result<Option<Action>> {
        fields.read(key, |field| self.action(field, pile))
    }

    /// Reads a `goal` that is a function.
    pub fn goal_plan(&mut self, field: &Field) -> Result<Option<GoalPlan>> {
        let makers = ["sorted", "needs", "poker_goal"];
        let Some(recipe) = self.recipe(field, &makers)? else { return Ok(None) };
        self.has_move = false;
        let table = self.for_pile(&field.with_value(&recipe.table), None)?;
        let table = field.with_value(&table);
        let number = recipe.number.as_ref().map(|it| field.with_value(it));
        let plan = match recipe.maker.as_str() {
            "needs" => GoalPlan::Needs(self.condition(&table)?),
            "poker_goal" => GoalPlan::Poker(Box::new(self.poker_goal(&table, number)?)),
            _ => {
                let total = number.map(|it| it.number(1..=MAX_CARDS)).transpose()?;
                GoalPlan::Sorted(table.list(|part| self.sorting(part))?, total)
            }
        };
        self.has_move = true;
        Ok(Some(plan))
    }

    fn sorting(&mut self, field: &Field) -> Result<Sorting> {
        let fields = field.table()?.only(SORTING_KEYS)?;
        let piles = fields.read("piles", |field| self.piles(field))?;
        Ok(Sorting {
            piles: piles.ok_or_else(|| fields.error("needs `piles`, the piles to be sorted"))?,
            first: self.tables.read(&fields, "first", Arity::One)?,
            after: self.tables.read(&fields, "after", Arity::Two)?,
            run: self.tables.read(&fields, "run", Arity::Two)?,
            size: fields.number("size", 1..=MAX_CARDS)?.unwrap_or(0),
        })
    }
}
