//! Lets a message stand in `html!`, as a child or as an attribute.

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::text::Text;

/// A browser's translation swaps text nodes under Yew. The key gives new words a new element, so
/// that Yew never reaches for a node that has gone.
impl From<Text> for Html {
    fn from(text: Text) -> Self {
        let words = text.plain();
        if text.runs().nth(1).is_none() {
            return html! { <span key={words.as_str()}>{ &words }</span> };
        }
        html! {
            <span key={words}>
                for (run, stands_out) in text.runs() {
                    if stands_out {
                        <strong>{ run }</strong>
                    } else {
                        { run }
                    }
                }
            </span>
        }
    }
}

/// A time or a count, which a slider may change on every frame. It needs no translation, and so can
/// keep its element, which spares the browser styling a new one.
pub fn in_place(figure: &Text) -> Html {
    html! { <span translate="no">{ figure.plain() }</span> }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Text {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.plain().into())
    }
}
