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

/// The value that was last copied or sent, and what came of that.
struct LastTry {
    value: AttrValue,
    report: Text,
}

/// Sends the message if there is one, and otherwise copies the value. Gives what to tell the user.
async fn pass_on(value: &str, message: Option<Message>) -> Text {
    match message {
        Some(message) if message.send().await => Text::default(),
        Some(_) => t!("not-sent"),
        None if sharing::copy(value).await => t!("copied"),
        None => t!("not-copied"),
    }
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
    let last_try = use_state(|| None::<LastTry>);
    let copy_or_send = |message: Option<Message>| {
        let value = value.clone();
        let last_try = last_try.setter();
        move |_| {
            let value = value.clone();
            let message = message.clone();
            let last_try = last_try.clone();
            spawn_local(async move {
                let report = pass_on(&value, message).await;
                last_try.set(Some(LastTry { value, report }));
            });
        }
    };
    let report = match &*last_try {
        Some(last_try) if last_try.value == *value => last_try.report.clone(),
        _ => Text::default(),
    };
    let can_send = message.is_some() && sharing::has_share_sheet();
    let onfocus = |event: FocusEvent| fields::select_text(&event);
    html! {
        <div class="copyable">
            <textarea readonly=true rows="2" aria-label={label.clone()} {value} {onfocus} />
            <div class="row">
                <Button class="primary" icon="copy" onclick={copy_or_send(None)}>
                    { action.clone() }
                </Button>
                if can_send {
                    <Button class="primary" icon="share" onclick={copy_or_send(message.clone())}>
                        { t!("send") }
                    </Button>
                }
                <span role="status" class="muted">{ report }</span>
            </div>
        </div>
    }
}
