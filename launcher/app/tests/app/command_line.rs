//! The frame of the command line: exit codes, errors and pipes.

use crate::harness::Home;

#[test]
fn bad_usage_is_one_line_and_exit_two() {
    for (args, cause) in [
        (&["--frobnicate"][..], "--frobnicate"),
        (&["stat"], "stats"),
        (&["play", "chess"], "chess"),
        (&["stats", "--json", "--csv"], "--csv"),
        (&["stats", "--data-dir"], "--data-dir"),
    ] {
        let out = Home::new().run(args);
        assert_eq!((out.code, out.stdout.as_str()), (2, ""), "{args:?}");
        assert_eq!(out.stderr.lines().count(), 1, "{}", out.stderr);
        assert!(
            out.stderr.starts_with("parlour: ") && out.stderr.contains(cause),
            "{}",
            out.stderr
        );
    }
}

#[test]
fn bad_input_to_a_game_is_refused_before_a_display_is_needed() {
    for (args, cause) in [
        (&["play", "solitaire", "klondyke"][..], "klondyke"),
        (&["play", "solitaire", "--deal", "0"], "2147483647"),
        (&["play", "solitaire", "--deal", "-1"], "2147483647"),
        (&["play", "solitaire", "klondike", "--deal", "2147483648"], "2147483647"),
        (&["play", "solitaire", "freecell", "--deal", "8589934592"], "8589934591"),
        (&["play", "cave", "--seed", "9007199254740992"], "9007199254740991"),
    ] {
        let out = Home::new().run(args);
        assert_eq!((out.code, out.stderr.lines().count()), (1, 1), "{out:?}");
        assert!(out.stderr.contains(cause), "{out:?}");
    }
}

#[test]
fn help_is_a_result() {
    let out = Home::new().run(&["--help"]);
    assert_eq!((out.code, out.stderr.as_str()), (0, ""));
    assert!(out.stdout.contains("--data-dir"));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so_and_writes_nothing() {
    let home = Home::new();
    let gone = home.path().join("gone");
    for display in
        [None, Some(("DISPLAY", "nonsense".as_ref())), Some(("WAYLAND_DISPLAY", gone.as_os_str()))]
    {
        let out = home.command(&[]).envs(display).output().unwrap();
        let said = String::from_utf8_lossy(&out.stderr);
        assert_eq!((out.status.code(), said.lines().count()), (Some(1), 1), "{said}");
        assert!(said.contains("no display"), "{said}");
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_data_folder_that_is_a_file_is_bad_input() {
    let home = Home::new();
    home.write("file", "");
    let out = home.run(&["stats", "--data-dir", home.path().join("file").to_str().unwrap()]);
    assert_eq!(out.code, 1);
    assert!(out.stderr.contains("is not a folder"), "{}", out.stderr);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in [&["stats", "--csv"][..], &["stats"], &["completions", "bash"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let out = Home::new().command(args).stdout(writer).output().unwrap();
        assert_eq!((out.status.code(), out.stderr), (Some(0), Vec::new()), "{args:?}");
    }
}
