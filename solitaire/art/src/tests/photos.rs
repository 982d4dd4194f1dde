//! A player's pictures.

use glam::UVec2;

use super::home::Home;
use crate::{BackArt, Bitmap, CardArt, Photo, Picture, photo_cloth};

/// Both are 32 by 16 pixels, red at the left and blue at the right. The JPEG's Exif data says to
/// turn it a quarter clockwise.
const TURNED_JPEG: &[u8] = include_bytes!("turned.jpg");
const WEBP: &[u8] = include_bytes!("halves.webp");

fn add(home: &Home, name: &str, file: &[u8]) -> Result<Photo, String> {
    let name = home.collection.add_photo(&home.write(name, file)).finish()?;
    home.without_jobs().photo(&name).finish()
}

fn halves(size: UVec2) -> Vec<u8> {
    Bitmap::from_fn(size, |at| if at.x < size.x / 2 { [255, 0, 0, 255] } else { [0, 0, 255, 255] })
        .to_png()
}

fn hue(bitmap: &Bitmap, x: u32, y: u32) -> &'static str {
    match bitmap.pixel(UVec2::new(x, y)) {
        [100..=255, 0..=30, 0..=30, 255] => "red",
        [0..=30, 0..=30, 100..=255, 255] => "blue",
        [240..=255, 240..=255, 240..=255, 255] => "white",
        _ => "other",
    }
}

#[test]
fn a_cameras_picture_is_turned_the_right_way_up() {
    let photo = add(&Home::new(), "IMG_1.JPG", TURNED_JPEG).unwrap();
    assert_eq!(photo.bitmap().size, UVec2::new(16, 32));
    assert_eq!([hue(photo.bitmap(), 8, 4), hue(photo.bitmap(), 8, 28)], ["red", "blue"]);
}

#[test]
fn a_picture_is_known_by_its_contents_and_not_its_name() {
    let photo = add(&Home::new(), "saved.jpg", WEBP).unwrap();
    assert_eq!([hue(photo.bitmap(), 4, 8), hue(photo.bitmap(), 28, 8)], ["red", "blue"]);
}

#[test]
fn a_large_picture_is_kept_smaller_and_a_clear_one_on_white() {
    let home = Home::new();
    let wide = add(&home, "wide.png", &halves(UVec2::new(3840, 20))).unwrap();
    assert_eq!(wide.bitmap().size, UVec2::new(1920, 10));
    let clear = add(&home, "clear.png", &Bitmap::from_fn(UVec2::ONE, |_| [0; 4]).to_png()).unwrap();
    assert_eq!(hue(clear.bitmap(), 0, 0), "white");
    let names = home.collection.photos();
    home.collection.remove_photo(&names[0]);
    assert_eq!(home.collection.photos(), names[1..]);
}

#[test]
fn one_that_the_player_puts_in_the_folder_is_used_as_it_is() {
    let home = Home::new();
    home.write("data/solitaire/pictures/cat.jpg", TURNED_JPEG);
    assert_eq!(home.collection.photos(), ["cat.jpg"]);
    assert_eq!(
        home.collection.photo("cat.jpg").finish().unwrap().bitmap().size,
        UVec2::new(16, 32)
    );
}

#[test]
fn a_back_and_a_cloth_show_the_middle_of_a_picture_unstretched() {
    let stripe =
        |at: UVec2| if (90..110).contains(&at.x) { [255, 0, 0, 255] } else { [0, 0, 255, 255] };
    let photo = add(&Home::new(), "a.png", &Bitmap::from_fn(UVec2::new(200, 132), stripe).to_png());
    let photo = std::sync::Arc::new(photo.unwrap());
    let cloth = photo_cloth(&photo, UVec2::new(500, 500));
    assert_eq!(cloth.size, UVec2::splat(132));
    assert_eq!([54, 58, 74, 78].map(|x| hue(&cloth, x, 66)), ["blue", "red", "red", "blue"]);
    let art = CardArt { back: Some(BackArt::Photo(photo)), ..CardArt::default() };
    let back = art.render(Picture::Back, UVec2::new(100, 140));
    assert_eq!(
        [4, 39, 45, 59, 65].map(|x| hue(&back, x, 72)),
        ["white", "blue", "red", "red", "blue"]
    );
}

#[test]
fn a_bad_picture_is_refused_with_the_reason() {
    let (home, png) = (Home::new(), halves(UVec2::splat(64)));
    let mut huge = TURNED_JPEG.to_vec();
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x70, 0, 0x70, 0]);
    for (file, reason) in [
        (&b"GIF89a"[..], "is not a PNG, JPEG or WebP picture"),
        (b"", "is not a PNG, JPEG or WebP picture"),
        (&png[..png.len() / 2], "is damaged"),
        (&TURNED_JPEG[..60], "is damaged"),
        (&WEBP[..24], "is damaged"),
        (&huge, "52 million pixels"),
    ] {
        let message = add(&home, "a.png", file).err().unwrap();
        assert!(message.starts_with("“a.png” ") && message.contains(reason), "{message}");
    }
    assert!(home.collection.photos().is_empty());
}
