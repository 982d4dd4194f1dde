//! Moves that are made for the player, one by one and slowly enough to follow.

use std::collections::VecDeque;

use parlour_dark::{Collect, Move};

use super::{Run, Session};

/// Who is playing a series of moves for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Collector,
    Finisher,
    Robot,
    Solver,
}

impl Player {
    /// Seconds from one move to the next.
    fn pace(self) -> f32 {
        match self {
            Player::Collector => 0.12,
            Player::Finisher => 0.07,
            Player::Robot | Player::Solver => 0.3,
        }
    }
}

pub(super) struct Playback {
    player: Player,
    moves: VecDeque<Move>,
    /// Whether the next move joins the last step, so that one undo takes back the whole series.
    joins: bool,
}

impl Session {
    pub fn player(&self) -> Option<Player> {
        self.playback.as_ref().map(|playback| playback.player)
    }

    /// Sends home every card that can go.
    pub fn collect(&mut self) {
        let (variant, mut position) = (self.variant(), self.position().clone());
        let next = || {
            let mv = *variant.collectable(&position, Collect::All).first()?;
            position = variant.play(&position, mv).ok()?;
            Some(mv)
        };
        let moves: Vec<_> = std::iter::from_fn(next).take(variant.pack().len()).collect();
        if moves.is_empty() {
            self.say("There is no card to collect");
        } else {
            self.play_out(Player::Collector, moves);
        }
    }

    /// Starts a series of moves, which [`Session::advance`] plays one by one.
    pub fn play_out(&mut self, player: Player, moves: Vec<Move>) {
        let playback = Playback { player, moves: moves.into(), joins: player == Player::Finisher };
        self.playback = Some(playback).filter(|playback| !playback.moves.is_empty());
    }

    /// Stops a series of moves, and says whether there was one.
    pub fn stop(&mut self) -> bool {
        self.playback.take().is_some()
    }

    /// Lets time pass on an idle table, and says whether a move is still to be made for the player.
    pub fn advance(&mut self, seconds: f32, collect: Option<Collect>) -> bool {
        self.rest -= seconds;
        while let Some((mv, player, joins)) = self.next_automatic_move(collect) {
            if self.rest > 0.0 {
                return true;
            }
            self.rest += player.pace();
            let before = self.percent();
            let played = if joins { self.game.follow_up(mv) } else { self.game.replay(mv) };
            if let Err(refusal) = played {
                self.stop();
                self.refuse(Run::moved_by(mv, self.position()), refusal);
                break;
            }
            if let Some(playback) = &mut self.playback {
                playback.moves.pop_front();
                playback.joins = true;
            }
            self.playback.take_if(|playback| playback.moves.is_empty());
            self.moved(mv, before);
        }
        self.rest = self.rest.max(0.0);
        false
    }

    fn next_automatic_move(&self, collect: Option<Collect>) -> Option<(Move, Player, bool)> {
        match &self.playback {
            _ if !self.is_open() => None,
            Some(playback) => Some((*playback.moves.front()?, playback.player, playback.joins)),
            None => Some((self.game.automatic_move(collect?)?, Player::Collector, true)),
        }
    }
}
