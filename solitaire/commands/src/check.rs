//! `check`: looks for mistakes in scripts, plays them, and estimates how often they can be won.

use std::io::{self, Write};
use std::marker::PhantomData;
use std::time::Duration;

use parlour_dark::{CheckFailure, Library, Variant};
use parlour_platform::cli::{Failure, complain};
use parlour_platform::text::printable;

use crate::arguments::{deal_number, load, parse_deal_count, show_printed};
use crate::batch::{Batch, SolverLimits, parse_seconds};
use crate::endings::{self, check_endings};
use crate::own_tests::run_own_tests;
use crate::progress::progress_bar;

/// The most moves that are played in one deal.
const MOVES: usize = 150;

/// Judges a variant's layout file, which only the table can read.
pub trait LayoutCheck: 'static {
    /// What is wrong with the layout, if anything.
    fn fault(variant: &Variant) -> Option<String>;
}

#[derive(clap::Args)]
pub struct CheckOptions<L> {
    /// Ids, or paths of .lua files [default: every game]
    #[arg(value_name = "VARIANT")]
    variants: Vec<String>,
    /// Play this many deals of each [default: 20, or 1 of a shipped game that is not named]
    #[arg(long, value_name = "N", value_parser = parse_deal_count, allow_hyphen_values = true)]
    deals: Option<u64>,
    /// Also solve 100 deals of each, or as many as given, to estimate how often it can be won
    #[arg(long, value_name = "DEALS", value_parser = parse_deal_count)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "100")]
    win_rate: Option<u64>,
    /// For the win rate, give up on a deal after this long
    #[arg(long, value_name = "SECONDS", default_value = "0.5")]
    #[arg(value_parser = parse_seconds, allow_hyphen_values = true)]
    timeout: Duration,
    #[command(flatten)]
    limits: SolverLimits,
    #[arg(skip)]
    layouts: PhantomData<L>,
}

pub fn run<L: LayoutCheck>(options: &CheckOptions<L>, library: &Library) -> Result<(), Failure> {
    let (names, refused): (Vec<_>, _) = match &options.variants[..] {
        [] => (library.ids().collect(), library.refused()),
        named => (named.iter().map(String::as_str).collect(), &[][..]),
    };
    let mut faults: Vec<_> = refused.iter().map(ToString::to_string).collect();
    for name in &names {
        match load(name, library).and_then(|variant| check(&variant, options)) {
            Ok(result) => writeln!(io::stdout(), "{}: {result}", printable(name))?,
            Err(Failure::Input(fault)) => faults.push(fault),
            Err(other) => return Err(other),
        }
    }
    match (faults.len(), names.len() + refused.len()) {
        (0, _) => Ok(()),
        (1, 1) => Err(Failure::new(&faults[0])),
        (failed, all) => {
            faults.iter().for_each(|fault| complain(fault));
            Err(Failure::new(format!("{failed} of {all} scripts failed the check")))
        }
    }
}

fn check<L: LayoutCheck>(variant: &Variant, options: &CheckOptions<L>) -> Result<String, Failure> {
    let id = variant.id();
    if !variant.mistakes().is_empty() {
        let mistakes: Vec<_> = variant.mistakes().iter().map(ToString::to_string).collect();
        return Err(Failure::new(mistakes.join("\n")));
    }
    let expectations = run_own_tests(variant);
    show_printed(variant);
    let expectations = expectations?;
    let in_passing = options.variants.is_empty() && variant.listing().path.is_none();
    let deals = options.deals.unwrap_or(if in_passing { 1 } else { 20 });
    let played = play(variant, deals, if in_passing { 0 } else { deals });
    show_printed(variant);
    played.map_err(|failure| format!("{id}: {failure}"))?;
    if let Some(error) = L::fault(variant) {
        return Err(Failure::new(format!("{id}: {error}")));
    }
    let mut result = "ok".to_owned();
    if let Some(count) = expectations {
        result += &format!("; {count} of {count} expectations in {id}.test hold");
    }
    if let Some(deals) = options.win_rate {
        let solver = options.limits.solver(variant, options.timeout);
        result +=
            &format!("; {}", Batch::deals(variant, 1..=deals)?.solve(&solver, |_, _| Ok(()))?);
    }
    Ok(result)
}

/// Plays some deals at random, and then up to so many to the end.
fn play(variant: &Variant, at_random: u64, to_the_end: u64) -> Result<(), CheckFailure> {
    let bar = progress_bar(at_random + to_the_end.min(endings::DEALS));
    bar.set_message(format!("{}: playing at random", variant.id()));
    for number in 1..=at_random {
        variant.check(deal_number(number), MOVES)?;
        bar.inc(1);
    }
    bar.set_message(format!("{}: playing to the end", variant.id()));
    check_endings(variant, to_the_end, || bar.inc(1))
}
