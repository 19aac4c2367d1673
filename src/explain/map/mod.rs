//! Every position that can be reached, as a graph in rows, for a puzzle that has few of them.
//!
//! `graph.rs` finds the positions, this file times them and puts them in rows, and `marks.rs` says
//! what is drawn on them. It may use `puzzle` and `explain::search`.

mod graph;
mod marks;

pub use graph::MOST_POSITIONS;
use graph::{Graph, Move, Traversal, Vertex};
pub use marks::{CrossingMark, MapMarks, PositionMark};

use crate::puzzle::{Alike, Position, Puzzle, Time, limits};

/// How good the best schedule through a position or a crossing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RouteGrade {
    TooSlow,
    Fits,
    Best,
}

impl RouteGrade {
    /// How the style sheet and the catalogue know it.
    pub fn key(self) -> &'static str {
        match self {
            Self::TooSlow => "too-slow",
            Self::Fits => "fits",
            Self::Best => "quickest",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapNode {
    pub position: Position,
    /// The least time in which it is reached.
    pub so_far: Time,
    /// `None` if there is no schedule.
    pub to_go: Option<Time>,
    pub route: RouteGrade,
    /// Whether the only way on from it is the way back.
    pub is_dead_end: bool,
}

/// A line between two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapCrossing {
    /// The end that is nearer the start.
    pub from: Position,
    pub to: Position,
    pub route: RouteGrade,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Those who are taken as one.
    pub alike: Alike,
    /// By the fewest crossings from the start, so that a crossing joins two rows that are neighbours.
    pub rows: Vec<Vec<MapNode>>,
    /// Each crossing once, whichever way it is made, with the best routes last.
    pub crossings: Vec<MapCrossing>,
}

impl Map {
    /// `None` for too many positions, or for a crowd.
    pub fn new(puzzle: &Puzzle, alike: &Alike) -> Option<Self> {
        if puzzle.people() > limits::DRAWN_PEOPLE {
            return None;
        }
        let timed = TimedGraph::new(puzzle, Graph::explore(puzzle, alike)?);
        Some(Self {
            alike: alike.clone(),
            rows: timed.rows()?,
            crossings: timed.crossings(),
        })
    }

    /// From the start on, by the fewest crossings.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = MapNode> {
        self.rows.iter().flatten().copied()
    }

    pub fn has_schedule(&self) -> bool {
        self.nodes().any(|node| node.to_go.is_some())
    }
}

/// A graph, with the least times between each of its vertices and the two ends of a schedule.
struct TimedGraph {
    graph: Graph,
    so_far: Vec<Option<Time>>,
    to_go: Vec<Option<Time>>,
    torch: Option<Time>,
}

impl TimedGraph {
    fn new(puzzle: &Puzzle, graph: Graph) -> Self {
        let journeys = puzzle.journeys();
        let is_start_legal = puzzle.rules().check_start(journeys).is_ok();
        let is_start = |position| position == journeys.start();
        let is_goal = |position| is_start_legal && journeys.is_goal(position);
        Self {
            so_far: graph.least_times(&is_start, Traversal::Forward),
            to_go: graph.least_times(&is_goal, Traversal::Backward),
            graph,
            torch: puzzle.torch(),
        }
    }

    /// Grades the best schedule that goes from one vertex to another in `time`.
    fn grade(&self, from: usize, to: usize, time: Time) -> RouteGrade {
        let (Some(before), Some(after)) = (self.so_far[from], self.to_go[to]) else {
            return RouteGrade::TooSlow;
        };
        let total = before + time + after;
        let best = self.to_go[0];
        if Some(total) == best {
            RouteGrade::Best
        } else if self.torch.is_some_and(|torch| total <= torch) {
            RouteGrade::Fits
        } else {
            RouteGrade::TooSlow
        }
    }

    fn rows(&self) -> Option<Vec<Vec<MapNode>>> {
        let mut rows: Vec<Vec<MapNode>> = Vec::new();
        for (index, &Vertex { position, depth }) in self.graph.vertices.iter().enumerate() {
            rows.resize(depth + 1, Vec::new());
            rows[depth].push(MapNode {
                position,
                so_far: self.so_far[index]?,
                to_go: self.to_go[index],
                route: self.grade(index, index, Time::ZERO),
                is_dead_end: self.graph.is_dead_end(index),
            });
        }
        Some(rows)
    }

    /// A move and its reverse are one crossing, which has the better of their grades.
    fn crossings(&self) -> Vec<MapCrossing> {
        let mut crossings: Vec<MapCrossing> = Vec::new();
        for &Move { from, to, time } in &self.graph.moves {
            let new = MapCrossing {
                from: self.graph.vertices[from.min(to)].position,
                to: self.graph.vertices[from.max(to)].position,
                route: self.grade(from, to, time),
            };
            let same = crossings
                .iter_mut()
                .find(|known| known.from == new.from && known.to == new.to);
            match same {
                Some(same) => same.route = same.route.max(new.route),
                None => crossings.push(new),
            }
        }
        crossings.sort_by_key(|crossing| crossing.route);
        crossings
    }
}
