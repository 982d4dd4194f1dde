//! Circles among the children of each module, and that module's own file.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use crate::modules::{Crate, ModuleId};
use crate::resolve;

/// For each module, the siblings that it imports, each with a line that shows it.
type Graph = BTreeMap<ModuleId, BTreeMap<ModuleId, String>>;

/// Modules of which each imports the next, and the last the first.
pub struct Circle {
    pub names: Vec<String>,
    /// The file, line and path of each import.
    pub evidence: Vec<String>,
}

impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} -> {}", self.names.join(" -> "), self.names[0])?;
        self.evidence.iter().try_for_each(|line| writeln!(f, "    {line}"))
    }
}

/// The shortest circle through each module that is in one.
pub fn find(source: &Crate) -> Vec<Circle> {
    let mut circles = Vec::new();
    for graph in graphs(source).values() {
        let found: BTreeSet<_> =
            graph.keys().filter_map(|&start| shortest_circle(graph, start)).collect();
        circles.extend(found.iter().map(|circle| {
            let steps = circle.iter().zip(circle.iter().cycle().skip(1));
            Circle {
                names: circle.iter().map(|&id| source.modules[id].name.clone()).collect(),
                evidence: steps.map(|(from, to)| graph[from][to].clone()).collect(),
            }
        }));
    }
    circles
}

/// One graph for each parent. An import counts where the branches of its two ends meet.
fn graphs(source: &Crate) -> BTreeMap<ModuleId, Graph> {
    let mut graphs = BTreeMap::<ModuleId, Graph>::new();
    for (from, module) in source.modules.iter().enumerate() {
        for mention in &module.mentions {
            for to in resolve::imports(source, from, mention).into_iter().filter(|&to| to != from) {
                let ends = [from, to].map(|end| source.ancestry(end));
                let shared = ends[0].iter().zip(&ends[1]).take_while(|(a, b)| a == b).count();
                let parent = ends[0][shared - 1];
                let [from, to] = ends.map(|end| end.get(shared).copied().unwrap_or(parent));
                let edge = graphs.entry(parent).or_default().entry(from).or_default().entry(to);
                edge.or_insert_with(|| {
                    let path = mention.segments.join("::");
                    format!("{}:{}: {path}", module.file.display(), mention.line)
                });
            }
        }
    }
    graphs
}

/// It begins at its lowest module, so that a circle reads the same from wherever it was found.
fn shortest_circle(graph: &Graph, start: ModuleId) -> Option<Vec<ModuleId>> {
    let mut seen = BTreeSet::new();
    let mut paths = VecDeque::from([vec![start]]);
    while let Some(mut path) = paths.pop_front() {
        for &next in graph.get(path.last()?).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                let lowest = (0..path.len()).min_by_key(|&index| path[index])?;
                path.rotate_left(lowest);
                return Some(path);
            }
            if seen.insert(next) {
                paths.push_back([&path[..], &[next]].concat());
            }
        }
    }
    None
}
