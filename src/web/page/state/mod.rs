//! All that the page shows, and the one function that changes it. Nothing here touches the browser.

mod action;
mod answer;
mod commands;
mod history;
mod jobs;
mod links;
mod play;
mod playback;
mod scale;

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
use crate::format::link::{Link, Mode, View};
use crate::game::Game;
use crate::puzzle::{Edit, Puzzle, Time};
use crate::schedule::{Schedule, replay};
use crate::solve::lineup::fastest;
use crate::solve::{self, Verdict};
use crate::timeline::Timeline;
use crate::web::drawing::cast::Cast;
use crate::web::protocol::{Focus, Job, Spot};
use crate::web::shared::Shared;
use crate::words::sentence;
use history::History;
use jobs::{Slot, is_quick};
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
    /// Counts the times that the puzzle was replaced, which outdates whatever is half typed.
    pub revision: u32,
    /// Counts the puzzles visited, each of which gets its own entry in the browser's history.
    pub visits: u32,
    /// `None` until the puzzle as it now stands is solved.
    pub answer: Option<Answer>,
    pub most_across: Option<usize>,
    pub mode: Mode,
    pub is_embedded: bool,
    pub fills_screen: bool,
    pub plan: Plan,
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
            revision: 0,
            visits: 0,
            answer: None,
            most_across: None,
            mode: Mode::Watch,
            is_embedded: false,
            fills_screen: false,
            plan: Plan::Best,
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
        if plan == Plan::Chosen {
            self.chosen.as_ref()
        } else {
            self.answer.as_ref()?.0[plan as usize].as_ref()
        }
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
            Action::Settle => Rc::make_mut(&mut self.history).close_step(),
            Action::Rest => self.rest(),
            Action::Release => {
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
                self.mode = mode;
                self.start_playback();
            }
            Action::Plan(plan) => {
                (self.plan, self.focus.round) = (plan, None);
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

    fn visit(&mut self, puzzle: Puzzle, view: View) {
        self.visits += 1;
        self.open(puzzle, View { embed: self.is_embedded, ..view });
    }

    fn edit(&mut self, edit: &Edit, is_sliding: bool) {
        // In Play a torch that followed the sliders would give the best total away.
        let before = self.linked_puzzle();
        match before.edited(edit) {
            Ok(puzzle) if puzzle == before => {}
            Ok(puzzle) => {
                Rc::make_mut(&mut self.history).record(&self.cast.puzzle, Some(edit));
                self.revision += u32::from(matches!(edit, Edit::Remove(_)));
                (self.is_sliding, self.motion) =
                    (is_sliding, if is_sliding { self.motion + 1 } else { 0 });
                self.set_puzzle(puzzle);
            }
            Err(error) => self.notice = Some(Notice::Problem(sentence(&error))),
        }
    }

    fn rest(&mut self) {
        self.motion = 0;
        self.find_quick_ranges();
    }

    fn retrace(&mut self, step: fn(&mut History, &Puzzle) -> Option<Puzzle>) {
        if let Some(puzzle) = step(Rc::make_mut(&mut self.history), &self.cast.puzzle) {
            (self.revision, self.is_sliding, self.motion) = (self.revision + 1, false, 0);
            self.set_puzzle(puzzle);
        }
    }

    fn follow(&mut self, address: &str) {
        match Link::parse(address).and_then(|link| Ok((link.notice(), link.open()?))) {
            Ok((remark, (puzzle, view))) => {
                self.open(puzzle, view);
                self.notice = remark.map(Notice::Remark);
            }
            Err(error) => {
                let message = format!(
                    "This link cannot be opened: {error}. The puzzle below is not the link’s."
                );
                self.notice = Some(Notice::Problem(message));
            }
        }
    }

    fn open(&mut self, puzzle: Puzzle, view: View) {
        if puzzle != *self.puzzle() {
            Rc::make_mut(&mut self.history).record(&self.cast.puzzle, None);
        }
        (self.revision, self.is_sliding, self.motion) = (self.revision + 1, false, 0);
        (self.mode, self.is_embedded) = (view.mode, view.embed);
        (self.dialog, self.notice, self.plan) = (None, None, Plan::Best);
        self.slots = Rc::default();
        (self.play, self.on_sliders) = (Play::default(), Rc::default());
        self.playback.speed = 1.0;
        self.set_puzzle(puzzle);
        if self.is_playing() {
            self.play.game = Game::resume(&view.moves, view.shown, view.hints);
        } else if !view.moves.is_empty() {
            self.choose(view.moves);
        }
        self.start_playback();
    }

    fn choose(&mut self, schedule: Schedule) {
        (self.plan, self.chosen) =
            (Plan::Chosen, Some(Shared::new(Timeline::new(self.puzzle(), schedule))));
    }

    fn set_puzzle(&mut self, puzzle: Puzzle) {
        if self.answer.is_none() || puzzle.bare() != self.puzzle().bare() {
            self.answer = is_quick(&puzzle).then(|| Answer::solve(&puzzle));
            (self.chosen, self.play.table) = (None, None);
        }
        let mut game = std::mem::take(&mut self.play.game);
        if puzzle.people() == self.puzzle().people() && replay(&puzzle, &game.schedule()).is_ok() {
            game.forget_future();
            self.play.game = game;
        }
        self.play.refusal = None;
        let is_new_cast = puzzle.people() != self.puzzle().people() || self.on_sliders.is_empty();
        self.cast = self.cast.recast(puzzle);
        if is_new_cast {
            (self.focus, self.subject) = (Focus::default(), None);
            self.on_sliders = self.cast.on_sliders().into();
        }
        self.page = 0;
        self.leave_spot();
        if !self.is_sliding {
            self.pivot =
                fastest(self.puzzle(), 2).last().map_or(0, |walker| walker.person() as usize);
            self.people_scale = Scale::for_people(self.puzzle(), &self.on_sliders);
            self.torch_scale = Scale::default();
        }
        self.follow_answer();
    }

    /// Brings up to date all that depends on the answer.
    fn follow_answer(&mut self) {
        let puzzle = self.puzzle();
        self.most_across = match Verdict::new(puzzle, self.best()) {
            Verdict::Short { .. } => is_quick(puzzle).then(|| solve::most_across(puzzle)),
            _ => Some(puzzle.people()),
        };
        if !self.is_sliding {
            self.stretch_torch_scale();
        }
        self.find_quick_ranges();
        self.follow_game();
    }

    fn stretch_torch_scale(&mut self) {
        let needed = Scale::for_torch(self.puzzle(), self.longest(), self.people_scale);
        if needed.end > self.torch_scale.end {
            self.torch_scale = needed;
        }
    }

    fn start_playback(&mut self) {
        (self.focus, self.spot) = (Focus::default(), None);
        self.follow_game();
        self.playback.cue(match self.mode {
            Mode::Watch => Cue::ALL_THROUGH,
            Mode::Play => Cue::Before(usize::MAX),
            Mode::Why => Cue::Before(0),
        });
    }

    fn load_reel(&mut self) {
        if self.answer.is_some() && self.timeline(self.plan).is_none() {
            self.plan = Plan::Best;
        }
        self.playback.load(if self.mode == Mode::Play { self.game_reel() } else { self.reel() });
    }

    fn reel(&self) -> Option<Reel> {
        let clock = Clock::for_plans(self.timeline(Plan::Best)?);
        // A round that is asked for is shown, even if the torch would not last until then.
        let torch = self.torch().max(self.focus.round.and(self.best()))?;
        Some(Reel { timeline: self.timeline(self.plan)?.clone(), torch, clock })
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
