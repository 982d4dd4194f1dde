//! What the solver and the robot make of the game: verdicts, hints, solving and rewinding.

use std::collections::HashMap;

use bevy::prelude::*;
use parlour_dark::{Move, Position, Variant};
use parlour_host::Frames;
use parlour_solver::{Solution, Solver, Verdict, robot_moves};

use super::{Player, Session};
use crate::task::Task;

/// Help that has been asked for, and may have to wait for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Robot,
    Solve,
    Rewind,
}

/// What has been found out about a position.
#[derive(Clone, Copy)]
struct Finding {
    verdict: Verdict,
    /// The next move of the winning line, or else of the best one.
    next: Option<Move>,
}

/// What can be seen without a search.
#[derive(Default)]
struct Outlook {
    stuck: bool,
    finish: Option<Vec<Move>>,
    robot: Vec<Move>,
}

#[derive(Resource)]
pub struct Assistant {
    frames: Frames,
    sitting: u64,
    revision: u64,
    /// Kept for the whole deal, so that hints keep to one line and an undo needs no search.
    findings: HashMap<Position, Finding>,
    verdict: Option<Verdict>,
    outlook: Option<Outlook>,
    /// As of the last outlook, so that the robot's button does not flicker between moves.
    robot_has_move: bool,
    wish: Option<Wish>,
    looking: Option<Task<Outlook>>,
    searching: Option<Task<Solution>>,
    rewinding: Option<Task<Option<usize>>>,
}

impl FromWorld for Assistant {
    fn from_world(world: &mut World) -> Self {
        Assistant::new(world.resource::<Frames>().clone())
    }
}

impl Assistant {
    pub fn new(frames: Frames) -> Assistant {
        Assistant {
            frames,
            sitting: 0,
            revision: 0,
            findings: HashMap::new(),
            verdict: None,
            outlook: None,
            robot_has_move: false,
            wish: None,
            looking: None,
            searching: None,
            rewinding: None,
        }
    }

