//! The label under a figure: a name, and a time if times differ.

use std::rc::Rc;

use crate::text;
use crate::web::layout::{LabelBox, Point, text_width};

const LINE_HEIGHT: f64 = 1.15;
/// Pixels around the words, both sides together.
const PADDING: f64 = 5.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    pub lines: Vec<LabelLine>,
    pub font_size: f64,
    /// The width that is kept for it. That allows for the longest time, so that a slider moves nobody.
    pub room: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LabelLine {
    pub name: String,
    pub time: String,
}

impl LabelLine {
    pub(super) fn new(name: &str, time: &str) -> Self {
        Self {
            name: name.into(),
            time: time.into(),
        }
    }

    /// Its width in ems, if its time were this wide.
    fn width(&self, time_width: f64) -> f64 {
        let name = text_width(&self.name);
        match (self.name.is_empty(), self.time.is_empty()) {
            (_, true) => name,
            (true, false) => time_width,
            (false, false) => name + text_width(" ") + time_width,
        }
    }
}

impl Label {
    /// Empty lines are left out. `widest_time` is in ems.
    pub(super) fn new(mut lines: Vec<LabelLine>, font_size: f64, widest_time: f64) -> Self {
        lines.retain(|line| *line != LabelLine::default());
        let widths = lines.iter().map(|line| line.width(widest_time));
        let room = widths.fold(0.0, f64::max) * font_size + PADDING + 1.0;
        Self {
            lines,
            font_size,
            room,
        }
    }

    /// The label of a part of a crowd.
    pub fn count(count: usize) -> Self {
        Self {
            lines: vec![LabelLine::new(&text::count(count).plain(), "")],
            font_size: 15.0,
            room: 0.0,
        }
    }

    pub fn width(&self) -> f64 {
        let widths = self
            .lines
            .iter()
            .map(|line| line.width(text_width(&line.time)));
        widths.fold(0.0, f64::max) * self.font_size + PADDING
    }

    pub fn line_height(&self) -> f64 {
        self.font_size * LINE_HEIGHT
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.line_height() + 3.0
    }
}

/// A label at its place in the scene.
pub struct PlacedLabel {
    pub label: Rc<Label>,
    pub bounds: LabelBox,
    /// The role of the person that it names. The count of a crowd has none.
    pub owner: Option<usize>,
}

impl PlacedLabel {
    pub(super) fn new(label: Rc<Label>, at: Point, owner: Option<usize>) -> Self {
        let bounds = LabelBox {
            at,
            width: label.width(),
            height: label.height(),
        };
        Self {
            label,
            bounds,
            owner,
        }
    }
}
