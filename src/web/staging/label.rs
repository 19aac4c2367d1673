//! The label under a figure: a name, and a time if times differ.

use std::rc::Rc;

use crate::text;
use crate::web::layout::{LabelBox, Point, text_width};
use crate::web::state::cast::{Cast, Person};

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
    fn new(name: &str, time: &str) -> Self {
        Self {
            name: name.into(),
            time: time.into(),
        }
    }

    /// In ems, if its time were this wide.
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

/// The ways to word labels, from the fullest to the last resort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelForm {
    /// The name, over the time with its unit.
    Full,
    OneLine,
    /// As two even lines, for a name of several words.
    Wrapped,
    NameOnly,
    WrappedNameOnly,
    /// A name is cut to so many ems.
    Shortened(u8),
    Initials,
    Nothing,
}

impl LabelForm {
    /// All that say something.
    pub const ALL: [Self; 8] = [
        Self::Full,
        Self::OneLine,
        Self::Wrapped,
        Self::NameOnly,
        Self::WrappedNameOnly,
        Self::Shortened(9),
        Self::Shortened(5),
        Self::Initials,
    ];

    /// How small the figures may become for its sake. A game cannot be played without the times.
    pub fn worth(self, is_game: bool) -> f64 {
        match self {
            Self::Full => 1.0,
            Self::OneLine => 0.9,
            Self::Wrapped => 0.85,
            Self::NameOnly | Self::WrappedNameOnly if is_game => 0.02,
            Self::NameOnly => 0.68,
            Self::WrappedNameOnly => 0.6,
            Self::Shortened(ems) => 0.1 + 0.015 * f64::from(ems),
            Self::Initials => 0.12,
            Self::Nothing => 0.0,
        }
    }
}

/// What there is to say of everyone.
pub struct LabelTexts<'a> {
    people: &'a [Person],
    /// Each time with its unit and without. Both are empty where all times are the same.
    times: Vec<[String; 2]>,
}

impl<'a> LabelTexts<'a> {
    pub fn new(cast: &'a Cast) -> Self {
        let puzzle = &cast.puzzle;
        let times = puzzle.times()[..cast.drawn().len()].iter().map(|&time| {
            if puzzle.common_time().is_some() {
                return Default::default();
            }
            [
                text::duration(puzzle, time).plain(),
                text::brief(time).plain(),
            ]
        });
        Self {
            people: cast.drawn(),
            times: times.collect(),
        }
    }

    /// As many labels as there are figures. Those of a crowd are empty.
    pub fn labels(&self, wording: LabelForm, figures: usize, font_size: f64) -> Vec<Label> {
        let form = usize::from(wording != LabelForm::Full);
        let time_width = |[full, brief]: &[String; 2]| {
            let second_digit = if brief.len() == 1 {
                text_width("0")
            } else {
                0.0
            };
            text_width([full, brief][form]) + second_digit
        };
        let widest_time = self.times.iter().map(time_width).fold(0.0, f64::max);
        let label = |(person, time): (&Person, &[String; 2])| {
            let mut lines = self.lines(wording, person, &time[form]);
            lines.retain(|line| *line != LabelLine::default());
            let widest = lines
                .iter()
                .map(|line| line.width(widest_time))
                .fold(0.0, f64::max);
            Label {
                lines,
                font_size,
                room: widest * font_size + PADDING + 1.0,
            }
        };
        let mut labels: Vec<Label> = self.people.iter().zip(&self.times).map(label).collect();
        labels.resize(figures, Label::default());
        labels
    }

    fn lines(&self, wording: LabelForm, person: &Person, time: &str) -> Vec<LabelLine> {
        let name = if person.wears_name() {
            ""
        } else {
            &person.name
        };
        match wording {
            LabelForm::Full => vec![LabelLine::new(name, ""), LabelLine::new("", time)],
            LabelForm::OneLine => vec![LabelLine::new(name, time)],
            LabelForm::Wrapped => {
                let (first, second) = halves(name);
                vec![LabelLine::new(first, ""), LabelLine::new(second, time)]
            }
            LabelForm::WrappedNameOnly => self.lines(LabelForm::Wrapped, person, ""),
            LabelForm::NameOnly => vec![LabelLine::new(name, "")],
            LabelForm::Shortened(ems) => {
                let short = shortened(name, ems);
                let alike = self
                    .people
                    .iter()
                    .filter(|it| shortened(&it.name, ems) == short);
                let is_mistakable = alike.count() > 1;
                vec![LabelLine::new(
                    if is_mistakable { &person.tag } else { &short },
                    time,
                )]
            }
            LabelForm::Initials if name.is_empty() => vec![LabelLine::new("", time)],
            LabelForm::Initials => vec![LabelLine::new(&person.tag, time)],
            LabelForm::Nothing => Vec::new(),
        }
    }
}

/// A name, parted after the space or the hyphen that is nearest to its middle, if it has one.
fn halves(name: &str) -> (&str, &str) {
    let breaks = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    let nearest = breaks.min_by_key(|at| at.abs_diff(name.len() / 2 + 1));
    let (first, second) = name.split_at(nearest.unwrap_or(name.len()));
    (first.trim_end(), second)
}

fn shortened(name: &str, ems: u8) -> String {
    let mut short = String::from(name);
    if text_width(name) > f64::from(ems) {
        while text_width(&short) > f64::from(ems) - 1.0 {
            short.pop();
        }
        short.push('…');
    }
    short
}
