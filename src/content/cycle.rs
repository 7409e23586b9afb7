use rustc_hash::FxHashMap;

use crate::world::Name;

/// Longer chains than this are refused like cycles, as whatever follows them does so by recursion.
const MAX_CHAIN: usize = 64;
/// So is a node with more paths below it than this, as following them all would take too long.
const MAX_PATHS: usize = 100_000;

/// Finds the cycles in a graph. Gives for each its first node and a message, as in `a -> b -> a`.
pub fn find<'a>(nodes: impl Iterator<Item = &'a Name>, edges: impl Fn(&Name) -> Vec<Name>) -> Vec<(Name, String)> {
    let mut search = Search { edges, path: Vec::new(), extents: FxHashMap::default(), found: Vec::new() };
    for node in nodes {
        search.visit(node);
    }
    search.found
}

struct Search<F> {
    edges: F,
    path: Vec<Name>,
    /// The longest chain below each node, and the number of paths.
    extents: FxHashMap<Name, (usize, usize)>,
    found: Vec<(Name, String)>,
}

impl<F: Fn(&Name) -> Vec<Name>> Search<F> {
    fn visit(&mut self, node: &Name) -> (usize, usize) {
        let known = self.extents.get(node).copied();
        if let Some(start) = self.path.iter().position(|earlier| earlier == node) {
            self.found.push((node.clone(), format!("{} -> {node}", self.path[start..].join(" -> "))));
        } else if self.path.len() + known.map_or(0, |(height, _)| height) > MAX_CHAIN {
            self.found.push((node.clone(), format!("a chain over {MAX_CHAIN} long")));
        } else if known.is_none() {
            self.path.push(node.clone());
            let below: Vec<_> = (self.edges)(node).iter().map(|next| self.visit(next)).collect();
            self.path.pop();
            let mut extent = below.iter().fold((1, 1), |(height, paths), it| (height.max(1 + it.0), paths + it.1));
            if extent.1 > MAX_PATHS {
                self.found.push((node.clone(), format!("a web of over {MAX_PATHS} paths")));
                extent.1 = 0;
            }
            self.extents.insert(node.clone(), extent);
            return extent;
        }
        known.unwrap_or_default()
    }
}
