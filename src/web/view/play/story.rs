//! The story of the puzzle that is being played.

use unicode_width::UnicodeWidthStr;

use crate::generate::Day;
use crate::text::Text;
use crate::web::state::State;
use crate::web::view::heading::words;

/// The columns of text for which a phone has room, over a game.
const TITLE_ROOM: usize = 36;
const STORY_ROOM: usize = 135;

/// What stands over the scene.
#[derive(Debug, PartialEq)]
pub struct StoryView {
    pub text: Text,
    /// Whether the words came with the puzzle. Those are shown on the smallest screen too.
    pub is_own: bool,
    /// Whether they may be too long for their place, and so can be opened in full.
    pub is_long: bool,
    /// The day whose puzzle it is, so that its date can be shown.
    pub day: Option<Day>,
}

impl StoryView {
    pub(super) fn new(state: &State) -> Self {
        let own = state.puzzle().words();
        let is_too_wide = own.title.width() > TITLE_ROOM || own.story.width() > STORY_ROOM;
        Self {
            text: Text::verbatim(&words(state).story),
            is_own: !own.is_empty(),
            is_long: is_too_wide || own.story.contains('\n'),
            day: state.day(),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_long && self.text.is_empty() && self.day.is_none()
    }
}
