//! A range input that a scroll does not change.
//!
//! Chromium sets a range as soon as a finger lands on its track, and Safari drags one only from
//! inside its thumb. This one follows a finger from anywhere, but only once that moves sideways or
//! lifts in place.

use std::cell::Cell;

use yew::prelude::*;

use crate::text::Text;
use crate::web::browser::ranges::{self, RangeInput};
use crate::web::browser::timers;
use crate::web::state::touch::Touch;

#[derive(Clone, PartialEq, Properties)]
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
    /// A value that a pointer finds even if it lies between two pixels.
    #[prop_or_default]
    pub notch: Option<f64>,
    /// It is given the new value, in digits.
    pub onslide: Callback<String>,
    /// The pointer or the key was let go.
    #[prop_or_default]
    pub onrelease: Callback<()>,
    /// The pointer was let go, or the focus has left.
    #[prop_or_default]
    pub onfinish: Callback<()>,
}

/// What has hold of the input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    /// No pointer, though a key or a screen reader may still move the input.
    Nothing,
    Mouse,
    Finger(Touch),
}

/// Tells of a value that a pointer has set.
fn report(input: &RangeInput, props: &Props) {
    if let Some(notch) = props.notch {
        input.snap(notch);
    }
    props.onslide.emit(input.digits());
}

fn follow_finger(input: &RangeInput, x: i32, props: &Props) {
    input.focus();
    input.slide_to(x);
    report(input, props);
}

/// Follows an event on the input, and gives the grip after it.
fn handle(event: &Event, grip: Grip, props: &Props) -> Grip {
    let input = RangeInput::of(event, props.thumb_width);
    match (&*event.type_(), grip, ranges::finger(event)) {
        ("touchstart", _, Some((x, y))) => Grip::Finger(Touch::Resting { x, y }),
        ("touchmove", Grip::Finger(touch), Some((x, y))) => {
            let touch = touch.moved_to(x, y);
            if touch == Touch::Sliding {
                follow_finger(&input, x, props);
            }
            Grip::Finger(touch)
        }
        // A touch that cannot be cancelled was the browser's, such as one that stops a scroll.
        ("touchend", Grip::Finger(touch @ Touch::Resting { .. }), Some((x, y)))
            if event.cancelable() =>
        {
            // The browser would follow it with a click of the mouse.
            event.prevent_default();
            if is_edit_on_lifting(&input, touch.moved_to(x, y), x) {
                follow_finger(&input, x, props);
            }
            let_go(props)
        }
        ("touchend" | "touchcancel", Grip::Finger(Touch::Sliding), _) | ("mouseup", ..) => {
            let_go(props)
        }
        ("touchend" | "touchcancel", ..) => Grip::Nothing,
        ("mousedown", ..) => Grip::Mouse,
        ("input", ..) => {
            match grip {
                Grip::Nothing => props.onslide.emit(input.digits()),
                Grip::Mouse | Grip::Finger(Touch::Sliding) => report(&input, props),
                Grip::Finger(Touch::Resting { .. } | Touch::Scrolling) => input.set(&props.value),
            }
            grip
        }
        _ => grip,
    }
}

/// Whether a finger that seemed to be at rest has set the value, going by where it lifts. Chromium
/// tells of a short move only then.
fn is_edit_on_lifting(input: &RangeInput, touch: Touch, x: i32) -> bool {
    match touch {
        Touch::Resting { .. } => !input.is_on_thumb(x),
        Touch::Sliding => true,
        Touch::Scrolling => false,
    }
}

fn let_go(props: &Props) -> Grip {
    props.onrelease.emit(());
    props.onfinish.emit(());
    Grip::Nothing
}

/// Hands an event on once the browser has done its own part.
fn afterwards(listener: &Callback<Event>) -> Callback<MouseEvent> {
    let listener = listener.clone();
    Callback::from(move |event: MouseEvent| {
        let listener = listener.clone();
        timers::after(0, move || listener.emit(event.into()));
    })
}

#[component]
pub fn Range(props: &Props) -> Html {
    let grip = use_memo((), |()| Cell::new(Grip::Nothing));
    let present = props.clone();
    let listener =
        Callback::from(move |event: Event| grip.set(handle(&event, grip.get(), &present)));
    let oninput = listener.reform(|event: InputEvent| event.into());
    let onmousedown = listener.reform(|event: MouseEvent| event.into());
    let on_touch = listener.reform(|event: TouchEvent| event.into());
    // Firefox reads the pointer's place again after `mouseup`, so the scale must stay until then.
    let onmouseup = afterwards(&listener);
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
            {onmousedown}
            {onmouseup}
            ontouchstart={&on_touch}
            ontouchmove={&on_touch}
            ontouchend={&on_touch}
            ontouchcancel={on_touch}
            onchange={props.onrelease.reform(drop)}
            onblur={props.onfinish.reform(drop)}
        />
    }
}
