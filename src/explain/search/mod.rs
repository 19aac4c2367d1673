//! Four textbook searches of the positions, one step at a time. The solver does not use them.
//!
//! This file runs them all, `algorithm.rs` names them, and `estimate.rs` has A*'s estimate. It may
//! use `puzzle`.

mod algorithm;
mod estimate;

use std::collections::{BTreeSet, HashMap};

pub use algorithm::Algorithm;
pub use estimate::estimate;

use crate::puzzle::{Alike, Group, Position, Puzzle, Time};

/// The most people for whom a search is stepped through. For more, unless they have a map, only
/// the results are compared.
pub const MOST_STEPPED: usize = 8;
const MOST_STEPS: usize = 5000;
/// Each step tries every party that the bridge holds, so a wide bridge gets fewer steps.
const MOST_PARTIES_TRIED: usize = 500_000;

/// A position, with the way by which the search came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub position: Position,
    pub cost: Time,
    pub crossings: usize,
    parent: Option<usize>,
}

/// A legal crossing from the position in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriedCrossing {
    pub group: Group,
    pub time: Time,
    pub fate: Fate,
}

/// What became of a crossing from the position in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    /// It is a quicker way to a position that is known.
    Improved,
    /// That position has been reached at least as well.
    Known,
    /// The torch would burn out. Only the depth-first search drops such a crossing.
    TooLate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum End {
    Found {
        total: Time,
        crossings: usize,
    },
    Exhausted,
    /// At the limit on steps.
    Stopped,
}

/// A node's place on the frontier. The least comes off first, and the fields count in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    rank: u64,
    tie_break: u64,
    /// The node's index, which is the order in which nodes were added.
    node: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub puzzle: Puzzle,
    pub algorithm: Algorithm,
    pub torch: Option<Time>,
    /// Those who are taken as one.
    pub alike: Alike,
    parties_tried: usize,
    nodes: Vec<Node>,
    frontier: BTreeSet<Priority>,
    /// The positions that have been visited or are on the frontier, each with its best node so far.
    reached: HashMap<Position, usize>,
    /// The nodes that were opened, in order. The last is in hand.
    opened: Vec<usize>,
    /// The crossings from the position in hand.
    pub crossings: Vec<TriedCrossing>,
    pub end: Option<End>,
}

impl Search {
    /// The search after so many steps, or at its end if that is sooner. It is not for a crowd.
    pub fn new(
        puzzle: &Puzzle,
        alike: &Alike,
        algorithm: Algorithm,
        torch: Option<Time>,
        steps: usize,
    ) -> Self {
        let mut search = Self {
            puzzle: puzzle.clone(),
            algorithm,
            torch,
            alike: alike.clone(),
            parties_tried: 0,
            nodes: Vec::new(),
            frontier: BTreeSet::new(),
            reached: HashMap::new(),
            opened: Vec::new(),
            crossings: Vec::new(),
            end: None,
        };
        search.add(Node {
            position: puzzle.journeys().start(),
            cost: Time::ZERO,
            crossings: 0,
            parent: None,
        });
        while search.steps() < steps.max(1) && search.end.is_none() {
            search.step();
        }
        search
    }

    pub fn steps(&self) -> usize {
        self.opened.len()
    }

    /// The node that was opened last.
    pub fn in_hand(&self) -> Node {
        self.nodes[self.opened.last().copied().unwrap_or(0)]
    }

