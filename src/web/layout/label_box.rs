//! Keeps labels from covering each other.

use super::{Point, SceneLayout, bounded};

/// The room that a label takes. It hangs from the middle of its upper edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LabelBox {
    pub at: Point,
    pub width: f64,
    pub height: f64,
}

impl LabelBox {
    pub fn overlaps(self, other: Self) -> bool {
        // Plates that were put edge to edge may differ by a rounding.
        const SLACK: f64 = 0.01;
        (self.at.x - other.at.x).abs() < f64::midpoint(self.width, other.width) - SLACK
            && self.at.y + self.height - SLACK > other.at.y
            && other.at.y + other.height - SLACK > self.at.y
    }

    fn moved_within(self, x: f64, y: f64, layout: &SceneLayout) -> Self {
        let reach = (layout.width - self.width) / 2.0;
        let at = Point::new(
            bounded(x, -reach, reach),
            bounded(y, 0.0, layout.height - self.height),
        );
        Self { at, ..self }
    }
}

/// Moves each plate to the nearest spot in the scene that is clear of those before it.
pub fn keep_apart(plates: &mut [LabelBox], layout: &SceneLayout) {
    for index in 0..plates.len() {
        let (settled, rest) = plates.split_at_mut(index);
        rest[0] = nearest_clear(rest[0], settled, layout);
    }
}

fn nearest_clear(wanted: LabelBox, settled: &[LabelBox], layout: &SceneLayout) -> LabelBox {
    let wanted = wanted.moved_within(wanted.at.x, wanted.at.y, layout);
    let is_clear = |plate: LabelBox| !settled.iter().any(|&other| plate.overlaps(other));
    if is_clear(wanted) {
        return wanted;
    }
    // In each direction, the nearest spot is either level with the wanted one or against a plate.
    let mut xs = vec![wanted.at.x];
    let mut ys = vec![wanted.at.y];
    for other in settled {
        let beside = f64::midpoint(wanted.width, other.width);
        xs.extend([other.at.x - beside, other.at.x + beside]);
        ys.extend([other.at.y - wanted.height, other.at.y + other.height]);
    }
    let (mut best, mut least) = (wanted, f64::INFINITY);
    for &x in &xs {
        for &y in &ys {
            let plate = wanted.moved_within(x, y, layout);
            let cost = strangeness(wanted.at, plate.at);
            if cost < least && is_clear(plate) {
                (best, least) = (plate, cost);
            }
        }
    }
    best
}

/// A label is best moved down. Upward it covers its owner, and sideways it comes under another.
fn strangeness(from: Point, to: Point) -> f64 {
    let down = to.y - from.y;
    1.3 * (to.x - from.x).abs() + down.max(-2.5 * down)
}
