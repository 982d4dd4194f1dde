//! Something that the player can do.

use super::binding::Binding;
use crate::intern::{Interner, TEXTS};

/// Something that the player can do, with its default bindings. The player can rebind it.
///
/// Escape, F1, F11, Ctrl+Q and the pad's Start and Select are the host's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub(crate) id: &'static str,
    name: &'static str,
    pub(crate) defaults: &'static [Binding],
    pub(crate) repeating: bool,
}

impl Action {
    /// An action with a name for players. The id is stored, so it must never change.
    pub const fn new(id: &'static str, name: &'static str, defaults: &'static [Binding]) -> Self {
        Self { id, name, defaults, repeating: false }
    }

    /// As [`new`](Self::new), for an action that was read from a file.
    pub fn from_text(id: &str, name: &str, defaults: &[Binding]) -> Self {
        static BINDINGS: Interner<[Binding]> = Interner::new();
        Self::new(TEXTS.get(id), TEXTS.get(name), BINDINGS.get(defaults))
    }

    /// Makes it come again in [`Actions::in_order`](crate::Actions::in_order) while it is held, as typing does.
    #[must_use]
    pub const fn repeating(mut self) -> Self {
        self.repeating = true;
        self
    }

    /// Its name for players.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its bindings before the player changes them.
    pub const fn defaults(self) -> &'static [Binding] {
        self.defaults
    }
}
