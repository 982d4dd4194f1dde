//! Reads a variant's own keys, and puts its rules together.

use parlour_sandbox::ScriptError;

use super::deal::Pack;
use super::fields::{Field, Fields, Result};
use super::inherit::{Inherited, gather};
use super::keys::SCORE_KEYS;
use super::piles::{Group, PileReader, kind_names, read_groups, slots_of};
use super::tables::{Arity, RuleTables};
use crate::pile::PileKind;
use crate::position::{MAX_CARDS, MAX_VARIABLES};
use crate::rules::{Base, DealPlan, Goal, PileDeal, Rules, StockRules};
use crate::score::ScoreRules;
use crate::script::{GameShape, ScriptRunner, ScriptValue};
use crate::sets::Slots;
use crate::shuffle::DealNumber;
use crate::source::{ScriptFile, VariantSource};
use crate::variant::{Variant, VariantFacts};

impl Variant {
    /// Rebuilds the variant that gave this [`Variant::source`]. No file is read.
    ///
    /// # Errors
    /// If a script is at fault.
    pub fn from_source(source: &VariantSource) -> Result<Variant> {
        let mut ancestors = source.ancestors.iter().cloned();
        compile(&source.script, |id, _| {
            ancestors.next().ok_or_else(|| ScriptError::new("", format!("`{id}` was left behind")))
        })
    }
}

/// Loads a script. `find_parent` is given an id, and the script that extends it.
pub(crate) fn compile(
    found: &ScriptFile,
    find_parent: impl FnMut(&str, &ScriptFile) -> Result<ScriptFile>,
) -> Result<Variant> {
    let script = ScriptRunner::new()?;
    let inherited = script.printing(|| gather(&script, found, find_parent));
    let variant = inherited.and_then(|inherited| compile_inherited(&script, found, inherited));
    variant.map_err(|error| script.explain_failure(error))
}

fn compile_inherited(
    script: &ScriptRunner,
    found: &ScriptFile,
    inherited: Inherited,
) -> Result<Variant> {
    let (root, mut mistakes) = (Fields::root(&inherited.table, &found.source), inherited.mistakes);
    let rules = script.printing(|| read_rules(&root, script, &mut mistakes))?;
    // A deal that cannot work is a fault of the script, so it is found on loading. What it prints is
    // wanted only if it fails.
    let deal = || rules.deal(DealNumber::FIRST);
    let first_deal = deal().or_else(|_| script.printing(deal))?;
    let about = VariantFacts {
        first_deal,
        mistakes,
        source: inherited.source,
        listing: inherited.listing,
        lineage: inherited.lineage,
        layout: inherited.layout,
        own_layout: found.layout.is_some(),
        wikipedia: root.read("wikipedia", Field::text)?.map(str::to_owned),
        scores: root.read("scores", read_scores)?.unwrap_or_default(),
    };
    Ok(Variant::new(about, rules))
}

fn read_rules(
    root: &Fields,
    script: &ScriptRunner,
    mistakes: &mut Vec<ScriptError>,
) -> Result<Rules> {
    let pack = Pack::read(root)?;
    let groups = read_groups(root, &pack)?;
    let base = root.read("base", |field| read_base(field, &groups))?;
    let mut tables = RuleTables::new(script, pack.faces(), base.is_some());
    let (piles, deals) =
        PileReader { groups: &groups, pack: &pack, tables: &mut tables }.read_all()?;

    let cards = root.number("cards", 1..=pack.cards.len())?.unwrap_or(pack.cards.len());
    let dealt: usize = deals.iter().map(PileDeal::size).sum();
    if dealt > cards {
        return Err(root.error(format!("the deal needs {dealt} cards, but there are {cards}")));
    }
    let variables = root.read("variables", read_variables)?.unwrap_or_default();
    let deal = DealPlan {
        piles: deals,
        cards,
        microsoft: root.read("shuffle", |field| field.choice(&[("microsoft", ())]))?.is_some(),
        variables: std::array::from_fn(|index| variables.get(index).map_or(0, |(_, start)| *start)),
        on_deal: root.function("on_deal")?,
    };
    let stock = groups.iter().find(|group| group.kind == PileKind::Stock);
    let mut rules = Rules {
        piles,
        stock: stock.map(|stock| read_stock(stock, &groups)).transpose()?,
        pair: tables.read(root, "pair", Arity::Two)?,
        goal: read_goal(root, &groups, &pack, &deal)?,
        base,
        faces: pack.faces(),
        ranks: pack.ranks,
        pack: pack.cards,
        plain_foundations: None,
        free_cells: Slots::NONE,
        self_changing: Slots::NONE,
        simple: Slots::NONE,
        tappable: Slots::NONE,
        hooked: false,
        all_features: Vec::new(),
        after_move: root.function("after_move")?,
        deal,
        variables: variables.into_iter().map(|(name, _)| name).collect(),
        script: script.clone(),
    };
    if rules.pair.is_some() && slots_of(&groups, &[PileKind::Discard]).is_empty() {
        return Err(root.error("a game with `pair` needs a pile in `discards`"));
    }
    mistakes.append(&mut tables.mistakes);
    rules.derive_shape();
    script.declare_shape(GameShape {
        pile_counts: PileKind::ALL.map(|kind| rules.slots(kind).len()),
        variables: rules.variables.clone(),
        redeals: rules.stock.as_ref().and_then(|stock| stock.redeals),
    })?;
    Ok(rules)
}

