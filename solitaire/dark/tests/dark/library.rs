//! The user's folder of scripts.

use std::fs::{self, File};
use std::time::SystemTime;

use parlour_dark::{Library, Listing, Move, Variant, update_annotations};
use tempfile::TempDir;

use crate::deal;

const GOOD: &str = "return variant {\n  name = 'Café',\n  extends = 'golf',\n}\n";

pub fn folder<T: AsRef<[u8]>>(files: &[(&str, T)]) -> (TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let library = Library::with_user_folder(folder.path());
    (folder, library)
}

#[test]
fn a_missing_folder_is_normal() {
    let library = Library::with_user_folder(&tempfile::tempdir().unwrap().path().join("none"));
    assert!(library.ids().eq(Library::shipped().ids()) && library.refused().is_empty());
}

#[test]
fn a_script_has_the_id_of_its_file_and_the_group_of_its_folder() {
    let files = ["My Golf.LUA", "old-games/links.lua", ".hidden.lua", "lib/help.lua", "notes.txt"];
    let (_folder, library) = folder(&files.map(|name| (name, GOOD)));
    assert_eq!(library.ids().count(), Library::shipped().ids().count() + 2);
    let groups =
        ["my-golf", "links", "freecell", "maria"].map(|id| library.listing(id).unwrap().group);
    assert_eq!(groups, ["My Games", "Old Games", "FreeCell", "Forty Thieves"]);
}

#[test]
fn an_id_that_is_taken_or_not_plain_is_refused() {
    let long = "x".repeat(65) + ".lua";
    let files = ["-1-1.lua", "a/mine.lua", "b/mine.lua", "klondike.lua", "what!.lua", &long];
    let (_folder, library) = folder(&files.map(|name| (name, GOOD)));
    let causes = [
        "start with a letter or a digit",
        "belongs to",
        "a shipped game",
        "only the letters",
        "at most 64",
    ];
    assert_eq!(library.refused().len(), causes.len());
    for (refusal, cause) in library.refused().iter().zip(causes) {
        assert!(refusal.message.contains(cause), "{refusal}");
    }
    assert_eq!(library.load("klondike").unwrap().name(), "Klondike");
    assert_eq!(library.load("mine").unwrap().name(), "Café");
}

#[test]
fn broken_files_are_named_and_hide_no_others() {
    let huge = format!("{GOOD}--{}", "x".repeat(256 << 10));
    let files = [
        ("good.lua", GOOD, ""),
        ("huge.lua", &huge, "larger than the limit of 256 KB"),
        ("compiled.lua", "\x1bLuaT\0", "bytecode"),
        ("binary.lua", "\0\0\0\0", "not a text file"),
        ("folder.lua/inside.txt", "", "is not a file"),
        ("self.lua", "return { name = 'S', extends = 'self' }", "cyclic: self → self"),
        ("hen.lua", "return { name = 'H', extends = 'egg' }", "cyclic: hen → egg → hen"),
        ("egg.lua", "return { name = 'E', extends = 'hen' }", "cyclic: egg → hen → egg"),
        ("thief.lua", "return { name = 'T', extends = '../good' }", "there is no variant"),
    ];
    let (_folder, library) = folder(&files.map(|(name, text, _)| (name, text)));
    for (name, _, cause) in &files[1..] {
        let error = library.load(name.split('.').next().unwrap()).unwrap_err();
        assert!(error.message.contains(cause) && error.file.ends_with(".lua"), "{name}: {error}");
    }
    library.load("good").unwrap().check(deal(1), 10).unwrap();
}

#[test]
fn scripts_read_as_editors_save_them() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{GOOD}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let files = [
        ("crlf.lua", GOOD.replace('\n', "\r\n").into_bytes()),
        ("mark.lua", format!("\u{feff}{GOOD}").into_bytes()),
        ("little.lua", utf16(u16::to_le_bytes)),
        ("big.lua", utf16(u16::to_be_bytes)),
    ];
    let (_folder, library) = folder(&files);
    for (name, _) in &files {
        let listing = library.listing(name.trim_end_matches(".lua")).unwrap();
        assert_eq!((listing.name.as_str(), listing.warnings), ("Café", Vec::new()), "{name}");
    }
}

#[test]
fn a_script_in_another_encoding_plays_the_same_with_a_warning() {
    let (_folder, library) = folder::<&[u8]>(&[
        (
            "bobs.lua",
            b"return variant {\r\n  name = \"Bob\x92s\",\r\n  extends = 'golf' } -- caf\xe9",
        ),
        ("child.lua", b"return variant { name = 'Child', extends = 'bobs' }"),
        ("quotes.lua", b"return variant {\n  name = \x93Curly\x94 }"),
    ]);
    let advice = "line 2 has bytes that are not UTF-8; save the file as UTF-8";
    let golf = library.load("golf").unwrap().deal(deal(7));
    for variant in ["bobs", "child"].map(|id| library.load(id).unwrap()) {
        assert_eq!(variant.deal(deal(7)), golf);
        let [warning] = &variant.listing().warnings[..] else { panic!("one warning") };
        assert!(warning.file.ends_with("bobs.lua") && warning.message == advice, "{warning}");
    }
    assert_eq!(library.listing("bobs").unwrap().name, "Bob\u{fffd}s");
    assert!(library.load("quotes").unwrap_err().message.contains(advice));
}

