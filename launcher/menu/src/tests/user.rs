//! A player who finds widgets by their labels, and has only one device.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use parlour_host::egui::accesskit::{self, Node, Role, TreeUpdate};
use parlour_host::launcher::{Device, Games};
use parlour_host::prelude::*;
use parlour_host::testing::TestApp;

use crate::MenuPlugin;

pub const JUMP: Action = Action::new(
    "jump",
    "Jump",
    &[Binding::key(KeyCode::Space), Binding::pad(GamepadButton::South)],
);
pub const DUCK: Action =
    Action::new("duck", "Duck", &[Binding::key(KeyCode::KeyD), Binding::pad(GamepadButton::North)]);

/// The games are `game-1`, `game-2` and so on.
pub fn id(number: usize) -> GameId {
    GameId::new(format!("game-{number}").leak())
}

struct Numbered(usize);

impl GamePlugin for Numbered {
    fn game(&self) -> Game {
        Game::new(id(self.0), format!("Game {}", self.0))
            .actions([JUMP, DUCK])
            .figures([Figure::TIME])
    }
}

impl Plugin for Numbered {
    fn build(&self, _: &mut App) {}

    fn is_unique(&self) -> bool {
        false
    }
}

#[derive(Resource)]
struct HasQuit;

#[derive(Deref, DerefMut)]
pub struct MenuUser {
    #[deref]
    app: TestApp,
    device: Device,
    by_touch: bool,
    pub size: Vec2,
    _data: tempfile::TempDir,
}

