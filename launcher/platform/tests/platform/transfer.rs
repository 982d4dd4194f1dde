//! Export and import.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::Arc;

use parlour_platform::files::Memory;
use parlour_platform::store::{Access, Store};
use parlour_platform::transfer::{Imported, LARGEST_ZIP, TransferError, export, import};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MARKER: (&str, &str) = ("parlour-export.ron", "(version: 1)");
const ROUNDS: &str = "maze/rounds.ron";

fn store_with(files: &[(&str, &str)]) -> Store {
    let store = Store::on(Arc::new(Memory::default()), "/data", Access::FULL);
    files.iter().for_each(|(path, text)| store.top().write_text(path, text));
    store
}

/// Every file under a folder of the store, as text.
fn contents(store: &Store, folder: &str) -> BTreeMap<String, String> {
    let top = store.top();
    let paths = top.list_all(folder).into_iter().map(|name| format!("{folder}{name}"));
    let read = |path: String| (path.clone(), String::from_utf8(top.peek(&path).unwrap()).unwrap());
    let below = top.list_folders(folder).into_iter();
    let below = below.flat_map(|name| contents(store, &format!("{folder}{name}/")));
    paths.map(read).chain(below).collect()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn rounds_at(times: &[u32]) -> String {
    times.iter().map(|at| format!("(version:1,at:{at},variant:\"a\",outcome:Won)\n")).collect()
}

fn refusal(zip: &[u8]) -> TransferError {
    let store = store_with(&[("settings.ron", "mine"), (ROUNDS, &rounds_at(&[1]))]);
    let before = contents(&store, "");
    let error = import(&store, zip).unwrap_err();
    assert_eq!(contents(&store, ""), before, "{error}");
    error
}

#[test]
fn everything_but_the_cache_arrives_in_an_empty_folder_on_disk() {
    let rounds = rounds_at(&[1, 2]);
    let kept = [
        ("settings.ron", "(version: 1)"),
        (ROUNDS, rounds.as_str()),
        ("maze/rounds.ron.20260101-000000.old", "before a reset"),
        ("maze/scripts/lib/Bob’s 迷路.lua", "return {}"),
    ];
    let left = [("cache/art.png", ""), ("settings.ron.tmp", ""), ("maze/scripts/.git/HEAD", "")];
    let folder = tempfile::tempdir().unwrap();
    let there = Store::at(&folder);
    let imported = import(&there, &export(&store_with(&[&kept[..], &left].concat())).unwrap());
    assert_eq!(imported.unwrap().to_string(), "Added 2 rounds and 3 files.");
    let mut found = contents(&Store::at(&folder), "");
    found.remove("cache/rounds.lock");
    assert_eq!(found, contents(&store_with(&kept), ""));
}

#[test]
fn rounds_merge_in_order_of_time_and_none_is_doubled_by_going_there_and_back() {
    // Two rounds that ended alike in one second are still two.
    let laptop = store_with(&[(ROUNDS, &rounds_at(&[1, 3, 3, 6]))]);
    let phone = store_with(&[(ROUNDS, &rounds_at(&[1, 2, 3, 7]).replace('\n', "\r\n"))]);
    let carry = |from, to| import(to, &export(from).unwrap()).unwrap().rounds;
    assert_eq!([carry(&laptop, &phone), carry(&phone, &laptop)], [2, 2]);
    assert_eq!([carry(&laptop, &phone), carry(&laptop, &laptop)], [0, 0]);
    for store in [laptop, phone] {
        assert_eq!(contents(&store, "")[ROUNDS], rounds_at(&[1, 2, 3, 3, 6, 7]));
    }
}

#[test]
fn a_later_line_of_a_round_follows_the_earlier_and_is_no_new_round() {
    let [paused, ended] = ["(version:1,id:7,at:10)\n", "(version:1,id:7,at:20)\n"];
    let store = store_with(&[(ROUNDS, &format!("// mine\n{ended}"))]);
    assert_eq!(import(&store, &zip_of(&[(ROUNDS, paused)])).unwrap().rounds, 0);
    assert_eq!(contents(&store, "")[ROUNDS], format!("// mine\n{paused}{ended}"));
}

#[test]
fn a_file_that_differs_stays_and_the_other_is_kept_once() {
    const SAVE: &str = "maze/saves/a.ron";
    let laptop = store_with(&[(SAVE, "laptop"), ("session.ron", "wide")]);
    let phone = store_with(&[(SAVE, "phone"), ("session.ron", "narrow")]);
    let carry = |from, to| import(to, &export(from).unwrap()).unwrap();
    for (from, to) in [(&laptop, &phone), (&phone, &laptop)] {
        assert_eq!(
            carry(from, to),
            Imported { differing: vec![SAVE.into()], ..Imported::default() }
        );
        assert_eq!(carry(from, to), Imported::default());
    }
    let texts = |store| contents(store, "").into_values().collect::<Vec<_>>();
    assert_eq!(texts(&laptop), ["laptop", "phone", "wide"]);
    assert_eq!(texts(&phone), ["phone", "laptop", "narrow"]);
    assert_eq!(phone.top().other_versions(SAVE).len(), 1);
}

#[test]
fn a_zip_that_a_person_made_again_is_read() {
    let rounds = rounds_at(&[1]);
    for files in [
        &[("mine/parlour-export.ron", MARKER.1), ("mine/maze/rounds.ron", &rounds)][..],
        &[("parlour/maze/rounds.ron", &rounds), ("__MACOSX/parlour/._maze", "")],
        &[("parlour\\maze\\rounds.ron", &rounds), ("parlour\\cache\\rounds.lock", "")],
        &[("./maze/rounds.ron", &rounds), ("./.DS_Store", "")],
    ] {
        let store = store_with(&[]);
        import(&store, &zip_of(files)).unwrap();
        assert_eq!(contents(&store, ""), [(ROUNDS.into(), rounds.clone())].into(), "{files:?}");
    }
}

#[test]
fn a_path_outside_the_folder_changes_nothing() {
    for path in ["../x", "maze/../../x", "/tmp/x", "..\\x", "\\\\host\\x", "C:\\x", "c:x"] {
        let zip = zip_of(&[MARKER, ("a.ron", "new"), (path, "")]);
        assert_eq!(refusal(&zip), TransferError::Outside(path.into()));
    }
    let mut zip = ZipWriter::new_append(Cursor::new(zip_of(&[MARKER, ("a.ron", "")]))).unwrap();
    zip.add_symlink("link", Path::new("..").display(), SimpleFileOptions::default()).unwrap();
    assert_eq!(refusal(&zip.finish().unwrap().into_inner()), TransferError::Outside("link".into()));
}

#[test]
fn what_could_never_be_written_changes_nothing() {
    let with = |path| refusal(&zip_of(&[MARKER, ("a.ron", "new"), (path, "")]));
    assert_eq!(with("maze"), TransferError::Clash("maze".into()));
    assert_eq!(with("settings.ron/x"), TransferError::Clash("settings.ron".into()));
    assert_eq!(with("a.ron/x"), TransferError::Clash("a.ron".into()));
    let (long, deep) = ("x".repeat(300), "x/".repeat(40) + "x");
    for path in [&long, &deep, "a\nb"] {
        assert_eq!(with(path), TransferError::BadName(path.into()));
    }
}

#[test]
fn other_zips_are_refused() {
    assert_eq!(refusal(b""), TransferError::Damaged);
    assert_eq!(refusal(&zip_of(&[("holiday/beach.jpg", "")])), TransferError::NotAnExport);
    assert_eq!(refusal(&zip_of(&[(MARKER.0, "(version: 2)"), ("a", "")])), TransferError::Newer);
}

#[test]
fn a_zip_that_is_cut_off_or_has_any_byte_changed_gives_all_or_nothing() {
    let files = [("a.ron", "the first file"), ("maze/b.ron", "the second file")];
    let (zip, whole) = (export(&store_with(&files)).unwrap(), contents(&store_with(&files), ""));
    for place in 0..zip.len() {
        refusal(&zip[..place]);
        for bit in [0x01, 0x80] {
            let (store, mut changed) = (store_with(&[]), zip.clone());
            changed[place] ^= bit;
            // A changed date or comment does no harm.
            let expected = import(&store, &changed).map(|_| whole.clone()).unwrap_or_default();
            assert_eq!(contents(&store, ""), expected, "byte {place}");
        }
    }
}

#[test]
fn too_much_is_refused_whatever_size_the_zip_states() {
    assert_eq!(refusal(&vec![0; LARGEST_ZIP as usize + 1]), TransferError::TooLarge);

    let honest = zip_of(&[MARKER, ("a.ron", &" ".repeat(0x1_2345))]);
    let stating = |size: u32| {
        let mut zip = honest.clone();
        for place in 0..zip.len() - 4 {
            if zip[place..place + 4] == 0x1_2345_u32.to_le_bytes() {
                zip[place..place + 4].copy_from_slice(&size.to_le_bytes());
            }
        }
        zip
    };
    assert_eq!(refusal(&stating(129 << 20)), TransferError::TooLarge);
    assert_eq!(refusal(&stating(10)), TransferError::Damaged);
}
