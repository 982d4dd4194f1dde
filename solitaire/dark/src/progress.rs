//! How near a game is to the win.

/// How near a position is to the win, usually counted in cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The part that is done.
    pub done: u32,
    /// What `done` is in a won game.
    pub total: u32,
}

impl Progress {
    /// Whether the game is won.
    #[inline]
    pub fn is_won(self) -> bool {
        self.done >= self.total
    }

    /// Percent complete, rounded down, so 100 only for a win.
    pub fn percent(self) -> u8 {
        if self.is_won() { 100 } else { (u64::from(self.done) * 100 / u64::from(self.total)) as u8 }
    }
}
