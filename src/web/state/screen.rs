//! The three screens, each with only its own state.

use super::playback::Playback;
use crate::explain::search::Algorithm;
use crate::game::Session;
use crate::link::{Chapter, Mode};

#[derive(Clone, Debug)]
pub enum Screen {
    Watch(Watch),
    Play(Box<Play>),
    Why(Why),
}

#[derive(Clone, Debug)]
pub struct Watch {
    pub consent: Consent,
    /// Whether this is what the bare address shows.
    pub is_front_door: bool,
    pub playback: Playback,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub session: Session,
    /// Whether it asks how quickly it can be done, and sets no torch.
    pub hides_target: bool,
    /// Whether the game was over before it was opened here, and the player has done nothing since.
    pub was_over: bool,
}

#[derive(Clone, Debug)]
pub struct Why {
    pub consent: Consent,
    pub playback: Playback,
    /// The chapter that is open.
    pub chapter: Option<Chapter>,
    pub map: MapShown,
}

/// Whether the user wants Watch or Why to show the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// The puzzle is only posed.
    Withheld,
    /// The user has come by a way that does not say, such as a link. The answer is shown, unless they
    /// have begun a game of this puzzle.
    Assumed,
    /// The user has asked for the answer.
    Given,
}

/// How Why last showed the map, which is how its picture is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapShown {
    /// The search that is on it, and how many steps that has taken.
    pub search: Option<(Algorithm, usize)>,
    /// Whether alike people are told apart on it. `None` leaves that to the cast.
    pub tells_apart: Option<bool>,
}

impl Screen {
    pub fn watch(consent: Consent) -> Self {
        Self::Watch(Watch {
            consent,
            is_front_door: false,
            playback: Playback::default(),
        })
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Watch(_) => Mode::Watch,
            Self::Play(_) => Mode::Play,
            Self::Why(_) => Mode::Why,
        }
    }

    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            _ => None,
        }
    }

    pub fn why(&self) -> Option<&Why> {
        match self {
            Self::Why(why) => Some(why),
            _ => None,
        }
    }

    pub fn why_mut(&mut self) -> Option<&mut Why> {
        match self {
            Self::Why(why) => Some(why),
            _ => None,
        }
    }

    /// `None` in Play, where the record decides what is shown.
    pub fn consent(&self) -> Option<Consent> {
        match self {
            Self::Watch(Watch { consent, .. }) | Self::Why(Why { consent, .. }) => Some(*consent),
            Self::Play(_) => None,
        }
    }

    /// The bare address can stand only for the classic as it first appears.
    pub fn leave_front_door(&mut self) {
        if let Self::Watch(watch) = self {
            watch.is_front_door = false;
        }
    }

    pub fn set_consent(&mut self, wanted: Consent) {
        self.leave_front_door();
        match self {
            Self::Watch(watch) => watch.consent = wanted,
            // Only Watch can pose a puzzle.
            Self::Why(_) if wanted == Consent::Withheld => *self = Self::watch(wanted),
            Self::Why(why) => why.consent = wanted,
            Self::Play(_) => {}
        }
    }

    /// `None` in Play, where the moves decide what is played.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Watch(Watch { playback, .. }) | Self::Why(Why { playback, .. }) => Some(playback),
            Self::Play(_) => None,
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Watch(Watch { playback, .. }) | Self::Why(Why { playback, .. }) => Some(playback),
            Self::Play(_) => None,
        }
    }
}
