//! Every position that can be reached, as a graph in rows, for a puzzle that has few of them.

mod marks;

pub use marks::MapMarks;

use crate::puzzle::{Alike, Position, Puzzle, Time, limits};

/// Five people who all differ have just under this many.
pub const MOST_POSITIONS: usize = 64;

/// The best schedule through a position or a crossing.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Those who are taken as one.
    pub alike: Alike,
    /// By the fewest crossings from the start, so that a crossing joins two rows that are neighbours.
    pub rows: Vec<Vec<MapNode>>,
    /// Each crossing once, whichever way it is made, with the best routes last.
    pub crossings: Vec<(Position, Position, RouteGrade)>,
}

/// The positions in the order in which a breadth-first search finds them. A `usize` is a place in that order.
struct Graph {
    /// Each with its number of crossings from the start.
    positions: Vec<(Position, usize)>,
    /// From where to where, and how long it takes. None leaves a goal, since a schedule ends there.
    moves: Vec<(usize, usize, Time)>,
}

impl Graph {
    fn explore(puzzle: &Puzzle, alike: &Alike) -> Option<Self> {
        let mut positions = vec![(puzzle.journeys().start(), 0)];
        let mut moves = Vec::new();
        for from in 0.. {
            let Some(&(position, depth)) = positions.get(from) else {
                break;
            };
            let legal = position.legal_moves(puzzle, alike);
            let mut parties: Vec<_> = legal.take(MOST_POSITIONS).collect();
            parties.sort_by_key(|party| (party.len(), *party));
            for party in parties {
                let next = position.after(party);
                let known = positions.iter().position(|it| it.0 == next);
                moves.push((
                    from,
                    known.unwrap_or(positions.len()),
                    puzzle.pace(&party.to_vec()),
                ));
                if known.is_none() {
                    positions.push((next, depth + 1));
                }
            }
            if positions.len() > MOST_POSITIONS {
                return None;
            }
        }
        Some(Self { positions, moves })
    }

    /// The least time from any of some positions to each, along the moves or against them.
    fn times(&self, is_source: &dyn Fn(Position) -> bool, is_along: bool) -> Vec<Option<Time>> {
        let at_source =
            |&(position, _): &(Position, usize)| is_source(position).then_some(Time::ZERO);
        let mut times: Vec<_> = self.positions.iter().map(at_source).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &(from, to, pace) in &self.moves {
                let (known, next) = if is_along { (from, to) } else { (to, from) };
                if let Some(time) = times[known].map(|time| time + pace)
                    && times[next].is_none_or(|least| time < least)
                {
                    times[next] = Some(time);
                    has_changed = true;
                }
            }
        }
        times
    }
}

impl Map {
    /// `None` for too many positions, or for a crowd.
    pub fn new(puzzle: &Puzzle, alike: &Alike) -> Option<Self> {
        if puzzle.people() > limits::DRAWN_PEOPLE {
            return None;
        }
        let journeys = puzzle.journeys();
        let graph = Graph::explore(puzzle, alike)?;
        let so_far = graph.times(&|position| position == journeys.start(), true);
        let is_sound = puzzle.rules().check_start(journeys).is_ok();
        let to_go = graph.times(&|position| is_sound && journeys.is_goal(position), false);
        let route = |from: usize, pace: Time, to: usize| {
            let total = so_far[from]
                .zip(to_go[to])
                .map(|(before, after)| before + pace + after);
            match total {
                Some(_) if total == to_go[0] => RouteGrade::Best,
                Some(_) if total <= puzzle.torch() => RouteGrade::Fits,
                _ => RouteGrade::TooSlow,
            }
        };

        let mut rows: Vec<Vec<MapNode>> = Vec::new();
        for (place, &(position, depth)) in graph.positions.iter().enumerate() {
            rows.resize(depth + 1, Vec::new());
            rows[depth].push(MapNode {
                position,
                so_far: so_far[place]?,
                to_go: to_go[place],
                route: route(place, Time::ZERO, place),
                is_dead_end: graph.moves.iter().filter(|it| it.0 == place).count() == 1,
            });
        }

        let mut crossings: Vec<(Position, Position, RouteGrade)> = Vec::new();
        for &(from, to, pace) in &graph.moves {
            let [upper, lower] = [from.min(to), from.max(to)].map(|it| graph.positions[it].0);
            let route = route(from, pace, to);
            match crossings
                .iter_mut()
                .find(|it| it.0 == upper && it.1 == lower)
            {
                Some(same) => same.2 = same.2.max(route),
                None => crossings.push((upper, lower, route)),
            }
        }
        crossings.sort_by_key(|&(.., route)| route);
        Some(Self {
            alike: alike.clone(),
            rows,
            crossings,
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
