//! Hooks that the library makes from tables: run natively, they do just what their Lua does.

use parlour_dark::internals::SplitMix;
use parlour_dark::{Move, Position, Variant};

use crate::{deal, load, mv, variant};

/// Plays two variants side by side at random, and returns how many moves they refused alike.
fn play_alike(native: &Variant, lua: &Variant, deals: u64, moves: usize) -> usize {
    let mut refused = 0;
    for number in 1..=deals {
        let mut random = SplitMix::new(number);
        let mut position = native.deal(deal(number)).unwrap();
        assert_eq!(lua.deal(deal(number)).unwrap(), position);
        for _ in 0..moves {
            let (listed, text) = (native.moves(&position), native.write_position(&position));
            assert_eq!(listed, lua.moves(&position), "{}\n{text}", native.id());
            assert_eq!(native.progress(&position), lua.progress(&position), "{text}");
            let piles = Vec::from_iter(native.piles());
            let [from, to] = [(); 2].map(|()| piles[random.below(piles.len())]);
            let chosen = listed.get(random.below(listed.len())).copied();
            for mv in
                [Move::Carry { from, to, count: 1 }, Move::TAP_STOCK].into_iter().chain(chosen)
            {
                let outcome = |game: &Variant| {
                    game.play(&position, mv)
                        .as_ref()
                        .map(Position::packed)
                        .map_err(ToString::to_string)
                };
                assert_eq!(outcome(native), outcome(lua), "{mv} in {}\n{text}", native.id());
                refused += usize::from(outcome(native).is_err());
            }
            // Taps are favoured, so that redeals are reached.
            let tap =
                Some(Move::TAP_STOCK).filter(|tap| listed.contains(tap) && random.below(4) == 0);
            let Some(mv) = tap.or(chosen) else { break };
            position = native.play(&position, mv).unwrap();
        }
    }
    assert_eq!((native.take_fault(), lua.take_fault()), (None, None));
    refused
}

/// A small game with a hook in the place of `HOOK`: as the library made it, and hidden in a function.
fn both_ways(keys: &str, hook: &str) -> [Variant; 2] {
    let hidden = format!("(function(hook) return function(...) return hook(...) end end)({hook})");
    let [native, lua] = [hook, &hidden].map(|hook| {
        let keys = format!(
            "ranks = {{ 1, 5 }}, variables = {{ n = {{ least = -999, most = 999 }} }}, {keys}"
        );
        variant(&keys.replace("HOOK", hook)).unwrap_or_else(|error| panic!("{hook}: {error}"))
    });
    assert!(!native.runs_lua() && lua.runs_lua(), "{hook}");
    [native, lua]
}

const PILES: &str =
    "count = 4, deal = 3, face_up = 2, build = up_or_down, space = anything, move = stacks";

#[test]
fn each_condition_is_judged_as_its_lua_judges_it() {
    let keys = |allow: &str| {
        format!(
            "foundations = {{}}, cells = {{ count = 1 }}, stock = {{ draw = 2, passes = 3 }},
             after_move = steps {{ {{ add = 'n', when = {{ to = 'cell' }} }} }},
             tableau = {{ {PILES}, swap = true, buried = 'bottom', allow = {allow} }}"
        )
    };
    let open = variant(&format!("ranks = {{ 1, 5 }}, variables = {{ n = 0 }}, {}", keys("false")))
        .unwrap();
    for condition in [
        "{ kind = 'tap' }",
        "{ from = { 't4..t3', 'waste' }, reason = 'Not from there' }",
        "{ to = 't1..t2' }",
        "{ moving = { 2, unlimited } }",
        "{ card = only(2) }",
        "{ as_run = down_any }",
        "{ sequence = { 1, 2, 3, 4, 3, 2 } }",
        "{ one_way = 'to' }",
        "{ one_way = 't3..t1' }",
        "{ empty = { 'cell', 'reserve' } }",
        "{ filled = { 'waste', 'to' } }",
        "{ any_empty = { 'stock', 'cell' } }",
        "{ cards = { 'from', 'to' }, are = { 4, 6 } }",
        "{ variable = 'n', are = 1 }",
        "{ redeals_left = { 0, 1 } }",
        "{ top = 'tableau', fits = up_in_suit }",
        "{ bottom = 'to', is = only(3) }",
        "{ within = 't1', is = only(2), fits = same_suit }",
        "{ run = 'to', fits = up_or_down }",
        "{ any = { { to = 't1' }, { { to = 't2' }, { moving = 1 } } } }",
        "{ no = { from = 'cell' } }",
        "{ { when = { filled = 'stock' }, from = 'waste', reason = 'One' }, { moving = 1, reason = 'Two' } }",
        "function(pile) return pile > 1 and { top = 't' .. pile - 1, fits = same_suit } or nil end",
    ] {
        let [native, lua] = both_ways(&keys("HOOK"), &format!("needs({condition})"));
        play_alike(&native, &lua, 3, 25);
        // A condition that never failed would prove nothing.
        let (mut random, mut forbids) = (SplitMix::new(1), false);
        let mut position = native.deal(deal(1)).unwrap();
        for _ in 0..300 {
            let listed = native.moves(&position);
            let freely =
                open.moves(&open.read_position(&native.write_position(&position)).unwrap());
            forbids = freely != listed;
            if forbids {
                break;
            }
            position = native.play(&position, listed[random.below(listed.len())]).unwrap();
        }
        assert!(forbids, "{condition}");
    }
}

