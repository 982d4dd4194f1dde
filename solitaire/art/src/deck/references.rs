//! Follows what a deck's elements refer to, before the renderer does.
//!
//! usvg copies an element for each use of it and recurses along references, so a small file could
//! fill the memory or the stack.

use std::collections::HashMap;

use parlour_platform::text::brief;
use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, Selector, StyleSheet};

use super::error::DeckError;
use super::limits::{DEEPEST, LARGEST_EXPANDED, MOST_MATCHES};

/// What an element costs apart from its attributes, and a letter of text once it is an outline.
const ELEMENT_BYTES: u64 = 300;
const LETTER_BYTES: u64 = 500;

/// An element with all that it contains and uses.
#[derive(Clone, Copy, Default)]
struct Expanded<'a> {
    bytes: u64,
    elements: u64,
    depth: u32,
    /// The address of something that it needs and may not have.
    forbidden: Option<&'a str>,
}

impl<'a> Expanded<'a> {
    fn add(&mut self, part: Expanded<'a>, times: u64) {
        self.bytes = self.bytes.saturating_add(part.bytes.saturating_mul(times));
        self.elements = self.elements.saturating_add(part.elements);
        self.depth = self.depth.max(part.depth + 1);
        self.forbidden = self.forbidden.or(part.forbidden);
    }
}

/// Checks that a document stays within the limits, and that the cards need no other file.
pub(super) fn check<'a>(document: &'a Document, cards: &[Node<'a, 'a>]) -> Result<(), DeckError> {
    let sheets = document.descendants().filter(|node| node.has_tag_name("style"));
    let texts = |sheet: Node<'a, 'a>| sheet.children().filter_map(|it| it.text()).collect();
    let sheets: Vec<String> = sheets.map(texts).collect();
    let sheets: Vec<_> = sheets.iter().map(|text| StyleSheet::parse(text)).collect();
    let rules = || sheets.iter().flat_map(|sheet| &sheet.rules);
    let too_many_rules = |elements: u64| {
        let size = rules().map(|rule| 1 + rule.declarations.len() as u64 / 8).sum::<u64>();
        let error = || DeckError::TooMany("rules of style for its size".into());
        (size.saturating_mul(elements) > MOST_MATCHES).then(error)
    };
    too_many_rules(document.descendants().count() as u64).map_or(Ok(()), Err)?;

    let mut walk = Walk::default();
    for node in document.descendants() {
        walk.by_id.entry(node.attribute("id").unwrap_or_default()).or_default().push(node);
    }
    walk.by_id.remove("");
    for rule in rules() {
        let ids = rule.declarations.iter().flat_map(|declaration| urls(declaration.value));
        walk.rules.extend(ids.map(|id| (&rule.selector, id)));
    }
    let whole = walk.expand(document.root_element(), 0)?;
    too_many_rules(whole.elements).map_or(Ok(()), Err)?;
    for &card in cards {
        if let Some(address) = walk.expand(card, 0)?.forbidden {
            return Err(match address.strip_prefix("data:") {
                Some(data) => DeckError::PictureKind(brief(kind_of(data))),
                None => DeckError::Outside(brief(address)),
            });
        }
    }
    Ok(())
}

#[derive(Default)]
struct Walk<'a, 'css> {
    /// usvg takes the first element with an id for some purposes, and the last for others.
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    /// The ids that style sheets refer to, and for which elements.
    rules: Vec<(&'css Selector<'css>, &'css str)>,
    done: HashMap<u32, Expanded<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn expand(&mut self, node: Node<'a, 'a>, depth: u32) -> Result<Expanded<'a>, DeckError> {
        let expanded = match self.done.get(&node.id().get()) {
            Some(&known) => known,
            None if depth > DEEPEST => return Err(DeckError::TooDeep),
            None => self.expand_anew(node, depth)?,
        };
        self.done.insert(node.id().get(), expanded);
        match expanded {
            Expanded { bytes, .. } if bytes > LARGEST_EXPANDED => Err(DeckError::TooRepetitive),
            _ if depth + expanded.depth > DEEPEST => Err(DeckError::TooDeep),
            _ => Ok(expanded),
        }
    }

    fn expand_anew(&mut self, node: Node<'a, 'a>, depth: u32) -> Result<Expanded<'a>, DeckError> {
        let name = node.tag_name().name();
        let mut whole = Expanded { bytes: ELEMENT_BYTES, elements: 1, ..Expanded::default() };
        whole.bytes += node.attributes().map(|it| it.value().len() as u64).sum::<u64>();
        for child in node.children() {
            if child.is_element() {
                whole.add(self.expand(child, depth + 1)?, 1);
            } else if matches!(name, "text" | "tspan" | "textPath" | "a") {
                whole.bytes +=
                    LETTER_BYTES * child.text().map_or(0, |text| text.trim().len()) as u64;
            }
        }
        let mut targets = self.painted_with(node);
        if matches!(name, "pattern" | "mask" | "clipPath") {
            // Their contents inherit from where they stand, not from where they are used.
            let inherited = node.ancestors().skip(1).flat_map(|above| self.painted_with(above));
            targets.extend(inherited.filter(|it| it.has_tag_name("pattern") && *it != node));
        }
        let links = node.attributes().filter(|it| it.name() == "href" && name != "a");
        for address in links.map(|link| link.value().trim()) {
            match address.strip_prefix('#') {
                Some(id) => targets.extend(self.by_id.get(id).into_iter().flatten()),
                None if address.strip_prefix("data:").is_some_and(is_readable) => {}
                None if address.is_empty() => {}
                None => whole.forbidden = Some(address),
            }
        }
        // Every element inside inherits a pattern, and may get a copy of it.
        let (patterns, others): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|target| target.has_tag_name("pattern"));
        for target in others {
            whole.add(self.expand(target, depth + 1)?, 1);
        }
        let heirs = whole.elements;
        for pattern in patterns {
            whole.add(self.expand(pattern, depth + 1)?, heirs);
        }
        Ok(whole)
    }

    /// The paints, clips, masks and filters that an element names.
    fn painted_with(&self, node: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
        let own = node.attributes().filter(|it| !matches!(it.name(), "d" | "href"));
        let styled = self.rules.iter().filter(|(selector, _)| selector.matches(&Styled(node)));
        let ids = own.flat_map(|it| urls(it.value())).chain(styled.map(|&(_, id)| id));
        ids.filter_map(|id| self.by_id.get(id)).flatten().copied().collect()
    }
}

/// The ids in each `url(#id)` of a value.
fn urls(value: &str) -> impl Iterator<Item = &str> {
    value.split("url(").skip(1).filter_map(|rest| {
        let id = rest.trim_start_matches([' ', '\t', '\n', '\r', '"', '\'']).strip_prefix('#')?;
        id.split([')', ' ', '"', '\'']).next()
    })
}

fn kind_of(data: &str) -> &str {
    data.split([';', ',']).next().unwrap_or_default()
}

fn is_readable(data: &str) -> bool {
    matches!(kind_of(data), "" | "image/png" | "image/jpeg" | "image/jpg" | "image/webp")
}

/// An element as a selector sees it.
struct Styled<'a>(Node<'a, 'a>);

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Styled)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Styled)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
