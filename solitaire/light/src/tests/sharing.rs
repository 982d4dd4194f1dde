//! Links, pastes and files.

use std::fs;

use bevy::prelude::*;
use parlour_dark::{DealNumber, Library};
use parlour_host::{NowPlaying, OpenFile, OpenLink, Screen};

use super::player::{OPEN, Player};

fn playing(player: &Player) -> (String, &str) {
    let now = player.get::<NowPlaying>();
    (now.address(), &now.status)
}

fn follow(player: &mut Player, link: &str) {
    player.world_mut().write_message(OpenLink(link.into()));
    player.frames(4);
}

fn drop_file(player: &mut Player, name: &str, contents: impl AsRef<[u8]>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    player.world_mut().write_message(OpenFile(folder.path().join(name)));
    player.frames(4);
}

fn freecell_617() -> String {
    let freecell = Library::shipped().load("freecell").unwrap();
    freecell.write_position(&freecell.deal(DealNumber::new(617).unwrap()).unwrap())
}

#[test]
fn a_link_opens_its_deal_and_the_address_and_the_status_follow_the_play() {
    let mut player = Player::new();
    follow(&mut player, "#solitaire/FreeCell/617");
    player.settle();
    let target = |name: &str| {
        player.get::<NowPlaying>().targets.iter().find(|(known, _)| known == name).unwrap().1
    };
    let (from, to, buried) = (target("t1"), target("c1"), target("t2x3"));
    assert_eq!(player.table().pick(player.current().position(), buried).unwrap().card, Some(4));
    player.hold(from, to);
    player.let_go();
    let expected = ("#solitaire/freecell/617".to_owned(), "FreeCell, deal 617, 1 move");
    assert_eq!(playing(&player), expected);
    for link in ["#solitaire/freecell/617", "#solitaire/freecell", "#solitaire"] {
        follow(&mut player, link);
        assert_eq!(playing(&player), expected, "{link} resumes it");
    }
}

#[test]
fn a_bad_link_says_why_and_names_no_file_or_option() {
    for (link, cause) in [
        ("#solitaire/glof", "`glof`"),
        ("#solitaire/golf/0", "not a deal number"),
        ("#solitaire/golf/1/2", "looks like"),
        ("#solitaire/..%2Fgolf.lua", "looks like"),
        ("#solitaire/--position=x", "looks like"),
    ] {
        let mut player = Player::new();
        follow(&mut player, link);
        assert_eq!(*player.get::<State<Screen>>(), Screen::Launcher);
        assert!(player.notices().concat().contains(cause), "{link}");
    }
}

#[test]
fn a_pasted_id_opens_its_game_and_a_wrong_one_changes_nothing() {
    let mut player = Player::dealt("klondike", 1);
    for (text, key, deal) in [("golf#9", "golf", 9), ("31", "golf", 31), ("glof#8", "golf", 31)] {
        player.paste(text);
        player.frames(4);
        player.tap(KeyCode::Enter);
        player.frames(3);
        assert_eq!((player.current().key(), player.game().deal().unwrap().get()), (key, deal));
    }
}

#[test]
fn a_position_is_played_from_an_argument_a_paste_or_a_dropped_file() {
    let text = freecell_617();
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ways: [&dyn Fn(&mut Player); 3] = [
        &|player| {
            player.write("board.txt", &text);
            let path = player.path("board.txt");
            player.open(&["freecell", "--position", path.to_str().unwrap()]);
        },
        &|player| player.paste(&text),
        &|player| drop_file(player, "board.txt", &utf16),
    ];
    for way in ways {
        let mut player = Player::dealt("freecell", 1);
        way(&mut player);
        player.frames(4);
        assert_eq!(player.current().variant().write_position(player.current().position()), text);
        let expected = ("#solitaire/freecell".to_owned(), "FreeCell, from a position, 0 moves");
        assert_eq!(playing(&player), expected);
    }
}

#[test]
fn a_dropped_script_joins_the_users_own_and_replaces_none() {
    let mut player = Player::new();
    let other = OPEN.replace("'Open'", "'Other'");
    for (file, script, id, name) in [
        ("My Game (1).lua", OPEN, "my-game-1", "Open"),
        ("golf.lua", OPEN, "golf-2", "Open"),
        ("my-game-1.lua", &other, "my-game-1-2", "Other"),
        ("my-game-1.lua", OPEN, "my-game-1", "Open"),
    ] {
        drop_file(&mut player, file, script);
        assert_eq!((player.current().key(), player.current().variant().name()), (id, name));
        assert_eq!(fs::read_to_string(player.path(&format!("scripts/{id}.lua"))).unwrap(), script);
    }
    drop_file(&mut player, "broken.lua", "return variant {\n name = = 1 }");
    assert!(player.notices().concat().contains("broken.lua:2:"));
    assert_eq!(
        fs::read_dir(player.path("scripts"))
            .unwrap()
            .flatten()
            .filter(|file| file.path().extension() == Some("lua".as_ref()))
            .count(),
        3
    );
}
