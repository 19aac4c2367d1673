//! A set as a file, which holds its link.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::sets::SetOrHandIn;
use crate::text::t;
use crate::web::browser::files;
use crate::web::components::common::{PickFile, SaveText};
use crate::web::state::drafts::NamedFile;
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::worker::jobs::BrowserFile;

/// Several times the longest link of a set.
const MOST_BYTES: f64 = 4e6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: String,
}

#[component]
pub fn SaveSetFile(Props { url }: &Props) -> Html {
    let url = url.clone();
    let text = move |()| Some(format!("{url}\n"));
    html! { <SaveText name="bridge-torch-set.txt" {text}>{ t!("save-as-file") }</SaveText> }
}

/// `None` if the file holds no whole set.
async fn open(file: &BrowserFile) -> Option<()> {
    let text = files::text(file, MOST_BYTES).await?;
    let Ok(SetOrHandIn::Set(set)) = SetOrHandIn::find(&text)? else {
        return None;
    };
    store::send(SetsAction::Receive(set));
    Some(())
}

#[component]
pub fn OpenSetFile() -> Html {
    let has_failed = use_state(|| false);
    let setter = has_failed.setter();
    let onpick = move |picked: NamedFile| {
        let has_failed = setter.clone();
        spawn_local(async move { has_failed.set(open(&picked.file).await.is_none()) });
    };
    html! {
        <>
            <PickFile icon="list" {onpick}>{ t!("open-set-file") }</PickFile>
            if *has_failed {
                <p class="problem" role="alert">{ t!("set-file-damaged") }</p>
            }
        </>
    }
}
