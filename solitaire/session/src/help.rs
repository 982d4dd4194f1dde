//! Hints, the robot, solving and rewinding. Each gives nothing while it must wait for a search.

use parlour_dark::Move;
use parlour_solver::Verdict;

use crate::analysis::Analysis;
use crate::autoplay::Mover;
use crate::command::Help;
use crate::current::CurrentGame;

pub(crate) fn give(help: Help, analysis: &mut Analysis, current: &mut CurrentGame) -> Option<()> {
    match help {
        Help::Hint => hint(analysis, current),
        Help::Robot => robot(analysis, current),
        Help::Solve => solve(analysis, current),
        Help::Rewind => rewind(analysis, current),
    }
}

fn hint(analysis: &mut Analysis, current: &mut CurrentGame) -> Option<()> {
    let (finding, prospects) = (analysis.best_line(current.game())?, analysis.prospects()?);
    let draw = current.moves().find(|mv| matches!(mv, Move::Tap(_)));
    let mv = finding.next.or(prospects.robot.first().copied()).or(draw);
    let Some(mv) = mv.or_else(|| current.moves().next()).filter(|_| !prospects.stuck) else {
        current.say("No move leads anywhere");
        return Some(());
    };
    let worth = match finding.verdict {
        Verdict::Winnable => "This move leads to a win",
        Verdict::Lost => "The game cannot be won, but this move gets furthest",
        Verdict::Unknown => "No win was found in time, but this move gets furthest",
    };
    let piles = current.position().piles();
    let hidden = piles.flat_map(|(_, cards)| cards).any(|card| !card.is_face_up());
    current.show_hint(mv);
    current.say(match (finding.next.is_some(), hidden) {
        (true, true) => format!("{worth} (using cards that you cannot see)"),
        (true, false) => worth.to_owned(),
        (false, _) => "No better position was found, but this move can be made".to_owned(),
    });
    Some(())
}

fn robot(analysis: &Analysis, current: &mut CurrentGame) -> Option<()> {
    let moves = analysis.prospects()?.robot.clone();
    if moves.is_empty() {
        current.say("The robot sees no plainly good move");
    } else {
        current.mark_assisted();
        current.play_out(Mover::Robot, moves);
    }
    Some(())
}

fn solve(analysis: &mut Analysis, current: &mut CurrentGame) -> Option<()> {
    let verdict = match analysis.verdict() {
        Some(Verdict::Lost) => Verdict::Lost,
        _ => analysis.best_line(current.game())?.verdict,
    };
    match verdict {
        Verdict::Lost => current.say("The game cannot be won from here"),
        Verdict::Unknown => current.say("No win was found in time"),
        Verdict::Winnable => {
            current.mark_assisted();
            current.play_out(Mover::Solver, analysis.line(current.game()));
        }
    }
    Some(())
}

/// Takes back only the steps that are proved lost.
fn rewind(analysis: &mut Analysis, current: &mut CurrentGame) -> Option<()> {
    analysis.seek_turn(current.game()).then_some(())?;
    let game = current.game();
    let (now, last_winnable) = (game.step(), analysis.last_winnable(game));
    match analysis.first_lost(game).map(|lost| lost.checked_sub(1)) {
        None if last_winnable == Some(now) => {
            current.mark_assisted();
            current.say("The game can still be won from here");
        }
        None => current.say("The game may still be won from here: no search has shown it lost"),
        Some(None) => current.say("This deal could not be won from the start"),
        Some(Some(step)) => {
            current.mark_assisted();
            current.go_to(step);
            current.say(match last_winnable == Some(step) {
                true => "Back at the last position from which the game can be won",
                false => "Back at the last position that is not known to be lost",
            });
        }
    }
    Some(())
}
