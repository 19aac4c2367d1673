//! The buttons that play, step and set the speed.

use yew::prelude::*;

use crate::text::t;
use crate::web::components::common::{Button, Disclosure};
use crate::web::components::stage::use_frame;
use crate::web::state::Action;
use crate::web::state::player::{Control, Frame};
use crate::web::store;

const SPEEDS: [(f64, &str); 4] = [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
const CROWD_SPEEDS: [(f64, &str); 4] = [
    (1.0, "1×"),
    (4.0, "4×"),
    (100.0, "100×"),
    (10_000.0, "10⁴×"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_crowd: bool,
}

#[component]
pub fn Transport(&Props { is_crowd }: &Props) -> Html {
    let Frame {
        is_running,
        speed,
        animation,
        ..
    } = use_frame();
    html! { <Buttons {is_running} can_play={animation.is_some()} {speed} {is_crowd} /> }
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    is_running: bool,
    can_play: bool,
    speed: f64,
    is_crowd: bool,
}

/// Apart from [`Transport`], so that they are not drawn again on every frame.
#[component]
fn Buttons(
    &ButtonsProps {
        is_running,
        can_play,
        speed,
        is_crowd,
    }: &ButtonsProps,
) -> Html {
    let on = |control| store::on(Action::Move(control));
    let speeds = if is_crowd { CROWD_SPEEDS } else { SPEEDS };
    let (icon, label) = if is_running {
        ("pause", t!("pause-animation"))
    } else {
        ("play", t!("play-animation"))
    };
    html! {
        <div class="transport" role="group" aria-label={t!("playback")}>
            <Button class="step-back" icon="back" label={t!("step-back")} enabled={can_play} onclick={on(Control::Back)} />
            <Button class="toggle primary" {icon} {label} enabled={can_play} onclick={on(Control::Toggle)} />
            <Button class="step-on" icon="forward" label={t!("step-forward")} enabled={can_play} onclick={on(Control::Forward)} />
            <Disclosure label={t!("more-playback")}>
                <Button icon="start" label={t!("to-the-start")} onclick={on(Control::Start)} />
                <Button icon="end" label={t!("to-the-end")} onclick={on(Control::End)} />
                <div class="switch small" role="group" aria-label={t!("speed")}>
                    for (each, name) in speeds {
                        <Button pressed={(each - speed).abs() < 0.1} onclick={on(Control::Speed(each))}>
                            <span translate="no">{ name }</span>
                        </Button>
                    }
                </div>
            </Disclosure>
        </div>
    }
}
