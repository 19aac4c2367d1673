//! The gorge at night: draws an instant that `staging/` has worked out.
//!
//! - `drawing` puts the layers in order: `landscape`, `bridge`, each `figure`, `light`, `journeys` and
//!   each `label`.
//! - `terrain` has the pieces of the landscape, and `svg_path` writes outlines.
//! - `portraits` draws figures without a scene, and `stand_in` a scene whose size is not known.
//!
//! It may use `puzzle`, `text`, `layout`, `state`, `view`, `staging` and `components::common`.

mod bridge;
mod drawing;
mod figure;
mod journeys;
mod label;
mod landscape;
mod light;
mod portraits;
mod stand_in;
mod svg_path;
mod terrain;

pub use drawing::{Drawing, Emphasis, Snapshot};
pub use landscape::backdrop;
pub use portraits::{lineup, mannequin, miniature, portrait};
pub use stand_in::in_several_sizes;

/// The scene's size until the browser has measured it.
pub const USUAL_SIZE: (u32, u32) = (960, 380);
