//! Verdicts that are known from elsewhere.

use parlour_dark::Move;
use parlour_solver::Verdict;

use crate::support::{deal, load, patient, reference, walk, wins};

#[test]
fn microsoft_deal_11982_is_lost_and_its_neighbours_are_not() {
    let freecell = load("freecell");
    let verdict = |number| patient(&freecell).solve(&deal(&freecell, number)).verdict;
    assert_eq!(
        [11_981, 11_982, 11_983].map(verdict),
        [Verdict::Winnable, Verdict::Lost, Verdict::Winnable]
    );
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn agrees_with_the_reference_solvers() {
    let folder = reference("positions");
    let entries = std::fs::read_dir(&folder).unwrap();
    let mut compared = 0;
    for path in
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "txt")
    {
        let (variant, text) = (
            load(path.file_stem().unwrap().to_str().unwrap()),
            std::fs::read_to_string(&path).unwrap(),
        );
        let verdicts = text.lines().filter_map(|line| line.strip_prefix("# verdict: "));
        let positions = variant.read_positions(&text).unwrap();
        for (position, known) in
            positions.iter().zip(verdicts).filter(|(_, known)| *known != "unknown").take(15)
        {
            let solver = patient(&variant).nodes(100_000);
            let verdict = solver.solve(position).verdict;
            if verdict != Verdict::Unknown {
                assert_eq!(
                    verdict.to_string(),
                    known,
                    "{}\n{}",
                    variant.id(),
                    variant.write_position(position)
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "only {compared} positions were decided");
}

#[test]
fn a_shuffled_redeal_follows_the_deals_own_shuffles() {
    let lucie = load("la-belle-lucie");
    let mut redeals = 0;
    for number in 1..=6 {
        let start = deal(&lucie, number);
        let outcome = patient(&lucie).nodes(1_000_000).solve(&start);
        if outcome.verdict == Verdict::Winnable {
            assert!(wins(&load("la-belle-lucie"), &start, &outcome.moves));
            redeals += outcome.moves.iter().filter(|mv| mv.to_string() == "s1").count();
            break;
        }
    }
    assert!(redeals > 0);
}

#[test]
fn solutions_repeat_no_position_and_move_no_card_twice_running() {
    let freecell = load("freecell");
    for number in 1..=20 {
        let start = deal(&freecell, number);
        let moves = patient(&freecell).solve(&start).moves;
        let positions = walk(&freecell, &start, &moves);
        assert!(freecell.progress(positions.last().unwrap()).is_won());
        assert_eq!(
            positions.iter().collect::<std::collections::HashSet<_>>().len(),
            positions.len()
        );
        for three in positions.windows(3) {
            let mut shortcuts = freecell
                .moves(&three[0])
                .into_iter()
                .filter(|&mv| matches!(mv, Move::Carry { count: 1, .. }));
            assert_eq!(
                shortcuts.find(|&mv| freecell.play(&three[0], mv).unwrap() == three[2]),
                None,
                "deal {number}"
            );
        }
    }
}
