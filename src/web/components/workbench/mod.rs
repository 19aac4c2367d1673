//! What Watch and Why share: the scene, its controls and the editor.
//!
//! `intro` stands over the scene. Under it are the buttons of `transport`, and beside those either
//! `plan_bars` or the replies in `invitations`.
//!
//! It may use `stage`, `editor` and `common`.

mod intro;
mod invitations;
mod plan_bars;
mod transport;

use std::rc::Rc;

use intro::Intro;
use plan_bars::PlanBars;
use transport::Transport;
use yew::prelude::*;

use super::ViewProps;
use super::editor::PuzzleEditor;
use super::stage::{Stage, Verdict};
use crate::web::view::workbench::{Controls, WorkbenchView};

#[component]
pub fn Workbench(ViewProps { view }: &ViewProps<Rc<WorkbenchView>>) -> Html {
    let (beside, controls) = match &view.controls {
        &Controls::Replies { can_be_played } => ("replies", invitations::replies(can_be_played)),
        Controls::Plans(view) => ("plans", html! { <PlanBars {view} /> }),
        Controls::Nothing => ("nothing", Html::default()),
    };
    html! {
        <>
            <Intro
                view={view.words.clone()}
                rules={view.intro.clone()}
                is_needed={view.needs_intro}
            />
            <div class="side">
                <div class="stage">
                    <div class={classes!("view", view.offer.is_some().then_some("offering"))}>
                        <Stage view={&view.stage} />
                        if let Some(offer) = &view.offer {
                            { invitations::offer(offer) }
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
