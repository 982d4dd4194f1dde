//! The fair player's choice among the lines that show a card.

use parlour_dark::{PileKind, Position};
use parlour_solver::explorer::{Term, moves_of, rearranges};

use crate::advice::Outlook;
use crate::knowledge::{Dealer, TableView};
use crate::line::{PlayedLine, UnseenCards, face_down_on_table, free_tap};
use crate::natural_order::{Appeal, inviting_moves, put_in_natural_order, with_move_first};
use crate::player::{Decision, FairPlayer, LEAST_FINDING, SOLVING};
use crate::sampling::Doubt;
use crate::search::{Candidate, FoundLines, HoleOdds, Order, Purpose, ScoredSteps, find_lines};
use crate::style::Trial;

/// How much worse than a free tap an inviting move may seem, and still be made first.
const INVITATION: f64 = 0.012;
/// A hook may read the unseen cards, so with hooks a win is certain only if it holds in so many samples.
const WIN_SAMPLES: usize = 20;
/// Where the odds are worked out, a line costs next to nothing to value.
const LINES_WITH_ODDS: usize = 200;

impl FairPlayer {
    /// Chooses among the lines that show a card. Where there is none, it gains what it can.
    pub fn choose(&mut self, view: &TableView, dealer: &mut Dealer, table: &Position) -> Decision {
        let unseen = UnseenCards::of(view, table);
        let found = self.find_lines(view, table, &unseen);
        if !found.has_way_on()
            && rearranges(self.rules())
            && let Some(mut line) = self.solve(table, SOLVING * self.coach.effort).lines.pop()
        {
            line.end_at_first_showing(&unseen);
            let outlook = self.outlook_of(&line, dealer);
            return Decision::new(table, [line], outlook);
        }
        let played = |candidate: &Candidate| {
            let moves = moves_of(self.rules(), table, &candidate.acts);
            let mut line = PlayedLine::play(self.rules(), table, &moves);
            line.end_at_first_showing(&unseen);
            line
        };
        let is_won = |line: &PlayedLine| self.rules().progress(line.end()).is_won();
        if let Some(win) = found.win().map(|win| played(&win)).filter(is_won) {
            let win = self.in_natural_order(win, &unseen);
            let outlook = self.outlook_of(&win, dealer);
            return Decision::new(table, [win], outlook);
        }
        let odds = HoleOdds::of(self.rules(), table, self.coach.effort);
        if let Some(odds) = &odds {
            let lines = found.showing_lines().take(LINES_WITH_ODDS).map(|it| played(&it));
            let lines = self.by_odds(lines, odds, &unseen);
            if !lines.is_empty() {
                self.searched += odds.effort();
                return Decision::new(table, lines, Outlook::Open);
            }
        }
        let look =
            free_tap(self.rules()).filter(|_| view.has_unseen_in(self.variant(), PileKind::Stock));
        let (mut lines, mut biases, most) =
            (Vec::<PlayedLine>::new(), Vec::new(), self.sampler.style.lines);
        for candidate in found.showing_lines().take(4 * most) {
            let line = played(&candidate);
            // While looking through the stock costs nothing, no move need be made for its sake.
            let is_early = candidate.steps > 1 && line.moves.last().copied() == look;
            let is_new =
                !line.moves.is_empty() && lines.iter().all(|other| other.end() != line.end());
            if is_new && !is_early {
                biases.push(self.bias(&candidate, &line));
                lines.push(line);
            }
            if lines.len() == most {
                break;
            }
        }
        if lines.is_empty() {
            let is_over = found.is_complete || self.variant().is_stuck(table);
            let tidies = !is_over || self.variant().is_scored();
            let line = self.in_natural_order(played(&found.furthest_line(tidies)), &unseen);
            let outlook = match is_over {
                true if line.moves.is_empty() => Outlook::Stuck,
                _ if tidies => Outlook::Open,
                _ => Outlook::Hopeless,
            };
            return Decision::new(table, [line], outlook);
        }

        let tap = lines.iter().position(|line| line.moves.last().copied() == look);
        if let Some(tap) = tap {
            // A move is made before the look unless some card of the stock could speak against it.
            let others = biases.iter().enumerate().filter(|&(line, _)| line != tap);
            biases[tap] = others.map(|(_, &bias)| bias).fold(f64::MIN, f64::max) - INVITATION;
        }
        let doubt = if tap.is_some() { Doubt::Excused } else { Doubt::Loses };
        let ranks = self.sampler.rank((view, dealer), &lines, &biases, doubt, self.coach.effort);
        let in_order = |&rank: &usize| self.in_natural_order(lines[rank].clone(), &unseen);
        let mut lines: Vec<_> = ranks.iter().map(in_order).collect();
        while let Some(line) = self.with_inviting_move((view, dealer), &lines[0]) {
            lines.insert(0, self.in_natural_order(line, &unseen));
        }
        Decision::new(table, lines, Outlook::Open)
    }

    /// Whether a line wins, whatever the unseen cards are.
    fn outlook_of(&self, line: &PlayedLine, dealer: &mut Dealer) -> Outlook {
        let rules = self.rules();
        let is_won = |line: &PlayedLine| rules.progress(line.end()).is_won();
        let holds = |_| is_won(&PlayedLine::play(rules, dealer.sample(), &line.moves));
        let is_certain = is_won(line) && (!rules.has_hooks() || (0..WIN_SAMPLES).all(holds));
        if is_certain { Outlook::Winning } else { Outlook::Open }
    }

