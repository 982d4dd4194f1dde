//! FreeCell's standard notation for moves.

use parlour_dark::{Card, Colour, Move, PileKind, Position, Variant};

use crate::{deal, load, scene};

/// Wins of FreeCell's deals 1, 2, 3 and so on, a line each.
const WINS: &str = include_str!("samples/freecell-wins.txt");

fn play(variant: &Variant, start: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(start.clone(), |at, &mv| variant.play(&at, mv).unwrap())
}

fn read(id: &str, piles: &str, text: &str) -> Result<String, String> {
    let variant = load(id);
    let moves = variant.read_moves(&scene::position(&variant, piles).unwrap(), text);
    let moves = moves.map_err(|error| error.to_string())?;
    Ok(moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_move_takes_the_run_that_fits_or_the_length_that_is_given() {
    for (text, expected) in [
        ("1a", "t1-c1"),
        ("1C C3", "t1-c3 c3-t3"),
        ("12", "t1-t2x2"),
        ("13", "t1-t3x3"),
        ("13v2", "t1-t3x2"),
        ("13v2 14", "t1-t3x2 t1-t4"),
        ("13 12", "t1-t3 t1-t2"),
        ("1. 1a\n2. t1-t2", "t1-c1 t1-t2"),
        ("-=-=-=-=\n\n1a\n\nThis game is solveable.\n", "t1-c1"),
    ] {
        let moves = read("freecell", "t1 9S 8H 7S | t2 9C", text);
        assert_eq!(moves.as_deref(), Ok(expected), "{text}");
    }
    let moves = read("seahaven-towers", "t1 KS | t9 * | t10 2C", "10a 110 01 10");
    assert_eq!(moves.as_deref(), Ok("t10-c1 t1-t10 t10-t1 t1-t10"));
    assert_eq!(read("eight-off", "t1 KS", "1k ke").as_deref(), Ok("t1-c8 c8-c5"));
}

#[test]
fn a_card_goes_home_unlisted_only_when_a_move_needs_it() {
    let piles = "t1 8H AS | t2 9C";
    assert_eq!(read("freecell", piles, "2a").as_deref(), Ok("t2-c1"));
    assert_eq!(read("freecell", piles, "12").as_deref(), Ok("t1-f1 t1-t2"));
}

#[test]
fn a_bad_list_names_its_line_and_its_move() {
    for (id, text, expected) in [
        ("freecell", "1a\n2a", "line 2: move 2, 2a, is refused: A cell holds only one card"),
        ("freecell", "1h", "line 1: move 1, 1h, is refused: That card cannot go home yet"),
        ("freecell", "19", "line 1: move 1, 19, is refused: This game has no pile t9"),
        ("freecell", "13v0", "line 1: move 1, 13v0, is refused"),
        ("freecell", "1z", "line 1: `1z` is not a move"),
        ("klondike", "12", "standard notation does not fit this game"),
    ] {
        let message = read(id, "t1 9S 8H | t2 9C", text).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

/// Microsoft's rule: an Ace or a Two, or a card whose two of the other colour and one rank lower are
/// home.
fn goes_home_by_itself(position: &Position, card: Card) -> bool {
    let face =
        |card: &Card| (card.face().rank().unwrap(), card.face().colour() == Some(Colour::Red));
    let (rank, red) = face(&card);
    let home = position.cards_of(PileKind::Foundation).iter();
    rank <= 2 || home.filter(|card| face(card) == (rank - 1, !red)).count() == 2
}

/// A win as it is published: played with cards going home by themselves, which are not listed.
fn published(freecell: &Variant, start: &Position, moves: &[Move]) -> Vec<String> {
    let (mut planned, mut position, mut words) = (start.clone(), start.clone(), Vec::new());
    for &mv in moves {
        let Move::Carry { from, to, count } = mv else { unreachable!() };
        let pile = planned.pile(from);
        let moved = &pile[pile.len() - usize::from(count)..];
        let count = moved.iter().filter(|card| position.pile(from).contains(card)).count() as u8;
        let moves = freecell.moves(&position);
        let same = |other: &&Move| {
            matches!(**other, Move::Carry { from: a, to: b, count: n } if (a, n) == (from, count)
                && (b == to || [b.kind, to.kind] == [PileKind::Foundation; 2]))
        };
        if let Some(&mv) = moves.iter().find(same) {
            words.extend(freecell.write_standard_moves(&position, &[mv]).unwrap());
            position = play(freecell, &position, &[mv]);
        }
        while let Some(mv) = freecell.moves(&position).into_iter().find(|mv| {
            matches!(*mv, Move::Carry { from, to, .. } if to.kind == PileKind::Foundation
                && goes_home_by_itself(&position, *position.pile(from).last().unwrap()))
        }) {
            position = play(freecell, &position, &[mv]);
        }
        planned = play(freecell, &planned, &[mv]);
    }
    assert!(freecell.progress(&position).is_won());
    words
}

#[test]
fn a_win_is_read_back_whatever_its_list_leaves_out() {
    let freecell = load("freecell");
    for (number, line) in (1..).zip(WINS.lines()) {
        let (start, moves) = (freecell.deal(deal(number)).unwrap(), Move::read_list(line).unwrap());
        let whole = freecell.write_standard_moves(&start, &moves).unwrap();
        let short = published(&freecell, &start, &moves);
        assert!(short.len() < whole.len());
        for words in [whole, short] {
            let bare: Vec<_> = words.iter().map(|word| &word[..2]).collect();
            for text in [words.join(" "), words.join(" ").replace("v1", ""), bare.join(" ")] {
                let read = freecell
                    .read_moves(&start, &text)
                    .unwrap_or_else(|error| panic!("{error}: {text}"));
                assert!(freecell.progress(&play(&freecell, &start, &read)).is_won(), "{text}");
            }
        }
    }
}
