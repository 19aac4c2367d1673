//! Worksheets: the dialog in which a pack is chosen, and the pages that are then printed.

mod key;
mod printing;
mod sheet;

use std::rc::Rc;

use yew::prelude::*;

use super::common::{Button, Checkbox, Copyable, Select};
use crate::generate::{Pack, PackSource};
use crate::link::LinkOptions;
use crate::puzzle::{Puzzle, limits};
use crate::sets::PuzzleSet;
use crate::text::{self, Describe, t};
use crate::web::hooks::{Status, use_job};
use crate::web::state::dialog::Dialog;
use crate::web::state::{Action, sharing};
use crate::web::store;
use crate::web::worker::jobs::{MakeWorksheets, SolveSet};
use printing::Printing;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pack: Pack,
    pub puzzle: Puzzle,
    pub site: Rc<str>,
}

#[component]
pub fn Worksheets(
    &Props {
        pack,
        ref puzzle,
        ref site,
    }: &Props,
) -> Html {
    let is_present = pack.source == PackSource::Present;
    let is_too_large = is_present && puzzle.people() > limits::TOLD_PEOPLE;
    let present = if is_present {
        puzzle.clone()
    } else {
        Puzzle::classic()
    };
    let Status { output, waiting } =
        use_job((!is_too_large).then_some(MakeWorksheets { pack, present }));
    let sheets = use_memo(output.clone(), |output| {
        output.as_deref().cloned()?.ok().map(Rc::new)
    });

    let problem = match output.as_deref() {
        Some(Err(error)) => Some(error.describe().sentence()),
        _ => is_too_large.then(|| t!("worksheet-too-large", most = limits::TOLD_PEOPLE)),
    };

    let open = |pack| Action::Open(Dialog::Worksheets(pack));
    let choose =
        |change: fn(Pack, usize) -> Pack| store::with(move |index| open(change(pack, index)));
    let pack_url = sharing::url(
        site,
        puzzle,
        &LinkOptions {
            pack: Some(pack),
            is_bare: !is_present,
            locale: Some(text::locale()),
            ..LinkOptions::default()
        },
    );
    let counts = |most| (1..=most).map(text::count).collect::<Vec<_>>();
    html! {
        <div class="stack worksheets">
            <div class="order">
                <label>
                    <span class="label">{ t!("puzzles") }</span>
                    <Select label={t!("puzzles")} options={PackSource::ALL.map(|it| t!("pack-source", source = it.key())).to_vec()} chosen={pack.source as usize}
                        onchange={choose(|pack, index| Pack { source: PackSource::ALL[index], ..pack })} />
                </label>
                if !is_present {
                    <label>
                        <span class="label">{ t!("puzzles-to-a-sheet") }</span>
                        <Select label={t!("puzzles-to-a-sheet")} options={counts(Pack::MOST_PUZZLES)} chosen={pack.puzzles - 1}
                            onchange={choose(|pack, index| Pack { puzzles: index + 1, ..pack })} />
                    </label>
                    <label>
                        <span class="label">{ t!("different-sheets") }</span>
                        <Select label={t!("different-sheets")} options={counts(Pack::MOST_SHEETS)} chosen={pack.sheets - 1}
                            onchange={choose(|pack, index| Pack { sheets: index + 1, ..pack })} />
                    </label>
                }
            </div>
            <div class="row">
                if !is_present {
                    <Button icon="restart" onclick={store::on(open(pack.next()))}>{ t!("other-puzzles") }</Button>
                    if let Some(previous) = pack.previous() {
                        <Button icon="undo" onclick={store::on(open(previous))}>{ t!("previous-puzzles") }</Button>
                    }
                    <Checkbox label={t!("with-twists")} checked={pack.has_twists} onchange={store::on(open(Pack { has_twists: !pack.has_twists, ..pack }))} />
                }
                <Checkbox label={t!("ask-how-quickly")} checked={pack.hides_target} onchange={store::on(open(Pack { hides_target: !pack.hides_target, ..pack }))} />
            </div>
            <Printing count={if is_present { 1 } else { pack.sheets }} sheets={(*sheets).clone()} {waiting} {problem} link={pack_url.clone()} {site} />
            if let Some(value) = pack_url {
                <details>
                    <summary>{ t!("link-to-pack") }</summary>
                    <Copyable {value} label={t!("link")} action={t!("copy-link")} />
                </details>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SetProps {
    pub set: Rc<PuzzleSet>,
    pub site: Rc<str>,
}

/// A set as one sheet, of as many pages as it needs.
#[component]
pub fn SetSheets(SetProps { set, site }: &SetProps) -> Html {
    let Status { output, waiting } = use_job(Some(SolveSet((**set).clone())));
    let sheets = output.map(|exercises| Rc::new(vec![(*exercises).clone()]));
    html! { <Printing count=1 {sheets} {waiting} name={text::set_name(set)} {site} /> }
}
