//! Draws any picture for the cards that the player has chosen.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use parlour_dark::Face;

use crate::assets;
use crate::bitmap::Bitmap;
use crate::deck::drawn::DrawnDeck;
use crate::deck::part::DeckPart;
use crate::faces::{modern, parlour, traditional};
use crate::halo::Halo;
use crate::label;
use crate::photo::Photo;
use crate::picture::Picture;
use crate::placeholder;
use crate::shape::CardShape;
use crate::style::{Design, Style};
use crate::svg::{Drawing, MARGIN};

/// All that decides how cards look. It is cheap to clone and to compare.
#[derive(Clone, Default, PartialEq)]
pub struct CardArt {
    /// How Parlour's own cards are printed. They stand in for any that a deck lacks.
    pub style: Style,
    /// A deck of the player's.
    pub deck: Option<Arc<DrawnDeck>>,
    /// What the backs show in place of the style's design.
    pub back: Option<BackArt>,
}

/// A back that is not one of Parlour's.
#[derive(Clone, PartialEq)]
pub enum BackArt {
    /// The one that came with the deck.
    OfDeck,
    /// A picture of the player's.
    Photo(Arc<Photo>),
}

impl CardArt {
    /// The proportions of the cards.
    pub fn shape(&self) -> CardShape {
        self.deck.as_ref().map_or(CardShape::OWN, |deck| deck.shape())
    }

    /// Draws a picture for cards of `card` pixels.
    ///
    /// The bitmap shares the card's centre but is larger: its transparent margin holds any blur,
    /// and lets the sampler smooth the edges of a rotated card.
    pub fn render(&self, picture: Picture, card: UVec2) -> Bitmap {
        let (card, shape) = (card.max(UVec2::ONE), self.shape());
        let blank = Drawing::new(card, shape);
        match picture {
            Picture::Face(face) => self.front(face, card),
            Picture::Labelled(face) => {
                self.labelled(face, card).unwrap_or_else(|| self.own(face, card))
            }
            Picture::Back => self.back(card),
            Picture::Placeholder(mark) => mark.drawing(self.style, blank).render(),
            Picture::Numeral(number) => placeholder::numeral(number, self.style, blank).render(),
            Picture::LiftedShadow => Halo::LiftedShadow.render(card, shape),
            Picture::Glow => Halo::Glow.render(card, shape),
            Picture::Outline => Halo::Outline.render(card, shape),
            Picture::Veil => Halo::Veil.render(card, shape),
        }
    }

    /// The tight shadow of a card at rest, for a card to be laid [over](Bitmap::over).
    pub fn shadow(&self, card: UVec2) -> Bitmap {
        Halo::Shadow.render(card.max(UVec2::ONE), self.shape())
    }

    /// Some cards that overlap from left to right, as large as fits in the middle of a clear picture.
    pub fn preview(&self, pictures: &[Picture], size: UVec2) -> Bitmap {
        const STEP: f32 = 0.34;
        let (height, steps) = (self.shape().height, pictures.len().saturating_sub(1) as u32);
        let whole = Vec2::new(1.0 + STEP * steps as f32, height);
        let width = (size.as_vec2() / (whole + 0.16)).min_element();
        let (card, step) = ((Vec2::new(1.0, height) * width).as_uvec2(), (STEP * width) as u32);
        let shadow = self.shadow(card);
        let first = size.saturating_sub(shadow.size + UVec2::X * step * steps) / 2;
        let mut preview = Bitmap::from_fn(size, |_| [0; 4]);
        for (count, &picture) in (0..).zip(pictures) {
            let drawn = self.render(picture, card).over(shadow.clone());
            preview.overlay(&drawn, first + UVec2::X * step * count);
        }
        preview
    }

    fn front(&self, face: Face, card: UVec2) -> Bitmap {
        let theirs = || self.part(DeckPart::of(face), card);
        (!is_resolved_joker(face)).then(theirs).flatten().unwrap_or_else(|| self.own(face, card))
    }

    fn own(&self, face: Face, card: UVec2) -> Bitmap {
        let (blank, style) = (Drawing::new(card, self.shape()), self.own_style());
        match style.design {
            Design::Parlour => parlour::front(blank, face, style),
            Design::Traditional => traditional::front(blank, face, style),
            Design::Modern => modern::front(blank, face, style),
        }
        .render()
    }

    /// Beside a player's deck, ours are dark on pale paper in two colours, as its cards are.
    fn own_style(&self) -> Style {
        match self.deck {
            Some(_) => Style { design: Design::Parlour, four_colours: false, ..self.style },
            None => self.style,
        }
    }

    fn part(&self, part: DeckPart, card: UVec2) -> Option<Bitmap> {
        Some(self.deck.as_ref()?.part(part)?.resized(card).over(clear(card)))
    }

    fn labelled(&self, face: Face, card: UVec2) -> Option<Bitmap> {
        let deck = self.deck.as_ref().filter(|_| !is_resolved_joker(face))?;
        Some(label::labelled(deck, face, self.own_style(), card)?.over(clear(card)))
    }

    fn back(&self, card: UVec2) -> Bitmap {
        let mut paper = Drawing::new(card, self.shape());
        paper.add_paper("#fefdf9", self.style);
        match &self.back {
            Some(BackArt::OfDeck) if let Some(back) = self.part(DeckPart::Back, card) => back,
            Some(BackArt::Photo(photo)) => framed(photo, card).over(paper.render()),
            _ => {
                paper.add(assets::BACKS);
                paper.add(format!(r##"<use href="#{}"/>"##, self.style.back.name().to_lowercase()));
                paper.render()
            }
        }
    }
}

/// No deck has a joker that shows what it stands for.
fn is_resolved_joker(face: Face) -> bool {
    face.is_joker() && face.rank().is_some()
}

fn clear(card: UVec2) -> Bitmap {
    Bitmap::from_fn(card + 2 * MARGIN, |_| [0; 4])
}

/// A picture with round corners, which leaves a border of paper as Parlour's backs do.
fn framed(photo: &Photo, card: UVec2) -> Bitmap {
    let border = (card.x as f32 * 0.044).round() as u32;
    let field = card.saturating_sub(UVec2::splat(2 * border)).max(UVec2::ONE);
    let picture = photo.bitmap().cropped_like(field).resized(field);
    let mask = Halo::Veil.render(field, CardShape { corner: 0.04, ..CardShape::OWN });
    let margin = (mask.size - field) / 2;
    Bitmap::from_fn(field, |at| {
        let [red, green, blue, _] = picture.pixel(at);
        [red, green, blue, mask.pixel(at + margin)[3]]
    })
}
