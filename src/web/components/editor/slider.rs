//! A slider, whose track shades the values with which everyone gets across in time.

use yew::prelude::*;

use crate::puzzle::{Amount, Unit};
use crate::read::setting::Setting;
use crate::text::{self, Text, t};
use crate::web::components::common::{Range, percent};
use crate::web::state::editor::{EditorAction, Scale};
use crate::web::store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// There is no range to tell, so the track is only filled up to the thumb.
    Hidden,
    Nowhere,
    UpTo(Amount),
    From(Amount),
}

impl Shade {
    /// From the slowest that someone could be, if any time will do.
    pub fn of_range(slowest: Option<Amount>) -> Self {
        slowest.map_or(Self::Nowhere, Self::UpTo)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setting: Setting,
    pub label: Text,
    pub value: Amount,
    pub scale: Scale,
    pub shade: Shade,
    /// Where everyone must get to, for the words on the shade.
    pub goal: &'static str,
}

#[component]
pub fn Slider(
    &Props {
        setting,
        ref label,
        value,
        scale,
        shade,
        goal,
    }: &Props,
) -> Html {
    let onslide = move |digits: String| {
        if let Ok(edit) = setting.read(&digits, Unit::default(), '.') {
            store::send(EditorAction::Drag(edit));
        }
    };
    // The thumb's middle stops 10px short of either end of the track.
    let edge = |property: &str, amount: Amount| {
        let along = amount.share_of(scale.end).min(1.1);
        Some(format!(
            "--{property}:calc({} + {}px)",
            percent(along),
            (10.0 - 20.0 * along) as i32
        ))
    };
    let (style, title) = match shade {
        Shade::Hidden => (edge("up-to", value), None),
        Shade::Nowhere => (None, Some(t!("shade-nowhere", goal = goal))),
        Shade::UpTo(end) => (
            edge("up-to", end),
            Some(t!("shade-up-to", goal = goal, time = end)),
        ),
        Shade::From(start) => (
            edge("from", start),
            Some(t!("shade-from", goal = goal, time = start)),
        ),
    };
    // The torch that is just enough.
    let notch = match shade {
        Shade::From(enough) => Some(enough.thousandths() as f64 / 1000.0),
        _ => None,
    };
    html! {
        <Range
            label={label.clone()}
            value={value.to_string()}
            spoken={text::amount(value)}
            max={scale.end.to_string()}
            step={scale.step.to_string()}
            thumb_width=20.0
            {notch}
            {style}
            title={title.map(|title| title.plain())}
            {onslide}
            onrelease={store::on(EditorAction::Release)}
            onfinish={store::on(EditorAction::Finish)}
        />
    }
}
