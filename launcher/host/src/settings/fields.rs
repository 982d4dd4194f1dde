//! Splits a RON struct into its fields without parsing them, so that one mistake spoils one field.

/// The top level of a settings file.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Fields {
    /// Each key with its value as written, less comments.
    pub pairs: Vec<(String, String)>,
    /// Text that is not `key: value`.
    pub stray: Vec<String>,
    /// Whether the closing bracket was found.
    pub complete: bool,
}

impl Fields {
    /// A field ends at a comma or, since people forget commas, at the end of its line.
    pub fn split(text: &str) -> Self {
        let mut fields = Self::default();
        let mut piece = String::new();
        let mut depth = 0_usize;
        let mut rest = text;
        while !rest.is_empty() {
            let token;
            (token, rest) = rest.split_at(token_length(rest));
            match (token, depth) {
                _ if token.starts_with("//") || token.starts_with("/*") => {}
                ("(", 0) if !fields.complete => {
                    piece.clear();
                    depth = 1;
                }
                (")", 1) => {
                    fields.add(std::mem::take(&mut piece));
                    fields.complete = true;
                    depth = 0;
                }
                // No key starts with a digit, so this is a decimal comma, as in `0,5`.
                (",", 1) if rest.starts_with(|c: char| c.is_ascii_digit()) => piece.push(','),
                ("\n", 1) if piece.trim_end().ends_with(':') => {}
                ("," | "\n", 1) => fields.add(std::mem::take(&mut piece)),
                _ => {
                    match token {
                        "(" | "[" | "{" if depth > 0 => depth += 1,
                        ")" | "]" | "}" if depth > 1 => depth -= 1,
                        _ => {}
                    }
                    piece.push_str(token);
                }
            }
        }
        if fields.complete {
            // Something typed after the closing bracket.
            piece.split([',', '\n']).for_each(|line| fields.add(line.to_owned()));
        }
        fields
    }

    fn add(&mut self, piece: String) {
        let is_key = |key: &str| {
            !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_#-".contains(c))
        };
        match piece.split_once(':') {
            Some((key, value)) if is_key(key.trim()) => {
                self.pairs.push((key.trim().to_owned(), value.trim().to_owned()));
            }
            _ if piece.trim().is_empty() => {}
            _ => self.stray.push(piece.trim().to_owned()),
        }
    }
}

/// The length of the string, comment or single character that starts `text`.
fn token_length(text: &str) -> usize {
    let line = || text.find('\n').unwrap_or(text.len());
    if text.starts_with("//") {
        line()
    } else if text.starts_with("/*") {
        text.find("*/").map_or(text.len(), |end| end + 2)
    } else if let Some(quote @ (b'"' | b'\'')) = text.bytes().next() {
        let mut escaped = false;
        let closing = text.bytes().take(line()).skip(1).position(|byte| {
            let closes = byte == quote && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        });
        closing.map_or(1, |index| index + 2)
    } else {
        text.chars().next().map_or(0, char::len_utf8)
    }
}

/// The text of a struct with these fields.
pub(super) fn join<'a>(pairs: impl IntoIterator<Item = &'a (String, String)>) -> String {
    let lines: String =
        pairs.into_iter().map(|(key, value)| format!("    {key}: {value},\n")).collect();
    format!("(\n{lines})\n")
}
