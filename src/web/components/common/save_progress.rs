//! Saving progress as a file, and saying when that is the only way to keep it.

use yew::prelude::*;

use super::Button;
use crate::text::t;
use crate::web::browser::files;
use crate::web::state::progress::Progress;
use crate::web::state::progress_file;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub progress: Progress,
}

fn download(progress: &Progress) -> Option<()> {
    let file = files::file_of(&progress_file::write(progress)?)?;
    files::download("bridge-torch-progress.json", &file)
}

#[component]
pub fn SaveProgress(Props { progress }: &Props) -> Html {
    let has_failed = use_state(|| false);
    let onclick = {
        let progress = progress.clone();
        let has_failed = has_failed.setter();
        move |_| has_failed.set(download(&progress).is_none())
    };
    html! {
        <>
            <Button icon="download" {onclick}>{ t!("save-progress") }</Button>
            if *has_failed {
                <p class="problem" role="alert">{ t!("notice-not-downloaded") }</p>
            }
        </>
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
