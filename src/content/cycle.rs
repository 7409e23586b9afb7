use rustc_hash::FxHashMap;

use crate::world::Name;

/// Longer chains than this are refused like cycles, as whatever follows them does so by recursion.
const MAX_CHAIN: usize = 64;

/// Finds the cycles in a graph. Gives for each its first node and a message, as in `a -> b -> a`.
pub fn find<'a>(nodes: impl Iterator<Item = &'a Name>, edges: impl Fn(&Name) -> Vec<Name>) -> Vec<(Name, String)> {
    let mut search = Search { edges, path: Vec::new(), heights: FxHashMap::default(), found: Vec::new() };
    for node in nodes {
        search.visit(node);
    }
    search.found
}

struct Search<F> {
    edges: F,
    path: Vec<Name>,
    heights: FxHashMap<Name, usize>,
    found: Vec<(Name, String)>,
}

impl<F: Fn(&Name) -> Vec<Name>> Search<F> {
    fn visit(&mut self, node: &Name) -> usize {
        let known = self.heights.get(node).copied();
        if let Some(start) = self.path.iter().position(|earlier| earlier == node) {
            self.found.push((node.clone(), format!("{} -> {node}", self.path[start..].join(" -> "))));
        } else if self.path.len() + known.unwrap_or(0) > MAX_CHAIN {
            self.found.push((node.clone(), format!("a chain over {MAX_CHAIN} long")));
        } else if known.is_none() {
            self.path.push(node.clone());
            let height = 1 + (self.edges)(node).iter().map(|next| self.visit(next)).max().unwrap_or(0);
            self.path.pop();
            self.heights.insert(node.clone(), height);
            return height;
        }
        known.unwrap_or(0)
    }
}
