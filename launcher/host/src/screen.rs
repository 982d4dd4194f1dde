//! Which game is open: entering, pausing, leaving and quitting.

use std::collections::HashMap;

use bevy::ecs::message::{MessageCursor, MessageRegistry, ShouldUpdateMessages};
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
use bevy::window::{WindowCloseRequested, WindowFocused};

use crate::frames::PaceFrames;
use crate::game::{Description, InsertArguments};
use crate::registry::Registry;
use crate::{Frames, GameId, Notices, Storage};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Pause>()
        .init_resource::<Scopes>()
        .add_systems(
            StateTransition,
            switch_games.in_set(StateTransitionSystems::TransitionSchedules),
        )
        .add_systems(OnEnter(Pause::Paused), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnExit(Pause::Paused), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(PreUpdate, (pause_on_focus_loss, quit_on_close))
        .add_systems(
            Last,
            (expire_messages.run_if(in_state(Pause::Paused)), follow_transitions, finish_quitting)
                .before(PaceFrames),
        );
}

/// What the window shows. A game's `OnExit` also runs when the player quits.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The launcher's own pages.
    #[default]
    Launcher,
    /// A game.
    Playing(GameId),
}

impl Screen {
    /// The game that is open, if any.
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Launcher => None,
            Self::Playing(id) => Some(id),
        }
    }
}

/// Whether the open game is paused. Virtual time, and so `FixedUpdate`, stops while it is.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing(_))]
pub enum Pause {
    /// The game has the input.
    #[default]
    Running,
    /// The pause menu has it.
    Paused,
}

/// A run condition: this game is open, paused or not.
pub fn playing(id: GameId) -> impl FnMut(Res<State<Screen>>) -> bool + Clone {
    move |screen| *screen == id.screen()
}

/// A run condition: this game is open and not paused.
pub fn running(
    id: GameId,
) -> impl FnMut(Res<State<Screen>>, Option<Res<State<Pause>>>) -> bool + Clone {
    move |screen, pause| {
        *screen == id.screen() && pause.is_some_and(|pause| *pause == Pause::Running)
    }
}

/// Ties resources to a game, as [`GameId::scoped`] ties entities.
pub trait GameScope {
    /// Makes `R` before the game's `OnEnter`, and removes it after its `OnExit`.
    fn init_game_resource<R: Resource + FromWorld>(&mut self, id: GameId) -> &mut Self;

    /// Removes `R`, which the game inserts itself, after its `OnExit`.
    fn remove_on_exit<R: Resource>(&mut self, id: GameId) -> &mut Self;
}

impl GameScope for App {
    fn init_game_resource<R: Resource + FromWorld>(&mut self, id: GameId) -> &mut Self {
        Scopes::of(self.world_mut(), id).enter.push(|world| {
            world.init_resource::<R>();
        });
        self.remove_on_exit::<R>(id)
    }

    fn remove_on_exit<R: Resource>(&mut self, id: GameId) -> &mut Self {
        Scopes::of(self.world_mut(), id).leave.push(|world| drop(world.remove_resource::<R>()));
        self
    }
}

#[derive(Resource, Default)]
struct Scopes(HashMap<GameId, Scope>);

#[derive(Clone, Default)]
struct Scope {
    enter: Vec<fn(&mut World)>,
    leave: Vec<fn(&mut World)>,
}

impl Scopes {
    fn of(world: &mut World, id: GameId) -> &mut Scope {
        world.get_resource_or_init::<Self>().into_inner().0.entry(id).or_default()
    }
}

/// A command that opens a game as `parlour play` would, or starts the open one afresh.
///
/// Arguments that the game refuses become a notice, and nothing else changes.
#[derive(Clone, Debug)]
#[must_use]
pub struct Launch {
    id: GameId,
    words: Vec<String>,
}

impl Launch {
    /// Opens a game with no arguments.
    pub fn new(id: GameId) -> Self {
        Self { id, words: Vec::new() }
    }

    /// Adds arguments, as typed after `parlour play ID`.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.words.extend(args.into_iter().map(Into::into));
        self
    }

    pub(crate) fn try_apply(self, world: &mut World) -> Result<(), String> {
        let game = world.resource::<Registry>().find(self.id);
        let game = game.ok_or_else(|| format!("There is no game \"{}\".", self.id))?;
        let arguments = game.parse_words(&self.words, world.resource())?;
        open(world, self.id, arguments);
        Ok(())
    }
}

