//! A layered graph in which each path is a way to lay mines. Paths are counted by how many mines
//! they lay: forward as the graph grows, then backward, to learn how many pass along each edge.

use std::ops::Range;

use super::weight::Weight;
use crate::games::minefield::task::Pace;

/// `from` and `to` count within their own layers.
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub mines: usize,
    pub weight: Weight,
}

#[derive(Clone)]
struct Node {
    /// How many mines the paths to this node may have laid.
    laid: Range<usize>,
    /// Where its counts start, one for each number in `laid`.
    at: usize,
}

struct Layer {
    edges: Vec<Edge>,
    nodes: Vec<Node>,
    counts: Vec<Weight>,
}

pub struct Trellis {
    layers: Vec<Layer>,
}

impl Trellis {
    pub fn new() -> Self {
        let root = Layer {
            edges: Vec::new(),
            nodes: vec![Node { laid: 0..1, at: 0 }],
            counts: vec![Weight::ONE],
        };
        Self { layers: vec![root] }
    }

    fn last(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    /// The mines that a whole path may lay, once the last layer is a single node.
    pub fn laid(&self) -> Range<usize> {
        self.last().nodes[0].laid.clone()
    }

    /// The paths for each number in `laid`.
    pub fn counts(&self) -> &[Weight] {
        &self.last().counts
    }

    /// Adds a layer, and returns its size.
    pub fn grow(&mut self, edges: Vec<Edge>, width: usize) -> usize {
        let before = self.last();
        let mut nodes = vec![Node { laid: 0..0, at: 0 }; width];
        for edge in &edges {
            let (from, to) = (&before.nodes[edge.from].laid, &mut nodes[edge.to].laid);
            let start = if to.end == 0 { usize::MAX } else { to.start };
            *to = start.min(from.start + edge.mines)..to.end.max(from.end + edge.mines);
        }
        let mut size = 0;
        for node in &mut nodes {
            node.at = size;
            size += node.laid.len();
        }
        let mut counts = vec![Weight::ZERO; size];
        for edge in &edges {
            let (source, target, len) = spans(edge, &before.nodes, &nodes);
            for offset in 0..len {
                counts[target + offset].add_product(before.counts[source + offset], edge.weight);
            }
        }
        size += edges.len();
        self.layers.push(Layer {
            edges,
            nodes,
            counts,
        });
        size
    }

    /// Takes the ways to go on after each number in `laid`. Tells `visit` of each edge: its layer,
    /// its mines, and the ways to complete it on both sides, without its own weight.
    pub async fn weigh_edges(
        &self,
        mut onward: Vec<Weight>,
        mut visit: impl FnMut(usize, usize, Weight),
        pace: &mut Pace,
    ) {
        for index in (1..self.layers.len()).rev() {
            let (before, layer) = (&self.layers[index - 1], &self.layers[index]);
            let mut earlier = vec![Weight::ZERO; before.counts.len()];
            for edge in &layer.edges {
                let (source, target, len) = spans(edge, &before.nodes, &layer.nodes);
                let mut ways = Weight::ZERO;
                for offset in 0..len {
                    let after = onward[target + offset];
                    ways.add_product(before.counts[source + offset], after);
                    earlier[source + offset].add_product(after, edge.weight);
                }
                visit(index - 1, edge.mines, ways);
            }
            onward = earlier;
            pace.spend(4 * onward.len()).await;
        }
    }
}

/// Where an edge reads its counts, where it adds them, and how many there are.
fn spans(edge: &Edge, before: &[Node], after: &[Node]) -> (usize, usize, usize) {
    let (from, to) = (&before[edge.from], &after[edge.to]);
    let target = to.at + from.laid.start + edge.mines - to.laid.start;
    (from.at, target, from.laid.len())
}
