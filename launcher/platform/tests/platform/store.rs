//! The order of writes, and what readers see meanwhile.

use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use parlour_platform::files::{FileSystem, Memory, Write};
use parlour_platform::store::{Access, Store};

fn on_disk(memory: &Memory, name: &str) -> Option<String> {
    String::from_utf8(memory.read(&Path::new("/data").join(name), u64::MAX).ok()?).ok()
}

#[test]
fn a_failed_write_holds_up_its_own_game_and_no_other() {
    let memory = Arc::<Memory>::default();
    let full = Arc::new(AtomicBool::new(false));
    let is_full = full.clone();
    memory.before_write(move |write| match write {
        Write::Append(..) if is_full.load(Relaxed) => Err(io::ErrorKind::StorageFull.into()),
        _ => Ok(()),
    });
    let store = Store::on(memory.clone(), "/data", Access::FULL);
    let cards = store.folder("cards");
    cards.write_text("save", "one move from a win");
    full.store(true, Relaxed);
    cards.append("rounds", "won\n");
    cards.remove("save");
    store.folder("cave").write_text("best", "900 m");

    assert_eq!(on_disk(&memory, "cards/save").unwrap(), "one move from a win");
    assert_eq!(on_disk(&memory, "cave/best").unwrap(), "900 m");
    assert_eq!((cards.read_text("save"), cards.list("")), (None, vec!["rounds".into()]));
    assert_eq!(cards.read_text("rounds").unwrap(), "won\n");
    assert!(store.flush().unwrap_err().contains("rounds"));
    assert_eq!(store.notices().take().len(), 1);

    full.store(false, Relaxed);
    assert_eq!((store.flush(), store.failure()), (Ok(()), None));
    let written = ["cards/rounds", "cards/save"].map(|name| on_disk(&memory, name));
    assert_eq!(written, [Some("won\n".into()), None]);
}

#[test]
fn a_slow_disk_holds_up_neither_writers_nor_readers() {
    let memory = Arc::<Memory>::default();
    let disk = Arc::new(Mutex::new(()));
    let busy = disk.lock().unwrap();
    let same_disk = disk.clone();
    memory.before_write(move |_| same_disk.lock().map(drop).map_err(|_| unreachable!()));
    let store = Store::on(memory.clone(), "/data", Access::FULL);
    store.write_in_background();
    let folder = store.folder("cards");
    for moves in ["1", "2", "3"] {
        folder.write_text("saves/golf", moves);
        assert_eq!(folder.read_text("saves/golf").unwrap(), moves);
    }
    assert_eq!(folder.list_folders(""), ["saves"]);
    assert_eq!(on_disk(&memory, "cards/saves/golf"), None);
    drop(busy);
    store.flush().unwrap();
    assert_eq!(on_disk(&memory, "cards/saves/golf").unwrap(), "3");
}

#[test]
fn a_line_on_its_way_to_the_disk_is_read_exactly_once() {
    let store = Store::on(Arc::<Memory>::default(), "/data", Access::FULL);
    store.write_in_background();
    let folder = store.folder("cards");
    for count in 1..=500 {
        folder.append("rounds", "won\n");
        assert_eq!(folder.read_text("rounds").unwrap().lines().count(), count);
    }
}

#[test]
fn bytes_that_are_not_text_are_set_aside_with_their_line() {
    let store = Store::on(Arc::<Memory>::default(), "/data", Access::FULL);
    let folder = store.folder("cards");
    folder.write_bytes("save", b"one\rtwo\nBob\x92s");
    assert_eq!((folder.read_text("save"), folder.list("")), (None, vec![]));
    assert!(store.notices().take()[0].text.contains("line 3"));
    assert_eq!(folder.peek(&folder.list_all("")[0]).unwrap(), b"one\rtwo\nBob\x92s");
}
