//! What Watch and Why share: the scene, its controls and the editor.

use std::rc::Rc;

use super::editor::EditorView;
use super::sizes::SizesView;
use super::stage::StageView;
use super::verdict::VerdictView;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::generate::Day;
use crate::link::Mode;
use crate::puzzle::{Time, Words};
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::timeline::Timeline;
use crate::web::state::State;
use crate::web::state::cast::Cast;
use crate::web::state::progress::DayState;
use crate::web::state::solving::Solving;

/// Past this many, twists are left to the editor, unless they are part of a question.
const MOST_TWISTS_INTRODUCED: usize = 3;
/// How far the plans' scale may reach past the longest plan, as a share of that, to show the torch.
const MOST_HEADROOM: f64 = 0.5;

/// The scene, its controls and the editor.
#[derive(Debug, PartialEq)]
pub struct WorkbenchView {
    pub words: WordsView,
    /// The rules, in a line.
    pub intro: Text,
    /// Whether those rules must be in view: beside a stranger's story, or as part of a question.
    pub needs_intro: bool,
    pub sizes: Option<SizesView>,
    pub stage: Rc<StageView>,
    pub offer: Option<Offer>,
    pub verdict: VerdictView,
    pub controls: Controls,
    pub editor: Rc<EditorView>,
}

impl WorkbenchView {
    pub fn new(state: &State, verdict: VerdictView) -> Self {
        let is_watching = state.mode() == Mode::Watch;
        let controls = match state.answer() {
            None => Controls::Replies {
                can_be_played: state.can_be_played(),
            },
            Some(solving) if is_watching => Controls::Plans(PlansView::new(state, solving).into()),
            Some(_) => Controls::Nothing,
        };
        Self {
            words: WordsView::new(state),
            intro: intro(state),
            needs_intro: needs_intro(state),
            sizes: SizesView::new(state),
            stage: StageView::new(state, None).into(),
            offer: if is_watching { Offer::new(state) } else { None },
            verdict,
            controls,
            editor: EditorView::new(state).into(),
        }
    }
}

fn needs_intro(state: &State) -> bool {
    let puzzle = state.puzzle();
    let has_words = !puzzle.words().is_empty() || state.famous_of_page().is_some();
    let poses_added_rules = state.answer().is_none() && !puzzle.rules().are_plain();
    has_words || poses_added_rules
}

fn intro(state: &State) -> Text {
    let puzzle = state.puzzle();
    let people = puzzle.people();
    let who = t!(
        "intro-people",
        people = people,
        spelled = t!("spelled", count = people)
    );
    let is_question = state.answer().is_none();
    let tells_twists = is_question || puzzle.rules().added().len() <= MOST_TWISTS_INTRODUCED;
    who.sentence()
        .then(text::pace(puzzle))
        .then(tells_twists.then(|| text::rules(puzzle)))
}

/// The puzzle's own words, over the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct WordsView {
    /// Without the remark, while that is a secret.
    pub words: Words,
    /// On a famous puzzle's page, its words stand in for any that the puzzle lacks.
    pub of_page: Words,
    pub can_be_changed: bool,
    pub shows_remark: bool,
}

impl WordsView {
    fn new(state: &State) -> Self {
        let mut words = state.puzzle().words().clone();
        let shows_remark = state.answer().is_some();
        if !shows_remark {
            words.remark.clear();
        }
        Self {
            words,
            of_page: match state.famous_of_page() {
                Some(place) => text::built_in_words(&FAMOUS[place]),
                None => Words::NONE,
            },
            can_be_changed: !state.route.is_embedded,
            shows_remark,
        }
    }
}

/// What stands beside the buttons of playback.
#[derive(Debug, PartialEq)]
pub enum Controls {
    /// The two replies to a question: to try it, and to be shown.
    Replies {
        can_be_played: bool,
    },
    Plans(Rc<PlansView>),
    Nothing,
}

/// What else there is to play or to watch.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub words: Text,
    pub leads_to: Offered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offered {
    Plan(Plan),
    Day(Day),
    Lesson(usize),
}

impl Offer {
    fn new(state: &State) -> Option<Self> {
        if state.is_front_door() {
            return Some(Self::next_puzzle(state));
        }
        let solving = state.answer()?;
        let (words, plan) = if state.plan() != Plan::Best && solving.best().is_some() {
            (t!("offer-best"), Plan::Best)
        } else if state.plan() == Plan::Best && solving.timeline(Plan::Most).is_some() {
            let goal = text::goal(state.puzzle());
            (t!("offer-most", goal = goal), Plan::Most)
        } else {
            return None;
        };
        Some(Self {
            words,
            leads_to: Offered::Plan(plan),
        })
    }

    /// Today's puzzle, or once that is solved, the next lesson.
    fn next_puzzle(state: &State) -> Self {
        let today = state.progress.day(state.today);
        if today == DayState::Solved
            && let Some(next) = state.progress.next_lesson(0)
        {
            let title = text::built_in_title(&LESSONS[next]);
            return Self {
                words: t!("offer-lesson", title = title),
                leads_to: Offered::Lesson(next),
            };
        }
        let number = state.today.number().to_string();
        let words = match today {
            DayState::Begun => t!("offer-today-begun", number = number),
            DayState::New | DayState::Solved => t!("offer-today", number = number),
        };
        Self {
            words,
            leads_to: Offered::Day(state.today),
        }
    }
}

/// The plans as bars on one scale.
#[derive(Debug, PartialEq)]
pub struct PlansView {
    pub cast: Cast,
    pub rows: Vec<(Plan, Rc<Timeline>)>,
    pub playing: Plan,
    /// The time that fills the whole width.
    pub scale: Time,
    pub torch: Option<Time>,
    pub is_moving: bool,
}

impl PlansView {
    fn new(state: &State, solving: &Solving) -> Self {
        let playing = state.plan();
        // Beside the best, a plan has a row only while it plays, or if it shows what the obvious way loses.
        let row = |plan| {
            let timeline = state.timeline(plan)?;
            let says_something = match plan {
                Plan::Best | Plan::Chosen => true,
                Plan::Obvious if Some(timeline.total()) > solving.best() => true,
                _ => plan == playing,
            };
            says_something.then(|| (plan, timeline.clone()))
        };
        let rows: Vec<_> = Plan::ALL.into_iter().filter_map(row).collect();
        let longest = rows
            .iter()
            .map(|(_, timeline)| timeline.total())
            .max()
            .unwrap_or_default();
        let torch = solving.torch();
        // A torch far longer than any plan would squeeze them all, so its mark goes off the scale.
        let scale = torch
            .unwrap_or_default()
            .clamp(longest, longest + longest.scaled(MOST_HEADROOM));
        Self {
            cast: state.editor.cast.clone(),
            rows,
            playing,
            scale,
            torch,
            is_moving: state.editor.is_moving,
        }
    }
}
