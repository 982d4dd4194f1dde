//! What helps an author to find their own mistakes.

use parlour_dark::{Library, Move, ScriptError, Variant};

use crate::{deal, load, mv, shipped};

/// A child of a game, with these keys from its second line on.
pub fn child(parent: &str, keys: &str) -> Result<Variant, ScriptError> {
    let script = format!("return variant {{ name = 'Mine', extends = '{parent}',\n{keys} }}");
    Library::shipped().load_text("mine", &script)
}

fn printed(variant: &Variant) -> Vec<String> {
    variant.take_printed().into_iter().map(|line| line.text).collect()
}

#[test]
fn print_names_cards_piles_and_moves() {
    let hook = "after_move = function(game, move)
        print(move, move.card, move.from, 'on ' .. move.to:top():turned(false), game.cells)
        print(game) end";
    let variant = child("freecell", hook).unwrap();
    let start = variant.deal(deal(1)).unwrap();
    variant.printing(|| variant.play(&start, mv("t5-c2"))).unwrap();
    let lines = printed(&variant);
    assert_eq!(lines[0], "t5-c2  6C  t5: 5D AD JS 4H 8H  on <6C>  { c1:, c2: 6C, c3:, c4: }");
    assert!(
        lines[1].starts_with("t1: JD KD 2S 4C 3S 6D 6S | t2: ") && lines[1].ends_with("c2: 6C")
    );
}

#[test]
fn print_is_heard_while_loading_and_when_asked_for_and_never_from_a_search() {
    let keys = "aka = print('loading'), on_deal = function() print('dealing') end,
        after_move = function() print('moved') end";
    let variant = child("golf", keys).unwrap();
    assert_eq!(printed(&variant), ["loading"]);

    let (start, fork) = (variant.deal(deal(1)).unwrap(), variant.fork().unwrap());
    assert!(!variant.moves(&start).is_empty() && !variant.is_stuck(&start));
    fork.play(&start, Move::TAP_STOCK).unwrap();
    assert!(printed(&variant).is_empty() && printed(&fork).is_empty());

    variant.printing(|| variant.play(&variant.deal(deal(1)).unwrap(), Move::TAP_STOCK)).unwrap();
    assert_eq!(printed(&variant), ["dealing", "moved"]);
}

#[test]
fn a_failure_to_load_has_its_callers_and_what_was_printed() {
    let keys = "on_deal = function(game)
        local function fail() error(game.tableau[1]:top()) end
        print('near')
        fail() end";
    let expected = "mine.lua:3: 6S\n  called from mine.lua:5\n  printed at mine.lua:4: near";
    assert_eq!(child("freecell", keys).unwrap_err().with_traceback(), expected);
}

#[test]
fn a_slip_of_syntax_says_what_to_write() {
    for (keys, advice) in [
        ("on_deal = function(game) game.pack.take() end", "with a colon, as in `pile:take()`"),
        ("on_deal = function(game) game.pack.top() end", "`pile:top()`"),
        ("on_deal = function(game) game.pack.put(game.pack:take()) end", "`pile:put(card)`"),
        ("on_deal = function(game) game.shuffle(game.pack) end", "`game:shuffle(list)`"),
        ("on_deal = function(game) game.pack:top().turned(true) end", "`card:turned(true)`"),
        ("tableau = { build = down_any() }", "drop the brackets, and write `down_any`"),
        ("tableau = { space = anything() }", "drop the brackets, and write `anything`"),
        ("tableau = { move = runs() }", "drop the brackets, and write `runs`"),
        ("tableau = { build = wrapping(down_any()) }", "write `down_any`"),
        ("tableau = { space = down_any }", "`tableau.space` needs a rule of one card"),
        ("tableau = { build = parent.tableau.build }", "only inside a hook or a rule"),
    ] {
        let error = child("klondike", keys).unwrap_err();
        assert!(error.message.contains(advice) && error.line == Some(2), "{keys}: {error}");
    }
}

#[test]
fn a_rule_that_cannot_be_meant_loads_and_is_a_mistake() {
    for (parent, keys, expected) in [
        ("klondike", "tableau = { build = king }", "`tableau.build` needs a rule of two cards"),
        ("klondike", "tableau = { move = function(card) return card.rank > 5 end }", "two cards"),
        (
            "klondike",
            "tableau = { space = function(card) return card.rank == 'K' end }",
            "a rank is a number",
        ),
        ("klondike", "tableau = { space = only(13, 'heart') }", "`tableau.space` accepts no card"),
        ("pyramid", "pair = adding_to(40)", "`pair` accepts no card"),
        ("alhambra", "foundations = { worry_back = true }", "add `group = 1`"),
    ] {
        let variant = child(parent, keys).unwrap();
        let [mistake] = variant.mistakes() else { panic!("{keys}: {:?}", variant.mistakes()) };
        assert!(mistake.message.contains(expected) && mistake.line == Some(2), "{keys}: {mistake}");
    }
}

#[test]
fn a_rule_that_is_odd_on_purpose_is_no_mistake() {
    for keys in [
        "tableau = { build = nothing, space = function() return false, 'Never' end }",
        "tableau = { build = anything }",
        "tableau = { build = function(below, _) return below.rank == 13 end }",
    ] {
        assert_eq!(child("klondike", keys).unwrap().mistakes(), [], "{keys}");
    }
    shipped().iter().for_each(|variant| assert_eq!(variant.mistakes(), []));
}

