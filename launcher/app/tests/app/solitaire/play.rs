//! `list`, `deal`, `moves` and `replay`.

use std::process::Command;

use super::{complaint, objects, result};
use crate::harness::{Home, skip};

const MICROSOFT_DEALS: [u64; 4] = [1, 617, 11982, 2_147_483_647];

/// Microsoft FreeCell's deal, from its published recipe.
fn microsoft_deal(number: u64) -> Vec<String> {
    let card = |rank| "CDHS".chars().map(move |suit| format!("{rank}{suit}"));
    let mut cards: Vec<_> = "A23456789TJQK".chars().flat_map(card).collect();
    let (mut state, mut piles) = (number, vec![Vec::new(); 8]);
    for dealt in 0..52 {
        state = (state * 214_013 + 2_531_011) % (1 << 31);
        piles[dealt % 8].push(cards.swap_remove((state >> 16) as usize % cards.len()));
    }
    piles.iter().map(|pile| pile.join(" ")).collect()
}

fn tableau(position: &str) -> Vec<&str> {
    position.lines().filter_map(|line| line.strip_prefix("tableau: ")).collect()
}

#[test]
fn freecell_deals_are_those_of_microsoft() {
    let home = Home::new();
    for number in MICROSOFT_DEALS {
        for game in ["freecell", "bakers-game"] {
            let position = result(&home, &format!("deal {game} {number}"), "");
            assert_eq!(tableau(&position), microsoft_deal(number), "{game} {number}");
        }
    }
}

#[test]
fn freecell_solvers_boards_read_as_the_same_deals() {
    let home = Home::new();
    for number in MICROSOFT_DEALS {
        let mut generator = Command::new("make-microsoft-freecell-board");
        let Ok(board) = generator.args(["-t", &number.to_string()]).output() else {
            return skip("Freecell Solver's board generator is not installed");
        };
        let position =
            result(&home, "replay freecell --position - --moves /dev/null", board.stdout);
        assert_eq!(tableau(&position), microsoft_deal(number));
    }
}

#[test]
fn the_list_has_the_games_and_with_all_the_benchmark_settings() {
    let home = Home::new();
    let games = objects(&result(&home, "list --json", ""));
    assert!(games.len() >= 111 && games.iter().all(|game| game["hidden"] == false));
    let game = games.iter().find(|game| game["id"] == "bakers-game").unwrap();
    assert_eq!([&game["name"], &game["group"]], ["Baker's Game", "FreeCell"]);
    assert_eq!(result(&home, "list --all", "").lines().count(), games.len() + 19);
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "nothing is written");
}

#[test]
fn a_printed_deal_has_the_moves_of_that_deal() {
    let home = Home::new();
    let moves = result(&home, "moves freecell --deal 1", "");
    // No top card of deal 1 is an Ace or fits on another.
    let to_cells = (1..=8).flat_map(|pile| (1..=4).map(move |cell| format!("t{pile}-c{cell}\n")));
    assert_eq!(moves, to_cells.collect::<String>());

    let typed = result(&home, "deal freecell 1", "").to_lowercase().replace('\n', "\r\n");
    let utf16: Vec<_> =
        format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(result(&home, "moves freecell --position -", utf16), moves);
}

#[test]
fn replay_prints_a_position_that_play_can_go_on_from() {
    let home = Home::new();
    let halfway = result(&home, "replay freecell --deal 1 --moves -", "t6-c1\r\nt6-c2");
    assert!(halfway.contains("cell: 3D\ncell: 2C\n"), "{halfway}");
    assert!(halfway.ends_with("# 0% complete after 2 moves\n"), "{halfway}");

    home.write("moves.txt", "t6-f1 c2-f1");
    let moves = home.path().join("moves.txt");
    let args = ["solitaire", "replay", "freecell", "--position", "-", "--json", "--moves"];
    let out = home.run_with_input(&[&args[..], &[moves.to_str().unwrap()]].concat(), halfway);
    let end = &objects(&out.stdout)[0];
    assert!(end["won"] == false && end["played"] == 2 && end["percent"] == 3, "{end}");
}

#[test]
fn bad_input_is_one_line_and_exit_one() {
    let home = Home::new();
    let huge = " ".repeat(17 << 20);
    for (line, input, cause) in [
        ("deal klondik 1", "", "did you mean `klondike`?"),
        ("deal gone.lua 1", "", "gone.lua: cannot be read"),
        ("deal klondike 0", "", "from 1 to 2147483647"),
        ("deal klondike -1", "", "from 1 to 2147483647"),
        ("moves klondike --deal 2147483648", "", "from 1 to 2147483647"),
        ("solve klondike --deal 1..2147483648", "", "from 1 to 2147483647"),
        ("deal freecell 8589934592", "", "to 8589934591"),
        ("moves klondike --position gone.txt", "", "cannot read gone.txt"),
        ("moves klondike --position -", "tableau: AS\ntableau: AS", "line 2: AS is doubled"),
        ("moves klondike --position -", &huge, "larger than the limit"),
        ("replay freecell --deal 1 --moves -", "t1-c1\nt1>c2", "line 2: `t1>c2` is not a move"),
        ("replay freecell --deal 1 --moves -", "t1-c1 t2-c1", "move 2, t2-c1, is refused"),
        ("solve freecell --deal 9..3", "", "ends before it starts"),
        ("solve freecell --deal 1 --timeout -1", "", "above 0"),
        ("solve freecell --deal 1 --timeout nan", "", "above 0"),
        ("solve freecell --deal 1 --threads 0", "", "number of threads"),
        ("solve freecell --position -", "", "there is no position here"),
    ] {
        let message = complaint(&home, line, input, 1);
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn bad_usage_is_exit_two() {
    for line in [
        "deal klondike",
        "moves klondike",
        "solve klondike --deal 1 --position -",
        "replay klondike --deal 1",
        "replay klondike --position - --moves -",
    ] {
        complaint(&Home::new(), line, "", 2);
    }
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    for line in
        ["list", "deal golf 1", "moves golf --deal 1", "check", "solve golf --deal 2..2147483647"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::new();
        let out =
            home.command(&["solitaire"]).args(line.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((out.status.code(), out.stderr), (Some(0), Vec::new()), "{line}");
    }
}
