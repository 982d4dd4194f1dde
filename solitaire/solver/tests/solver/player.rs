//! Winnable deals, hints, rewinding and the robot.

use parlour_dark::{Library, Move, Position, Variant};
use parlour_solver::{Difficulty, Verdict, robot_moves};

use crate::support::{deal, load, patient, walk, wins};

#[test]
fn a_found_deal_comes_with_its_win_in_a_users_script_too() {
    let script = "return variant { name = 'Mine', extends = 'klondike', stock = { draw = 2 }, tableau = { build = down_in_colour } }";
    for variant in
        [load("klondike"), load("golf"), Library::shipped().load_text("mine", script).unwrap()]
    {
        for wanted in [None, Some(Difficulty::Easy)] {
            let found = patient(&variant).find_deal(3, wanted).unwrap();
            assert!(wins(&variant, &variant.deal(found.number).unwrap(), &found.moves));
        }
    }
}

#[test]
fn a_deal_is_found_in_games_that_the_first_try_leaves_undecided() {
    for variant in [
        "pas-de-deux",
        "maze",
        "valentine",
        "sixty-thieves",
        "generals-patience",
        "german-patience",
        "poker-shuffle",
    ]
    .map(load)
    {
        let found = patient(&variant).find_deal(1, None).unwrap();
        assert!(wins(&variant, &variant.deal(found.number).unwrap(), &found.moves));
    }
}

#[test]
fn difficulty_is_not_one_label_for_all_deals() {
    let freecell = load("freecell");
    let solver = patient(&freecell);
    let found: std::collections::BTreeSet<_> =
        (0..200).map(|seed| solver.find_deal(seed, None).unwrap().difficulty).collect();
    assert!(found.into_iter().eq([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]));
}

#[test]
fn no_deal_is_found_in_a_game_that_cannot_be_won() {
    let script = "return variant { name = 'Shut', extends = 'freecell', cells = false, foundations = { space = nothing } }";
    let shut = Library::shipped().load_text("shut", script).unwrap();
    assert!(
        patient(&shut).timeout(std::time::Duration::from_millis(50)).find_deal(1, None).is_none()
    );
}

#[test]
fn rewinding_finds_the_last_winnable_position() {
    let golf = load("golf");
    let found = patient(&golf).find_deal(1, None).unwrap();
    let mut history = walk(&golf, &golf.deal(found.number).unwrap(), &found.moves[..10]);
    while let Ok(next) = golf.play(history.last().unwrap(), Move::TAP_STOCK) {
        history.push(next);
    }
    let verdicts: Vec<_> =
        history.iter().map(|position| patient(&golf).solve(position).verdict).collect();
    assert_eq!(verdicts.last(), Some(&Verdict::Lost));
    let expected = verdicts.iter().rposition(|&verdict| verdict == Verdict::Winnable);
    assert!(expected >= Some(10));
    let found = patient(&golf).turning_point(&history);
    assert_eq!((found.last_winnable, found.first_lost), (expected, expected.map(|step| step + 1)));
}

#[test]
fn an_undecided_position_counts_as_neither_winnable_nor_lost() {
    let freecell = load("freecell");
    let (start, lost) = (deal(&freecell, 1), deal(&freecell, 11_982));
    let won = walk(&freecell, &start, &patient(&freecell).solve(&start).moves).pop().unwrap();
    // A bisection that took the middle one for lost would never look beyond it.
    let history = [lost.clone(), lost.clone(), lost.clone(), won, lost];
    let found = patient(&freecell).nodes(100).turning_point(&history);
    assert_eq!((found.last_winnable, found.first_lost), (Some(3), None));
}

#[test]
fn a_deal_that_was_lost_from_the_start_has_no_winnable_position() {
    let klondike = load("klondike");
    let history = walk(&klondike, &deal(&klondike, 19), &[Move::TAP_STOCK; 5]);
    let found = patient(&klondike).turning_point(&history);
    assert_eq!((found.last_winnable, found.first_lost), (None, Some(0)));
}

