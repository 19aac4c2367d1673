//! Worksheets: the dialog in which a pack is chosen, and the pages that are then printed.
//!
//! `printing` chooses and shows the pages. `sheet` draws a pupil's, and `key` the teacher's.
//!
//! It may use `scene` and `common`.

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
use crate::text::{self, Describe, Text, t};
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
    let sheets = use_memo((output.clone(), text::locale()), |(output, _)| {
        let mut sheets = output.as_deref()?.clone().ok()?;
        // The worker has no catalogue, so the names that it has given are translated here.
        if !is_present {
            for exercise in sheets.iter_mut().flatten() {
                exercise.puzzle = text::with_translated_names(&exercise.puzzle);
            }
        }
        Some(Rc::new(sheets))
    });

    let problem = match output.as_deref() {
        Some(Err(error)) => Some(error.describe().sentence()),
        _ => is_too_large.then(|| t!("worksheet-too-large", most = limits::TOLD_PEOPLE)),
    };

    let count = if is_present { 1 } else { pack.sheets };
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
    html! {
        <div class="stack worksheets">
            <div class="order">
                { source_choice(pack) }
                if !is_present {
                    { size_choices(pack) }
                }
            </div>
            { variations(pack) }
            <Printing
                {count}
                sheets={(*sheets).clone()}
                {waiting}
                {problem}
                link={pack_url.clone()}
                {site}
            />
            if let Some(value) = pack_url {
                <details>
                    <summary>{ t!("link-to-pack") }</summary>
                    <Copyable {value} label={t!("link")} action={t!("copy-link")} />
                </details>
            }
        </div>
    }
}

fn open(pack: Pack) -> Action {
    Action::Open(Dialog::Worksheets(pack))
}

/// A labelled list. `change` gives the pack for the option at an index.
fn choice(
    label: Text,
    options: Vec<Text>,
    chosen: usize,
    change: impl Fn(usize) -> Pack + 'static,
) -> Html {
    let onchange = store::with(move |index| open(change(index)));
    html! {
        <label>
            <span class="label">{ label.clone() }</span>
            <Select {label} {options} {chosen} {onchange} />
        </label>
    }
}

fn source_choice(pack: Pack) -> Html {
    let options = PackSource::ALL.map(|source| t!("pack-source", source = source.key()));
    let change = move |index: usize| Pack {
        source: PackSource::ALL[index],
        ..pack
    };
    choice(t!("puzzles"), options.into(), pack.source as usize, change)
}

fn size_choices(pack: Pack) -> Html {
    let up_to = |most| (1..=most).map(text::count).collect();
    let puzzles = choice(
        t!("puzzles-to-a-sheet"),
        up_to(Pack::MOST_PUZZLES),
        pack.puzzles - 1,
        move |index| Pack {
            puzzles: index + 1,
            ..pack
        },
    );
    let sheets = choice(
        t!("different-sheets"),
        up_to(Pack::MOST_SHEETS),
        pack.sheets - 1,
        move |index| Pack {
            sheets: index + 1,
            ..pack
        },
    );
    html! { <>{ puzzles }{ sheets }</> }
}

/// The ways to another pack of the same size.
fn variations(pack: Pack) -> Html {
    let go_to = |pack| store::on(open(pack));
    let toggle_twists = store::on(open(Pack {
        has_twists: !pack.has_twists,
        ..pack
    }));
    let toggle_target = store::on(open(Pack {
        hides_target: !pack.hides_target,
        ..pack
    }));
    html! {
        <div class="row">
            if pack.source != PackSource::Present {
                <Button icon="restart" onclick={go_to(pack.next())}>{ t!("other-puzzles") }</Button>
                if let Some(previous) = pack.previous() {
                    <Button icon="undo" onclick={go_to(previous)}>
                        { t!("previous-puzzles") }
                    </Button>
                }
                <Checkbox
                    label={t!("with-twists")}
                    checked={pack.has_twists}
                    onchange={toggle_twists}
                />
            }
            <Checkbox
                label={t!("ask-how-quickly")}
                checked={pack.hides_target}
                onchange={toggle_target}
            />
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
