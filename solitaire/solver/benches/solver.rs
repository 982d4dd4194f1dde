//! The solver's figures, as Markdown, each part held to a target. Name parts to run only those, and
//! then ids to narrow them; the targets for a whole list of games hold only when it is not narrowed.

#![allow(clippy::disallowed_methods, reason = "a benchmark reads files and times itself")]

use std::convert::Infallible;
use std::ffi::OsStr;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use parlour_dark::{DealNumber, Library, Position, Variant};
use parlour_solver::{Confidence, Solution, Solver, Verdict, WinRate};

/// Those of release 1's games in which the fewest deals were decided.
const HARDEST: [&str; 6] =
    ["chameleon", "alhambra", "sixty-thieves", "aces-up", "osmosis", "forty-thieves"];
const SECOND: Duration = Duration::from_secs(1);
/// Names release 1's `parlour`. Its times in the same run then take the place of the fixed limits.
const RELEASE_1_VARIABLE: &str = "PARLOUR_BENCH_RELEASE_1_PROGRAM";

/// The games that a run is narrowed to, and the targets that it has missed.
#[derive(Default)]
struct SolverBench {
    only: Vec<String>,
    misses: Vec<String>,
}

impl SolverBench {
    fn has(&self, id: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|wanted| wanted == id)
    }

    fn expect(&mut self, holds: bool, target: impl ToString) {
        self.misses.extend((!holds).then(|| target.to_string()));
    }

    fn expect_of_all(&mut self, holds: bool, target: &str) {
        self.expect(holds || !self.only.is_empty(), target);
    }
}

fn main() -> ExitCode {
    let parts: [(&str, fn(&mut SolverBench)); 8] = [
        ("positions", positions),
        ("freecell", freecell),
        ("draw-three", draw_three),
        ("library", library),
        ("lost-pyramids", lost_pyramids),
        ("short", short_wins),
        ("deals", winnable_deals),
        ("rates", rates),
    ];
    let (mut names, mut bench) = (Vec::new(), SolverBench::default());
    for word in std::env::args().skip(1).filter(|word| !word.starts_with('-')) {
        let is_new_part = parts.iter().any(|(name, _)| *name == word) && !names.contains(&word);
        if is_new_part && bench.only.is_empty() { names.push(word) } else { bench.only.push(word) }
    }
    for (name, part) in parts {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            part(&mut bench);
        }
    }
    bench.misses.iter().for_each(|target| println!("MISSED: {target}"));
    if bench.misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn load(id: &str) -> Variant {
    Library::shipped().load(id).expect("a shipped game loads")
}

fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/solitaire").join(name)
}

/// The rows of a reference table without its header, or none with a word on why.
fn reference_rows(name: &str) -> Option<Vec<Vec<String>>> {
    let text = std::fs::read_to_string(reference(name));
    let text = text.inspect_err(|error| println!("skipped: {name}: {error}")).ok()?;
    Some(text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect())
}

