//! The line under the scene: the question, the answer, or in Play, how the game stands.

use crate::game::Standing;
use crate::link::Mode;
use crate::puzzle::Time;
use crate::solve::{Plan, Verdict};
use crate::text::{self, Text, t};
use crate::web::state::State;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::solving::{Solving, Wait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VerdictView {
    pub tone: Tone,
    pub words: Text,
    /// Whether a worker has failed, so that the user can ask again.
    pub has_failed: bool,
}

impl VerdictView {
    pub fn new(state: &State, game: Option<&GameStatus>) -> Self {
        let (tone, words) = match (game, state.answer()) {
            (Some(game), _) => of_game(state, game),
            _ if state.mode() == Mode::Play => (Tone::Plain, why_no_game(state)),
            (None, None) => (Tone::Plain, question(state)),
            (None, Some(solving)) => answer_so_far(state, solving),
        };
        Self {
            tone,
            words,
            has_failed: state.wait() == Some(Wait::Failed),
        }
    }
}

fn why_no_game(state: &State) -> Text {
    if state.puzzle().is_one_way() {
        t!("play-too-many")
    } else {
        t!("game-nothing-to-do")
    }
}

fn question(state: &State) -> Text {
    let puzzle = state.puzzle();
    let failure = state.failing_plan().map(|plan| {
        t!(
            "ask-obvious-fails",
            total = text::total(puzzle, plan.total())
        )
    });
    failure
        .unwrap_or_default()
        .then(text::ask(puzzle, state.target()))
}

/// The answer, or how far the solvers have come with it.
fn answer_so_far(state: &State, solving: &Solving) -> (Tone, Text) {
    let Some(verdict) = solving.verdict() else {
        let words = match solving.wait() {
            Some(Wait::Percent(percent)) => t!("solving", percent = usize::from(percent)),
            Some(Wait::Failed) | None => t!("not-solved"),
        };
        return (Tone::Waiting, words);
    };
    let (tone, mut words) = answer(state, solving, verdict);
    if let Some(Wait::Percent(percent @ 1..)) = solving.wait() {
        let doing = t!("working-it-out");
        words = words.then(t!(
            "progress",
            doing = doing,
            percent = usize::from(percent)
        ));
    }
    (tone, words)
}

fn answer(state: &State, solving: &Solving, verdict: Verdict) -> (Tone, Text) {
    let puzzle = state.puzzle();
    let of_best = || {
        let remedy = solving.remedy().map(|remedy| text::remedy(puzzle, remedy));
        text::verdict(puzzle, verdict, solving.most_across()).then(remedy)
    };
    let Some((tone, of_plan)) = other_plan(state, solving) else {
        let tone = if verdict.fits() {
            Tone::Good
        } else {
            Tone::Bad
        };
        return (tone, of_best());
    };
    if let Verdict::Fits { total, .. } = verdict {
        let best_total = t!("best-total", total = text::total(puzzle, total));
        (tone, of_plan.then(best_total))
    } else {
        (Tone::Bad, of_plan.then(of_best().without_bold()))
    }
}

/// While the scene plays a plan that is slower than the best, or stops early, the verdict speaks
/// of that plan first.
fn other_plan(state: &State, solving: &Solving) -> Option<(Tone, Text)> {
    let puzzle = state.puzzle();
    let plan = state.plan();
    if matches!(plan, Plan::Best | Plan::Most) {
        return None;
    }
    let end = state.timeline(plan)?.end();
    let total = text::total(puzzle, end.elapsed);
    if end.home < puzzle.people() {
        let words = t!(
            "plan-unfinished",
            goal = text::goal(puzzle),
            total = total,
            across = end.home,
            people = puzzle.people()
        );
        return Some((Tone::Plain, words));
    }
    if end.elapsed == solving.best()? {
        return None;
    }
    Some(match end.elapsed.saturating_sub(solving.torch()?) {
        Time::ZERO => (Tone::Plain, t!("plan-slower", total = total)),
        late => (
            Tone::Bad,
            t!("plan-late", total = total, late = text::total(puzzle, late)),
        ),
    })
}

fn of_game(state: &State, game: &GameStatus) -> (Tone, Text) {
    let Some(ending) = game.ending else {
        return (Tone::Plain, game_under_way(state, game));
    };
    let tone = match ending {
        Ending::Won(_) | Ending::Finished(_) => Tone::Good,
        Ending::Lost => Tone::Bad,
        Ending::Replay | Ending::GivenUp => Tone::Plain,
    };
    (tone, game_ended(state, game, ending))
}

fn game_ended(state: &State, game: &GameStatus, ending: Ending) -> Text {
    let elapsed = game.timeline.total();
    let total = text::total(state.puzzle(), elapsed);
    let against_best = against_best(state, elapsed);
    let against_torch = || match lateness(state, elapsed) {
        Some(late) => t!("game-shown-late", late = text::total(state.puzzle(), late)),
        None => t!("game-shown-in-time"),
    };
    match ending {
        Ending::Won(_) if was_won_elsewhere(state, game) => {
            t!("game-won-before", total = total).then(against_best)
        }
        Ending::Won(_) => t!("game-won", total = total).then(against_best),
        Ending::Finished(_) => {
            let quicker = against_best.unwrap_or_else(|| t!("game-could-be-quicker"));
            t!("game-won", total = total).then(quicker)
        }
        Ending::Lost if state.is_pursued() => t!("game-lost").then(t!("game-caught")),
        Ending::Lost => t!("game-lost"),
        Ending::Replay if lateness(state, elapsed).is_some() => {
            t!("game-replay", total = total).then(against_torch())
        }
        Ending::Replay => t!("game-replay", total = total).then(against_best),
        Ending::GivenUp if Some(elapsed) == state.best_total() => {
            t!("game-shown-best", total = total).then(against_torch())
        }
        Ending::GivenUp => t!("game-shown-finish", total = total).then(against_torch()),
    }
}

/// By how much a total outlasts the torch, if it does.
fn lateness(state: &State, elapsed: Time) -> Option<Time> {
    let torch = state.target()?;
    (elapsed > torch).then(|| elapsed - torch)
}

/// Whether a total can be beaten, if the player may know.
fn against_best(state: &State, elapsed: Time) -> Option<Text> {
    let best = state.best_total()?;
    Some(if best < elapsed {
        t!(
            "game-quicker-possible",
            total = text::total(state.puzzle(), best)
        )
    } else {
        t!("game-nothing-quicker")
    })
}

/// Whether the player needs telling why the game is won already. A game belongs to its times and
/// rules, so it may have been won under another title. A day's puzzle has no other title, and in a
/// set the player has seen its tick.
pub fn was_won_elsewhere(state: &State, game: &GameStatus) -> bool {
    game.was_won_before && state.set_place().is_none() && state.day().is_none()
}

fn game_under_way(state: &State, game: &GameStatus) -> Text {
    let puzzle = state.puzzle();
    match (game.timeline.len(), state.target()) {
        (0, Some(torch)) => t!(
            "game-start",
            goal = text::goal(puzzle),
            torch = text::total(puzzle, torch)
        ),
        (0, None) if state.hides_target() => {
            t!("game-start-how-quickly", goal = text::goal(puzzle))
        }
        (0, None) => t!("game-start-without-torch", goal = text::goal(puzzle)),
        // The game has ended, but the scene has yet to show how.
        (made, _) if game.standing != Standing::Playing => {
            let walkers = game.timeline.schedule().crossing(made - 1);
            t!("game-on-the-way", who = text::names(puzzle, walkers))
        }
        _ => t!(
            "game-under-way",
            goal = text::goal(puzzle),
            across = game.timeline.end().home,
            people = puzzle.people(),
            total = text::total(puzzle, game.timeline.total()),
            way = text::way(game.position.torch_is_near())
        ),
    }
}
