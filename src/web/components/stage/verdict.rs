//! The line under the scene.

use yew::prelude::*;

use crate::web::components::ViewProps;
use crate::web::components::common::Failure;
use crate::web::state::solving::SolvingAction;
use crate::web::store;
use crate::web::view::verdict::{Tone, VerdictView};

#[component]
pub fn Verdict(ViewProps { view }: &ViewProps<VerdictView>) -> Html {
    let tone = match view.tone {
        Tone::Plain => "",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Waiting => "waiting",
    };
    html! {
        <>
            <p id="verdict" data-tone={tone}>{ view.words.clone() }</p>
            if view.has_failed {
                <Failure retry={store::on(SolvingAction::Retry)} />
            }
        </>
    }
}
