//! A game that asks too much is stopped, with the reason.

use crate::games::{blank_png, drawn, fault, game, load, text};

#[test]
fn files_the_network_and_the_clock_are_out_of_reach() {
    for name in ["io", "os", "package", "debug", "load", "dofile", "coroutine"] {
        let wanted = format!("toy/game.lua:2: `{name}` is not available to scripts");
        assert_eq!(fault("", &format!("n = {name}"), ""), wanted);
    }
    assert!(fault("", "require('../other/game')", "").starts_with("toy/game.lua:2: "));
}

#[test]
fn an_endless_loop_or_a_memory_hog_is_stopped_wherever_it_is() {
    let endless = "the script runs too long: is a loop endless?";
    assert_eq!(fault("", "while true do end", ""), format!("toy/game.lua:2: {endless}"));
    assert_eq!(
        fault("", "", "while true do math.sin(1) end"),
        format!("toy/game.lua:3: {endless}")
    );
    assert_eq!(
        fault("start = function() while true do end end", "", ""),
        format!("toy/game.lua:1: {endless}")
    );
    assert_eq!(load("while true do end", &[]).err().unwrap().message, endless);
    let hog = fault(
        "start = function() local t = {} while true do t = { t, 1, 2, 3, 4 } end end",
        "",
        "",
    );
    assert_eq!(hog, "toy/game.lua:1: the script uses more than its 32 MB of memory");
}

#[test]
fn a_flood_is_stopped_even_under_pcall() {
    let flood = |count: u32, call: &str| format!("for _ = 1, {count} do pcall({call}) end");
    for (draw, wanted) in [
        (flood(20_001, "draw.circle, 1, 1, 1"), "more than 20000 things"),
        (flood(65, "draw.rect, 0, 0, 640, 360"), "over the whole canvas more than 64 times"),
        (flood(65, "draw.glow, 0, 0, 1e300"), "over the whole canvas more than 64 times"),
        (
            flood(200, "draw.line, 0, 0, 640, 360, 0, 999"),
            "over the whole canvas more than 64 times",
        ),
        (
            flood(99, "draw.polygon, { 0, 0, 640, 0, 640, 360, 0, 360 }"),
            "over the whole canvas more than 64 times",
        ),
        (
            "local p = {} for i = 1, 200 do p[2 * i - 1], p[2 * i] = i % 2 * 640, i % 3 * 180 end \
             pcall(draw.polygon, p)"
                .into(),
            "over the whole canvas more than 64 times",
        ),
        (flood(700, "draw.arc, 9, 9, 1, 0, 7"), "more than 50000 points of lines and polygons"),
        (flood(1_001, "draw.text, '0123456789', 0, 0"), "more than 10000 letters"),
    ] {
        assert_eq!(
            fault("", "", &draw),
            format!("toy/game.lua: the game draws {wanted} in one frame")
        );
    }
    let sounds = fault("sounds = { a = {} }", &flood(65, "sound.play, 'a'"), "");
    assert_eq!(sounds, "toy/game.lua: the game plays more than 64 sounds in one step");
    let rounds = fault("", &flood(101, "run.finish"), "");
    assert_eq!(rounds, "toy/game.lua: the game ends more than 100 rounds in one step");
    assert_eq!(drawn(&game("", "", &flood(20_000, "draw.circle, 1, 1, 1"))).unwrap().len(), 20_000);
}

#[test]
fn no_number_reaches_the_screen_that_it_cannot_paint() {
    let draw = "draw.push(1e308, -1e308, 1e308, 1e308) draw.push(1e308, 1e308, 1e308, 1e308) \
                draw.circle(1e308, 1e308, 1e308) draw.arc(1e308, 1e308, 1e308, 1e308, 1e308) \
                draw.rect(1e308, 1e308, 1e308, -1e308)";
    let shown = format!("{:?}", drawn(&game("", "", draw)).unwrap());
    assert!(!shown.contains("NaN") && !shown.contains("inf"), "{shown}");
}

#[test]
fn a_huge_or_damaged_picture_is_refused() {
    let refusal =
        |files: &[(&str, &[u8])]| load(&text("", "", ""), files).err().unwrap().to_string();
    let wide = "toy/a.png: it is 2049 by 1 pixels; the limit is 2048 a side";
    assert_eq!(refusal(&[("a.png", &blank_png(2049, 1))]), wide);
    let (large, small) = (blank_png(2048, 2048), blank_png(8, 8));
    let many = ["a.png", "b.png", "c.png", "d.png", "e.png"].map(|name| (name, &large[..]));
    assert_eq!(
        refusal(&many),
        "toy/e.png: it takes the game's pictures past their limit of 16 million pixels"
    );
    assert_eq!(
        refusal(&[("a.png", &small[..45])]),
        "toy/a.png: it is damaged, or is not a PNG file"
    );
    assert_eq!(refusal(&[("a.wav", &small)]), "toy/a.wav: it is damaged, or is not a WAV file");
}
