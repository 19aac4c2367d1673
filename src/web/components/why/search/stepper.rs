//! Stepping through a search, by button and by key.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::search::Search;
use crate::text::{self, t};
use crate::web::components::common::Button;
use crate::web::state::stepper::{Command, Stepper};

impl Reducible for Stepper {
    type Action = (Command, Rc<Search>);

    fn reduce(self: Rc<Self>, (command, shown): Self::Action) -> Rc<Self> {
        self.after(command, &shown).into()
    }
}

/// A listener that has the arrows step the search, and not the animation.
pub fn arrow_keys(send: Callback<Command>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.alt_key() || event.meta_key() {
            return;
        }
        let command = match event.key().as_str() {
            "ArrowLeft" if event.shift_key() => Command::Restart,
            "ArrowRight" if event.shift_key() => Command::Finish,
            "ArrowLeft" => Command::Back,
            "ArrowRight" => Command::Forward,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        send.emit(command);
    })
}

pub fn controls(send: &Callback<Command>, search: &Search, is_running: bool) -> Html {
    let can_go_back = search.steps() > 1;
    let can_go_on = search.end.is_none();
    let on = |command| send.reform(move |_| command);
    let (icon, label, toggle) = if is_running {
        ("pause", t!("pause-search"), Command::Pause)
    } else {
        ("play", t!("play-search"), Command::Play)
    };
    html! {
        <div class="stepper">
            <div class="row">
                <Button
                    icon="start"
                    label={t!("restart-search")}
                    enabled={can_go_back}
                    onclick={on(Command::Restart)}
                />
                <Button
                    icon="back"
                    label={t!("search-back")}
                    enabled={can_go_back}
                    onclick={on(Command::Back)}
                />
                <Button {icon} {label} onclick={on(toggle)} />
                <Button class="primary" enabled={can_go_on} onclick={on(Command::Forward)}>
                    { t!("next-step") }
                </Button>
                <Button
                    icon="end"
                    label={t!("finish-search")}
                    enabled={can_go_on}
                    onclick={on(Command::Finish)}
                />
            </div>
            <p role="status">{ text::search_status(search) }</p>
        </div>
    }
}
