//! The words of a lesson.

use super::{Text, message, t};
use crate::course::Lesson;
use crate::generate::Level;

pub struct LessonText {
    /// The title and the setting are shown first, and spoil nothing.
    pub title: Text,
    pub setting: Text,
    /// Shown once it is solved.
    pub idea: Text,
}

pub fn lesson(lesson: &Lesson) -> LessonText {
    let part = |part| message(&format!("lesson-{}-{part}", lesson.key), &[]);
    LessonText { title: part("title"), setting: part("setting"), idea: part("idea") }
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    }
}
