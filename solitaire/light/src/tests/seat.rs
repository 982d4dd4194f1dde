//! A player's seat at a table with no display.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use parlour_dark::{Library, PileId, Playthrough, Position, Variant};
use parlour_host::launcher::Games;
use parlour_host::platform::store::{Access, Store};
use parlour_host::testing::TestApp;
use parlour_host::{Records, Round};
use tempfile::TempDir;

use crate::layout::{Hit, Table};
use crate::orders::{Order, Request, Requests};
use crate::play::{Assistant, Event, Session};
use crate::settings::{Collecting, Deals, SolitaireSettings};
use crate::view::{Motion, Stage};
use crate::{SOLITAIRE, SolitairePlugin, Step};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Deref, DerefMut)]
pub struct Seat {
    #[deref]
    app: TestApp,
    data: TempDir,
}

/// All that the table has said.
#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn listen(session: Res<Session>, mut heard: ResMut<Heard>) {
    for event in &session.events {
        if let Event::Said(text) | Event::Refused(_, text) = event {
            heard.0.push(text.clone());
        }
    }
}

pub fn pile(name: &str) -> PileId {
    name.parse().unwrap()
}

/// Reads a position in which `*` stands for all the other cards, `<*>` for them face down, and
/// `A-5H` for the Ace to the five of hearts.
pub fn position(variant: &Variant, text: &str) -> Position {
    const RANKS: &str = "A23456789TJQK";
    let spell_out = |word: &str| match word.as_bytes() {
        &[b'A', b'-', last, suit] => {
            let ranks = RANKS[..=RANKS.find(last as char).unwrap()].chars();
            ranks.map(|rank| format!("{rank}{} ", suit as char)).collect()
        }
        _ => format!("{word} "),
    };
    let line = |line: &str| line.split_whitespace().map(spell_out).collect::<String>() + "\n";
    let text: String = text.split(';').map(line).collect();
    let rest = variant.pack().iter().map(ToString::to_string).filter(|card| !text.contains(card));
    let [up, down] = [["", ""], ["<", ">"]].map(|[open, close]| {
        rest.clone().map(|card| format!("{open}{card}{close} ")).collect::<String>()
    });
    variant.read_position(&text.replace("<*>", &down).replace('*', &up)).unwrap()
}

/// A point at which a card, or an empty pile, can be seen.
pub fn point_on(table: &Table, position: &Position, hit: Hit) -> Option<Vec2> {
    let places = table.places(hit.pile, position.pile(hit.pile));
    let place = hit.card.map_or(table.base(hit.pile), |index| places[index]);
    let turn = Vec2::from_angle(place.degrees.to_radians());
    let shares = [0.0, -0.42, 0.42, -0.49, 0.49];
    let offsets = shares.into_iter().flat_map(|x| shares.map(|y| Vec2::new(x, y)));
    offsets
        .map(|offset| place.centre + turn.rotate(offset * table.card_size().as_vec2()))
        .find(|&point| table.pick(position, point) == Some(hit))
}

impl Seat {
    /// At the launcher, with nothing done for the player unless a test asks for it.
    pub fn new() -> Seat {
        let mut seat = Seat::start(tempfile::tempdir().unwrap(), true);
        seat.set(|settings| {
            (settings.deals, settings.collect) = (Deals::Any, Collecting::Off);
            (settings.finish, settings.still_winnable) = (false, false);
        });
        seat
    }

    fn start(data: TempDir, load_games: bool) -> Seat {
        let mut games = Games::default();
        games.add(SolitairePlugin);
        let storage = parlour_host::Storage::new(
            Store::open(Some(data.path().into()), Access { load_games, write: true }).unwrap(),
        );
        let listener = |app: &mut App| {
            app.init_resource::<Heard>().add_systems(Update, listen.in_set(Step::Show));
        };
        Seat { app: TestApp::with_games(games, storage, listener), data }
    }

    /// Quits, and starts the program again on the same files.
    pub fn reopen(mut self, load_games: bool) -> Seat {
        self.leave();
        drop(self.app);
        Seat::start(self.data, load_games)
    }

    pub fn dealt(variant: &str, deal: u64) -> Seat {
        let mut seat = Seat::new();
        seat.sit(&[variant, "--deal", &deal.to_string()]);
        seat
    }

    /// At a [`position`].
    pub fn at(id: &str, text: &str) -> Seat {
        let mut seat = Seat::dealt(id, 1);
        let variant = Library::shipped().load(id).unwrap();
        let start = position(&variant, text);
        seat.insert_resource(Session::new(id.into(), Playthrough::from_position(variant, start)));
        seat.settle();
        seat
    }

    pub fn sit(&mut self, arguments: &[&str]) {
        self.enter(arguments);
        self.settle();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub fn edit<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.world_mut().resource_mut()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut SolitaireSettings)) {
        change(&mut self.edit());
        self.frames(1);
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn game(&self) -> &Playthrough {
        self.session().game()
    }

    pub fn table(&self) -> &Table {
        self.get::<Stage>().table(self.session()).unwrap()
    }

    /// The moves so far, as they are written.
    pub fn history(&self) -> String {
        self.game().history().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn rounds(&self) -> &[Round] {
        self.get::<Records>().rounds(SOLITAIRE)
    }

    /// The last thing that the table said.
    pub fn said(&self) -> &str {
        self.get::<Heard>().0.last().map_or("", String::as_str)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.data.path().join("solitaire").join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    /// Runs frames until something is so, which may depend on another thread.
    #[track_caller]
    pub fn wait(&mut self, condition: impl Fn(&Seat) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < deadline, "gave up; the table said: {}", self.said());
            std::thread::sleep(Duration::from_millis(1));
            self.frames(1);
        }
    }

    /// Runs frames until every card has landed and every search has ended.
    #[track_caller]
    pub fn settle(&mut self) {
        self.frames(2);
        self.wait(|seat| {
            let motion = seat.get::<Motion>();
            let busy = seat.get::<Assistant>().is_busy() || seat.session().is_shuffling();
            !(motion.is_dealing() || motion.is_moving() || busy || seat.wants_frame())
        });
    }

    pub fn request(&mut self, request: Request) {
        self.edit::<Requests>().push(request);
        self.frames(2);
    }

    pub fn order(&mut self, order: Order) {
        self.request(Request::Order(order));
    }

    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            assert!(self.edit::<Session>().play(mv.parse().unwrap()), "{mv} is refused");
        }
        self.frames(1);
    }

    /// Where a card such as `7H` can be seen, or the top of a pile such as `t3`.
    pub fn spot(&self, name: &str) -> Vec2 {
        let position = self.session().position();
        let hit = match name.parse::<PileId>() {
            Ok(pile) => Some(Hit { pile, card: position.pile(pile).len().checked_sub(1) }),
            Err(_) => position.piles().find_map(|(pile, cards)| {
                let index = cards.iter().position(|card| card.face().to_string() == name)?;
                Some(Hit { pile, card: Some(index) })
            }),
        };
        point_on(self.table(), position, hit.unwrap()).unwrap()
    }

    /// Clicks, and lets enough time pass that the next click is not a double one.
    pub fn click_on(&mut self, name: &str) {
        let point = self.spot(name);
        self.click(point);
        self.frames(16);
    }

    /// Presses at one point and moves to another.
    pub fn hold(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.mouse(MouseButton::Left, true);
        self.frames(1);
        self.point(to);
        self.frames(1);
    }

    pub fn let_go(&mut self) {
        self.mouse(MouseButton::Left, false);
        self.frames(2);
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.hold(self.spot(from), self.spot(to));
        self.let_go();
    }
}
