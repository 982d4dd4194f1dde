//! The author's own tests, in `ID.test` beside a script.

use parlour_dark::Variant;
use parlour_platform::cli::Failure;
use parlour_platform::files;
use parlour_platform::text::decode;

const MAX_BYTES: u64 = 1 << 20;

/// How many expectations hold, if there is such a file.
pub fn run_own_tests(variant: &Variant) -> Result<Option<usize>, Failure> {
    let path = variant.listing().path.as_ref().map(|script| script.with_extension("test"));
    let Some(path) = path.filter(|path| files::is_file(path)) else { return Ok(None) };
    let name = path.display();
    let bytes = files::read(&path, MAX_BYTES).map_err(|error| format!("{name} {error}"))?;
    variant.run_tests(&decode(&bytes).text).map(Some).map_err(|faults| {
        let lines: Vec<_> = faults.iter().map(|fault| format!("{name}: {fault}")).collect();
        Failure::new(lines.join("\n"))
    })
}
