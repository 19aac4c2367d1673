//! What a page of the site says at its foot: the riddle in words, its solution, and the other pages.

use crate::built_in::famous::FAMOUS;
use crate::link::Page;
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::schedule::{Schedule, goes_over};
use crate::solve::{self, Verdict};
use crate::text::{self, Text, t};

#[derive(Debug, PartialEq)]
pub struct ArticleView {
    pub riddle: Text,
    /// Where a famous puzzle comes from.
    pub origin: Option<Text>,
    pub verdict: Text,
    pub crossings: Vec<Text>,
    /// The title and the address of each other page in this language.
    pub others: Vec<(Text, String)>,
    /// The address of this page in each language.
    pub translations: Vec<(Locale, String)>,
}

impl ArticleView {
    /// `site` leads from the page to the site's folder.
    pub fn new(page: Page, puzzle: &Puzzle, site: &str) -> Self {
        let best = solve::best(puzzle);
        let total = solve::best_total(puzzle);
        let others = Page::all().filter(|other| other.locale == page.locale && *other != page);
        Self {
            riddle: match page.famous {
                Some(place) => text::riddle(&FAMOUS[place], puzzle),
                None => t!("front-door-riddle"),
            },
            origin: page.famous.map(|place| text::origin(&FAMOUS[place])),
            verdict: text::verdict(puzzle, Verdict::new(puzzle, total), None),
            crossings: crossings(puzzle, &best.unwrap_or_default()),
            others: others
                .map(|other| (title(other), other.url(site)))
                .collect(),
            translations: Locale::ALL
                .map(|locale| (locale, translation(page, locale, site)))
                .into(),
        }
    }
}

fn title(page: Page) -> Text {
    match page.famous {
        Some(place) => text::built_in_title(&FAMOUS[place]),
        None => t!("article-front-door"),
    }
}

/// The address of a page in a language. Where the page's path does not ask for one, its link does.
fn translation(page: Page, locale: Locale, site: &str) -> String {
    let page = Page { locale, ..page };
    match page.asked_locale() {
        Some(_) => page.url(site),
        None => format!("{}#lang={}", page.url(site), locale.key()),
    }
}

fn crossings(puzzle: &Puzzle, schedule: &Schedule) -> Vec<Text> {
    let told = |(index, people): (usize, &[u32])| {
        let crossing = t!(
            "article-crossing",
            way = text::way(goes_over(index)),
            who = text::names(puzzle, people)
        );
        if puzzle.counts_crossings() {
            return crossing;
        }
        t!(
            "article-crossing-timed",
            crossing = crossing,
            time = text::duration(puzzle, puzzle.pace(people))
        )
    };
    schedule.crossings().enumerate().map(told).collect()
}
