//! The game's buttons, and at its end, those for what comes next.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::GameProps;
use crate::format::link::Mode;
use crate::game::{Standing, Turn};
use crate::text::{self, Text, t};
use crate::web::browser::sharing;
use crate::web::components::common::{Button, Message, open_lesson};
use crate::web::components::shell::Heading;
use crate::web::state::game_view::{Ending, GameView};
use crate::web::state::links::Sharing;
use crate::web::state::route::{Dialog, Spoiler};
use crate::web::state::{Action, PuzzleSource, State};
use crate::web::store;

#[component]
pub fn Buttons(GameProps { state, view }: &GameProps) -> Html {
    let puzzle = state.puzzle();
    let next_lesson = state
        .lesson()
        .filter(|&lesson| state.source() == Some(PuzzleSource::Lesson(lesson)))
        .and_then(|lesson| {
            state
                .progress
                .next_lesson(lesson + 1)
                .filter(|&next| next != lesson)
        });
    let on = |turn| store::on(Action::Turn(turn));
    let open = |dialog| store::on(Action::Open(dialog));
    let (group, made) = (view.next_crossing().to_vec(), view.game.made());
    let undo = html! { <Button class="undo" icon="undo" label={t!("undo-move")} enabled={made > 0} onclick={on(Turn::Undo)} /> };
    let hint = html! { <Button icon="hint" enabled={view.table.is_some()} onclick={on(Turn::Hint)}>{ t!("hint") }</Button> };
    let more = html! { <Button icon="more" label={t!("more")} onclick={open(Dialog::More)} /> };
    let restart = |class, words| html! { <Button class={classes!(class)} onclick={on(Turn::Restart)}>{ words }</Button> };
    let next = match next_lesson {
        Some(next) => {
            html! { <Button class="primary" onclick={open_lesson(next)}>{ t!("next-puzzle") }</Button> }
        }
        None => {
            html! { <Button class="primary" onclick={open(Dialog::Puzzles)}>{ t!("another-puzzle") }</Button> }
        }
    };
    let buttons = match view.ending {
        None => html! {
            <>
                <Button class="primary cross" enabled={view.standing == Standing::Playing && !group.is_empty()} onclick={on(Turn::Cross)}>
                    { if group.is_empty() || puzzle.common_time().is_some() { t!("cross") } else { t!("cross-in", time = text::duration(puzzle, puzzle.pace(&group))) } }
                </Button>
                { undo }{ hint }{ more }
            </>
        },
        Some(Ending::Lost) => {
            html! { <>{ restart(Some("primary"), t!("try-again")) }{ undo }{ hint }{ more }</> }
        }
        Some(Ending::Won(_)) if view.hides_best => html! {
            <>
                { restart(Some("primary"), t!("try-again")) }
                <Button onclick={store::on(Action::Ask(Spoiler::Review))}>{ t!("how-much-quicker") }</Button>
                { more }
            </>
        },
        Some(Ending::Won(_)) => html! {
            <>
                { next }
                <SendResult />
                <Button class="reason" onclick={store::on(Action::Mode(Mode::Why))}>{ t!("see-the-reason") }</Button>
                { more }
            </>
        },
        Some(Ending::GivenUp) => html! { <>{ next }{ restart(None, t!("try-again")) }{ undo }</> },
        Some(Ending::Replay) => restart(Some("primary"), t!("play-it-yourself")),
    };
    html! { <div class="row turns" role="group" aria-label={t!("game")}>{ buttons }</div> }
}

/// Sends the result, or else copies it, or else shows it to be copied by hand.
#[component]
fn SendResult() -> Html {
    let is_copied = use_state_eq(|| false);
    let onclick = use_callback(is_copied.setter(), |_, is_copied| {
        let (state, is_copied) = (store::state(), is_copied.clone());
        let message = result(&state).zip(state.shared_url(Sharing::Challenge, None, false));
        spawn_local(async move {
            match message.map(|(words, url)| Message {
                words: words.plain(),
                url,
            }) {
                Some(message) if message.send().await => {}
                Some(message) if sharing::copy(&message.whole()).await => is_copied.set(true),
                _ => store::send(Action::Open(Dialog::Share)),
            }
        });
    });
    html! {
        <Button {onclick}>
            <span aria-live="polite">{ if *is_copied { t!("result-copied") } else { t!("send-result") } }</span>
        </Button>
    }
}

/// A won game's result, in lines that spoil nothing.
pub fn result(state: &State) -> Option<Text> {
    let Ending::Won(score) = GameView::of(state)?.ending? else {
        return None;
    };
    let (strip, score) = (score.strip(), text::score(score));
    let line = match state.source() {
        Some(PuzzleSource::Day(day)) => {
            t!(
                "result-line-day",
                number = day.number().to_string(),
                score = score
            )
        }
        Some(source) => {
            let title = Heading::new(source, state.puzzle(), state.today).title;
            t!("result-line-lesson", title = title, score = score)
        }
        None => t!("result-line", score = score),
    };
    Some(t!("result-lines", line = line, strip = strip))
}
