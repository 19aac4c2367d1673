//! The plans as bars on one scale, with a playhead on the one that is playing.

use std::rc::Rc;

use yew::prelude::*;

use crate::puzzle::{Puzzle, Time};
use crate::solve::Plan;
use crate::text::{self, t};
use crate::timeline::Timeline;
use crate::web::components::ViewProps;
use crate::web::components::common::{Bar, Button, Range, Segments, flag, in_place, percent};
use crate::web::components::stage::use_frame;
use crate::web::hooks::use_held;
use crate::web::state::animation::Control;
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;
use crate::web::view::narration::narration;
use crate::web::view::workbench::PlansView;

/// Steps of the scrubber.
const NOTCHES: u32 = 1000;
/// In pixels, as in the style sheet.
const THUMB_WIDTH: f64 = 24.0;

#[component]
pub fn PlanBars(ViewProps { view }: &ViewProps<Rc<PlansView>>) -> Html {
    let PlansView {
        ref cast,
        ref rows,
        playing,
        scale,
        torch,
        is_moving,
    } = **view;
    html! {
        <div class="timeline plans" role="group" aria-label={t!("plans")}>
            for (plan, timeline) in rows.iter().cloned() {
                <Row
                    key={plan.key()}
                    cast={cast.clone()}
                    {plan}
                    {timeline}
                    {scale}
                    {torch}
                    is_playing={plan == playing}
                    {is_moving}
                >
                    if plan == playing {
                        <Scrubber puzzle={cast.puzzle.clone()} />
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
        store::send(PlaybackAction::Plan(*plan));
    });
    // The bar's length follows a drag at once, and its many small parts when the drag rests.
    let segments = html! { <Segments cast={cast.clone()} {timeline} /> };
    let holds_segments = props.is_moving && cast.is_many() && !cast.is_crowd();
    let segments = use_held(segments, holds_segments);
    let total = timeline.total();
    let is_late = torch.is_some_and(|torch| total > torch);
    html! {
        // The whole row chooses the plan, and its button is the way there by keyboard.
        <div
            class="plan"
            data-playing={flag(is_playing)}
            title={text::plan_title(&cast.puzzle, plan)}
            onclick={(!is_playing).then(|| choose.clone())}
        >
            <Button pressed={is_playing} onclick={choose}>{ text::plan_name(plan) }</Button>
            <Bar {total} {scale} {torch}>{ segments }{ props.children.clone() }</Bar>
            <span class={classes!("total", is_late.then_some("late"))}>
                { in_place(&text::total(&cast.puzzle, total)) }
            </span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ScrubberProps {
    puzzle: Puzzle,
}

#[component]
fn Scrubber(ScrubberProps { puzzle }: &ScrubberProps) -> Html {
    let frame = use_frame();
    let Some(animation) = &frame.animation else {
        return Html::default();
    };
    let timeline = &animation.timeline;
    let onslide = store::with(|digits: String| {
        let notch = digits.parse::<Time>().unwrap_or_default();
        PlaybackAction::Move(Control::Seek(notch.share_of(Time::whole(NOTCHES))))
    });
    // A value that changed on every frame would be read out on every frame.
    let told = if frame.is_running {
        timeline.after(frame.at.crossing).elapsed
    } else {
        frame.elapsed
    };
    let value = format!(
        "{:.0}",
        told.share_of(timeline.total()) * f64::from(NOTCHES)
    );
    let style = format!("left:{}", percent(frame.elapsed.share_of(timeline.total())));
    html! {
        <>
            <div class="playhead" {style} />
            <Range
                class="scrubber"
                label={t!("timeline")}
                {value}
                spoken={narration(puzzle, &frame)}
                max={NOTCHES.to_string()}
                step="1"
                thumb_width={THUMB_WIDTH}
                {onslide}
            />
        </>
    }
}
