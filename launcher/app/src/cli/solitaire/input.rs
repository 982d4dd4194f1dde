//! The arguments that several commands share: a variant, a deal, a file of positions.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use parlour_dark::{DealNumber, Library, Position, ScriptError, TextError, Variant};

use crate::cli::complain;
use crate::cli::support::{Failure, input_name, parse_number, parse_range, read_input};

/// The most that a file of positions or moves may hold.
const MAX_BYTES: u64 = 16 << 20;
const DEALS: RangeInclusive<u64> = DealNumber::FIRST.get()..=DealNumber::LAST.get();

impl From<ScriptError> for Failure {
    fn from(error: ScriptError) -> Failure {
        Failure::new(error)
    }
}

#[derive(clap::Args)]
pub struct VariantName {
    /// A game's id, or the path of a .lua file
    variant: String,
}

impl VariantName {
    pub fn load(&self, library: &Library) -> Result<Variant, Failure> {
        load(&self.variant, library)
    }
}

/// Loads a variant, and says so if a file of the user's was passed over for it.
pub fn load(name: &str, library: &Library) -> Result<Variant, Failure> {
    for refusal in library.refused() {
        if Path::new(&refusal.file).file_stem().is_some_and(|id| id.eq_ignore_ascii_case(name)) {
            complain(&refusal.to_string());
        }
    }
    Ok(library.load(name)?)
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct OneStart {
    /// Start from this deal
    #[arg(long, value_name = "N", value_parser = parse_deal, allow_hyphen_values = true)]
    deal: Option<DealNumber>,
    /// Start from the position in this file, or in standard input for -
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub position: Option<PathBuf>,
}

impl OneStart {
    pub fn read(&self, variant: &Variant) -> Result<Position, Failure> {
        match &self.position {
            Some(file) => read_file(file, |text| variant.read_position(text)),
            None => Ok(variant.deal(self.deal.expect("clap requires a start"))?),
        }
    }
}

pub fn parse_deal(text: &str) -> Result<DealNumber, String> {
    parse_number(text, "deal number", DEALS).map(deal_number)
}

pub fn parse_deals(text: &str) -> Result<RangeInclusive<u64>, String> {
    parse_range(text, "deal number", DEALS)
}

pub fn parse_deal_count(text: &str) -> Result<u64, String> {
    parse_number(text, "number of deals", DEALS)
}

/// The deal for a number that one of the parsers here has passed.
pub fn deal_number(number: u64) -> DealNumber {
    DealNumber::new(number).expect("the number was checked when it was parsed")
}

/// Reads a file with one of DARK's readers, and names it in any error.
pub fn read_file<T>(
    file: &Path,
    read: impl FnOnce(&str) -> Result<T, TextError>,
) -> Result<T, Failure> {
    let value = read(&parlour_platform::text::decode(&read_input(file, MAX_BYTES)?).text);
    value.map_err(|error| Failure::new(format!("{}: {error}", input_name(file))))
}

/// Fails if a hook has failed in a call that gives no error of its own.
pub fn ensure_no_fault(variant: &Variant) -> Result<(), Failure> {
    variant.take_fault().map_or(Ok(()), |fault| Err(fault.into()))
}
