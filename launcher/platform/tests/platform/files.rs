//! Files by their paths, and the watcher.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use parlour_platform::files::{self, Changes, Watch};

#[test]
fn a_file_past_the_limit_and_a_folder_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/script.lua");
    files::write(&path, &[b' '; 2048]).unwrap();
    let refusal = |path: &Path, limit| files::read(path, limit).unwrap_err().to_string();
    assert_eq!(files::read(&path, 2048).unwrap().len(), 2048);
    assert_eq!(refusal(&path, 1024), "is larger than the limit of 1 KB");
    assert_eq!(refusal(folder.path(), 1024), "is not a file");
    assert!(refusal(&path.with_extension("ron"), 1024).starts_with("cannot be read: "));
}

fn watch(folder: &Path) -> (Watch, Receiver<()>) {
    let (wake, woken) = channel();
    let mut watch = Watch::new(&["lua"], move || wake.send(()).unwrap_or(()));
    watch.set_folders([(folder, 2)]);
    (watch, woken)
}

fn assert_sees((watch, woken): &mut (Watch, Receiver<()>), what: &str, change: impl FnOnce()) {
    woken.try_iter().count();
    change();
    woken.recv_timeout(Duration::from_secs(60)).expect(what);
    loop {
        match watch.poll() {
            Changes::Settling(delay) => std::thread::sleep(delay),
            changes => return assert_eq!(changes, Changes::Settled, "{what}"),
        }
    }
}

#[test]
fn a_watch_follows_folders_that_come_and_go() {
    let data = tempfile::tempdir().unwrap();
    let [scripts, trash] = ["scripts", "trash"].map(|name| data.path().join(name));
    let inner = scripts.join("my.games");
    let watch = &mut watch(&scripts);
    assert_sees(watch, "the folder is made", || fs::create_dir_all(&inner).unwrap());
    assert_sees(watch, "a save", || fs::write(inner.join("a.lua"), "").unwrap());
    assert_sees(watch, "an inner folder goes", || fs::rename(&inner, &trash).unwrap());
    assert_sees(watch, "the folder goes", || fs::rename(&scripts, trash.join("all")).unwrap());
    assert_sees(watch, "it comes back", || fs::rename(trash.join("all"), &scripts).unwrap());
    assert_sees(watch, "a save after that", || fs::write(scripts.join("b.LUA"), "").unwrap());
}

#[test]
#[cfg(unix)]
fn a_watch_sees_the_file_that_a_link_leads_to() {
    let [scripts, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let target = elsewhere.path().join("mine.txt");
    fs::write(&target, "1").unwrap();
    std::os::unix::fs::symlink(&target, scripts.path().join("mine.lua")).unwrap();
    let watch = &mut watch(scripts.path());
    assert_sees(watch, "a save by renaming", || files::write(&target, b"2").unwrap());
}
