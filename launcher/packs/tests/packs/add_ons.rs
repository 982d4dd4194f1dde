//! Packs of files for a built-in game.

use parlour_platform::archive::write_zip;
use parlour_platform::files;

use crate::machine::Machine;

const MANIFEST: (&str, &str) = ("pack.ron", "(name: \"Twisty\", author: \"Ada\", version: \"2\")");

fn levels(machine: &Machine) -> Vec<String> {
    let names = machine.files().into_iter();
    names.filter_map(|name| name.strip_prefix("maze/levels/").map(String::from)).collect()
}

#[test]
fn they_go_in_a_folder_of_their_own_and_an_update_replaces_them_all() {
    let machine = Machine::new();
    machine.pack(
        "twisty",
        &[MANIFEST, ("a.lua", "sound"), ("a.ron", ""), ("b.lua", "sound"), ("notes.md", "")],
    );
    machine.run("install @twisty.parlour").unwrap();
    assert_eq!(levels(&machine), ["twisty/a.lua", "twisty/a.ron", "twisty/b.lua"]);
    assert_eq!(machine.run("list").unwrap(), "twisty  Twisty 2 by Ada: 2 levels for Maze\n");

    machine.pack("twisty", &[MANIFEST, ("b.lua", "sound again")]);
    machine.run("install @twisty.parlour").unwrap();
    assert_eq!(levels(&machine), ["twisty/b.lua"]);
    machine.run("remove twisty").unwrap();
    assert!(machine.files().is_empty() && !machine.data("maze/levels/twisty").exists());
}

#[test]
fn a_file_that_the_player_has_changed_outlives_its_pack() {
    let machine = Machine::new();
    machine.pack("twisty", &[("a.lua", "sound")]);
    machine.run("install @twisty.parlour").unwrap();
    std::fs::write(machine.data("maze/levels/twisty/a.lua"), "mine").unwrap();
    machine.run("remove twisty").unwrap();
    let [kept] = &levels(&machine)[..] else { panic!() };
    assert_eq!(std::fs::read(machine.data("maze/levels").join(kept)).unwrap(), b"mine");
}

#[test]
fn one_that_the_game_refuses_or_no_system_could_hold_leaves_nothing() {
    let machine = Machine::new();
    for (name, wanted) in [
        ("b.lua", "@x.parlour/b.lua:1: it is not sound"),
        ("A.LUA", "@x.parlour: not every system can hold \"a.lua\""),
        ("con.lua", "@x.parlour: not every system can hold \"con.lua\""),
    ] {
        let contents = [("a.lua".into(), b"sound".to_vec()), (name.into(), Vec::new())];
        std::fs::write(machine.work("x.parlour"), write_zip(&contents.into(), None).unwrap())
            .unwrap();
        assert_eq!(machine.run("install @x.parlour").unwrap_err(), wanted);
        assert!(machine.files().is_empty() && files::list(&machine.data("cache")).is_empty());
    }
}

#[test]
fn the_players_own_files_and_rounds_are_not_taken_unasked() {
    let machine = Machine::new();
    machine.pack("twisty", &[("a.lua", "sound")]);
    for (own, wanted) in
        [("twisty/z.lua", "its folder has a file of yours"), ("A.lua", "the id \"a\" belongs to")]
    {
        let path = machine.data("maze/levels").join(own);
        files::write(&path, b"mine").unwrap();
        assert!(
            machine.run("install @twisty.parlour --keep-records").unwrap_err().contains(wanted)
        );
        assert_eq!(levels(&machine), [own]);
        std::fs::remove_file(path).unwrap();
    }
    files::write(&machine.data("maze/rounds.ron"), b"(version:1,at:1,variant:\"a\",outcome:Won)\n")
        .unwrap();
    assert!(machine.run("install @twisty.parlour").is_err());
    machine.answer("install @twisty.parlour", b"y\n").unwrap();
}

#[test]
fn a_single_file_is_installed_with_its_kin_and_one_that_was_dropped_is_listed() {
    let machine = Machine::new();
    std::fs::write(machine.work("one.lua"), "sound").unwrap();
    std::fs::write(machine.work("one.ron"), "").unwrap();
    files::write(&machine.data("maze/levels/two.lua"), b"mine").unwrap();
    machine.run("install @one.ron").unwrap();
    let listed = "one  one 1: 1 level for Maze\ntwo  two: A level for Maze, from a single file\n";
    assert_eq!(machine.run("list").unwrap(), listed);
    machine.run("remove two").unwrap();
    let [script, layout, old] = &levels(&machine)[..] else { panic!() };
    assert_eq!([script, layout], ["one/one.lua", "one/one.ron"]);
    assert!(old.starts_with("two.lua.") && old.ends_with(".old"));
}
