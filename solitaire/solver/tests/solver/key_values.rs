//! The values that `random_scripts.rs` draws for each key.

pub const BUILDS: &[&str] = &[
    "down_alternating",
    "down_alternating",
    "down_alternating",
    "down_in_suit",
    "down_in_suit",
    "down_any",
    "down_any",
    "down_in_colour",
    "down_other_suit",
    "up_or_down_in_suit",
    "up_any",
    "building(-2, 'alternating')",
    "wrapping(down_any)",
    "anything",
    "nothing",
];
pub const SPACES: &[&str] =
    &["anything", "only(TOP)", "only(TOP)", "nothing", "only(2)", "only(2, 'hearts')"];
pub const LIFTS: &[&str] = &[
    "runs",
    "runs",
    "runs",
    "singles",
    "singles",
    "stacks",
    "top_or_all",
    "whole_pile",
    "down_in_suit",
    "down_any",
];
pub const KINDS: &[&str] = &[
    "'tableau'",
    "'waste'",
    "'reserve'",
    "'cell'",
    "'stock'",
    "'foundation'",
    "{ 'waste', 'stock' }",
    "{ 'tableau', 'cell' }",
    "{ 'tableau', 'reserve' }",
    "{ 'tableau', 'waste', 'foundation', 'reserve', 'cell', 'stock', 'discard' }",
];
pub const FLAGS: &[&str] = &["true", "true", "false"];
pub const VETOES: &[&str] = &[
    "function(_, move) return move.to.number ~= 1 end",
    "function(game) return count_cards(game.foundations) % 3 ~= 2 or #game.tableau[1] > 0 end",
    "function(game) return #game.tableau[1] > 1 end",
    "function(_, move) return not move.card or move.card.suit ~= 'clubs' or move.from.number == 1 end",
    "function(game) return game.redeals_left ~= 1 end",
];
pub const ACTIONS: &[&str] = &[
    "regather(3)",
    "reshuffle(2)",
    "function(game) local card = game.tableau[1]:take() if card then game.tableau[#game.tableau]:put(card) end end",
    "function(game) local home = game.foundations[1] if home and #home == 1 then game.tableau[1]:put(home:take()) end end",
    "function(game) if game.variables.n == 1 then return false end game.variables.n = 1 regather(2)(game) end",
];

pub const TAP_ON_A_TWO: &str = "function(game, move) if not move.tapped or move.tapped.rank ~= 2 then return false end regather(3)(game) end";

/// Each key of each class of table, with values to draw from. `TOP` stands for the highest rank.
pub const CHANGES: &[(&str, &str, &[&str])] = &[
    ("Variant", "aka", &["'Other'"]),
    ("Variant", "rules", &["'Some words.'"]),
    ("Variant", "wikipedia", &["'Patience'"]),
    ("Variant", "hidden", FLAGS),
    ("Variant", "extends", &["'easy'", "'streets-and-alleys'"]),
    ("Variant", "jokers", &["1", "2"]),
    ("Variant", "cards", &["7", "9"]),
    ("Variant", "shuffle", &["'microsoft'"]),
    ("Variant", "base", &["'dealt'", "'tableau'", "'reserve'", "'cell'"]),
    ("Variant", "pair", &["same_rank", "adding_to(TOP + 1)", "adding_to(TOP)", "down_any"]),
    (
        "Variant",
        "goal",
        &["6", "'tableau'", "'reserve'", "'waste'", "'stock'", "'cell'", "'rows'", "'one pile'"],
    ),
    (
        "Variant",
        "goal",
        &["function(game) return #game.tableau[1] == 0 and #game.tableau[2] > 3 end"],
    ),
    ("Variant", "variables", &["{ n = 1 }"]),
    ("Variant", "after_move", ACTIONS),
    ("Variant", "after_move", &["resolve_jokers"]),
    (
        "Variant",
        "on_deal",
        &[
            "function(game) local home = game.foundations[1] if home then home:put(game.tableau[1]:take()) end end",
            "function(game) for _, pile in ipairs(game.tableau) do if pile[2] then pile[2] = pile[2]:turned(false) end end end",
            "function(game) local aside = game.cells[1] or game.waste if aside then lay_out(gather({ game.tableau[1] }), { aside }, 9) end end",
            "function(game) for _, pile in ipairs(game.tableau) do if pile[1] and pile[1].joker then pile[1] = pile[1]:resolved(2, 'red') end end end",
        ],
    ),
    (
        "Variant",
        "scores",
        &[
            "{ A = { start = 1, least = 0, foundation = 1, worry_back = 1, from_waste = 1, turn_up = 1, recycle = 1, each_move = 1 } }",
        ],
    ),
    ("Piles", "deal", &["1"]),
    ("Piles", "start", &["'A'", "'2'"]),
    ("Piles", "face_up", &["0", "1", "2"]),
    ("Piles", "face_down", &["1", "function(row, pile) return (row + pile) % 2 == 0 end"]),
    ("Piles", "build", BUILDS),
    ("Piles", "space", SPACES),
    ("Piles", "move", LIFTS),
    ("Piles", "power", &["false"]),
    ("Piles", "run_build", BUILDS),
    ("Piles", "run_space", SPACES),
    ("Piles", "follows", &["up_in_suit", "up_any", "down_any"]),
    ("Piles", "match_top", FLAGS),
    ("Piles", "from", KINDS),
    ("Piles", "space_from", KINDS),
    (
        "Piles",
        "reach",
        &[
            "function(from, to) return from > to end",
            "function(from, to) return math.abs(from - to) == 1 end",
        ],
    ),
    ("Piles", "take", &["true", "false"]),
    ("Piles", "worry_back", FLAGS),
    ("Piles", "limit", &["1", "2", "3", "4", "unlimited"]),
    ("Piles", "one_per_suit", FLAGS),
    ("Piles", "suits", &["'top'", "'whole pile'"]),
    ("Piles", "refill", KINDS),
    ("Piles", "refill", &["'reserve'"]),
    (
        "Piles",
        "covered_by",
        &[
            "function(pile) return pile > 1 and { pile - 1 } or {} end",
            "function(pile) return pile == 1 and { 2 } or {} end",
        ],
    ),
    ("Piles", "turn_up", &["'last'", "'after stock'", "'never'"]),
    ("Piles", "close_up", FLAGS),
    ("Piles", "allow", VETOES),
    ("Piles", "on_tap", ACTIONS),
    ("Piles", "tap_any_card", &["true"]),
    ("Piles", "group", &["1", "2"]),
    ("Stock", "draw", &["0", "1", "2", "3"]),
    (
        "Stock",
        "deal_to",
        &["'tableau'", "'foundation'", "'reserve'", "'cell'", "'waste'", "'discard'"],
    ),
    ("Stock", "spaces", &["false"]),
    ("Stock", "passes", &["1", "2", "3", "unlimited"]),
    ("Stock", "redeal", ACTIONS),
    ("Stock", "redeals", &["0", "1"]),
    ("Stock", "open", FLAGS),
    ("Stock", "allow", VETOES),
    ("Stock", "on_tap", ACTIONS),
];
