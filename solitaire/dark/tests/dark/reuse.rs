//! What a script can take from its parent, and from helper files.

use parlour_dark::{Move, Variant};

use crate::authors::child;
use crate::library::folder;
use crate::{deal, mv, scene};

/// The variant, and as a search has it.
fn copies(variant: Variant) -> [Variant; 3] {
    [variant.fork().unwrap(), Variant::from_source(variant.source()).unwrap(), variant]
}

#[test]
fn each_child_can_call_its_own_parents_hook() {
    let script = |parent: &str, change: &str| {
        format!(
            "return variant {{ name = 'Mine', extends = '{parent}', variables = {{ n = 1 }},
               after_move = function(game, move)
                 if parent.after_move then parent.after_move(game, move) end
                 game.variables.n = game.variables.n {change} end }}"
        )
    };
    let files = [
        ("a.lua", script("golf", "+ 2")),
        ("b.lua", script("a", "* 5")),
        ("c.lua", script("b", "+ parent.tableau.deal")),
    ];
    let (_folder, library) = folder(&files);
    for variant in copies(library.load("c").unwrap()) {
        let next = variant.play(&variant.deal(deal(1)).unwrap(), Move::TAP_STOCK).unwrap();
        assert!(variant.write_position(&next).ends_with("variable: n 20\n"));
    }
}

#[test]
fn a_rule_can_build_on_its_parents_and_a_scripts_own_parent_stays() {
    let keys = "tableau = { build = function(below, card)
        return card.rank == below.rank or parent.tableau.build(below, card) end }";
    let variant = child("klondike", keys).unwrap();
    scene::play(&variant, "t1 8S | t2 8C | t3 7H | t4 7C => +t2-t1 +t3-t1 !t4-t1").unwrap();

    let own = "parent = 'mine' return { name = 'Own', extends = 'golf', stock = { allow = function() return false, parent end } }";
    let variant = parlour_dark::Library::shipped().load_text("own", own).unwrap();
    let refusal = variant.play(&variant.deal(deal(1)).unwrap(), mv("s1")).unwrap_err();
    assert_eq!(refusal.to_string(), "mine");
}

#[test]
fn a_child_changes_just_the_groups_that_it_names() {
    let gives = |keys| {
        let variant = child("alhambra", keys).map_err(|error| error.to_string())?;
        assert_eq!(variant.mistakes(), []);
        let piles =
            variant.compiled().piles.iter().filter(|pile| pile.id.kind.name() == "foundation");
        Ok::<String, String>(piles.map(|pile| if pile.gives { 'y' } else { 'n' }).collect())
    };
    for (keys, expected) in [
        ("foundations = { group = 2, worry_back = true }", "nnnnyyyy"),
        ("foundations = { group = { 1, 2 }, worry_back = true }", "yyyyyyyy"),
        ("foundations = { { group = 1, worry_back = true }, { group = 2, count = 2 } }", "yyyynn"),
        ("foundations = { { count = 8 } }", "nnnnnnnn"),
    ] {
        assert_eq!(gives(keys).as_deref(), Ok(expected), "{keys}");
    }
    for (keys, cause) in [
        ("foundations = { group = 3 }", "`foundations.group` must be a whole number from 1 to 2"),
        ("foundations = { { group = 1 }, { count = 1 } }", "in all of its tables, or in none"),
        ("cells = { group = 1, count = 1 }", "there is none"),
    ] {
        let error = gives(keys).unwrap_err();
        assert!(error.starts_with("mine.lua:2: ") && error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn scripts_share_helpers_and_take_them_to_a_search() {
    let script = |name: &str| {
        format!(
            "local help = require('{name}')\nreturn {{ name = 'M', extends = 'golf', stock = {{ allow = help }} }}"
        )
    };
    let helper = |reason: &str| format!("return function() return false, '{reason}' end");
    let late = "return { name = 'L', extends = 'golf', on_deal = function() require('near') end }";
    let (files, library) = folder(&[
        ("lib/near.lua", helper("from the top")),
        ("lib/far.lua", "return require('near')".into()),
        ("family/lib/near.lua", helper("from the family")),
        ("top.lua", script("near")),
        ("family/branch/inner.lua", script("far")),
        ("absent.lua", script("none")),
        ("thief.lua", script("../top")),
        ("late.lua", late.into()),
    ]);
    for (id, cause) in [
        ("absent", "there is no lib/none.lua beside this script"),
        ("thief", "a helper's name may hold only"),
        ("late", "`require` belongs at the top"),
    ] {
        let error = library.load(id).unwrap_err();
        assert!(
            error.message.replace('\\', "/").contains(cause) && error.line == Some(1),
            "{error}"
        );
    }
    let variants = ["top", "inner"].map(|id| library.load(id).unwrap());
    drop(files);
    for (variant, reason) in variants.into_iter().zip(["from the top", "from the family"]) {
        for variant in copies(variant) {
            let refusal =
                variant.play(&variant.deal(deal(1)).unwrap(), Move::TAP_STOCK).unwrap_err();
            assert_eq!(refusal.to_string(), reason);
        }
    }
}
