//! The puzzle's numbers and names, to change.
//!
//! `rows` lays out a `person` for each and the `torch`, under the summary of a `crowd`. `bridge`
//! and `twists` have the rules. All are made of a `field` to type in and a `slider` to drag.
//!
//! It may use `common`.

mod bridge;
mod crowd;
mod field;
mod person;
mod rows;
mod slider;
mod torch;
mod twists;

use std::rc::Rc;

pub use person::PersonRow;
pub use slider::{Shade, Slider};
use yew::prelude::*;

use super::ViewProps;
use super::common::Button;
use crate::puzzle::{Edit, limits};
use crate::text::{Describe, t};
use crate::web::state::Action;
use crate::web::state::dialog::Dialog;
use crate::web::state::editor::EditorAction;
use crate::web::store;
use crate::web::view::editor::{EditorView, Placing, UndoButtons};
use bridge::Capacity;
use rows::SliderRows;
use twists::Twists;

/// The editor, in a fold where it is not the main thing.
#[component]
pub fn PuzzleEditor(ViewProps { view }: &ViewProps<Rc<EditorView>>) -> Html {
    let EditorView { cast, typing, .. } = &**view;
    let puzzle = &cast.puzzle;
    // These three are kept between renders, since a slider draws the editor on every frame.
    let heading = use_memo(
        (view.undo_buttons, puzzle.people()),
        |&(buttons, people)| heading(buttons, people),
    );
    let can_have_twists = puzzle.people() <= limits::TABLED_PEOPLE;
    let additions = use_memo(
        (can_have_twists, view.placing),
        |&(can_have_twists, placing)| additions(can_have_twists, placing),
    );
    let torch_choice = use_memo(view.torch, |torch| torch.and_then(torch::torch_choice));
    let is_folded = view.placing == Placing::Folded;
    let card = html! {
        <section class="editor card">
            { (*heading).clone() }
            if let Some(refusal) = &view.refusal {
                <p class="problem" role="alert">{ refusal.describe().sentence() }</p>
            }
            <SliderRows view={view.clone()} />
            { (*torch_choice).clone() }
            <Capacity capacity={puzzle.capacity()} unit={puzzle.unit()} typing={typing.clone()} />
            <Twists
                cast={cast.clone()}
                typing={typing.clone()}
                attention={view.attention}
                tells_scope={!is_folded}
            />
            { (*additions).clone() }
        </section>
    };
    if is_folded {
        html! {
            <details class="folded"><summary>{ t!("change-the-puzzle") }</summary>{ card }</details>
        }
    } else {
        card
    }
}

fn open(dialog: Dialog) -> Callback<MouseEvent> {
    store::on(Action::Open(dialog))
}

fn heading(buttons: UndoButtons, people: usize) -> Html {
    let has_room = people < limits::DRAWN_PEOPLE;
    let add_person = store::on(EditorAction::Edit(Edit::Add));
    html! {
        <div class="row heading">
            <h2>{ t!("the-puzzle") }</h2>
            if buttons.can_redo {
                <Button
                    icon="redo"
                    label={t!("redo-edit")}
                    onclick={store::on(EditorAction::Redo)}
                />
            }
            <Button
                icon="undo"
                label={t!("undo-edit")}
                enabled={buttons.can_undo}
                onclick={store::on(EditorAction::Undo)}
            />
            if people > limits::DRAWN_PEOPLE {
                <Button onclick={open(Dialog::Everyone)}>{ t!("see-everyone") }</Button>
            } else if has_room {
                <Button icon="add" onclick={add_person}>{ t!("add-person") }</Button>
            } else {
                <Button icon="add" onclick={open(Dialog::Crowd)}>{ t!("random-crowd") }</Button>
            }
        </div>
    }
}

fn additions(can_have_twists: bool, placing: Placing) -> Html {
    html! {
        <div class="row">
            if can_have_twists {
                <Button icon="add" onclick={open(Dialog::Twist(None))}>
                    { t!("add-a-twist") }
                </Button>
            }
            if placing != Placing::Draft {
                <Button icon="list" onclick={open(Dialog::Paste)}>{ t!("paste-a-puzzle") }</Button>
            }
        </div>
    }
}
