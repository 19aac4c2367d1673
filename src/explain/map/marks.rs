//! What is drawn on a map: the best routes, what can be reached, or how far a search has come.

use std::collections::HashMap;

use super::{Map, MapNode};
use crate::explain::search::{Node, Search};
use crate::puzzle::{Position, Time};

/// Each mark has its kind, as the style sheet and the catalogue know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapMarks {
    pub positions: HashMap<Position, (&'static str, Time)>,
    /// Whether a position's time is still to go, and not that taken to reach it.
    pub counts_down: bool,
    /// Later ones lie on top.
    pub crossings: Vec<(Position, Position, &'static str)>,
}

impl Map {
    /// Every best route, and the time still to go from each position. Where there is no schedule,
    /// it is the time taken to each.
    pub fn finished(&self) -> MapMarks {
        let counts_down = self.has_schedule();
        let mark = |node: MapNode| match node.to_go {
            Some(to_go) => (node.position, (node.route.key(), to_go)),
            None => (node.position, ("reached", node.so_far)),
        };
        let crossings = self
            .crossings
            .iter()
            .map(|&(from, to, route)| (from, to, if counts_down { route.key() } else { "tried" }));
        MapMarks {
            positions: self.nodes().map(mark).collect(),
            counts_down,
            crossings: crossings.collect(),
        }
    }

    /// The map as far as a search has come, with the time taken to each position.
    pub fn searched(&self, search: &Search) -> MapMarks {
        let nodes = (search.opened().map(|node| ("settled", node)))
            .chain(search.frontier().rev().map(|node| ("frontier", node)))
            .chain(search.path().map(|node| ("settled", node)))
            .chain([("in-hand", search.in_hand())]);
        let latest: HashMap<_, _> = nodes.map(|mark| (mark.1.position, mark)).collect();

        let arrival = |node: Node, kind| Some((search.parent(node)?.position, node.position, kind));
        let known = self.nodes().filter_map(|it| latest.get(&it.position));
        let here = search.in_hand().position;
        let onward = search
            .crossings
            .iter()
            .map(|it| (here, here.after(it.group), "fits"));
        let crossings = (known.filter_map(|&(_, node)| arrival(node, "tried")))
            .chain(onward)
            .chain(search.path().filter_map(|node| arrival(node, "quickest")));
        MapMarks {
            crossings: crossings.collect(),
            counts_down: false,
            positions: latest
                .iter()
                .map(|(&at, &(kind, node))| (at, (kind, node.cost)))
                .collect(),
        }
    }
}
