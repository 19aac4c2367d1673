//! Where the banks, the bridge and everyone's places are in a scene.

use super::polyline::Polyline;
use super::{Point, bounce, mix, progress};

/// The height of a figure of size 1, without a tall hat.
pub const FIGURE_HEIGHT: f64 = 70.0;
/// How far the middle of the bridge hangs below its ends, as a share of its length.
pub(super) const SAG: f64 = 0.055;
/// The size of someone on the far bank of a receding bridge, beside someone on the near one.
const FAR_SIZE: f64 = 0.88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// The banks are on the left and the right.
    Side,
    /// Each bank has the whole width, and the bridge slants away from the near one.
    NearBank,
}

/// Where someone waits on a bank. Everyone keeps one on each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaitingPlace {
    pub at: Point,
    pub width: f64,
    /// The y of the lane that passes its row, and in which nobody waits.
    pub lane: f64,
}

/// Each row of places has a lane. The lanes lead to one aisle, and the aisle leads straight to the end of the bridge.
#[derive(Clone, Debug, PartialEq)]
pub struct Bank {
    pub places: Vec<WaitingPlace>,
    /// The y of the lane that is nearest to the bridge.
    pub path: f64,
    pub bridge_end: Point,
    /// How far right the aisle goes for each pixel down.
    pub aisle_slope: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SceneLayout {
    pub width: f64,
    pub height: f64,
    pub viewpoint: Viewpoint,
    /// The size of a figure on the near bank.
    pub size: f64,
    /// The distance from one row of places to the next.
    pub row_gap: f64,
    /// The y at which the ground meets the distance.
    pub horizon: f64,
    pub near: Bank,
    pub far: Bank,
}

impl SceneLayout {
    pub fn view_box(&self) -> String {
        let left = -self.width / 2.0;
        format!("{left:.1} 0 {:.1} {:.1}", self.width, self.height)
    }

    pub fn bank(&self, is_far: bool) -> &Bank {
        if is_far { &self.far } else { &self.near }
    }

    pub fn bridge_length(&self) -> f64 {
        self.near.bridge_end.distance(self.far.bridge_end)
    }

    /// A point of the walkway, from 0 at its near end to 1 at its far end.
    pub fn deck(&self, along: f64) -> Point {
        let usual = SAG * self.bridge_length();
        let deepest = match self.viewpoint {
            Viewpoint::Side => usual,
            // Any deeper, and it would dip towards the path that leads to it.
            Viewpoint::NearBank => {
                usual.min((self.near.bridge_end.y - self.far.bridge_end.y) / 5.0)
            }
        };
        let sag = deepest * bounce(along);
        let straight = self.near.bridge_end.toward(self.far.bridge_end, along);
        straight.shifted(0.0, sag)
    }

    /// The size of whatever stands at a point.
    pub fn size_at(&self, at: Point) -> f64 {
        match self.viewpoint {
            Viewpoint::Side => self.size,
            Viewpoint::NearBank => {
                let distance = progress(at.y, self.near.bridge_end.y, self.far.bridge_end.y);
                self.size * mix(1.0, FAR_SIZE, distance)
            }
        }
    }

    /// Where a pursuer is, a share of the way from the woods to the bridge. It keeps behind
    /// everyone's place and route.
    pub fn pursuit(&self, share: f64) -> Point {
        let end = self.near.bridge_end;
        let edge = self.width / 2.0 - 22.0 * self.size;
        match self.viewpoint {
            Viewpoint::Side => Point::new(
                mix(-edge, end.x + 6.0 * self.size, share),
                self.horizon + 5.0 * self.size,
            ),
            Viewpoint::NearBank => Point::new(
                mix(edge, end.x + 70.0 * self.size, share),
                self.near.path + 2.0 * self.size,
            ),
        }
    }
}

impl Bank {
    fn aisle_at(&self, y: f64) -> Point {
        Point::new(
            self.bridge_end.x + self.aisle_slope * (y - self.bridge_end.y),
            y,
        )
    }

    /// From a place, by its lane, to the bridge.
    pub(super) fn route_to_bridge(&self, WaitingPlace { at, lane, .. }: WaitingPlace) -> Polyline {
        Polyline {
            corners: vec![
                at,
                Point::new(at.x, lane),
                self.aisle_at(lane),
                self.bridge_end,
            ],
        }
    }

    /// From one person's place to the lane by another's, stopping short of it by `reach`.
    pub fn route_to_meet(&self, visitor: usize, host: usize, reach: f64) -> Polyline {
        let from = self.places[visitor];
        let to = self.places[host];
        let mut corners = vec![from.at, Point::new(from.at.x, from.lane)];
        let mut approach = from.at;
        let changes_lane = (from.lane - to.lane).abs() > 1.0;
        if changes_lane {
            approach = self.aisle_at(to.lane);
            corners.extend([self.aisle_at(from.lane), approach]);
        }
        let stop = to.at.x + reach * (approach.x - to.at.x).signum();
        corners.push(Point::new(stop, to.lane));
        Polyline { corners }
    }
}
