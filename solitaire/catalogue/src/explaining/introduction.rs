//! Three lines that tell a newcomer what to do.

use parlour_dark::internals::{Goal, Lift, PileRules, RuleFeature};
use parlour_dark::{Ancestor, PileKind, Variant};

use crate::common_rules::{Building, CommonRules, Direction, Space};
use crate::words::{a_rank, capitalised, count, number, rank};

const LINES: usize = Ancestor::INTRODUCTION_LINES;
/// A longer sentence of a script's is cut short.
const LONGEST: usize = 220;
/// What is true of every game, for one whose script says too little.
const GENERAL: [&str; LINES] = [
    "Drag a card to move it, or tap it to send it to its best place.",
    "A move that is refused tells you why.",
    "If you see nothing to do, ask for a hint.",
];

/// The aim, how cards move, and what else there is to use. Unless the script gives them, they are
/// worded from the compiled rules where those are of the common kinds, and otherwise come from its text.
///
/// ```
/// let klondike = parlour_dark::Library::shipped().load("klondike")?;
/// let lines = parlour_catalogue::introduction(&klondike);
/// assert_eq!(lines[0], "Build the foundations up in suit, from Ace to King.");
/// # Ok::<(), parlour_dark::ScriptError>(())
/// ```
pub fn introduction(variant: &Variant) -> Vec<String> {
    let is_given = variant.lineage().first().is_some_and(|own| !own.introduction.is_empty());
    let worded = if is_given { None } else { from_rules(&CommonRules::of(variant)) };
    let lines = worded.unwrap_or_else(|| from_text(variant.lineage()));
    lines.into_iter().chain(GENERAL.map(str::to_owned)).take(LINES).collect()
}

fn sentences(paragraph: &str) -> impl Iterator<Item = &str> {
    paragraph.split_inclusive(". ").map(str::trim)
}

/// Whether a sentence says what to do, and not how the cards lie.
fn instructs(sentence: &str) -> bool {
    const VERBS: &str = "aim arrange build can choose clear discard fill gather get make may move \
                         must pair place play put remove score sort swap take takes tap turn win";
    let is_verb = |word: &str| VERBS.split(' ').any(|verb| verb.eq_ignore_ascii_case(word));
    sentence.split(|letter: char| !letter.is_alphabetic()).any(is_verb)
}

/// The nearest ancestor's introduction, or else the eldest's text, and then how the game differs.
fn from_text(lineage: &[Ancestor]) -> Vec<String> {
    let introduced = lineage.iter().position(|game| !game.introduction.is_empty());
    let has_text = |game: &Ancestor| !game.rules.is_empty();
    let Some(base) = introduced.or(lineage.iter().rposition(has_text)) else { return Vec::new() };
    let difference = lineage[..base].iter().find(|it| has_text(it)).map(|it| difference(&it.rules));
    let count = LINES - usize::from(difference.is_some());
    let inherited = match introduced {
        Some(_) => lineage[base].introduction.iter().take(count).cloned().collect(),
        None => chief_sentences(&lineage[base].rules, count),
    };
    inherited.into_iter().chain(difference).map(shortened).collect()
}

/// The first instruction of each paragraph, and then the second ones, in the order of the text.
fn chief_sentences(rules: &str, count: usize) -> Vec<String> {
    let mut all = Vec::new();
    for (paragraph, text) in rules.split("\n\n").enumerate() {
        let (instructions, scenery): (Vec<_>, Vec<_>) =
            sentences(text).partition(|it| instructs(it));
        let ranked = (0..).zip(instructions).chain((LINES..).zip(scenery));
        all.extend(ranked.map(|(rank, sentence)| (rank, paragraph, sentence)));
    }
    all.sort_unstable();
    all.truncate(count);
    all.sort_by_key(|&(.., sentence)| rules.find(sentence));
    all.into_iter().map(|(.., sentence)| sentence.to_owned()).collect()
}

/// A child's first sentence. "As Golf, but with a cell." is of no use to one who does not know Golf.
fn difference(rules: &str) -> String {
    let opening = rules.lines().next().unwrap_or_default();
    // The name goes first, since it may have a full stop of its own.
    let after_parent = opening.strip_prefix("As ").and_then(|rest| rest.split_once(", "));
    let text = match after_parent.map(|(_, rest)| rest.trim_start_matches("but ")) {
        Some(rest) if rest.starts_with("with") => format!("This version is played {rest}"),
        Some(rest) => format!("In this version, {rest}"),
        None => opening.to_owned(),
    };
    sentences(&text).next().unwrap_or_default().to_owned()
}

fn shortened(line: String) -> String {
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => {
            format!("{}…", line[..end].rsplit_once(' ').map_or(&line[..end], |it| it.0))
        }
        None => line,
    }
}

fn from_rules(common: &CommonRules) -> Option<Vec<String>> {
    use RuleFeature::*;
    let unusual = [Jokers, Pairs, MatchTop, Follows, BuildsOutsideTableau, Keeps, HoledSuits];
    let is_hooked = common.rules.all_features.iter().any(|&it| it.is_hook() && it != RedealHook);
    if is_hooked || common.has_any(&unusual) || common.has_rules_of_place() {
        return None;
    }
    let lines = [aim(common)?, tableau(common, common.only_group(PileKind::Tableau)?)?];
    let others = [stock(common), cells(common), reserves(common)];
    let third: Vec<_> = others.into_iter().flatten().take(2).collect();
    Some(lines.into_iter().chain((!third.is_empty()).then(|| third.join(" "))).collect())
}

