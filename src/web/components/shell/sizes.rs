//! The sizes that a famous puzzle comes in: how many there are, and how many cross at a time.

use yew::prelude::*;

use crate::famous::FAMOUS;
use crate::text::t;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, open_famous};
use crate::web::view::shell::SizesView;

#[component]
pub fn Sizes(ViewProps { view }: &ViewProps<SizesView>) -> Html {
    let SizesView {
        place,
        present,
        mode,
    } = *view;
    let famous = &FAMOUS[place];
    let button = |size: usize| {
        let capacity = famous.puzzle(size, &[])?.capacity();
        Some(html! {
            <Button pressed={size == present} onclick={open_famous(place, size, mode)}>
                { famous.sizes[size].label }{ " " }<small>{ t!("at-a-time", count = capacity) }</small>
            </Button>
        })
    };
    html! {
        <div class="switch sizes" role="group" aria-label={t!("sizes")}>
            { for (0..famous.sizes.len()).filter_map(button) }
        </div>
    }
}
