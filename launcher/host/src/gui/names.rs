//! Names that strangers wrote, made fit to draw.

use parlour_platform::text::printable;

/// A name as egui should be given it: on one line, with no control of direction, and with Arabic
/// or Hebrew words from right to left. egui turns the letters of such a word, but not the words.
///
/// ```
/// use parlour_host::widgets::legible;
/// assert_eq!(legible("evil\u{202e}txt"), "evil txt");
/// assert_eq!(legible("My لعبة الصبر 2"), "My الصبر لعبة 2");
/// ```
pub fn legible(name: &str) -> String {
    let is_right_to_left = |word: &str| {
        word.contains(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
    };
    let name = printable(name);
    let mut words: Vec<_> = name.split([' ', '\n']).collect();
    words
        .chunk_by_mut(|word, next| is_right_to_left(word) && is_right_to_left(next))
        .for_each(<[_]>::reverse);
    words.join(" ")
}
