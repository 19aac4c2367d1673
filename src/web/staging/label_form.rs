//! The forms that labels can take, from full names and times down to initials.

use super::label::{Label, LabelLine};
use crate::text;
use crate::web::layout::text_width;
use crate::web::state::cast::{Cast, Person};

/// In order from the fullest to the last resort.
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
    /// Every form but `Nothing`.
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

    /// The factor by which a layout's merit counts with this form, and so how small the figures may
    /// become for its sake. A game cannot be played without the times.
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

/// Everyone's name and time, from which labels of any form are made.
pub struct LabelTexts<'a> {
    people: &'a [Person],
    times: Vec<TimeText>,
}

/// Both are empty where all times are the same.
#[derive(Default)]
struct TimeText {
    with_unit: String,
    brief: String,
}

impl TimeText {
    fn in_form(&self, form: LabelForm) -> &str {
        if form == LabelForm::Full {
            &self.with_unit
        } else {
            &self.brief
        }
    }

    /// The width to keep for it, in ems. A time of one digit has room for a second.
    fn room(&self, form: LabelForm) -> f64 {
        let second_digit = if self.brief.len() == 1 {
            text_width("0")
        } else {
            0.0
        };
        text_width(self.in_form(form)) + second_digit
    }
}

impl<'a> LabelTexts<'a> {
    pub fn new(cast: &'a Cast) -> Self {
        let puzzle = &cast.puzzle;
        let people = cast.drawn();
        let times = puzzle.times()[..people.len()].iter().map(|&time| {
            if puzzle.common_time().is_some() {
                return TimeText::default();
            }
            TimeText {
                with_unit: text::duration(puzzle, time).plain(),
                brief: text::brief(time).plain(),
            }
        });
        Self {
            people,
            times: times.collect(),
        }
    }

    /// As many labels as there are figures. Those of a crowd are empty.
    pub fn labels(&self, form: LabelForm, figures: usize, font_size: f64) -> Vec<Label> {
        let widest_time = self
            .times
            .iter()
            .map(|time| time.room(form))
            .fold(0.0, f64::max);
        let mut labels = Vec::new();
        for (person, time) in self.people.iter().zip(&self.times) {
            let lines = self.lines(form, person, time.in_form(form));
            labels.push(Label::new(lines, font_size, widest_time));
        }
        labels.resize(figures, Label::default());
        labels
    }

    fn lines(&self, form: LabelForm, person: &Person, time: &str) -> Vec<LabelLine> {
        let name = if person.wears_name() {
            ""
        } else {
            &person.name
        };
        match form {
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
                let namesakes = self
                    .people
                    .iter()
                    .filter(|other| shortened(&other.name, ems) == short);
                let name: &str = if namesakes.count() > 1 {
                    &person.tag
                } else {
                    &short
                };
                vec![LabelLine::new(name, time)]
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
