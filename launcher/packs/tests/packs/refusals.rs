//! A pack that is refused says why, and leaves nothing behind.

use std::io::{Cursor, Write};

use parlour_packs::{InstalledPacks, Surroundings};
use parlour_platform::files;
use parlour_platform::store::{Access, Store};
use zip::write::SimpleFileOptions;

use crate::machine::{Machine, game_text};

/// A sound game's zip, with more files that may take the place of its own.
fn zip_with(more: &[(&str, &[u8])]) -> Vec<u8> {
    let game = game_text("toy", "");
    let own = [("game.lua", game.as_bytes())]
        .into_iter()
        .filter(|_| more.iter().all(|it| it.0 != "game.lua"));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in own.chain(more.iter().copied()) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal(zip: &[u8]) -> String {
    let machine = Machine::new();
    std::fs::write(machine.work("x.parlour"), zip).unwrap();
    let refusal = machine.run("install @x.parlour").unwrap_err();
    assert_eq!(machine.files(), [""; 0]);
    refusal.replacen("@x.parlour", "", 1)
}

#[test]
fn each_kind_of_bad_pack_has_its_reason() {
    let mut huge = Vec::new();
    let writer = png::Encoder::new(&mut huge, 60_000, 60_000).write_header().unwrap();
    drop(writer);
    let (built_in, endless) = (game_text("maze", ""), "while true do end");
    let too_large = ": it is larger than the limit of 16 MB, or 32 MB in 500 files once unpacked";
    for (name, bytes, wanted) in [
        ("big.txt", &vec![0; 33 << 20][..], too_large),
        ("../rounds.ron", b"", ": \"../rounds.ron\" leads outside it"),
        ("/etc/x.lua", b"", ": \"/etc/x.lua\" leads outside it"),
        ("huge.png", &huge, "/huge.png: it is 60000 by 60000 pixels; the limit is 2048 a side"),
        ("game.lua", built_in.as_bytes(), ": the id \"maze\" belongs to Maze, which is built in"),
        (
            "game.lua",
            endless.as_bytes(),
            "/game.lua:1: the script runs too long: is a loop endless?",
        ),
        ("game.lua", b"\x1bLua\0", "/game.lua: it is not text; if it should be, save it as UTF-8"),
        (
            "pack.ron",
            b"(api: 2, novelty: true)",
            ": it needs a newer Parlour: it asks for API 2, and this one has API 1",
        ),
    ] {
        assert_eq!(refusal(&zip_with(&[(name, bytes)])), wanted);
    }
    assert_eq!(refusal(&vec![0; (16 << 20) + 1]), ": it is larger than the limit of 16 MB");
}

#[test]
fn a_pack_that_is_cut_short_anywhere_is_damaged() {
    let zip = zip_with(&[]);
    for length in (0..zip.len()).step_by(7) {
        assert_eq!(refusal(&zip[..length]), ": it is damaged, or is not a zip file");
    }
}

#[test]
fn a_game_that_fails_its_check_is_not_packed() {
    let machine = Machine::new();
    let game = game_text("toy", "step = function() assert(run.tick < 99, 'late') end");
    files::write(&machine.work("toy/game.lua"), game.as_bytes()).unwrap();
    assert_eq!(
        machine.run("pack @toy --output @a.parlour").unwrap_err(),
        "@toy/game.lua:1: late (seed 1)"
    );
    assert_eq!(machine.run("check @toy").unwrap_err(), "@toy/game.lua:1: late (seed 1)");
    assert!(!machine.work("a.parlour").exists());
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    let machine = Machine::new();
    files::write(&machine.work("toy/game.lua"), game_text("toy", "").as_bytes()).unwrap();
    std::fs::write(machine.work("diary"), "private").unwrap();
    std::os::unix::fs::symlink(machine.work("diary"), machine.work("toy/notes.txt")).unwrap();
    let refusal = machine.run("pack @toy --output @a.parlour").unwrap_err();
    assert_eq!(refusal, "@toy: \"notes.txt\" leads outside it");
}

#[test]
fn a_name_that_is_wrong_is_said_to_be() {
    let machine = Machine::new();
    machine.pack("toy", &[("game.lua", &game_text("snake", ""))]);
    machine.run("install @toy.parlour").unwrap();
    for (command, wanted) in [
        ("check snak", "there is no game, folder or file \"snak\"; did you mean `snake`?"),
        ("check maze", "Maze is built in, and is not written in Lua"),
        ("remove maze", "Maze is built in, and cannot be removed"),
        ("remove ../maze", "nothing is installed with the id \"../maze\""),
        ("new maze", "the id \"maze\" belongs to Maze, which is built in"),
        ("new ../up", "the id \"../up\" must be up to 40 lower-case letters, digits and hyphens"),
        ("pack @toy --output @toy.zip", "@toy.zip must end in .parlour, or no launcher takes it"),
    ] {
        assert_eq!(machine.run(command).unwrap_err(), wanted);
    }
}

#[test]
fn no_save_writes_nothing() {
    let mut machine = Machine::new();
    machine.pack("toy", &[("game.lua", &game_text("toy", ""))]);
    let store =
        Store::on(files::system(), machine.data(""), Access { write: false, ..Access::FULL });
    machine.packs = InstalledPacks(Surroundings { store, ..machine.packs.0.clone() });
    for command in ["install @toy.parlour", "pack @toy --output @b.parlour", "new unwritten"] {
        assert!(machine.run(command).unwrap_err().ends_with("--no-save"));
    }
    assert!(machine.run("check @toy.parlour").is_ok());
    assert!(machine.files().is_empty() && !machine.work("b.parlour").exists());
}
