//! What is drawn on a map: the best routes, what can be reached, or how far a search has come.

use std::collections::HashMap;

use super::{Map, MapCrossing, MapNode};
use crate::explain::search::{Node, Search};
use crate::puzzle::{Position, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapMarks {
    pub positions: HashMap<Position, PositionMark>,
    /// Whether a position's time is still to go, and not that taken to reach it.
    pub counts_down: bool,
    /// Later ones lie on top.
    pub crossings: Vec<CrossingMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionMark {
    /// As the style sheet and the catalogue know it.
    pub kind: &'static str,
    pub time: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrossingMark {
    pub from: Position,
    pub to: Position,
    /// As the style sheet knows it.
    pub kind: &'static str,
}

impl Map {
    /// Every best route, and the time still to go from each position. Where there is no schedule,
    /// it is the time taken to each.
    pub fn finished(&self) -> MapMarks {
        let counts_down = self.has_schedule();
        let mark_position = |node: MapNode| {
            let (kind, time) = match node.to_go {
                Some(to_go) => (node.route.key(), to_go),
                None => ("reached", node.so_far),
            };
            (node.position, PositionMark { kind, time })
        };
        let mark_crossing = |&MapCrossing { from, to, route }| {
            let kind = if counts_down { route.key() } else { "tried" };
            CrossingMark { from, to, kind }
        };
        MapMarks {
            positions: self.nodes().map(mark_position).collect(),
            counts_down,
            crossings: self.crossings.iter().map(mark_crossing).collect(),
        }
    }

    /// The map as far as a search has come, with the time taken to each position.
    pub fn searched(&self, search: &Search) -> MapMarks {
        let shown = shown_nodes(search);
        let mut positions = HashMap::new();
        for (&position, &(kind, node)) in &shown {
            let time = node.cost;
            positions.insert(position, PositionMark { kind, time });
        }

        let reached = self.nodes().filter_map(|node| shown.get(&node.position));
        let tried = reached.filter_map(|&(_, node)| arrival(search, node, "tried"));
        let here = search.in_hand().position;
        let onward = search.crossings.iter().map(|crossing| CrossingMark {
            from: here,
            to: here.after(crossing.group),
            kind: "fits",
        });
        let path = search
            .path()
            .filter_map(|node| arrival(search, node, "quickest"));
        MapMarks {
            positions,
            counts_down: false,
            crossings: tried.chain(onward).chain(path).collect(),
        }
    }
}

/// The node that is shown for each position, with its kind of mark. A search can have several nodes
/// for one position, and the last to be inserted here is shown.
fn shown_nodes(search: &Search) -> HashMap<Position, (&'static str, Node)> {
    let mut shown = HashMap::new();
    let mut show = |kind, node: Node| shown.insert(node.position, (kind, node));
    for node in search.opened() {
        show("settled", node);
    }
    for node in search.frontier().rev() {
        show("frontier", node);
    }
    for node in search.path() {
        show("settled", node);
    }
    show("in-hand", search.in_hand());
    shown
}

/// Marks the crossing by which the search came to a node. The start has none.
fn arrival(search: &Search, node: Node, kind: &'static str) -> Option<CrossingMark> {
    Some(CrossingMark {
        from: search.parent(node)?.position,
        to: node.position,
        kind,
    })
}
