//! Positions as text.

use parlour_sandbox::{excerpt, suggestion};

use crate::card::{Card, Face, parse_rank, parse_suit, rank_letter};
use crate::pile::{PileId, PileKind};
use crate::position::Position;
use crate::rules::{Base, Rules};
use crate::shuffle::DealNumber;
use crate::text::{TextError, content_lines, plain_lines, words};
use crate::variant::Variant;

impl Variant {
    /// A position as text: one pile a line, then any other state that differs from a new deal 1.
    pub fn write_position(&self, position: &Position) -> String {
        let rules = &self.rules;
        let pile_line = |(pile, cards): (PileId, &[Card])| {
            cards
                .iter()
                .fold(format!("{}:", pile.kind.name()), |line, card| format!("{line} {card}"))
        };
        let mut lines: Vec<_> = position.piles().map(pile_line).collect();
        if position.base > 0 && position.base != rules.base_shown(position) {
            lines.push(format!("base: {}", rank_letter(position.base)));
        }
        let counts = [
            ("redeals", position.redeals.into(), 0),
            ("deal", position.deal.get(), DealNumber::FIRST.get()),
            ("shuffles", position.shuffles.into(), 0),
        ];
        let changed = counts.into_iter().filter(|(_, value, usual)| value != usual);
        lines.extend(changed.map(|(label, value, _)| format!("{label}: {value}")));
        let variables = rules.variables.iter().zip(position.variables);
        lines.extend(variables.map(|(name, value)| format!("variable: {name} {value}")));
        lines.join("\n") + "\n"
    }

    /// Reads one position.
    ///
    /// # Errors
    /// Names the line and the card or pile at fault. Text with several positions is an error too.
    pub fn read_position(&self, text: &str) -> Result<Position, TextError> {
        match <[Position; 1]>::try_from(self.read_positions(text)?) {
            Ok([position]) => Ok(position),
            Err(all) => {
                Err(TextError::whole(format!("there are {} positions here, not one", all.len())))
            }
        }
    }

    /// Reads one or more positions, with a line of `---` between each and the next.
    ///
    /// # Errors
    /// Names the line and the card or pile at fault.
    pub fn read_positions(&self, text: &str) -> Result<Vec<Position>, TextError> {
        let text = plain_lines(text);
        let lines: Vec<_> = content_lines(&text).collect();
        let is_rule =
            |(_, line): &(usize, &str)| line.len() >= 3 && line.chars().all(|c| "-–—".contains(c));
        let blocks = lines.split(is_rule).filter(|block| !block.is_empty());
        let positions = blocks
            .map(|block| PositionReader::new(&self.rules).read(block))
            .collect::<Result<Vec<_>, _>>()?;
        if positions.is_empty() {
            return Err(TextError::whole("there is no position here"));
        }
        Ok(positions)
    }
}

struct PositionReader<'a> {
    rules: &'a Rules,
    position: Position,
    /// By slot: the cards, and the line that gave them.
    piles: Vec<Vec<Card>>,
    lines: Vec<Option<usize>>,
    line: usize,
    /// The cards of the pack that no line has named yet.
    unseen: Vec<Face>,
}

