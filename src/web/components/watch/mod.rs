//! Watch: the controls of playback, the plans, the schedule, and all the others that fit.

mod every_way;
mod landing;
mod plan_bars;
mod schedule;
mod transport;

use every_way::EveryWay;
use landing::{FrontDoor, Offer};
use plan_bars::PlanBars;
use schedule::ScheduleCard;
use transport::Transport;
use yew::prelude::*;

use super::StateProps;
use super::editor::PuzzleEditor;
use super::lazy::{Lazy, Part};
use super::shell::{Intro, Sizes};
use super::stage::{Stage, Verdict};
use crate::format::link::Mode;

#[component]
pub fn Watch(StateProps { state }: &StateProps) -> Html {
    html! {
        <>
            <Workbench {state} />
            if !state.route.is_embedded && !state.route.landing.is_posed() {
                <Lazy part={Part::Cards} {state} />
            }
        </>
    }
}

/// What Watch and Why share: the scene, its controls and the editor.
#[component]
pub fn Workbench(StateProps { state }: &StateProps) -> Html {
    let is_watching = state.route.mode == Mode::Watch;
    html! {
        <>
            <div class="intro"><Intro puzzle={state.puzzle().clone()} /><Sizes {state} /></div>
            <div class="side">
                <div class="stage">
                    <div class="view">
                        <Stage {state} />
                        if is_watching {
                            <Offer {state} />
                        }
                    </div>
                    <Verdict {state} />
                </div>
                <div class="controls" data-posed={state.route.landing.is_posed().then_some("")}>
                    <Transport is_crowd={state.editor.cast.is_crowd()} />
                    if state.route.landing.is_posed() {
                        <FrontDoor can_be_played={state.can_be_played()} />
                    } else if is_watching {
                        <PlanBars {state} />
                    }
                </div>
                <PuzzleEditor {state} />
            </div>
        </>
    }
}

#[component]
pub fn Cards(StateProps { state }: &StateProps) -> Html {
    let (cast, animation) = (&state.editor.cast, state.animation());
    let (playing, is_moving) = (
        state.timeline(state.plan()).cloned(),
        state.editor.is_moving,
    );
    html! {
        <div class="details">
            if let Some(animation) = animation {
                <ScheduleCard cast={cast.clone()} plan={state.plan()} {animation} {is_moving} />
            }
            if state.solving.verdict().is_some() {
                <EveryWay cast={cast.clone()} {playing} {is_moving} />
            }
        </div>
    }
}
