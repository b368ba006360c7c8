//! Which contexts are on, and in what order.

use crate::Consumes;
use crate::context::Rules;

#[derive(Debug, Clone, Default)]
pub struct Stack {
    /// Indices of contexts, from the bottom up.
    order: Vec<usize>,
    /// For each context, how many lie above it.
    depths: Vec<Option<usize>>,
    /// The depth of the topmost context that consumes everything.
    pub floor: usize,
}

impl Stack {
    /// `change` may push a context that is there already, which moves it up.
    pub fn change(&mut self, contexts: &[(&str, Rules)], change: impl FnOnce(&mut Vec<usize>)) {
        change(&mut self.order);
        for index in (0..self.order.len()).rev() {
            if self.order[index + 1..].contains(&self.order[index]) {
                self.order.remove(index);
            }
        }
        self.order.sort_by_key(|&context| contexts[context].1.priority);
        self.depths.clear();
        self.depths.resize(contexts.len(), None);
        for (depth, &context) in self.order.iter().rev().enumerate() {
            self.depths[context] = Some(depth);
        }
        let blocks = |context: usize| contexts[context].1.consumes == Consumes::Everything;
        let floor = self.top_down().position(blocks);
        self.floor = floor.unwrap_or(usize::MAX);
    }

    pub fn top_down(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.order.iter().rev().copied()
    }

    /// `None` if it is not on the stack.
    pub fn depth(&self, context: usize) -> Option<usize> {
        self.depths[context]
    }

    pub fn at_depth(&self, depth: usize) -> usize {
        self.order[self.order.len() - 1 - depth]
    }
}
