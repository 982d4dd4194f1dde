//! Keeps the theme and the zoom in step with the player's preferences and the window.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet};

use crate::abilities::Abilities;
use crate::frames::Frames;
use crate::gui::{GuiState, sizes, theme};
use crate::settings::Preferences;

/// In a larger window than this, the interface grows with the window.
const USUAL_WINDOW: Vec2 = Vec2::new(1920.0, 1080.0);
/// Zoom gives way before the interface has fewer points than a small phone has, held either way.
const LEAST_ROOM: [Vec2; 2] = [Vec2::new(320.0, 500.0), Vec2::new(600.0, 320.0)];
const LEAST_ZOOM: f32 = 0.5;

pub(crate) fn plugin(app: &mut App) {
    app.world().resource::<Abilities>().tell(&app.world().resource::<GuiState>().ctx);
    app.add_systems(
        PreUpdate,
        (apply_theme.run_if(resource_changed::<Preferences>), apply_zoom)
            .before(EguiPreUpdateSet::ProcessInput),
    )
    .add_systems(PostUpdate, follow_touch_size.after(EguiPostUpdateSet::EndPass));
}

fn apply_theme(gui: Res<GuiState>, preferences: Res<Preferences>) {
    theme::apply(&gui.ctx, preferences.high_contrast, preferences.reduced_motion);
}

fn follow_touch_size(gui: Res<GuiState>, frames: Res<Frames>) {
    if sizes::review_touch_size(&gui.ctx) {
        theme::apply_spacing(&gui.ctx);
        frames.next();
    }
}

fn apply_zoom(
    mut gui: ResMut<GuiState>,
    preferences: Res<Preferences>,
    window: Single<&Window, With<PrimaryWindow>>,
    frames: Res<Frames>,
    mut unsettled: Local<u8>,
) {
    if gui.fit(window.size(), zoom(window.size(), preferences.zoom)) {
        // egui learns of the size in the next frame, and centres a dialog by the frame before.
        *unsettled = 3;
    }
    if *unsettled > 0 {
        *unsettled -= 1;
        frames.next();
    }
}

fn zoom(window: Vec2, preferred: f32) -> f32 {
    // In steps, since every new zoom means drawing the fonts again.
    let fitting = |size: Vec2| ((window / size).min_element() * 8.0).floor() / 8.0;
    let most = LEAST_ROOM.map(fitting).into_iter().fold(LEAST_ZOOM, f32::max);
    (preferred * fitting(USUAL_WINDOW).max(1.0)).min(most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_a_pixel_from_a_phone_to_full_hd_and_two_at_4k() {
        let at = |width: u16, height: u16| zoom(Vec2::new(width.into(), height.into()), 1.0);
        for (width, height) in [(360, 640), (390, 844), (844, 390), (1280, 720), (1920, 1080)] {
            assert_eq!(at(width, height), 1.0, "{width} by {height}");
        }
        assert_eq!([at(2560, 1440), at(3840, 2160), at(3840, 1080)], [1.25, 2.0, 1.0]);
    }

    #[test]
    fn zoom_gives_way_to_a_small_window() {
        assert_eq!(zoom(Vec2::new(1920.0, 1080.0), 3.0), 3.0);
        assert_eq!(zoom(Vec2::new(1200.0, 720.0), 3.0), 2.0);
        assert_eq!(zoom(Vec2::new(360.0, 640.0), 3.0), 1.125);
        assert_eq!(zoom(Vec2::new(400.0, 400.0), 1.0), 0.75);
    }
}
