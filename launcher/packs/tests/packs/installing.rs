//! From a folder to a pack, into a launcher, and out again.

use parlour_packs::{PackKind, draft_id};
use parlour_platform::archive::write_zip;
use parlour_platform::files;

use crate::machine::{Machine, game_text};

const ROUNDS: &[u8] =
    b"(version:1,at:1,variant:\"standard\",title:\"Standard\",outcome:Finished)\n";

fn with_toy() -> Machine {
    let machine = Machine::new();
    machine.pack("toy", &[("game.lua", &game_text("toy", "author = 'Ada', version = '1.0'"))]);
    assert_eq!(machine.run("install @toy.parlour").unwrap(), "Installed Toy 1.0 by Ada.\n");
    machine
}

#[test]
fn a_game_plays_alike_from_its_folder_its_pack_and_its_id() {
    let machine = Machine::new();
    let game =
        game_text("toy", "draw = function() draw.circle(require('lib.x'), math.noise(1), 1) end");
    machine.pack(
        "toy",
        &[("game.lua", &game), ("lib/x.lua", "return 5"), (".git/a.lua", "!"), ("art.xcf", "!")],
    );
    machine.run("install @toy.parlour").unwrap();
    let run = |game| machine.run(&format!("run {game} --seed 9 --ticks 30 --json")).unwrap();
    assert!(run("@toy").starts_with(r#"{"ticks":30,"rounds":0,"won":0,"figures":{},"digest":""#));
    assert_eq!([run("@toy.parlour"), run("toy")], [run("@toy"), run("@toy")]);

    let zip = std::fs::read(machine.work("toy.parlour")).unwrap();
    let archive = zip::ZipArchive::new(std::io::Cursor::new(&zip)).unwrap();
    let names: Vec<_> = archive.file_names().map(|name| name.unwrap().into_owned()).collect();
    assert_eq!(names, ["game.lua", "lib/x.lua", "pack.ron"]);
    machine.run("pack @toy --output @again.parlour").unwrap();
    assert_eq!(std::fs::read(machine.work("again.parlour")).unwrap(), zip);
}

#[test]
fn what_is_installed_is_listed_with_or_without_the_cache() {
    let machine = with_toy();
    let line: serde_json::Value =
        serde_json::from_str(&machine.run("list --json").unwrap()).unwrap();
    assert_eq!(
        [&line["id"], &line["name"], &line["version"], &line["author"]],
        ["toy", "Toy", "1.0", "Ada"]
    );
    std::fs::remove_dir_all(machine.data("cache")).unwrap();
    assert_eq!(machine.run("list").unwrap(), "toy  Toy 1.0 by Ada\n");
    assert_eq!(
        machine.run("install @toy.parlour").unwrap(),
        "Toy 1.0 by Ada is installed already.\n"
    );
}

#[test]
fn a_pack_that_has_been_damaged_since_is_listed_and_can_be_removed() {
    let machine = with_toy();
    std::fs::remove_dir_all(machine.data("cache")).unwrap();
    std::fs::write(machine.data("packs/toy.parlour"), "?").unwrap();
    let reason = "toy.parlour: it is damaged, or is not a zip file";
    assert_eq!(machine.packs.list()[0].kind, PackKind::Unusable(reason.into()));
    machine.run("remove toy").unwrap();
    assert_eq!(machine.files(), [""; 0]);
}

#[test]
fn removing_keeps_the_records_and_the_next_pack_with_that_id_asks_for_them() {
    let machine = with_toy();
    files::write(&machine.data("toy/rounds.ron"), ROUNDS).unwrap();
    machine.run("remove toy").unwrap();
    assert_eq!(machine.files(), ["toy/rounds.ron"]);
    for answer in ["", "n\n", "what?\n"] {
        let refusal = machine.answer("install @toy.parlour", answer.as_bytes()).unwrap_err();
        assert!(refusal.starts_with("nothing was installed"), "{refusal}");
        assert_eq!(machine.files(), ["toy/rounds.ron"]);
    }
    machine.answer("install @toy.parlour", b"Y\r\n").unwrap();
    assert_eq!(std::fs::read(machine.data("toy/rounds.ron")).unwrap(), ROUNDS);
}

#[test]
fn an_update_asks_once_there_are_records_or_another_author() {
    let machine = with_toy();
    let update = |more, flag| {
        machine.pack("toy", &[("game.lua", &game_text("toy", more))]);
        machine.run(&format!("install @toy.parlour{flag}")).is_ok()
    };
    assert!(update("author = 'Ada', version = '2'", ""));
    assert!(!update("author = 'Eve', version = '3'", ""));
    files::write(&machine.data("toy/saves/7.ron"), b"saved").unwrap();
    assert!(!update("author = 'Ada', version = '4'", ""));
    assert_eq!(machine.run("list").unwrap(), "toy  Toy 2 by Ada\n");
    assert!(update("version = '5'", " --keep-records") && machine.data("toy/saves/7.ron").exists());

    assert!(update("version = '6'", " --fresh-records"));
    let [kept] = &files::list(&machine.data("toy/saves"))[..] else { panic!() };
    assert!(kept.extension().unwrap() == "old" && std::fs::read(kept).unwrap() == b"saved");
}

#[test]
fn a_zip_that_a_person_made_of_the_folder_is_a_pack() {
    let (machine, game) = (Machine::new(), game_text("toy", "").into_bytes());
    let contents =
        [("My toy/game.lua".into(), game), ("__MACOSX/My toy/._game.lua".into(), vec![0])];
    let zip = write_zip(&contents.into(), None).unwrap();
    assert_eq!(machine.answer("install -", &zip).unwrap(), "Installed Toy 1.\n");
}

#[test]
fn a_game_that_is_played_from_a_path_never_has_anothers_id() {
    let machine = Machine::new();
    let [one, other] = ["a/toy", "b/toy"].map(|path| draft_id(&machine.work(path)));
    assert!(one.starts_with("draft-toy-") && one != other);
    files::write(&machine.work("thief/game.lua"), game_text(&one, "").as_bytes()).unwrap();
    assert!(
        machine.run("install @thief").unwrap_err().ends_with("`id` is kept for Parlour's own use")
    );
}
