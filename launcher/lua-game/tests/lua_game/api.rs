//! What the functions of the API do, and what they say when they are misused.

use parlour_lua_game::{DrawnShape, LuaRun, RunStart, TextAlign, TextFont, TickInput, Viewer};

use crate::games::{blank_png, drawn, fault, game, load, png, text};

#[test]
fn shapes_are_placed_turned_and_scaled_until_the_pop() {
    let draw = "draw.push(100, 50, math.tau / 4, 2) draw.rect(0, 0, 10, 4, 0xff8000, 1) \
                draw.line(0, 0, 5, 0) draw.pop() draw.circle(1, 2, 3, nil, 4)";
    let [rect, line, circle] = &drawn(&game("", "", draw)).unwrap()[..] else { panic!() };
    assert_eq!((rect.at, rect.angle), ([96.0, 60.0], std::f32::consts::FRAC_PI_2));
    assert_eq!(rect.shape, DrawnShape::Rect { size: [20.0, 8.0], radius: 2.0, line: None });
    let points = vec![[100.0, 50.0], [100.0, 60.0]];
    assert_eq!(line.shape, DrawnShape::Line { points, width: 4.0 });
    assert_eq!(circle.at, [1.0, 2.0]);
    assert_eq!(circle.shape, DrawnShape::Circle { radius: 3.0, line: Some(4.0) });
}

#[test]
fn colours_are_plain_or_the_themes_and_fade() {
    let colours = "0x102030, colour.text, colour.fade(colour.bad, 0.2), colour.rgb(1, 0.2, 0), \
                   colour.hsv(1 / 3, 1, 1), colour.hsv(-1 / 6, 1, 0.2), colour.fade(colour.fade(0, 0.4), 0.5)";
    let draw = format!("for _, c in ipairs({{ {colours} }}) do draw.circle(0, 0, 1, c) end");
    let theme = std::array::from_fn(|index| [index as u8; 3]);
    let commands = drawn(&game("", "", &draw)).unwrap();
    let found: Vec<_> = commands.iter().map(|command| command.colour.resolve(&theme)).collect();
    let wanted = [
        [16, 32, 48, 255],
        [4, 4, 4, 255],
        [9, 9, 9, 51],
        [255, 51, 0, 255],
        [0, 255, 0, 255],
        [51, 0, 51, 255],
        [0, 0, 0, 51],
    ];
    assert_eq!(found, wanted);
}

#[test]
fn numbers_are_drawn_as_people_write_them() {
    for (number, wanted) in [("3.0", "3"), ("0.1 + 0.2", "0.3"), ("2 / 3", "0.67"), ("100", "100")]
    {
        let draw = format!("draw.text({number}, 0, 0, {{ align = 'right', font = 'title' }})");
        let (align, font) = (TextAlign::Right, TextFont::Title);
        let wanted = DrawnShape::Text { text: wanted.into(), size: 20.0, align, font };
        assert_eq!(drawn(&game("", "", &draw)).unwrap()[0].shape, wanted);
    }
}

#[test]
fn a_sheet_is_cut_into_frames_along_each_row() {
    let draw = "draw.sprite('art/hero', 5, 6, { frame = 5, scale = 2, flip = true })";
    let text = text("sheets = { ['art/hero'] = { 8, 4 } }", "", draw);
    let game = load(&text, &[("art/hero.PNG", &blank_png(24, 8))]).unwrap();
    let sprite = DrawnShape::Sprite { sheet: 0, frame: 4, size: [-16.0, 8.0] };
    assert_eq!(drawn(&game).unwrap()[0].shape, sprite);
    assert_eq!(game.sheets()[0].corner(4), [8, 4]);
}

#[test]
fn every_kind_of_png_becomes_four_bytes_a_pixel() {
    use png::ColorType::*;
    for (kind, pixel, wanted) in [
        (Grayscale, &[7][..], [7, 7, 7, 255]),
        (GrayscaleAlpha, &[7, 9], [7, 7, 7, 9]),
        (Rgb, &[1, 2, 3], [1, 2, 3, 255]),
        (Rgba, &[1, 2, 3, 4], [1, 2, 3, 4]),
    ] {
        let game = load(&text("", "", ""), &[("dot.png", &png(1, 1, kind, pixel))]).unwrap();
        assert_eq!(game.sheets()[0].pixels, wanted);
    }
}

