//! A button that saves a text as a file, and says so if the browser will not.

use yew::prelude::*;

use super::Button;
use crate::text::t;
use crate::web::browser::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The file's.
    pub name: &'static str,
    /// It is asked only once the button is pressed.
    pub text: Callback<(), Option<String>>,
    pub children: Html,
}

#[component]
pub fn SaveText(
    &Props {
        name,
        ref text,
        ref children,
    }: &Props,
) -> Html {
    let has_failed = use_state(|| false);
    let text = text.clone();
    let save = move || files::download(name, &files::file_of(&text.emit(())?)?);
    let setter = has_failed.setter();
    html! {
        <>
            <Button icon="download" onclick={move |_| setter.set(save().is_none())}>{ children.clone() }</Button>
            if *has_failed {
                <p class="problem" role="alert">{ t!("notice-not-downloaded") }</p>
            }
        </>
    }
}
