//! All that the page shows, and the one function that changes it. Nothing here touches the browser.

mod action;
mod answer;
mod commands;
mod editing;
mod history;
mod jobs;
mod links;
mod opening;
mod play;
mod playback;
mod scale;
mod watching;

use std::rc::Rc;

pub use crate::web::protocol::Plan;
pub use action::{Action, Dialog, List, Notice};
use answer::Answer;
pub use jobs::{Lane, Request, Status};
pub use links::Sharing;
pub use play::{Play, Turn};
pub use playback::{Clock, Cue, Playback, Reel};
pub use scale::Scale;

use crate::course::LESSONS;
use crate::format::link::{Mode, View};
use crate::puzzle::{Puzzle, Time};
use crate::solve::Verdict;
use crate::timeline::Timeline;
use crate::web::drawing::cast::Cast;
use crate::web::protocol::{Focus, Job, Spot};
use crate::web::shared::Shared;
pub use editing::Typing;
use history::History;
use jobs::Slot;
use yew::AttrValue;

#[derive(Clone, Debug)]
pub struct State {
    /// The address without its query and fragment.
    pub site: Rc<str>,
    pub cast: Cast,
    pub history: Rc<History>,
    /// Who has a slider. It stays the same while their times are edited.
    pub on_sliders: Rc<[u32]>,
    pub people_scale: Scale,
    pub torch_scale: Scale,
    pub is_sliding: bool,
    /// Counts a slider's steps since it last rested. While it moves, what is out of sight can wait.
    pub motion: u32,
    pub typing: Option<Typing>,
    /// Why the last edit by a button was not made.
    pub refusal: Option<String>,
    /// Counts the puzzles visited, each of which gets its own entry in the browser's history.
    pub visits: u32,
    /// `None` until the puzzle as it now stands is solved.
    pub answer: Option<Answer>,
    /// What gets the most people across, once it is known that not everyone can.
    pub partial: Option<Shared<Timeline>>,
    pub mode: Mode,
    pub is_embedded: bool,
    pub fills_screen: bool,
    /// The plan that is playing, and the one that the user asked for.
    pub plan: Plan,
    picked: Option<Plan>,
    chosen: Option<Shared<Timeline>>,
    pub playback: Playback,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub copied: Option<(AttrValue, bool)>,
    pub errand: Option<Job>,
    pub play: Play,
    /// By lesson of the course.
    pub solved: [bool; LESSONS.len()],
    focus: Focus,
    /// A position on the map, which the scene shows instead of the playback.
    pub spot: Option<Spot>,
    /// The second fastest, as of the last edit that was not a drag.
    pub pivot: usize,
    /// Whose time the what-if chart varies, once chosen.
    subject: Option<usize>,
    quick_ranges: Rc<[Option<Time>]>,
    /// The page of the list of schedules.
    page: usize,
    slots: Rc<[Slot; Lane::ALL.len()]>,
}

impl State {
    pub fn new(address: &str, is_calm: bool, solved: [bool; LESSONS.len()]) -> Self {
        let mut state = Self {
            site: address.split(['?', '#']).next().unwrap_or_default().into(),
            cast: Cast::new(Puzzle::classic()),
            history: Rc::default(),
            on_sliders: Rc::default(),
            people_scale: Scale::default(),
            torch_scale: Scale::default(),
            is_sliding: false,
            motion: 0,
            typing: None,
            refusal: None,
            visits: 0,
            answer: None,
            partial: None,
            mode: Mode::Watch,
            is_embedded: false,
            fills_screen: false,
            plan: Plan::Best,
            picked: None,
            chosen: None,
            playback: Playback::new(is_calm),
            dialog: None,
            notice: None,
            copied: None,
            errand: None,
            play: Play::default(),
            solved,
            focus: Focus::default(),
            spot: None,
            pivot: 0,
            subject: None,
            quick_ranges: Rc::default(),
            page: 0,
            slots: Rc::default(),
        };
        state.open(Puzzle::classic(), View::default());
        state.follow(address);
        state.history = Rc::default();
        state
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.cast.puzzle
    }

