//! What the app tells the page, at the end of a frame.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiOutput, PrimaryEguiContext};
use parlour_host::{ChooseFile, NowPlaying, OfferFile, OpenLink, Paste, ShareRequests};

use crate::page::with_page;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (show_link, show_texts, show_typing, pass_on_requests));
}

/// Keeps a value, and says whether it is new.
fn is_new<T: PartialEq + Clone>(shown: &mut T, value: &T) -> bool {
    let differs = shown != value;
    if differs {
        shown.clone_from(value);
    }
    differs
}

fn show_link(now: Res<NowPlaying>, mut opened: MessageReader<OpenLink>, mut shown: Local<String>) {
    // A link that was refused changes nothing here, but is still in the address.
    if is_new(&mut *shown, &now.address()) | (opened.read().count() > 0) {
        with_page(|page| page.show_link(&shown));
    }
}

fn show_texts(
    now: Res<NowPlaying>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut status: Local<String>,
    mut title: Local<String>,
) {
    if is_new(&mut *status, &now.status) {
        with_page(|page| page.show_status(&status));
    }
    if is_new(&mut *title, &window.title) {
        with_page(|page| page.show_title(&title));
    }
}

fn show_typing(output: Single<&EguiOutput, With<PrimaryEguiContext>>, mut shown: Local<[bool; 2]>) {
    let output = &output.platform_output;
    let (editing, over_text) = (output.ime.is_some(), output.mutable_text_under_cursor);
    if is_new(&mut *shown, &[editing, over_text]) {
        with_page(|page| page.show_typing(editing, over_text));
    }
}

fn pass_on_requests(
    mut shares: ShareRequests,
    mut pastes: MessageReader<Paste>,
    mut choices: MessageReader<ChooseFile>,
    mut offers: MessageReader<OfferFile>,
    mut exits: MessageReader<AppExit>,
) {
    with_page(|page| {
        if let Some((address, words)) = shares.take() {
            page.share(&address, words);
        }
        if pastes.read().count() > 0 {
            page.paste();
        }
        if let Some(ChooseFile(extensions)) = choices.read().last() {
            page.choose_file(extensions.iter().map(ToString::to_string).collect());
        }
        for offer in offers.read() {
            page.offer_file(&offer.name, offer.bytes.clone());
        }
        // There is no Quit, so only a fault of the renderer ends the app.
        if exits.read().count() > 0 {
            page.stopped();
        }
    });
}
