//! The messages between the page and its workers.

mod command;
mod parcel;

pub use command::{Command, Spot};
use js_sys::Reflect;
pub use parcel::Parcel;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::generate::Level;
pub use crate::solve::Plan;

/// Work to do on the puzzle that is sent with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Gives the timelines of the best plan and of the two rules of thumb.
    Solve,
    /// Gives the timeline that gets the most people across.
    Partial,
    /// Gives a panel.
    Count,
    /// Gives a panel with one page of the schedules, marking the one that has these moves.
    List(usize, String),
    /// Gives a panel that shows what was understood, and the puzzle.
    Read {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        blob: JsValue,
        skips_first: bool,
    },
    /// Gives text, for the schedule that is sent after the puzzle.
    Text,
    /// Gives a file, likewise.
    Download(Format, Plan),
    /// Gives the time to go from every position.
    Table,
    /// Gives a panel that says what a written schedule comes to, and the schedule.
    Check(String),
    /// Gives a new puzzle from a seed.
    Generate(Level, u32),
    /// Gives the puzzle of a date.
    Daily(u32),
    /// Gives a panel in pieces, one for each [`Chapter`].
    Why(Focus),
    /// Gives a panel, for one person's time from 0 up to a whole number.
    WhatIf(usize, u32),
    /// Gives, for each of these people, the slowest that they could be.
    Ranges(Vec<u32>),
    /// Gives a panel and a puzzle, like `Read`, for a size as it is typed and a seed.
    Crowd(String, u32),
    /// Gives a panel.
    QrCode(String),
}

/// Parts the pieces of a panel. No name can hold it.
pub const PIECE_BREAK: char = '\0';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// Not a chapter, but the style sheet of them all.
    Styles,
    Handout,
    Plans,
    Idea,
    Proof,
    Map,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Styles, Self::Handout, Self::Plans, Self::Idea, Self::Proof, Self::Map];
}

/// What the reader has chosen in the chapters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub round: Option<usize>,
    pub pairs: Option<usize>,
    pub position: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Csv,
    Json,
    Puzzle,
}

impl Format {
    pub fn file_name(self) -> &'static str {
        ["schedule.txt", "schedule.csv", "schedule.json", "puzzle.json"][self as usize]
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain;charset=utf-8",
            Self::Csv => "text/csv;charset=utf-8",
            Self::Json | Self::Puzzle => "application/json",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "0", content = "1")]
pub enum Reply {
    /// The worker has started. Anything sent to it earlier would have been lost.
    Ready,
    /// Per cent. Every job is acknowledged with 0.
    Progress(u8),
    Done(Parcel),
    File(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
    Failed(String),
}

impl Reply {
    /// Reads what serde wrote. Serde's own reader, with the float formatting that its error
    /// messages bring, would be a twentieth of the first download.
    pub fn read(message: &JsValue) -> Option<Self> {
        let [kind, content] = [0, 1].map(|key| Reflect::get_u32(message, key).ok());
        Some(match &*kind?.as_string()? {
            "Ready" => Self::Ready,
            "Progress" => Self::Progress(content?.as_f64()? as u8),
            "Done" => Self::Done(Parcel::read(&content?)?),
            "File" => Self::File(content?),
            _ => Self::Failed(content?.as_string()?),
        })
    }
}
