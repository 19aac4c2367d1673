//! Chooses the viewpoint and the rows in which people and their labels fit a scene best.
//!
//! `side` and `near_bank` each lay the scene out from one viewpoint, in a given number of rows.
//! `columns` fits the places into the width for both, and this file compares the results.
//!
//! It may use the rest of `layout`.

mod columns;
mod near_bank;
mod side;

use super::bounded;
use super::scene::{SceneLayout, Viewpoint};

/// The least width and height of something that is tapped.
pub const FINGER: f64 = 44.0;
/// A bridge is at least this long beside a figure of size 1, so that it is the subject.
const LEAST_BRIDGE: f64 = 175.0;
/// The room above the people, for the gauge.
const HEADROOM: f64 = 31.0;
/// The room under the lowest label.
const FOOTROOM: f64 = 4.0;
/// A smaller figure is hard to make out.
const LEGIBLE_SIZE: f64 = 0.45;
const MOST_ROWS: usize = 8;
/// A scene whose width is more than this many heights has little depth for the view from the near bank.
const WIDE_ASPECT: f64 = 1.9;

/// What a scene must have room for.
pub struct Needs {
    pub width: f64,
    pub height: f64,
    /// The least width of each person's place.
    pub place_widths: Vec<f64>,
    pub label_height: f64,
    /// Whether rows should be a finger apart.
    pub is_tapped: bool,
    /// Whether people must stand in the order of reading on both banks, as a game's keys count them.
    pub is_read_in_order: bool,
}

pub struct Arrangement {
    pub layout: SceneLayout,
    /// How good the layout is. More is better.
    pub merit: f64,
}

impl Needs {
    /// The best layout, or `None` if the labels have no room.
    pub fn arrange(&self) -> Option<Arrangement> {
        let mut best: Option<Arrangement> = None;
        for rows in 1..=self.people().min(MOST_ROWS) {
            for layout in [side::layout(self, rows), near_bank::layout(self, rows)] {
                let Some(layout) = layout else { continue };
                let merit = self.merit(&layout, rows);
                if best.as_ref().is_none_or(|best| merit > best.merit) {
                    best = Some(Arrangement { layout, merit });
                }
            }
        }
        best
    }

    /// Large figures are good, and so are few rows and the view from the side.
    fn merit(&self, layout: &SceneLayout, rows: usize) -> f64 {
        let mut merit = layout.size * (layout.size / LEGIBLE_SIZE).min(1.0);
        merit /= 1.0 + 0.25 * rows as f64;
        if layout.viewpoint == Viewpoint::NearBank {
            let is_wide = self.width > self.height * WIDE_ASPECT;
            merit *= if is_wide { 0.4 } else { 0.92 };
        }
        if self.is_tapped && layout.row_gap < FINGER {
            merit *= 0.3;
        }
        merit
    }

    fn people(&self) -> usize {
        self.place_widths.len()
    }

    /// The size beyond which figures do not grow, however much room there is.
    fn largest_size(&self) -> f64 {
        bounded(self.height / 270.0, 1.05, 2.4)
    }
}

/// The distance from a row to its lane, which is enough for one label to pass another.
fn lane_depth(label_height: f64, size: f64) -> f64 {
    label_height.max(14.0 * size)
}
