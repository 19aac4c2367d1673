//! Every position of a small puzzle as a graph, in rows by progress.

use std::collections::{HashMap, VecDeque};

use super::search::{Node, Search};
use crate::puzzle::{Puzzle, Time};
use crate::solve::positions::{Position, Table};

pub const MOST_PEOPLE: usize = 5;

/// The best schedule through a position or a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    TooSlow,
    Fits,
    Best,
}

impl Route {
    /// How the style sheet and the catalogue know it.
    pub fn key(self) -> &'static str {
        ["too-slow", "fits", "quickest"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapNode {
    pub position: Position,
    pub to_go: Time,
    pub route: Route,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Every position that a schedule can reach, toward the goal.
    pub rows: Vec<Vec<MapNode>>,
    /// Each crossing once, whichever way it is made, with the best routes last.
    pub crossings: Vec<(Position, Position, Route)>,
}

/// What is drawn on a map. Each mark has its kind, as the style sheet and the catalogue know it.
pub struct Marks {
    pub positions: HashMap<Position, (&'static str, Time)>,
    /// Later ones lie on top.
    pub crossings: Vec<(Position, Position, &'static str)>,
}

impl Map {
    /// `None` for too many people, or when there is no schedule.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let people = Some(puzzle.people()).filter(|&people| people <= MOST_PEOPLE)?;
        let table = Table::new(puzzle, &mut |_| ()).ok()?;
        let best = table.to_go(table.start())?;
        let route = |total: Time| match total {
            _ if total == best => Route::Best,
            _ if total <= puzzle.torch().unwrap_or(best) => Route::Fits,
            _ => Route::TooSlow,
        };
        let arrivals = arrivals(&table);
        let so_far = |position: Position| arrivals[position.index()];
        let (mut places, mut crossings) = (Vec::new(), Vec::new());
        for position in Position::all(people) {
            let (Some(before), Some(to_go)) = (so_far(position), table.to_go(position)) else {
                continue;
            };
            places.push(MapNode {
                position,
                to_go,
                route: route(before + to_go),
            });
            table.each_move(position, |group| {
                let next = position.after(group);
                let over = table.to_go(next).map(|after| before + after);
                let back = so_far(next)
                    .filter(|_| next != Position::GOAL)
                    .map(|before| before + to_go);
                if let Some(rest) = over
                    .into_iter()
                    .chain(back)
                    .min()
                    .filter(|_| position.torch_is_near())
                {
                    crossings.push((position, next, route(rest + table.duration(group))));
                }
            });
        }
        crossings.sort_by_key(|&(.., route)| route);
        places.sort_by_key(|place| (progress(place.position, people), place.position.far(people)));
        let rows = places.chunk_by(|one, other| {
            progress(one.position, people) == progress(other.position, people)
        });
        Some(Self {
            rows: rows.map(<[MapNode]>::to_vec).collect(),
            crossings,
        })
    }

    /// The map with every best route, and the time still to go from each position.
    pub fn finished(&self) -> Marks {
        let mark = |it: &MapNode| (it.position, (it.route.key(), it.to_go));
        Marks {
            positions: self.rows.iter().flatten().map(mark).collect(),
            crossings: (self
                .crossings
                .iter()
                .map(|&(from, to, route)| (from, to, route.key())))
            .collect(),
        }
    }

    /// The map as far as a search has come, with the time taken to each position.
    pub fn searched(&self, search: &Search) -> Marks {
        let nodes = (search.opened().map(|node| ("settled", node)))
            .chain(search.frontier().rev().map(|node| ("frontier", node)))
            .chain(search.path().map(|node| ("settled", node)))
            .chain([("in-hand", search.in_hand())]);
        let latest: HashMap<_, _> = nodes.map(|mark| (mark.1.position, mark)).collect();

        let arrival = |node: Node, kind| Some((search.parent(node)?.position, node.position, kind));
        let known = self
            .rows
            .iter()
            .flatten()
            .filter_map(|it| latest.get(&it.position));
        let here = search.in_hand().position;
        let crossings = (known.filter_map(|&(_, node)| arrival(node, "tried")))
            .chain(
                search
                    .crossings
                    .iter()
                    .map(|&(group, ..)| (here, here.after(group), "fits")),
            )
            .chain(search.path().filter_map(|node| arrival(node, "quickest")));
        Marks {
            crossings: crossings.collect(),
            positions: latest
                .iter()
                .map(|(&at, &(kind, node))| (at, (kind, node.cost)))
                .collect(),
        }
    }
}

/// The least time to each position. A schedule ends at the goal, so no way leads through it.
fn arrivals(table: &Table) -> Vec<Option<Time>> {
    let mut arrivals = vec![None; 2 << table.people()];
    let mut pending = VecDeque::from([(table.start(), Time::ZERO)]);
    while let Some((position, time)) = pending.pop_front() {
        if arrivals[position.index()].is_none_or(|known| time < known) {
            arrivals[position.index()] = Some(time);
            if position != Position::GOAL {
                table.each_move(position, |group| {
                    pending.push_back((position.after(group), time + table.duration(group)));
                });
            }
        }
    }
    arrivals
}

/// An order in which two over and one back always leads on. To cross alone at first leads nowhere,
/// so those positions come before the start.
fn progress(position: Position, people: usize) -> usize {
    match position.far(people).len() {
        _ if position == Position::GOAL => usize::MAX,
        1 if !position.torch_is_near() => 0,
        across if position.torch_is_near() => 2 * across + 3,
        across => 2 * across,
    }
}
