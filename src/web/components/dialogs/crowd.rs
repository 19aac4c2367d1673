//! Making a random crowd.

use yew::prelude::*;

use super::preview::Preview;
use crate::generate::crowd_size;
use crate::link::Mode;
use crate::read::import::Bridge;
use crate::text::{Describe, t};
use crate::web::browser::{self, fields};
use crate::web::hooks::{Status, use_job};
use crate::web::worker::jobs::MakeCrowd;

const USUAL_SIZE: &str = "1000";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
    pub mode: Mode,
}

#[component]
pub fn RandomCrowd(&Props { bridge, mode }: &Props) -> Html {
    let size = use_state(|| crowd_size(USUAL_SIZE));
    let seed = use_state(browser::random);
    let Status { output, waiting } = use_job(size.ok().map(|people| MakeCrowd {
        people,
        seed: *seed,
        bridge,
    }));
    let error = size.err();
    let oninput = move |event: InputEvent| size.set(crowd_size(&fields::value(&event)));
    html! {
        <div class="stack">
            <label class="row">
                <span class="label">{ t!("how-many-people") }</span>
                <input
                    type="text"
                    inputmode="numeric"
                    size="10"
                    ~defaultValue={USUAL_SIZE}
                    autofocus=true
                    {oninput}
                />
                <span class="muted">{ t!("crowd-limit") }</span>
            </label>
            if let Some(error) = error {
                <p class="problem" role="alert">{ error.describe().sentence() }</p>
            }
            <Preview
                read={output.as_deref().cloned()}
                {waiting}
                {mode}
                accept={t!("use-this-crowd")}
            />
        </div>
    }
}
