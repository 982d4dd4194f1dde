//! Every copy of Parlour saves, and none loses another's work.

use parlour_platform::store::{Folder, Store, Stored};

const SAVE: &str = "saves/golf.ron";

/// Copies that have each opened the same saved game.
fn copies<const N: usize>() -> (tempfile::TempDir, [Folder; N]) {
    let data = tempfile::tempdir().unwrap();
    Store::at(data.path()).folder("cards").write_text(SAVE, "dealt");
    let copies = [(); N].map(|()| Store::at(data.path()).folder("cards"));
    copies.iter().for_each(|copy| assert_eq!(copy.read_text(SAVE).unwrap(), "dealt"));
    (data, copies)
}

fn all_versions(folder: &Folder) -> Vec<String> {
    let names = [SAVE.to_owned()].into_iter().chain(folder.other_versions(SAVE));
    names.filter_map(|name| folder.read_text(&name)).collect()
}

#[test]
fn two_that_play_one_game_each_keep_their_latest() {
    let (_data, [first, second, later]) = copies();
    for turn in 1..=3 {
        first.write_text(SAVE, &format!("first {turn}"));
        second.write_text(SAVE, &format!("second {turn}"));
    }
    assert_eq!(all_versions(&first), ["first 3", "second 3"]);
    assert_eq!(all_versions(&second), ["second 3"]);
    assert_eq!(all_versions(&later), ["first 3", "second 3"]);
    assert_eq!(later.list("saves"), ["golf.ron"]);

    second.remove(SAVE);
    assert_eq!(all_versions(&later), ["first 3"]);
}

#[test]
fn finishing_a_game_leaves_what_another_copy_has_made_of_it() {
    let (_data, [first, second]) = copies();
    first.write_text(SAVE, "played on");
    assert_eq!(second.peek(SAVE).unwrap(), b"played on");
    second.remove(SAVE);
    assert_eq!(all_versions(&first), ["played on"]);
}

#[test]
fn taking_turns_makes_no_second_version() {
    let (_data, [first, second]) = copies();
    first.write_text(SAVE, "1");
    assert_eq!(second.read_text(SAVE).unwrap(), "1");
    second.write_text(SAVE, "2");
    assert_eq!(all_versions(&first), ["2"]);
}

#[test]
fn updates_from_copies_at_the_same_moment_are_all_kept() {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Count(u32);
    impl Stored for Count {
        const VERSION: u32 = 1;
    }
    let (_data, copies) = copies::<3>();
    let add_one = |count: Option<Count>| Some(Count(count.map_or(1, |Count(count)| count + 1)));
    std::thread::scope(|scope| {
        for copy in &copies {
            scope.spawn(move || (0..20).for_each(|_| copy.update("count.ron", add_one)));
        }
    });
    assert_eq!(copies[0].load::<Count>("count.ron").unwrap().0, 60);
}