#[test]
fn a_write_that_does_nothing_plays_and_fails_the_check() {
    for (hook, body, expected) in [
        ("after_move", "game.variables.drwas = 0", "did you mean `draws`?"),
        ("after_move", "local _ = game.variables.drwas == 0", "did you mean `draws`?"),
        ("after_move", "game.redeals_left = 5", "`game.redeals_left` cannot be set"),
        ("after_move", "game.base = 5", "`game.base` cannot be set"),
        ("after_move", "game.score = 5", "declare it in `variables`"),
        ("after_move", "move.count = 50", "`move.count` cannot be set"),
        ("after_move", "move.to = game.stock", "`move.to` cannot be set"),
        ("after_move", "game.stock.top = move.card or 1", "use `pile:put(card)`"),
        ("goal", "game.variables.draws = 0", "`allow` and `goal` only look"),
    ] {
        let keys =
            format!("variables = {{ draws = 1 }},\n{hook} = function(game, move) {body} end");
        let variant = child("klondike", &keys).unwrap();
        let failure = variant.check(deal(1), 5).unwrap_err().to_string();
        assert!(
            failure.starts_with("mine.lua:3: ") && failure.contains(expected),
            "{body}: {failure}"
        );
        variant.play(&variant.deal(deal(1)).unwrap(), Move::TAP_STOCK).unwrap();
    }
}

#[test]
fn the_rest_of_the_cards_lie_where_a_position_says() {
    let heights = |id, text| {
        let position = load(id).read_position(text).map_err(|error| error.to_string())?;
        let piles = position.piles().filter(|(_, cards)| !cards.is_empty());
        let shown =
            piles.map(|(pile, cards)| format!("{pile}={},{}", cards.len(), cards[cards.len() - 1]));
        Ok::<_, String>(shown.collect::<Vec<_>>().join(" "))
    };
    for (id, text, expected) in [
        ("klondike", "tableau: 8S\nstock: 2C\nrest: stock", "t1=1,8S s1=51,<2C>"),
        ("freecell", "rest: tableau\ntableau: KS", "t1=1,KS t8=51,KH"),
        ("freecell", "rest: t2\ntableau: KS", "t1=1,KS t2=51,KH"),
        ("golf", "tableau: 8S\nfoundation: 7H\nrest: foundation", "t1=1,8S f1=51,7H"),
    ] {
        assert_eq!(heights(id, text).as_deref(), Ok(expected));
    }
    assert!(heights("freecell", "rest: stock").unwrap_err().contains("one of this game's piles"));
    assert!(heights("freecell", "rest: cell").unwrap_err().contains("c4 never holds more than 1"));
}

#[test]
fn an_authors_tests_name_each_line_that_does_not_hold() {
    let (klondike, piles) =
        (load("klondike"), "tableau: 8S\ntableau: 7H\ntableau: 6C\nrest: stock\n");
    let run = |lines: &str| klondike.run_tests(&format!("{piles}{lines}\n---\n{piles}allowed: s1"));
    assert_eq!(
        run("allowed: t2-t1, t3-t2\nrefused: t3-t1\nplay: t2-t1\nAllowed: t3-t1\nwon: no"),
        Ok(7)
    );
    for (lines, expected) in [
        ("allowed: t3-t1", "line 5: t3-t1 should be allowed, and is refused: Only a Seven"),
        ("refused: t2-t1", "line 5: t2-t1 should be refused, and is allowed"),
        ("refused: t2-t9", "line 5: t2-t9: This game has no pile t9"),
        ("play: t2-t1 t2-t1", "line 5: t2-t1 should be allowed"),
        ("won: yes", "line 5: the game should be won"),
        ("allow: t2-t1", "line 5: `allow` is not a kind of pile; did you mean `allowed`?"),
        ("", "line 1: this position has no `allowed:`"),
    ] {
        let faults = run(lines).unwrap_err();
        assert!(faults.len() == 1 && faults[0].to_string().starts_with(expected), "{faults:?}");
    }
}

#[test]
fn a_tap_tells_its_hooks_the_card() {
    let keys = "tableau = { allow = function(_, move) return not move.tapped or move.tapped.rank > 6, 'Too low' end,
        on_tap = function(_, move) print(move.tapped, move.card) end }";
    let variant = child("freecell", keys).unwrap();
    let start = variant.deal(deal(1)).unwrap();
    assert_eq!(variant.play(&start, mv("t1")).unwrap_err().to_string(), "Too low");
    variant.printing(|| variant.play(&start, mv("t2"))).unwrap();
    assert_eq!(printed(&variant), ["9C  nil"]);
}

#[test]
fn with_tap_any_card_each_card_is_a_move_of_its_own() {
    let hook = "on_tap = function(_, move)
        if move.tapped.rank ~= 13 then return false, 'Only a King rises' end
        for i, card in ipairs(move.from) do
          if card == move.tapped then move.from:put(table.remove(move.from, i)) return end
        end end";
    let variant =
        child("freecell", &format!("tableau = {{ tap_any_card = true, {hook} }}")).unwrap();
    let start = variant.deal(deal(1)).unwrap();
    let taps = variant.moves(&start).into_iter().filter(|mv| !matches!(mv, Move::Carry { .. }));
    assert_eq!(Vec::from_iter(taps), ["t1x6", "t2x5", "t2x6", "t7x5"].map(mv));
    let risen = variant.write_position(&variant.play(&start, mv("t2x5")).unwrap());
    assert!(risen.contains("tableau: 2D KC 5C TD 8S 9C KS\n"), "{risen}");
    assert!(variant.play(&start, mv("t1x8")).unwrap_err().to_string().contains("so many cards"));

    let whole = child("freecell", &format!("tableau = {{ {hook} }}")).unwrap();
    assert_eq!(
        whole.play(&start, mv("t1x6")).unwrap_err().to_string(),
        "That pile is tapped as a whole"
    );
}
