//! A slider, whose track shades the values with which everyone gets across in time.

use yew::prelude::*;

use crate::format::setting::Setting;
use crate::puzzle::{Amount, Unit};
use crate::web::drawing::parts::percent;
use crate::web::page::browser::events;
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Scale, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Not known yet, or not to be told.
    Hidden,
    Nowhere,
    UpTo(Amount),
    From(Amount),
}

impl Shade {
    /// From an entry of [`State::ranges`].
    pub fn of_range(range: Option<&Option<Amount>>) -> Self {
        range.map_or(Self::Hidden, |slowest| slowest.map_or(Self::Nowhere, Self::UpTo))
    }
}

pub fn slider(
    setting: Setting,
    label: AttrValue,
    value: Amount,
    scale: Scale,
    shade: Shade,
    dispatch: &Dispatch,
) -> Html {
    let sender = dispatch.clone();
    let oninput = Callback::from(move |event: InputEvent| {
        if let Ok(edit) = setting.read(&events::slider_value(&event), Unit::default()) {
            sender.send(Action::Slide(edit));
        }
    });
    // The thumb's middle stops 10px short of either end of the track.
    let edge = |property: &str, amount: Amount| {
        let along = amount.share_of(scale.end).min(1.1);
        Some(format!("--{property}:calc({} + {}px)", percent(along), (10.0 - 20.0 * along) as i32))
    };
    let (style, title) = match shade {
        Shade::Hidden => (None, None),
        Shade::Nowhere => (None, Some("No time here gets everyone across".into())),
        Shade::UpTo(end) => (edge("up-to", end), Some(format!("Everyone gets across up to {end}"))),
        Shade::From(start) => {
            (edge("from", start), Some(format!("Everyone gets across from {start}")))
        }
    };
    html! {
        <input type="range" aria-label={label} min="0" max={scale.end.to_string()} step={scale.step.to_string()}
            value={value.to_string()} {style} {title}
            {oninput} onchange={dispatch.on(Action::SliderReleased)} onpointerup={dispatch.on(Action::EditDone)}
            onblur={dispatch.on(Action::EditDone)} />
    }
}

/// A slider for someone's time, outside the editor.
pub fn slider_for(state: &State, person: usize, label: String, dispatch: &Dispatch) -> Html {
    let shade = Shade::of_range(state.ranges().get(person).filter(|_| !state.cast.is_crowd()));
    slider(
        Setting::Time(person),
        label.into(),
        state.puzzle().times()[person],
        state.people_scale,
        shade,
        dispatch,
    )
}
