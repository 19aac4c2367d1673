//! A game's small dialogs.

use yew::prelude::*;

use crate::game::Turn;
use crate::link::Mode;
use crate::text::{Text, t};
use crate::web::components::common::Button;
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::game_status::Ending;
use crate::web::store;
use crate::web::view::dialog::MoreView;

/// What few players need.
pub fn more(view: &MoreView) -> Html {
    let on = |turn| store::on(Action::Turn(turn));
    let see_the_reason = store::on(Action::Mode(Mode::Why));
    let give_up = store::on(Action::Ask(Spoiler::GiveUp));
    let check = store::on(Action::Open(Dialog::Check));
    html! {
        <div class="stack menu">
            if view.can_redo {
                <Button icon="redo" onclick={on(Turn::Redo)}>{ t!("redo-move") }</Button>
            }
            if let Some(Ending::Won(_) | Ending::Finished(_)) = view.ending {
                <Button icon="restart" onclick={on(Turn::Restart)}>{ t!("play-again") }</Button>
                if !view.is_guarded {
                    <Button icon="hint" onclick={see_the_reason}>{ t!("see-the-reason") }</Button>
                }
            } else {
                if view.moves_made > 0 {
                    <Button icon="restart" onclick={on(Turn::Restart)}>{ t!("restart") }</Button>
                }
                if !view.is_guarded {
                    <Button icon="end" enabled={view.can_give_up} onclick={give_up}>
                        { t!("give-up") }
                    </Button>
                }
            }
            <Button icon="tick" onclick={check}>{ t!("check-a-schedule") }</Button>
        </div>
    }
}

pub fn spoiler_warning(spoiler: Spoiler) -> Html {
    question(
        t!("show-answer-warning"),
        (t!("keep-trying"), Action::Close),
        (t!("show-answer"), Action::Reveal(spoiler)),
    )
}

pub fn guarded() -> Html {
    html! {
        <div class="stack menu">
            <p>{ t!("guarded-advice") }</p>
            <div class="row">
                <Button class="primary" onclick={store::on(Action::Close)}>
                    { t!("keep-trying") }
                </Button>
            </div>
        </div>
    }
}

pub fn whose_game() -> Html {
    question(
        t!("whose-game-warning"),
        (t!("keep-own-game"), Action::KeepOwnGame),
        (t!("adopt-linked-game"), Action::AdoptLinkedGame),
    )
}

/// A warning and two answers, of which the safe one stands out.
fn question(
    warning: Text,
    (safe_words, safe): (Text, Action),
    (other_words, other): (Text, Action),
) -> Html {
    html! {
        <div class="stack menu">
            <p>{ warning }</p>
            <div class="row">
                <Button class="primary" onclick={store::on(safe)}>{ safe_words }</Button>
                <Button onclick={store::on(other)}>{ other_words }</Button>
            </div>
        </div>
    }
}
