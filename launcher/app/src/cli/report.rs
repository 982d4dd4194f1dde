//! Failures, as one line and an exit code.

use std::process::ExitCode;

use clap::error::ErrorKind;
use parlour_platform::cli::{Failure, complain};

/// Prints help, or makes one line of clap's complaint.
pub fn explain(error: &clap::Error) -> Result<(), Failure> {
    let text = error.to_string();
    let cause = text
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let cause: Vec<_> = cause.map(str::trim).filter(|line| !line.is_empty()).collect();
    let line = cause.join(" ").replacen("error: ", "", 1).replace(" tip: ", "; ");
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => Ok(error.print()?),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Err(Failure::usage(format!("a command is missing\n\n{}", text.trim_end())))
        }
        ErrorKind::ValueValidation | ErrorKind::InvalidUtf8 => Err(Failure::new(line)),
        _ => Err(Failure::usage(format!("{line} (see --help)"))),
    }
}

/// Tells the user of a failure, and gives its exit code.
pub fn report(failure: Failure) -> ExitCode {
    let (message, code) = match failure {
        Failure::ClosedPipe => return ExitCode::SUCCESS,
        Failure::Input(message) => (message, 1),
        Failure::Usage(message) => (message, 2),
    };
    complain(&message);
    ExitCode::from(code)
}
