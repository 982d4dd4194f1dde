//! Reads a list of moves against the position that it starts from.
//!
//! The standard notation leaves two things unsaid: how many cards go to a space, and which go home
//! by themselves. Programs differ on both, so the reader looks for the habits under which the whole
//! list plays, and best of all wins.

use parlour_sandbox::excerpt;

use super::standard::StandardMove;
use crate::advice::Collect;
use crate::moves::Move;
use crate::pile::PileKind;
use crate::position::Position;
use crate::refusal::Refusal;
use crate::text::{ContentLine, TextError, checked_lines, content_lines, words};
use crate::variant::Variant;

/// How many moves one reading may play again, to try other lengths of the moves to a space.
const REPLAYED_MOVES: usize = 50_000;

/// How the lines around Freecell Solver's moves start.
const SOLVER_REMARKS: [&str; 4] =
    ["-=-=", "This game is solveable", "Total number of states", "This scan generated"];

struct ListedMove<'a> {
    line: usize,
    word: &'a str,
    spelt: Spelling,
}

#[derive(Clone, Copy)]
enum Spelling {
    Own(Move),
    Standard(StandardMove),
}

/// Which cards the program that made a list sent home without listing them.
#[derive(Clone, Copy, PartialEq)]
enum Unlisted {
    /// Only those that a move or the win needs.
    WhenNeeded,
    /// After each move, as Microsoft's does: Aces, Twos, and cards on which nothing can still go.
    Plain { from_the_start: bool },
    /// After each move, all that cannot be missed.
    Safe { from_the_start: bool },
}

const HABITS: [Unlisted; 5] = [
    Unlisted::WhenNeeded,
    Unlisted::Plain { from_the_start: false },
    Unlisted::Plain { from_the_start: true },
    Unlisted::Safe { from_the_start: false },
    Unlisted::Safe { from_the_start: true },
];

/// The moves played so far, and where they lead.
#[derive(Clone)]
struct PlayedMoves {
    moves: Vec<Move>,
    position: Position,
}

/// The listed move, by its index, that the best attempt could not play.
struct RefusedMove {
    index: usize,
    why: Refusal,
}

impl Variant {
    /// Reads moves, and plays them from a start to see that they are legal. They may be in Parlour's
    /// notation or, where [`Variant::has_standard_notation`], in FreeCell's. The cards that such a
    /// list leaves to go home by themselves are among the moves returned.
    ///
    /// ```
    /// use parlour_dark::{DealNumber, Library, Move};
    ///
    /// let freecell = Library::shipped().load("freecell")?;
    /// let start = freecell.deal(DealNumber::FIRST)?;
    /// let moves = freecell.read_moves(&start, "6a 6b 6h bh")?;
    /// assert_eq!(moves, Move::read_list("t6-c1 t6-c2 t6-f1 c2-f1")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Names the line of the first word that is not a move, or of the move that is refused.
    pub fn read_moves(&self, start: &Position, text: &str) -> Result<Vec<Move>, TextError> {
        let text = checked_lines(text)?;
        let list = self.parse_moves(&text)?;
        let is_standard = list.iter().any(|mv| matches!(mv.spelt, Spelling::Standard(_)));
        let habits = if is_standard { &HABITS[..] } else { &HABITS[..1] };

        let mut readings = Vec::new();
        for &habit in habits {
            match (ListPlayer { variant: self, list: &list, habit, is_standard }).play(start) {
                Ok(played) if self.progress(&played.position).is_won() => return Ok(played.moves),
                reading => readings.push(reading),
            }
        }
        let reach = |reading: &Result<_, RefusedMove>| {
            reading.as_ref().err().map_or(usize::MAX, |it| it.index)
        };
        let best = readings.into_iter().rev().max_by_key(reach).expect("there is a first habit");
        best.map(|played| played.moves).map_err(|RefusedMove { index, why }| {
            let ListedMove { line, word, .. } = list[index];
            TextError::at(line, format!("move {}, {}, is refused: {why}", index + 1, excerpt(word)))
        })
    }

    fn parse_moves<'a>(&self, text: &'a str) -> Result<Vec<ListedMove<'a>>, TextError> {
        let has_standard = self.has_standard_notation();
        let is_remark =
            |line: &ContentLine| SOLVER_REMARKS.iter().any(|it| line.text.starts_with(it));
        let is_numbering = |word: &&str| {
            word.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
        };
        let parse = |(line, word): (usize, &'a str)| {
            // Such a game has no taps, so `c1` is from the third cell to the first pile.
            let spelt = match (StandardMove::parse(word), word.parse()) {
                (Some(mv), _) if has_standard => Spelling::Standard(mv),
                (_, Ok(mv)) => Spelling::Own(mv),
                (Some(_), Err(error)) => {
                    let hint = "FreeCell's standard notation does not fit this game";
                    return Err(TextError::at(line, format!("{error}; {hint}")));
                }
                (None, Err(error)) => return Err(TextError::at(line, error)),
            };
            Ok(ListedMove { line, word, spelt })
        };
        let lines = content_lines(text).filter(|line| !is_remark(line));
        let listed = |line: ContentLine<'a>| {
            words(line.text)
                .filter(move |word| !is_numbering(word))
                .map(move |word| (line.number, word))
        };
        lines.flat_map(listed).map(parse).collect()
    }
}

/// Plays a list by one habit.
struct ListPlayer<'a> {
    variant: &'a Variant,
    list: &'a [ListedMove<'a>],
    habit: Unlisted,
    is_standard: bool,
}