fn aim(common: &CommonRules) -> Option<String> {
    let rules = common.rules;
    let Some(foundation) = common.only_group(PileKind::Foundation) else {
        common.only_group(PileKind::Discard)?.suits?;
        let whole = "Gather each suit into a run from King down to Ace, and discard it.";
        let is_only_way = common.piles(PileKind::Foundation).next().is_none();
        return (is_only_way && rules.ranks == 13).then(|| whole.to_owned());
    };
    let building = common.building(&foundation.build)?;
    let words = building.words();
    if building.direction == Direction::Either {
        let what = match rules.goal {
            Goal::Clear(PileKind::Tableau, _) => "Clear the tableau",
            Goal::Home(cards) if cards == rules.pack.len() => "Play every card",
            _ => return None,
        };
        return Some(format!("{what} onto the foundation, building {words}{}.", round(building)));
    }
    if rules.goal != Goal::Home(rules.pack.len()) || foundation.limit != 13 {
        return None;
    }
    let span = match (common.space(foundation), building.direction) {
        (Space::FromBase(0), _) => "from the base rank round to the rank before it".to_owned(),
        (Space::Rank(first), Direction::Up) => {
            format!("from {} to {}", rank(first), rank((first + 11) % 13 + 1))
        }
        (Space::Rank(first), _) => format!("from {} to {}", rank(first), rank(first % 13 + 1)),
        _ => return None,
    };
    Some(format!("Build the foundations {words}, {span}."))
}

fn round(building: Building) -> &'static str {
    if building.wraps { ", with King and Ace as neighbours" } else { "" }
}

fn tableau(common: &CommonRules, pile: &PileRules) -> Option<String> {
    if !common.builds(pile) {
        let gives_only = pile.space_sources.is_empty() && pile.refill.is_empty();
        return gives_only.then(|| "The top card of each tableau pile can be played.".to_owned());
    }
    let building = common.building(&pile.build)?;
    let moving = match &pile.lift {
        Lift::Single => "Cards move one at a time".to_owned(),
        Lift::Run(rule) if *rule == pile.build => "A run moves as one".to_owned(),
        Lift::Run(rule) => {
            format!("Only a run {} moves as one", common.building(rule)?.suits.words())
        }
        Lift::Stack => "Any face-up card moves, with all that lies on it".to_owned(),
        Lift::TopOrAll => "Move the top card or the whole pile".to_owned(),
        Lift::WholePile => "Only a whole pile moves to another".to_owned(),
    };
    let space = match (pile.refill.first(), common.space(pile)) {
        (Some(kind), _) => format!("the {} fills a space", kind.name()),
        (_, Space::Nothing) => "a space stays empty".to_owned(),
        (_, Space::Anything) if !pile.space_sources.covers(pile.sources) => {
            let kinds = pile.space_sources.iter().map(|slot| common.rules.kind(slot).name());
            let mut kinds = Vec::from_iter(kinds);
            kinds.dedup();
            format!("a space is filled only from the {}", kinds.join(" or "))
        }
        (_, Space::Anything) => "any card fills a space".to_owned(),
        (_, Space::Rank(rank)) => format!("only {} fills a space", a_rank(rank)),
        (_, Space::FromBase(12)) => "only the rank below the base fills a space".to_owned(),
        _ => return None,
    };
    let (words, round) = (building.words(), round(building));
    Some(format!("On the tableau, build {words}{round}. {moving}, and {space}."))
}

fn stock(common: &CommonRules) -> Option<String> {
    let stock = common.rules.stock.as_ref()?;
    let times = |times: Option<usize>| match times {
        None => "as often as you like".to_owned(),
        Some(1) => "only once".to_owned(),
        Some(2) => "twice".to_owned(),
        Some(times) => format!("{} times", number(times)),
    };
    let redeals = times(stock.redeals.map(usize::from));
    if let Some(passes) = common.passes().map(times) {
        let turned = count(stock.draw, "card");
        return Some(format!("Tap the stock to turn {turned}. You may go through it {passes}."));
    }
    Some(match stock.deal_to.first().map(|slot| common.rules.kind(slot)) {
        Some(PileKind::Foundation) => "Tap the stock to turn a card onto the foundation.".into(),
        Some(PileKind::Tableau) if stock.spaces => "Tap the stock to deal onto the piles.".into(),
        Some(PileKind::Tableau) => {
            "With no pile empty, tap the stock to deal onto them all.".into()
        }
        Some(kind) => format!("Tap the stock to deal onto each {}.", kind.name()),
        None if stock.open => "The top card of the stock can be played.".into(),
        None if stock.redeal.is_some() => format!("Tap the stock to redeal, {redeals}."),
        None => return None,
    })
}

fn cells(common: &CommonRules) -> Option<String> {
    let cell = common.only_group(PileKind::Cell)?;
    let cells = match common.piles(PileKind::Cell).count() {
        1 => "the cell".to_owned(),
        cells => format!("each of the {}", count(cells, "cell")),
    };
    let is_plain = cell.limit == 1 && common.space(cell) == Space::Anything;
    is_plain.then(|| format!("{} holds any one card.", capitalised(&cells)))
}

fn reserves(common: &CommonRules) -> Option<String> {
    let reserves = common.piles(PileKind::Reserve).filter(|pile| pile.gives).count();
    let which = if reserves == 1 { "the" } else { "each" };
    (reserves > 0).then(|| format!("The top card of {which} reserve can be played."))
}
