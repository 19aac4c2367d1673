//! The front door: the riddle's two answers, and the way to another puzzle.

use yew::prelude::*;

use crate::course::LESSONS;
use crate::format::link::Mode;
use crate::generate::Day;
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::web::browser::{self, focus};
use crate::web::components::StateProps;
use crate::web::components::common::{Button, open_day, open_lesson};
use crate::web::state::Action;
use crate::web::state::progress::{DayState, Progress};
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_be_played: bool,
}

#[component]
pub fn FrontDoor(&Props { can_be_played }: &Props) -> Html {
    let show_me = store::with(|_| {
        browser::element(".toggle").inspect(focus::give_to);
        Action::ShowMe
    });
    html! {
        <div class="door">
            if can_be_played {
                <Button class="primary" onclick={store::on(Action::Mode(Mode::Play))}>{ t!("try-it") }</Button>
            }
            <Button onclick={show_me}>{ t!("show-me") }</Button>
        </div>
    }
}

/// What else there is to play or to watch.
#[component]
pub fn Offer(StateProps { state }: &StateProps) -> Html {
    let watch = |plan, words| ("play", words, store::on(Action::Plan(plan)));
    let (icon, words, onclick) = match state.plan() {
        _ if state.route.landing.is_bare() => next_puzzle(&state.progress, state.today),
        _ if state.route.landing.is_posed() => return Html::default(),
        Plan::Best if state.timeline(Plan::Most).is_some() => watch(Plan::Most, t!("offer-most")),
        plan if plan != Plan::Best && state.solving.best().is_some() => {
            watch(Plan::Best, t!("offer-best"))
        }
        _ => return Html::default(),
    };
    html! { <Button class="offer" {icon} {onclick}>{ words }</Button> }
}

/// Today's puzzle, or once that is solved, the next lesson.
fn next_puzzle(progress: &Progress, today: Day) -> (&'static str, Text, Callback<MouseEvent>) {
    let number = today.number().to_string();
    let (words, onclick) = match (progress.day(today), progress.next_lesson(0)) {
        (DayState::Begun, _) => (t!("offer-today-begun", number = number), open_day(today)),
        (DayState::Solved, Some(next)) => (
            t!("offer-lesson", title = text::lesson(&LESSONS[next]).title),
            open_lesson(next),
        ),
        _ => (t!("offer-today", number = number), open_day(today)),
    };
    ("calendar", words, onclick)
}
