//! What a lesson, a famous puzzle or a day's puzzle is called.

use crate::course::LESSONS;
use crate::famous::FAMOUS;
use crate::generate::Day;
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
use crate::web::browser::calendar;
use crate::web::state::PuzzleSource;

#[derive(Clone, PartialEq)]
pub struct Heading {
    /// Where it stands among the others.
    pub place: Text,
    pub title: Text,
}

impl Heading {
    pub fn new(source: PuzzleSource, puzzle: &Puzzle, today: Day) -> Self {
        match source {
            PuzzleSource::Lesson(lesson) => {
                let words = text::lesson(&LESSONS[lesson]);
                let place = t!("lesson-place", number = lesson + 1, lessons = LESSONS.len());
                Self {
                    place,
                    title: words.title,
                }
            }
            PuzzleSource::Famous(place, _) => Self {
                place: Text::default(),
                title: text::famous(&FAMOUS[place]).title,
            },
            PuzzleSource::Day(day) => {
                let number = day.number().to_string();
                let place = if day == today {
                    t!("today-number", number = number)
                } else {
                    t!("day-number", number = number)
                };
                Self {
                    place,
                    title: text::day_title(day, puzzle),
                }
            }
        }
    }
}

/// The line that sets the scene.
pub fn setting(source: PuzzleSource) -> Text {
    let day = match source {
        PuzzleSource::Lesson(lesson) => return text::lesson(&LESSONS[lesson]).setting,
        PuzzleSource::Famous(place, _) => return text::famous(&FAMOUS[place]).story,
        PuzzleSource::Day(day) => day,
    };
    let date = calendar::words(
        day,
        &[("weekday", "long"), ("day", "numeric"), ("month", "long")],
    );
    t!("day-details", date = date, level = text::level(day.level()))
}
