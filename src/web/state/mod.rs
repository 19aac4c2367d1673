//! The page's state, and the one reducer that changes it. Nothing here calls the browser, so it is
//! all tested natively.
//!
//! How it changes:
//!
//! - `action`: what can happen.
//! - `reducer`: what each action does.
//! - `effect`: what the browser must then do.
//! - `unpacking`: the action for an address that names a day, or holds a set or a hand-in.
//!
//! What it holds:
//!
//! - `screen`: Watch, Play or Why. `dialog` and `notice` are what stands over them.
//! - `editor`: the puzzle as it is being edited. `cast` is how its people look and are called.
//! - `solving`: what the solvers have found, and the job that is wanted next.
//! - `playback`: which schedule the scene plays. `animation` turns that into frames.
//! - `drafts`: what has been pasted.
//! - `progress`: the page's copy of the browser's storage.
//! - `route`: how the user came to the puzzle.
//! - `attention`: what the user points at.
//!
//! What is worked out from it:
//!
//! - `disclosure`: how much of the answer may be shown.
//! - `game_status` and `game_review`: how a game stands, and how good its moves are.
//! - `source` and `sets`: which lesson, day, famous puzzle or set the puzzle belongs to.
//! - `history`: its entry in the browser's history. `sharing` makes its links.
//!
//! Components keep two small states of their own. `touch` tells a slider whether a finger means to
//! slide or to scroll, and `stepper` says how far a search has been stepped.
//!
//! It may use `worker`, and `text` with the modules below that.

mod action;
pub mod animation;
pub mod attention;
pub mod cast;
pub mod dialog;
pub mod disclosure;
pub mod drafts;
pub mod editor;
mod effect;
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
mod source;
pub mod stepper;
pub mod touch;
pub mod unpacking;

pub use action::Action;
pub use effect::{Effect, HistoryWrite};
pub use source::PuzzleSource;

use crate::generate::Day;
use crate::link::Mode;
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use animation::Motion;
use attention::Attention;
use drafts::Drafts;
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
    /// Whether the scene fills the whole screen.
    pub fills_screen: bool,
    /// Whether the animation is playing.
    pub motion: Motion,
    pub attention: Option<Attention>,
    /// Private, so that the view gets the answer only through `disclosure`.
    solving: Solving,
    shading: Shading,
}

impl State {
    /// The front door, which is the classic puzzle, posed. It stands until an address is followed,
    /// and stays if that is refused.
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

    /// The language that a link or the reader has chosen. `None` leaves it to the browser.
    pub fn wanted_locale(&self) -> Option<Locale> {
        self.route.locale.or(self.progress.locale())
    }
}

#[cfg(test)]
pub mod tests;
