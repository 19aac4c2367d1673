//! The state as links: for the address, and for sharing.

use std::rc::Rc;

use super::history::{Entry, EntryMark};
use super::screen::Consent;
use super::{PuzzleSource, State};
use crate::game::Game;
use crate::link::{self, LinkOptions, Mode, Page};
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::solve::Plan;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The puzzle as the front door poses it.
    Question,
    /// The puzzle in Play.
    Challenge,
    /// The puzzle in Play, which asks how quickly it can be done.
    HowQuickly,
    Solution,
    Explanation,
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

    pub fn with_answer(mode: Mode) -> Self {
        if mode == Mode::Why {
            Self::Explanation
        } else {
            Self::Solution
        }
    }
}

/// A whole link, unless it would be too long.
pub fn url(site: &str, puzzle: &Puzzle, view: &LinkOptions) -> Option<String> {
    link::write_safely(puzzle, view).map(|fragment| format!("{site}{fragment}"))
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
    view: LinkOptions,
}

impl SharedLink {
    pub fn url(&self, locale: Option<Locale>, embed: bool) -> Option<String> {
        let page = Page {
            famous: self.own_page,
            locale: locale.filter(|_| self.has_pages).unwrap_or_default(),
        };
        let site = page.url(&self.site);
        let mut view = LinkOptions {
            embed,
            locale,
            is_bare: self.view.is_bare && !embed,
            ..self.view.clone()
        };
        if text::page_puzzle(page).as_ref() != Some(&self.puzzle) {
            return url(&site, &self.puzzle, &view);
        }
        view.locale.take_if(|_| page.asked_locale().is_some());
        Some(site + &link::write_on_own_page(&view))
    }
}

impl State {
    /// The page that was come to, or as much of it as is still true, so that an address which is
    /// copied never previews another puzzle or language.
    fn page(&self) -> Page {
        let Page { famous, locale } = self.route.page;
        let locale = self
            .route
            .locale
            .filter(|&it| it == locale)
            .unwrap_or_default();
        let famous = famous.filter(|&place| self.source() == Some(PuzzleSource::Famous(place)));
        Page { famous, locale }
    }

    /// The famous puzzle whose page was come to. It stays through edits, so that nothing moves
    /// under a slider, and goes when another puzzle is opened.
    pub fn famous_of_page(&self) -> Option<usize> {
        let is_told = self.mode() == Mode::Watch && !self.route.is_embedded;
        self.route
            .page
            .famous
            .filter(|_| is_told && self.route.famous == self.route.page.famous)
    }

    /// What the present entry of the history should say.
    pub fn entry(&self) -> Entry {
        let route = &self.route;
        let sharing = match self.screen.consent() {
            None => Sharing::Moves,
            Some(Consent::Withheld) => Sharing::Question,
            Some(_) => Sharing::with_answer(self.mode()),
        };
        let view = LinkOptions {
            embed: route.is_embedded,
            pack: route.pack(),
            locale: route.locale,
            is_bare: self.is_front_door(),
            ..self.view(sharing)
        };
        // The bare address poses its puzzle without saying so.
        let view = LinkOptions {
            asks: view.asks && !view.is_bare,
            ..view
        };
        let record = match self.screen.play() {
            Some(play) => play
                .session
                .is_own()
                .then(|| play.session.own().to_record()),
            None => Some(self.progress.record(self.puzzle()).into()),
        };
        Entry {
            page: self.page(),
            puzzle: self.puzzle().clone(),
            options: view,
            mark: EntryMark {
                place: Some((route.visits.present, self.mode())),
                record,
                set: route.set.as_ref().map(|set| set.id),
                set_page: route.set_page(),
            },
        }
    }

    pub fn shared_link(&self, sharing: Sharing) -> SharedLink {
        let mut view = self.view(sharing);
        view.hides_target |= self.hides_target() && sharing == Sharing::Challenge;
        // To a player, that the torch is just enough would be a spoiler, so its length is spelled out.
        let torch = if self.mode() == Mode::Play {
            self.solving.torch()
        } else {
            self.puzzle().torch()
        };
        let puzzle = self
            .puzzle()
            .with_torch(torch.filter(|_| !view.hides_target));
        // A day's number is enough to name its puzzle.
        let is_unchanged = self
            .route
            .day
            .as_ref()
            .is_some_and(|(_, its)| *its == puzzle);
        view.is_bare = view.day.is_some() && is_unchanged && sharing == Sharing::Challenge;
        SharedLink {
            sharing,
            site: self.route.site.clone(),
            has_pages: self.route.has_pages,
            own_page: match self.source() {
                Some(PuzzleSource::Famous(place)) if self.route.has_pages => Some(place),
                _ => None,
            },
            puzzle,
            view,
        }
    }

    /// From the compact view, the link to the same in the whole page. It takes the player's record
    /// along, since an iframe's storage is not the page's own.
    pub fn full_page_url(&self) -> Option<String> {
        let Entry {
            puzzle,
            options: view,
            mark,
            ..
        } = self.route.is_embedded.then(|| self.entry())?;
        let played = mark.record.filter(|record| !record.is_empty());
        let view = LinkOptions {
            embed: false,
            ..view
        };
        url(
            &self.route.site,
            &puzzle,
            &LinkOptions {
                played,
                ..view.clone()
            },
        )
        .or_else(|| url(&self.route.site, &puzzle, &view))
    }

    fn view(&self, sharing: Sharing) -> LinkOptions {
        let (day, famous) = match self.source() {
            Some(PuzzleSource::Day(day)) => (Some(day.0), None),
            Some(PuzzleSource::Famous(place)) => (None, Some(place)),
            _ => (None, self.route.famous.filter(|_| self.is_pursued())),
        };
        let in_mode = |mode| LinkOptions {
            mode,
            day,
            famous,
            ..LinkOptions::default()
        };
        match sharing {
            Sharing::Question => LinkOptions {
                asks: true,
                ..in_mode(Mode::Watch)
            },
            Sharing::Challenge => in_mode(Mode::Play),
            Sharing::HowQuickly => LinkOptions {
                hides_target: true,
                ..in_mode(Mode::Play)
            },
            Sharing::Explanation => LinkOptions {
                chapter: self.screen.why().and_then(|why| why.chapter),
                ..in_mode(Mode::Why)
            },
            Sharing::Solution => {
                let is_watching = self.mode() == Mode::Watch && self.plan() == Plan::Chosen;
                let chosen = self.timeline(Plan::Chosen).filter(|_| is_watching);
                let moves = chosen
                    .map(|timeline| timeline.schedule().clone())
                    .unwrap_or_default();
                LinkOptions {
                    moves,
                    ..in_mode(Mode::Watch)
                }
            }
            Sharing::Moves => {
                let game = self.screen.play().map(|play| play.session.shown());
                LinkOptions {
                    moves: game.map(Game::schedule).unwrap_or_default(),
                    shown: game.map_or(0, Game::shown),
                    hides_target: self.hides_target(),
                    ..in_mode(Mode::Play)
                }
            }
        }
    }
}
