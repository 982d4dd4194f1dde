//! A player who finds widgets by their labels, and has only one device.

use bevy::prelude::*;
use bevy_egui::EguiOutput;
use parlour_host::egui::accesskit::{Node, TreeUpdate};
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

#[derive(Deref, DerefMut)]
pub struct Player {
    #[deref]
    app: TestApp,
    device: Device,
    _data: tempfile::TempDir,
}

impl Player {
    pub fn new(device: Device, game_count: usize) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut games = Games::default();
        (1..=game_count).for_each(|number| games.add(Numbered(number)));
        let mut app = TestApp::with_games(games, Storage::at(&data), MenuPlugin);
        app.world_mut().run_system_cached(crate::parts::context).unwrap().enable_accesskit();
        app.frames(3);
        Self { app, device, _data: data }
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
        let bounds = nodes.iter().find(|(_, node)| label_of(node) == label)?.1.bounds()?;
        Some(Rect::new(bounds.x0 as f32, bounds.y0 as f32, bounds.x1 as f32, bounds.y1 as f32))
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
        if self.device == Device::Pointer {
            self.click(place);
            self.frames(4);
        } else {
            self.press(KeyCode::Enter, GamepadButton::South);
        }
    }
}

/// A widget's words, without its icon.
fn label_of(node: &Node) -> String {
    let text = node.label().or(node.value()).unwrap_or_default();
    text.replace(|c| ('\u{e000}'..='\u{f8ff}').contains(&c), "").trim().to_owned()
}
