//! Small random games, drawn from every key that a script can have.
//!
//! Each is a plain game of some kind, changed in none, one, a few or many keys. A single rare key
//! finds the most, since in a mixture one switches off the shortcut that another would break.

use std::collections::{BTreeMap, BTreeSet};

use parlour_dark::internals::{KEYS, SplitMix};

use crate::key_values::{ACTIONS, BUILDS, CHANGES, LIFTS, SETS, SPACES, TAP_ON_A_TWO, VETOES};

/// The highest rank, the suits, and the number of packs.
const PACKS: &[(usize, &[&str], usize)] = &[
    (3, &["clubs", "diamonds", "hearts", "spades"], 1),
    (3, &["clubs", "diamonds", "hearts", "spades"], 1),
    (4, &["clubs", "diamonds", "hearts", "spades"], 1),
    (5, &["clubs", "diamonds", "hearts", "spades"], 1),
    (4, &["clubs", "hearts", "spades"], 1),
    (5, &["clubs", "hearts"], 1),
    (6, &["clubs", "hearts"], 1),
    (3, &["clubs", "hearts"], 2),
];
/// A second group of tableau piles.
const MORE_TABLEAU: &str = "tableau 2";
/// The classes of table that lie within a value, each with the key or the word that marks one.
const INNER_TABLES: [(&str, &str); 9] = [
    ("Score", "scores"),
    ("Condition", "needs"),
    ("Step", "steps"),
    ("Set", "remove"),
    ("SetPart", "with"),
    ("Sorting", "sorted"),
    ("Poker", "poker_goal"),
    ("Choice", "choices"),
    ("Variable", "variables"),
];

pub struct RandomScript {
    random: SplitMix,
    /// Each table's keys. The variant's own are under "".
    tables: BTreeMap<&'static str, BTreeMap<&'static str, String>>,
    top: usize,
    /// How many cards are not dealt yet.
    undealt: usize,
}

impl RandomScript {
    pub fn new(seed: u64) -> RandomScript {
        let mut random = SplitMix::new(SplitMix::new(seed).bits());
        let (top, suits, packs) = PACKS[random.below(PACKS.len())];
        let mut script = RandomScript {
            random,
            tables: BTreeMap::new(),
            top,
            undealt: top * suits.len() * packs,
        };
        script.set("", "name", "'Random'");
        script.set("", "ranks", "{ 1, TOP }");
        script.set("", "suits", format!("{{ '{}' }}", suits.join("', '")));
        script.set("", "packs", packs);
        match script.random.below(22) {
            0..=2 => script.hole_game(),
            3..=5 => script.pairing_game(),
            6 => script.odd_game(),
            7 => script.waste_game(),
            8 => script.homing_game(),
            _ => script.building_game(),
        }
        for _ in 0..[0, 0, 1, 1, 1, 1, 1, 2, 2, 3, 7][script.random.below(11)] {
            script.change();
        }
        script
    }

    fn set(&mut self, table: &'static str, key: &'static str, value: impl ToString) {
        self.tables.entry(table).or_default().insert(key, value.to_string());
    }

    fn draw(&mut self, table: &'static str, key: &'static str, values: &[&str]) {
        let value = values[self.random.below(values.len())];
        self.set(table, key, value);
    }

    fn draw_building(&mut self, table: &'static str) {
        self.draw(table, "build", BUILDS);
        self.draw(table, "space", SPACES);
        self.draw(table, "move", LIFTS);
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.random.below(chances) == 0
    }

    /// Deals so many of the cards to so many piles, unevenly.
    fn deal(&mut self, table: &'static str, piles: usize, cards: usize) {
        let mut sizes = vec![0; piles];
        for card in 0..cards.min(self.undealt) {
            sizes[if self.one_in(4) { self.random.below(piles) } else { card % piles }] += 1;
            self.undealt -= 1;
        }
        let sizes: Vec<_> = sizes.iter().map(usize::to_string).collect();
        self.set(table, "count", piles);
        self.set(table, "deal", format!("{{ {} }}", sizes.join(", ")));
    }

    /// Deals the rest to the tableau, or most of it if there is a stock.
    fn deal_tableau(&mut self, piles: usize) {
        let in_stock = if self.tables.contains_key("stock") { 2 + self.random.below(5) } else { 0 };
        if self.one_in(8) {
            self.deal(MORE_TABLEAU, 1, 2);
            self.draw_building(MORE_TABLEAU);
        }
        self.deal("tableau", piles, self.undealt.saturating_sub(in_stock));
    }

    fn add_places(&mut self) {
        if self.one_in(4) {
            let (piles, cards) = (1 + self.random.below(2), 2 + self.random.below(2));
            self.deal("reserves", piles, cards);
        }
        if self.one_in(5) {
            self.draw("cells", "count", &["1", "1", "2", "3"]);
        }
    }

