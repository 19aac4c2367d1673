//! What the page wants of its workers, and what they have answered.
//!
//! The state only says what it wants. `browser::workers` starts and cancels jobs to match.

use std::rc::Rc;

use super::{Answer, Dialog, Notice, Plan, State};
use crate::explain::what_if;
use crate::format::link::{Mode, View, write_moves};
use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::Schedule;
use crate::solve::positions::Table;
use crate::timeline::Timeline;
use crate::web::drawing::cast::Cast;
use crate::web::protocol::{Format, Job, Parcel, Reply};
use crate::web::shared::Shared;

/// A lane has one job at a time, and a newer one cancels the older. Earlier lanes are served first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Solve,
    Dialog,
    Errand,
    Panel,
    Ranges,
    /// The count of schedules, or the what-if chart: panels that may take long.
    Aside,
}

impl Lane {
    pub const ALL: [Self; 6] =
        [Self::Solve, Self::Dialog, Self::Errand, Self::Panel, Self::Ranges, Self::Aside];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub job: Job,
    pub puzzle: Puzzle,
    pub looks: Rc<[u8]>,
    pub timeline: Option<Shared<Timeline>>,
}

pub type Outcome = Result<Shared<Parcel>, Shared<String>>;

#[derive(Clone, Debug, Default)]
pub struct Slot {
    last: Option<(Request, Outcome)>,
    progress: u8,
}

/// How a lane stands, for drawing.
#[derive(Clone, Default, PartialEq)]
pub struct Status {
    /// While there is `progress`, this is for an earlier puzzle.
    pub outcome: Option<Outcome>,
    pub progress: Option<u8>,
}

const MOST_KEPT_LIVE: usize = 10;
pub const QUICK_TO_TABLE: usize = 8;

/// Whether solving takes so little of a frame that it is not worth a message.
pub fn is_quick(puzzle: &Puzzle) -> bool {
    puzzle.people() <= if puzzle.weight_limit().is_some() { QUICK_TO_TABLE } else { 100 }
}

fn has_quick_ranges(cast: &Cast) -> bool {
    !cast.is_crowd() && cast.puzzle.weight_limit().is_none()
}

impl State {
    /// For everyone on a slider, the slowest that they could be. Empty while that is not to be shown.
    pub fn ranges(&self) -> Vec<Option<Time>> {
        match self.current(Lane::Ranges) {
            Some(parcel) => parcel.open().optional(),
            None if self.mode == Mode::Play => Vec::new(),
            None => self.quick_ranges.to_vec(),
        }
    }

    /// Whether there are too many people to draw everything about them on every frame.
    pub fn has_many(&self) -> bool {
        self.puzzle().people() > MOST_KEPT_LIVE
    }

    /// Whether a slider is moving, in a puzzle for which solving many times over would hold it up.
    pub fn is_hurried(&self) -> bool {
        self.motion > 0 && (self.has_many() || !is_quick(self.puzzle()))
    }

    /// Whether Why's chapters are following a moving slider.
    pub fn is_trailing(&self) -> bool {
        self.motion > 0 && self.mode == Mode::Why && is_quick(self.puzzle())
    }

    pub(super) fn find_quick_ranges(&mut self) {
        if self.is_hurried() && has_quick_ranges(&self.cast) {
            return;
        }
        self.quick_ranges = if has_quick_ranges(&self.cast) {
            what_if::ranges(self.puzzle(), &self.on_sliders, self.torch()).into()
        } else {
            Rc::default()
        };
    }

    pub(super) fn slot(&mut self, lane: Lane) -> &mut Slot {
        &mut Rc::make_mut(&mut self.slots)[lane as usize]
    }

