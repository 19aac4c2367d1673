//! The positions that can be reached and the moves between them, before they are laid out in rows.

use crate::puzzle::{Alike, Position, Puzzle, Time};

/// Five people who all differ have just under this many.
pub const MOST_POSITIONS: usize = 64;

pub struct Graph {
    /// In the order in which a breadth-first search finds them, so the first is the start.
    pub vertices: Vec<Vertex>,
    /// No move leaves a goal, since a schedule ends there.
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Position,
    /// The fewest crossings from the start.
    pub depth: usize,
}

/// `from` and `to` are indices into the graph's vertices.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub time: Time,
}

/// Which way a move is followed.
#[derive(Clone, Copy)]
pub enum Traversal {
    Forward,
    Backward,
}

impl Graph {
    /// `None` if more than [`MOST_POSITIONS`] can be reached.
    pub fn explore(puzzle: &Puzzle, alike: &Alike) -> Option<Self> {
        let mut graph = Self {
            vertices: Vec::new(),
            moves: Vec::new(),
        };
        graph.find_or_add(puzzle.journeys().start(), 0);
        let mut from = 0;
        while let Some(&Vertex { position, depth }) = graph.vertices.get(from) {
            let legal = position.legal_moves(puzzle, alike);
            let mut parties: Vec<_> = legal.take(MOST_POSITIONS).collect();
            parties.sort_by_key(|party| (party.len(), *party));
            for party in parties {
                let to = graph.find_or_add(position.after(party), depth + 1);
                let time = puzzle.pace(&party.to_vec());
                graph.moves.push(Move { from, to, time });
            }
            if graph.vertices.len() > MOST_POSITIONS {
                return None;
            }
            from += 1;
        }
        Some(graph)
    }

    /// The index of a position's vertex.
    fn find_or_add(&mut self, position: Position, depth: usize) -> usize {
        let is_same = |vertex: &Vertex| vertex.position == position;
        if let Some(index) = self.vertices.iter().position(is_same) {
            return index;
        }
        self.vertices.push(Vertex { position, depth });
        self.vertices.len() - 1
    }

    /// Whether the only way on from a vertex is the way back.
    pub fn is_dead_end(&self, vertex: usize) -> bool {
        self.moves.iter().filter(|step| step.from == vertex).count() == 1
    }

    /// For each vertex, the least time in which it is reached from any of the sources.
    pub fn least_times(
        &self,
        is_source: &dyn Fn(Position) -> bool,
        direction: Traversal,
    ) -> Vec<Option<Time>> {
        let at_source = |vertex: &Vertex| is_source(vertex.position).then_some(Time::ZERO);
        let mut times: Vec<_> = self.vertices.iter().map(at_source).collect();
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for &Move { from, to, time } in &self.moves {
                let (known, next) = match direction {
                    Traversal::Forward => (from, to),
                    Traversal::Backward => (to, from),
                };
                if let Some(so_far) = times[known]
                    && times[next].is_none_or(|least| so_far + time < least)
                {
                    times[next] = Some(so_far + time);
                    has_changed = true;
                }
            }
        }
        times
    }
}
