//! Quoting a user's word in a message, and guessing what was meant.

use parlour_platform::text::printable;

/// The start of a user's word, short enough to quote in a message.
pub fn excerpt(word: &str) -> String {
    printable(&word.chars().take(40).collect::<String>()).replace('\n', " ")
}

/// An ending for a message that offers the known word nearest to a misspelt one, or nothing.
///
/// ```
/// use parlour_sandbox::suggestion;
///
/// assert_eq!(suggestion("Rnak", ["rank", "suit"]), "; did you mean `rank`?");
/// assert_eq!(suggestion("zebra", ["rank", "suit"]), "");
/// ```
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = excerpt(word).to_lowercase();
    let likeness = |known: &'a str| (strsim::jaro_winkler(&word, known), known);
    let near = known.into_iter().map(likeness).filter(|(likeness, _)| *likeness > 0.8);
    near.max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, known)| format!("; did you mean `{known}`?"))
}
