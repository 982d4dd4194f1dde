//! The keys that a script may set in each of its tables.

#[rustfmt::skip]
pub(super) const VARIANT_KEYS: &[&str] = &[
    "name", "aka", "rules", "introduction", "wikipedia", "hidden", "extends", "packs", "suits",
    "ranks", "jokers", "cards", "shuffle", "base", "tableau", "foundations", "cells", "reserves",
    "stock", "waste", "discards", "pair", "goal", "variables", "on_deal", "after_move", "scores",
    "remove", "choices", "score", "show", "undo",
];

#[rustfmt::skip]
pub(super) const PILE_KEYS: &[&str] = &[
    "count", "deal", "start", "face_up", "face_down", "build", "space", "move", "power",
    "run_build", "run_space", "follows", "match_top", "from", "space_from", "reach", "take",
    "worry_back", "limit", "one_per_suit", "suits", "refill", "covered_by", "turn_up", "close_up",
    "allow", "on_tap", "tap_any_card", "group", "name", "freed_by", "keep", "reversal", "buried",
    "buried_cost", "swap", "show",
];

pub(super) const STOCK_KEYS: &[&str] = &[
    "draw", "deal_to", "spaces", "passes", "redeal", "redeals", "open", "allow", "on_tap", "name",
    "show",
];

pub(super) const SCORE_KEYS: &[&str] = &[
    "start",
    "least",
    "foundation",
    "worry_back",
    "from_waste",
    "turn_up",
    "recycle",
    "each_move",
    "bank",
];

#[rustfmt::skip]
pub(super) const CONDITION_KEYS: &[&str] = &[
    "kind", "from", "to", "moving", "card", "as_run", "sequence", "one_way", "empty", "filled",
    "any_empty", "cards", "variable", "are", "redeals_left", "top", "bottom", "within", "run", "is",
    "fits", "any", "no", "when", "reason",
];

#[rustfmt::skip]
pub(super) const STEP_KEYS: &[&str] = &[
    "deal", "from", "cards", "rounds", "up_to", "most", "only", "face_up", "under", "gather",
    "top_first", "shuffle", "onto", "sizes", "close_up", "rotate", "turn_up", "turn_down",
    "reshuffle_rows", "first", "gaps", "set", "to", "add", "by", "refuse", "when", "or_refuse",
    "stop",
];

#[rustfmt::skip]
pub(super) const SET_KEYS: &[&str] = &[
    "count", "from", "with", "total", "values", "ranks", "every_two", "line", "allow", "on_choose",
    "automatic", "reason",
];

pub(super) const SET_PART_KEYS: &[&str] = &["count", "from"];
pub(super) const SORTING_KEYS: &[&str] = &["piles", "first", "after", "run", "size"];
pub(super) const POKER_KEYS: &[&str] = &["hands", "points", "flush_draw"];
pub(super) const CHOICE_KEYS: &[&str] = &["label", "on_choose"];
pub(super) const VARIABLE_KEYS: &[&str] = &["start", "least", "most"];

/// Every key, by the annotated class of its table.
pub const KEYS: [(&str, &[&str]); 12] = [
    ("Variant", VARIANT_KEYS),
    ("Piles", PILE_KEYS),
    ("Stock", STOCK_KEYS),
    ("Score", SCORE_KEYS),
    ("Condition", CONDITION_KEYS),
    ("Step", STEP_KEYS),
    ("Set", SET_KEYS),
    ("SetPart", SET_PART_KEYS),
    ("Sorting", SORTING_KEYS),
    ("Poker", POKER_KEYS),
    ("Choice", CHOICE_KEYS),
    ("Variable", VARIABLE_KEYS),
];
