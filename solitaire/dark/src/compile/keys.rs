//! The keys that a script may set in each of its tables.

#[rustfmt::skip]
pub(super) const VARIANT_KEYS: &[&str] = &[
    "name", "aka", "rules", "wikipedia", "hidden", "extends", "packs", "suits", "ranks", "jokers",
    "cards", "shuffle", "base", "tableau", "foundations", "cells", "reserves", "stock", "waste",
    "discards", "pair", "goal", "variables", "on_deal", "after_move", "scores",
];

#[rustfmt::skip]
pub(super) const PILE_KEYS: &[&str] = &[
    "count", "deal", "start", "face_up", "face_down", "build", "space", "move", "power",
    "run_build", "run_space", "follows", "match_top", "from", "space_from", "reach", "take",
    "worry_back", "limit", "one_per_suit", "suits", "refill", "covered_by", "turn_up", "close_up",
    "allow", "on_tap", "tap_any_card", "group",
];

pub(super) const STOCK_KEYS: &[&str] =
    &["draw", "deal_to", "spaces", "passes", "redeal", "redeals", "open", "allow", "on_tap"];

pub(super) const SCORE_KEYS: &[&str] = &[
    "start",
    "least",
    "foundation",
    "worry_back",
    "from_waste",
    "turn_up",
    "recycle",
    "each_move",
];

/// Every key, by the annotated class of its table.
pub const KEYS: [(&str, &[&str]); 4] =
    [("Variant", VARIANT_KEYS), ("Piles", PILE_KEYS), ("Stock", STOCK_KEYS), ("Score", SCORE_KEYS)];
