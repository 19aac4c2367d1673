//! A button that lets the user pick a file.

use yew::prelude::*;

use super::Icon;
use crate::web::browser::files;
use crate::web::state::drafts::NamedFile;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub icon: &'static str,
    pub onpick: Callback<NamedFile>,
    pub children: Html,
}

#[component]
pub fn PickFile(props: &Props) -> Html {
    let onpick = props.onpick.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::picked(&event) {
            onpick.emit(file);
        }
    };
    html! {
        <label class="button">
            <input type="file" class="unseen" {onchange} />
            <Icon name={props.icon} />
            { props.children.clone() }
        </label>
    }
}
