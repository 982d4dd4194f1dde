//! Loads the deck and the pictures that the settings name, and adds those that are dropped.

use std::sync::Arc;

use bevy::prelude::*;
use parlour_art::{DeckFile, DrawnDeck, Loading, Photo, is_deck, is_photo, title};
use parlour_host::prelude::*;

use crate::game_id::SOLITAIRE;
use crate::load::Load;
use crate::phase::Phase;
use crate::settings::{OtherBack, SolitaireSettings};
use crate::state::fitted::FittedLayout;
use crate::state::player_art::{ArtAdded, PlayerArt, PlayerCollection};
use crate::state::session::FromSession;

pub fn plugin(app: &mut App) {
    let systems = (add_files, follow_deck, follow_photos, report);
    app.add_message::<ArtAdded>()
        .init_game_resource::<PlayerCollection>(SOLITAIRE)
        .init_game_resource::<PlayerArt>(SOLITAIRE)
        .init_game_resource::<Loads>(SOLITAIRE)
        .add_systems(Update, systems.chain().in_set(Phase::Prepare));
}

#[derive(Resource, Default)]
struct Loads {
    deck: Follower<DeckFile, DrawnDeck>,
    /// The deck in use at a greater width, which is asked for once.
    larger: Option<(u32, Option<Load<DrawnDeck>>)>,
    back: Follower<String, Photo>,
    cloth: Follower<String, Photo>,
    additions: Vec<Load<Addition>>,
}

enum Addition {
    Deck(DeckFile, usize),
    Photo(String),
}

/// Keeps something in step with the setting that names it.
struct Follower<Name, T> {
    in_use: Option<Name>,
    coming: Option<(Name, Load<T>)>,
}

impl<Name, T> Default for Follower<Name, T> {
    fn default() -> Self {
        Follower { in_use: None, coming: None }
    }
}

impl<Name: Clone + PartialEq + Send + 'static, T: Send + 'static> Follower<Name, T> {
    /// The error is why what is wanted cannot be had. What is in use then stays.
    fn follow(
        &mut self,
        wanted: Option<&Name>,
        value: &mut Option<Arc<T>>,
        frames: &Frames,
        open: impl FnOnce(Name) -> Loading<T> + Send + 'static,
    ) -> Result<(), String> {
        self.coming.take_if(|(name, _)| Some(&*name) != wanted);
        match wanted {
            _ if wanted == self.in_use.as_ref() => {}
            None => (self.in_use, *value) = (None, None),
            Some(name) => {
                let copy = name.clone();
                let start = || (name.clone(), Load::start(frames, || open(copy)));
                if let Some(result) = self.coming.get_or_insert_with(start).1.poll(frames) {
                    self.coming = None;
                    (*value, self.in_use) = (Some(Arc::new(result?)), Some(name.clone()));
                }
            }
        }
        Ok(())
    }

    fn is_opening(&self) -> Option<bool> {
        self.coming.as_ref().map(|(_, load)| load.is_opening())
    }
}

fn card_width(fitted: &FittedLayout) -> u32 {
    fitted.table.as_ref().map_or(0, |table| table.card_size().x)
}

fn follow_deck(
    collection: Res<PlayerCollection>,
    fitted: Res<FittedLayout>,
    frames: Res<Frames>,
    notices: Res<Notices>,
    mut settings: ResMut<SolitaireSettings>,
    mut loads: ResMut<Loads>,
    mut art: ResMut<PlayerArt>,
) {
    let (Loads { deck, larger, .. }, source) = (&mut *loads, collection.clone());
    let card_width = card_width(&fitted);
    let open = move |file| source.deck(&file, card_width);
    if let Err(reason) = deck.follow(settings.deck.as_ref(), &mut art.deck, &frames, open) {
        notices.warn(reason);
        settings.deck.clone_from(&deck.in_use);
    }
    let settled = deck.in_use.clone().filter(|_| deck.coming.is_none());
    let (Some(file), Some(drawn)) = (settled, &art.deck) else {
        *larger = None;
        return;
    };
    let width = DrawnDeck::width_for(card_width);
    if width > larger.as_ref().map_or(drawn.width(), |&(asked, _)| asked) {
        let source = collection.clone();
        let load = Load::start(&frames, move || source.enlarged(&file, card_width));
        *larger = Some((width, Some(load)));
    }
    if let Some((_, slot)) = larger
        && let Some(result) = slot.as_mut().and_then(|load| load.poll(&frames))
    {
        // The smaller cards still serve if it fails.
        (*slot, art.deck) = (None, result.map(Arc::new).ok().or(art.deck.take()));
    }
}

fn follow_photos(
    collection: Res<PlayerCollection>,
    frames: Res<Frames>,
    notices: Res<Notices>,
    mut settings: ResMut<SolitaireSettings>,
    mut loads: ResMut<Loads>,
    mut art: ResMut<PlayerArt>,
) {
    let open = |source: PlayerCollection| move |name: String| source.photo(&name);
    let Loads { back, cloth, .. } = &mut *loads;
    let wanted = settings.back_photo();
    if let Err(reason) = back.follow(wanted, &mut art.back, &frames, open(collection.clone())) {
        notices.warn(reason);
        settings.other_back = back.in_use.clone().map(OtherBack::Photo);
    }
    let wanted = settings.cloth_photo.as_ref();
    if let Err(reason) = cloth.follow(wanted, &mut art.cloth, &frames, open(collection.clone())) {
        notices.warn(reason);
        settings.cloth_photo.clone_from(&cloth.in_use);
    }
}

fn add_files(
    mut opened: MessageReader<FileOpened>,
    fitted: Res<FittedLayout>,
    collection: Res<PlayerCollection>,
    frames: Res<Frames>,
    notices: Res<Notices>,
    mut settings: ResMut<SolitaireSettings>,
    mut loads: ResMut<Loads>,
    mut added: MessageWriter<ArtAdded>,
    mut said: MessageWriter<FromSession>,
) {
    let card_width = card_width(&fitted);
    let ours = opened.read().filter(|file| file.game == Some(SOLITAIRE));
    for path in ours.map(|file| file.path.clone()).filter(|it| is_deck(it) || is_photo(it)) {
        said.write(FromSession::said(format!("Reading {}…", title(&path))));
        let source = collection.clone();
        loads.additions.push(Load::start(&frames, move || match is_deck(&path) {
            true => source
                .add_deck(&path, card_width)
                .map(|(file, lacking)| Addition::Deck(file, lacking)),
            false => source.add_photo(&path).map(Addition::Photo),
        }));
    }
    loads.additions.retain_mut(|load| {
        let Some(result) = load.poll(&frames) else { return true };
        match result {
            Ok(Addition::Deck(file, lacking)) => {
                said.write(FromSession::said(match lacking {
                    0 => format!("Added the deck {}", file.name()),
                    _ => format!(
                        "Added the deck {}. Parlour fills in {lacking} of its cards",
                        file.name()
                    ),
                }));
                settings.choose_deck(file);
                added.write(ArtAdded::Deck);
            }
            Ok(Addition::Photo(name)) => drop(added.write(ArtAdded::Photo(name))),
            Err(reason) => notices.warn(reason),
        }
        frames.next();
        false
    });
}

fn report(loads: Res<Loads>, mut art: ResMut<PlayerArt>) {
    let stages = [loads.deck.is_opening(), loads.back.is_opening(), loads.cloth.is_opening()];
    art.is_opening = stages.contains(&Some(true));
    art.is_converting = stages.contains(&Some(false));
}
