//! Draws every card of Parlour's designs or of the system's decks, a PNG for each, to be looked at.
//!
//! ```text
//! cargo run -p parlour-art --example contact_sheet -- FOLDER CARD_WIDTH [WORD…]
//! ```
//!
//! The words are `four-colours`, `high-contrast`, `large-above`, `large-in-corners`, and `system`
//! for the system's decks in place of Parlour's.

use std::error::Error;
use std::path::PathBuf;

use glam::UVec2;
use parlour_art::{
    BackArt, CardArt, Collection, Design, Felt, Indices, Picture, Style, felt, system_folders,
};
use parlour_dark::{Face, Suit};
use parlour_platform::clock::Stopwatch;
use parlour_platform::files;
use parlour_platform::jobs::JobRunner;
use parlour_platform::store::Store;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, width, words @ ..] = &arguments[..] else {
        return Err("give a folder and the width of a card in pixels".into());
    };
    let (folder, width) = (PathBuf::from(folder), width.parse()?);
    let has = |word: &str| words.iter().any(|given| given == word);
    let style = Style {
        four_colours: has("four-colours"),
        high_contrast: has("high-contrast"),
        indices: match (has("large-above"), has("large-in-corners")) {
            (true, _) => Indices::LargeAbove,
            (_, true) => Indices::LargeInCorners,
            _ => Indices::Standard,
        },
        ..Style::default()
    };
    let write =
        |name: &str, art| files::write(&folder.join(format!("{name}.png")), &sheet(&art, width));
    if !has("system") {
        for &design in Design::ALL {
            write(
                design.name(),
                CardArt { style: Style { design, ..style }, ..CardArt::default() },
            )?;
        }
        return Ok(());
    }
    let store = Store::at(&folder);
    let collection = Collection::new(&store, "solitaire", system_folders(), JobRunner::at_once());
    for listed in collection.decks() {
        let stopwatch = Stopwatch::start();
        match collection.enlarged(&listed.file, width).finish() {
            Ok(deck) => {
                println!("{}: {:.2?}, {:?}", listed.name, stopwatch.elapsed(), deck.shape());
                let (deck, back) = (Some(deck.into()), Some(BackArt::OfDeck));
                write(&listed.name, CardArt { style, deck, back })?;
            }
            Err(refusal) => println!("{refusal}"),
        }
    }
    Ok(())
}

fn sheet(art: &CardArt, width: u32) -> Vec<u8> {
    let card = UVec2::new(width, (width as f32 * art.shape().height) as u32);
    let (shadow, slot) = (art.shadow(card), card + width / 10);
    let mut sheet = felt(Felt::Green, slot * UVec2::new(14, 4) + width / 10);
    let last = [
        Picture::Back,
        Picture::Face(Face::JOKER),
        Picture::Labelled(Face::new(10, Suit::Hearts)),
        Picture::Labelled(Face::new(12, Suit::Spades)),
    ];
    for (row, (suit, last)) in (0..).zip(Suit::ALL.into_iter().zip(last)) {
        let faces = (1..=13).map(|rank| Picture::Face(Face::new(rank, suit)));
        for (column, picture) in (0..).zip(faces.chain([last])) {
            let drawn = art.render(picture, card).over(shadow.clone());
            sheet.overlay(&drawn, slot * UVec2::new(column, row));
        }
    }
    sheet.to_png()
}
