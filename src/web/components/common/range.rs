//! A range input that a scroll does not change.
//!
//! Chromium sets a range as soon as a finger lands on its track, and Safari drags one only from
//! inside its thumb. This one follows a finger from anywhere, but only once that moves sideways or
//! lifts in place.

use std::cell::Cell;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::text::Text;
use crate::web::browser::{focus, ranges};
use crate::web::touch::Touch;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub value: AttrValue,
    /// The value as a screen reader says it.
    pub spoken: Text,
    pub max: AttrValue,
    pub step: AttrValue,
    /// In pixels, as in the style sheet.
    pub thumb_width: f64,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub style: Option<AttrValue>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// Given the new value, in digits.
    pub onslide: Callback<String>,
    /// The pointer or the key was let go.
    #[prop_or_default]
    pub onrelease: Callback<()>,
    /// The pointer was let go, or the focus has left.
    #[prop_or_default]
    pub onfinish: Callback<()>,
}

#[component]
pub fn Range(props: &Props) -> Html {
    let touch = use_memo((), |()| Cell::new(None::<Touch>));

    let ontouchstart = {
        let touch = touch.clone();
        move |event: TouchEvent| {
            touch.set(ranges::finger(&event).map(|(x, y)| Touch::Resting { x, y }));
        }
    };
    let ontouchmove = {
        let touch = touch.clone();
        let onslide = props.onslide.clone();
        let thumb_width = props.thumb_width;
        move |event: TouchEvent| {
            let Some((x, y)) = ranges::finger(&event) else {
                return;
            };
            touch.set(touch.get().map(|touch| touch.moved_to(x, y)));
            if touch.get() == Some(Touch::Sliding) {
                let input: HtmlInputElement = event.target_unchecked_into();
                focus::give_to(&input);
                ranges::slide_to(&input, x, thumb_width);
                onslide.emit(ranges::digits(&input));
            }
        }
    };
    let ontouchend = {
        let touch = touch.clone();
        let onslide = props.onslide.clone();
        let onrelease = props.onrelease.clone();
        let onfinish = props.onfinish.clone();
        let thumb_width = props.thumb_width;
        Callback::from(move |event: TouchEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            match touch.take() {
                Some(Touch::Sliding) => {}
                // A touch that cannot be cancelled was the browser's, such as one that stops a scroll.
                Some(Touch::Resting { x, .. }) if event.cancelable() => {
                    // The browser would follow it with a click of the mouse.
                    event.prevent_default();
                    if !ranges::is_on_thumb(&input, x, thumb_width) {
                        focus::give_to(&input);
                        ranges::slide_to(&input, x, thumb_width);
                        onslide.emit(ranges::digits(&input));
                    }
                }
                _ => return,
            }
            onrelease.emit(());
            onfinish.emit(());
        })
    };
    let oninput = {
        let value = props.value.clone();
        let onslide = props.onslide.clone();
        move |event: InputEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            match touch.get() {
                None | Some(Touch::Sliding) => onslide.emit(ranges::digits(&input)),
                Some(Touch::Resting { .. } | Touch::Scrolling) => input.set_value(&value),
            }
        }
    };
    html! {
        <input
            type="range"
            class={props.class.clone()}
            style={props.style.clone()}
            title={props.title.clone()}
            aria-label={props.label.clone()}
            aria-valuetext={props.spoken.clone()}
            min="0"
            max={&props.max}
            step={&props.step}
            value={&props.value}
            {oninput}
            onchange={props.onrelease.reform(drop)}
            onpointerup={props.onfinish.reform(drop)}
            onblur={props.onfinish.reform(drop)}
            {ontouchstart}
            {ontouchmove}
            ontouchcancel={&ontouchend}
            {ontouchend}
        />
    }
}
