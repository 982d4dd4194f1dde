//! Text as people save it, and names as file systems accept them.

use std::borrow::Cow;

/// Reads UTF-8, with or without a byte-order mark, and UTF-16 with one.
///
/// ```
/// assert_eq!(parlour_host::decode_text(b"\xFF\xFEh\0i\0").as_deref(), Ok("hi"));
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    match decode_lossy(bytes) {
        (text, false) => Ok(text.into_owned()),
        (_, true) => Err("it is not UTF-8 or UTF-16 text".into()),
    }
}

/// The text, and whether any of it had to be replaced.
pub(crate) fn decode_lossy(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, malformed)
}

/// A file name for any text: never a path, and distinct even where letter case is not.
///
/// ```
/// use parlour_host::file_stem;
/// assert_eq!(file_stem("klondike-draw-three"), "klondike-draw-three");
/// assert!(file_stem("../My Game").starts_with("my-game_"));
/// ```
pub fn file_stem(text: &str) -> String {
    const LONGEST: usize = 64;
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    if (1..=LONGEST).contains(&text.len()) && text.chars().all(plain) && !is_windows_device(text) {
        return text.to_owned();
    }
    let lower = text.to_ascii_lowercase();
    let words: Vec<_> = lower.split(|c| !plain(c)).filter(|word| !word.is_empty()).collect();
    let readable = words.join("-");
    // FNV-1a, written out because these names must never change.
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{}_{hash:016x}", &readable[readable.len().saturating_sub(LONGEST)..])
}

fn is_windows_device(name: &str) -> bool {
    let numbered = name.strip_suffix(|c: char| c.is_ascii_digit());
    matches!(name, "con" | "prn" | "aux" | "nul") || matches!(numbered, Some("com" | "lpt"))
}
