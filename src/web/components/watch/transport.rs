//! The buttons that play, step and set the speed.

use yew::prelude::*;

use crate::text::t;
use crate::web::components::common::Button;
use crate::web::hooks::use_dispatch;
use crate::web::state::playback::{Action, Control};

const SPEEDS: [(f64, &str); 4] = [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
const CROWD_SPEEDS: [(f64, &str); 4] =
    [(1.0, "1×"), (4.0, "4×"), (100.0, "100×"), (10_000.0, "10⁴×")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_running: bool,
    pub can_play: bool,
    pub speed: f64,
    pub is_crowd: bool,
}

#[component]
pub fn Transport(&Props { is_running, can_play: enabled, speed, is_crowd }: &Props) -> Html {
    let dispatch = use_dispatch();
    let on = |control| dispatch.on(Action::Move(control));
    let (icon, label) =
        if is_running { ("pause", t!("pause-animation")) } else { ("play", t!("play-animation")) };
    let speeds = if is_crowd { CROWD_SPEEDS } else { SPEEDS };
    html! {
        <div class="transport">
            <div class="row" role="group" aria-label={t!("playback")}>
                <Button icon="start" label={t!("to-the-start")} {enabled} onclick={on(Control::Start)} />
                <Button icon="back" label={t!("step-back")} {enabled} onclick={on(Control::Back)} />
                <Button class="primary" {icon} {label} {enabled} onclick={on(Control::Toggle)} />
                <Button icon="forward" label={t!("step-forward")} {enabled} onclick={on(Control::Forward)} />
                <Button icon="end" label={t!("to-the-end")} {enabled} onclick={on(Control::End)} />
            </div>
            <div class="switch small" role="group" aria-label={t!("speed")}>
                for (each, name) in speeds {
                    <Button pressed={(each - speed).abs() < 0.1} {enabled} onclick={dispatch.on(Action::Speed(each))}>
                        <span translate="no">{ name }</span>
                    </Button>
                }
            </div>
        </div>
    }
}