#[test]
fn short_wins_are_within_their_targets_even_with_little_effort() {
    for (id, most) in [("klondike", 145), ("klondike-draw-three", 120), ("freecell", 80)] {
        let variant = load(id);
        let solver = patient(&variant).nodes(200_000).short(true);
        let mut lengths = Vec::new();
        for start in (1..=7).map(|number| deal(&variant, number)) {
            let solution = solver.solve(&start);
            if solution.verdict == Verdict::Winnable {
                assert!(wins(&variant, &start, &solution.moves));
                lengths.push(solution.moves.len());
            }
        }
        lengths.sort_unstable();
        assert!(lengths[lengths.len() / 2] <= most, "{id}: {lengths:?}");
    }
}

#[test]
fn shortening_never_lengthens_a_win_or_mends_a_line_that_is_none() {
    for variant in ["spider-one-suit", "golf", "pyramid", "cruel", "duchess"].map(load) {
        let solver = patient(&variant).nodes(20_000);
        let found = patient(&variant).find_deal(1, None).unwrap();
        let start = variant.deal(found.number).unwrap();
        let shorter = solver.shorten(&start, &found.moves);
        assert!(shorter.len() <= found.moves.len() && wins(&variant, &start, &shorter));
        assert_eq!(solver.shorten(&start, &found.moves[..3]), found.moves[..3]);
    }
}

#[test]
fn a_lost_game_still_has_a_legal_hint() {
    let freecell = load("freecell");
    let lost = deal(&freecell, 11_982);
    let outcome = patient(&freecell).solve(&lost);
    assert!(freecell.moves(&lost).contains(&outcome.best_line[0]));
}

#[test]
fn a_draw_is_a_hint_too() {
    let script = "return variant { name = 'Tiny', extends = 'klondike', ranks = { 1, 3 }, suits = { 'clubs' }, tableau = { deal = { 1 } } }";
    let tiny = Library::shipped().load_text("tiny", script).unwrap();
    let outcome =
        patient(&tiny).solve(&tiny.read_position("tableau: 3C\nstock: <AC> <2C>").unwrap());
    assert_eq!(outcome.moves[0], Move::TAP_STOCK);
}

#[test]
fn the_robot_comes_to_rest_in_every_game() {
    let library = Library::shipped();
    for id in library.ids() {
        let variant = library.load(id).unwrap();
        let mut position = deal(&variant, 1);
        let rests = (0..60).any(|_| {
            let moves = robot_moves(&variant, &position);
            position = walk(&variant, &position, &moves).pop().unwrap();
            moves.is_empty()
        });
        assert!(rests, "{id}");
    }
}

/// The same position with its face-down cards in reverse order.
fn with_other_secrets(variant: &Variant, position: &Position) -> Position {
    let text = variant.write_position(position).replace('\n', " \n ");
    let mut hidden: Vec<_> = text.split(' ').filter(|word| word.starts_with('<')).collect();
    let words: Vec<_> = text
        .split(' ')
        .map(|word| if word.starts_with('<') { hidden.pop().unwrap() } else { word })
        .collect();
    variant.read_position(&words.join(" ")).unwrap()
}

#[test]
fn the_robot_does_not_look_at_hidden_cards() {
    for variant in
        ["klondike", "klondike-draw-three", "spider", "yukon", "canfield", "tripeaks", "pyramid"]
            .map(load)
    {
        let mut chosen = 0;
        for number in 1..=5 {
            let start = deal(&variant, number);
            for position in walk(&variant, &start, &robot_moves(&variant, &start)) {
                let first = |position| robot_moves(&variant, position).first().copied();
                assert_eq!(
                    first(&position),
                    first(&with_other_secrets(&variant, &position)),
                    "{}",
                    variant.id()
                );
                chosen += 1;
            }
        }
        assert!(chosen > 10, "the robot hardly plays {}", variant.id());
    }
}
