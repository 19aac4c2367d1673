//! The built-in puzzles and the daily ones, with their words and casts in the present language.

use super::{Text, message, pace, posed_question, t};
use crate::built_in::course::{CourseChapter, LESSONS};
use crate::built_in::famous::FAMOUS;
use crate::built_in::{BuiltIn, Shelf};
use crate::generate::themes::Theme;
use crate::generate::{Day, Level, place_of_name};
use crate::link::Page;
use crate::puzzle::{Puzzle, Words};
use crate::sets::PuzzleSet;

/// One of a built-in puzzle's messages, such as its title or its story.
fn part(built_in: &BuiltIn, part: &str) -> Text {
    let shelf = match built_in.shelf {
        Shelf::Famous => "famous",
        Shelf::Course => "lesson",
    };
    message(&format!("{shelf}-{}-{part}", built_in.key), &[])
}

/// Whether the page needs a message of a built-in puzzle before it opens any dialog or game: to
/// pose a famous puzzle, or to offer a lesson.
pub fn is_needed_at_once(id: &str) -> bool {
    let is_part = |shelf, parts: &[&str]| {
        id.starts_with(shelf) && parts.iter().any(|part| id.ends_with(part))
    };
    is_part("famous-", &["-title", "-cast", "-story"]) || is_part("lesson-", &["-title", "-cast"])
}

pub fn built_in_title(built_in: &BuiltIn) -> Text {
    part(built_in, "title")
}

/// A lesson's remark is the idea that it teaches.
pub fn built_in_words(built_in: &'static BuiltIn) -> Words {
    Words {
        title: built_in_title(built_in).plain(),
        story: part(built_in.famous().unwrap_or(built_in), "story").plain(),
        remark: match built_in.shelf {
            Shelf::Famous => String::new(),
            Shelf::Course => part(built_in, "remark").plain(),
        },
    }
}

/// A famous puzzle as its page tells it, down to the question.
pub fn riddle(famous: &BuiltIn, puzzle: &Puzzle) -> Text {
    let walking = (!puzzle.counts_crossings()).then(|| t!("card-torch").then(pace(puzzle)));
    part(famous, "riddle")
        .then(walking)
        .then(posed_question(puzzle))
}

/// Where a famous puzzle comes from.
pub fn origin(famous: &BuiltIn) -> Text {
    part(famous, "origin")
}

/// A built-in puzzle in its best-known size, with its cast. It has no words of its own, so that its link stays short,
/// and is told in each reader's language.
pub fn built_in_puzzle(built_in: &'static BuiltIn) -> Option<Puzzle> {
    Some(with_cast(built_in, &built_in.puzzle()?))
}

/// The famous puzzle of a page. An English page may be read in any language.
pub fn page_puzzle(page: Page) -> Option<Puzzle> {
    built_in_puzzle(&FAMOUS[page.famous?])
}

/// A built-in puzzle as a set holds it.
pub fn with_cast_and_words(built_in: &'static BuiltIn) -> Option<Puzzle> {
    Some(built_in_puzzle(built_in)?.with_words(built_in_words(built_in)))
}

/// Any size of a built-in puzzle, with its cast.
pub fn with_cast(built_in: &'static BuiltIn, puzzle: &Puzzle) -> Puzzle {
    let told_as = built_in.famous().unwrap_or(built_in);
    let names = part(told_as, "cast").plain();
    told_as.with_cast(puzzle, &names.split(',').collect::<Vec<_>>())
}

pub fn famous_shelf() -> PuzzleSet {
    set_of(&t!("famous-puzzles"), &FAMOUS)
}

pub fn chapter(chapter: &CourseChapter) -> PuzzleSet {
    let name = t!("chapter", chapter = chapter.key);
    set_of(&name, &LESSONS[chapter.lessons.clone()])
}

fn set_of(name: &Text, members: &'static [BuiltIn]) -> PuzzleSet {
    PuzzleSet {
        name: name.plain(),
        puzzles: members.iter().filter_map(with_cast_and_words).collect(),
        ..PuzzleSet::default()
    }
}

fn theme_part(theme: &Theme, part: &str) -> String {
    message(&format!("theme-{}-{part}", theme.key), &[]).plain()
}

fn with_theme_cast(theme: &Theme, puzzle: &Puzzle) -> Puzzle {
    let names = theme_part(theme, "cast");
    theme.with_cast(puzzle, &names.split(',').collect::<Vec<_>>())
}

fn theme_words(theme: &Theme) -> Words {
    Words {
        title: theme_part(theme, "title"),
        story: theme_part(theme, "story"),
        ..Words::NONE
    }
}

/// A puzzle of up to seven people, with a theme's cast and words.
pub fn themed(theme: &Theme, puzzle: &Puzzle) -> Puzzle {
    with_theme_cast(theme, puzzle).with_words(theme_words(theme))
}

/// Puts the names that the generator gives into the present language.
pub fn with_translated_names(puzzle: &Puzzle) -> Puzzle {
    let translations = t!("usual-names").plain();
    let translated = |name: &String| {
        let translation = place_of_name(name).and_then(|place| translations.split(", ").nth(place));
        translation.unwrap_or(name).to_string()
    };
    match puzzle.given_names() {
        Some(names) => puzzle.named(names.iter().map(translated).collect()),
        None => puzzle.clone(),
    }
}

/// A day's puzzle, with its cast.
pub fn day_puzzle(day: Day) -> Option<Puzzle> {
    let puzzle = day.puzzle()?;
    Some(match day.theme() {
        Some(theme) => with_theme_cast(theme, &puzzle),
        None => with_translated_names(&puzzle),
    })
}

pub fn day_words(day: Day, puzzle: &Puzzle) -> Words {
    match day.theme() {
        Some(theme) => theme_words(theme),
        None => Words {
            title: t!("day-title", key = day.title_key(puzzle)).plain(),
            ..Words::NONE
        },
    }
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    }
}
