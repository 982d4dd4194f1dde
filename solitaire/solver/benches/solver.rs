//! The solver's figures, as Markdown tables. Name parts to run only those, and ids to narrow them:
//! `positions`, `freecell`, `draw-three`, `games`, `deals`, `rates`.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use parlour_dark::{DealNumber, Library, Position, Variant};
use parlour_solver::{Confidence, Solution, Solver, Verdict, WinRate};

#[rustfmt::skip]
const BEST_KNOWN: [&str; 27] = [
    "klondike", "klondike-draw-three", "usk", "spider", "spider-two-suits", "spider-one-suit",
    "scorpion", "yukon", "australian", "freecell", "forty-thieves", "congress", "canfield",
    "chameleon", "chameleon-three", "duchess", "cruel", "perseverance", "golf", "tripeaks",
    "pyramid", "nestor", "gaps", "last-chance", "uncle-sam", "the-rainbow", "light-and-shadow",
];
const SECOND: Duration = Duration::from_secs(1);

/// Which games to measure; none stands for all.
struct Only(Vec<String>);

impl Only {
    fn has(&self, id: &str) -> bool {
        self.0.is_empty() || self.0.iter().any(|wanted| wanted == id)
    }
}

/// Runs one part, and says whether every verdict was right.
type Part = fn(&Only) -> bool;

fn main() -> ExitCode {
    let parts: [(&str, Part); 6] = [
        ("positions", positions),
        ("freecell", freecell),
        ("draw-three", draw_three),
        ("games", games),
        ("deals", winnable_deals),
        ("rates", rates),
    ];
    let words = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
    let (mut names, mut ids) = (Vec::new(), Vec::new());
    for word in words {
        let is_part =
            ids.is_empty() && !names.contains(&word) && parts.iter().any(|(name, _)| *name == word);
        if is_part { names.push(word) } else { ids.push(word) }
    }
    let (names, ids) = (Only(names), Only(ids));
    let wrong =
        parts.iter().filter(|(name, _)| names.has(name)).filter(|(_, part)| !part(&ids)).count();
    if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn load(id: &str) -> Variant {
    Library::shipped().load(id).expect("a shipped game loads")
}

fn deals(variant: &Variant, count: u64) -> impl Iterator<Item = Position> + Send {
    (1..=count)
        .map(|number| variant.deal(DealNumber::new(number).expect("in range")).expect("it deals"))
}

fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/solitaire").join(name)
}

/// The rows of a reference table without its header, or none with a word on why.
fn reference_rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(reference(name));
    let text = text.inspect_err(|error| println!("skipped: {name}: {error}")).unwrap_or_default();
    text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

/// What a run of positions came to.
#[derive(Default)]
struct Tally {
    verdicts: Vec<Verdict>,
    rate: WinRate,
    times: Vec<Duration>,
    moves: usize,
}

impl Tally {
    fn of(solver: &Solver, positions: impl Iterator<Item = Position> + Send) -> Tally {
        let mut tally = Tally::default();
        let count = |solution: Solution| {
            tally.verdicts.push(solution.verdict);
            tally.rate.add(solution.verdict);
            tally.times.push(solution.elapsed);
            tally.moves += solution.moves.len();
            ControlFlow::Continue(())
        };
        let Ok(()) = solver.solve_each(positions.map(Ok::<_, Infallible>), count);
        tally
    }

    fn decided(&self) -> u64 {
        self.rate.winnable + self.rate.lost
    }

    fn seconds(&self) -> f64 {
        self.times.iter().sum::<Duration>().as_secs_f64()
    }
}

fn median_ms(times: &[Duration]) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn positions(only: &Only) -> bool {
    println!(
        "\n| Game | Decided | Seconds | Solvitaire decided | Solvitaire seconds |\n|---|--:|--:|--:|--:|"
    );
    let (mut totals, mut wrong) = ([0.0; 4], 0);
    for row in reference_rows("positions/solvitaire.csv").iter().filter(|row| only.has(&row[0])) {
        let variant = load(&row[0]);
        let text = std::fs::read_to_string(reference(&format!("positions/{}.txt", row[0])))
            .expect("it is listed");
        let positions = variant.read_positions(&text).expect("they read");
        let tally = Tally::of(&Solver::new(&variant).timeout(SECOND), positions.into_iter());
        let known = text.lines().filter_map(|line| line.strip_prefix("# verdict: "));
        let clashes = |(verdict, known): &(&Verdict, &str)| {
            **verdict != Verdict::Unknown && *known != "unknown" && verdict.to_string() != *known
        };
        wrong += tally.verdicts.iter().zip(known).filter(clashes).count();
        let peer = |column: usize| row[column].parse().expect("a number");
        let figures = [tally.decided() as f64, tally.seconds(), peer(2), peer(3)];
        println!(
            "| {} | {} | {:.2} | {} | {:.1} |",
            row[0], figures[0], figures[1], figures[2], figures[3]
        );
        totals.iter_mut().zip(figures).for_each(|(total, figure)| *total += figure);
    }
    println!("| **all** | {} | {:.1} | {} | {:.0} |", totals[0], totals[1], totals[2], totals[3]);
    println!("\n{wrong} against the given verdict");
    wrong == 0
}

