//! Scripts that follow release 1's manual, kept as it printed them, load and play as they did.

use std::fs;

use parlour_dark::{Library, Playthrough};

use crate::{deal, repository};

const FOLDER: &str = "solitaire/dark/tests/dark/samples/release-1";

/// Each `ID.txt` is release 1's own output: a deal's number, the moves that win it, and its cards.
#[test]
fn the_tutorials_scripts_deal_and_are_won_as_in_release_1() {
    let library = Library::with_user_folder(&repository(FOLDER));
    for id in ["starter", "flower-garden", "wildflower", "citadel"] {
        let variant = library.load(id).unwrap();
        (1..=3).for_each(|number| variant.check(deal(number), 60).unwrap());

        let recorded = fs::read_to_string(repository(&format!("{FOLDER}/{id}.txt"))).unwrap();
        let [number, moves, dealt] = recorded.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("{id}.txt is cut off")
        };
        let mut game = Playthrough::new(variant.clone(), number.parse().unwrap()).unwrap();
        assert_eq!(variant.write_position(game.position()), dealt, "{id}");
        moves.split(' ').for_each(|mv| game.play(crate::mv(mv)).unwrap());
        assert!(game.is_won(), "{id}");
    }
}
