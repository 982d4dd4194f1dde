//! Names for a script's functions, which hold in every Lua state that runs it.

/// One of a script's functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hook(pub(super) usize);

/// The library's rules that piles have unless the script says otherwise.
#[derive(Clone, Copy)]
pub(crate) enum Standard {
    Nothing,
    Anything,
    Ace,
    BaseRank,
    UpInSuit,
    UpInSuitWrapping,
}

impl From<Standard> for Hook {
    /// `bridge.lua` lists the functions in the same order.
    fn from(standard: Standard) -> Hook {
        Hook(standard as usize)
    }
}
