//! `parlour export` and `parlour import`.

use crate::harness::Home;

fn round(at: u32, outcome: &str) -> String {
    format!("(version:1,at:{at},variant:\"golf\",title:\"Golf\",outcome:{outcome})\n")
}

fn totals(home: &Home) -> [u64; 2] {
    let out = home.run(&["stats", "--json"]).stdout;
    let whole: serde_json::Value = serde_json::from_str(out.lines().next().unwrap()).unwrap();
    ["played", "best_streak"].map(|field| whole[field].as_u64().unwrap())
}

#[test]
fn two_machines_rounds_add_up_once_and_streaks_follow_the_time() {
    let (laptop, desktop, stick) = (Home::new(), Home::new(), Home::new());
    laptop.write("solitaire/rounds.ron", round(10, "Won") + &round(30, "Won"));
    desktop.write("solitaire/rounds.ron", round(20, "Lost"));
    let zip = stick.path().join("mine.zip");
    let zip = zip.to_str().unwrap();
    for said in ["Added 2 rounds and 0 files.\n", "Everything in that file is here already.\n"] {
        let out = laptop.run(&["export", zip]);
        assert_eq!((out.code, out.stderr.as_str()), (0, ""));
        let out = desktop.run(&["import", zip]);
        assert_eq!((out.code, out.stdout.as_str(), out.stderr.as_str()), (0, said, ""));
        assert_eq!(totals(&desktop), [3, 1]);
    }
}

#[test]
fn an_export_goes_through_a_pipe_whole_or_changes_nothing() {
    let (laptop, desktop) = (Home::new(), Home::new());
    laptop.write("solitaire/rounds.ron", round(10, "Won"));
    let zip = laptop.command(&["export", "-"]).output().unwrap().stdout;

    let out = desktop.run_with_input(&["import", "-"], &zip[..zip.len() - 30]);
    let refusal =
        "parlour: nothing was imported from standard input: it is damaged, or is not a zip file\n";
    assert_eq!((out.code, out.stderr.as_str()), (1, refusal));
    assert_eq!(desktop.run_with_input(&["import", "-", "--no-save"], &zip).code, 2);
    assert_eq!(desktop.path().read_dir().unwrap().count(), 0);

    assert_eq!(desktop.run_with_input(&["import", "-"], &zip).code, 0);
    assert_eq!(totals(&desktop), [1, 1]);
}

#[test]
fn an_export_replaces_no_other_kind_of_file() {
    let home = Home::new();
    home.write("settings.ron", "(volume: 0.5)");
    let out = home.run(&["export", home.path().join("settings.ron").to_str().unwrap()]);
    assert!(out.code == 1 && out.stderr.contains("is not a zip"), "{out:?}");
    assert_eq!(home.read("settings.ron"), "(volume: 0.5)");
}
