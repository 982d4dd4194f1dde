//! The tutorial's code, as a reader would have it after each step.

use parlour_lua_game::{LuaGame, check, play_at_random};

use crate::launcher::example;

const TUTORIAL: &str = include_str!("../../../../docs/writing-a-lua-game.md");

/// The blocks of a section, each with the paragraph that says where it goes.
fn blocks(section: &str) -> impl Iterator<Item = (String, &str)> {
    section.split("```\n").filter_map(|part| {
        let (before, code) = part.split_once("\n\n```lua\n")?;
        Some((before.rsplit("\n\n").next()?.replace('\n', " "), code))
    })
}

fn follow(file: &str, instruction: &str, code: &str) -> String {
    let quoted = |words: &str| Some(instruction.rsplit_once(words)?.1.split_once('`')?.0);
    let place = |line: &str| {
        assert_eq!(file.matches(&format!("\n{line}")).count(), 1, "{instruction}");
        file.find(&format!("\n{line}")).unwrap() + 1
    };
    if instruction.contains("all of `game.lua`") {
        code.into()
    } else if let Some(function) = quoted("eplace `") {
        let start = place(&format!("function {function}("));
        let end = start + file[start..].find("\nend\n").unwrap() + "\nend\n".len();
        format!("{}{code}{}", &file[..start], &file[end..])
    } else if let Some(function) = quoted("bove `") {
        let start = place(&format!("function {function}("));
        format!("{}{code}\n{}", &file[..start], &file[start..])
    } else {
        assert!(instruction.contains("end of the game's table"), "{instruction}");
        let start = place("}\n");
        format!("{}{code}{}", &file[..start], &file[start..])
    }
}

#[test]
fn every_step_runs_and_the_last_is_the_example() {
    let load = |text: &str| {
        LuaGame::load(&[("game.lua".into(), text.into())].into(), "moonguard").unwrap()
    };
    let (mut file, mut steps) = (String::new(), 0);
    for section in TUTORIAL.split("\n## ").filter(|section| section.contains("```lua")) {
        file = blocks(section)
            .fold(file, |file, (instruction, code)| follow(&file, &instruction, code));
        check(&load(&file)).unwrap();
        steps += 1;
    }
    assert_eq!(steps, 5);
    let finished = load(&std::fs::read_to_string(example("moonguard/game.lua")).unwrap());
    let play = |game: &LuaGame| play_at_random(game, 1, 3_000, drop).unwrap();
    assert_eq!(play(&load(&file)), play(&finished));
}
