//! The one box for a puzzle: a riddle, a list, cells, a link or a file.
//!
//! A table is corrected in `sheet`, and a riddle that had to be guessed at in `riddle`. `offer` has
//! the other ways to take the text.
//!
//! It may use the `preview` of `dialogs`, `editor` and `common`.

mod offer;
mod riddle;
mod sheet;

use std::rc::Rc;

use offer::offer;
use riddle::RiddleDraft;
use yew::prelude::*;

use super::preview::Preview;
use super::to_json;
use crate::read::paste::{self, Choices, Conventions};
use crate::text::{self, t};
use crate::web::browser::{fields, files};
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, PickFile};
use crate::web::hooks::{Status, Waiting, use_held, use_job};
use crate::web::state::drafts::{Draft, DraftsAction};
use crate::web::store;
use crate::web::view::dialog::{PasteView, RiddleView};
use crate::web::worker::jobs::{Pasted, ReadPaste};

/// A callback that changes the choices, so that the text is read again.
fn correct<T: 'static>(
    choices: &Choices,
    change: impl Fn(&mut Choices, T) + 'static,
) -> Callback<T> {
    let choices = choices.clone();
    store::with(move |value| {
        let mut changed = choices.clone();
        change(&mut changed, value);
        DraftsAction::CorrectPuzzle(to_json(&changed))
    })
}

#[component]
pub fn Paste(ViewProps { view }: &ViewProps<Rc<PasteView>>) -> Html {
    let Draft { text, choices } = &view.draft;
    let choices: Choices = serde_json::from_str(choices).unwrap_or_default();
    let typed = use_memo(text.clone(), |text| {
        if text.trim().is_empty() {
            None
        } else {
            files::file_of(text)
        }
    });
    let source = match &view.file {
        Some(picked) => Some(picked.file.clone()),
        None => (*typed).clone(),
    };
    let Status { output, waiting } = use_job(source.map(|file| ReadPaste {
        file,
        bridge: view.bridge,
        conventions: Conventions {
            locale: text::locale(),
            decimal_mark: text::decimal_mark(),
        },
        present: view.present.clone(),
        choices: choices.clone(),
    }));
    // The controls stay while a choice is worked out, and so keep the focus.
    let shown = use_held(output.clone(), waiting.is_some());
    let offer = shown
        .as_deref()
        .map(|pasted| offer(view, pasted, &choices))
        .unwrap_or_default();
    let has_failed = matches!(waiting, Some(Waiting::Failed(_)));
    let reading = match shown.as_deref() {
        Some(Pasted {
            preview: paste::Preview::Draft(text, marks),
            import: Ok(import),
            ..
        }) if !has_failed => html! {
            <RiddleDraft
                view={view.clone()}
                text={text.clone()}
                marks={marks.clone()}
                drafted={import.puzzle.clone()}
                is_current={output.is_some()}
            >
                { offer }
            </RiddleDraft>
        },
        pasted => {
            let preview = pasted.map(|pasted| &pasted.preview);
            let read = output.map(|output| output.import.clone());
            html! {
                <>
                    if let Some(paste::Preview::Sheet(sheet)) = preview {
                        { sheet::draw(sheet, &choices) }
                    }
                    <Preview {read} {waiting} mode={view.mode} accept={t!("use-this-puzzle")}>
                        { offer }
                    </Preview>
                </>
            }
        }
    };
    html! {
        <div class="stack paste">
            { inputs(view, &choices, shown.is_some()) }
            { reading }
        </div>
    }
}

/// The box for text, and the way to a file.
fn inputs(view: &PasteView, choices: &Choices, has_reading: bool) -> Html {
    let text = &view.draft.text;
    let before = if view.file.is_some() {
        "".into()
    } else {
        text.clone()
    };
    let choices = choices.clone();
    let oninput = store::with(move |event: InputEvent| {
        let text = fields::value(&event);
        let mut choices = choices.clone();
        choices.follow(&before, &text);
        DraftsAction::Puzzle(Draft {
            text: text.into(),
            choices: to_json(&choices),
        })
    });
    let rows = if has_reading { "3" } else { "7" };
    // Whoever comes back to a draft that they have edited goes on in the editor.
    let is_editing_draft = view.riddle.as_ref().is_some_and(RiddleView::is_edited);
    let autofocus = !is_editing_draft || text.is_empty();
    let clear = store::on(DraftsAction::Puzzle(Draft::default()));
    html! {
        <>
            <textarea
                {rows}
                aria-label={t!("paste-box")}
                placeholder={t!("paste-example")}
                spellcheck="false"
                {autofocus}
                value={text.clone()}
                {oninput}
            />
            <div class="row">
                <PickFile icon="list" onpick={store::with(DraftsAction::File)}>
                    { t!("choose-a-file") }
                </PickFile>
                if let Some(file) = &view.file {
                    <span class="muted" translate="no">{ &file.name }</span>
                } else if text.is_empty() {
                    <span class="muted">{ t!("or-drop-a-file") }</span>
                } else {
                    <Button onclick={clear}>{ t!("clear") }</Button>
                }
            </div>
        </>
    }
}
