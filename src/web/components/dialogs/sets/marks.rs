//! The box into which hand-ins are pasted, and all that they come to.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::GridTable;
use crate::sets::{Grid, Intake};
use crate::text::{self, Text, t};
use crate::web::browser::fields;
use crate::web::components::ViewProps;
use crate::web::components::common::{Confirm, Panel, SaveText};
use crate::web::hooks::{Status, use_job};
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::view::sets::SetView;
use crate::web::worker::jobs::MarkHandIns;

#[component]
pub fn Marks(ViewProps { view }: &ViewProps<Rc<SetView>>) -> Html {
    let SetView { set, progress, .. } = &**view;
    let kept = progress.hand_ins(set.id);
    let Status { output, waiting } = use_job((!kept.is_empty()).then(|| MarkHandIns {
        set: (**set).clone(),
        hand_ins: kept.into(),
    }));
    html! {
        <>
            <PasteBox {view} />
            if !progress.are_hand_ins_kept(set.id) {
                <p class="problem" role="alert">{ t!("hand-ins-not-kept") }</p>
            }
            <Panel {waiting} doing={t!("working-it-out")}>
                if let Some(grid) = &output {
                    { results(view, grid) }
                }
            </Panel>
            <p class="muted">{ t!("marks-advice") }</p>
        </>
    }
}

#[component]
fn PasteBox(ViewProps { view }: &ViewProps<Rc<SetView>>) -> Html {
    let report = use_state(<(Text, Vec<Text>)>::default);
    // What was kept before the text that is in the box, so that mending it reports on all of it.
    let kept_before = use_mut_ref(|| None::<String>);
    let view = view.clone();
    let setter = report.setter();
    let oninput = move |event: InputEvent| {
        let id = view.set.id;
        let pasted = fields::value(&event);
        let kept = kept_before.take();
        if pasted.is_empty() {
            return;
        }
        let kept = kept.unwrap_or_else(|| view.progress.hand_ins(id).into());
        let intake = Intake::new(&pasted, id, &kept);
        setter.set(text::intake(&intake));
        // A damaged hand-in can be found only in the pasted text, so that then stays in the box.
        if intake.is_empty() || !intake.damaged.is_empty() {
            kept_before.replace(Some(kept));
        } else {
            fields::clear(&event);
        }
        store::send(SetsAction::AddHandIns(id, intake.added));
    };
    let (added, remarks) = (*report).clone();
    html! {
        <>
            <textarea
                class="hand-ins"
                rows="2"
                spellcheck="false"
                aria-label={t!("paste-hand-ins")}
                placeholder={t!("paste-hand-ins-advice")}
                {oninput}
            />
            <div role="status" class="intake">
                <p>{ added }</p>
                for remark in remarks {
                    <p class="note">{ remark }</p>
                }
            </div>
        </>
    }
}

fn results(view: &Rc<SetView>, grid: &Rc<Grid>) -> Html {
    let set = &view.set;
    let csv = {
        let set = set.clone();
        let grid = grid.clone();
        move |()| text::grid_csv(&set, &grid)
    };
    let onremove = {
        let view = view.clone();
        store::with(move |removed| {
            let mut lines: Vec<&str> = view.progress.hand_ins(view.set.id).lines().collect();
            if removed < lines.len() {
                lines.remove(removed);
            }
            SetsAction::KeepHandIns(view.set.id, lines.join("\n"))
        })
    };
    html! {
        <>
            <GridTable {set} {grid} site={&view.site} {onremove} />
            <h3>{ t!("first-mistakes") }</h3>
            <ol class="summary">
                for (place, (puzzle, column)) in set.puzzles.iter().zip(&grid.columns).enumerate() {
                    <li>
                        <b>{ text::title_in_set(puzzle, place) }</b>
                        { " " }
                        { text::commonest_mistake(puzzle, column) }
                    </li>
                }
            </ol>
            <div class="row">
                <SaveText name="hand-ins.csv" text={csv}>{ t!("download-csv") }</SaveText>
                <Confirm
                    label={t!("clear-hand-ins")}
                    question={t!("clear-hand-ins-question")}
                    onconfirm={store::on(SetsAction::KeepHandIns(set.id, String::new()))}
                />
            </div>
        </>
    }
}
