//! From a deck's bytes to XML, within limits that the parser does not keep by itself.

use std::io::Read;

use flate2::read::GzDecoder;
use parlour_platform::text::decode;
use resvg::usvg::roxmltree::{Document, Error, ParsingOptions};

use super::error::DeckError;
use super::limits::{LARGEST_TEXT, MOST_ATTRIBUTES, MOST_ENTITIES, MOST_NODES};

/// Whether a file is SVGZ, whatever its name says.
pub(crate) fn is_zipped(file: &[u8]) -> bool {
    file.starts_with(&[0x1f, 0x8b])
}

pub(super) fn text(file: &[u8]) -> Result<String, DeckError> {
    let mut unzipped = Vec::new();
    if is_zipped(file) {
        let read = GzDecoder::new(file).take(LARGEST_TEXT as u64 + 1).read_to_end(&mut unzipped);
        read.map_err(|_| DeckError::damaged("it cannot be unzipped to its end"))?;
    }
    let bytes = if is_zipped(file) { &unzipped } else { file };
    if bytes.len() > LARGEST_TEXT {
        return Err(DeckError::TooLarge);
    }
    // Bytes of another encoding can only be in titles and comments, where they do no harm.
    let text = decode(bytes).text;
    check_entities(&text)?;
    let quotes = |tag: &str| tag.bytes().filter(|byte| matches!(byte, b'"' | b'\'')).count();
    // No attribute holds a `<`, so all those of one element lie between two.
    let is_crowded =
        |tag: &str| quotes(tag).min(2 * tag.matches('=').count()) > 2 * MOST_ATTRIBUTES;
    if text.split('<').any(is_crowded) {
        return Err(DeckError::TooMany("attributes on one element".into()));
    }
    Ok(text)
}

/// Illustrator writes entities, so they are allowed: a few, which do not use each other.
fn check_entities(text: &str) -> Result<(), DeckError> {
    let mut longest = 0;
    for (count, (start, _)) in text.match_indices("<!ENTITY").enumerate() {
        let quoted = text[start..].trim_start_matches(|letter| !matches!(letter, '"' | '\''));
        let Some(quote) = quoted.chars().next() else { break };
        let value = quoted[1..].split(quote).next().unwrap_or_default();
        if count == MOST_ENTITIES {
            return Err(DeckError::TooMany("entities".into()));
        }
        if value.contains(['&', '<']) {
            return Err(DeckError::damaged("one of its entities is more than plain text"));
        }
        longest = longest.max(value.len()).max(count);
    }
    let uses = text.matches('&').count() - text.matches("&#").count();
    if uses.saturating_mul(longest) > LARGEST_TEXT - text.len().min(LARGEST_TEXT) {
        return Err(DeckError::TooLarge);
    }
    Ok(())
}

/// With no resolver, the parser reads no external entity or DTD.
pub(super) fn xml(text: &str) -> Result<Document<'_>, DeckError> {
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, entity_resolver: None };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => DeckError::TooMany("elements".into()),
        _ if !text.contains("<svg") => DeckError::damaged("it is not SVG"),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode => {
            DeckError::damaged("it stops before its end")
        }
        error => DeckError::damaged(error),
    })?;
    match document.root_element().tag_name().name() {
        "svg" => Ok(document),
        _ => Err(DeckError::damaged("it is not SVG")),
    }
}
