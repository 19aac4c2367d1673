//! Saving progress as a file, and adding such a file.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::text::{Text, t};
use crate::web::browser::files;
use crate::web::components::common::{PickFile, SaveProgress};
use crate::web::state::Action;
use crate::web::state::drafts::NamedFile;
use crate::web::state::progress::{self, Progress};
use crate::web::store;
use crate::web::worker::jobs::BrowserFile;

/// Several times what a browser lets a page store.
const MOST_BYTES: f64 = 20e6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: Progress,
}

/// Adds a file's progress to this browser's. `None` if the file is not one of progress.
async fn add(file: &BrowserFile) -> Option<()> {
    let records = progress::file::read(&files::text(file, MOST_BYTES).await?)?;
    store::send(Action::MergeProgress(records));
    Some(())
}

#[component]
pub fn Backup(Props { progress }: &Props) -> Html {
    // Whether the file that was last picked could be read.
    let was_read = use_state(|| None);
    let outcome = match *was_read {
        None => Text::default(),
        Some(false) => t!("progress-damaged"),
        Some(true) if progress.is_kept() => t!("progress-merged"),
        Some(true) => t!("progress-merged-not-kept"),
    };
    let onpick = move |picked: NamedFile| {
        let was_read = was_read.setter();
        spawn_local(async move { was_read.set(Some(add(&picked.file).await.is_some())) });
    };
    html! {
        <details>
            <summary>{ t!("your-progress") }</summary>
            <div class="stack">
                <p class="muted">{ t!("progress-advice") }</p>
                <div class="row">
                    <SaveProgress progress={progress.clone()} />
                    <PickFile icon="add" {onpick}>{ t!("merge-progress") }</PickFile>
                </div>
                <p role="status">{ outcome }</p>
            </div>
        </details>
    }
}
