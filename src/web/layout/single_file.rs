//! Those who cross together, in single file.
//!
//! Everyone's route leads from their place, over the bridge, to their place on the other bank, and the
//! routes merge like the branches of a tree. The file moves along them as one, with a fixed gap. Each
//! walker joins it when their turn comes past, and leaves it at their place. So nobody can meet.

use super::Point;
use super::polyline::Polyline;
use super::scene::{SceneLayout, WaitingPlace};

/// At the start of the walk, the leader is at most this share of the way along the bridge.
const MOST_LEAD_IN: f64 = 0.34;
/// Walkers of size 1 keep this far apart, however short the bridge is.
const LEAST_GAP: f64 = 34.0;

pub struct SingleFile<'a> {
    layout: &'a SceneLayout,
    goes_over: bool,
    gap: f64,
    /// Each walker's, from the leader back.
    routes: Vec<BankRoutes>,
}

pub struct PartyMember {
    pub person: usize,
    pub start: WaitingPlace,
}

/// A walker's routes on the two banks. Both run from a place to the bridge.
struct BankRoutes {
    departure: Polyline,
    arrival: Polyline,
}

/// How far past the start of the bridge the head of the file is, at the turning points of a crossing.
pub struct Milestones {
    /// Nobody has moved.
    pub start: f64,
    /// The party has stepped up, and the walk begins.
    pub set_off: f64,
    /// The walk ends, and the party begins to step aside.
    pub arrived: f64,
    /// Everyone is in their place again.
    pub end: f64,
}

impl<'a> SingleFile<'a> {
    /// The first of the walkers leads. They keep `wanted_gap` apart if the bridge is long enough for that.
    pub fn new(
        layout: &'a SceneLayout,
        goes_over: bool,
        walkers: &[PartyMember],
        wanted_gap: f64,
    ) -> Self {
        let origin = layout.bank(!goes_over);
        let goal = layout.bank(goes_over);
        let routes = walkers.iter().map(|walker| BankRoutes {
            departure: origin.route_to_bridge(walker.start),
            arrival: goal.route_to_bridge(goal.places[walker.person]),
        });
        let widest_gap = layout.bridge_length() / (walkers.len() as f64 - 0.5);
        Self {
            layout,
            goes_over,
            gap: wanted_gap.min(widest_gap).max(LEAST_GAP * layout.size),
            routes: routes.collect(),
        }
    }

    /// The distance from the leader to the last walker.
    fn length(&self) -> f64 {
        self.gap * (self.routes.len() as f64 - 1.0)
    }

    pub fn milestones(&self) -> Milestones {
        let bridge = self.layout.bridge_length();
        let length = self.length();
        let lead_in = length.min(bridge * MOST_LEAD_IN);
        let mut start = 0.0_f64;
        let mut end = 0.0_f64;
        for (rank, routes) in self.routes.iter().enumerate() {
            let behind = self.gap * rank as f64;
            start = start.min(behind - routes.departure.length());
            end = end.max(behind + bridge + routes.arrival.length());
        }
        Milestones {
            start,
            set_off: lead_in,
            arrived: bridge + length - lead_in,
            end,
        }
    }

    /// Where the head of the file is when its middle is at the middle of the bridge.
    pub fn halfway(&self) -> f64 {
        f64::midpoint(self.layout.bridge_length(), self.length())
    }

    /// Where a walker is when the head of the file has come so far.
    pub fn walker(&self, rank: usize, head: f64) -> Point {
        let BankRoutes { departure, arrival } = &self.routes[rank];
        let bridge = self.layout.bridge_length();
        let along = head - self.gap * rank as f64;
        if along < 0.0 {
            departure.at(departure.length() + along)
        } else if along > bridge {
            arrival.at(arrival.length() - (along - bridge))
        } else if self.goes_over {
            self.layout.deck(along / bridge)
        } else {
            self.layout.deck(1.0 - along / bridge)
        }
    }
}