impl ListPlayer<'_> {
    /// The first reading that wins, or else the first that plays to the end.
    fn play(&self, start: &Position) -> Result<PlayedMoves, RefusedMove> {
        let mut played = PlayedMoves { moves: Vec::new(), position: start.clone() };
        if let Unlisted::Plain { from_the_start: true } | Unlisted::Safe { from_the_start: true } =
            self.habit
        {
            self.collect_unlisted(&mut played);
        }
        // Freecell Solver gives the length of every move to a space but that of one card.
        let lengths = || {
            self.list.iter().filter_map(|listed| match listed.spelt {
                Spelling::Standard(mv) => mv.count,
                Spelling::Own(_) => None,
            })
        };
        let singles_first = lengths().min().is_some_and(|shortest| shortest > 1);

        // Each is an index in the list, how many moves led there, the position, and a move to try.
        let mut untried: Vec<(usize, usize, Position, Move)> = Vec::new();
        let (mut index, mut complete, mut furthest) = (0, None, None::<RefusedMove>);
        let mut steps = 0;
        while steps <= self.list.len() + REPLAYED_MOVES {
            steps += 1;
            while let Some(listed) = self.list.get(index) {
                steps += 1;
                match self.choices(&mut played, listed.spelt) {
                    Ok(mut choices) => {
                        let first =
                            choices.remove(if singles_first { choices.len() - 1 } else { 0 });
                        let PlayedMoves { moves, position } = &played;
                        if untried.len() < REPLAYED_MOVES {
                            untried.extend(
                                choices
                                    .into_iter()
                                    .map(|(mv, _)| (index, moves.len(), position.clone(), mv)),
                            );
                        }
                        self.advance(&mut played, first);
                        index += 1;
                    }
                    Err(why) => {
                        if furthest.as_ref().is_none_or(|furthest| furthest.index < index) {
                            furthest = Some(RefusedMove { index, why });
                        }
                        break;
                    }
                }
            }
            if index == self.list.len() {
                if self.finish(&mut played) {
                    return Ok(played);
                }
                complete.get_or_insert_with(|| played.clone());
            }
            let Some((at, length, position, mv)) = untried.pop() else { break };
            let Ok(next) = self.variant.play(&position, mv) else { break };
            played.moves.truncate(length);
            self.advance(&mut played, (mv, next));
            index = at + 1;
        }
        complete
            .ok_or_else(|| furthest.expect("a list that does not play to its end has a refusal"))
    }

    fn advance(&self, played: &mut PlayedMoves, (mv, next): (Move, Position)) {
        played.moves.push(mv);
        played.position = next;
        self.collect_unlisted(played);
    }

    /// The legal moves that a listed one may be, each with where it leads. If there is none until
    /// some cards have gone home, they go.
    fn choices(
        &self,
        played: &mut PlayedMoves,
        spelt: Spelling,
    ) -> Result<Vec<(Move, Position)>, Refusal> {
        let standard = match spelt {
            Spelling::Own(mv) => return Ok(vec![(mv, self.variant.play(&played.position, mv)?)]),
            Spelling::Standard(standard) => standard,
        };
        let refusal = match self.legal(&played.position, standard) {
            Err(refusal) => refusal,
            choices => return choices,
        };
        while self.collect_one(played, |_, _| true) {
            if let Ok(choices) = self.legal(&played.position, standard) {
                return Ok(choices);
            }
        }
        Err(refusal)
    }

    fn legal(
        &self,
        position: &Position,
        standard: StandardMove,
    ) -> Result<Vec<(Move, Position)>, Refusal> {
        let (mut legal, mut refusal) = (Vec::new(), None);
        for mv in standard.candidates(position) {
            match self.variant.play(position, mv) {
                Ok(next) => legal.push((mv, next)),
                Err(why) => refusal = Some(why),
            }
        }
        if standard.to.is_none() {
            legal.truncate(1);
            refusal = Some(Refusal::Illegal("That card cannot go home yet".into()));
        }
        refusal.filter(|_| legal.is_empty()).map_or(Ok(legal), Err)
    }

    /// Sends home one card that cannot be missed and passes a test, and says whether there was one.
    fn collect_one(
        &self,
        played: &mut PlayedMoves,
        test: impl Fn(&Position, Move) -> bool,
    ) -> bool {
        let safe = self.variant.collectable(&played.position, Collect::Safe).into_iter();
        let mut wanted = safe.filter(|&mv| test(&played.position, mv));
        let found = wanted.find_map(|mv| Some((mv, self.variant.play(&played.position, mv).ok()?)));
        let Some((mv, next)) = found else { return false };
        played.moves.push(mv);
        played.position = next;
        true
    }

    fn collect_unlisted(&self, played: &mut PlayedMoves) {
        match self.habit {
            Unlisted::WhenNeeded => {}
            Unlisted::Plain { .. } => {
                while self
                    .collect_one(played, |position, mv| self.is_plainly_unneeded(position, mv))
                {
                }
            }
            Unlisted::Safe { .. } => while self.collect_one(played, |_, _| true) {},
        }
    }

    fn is_plainly_unneeded(&self, position: &Position, mv: Move) -> bool {
        let Move::Carry { from, to, .. } = mv else { return false };
        let Some(card) = position.pile(from).last() else { return false };
        let wanted = self.variant.rules.piles[0].build.on(card.face(), position.base);
        let in_play = [PileKind::Tableau, PileKind::Cell].map(|kind| position.cards_of(kind));
        position.pile(to).len() < 2
            || !in_play.into_iter().flatten().any(|card| wanted.has(card.face()))
    }

    /// Whether the list wins. One in the standard notation may leave the last cards to go home.
    fn finish(&self, played: &mut PlayedMoves) -> bool {
        let mut finished = played.clone();
        while self.is_standard && self.collect_one(&mut finished, |_, _| true) {}
        let wins = self.variant.progress(&finished.position).is_won();
        if wins {
            *played = finished;
        }
        wins
    }
}