    /// The best few of the lines that can still win, the likeliest first.
    fn by_odds(
        &self,
        lines: impl Iterator<Item = PlayedLine>,
        odds: &HoleOdds,
        unseen: &UnseenCards,
    ) -> Vec<PlayedLine> {
        let mut lines: Vec<_> = lines.filter(|line| odds.chance(line.end()) > 0.0).collect();
        lines.sort_by(|a, b| odds.chance(b.end()).total_cmp(&odds.chance(a.end())));
        let best = lines.into_iter().take(self.sampler.style.lines);
        best.map(|line| self.in_natural_order(line, unseen)).collect()
    }

    /// Searches ever harder, until it finds a win, a new card or at least a better position.
    fn find_lines(
        &mut self,
        view: &TableView,
        table: &Position,
        unseen: &UnseenCards,
    ) -> FoundLines {
        let (style, effort) = (self.sampler.style, self.coach.effort);
        if self.variant().is_scored() {
            let steps = &mut ScoredSteps::new(&self.coach.variant, table, unseen);
            let found = find_lines(
                steps,
                Order::BestScore,
                (effort / style.finding).max(LEAST_FINDING),
                &self.coach.cancel,
            );
            self.searched += found.effort;
            return found;
        }
        let knows_stock = !view.has_unseen_in(self.variant(), PileKind::Stock);
        let mut find = |purpose, (order, weights), effort: u64| {
            let explorer = self.sampler.step_makers.get(&self.coach.variant, purpose, table);
            explorer.start(table, weights, &view.unseen_heights());
            let found = find_lines(explorer, order, effort.max(LEAST_FINDING), &self.coach.cancel);
            self.searched += found.effort;
            found
        };
        let order = match style.trial {
            Trial::Hindsight { .. } => Order::Shortest,
            Trial::Playout { .. } | Trial::Points { .. } => Order::BestScore,
        };
        let found =
            find(Purpose::Advice { knows_stock }, (order, style.weights), effort / style.finding);
        if found.has_way_on() {
            return found;
        }
        let purpose = Purpose::LastGains { knows_stock };
        let found = find(purpose, (Order::BestScore, style.weights), effort / 4);
        if found.has_way_on()
            || found.is_complete
            || knows_stock
            || found.furthest_line(true).steps > 0
        {
            return found;
        }
        // A stock may refuse to deal until the spaces are filled, which no good score leads to.
        let mut filling = style.weights;
        filling.0[Term::Occupied as usize] = -1_000;
        Some(find(purpose, (Order::BestScore, filling), effort / 4))
            .filter(FoundLines::has_way_on)
            .unwrap_or(found)
    }

    /// What a line is worth beyond its mean value, by the rules of thumb.
    fn bias(&self, candidate: &Candidate, line: &PlayedLine) -> f64 {
        let (style, last) = (&self.sampler.style, line.moves.len() - 1);
        let (before, source) = (&line.positions[last], usize::from(line.moves[last].from));
        let turns_up = face_down_on_table(line.end()) < face_down_on_table(before);
        let depth = before.at(source).iter().filter(|card| turns_up && !card.is_face_up()).count();
        style.depth_worth * depth.min(8) as f64
            - style.score_cost * f64::from(candidate.score)
            - style.step_cost * f64::from(candidate.steps)
    }

    fn in_natural_order(&self, mut line: PlayedLine, unseen: &UnseenCards) -> PlayedLine {
        if !self.variant().is_scored() {
            put_in_natural_order(self.variant(), &mut line, self.coach.effort / 20 + 50);
        }
        line.end_at_first_showing(unseen);
        line
    }

    /// A line leaves out all that can wait. But a player does not turn the stock while a card can go
    /// home, unless that does harm. This is the line with such a move before its first free tap.
    fn with_inviting_move(
        &mut self,
        samples: (&TableView, &mut Dealer),
        line: &PlayedLine,
    ) -> Option<PlayedLine> {
        let rules = self.rules();
        let index = line.moves.iter().position(|&mv| Some(mv) == free_tap(rules))?;
        let is_new =
            |changed: &PlayedLine| line.positions.iter().all(|old| old != &changed.positions[1]);
        let with_move = |mv| {
            let rest = with_move_first(rules, line, index, mv).filter(is_new)?;
            Some(PlayedLine::play(
                rules,
                line.start(),
                &[&line.moves[..index], &rest.moves].concat(),
            ))
        };
        let inviting = inviting_moves(self.variant(), &line.positions[index]).into_iter();
        let plain = inviting.filter(|(appeal, _)| {
            matches!(appeal, Appeal::FillsSpace | Appeal::Gains | Appeal::Safe)
        });
        let mut lines: Vec<_> = [line.clone()]
            .into_iter()
            .chain(plain.filter_map(|(_, mv)| with_move(mv)).take(3))
            .collect();
        let biases: Vec<_> =
            (0..lines.len()).map(|number| if number == 0 { 0.0 } else { INVITATION }).collect();
        let best =
            self.sampler.rank(samples, &lines, &biases, Doubt::Excused, self.coach.effort / 4)[0];
        (best > 0).then(|| lines.swap_remove(best))
    }
}
