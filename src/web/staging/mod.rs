//! The crossing as a film: from a cast, a size and an instant to who is where, doing what. It is
//! pure geometry, which `components/scene/` draws.
//!
//! - A [`Staging`] is what stays the same: the layout, each `costume` and each `label`, which is
//!   worded in the fullest `label_form` that fits.
//! - A [`Still`] is one instant. `instant` works it out, with `crossing` for those who walk, `crowd` for
//!   more people than can be drawn, and `finale` for the end.
//! - `placement` says where a still's torch and labels go.
//! - `acts` acts out a broken rule.
//!
//! It may use `puzzle`, `schedule`, `timeline`, `game`, `text`, `layout` and `state`.

pub mod acts;
mod costume;
mod crossing;
mod crowd;
mod finale;
mod instant;
mod label;
mod label_form;
mod placement;
mod still;

use std::rc::Rc;

pub use costume::{Build, Costume};
pub use label::{Label, PlacedLabel};
pub use still::{Actor, Arms, CrowdCount, Journey, Mood, Spotlight, Still, TorchPassing};

use super::layout::{Arrangement, FINGER, Needs, SceneLayout, bounded};
use super::state::cast::Cast;
use label_form::{LabelForm, LabelTexts};

/// Up to this many people, each has a finger's room in a game.
const MOST_AT_FINGER_SIZE: usize = 8;
/// A scene that is smaller than this is laid out at this size, and scaled down.
const LEAST_WIDTH: u32 = 240;
const LEAST_HEIGHT: u32 = 110;

/// All that stays the same from one instant to the next.
#[derive(Debug, PartialEq)]
pub struct Staging {
    pub cast: Cast,
    pub layout: Rc<SceneLayout>,
    /// One for each role. A role is a person, or one of the figures that stand for a crowd.
    pub costumes: Vec<Rc<Costume>>,
    pub labels: Vec<Rc<Label>>,
    /// Whether something comes nearer as the torch burns.
    pub is_pursued: bool,
}

impl Staging {
    pub fn new(cast: &Cast, (width, height): (u32, u32), is_game: bool, is_pursued: bool) -> Self {
        let costumes = Costume::all(cast);
        let fitter = Fitter {
            width: width.max(LEAST_WIDTH).into(),
            height: height.max(LEAST_HEIGHT).into(),
            figures: costumes.len(),
            is_game,
            texts: LabelTexts::new(cast),
        };
        let Fit {
            arrangement,
            labels,
        } = fitter.best();
        Self {
            cast: cast.clone(),
            layout: arrangement.layout.into(),
            costumes,
            labels: labels.into_iter().map(Rc::new).collect(),
            is_pursued,
        }
    }
}

/// Fits figures and their labels into a scene.
struct Fitter<'a> {
    width: f64,
    height: f64,
    figures: usize,
    is_game: bool,
    texts: LabelTexts<'a>,
}

struct Fit {
    arrangement: Arrangement,
    labels: Vec<Label>,
}

impl Fitter<'_> {
    /// Uses the fullest form of the labels that leaves the figures nearly as large as they can be.
    fn best(&self) -> Fit {
        let Some(mut best) = self.fit(LabelForm::Nothing) else {
            unreachable!("people without labels fit the least size");
        };
        let merit_without_labels = best.arrangement.merit;
        let mut best_score = 0.0;
        for form in LabelForm::ALL {
            let worth = form.worth(self.is_game);
            // Labels never make more room, so most forms need not be tried.
            let could_be_better = worth * merit_without_labels > best_score;
            if could_be_better && let Some(fit) = self.fit(form) {
                let score = worth * fit.arrangement.merit;
                if score > best_score {
                    best_score = score;
                    best = fit;
                }
            }
        }
        best
    }

    fn fit(&self, form: LabelForm) -> Option<Fit> {
        let is_tapped = self.is_game && self.figures <= MOST_AT_FINGER_SIZE;
        let least_width = if is_tapped && form != LabelForm::Nothing {
            FINGER
        } else {
            0.0
        };
        let labels = self.texts.labels(form, self.figures, self.font_size());
        let needs = Needs {
            width: self.width,
            height: self.height,
            place_widths: labels
                .iter()
                .map(|label| label.room.max(least_width))
                .collect(),
            label_height: labels.iter().map(Label::height).fold(0.0, f64::max),
            is_tapped,
            is_read_in_order: self.is_game,
        };
        Some(Fit {
            arrangement: needs.arrange()?,
            labels,
        })
    }

    /// Labels grow with the area that each figure has.
    fn font_size(&self) -> f64 {
        let area_each = self.width * self.height / self.figures as f64;
        let largest = (self.height / 26.0).max(13.5);
        bounded(area_each.sqrt() / 14.5, 10.5, largest)
    }
}

#[cfg(test)]
mod tests;
