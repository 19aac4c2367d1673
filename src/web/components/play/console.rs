//! What stands under the scene in a game: the rules, what the game has to say, and the buttons.

use yew::prelude::*;

use super::GameProps;
use super::buttons::Buttons;
use crate::course::LESSONS;
use crate::explain::idea::idea;
use crate::game::Review;
use crate::puzzle::{Puzzle, Time};
use crate::text::{self, Text, t};
use crate::web::browser::{self, focus};
use crate::web::components::common::TwistSentence;
use crate::web::components::stage::Verdict;
use crate::web::state::PuzzleSource;
use crate::web::state::game_view::{Ending, GameView};

#[component]
pub fn Console(GameProps { state, view }: &GameProps) -> Html {
    let (puzzle, lesson) = (state.puzzle(), state.lesson());
    // At the end there is nobody left to choose.
    use_effect_with(view.ending.is_some(), |&has_ended| {
        if has_ended && browser::element(".choices :focus").is_some() {
            browser::element(".turns .primary").inspect(focus::give_to);
        }
    });
    let twists = puzzle.rules().added();
    let attention = state.lit();
    let (tone, advice) = advice(puzzle, view).unzip();
    let is_answered =
        matches!(view.ending, Some(Ending::Won(_) | Ending::GivenUp)) && !view.hides_best;
    let idea = is_answered.then(|| match lesson {
        Some(lesson) => Some(text::lesson(&LESSONS[lesson]).idea),
        None => Some(text::idea(
            puzzle,
            idea(view.table.as_ref()?, view.game.groups())?,
        )),
    });
    let is_today = is_answered && state.source() == Some(PuzzleSource::Day(state.today));
    let tomorrow = is_today.then(|| {
        t!("days-solved", count = state.progress.days_solved()).then(t!("next-at-midnight"))
    });
    html! {
        <div class="console" data-ended={view.ending.map(|_| "")}>
            <ul class="twist-list" aria-label={t!("rules")}>
                // Many twists need the room, and those puzzles' stories say how many cross.
                if twists.len() < 3 || !matches!(state.source(), Some(PuzzleSource::Lesson(_) | PuzzleSource::Famous(..))) {
                    <li class="muted">{ text::pace(puzzle) }</li>
                }
                for (place, rule) in twists.into_iter().enumerate() {
                    <li data-rule={place.to_string()} tabindex="0"><TwistSentence puzzle={puzzle.clone()} {rule} {attention} /></li>
                }
                if let Some(scope) = text::scope(puzzle) {
                    <li class="muted">{ scope }</li>
                }
            </ul>
            <div class="turn">
                <Verdict {state} />
                <div id="advice" role="status" class={tone}>
                    <p>{ advice.unwrap_or_default().then(tomorrow) }</p>
                    if let Some(idea) = idea.flatten() {
                        <p class="note">{ idea }</p>
                    }
                </div>
                <Buttons {state} view={view.clone()} />
            </div>
        </div>
    }
}

/// A refusal, a hint or a word on how the game ended, after the class that it is shown in.
fn advice(puzzle: &Puzzle, view: &GameView) -> Option<(&'static str, Text)> {
    if let Some(refusal) = &view.refusal {
        return Some(("problem", text::refusal(puzzle, refusal)));
    }
    if let Some(hint) = view
        .table
        .as_ref()
        .and_then(|table| view.game.advice(puzzle, table, view.torch))
    {
        return Some(("note", text::advice(puzzle, hint)));
    }
    let words = match view.ending? {
        Ending::Won(score) => t!("score", score = text::score(score)),
        Ending::GivenUp => return None,
        Ending::Replay => t!("replay-is-not-yours"),
        Ending::Lost => {
            let grades = Review::new(&view.game, view.table.as_ref()?)?.grades;
            t!(
                "game-went-wrong",
                crossing = grades.iter().position(|it| it.wasted > Time::ZERO)? + 1
            )
        }
    };
    Some(("ending", words))
}
