//! The crossing as a film: from a cast, a size and an instant to who is where, doing what. It is
//! pure geometry, which `components/scene/` draws.

pub mod acts;
mod costume;
mod crossing;
mod crowd;
mod finale;
mod instant;
mod label;
mod still;

use std::rc::Rc;

pub use costume::{Build, Costume};
pub use label::{Label, PlacedLabel};
pub use still::{Actor, Arms, Journey, Mood, Still};

use super::layout::{FINGER, Needs, SceneLayout, bounded};
use super::state::cast::Cast;
use label::LabelForm;

/// Up to this many people, each has a finger's room in a game.
const MOST_AT_FINGER_SIZE: usize = 8;
/// A smaller scene is laid out at this size, and scaled down.
const LEAST_SIZE: (u32, u32) = (240, 110);

/// All that stays the same from one instant to the next.
#[derive(Debug, PartialEq)]
pub struct Staging {
    pub cast: Cast,
    pub layout: Rc<SceneLayout>,
    /// For each person, or for each of those who stand for a crowd.
    pub costumes: Vec<Rc<Costume>>,
    pub labels: Vec<Rc<Label>>,
    /// Whether something comes nearer as the torch burns.
    pub is_pursued: bool,
}

impl Staging {
    /// Uses the fullest wording of the labels that leaves the figures nearly as large as they can be.
    pub fn new(cast: &Cast, size: (u32, u32), is_game: bool, is_pursued: bool) -> Self {
        let width = f64::from(size.0.max(LEAST_SIZE.0));
        let height = f64::from(size.1.max(LEAST_SIZE.1));
        let costumes = Costume::all(cast);
        let font_size = bounded(
            (width * height / costumes.len() as f64).sqrt() / 14.5,
            10.5,
            (height / 26.0).max(13.5),
        );
        let facts = label::LabelTexts::new(cast);
        let attempt = |wording: LabelForm| {
            let is_tapped = is_game && costumes.len() <= MOST_AT_FINGER_SIZE;
            let least_width = if is_tapped && wording != LabelForm::Nothing {
                FINGER
            } else {
                0.0
            };
            let labels = facts.labels(wording, costumes.len(), font_size);
            let needs = Needs {
                width,
                height,
                place_widths: labels.iter().map(|it| it.room.max(least_width)).collect(),
                label_height: labels.iter().map(Label::height).fold(0.0, f64::max),
                is_tapped,
                is_read_in_order: is_game,
            };
            let (layout, merit) = needs.arrange()?;
            Some((merit, layout, labels))
        };
        let Some((roomiest, mut layout, mut labels)) = attempt(LabelForm::Nothing) else {
            unreachable!("people without labels fit the least size");
        };
        let mut best = 0.0;
        for wording in LabelForm::ALL {
            // No wording leaves more room than none does, which spares trying most of them.
            let worth = wording.worth(is_game);
            if worth * roomiest > best
                && let Some(tried) = attempt(wording).filter(|tried| worth * tried.0 > best)
            {
                best = worth * tried.0;
                (_, layout, labels) = tried;
            }
        }
        Self {
            cast: cast.clone(),
            layout: layout.into(),
            costumes,
            labels: labels.into_iter().map(Rc::new).collect(),
            is_pursued,
        }
    }
}

#[cfg(test)]
mod tests;
