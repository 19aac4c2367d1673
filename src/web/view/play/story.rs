//! The story of the puzzle that is being played.

use unicode_width::UnicodeWidthStr;

use crate::generate::Day;
use crate::text::Text;
use crate::web::state::{PuzzleSource, State};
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
    /// For its date.
    pub day: Option<Day>,
}

impl StoryView {
    pub(super) fn new(state: &State) -> Self {
        let own = state.puzzle().words();
        let story = Text::verbatim(&words(state).story);
        Self {
            is_own: !own.is_empty(),
            is_long: own.title.width() > TITLE_ROOM
                || own.story.width() > STORY_ROOM
                || own.story.contains('\n'),
            day: match state.source() {
                Some(PuzzleSource::Day(day)) => Some(day),
                _ => None,
            },
            text: story,
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_long && self.text.is_empty() && self.day.is_none()
    }
}
