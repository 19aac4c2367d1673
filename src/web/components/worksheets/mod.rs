//! Worksheets: the dialog in which a pack is chosen, and the pages that are then printed.

mod key;
mod sheet;

use std::rc::Rc;

use yew::prelude::*;

use super::common::{Button, Checkbox, Copyable, Panel, Select};
use crate::format::Locale;
use crate::format::link::{Pack, Source, View};
use crate::puzzle::{Puzzle, limits};
use crate::text::{self, Describe, t};
use crate::web::browser::address;
use crate::web::hooks::{Status, use_job};
use crate::web::state::route::Dialog;
use crate::web::state::{Action, links};
use crate::web::worker::jobs::MakeWorksheets;
use crate::web::{browser, store};
use key::Key;
use sheet::Sheet;

/// A class that reads its sheets in one language should find the page in it too.
fn link_locale() -> Option<Locale> {
    Some(text::locale()).filter(|&locale| locale != Locale::English)
}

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
    let is_present = pack.source == Source::Present;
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

    let printed = use_state(|| 0_usize);
    let only = printed
        .checked_sub(1)
        .filter(|&sheet| sheet < pack.sheets && !is_present);
    let printable = std::iter::once(t!("print-everything"))
        .chain((1..=pack.sheets).map(|number| t!("print-only", number = number)));

    let open = |pack| Action::Open(Dialog::Worksheets(pack));
    let choose =
        |change: fn(Pack, usize) -> Pack| store::with(move |index| open(change(pack, index)));
    let pack_url = links::url(
        site,
        puzzle,
        &View {
            pack: Some(pack),
            is_bare: !is_present,
            locale: link_locale(),
            ..View::default()
        },
    );
    let counts = |most| (1..=most).map(text::count).collect::<Vec<_>>();
    let sheet = |(index, exercises): (usize, &Vec<_>)| html! { <Sheet number={index + 1} exercises={exercises.clone()} {site} /> };
    let pages = (*sheets).clone().zip(browser::element("#print")).map(|(sheets, host)| {
        create_portal(
            html! {
                <>
                    { for sheets.iter().enumerate().filter(|(index, _)| only.is_none_or(|it| it == *index)).map(sheet) }
                    if only.is_none() {
                        <Key sheets={sheets.clone()} link={pack_url.clone()} />
                    }
                </>
            },
            host,
        )
    });
    html! {
        <div class="stack worksheets">
            <div class="order">
                <label>
                    <span class="label">{ t!("puzzles") }</span>
                    <Select label={t!("puzzles")} options={Source::ALL.map(|it| t!("pack-source", source = it.key())).to_vec()} chosen={pack.source as usize}
                        onchange={choose(|pack, index| Pack { source: Source::ALL[index], ..pack })} />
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
                <Button class="primary" icon="print" enabled={pages.is_some()} onclick={|_| browser::print()}>{ t!("print") }</Button>
                if !is_present {
                    <Button icon="restart" onclick={store::with(move |_| open(Pack { seed: browser::random(), ..pack }))}>{ t!("other-puzzles") }</Button>
                    <Checkbox label={t!("with-twists")} checked={pack.has_twists} onchange={store::on(open(Pack { has_twists: !pack.has_twists, ..pack }))} />
                }
                <Checkbox label={t!("ask-how-quickly")} checked={pack.hides_target} onchange={store::on(open(Pack { hides_target: !pack.hides_target, ..pack }))} />
                if !is_present && pack.sheets > 1 {
                    <Select label={t!("what-to-print")} options={printable.collect::<Vec<_>>()} chosen={only.map_or(0, |it| it + 1)} onchange={move |index| printed.set(index)} />
                }
            </div>
            if address::is_local() {
                <p class="note">{ t!("share-local") }</p>
            }
            <Panel {waiting} doing={t!("searching")}>
                if let Some(sheets) = &*sheets {
                    <p class="muted" role="status">{ t!("pack-is-ready", sheets = sheets.len()) }</p>
                    <div class="proof" role="group" aria-label={t!("first-sheet")} tabindex="0">{ for sheets.iter().enumerate().skip(only.unwrap_or(0)).take(1).map(sheet) }</div>
                } else if let Some(Err(error)) = output.as_deref() {
                    <p class="problem" role="alert">{ error.describe().sentence() }</p>
                } else if is_too_large {
                    <p class="problem" role="alert">{ t!("worksheet-too-large", most = limits::TOLD_PEOPLE) }</p>
                }
            </Panel>
            if let Some(value) = pack_url {
                <details>
                    <summary>{ t!("link-to-pack") }</summary>
                    <Copyable {value} label={t!("link")} action={t!("copy-link")} />
                </details>
            }
            { pages.unwrap_or_default() }
        </div>
    }
}