#[test]
fn each_step_does_what_its_lua_does() {
    for steps in [
        "{ deal = 'tableau', or_refuse = 'None' }",
        "{ deal = 't4..t2', cards = 2, rounds = unlimited, up_to = 5, most = 5 }",
        "{ deal = 'cell', from = { 'waste', 't2', 'stock' }, face_up = false, under = true }",
        "{ deal = 'tableau', from = 't2', rounds = 3 }",
        "{ deal = 'tableau', only = { top = 'to', fits = same_suit }, stop = true }, { deal = 't1' }",
        "{ gather = { 't3..t1', 'waste' } }, { deal = 'tableau', rounds = 2 }",
        "{ gather = { 'stock', 'tableau' }, top_first = true, shuffle = true }, { deal = 'tableau' }",
        "{ gather = 't1..t2', onto = 'tableau', sizes = { 1, 2, 4, 0 } }",
        "{ gather = 't2', onto = 'waste' }, { close_up = 'tableau', or_refuse = 'No space' }",
        "{ rotate = { 't1', 'to', 't1' } }",
        "{ turn_down = 't1..t2' }, { turn_up = 't3', or_refuse = 'All up' }",
        "{ reshuffle_rows = 2, gaps = 'anywhere' }",
        "{ reshuffle_rows = 4, first = 2, gaps = 'anywhere' }",
        "{ add = 'n', by = -2 }, { set = 'n', to = 7, when = { variable = 'n', are = { -9, -4 } } }",
        "{ refuse = 'Later', when = { empty = 'cell' } }, { deal = 't1' }",
    ] {
        for place in ["stock = { on_tap = HOOK }", "stock = { draw = 1 }, after_move = HOOK"] {
            let keys = format!(
                "foundations = {{}}, cells = {{ count = 1 }}, waste = {{}}, tableau = {{ {PILES} }}, {place}"
            );
            let [native, lua] = both_ways(&keys, &format!("steps {{ {steps} }}"));
            assert!(play_alike(&native, &lua, 3, 25) > 0);
        }
    }
}

#[test]
fn each_goal_measures_what_its_lua_measures() {
    for goal in [
        "sorted { piles = 'tableau', run = up_or_down }",
        "sorted({ { piles = 't1', first = only(2) }, { piles = 't2..t4', run = down_any, size = 3 } }, 4)",
        "sorted({ piles = 't2..t4', after = up_or_down, run = down_any }, 4)",
        "needs { any_empty = 'tableau' }",
    ] {
        let keys = format!(
            "foundations = {{}}, stock = {{ draw = 1 }}, tableau = {{ {PILES} }}, goal = HOOK"
        );
        let [native, lua] = both_ways(&keys, goal);
        play_alike(&native, &lua, 4, 40);
    }
}

#[test]
fn a_poker_goal_measures_what_its_lua_measures() {
    // Every hand has points of its own, and these few cards make them all.
    let goal = "poker_goal({
        hands = { 't1..t5', 't3..t7', { 't1', 't7' } }, flush_draw = { 1, 2, 3, 4 },
        points = {
            pair = 10, ['two pairs'] = 20, ['three of a kind'] = 40, straight = 70, flush = 110,
            ['full house'] = 160, ['four of a kind'] = 220, ['straight flush'] = 290,
        },
    }, 400)";
    for pack in
        ["jokers = 1", "packs = 2, suits = { 'clubs' }", "packs = 3, suits = { 'clubs', 'hearts' }"]
    {
        let keys = format!(
            "{pack}, stock = {{ open = true }}, goal = HOOK,
            tableau = {{ count = 7, deal = 1, build = anything, space = anything }}"
        );
        let [native, lua] = both_ways(&keys, goal);
        play_alike(&native, &lua, 6, 40);
    }
}

#[test]
fn the_first_release_s_hooks_and_their_tables_play_alike() {
    let released = std::fs::read_to_string(crate::samples("release-1/hooks.txt")).unwrap();
    for child in released.split("\n---\n") {
        let id = child.split('"').nth(1).unwrap();
        let (native, lua) = (load(id), variant(child).unwrap());
        assert!(!native.runs_lua() && lua.runs_lua(), "{id}");
        play_alike(&native, &lua, 3, 50);
    }
}