impl<'a> PositionReader<'a> {
    fn new(rules: &'a Rules) -> PositionReader<'a> {
        PositionReader {
            rules,
            position: rules.empty_position(),
            piles: vec![Vec::new(); rules.piles.len()],
            lines: vec![None; rules.piles.len()],
            line: 0,
            unseen: rules.pack.clone(),
        }
    }

    fn read(mut self, lines: &[(usize, &str)]) -> Result<Position, TextError> {
        for &(line, content) in lines {
            self.line = line;
            self.read_line(content).map_err(|message| TextError::at(line, message))?;
        }
        let (found, expected) = (self.rules.pack.len() - self.unseen.len(), self.rules.deal.cards);
        if found != expected {
            let fault = if expected == self.rules.pack.len() {
                let names: Vec<_> = self.unseen.iter().take(8).map(Face::to_string).collect();
                let more = if self.unseen.len() > names.len() { " and more" } else { "" };
                format!("the position that ends here is missing {}{more}", names.join(", "))
            } else {
                format!("the position that ends here has {found} cards, and the game {expected}")
            };
            return Err(TextError::at(self.line, fault));
        }
        self.position.lay_out(&self.piles);
        self.rules.make_ready(&mut self.position);
        if self.rules.base == Some(Base::Dealt) && self.position.base == 0 {
            return Err(TextError::at(self.line, "no foundation has a card to show the base rank"));
        }
        for slot in self.position.slots(PileKind::Foundation) {
            if self
                .rules
                .plain_foundations
                .as_ref()
                .is_some_and(|homes| !homes.is_in_order(&self.position, slot))
            {
                let cards = self.position.at(slot);
                let fault = format!("the foundation {cards:?} is not built by the rules");
                return Err(TextError::at(self.lines[slot].unwrap_or(self.line), fault));
            }
        }
        Ok(self.position)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let (label, rest) = line.split_once([':', '：']).unwrap_or(("", line));
        let (label, rest) = (label.trim().to_lowercase(), rest.trim());
        let number = |most: u16| {
            let number = rest.parse().ok().filter(|&number| number <= most);
            number
                .ok_or_else(|| format!("`{label}` must be a number from 0 to {most} in this game"))
        };
        match label.as_str() {
            "" => self.read_pile(PileKind::Tableau, rest)?,
            "foundations" | "founds" => {
                words(rest).try_for_each(|word| self.read_suit_height(word))?
            }
            "freecells" | "fc" => words(rest).try_for_each(|word| match word {
                "-" | "*" => self.read_pile(PileKind::Cell, "").or(Ok(())),
                card => self.read_pile(PileKind::Cell, card),
            })?,
            "redeals" => {
                let most = self.rules.stock.as_ref().and_then(|stock| stock.redeals).unwrap_or(0);
                self.position.redeals = number(most.into())? as u8;
            }
            "shuffles" => self.position.shuffles = number(u16::MAX)?,
            "deal" => self.position.deal = rest.parse().map_err(|error| format!("{error}"))?,
            "base" => {
                let rank = parse_rank(&rest.to_uppercase()).filter(|_| self.rules.base.is_some());
                self.position.base =
                    rank.ok_or("`base` must be a rank, in a game with a base rank")?;
            }
            "variable" => self.read_variable(rest)?,
            _ => {
                let named =
                    |kind: &PileKind| label.strip_suffix('s').unwrap_or(&label) == kind.name();
                let kind = PileKind::ALL.into_iter().find(named).ok_or_else(|| {
                    let hint = suggestion(&label, PileKind::ALL.map(PileKind::name));
                    format!("`{}` is not a kind of pile{hint}", excerpt(&label))
                })?;
                self.read_pile(kind, rest)?;
            }
        }
        Ok(())
    }

    fn read_pile(&mut self, kind: PileKind, cards: &str) -> Result<(), String> {
        let card = |word: &str| {
            let hidden = word.strip_prefix('<').and_then(|word| word.strip_suffix('>'));
            let face = hidden.unwrap_or(word).parse::<Face>().map_err(|error| error.to_string())?;
            Ok((face, hidden.is_none()))
        };
        let cards = words(cards)
            .take(self.rules.pack.len() + 1)
            .map(card)
            .collect::<Result<Vec<_>, String>>()?;
        self.add_pile(kind, &cards)
    }

    /// Reads `H-5`: a foundation of hearts up to the Five, as Freecell Solver writes it.
    fn read_suit_height(&mut self, word: &str) -> Result<(), String> {
        let read = || {
            let word = word.to_uppercase();
            let (suit, rank) = word.split_once('-')?;
            let height = if rank == "0" { 0 } else { parse_rank(rank)? };
            Some((parse_suit(suit.parse().ok()?)?, height))
        };
        let (suit, height) = read()
            .ok_or_else(|| format!("`{}` is not a suit and a rank, such as H-5", excerpt(word)))?;
        let cards: Vec<_> = (1..=height).map(|rank| (Face::new(rank, suit), true)).collect();
        self.add_pile(PileKind::Foundation, &cards)
    }

    fn add_pile(&mut self, kind: PileKind, cards: &[(Face, bool)]) -> Result<(), String> {
        let (mut slots, name) = (self.position.slots(kind), kind.name());
        let count = slots.len();
        let slot = slots.find(|&slot| self.lines[slot].is_none()).ok_or_else(|| match count {
            0 => format!("this game has no {name}"),
            1 => format!("this game has only one {name} pile"),
            _ => format!("this game has only {count} {name} piles"),
        })?;
        self.lines[slot] = Some(self.line);
        for &(face, face_up) in cards {
            let id = (self.rules.pack.len() - self.unseen.len()) as u8;
            let Some(index) = self.unseen.iter().position(|&unseen| unseen == face.printed())
            else {
                return Err(
                    match self.rules.pack.iter().filter(|&&other| other == face.printed()).count() {
                        0 => format!("{face} is not in this game's pack"),
                        1 => format!("{face} is doubled"),
                        copies => format!("{face} appears more than {copies} times"),
                    },
                );
            };
            self.unseen.remove(index);
            self.piles[slot].push(Card::new(id, face, face_up));
        }
        let most = self.most_cards(slot);
        match cards.get(most) {
            Some((face, _)) => {
                Err(format!("{face} does not fit: this {name} holds at most {most}"))
            }
            None => Ok(()),
        }
    }

    /// A pile's limit binds the player, and not the deal or what the rules do unasked.
    fn most_cards(&self, slot: usize) -> usize {
        let (pile, deal) = (&self.rules.piles[slot], &self.rules.deal.piles[slot]);
        let filled_unasked = matches!(pile.id.kind, PileKind::Waste | PileKind::Discard)
            || pile.close_up
            || self.rules.stock.as_ref().is_some_and(|stock| stock.deal_to.has(slot));
        if filled_unasked { usize::MAX } else { pile.limit.max(deal.size()) }
    }

    fn read_variable(&mut self, text: &str) -> Result<(), String> {
        let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let index = self.rules.variables.iter().position(|known| known == name);
        let index =
            index.ok_or_else(|| format!("this game has no variable `{}`", excerpt(name)))?;
        let value = value.trim().parse();
        self.position.variables[index] =
            value.map_err(|_| format!("`{name}` must be a number from 0 to 255"))?;
        Ok(())
    }
}