impl Command for Launch {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(reason) = self.try_apply(world) {
            world.resource::<Notices>().warn(reason);
        }
    }
}

impl Description {
    /// Checks the command line's arguments, and returns what opens the game with them.
    pub fn opener(
        &self,
        matches: &clap::ArgMatches,
        storage: &Storage,
    ) -> Result<impl FnOnce(&mut App) + use<>, String> {
        let id = self.id;
        let mut arguments = Some(self.parse_matches(matches, storage)?);
        Ok(move |app: &mut App| {
            // Not sooner: a state set before `Startup` is entered before there is a camera.
            app.add_systems(PostStartup, move |world: &mut World| {
                if let Some(arguments) = arguments.take() {
                    open(world, id, arguments);
                }
            });
        })
    }
}

#[derive(Resource)]
struct NextArguments(GameId, InsertArguments);

fn open(world: &mut World, id: GameId, arguments: InsertArguments) {
    world.insert_resource(NextArguments(id, arguments));
    world.resource_mut::<NextState<Screen>>().set(id.screen());
    if world.contains_resource::<State<Pause>>() {
        NextState::set_if_neq(&mut world.resource_mut::<NextState<Pause>>(), Pause::Running);
    }
}

/// Triggered between one screen's `OnExit` and the next one's `OnEnter`.
#[derive(Event)]
pub(crate) struct ScreenChanged(pub Screen);

fn switch_games(world: &mut World, mut cursor: Local<MessageCursor<StateTransitionEvent<Screen>>>) {
    let Some(change) = cursor.read(world.resource()).last().cloned() else { return };
    if change.exited == change.entered && !change.allow_same_state_transitions {
        return;
    }
    let registry = world.resource::<Registry>().clone();
    let game_of = |screen: Option<Screen>| registry.find(screen?.game()?);
    if let Some(game) = game_of(change.exited) {
        let scope = Scopes::of(world, game.id).clone();
        let remove_arguments = game.arguments.map(|hooks| hooks.remove);
        scope.leave.into_iter().chain(remove_arguments).for_each(|remove| remove(world));
    }
    world.trigger(ScreenChanged(change.entered.unwrap_or_default()));
    if let Some(game) = game_of(change.entered) {
        let arguments = match world.remove_resource::<NextArguments>() {
            Some(NextArguments(id, arguments)) if id == game.id => Ok(arguments),
            _ => game.parse_words(&[], world.resource()),
        };
        match arguments {
            Ok(insert) => insert(world),
            Err(reason) => world.resource::<Notices>().warn(reason),
        }
        let scope = Scopes::of(world, game.id).clone();
        scope.enter.into_iter().for_each(|make| make(world));
    }
}

fn pause_on_focus_loss(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    screen: Res<State<Screen>>,
    registry: Res<Registry>,
    mut pause: ResMut<NextState<Pause>>,
) {
    let Some(change) = changes.read().last() else { return };
    // A new window reports that it lacks the focus before it first gets it.
    let lost = std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
    let game = screen.game().and_then(|id| registry.find(id));
    if lost && game.is_some_and(|game| game.pause_on_focus_loss) {
        NextState::set_if_neq(&mut pause, Pause::Paused);
    }
}

/// Bevy drops old messages only after a fixed tick, and there are none while paused.
fn expire_messages(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Ready;
}

fn follow_transitions(
    screen: Res<NextState<Screen>>,
    pause: Res<NextState<Pause>>,
    frames: Res<Frames>,
) {
    if !matches!((&*screen, &*pause), (NextState::Unchanged, NextState::Unchanged)) {
        frames.next();
    }
}

/// A command that leaves the open game, so that it saves, and then ends the program.
#[derive(Resource)]
pub struct Quit;

impl Command for Quit {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.queue(Quit);
    }
}

fn finish_quitting(
    quit: Option<Res<Quit>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    frames: Res<Frames>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(quit) = quit else { return };
    // One whole frame passes first, so that whatever waits for `Quit` has seen it.
    if *screen == Screen::Launcher && !quit.is_added() {
        exit.write(AppExit::Success);
    } else {
        NextState::set_if_neq(&mut next, Screen::Launcher);
        frames.next();
    }
}
