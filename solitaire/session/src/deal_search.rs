//! Looks for the next winnable deal, so that it is there when it is asked for.

use parlour_dark::{Move, Playthrough};
use parlour_platform::entropy::random_u64;
use parlour_platform::jobs::{JobRunner, Running};

use crate::current::CurrentGame;
use crate::jobs::{self, FindDeal};
use crate::options::Deals;

pub(crate) struct DealSearch {
    jobs: JobRunner,
    /// The key of the variant, and the sort of deal, that is being sought.
    sought: Option<(String, Deals)>,
    running: Option<Running<FindDeal>>,
}

impl DealSearch {
    pub fn new(jobs: JobRunner) -> DealSearch {
        DealSearch { jobs, sought: None, running: None }
    }

    pub fn cancel(&mut self) {
        self.running = None;
    }

    pub fn look_ahead(&mut self, current: &CurrentGame) {
        let deals = current.options().deals;
        let wanted = Some((current.key().to_owned(), deals));
        if self.sought != wanted {
            (self.sought, self.running) = (wanted, None);
        }
        if self.running.is_none() && deals != Deals::Any {
            let variant = current.variant().source().clone();
            let job = FindDeal { variant, seed: random_u64(), difficulty: deals.difficulty() };
            self.running = Some(self.jobs.start(&job));
        }
    }

    /// Deals the cards of a game that is shuffling, once the search has ended. Gives the moves that
    /// win the deal, if one was found.
    pub fn deal(&mut self, current: &mut CurrentGame) -> Option<Vec<Move>> {
        self.look_ahead(current);
        let deals = current.options().deals;
        let found = if deals == Deals::Any { Ok(None) } else { jobs::finish(&mut self.running)? };
        let found = found.inspect_err(|failure| current.fail(failure)).ok().flatten();
        let dealt =
            found.map(|deal| (Playthrough::new(current.variant().clone(), deal.number), deal));
        let Some((Ok(game), deal)) = dealt else {
            current.stop_shuffling();
            if deals != Deals::Any {
                current.say("No winnable deal turned up in time, so this is an ordinary one");
            }
            return None;
        };
        let key = current.key().to_owned();
        current.replace(&key, game, true);
        current.stop_shuffling();
        if let Some(wanted) = deals.difficulty().filter(|&wanted| wanted != deal.difficulty) {
            let found = deal.difficulty;
            current.say(format!("No {wanted} deal turned up in time; this one is {found}"));
        }
        Some(deal.moves)
    }
}
