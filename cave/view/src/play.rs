//! Starts runs, feeds them the controls, and reports them when they end.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};
use parlour_cave_sim::{Cave, Tuning};
use parlour_host::prelude::*;

use crate::{
    CAVE, COINS, Step,
    archive::Archive,
    arguments::CaveArguments,
    controls::{self, LIFT, SAME_CAVE},
    course::Course,
    run::{Best, Phase, Run},
    settings::CaveSettings,
};

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Archive>(CAVE);
    app.remove_on_exit::<Run>(CAVE);
    app.add_message::<Choice>().add_message::<RunStarted>();
    app.add_systems(OnEnter(CAVE.screen()), enter);
    app.add_systems(OnExit(CAVE.screen()), |mut run: ResMut<Run>, mut books: Books| {
        books.report(&mut run)
    });
    app.add_systems(
        OnEnter(Pause::Paused),
        (|mut run: ResMut<Run>| run.count_down()).run_if(resource_exists::<Run>),
    );
    app.add_systems(
        Update,
        (take_choice, fly, pause_without_focus).chain().in_set(Step::Fly).run_if(running(CAVE)),
    );
}

/// The player has picked something else to fly or watch.
#[derive(Message)]
pub struct Choice(pub Course);

/// [`Run`] has been replaced, so nothing of the last one may show.
#[derive(Message)]
pub struct RunStarted;

/// Where runs are looked up and written down.
#[derive(SystemParam)]
struct Books<'w> {
    archive: Res<'w, Archive>,
    records: ResMut<'w, Records>,
    settings: Res<'w, CaveSettings>,
    started: MessageWriter<'w, RunStarted>,
}

impl Books<'_> {
    fn start(&mut self, course: Course, cave: Cave) -> Run {
        self.started.write(RunStarted);
        let rival = match &course {
            Course::Daily | Course::Seed(_) => self.archive.best_in(&cave),
            Course::Race(replay) => Some(replay.clone()),
            Course::Endless | Course::Watch(_) | Course::Autopilot(_) => None,
        };
        let best = match (&course, &rival) {
            (Course::Endless, _) => {
                let summary = self.records.summary(CAVE, Some(course.id()));
                let best = |figure| summary.best(figure).unwrap_or_default();
                Best { score: best(Figure::SCORE) as u64, distance: best(Figure::DISTANCE) }
            }
            (_, Some(rival)) => {
                let outcome = rival.play().outcome();
                Best { score: outcome.score, distance: outcome.distance }
            }
            (_, None) => Best::default(),
        };
        let ghost = rival.filter(|_| self.settings.ghost || matches!(course, Course::Race(_)));
        Run::new(course, cave, ghost.as_ref(), best)
    }

    /// Records a run that the player flew, once, whether it ended in a crash or was left.
    fn report(&mut self, run: &mut Run) {
        let outcome = run.flight().outcome();
        if outcome.ticks == 0 || !std::mem::take(&mut run.unreported) {
            return;
        }
        let round = Round::new(run.course.id(), Outcome::Finished)
            .title(run.course.title())
            // A replay brings its own tuning, which may be an easier one.
            .assisted(*run.flight().cave().tuning() != Tuning::default())
            .figure(Figure::SCORE, outcome.score as f64)
            .figure(Figure::DISTANCE, outcome.distance.floor())
            .figure(COINS, outcome.coins.into())
            .again(["--seed", &outcome.seed.to_string()]);
        self.records.record(CAVE, round);
        self.archive.keep(&run.recording, run.course != Course::Endless);
    }
}

fn enter(mut commands: Commands, arguments: Res<CaveArguments>, mut books: Books) {
    let course = arguments.course();
    let cave = course.cave();
    let mut run = books.start(course, cave);
    run.skip_to(arguments.from.unwrap_or_default());
    commands.insert_resource(run);
}

fn take_choice(mut choices: MessageReader<Choice>, mut run: ResMut<Run>, mut books: Books) {
    if let Some(Choice(course)) = choices.read().last() {
        books.report(&mut run);
        *run = books.start(course.clone(), course.cave());
    }
}

fn fly(
    mut run: ResMut<Run>,
    actions: Res<Actions>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut books: Books,
) {
    let held = controls::held(&actions);
    let pressed = actions.just_pressed(LIFT);
    run.advance(time.delta(), held);
    if matches!(run.phase, Phase::Over(_)) {
        books.report(&mut run);
    }

    if pressed && run.phase == Phase::Waiting {
        run.launch(held);
    } else if pressed && run.can_retry() {
        *run = books.start(run.course.clone(), run.course.cave());
        run.launch(held);
    } else if actions.just_pressed(SAME_CAVE) && run.can_retry() {
        let cave = run.flight().cave().clone();
        let course = match &run.course {
            Course::Endless | Course::Autopilot(_) => Course::Seed(cave.seed()),
            Course::Watch(replay) => Course::Race(replay.clone()),
            course => course.clone(),
        };
        *run = books.start(course, cave);
    }
    if run.is_moving() {
        frames.next();
    }
}

fn pause_without_focus(
    mut changes: MessageReader<WindowFocused>,
    run: Res<Run>,
    mut pause: ResMut<NextState<Pause>>,
) {
    if changes.read().last().is_some_and(|change| !change.focused) && run.is_at_stake() {
        pause.set(Pause::Paused);
    }
}