impl MenuUser {
    pub fn new(device: Device, game_count: usize) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut games = Games::default();
        (1..=game_count).for_each(|number| games.add(Numbered(number)));
        let mut app = TestApp::with_games(games, Storage::at(&data), MenuPlugin);
        app.world_mut().run_system_cached(crate::parts::context).unwrap().enable_accesskit();
        let note_exit = |mut commands: Commands| commands.insert_resource(HasQuit);
        app.add_systems(First, note_exit.run_if(on_message::<AppExit>));
        app.frames(3);
        Self { app, device, by_touch: false, size: Vec2::new(1280.0, 720.0), _data: data }
    }

    pub fn on_phone(size: Vec2, game_count: usize) -> Self {
        let mut player = Self { by_touch: true, size, ..Self::new(Device::Pointer, game_count) };
        player.resize(size.x, size.y);
        player.frames(5);
        player
    }

    /// Gives the second game two rounds of golf and one of yukon.
    pub fn with_rounds(mut self) -> Self {
        let mut records = self.world_mut().resource_mut::<Records>();
        for (variant, outcome) in
            [("golf", Outcome::Won), ("golf", Outcome::Lost), ("yukon", Outcome::Won)]
        {
            let round = Round::new(variant, outcome)
                .figure(Figure::TIME, 60.0)
                .assisted(outcome == Outcome::Lost);
            records.record(id(2), round.again(["--no-such-flag"]));
        }
        self
    }

    pub fn has_quit(&self) -> bool {
        self.world().contains_resource::<HasQuit>()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    fn tree(&mut self) -> TreeUpdate {
        let world = self.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        output.platform_output.accesskit_update.clone().unwrap()
    }

    /// Where the widget with this label is.
    fn find(&mut self, label: &str) -> Option<Rect> {
        let nodes = self.tree().nodes;
        nodes.iter().find(|(_, node)| label_of(node) == label).and_then(|(_, node)| place_of(node))
    }

    /// All that has a label and can be pressed.
    pub fn targets(&mut self) -> Vec<(String, Rect)> {
        let nodes = self.tree().nodes.into_iter().map(|(_, node)| node);
        nodes
            .filter(|node| node.supports_action(accesskit::Action::Click))
            .filter(|node| node.role() != Role::ScrollBar && !label_of(node).is_empty())
            .filter_map(|node| Some((label_of(&node), place_of(&node)?)))
            .collect()
    }

    /// Moves a finger, and lets it rest before it lifts, so that the page does not glide on.
    pub fn swipe(&mut self, from: Vec2, by: Vec2) {
        self.touch(0, TouchPhase::Started, from);
        for step in (0..=5).chain([5; 10]) {
            self.frames(1);
            self.touch(0, TouchPhase::Moved, from + by * step as f32 / 5.0);
        }
        self.frames(1);
        self.touch(0, TouchPhase::Ended, from + by);
        self.frames(6);
    }

    pub fn sees(&mut self, text: &str) -> bool {
        self.tree().nodes.iter().any(|(_, node)| label_of(node).contains(text))
    }

    pub fn focused(&mut self) -> String {
        let tree = self.tree();
        let node = tree.nodes.iter().find(|(id, _)| *id == tree.focus);
        node.map(|(_, node)| label_of(node)).unwrap_or_default()
    }

    /// Presses a key, or the pad button that stands for it, and lets animations end.
    pub fn press(&mut self, key: KeyCode, button: GamepadButton) {
        for down in [true, false] {
            if self.device == Device::Pad { self.pad(button, down) } else { self.key(key, down) }
        }
        self.frames(14);
    }

    pub fn back(&mut self) {
        self.press(KeyCode::Escape, GamepadButton::East);
    }

    /// Brings a widget under the pointer, or the focus to it by arrows alone.
    pub fn reach(&mut self, label: &str) -> Rect {
        for _ in 0..30 {
            let target = self.find(label).unwrap_or_else(|| panic!("there is no {label:?}"));
            if self.by_touch {
                // Clear of the tabs at the foot, unless it stays where it is when swiped at.
                let below = target.max.y > self.size.y - 60.0;
                if below {
                    self.swipe(self.size * Vec2::new(0.5, 0.7), self.size * Vec2::new(0.0, -0.4));
                }
                if self.find(label) == Some(target) {
                    assert!(target.max.y <= self.size.y, "{label} is out of reach: {target:?}");
                    return target;
                }
                continue;
            }
            if self.device == Device::Pointer {
                if target.center().y < 720.0 {
                    return target;
                }
                self.point(Vec2::new(640.0, 400.0));
                self.scroll(-300.0);
                self.frames(30);
                continue;
            }
            let focused = self.focused();
            if focused == label {
                assert!(
                    target.min.y >= 0.0 && target.max.y <= 720.0,
                    "{label} is out of view: {target:?}"
                );
                return target;
            }
            let from = self.find(&focused).unwrap_or_else(|| panic!("nothing has the focus"));
            let (key, button) = match (target.center() - from.center()).to_array() {
                [_, y] if y > 20.0 => (KeyCode::ArrowDown, GamepadButton::DPadDown),
                [_, y] if y < -20.0 => (KeyCode::ArrowUp, GamepadButton::DPadUp),
                [x, _] if x > 0.0 => (KeyCode::ArrowRight, GamepadButton::DPadRight),
                _ => (KeyCode::ArrowLeft, GamepadButton::DPadLeft),
            };
            self.press(key, button);
        }
        panic!("{:?} cannot reach {label:?} from {:?}", { self.device }, self.focused());
    }

    pub fn choose(&mut self, label: &str) {
        let place = self.reach(label).center();
        if self.by_touch {
            self.swipe(place, Vec2::ZERO);
        } else if self.device == Device::Pointer {
            self.click(place);
            self.frames(4);
        } else {
            self.press(KeyCode::Enter, GamepadButton::South);
        }
    }
}

fn place_of(node: &Node) -> Option<Rect> {
    let bounds = node.bounds()?;
    Some(Rect::new(bounds.x0 as f32, bounds.y0 as f32, bounds.x1 as f32, bounds.y1 as f32))
}

/// A widget's words, without its icon.
fn label_of(node: &Node) -> String {
    let text = node.label().or(node.value()).unwrap_or_default();
    text.replace(|c| ('\u{e000}'..='\u{f8ff}').contains(&c), "").trim().to_owned()
}
