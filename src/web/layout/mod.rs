//! Geometry, in pixels. In a scene, x is from the middle and y is from the top. A `size` is a scale
//! for the sprites, and a `share` runs from 0 to 1.
//!
//! - `scene` says where the banks, the bridge and everyone's places are, and `arrange` chooses that.
//! - `single_file` moves a party between its places, along the lines of `polyline`.
//! - `label_box` keeps labels apart, `text_width` estimates their words, and `wrapping` breaks lines.
//! - `map` lays out the map of every position.
//! - This file has the point and the curves that all of them use.
//!
//! It may use `puzzle` and `explain`.

mod arrange;
mod label_box;
pub mod map;
mod polyline;
mod scene;
mod single_file;
mod text_width;
mod wrapping;

pub use arrange::{Arrangement, FINGER, Needs};
pub use label_box::{LabelBox, keep_apart};
pub use polyline::Polyline;
pub use scene::{Bank, FIGURE_HEIGHT, SceneLayout, Viewpoint, WaitingPlace};
pub use single_file::{Milestones, PartyMember, SingleFile};
pub use text_width::text_width;
pub use wrapping::{in_own_direction, wrapped};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The SVG transform that puts a sprite here, at a size.
    pub fn transform(self, size: f64) -> String {
        format!("translate({:.1} {:.1})scale({size:.2})", self.x, self.y)
    }

    pub fn shifted(self, x: f64, y: f64) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self::new(mix(self.x, other.x, share), mix(self.y, other.y, share))
    }

    pub fn distance(self, other: Self) -> f64 {
        let across = other.x - self.x;
        let down = other.y - self.y;
        (across * across + down * down).sqrt()
    }
}

/// The value that lies a share of the way from one to another.
pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// How far a value has come from `start` to `end`, from 0 to 1.
pub fn progress(value: f64, start: f64, end: f64) -> f64 {
    bounded((value - start) / (end - start), 0.0, 1.0)
}

/// Like `f64::clamp`, but it cannot panic, and so brings no code for printing its bounds.
pub fn bounded(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}

/// A share that starts and ends gently.
pub fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// Rises from 0 to 1 and falls again as a ball does, once for each whole number.
pub fn bounce(phase: f64) -> f64 {
    let share = phase - phase.floor();
    4.0 * share * (1.0 - share)
}

/// Goes from -1 to 1 and back, once for each whole number.
pub fn swing(phase: f64) -> f64 {
    2.0 * eased(1.0 - (2.0 * (phase - phase.floor()) - 1.0).abs()) - 1.0
}
