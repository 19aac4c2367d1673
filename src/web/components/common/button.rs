//! Buttons, and their icons.

use yew::prelude::*;

use super::flag;
use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct IconProps {
    /// The icon's id in static/symbols.svg, after `icon-`.
    pub name: &'static str,
}

#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    let href = format!("#icon-{name}");
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><use {href} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// For a button that shows only its icon: read out, and shown as a tooltip.
    #[prop_or_default]
    pub label: Option<Text>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let ButtonProps {
        onclick,
        icon,
        label,
        class,
        pressed,
        expanded,
        enabled,
        children,
    } = props;
    let label = label.as_ref().map(|label| AttrValue::from(label.plain()));
    let class = classes!(label.is_some().then_some("symbol"), class.clone());
    html! {
        // Safari focuses a button only if it has a `tabindex`, and `disabled` would lose the focus.
        <button
            type="button"
            tabindex="0"
            {class}
            aria-label={label.clone()}
            title={label}
            aria-pressed={pressed.map(flag)}
            aria-expanded={expanded.map(flag)}
            aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then(|| onclick.clone())}
        >
            if let Some(name) = *icon {
                <Icon {name} />
            }
            { children.clone() }
        </button>
    }
}
