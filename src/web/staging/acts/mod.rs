//! A crossing that breaks a rule: it is made, what comes of it is acted out, and it is wound back.
//! Only Play uses this.
//!
//! This file makes the crossing and winds it back. `consequence` chooses the act for each kind of rule,
//! and `chase` has the acts in which people go for each other.
//!
//! It may use `puzzle`, `game`, `layout`, `state` and the rest of `staging`.

mod chase;
mod consequence;

use consequence::Consequence;

use super::crossing::StagedCrossing;
use super::{Arms, Staging, Still};
use crate::game::Mishap;
use crate::puzzle::Weight;
use crate::web::layout::{Point, progress};
use crate::web::state::animation::Beat;

/// The share of the whole at which the consequence begins.
const CONSEQUENCE_START: f64 = 0.38;
/// The share of the whole at which the winding back begins.
const REWIND_START: f64 = 0.86;
/// The share of the crossing that is spent fetching the torch, if it must be fetched.
const HAND_OVER: f64 = 0.3;

/// What is said without words, over someone's head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Hunger,
    Anger,
    Alarm,
    Fear,
    NoTorch,
    Outnumbered { few: usize, many: usize },
    Overload { weight: Weight, load: Weight },
}

pub struct ShownSign {
    pub sign: Sign,
    /// Where its speaker stands, or the middle of its speakers.
    pub feet: Point,
}

pub struct FallingPlank {
    pub at: Point,
    /// In degrees.
    pub angle: f64,
}

/// One instant of a mishap.
pub struct Act {
    pub still: Still,
    pub signs: Vec<ShownSign>,
    pub debris: Vec<FallingPlank>,
    pub is_rewinding: bool,
}

impl Staging {
    /// The instant at a share of the way through a mishap. `rest` has everyone as they stood before it.
    pub fn act(&self, rest: Still, mishap: &Mishap, share: f64) -> Act {
        let is_rewinding = share > REWIND_START;
        // Winding back shows the same instants again, in reverse.
        let time = if is_rewinding {
            REWIND_START * (1.0 - progress(share, REWIND_START, 1.0))
        } else {
            share
        };
        let mut act = Act {
            still: rest,
            signs: Vec::new(),
            debris: Vec::new(),
            is_rewinding,
        };
        self.attempt(
            &mut act.still,
            mishap,
            progress(time, 0.0, CONSEQUENCE_START),
        );
        if time > CONSEQUENCE_START {
            let mut consequence = Consequence {
                staging: self,
                act: &mut act,
                share: progress(time, CONSEQUENCE_START, REWIND_START),
                culprits: mishap.culprits(),
            };
            consequence.play(mishap);
        }
        act
    }

    /// The crossing, as far as where it goes wrong: the other bank, or the middle of the bridge.
    fn attempt(&self, still: &mut Still, mishap: &Mishap, share: f64) {
        let Some(holder) = still.holder else {
            return;
        };
        let goes_over = !still.actors[holder].is_across;
        let people = mishap.party.to_vec();
        let crossing = StagedCrossing::new(self, holder, &people, goes_over, 1.0);
        still.actors[holder].arms = Arms::Down;
        let handed_over = if crossing.fetcher().is_some() {
            HAND_OVER
        } else {
            0.0
        };
        if share < handed_over {
            crossing.stage(still, Beat::HandOver, share / handed_over);
        } else {
            let file = crossing.file();
            let milestones = file.milestones();
            let stop = if mishap.is_on_bank() {
                milestones.end
            } else {
                file.halfway()
            };
            crossing.hurry(
                still,
                &file,
                milestones.start,
                stop,
                progress(share, handed_over, 1.0),
            );
        }
        still.watch_the_torch();
    }
}
