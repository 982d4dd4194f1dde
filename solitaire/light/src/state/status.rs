//! Small facts that one part of the table tells the others.

use bevy::prelude::*;
use parlour_session::Catalogue;

/// Whether the opening deal has landed and been drawn. Work that can wait, waits for it. Written by
/// `view`.
#[derive(Resource, Default, PartialEq)]
pub struct DealShown(pub bool);

/// Whether a dialog hides the cards. Written by `ui`.
#[derive(Resource, Default, PartialEq)]
pub struct TableHidden(pub bool);

/// Whether time is being counted. Written by `play`.
#[derive(Resource, Default, PartialEq)]
pub struct ClockRunning(pub bool);

/// What has come of reading the scripts. Written by `scripts`.
#[derive(Resource, Default)]
pub struct ScriptReport {
    /// Nothing until every script has been listed.
    pub catalogue: Option<Catalogue>,
    /// Why the last good version of the game in play is still in use.
    pub fault: Option<String>,
}
