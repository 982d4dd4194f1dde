//! Tells a program that drives the page where each pile, control and text is.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, Role};
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext};
use parlour_host::NowPlaying;
use serde_json::{Map, Value, json};

use crate::page::with_page;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, show_targets);
}

/// The middle of a widget in egui's points, under its label; a field with none is "Text field".
fn place(node: &Node) -> Option<(&str, [f64; 2])> {
    let field = (node.role() == Role::TextInput).then_some("Text field");
    let name = node.label().filter(|label| !label.is_empty()).or(field).or(node.value())?;
    let bounds = node.bounds()?;
    Some((name, [(bounds.x0 + bounds.x1) / 2.0, (bounds.y0 + bounds.y1) / 2.0]))
}

fn show_targets(
    gui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    now: Res<NowPlaying>,
) {
    let (mut context, output) = gui.into_inner();
    context.get_mut().enable_accesskit();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
    let widgets = nodes.filter_map(|(_, node)| place(node));
    let targets: Map<_, _> = widgets
        .map(|(name, middle)| (name.to_owned(), json!(middle.map(|points| points * zoom))))
        .chain(now.targets.iter().map(|(name, at)| (name.clone(), json!(at.to_array()))))
        .collect();
    with_page(|page| page.show_targets(&Value::Object(targets).to_string()));
}