#[test]
fn a_tone_has_its_length_and_its_pitch() {
    let sounds = "sounds = { a = { pitch = 100, notes = { 0, 12 }, seconds = 1, steady = true } }";
    let game = game(sounds, "sound.play('a', 0.5, 2)", "");
    let samples = &game.sounds()[0];
    let rises = |part: &[f32]| part.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count();
    assert_eq!(samples.len(), 44_100);
    assert!(
        rises(&samples[..22_050]).abs_diff(50) <= 1 && rises(&samples[22_050..]).abs_diff(100) <= 1
    );

    let mut run = LuaRun::start(&game, &RunStart::new(1)).unwrap();
    run.step(TickInput::default()).unwrap();
    let [request] = run.sounds()[..] else { panic!() };
    assert_eq!(
        (request.sound, request.volume, request.speed, request.looping),
        (0, 0.5, 2.0, false)
    );
}

#[test]
fn the_generator_covers_its_range_and_follows_the_seed() {
    let step = "local seen = {} \
        for _ = 1, 200 do \
          local x, wave = math.random(), math.noise(math.random(-9, 9), math.random(9)) \
          assert(x >= 0 and x < 1 and math.abs(wave) <= 1) \
          seen[math.random(3, 6)], figures.sum = true, figures.sum + wave \
        end \
        assert(seen[3] and seen[6] and not seen[2] and not seen[7])";
    let game = game("figures = { 'sum' }", step, "");
    let sum = |seed| {
        let mut run = LuaRun::start(&game, &RunStart::new(seed)).unwrap();
        run.step(TickInput::default()).unwrap();
        run.figures().unwrap()
    };
    assert_eq!(sum(5), sum(5));
    assert_ne!(sum(5), sum(6));
}

#[test]
fn another_file_is_required_by_its_path_and_its_faults_name_it() {
    let text = text(
        "figures = { 'x' }",
        "figures.x = require('lib.maths').half(8)",
        "require('lib/maths').half()",
    );
    let module = b"return {\n  half = function(x) return x / 2 end }";
    let game = load(&text, &[("lib/maths.lua", module)]).unwrap();
    let mut run = LuaRun::start(&game, &RunStart::new(1)).unwrap();
    run.step(TickInput::default()).unwrap();
    assert_eq!(run.figures().unwrap(), [4.0]);
    let error = run.draw(&Viewer::default()).unwrap_err();
    assert_eq!((&*error.file, error.line), ("toy/lib/maths.lua", Some(2)));
    assert_eq!(error.traceback, ["toy/game.lua:3"]);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let fields = "figures = { 'score' }, actions = { { id = 'jump', keys = { 'Space' } } }";
    for (step, wanted) in [
        ("draw.circle(1, 2, 3)", "`draw.circle` belongs in `game.draw`"),
        ("input.held('jumb')", "there is no action `jumb` in `game.actions`; did you mean `jump`?"),
        ("figures.scor = 1", "in `figures`, `scor` is not defined; did you mean `score`?"),
        ("sound.play('boom')", "there is no sound `boom`"),
        ("math.random(0)", "`math.random` has nothing to choose from 1 to 0"),
        ("math.random(2.5)", "`math.random` needs a whole number for `m`, not 2.5"),
        ("run.finish(true)", "`run.finish(true)` needs `can_win = true` in the game"),
        ("n = pointer.x", "`pointer` needs `pointer = true` in the game"),
    ] {
        assert_eq!(fault(fields, step, ""), format!("toy/game.lua:2: {wanted}"));
    }
    for (draw, wanted) in [
        ("math.random()", "`math.random` belongs in `game.start` or `game.step`"),
        ("draw.circle(1, nil, 3)", "`draw.circle` needs a number for `y`, not nil"),
        ("draw.circle(0 / 0, 2, 3)", "`draw.circle` needs a number for `x`, not NaN, as from 0/0"),
        ("draw.pop(1)", "too many arguments for `draw.pop()`"),
        ("draw.pop()", "`draw.pop` has no `draw.push`"),
        ("draw.cirle(1, 2, 3)", "in `draw`, `cirle` is not defined; did you mean `circle`?"),
        (
            "draw.text('a', 1, 2, { color = 0 })",
            "the style of `draw.text` has no `color`; did you mean `colour`?",
        ),
        (
            "draw.clear('red')",
            "`draw.clear` needs a colour, such as 0xff8800 or `colour.accent`, for `colour`, not text",
        ),
    ] {
        assert_eq!(fault(fields, "", draw), format!("toy/game.lua:3: {wanted}"));
    }
}
