//! Lays the window out.

use bevy::prelude::*;
use parlour_host::egui::{Align2, LayerId, Rect as Area};
use parlour_host::prelude::*;
use parlour_lua_game::RunPhase;

use super::{bar, cards, paint, touch};
use crate::play::{CanvasPlace, OpenLuaGame, RunOrder};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<OpenLuaGame>));
}

fn show(
    mut gui: ParamSet<(Gui, Res<GuiState>)>,
    mut open: ResMut<OpenLuaGame>,
    mut place: ResMut<CanvasPlace>,
    actions: Res<Actions>,
    pause: Res<State<Pause>>,
    frames: Res<Frames>,
    mut backdrop: ResMut<ClearColor>,
    mut commands: Commands,
) {
    let (zoom, gui) = (gui.p1().zoom(), gui.p0());
    let ctx = gui.ctx();
    let mut order = None;
    let free = gui.panels(|ui| {
        order = bar::show(ui, &open, &mut commands);
        ui.available_rect_before_wrap()
    });
    let playing = open.running.as_ref().filter(|running| !running.session.is_replay());
    let touches = playing.filter(|_| ctx.input(|input| input.has_touch_screen()));
    let declared = touches.map_or(&[][..], |running| &running.declaration().actions);
    let (buttons, room) = touch::lay_out(declared, free);

    if let Some(picture) = &open.picture {
        let size = egui::Vec2::from(picture.game.declaration().canvas.map(f32::from));
        let scale = (room.size() / size).min_elem().max(0.0);
        let canvas = Area::from_center_size(room.center(), size * scale);
        let painter = ctx.layer_painter(LayerId::background()).with_clip_rect(canvas);
        // The camera clears the window anyway, and a second coat is not free.
        let [red, green, blue, _] = paint::canvas(&painter, picture, canvas, scale).to_array();
        backdrop.0 = Color::srgb_u8(red, green, blue);
        let corner = Vec2::new(canvas.left(), canvas.top()) * zoom;
        if (place.corner, place.scale) != (corner, scale * zoom) {
            (place.corner, place.scale) = (corner, scale * zoom);
            frames.next();
        }
    }
    touch::show(&ctx, &buttons, declared, place.touched);
    place.buttons = buttons.iter().map(|button| button.in_pixels(zoom)).collect();

    if *pause == Pause::Running {
        order = order.or(show_card(&ctx, &mut open, &actions, room, &mut commands));
    }
    if let Some(order) = order {
        commands.write_message(order);
        frames.next();
    }
}

fn show_card(
    ctx: &egui::Context,
    open: &mut OpenLuaGame,
    actions: &Actions,
    room: Area,
    commands: &mut Commands,
) -> Option<RunOrder> {
    if open.fault().is_some() {
        return cards::fault(ctx, open, room, commands);
    }
    let running = open.running.as_ref()?;
    match running.session.phase() {
        _ if open.asks => return cards::give_up(ctx, &mut open.asks),
        RunPhase::Over if !open.result_hidden => {
            return cards::result(ctx, running, &mut open.result_hidden, commands);
        }
        RunPhase::Ready => cards::ready(ctx, running, actions, room),
        RunPhase::Resuming => {
            let (painter, colour) =
                (ctx.layer_painter(LayerId::background()), theme::palette(ctx).muted);
            painter.text(
                room.center(),
                Align2::CENTER_CENTER,
                "Resuming…",
                theme::body(16.0),
                colour,
            );
        }
        _ => {}
    }
    None
}
