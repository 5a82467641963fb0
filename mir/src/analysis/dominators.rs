//! Dominators, by Lengauer and Tarjan's method. Iterating to a fixed point is quadratic when a long chain of blocks
//! all branch to one.

use petgraph::graph::{DiGraph, NodeIndex};

/// Nodes by their place in a depth-first order. Those from some place on are linked to their parents.
struct Forest {
    ancestor: Vec<usize>,
    semidominator: Vec<usize>,
    /// The node with the earliest semidominator, from each node up to just below its ancestor.
    best: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the earliest semidominator on the way up from `start` through the nodes after `root`.
    fn best_above(&mut self, start: usize, root: usize) -> usize {
        let mut node = start;
        while self.ancestor[node] > root {
            self.path.push(node);
            node = self.ancestor[node];
        }
        while let Some(below) = self.path.pop() {
            if self.semidominator[self.best[node]] < self.semidominator[self.best[below]] {
                self.best[below] = self.best[node];
            }
            self.ancestor[below] = self.ancestor[node];
            node = below;
        }
        self.best[start]
    }
}

/// The nodes that `entry` reaches in a depth-first order, each with the place of its parent in that order.
///
/// Of petgraph's searches, one gives no parents, and the other recurses and so overflows the stack on a long chain.
fn depth_first(
    graph: &DiGraph<(), ()>,
    entry: NodeIndex,
    places: &mut [Option<usize>],
) -> (Vec<NodeIndex>, Vec<usize>) {
    let mut order = Vec::with_capacity(places.len());
    let mut parents = Vec::with_capacity(places.len());
    let mut stack = Vec::with_capacity(graph.edge_count() + 1);
    stack.push((entry, 0));
    while let Some((node, parent)) = stack.pop() {
        if places[node.index()].is_none() {
            let place = order.len();
            places[node.index()] = Some(place);
            order.push(node);
            parents.push(parent);
            graph.neighbors(node).for_each(|next| stack.push((next, place)));
        }
    }
    (order, parents)
}

/// Each node that `entry` reaches, but for itself, with its immediate dominator.
pub(crate) fn immediate(graph: &DiGraph<(), ()>, entry: NodeIndex) -> impl Iterator<Item = (NodeIndex, NodeIndex)> {
    let mut places = vec![None; graph.node_count()];
    let (order, ancestor) = depth_first(graph, entry, &mut places);
    let predecessors =
        |node: usize| graph.neighbors_directed(order[node], petgraph::Incoming).filter_map(|from| places[from.index()]);

    let all = Vec::from_iter(0..order.len());
    let mut forest =
        Forest { ancestor, semidominator: all.clone(), best: all.clone(), path: Vec::with_capacity(order.len()) };
    let mut dominator = all;
    // The nodes that each is the semidominator of, as linked lists. The entry is in none, and so ends them.
    let mut first_below = vec![0; order.len()];
    let mut next_below = first_below.clone();
    for node in (0..order.len()).rev() {
        let mut below = first_below[node];
        while below != 0 {
            let best = forest.best_above(below, node);
            dominator[below] = if forest.semidominator[best] < node { best } else { node };
            below = next_below[below];
        }
        for from in predecessors(node) {
            let best = if from > node { forest.best_above(from, node) } else { from };
            forest.semidominator[node] = forest.semidominator[node].min(forest.semidominator[best]);
        }
        next_below[node] = std::mem::replace(&mut first_below[forest.semidominator[node]], node);
    }
    for node in 1..order.len() {
        // Where it is not the semidominator, it stands for an earlier node with the same dominator.
        if dominator[node] != forest.semidominator[node] {
            dominator[node] = dominator[dominator[node]];
        }
    }
    (1..order.len()).map(move |node| (order[node], order[dominator[node]]))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn they_agree_with_iterating_to_a_fixed_point() {
        for seed in 0..3000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let entry = NodeIndex::new(0);
            let nodes = random.u32(2..20);
            let edges: Vec<_> = (0..2 * nodes).map(|_| (random.u32(..nodes), random.u32(..nodes))).collect();
            let graph = DiGraph::from_edges(edges);
            let simple = petgraph::algo::dominators::simple_fast(&graph, entry);
            let expected = graph.node_indices().filter_map(|node| Some((node, simple.immediate_dominator(node)?)));
            assert_eq!(BTreeMap::from_iter(immediate(&graph, entry)), BTreeMap::from_iter(expected), "seed {seed}");
        }
    }
}
