//! What follows `parlour play solitaire`.

use bevy::prelude::*;
use parlour_dark::DealNumber;
use parlour_host::{Arguments, Storage};

use crate::scripts;

#[derive(clap::Args, Resource)]
pub struct SolitaireArguments {
    /// A game's id, or the path of a .lua file [default: the one played last]
    pub variant: Option<String>,
    /// The deal, from 1 to 2147483647 [default: the game in progress]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub deal: Option<DealNumber>,
}

impl Arguments for SolitaireArguments {
    fn check(&self, storage: &Storage) -> Result<(), String> {
        let Some(name) = &self.variant else { return Ok(()) };
        let variant = scripts::library(storage).load(name);
        let dealt = variant.and_then(|rules| rules.deal(self.deal.unwrap_or(DealNumber::FIRST)));
        dealt.map(drop).map_err(|error| error.to_string())
    }
}
