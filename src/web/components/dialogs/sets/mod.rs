//! A set's pages.
//!
//! A player has the `overview` and the `hand_in`. The setter has tabs: the `editor` with its ways
//! of `adding`, the page to `send` the set as a link or a `file`, and `marks` with its `grid`.
//!
//! It may use the `course` and `puzzle_list` of `dialogs`, `worksheets`, `scene` and `common`.

mod adding;
mod editor;
mod file;
mod grid;
mod hand_in;
mod marks;
mod overview;
mod send;

use std::rc::Rc;

pub use adding::AddPresent;
pub use file::OpenSetFile;
use yew::prelude::*;

use crate::generate::Exercise;
use crate::sets::PuzzleSet;
use crate::solve::Verdict;
use crate::text::{self, Text, t};
use crate::web::components::common::{Button, NotKept};
use crate::web::components::worksheets::SetSheets;
use crate::web::hooks::use_job;
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, SetPage};
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::view::sets::SetView;
use crate::web::worker::jobs::SolveSet;

fn open_page(set: &PuzzleSet, page: SetPage) -> Callback<MouseEvent> {
    store::on(Action::Open(Dialog::Set(set.id, page)))
}

/// A callback that keeps the set as a function changes it.
fn changing<T: 'static>(
    set: &Rc<PuzzleSet>,
    change: impl Fn(&mut PuzzleSet, T) + 'static,
) -> Callback<T> {
    let set = set.clone();
    store::with(move |value| {
        let mut changed = (*set).clone();
        change(&mut changed, value);
        SetsAction::Keep(changed)
    })
}

/// The places of the puzzles that cannot be done as the set poses them, once that is known.
#[hook]
fn use_hopeless(set: Rc<PuzzleSet>) -> Vec<usize> {
    // The puzzles go without their words, so that typing does not have them solved again.
    let solved = use_job(Some(SolveSet(PuzzleSet {
        puzzles: set.posed().map(|puzzle| puzzle.nameless()).collect(),
        ..PuzzleSet::default()
    })));
    let is_hopeless = |Exercise { puzzle, best }: &Exercise| {
        let total = best.as_ref().map(|best| best.duration(puzzle));
        !Verdict::new(puzzle, total).fits()
    };
    let exercises = solved.output.unwrap_or_default();
    (0..exercises.len())
        .filter(|&place| is_hopeless(&exercises[place]))
        .collect()
}

/// A row in a list of sets, which opens one of the set's pages.
pub fn set_button(set: &PuzzleSet, details: Text, page: SetPage) -> Html {
    html! {
        <Button class="set" onclick={open_page(set, page)}>
            <strong>{ text::set_name(set) }</strong>
            { " " }
            <small>{ details }</small>
        </Button>
    }
}

/// The dialog's title and its body.
pub fn content(view: &Rc<SetView>) -> (Text, Html) {
    let set = &view.set;
    let page = match view.page {
        SetPage::Overview => return (text::set_name(set), html! { <overview::Overview {view} /> }),
        SetPage::HandIn => return (t!("hand-in"), html! { <hand_in::HandInPage {view} /> }),
        SetPage::Editor => html! { <editor::Editor {view} /> },
        _ if set.puzzles.is_empty() => html! { <p class="muted">{ t!("set-is-empty") }</p> },
        SetPage::Send => html! { <send::Send {view} /> },
        SetPage::Marks => html! { <marks::Marks {view} /> },
        SetPage::Worksheets => html! { <SetSheets {set} site={&view.site} /> },
    };
    let body = html! {
        <div class="stack set-pages">
            <div class="switch tabs" role="group" aria-label={t!("set-pages")}>
                for page in SetPage::FOR_SETTER {
                    <Button pressed={page == view.page} onclick={open_page(set, page)}>
                        { t!("set-page", page = page.key()) }
                    </Button>
                }
            </div>
            if view.page == SetPage::Editor && !view.progress.is_kept() {
                <NotKept progress={view.progress.clone()} />
            }
            { page }
        </div>
    };
    (text::set_name(set), body)
}
