//! The buttons that play, step and set the speed.

use yew::prelude::*;

use crate::text::t;
use crate::web::components::common::{Button, flag, set_to};
use crate::web::components::stage::use_frame;
use crate::web::state::animation::{Control, Frame};
use crate::web::state::playback::PlaybackAction;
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
    /// What its children are, for the style sheet.
    pub beside: &'static str,
    pub children: Html,
}

/// The row of controls: the buttons, and its children beside them.
#[component]
pub fn Transport(
    &Props {
        is_crowd,
        beside,
        ref children,
    }: &Props,
) -> Html {
    let Frame {
        is_running,
        speed,
        animation,
        ..
    } = use_frame();
    let is_expanded = use_state(|| false);
    // A new callback would have the buttons drawn again on every frame.
    let more = use_memo(*is_expanded, |&expanded| MoreControls {
        expanded,
        toggle: set_to(&is_expanded, !expanded),
    });
    html! {
        <div class="controls" data-beside={beside} data-expanded={flag(*is_expanded)}>
            <Buttons
                {is_running}
                can_play={animation.is_some()}
                {speed}
                {is_crowd}
                more={(*more).clone()}
            />
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    is_running: bool,
    can_play: bool,
    speed: f64,
    is_crowd: bool,
    more: MoreControls,
}

/// The controls that few people need.
#[derive(Clone, PartialEq)]
struct MoreControls {
    expanded: bool,
    toggle: Callback<MouseEvent>,
}

/// The buttons are apart from [`Transport`] so that they are not drawn again on every frame.
#[component]
fn Buttons(
    &ButtonsProps {
        is_running,
        can_play,
        speed,
        is_crowd,
        ref more,
    }: &ButtonsProps,
) -> Html {
    let on = |control| store::on(PlaybackAction::Move(control));
    let speeds = if is_crowd { CROWD_SPEEDS } else { SPEEDS };
    let is_chosen = |each: f64| (each - speed).abs() < 0.1;
    let (icon, label) = if is_running {
        ("pause", t!("pause-animation"))
    } else {
        ("play", t!("play-animation"))
    };
    html! {
        <div class="transport" role="group" aria-label={t!("playback")}>
            <Button
                class="step-back"
                icon="back"
                label={t!("step-back")}
                enabled={can_play}
                onclick={on(Control::Back)}
            />
            <Button
                class="toggle primary"
                {icon}
                {label}
                enabled={can_play}
                onclick={on(Control::Toggle)}
            />
            <Button
                class="step-on"
                icon="forward"
                label={t!("step-forward")}
                enabled={can_play}
                onclick={on(Control::Forward)}
            />
            <Button
                icon="more"
                class="disclosure"
                label={t!("more-playback")}
                expanded={more.expanded}
                onclick={&more.toggle}
            />
            if more.expanded {
                <Button icon="start" label={t!("to-the-start")} onclick={on(Control::Start)} />
                <Button icon="end" label={t!("to-the-end")} onclick={on(Control::End)} />
                <div class="switch small" role="group" aria-label={t!("speed")}>
                    for (each, name) in speeds {
                        <Button pressed={is_chosen(each)} onclick={on(Control::Speed(each))}>
                            <span translate="no">{ name }</span>
                        </Button>
                    }
                </div>
            }
        </div>
    }
}
