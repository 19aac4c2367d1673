//! Says who is taken as one, and offers to tell them apart.

use yew::prelude::*;

use super::{Checkbox, set_to};
use crate::puzzle::Alike;
use crate::text::{self, t};
use crate::web::state::cast::Cast;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// `None` until the user chooses.
    pub tells_apart: UseStateHandle<Option<bool>>,
}

#[component]
pub fn AlikeNote(Props { cast, tells_apart }: &Props) -> Html {
    let alike = cast.alike(**tells_apart);
    let checked = alike.is_empty();
    let has_alike_people = !Alike::of(&cast.puzzle).is_empty();
    let onchange = set_to(tells_apart, Some(!checked));
    html! {
        if has_alike_people {
            <div>
                <Checkbox label={t!("tell-apart")} {checked} {onchange} />
                if !checked {
                    <p class="muted">{ text::alike(&cast.puzzle, &alike) }</p>
                }
            </div>
        }
    }
}
