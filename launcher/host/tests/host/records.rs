//! Totals follow from the rounds.

use parlour_host::Outcome::{Finished, Lost, Won};
use parlour_host::StatisticsReset;
use parlour_host::prelude::*;

use crate::toy::*;

#[test]
fn totals_are_kept_apart_by_variant_and_survive_a_restart() {
    let data = Data::new();
    let mut app = data.start();
    for (variant, outcome, seconds, percent, assisted) in [
        ("one", Won, 100.0, 100.0, false),
        ("one", Won, 20.0, 100.0, true),
        ("three", Won, 50.0, 100.0, false),
        ("one", Lost, 5.0, 20.0, false),
        ("one", Won, 300.0, 100.0, false),
    ] {
        let round = Round::new(variant, outcome).assisted(assisted);
        record(&mut app, round.figure(Figure::TIME, seconds).figure(Figure::PERCENT, percent));
    }
    for app in [&app, &data.start()] {
        let summary = |variant| app.world().resource::<Records>().summary(TOY, variant);
        let one = summary(Some("one"));
        assert_eq!(
            [one.played, one.won, one.assisted, one.streak, one.best_streak],
            [4, 3, 1, 1, 2]
        );
        assert_eq!(one.win_rate(), Some(0.75));
        // Neither the quick loss nor the assisted win counts towards the time.
        assert_eq!((one.best(Figure::TIME), one.average(Figure::TIME)), (Some(100.0), Some(200.0)));
        assert_eq!(one.average(Figure::PERCENT), Some(220.0 / 3.0));
        assert_eq!(one.total(Figure::TIME), Some(425.0));
        let all = summary(None);
        assert_eq!((all.played, all.best_streak, all.best(Figure::TIME)), (5, 3, Some(50.0)));
        assert_eq!(summary(Some("unplayed")), Summary::default());
    }
}

#[test]
fn a_game_that_cannot_be_won_has_no_win_rate() {
    let rounds = [30.0, f64::NAN, 50.0]
        .map(|score| Round::new("endless", Finished).figure(Figure::SCORE, score));
    let summary: Summary = rounds.iter().collect();
    assert_eq!((summary.played, summary.win_rate()), (3, None));
    assert_eq!(
        (summary.best(Figure::SCORE), summary.average(Figure::SCORE)),
        (Some(50.0), Some(40.0))
    );
}

#[test]
fn any_name_stays_one_round() {
    let data = Data::new();
    let mut app = data.start();
    let name = "a\nb\r\0\"),(\\ ♠";
    record(&mut app, Round::new(name, Won).again([name]));
    assert_eq!(rounds(&data.start()), rounds(&app));
}

#[test]
fn a_reset_keeps_a_copy() {
    let data = Data::new();
    data.write("toy/rounds.ron", sample("toy/rounds.ron"));
    let mut app = data.start();
    reset(&mut app).unwrap();
    record(&mut app, Round::new("golf", Won));
    assert_eq!((rounds(&app).len(), rounds(&data.start()).len()), (1, 1));
    assert_eq!(data.kept(".old"), [sample("toy/rounds.ron").as_bytes()]);
}

#[test]
fn figures_read_as_people_write_them() {
    for (figure, value, text) in [
        (Figure::TIME, 59.9, "0:59"),
        (Figure::TIME, 3_725.0, "1:02:05"),
        (Figure::SCORE, 999.0, "999"),
        (Figure::SCORE, 1_234_567.4, "1,234,567"),
        (Figure::SCORE, -52.0, "-52"),
        (Figure::SCORE, -0.01, "0"),
        (Figure::SCORE, 2.54, "2.5"),
        (Figure::PERCENT, 100.0, "100%"),
        (Figure::DISTANCE, 5_000.0, "5,000 m"),
    ] {
        assert_eq!(figure.format(value), text);
    }
}

#[test]
fn a_reset_puts_the_games_own_bests_aside_and_tells_it() {
    let data = Data::new();
    for name in ["toy/best.ron", "toy/daily/2026-12-29.ron", "toy/save.ron"] {
        data.write(name, name);
    }
    let mut app = data.start();
    assert_eq!(reset(&mut app).unwrap(), None);
    let folder = folder(&app);
    assert_eq!((folder.list(""), folder.list("daily")), (vec!["save.ron".into()], vec![]));
    assert_eq!((data.kept(".old").len(), folder.list_all("daily").len()), (1, 1));
    assert!(matches!(take(&mut app)[..], [StatisticsReset(TOY)]));
}

#[test]
fn a_round_that_is_recorded_again_counts_once_and_a_win_stays() {
    let data = Data::new();
    let mut app = data.start();
    for (id, outcome, note) in [
        (1, Lost, "a"),
        (2, Won, "b"),
        (1, Lost, "c"),
        (2, Lost, "d"),
        (3, Lost, "e"),
        (3, Won, "f"),
    ] {
        record(&mut app, Round::new("golf", outcome).id(u64::MAX - id).note(note));
    }
    for app in [&app, &data.start()] {
        assert_eq!(rounds(app).iter().map(|round| &*round.note).collect::<String>(), "bcf");
        let summary = app.world().resource::<Records>().summary(TOY, None);
        assert_eq!([summary.played, summary.won, summary.streak], [3, 2, 1]);
    }
}