    fn building_game(&mut self) {
        self.draw_building("tableau");
        self.draw("tableau", "face_up", &["1", "9"]);
        self.draw("foundations", "worry_back", &["true", "false"]);
        self.add_places();
        match self.random.below(10) {
            0 => self.set("stock", "deal_to", "'tableau'"),
            1..=5 => {
                self.draw("stock", "draw", &["1", "1", "2", "3"]);
                self.draw("stock", "passes", &["unlimited", "unlimited", "1", "2"]);
            }
            6 => {
                self.set("tableau", "move", "singles");
                self.draw("cells", "count", &["1", "2", "2", "3"]);
            }
            _ => {}
        }
        if self.tables.contains_key("reserves") && self.one_in(2) {
            self.set("tableau", "refill", "'reserve'");
        }
        let piles = 2 + self.random.below(3);
        self.deal_tableau(piles);
    }

    /// A game like Alhambra, in which the waste plays only to the foundations.
    fn waste_game(&mut self) {
        self.set("stock", "draw", 1);
        self.draw("stock", "passes", &["1", "2", "2", "3"]);
        self.draw("foundations", "build", &["up_in_suit", "building({ 1, 1 - TOP }, 'suit')"]);
        self.draw("foundations", "space", &["only(1)", "only(1)", "anything"]);
        let cards = 1 + self.random.below(5);
        self.deal("tableau", 2, cards);
        if self.one_in(2) {
            self.draw_building("tableau");
            self.set("tableau", "from", "'tableau'");
        }
        if self.one_in(2) {
            self.set("waste", "build", "up_or_down_in_suit");
            self.set("waste", "from", "'tableau'");
        }
    }

    /// A game like Osmosis or Captive Queens, in which cards only go home.
    fn homing_game(&mut self) {
        self.draw("stock", "draw", &["1", "1", "2"]);
        self.draw("stock", "passes", &["1", "2", "3", "unlimited"]);
        let builds =
            ["same_suit", "building({ 1, 1 - TOP }, 'suit')", "building({ 1, -1 }, 'suit')"];
        self.draw("foundations", "build", &builds);
        self.draw("foundations", "space", &["only(2)", "only(2)", "anything"]);
        if self.one_in(2) {
            let awaited = "n > 1 and { within = 'f' .. n - 1, fits = same_rank } or nil";
            self.set("foundations", "allow", format!("needs(function(n) return {awaited} end)"));
        }
        let cards = 2 + self.random.below(5);
        self.deal("reserves", 2, cards);
    }

    fn hole_game(&mut self) {
        self.draw(
            "foundations",
            "build",
            &[
                "up_or_down",
                "up_or_down",
                "building({ 1, -1, 1 - TOP, TOP - 1 })",
                "down_other_suit",
            ],
        );
        self.set("foundations", "count", 1);
        self.set("foundations", "limit", "unlimited");
        self.set("foundations", "space", "anything");
        if !self.one_in(3) {
            self.deal("foundations", 1, 1);
        }
        if !self.one_in(3) {
            self.set("stock", "deal_to", "'foundation'");
            self.draw("", "goal", &["'tableau'", "'tableau'", "false"]);
        }
        self.add_places();
        let piles = 3 + self.random.below(3);
        self.deal_tableau(piles);
    }

    fn pairing_game(&mut self) {
        self.draw(
            "",
            "pair",
            &[
                "same_rank",
                "adding_to(TOP)",
                "adding_to(TOP)",
                "adding_to(TOP + 1)",
                "up_or_down",
                "down_any",
            ],
        );
        if self.one_in(6) {
            self.set("", "pair", false);
            self.draw("", "remove", SETS);
        }
        self.draw("", "goal", &["'tableau'", "false"]);
        self.draw("discards", "space", &["only(TOP)", "only(TOP)", "nothing"]);
        if !self.one_in(4) {
            self.draw("stock", "draw", &["1", "1", "2"]);
            self.draw("stock", "passes", &["1", "2", "unlimited"]);
            self.draw("stock", "open", &["true", "false"]);
        }
        if self.one_in(3) {
            self.set(
                "tableau",
                "covered_by",
                "function(pile) return pile < 3 and { pile + 1 } or {} end",
            );
        }
        let piles = 3 + self.random.below(5);
        self.deal_tableau(piles);
    }

