//! How a run began and what the player did, from which all else follows.

use std::collections::BTreeMap;

use parlour_platform::clock;
use parlour_platform::store::Stored;
use serde::{Deserialize, Serialize};

use crate::input::{PointerInput, TickInput};
use crate::plain::PlainValue;

/// How often a game steps.
pub const TICKS_PER_SECOND: u32 = 60;
/// Seeds run from 0 to this, which JSON holds exactly.
pub const LAST_SEED: u64 = (1 << 53) - 1;
/// About an hour of a pointer that never rests.
const MOST_CHANGES: usize = 200_000;
/// A day.
pub(crate) const MOST_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

/// The seed that all players share today: the date in UTC, as in 20270131.
pub fn daily_seed() -> u64 {
    let now = clock::timestamp().to_string();
    now.split('T').next().unwrap_or_default().replace('-', "").parse().unwrap_or_default()
}

/// All that a run starts from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunStart {
    /// Of the generator and the noise.
    pub seed: u64,
    /// By their ids. One that is missing or not allowed takes its default.
    pub settings: BTreeMap<String, PlainValue>,
    /// The game's store.
    pub store: BTreeMap<String, PlainValue>,
}

impl RunStart {
    /// With the default settings and an empty store.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// So many ticks of one input: its held and pressed actions, and the pointer's x, y and state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct InputStretch(u32, u32, u32, i16, i16, u8);

impl InputStretch {
    fn input(self) -> TickInput {
        let Self(_, held, pressed, x, y, state) = self;
        let [down, pressed_now, released] = [1, 2, 4].map(|bit| state & bit != 0);
        let pointer = PointerInput { at: [x, y], down, pressed: pressed_now, released };
        TickInput { held, pressed, pointer }
    }
}

/// A run, as a replay or a saved game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecording {
    /// The id of the game.
    pub game: String,
    /// A hash of the game's Lua, since another version may play these inputs otherwise.
    pub code: u64,
    /// Makes its round count once, however often it is resumed.
    pub round: u64,
    /// When it was last played, in seconds since 1970.
    pub at: i64,
    /// How it began.
    pub start: RunStart,
    inputs: Vec<InputStretch>,
}

impl Stored for RunRecording {
    const VERSION: u32 = 1;
}

impl RunRecording {
    pub(crate) fn new(game: &str, code: u64, start: RunStart) -> Self {
        Self { game: game.into(), code, round: 0, at: 0, start, inputs: Vec::new() }
    }

    /// Adds a tick, and returns whether there was room.
    pub(crate) fn push(&mut self, input: TickInput) -> bool {
        let TickInput { held, pressed, pointer } = input;
        let has_room = self.inputs.len() < MOST_CHANGES;
        match self.inputs.last_mut() {
            Some(last) if last.input() == input => last.0 = last.0.saturating_add(1),
            _ if !has_room => return false,
            _ => {
                let bits = [pointer.released, pointer.pressed, pointer.down];
                let state = bits.into_iter().fold(0, |state, bit| state << 1 | u8::from(bit));
                let [x, y] = pointer.at;
                self.inputs.push(InputStretch(1, held, pressed, x, y, state));
            }
        }
        true
    }

    /// How long it is.
    pub fn ticks(&self) -> u64 {
        self.inputs.iter().map(|stretch| u64::from(stretch.0)).sum()
    }

    /// Each tick's input, in order.
    pub fn inputs(&self) -> impl Iterator<Item = TickInput> + Send + Sync + use<> {
        let repeat = |stretch: InputStretch| (0..stretch.0).map(move |_| stretch.input());
        self.inputs.clone().into_iter().flat_map(repeat)
    }
}
