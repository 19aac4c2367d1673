//! A button for something that cannot be undone, which asks first.

use yew::prelude::*;

use super::{Button, set_to};
use crate::text::{Text, t};

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or("close")]
    pub icon: &'static str,
    pub label: Text,
    pub question: Text,
    pub onconfirm: Callback<MouseEvent>,
}

#[component]
pub fn Confirm(
    Props {
        icon,
        label,
        question,
        onconfirm,
    }: &Props,
) -> Html {
    let is_asking = use_state(|| false);
    let toggle = set_to(&is_asking, !*is_asking);
    html! {
        <>
            <Button icon={*icon} expanded={*is_asking} onclick={toggle}>{ label.clone() }</Button>
            if *is_asking {
                <div class="row confirm" role="alert">
                    <p>{ question.clone() }</p>
                    <Button onclick={set_to(&is_asking, false)}>{ t!("cancel") }</Button>
                    <Button class="danger" onclick={onconfirm}>{ t!("yes") }</Button>
                </div>
            }
        </>
    }
}
