//! Progress as a file, to keep or to take to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::text::{Text, t};
use crate::web::browser::files;
use crate::web::components::common::{Button, Icon};
use crate::web::state::Action;
use crate::web::state::progress::Progress;
use crate::web::store;

const FORMAT: &str = "bridge-torch-progress";
/// Several times what a browser lets a page store.
const MOST_BYTES: f64 = 20e6;

/// docs/formats.md describes it.
#[derive(Serialize, Deserialize)]
struct ProgressFile {
    format: String,
    version: u32,
    records: BTreeMap<String, String>,
}

impl ProgressFile {
    fn read(text: &str) -> Option<Self> {
        let file: Self = serde_json::from_str(text.trim_start_matches('\u{FEFF}')).ok()?;
        let is_sound = file
            .records
            .iter()
            .all(|(key, value)| Progress::is_record(key, value));
        (file.format == FORMAT && file.version == 1 && is_sound).then_some(file)
    }
}

fn save(progress: &Progress) -> Option<()> {
    let records = progress
        .records()
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect();
    let text = serde_json::to_string(&ProgressFile {
        format: FORMAT.into(),
        version: 1,
        records,
    })
    .ok()?;
    files::download("bridge-torch-progress.json", &files::file_of(&text)?)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: Progress,
}

#[component]
pub fn Backup(Props { progress }: &Props) -> Html {
    let outcome = use_state(Text::default);
    let (after_saving, after_merging) = (outcome.setter(), outcome.setter());
    let onchange = move |event: Event| {
        let (Some(picked), outcome) = (files::picked(&event), after_merging.clone()) else {
            return;
        };
        spawn_local(async move {
            let text = if picked.file.0.size() <= MOST_BYTES {
                files::text(&picked.file).await
            } else {
                None
            };
            let Some(file) = text.as_deref().and_then(ProgressFile::read) else {
                return outcome.set(t!("progress-damaged"));
            };
            store::send(Action::Merge(file.records.into_iter().collect()));
            outcome.set(t!("progress-merged"));
        });
    };
    let progress = progress.clone();
    let onclick = move |_| {
        after_saving
            .set(save(&progress).map_or_else(|| t!("notice-not-downloaded"), |()| Text::default()));
    };
    html! {
        <details>
            <summary>{ t!("your-progress") }</summary>
            <div class="stack">
                <p class="muted">{ t!("progress-advice") }</p>
                <div class="row">
                    <Button icon="download" {onclick}>{ t!("save-progress") }</Button>
                    <label class="button"><input type="file" class="unseen" {onchange} /><Icon name="add" />{ t!("merge-progress") }</label>
                </div>
                <p role="status">{ (*outcome).clone() }</p>
            </div>
        </details>
    }
}
