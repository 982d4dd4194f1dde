//! The game on the table. Every change to it passes through here, and is committed at once.

mod playback;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::Resource;
use parlour_dark::{FinishedRound, Move, PileId, PileKind, Playthrough, Position, Variant};

use super::Run;
use playback::Playback;
pub use playback::Player;

/// Seconds that the player's card has to land before another is moved for them.
const LANDING: f32 = 0.28;

/// Something to show or sound. The position says where cards are; these only add effects.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Dealt,
    /// With the new percent complete, if the move raised it.
    Moved(Move, Option<u8>),
    /// An undo, a redo or a jump.
    Stepped,
    Refused(Run, String),
    Said(String),
    Hinted(Move),
    Won,
}

/// A number that has never been given before.
fn stamp() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

#[derive(Resource)]
pub struct Session {
    source: String,
    game: Playthrough,
    sitting: u64,
    revision: u64,
    moves: Vec<Move>,
    power_moves: bool,
    hint: Option<Move>,
    playback: Option<Playback>,
    /// Seconds until a move may be made for the player.
    rest: f32,
    pub events: Vec<Event>,
    /// The cards are still in the pack, while a winnable deal is sought.
    pub(super) shuffling: bool,
    /// Moves that win from the start, where the deal came with them.
    pub(super) proof: Vec<Move>,
    pub(super) ended: Vec<FinishedRound>,
    pub(super) unsaved: bool,
}

impl Session {
    /// `source` is what the library loads the variant by: an id or a path.
    pub fn new(source: String, mut game: Playthrough) -> Session {
        game.set_power_moves(true);
        Session {
            source,
            moves: game.moves(),
            game,
            sitting: stamp(),
            revision: stamp(),
            power_moves: true,
            hint: None,
            playback: None,
            rest: 0.0,
            events: vec![Event::Dealt],
            shuffling: false,
            proof: Vec::new(),
            ended: Vec::new(),
            unsaved: false,
        }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn game(&self) -> &Playthrough {
        &self.game
    }

    pub fn variant(&self) -> &Variant {
        self.game.variant()
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Differs for each deal and each reload of the rules.
    pub fn sitting(&self) -> u64 {
        self.sitting
    }

    /// Differs after each change of position.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_shuffling(&self) -> bool {
        self.shuffling
    }

    /// Whether cards can be moved.
    pub fn is_open(&self) -> bool {
        !self.shuffling && !self.game.is_won()
    }

    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    /// The legal moves. A hint is one even if it is a power move and those are off.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().copied().chain(self.hint.filter(|hint| !self.moves.contains(hint)))
    }

    /// The piles to which a run can go.
    pub fn destinations(&self, run: Run) -> impl Iterator<Item = PileId> {
        self.moves().filter_map(move |mv| match mv {
            Move::Carry { to, .. } if mv == run.to(to) => Some(to),
            _ => None,
        })
    }

    pub fn set_power_moves(&mut self, allowed: bool) {
        if std::mem::replace(&mut self.power_moves, allowed) != allowed {
            self.game.set_power_moves(allowed);
            self.moves = self.game.moves();
        }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.events.push(Event::Said(text.into()));
    }

    pub fn refuse(&mut self, run: Run, reason: impl ToString) {
        self.events.push(Event::Refused(run, reason.to_string()));
    }

    /// Plays the player's move, or refuses it with the reason.
    pub fn play(&mut self, mv: Move) -> bool {
        if !self.is_open() {
            return false;
        }
        self.stop();
        let before = self.percent();
        let played = if self.hint == Some(mv) { self.game.replay(mv) } else { self.game.play(mv) };
        match &played {
            Ok(()) => self.moved(mv, before),
            Err(refusal) => self.refuse(Run::moved_by(mv, self.position()), refusal),
        }
        self.rest = LANDING;
        played.is_ok()
    }

    /// Sends a run to its best place, or taps its pile.
    pub fn send(&mut self, run: Run) -> Option<Move> {
        let hinted = self.hint.filter(|&hint| Run::moved_by(hint, self.position()) == run);
        let Some(mv) = hinted.or_else(|| self.game.best_move(run.pile, run.count)) else {
            if run.count > 0 || run.pile.kind == PileKind::Stock {
                self.refuse(run, run.why_it_stays(&self.game));
            }
            return None;
        };
        self.play(mv).then_some(mv)
    }

    pub fn percent(&self) -> u8 {
        self.variant().progress(self.position()).percent()
    }

    fn moved(&mut self, mv: Move, percent_before: u8) {
        self.changed();
        let raised = Some(self.percent()).filter(|&percent| percent > percent_before);
        self.events.push(Event::Moved(mv, raised));
        if self.game.is_won() {
            self.stop();
            self.end_round();
            self.events.push(Event::Won);
        }
    }

    fn changed(&mut self) {
        (self.revision, self.hint, self.unsaved) = (stamp(), None, true);
        self.moves = self.game.moves();
    }

    /// Undoes or redoes up to a step, if there is one.
    pub fn go_to(&mut self, step: usize) {
        self.stop();
        if step != self.game.step() && self.game.go_to(step) {
            self.changed();
            self.events.push(Event::Stepped);
        }
    }

    pub fn undo(&mut self) {
        self.go_to(self.game.step().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.game.step() + 1);
    }

    pub fn toggle_bookmark(&mut self) {
        self.game.toggle_bookmark();
        self.unsaved = true;
        let marked = self.game.bookmarks().any(|step| step == self.game.step());
        self.say(if marked { "Position bookmarked" } else { "Bookmark removed" });
    }

    /// Goes to the bookmark before this position, and round from the first to the last.
    pub fn go_to_bookmark(&mut self) {
        let earlier = self.game.bookmarks().rfind(|&step| step < self.game.step());
        match earlier.or_else(|| self.game.bookmarks().next_back()) {
            Some(step) => self.go_to(step),
            None => self.say("There is no bookmark in this game"),
        }
    }

    pub(super) fn end_round(&mut self) {
        self.ended.extend(self.game.finish_round());
    }

    pub fn restart(&mut self) {
        self.stop();
        self.ended.extend(self.game.restart());
        self.changed();
        self.events.push(Event::Dealt);
    }

    pub fn add_time(&mut self, time: Duration) {
        self.game.add_time(time);
    }

    pub(super) fn mark_assisted(&mut self) {
        self.game.mark_assisted();
        self.unsaved = true;
    }

    pub(super) fn show_hint(&mut self, mv: Move) {
        self.mark_assisted();
        self.hint = Some(mv);
        self.events.push(Event::Hinted(mv));
    }

    /// The pass through the cards, and the most allowed, in a game that has more than one.
    pub fn passes(&self) -> Option<(usize, Option<usize>)> {
        let left = |position| self.variant().redeals_left(position).map(usize::from);
        match left(self.game.position_at(0)).zip(left(self.position())) {
            Some((0, _)) => None,
            Some((allowed, left)) => Some((1 + allowed.saturating_sub(left), Some(1 + allowed))),
            None => Some((1 + self.game.redeals_made(), None)),
        }
    }
}
