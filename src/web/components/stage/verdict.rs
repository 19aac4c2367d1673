//! The line under the scene: the answer, or in Play, how the game stands.

use yew::prelude::*;

use crate::format::link::Mode;
use crate::game::Standing;
use crate::puzzle::{Puzzle, Time};
use crate::solve::{self, Plan};
use crate::text::{self, Text, t};
use crate::web::components::StateProps;
use crate::web::components::common::Failure;
use crate::web::state::game_view::{Ending, GameView};
use crate::web::state::work::Wait;
use crate::web::state::{State, solving};
use crate::web::store;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Waiting,
}

#[component]
pub fn Verdict(StateProps { state }: &StateProps) -> Html {
    let wait = state.solving.wait();
    let (tone, words) = verdict(state, wait);
    html! {
        <>
            <p id="verdict" data-tone={["", "good", "bad", "waiting"][tone as usize]}>{ words }</p>
            if wait == Some(Wait::Failed) {
                <Failure retry={store::on(solving::Action::Retry)} />
            }
        </>
    }
}

pub fn verdict(state: &State, waiting: Option<Wait>) -> (Tone, Text) {
    match (GameView::of(state), state.solving.verdict(), waiting) {
        (Some(game), ..) => standing(
            state.puzzle(),
            &game,
            state.solving.best(),
            state.solving.torch().filter(|_| !state.route.hides_target),
        ),
        _ if state.route.mode == Mode::Play => (Tone::Plain, t!("play-too-many")),
        _ if state.route.landing.is_posed() => (Tone::Plain, riddle(state)),
        (_, Some(verdict), Some(Wait::Percent(percent @ 1..))) => {
            let (tone, words) = answer(state, verdict);
            let (doing, percent) = (t!("working-it-out"), usize::from(percent));
            (
                tone,
                words.then(t!("progress", doing = doing, percent = percent)),
            )
        }
        (_, Some(verdict), _) => answer(state, verdict),
        (.., Some(Wait::Percent(percent))) => {
            (Tone::Waiting, t!("solving", percent = usize::from(percent)))
        }
        (.., Some(_)) => (Tone::Waiting, t!("not-solved")),
        (.., None) => (Tone::Waiting, Text::default()),
    }
}

fn riddle(state: &State) -> Text {
    let (puzzle, torch) = (state.puzzle(), state.solving.torch());
    let obvious = state.timeline(Plan::Obvious).map(|plan| plan.total());
    let failure = obvious.filter(|&total| Some(total) > torch);
    let failure = failure.map(|total| t!("ask-obvious-fails", total = text::total(puzzle, total)));
    failure.unwrap_or_default().then(text::ask(puzzle, torch))
}

fn answer(state: &State, verdict: solve::Verdict) -> (Tone, Text) {
    let puzzle = state.puzzle();
    let remedy = || {
        state
            .solving
            .remedy()
            .map(|remedy| text::remedy(puzzle, remedy))
    };
    let words = || text::verdict(puzzle, verdict, state.solving.most_across()).then(remedy());
    match (other_plan(state), verdict) {
        (Some((tone, own)), solve::Verdict::Fits { total, .. }) => (
            tone,
            own.then(t!("best-total", total = text::total(puzzle, total))),
        ),
        (Some((_, own)), _) => (Tone::Bad, own.then(words().without_bold())),
        (None, _) => (
            if verdict.fits() {
                Tone::Good
            } else {
                Tone::Bad
            },
            words(),
        ),
    }
}

/// While the scene plays a plan that is slower than the best, or stops early, the verdict speaks
/// of that plan first.
fn other_plan(state: &State) -> Option<(Tone, Text)> {
    let (puzzle, plan) = (state.puzzle(), state.plan());
    let end = state
        .timeline(plan)
        .filter(|_| ![Plan::Best, Plan::Most].contains(&plan))?
        .end();
    let total = text::total(puzzle, end.elapsed);
    if end.across < puzzle.people() {
        return Some((
            Tone::Plain,
            t!(
                "plan-unfinished",
                total = total,
                across = end.across,
                people = puzzle.people()
            ),
        ));
    }
    match (state.solving.best()?, state.solving.torch()?) {
        (best, _) if end.elapsed == best => None,
        (_, torch) if end.elapsed <= torch => Some((Tone::Plain, t!("plan-slower", total = total))),
        (_, torch) => Some((
            Tone::Bad,
            t!(
                "plan-late",
                total = total,
                late = text::total(puzzle, end.elapsed - torch)
            ),
        )),
    }
}

/// Until the player asks or finishes, this says nothing of the best total.
fn standing(
    puzzle: &Puzzle,
    view: &GameView,
    best: Option<Time>,
    torch: Option<Time>,
) -> (Tone, Text) {
    let (game, elapsed) = (&view.game, view.timeline.total());
    let (total, position) = (text::total(puzzle, elapsed), game.position(puzzle.people()));
    let against_torch = || match elapsed.saturating_sub(view.torch) {
        Time::ZERO => t!("game-shown-in-time"),
        late => t!("game-shown-late", late = text::total(puzzle, late)),
    };
    let against_best = best.map(|best| {
        if best < elapsed && view.hides_best {
            t!("game-could-be-quicker")
        } else if best < elapsed {
            t!("game-quicker-possible", total = text::total(puzzle, best))
        } else {
            t!("game-nothing-quicker")
        }
    });
    let words = match (view.ending, torch) {
        (Some(Ending::Won(_)), _) => {
            return (Tone::Good, t!("game-won", total = total).then(against_best));
        }
        (Some(Ending::Lost), _) => return (Tone::Bad, t!("game-lost")),
        (Some(Ending::Replay), _) if elapsed > view.torch => {
            t!("game-replay", total = total).then(against_torch())
        }
        (Some(Ending::Replay), _) => t!("game-replay", total = total).then(against_best),
        (Some(Ending::GivenUp), _) if Some(elapsed) == best => {
            t!("game-shown-best", total = total).then(against_torch())
        }
        (Some(Ending::GivenUp), _) => t!("game-shown-finish", total = total).then(against_torch()),
        (None, Some(torch)) if game.made() == 0 => {
            t!("game-start", torch = text::total(puzzle, torch))
        }
        (None, None) if game.made() == 0 && best.is_some() => t!("game-start-how-quickly"),
        (None, None) if game.made() == 0 => t!("game-start-without-torch"),
        (None, _) if view.standing != Standing::Playing => {
            t!(
                "game-on-the-way",
                who = text::names(puzzle, view.timeline.schedule().crossing(game.made() - 1))
            )
        }
        (None, _) => t!(
            "game-under-way",
            across = position.far(puzzle.people()).len(),
            people = puzzle.people(),
            total = total,
            way = text::way(position.torch_is_near())
        ),
    };
    (Tone::Plain, words)
}
