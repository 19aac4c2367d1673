//! What the page shows, as plain data that compares by value.
//!
//! [`view`] is a pure function of the state. It decides what is said and what is left out, and so
//! that is tested natively. A component takes its own part, and is drawn again only if that changes.
//!
//! - `watch`, `play` and `why` are the screens, and `shell` is what stands around them.
//! - `workbench`, `stage`, `verdict`, `editor`, `sizes` and `heading` are parts that screens share.
//! - `dialog` is whichever dialog is open. `share` and `sets` have the larger ones.
//! - `narration` tells what the scene shows, and `article` is the text at the foot of a site's page.
//! - `later` puts off working out a part until it is drawn.
//!
//! It may use `state`, and `text` with the modules below that.

#[cfg(feature = "site")]
pub mod article;
pub mod dialog;
pub mod editor;
pub mod heading;
mod later;
pub mod narration;
pub mod play;
pub mod sets;
pub mod share;
pub mod shell;
pub mod sizes;
pub mod stage;
pub mod verdict;
pub mod watch;
pub mod why;
pub mod workbench;

use std::rc::Rc;

use crate::web::state::State;
use crate::web::state::animation::Motion;
use crate::web::state::screen::Screen;
use dialog::DialogView;
use play::PlayView;
use shell::{Announcement, HeaderView, NoticeView};
use verdict::VerdictView;
use watch::WatchView;
use why::WhyView;

pub use later::Later;

/// On a phone, up to this many people have their sliders in view with the scene. More get a taller
/// scene instead.
pub const FEW_PEOPLE: usize = 4;

#[derive(Debug, PartialEq)]
pub struct View {
    pub header: HeaderView,
    pub notice: Option<NoticeView>,
    pub screen: ScreenView,
    pub dialog: Option<Later<DialogView>>,
    pub announcement: Announcement,
    pub attributes: PageAttributes,
    /// Whether the animation needs frames.
    pub is_running: bool,
    /// Whether the reader has just chosen the language, and so has the focus on that control.
    pub has_chosen_locale: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenView {
    Watch(Rc<WatchView>),
    Play(Later<PlayView>),
    Why(Rc<WhyView>),
}

/// The attributes of the page, by which the style sheet lays it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an attribute")]
pub struct PageAttributes {
    pub is_embedded: bool,
    pub fills_screen: bool,
    pub has_many_people: bool,
    /// Whether the article at the foot of the page is still about what is shown.
    pub has_article: bool,
}

impl PageAttributes {
    fn new(state: &State) -> Self {
        let shows_puzzle_of_page = state.is_front_door() || state.famous_of_page().is_some();
        Self {
            is_embedded: state.route.is_embedded,
            fills_screen: state.fills_screen,
            has_many_people: state.puzzle().people() > FEW_PEOPLE,
            has_article: shows_puzzle_of_page && !state.route.has_chosen_locale,
        }
    }
}

pub fn view(state: &Rc<State>) -> View {
    let verdict = VerdictView::new(state, state.game_status().as_ref());
    View {
        header: HeaderView::new(state),
        notice: state.notice.as_ref().map(NoticeView::new),
        dialog: state.route.dialog.is_some().then(|| Later::new(state)),
        announcement: Announcement::new(state, &verdict),
        screen: match &state.screen {
            Screen::Watch(_) => ScreenView::Watch(WatchView::new(state, verdict).into()),
            Screen::Play(_) => ScreenView::Play(Later::new(state)),
            Screen::Why(why) => ScreenView::Why(WhyView::new(state, why, verdict).into()),
        },
        attributes: PageAttributes::new(state),
        is_running: state.motion != Motion::Still,
        has_chosen_locale: state.route.has_chosen_locale,
    }
}

#[cfg(test)]
mod tests;
