//! Borrows a font from the system when some text has letters that Parlour's own fonts lack.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use skrifa::{FontRef, MetadataProvider};

use crate::frames::Frames;

pub(super) fn plugin(app: &mut App) {
    let between = borrow_fonts.after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, between.before(EguiPostUpdateSet::ProcessOutput));
}

fn borrow_fonts(
    mut gui: Single<(&mut EguiContext, &EguiFullOutput)>,
    frames: Res<Frames>,
    mut seen: Local<HashSet<char>>,
) {
    let (context, output) = &mut *gui;
    let mut missing = Vec::new();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        if let Shape::Text(text) = &clipped.shape {
            let letters = text.galley.text().chars();
            missing.extend(letters.filter(|&letter| !letter.is_ascii() && seen.insert(letter)));
        }
    }
    if missing.is_empty() {
        return;
    }
    let ctx = context.get_mut().clone();
    let families: Vec<_> = ctx.fonts(|fonts| {
        for font in fonts.definitions().font_data.values() {
            missing.retain(|&letter| !draws(&font.font, font.index, letter));
        }
        fonts.definitions().families.keys().cloned().collect()
    });
    if !missing.is_empty() {
        let frames = frames.clone();
        let search = async move {
            add_fonts_for(&ctx, missing, &families);
            frames.wake();
        };
        IoTaskPool::get().spawn(search).detach();
    }
}

fn add_fonts_for(ctx: &Context, mut missing: Vec<char>, families: &[FontFamily]) {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().collect();
    // The likest to Parlour's own come first.
    faces.sort_by_key(|face| {
        let (name, upright) = (&face.post_script_name, face.style == fontdb::Style::Normal);
        (!upright, face.weight.0.abs_diff(400), face.monospaced, !name.contains("Sans"), name.len())
    });
    for face in faces {
        let font = system.with_face_data(face.id, |file, index| {
            let found = missing.extract_if(.., |letter| draws(file, index, *letter)).count();
            (found > 0).then(|| FontData { index, ..FontData::from_owned(file.to_vec()) })
        });
        if let Some(font) = font.flatten() {
            let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            let families = families.iter().cloned().map(last).collect();
            ctx.add_font(FontInsert::new(&face.post_script_name, font, families));
        }
        if missing.is_empty() {
            break;
        }
    }
}

/// Whether a font has an outline for a letter. egui draws no other kind of glyph.
fn draws(file: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(file, index).is_ok_and(|font| {
        font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}
