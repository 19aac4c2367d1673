//! The plans as bars on one scale, with a playhead on the one that is playing. Beside the best, a
//! plan has a row only while it plays, or if it shows what the obvious way loses.

use std::rc::Rc;

use yew::prelude::*;

use crate::puzzle::Time;
use crate::solve::Plan;
use crate::text::{self, t};
use crate::timeline::Timeline;
use crate::web::components::StateProps;
use crate::web::components::common::{Bar, Button, Range, Segments, flag, percent};
use crate::web::components::stage::{narration, use_frame};
use crate::web::hooks::use_held;
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::player::Control;
use crate::web::store;

/// Steps of the scrubber.
const NOTCHES: u32 = 1000;

#[component]
pub fn PlanBars(StateProps { state }: &StateProps) -> Html {
    let (cast, solving, playing) = (&state.editor.cast, &state.solving, state.plan());
    let is_moving = state.editor.is_moving;
    let says_something = |&(plan, timeline): &(Plan, &Rc<Timeline>)| match plan {
        Plan::Best | Plan::Chosen => true,
        Plan::Obvious if Some(timeline.total()) > solving.best() => true,
        _ => plan == playing,
    };
    let rows = Plan::ALL
        .into_iter()
        .filter_map(|plan| Some((plan, state.timeline(plan)?)));
    let rows: Vec<_> = rows.filter(says_something).collect();
    let longest = rows
        .iter()
        .map(|(_, timeline)| timeline.total())
        .max()
        .unwrap_or_default();
    // A torch far longer than any plan would squeeze them all, so its mark goes off the scale.
    let scale = longest.max(
        solving
            .torch()
            .unwrap_or_default()
            .min(longest + longest.scaled(0.5)),
    );
    html! {
        <div class="timeline plans" role="group" aria-label={t!("plans")}>
            for (plan, timeline) in rows {
                <Row key={plan.key()} cast={cast.clone()} {plan} {timeline} {scale} torch={solving.torch()}
                    is_playing={plan == playing} {is_moving}>
                    if plan == playing {
                        <Scrubber {state} />
                    }
                </Row>
            }
            if cast.is_crowd() {
                <p class="muted">{ t!("plans-ramp") }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cast: Cast,
    plan: Plan,
    timeline: Rc<Timeline>,
    scale: Time,
    torch: Option<Time>,
    is_playing: bool,
    is_moving: bool,
    /// What lies over the bar.
    children: Html,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let &RowProps {
        ref cast,
        plan,
        ref timeline,
        scale,
        torch,
        is_playing,
        ..
    } = props;
    let choose = use_callback(plan, |event: MouseEvent, plan| {
        event.stop_propagation();
        store::send(Action::Plan(*plan));
    });
    // The bar's length follows a drag at once, and its many small parts when the drag rests.
    let segments = html! { <Segments cast={cast.clone()} {timeline} /> };
    let segments = use_held(
        segments,
        props.is_moving && cast.is_many() && !cast.is_crowd(),
    );
    let total = timeline.total();
    html! {
        // The whole row chooses the plan, and its button is the way there by keyboard.
        <div class="plan" data-playing={flag(is_playing)} title={text::plan_title(plan)} onclick={(!is_playing).then(|| choose.clone())}>
            <Button pressed={is_playing} onclick={choose}>{ text::plan_name(plan) }</Button>
            <Bar {total} {scale} {torch}>{ segments }{ props.children.clone() }</Bar>
            <span class={classes!("total", torch.filter(|&torch| total > torch).map(|_| "late"))}>
                { text::total(&cast.puzzle, total) }
            </span>
        </div>
    }
}

#[component]
fn Scrubber(StateProps { state }: &StateProps) -> Html {
    let frame = use_frame();
    let Some(timeline) = frame.animation.as_ref().map(|it| &it.timeline) else {
        return Html::default();
    };
    let onslide = store::with(|digits: String| {
        let notch = digits.parse::<Time>().unwrap_or_default();
        Action::Move(Control::Seek(notch.share_of(Time::whole(NOTCHES))))
    });
    // A value that changed on every frame would be read out on every frame.
    let told = if frame.is_running {
        timeline.after(frame.at.crossing).elapsed
    } else {
        frame.elapsed
    };
    html! {
        <>
            <div class="playhead" style={format!("left:{}", percent(frame.elapsed.share_of(timeline.total())))} />
            <Range
                class="scrubber"
                label={t!("timeline")}
                value={format!("{:.0}", told.share_of(timeline.total()) * f64::from(NOTCHES))}
                spoken={narration(state.puzzle(), &frame)}
                max={NOTCHES.to_string()}
                step="1"
                thumb_width=24.0
                {onslide}
            />
        </>
    }
}
