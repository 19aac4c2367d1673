//! Renders components to a string, without a browser.

use yew::prelude::*;

/// Components as markup, with none of the marks that Yew would need to take it over.
pub fn render(html: Html) -> String {
    #[derive(PartialEq, Properties)]
    struct Props {
        html: Html,
    }

    #[component]
    fn Root(Props { html }: &Props) -> Html {
        html.clone()
    }

    let renderer = yew::LocalServerRenderer::<Root>::with_props(Props { html });
    futures_executor::block_on(renderer.hydratable(false).render())
}