    /// In the order in which they will be opened.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Node> + DoubleEndedIterator {
        self.frontier
            .iter()
            .map(|priority| self.nodes[priority.node])
    }

    pub fn opened(&self) -> impl DoubleEndedIterator<Item = Node> {
        self.opened.iter().map(|&index| self.nodes[index])
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        node.parent.map(|index| self.nodes[index])
    }

    /// From the position in hand back to the start.
    pub fn path(&self) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(self.in_hand()), |&node| self.parent(node))
    }

    /// Opens the first node of the frontier, and sees whether the search ends there.
    fn step(&mut self) {
        let Some(Priority { node: index, .. }) = self.frontier.pop_first() else {
            return;
        };
        self.opened.push(index);
        self.crossings.clear();
        let node = self.nodes[index];
        if self.is_goal(node.position) {
            self.end = Some(End::Found {
                total: node.cost,
                crossings: node.crossings,
            });
            return;
        }
        self.try_crossings_from(index);
        if self.frontier.is_empty() {
            self.end = Some(End::Exhausted);
        } else if self.steps() >= MOST_STEPS || self.parties_tried >= MOST_PARTIES_TRIED {
            self.end = Some(End::Stopped);
        }
    }

    /// A puzzle whose start breaks a twist has no schedule, even if everyone starts at home.
    fn is_goal(&self, position: Position) -> bool {
        let journeys = self.puzzle.journeys();
        journeys.is_goal(position) && self.puzzle.rules().check_start(journeys).is_ok()
    }

    fn try_crossings_from(&mut self, index: usize) {
        let node = self.nodes[index];
        let position = node.position;
        self.parties_tried += position.parties(&self.puzzle, &self.alike).count();
        let mut legal: Vec<Group> = position.legal_moves(&self.puzzle, &self.alike).collect();
        legal.sort_unstable_by_key(|&Group(bits)| bits);
        for group in legal {
            let time = self.puzzle.pace(&group.to_vec());
            let fate = self.consider(Node {
                position: position.after(group),
                cost: node.cost + time,
                crossings: node.crossings + 1,
                parent: Some(index),
            });
            self.crossings.push(TriedCrossing { group, time, fate });
        }
    }

    /// Puts a node on the frontier, if it is worth opening.
    fn consider(&mut self, next: Node) -> Fate {
        let heeds_time = match self.algorithm {
            // A position that led nowhere in time may still do so for one who comes to it sooner.
            Algorithm::Depth => self.torch.is_some(),
            Algorithm::Breadth => false,
            Algorithm::Dijkstra | Algorithm::AStar => true,
        };
        let is_late = self.torch.is_some_and(|torch| next.cost > torch);
        let fate = match self.reached.get(&next.position).copied() {
            Some(known) if !heeds_time || next.cost >= self.nodes[known].cost => {
                return Fate::Known;
            }
            _ if is_late && self.algorithm == Algorithm::Depth => return Fate::TooLate,
            Some(known) => {
                self.frontier.remove(&self.priority(known));
                Fate::Improved
            }
            None => Fate::Added,
        };
        self.add(next);
        fate
    }

    fn add(&mut self, node: Node) {
        self.reached.insert(node.position, self.nodes.len());
        self.nodes.push(node);
        self.frontier.insert(self.priority(self.nodes.len() - 1));
    }

    /// This is all that sets the four searches' orders apart.
    fn priority(&self, index: usize) -> Priority {
        let Node {
            position,
            cost,
            crossings,
            ..
        } = self.nodes[index];
        let (rank, tie_break) = match self.algorithm {
            Algorithm::Depth => (u64::MAX - crossings as u64, 0),
            Algorithm::Breadth => (crossings as u64, 0),
            Algorithm::Dijkstra => (cost.thousandths(), 0),
            Algorithm::AStar => {
                let to_go = estimate(&self.puzzle, position);
                ((cost + to_go).thousandths(), to_go.thousandths())
            }
        };
        Priority {
            rank,
            tie_break,
            node: index,
        }
    }
}

/// How each search ends and after how many steps, in the order of [`Algorithm::ALL`].
pub fn compare(puzzle: &Puzzle, alike: &Alike, torch: Option<Time>) -> [(End, usize); 4] {
    Algorithm::ALL.map(|algorithm| {
        let search = Search::new(puzzle, alike, algorithm, torch, usize::MAX);
        (search.end.unwrap_or(End::Stopped), search.steps())
    })
}

#[cfg(test)]
mod tests;
