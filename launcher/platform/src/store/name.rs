//! Names as file systems accept them.

/// A file name for any text: never a path, and distinct even where letter case is not.
///
/// ```
/// use parlour_platform::store::file_stem;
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
