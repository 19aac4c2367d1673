//! The dialogs that can be open over a screen.

use crate::generate::Pack;
use crate::link::Mode;
use crate::puzzle::Twist;
use crate::schedule::Schedule;
use crate::sets::SetId;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Puzzles,
    Calendar,
    /// A title and a story that are too long for their place over a game.
    Story,
    /// A game's rarer controls, such as Redo and giving up.
    More,
    /// Asks before the answer is shown.
    Spoiler(Spoiler),
    /// Asks before a link's moves replace the player's own.
    WhoseGame,
    Share,
    /// The box for pasting an answer, and its verdict.
    Check,
    /// The box for pasting a puzzle.
    Paste,
    Export,
    /// Makes a random crowd.
    Crowd,
    /// Lists a crowd, person by person.
    Everyone,
    /// Changes this twist, or adds one if it is `None`.
    Twist(Option<Twist>),
    /// Chooses this person's figure and colour.
    Look(usize),
    /// The ways to make puzzles, sets and worksheets.
    Make,
    Set(SetId, SetPage),
    /// Says that a set keeps the answer away.
    Guarded,
    MadeToOrder,
    Worksheets(Pack),
    /// A link's QR code, large enough for a room to scan.
    Scan(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetPage {
    /// Its puzzles as a path, for a player.
    Overview,
    HandIn,
    Editor,
    Send,
    Marks,
    Worksheets,
}

impl SetPage {
    const FOR_PLAYER: [Self; 2] = [Self::Overview, Self::HandIn];
    pub const FOR_SETTER: [Self; 4] = [Self::Editor, Self::Send, Self::Marks, Self::Worksheets];

    /// Its name in the history's entries.
    pub fn key(self) -> &'static str {
        match self {
            Self::Overview => "overview",
            Self::HandIn => "hand-in",
            Self::Editor => "editor",
            Self::Send => "send",
            Self::Marks => "marks",
            Self::Worksheets => "worksheets",
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let mut all = Self::FOR_PLAYER.into_iter().chain(Self::FOR_SETTER);
        all.find(|page| page.key() == key)
    }
}

/// Something that gives the answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spoiler {
    Mode(Mode),
    Review,
    GiveUp,
    /// Worksheets of the present puzzle.
    Key(Pack),
    /// The review of a schedule that was written elsewhere.
    Schedule(Schedule),
}
