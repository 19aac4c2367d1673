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
    /// What few players need.
    More,
    /// Asks before the answer is shown.
    Spoiler(Spoiler),
    /// Asks before a link's moves replace the player's own.
    WhoseGame,
    Share,
    Check,
    Paste,
    Export,
    Crowd,
    /// A crowd, one by one.
    Everyone,
    /// With the twist to change, or `None` to add one.
    Twist(Option<Twist>),
    /// For choosing this person's figure and colour.
    Look(usize),
    /// The place for those who make things.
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
    pub const FOR_SETTER: [Self; 4] = [Self::Editor, Self::Send, Self::Marks, Self::Worksheets];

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
        let mut all = [Self::Overview, Self::HandIn]
            .into_iter()
            .chain(Self::FOR_SETTER);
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
