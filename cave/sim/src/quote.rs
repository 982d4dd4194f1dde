/// The start of what a user typed, in quotation marks, for a message of one line.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_LETTERS: usize = 24;
    let shown = |letter: char| if letter.is_control() { ' ' } else { letter };
    let start: String = text.chars().take(MOST_LETTERS).map(shown).collect();
    let more = if text.chars().nth(MOST_LETTERS).is_some() { "…" } else { "" };
    format!("\"{start}{more}\"")
}
