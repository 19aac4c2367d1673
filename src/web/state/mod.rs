//! All that the page shows, and the one function that changes it. Nothing here touches the browser.

mod answer;
mod cast;
mod history;
mod playback;
mod scale;

use std::rc::Rc;

pub use answer::{Answer, Plan, Shared};
pub use cast::{Cast, MOST_DRAWN, Person};
pub use playback::{Clock, Cue, Playback, Reel};
pub use scale::Scale;

use crate::format::link::{Link, Mode, View};
use crate::puzzle::{Edit, Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve;
use crate::words::sentence;
use history::History;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    /// An edit by a slider, during which no scale may change.
    Slide(Edit),
    /// A slider has stopped, so the scales may change again.
    Release,
    /// A slider or a field was left, so the next edit undoes by itself.
    Settle,
    Undo,
    Redo,
    /// The address has changed to this.
    Follow(String),
    /// Opens another puzzle, so that Back returns to this one.
    Visit(Puzzle, View),
    Mode(Mode),
    Plan(Plan),
    Cue(Cue),
    Calm(bool),
    Dialog(Option<Dialog>),
    Notice(Option<Notice>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Puzzles,
    Share,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Problem(String),
    Remark(String),
}

#[derive(Clone, Debug)]
pub struct State {
    pub cast: Cast,
    pub history: Rc<History>,
    pub people_scale: Scale,
    pub torch_scale: Scale,
    pub is_sliding: bool,
    /// Counts the times that the puzzle was replaced, which outdates whatever is half typed.
    pub revision: u32,
    /// Counts the puzzles visited, each of which gets its own entry in the browser's history.
    pub visits: u32,
    /// `None` until the puzzle as it now stands is solved.
    pub answer: Option<Answer>,
    pub most_across: Option<usize>,
    pub mode: Mode,
    pub is_embedded: bool,
    pub plan: Plan,
    /// The crossings of [`Plan::Chosen`].
    chosen: Rc<Schedule>,
    pub playback: Playback,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
}

impl State {
    pub fn new(address: &str, is_calm: bool) -> Self {
        let mut state = Self {
            cast: Cast::new(Puzzle::classic()),
            history: Rc::default(),
            people_scale: Scale::default(),
            torch_scale: Scale::default(),
            is_sliding: false,
            revision: 0,
            visits: 0,
            answer: None,
            most_across: None,
            mode: Mode::Watch,
            is_embedded: false,
            plan: Plan::Best,
            chosen: Rc::default(),
            playback: Playback::new(is_calm),
            dialog: None,
            notice: None,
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
        self.answer.as_ref()?.total(Plan::Best)
    }

    /// How long the torch lasts, once that is known.
    pub fn torch(&self) -> Option<Time> {
        self.puzzle().torch().or(self.best())
    }

    /// What the address says beyond the puzzle.
    pub fn view(&self) -> View {
        let moves =
            if self.plan == Plan::Chosen { (*self.chosen).clone() } else { Schedule::default() };
        View { mode: self.mode, embed: self.is_embedded, moves, ..View::default() }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.edit(&edit, false),
            Action::Slide(edit) => self.edit(&edit, true),
            Action::Settle => Rc::make_mut(&mut self.history).close_step(),
            Action::Release => {
                self.is_sliding = false;
                self.stretch_torch_scale();
            }
            Action::Undo => self.retrace(History::undo),
            Action::Redo => self.retrace(History::redo),
            Action::Follow(address) => self.follow(&address),
            Action::Visit(puzzle, view) => {
                self.visits += 1;
                self.open(puzzle, View { embed: self.is_embedded, ..view });
            }
            Action::Mode(mode) => {
                self.mode = mode;
                self.start_playback();
            }
            Action::Plan(plan) => {
                self.plan = plan;
                self.load_reel();
                self.playback.cue(Cue::ALL_THROUGH);
            }
            Action::Cue(cue) => self.playback.cue(cue),
            Action::Calm(is_calm) => self.playback.is_calm = is_calm,
            Action::Dialog(dialog) => self.dialog = dialog,
            Action::Notice(notice) => self.notice = notice,
        }
    }

    fn edit(&mut self, edit: &Edit, is_sliding: bool) {
        match self.puzzle().edited(edit) {
            Ok(puzzle) if puzzle == *self.puzzle() => {}
            Ok(puzzle) => {
                Rc::make_mut(&mut self.history).record(&self.cast.puzzle, Some(edit));
                self.revision += u32::from(matches!(edit, Edit::Remove(_)));
                self.is_sliding = is_sliding;
                self.set_puzzle(puzzle);
            }
            Err(error) => self.notice = Some(Notice::Problem(sentence(&error))),
        }
    }

    fn retrace(&mut self, step: fn(&mut History, &Puzzle) -> Option<Puzzle>) {
        if let Some(puzzle) = step(Rc::make_mut(&mut self.history), &self.cast.puzzle) {
            self.revision += 1;
            self.is_sliding = false;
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
        self.revision += 1;
        self.is_sliding = false;
        (self.mode, self.is_embedded) = (view.mode, view.embed);
        (self.dialog, self.notice, self.plan) = (None, None, Plan::Best);
        self.set_puzzle(puzzle);
        if !view.moves.is_empty() {
            self.choose(view.moves);
        }
        self.start_playback();
    }

    fn choose(&mut self, schedule: Schedule) {
        if let Some(answer) = &mut self.answer {
            answer.choose(&self.cast.puzzle, schedule.clone());
        }
        (self.plan, self.chosen) = (Plan::Chosen, Rc::new(schedule));
    }

    fn set_puzzle(&mut self, puzzle: Puzzle) {
        if self.answer.is_none() || puzzle.bare() != self.puzzle().bare() {
            self.answer = Some(Answer::solve(&puzzle));
            if self.plan == Plan::Chosen {
                self.plan = Plan::Best;
            }
        }
        self.most_across = Some(solve::most_across(&puzzle));
        self.cast = Cast::new(puzzle);
        if !self.is_sliding {
            self.people_scale = Scale::for_people(self.puzzle());
            self.torch_scale = Scale::default();
            self.stretch_torch_scale();
        }
        self.load_reel();
    }

    fn stretch_torch_scale(&mut self) {
        let longest = self.answer.as_ref().map(Answer::longest).unwrap_or_default();
        let needed = Scale::for_torch(self.puzzle(), longest, self.people_scale);
        if needed.end > self.torch_scale.end {
            self.torch_scale = needed;
        }
    }

    fn start_playback(&mut self) {
        self.load_reel();
        self.playback.cue(if self.mode == Mode::Watch { Cue::ALL_THROUGH } else { Cue::Before(0) });
    }

    fn load_reel(&mut self) {
        if self.answer.as_ref().is_some_and(|answer| answer.timeline(self.plan).is_none()) {
            self.plan = Plan::Best;
        }
        self.playback.load(self.reel());
    }

    fn reel(&self) -> Option<Reel> {
        let answer = self.answer.as_ref()?;
        let clock = Clock::for_plans(answer.timeline(Plan::Best)?);
        Some(Reel { timeline: answer.timeline(self.plan)?.clone(), torch: self.torch()?, clock })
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
