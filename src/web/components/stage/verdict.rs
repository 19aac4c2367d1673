//! The line under the scene: the answer, or in Play, how the game stands.

use crate::format::link::Mode;
use crate::game::Standing;
use crate::puzzle::{Puzzle, Time};
use crate::solve::{Plan, Verdict};
use crate::text::{self, Text, duration, t};
use crate::web::hooks::Waiting;
use crate::web::state::State;
use crate::web::state::play::GameView;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Waiting,
}

#[derive(Clone, PartialEq, Eq)]
pub struct VerdictLine {
    pub tone: Tone,
    pub words: Text,
}

pub fn verdict(state: &State, waiting: Option<&Waiting>) -> VerdictLine {
    let (tone, words) = match (state.game(), state.solving.verdict(), waiting) {
        (Some(game), ..) => {
            standing(state.puzzle(), &game, state.solving.best(), state.solving.torch())
        }
        _ if state.shell.mode == Mode::Play => (Tone::Plain, t!("play-too-many")),
        (_, Some(verdict), _) => answer(state, verdict),
        (.., Some(&Waiting::Progress(percent))) => {
            (Tone::Waiting, t!("solving", percent = usize::from(percent)))
        }
        _ => (Tone::Waiting, t!("not-solved")),
    };
    VerdictLine { tone, words }
}

fn answer(state: &State, verdict: Verdict) -> (Tone, Text) {
    let puzzle = state.puzzle();
    let remedy = || state.solving.remedy().map(|remedy| text::remedy(puzzle, remedy));
    let words = || text::verdict(puzzle, verdict, state.solving.most_across()).then(remedy());
    match (other_plan(state), verdict) {
        (Some((tone, own)), Verdict::Fits { total, .. }) => {
            (tone, own.then(t!("best-total", total = duration(puzzle, total))))
        }
        (Some((_, own)), _) => (Tone::Bad, own.then(words().without_bold())),
        (None, _) => (if verdict.fits() { Tone::Good } else { Tone::Bad }, words()),
    }
}

/// While the scene plays a plan that is slower than the best, or stops early, the verdict speaks
/// of that plan first.
fn other_plan(state: &State) -> Option<(Tone, Text)> {
    let (puzzle, plan) = (state.puzzle(), state.plan());
    let end = state.timeline(plan).filter(|_| ![Plan::Best, Plan::Most].contains(&plan))?.end();
    let total = duration(puzzle, end.elapsed);
    if end.across < puzzle.people() {
        return Some((
            Tone::Plain,
            t!("plan-unfinished", total = total, across = end.across, people = puzzle.people()),
        ));
    }
    match (state.solving.best()?, state.solving.torch()?) {
        (best, _) if end.elapsed == best => None,
        (_, torch) if end.elapsed <= torch => Some((Tone::Plain, t!("plan-slower", total = total))),
        (_, torch) => Some((
            Tone::Bad,
            t!("plan-late", total = total, late = duration(puzzle, end.elapsed - torch)),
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
    let (game, elapsed) = (&view.play.game, view.timeline.total());
    let (total, position) = (duration(puzzle, elapsed), game.position(puzzle.people()));
    match view.standing {
        _ if game.shown() > 0 => {
            let shown = if game.shown() == game.made() {
                t!("game-shown-best", total = total)
            } else {
                t!("game-shown-finish", total = total)
            };
            let rest = match elapsed.saturating_sub(view.torch) {
                Time::ZERO => t!("game-shown-in-time"),
                late => t!("game-shown-late", late = duration(puzzle, late)),
            };
            (Tone::Plain, shown.then(rest))
        }
        Standing::Won => {
            let rest = best.map(|best| {
                if best < elapsed {
                    t!("game-quicker-possible", total = duration(puzzle, best))
                } else {
                    t!("game-nothing-quicker")
                }
            });
            (Tone::Good, t!("game-won", total = total).then(rest))
        }
        Standing::Lost => (Tone::Bad, t!("game-lost")),
        Standing::Playing if game.made() == 0 => match torch {
            Some(torch) => (Tone::Plain, t!("game-start", torch = duration(puzzle, torch))),
            None => (Tone::Plain, t!("game-start-without-torch")),
        },
        Standing::Playing => {
            let (across, way) =
                (position.far(puzzle.people()).len(), text::way(position.torch_is_near()));
            (
                Tone::Plain,
                t!(
                    "game-under-way",
                    across = across,
                    people = puzzle.people(),
                    total = total,
                    way = way
                ),
            )
        }
    }
}