fn freecell(_: &Only) -> bool {
    let (variant, started) = (load("freecell"), Instant::now());
    let tally = Tally::of(&Solver::new(&variant), deals(&variant, 32_000));
    let ours = started.elapsed().as_secs_f64();
    let not_won: Vec<_> =
        (1..).zip(&tally.verdicts).filter(|(_, verdict)| **verdict != Verdict::Winnable).collect();
    let length = tally.moves as u64 / tally.rate.winnable;
    println!("\nFreeCell 1 to 32000: {ours:.1} s, {length} moves a win; not won: {not_won:?}");

    let mut peer = Command::new("freecell-solver-range-parallel-solve");
    let started = Instant::now();
    match peer.args(["1", "32000", "32000", "-l", "lg"]).stdout(Stdio::null()).status() {
        Ok(_) => {
            let theirs = started.elapsed().as_secs_f64();
            println!("Freecell Solver: {theirs:.1} s, so {:.1} times as long", ours / theirs);
        }
        Err(error) => println!("skipped Freecell Solver (Debian's freecell-solver-bin): {error}"),
    }
    not_won == [(11_982, &Verdict::Lost)]
}

fn draw_three(_: &Only) -> bool {
    let variant = load("klondike-draw-three");
    let tally = Tally::of(&Solver::new(&variant).timeout(SECOND), deals(&variant, 200));
    let (median, decided) = (median_ms(&tally.times), tally.decided());
    println!(
        "\nKlondike draw three, 200 deals: median {median:.2} ms, {decided} decided within a second"
    );
    true
}

fn games(only: &Only) -> bool {
    println!("\n| Game | Winnable | Lost | Unknown | Median ms |\n|---|--:|--:|--:|--:|");
    for id in BEST_KNOWN.into_iter().filter(|id| only.has(id)) {
        let variant = load(id);
        let tally = Tally::of(&Solver::new(&variant).timeout(SECOND), deals(&variant, 100));
        let WinRate { winnable, lost, unknown } = tally.rate;
        println!("| {id} | {winnable} | {lost} | {unknown} | {:.1} |", median_ms(&tally.times));
    }
    true
}

fn winnable_deals(only: &Only) -> bool {
    println!("\n| Game | Deal found: median ms | Slowest of 10 |\n|---|--:|--:|");
    for id in BEST_KNOWN.into_iter().filter(|id| only.has(id)) {
        let solver = Solver::new(&load(id)).timeout(10 * SECOND);
        let find = |seed| {
            let started = Instant::now();
            solver.find_deal(seed, None).map(|_| started.elapsed())
        };
        match (1..=10).map(find).collect::<Option<Vec<_>>>() {
            Some(times) => {
                let slowest = times.iter().max().map_or(0.0, Duration::as_secs_f64) * 1e3;
                println!("| {id} | {:.0} | {slowest:.0} |", median_ms(&times));
            }
            None => println!("| {id} | none in 10 s | |"),
        }
    }
    true
}

fn rates(only: &Only) -> bool {
    println!(
        "\n| Game | Winnable | Lost | Unknown | 99.9% interval | Published | |\n|---|--:|--:|--:|--:|--:|---|"
    );
    let mut misses = 0;
    for row in reference_rows("winnability.csv").iter().filter(|row| only.has(&row[0])) {
        let (variant, published) = (load(&row[0]), row[2].parse::<f64>().expect("a percentage"));
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let solver = Solver::new(&variant).timeout(SECOND / 10).threads(threads);
        let rate = Tally::of(&solver, deals(&variant, 1_000)).rate;
        let (least, most) = rate.interval(Confidence::Permille999);
        let holds = (100.0 * least..=100.0 * most).contains(&published);
        misses += usize::from(!holds);
        println!(
            "| {} | {} | {} | {} | {:.1}–{:.1}% | {published}% | {}|",
            row[0],
            rate.winnable,
            rate.lost,
            rate.unknown,
            100.0 * least,
            100.0 * most,
            if holds { "" } else { "miss " }
        );
    }
    misses == 0
}
