//! Links such as `#solitaire/freecell/617`: opening, following, sharing and pasting them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiInput, EguiPreUpdateSet, PrimaryEguiContext, egui};
use parlour_platform::text::brief;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::abilities::Abilities;
use crate::frames::Frames;
use crate::game_id::GameId;
use crate::gui::GuiState;
use crate::input::{Binding, Inputs, ReadInput};
use crate::launch::Launch;
use crate::notices::Notices;
use crate::registry::Registry;
use crate::screen::{Screen, ScreenChanged};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
/// The address of the published site, which a desktop's links start with if the build was told it.
const SITE: Option<&str> = option_env!("PARLOUR_SITE");

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NowPlaying>()
        .add_message::<OpenLink>()
        .add_message::<Share>()
        .add_message::<ShareLine>()
        .add_message::<ShareLink>()
        .add_message::<Paste>()
        .add_message::<Pasted>()
        .add_observer(start_afresh)
        .add_systems(
            PreUpdate,
            (take_pastes, open_links)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .after(ReadInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, copy_link.run_if(|abilities: Res<Abilities>| !abilities.page));
}

/// What is being played, for the page's address and for a screen reader. The game keeps it current.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct NowPlaying {
    /// The parts of the link after the game's id, such as `["freecell", "617"]`.
    pub link: Vec<String>,
    /// A line such as "FreeCell, deal 617, 12 moves".
    pub status: String,
    /// Named places that a driver of the page may aim at, in logical pixels from the top left.
    pub targets: Vec<(String, Vec2)>,
    game: Option<GameId>,
}

impl NowPlaying {
    /// The link from its `#`, or nothing at the launcher.
    pub fn address(&self) -> String {
        self.address_of(&self.link)
    }

    fn address_of(&self, parts: &[String]) -> String {
        let Some(game) = self.game else { return String::new() };
        let parts = parts.iter().map(|part| format!("/{}", utf8_percent_encode(part, ESCAPED)));
        format!("#{game}{}", parts.collect::<String>())
    }
}

/// Opens a link, or a whole address. An empty one opens the launcher, and so does a bad one, with
/// the reason.
#[derive(Message)]
pub struct OpenLink(pub String);

/// Copies the link to what is being played, or offers it to the system's list of ways to share.
#[derive(Message)]
pub struct Share;

/// The same with some words before the link, such as a result.
#[derive(Message)]
pub struct ShareLine(pub String);

/// The same for another link to this game, given as [`NowPlaying::link`] is. The address stays as it is.
#[derive(Message)]
pub struct ShareLink(pub Vec<String>);

/// Reads those three messages, for whatever answers them.
#[doc(hidden)]
#[derive(SystemParam)]
pub struct ShareRequests<'w, 's> {
    plain: MessageReader<'w, 's, Share>,
    lines: MessageReader<'w, 's, ShareLine>,
    links: MessageReader<'w, 's, ShareLink>,
    now: Res<'w, NowPlaying>,
}

impl ShareRequests<'_, '_> {
    /// The link to share from its `#`, and the words that go before it.
    pub fn take(&mut self) -> Option<(String, &str)> {
        let now = &self.now;
        let plain = self.plain.read().last().map(|_| (now.address(), ""));
        let line = self.lines.read().last().map(|line| (now.address(), line.0.as_str()));
        let link = self.links.read().last().map(|link| (now.address_of(&link.0), ""));
        line.or(link).or(plain)
    }
}

/// Asks a page for the clipboard, which cannot be read there at once. It comes as Ctrl+V's does.
#[derive(Message)]
pub struct Paste;

/// Text that the player pasted outside a text field, and that is not a link.
#[derive(Message)]
pub struct Pasted(pub String);

fn start_afresh(change: On<ScreenChanged>, mut now: ResMut<NowPlaying>, registry: Res<Registry>) {
    let game = change.0.game();
    let status = game.and_then(|id| registry.find(id)).map(|game| game.name.clone());
    *now = NowPlaying { game, status: status.unwrap_or_default(), ..default() };
}

/// The parts of a link, of which the first names the game.
fn parts(link: &str) -> Vec<String> {
    let path = link.trim().split_once('#').map_or("", |(_, path)| path);
    let parts = path.split('/').filter(|part| !part.is_empty());
    parts.map(|part| percent_decode_str(part).decode_utf8_lossy().into_owned()).collect()
}

fn open(world: &mut World, link: &str) -> Result<Screen, String> {
    let parts = parts(link);
    let parts: Vec<_> = parts.iter().map(String::as_str).collect();
    let Some((id, rest)) = parts.split_first() else { return Ok(Screen::Launcher) };
    let game = world.resource::<Registry>().named(&id.to_lowercase());
    let game = game.ok_or_else(|| format!("there is no game \"{id}\""))?;
    let (id, arguments) = (game.id, (game.links)(rest)?);
    Launch::new(id).args(arguments).try_apply(world).map(|()| id.screen())
}

fn open_links(mut links: MessageReader<OpenLink>, mut commands: Commands) {
    let Some(OpenLink(link)) = links.read().last() else { return };
    let link = link.clone();
    commands.queue(move |world: &mut World| {
        let screen = open(world, &link).inspect_err(|reason| refuse(world, reason));
        if screen.unwrap_or_default() == Screen::Launcher {
            NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), Screen::Launcher);
        }
    });
}

fn refuse(world: &World, reason: &str) {
    world.resource::<Notices>().warn(format!("That link cannot be opened: {}.", brief(reason)));
}

fn take_pastes(
    input: Single<&EguiInput, With<PrimaryEguiContext>>,
    inputs: Res<Inputs>,
    abilities: Res<Abilities>,
    gui: Res<GuiState>,
    registry: Res<Registry>,
    mut clipboard: ResMut<EguiClipboard>,
    mut pasted: MessageWriter<Pasted>,
    mut commands: Commands,
) {
    let from_page = input.events.iter().filter_map(|event| match event {
        egui::Event::Paste(text) => Some(text.clone()),
        _ => None,
    });
    // On a desktop bevy_egui passes a paste off as typing, so the keys are looked for.
    let is_paste = |press: Binding| press.as_on_us_keyboard() == Binding::key(KeyCode::KeyV).ctrl();
    let is_asked_for = !abilities.page && inputs.presses().any(is_paste);
    let from_keys = is_asked_for.then(|| clipboard.get_text()).flatten();
    for text in from_page.chain(from_keys).filter(|_| !gui.ctx.text_edit_focused()) {
        // A position may start with `#` too, but is more than one word.
        let names_a_game = parts(&text).first().is_some_and(|id| registry.named(id).is_some());
        let is_address = text.contains("://") && text.contains('#');
        if text.split_whitespace().count() == 1 && (names_a_game || is_address) {
            commands.queue(move |world: &mut World| {
                open(world, &text).inspect_err(|reason| refuse(world, reason)).ok();
            });
        } else {
            pasted.write(Pasted(text));
        }
    }
}

fn copy_link(
    mut requests: ShareRequests,
    gui: Res<GuiState>,
    notices: Res<Notices>,
    frames: Res<Frames>,
) {
    let Some((address, words)) = requests.take() else { return };
    let link = format!("{}{address}", SITE.unwrap_or_default());
    if words.is_empty() {
        notices.info(format!("Copied {link}. Pasted into Parlour, it opens this game."));
        gui.ctx.copy_text(link);
    } else {
        notices.info(format!("Copied: {words} {link}"));
        gui.ctx.copy_text(format!("{words} {link}"));
    }
    frames.next();
}
