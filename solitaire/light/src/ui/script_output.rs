//! What a script prints, beside the table and on standard error.

use std::collections::VecDeque;
use std::io::Write;

use bevy::prelude::*;
use parlour_dark::PrintedLine;
use parlour_host::prelude::*;

use super::side::beside;
use crate::state::session::{FromSession, SessionState};

/// Older lines are forgotten.
const MOST_LINES: usize = 300;

/// The lines since the deal. The panel is there while there are any.
#[derive(Resource, Default)]
pub struct ScriptOutput {
    pub lines: VecDeque<PrintedLine>,
    /// The player has closed it, until the next deal or version of the script.
    closed: bool,
}

pub(super) fn listen(
    mut events: MessageReader<FromSession>,
    session: Res<SessionState>,
    mut output: ResMut<ScriptOutput>,
) {
    let (current, variant) = (session.current(), session.current().variant());
    if events.read().filter(|event| event.changes_game()).count() > 0 {
        *output = default();
        // Many deals are made and dropped, so only the one on the table is heard, by dealing it again.
        if let Some(deal) = current.game().deal().filter(|_| !current.is_shuffling()) {
            variant.printing(|| variant.deal(deal)).ok();
        }
    }
    for line in variant.take_printed() {
        writeln!(std::io::stderr(), "{line}").ok();
        if output.lines.len() == MOST_LINES {
            output.lines.pop_front();
        }
        output.lines.push_back(line);
    }
}

pub(super) fn show(gui: Gui, mut output: ResMut<ScriptOutput>) {
    if output.closed || output.lines.is_empty() {
        return;
    }
    let newest_first = |ui: &mut egui::Ui| output.lines.iter().rev().for_each(|line| row(ui, line));
    if gui.panels(|ui| beside(ui, "Printed, newest first", 320.0, newest_first)) {
        output.closed = true;
    }
}

fn row(ui: &mut egui::Ui, PrintedLine { file, line, text }: &PrintedLine) {
    let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
    ui.spacing_mut().item_spacing.y = 1.0;
    if *line > 0 {
        ui.label(egui::RichText::new(format!("{name}:{line}")).small().weak());
    }
    ui.add(egui::Label::new(text).wrap().selectable(true));
    ui.add_space(7.0);
}
