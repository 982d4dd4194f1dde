//! The launcher in a real window.

use crate::harness::{Desktop, Home};

const BACKDROP: [u8; 3] = [0x11, 0x16, 0x1c];
const SURFACE: [u8; 3] = [0x1b, 0x22, 0x2b];
const HIGH_CONTRAST_BACKDROP: [u8; 3] = [0, 0, 0];
const NO_VULKAN: [(&str, &str); 2] =
    [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];

#[test]
fn settings_and_the_windows_size_are_kept_and_a_second_copy_saves_too() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    home.write("settings.ron", "\u{feff}(\r\n  volume: loud,\r\n  effects: 0.5,\r\n)\r\n");
    let mut window = desktop.open(&home, &[]);
    window.wait_for_picture("the usual backdrop", |shot| shot.pixel(3, 300) == BACKDROP);
    assert!(window.log().contains("`volume: loud`"), "{}", window.log());

    // To the Settings tab, and down to its last row.
    let turn_on_high_contrast =
        "Up Right Right Return Down Down Down Down Down Down Down Down Down Down Return";
    window.key(turn_on_high_contrast);
    window.wait_for_picture("high contrast", |shot| shot.pixel(3, 300) == HIGH_CONTRAST_BACKDROP);
    window.resize(900, 640);
    window.wait_until("the size is saved", || home.read("session.ron").contains("width: 900"));
    // Killed, so nothing rests on a tidy end, and the lock must go by itself.
    drop(window);

    let mut first = desktop.open(&home, &[]);
    first.wait_for_picture("high contrast is kept", |shot| {
        shot.pixel(3, 300) == HIGH_CONTRAST_BACKDROP
    });
    assert_eq!(first.size(), (900, 640));
    assert!(!first.log().contains("parlour: "), "{}", first.log());
    let settings = home.read("settings.ron");
    assert!(settings.contains("effects: 0.5"), "{settings}");

    let mut second = desktop.open(&home, &[]);
    second.key(turn_on_high_contrast);
    second.wait_for_picture("it is off again", |shot| shot.pixel(3, 300) == BACKDROP);
    second.quit();
    assert_eq!(
        home.read("settings.ron"),
        settings.replace("high_contrast: true", "high_contrast: false")
    );
}

#[test]
fn without_a_graphics_adapter_it_names_the_remedy() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let no_drivers = [NO_VULKAN[0], NO_VULKAN[1], ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")];
    let out = desktop.command(&home, &[]).envs(no_drivers).output().unwrap();
    let log = String::from_utf8_lossy(&out.stderr);
    assert_eq!(out.status.code(), Some(1), "{log}");
    assert!(log.contains("mesa-vulkan-drivers") && !log.contains("panicked"), "{log}");
}

#[test]
fn it_draws_with_opengl_alone_and_follows_the_window_down_to_a_phones_size() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let mut window = desktop.start_window(desktop.command(&home, &[]).envs(NO_VULKAN));
    window.wait_for_picture("the backdrop", |shot| shot.pixel(3, 710) == BACKDROP);
    window.wait_until_still();
    window.resize(390, 844);
    window.wait_for_picture("tabs at the foot", |shot| {
        shot.pixel(3, 710) == BACKDROP && shot.pixel(3, 830) == SURFACE
    });
    window.quit();
}

#[test]
fn names_in_arabic_are_drawn_as_letters_and_not_as_boxes() {
    let Some(desktop) = Desktop::start() else { return };
    // Two names of as many letters would be the same row of boxes.
    let [one, other] = ["لعبة", "صبور"].map(|name| {
        let home = Home::new();
        home.write("solitaire/continue.ron", format!("(version: 1, data: \"{name}\")"));
        desktop.open(&home, &[]).wait_until_still()
    });
    assert!(one != other);
}