#[test]
fn nine_shipped_games_in_ten_are_searched_without_lua() {
    let with_lua = Vec::from_iter(crate::shipped().iter().filter(|game| game.runs_lua()));
    assert!(with_lua.len() * 10 <= crate::shipped().len(), "{with_lua:?}");
}

#[test]
fn a_child_can_call_a_parent_s_table_hook_or_take_it_back() {
    for (id, keys) in [
        ("gaps", "stock = { redeal = function(...) return parent.stock.redeal(...) end }"),
        ("la-belle-lucie", "stock = { redeal = function(game) reshuffle(3)(game) end }"),
        (
            "osmosis",
            "foundations = { allow = function(...) return parent.foundations.allow(...) end }",
        ),
    ] {
        play_alike(&load(id), &variant(&format!("extends = '{id}', {keys}")).unwrap(), 2, 30);
    }
    let free = variant("extends = 'aces-up', discards = { allow = false }").unwrap();
    let start =
        free.read_position("tableau: AS\ntableau: 2H\ntableau: 3C\ntableau: 4D\nrest: stock");
    assert!(free.moves(&start.unwrap()).contains(&mv("t1-d1")));
}

#[test]
fn a_script_may_use_the_new_names_for_things_of_its_own() {
    let script = "steps = 3 function needs() return true end local sorted = 1
        return variant { name = 'Mine', extends = 'cruel', cells = { count = steps - sorted, allow = needs } }";
    let mine = parlour_dark::Library::shipped().load_text("mine", script).unwrap();
    mine.check(deal(1), 20).unwrap();
    assert_eq!(mine.piles().count(), 12 + 4 + 2 + 1);
}

#[test]
fn a_step_that_takes_a_variable_out_of_its_range_is_a_fault() {
    let keys = "extends = 'klondike', variables = { n = { most = 1 } }, after_move = steps { { add = 'n' } }";
    let failure = variant(keys).unwrap().check(deal(1), 5).unwrap_err().to_string();
    assert!(failure.contains("`n` must stay a whole number from 0 to 1"), "{failure}");
}

#[test]
fn a_mistake_in_a_table_is_named_with_its_key_and_line() {
    let allow = |condition: &str| format!("tableau = {{ allow = needs {{\n{condition} }} }}");
    let step = |step: &str| format!("after_move = steps {{\n{{ {step} }} }}");
    for (keys, expected) in [
        (allow("emty = 'stock'"), "5: unknown key `tableau.allow.emty`; did you mean `empty`?"),
        (allow("empty = 'stok'"), "5: `tableau.allow.empty` must be one of \"tableau\""),
        (allow("empty = 't9'"), "5: `tableau.allow.empty` names t9, but the variant has no such"),
        (allow("empty = 't1..f2'"), "5: `tableau.allow.empty` must be one of"),
        (allow("cards = 't1'"), "5: `tableau.allow.cards` needs `are`"),
        (
            allow(&format!("empty = {{ {} }}", "'tableau', ".repeat(40))),
            "5: `tableau.allow.empty` names more than 256",
        ),
        (
            allow(&"{ empty = 'tableau' }, ".repeat(700)),
            "5: `tableau.allow.empty` makes a hook of over 5000",
        ),
        (allow("are = 1"), "5: `tableau.allow.are` goes only with `cards` or `variable`"),
        (allow("moving = { 3, 1 }"), "5: `tableau.allow.moving` must be a number, or the lowest"),
        (allow("card = down_any"), "5: `tableau.allow.card` needs a rule of one card"),
        (allow("any = { empty = 't1' }"), "5: `tableau.allow.any` must be a list of conditions"),
        (
            allow("variable = 'n', are = 1"),
            "5: `tableau.allow.variable` names a variable, and none",
        ),
        (
            step("deal = 't1', rotate = 't1'"),
            "4: `after_move` needs just one of these in each step",
        ),
        (step("rotate = 't1', rounds = 2"), "5: `after_move.rounds` goes only with `deal`"),
        (step("deal = 't1', cards = 0"), "5: `after_move.cards` must be a whole number from 1"),
        ("after_move = steps { deal = 't1' }".into(), "4: `after_move` must be a list of steps"),
        ("after_move = steps(function() end)".into(), "4: `after_move` belongs to no pile"),
        (
            "after_move = needs {}".into(),
            "4: `after_move` cannot be made with `needs`: use `steps`",
        ),
        (
            "goal = needs { to = 't1' }".into(),
            "4: `goal.to` asks about a move, and a goal has none",
        ),
        ("goal = sorted { run = down_any }".into(), "4: `goal` needs `piles`"),
    ] {
        let error = variant(&format!("extends = 'klondike',\n{keys}")).unwrap_err();
        assert!(error.starts_with(&format!("mine.lua:{expected}")), "{keys}: {error}");
    }
}
