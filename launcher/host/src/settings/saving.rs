//! Saves settings when they have changed.

use std::collections::BTreeMap;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use parlour_platform::store::Folder;

use crate::game_id::GameId;
use crate::input::Inputs;
use crate::quit::SaveChanges;
use crate::storage::{SaveNow, Storage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Savers>().add_systems(Last, save_changes.in_set(SaveChanges));
}

/// For the host and each game, what saves its settings if they have changed.
#[derive(Resource, Default)]
struct Savers(BTreeMap<Option<GameId>, Box<dyn FnMut(&World) + Send + Sync>>);

pub(super) fn folder(world: &World, game: Option<GameId>) -> Folder {
    let storage = world.resource::<Storage>();
    game.map_or_else(|| storage.top(), |id| storage.game(id))
}

pub(super) fn watch(
    world: &mut World,
    game: Option<GameId>,
    save_if_changed: impl FnMut(&World) + Send + Sync + 'static,
) {
    world.resource_mut::<Savers>().0.insert(game, Box::new(save_if_changed));
}

/// Stops saving a game's settings.
pub(crate) fn forget(world: &mut World, game: GameId) {
    world.resource_mut::<Savers>().0.remove(&Some(game));
}

fn save_changes(world: &mut World, mut save_now: Local<MessageCursor<SaveNow>>) {
    // A slider is saved when the finger, button or key lets go, and not at every step.
    if save_now.read(world.resource()).count() > 0 || !world.resource::<Inputs>().any_down() {
        let mut savers = std::mem::take(&mut world.resource_mut::<Savers>().0);
        savers.values_mut().for_each(|save| save(world));
        world.resource_mut::<Savers>().0 = savers;
    }
}
