//! Four textbook searches of the positions, one step at a time. The solver does not use them.

mod estimate;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use estimate::estimate;

use crate::format::link::Algorithm;
use crate::puzzle::{Group, Puzzle, Time};
use crate::solve::positions::Position;

/// The most people for whom a search is stepped through. For more, only the results are compared.
pub const MOST_STEPPED: usize = 8;
const MOST_STEPS: usize = 5000;
/// Each step looks at every group that the bridge takes, so a wide bridge gets fewer steps.
const MOST_GROUPS_SEEN: usize = 2_000_000;

/// A position, with the way by which the search came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub position: Position,
    pub cost: Time,
    pub crossings: usize,
    parent: Option<usize>,
}

/// What became of a crossing from the position in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    /// It is a better way to a position on the frontier.
    Improved,
    /// That position has been reached at least as well.
    Known,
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

/// The least comes off the frontier first. The last part is the node's index.
type Priority = (u64, u64, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub puzzle: Puzzle,
    pub algorithm: Algorithm,
    pub torch: Option<Time>,
    /// Every group that the bridge takes, with its time.
    groups: Vec<(Group, Time)>,
    nodes: Vec<Node>,
    frontier: BTreeSet<Priority>,
    /// For each position, the best node so far. A depth-first search does not consult it.
    reached: HashMap<Position, usize>,
    /// The nodes that were opened, in order. The last is in hand.
    opened: Vec<usize>,
    /// From the position in hand.
    pub crossings: Vec<(Group, Time, Fate)>,
    pub end: Option<End>,
}

impl Search {
    /// The search after so many steps, or at its end if that is sooner. For up to 16 people.
    pub fn new(puzzle: &Puzzle, algorithm: Algorithm, torch: Option<Time>, steps: usize) -> Self {
        let groups = (1..1 << puzzle.people())
            .map(Group)
            .filter(|group| group.len() <= puzzle.capacity());
        let allowed = groups
            .map(|group| (group, group.to_vec()))
            .filter(|(_, people)| puzzle.rules().allow_crossing(people));
        let groups = allowed
            .map(|(group, people)| (group, puzzle.pace(&people)))
            .collect();
        let (nodes, frontier, reached, opened, crossings) = Default::default();
        let mut search = Self {
            puzzle: puzzle.clone(),
            algorithm,
            torch,
            groups,
            nodes,
            frontier,
            reached,
            opened,
            crossings,
            end: None,
        };
        search.add(Node {
            position: Position::start(puzzle.people()),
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

    pub fn in_hand(&self) -> Node {
        self.nodes[self.opened.last().copied().unwrap_or(0)]
    }

    /// In the order in which they will be opened.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Node> + DoubleEndedIterator {
        self.frontier.iter().map(|&(.., index)| self.nodes[index])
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

    fn step(&mut self) {
        let Some((.., index)) = self.frontier.pop_first() else {
            return;
        };
        self.opened.push(index);
        self.crossings.clear();
        let Node {
            position,
            cost,
            crossings,
            ..
        } = self.nodes[index];
        if position == Position::GOAL {
            return self.end = Some(End::Found {
                total: cost,
                crossings,
            });
        }
        let (people, rules) = (self.puzzle.people(), self.puzzle.rules());
        let is_sound = |it: Position| rules.check_banks(it.near(), it.far(people)).is_ok();
        let is_legal = |&(group, _): &(Group, Time)| {
            group & position.with_torch(people) == group && is_sound(position.after(group))
        };
        // Only the start can break a rule itself.
        let groups = if is_sound(position) {
            &self.groups[..]
        } else {
            &[]
        };
        let legal: Vec<_> = groups.iter().copied().filter(is_legal).collect();
        // Only a depth-first search needs its path, since it keeps no other record.
        let path: HashSet<Position> = match self.algorithm {
            Algorithm::Depth => self.path().map(|node| node.position).collect(),
            _ => HashSet::new(),
        };
        for (group, time) in legal {
            let next = Node {
                position: position.after(group),
                cost: cost + time,
                crossings: crossings + 1,
                parent: Some(index),
            };
            let fate = self.consider(next, &path);
            self.crossings.push((group, time, fate));
        }
        if self.frontier.is_empty() {
            self.end = Some(End::Exhausted);
        } else if self.steps() >= MOST_STEPS.min(MOST_GROUPS_SEEN / self.groups.len()) {
            self.end = Some(End::Stopped);
        }
    }

    fn consider(&mut self, next: Node, path: &HashSet<Position>) -> Fate {
        let fate = match (self.algorithm, self.reached.get(&next.position).copied()) {
            (Algorithm::Depth, _) if path.contains(&next.position) => return Fate::Known,
            (Algorithm::Depth, _) if self.torch.is_some_and(|torch| next.cost > torch) => {
                return Fate::TooLate;
            }
            (Algorithm::Depth, _) | (_, None) => Fate::Added,
            (Algorithm::Dijkstra | Algorithm::AStar, Some(known))
                if next.cost < self.nodes[known].cost =>
            {
                self.frontier.remove(&self.priority(known));
                Fate::Improved
            }
            _ => return Fate::Known,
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
        match self.algorithm {
            Algorithm::Depth => (u64::MAX - crossings as u64, 0, index),
            Algorithm::Breadth => (crossings as u64, 0, index),
            Algorithm::Dijkstra => (cost.thousandths(), 0, index),
            Algorithm::AStar => {
                let to_go = estimate(&self.puzzle, position);
                ((cost + to_go).thousandths(), to_go.thousandths(), index)
            }
        }
    }
}

/// How each search ends and after how many steps, in the order of [`Algorithm::ALL`].
pub fn compare(puzzle: &Puzzle, torch: Option<Time>) -> [(End, usize); 4] {
    Algorithm::ALL.map(|algorithm| {
        let search = Search::new(puzzle, algorithm, torch, usize::MAX);
        (search.end.unwrap_or(End::Stopped), search.steps())
    })
}

#[cfg(test)]
mod tests;
