std = "lua54"
max_line_length = 100
-- An annotation cannot be wrapped.
max_comment_line_length = 110
include_files = { "scripts/**/*.lua", "solitaire/**/*.lua", "launcher/**/*.lua", "docs/**/*.lua" }

-- What the Lua library defines for every script.
local library = {
  "in_order", "needs", "piles_of", "sorted", "steps",
  "a_rank", "ace", "adding_to", "anything", "base_rank", "below_base", "building", "count_cards",
  "down_alternating", "down_alternating_with_jokers", "down_any", "down_in_colour", "down_in_suit",
  "down_other_suit", "gather", "holds_rank", "joker", "king", "lay_out", "no_joker", "nothing",
  "not_on_base", "only", "or_blank_joker", "parent",
  "rank_plus", "regather", "reshuffle", "resolve_jokers", "runs",
  "same_rank", "same_suit", "singles", "sink_kings", "stacks", "top_or_all", "unlimited",
  "up_alternating", "up_any", "up_in_colour", "up_in_suit", "up_or_down", "up_or_down_in_suit",
  "variant", "whole_pile", "wild", "wrapping",
  "alone", "deal_rows", "deal_to_newest", "in_line", "pyramid_covers", "take_card", "touching",
  "twin_foundations",
  "cribbage_points", "poker_goal", "poker_hand", "poker_square", "share_a_suit", "square_of_hands",
}
read_globals = library
files["scripts/lib"] = { globals = library }

-- Whole games have an API of their own.
local game = {
  "draw", "input", "pointer", "run", "settings", "sound", "colour",
  math = { fields = { "clamp", "lerp", "noise", "pow", "tau" } },
}
local of_a_game = { new_read_globals = game, globals = { "figures", "store" } }
files["launcher/scripted/examples"] = of_a_game
files["launcher/packs/src/commands/starter.lua"] = of_a_game
files["launcher/app/benches/lua_games"] = of_a_game
files["launcher/lua-game/parlour.d.lua"] = { allow_defined_top = true, ignore = { "122", "131", "142", "212" } }
