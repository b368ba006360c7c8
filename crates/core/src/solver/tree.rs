//! The strokes that a search has kept, each after the one that led to it.

use super::Stroke;

/// A place in a [`Tree`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(u32);

/// Its root is the default [`Node`], which has no stroke.
#[derive(Debug, Default)]
pub(crate) struct Tree(Vec<(Node, Stroke)>);

impl Tree {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, parent: Node, stroke: Stroke) -> Node {
        self.0.push((parent, stroke));
        Node(self.0.len() as u32)
    }

    /// From the root.
    pub fn strokes_to(&self, node: Node) -> Vec<Stroke> {
        let entry = |Node(number): Node| Some(self.0[number.checked_sub(1)? as usize]);
        let back = std::iter::successors(entry(node), |(parent, _)| entry(*parent));
        let mut strokes: Vec<Stroke> = back.map(|(_, stroke)| stroke).collect();
        strokes.reverse();
        strokes
    }
}
