//! What a game says of itself, and how its files are read.

use parlour_lua_game::{DeclaredValues, PlainValue};

use crate::games::{fault, game, load, text};

#[test]
fn what_is_left_unsaid_has_a_default() {
    let fields = "settings = { 'hard_mode', { id = 'pace', choices = { 'A', 'B' } }, \
                               { id = 'size', range = { 0.5, 2 } } }, \
                  actions = { { id = 'go', keys = { 'space', 'w' } }, { id = 'tap', keys = { 'Click' } } }";
    let game = game(fields, "", "");
    let declaration = game.declaration();
    assert_eq!((declaration.canvas, &*declaration.version), ([640, 360], "1"));
    let [switch, choice, range] = &declaration.settings[..] else { panic!() };
    assert_eq!((&*switch.name, &switch.default), ("Hard mode", &PlainValue::Boolean(false)));
    assert_eq!(choice.default, PlainValue::Text("A".into()));
    assert_eq!(
        (&range.values, &range.default),
        (&DeclaredValues::Range(0.5, 2.0), &PlainValue::Number(1.0))
    );
    let [go, tap] = &declaration.actions[..] else { panic!() };
    assert_eq!(
        (&go.keys[..], go.touch, tap.touch),
        (&["Space".to_owned(), "W".into()][..], true, false)
    );
}

#[test]
fn a_mistake_in_the_table_is_named() {
    for (fields, wanted) in [
        ("sumary = 'x'", "`sumary` is not known; did you mean `summary`?"),
        ("update = function() end", "`update` is called `step` in Parlour"),
        ("id = 'My Game'", "`id` must be up to 40 lower-case letters, digits and hyphens"),
        ("id = '../cave'", "`id` must be up to 40 lower-case letters, digits and hyphens"),
        ("id = 'cache'", "`id` is kept for Parlour's own use"),
        (
            "api = 2, novelty = true",
            "it needs a newer Parlour: it asks for API 2, and this one has API 1",
        ),
        ("canvas = { 0, 100 }", "`canvas` must be a list of two numbers from 16 to 4096"),
        ("figures = { 'a', 'a' }", "`figures` has the id `a` twice"),
        ("figures = { score = 0 }", "`figures` must be a list of at most 8"),
        (
            "actions = { { id = 'a', key = { 'A' } } }",
            "`actions.key` is not known; did you mean `keys`?",
        ),
        (
            "actions = { { id = 'a', keys = { 'A' } }, { id = 'b', keys = { 'a' } } }",
            "`actions.keys` gives `A` to both `a` and `b`",
        ),
        ("sounds = { a = { pitch = 0 } }", "`sounds.a.pitch` must be a number from 20 to 12000"),
    ] {
        assert_eq!(fault(fields, "", ""), format!("toy/game.lua:1: {wanted}"));
    }
    let escape = fault("actions = { { id = 'a', keys = { 'Escape' } } }", "", "");
    assert!(escape.contains("`Escape`, which is no key that a game can use"), "{escape}");
}

#[test]
fn a_run_is_not_known_while_the_files_load() {
    let error = load("local fast = settings.fast", &[]).err().unwrap();
    assert_eq!(error.to_string(), "toy/game.lua:1: `settings` is not ready until `game.start`");
    let error = load("local game = {}", &[]).err().unwrap();
    assert_eq!(error.to_string(), "toy/game.lua: it must end with `return game`, a table");
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let plain = text("summary = 'Zoë'", "", "");
    let windows = plain.replace('\n', "\r\n");
    let utf16: Vec<_> =
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<_> = plain.chars().map(|letter| letter as u8).collect();
    let read = |bytes: Vec<u8>| {
        parlour_lua_game::LuaGame::load(&[("game.lua".into(), bytes)].into(), "toy").unwrap()
    };
    for bytes in [format!("\u{feff}{windows}").into_bytes(), utf16] {
        assert_eq!(read(bytes).declaration().summary, "Zoë");
    }
    let warning = "toy/game.lua: line 1 has bytes that are not UTF-8; save the file as UTF-8";
    assert_eq!(read(latin).warnings()[0].to_string(), warning);
}
