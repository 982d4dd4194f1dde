//! The Lua library's hands of poker and cribbage, against hands whose worth is well known.

use parlour_dark::{DealNumber, Face, Library, Progress, Variant};

/// A list of cards such as `5H JS`, in Lua.
fn cards(text: &str) -> String {
    let card = |name: &str| {
        let face: Face = name.parse().unwrap();
        format!("{{ rank = {}, suit = '{}' }}", face.rank().unwrap(), face.suit().unwrap().name())
    };
    format!("{{ {} }}", text.split_whitespace().map(card).collect::<Vec<_>>().join(", "))
}

/// What each Lua expression prints.
fn evaluate(expressions: impl Iterator<Item = String>) -> Vec<String> {
    let prints: String = expressions.map(|it| format!("print({it})\n")).collect();
    let script = prints + "return variant { name = 'Hands', extends = 'golf' }";
    let variant = Library::shipped().load_text("hands", &script).unwrap();
    variant.take_printed().into_iter().map(|line| line.text).collect()
}

const POKER_HANDS: [(&str, &str); 18] = [
    ("AS KS QS JS TS", "royal flush"),
    ("9H KH QH JH TH", "straight flush"),
    ("AD 2D 3D 4D 5D", "straight flush"),
    ("7C 7D 7H 7S 2D", "four of a kind"),
    ("7C 7D 7H 7S", "four of a kind"),
    ("3C 8D 3H 8S 3D", "full house"),
    ("2C 5C 9C JC KC", "flush"),
    ("KC AC 2C 3C 4C", "flush"),
    ("TC AD QH KS JD", "straight"),
    ("5C 4D 3H 2S AD", "straight"),
    ("QC KD AH 2S 3D", "nil"),
    ("9C 9D 9H KS 2D", "three of a kind"),
    ("9C 9D KH KS 2D", "two pairs"),
    ("4C 5D 6H 7S 7D", "pair"),
    ("4C 5C 6C 7C", "nil"),
    ("", "nil"),
    // From two packs.
    ("2C 2C 9C JC KC", "flush"),
    ("7C 7D 7H 7S 7C", "four of a kind"),
];

#[test]
fn poker_hands_are_named() {
    let hands = POKER_HANDS;
    let named = evaluate(hands.iter().map(|(hand, _)| format!("poker_hand({})", cards(hand))));
    let found: Vec<_> = hands.iter().zip(&named).map(|(it, name)| (it.0, name.as_str())).collect();
    assert_eq!(found, hands);
}

fn poker_game(goal: &str) -> Result<Variant, String> {
    crate::variant(&format!(
        "packs = 2, stock = {{}}, tableau = {{ count = 6, space = anything }}, goal = poker_goal({goal})"
    ))
}

#[test]
fn a_poker_goal_gives_each_hand_its_own_points() {
    for wanted in POKER_HANDS.map(|hand| hand.1).into_iter().filter(|&name| name != "nil") {
        let goal = format!("{{ hands = {{ 't1..t5' }}, points = {{ ['{wanted}'] = 30 }} }}, 50");
        let game = poker_game(&goal).unwrap();
        for (hand, name) in POKER_HANDS {
            let mut stock = game.deal(DealNumber::FIRST).unwrap().cards().to_vec();
            let mut text = String::new();
            for face in hand.split_whitespace() {
                let at = stock.iter().position(|card| card.face() == face.parse().unwrap());
                stock.remove(at.unwrap());
                text += &format!("tableau: {face}\n");
            }
            let count = hand.split_whitespace().count();
            text += &"tableau:\n".repeat(6 - count);
            text += &stock.iter().fold("stock:".to_owned(), |all, card| format!("{all} {card}"));
            let done = count as u32 + if name == wanted { 30 } else { 0 };
            let progress = game.progress(&game.read_position(&text).unwrap());
            assert_eq!(progress, Progress { done, total: 55 }, "{hand} as {wanted}");
        }
    }
}

#[test]
fn a_mistake_in_a_poker_goal_is_named() {
    for (goal, message) in [
        ("{ points = {} }, 9", "needs `hands`"),
        ("{ hands = { 't1' } }, 9", "needs `points`"),
        ("{ hands = { 't1' }, points = {} }", "needs the points that win"),
        ("{ hands = 't1..t5', points = {} }, 9", "a list of hands"),
        ("{ hands = { 't1..t6' }, points = {} }, 9", "more than 5 piles"),
        ("{ hands = { 't9' }, points = {} }, 9", "no such pile"),
        ("{ hands = { 't1' }, points = { ['two pair'] = 1 } }, 9", "two pairs"),
        ("{ hands = { 't1' }, points = { pair = -1 } }, 9", "from 0 to"),
        ("{ hands = { 't1' }, points = {}, flush_draw = { 1 } }, 9", "four numbers"),
    ] {
        let error = poker_game(goal).unwrap_err();
        assert!(error.contains(message), "{goal}: {error}");
    }
}

#[test]
fn cribbage_hands_are_counted() {
    let hands = [
        ("5C 5D 5H JS", "5S", false, 29),
        ("5C 5D 5H 5S", "JS", false, 28),
        ("7C 7D 8H 8S", "9S", false, 24),
        ("4C 4D 5H 6S", "6C", false, 24),
        ("3C 3D 3H 3S", "9S", false, 24),
        // A triple run, and 3 + 3 + 4 + 5 in three ways.
        ("3C 3D 3H 4S", "5S", false, 21),
        // A run of five, and one fifteen.
        ("AC 2D 3H 4S", "5S", false, 7),
        ("2C 4D 6H 8S", "TS", false, 0),
        // An Ace is low.
        ("QC KD AH 2S", "8S", false, 0),
        ("2H 4H 6H 8H", "QS", false, 4),
        ("2H 4H 6H 8H", "QS", true, 0),
        ("2H 4H 6H 8H", "QH", true, 5),
        ("2H 4H 6H 8S", "QH", false, 0),
        ("2C 4D 6H JS", "8S", false, 1),
        ("7C 8D", "", false, 2),
    ];
    let counted = evaluate(hands.iter().map(|(hand, starter, crib, _)| {
        format!("cribbage_points({}, ({})[1], {crib})", cards(hand), cards(starter))
    }));
    assert_eq!(counted, hands.map(|hand| hand.3.to_string()));
}
