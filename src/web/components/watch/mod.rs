//! Watch: the controls of playback, the plans, the schedule, and all the others that fit.

mod every_way;
mod intro;
mod landing;
mod plan_bars;
mod schedule;
mod transport;

use std::rc::Rc;

use every_way::EveryWay;
use intro::Intro;
use plan_bars::PlanBars;
use schedule::ScheduleCard;
use transport::Transport;
use yew::prelude::*;

use super::ViewProps;
use super::editor::PuzzleEditor;
use super::lazy::{Content, Lazy};
use super::stage::{Stage, Verdict};
use crate::web::view::watch::{CardsView, WatchView};
use crate::web::view::workbench::{Controls, WorkbenchView};

#[component]
pub fn Watch(ViewProps { view }: &ViewProps<Rc<WatchView>>) -> Html {
    html! {
        <>
            <Workbench view={&view.workbench} />
            if view.cards.is_some() || view.workbench.sizes.is_some() {
                <div class="details">
                    if let Some(cards) = view.cards.clone() {
                        <Lazy content={Content::Cards(cards)} />
                    }
                    if let Some(sizes) = view.workbench.sizes {
                        <Lazy content={Content::Sizes(sizes)} />
                    }
                </div>
            }
        </>
    }
}

/// What Watch and Why share: the scene, its controls and the editor.
#[component]
pub fn Workbench(ViewProps { view }: &ViewProps<Rc<WorkbenchView>>) -> Html {
    let (beside, controls) = match &view.controls {
        &Controls::Replies { can_be_played } => ("replies", landing::replies(can_be_played)),
        Controls::Plans(view) => ("plans", html! { <PlanBars {view} /> }),
        Controls::Nothing => ("nothing", Html::default()),
    };
    html! {
        <>
            <Intro view={view.words.clone()} rules={view.intro.clone()} is_needed={view.needs_intro} />
            <div class="side">
                <div class="stage">
                    <div class={classes!("view", view.offer.is_some().then_some("offering"))}>
                        <Stage view={&view.stage} />
                        if let Some(offer) = &view.offer {
                            { landing::offer(offer) }
                        }
                    </div>
                    <Verdict view={view.verdict.clone()} />
                </div>
                <Transport is_crowd={view.stage.cast.is_crowd()} {beside}>{ controls }</Transport>
                <PuzzleEditor view={&view.editor} />
            </div>
        </>
    }
}

#[component]
pub fn Cards(ViewProps { view }: &ViewProps<Rc<CardsView>>) -> Html {
    let CardsView {
        ref cast,
        plan,
        ref animation,
        is_solved,
        is_moving,
    } = **view;
    let playing = animation
        .as_ref()
        .map(|animation| animation.timeline.clone());
    html! {
        <>
            if let Some(animation) = animation.clone() {
                <ScheduleCard cast={cast.clone()} {plan} {animation} {is_moving} />
            }
            if is_solved {
                <EveryWay cast={cast.clone()} {playing} {is_moving} />
            }
        </>
    }
}
