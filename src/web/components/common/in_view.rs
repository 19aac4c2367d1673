//! Something that scrolls into view as it appears.

use yew::prelude::*;

use crate::web::browser::scrolling;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether to scroll: as it appears, and again each time that this becomes true.
    #[prop_or(true)]
    pub when: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn InView(props: &Props) -> Html {
    let element = use_node_ref();
    use_effect_with((element.clone(), props.when), |(element, when)| {
        if *when {
            scrolling::reveal(element);
        }
    });
    let class = classes!("stack", "in-view", props.class.clone());
    html! { <div ref={element} {class}>{ props.children.clone() }</div> }
}