#[test]
fn no_text_of_a_script_can_reverse_or_steer_what_follows_it() {
    let script = "return variant { name = 'A\u{202e}B', aka = 'A\\27B', rules = 'A\u{2067}B',
        extends = 'golf', scores = { ['A\u{202e}B'] = {} },
        stock = { allow = function() return false, 'A\u{202e}B' end } }";
    let (_folder, library) = folder(&[("a\u{202e}B/mine.lua", script)]);
    let mine = library.load("mine").unwrap();
    let refusal = mine.play(&mine.deal(deal(1)).unwrap(), Move::TAP_STOCK).unwrap_err().to_string();
    let Listing { name, aka, group, .. } = mine.listing();
    for text in [name, &aka[0], group, &mine.lineage()[0].rules, &refusal] {
        assert_eq!(text, "A B");
    }
    assert!(mine.scores().any(|name| name == "A B"));
}

#[test]
fn a_variant_is_rebuilt_from_its_source_when_its_files_are_gone() {
    let child = "return variant { name = 'Child', extends = 'parent', cells = { count = 1 } }";
    let (folder, library) =
        folder(&[("parent.lua", GOOD), ("child.lua", child), ("parent.ron", "()")]);
    let variant = library.load("child").unwrap();
    drop(folder);
    let sent = ron::from_str(&ron::to_string(variant.source()).unwrap()).unwrap();
    let rebuilt = Variant::from_source(&sent).unwrap();
    assert_eq!((rebuilt.source(), rebuilt.lineage()), (variant.source(), variant.lineage()));
    let start = variant.deal(deal(3)).unwrap();
    assert_eq!((rebuilt.moves(&start), rebuilt.layout()), (variant.moves(&start), Some("()")));
}

#[test]
fn a_script_outside_the_library_extends_its_neighbour() {
    let child = "return variant { name = 'Child', extends = 'parent' }";
    let (folder, _) = folder(&[("parent.lua", GOOD), ("child.lua", child)]);
    let path = folder.path().join("child.lua");
    assert_eq!(Library::shipped().load(path.to_str().unwrap()).unwrap().lineage().len(), 3);
}

#[test]
fn a_thousand_scripts_are_found_unread_and_listed_uncompiled() {
    let names: Vec<_> = (0..1000).map(|number| format!("mine-{number}.lua")).collect();
    let (folder, library) = folder(&Vec::from_iter(names.iter().map(|name| (name.as_str(), ""))));
    // Written after the library was made, and with a rule that would fail if it were compiled.
    let script = "return variant { name = 'Late', extends = 'golf', pair = error }";
    names.iter().for_each(|name| fs::write(folder.path().join(name), script).unwrap());
    let listed = library.ids().map(|id| library.listing(id).unwrap());
    assert_eq!(listed.filter(|game| game.name == "Late").count(), 1000);
    assert!(library.load("mine-999").is_err());
}

#[test]
fn only_stale_annotations_are_written_again() {
    let (data, _) = folder(&[("scripts/mine.lua", GOOD), ("cache/lua/variant.lua", "-- old")]);
    let path = |name: &str| data.path().join(name);
    update_annotations(&path("scripts"), &path("cache")).unwrap();
    let annotations = fs::read_to_string(path("cache/lua/variant.lua")).unwrap();
    assert!(annotations.contains("---@class Variant"));

    let files = ["cache/lua/variant.lua", "scripts/.luarc.json"]
        .map(|name| File::options().write(true).open(path(name)).unwrap());
    files.iter().for_each(|file| file.set_modified(SystemTime::UNIX_EPOCH).unwrap());
    update_annotations(&path("scripts"), &path("cache")).unwrap();
    for file in files {
        assert_eq!(file.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
    }
}

#[test]
fn the_users_editor_settings_are_neither_replaced_nor_shadowed() {
    for settings in ["scripts/.luarc.json", "scripts/.luarc.jsonc"] {
        let (data, _) = folder(&[(settings, "{}")]);
        let scripts = data.path().join("scripts");
        update_annotations(&scripts, &data.path().join("cache")).unwrap();
        assert_eq!(fs::read_to_string(data.path().join(settings)).unwrap(), "{}");
        assert_eq!(scripts.read_dir().unwrap().count(), 1);
    }
}