fn median<T: Ord + Copy + Default>(values: &[T]) -> T {
    let mut values = values.to_vec();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The time that release 1 takes for each of some starts, with a second and one thread for each.
fn release_1_times(id: &str, start: [&OsStr; 2]) -> Option<Vec<Duration>> {
    let mut program = Command::new(std::env::var_os(RELEASE_1_VARIABLE)?);
    program.args(["solitaire", "solve", id]).args(start);
    program.args(["--timeout", "1", "--threads", "1", "--json", "--no-load", "--no-save"]);
    let output = program.output().expect("release 1's program starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let time = |line: &str| {
        let ms = line.split_once(r#""ms":"#)?.1.split([',', '}']).next()?.trim().parse().ok()?;
        Some(Duration::from_secs_f64(ms) / 1_000)
    };
    let lines = String::from_utf8_lossy(&output.stdout);
    Some(lines.lines().map(|line| time(line).expect("each result has its time")).collect())
}

/// What a run of positions came to.
#[derive(Default)]
struct SolvedRun {
    verdicts: Vec<Verdict>,
    rate: WinRate,
    times: Vec<Duration>,
    /// Of the wins.
    lengths: Vec<usize>,
}

impl SolvedRun {
    fn of(solver: &Solver, positions: impl Iterator<Item = Position> + Send) -> SolvedRun {
        let mut run = SolvedRun::default();
        let count = |solution: Solution| {
            run.verdicts.push(solution.verdict);
            run.rate.add(solution.verdict);
            run.times.push(solution.elapsed);
            run.lengths.extend(Some(solution.moves.len()).filter(|&moves| moves > 0));
            ControlFlow::Continue(())
        };
        let Ok(()) = solver.solve_each(positions.map(Ok::<_, Infallible>), count);
        run
    }

    /// Solves the first deals of a game, with a second for each unless `set_up` says otherwise.
    fn of_deals(id: &str, count: u64, set_up: impl Fn(Solver) -> Solver) -> SolvedRun {
        let variant = load(id);
        let deal =
            |number| variant.deal(DealNumber::new(number).expect("in range")).expect("it deals");
        SolvedRun::of(&set_up(Solver::new(&variant).timeout(SECOND)), (1..=count).map(deal))
    }

    fn decided(&self) -> u64 {
        self.rate.winnable + self.rate.lost
    }
}

fn positions(bench: &mut SolverBench) {
    let Some(mut rows) = reference_rows("positions/solvitaire.csv") else { return };
    rows.retain(|row| bench.has(&row[0]));
    println!(
        "| Game | Decided | Seconds | Solvitaire decided | Solvitaire seconds |\n|---|--:|--:|--:|--:|"
    );
    let (mut totals, mut of_release_1) = ([0.0; 4], Vec::new());
    for row in rows {
        let (id, variant) = (&row[0], load(&row[0]));
        let file = reference(&format!("positions/{id}.txt"));
        let text = std::fs::read_to_string(&file).expect("it is listed");
        of_release_1.extend(release_1_times(id, ["--position".as_ref(), file.as_ref()]));
        let positions = variant.read_positions(&text).expect("they read");
        let run = SolvedRun::of(&Solver::new(&variant).timeout(SECOND), positions.into_iter());
        let known = text.lines().filter_map(|line| line.strip_prefix("# verdict: "));
        let agrees = |(verdict, known): (&Verdict, &str)| {
            *verdict == Verdict::Unknown || known == "unknown" || verdict.to_string() == known
        };
        bench.expect(
            run.verdicts.iter().zip(known).all(agrees),
            format!("the known verdicts of {id}"),
        );
        let peer = |column: usize| row[column].parse().expect("a number");
        let seconds = run.times.iter().sum::<Duration>().as_secs_f64();
        let figures = [run.decided() as f64, seconds, peer(2), peer(3)];
        println!("| {id} | {} | {seconds:.2} | {} | {:.1} |", figures[0], figures[2], figures[3]);
        totals.iter_mut().zip(figures).for_each(|(total, figure)| *total += figure);
    }
    println!("| **all** | {} | {:.1} | {} | {:.0} |", totals[0], totals[1], totals[2], totals[3]);
    bench.expect_of_all(totals[0] >= 1_798.0, "1,798 reference positions decided");
    if of_release_1.is_empty() {
        bench.expect_of_all(totals[1] <= 13.5, "the reference positions within 13.5 s");
    } else {
        let theirs = of_release_1.iter().flatten().sum::<Duration>().as_secs_f64();
        let share = totals[1] / theirs;
        println!("\nRelease 1: {theirs:.1} s, so {share:.2} times as long");
        bench.expect_of_all(share <= 0.5, "the reference positions in half of release 1's time");
    }
}

fn freecell(bench: &mut SolverBench) {
    let started = Instant::now();
    let run = SolvedRun::of_deals("freecell", 32_000, |solver| solver.timeout(10 * SECOND));
    let ours = started.elapsed().as_secs_f64();
    let verdicts = (1..).zip(run.verdicts);
    let not_won: Vec<_> = verdicts.filter(|&(_, verdict)| verdict != Verdict::Winnable).collect();
    println!("FreeCell 1 to 32000: {ours:.1} s; not won: {not_won:?}");
    bench.expect(not_won == [(11_982, Verdict::Lost)], "every FreeCell deal won but 11982");

    let mut peer = Command::new("freecell-solver-range-parallel-solve");
    let started = Instant::now();
    match peer.args(["1", "32000", "32000", "-l", "lg"]).stdout(Stdio::null()).status() {
        Ok(_) => {
            let theirs = started.elapsed().as_secs_f64();
            println!("Freecell Solver: {theirs:.1} s, so {:.2} times as long", ours / theirs);
            bench.expect(ours <= theirs, "FreeCell within Freecell Solver's time");
        }
        Err(error) => println!("skipped Freecell Solver (Debian's freecell-solver-bin): {error}"),
    }
}

fn draw_three(bench: &mut SolverBench) {
    let id = "klondike-draw-three";
    let run = SolvedRun::of_deals(id, 200, |solver| solver);
    let (ours, decided) = (ms(median(&run.times)), run.decided());
    println!("Klondike draw three, 200 deals: median {ours:.2} ms, {decided} decided");
    if let Some(times) = release_1_times(id, ["--deal", "1..200"].map(OsStr::new)) {
        let theirs = ms(median(&times));
        println!("Release 1: median {theirs:.2} ms, so {:.2} times as long", ours / theirs);
        bench.expect(3.0 * ours <= theirs, "a third of release 1's median in Klondike draw three");
    } else {
        bench.expect(ours <= 0.4, "a median of 0.4 ms in Klondike draw three");
    }
    bench.expect(decided >= 196, "196 of 200 decided in Klondike draw three");
}

/// The games that are listed for players, as far as the run has them.
fn listed_games(bench: &SolverBench) -> Vec<Variant> {
    let library = Library::shipped();
    let games = library.ids().filter(|id| bench.has(id)).map(|id| library.load(id));
    games.map(|game| game.expect("it loads")).filter(|game| !game.listing().hidden).collect()
}

fn library(bench: &mut SolverBench) {
    println!("| Game | Winnable | Lost | Unknown |\n|---|--:|--:|--:|");
    let (mut of_release_1, mut of_all) = (Vec::new(), Vec::new());
    for game in listed_games(bench) {
        let (id, run) = (game.id(), SolvedRun::of_deals(game.id(), 10, |solver| solver));
        let WinRate { winnable, lost, unknown } = run.rate;
        if unknown > 0 {
            println!("| {id} | {winnable} | {lost} | {unknown} |");
        }
        bench.expect(unknown <= 5 || !HARDEST.contains(&id), format!("half of {id} decided"));
        of_all.push(run.decided());
        // Only release 1's games keep their records under their bare ids.
        of_release_1.extend((game.listing().key == id).then_some(run.decided()));
    }
    println!("\nGames with no unknown are not listed.\n\n| Games | Decided |\n|---|--:|");
    for (name, games, least) in [("Release 1's", of_release_1, 96.0), ("All", of_all, 90.0)] {
        let percent = 10.0 * games.iter().sum::<u64>() as f64 / games.len().max(1) as f64;
        println!("| {name} {} | {percent:.1}% |", games.len());
        bench.expect_of_all(percent >= least, &format!("{name} games: {least}% decided"));
    }
}

fn lost_pyramids(bench: &mut SolverBench) {
    let WinRate { lost, unknown, .. } = SolvedRun::of_deals("pyramid", 1_000, |solver| solver).rate;
    println!("Pyramid, 1000 deals: {lost} proved lost, {unknown} undecided");
    bench.expect(lost * 100 >= (lost + unknown) * 99, "99% of Pyramid's unwon deals proved lost");
}

fn short_wins(bench: &mut SolverBench) {
    println!("| Game | Median moves | With `--short` |\n|---|--:|--:|");
    for (id, most) in [("klondike", 145), ("klondike-draw-three", 120), ("freecell", 80)] {
        if bench.has(id) {
            let run = |short| SolvedRun::of_deals(id, 20, |solver| solver.short(short));
            let [plain, short] = [false, true].map(|short| median(&run(short).lengths));
            println!("| {id} | {plain} | {short} |");
            bench
                .expect((1..=most).contains(&short), format!("short wins of {most} moves in {id}"));
        }
    }
}

fn winnable_deals(bench: &mut SolverBench) {
    const SEEDS: usize = 10;
    const MOST_MISSED: usize = 2;
    println!("| Game | Seeds in time | Median ms | Won of 40 deals |\n|---|--:|--:|--:|");
    let mut medians = Vec::new();
    for game in listed_games(bench) {
        let (id, solver) = (game.id(), Solver::new(&game).timeout(SECOND));
        let find = |seed| {
            let started = Instant::now();
            let time = solver.find_deal(seed, None).map(|_| started.elapsed());
            time.filter(|&time| time <= SECOND).unwrap_or(Duration::MAX)
        };
        let times = Vec::from_iter((1..).take(SEEDS).map(find));
        let (found, time) = (times.iter().filter(|&&time| time <= SECOND).count(), median(&times));
        if found + MOST_MISSED >= SEEDS {
            medians.push(time);
            if found < SEEDS || time > SECOND / 4 {
                println!("| {id} | {found} | {:.0} | |", ms(time));
            }
        } else {
            let won = SolvedRun::of_deals(id, 40, |solver| solver).rate.winnable;
            println!("| {id} | {found} | | {won} |");
            bench.expect(won < 2, format!("a winnable deal of {id} within a second"));
        }
    }
    let (count, median) = (medians.len(), ms(median(&medians)));
    println!("\n{count} games have one within a second, in a median of {median:.1} ms");
}

fn rates(bench: &mut SolverBench) {
    let Some(mut rows) = reference_rows("winnability.csv") else { return };
    rows.retain(|row| bench.has(&row[0]));
    println!(
        "| Game | Winnable | Lost | Unknown | 99.9% interval | Published |\n|---|--:|--:|--:|--:|--:|"
    );
    for row in rows {
        let (id, published) = (&row[0], row[2].parse::<f64>().expect("a percentage"));
        let threads = parlour_platform::threads::cores();
        let set_up = |solver: Solver| solver.timeout(Duration::MAX).nodes(20_000).threads(threads);
        let rate = SolvedRun::of_deals(id, 1_000, set_up).rate;
        let (WinRate { winnable, lost, unknown }, interval) =
            (rate, rate.interval(Confidence::Permille999));
        let (least, most) = (100.0 * interval.0, 100.0 * interval.1);
        println!(
            "| {id} | {winnable} | {lost} | {unknown} | {least:.1}–{most:.1}% | {published}% |"
        );
        bench.expect((least..=most).contains(&published), format!("the published rate of {id}"));
    }
}