    /// A game like Spider, Gaps or Accordion.
    fn odd_game(&mut self) {
        let piles = match self.random.below(3) {
            0 => {
                self.draw("discards", "suits", &["'top'", "'whole pile'"]);
                self.set("tableau", "build", "down_any");
                self.set("tableau", "space", "anything");
                self.draw("tableau", "move", LIFTS);
                self.draw("stock", "deal_to", &["'tableau'"]);
                3
            }
            1 => {
                self.set("", "goal", "'rows'");
                self.set("tableau", "space", "anything");
                self.set("tableau", "follows", "building({ 1, 1 - TOP })");
                self.undealt + 2
            }
            _ => {
                self.set("", "goal", "'one pile'");
                self.set(
                    "tableau",
                    "build",
                    "function(a, b) return a.suit == b.suit or a.rank == b.rank end",
                );
                self.set("tableau", "move", "whole_pile");
                self.set("tableau", "match_top", true);
                self.set("tableau", "close_up", true);
                self.set(
                    "tableau",
                    "reach",
                    "function(from, to) return from - to == 1 or from - to == 3 end",
                );
                self.undealt
            }
        };
        self.deal_tableau(piles);
    }

    /// Sets one key, mostly of a table that the game already has.
    fn change(&mut self) {
        let (class, key, values) = CHANGES[self.random.below(CHANGES.len())];
        let piles = [
            "tableau",
            "tableau",
            "foundations",
            "cells",
            "reserves",
            "waste",
            "discards",
            MORE_TABLEAU,
        ];
        let table = match class {
            "Variant" => "",
            "Stock" => "stock",
            _ if key == "suits" => "discards",
            _ if key == "group" || key == "reversal" => "foundations",
            // So many piles are bearable only where they take no cards.
            _ if key == "count" => ["reserves", MORE_TABLEAU][self.random.below(2)],
            _ => loop {
                let table = piles[self.random.below(piles.len())];
                let has_waste = table == "waste" && self.tables.contains_key("stock");
                if self.tables.contains_key(table) || has_waste || self.one_in(5) {
                    break table;
                }
            },
        };
        if !self.tables.contains_key(table)
            && ["cells", "reserves", "discards", MORE_TABLEAU].contains(&table)
        {
            self.draw(table, "count", &["1", "2"]);
        }
        self.draw(table, key, values);
        match key {
            "deal_to" => self.set("stock", "draw", false),
            "group" => self.set("", "extends", "'colorado'"),
            "tap_any_card" => self.set(table, "on_tap", TAP_ON_A_TWO),
            "buried_cost" => {
                self.set(table, "buried", "'any'");
                self.set("", "variables", "{ n = 1 }");
            }
            "reversal" => self.set(table, "build", "up_or_down"),
            "draw" => self.set("stock", "deal_to", false),
            "redeal" => self.draw("stock", "redeals", &["1", "1", "2"]),
            // The cards that are left over need a place.
            "jokers" | "base" | "ranks" if !self.tables.contains_key("stock") => {
                self.set("stock", "draw", 1)
            }
            _ => {}
        }
        if values == ACTIONS || values == VETOES {
            self.set("", "variables", "{ n = 0 }");
        }
    }

    /// Each key that it sets, with the class of its table.
    pub fn keys(&self) -> BTreeSet<(&'static str, &'static str)> {
        let mut keys = BTreeSet::new();
        for (&table, fields) in &self.tables {
            let class = match table {
                "" => "Variant",
                "stock" => "Stock",
                _ => "Piles",
            };
            keys.extend(fields.keys().map(|&key| (class, key)));
            keys.insert(("Variant", table));
        }
        let values = Vec::from_iter(self.tables.values().flatten());
        for (class, inner) in KEYS {
            let Some((_, sign)) = INNER_TABLES.iter().find(|(name, _)| *name == class) else {
                continue;
            };
            let holders = values.iter().filter(|(key, value)| *key == sign || value.contains(sign));
            let text: String = holders.map(|(_, value)| value.as_str()).collect();
            let drawn = inner.iter().filter(|key| text.contains(&format!(" {key} = ")));
            keys.extend(drawn.map(|&key| (class, key)));
        }
        keys
    }

    pub fn text(&self) -> String {
        let fields = |table: &str| {
            let fields = self.tables[table].iter().map(|(key, value)| format!("{key} = {value}, "));
            fields.collect::<String>()
        };
        let mut text = format!("return variant {{\n  {}\n", fields(""));
        for &table in self.tables.keys().filter(|&&table| !["", MORE_TABLEAU].contains(&table)) {
            text += &match table {
                "tableau" if self.tables.contains_key(MORE_TABLEAU) => {
                    format!(
                        "  tableau = {{ {{ {}}}, {{ {}}} }},\n",
                        fields(table),
                        fields(MORE_TABLEAU)
                    )
                }
                _ => format!("  {table} = {{ {}}},\n", fields(table)),
            };
        }
        text.replace("TOP", &self.top.to_string()) + "}"
    }
}
