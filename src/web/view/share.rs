//! What can be passed on: links, a result, pictures and a film.

use std::rc::Rc;

use super::heading::HeadingView;
use super::stage::Gauge;
use crate::link::Mode;
use crate::puzzle::{Puzzle, Time};
use crate::solve::{Plan, Verdict};
use crate::text::{self, Text, t};
use crate::timeline::Timeline;
use crate::web::state::animation::Animation;
use crate::web::state::cast::Cast;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::screen::MapShown;
use crate::web::state::sharing::{SharedLink, Sharing};
use crate::web::state::solving::Solving;
use crate::web::state::{PuzzleSource, State};

const MOST_FILMED_CROSSINGS: usize = 40;

#[derive(Debug, PartialEq)]
pub struct ShareView {
    pub puzzle: Puzzle,
    pub mode: Mode,
    /// One for each kind of [`Sharing`].
    pub links: Vec<SharedLink>,
    /// The kinds that the sender can choose in place of the one that spoils nothing.
    pub choices: Vec<Sharing>,
    /// The kind that they most likely mean.
    pub usual: Sharing,
    pub question: Text,
    pub can_join_set: bool,
    pub result: Option<Text>,
    /// For a warning that the puzzle cannot be done.
    pub verdict: Option<Verdict>,
    pub pictures: Rc<PicturesView>,
}

impl ShareView {
    pub fn new(state: &State, game: Option<&GameStatus>) -> Self {
        let mode = state.mode();
        let mut choices = Vec::new();
        if !state.is_guarded() {
            choices.push(Sharing::with_answer(mode));
        }
        if state.can_be_played() && !state.hides_target() {
            choices.push(Sharing::HowQuickly);
        }
        if game.is_some_and(|game| game.timeline.len() > 0) {
            choices.push(Sharing::Moves);
        }
        let (puzzle, question) = if state.hides_target() {
            (
                state.puzzle().with_torch(None),
                t!("question-how-quickly", goal = text::goal(state.puzzle())),
            )
        } else {
            (
                state.puzzle().clone(),
                text::ask(state.puzzle(), state.target()),
            )
        };
        let is_explaining = mode == Mode::Why && state.answer().is_some();
        Self {
            pictures: PicturesView::new(state, &puzzle).into(),
            puzzle,
            mode,
            links: Sharing::ALL
                .map(|sharing| state.shared_link(sharing))
                .into(),
            choices,
            usual: if is_explaining {
                Sharing::Explanation
            } else {
                Sharing::unspoilt(mode)
            },
            question,
            can_join_set: state.can_be_played() && !state.is_guarded(),
            result: game.and_then(|game| result(state, game)),
            verdict: state
                .answer()
                .filter(|_| !state.hides_target())
                .and_then(Solving::verdict),
        }
    }
}

/// The result of a game that the player has finished, in lines that spoil nothing.
pub fn result(state: &State, game: &GameStatus) -> Option<Text> {
    let score = match game.ending? {
        Ending::Won(score) => score,
        Ending::Finished(score) => {
            let total = text::total(state.puzzle(), game.timeline.total());
            return Some(t!(
                "result-line-finished",
                page = match &*state.puzzle().words().title {
                    "" => t!("title"),
                    title => t!("page-and-title", title = title),
                },
                goal = text::goal(state.puzzle()),
                total = total,
                score = text::score(score)
            ));
        }
        Ending::Lost | Ending::GivenUp | Ending::Replay => return None,
    };
    let words = text::score(score);
    let line = match (state.source(), HeadingView::new(state)) {
        (Some(PuzzleSource::Day(day)), _) => t!(
            "result-line-day",
            number = day.number().to_string(),
            score = words
        ),
        (_, Some(HeadingView { title, .. })) => {
            t!("result-line-titled", title = title, score = words)
        }
        (_, None) => t!("result-line", score = words),
    };
    Some(t!("result-lines", line = line, strip = score.strip()))
}

#[derive(Debug, PartialEq)]
pub struct PicturesView {
    pub cast: Cast,
    /// The puzzle as its card states it, with any words of its own.
    pub stated: Puzzle,
    pub answer: Option<AnswerPictures>,
    pub film: Rc<FilmView>,
}

/// For the pictures of the timeline and of the map.
#[derive(Debug, PartialEq)]
pub struct AnswerPictures {
    /// The best plan, and those that differ from it.
    pub plans: Vec<(Plan, Rc<Timeline>)>,
    pub torch: Option<Time>,
    pub map: MapShown,
}

impl PicturesView {
    fn new(state: &State, puzzle: &Puzzle) -> Self {
        // To someone who has yet to see the answer, the torch is part of the question.
        let stated = match state.answer() {
            Some(_) => puzzle.clone(),
            None => puzzle.with_torch(state.target()),
        };
        Self {
            cast: state.editor.cast.clone(),
            stated,
            answer: AnswerPictures::new(state),
            film: FilmView::new(state).into(),
        }
    }
}

impl AnswerPictures {
    fn new(state: &State) -> Option<Self> {
        let best = state.timeline(Plan::Best)?;
        let mut plans = vec![(Plan::Best, best.clone())];
        for plan in [Plan::Obvious, Plan::Pairing, Plan::Chosen] {
            if let Some(timeline) = state.timeline(plan)
                && timeline.schedule() != best.schedule()
            {
                plans.push((plan, timeline.clone()));
            }
        }
        Some(Self {
            plans,
            torch: state.answer()?.torch(),
            map: state.screen.why().map(|why| why.map).unwrap_or_default(),
        })
    }
}

#[derive(Debug, PartialEq)]
pub struct FilmView {
    pub cast: Cast,
    pub title: Text,
    pub gauge: Option<Gauge>,
    /// What would be filmed, or why nothing can be.
    pub animation: Result<Animation, Text>,
    pub is_pursued: bool,
}

impl FilmView {
    fn new(state: &State) -> Self {
        let cast = state.editor.cast.clone();
        let animation = match state
            .animation()
            .filter(|animation| animation.timeline.len() > 0)
        {
            _ if state.answer().is_none() => Err(t!("gif-would-spoil")),
            None => Err(t!("gif-nothing-moves")),
            Some(animation)
                if cast.is_crowd() || animation.timeline.len() > MOST_FILMED_CROSSINGS =>
            {
                Err(t!("gif-too-large", most = MOST_FILMED_CROSSINGS))
            }
            Some(animation) => Ok(animation),
        };
        let title = HeadingView::new(state).map_or_else(|| t!("title"), |it| it.title);
        Self {
            cast,
            title,
            gauge: Gauge::new(state),
            animation,
            is_pursued: state.is_pursued(),
        }
    }
}