/// Reads the name of a kind of pile that the variant has.
fn read_kind(field: &Field, groups: &[Group]) -> Result<PileKind> {
    let kind = field.choice(&kind_names())?;
    if slots_of(groups, &[kind]).is_empty() {
        return Err(field.error(format!("names the {}, but the variant has none", kind.name())));
    }
    Ok(kind)
}

fn read_base(field: &Field, groups: &[Group]) -> Result<Base> {
    if slots_of(groups, &[PileKind::Foundation]).is_empty() {
        return Err(field.error("needs `foundations`"));
    }
    let from = [("dealt", None), ("tableau", Some(())), ("reserve", Some(())), ("cell", Some(()))];
    Ok(match field.choice(&from)? {
        Some(()) => Base::ChosenFrom(read_kind(field, groups)?),
        None => Base::Dealt,
    })
}

fn read_stock(stock: &Group, groups: &[Group]) -> Result<StockRules> {
    let fields = &stock.fields;
    let draw = fields.number("draw", 0..=MAX_CARDS)?.unwrap_or(0);
    let deal_to = fields.read("deal_to", |field| match read_kind(field, groups)? {
        _ if draw > 0 => Err(field.error("cannot go with `draw`: set one of them to false")),
        PileKind::Stock => Err(field.error("cannot be the stock itself")),
        kind => Ok(slots_of(groups, &[kind])),
    })?;
    let passes = fields.read("passes", |field| field.limit(1..=200))?;
    let redeals = fields.read("redeals", |field| field.limit(0..=200))?;
    let redeals = redeals.or(passes.map(|passes| passes.map(|passes| passes - 1)));
    Ok(StockRules {
        slot: stock.slots.start,
        waste: slots_of(groups, &[PileKind::Waste]).first(),
        draw,
        deal_to: deal_to.unwrap_or_default(),
        spaces: fields.flag("spaces")?.unwrap_or(true),
        recycles: draw > 0 || (passes.is_some() && deal_to.is_none()),
        redeal: fields.function("redeal")?,
        redeals: redeals.flatten().map(|redeals| redeals as u8),
        open: fields.is_set("open")?,
    })
}

fn read_goal(root: &Fields, groups: &[Group], pack: &Pack, deal: &DealPlan) -> Result<Goal> {
    let ordinary = pack.cards.iter().filter(|face| !face.is_joker()).count().min(deal.cards);
    let goal = root.read("goal", |field| match field.value {
        ScriptValue::Function(hook) => Ok(Goal::Hook(*hook)),
        ScriptValue::Number(_) => field.number(1..=ordinary).map(Goal::Home),
        ScriptValue::Text(text) if text == "rows" => Ok(Goal::Rows),
        ScriptValue::Text(text) if text == "one pile" => Ok(Goal::OnePile),
        _ => {
            let kind = read_kind(field, groups)?;
            let dealt =
                slots_of(groups, &[kind]).iter().map(|slot| deal.piles[slot].facing.len()).sum();
            Ok(Goal::Clear(kind, if dealt > 0 { dealt } else { deal.cards }))
        }
    })?;
    let homes = slots_of(groups, &[PileKind::Foundation, PileKind::Discard]);
    match goal.unwrap_or(Goal::Home(ordinary)) {
        Goal::Home(_) if homes.is_empty() => {
            Err(root.error("the game cannot be won: give it `foundations`, `discards` or a `goal`"))
        }
        goal => Ok(goal),
    }
}

fn read_variables(field: &Field) -> Result<Vec<(String, u8)>> {
    let variable = |(name, start): (&str, Field)| {
        if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') || name.is_empty()
        {
            return Err(start.error("needs a name of letters, digits and underscores"));
        }
        Ok((name.to_owned(), start.number(0..=255)? as u8))
    };
    let variables = field.table()?.entries().map(variable).collect::<Result<Vec<_>>>()?;
    if variables.len() > MAX_VARIABLES {
        return Err(field.error(format!("holds at most {MAX_VARIABLES} names")));
    }
    Ok(variables)
}

fn read_scores(field: &Field) -> Result<Vec<ScoreRules>> {
    let scoring = |(name, field): (&str, Field)| {
        let fields = field.table()?.only(SCORE_KEYS)?;
        let given = |key| fields.read(key, |field| field.integer(-100_000..=100_000));
        let points = |key| given(key).map(Option::unwrap_or_default);
        Ok(ScoreRules {
            name: name.to_owned(),
            start: points("start")?,
            least: given("least")?,
            foundation: points("foundation")?,
            worry_back: points("worry_back")?.min(-points("foundation")?),
            from_waste: points("from_waste")?,
            turn_up: points("turn_up")?,
            recycle: points("recycle")?,
            each_move: points("each_move")?,
        })
    };
    field.table()?.entries().map(scoring).collect()
}
