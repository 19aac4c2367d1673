//! Those who cross together, in single file.
//!
//! Everyone's way leads from their place, over the bridge, to their place on the other bank, and the
//! ways merge like the branches of a tree. The file moves along them as one, with a fixed gap. Each
//! walker joins it when their turn comes past, and leaves it at their place. So nobody can meet.

use super::polyline::Polyline;
use super::{Point, SceneLayout, WaitingPlace};

/// At the start of the walk, the leader is at most this share of the way along the bridge.
const MOST_LEAD_IN: f64 = 0.34;

pub struct SingleFile<'a> {
    layout: &'a SceneLayout,
    goes_over: bool,
    gap: f64,
    /// For each walker from the leader back, their ways to the bridge on the bank that they leave,
    /// and on the one that they reach.
    ways: Vec<(Polyline, Polyline)>,
}

/// How far past the start of the bridge the head of the file is, at the turning points of a crossing.
pub struct Milestones {
    /// Nobody has moved.
    pub start: f64,
    /// The party has stepped up, and the walk begins.
    pub set_off: f64,
    pub arrived: f64,
    /// Everyone is in their place again.
    pub end: f64,
}

impl<'a> SingleFile<'a> {
    /// `walkers` are people with the places that they start from, and the first leads. They keep
    /// `wanted_gap` apart if the bridge is long enough for that.
    pub fn new(
        layout: &'a SceneLayout,
        goes_over: bool,
        walkers: &[(usize, WaitingPlace)],
        wanted_gap: f64,
    ) -> Self {
        let origin = layout.bank(!goes_over);
        let goal = layout.bank(goes_over);
        let ways = walkers.iter().map(|&(person, from)| {
            (
                origin.route_to_bridge(from),
                goal.route_to_bridge(goal.places[person]),
            )
        });
        let room = layout.bridge_length() / (walkers.len() as f64 - 0.5);
        Self {
            layout,
            goes_over,
            gap: wanted_gap.min(room).max(34.0 * layout.size),
            ways: ways.collect(),
        }
    }

    /// From the leader to the last.
    fn length(&self) -> f64 {
        self.gap * (self.ways.len() as f64 - 1.0)
    }

    pub fn milestones(&self) -> Milestones {
        let bridge = self.layout.bridge_length();
        let length = self.length();
        let lead_in = length.min(bridge * MOST_LEAD_IN);
        let mut marks = Milestones {
            start: 0.0,
            set_off: lead_in,
            arrived: bridge + length - lead_in,
            end: 0.0,
        };
        for (rank, (before, after)) in self.ways.iter().enumerate() {
            let behind = self.gap * rank as f64;
            marks.start = marks.start.min(behind - before.length());
            marks.end = marks.end.max(behind + bridge + after.length());
        }
        marks
    }

    /// Where the head of the file is when its middle is at the middle of the bridge.
    pub fn halfway(&self) -> f64 {
        f64::midpoint(self.layout.bridge_length(), self.length())
    }

    /// Where a walker is when the head of the file has come so far.
    pub fn walker(&self, rank: usize, head: f64) -> Point {
        let (before, after) = &self.ways[rank];
        let bridge = self.layout.bridge_length();
        let own = head - self.gap * rank as f64;
        if own < 0.0 {
            before.at(before.length() + own)
        } else if own > bridge {
            after.at(after.length() - (own - bridge))
        } else if self.goes_over {
            self.layout.deck(own / bridge)
        } else {
            self.layout.deck(1.0 - own / bridge)
        }
    }
}
