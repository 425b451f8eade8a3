//! The frontier: a priority queue of buckets.
//!
//! Millions of nodes share a few dozen priorities, so each priority gets a bucket, a list threaded
//! through the nodes themselves. A queue and a stack are the cases with a single bucket.

use std::collections::BTreeMap;

use super::nodes::{NodeStatus, Nodes};
use super::{NodeId, State};
use crate::search::policy::Priority;

/// The ends of a list that runs through [`Node::next`](super::Node::next).
#[derive(Debug)]
struct Bucket {
    first: NodeId,
    last: NodeId,
}

impl Bucket {
    /// Takes its first node, and tells whether that was its last.
    fn take_first<S: State>(&mut self, nodes: &Nodes<S>) -> (NodeId, bool) {
        let id = self.first;
        self.first = nodes[id].next;
        (id, id == self.last)
    }
}

/// The open nodes. A retired node stays in its bucket as a *stale* entry until its turn comes.
#[derive(Debug)]
pub(super) struct Frontier {
    /// A bucket that comes before all the others. A* often makes a new best node and pops it at
    /// once, and this spares the tree that insertion and removal.
    best: Option<(Priority, Bucket)>,
    buckets: BTreeMap<Priority, Bucket>,
    /// Within a bucket.
    newest_first: bool,
    /// The entries that are not stale.
    live: usize,
}

/// The priority of the first bucket.
fn least_of(
    best: &Option<(Priority, Bucket)>,
    others: &BTreeMap<Priority, Bucket>,
) -> Option<Priority> {
    best.as_ref().map(|(least, _)| least).or_else(|| Some(others.first_key_value()?.0)).copied()
}

impl Frontier {
    /// What the budget is charged for a bucket, with its share of a half-full tree.
    const BUCKET_BYTES: u64 = 64;

    /// An empty frontier, whose buckets are stacks if `newest_first`, and otherwise queues.
    pub fn new(newest_first: bool) -> Self {
        Self { best: None, buckets: BTreeMap::new(), newest_first, live: 0 }
    }

    /// The number of live nodes.
    pub fn len(&self) -> usize {
        self.live
    }

    /// The memory that it holds beside the nodes.
    pub fn bytes(&self) -> u64 {
        (self.buckets.len() as u64 + u64::from(self.best.is_some())) * Self::BUCKET_BYTES
    }

    /// Adds a stored node.
    pub fn push<S: State>(&mut self, nodes: &mut Nodes<S>, id: NodeId, priority: Priority) {
        nodes[id].status = NodeStatus::Open;
        self.live += 1;
        let alone = Bucket { first: id, last: id };
        let bucket = match &mut self.best {
            Some((least, bucket)) if priority == *least => bucket,
            best if least_of(best, &self.buckets).is_none_or(|least| priority < least) => {
                return self.buckets.extend(best.replace((priority, alone)));
            }
            _ => self.buckets.entry(priority).or_insert(alone),
        };
        if self.newest_first {
            nodes[id].next = std::mem::replace(&mut bucket.first, id);
        } else {
            nodes[std::mem::replace(&mut bucket.last, id)].next = id;
        }
    }

    /// Drops every entry.
    pub fn clear(&mut self) {
        *self = Self::new(self.newest_first);
    }

    /// The first entry, live or stale.
    pub fn first(&self) -> Option<NodeId> {
        let best = self.best.as_ref().map(|(_, bucket)| bucket);
        best.or_else(|| Some(self.buckets.first_key_value()?.1)).map(|bucket| bucket.first)
    }

    /// The priority of the first live node. The stale entries before it are dropped.
    pub fn least<S: State>(&mut self, nodes: &Nodes<S>) -> Option<Priority> {
        while nodes[self.first()?].status != NodeStatus::Open {
            self.take_first(nodes);
        }
        least_of(&self.best, &self.buckets)
    }

    /// Takes the first live node.
    pub fn pop<S: State>(&mut self, nodes: &mut Nodes<S>) -> Option<NodeId> {
        loop {
            let id = self.take_first(nodes)?;
            if nodes[id].status == NodeStatus::Open {
                nodes[id].status = NodeStatus::Unlisted;
                self.live -= 1;
                return Some(id);
            }
        }
    }

    /// Takes the first entry, live or stale.
    #[inline]
    fn take_first<S: State>(&mut self, nodes: &Nodes<S>) -> Option<NodeId> {
        match &mut self.best {
            Some((_, bucket)) => {
                let (id, is_empty) = bucket.take_first(nodes);
                self.best.take_if(|_| is_empty);
                Some(id)
            }
            None => {
                let mut entry = self.buckets.first_entry()?;
                let (id, is_empty) = entry.get_mut().take_first(nodes);
                if is_empty {
                    entry.remove();
                }
                Some(id)
            }
        }
    }

    /// Retires a node, open or not, whose state a cheaper path has reached.
    pub fn retire<S: State>(&mut self, nodes: &mut Nodes<S>, id: NodeId) {
        if std::mem::replace(&mut nodes[id].status, NodeStatus::Retired) == NodeStatus::Open {
            self.live -= 1;
        }
    }
}
