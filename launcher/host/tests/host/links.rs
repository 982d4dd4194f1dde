//! Links, pasted text and dropped files.

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;
use parlour_host::{OpenLink, Pasted};

use crate::toy::*;

fn level(app: &TestApp) -> Option<u32> {
    app.world().get_resource::<Board>().map(|board| board.level)
}

fn open(app: &mut TestApp, link: &str) -> Option<u32> {
    app.world_mut().write_message(OpenLink(link.into()));
    app.frames(2);
    level(app)
}

#[test]
fn a_link_opens_its_game_and_an_empty_one_the_launcher() {
    let data = Data::new();
    let app = &mut data.start();
    let links = ["#toy", "https://example.org/parlour/#toy/%37/", "#Toy/3", "#", "#toy", ""];
    assert_eq!(links.map(|link| open(app, link)), [Some(1), Some(7), Some(3), None, Some(1), None]);
    assert_eq!(app.notices(), [""; 0]);
}

#[test]
fn a_bad_link_opens_the_launcher_and_says_why() {
    let data = Data::new();
    let app = &mut data.start();
    for (link, cause) in
        [("#chess", "there is no game \"chess\""), ("#toy/10", "there is no level 10")]
    {
        app.enter(&[]);
        assert_eq!(open(app, link), None);
        assert_eq!(app.notices(), [format!("That link cannot be opened: {cause}.")]);
    }
}

#[test]
fn the_address_follows_the_game_and_keeps_its_parts_apart() {
    let data = Data::new();
    let app = &mut data.start();
    let address = |app: &TestApp| app.world().resource::<NowPlaying>().address();
    app.enter(&[]);
    app.world_mut().resource_mut::<NowPlaying>().link = vec!["a/b <c>".into(), "6-1".into()];
    assert_eq!(address(app), "#toy/a%2Fb%20%3Cc%3E/6-1");
    app.leave();
    assert_eq!(address(app), "");
}

#[test]
fn a_pasted_link_opens_and_other_text_goes_to_the_game() {
    let data = Data::new();
    let app = &mut data.start();
    app.paste(" https://example.org/#toy/4\n");
    assert_eq!(level(app), Some(4));
    app.paste("https://example.org/#toy/99");
    assert_eq!((level(app), app.notices().len()), (Some(4), 1));

    let position = "#toy\ntableau: AS";
    let seen = |mut pasted: MessageReader<Pasted>, notices: Res<Notices>| {
        pasted.read().for_each(|text| notices.info(text.0.clone()));
    };
    app.add_systems(Update, seen);
    app.paste(position);
    assert_eq!(app.notices(), [position]);
}

#[test]
fn a_dropped_file_opens_the_game_that_takes_it() {
    let data = Data::new();
    let app = &mut data.start();
    let mut drop = |name: &str| {
        let (window, path_buf) = (Entity::PLACEHOLDER, name.into());
        app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        (take::<FileOpened>(app), level(app), app.notices())
    };
    let refusal = "Parlour cannot open cat.png. It takes .toy.";
    assert_eq!(drop("/pictures/cat.png"), (vec![], None, vec![refusal.into()]));
    let opened = FileOpened { game: Some(TOY), path: "/levels/One.TOY".into() };
    assert_eq!(drop("/levels/One.TOY"), (vec![opened], Some(1), vec![]));
}
