//! Bringing a list of people: pasted, picked or dropped.

use yew::prelude::*;

use super::preview::Preview;
use crate::format::import::Bridge;
use crate::text::t;
use crate::web::browser::events;
use crate::web::browser::files::{self, NamedFile};
use crate::web::components::common::{Button, Icon};
use crate::web::hooks::{Status, use_job};
use crate::web::worker::jobs::ReadList;

/// A longer paste is treated as a file, since a text area would take seconds to lay it out.
const LONGEST_SHOWN: usize = 50_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
    pub dropped: Option<NamedFile>,
}

#[component]
pub fn Import(&Props { bridge, ref dropped }: &Props) -> Html {
    let source = use_state_eq(|| dropped.clone());
    let first_is_count = use_state_eq(|| false);
    let take = {
        let (source, first_is_count) = (source.setter(), first_is_count.setter());
        Callback::from(move |file| {
            source.set(file);
            first_is_count.set(false);
        })
    };
    use_effect_with(dropped.clone(), {
        let take = take.clone();
        move |dropped| take.emit(dropped.clone())
    });
    let job = source.as_ref().map(|it| ReadList {
        file: it.file.clone(),
        bridge,
        first_is_count: *first_is_count,
    });
    let Status { output, waiting } = use_job(job);

    let oninput = take.reform(|event: InputEvent| holding(String::new(), &events::value(&event)));
    let onchange = {
        let take = take.clone();
        move |event: Event| {
            if let Some(file) = files::picked(&event) {
                take.emit(Some(file));
            }
        }
    };
    let onpaste = move |event: Event| {
        if let Some(text) = files::pasted(&event).filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            take.emit(holding(t!("long-paste").plain(), &text));
        }
    };
    let may_be_count = matches!(output.as_deref(), Some(Ok(import)) if import.first_may_be_count);
    let is_count = *first_is_count;
    html! {
        <div class="stack">
            <textarea rows="6" aria-label={t!("list-of-people")} placeholder={t!("list-example")} spellcheck="false" autofocus=true {oninput} {onpaste} />
            <div class="row">
                <label class="button">
                    <input type="file" class="unseen" {onchange} />
                    <Icon name="list" />
                    { t!("choose-a-file") }
                </label>
                if let Some(name) = source.as_ref().map(|it| &it.name).filter(|name| !name.is_empty()) {
                    <span class="muted" translate="no">{ name }</span>
                } else {
                    <span class="muted">{ t!("or-drop-a-file") }</span>
                }
            </div>
            <Preview read={output} {waiting} accept={t!("use-this-list")}>
                if may_be_count {
                    <div class="row">
                        <Button onclick={move |_| first_is_count.set(!is_count)}>
                            { if is_count { t!("first-is-time") } else { t!("first-is-count") } }
                        </Button>
                    </div>
                }
            </Preview>
        </div>
    }
}

fn holding(name: String, text: &str) -> Option<NamedFile> {
    files::file_of(text).filter(|_| !text.trim().is_empty()).map(|file| NamedFile { name, file })
}
