//! A route to walk, made of straight legs.

use super::Point;

pub struct Polyline {
    pub(super) corners: Vec<Point>,
}

impl Polyline {
    pub fn length(&self) -> f64 {
        self.corners
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }

    /// The point at a distance from its start. Past either end, it is that end.
    pub fn at(&self, distance: f64) -> Point {
        let mut left = distance.max(0.0);
        for leg in self.corners.windows(2) {
            let length = leg[0].distance(leg[1]);
            if left < length {
                return leg[0].toward(leg[1], left / length);
            }
            left -= length;
        }
        self.end()
    }

    pub fn end(&self) -> Point {
        self.corners.last().copied().unwrap_or_default()
    }
}
