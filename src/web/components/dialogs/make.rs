//! The place for those who make things: sets, worksheets, puzzles to order and crowds.

use std::rc::Rc;

use yew::prelude::*;

use super::sets::{AddPresent, set_button};
use crate::generate::Pack;
use crate::sets::{PuzzleSet, SetId};
use crate::text::{Text, t};
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, NotKept};
use crate::web::state::Action;
use crate::web::state::dialog::{Dialog, SetPage};
use crate::web::state::progress::{Holding, Progress};
use crate::web::state::sets::SetsAction;
use crate::web::view::sets::MakeView;
use crate::web::{browser, store};

/// A listener that opens the worksheets that were last made, or else new ones.
pub fn open_worksheets(progress: &Progress) -> Callback<MouseEvent> {
    let pack = progress
        .pack()
        .unwrap_or_else(|| Pack::usual(Pack::first_seed(browser::random())));
    store::on(Action::Open(Dialog::Worksheets(pack)))
}

fn start_set(_: MouseEvent) {
    let id = SetId(browser::random());
    store::send(SetsAction::Keep(PuzzleSet {
        id,
        ..PuzzleSet::default()
    }));
    store::send(Action::Open(Dialog::Set(id, SetPage::Editor)));
}

#[component]
pub fn Make(ViewProps { view }: &ViewProps<Rc<MakeView>>) -> Html {
    let progress = &view.progress;
    let open = |dialog| store::on(Action::Open(dialog));
    let row = |set: PuzzleSet| {
        let hand_ins = progress.hand_ins(set.id).lines().count();
        let details = t!(
            "set-holds",
            puzzles = set.puzzles.len(),
            hand_ins = hand_ins
        );
        html! {
            <li key={set.id.0}>
                { set_button(&set, details, SetPage::Editor) }
                if let Some(puzzle) = view.present.clone() {
                    <AddPresent set={Rc::new(set.clone())} {puzzle} />
                }
            </li>
        }
    };
    let makers = [
        maker(
            "print",
            t!("worksheets"),
            t!("worksheets-advice"),
            open_worksheets(progress),
        ),
        maker(
            "hint",
            t!("made-to-order"),
            t!("made-to-order-advice"),
            open(Dialog::MadeToOrder),
        ),
        maker(
            "add",
            t!("random-crowd"),
            t!("random-crowd-advice"),
            open(Dialog::Crowd),
        ),
    ];
    html! {
        <div class="stack make">
            <h3>{ t!("your-sets") }</h3>
            <p class="muted">{ t!("sets-advice") }</p>
            <ul class="sets">{ for progress.puzzle_sets(Holding::Own).into_iter().map(row) }</ul>
            if !progress.is_kept() {
                <NotKept progress={progress.clone()} />
            }
            <div class="row">
                <Button class="primary" icon="add" onclick={start_set}>{ t!("new-set") }</Button>
            </div>
            <ul class="makers">{ for makers }</ul>
        </div>
    }
}

fn maker(icon: &'static str, name: Text, advice: Text, onclick: Callback<MouseEvent>) -> Html {
    html! { <li><Button {icon} {onclick}>{ name }</Button><p class="muted">{ advice }</p></li> }
}
