//! Starts, suspends and ends games, and looks for winnable deals.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bevy::prelude::*;
use parlour_dark::{DealNumber, Library, Playthrough, ScriptError, Variant};
use parlour_host::{Figure, Frames, Outcome, Round, Storage};
use parlour_solver::{Solver, WinnableDeal};

use super::saves::Saves;
use super::{Event, Session};
use crate::scripts;
use crate::settings::Deals;
use crate::task::Task;

/// How long to look for a winnable deal, for each pack of cards up to two.
const PATIENCE: Duration = Duration::from_secs(5);

/// The search for the next deal.
struct Search {
    source: String,
    deals: Deals,
    task: Task<Option<WinnableDeal>>,
}

#[derive(Resource)]
pub struct Dealer {
    saves: Saves,
    frames: Frames,
    search: Option<Search>,
    /// Finished rounds that the host has yet to be given.
    pub rounds: Vec<Round>,
}

impl FromWorld for Dealer {
    fn from_world(world: &mut World) -> Self {
        Dealer::new(world.resource(), world.resource::<Frames>().clone())
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

impl Dealer {
    pub fn new(storage: &Storage, frames: Frames) -> Dealer {
        Dealer { saves: Saves::new(storage), frames, search: None, rounds: Vec::new() }
    }

    /// Resumes a variant's game, unless it is won or another deal is asked for.
    pub fn open(
        &mut self,
        library: &Library,
        name: &str,
        number: Option<DealNumber>,
        deals: Deals,
    ) -> Result<Session, ScriptError> {
        let variant = library.load(name)?;
        let source = scripts::source_of(&variant, library);
        let Some(game) = self.saves.load(&source, &variant) else {
            return self.deal(&source, &variant, number, deals);
        };
        let resumes = match number {
            Some(_) => game.deal() == number && game.is_under_way(),
            None => !game.is_won(),
        };
        let mut session = Session::new(source, game);
        if !resumes {
            self.deal_again(&mut session, number, deals)?;
        }
        Ok(session)
    }

    /// Ends the round, and deals the same game again.
    pub fn deal_again(
        &mut self,
        session: &mut Session,
        number: Option<DealNumber>,
        deals: Deals,
    ) -> Result<(), ScriptError> {
        let next = self.deal(session.source(), session.variant(), number, deals)?;
        session.end_round();
        self.take_rounds(session);
        if next.shuffling {
            self.saves.remove(session.source());
        }
        *session = next;
        Ok(())
    }

    fn deal(
        &mut self,
        source: &str,
        variant: &Variant,
        number: Option<DealNumber>,
        deals: Deals,
    ) -> Result<Session, ScriptError> {
        let any = || DealNumber::from_seed(random_seed());
        let game = Playthrough::new(variant.clone(), number.unwrap_or_else(any))?;
        let mut session = Session::new(source.to_owned(), game);
        session.shuffling = number.is_none() && deals != Deals::Any;
        session.unsaved = true;
        Ok(session)
    }

    /// Deals the cards of a session that is shuffling, once the search has ended.
    pub fn hand_over(&mut self, session: &mut Session, deals: Deals) {
        if !session.shuffling {
            return;
        } else if deals == Deals::Any {
            return Dealer::deal_any(session);
        }
        self.look_ahead(session, deals);
        let Some(found) = self.search.as_ref().and_then(|search| search.task.poll()) else {
            return;
        };
        self.search = None;
        let dealt =
            found.map(|deal| (Playthrough::new(session.variant().clone(), deal.number), deal));
        let Some((Ok(game), deal)) = dealt else {
            Dealer::deal_any(session);
            return session.say("No winnable deal turned up in time, so this is an ordinary one");
        };
        *session = Session::new(session.source().to_owned(), game);
        (session.proof, session.unsaved) = (deal.moves, true);
        if deals.difficulty().is_some_and(|wanted| wanted != deal.difficulty) {
            let [wanted, found] = [format!("{deals:?}"), format!("{:?}", deal.difficulty)];
            let [wanted, found] = [wanted, found].map(|name| name.to_lowercase());
            session.say(format!("No {wanted} deal turned up in time; this one is {found}"));
        }
    }

    /// Stops waiting for a winnable deal.
    pub fn deal_any(session: &mut Session) {
        if std::mem::take(&mut session.shuffling) {
            session.events.push(Event::Dealt);
        }
    }

    /// Starts looking for the next deal, so that it is there when it is asked for.
    pub fn look_ahead(&mut self, session: &Session, deals: Deals) {
        self.search.take_if(|search| search.source != session.source() || search.deals != deals);
        if self.search.is_none() && deals != Deals::Any {
            let variant = session.variant().clone();
            let patience = PATIENCE * if variant.pack().len() >= 104 { 2 } else { 1 };
            let task = Task::spawn(&self.frames, move |cancel| {
                let solver = Solver::new(&variant).timeout(patience).cancel(cancel.clone());
                solver.find_deal(random_seed(), deals.difficulty())
            });
            self.search = Some(Search { source: session.source().to_owned(), deals, task });
        }
    }

    /// Carries a game over to a new version of its script, or deals it again if it no longer fits.
    pub fn change_rules(
        &mut self,
        session: &mut Session,
        variant: Variant,
    ) -> Result<(), ScriptError> {
        let (source, old) = (session.source().to_owned(), session.game());
        let mut next = match Playthrough::load_with(&old.save(), variant.clone()) {
            Ok(game) => Session::new(source, game),
            Err(error) => {
                let next = self.deal(&source, &variant, old.deal(), Deals::Any)?;
                if old.is_under_way() {
                    self.saves.save(&source, old);
                    self.saves.reject(&source, &error);
                }
                next
            }
        };
        next.events.clear();
        (next.shuffling, next.unsaved, self.search) = (session.shuffling, true, None);
        *session = next;
        Ok(())
    }

    /// Saves what has changed, and takes the records of the rounds that have ended.
    pub fn keep(&mut self, session: &mut Session) {
        self.take_rounds(session);
        if !session.shuffling && std::mem::take(&mut session.unsaved) {
            self.saves.save(session.source(), session.game());
        }
    }

    /// Saves the game with its time, as the player turns to something else.
    pub fn suspend(&mut self, session: &mut Session) {
        session.unsaved |= session.game().is_under_way();
        self.keep(session);
    }

    /// Stops searching, and waits until all is on the disk.
    pub fn close(&mut self) {
        self.search = None;
        self.saves.flush();
    }

    fn take_rounds(&mut self, session: &mut Session) {
        for round in std::mem::take(&mut session.ended) {
            let outcome = if round.won { Outcome::Won } else { Outcome::Lost };
            let deal = round.deal.into_iter().flat_map(|deal| ["--deal".into(), deal.to_string()]);
            let record = Round::new(session.source(), outcome)
                .title(session.variant().name())
                .assisted(round.assisted)
                .figure(Figure::TIME, round.elapsed.as_millis() as f64 / 1000.0)
                .figure(Figure::MOVES, round.moves as f64)
                .figure(Figure::PERCENT, round.percent.into())
                .again(std::iter::once(session.source().to_owned()).chain(deal));
            self.rounds.push(record);
        }
    }
}
