use bevy::prelude::*;
use parlour_cave_sim::{Cave, Generator, Mode};
use parlour_host::{OpenLink, prelude::*};

use super::player::CaveTester;

fn opened(link: &str) -> CaveTester {
    let mut player = CaveTester::new(&["--seed", "1"]);
    player.world_mut().write_message(OpenLink(link.into()));
    player.frames(4);
    player
}

#[test]
fn a_link_opens_its_cave_and_the_address_follows() {
    for (link, mode) in [
        ("#cave", Mode::default()),
        ("#cave/1/617", Mode::Chosen(Cave::classic(617.into()))),
        ("#cave/2/617", Mode::Chosen(Cave::new(Generator::Second, 617.into()))),
    ] {
        let player = opened(link);
        assert_eq!((&player.run().mode, player.now_playing().address().as_str()), (&mode, link));
    }
    assert_eq!(opened("#cave/daily").run().mode, Mode::Daily(Generator::Second));
}

#[test]
fn a_bad_link_opens_the_launcher_and_says_why() {
    for (link, why) in [
        ("#cave/3/617", "no cave generator 3"),
        ("#cave/0/617", "no cave generator 0"),
        ("#cave/617", "its generator and its seed"),
        ("#cave/2/-1", "is not a seed"),
        ("#cave/2/9007199254740992", "is not a seed"),
        ("#cave/2/617/eAEF", "cut off or damaged"),
    ] {
        let mut player = opened(link);
        assert_eq!(**player.world().resource::<State<Screen>>(), Screen::Launcher);
        let notices = player.notices();
        assert!(notices.iter().any(|notice| notice.contains(why)), "{link}: {notices:?}");
    }
}

#[test]
fn the_status_says_how_the_run_is_going() {
    let mut player = opened("#cave/2/617");
    assert_eq!(player.now_playing().status, "Cave, Chosen cave, seed 617, ready");
    player.tap(KeyCode::Space);
    assert_eq!(player.now_playing().status, "Cave, Chosen cave, seed 617, flying, 0 m");
    let flown = player.fly_and_crash(0.0);
    let end = format!("crashed at {} m, score {}", flown.distance.floor(), flown.score);
    assert_eq!(player.now_playing().status, format!("Cave, Chosen cave, seed 617, {end}"));
}

#[test]
fn one_press_shares_a_challenge_that_races_the_run() {
    let mut player = CaveTester::new(&[]);
    let flown = player.fly_and_crash(60.0);
    player.press("Challenge");
    let notice = player.notices().into_iter().find(|notice| notice.starts_with("Copied")).unwrap();
    let link = &notice[notice.find('#').unwrap()..notice.find(". Pasted").unwrap()];
    assert_eq!(player.now_playing().address(), "#cave");

    let friend = opened(&format!("https://example.org/parlour/{link}"));
    assert_eq!(friend.run().ghost.as_ref().map(|ghost| ghost.summary), Some(flown));
    assert_eq!(friend.now_playing().address(), link);
}