    pub fn best(&self) -> Option<Time> {
        self.timeline(Plan::Best).map(|timeline| timeline.total())
    }

    /// How long the torch lasts, once that is known.
    pub fn torch(&self) -> Option<Time> {
        self.puzzle().torch().or(self.best())
    }

    pub fn timeline(&self, plan: Plan) -> Option<&Shared<Timeline>> {
        match plan {
            Plan::Chosen => self.chosen.as_ref(),
            Plan::Most => self.partial.as_ref().filter(|timeline| timeline.len() > 0),
            _ => self.answer.as_ref()?.0[plan as usize].as_ref(),
        }
    }

    /// Whether it is known that not everyone can get across in time.
    pub fn falls_short(&self) -> bool {
        self.answer.is_some() && !Verdict::new(self.puzzle(), self.best()).fits()
    }

    /// The total of the longest plan.
    pub fn longest(&self) -> Time {
        let timelines = Plan::ALL.into_iter().filter_map(|plan| self.timeline(plan));
        timelines.map(|timeline| timeline.total()).max().unwrap_or_default()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.edit(&edit, false),
            Action::Slide(edit) => self.edit(&edit, true),
            Action::Type(setting, text) => self.type_in(setting, &text),
            Action::TakeBackTyping => self.take_back_typing(),
            Action::FixTorch => self.fix_torch(),
            Action::EditDone => {
                self.typing.iter_mut().for_each(|typing| typing.is_under_way = false);
                Rc::make_mut(&mut self.history).close_step();
                if self.is_sliding {
                    self.apply(Action::SliderReleased);
                }
            }
            Action::SliderStill => self.rest(),
            Action::SliderReleased => {
                self.rest();
                self.is_sliding = false;
                self.stretch_torch_scale();
            }
            Action::Undo => self.retrace(History::undo),
            Action::Redo => self.retrace(History::redo),
            Action::Follow(address) => self.follow(&address),
            Action::Recall(puzzle, view) => self.open(puzzle, view),
            Action::Visit(puzzle, view) => self.visit(puzzle, view),
            Action::Mode(mode) if mode == self.mode => {}
            Action::Mode(mode) => {
                // Only Play's address holds the moves, so it is left in the history.
                self.visits += u32::from(self.is_playing() && self.play.game.made() > 0);
                self.mode = mode;
                self.start_playback();
            }
            Action::Plan(plan) => {
                (self.picked, self.focus.round) = (Some(plan), None);
                self.leave_spot();
                self.load_reel();
                self.playback.cue(Cue::ALL_THROUGH);
            }
            Action::Cue(Cue::Tick(seconds)) => self.playback.cue(Cue::Tick(seconds)),
            Action::Cue(_) if self.mode == Mode::Play => {}
            Action::Cue(cue) => {
                self.leave_spot();
                self.playback.cue(cue);
            }
            Action::FillScreen(fills) => self.fills_screen = fills,
            Action::Calm(is_calm) => self.playback.is_calm = is_calm,
            Action::Dialog(dialog) => {
                if self.dialog == Some(Dialog::Everyone) {
                    // Others may now be the fastest.
                    (self.on_sliders, self.typing) = (Rc::default(), None);
                    self.set_cast(self.cast.clone());
                }
                if dialog.is_none() {
                    *self.slot(Lane::Dialog) = Slot::default();
                }
                (self.dialog, self.copied) = (dialog, None);
            }
            Action::Command(command) => self.command(command),
            Action::Reply(lane, request, reply) => self.receive(lane, *request, reply),
            Action::Retry => self.slots = Rc::default(),
            Action::Accept => self.accept(),
            Action::Errand(job) => self.errand = Some(job),
            Action::Turn(turn) => self.take_turn(turn),
            Action::Copied(text, is_done) => self.copied = Some((text, is_done)),
            Action::Notice(notice) => self.notice = notice,
        }
    }
}

#[cfg(test)]
mod tests;

impl yew::Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}
