//! The two replies to a puzzle that is posed, and the way to another puzzle.

use yew::prelude::*;

use crate::link::Mode;
use crate::text::t;
use crate::web::browser::focus;
use crate::web::components::common::{Button, open_day, open_lesson};
use crate::web::state::Action;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;
use crate::web::view::workbench::{Offer, Offered};

pub fn replies(can_be_played: bool) -> Html {
    let show_me = store::with(|_| {
        focus::give_to_first(".toggle");
        Action::ShowMe
    });
    let try_it = store::on(Action::Mode(Mode::Play));
    html! {
        <div class="door">
            if can_be_played {
                <Button class="primary" onclick={try_it}>{ t!("try-it") }</Button>
            }
            <Button onclick={show_me}>{ t!("show-me") }</Button>
        </div>
    }
}

/// What else there is to play or to watch.
pub fn offer(view: &Offer) -> Html {
    let (icon, onclick) = match view.leads_to {
        Offered::Plan(plan) => ("play", store::on(PlaybackAction::Plan(plan))),
        Offered::Day(day) => ("calendar", open_day(day)),
        Offered::Lesson(place) => ("calendar", open_lesson(place, Mode::Play)),
    };
    html! { <Button class="offer" {icon} {onclick}>{ view.words.clone() }</Button> }
}
