//! Stepping through a search, by button and by key.

use yew::prelude::*;

use crate::explain::search::Search;
use crate::text::{self, t};
use crate::web::components::common::{Button, set_to};

/// More steps than any search takes.
const TO_THE_END: usize = usize::MAX;

/// How many steps a search is asked for. After an edit it takes as many again.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stepper {
    pub steps: usize,
    is_running: bool,
}

impl Stepper {
    pub fn stopped(steps: usize) -> Self {
        Self {
            steps,
            is_running: false,
        }
    }

    pub fn running(steps: usize) -> Self {
        Self {
            steps,
            is_running: true,
        }
    }

    pub fn is_running_in(self, search: &Search) -> bool {
        self.is_running && search.end.is_none()
    }
}

/// A listener that has the arrows step the search, and not the animation.
pub fn arrow_keys(stepper: &UseStateHandle<Stepper>, search: &Search) -> Callback<KeyboardEvent> {
    let setter = stepper.setter();
    let taken = search.steps();
    Callback::from(move |event: KeyboardEvent| {
        if event.alt_key() || event.meta_key() {
            return;
        }
        let steps = match event.key().as_str() {
            "ArrowLeft" if event.shift_key() => 0,
            "ArrowRight" if event.shift_key() => TO_THE_END,
            "ArrowLeft" => taken.saturating_sub(1),
            "ArrowRight" => taken + 1,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        setter.set(Stepper::stopped(steps));
    })
}

pub fn controls(stepper: &UseStateHandle<Stepper>, search: &Search) -> Html {
    let taken = search.steps();
    let can_go_back = taken > 1;
    let can_go_on = search.end.is_none();
    let stop_at = |steps| set_to(stepper, Stepper::stopped(steps));
    let (icon, label, toggled) = if stepper.is_running_in(search) {
        ("pause", t!("pause-search"), Stepper::stopped(taken))
    } else {
        // A search that has ended plays again from its start.
        let from = if can_go_on { taken } else { 0 };
        ("play", t!("play-search"), Stepper::running(from))
    };
    html! {
        <div class="stepper">
            <div class="row">
                <Button
                    icon="start"
                    label={t!("restart-search")}
                    enabled={can_go_back}
                    onclick={stop_at(0)}
                />
                <Button
                    icon="back"
                    label={t!("search-back")}
                    enabled={can_go_back}
                    onclick={stop_at(taken.saturating_sub(1))}
                />
                <Button {icon} {label} onclick={set_to(stepper, toggled)} />
                <Button class="primary" enabled={can_go_on} onclick={stop_at(taken + 1)}>
                    { t!("next-step") }
                </Button>
                <Button
                    icon="end"
                    label={t!("finish-search")}
                    enabled={can_go_on}
                    onclick={stop_at(TO_THE_END)}
                />
            </div>
            <p role="status">{ text::search_status(search) }</p>
        </div>
    }
}
