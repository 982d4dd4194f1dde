//! The launcher in a real window.

use crate::harness::{Desktop, Home};

const BACKDROP: [u8; 3] = [0x11, 0x16, 0x1c];
const HIGH_CONTRAST_BACKDROP: [u8; 3] = [0, 0, 0];

#[test]
fn settings_and_the_windows_size_are_kept_and_a_second_copy_changes_neither() {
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
    second.key("F11");
    second.quit();
    assert!(second.log().contains("already running"), "{}", second.log());
    assert_eq!(home.read("settings.ron"), settings);
}

#[test]
fn without_a_graphics_adapter_it_names_the_remedy() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let no_drivers =
        ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, home.path().join("none.json")));
    let out = desktop.command(&home, &[]).envs(no_drivers).output().unwrap();
    let log = String::from_utf8_lossy(&out.stderr);
    assert_eq!(out.status.code(), Some(1), "{log}");
    assert!(log.contains("mesa-vulkan-drivers") && !log.contains("panicked"), "{log}");
}