    fn request(&self, lane: Lane) -> Option<Request> {
        let puzzle = self.puzzle();
        let about =
            |job, puzzle| Some(Request { job, puzzle, looks: Rc::default(), timeline: None });
        let drawn =
            |job| Some(Request { looks: self.cast.looks.clone(), ..about(job, puzzle.clone())? });
        let export = |job, format| {
            let timeline = self.playback.reel.as_ref().map(|reel| reel.timeline.clone());
            let timeline = timeline.filter(|_| format != Format::Puzzle);
            Some(Request { timeline, ..about(job, puzzle.clone())? })
        };
        let is_watching = self.mode == Mode::Watch && !self.is_embedded && self.answer.is_some();
        let is_explaining = self.mode == Mode::Why;
        match lane {
            Lane::Solve if self.answer.is_none() => about(Job::Solve, puzzle.bare()),
            Lane::Solve if self.is_playing() && self.play.table.is_none() => {
                about(Job::Table, puzzle.bare())
            }
            Lane::Solve if self.falls_short() && self.partial.is_none() => {
                about(Job::Partial, puzzle.nameless())
            }
            Lane::Dialog => match self.dialog.as_ref()? {
                Dialog::Import(Some(list)) => about(
                    Job::Read { blob: list.blob.clone(), skips_first: list.skips_first },
                    puzzle.nameless(),
                ),
                Dialog::Check(text) if !text.trim().is_empty() => drawn(Job::Check(text.clone())),
                Dialog::Crowd(size, seed) => {
                    about(Job::Crowd(size.clone(), *seed), puzzle.nameless())
                }
                Dialog::Share(sharing) => about(
                    Job::QrCode(self.link(self.shared_view(*sharing), false)?),
                    Puzzle::classic(),
                ),
                Dialog::Export if !self.cast.is_crowd() => export(Job::Text, Format::Text),
                _ => None,
            },
            Lane::Errand => match self.errand.clone()? {
                Job::Download(format, plan) => export(Job::Download(format, plan), format),
                job => about(job, Puzzle::classic()),
            },
            Lane::Panel if is_watching && puzzle.people() <= limits::TABLED_PEOPLE => {
                let playing = self.playback.reel.as_ref().map(|reel| reel.timeline.schedule());
                drawn(Job::List(self.page, playing.map(write_moves).unwrap_or_default()))
            }
            Lane::Panel if is_explaining => drawn(Job::Why(self.focus)),
            Lane::Ranges
                if !has_quick_ranges(&self.cast)
                    && self.mode != Mode::Play
                    && puzzle.people() <= what_if::MOST_FOR_RANGES
                    && self.answer.is_some() =>
            {
                about(Job::Ranges(self.on_sliders.to_vec()), puzzle.nameless())
            }
            Lane::Aside if is_explaining => {
                let end = self.people_scale.end.thousandths() / 1000;
                drawn(Job::WhatIf(self.subject.unwrap_or(self.pivot), end as u32))
            }
            Lane::Aside if is_watching => about(Job::Count, puzzle.nameless()),
            _ => None,
        }
    }

    /// The job that a lane is waiting for.
    pub fn wanted(&self, lane: Lane) -> Option<Request> {
        let waits_for_rest = match lane {
            Lane::Ranges => true,
            Lane::Aside => !is_quick(self.puzzle()),
            Lane::Solve => self.answer.is_some() && !is_quick(self.puzzle()),
            _ => false,
        };
        if self.motion > 0 && waits_for_rest {
            return None;
        }
        let last = self.slots[lane as usize].last.as_ref();
        self.request(lane).filter(|request| last.is_none_or(|(answered, _)| answered != request))
    }

    pub fn status(&self, lane: Lane) -> Status {
        let (Some(request), slot) = (self.request(lane), &self.slots[lane as usize]) else {
            return Status::default();
        };
        let is_same_kind =
            |job| std::mem::discriminant(job) == std::mem::discriminant(&request.job);
        let last = slot.last.as_ref().filter(|(answered, _)| is_same_kind(&answered.job));
        let is_current = last.is_some_and(|(answered, _)| *answered == request);
        Status {
            outcome: last
                .map(|(_, outcome)| outcome.clone())
                .filter(|outcome| is_current || outcome.is_ok()),
            progress: (!is_current).then_some(slot.progress),
        }
    }

    /// A lane's answer, if it is for the puzzle as it now stands.
    pub fn current(&self, lane: Lane) -> Option<Shared<Parcel>> {
        let status = self.status(lane);
        status.outcome?.ok().filter(|_| status.progress.is_none())
    }

    pub(super) fn receive(&mut self, lane: Lane, request: Request, reply: Reply) {
        let is_current = self.request(lane).as_ref() == Some(&request);
        self.slot(lane).progress = 0;
        let outcome = match (lane, reply) {
            (_, Reply::Ready) => return,
            (_, Reply::Progress(percent)) => return self.slot(lane).progress = percent,
            (Lane::Solve | Lane::Errand, _) if !is_current => return,
            (Lane::Errand, reply) => {
                self.errand = None;
                match reply {
                    Reply::Failed(message) => {
                        (self.dialog, self.notice) = (None, Some(Notice::Problem(message)));
                    }
                    Reply::Done(parcel) => {
                        let view = || View { mode: Mode::Play, ..View::default() };
                        parcel
                            .open()
                            .puzzle()
                            .into_iter()
                            .for_each(|puzzle| self.visit(puzzle, view()));
                    }
                    _ => {}
                }
                return;
            }
            (Lane::Solve, Reply::Done(parcel)) => return self.take_solution(&request.job, &parcel),
            (_, Reply::Done(parcel)) => Ok(Shared::new(parcel)),
            (_, Reply::File(_)) => return,
            (_, Reply::Failed(message)) => Err(Shared::new(message)),
        };
        self.slot(lane).last = Some((request, outcome));
    }

    fn take_solution(&mut self, job: &Job, parcel: &Parcel) {
        let mut contents = parcel.open();
        if *job == Job::Partial {
            let nobody = || Timeline::new(self.puzzle(), Schedule::default());
            self.partial =
                Some(Shared::new(contents.timeline(self.puzzle()).unwrap_or_else(nobody)));
            self.load_reel();
        } else if *job == Job::Table {
            self.play.table =
                Some(Shared::new(Table::from_distances(self.puzzle(), contents.numbers())));
        } else {
            self.answer = Some(Answer::new(Plan::SOLVED.map(|_| contents.timeline(self.puzzle()))));
            self.follow_answer();
        }
    }
}
