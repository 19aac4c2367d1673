//! The game's buttons, and at its end, those for what comes next.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::game::Turn;
use crate::link::Mode;
use crate::text::{Text, t};
use crate::web::browser::sharing;
use crate::web::components::common::{Button, Message, open_famous, open_lesson, open_new};
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, SetPage, Spoiler};
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::view::play::GameButton;

pub fn draw(button: GameButton) -> Html {
    let take = |turn| store::on(Action::Turn(turn));
    let open = |dialog| store::on(Action::Open(dialog));
    let primary = |words: Text, onclick: Callback<MouseEvent>| {
        html! {
            <Button class="primary" {onclick}>{ words }</Button>
        }
    };
    match button {
        GameButton::Cross { words, is_enabled } => html! {
            <Button class="primary cross" enabled={is_enabled} onclick={take(Turn::Cross)}>
                { words }
            </Button>
        },
        GameButton::Undo { is_enabled } => html! {
            <Button
                class="undo"
                icon="undo"
                label={t!("undo-move")}
                enabled={is_enabled}
                onclick={take(Turn::Undo)}
            />
        },
        GameButton::Hint { is_enabled } => html! {
            <Button icon="hint" enabled={is_enabled} onclick={take(Turn::Hint)}>
                { t!("hint") }
            </Button>
        },
        GameButton::More => html! {
            <Button icon="more" label={t!("more")} onclick={open(Dialog::More)} />
        },
        GameButton::Restart { words, is_primary } => {
            let class = classes!(is_primary.then_some("primary"));
            html! { <Button {class} onclick={take(Turn::Restart)}>{ words }</Button> }
        }
        GameButton::NextLesson(place) => primary(t!("next-puzzle"), open_lesson(place, Mode::Play)),
        GameButton::NextFamous(place) => {
            primary(t!("another-puzzle"), open_famous(place, Mode::Play))
        }
        GameButton::NextInSet(id, place) => {
            primary(t!("next-puzzle"), store::on(SetsAction::Play(id, place)))
        }
        GameButton::HandIn(id) => primary(t!("hand-in"), open(Dialog::Set(id, SetPage::HandIn))),
        GameButton::AnotherPuzzle { level, has_twists } => {
            primary(t!("another-puzzle"), open_new(level, has_twists))
        }
        GameButton::SendResult { words, link } => {
            let message = link.url(None, false).map(|url| Message {
                words: words.plain(),
                url,
            });
            html! { <SendResult {message} /> }
        }
        GameButton::HowMuchQuicker => html! {
            <Button onclick={store::on(Action::Ask(Spoiler::Review))}>
                { t!("how-much-quicker") }
            </Button>
        },
        GameButton::SeeTheReason => html! {
            <Button class="reason" onclick={store::on(Action::Mode(Mode::Why))}>
                { t!("see-the-reason") }
            </Button>
        },
    }
}

#[derive(PartialEq, Properties)]
struct SendProps {
    /// `None` if the puzzle is too long for a link.
    message: Option<Message>,
}

/// Sends the result, or else copies it, or else shows it to be copied by hand.
#[component]
fn SendResult(SendProps { message }: &SendProps) -> Html {
    let is_copied = use_state_eq(|| false);
    let onclick = use_callback((message.clone(), is_copied.setter()), |_, held| {
        let (message, is_copied) = held.clone();
        spawn_local(async move {
            match message {
                Some(message) if message.send().await => {}
                Some(message) if sharing::copy(&message.whole()).await => is_copied.set(true),
                _ => store::send(Action::Open(Dialog::Share)),
            }
        });
    });
    let label = if *is_copied {
        t!("result-copied")
    } else {
        t!("send-result")
    };
    html! { <Button {onclick}><span aria-live="polite">{ label }</span></Button> }
}
