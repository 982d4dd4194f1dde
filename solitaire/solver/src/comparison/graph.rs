//! The search with no shortcuts: DARK's own moves from each position, and what follows from them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use parlour_dark::Position;
use parlour_dark::internals::{MoveScope, Rules, SlotMove};

use crate::solution::Verdict;

pub struct GraphNode {
    pub position: Position,
    pub verdict: Verdict,
    /// Every move and where it leads, if the position was expanded.
    pub moves: Option<Vec<(SlotMove, usize)>>,
    parents: Vec<usize>,
}

/// Some of the positions that follow from a few, each with its verdict as far as they show it.
pub struct PositionGraph {
    pub nodes: Vec<GraphNode>,
    places: HashMap<Vec<u8>, usize>,
}

impl PositionGraph {
    /// Expands the given positions, then those nearest the win, until it holds so many.
    pub fn explore(rules: &Rules, starts: &[Position], most: usize) -> PositionGraph {
        let mut graph = PositionGraph { nodes: Vec::new(), places: HashMap::new() };
        let mut waiting = BinaryHeap::new();
        for start in starts {
            waiting.push((u32::MAX, Reverse(graph.place(rules, start.clone()))));
        }
        while let Some((done, Reverse(place))) = waiting.pop()
            && (graph.nodes.len() < most || done == u32::MAX)
        {
            let node = &graph.nodes[place];
            if node.verdict == Verdict::Winnable || node.moves.is_some() {
                continue;
            }
            let mut moves = Vec::new();
            for (mv, next) in rules.successors(&node.position, MoveScope::ALL) {
                let (known, next) = (graph.nodes.len(), graph.place(rules, next));
                if next == known {
                    waiting.push((rules.progress(&graph.nodes[next].position).done, Reverse(next)));
                }
                graph.nodes[next].parents.push(place);
                moves.push((mv, next));
            }
            graph.nodes[place].moves = Some(moves);
        }

        graph.spread_back(Verdict::Winnable, |node| node.verdict == Verdict::Winnable);
        graph.spread_back(Verdict::Unknown, |node| {
            node.verdict == Verdict::Lost && node.moves.is_none()
        });
        graph
    }

    /// A position's place. A new one counts as lost until it is seen to lead elsewhere.
    fn place(&mut self, rules: &Rules, position: Position) -> usize {
        *self.places.entry(position.packed()).or_insert_with(|| {
            let is_won = rules.progress(&position).is_won();
            let verdict = if is_won { Verdict::Winnable } else { Verdict::Lost };
            self.nodes.push(GraphNode { position, verdict, moves: None, parents: Vec::new() });
            self.nodes.len() - 1
        })
    }

    /// Gives a verdict to some positions, and to all that count as lost and lead to them.
    fn spread_back(&mut self, verdict: Verdict, is_source: impl Fn(&GraphNode) -> bool) {
        let places = 0..self.nodes.len();
        let mut waiting: Vec<_> = places.filter(|&place| is_source(&self.nodes[place])).collect();
        waiting.iter().for_each(|&place| self.nodes[place].verdict = verdict);
        while let Some(place) = waiting.pop() {
            for parent in std::mem::take(&mut self.nodes[place].parents) {
                if self.nodes[parent].verdict == Verdict::Lost {
                    self.nodes[parent].verdict = verdict;
                    waiting.push(parent);
                }
            }
        }
    }
}
