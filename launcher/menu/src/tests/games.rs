//! What games add to the menu, and games that come and go.

use bevy::prelude::*;
use parlour_host::launcher::Device;
use parlour_host::prelude::*;
use parlour_host::{Register, ShowStatistics, Unregister};

use super::user::{DUCK, JUMP, MenuUser};

fn register(player: &mut MenuUser, game: Game) {
    Register(game).try_apply(player.world_mut()).unwrap();
    player.frames(3);
}

#[test]
fn tiles_and_pages_follow_a_game_that_comes_and_goes() {
    let snake = GameId::new("snake");
    for page in ["Games", "Statistics", "Controls"] {
        let mut player = MenuUser::new(Device::Pointer, 1);
        player.choose(page);
        assert!(!player.sees("Snake"));
        register(&mut player, Game::new(snake, "Snake").actions([DUCK]));
        player.choose("Snake");
        player.world_mut().commands().queue(Unregister(snake));
        player.frames(4);
        assert!(!player.sees("Snake") && player.sees("Game 1"), "{page}");
        assert_eq!(player.sees("Jump"), page == "Controls");
    }
}

#[test]
fn a_shortcut_on_a_tile_opens_the_game_with_its_arguments() {
    let mut player = MenuUser::new(Device::Pointer, 1);
    register(&mut player, Game::new(GameId::new("snake"), "Snake").shortcut("Daily", ["--daily"]));
    player.choose("Daily");
    assert!(player.sees("--daily"), "the game was given them, and refused");
    assert_eq!(**player.get::<State<Screen>>(), Screen::Launcher);
}

#[test]
fn a_games_button_in_the_pause_menu_resumes_it_and_sets_off_the_action() {
    #[derive(Resource, Default)]
    struct Jumps(usize);

    let snake = GameId::new("snake");
    let mut player = MenuUser::new(Device::Keyboard, 1);
    let count = |actions: Res<Actions>, mut jumps: ResMut<Jumps>| {
        jumps.0 += usize::from(actions.just_pressed(JUMP));
    };
    player.init_resource::<Jumps>().add_systems(Update, count.run_if(running(snake)));
    register(&mut player, Game::new(snake, "Snake").actions([JUMP]).pause_actions([JUMP]));
    player.choose("Snake");
    player.back();
    player.choose("Jump");
    assert_eq!((**player.get::<State<Pause>>(), player.get::<Jumps>().0), (Pause::Running, 1));
}

#[test]
fn a_game_opens_its_statistics_at_a_variant_and_back_returns_to_it() {
    let mut player = MenuUser::new(Device::Pointer, 2).with_rounds();
    player.choose("Game 2");
    for (variant, sees_golf) in [("yukon", false), ("never-played", true)] {
        player.world_mut().write_message(ShowStatistics { variant: Some(variant.into()) });
        player.frames(6);
        assert_eq!(**player.get::<State<Pause>>(), Pause::Paused);
        assert!(player.sees("Play yukon again"));
        assert_eq!(player.sees("Play golf again"), sees_golf);
        player.choose("Back");
        assert_eq!(**player.get::<State<Pause>>(), Pause::Running);
    }
}

#[test]
fn a_name_brings_no_control_of_direction_to_the_screen() {
    let mut player = MenuUser::new(Device::Pointer, 1);
    let (game, name) = (GameId::new("odd"), "odd\u{202e}name");
    register(&mut player, Game::new(game, name).summary(name));
    for variant in ["a", "b"] {
        let round = Round::new(variant, Outcome::Won).title(name).note(name);
        player.world_mut().resource_mut::<Records>().record(game, round);
    }
    player.get::<Notices>().warn(name);
    for label in ["Games", "Statistics", "odd name", "Reset statistics…"] {
        player.choose(label);
        assert!(player.sees("odd name") && !player.sees("\u{202e}"), "{label}");
    }
}
