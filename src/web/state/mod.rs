//! All that is so on the page. `update` is the one reducer that changes it, and `disclosure` says
//! how much of the answer may be seen. Nothing here calls the browser, so it is all tested natively.

mod action;
pub mod animation;
pub mod attention;
pub mod cast;
pub mod dialog;
pub mod disclosure;
pub mod drafts;
pub mod editor;
pub mod game_review;
pub mod game_status;
pub mod history;
pub mod notice;
pub mod playback;
pub mod progress;
mod reducer;
pub mod route;
pub mod screen;
pub mod sets;
pub mod sharing;
pub mod solving;
pub mod touch;
pub mod unpacking;

pub use action::{Action, Effect, HistoryWrite};

use crate::built_in::course;
use crate::built_in::famous::{self, FAMOUS};
use crate::game::Refusal;
use crate::generate::Day;
use crate::link::Mode;
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use animation::Motion;
use attention::Attention;
use dialog::Dialog;
use drafts::{Drafts, RiddleDraft};
use editor::Editor;
use notice::Notice;
use playback::Playback;
use progress::Progress;
use route::Route;
use screen::{Consent, Screen, Watch};
use solving::{Shading, Solving};

#[derive(Clone, Debug)]
pub struct State {
    pub screen: Screen,
    pub route: Route,
    pub editor: Editor,
    pub progress: Progress,
    pub drafts: Drafts,
    pub notice: Option<Notice>,
    pub today: Day,
    pub fills_screen: bool,
    /// Whether the animation is playing.
    pub motion: Motion,
    pub attention: Option<Attention>,
    /// Private, so that the view gets the answer only through `disclosure`.
    solving: Solving,
    shading: Shading,
}

/// What gives a puzzle words, where it has none of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// By its place in the course.
    Lesson(usize),
    Day(Day),
    /// By its place on the shelf.
    Famous(usize),
}

impl State {
    /// The front door, which stands until an address is followed, and stays if that is refused.
    pub fn new(route: Route, progress: Progress, drafts: Drafts, today: Day) -> Self {
        let classic = Puzzle::classic().with_torch(None);
        Self {
            route,
            solving: Solving::new(&classic),
            shading: Shading::default(),
            screen: Screen::Watch(Watch {
                consent: Consent::Withheld,
                is_front_door: true,
                playback: Playback::default(),
            }),
            editor: Editor::new(classic),
            progress,
            drafts,
            notice: None,
            today,
            fills_screen: false,
            attention: None,
            motion: Motion::Still,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.editor.cast.puzzle
    }

    pub fn mode(&self) -> Mode {
        self.screen.mode()
    }

    /// Whether this is what the bare address shows.
    pub fn is_front_door(&self) -> bool {
        matches!(&self.screen, Screen::Watch(watch) if watch.is_front_door)
    }

    pub fn can_be_played(&self) -> bool {
        self.puzzle().can_be_played()
    }

    /// Whether a game is on: the mode is Play, and the people are few enough.
    pub fn is_playing(&self) -> bool {
        self.mode() == Mode::Play && self.can_be_played()
    }

    pub fn source(&self) -> Option<PuzzleSource> {
        let (puzzle, torch) = (self.puzzle(), self.solving.torch());
        let day = || {
            self.route
                .day
                .as_ref()
                .filter(|(_, its)| torch.is_some_and(|it| its.is_same_task(puzzle, it)))
        };
        let famous = self.route.famous.filter(|&it| FAMOUS[it].is(puzzle, torch));
        // Someone's own puzzle may happen to have a lesson's times.
        let lesson = || self.lesson().filter(|_| puzzle.words().is_empty());
        famous
            .map(PuzzleSource::Famous)
            .or_else(|| day().map(|&(day, _)| PuzzleSource::Day(day)))
            .or_else(|| lesson().map(PuzzleSource::Lesson))
    }

    /// Whether the puzzle has a pursuer, which stays through any edit.
    pub fn is_pursued(&self) -> bool {
        self.route.famous.is_some_and(famous::is_pursued)
    }

    /// The place in the course of the present puzzle, if it is a lesson under any title.
    pub fn lesson(&self) -> Option<usize> {
        course::place_of(self.puzzle(), self.solving.torch()?)
    }

    /// What is lit: the rule that a crossing was refused for, or else what the user points at.
    pub fn lit(&self) -> Option<Attention> {
        let broken = self
            .screen
            .play()
            .and_then(|play| play.session.refusal.as_ref())
            .and_then(Refusal::rule);
        let place = |rule| {
            self.puzzle()
                .rules()
                .added()
                .iter()
                .position(|&it| it == rule)
        };
        match self.attention {
            Some(Attention::Rule(_)) => self.attention,
            _ => broken
                .and_then(place)
                .map(Attention::Rule)
                .or(self.attention),
        }
    }

    /// The riddle's draft, while its box is open and so has the editor's controls.
    fn open_riddle(&mut self) -> Option<&mut RiddleDraft> {
        let is_open = self.route.dialog == Some(Dialog::Paste);
        self.drafts.riddle.as_mut().filter(|_| is_open)
    }

    /// The language that a link or the reader has chosen. `None` leaves it to the browser.
    pub fn wanted_locale(&self) -> Option<Locale> {
        self.route.locale.or(self.progress.locale())
    }
}

#[cfg(test)]
pub mod tests;
