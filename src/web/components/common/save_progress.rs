//! Saving progress as a file, and saying when that is the only way to keep it.

use yew::prelude::*;

use super::SaveText;
use crate::text::t;
use crate::web::state::progress::{self, Progress};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: Progress,
}

#[component]
pub fn SaveProgress(Props { progress }: &Props) -> Html {
    let progress = progress.clone();
    let text = move |()| progress::file::write(&progress);
    html! {
        <SaveText name="bridge-torch-progress.json" {text}>{ t!("save-progress") }</SaveText>
    }
}

#[component]
pub fn NotKept(Props { progress }: &Props) -> Html {
    html! {
        <div class="row not-kept">
            <p class="problem">{ t!("progress-not-kept") }</p>
            <SaveProgress progress={progress.clone()} />
        </div>
    }
}
