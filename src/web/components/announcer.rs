//! What a screen reader hears: each crossing once, and the verdict once it has settled.

use yew::prelude::*;

use crate::text::Text;
use crate::web::hooks::use_debounced;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: Text,
    /// `None` while what the scene shows is no news.
    pub narration: Option<Text>,
}

#[component]
pub fn Announcer(Props { verdict, narration }: &Props) -> Html {
    let verdict = use_debounced(Some(verdict.clone()), 700).unwrap_or_default();
    let narration = use_debounced(narration.clone(), 150).unwrap_or_default();
    html! {
        <div class="unseen">
            <p id="said-verdict" aria-live="polite">{ verdict }</p>
            <p id="said-crossing" aria-live="polite">{ narration }</p>
        </div>
    }
}
