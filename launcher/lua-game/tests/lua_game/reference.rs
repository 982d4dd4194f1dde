//! The API, its annotations and its reference page say the same.

use std::collections::BTreeSet;

use parlour_lua_game::{ANNOTATIONS, CONTROL_NAMES, THEME_COLOURS, api_signatures};

use crate::games::{blank_png, drawn, fault, load, text};

const REFERENCE: &str = include_str!("../../../../docs/lua-games.md");
/// LuaLS has these from standard Lua.
const STANDARD: [&str; 8] = ["sin", "cos", "tan", "atan", "sqrt", "exp", "log", "random"];

/// Each annotated function, with `?` after the parameters that are optional.
fn annotated_signatures() -> BTreeSet<String> {
    let signature = |block: &str| {
        let (name, listed) = block.lines().last()?.strip_prefix("function ")?.split_once('(')?;
        let typed =
            block.lines().filter_map(|line| line.strip_prefix("---@param ")?.split(' ').next());
        let typed = typed.collect::<Vec<_>>().join(", ");
        assert_eq!(format!("{}) end", typed.replace('?', "")), listed);
        Some(format!("{name}({typed})"))
    };
    ANNOTATIONS.split("\n\n").filter_map(signature).collect()
}

fn annotated_fields(class: &str) -> BTreeSet<&'static str> {
    let (_, block) = ANNOTATIONS.split_once(&format!("---@class {class}\n")).unwrap();
    let fields = block.lines().map_while(|line| line.strip_prefix("---@field "));
    fields.filter_map(|field| field.split(['?', ' ']).next()).collect()
}

/// What is quoted in the first column of each table under a heading.
fn listed(heading: &str) -> BTreeSet<&'static str> {
    let (_, section) = REFERENCE.split_once(&format!("# {heading}\n")).unwrap();
    first_columns(section.split("\n#").next().unwrap())
}

fn first_columns(text: &str) -> BTreeSet<&str> {
    let cells = text.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

#[test]
fn every_function_is_annotated_and_on_the_page_with_its_parameters() {
    let real: BTreeSet<_> = api_signatures().into_iter().collect();
    let is_standard =
        |it: &String| STANDARD.iter().any(|name| it.starts_with(&format!("math.{name}(")));
    assert_eq!(
        annotated_signatures(),
        real.iter().filter(|it| !is_standard(it)).cloned().collect()
    );
    let on_page =
        first_columns(REFERENCE).into_iter().filter(|it| it.contains('.') && it.ends_with(')'));
    assert_eq!(on_page.map(String::from).collect::<BTreeSet<_>>(), real);
}

#[test]
fn every_field_that_is_read_is_annotated_and_on_the_page() {
    let style = |call| {
        let game = load(&text("", "", call), &[("a.png", &blank_png(1, 1))]).unwrap();
        drawn(&game).unwrap_err().to_string()
    };
    // A field that is like no other is answered with the whole list.
    for (class, heading, message) in [
        ("Game", "The game's table", fault("zzz = 1", "", "")),
        ("Setting", "Settings", fault("settings = { { id = 'a', zzz = 1 } }", "", "")),
        ("Action", "Actions", fault("actions = { { id = 'a', keys = { 'A' }, zzz = 1 } }", "", "")),
        ("Figure", "Figures", fault("figures = { { id = 'a', zzz = 1 } }", "", "")),
        ("Tone", "Tones", fault("sounds = { a = { zzz = 1 } }", "", "")),
        ("SpriteStyle", "A sprite's style", style("draw.sprite('a', 0, 0, { zzz = 1 })")),
        ("TextStyle", "A text's style", style("draw.text('a', 0, 0, { zzz = 1 })")),
    ] {
        let (_, real) =
            message.split_once("fields are ").or(message.split_once("takes only ")).unwrap();
        let real: BTreeSet<_> = real.split(", ").collect();
        assert_eq!((annotated_fields(class), listed(heading)), (real.clone(), real), "{class}");
    }
}

#[test]
fn every_value_that_a_game_is_given_is_annotated_and_on_the_page() {
    for table in ["run", "pointer", "colour"] {
        let step = format!(
            "local names = {{}} for name, value in pairs({table}) do \
             if type(value) ~= 'function' then names[#names + 1] = name end end \
             error(table.concat(names, ' '))"
        );
        let message = fault("pointer = true", &step, "");
        let real: BTreeSet<_> = message.split(' ').skip(1).collect();
        assert_eq!(annotated_fields(table), real);
        let prefix = format!("{table}.");
        let on_page = first_columns(REFERENCE).into_iter().filter(|it| !it.ends_with(')'));
        assert_eq!(
            on_page.filter_map(|it| it.strip_prefix(&prefix)).collect::<BTreeSet<_>>(),
            real
        );
    }
    assert_eq!(annotated_fields("colour"), THEME_COLOURS.into());
    assert!(CONTROL_NAMES.iter().all(|name| REFERENCE.contains(&format!("`{name}`"))));
}
