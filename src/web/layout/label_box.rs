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
        // Boxes that were put edge to edge may differ by a rounding.
        const SLACK: f64 = 0.01;
        (self.at.x - other.at.x).abs() < f64::midpoint(self.width, other.width) - SLACK
            && self.at.y + self.height - SLACK > other.at.y
            && other.at.y + other.height - SLACK > self.at.y
    }

    /// The box at a point, or as near to it as the edges of the scene allow.
    fn moved_within(self, x: f64, y: f64, layout: &SceneLayout) -> Self {
        let reach = (layout.width - self.width) / 2.0;
        let at = Point::new(
            bounded(x, -reach, reach),
            bounded(y, 0.0, layout.height - self.height),
        );
        Self { at, ..self }
    }
}

/// Moves each box to the nearest place in the scene that is clear of those before it.
pub fn keep_apart(boxes: &mut [LabelBox], layout: &SceneLayout) {
    for index in 0..boxes.len() {
        let (settled, rest) = boxes.split_at_mut(index);
        rest[0] = nearest_clear(rest[0], settled, layout);
    }
}

fn nearest_clear(wanted: LabelBox, settled: &[LabelBox], layout: &SceneLayout) -> LabelBox {
    let wanted = wanted.moved_within(wanted.at.x, wanted.at.y, layout);
    let is_clear = |candidate: LabelBox| !settled.iter().any(|&other| candidate.overlaps(other));
    if is_clear(wanted) {
        return wanted;
    }
    // In each direction, the nearest place is either level with the wanted one or against another box.
    let mut xs = vec![wanted.at.x];
    let mut ys = vec![wanted.at.y];
    for other in settled {
        let beside = f64::midpoint(wanted.width, other.width);
        xs.extend([other.at.x - beside, other.at.x + beside]);
        ys.extend([other.at.y - wanted.height, other.at.y + other.height]);
    }
    let mut best = wanted;
    let mut least_cost = f64::INFINITY;
    for &x in &xs {
        for &y in &ys {
            let candidate = wanted.moved_within(x, y, layout);
            let cost = cost_of_moving(wanted.at, candidate.at);
            if cost < least_cost && is_clear(candidate) {
                best = candidate;
                least_cost = cost;
            }
        }
    }
    best
}

/// A label is best moved down. Upward it covers its owner, and sideways it comes under another.
fn cost_of_moving(from: Point, to: Point) -> f64 {
    const SIDEWAYS: f64 = 1.3;
    const UPWARD: f64 = 2.5;
    let down = to.y - from.y;
    SIDEWAYS * (to.x - from.x).abs() + down.max(-UPWARD * down)
}
