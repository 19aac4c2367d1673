//! Text with buttons that copy and send it. It is selectable too, since a browser may refuse both.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::text::{Text, t};
use crate::web::browser::{fields, sharing};
use crate::web::components::common::Button;

/// A link, and the words that are sent with it.
#[derive(Clone, PartialEq)]
pub struct Message {
    pub words: String,
    pub url: String,
}

impl Message {
    /// Whether the browser's share sheet opened.
    pub async fn send(&self) -> bool {
        sharing::open_share_sheet(&t!("title").plain(), &self.words, &self.url).await
    }

    pub fn whole(&self) -> String {
        format!("{}\n{}", self.words, self.url)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub value: AttrValue,
    pub label: Text,
    /// What the button says.
    pub action: Text,
    /// What to offer to send, where the browser can.
    #[prop_or_default]
    pub message: Option<Message>,
}

#[component]
pub fn Copyable(
    Props {
        value,
        label,
        action,
        message,
    }: &Props,
) -> Html {
    // The value that was last tried, and what came of it.
    let tried = use_state(|| (value.clone(), Text::default()));
    let pass_on = |message: Option<Message>| {
        let (value, tried) = (value.clone(), tried.setter());
        move |_| {
            let (value, message, tried) = (value.clone(), message.clone(), tried.clone());
            spawn_local(async move {
                let outcome = match message {
                    Some(message) if message.send().await => Text::default(),
                    Some(_) => t!("not-sent"),
                    None if sharing::copy(&value).await => t!("copied"),
                    None => t!("not-copied"),
                };
                tried.set((value, outcome));
            });
        }
    };
    html! {
        <div class="copyable">
            <textarea readonly=true rows="2" aria-label={label.clone()} {value} onfocus={|event: FocusEvent| fields::select_text(&event)} />
            <div class="row">
                <Button class="primary" icon="copy" onclick={pass_on(None)}>{ action.clone() }</Button>
                if message.is_some() && sharing::has_share_sheet() {
                    <Button class="primary" icon="share" onclick={pass_on(message.clone())}>{ t!("send") }</Button>
                }
                <span role="status" class="muted">{ if tried.0 == *value { tried.1.clone() } else { Text::default() } }</span>
            </div>
        </div>
    }
}
