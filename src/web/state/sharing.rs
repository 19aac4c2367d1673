//! The links by which the puzzle can be shared.

use std::rc::Rc;

use super::{PuzzleSource, State};
use crate::link::{self, LinkOptions, Mode, Page};
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::solve::Plan;
use crate::text;

/// What a link shows of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The puzzle as the front door poses it.
    Question,
    /// The puzzle in Play.
    Challenge,
    /// The puzzle in Play, which asks how quickly it can be done.
    HowQuickly,
    /// The answer, in Watch.
    Solution,
    /// The answer, in Why.
    Explanation,
    /// The game that is on show, in Play.
    Moves,
}

impl Sharing {
    pub const ALL: [Self; 6] = [
        Self::Question,
        Self::Challenge,
        Self::HowQuickly,
        Self::Solution,
        Self::Explanation,
        Self::Moves,
    ];

    /// The link that spoils nothing.
    pub fn unspoilt(mode: Mode) -> Self {
        if mode == Mode::Play {
            Self::Challenge
        } else {
            Self::Question
        }
    }

    /// The mode in which the link opens.
    fn mode(self) -> Mode {
        match self {
            Self::Question | Self::Solution => Mode::Watch,
            Self::Challenge | Self::HowQuickly | Self::Moves => Mode::Play,
            Self::Explanation => Mode::Why,
        }
    }

    /// The link that gives the answer.
    pub fn with_answer(mode: Mode) -> Self {
        if mode == Mode::Why {
            Self::Explanation
        } else {
            Self::Solution
        }
    }
}

/// A whole link, unless it would be too long.
pub fn url(site: &str, puzzle: &Puzzle, options: &LinkOptions) -> Option<String> {
    link::write_safely(puzzle, options).map(|fragment| format!("{site}{fragment}"))
}

/// A link to share, before its sender has chosen its language or to embed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedLink {
    pub sharing: Sharing,
    site: Rc<str>,
    has_pages: bool,
    /// The famous puzzle whose page it leads to.
    pub own_page: Option<usize>,
    puzzle: Puzzle,
    options: LinkOptions,
}

impl SharedLink {
    pub fn url(&self, locale: Option<Locale>, embed: bool) -> Option<String> {
        let page = Page {
            famous: self.own_page,
            locale: match locale {
                Some(locale) if self.has_pages => locale,
                _ => Locale::default(),
            },
        };
        let page_url = page.url(&self.site);
        let mut options = LinkOptions {
            embed,
            locale,
            is_bare: self.options.is_bare && !embed,
            ..self.options.clone()
        };
        if text::page_puzzle(page).as_ref() != Some(&self.puzzle) {
            return url(&page_url, &self.puzzle, &options);
        }
        // The link need not repeat what its page says: the puzzle, and perhaps the language.
        if page.asked_locale().is_some() {
            options.locale = None;
        }
        Some(page_url + &link::write_on_own_page(&options))
    }
}

impl State {
    pub fn shared_link(&self, sharing: Sharing) -> SharedLink {
        let mut options = self.link_options(sharing);
        let is_challenge = sharing == Sharing::Challenge;
        if is_challenge && self.hides_target() {
            options.hides_target = true;
        }
        let torch = if options.hides_target {
            None
        } else if self.mode() == Mode::Play {
            // To a player, that the torch is just enough would be a spoiler, so its length is spelled out.
            self.solving.torch()
        } else {
            self.puzzle().torch()
        };
        let puzzle = self.puzzle().with_torch(torch);
        // A day's number is enough to name its puzzle.
        let is_as_generated = matches!(&self.route.day, Some(opened) if opened.puzzle == puzzle);
        options.is_bare = is_challenge && options.day.is_some() && is_as_generated;

        let has_pages = self.route.has_pages;
        SharedLink {
            sharing,
            site: self.route.site.clone(),
            has_pages,
            own_page: if has_pages { self.famous_place() } else { None },
            puzzle,
            options,
        }
    }

    /// What a link of this kind says beside the puzzle.
    pub(super) fn link_options(&self, sharing: Sharing) -> LinkOptions {
        let mut options = LinkOptions::default();
        match self.source() {
            Some(PuzzleSource::Day(day)) => options.day = Some(day.0),
            Some(PuzzleSource::Famous(place)) => options.famous = Some(place),
            _ if self.is_pursued() => options.famous = self.route.famous,
            _ => {}
        }
        options.mode = sharing.mode();
        match sharing {
            Sharing::Question => options.asks = true,
            Sharing::Challenge => {}
            Sharing::HowQuickly => options.hides_target = true,
            Sharing::Solution => {
                if self.mode() == Mode::Watch
                    && self.plan() == Plan::Chosen
                    && let Some(chosen) = self.timeline(Plan::Chosen)
                {
                    options.moves = chosen.schedule().clone();
                }
            }
            Sharing::Explanation => options.chapter = self.screen.why().and_then(|why| why.chapter),
            Sharing::Moves => {
                if let Some(play) = self.screen.play() {
                    let game = play.session.shown();
                    options.moves = game.schedule();
                    options.shown = game.shown();
                    options.hides_target = play.hides_target;
                }
            }
        }
        options
    }
}
