//! The line under the scene: the question, the answer, or in Play, how the game stands.

use crate::game::Standing;
use crate::link::Mode;
use crate::puzzle::Time;
use crate::solve::{Plan, Verdict};
use crate::text::{self, Text, t};
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::solving::{Solving, Wait};
use crate::web::state::{PuzzleSource, State};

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

fn answer_so_far(state: &State, solving: &Solving) -> (Tone, Text) {
    match (solving.verdict(), solving.wait()) {
        (Some(verdict), Some(Wait::Percent(percent @ 1..))) => {
            let (tone, words) = answer(state, solving, verdict);
            let progress = t!(
                "progress",
                doing = t!("working-it-out"),
                percent = usize::from(percent)
            );
            (tone, words.then(progress))
        }
        (Some(verdict), _) => answer(state, solving, verdict),
        (None, Some(Wait::Percent(percent))) => {
            (Tone::Waiting, t!("solving", percent = usize::from(percent)))
        }
        (None, _) => (Tone::Waiting, t!("not-solved")),
    }
}

fn answer(state: &State, solving: &Solving, verdict: Verdict) -> (Tone, Text) {
    let puzzle = state.puzzle();
    let words = || {
        let remedy = solving.remedy().map(|remedy| text::remedy(puzzle, remedy));
        text::verdict(puzzle, verdict, solving.most_across()).then(remedy)
    };
    match (other_plan(state, solving), verdict) {
        (Some((tone, own)), Verdict::Fits { total, .. }) => (
            tone,
            own.then(t!("best-total", total = text::total(puzzle, total))),
        ),
        (Some((_, own)), _) => (Tone::Bad, own.then(words().without_bold())),
        (None, _) if verdict.fits() => (Tone::Good, words()),
        (None, _) => (Tone::Bad, words()),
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
    let puzzle = state.puzzle();
    let elapsed = game.timeline.total();
    let total = text::total(puzzle, elapsed);
    let late = state
        .target()
        .filter(|&torch| torch < elapsed)
        .map(|torch| elapsed - torch);
    let against_torch = || match late {
        Some(late) => t!("game-shown-late", late = text::total(puzzle, late)),
        None => t!("game-shown-in-time"),
    };
    let against_best = state.best_total().map(|best| {
        if best < elapsed {
            t!("game-quicker-possible", total = text::total(puzzle, best))
        } else {
            t!("game-nothing-quicker")
        }
    });
    match ending {
        Ending::Won(_) if needs_word_on_win(state, game) => (
            Tone::Good,
            t!("game-won-before", total = total).then(against_best),
        ),
        Ending::Won(_) => (Tone::Good, t!("game-won", total = total).then(against_best)),
        Ending::Finished(_) => {
            let quicker = against_best.unwrap_or_else(|| t!("game-could-be-quicker"));
            (Tone::Good, t!("game-won", total = total).then(quicker))
        }
        Ending::Lost => (
            Tone::Bad,
            t!("game-lost").then(state.is_pursued().then(|| t!("game-caught"))),
        ),
        Ending::Replay if late.is_some() => (
            Tone::Plain,
            t!("game-replay", total = total).then(against_torch()),
        ),
        Ending::Replay => (
            Tone::Plain,
            t!("game-replay", total = total).then(against_best),
        ),
        Ending::GivenUp if Some(elapsed) == state.best_total() => (
            Tone::Plain,
            t!("game-shown-best", total = total).then(against_torch()),
        ),
        Ending::GivenUp => (
            Tone::Plain,
            t!("game-shown-finish", total = total).then(against_torch()),
        ),
    }
}

/// A game belongs to its times and rules, so a puzzle can turn out to be won under another title.
/// A day's puzzle has no other, and in a set the player has seen its tick.
pub fn needs_word_on_win(state: &State, game: &GameStatus) -> bool {
    game.was_won_before
        && state.set_place().is_none()
        && !matches!(state.source(), Some(PuzzleSource::Day(_)))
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
