//! What can be passed on: links, a result, pictures and a film.

use std::rc::Rc;

use super::heading::HeadingView;
use super::stage::Gauge;
use crate::game::Score;
use crate::link::Mode;
use crate::puzzle::{Puzzle, Time};
use crate::solve::{Plan, Verdict};
use crate::text::{self, Text, t};
use crate::timeline::Timeline;
use crate::web::state::State;
use crate::web::state::animation::Animation;
use crate::web::state::cast::Cast;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::screen::MapShown;
use crate::web::state::sharing::{SharedLink, Sharing};
use crate::web::state::solving::Solving;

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
    /// The verdict, if it may be shown, so as to warn of a puzzle that cannot be done.
    pub verdict: Option<Verdict>,
    pub pictures: Rc<PicturesView>,
}

impl ShareView {
    pub fn new(state: &State) -> Self {
        let mode = state.mode();
        let game = state.game_status();
        let mut puzzle = state.puzzle().clone();
        let mut verdict = state.answer().and_then(Solving::verdict);
        if state.hides_target() {
            puzzle = puzzle.with_torch(None);
            verdict = None;
        }
        let is_explaining = mode == Mode::Why && state.answer().is_some();
        Self {
            pictures: PicturesView::new(state, &puzzle).into(),
            puzzle,
            mode,
            links: Sharing::ALL
                .map(|sharing| state.shared_link(sharing))
                .into(),
            choices: choices(state, game.as_ref()),
            usual: if is_explaining {
                Sharing::Explanation
            } else {
                Sharing::unspoilt(mode)
            },
            question: question(state),
            can_join_set: state.can_be_played() && !state.is_guarded(),
            result: game.and_then(|game| result(state, &game)),
            verdict,
        }
    }
}

fn choices(state: &State, game: Option<&GameStatus>) -> Vec<Sharing> {
    let mut choices = Vec::new();
    if !state.is_guarded() {
        choices.push(Sharing::with_answer(state.mode()));
    }
    if state.can_be_played() && !state.hides_target() {
        choices.push(Sharing::HowQuickly);
    }
    if game.is_some_and(GameStatus::has_moves) {
        choices.push(Sharing::Moves);
    }
    choices
}

fn question(state: &State) -> Text {
    if state.hides_target() {
        t!("question-how-quickly", goal = text::goal(state.puzzle()))
    } else {
        text::ask(state.puzzle(), state.target())
    }
}

/// The result of a game that the player has finished, in lines that spoil nothing.
pub fn result(state: &State, game: &GameStatus) -> Option<Text> {
    match game.ending? {
        Ending::Won(score) => Some(result_of_win(state, score)),
        Ending::Finished(score) => Some(result_of_finish(
            state.puzzle(),
            game.timeline.total(),
            score,
        )),
        Ending::Lost | Ending::GivenUp | Ending::Replay => None,
    }
}

fn result_of_win(state: &State, score: Score) -> Text {
    let words = text::score(score);
    let line = if let Some(day) = state.day() {
        t!(
            "result-line-day",
            number = day.number().to_string(),
            score = words
        )
    } else if let Some(heading) = HeadingView::new(state) {
        t!("result-line-titled", title = heading.title, score = words)
    } else {
        t!("result-line", score = words)
    };
    t!("result-lines", line = line, strip = score.strip())
}

fn result_of_finish(puzzle: &Puzzle, total: Time, score: Score) -> Text {
    let page = match &*puzzle.words().title {
        "" => t!("title"),
        title => t!("page-and-title", title = title),
    };
    t!(
        "result-line-finished",
        page = page,
        goal = text::goal(puzzle),
        total = text::total(puzzle, total),
        score = text::score(score)
    )
}

#[derive(Debug, PartialEq)]
pub struct PicturesView {
    pub cast: Cast,
    /// The puzzle as its card states it, with any words of its own.
    pub stated: Puzzle,
    pub answer: Option<AnswerPictures>,
    pub film: Rc<FilmView>,
}

/// What the pictures of the timeline and of the map draw.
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
        Self {
            cast: state.editor.cast.clone(),
            title: HeadingView::new(state).map_or_else(|| t!("title"), |heading| heading.title),
            gauge: Gauge::new(state),
            animation: animation_to_film(state),
            is_pursued: state.is_pursued(),
        }
    }
}

fn animation_to_film(state: &State) -> Result<Animation, Text> {
    if state.answer().is_none() {
        return Err(t!("gif-would-spoil"));
    }
    let animation = match state.animation() {
        Some(animation) if animation.timeline.len() > 0 => animation,
        _ => return Err(t!("gif-nothing-moves")),
    };
    if state.editor.cast.is_crowd() || animation.timeline.len() > MOST_FILMED_CROSSINGS {
        return Err(t!("gif-too-large", most = MOST_FILMED_CROSSINGS));
    }
    Ok(animation)
}
