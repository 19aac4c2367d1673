//! A button that saves a text as a file, and says so if the browser will not.

use yew::prelude::*;

use super::Button;
use crate::text::t;
use crate::web::browser::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The file's name.
    pub name: &'static str,
    /// Gives the text. It is called only once the button is pressed.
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
    let onclick = move |_| setter.set(save().is_none());
    html! {
        <>
            <Button icon="download" {onclick}>{ children.clone() }</Button>
            if *has_failed {
                <p class="problem" role="alert">{ t!("notice-not-downloaded") }</p>
            }
        </>
    }
}
