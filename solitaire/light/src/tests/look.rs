//! Decks and pictures of the player's, at the table.

use bevy::math::{UVec2, Vec2};
use bevy_egui::egui::accesskit::Node;
use bevy_egui::{EguiContext, EguiOutput};
use parlour_art::{CardShape, DeckFile, Design, Felt, felt};
use parlour_host::OpenFile;

use super::player::Player;
use crate::action::TableAction;
use crate::settings::{OtherBack, SolitaireSettings};
use crate::state::player_art::PlayerArt;

/// A deck of one card, which is so much higher than wide.
fn deck(height: f32) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg"><rect id="club_1" width="1" height="{height}" fill="#fff"/></svg>"##
    )
}

impl Player {
    fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        self.write(&format!("../{name}"), contents);
        let path = self.path(&format!("../{name}"));
        self.world_mut().write_message(OpenFile(path));
        self.frames(1);
    }

    fn wait_for_height(&mut self, height: f32) {
        self.wait(|player| player.table().viewport().shape.height == height);
        self.settle();
        let card = self.table().card_size().as_vec2();
        assert!((card.y - height * card.x).abs() <= 1.0, "{card}");
    }

    fn settings(&self) -> &SolitaireSettings {
        self.get()
    }

    #[track_caller]
    fn wait_for_notice(&mut self, part: &str) {
        self.wait_to_find(|player| player.notices().into_iter().find(|it| it.contains(part)));
    }

    /// Clicks what a screen reader would call by this name.
    #[track_caller]
    fn press_widget(&mut self, label: &str) {
        let middle = |player: &mut Player| {
            let mut outputs = player.world_mut().query::<(&mut EguiContext, &EguiOutput)>();
            let (mut ctx, output) = outputs.single_mut(player.world_mut()).ok()?;
            ctx.get_mut().enable_accesskit();
            let nodes = &output.platform_output.accesskit_update.as_ref()?.nodes;
            let named = |node: &&Node| node.label().is_some_and(|it| it.ends_with(label));
            let bounds = nodes.iter().map(|(_, node)| node).find(named)?.bounds()?;
            Some(Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0)
        };
        let middle = self.wait_to_find(middle);
        self.click(middle);
        self.frames(2);
    }
}

#[test]
fn a_dropped_deck_is_used_at_once_and_in_the_next_run() {
    let mut player = Player::dealt("klondike", 1);
    player.drop_file("tall.svg", deck(1.7));
    player.wait_for_height(1.7);
    assert_eq!(player.said(), "Added the deck Tall. Parlour fills in 51 of its cards");
    std::fs::remove_file(player.path("../tall.svg")).unwrap();
    let mut player = player.reopen(true);
    player.open(&["klondike"]);
    assert_eq!(player.table().viewport().shape.height, 1.7);
    player.set(|settings| settings.deck = None);
    player.wait_for_height(CardShape::OWN.height);
}

#[test]
fn the_deck_in_use_stays_when_another_is_refused() {
    let mut player = Player::dealt("klondike", 1);
    player.drop_file("tall.svg", deck(1.7));
    player.wait_for_height(1.7);
    let in_use = player.settings().deck.clone();
    player.drop_file("torn.svg", &deck(1.2)[..60]);
    player.wait_for_notice("“torn.svg” is damaged");
    let torn = player.path("../torn.svg");
    player.set(|settings| settings.deck = Some(DeckFile::System(torn)));
    player.wait_for_notice("“Torn” is damaged");
    assert_eq!((&player.settings().deck, player.table().viewport().shape.height), (&in_use, 1.7));
}

#[test]
fn parlours_cards_are_dealt_when_the_chosen_deck_has_gone() {
    let mut player = Player::new();
    player.set(|settings| settings.deck = Some(DeckFile::Added("lost.svgz".into())));
    player.open(&["klondike"]);
    player.wait_for_notice("“Lost” is no longer there");
    assert_eq!(player.table().viewport().shape, CardShape::OWN);
}

#[test]
fn faces_backs_and_cloths_are_chosen_from_previews() {
    let mut player = Player::dealt("klondike", 1);
    player.act(TableAction::Look);
    for label in ["Modern", "Backs", "Garnet", "Cloths", "Wine"] {
        player.press_widget(label);
    }
    let settings = player.settings();
    assert_eq!(
        (settings.design, settings.back.name(), settings.felt),
        (Design::Modern, "Garnet", Felt::Wine)
    );
}

#[test]
fn a_dropped_picture_waits_to_be_told_its_use_and_can_be_removed() {
    let mut player = Player::dealt("klondike", 1);
    player.drop_file("my cat.png", felt(Felt::Walnut, UVec2::splat(40)).to_png());
    player.wait(|player| player.get::<crate::ui::OpenDialog>().0.is_some());
    assert_eq!((&player.settings().other_back, &player.settings().cloth_photo), (&None, &None));
    player.press_widget("the cloth");
    player.wait(|player| player.get::<PlayerArt>().cloth.is_some());
    player.press_widget("Backs");
    player.press_widget("My cat");
    player.wait(|player| player.get::<PlayerArt>().back.is_some());
    assert!(matches!(player.settings().other_back, Some(OtherBack::Photo(_))));

    player.press_widget("Remove");
    assert!(player.settings().cloth_photo.is_some());
    player.press_widget("Remove for good");
    assert_eq!((&player.settings().other_back, &player.settings().cloth_photo), (&None, &None));
    assert!(player.notices().is_empty(), "{:?}", player.notices());
}
