//! What follows `parlour play GAME`, and a link's `#GAME`.

use std::path::Path;

use bevy::prelude::*;
use parlour_host::prelude::*;
use parlour_lua_game::LAST_SEED;
use parlour_packs::read_replay;
use parlour_platform::cli::parse_number;

/// The replays that a game keeps by itself.
pub const KEPT_REPLAYS: [&str; 2] = ["last", "best"];

#[derive(clap::Args, Resource, Clone, Default)]
#[group(multiple = false)]
pub struct LuaArguments {
    /// Play this seed
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_hyphen_values = true)]
    pub seed: Option<u64>,
    /// Play today's seed, which is the same for everyone
    #[arg(long)]
    pub daily: bool,
    /// Watch a recorded run: last, best or a file
    #[arg(long, value_name = "RUN")]
    pub replay: Option<String>,
}

fn parse_seed(text: &str) -> Result<u64, String> {
    parse_number(text, "seed", 0..=LAST_SEED)
}

impl Arguments for LuaArguments {
    fn check(&self, _: &Storage) -> Result<(), String> {
        let file = self.replay.as_deref().filter(|name| !KEPT_REPLAYS.contains(name));
        file.map(|file| read_replay(Path::new(file))).transpose().map(drop)
    }
}

impl LuaArguments {
    pub fn from_link(parts: &[&str]) -> Result<Vec<String>, String> {
        match parts {
            [] => Ok(Vec::new()),
            ["daily"] => Ok(vec!["--daily".into()]),
            [seed] => parse_seed(seed).map(|seed| vec!["--seed".into(), seed.to_string()]),
            _ => Err("this game's link has only a seed after its id".into()),
        }
    }
}
