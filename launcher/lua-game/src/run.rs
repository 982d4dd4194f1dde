//! One run of a game: its Lua state, from `start` to the last step.

use mlua::{Function, Table, Value};
use parlour_sandbox::{PrintedLine, ScriptError};

use crate::api::{GameState, SoundRequest, Stage, Viewer};
use crate::declaration::read_game_table;
use crate::drawing::Drawing;
use crate::game::LuaGame;
use crate::input::{PointerInput, TickInput};
use crate::plain::{PlainFields, fill, read_store};
use crate::random::SeededNumbers;
use crate::recording::RunStart;

const START_WORK: u64 = 50_000_000;
/// Of one `step`, and of one `draw`.
pub(crate) const TICK_WORK: u64 = 5_000_000;
/// Figures beyond this are no measure of a round, and would only spoil totals and charts.
const LARGEST_FIGURE: f64 = 1e15;

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub struct RunResult {
    /// Whether the player won.
    pub won: bool,
    /// The figures after the step that ended it, in the order declared.
    pub figures: Vec<f64>,
    /// That step's number.
    pub tick: u64,
}

/// A game that has started. After an error it is not to be used again.
pub struct LuaRun {
    game: LuaGame,
    state: GameState,
    step: Function,
    draw: Function,
    /// The API's tables `run` and `pointer`.
    run: Table,
    pointer: Table,
    tick: u64,
    result: Option<RunResult>,
}

impl LuaRun {
    /// Loads the game afresh, and calls its `start`.
    ///
    /// # Errors
    /// If the game fails.
    pub fn start(game: &LuaGame, start: &RunStart) -> Result<Self, ScriptError> {
        let (state, returned) = GameState::load(&game.scripts)?;
        let table = read_game_table(&game.scripts.main, &returned)?;
        let mut context = state.context();
        (context.declaration, context.media) = (game.declaration.clone(), game.media.clone());
        (context.seed, context.numbers) = (start.seed, SeededNumbers(start.seed));
        drop(context);
        let [run, pointer] = ["run", "pointer"].map(|name| {
            state.globals.raw_get::<Table>(name).map_err(|error| state.sandbox.translate(&error))
        });
        let (game, step, draw) = (game.clone(), table.step, table.draw);
        let this =
            Self { game, state, step, draw, run: run?, pointer: pointer?, tick: 0, result: None };
        this.ours(this.fill_tables(start))?;
        this.state.begin(Stage::Stepping);
        table.start.map(|start| this.state.call::<()>(&start, START_WORK)).transpose()?;
        if this.state.context().ending.is_some() {
            return Err(
                this.error("`run.finish` belongs in `game.step`, once the player has begun")
            );
        }
        Ok(this)
    }

    fn fill_tables(&self, start: &RunStart) -> mlua::Result<()> {
        let (lua, declaration) = (self.state.sandbox.lua(), self.game.declaration());
        fill(lua, &self.table("settings")?, &declaration.settle(&start.settings))?;
        fill(lua, &self.table("store")?, &start.store)?;
        let figures = self.table("figures")?;
        declaration.figures.iter().try_for_each(|it| figures.raw_set(it.id.as_str(), 0))?;
        self.run.raw_set("seed", start.seed)?;
        self.show_input(TickInput::default())
    }

    fn table(&self, name: &str) -> mlua::Result<Table> {
        self.state.globals.raw_get(name)
    }

    /// Only a lack of memory fails what we do in the state ourselves.
    fn ours<T>(&self, result: mlua::Result<T>) -> Result<T, ScriptError> {
        result.map_err(|error| self.state.sandbox.translate(&error))
    }

    fn error(&self, message: impl ToString) -> ScriptError {
        self.game.scripts.main.error(message)
    }

    fn show_input(&self, input: TickInput) -> mlua::Result<()> {
        self.state.context().input = input;
        self.run.raw_set("tick", self.tick)?;
        self.run.raw_set("over", self.result.is_some())?;
        self.show_pointer(input.pointer, false)
    }

    fn show_pointer(&self, pointer: PointerInput, hover: bool) -> mlua::Result<()> {
        if self.game.declaration.pointer {
            let PointerInput { at: [x, y], down, pressed, released } = pointer;
            self.pointer.raw_set("x", x)?;
            self.pointer.raw_set("y", y)?;
            for (name, flag) in
                [("down", down), ("pressed", pressed), ("released", released), ("hover", hover)]
            {
                self.pointer.raw_set(name, flag)?;
            }
        }
        Ok(())
    }

    /// Takes one step.
    ///
    /// # Errors
    /// If the game fails.
    pub fn step(&mut self, input: TickInput) -> Result<(), ScriptError> {
        self.tick += 1;
        self.ours(self.show_input(input))?;
        self.state.begin(Stage::Stepping);
        self.state.call::<()>(&self.step, TICK_WORK)?;
        let ending = self.state.context().ending;
        if let (Some(won), None) = (ending, &self.result) {
            self.result = Some(RunResult { won, figures: self.figures()?, tick: self.tick });
            self.ours(self.run.raw_set("over", true))?;
        }
        Ok(())
    }

    /// Has the game draw itself.
    ///
    /// # Errors
    /// If the game fails.
    pub fn draw(&mut self, viewer: &Viewer) -> Result<Drawing, ScriptError> {
        let mut context = self.state.context();
        context.viewer.clone_from(viewer);
        let PointerInput { at, down, .. } = context.input.pointer;
        drop(context);
        let at = viewer.hover.map_or(at, |at| at.map(|place| place.floor() as i16));
        let pointer = PointerInput { at, down, ..PointerInput::default() };
        self.ours(self.show_pointer(pointer, viewer.hover.is_some()))?;
        self.state.begin(Stage::Drawing);
        self.state.call::<()>(&self.draw, TICK_WORK)?;
        Ok(std::mem::take(&mut self.state.context().canvas.drawing))
    }

    /// The figures as they stand, in the order declared.
    ///
    /// # Errors
    /// If the game has made one of them something other than a number.
    pub fn figures(&self) -> Result<Vec<f64>, ScriptError> {
        let table = self.ours(self.table("figures"))?;
        let read = |id: &str| {
            let value: Value = self.ours(table.raw_get(id))?;
            let number = value.as_number().or(value.as_integer().map(|whole| whole as f64));
            let wrong =
                || self.error(format!("`figures.{id}` must be a number of up to 15 digits"));
            number.filter(|number| number.abs() < LARGEST_FIGURE).ok_or_else(wrong)
        };
        self.game.declaration.figures.iter().map(|figure| read(&figure.id)).collect()
    }

    pub(crate) fn store(&self) -> Result<PlainFields, ScriptError> {
        read_store(&self.ours(self.table("store"))?).map_err(|message| self.error(message))
    }

    /// The sounds that the last step asked for.
    pub fn sounds(&self) -> Vec<SoundRequest> {
        self.state.context().sounds.clone()
    }

    /// What the game has printed since this was last asked.
    pub fn take_printed(&self) -> Vec<PrintedLine> {
        self.state.sandbox.take_printed()
    }

    /// Whether the last step asked to wait for the player.
    pub fn waits(&self) -> bool {
        self.state.context().waits
    }

    /// How many steps it has taken.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// How it ended, once it has.
    pub fn result(&self) -> Option<&RunResult> {
        self.result.as_ref()
    }

    pub(crate) fn work_done(&self) -> u64 {
        self.state.sandbox.work_done()
    }
}