    /// Whether the position can be won, or nothing until that has been looked into.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn is_stuck(&self) -> bool {
        self.outlook.as_ref().is_some_and(|outlook| outlook.stuck)
    }

    pub fn robot_has_move(&self) -> bool {
        self.robot_has_move
    }

    pub fn wish(&self) -> Option<Wish> {
        self.wish
    }

    pub fn is_busy(&self) -> bool {
        self.looking.is_some() || self.searching.is_some() || self.rewinding.is_some()
    }

    /// Asks for help with the position now. A move takes the wish back.
    pub fn ask(&mut self, wish: Wish, session: &mut Session) {
        self.follow(session);
        session.stop();
        self.wish = Some(wish).filter(|_| session.is_open());
    }

    pub fn withdraw(&mut self) {
        (self.wish, self.rewinding) = (None, None);
    }

    /// Takes in what the searches have found, starts those that are due, and grants the wish.
    pub fn attend(&mut self, session: &mut Session, watches: bool, finishes: bool) {
        self.follow(session);
        if !session.is_open() {
            return;
        }
        if let Some(outcome) = Task::finish(&mut self.searching) {
            let line = if outcome.moves.is_empty() { &outcome.best_line } else { &outcome.moves };
            self.learn(session.variant(), session.position(), outcome.verdict, line);
        }
        if let Some(outlook) = Task::finish(&mut self.looking) {
            self.robot_has_move = !outlook.robot.is_empty();
            self.outlook = Some(outlook);
        }
        self.verdict = self.known_verdict(session);
        if session.player().is_some() {
            return;
        }
        if self.outlook.is_none() && self.looking.is_none() {
            self.look(session);
        }
        let needs_line = matches!(self.wish, Some(Wish::Hint | Wish::Solve));
        if needs_line && !self.findings.contains_key(session.position())
            || watches && self.verdict.is_none()
        {
            self.search(session);
        }
        if finishes {
            self.finish(session);
        }
        if self.wish.and_then(|wish| self.grant(wish, session)).is_some() {
            self.wish = None;
        }
    }

    /// Forgets, and cancels, all that was about an earlier position.
    fn follow(&mut self, session: &Session) {
        if std::mem::replace(&mut self.sitting, session.sitting()) != session.sitting() {
            self.findings.clear();
            if !session.proof.is_empty() {
                let start = session.game().position_at(0);
                self.learn(session.variant(), start, Verdict::Winnable, &session.proof);
            }
        }
        if std::mem::replace(&mut self.revision, session.revision()) != session.revision() {
            (self.verdict, self.outlook, self.looking, self.searching) = (None, None, None, None);
            self.withdraw();
        }
    }

    fn learn(&mut self, variant: &Variant, start: &Position, verdict: Verdict, line: &[Move]) {
        self.findings.insert(start.clone(), Finding { verdict, next: line.first().copied() });
        let mut position = start.clone();
        for &mv in line {
            let Ok(next) = variant.play(&position, mv) else { return };
            // Further along a line that is not known to win, a new search may see more.
            if verdict != Verdict::Unknown {
                self.findings.insert(position, Finding { verdict, next: Some(mv) });
            }
            position = next;
        }
    }

    fn verdict_at(&self, session: &Session, step: usize) -> Option<Verdict> {
        self.findings.get(session.game().position_at(step)).map(|finding| finding.verdict)
    }

    /// The first step that is known to be lost. All that follow it are lost too.
    fn first_lost(&self, session: &Session) -> Option<usize> {
        let mut steps = 0..=session.game().step();
        steps.find(|&step| self.verdict_at(session, step) == Some(Verdict::Lost))
    }

    fn known_verdict(&self, session: &Session) -> Option<Verdict> {
        if self.is_stuck() || self.first_lost(session).is_some() {
            Some(Verdict::Lost)
        } else {
            self.verdict_at(session, session.game().step())
        }
    }

    fn look(&mut self, session: &Session) {
        let (variant, position) = (session.variant().clone(), session.position().clone());
        self.looking = Some(Task::spawn(&self.frames, move |_| Outlook {
            stuck: variant.is_stuck(&position),
            finish: variant.finishing_moves(&position),
            robot: robot_moves(&variant, &position),
        }));
    }

    fn search(&mut self, session: &Session) {
        self.searching.get_or_insert_with(|| {
            let (variant, position) = (session.variant().clone(), session.position().clone());
            Task::spawn(&self.frames, move |cancel| {
                Solver::new(&variant).cancel(cancel.clone()).solve(&position)
            })
        });
    }

    /// Plays out a game that is plainly won, unless the player has just taken something back.
    fn finish(&mut self, session: &mut Session) {
        if session.game().allows_automatic_moves()
            && let Some(moves) = self.outlook.as_mut().and_then(|outlook| outlook.finish.take())
        {
            session.play_out(Player::Finisher, moves);
        }
    }

    /// Gives nothing while the wish must wait.
    fn grant(&mut self, wish: Wish, session: &mut Session) -> Option<()> {
        match wish {
            Wish::Hint => self.hint(session),
            Wish::Robot => self.robot(session),
            Wish::Solve => self.solve(session),
            Wish::Rewind => self.rewind(session),
        }
    }

    fn hint(&self, session: &mut Session) -> Option<()> {
        let (finding, outlook) = (self.findings.get(session.position())?, self.outlook.as_ref()?);
        let draw = session.moves().find(|mv| matches!(mv, Move::Tap(_)));
        let searched = finding.next.is_some();
        let mv = finding.next.or(outlook.robot.first().copied()).or(draw);
        let Some(mv) = mv.or_else(|| session.moves().next()).filter(|_| !outlook.stuck) else {
            session.say("No move leads anywhere");
            return Some(());
        };
        let worth = match finding.verdict {
            Verdict::Winnable => "This move leads to a win",
            Verdict::Lost => "The game cannot be won, but this move gets furthest",
            Verdict::Unknown => "No win was found in time, but this move gets furthest",
        };
        let position = session.position();
        let hidden = position.piles().flat_map(|(_, cards)| cards).any(|card| !card.is_face_up());
        session.show_hint(mv);
        session.say(match (searched, hidden) {
            (true, true) => format!("{worth} (using cards that you cannot see)"),
            (true, false) => worth.to_owned(),
            (false, _) => "No better position was found, but this move can be made".to_owned(),
        });
        Some(())
    }

    fn robot(&self, session: &mut Session) -> Option<()> {
        let moves = self.outlook.as_ref()?.robot.clone();
        if moves.is_empty() {
            session.say("The robot sees no plainly good move");
        } else {
            session.mark_assisted();
            session.play_out(Player::Robot, moves);
        }
        Some(())
    }

    fn solve(&self, session: &mut Session) -> Option<()> {
        match self.verdict? {
            Verdict::Lost => session.say("The game cannot be won from here"),
            Verdict::Unknown => session.say("No win was found in time"),
            Verdict::Winnable => {
                let mut position = session.position().clone();
                let next = || {
                    let mv = self.findings.get(&position)?.next?;
                    position = session.variant().play(&position, mv).ok()?;
                    Some(mv)
                };
                let moves = std::iter::from_fn(next).take(self.findings.len()).collect();
                session.mark_assisted();
                session.play_out(Player::Solver, moves);
            }
        }
        Some(())
    }

    fn rewind(&mut self, session: &mut Session) -> Option<()> {
        let now = session.game().step();
        let unlost = self.first_lost(session).unwrap_or(now + 1);
        let last = match unlost.checked_sub(1) {
            Some(step) if self.verdict_at(session, step) != Some(Verdict::Winnable) => {
                self.rewinding.get_or_insert_with(|| {
                    let game = session.game();
                    let history: Vec<_> =
                        (0..=step).map(|at| game.position_at(at).clone()).collect();
                    let variant = game.variant().clone();
                    Task::spawn(&self.frames, move |cancel| {
                        Solver::new(&variant)
                            .cancel(cancel.clone())
                            .turning_point(&history)
                            .last_winnable
                    })
                });
                Task::finish(&mut self.rewinding)?
            }
            known => known,
        };
        match last {
            None => session.say("No position of this game was found to be winnable"),
            Some(step) if step == now => {
                session.mark_assisted();
                session.say("The game can still be won from here");
            }
            Some(step) => {
                session.mark_assisted();
                session.go_to(step);
                session.say("Back at the last position from which the game can be won");
            }
        }
        Some(())
    }
}
