//! What stands over the scene: the puzzle's own words, which are typed in place, and the rules.

use yew::prelude::*;

use crate::puzzle::{Edit, WordsPart};
use crate::text::{Text, t};
use crate::web::browser::{self, events, focus};
use crate::web::components::common::{Button, WordsField, set_to};
use crate::web::state::editor::EditorAction;
use crate::web::store;
use crate::web::view::workbench::WordsView;

const REFUSED_FIELD: &str = ".intro [aria-invalid=true]";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: WordsView,
    pub rules: Text,
    /// Whether it is shown even on a screen that is short of room.
    pub is_needed: bool,
}

#[component]
pub fn Intro(
    Props {
        view,
        rules,
        is_needed,
    }: &Props,
) -> Html {
    let is_editing = use_state(|| false);
    use_effect_with(*is_editing, |&is_editing| {
        if is_editing {
            focus::give_to_first(".intro .words-title");
        }
    });
    let words = view.words.or(view.of_page.clone());
    let label = if words.is_empty() {
        t!("add-a-title")
    } else {
        t!("change-words")
    };
    let class = classes!("intro", (*is_needed || *is_editing).then_some("needed"));
    html! {
        <div {class}>
            <div>
                if *is_editing {
                    { form(view, is_editing.setter()) }
                } else {
                    if !words.title.is_empty() {
                        <h2 class="own-words" dir="auto">{ Text::verbatim(&words.title) }</h2>
                    }
                    if !words.story.is_empty() {
                        <p class="own-words story" dir="auto">{ Text::verbatim(&words.story) }</p>
                    }
                }
            </div>
            <p>
                { rules.clone() }
                if view.can_be_changed {
                    <Button
                        class="link retitle"
                        icon="pencil"
                        expanded={*is_editing}
                        onclick={set_to(&is_editing, true)}
                    >
                        { label }
                    </Button>
                }
            </p>
        </div>
    }
}

fn form(view: &WordsView, is_editing: UseStateSetter<bool>) -> Html {
    let finish = Callback::from(move |()| {
        // Text that was refused is only in its field, and would be lost with it.
        if browser::has_element(REFUSED_FIELD) {
            focus::give_to_first(REFUSED_FIELD);
            return;
        }
        store::send(EditorAction::Finish);
        focus::give_to_first(".retitle");
        is_editing.set(false);
    });
    let finish_by_key = finish.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let is_in_title = events::is_from(&event, "input");
        let ends = event.key() == "Escape" || (event.key() == "Enter" && is_in_title);
        if ends && !events::is_composing(&event) {
            // The key would also press the button that the focus moves to.
            event.prevent_default();
            finish_by_key.emit(());
        }
    };
    let parts = WordsPart::ALL
        .into_iter()
        .filter(|&part| part != WordsPart::Remark || view.shows_remark);
    let edit = |part| store::with(move |text| EditorAction::Edit(Edit::Words(part, text)));
    html! {
        <div class="words-form" {onkeydown}>
            for part in parts {
                <WordsField {part} value={view.words.get(part).to_owned()} onchange={edit(part)} />
            }
            <Button class="primary" onclick={finish.reform(drop)}>{ t!("done") }</Button>
        </div>
    }
}
