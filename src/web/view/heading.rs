//! A puzzle's title and story, whether they are its own or come from its source.

use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::generate::Day;
use crate::puzzle::Words;
use crate::text::{self, Text, t};
use crate::web::state::sets::SetPlace;
use crate::web::state::{PuzzleSource, State};

/// The puzzle's own words, and for any that it lacks, those of the lesson, the day or the famous
/// puzzle that it is.
pub fn words(state: &State) -> Words {
    let puzzle = state.puzzle();
    puzzle.words().or(match state.source() {
        Some(PuzzleSource::Lesson(place)) => text::built_in_words(&LESSONS[place]),
        Some(PuzzleSource::Famous(place)) => text::built_in_words(&FAMOUS[place]),
        Some(PuzzleSource::Day(day)) => text::day_words(day, puzzle),
        None => Words::NONE,
    })
}

/// What a puzzle is called.
#[derive(Clone, Debug, PartialEq)]
pub struct HeadingView {
    /// Where it stands among the others.
    pub place: Text,
    pub title: Text,
}

impl HeadingView {
    /// `None` if it has no title.
    pub fn new(state: &State) -> Option<Self> {
        if let Some(SetPlace { set, place }) = state.set_place() {
            return Some(Self {
                place: t!("set-place", number = place + 1, puzzles = set.puzzles.len()),
                title: text::title_in_set(state.puzzle(), place),
            });
        }
        let title = Text::verbatim(&words(state).title);
        let place = match state.source() {
            Some(PuzzleSource::Lesson(lesson)) => {
                t!("lesson-place", number = lesson + 1, lessons = LESSONS.len())
            }
            Some(PuzzleSource::Day(day)) => day_number(day, state.today),
            Some(PuzzleSource::Famous(_)) | None => Text::default(),
        };
        (!title.is_empty()).then_some(Self { place, title })
    }
}

pub fn day_number(day: Day, today: Day) -> Text {
    let number = day.number().to_string();
    if day == today {
        t!("today-number", number = number)
    } else {
        t!("day-number", number = number)
    }
}
