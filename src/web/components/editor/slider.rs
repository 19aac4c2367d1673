//! A slider, whose track shades the values with which everyone gets across in time.

use yew::prelude::*;

use crate::puzzle::{Amount, Unit};
use crate::read::setting::Setting;
use crate::text::{self, Text, t};
use crate::web::components::common::{Range, percent};
use crate::web::state::editor::{EditorAction, Scale};
use crate::web::store;

/// In pixels, as in the style sheet.
const THUMB_WIDTH: f64 = 20.0;
/// As a share of the track. A shade that goes on past the track's end is cut off here.
const FURTHEST_EDGE: f64 = 1.1;

/// The values with which everyone gets across in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// There is no range to tell, so the track is only filled up to the thumb.
    Hidden,
    Nowhere,
    UpTo(Amount),
    From(Amount),
}

impl Shade {
    /// The shade for the slowest that someone could be, which is `None` if no time will do.
    pub fn of_range(slowest: Option<Amount>) -> Self {
        slowest.map_or(Self::Nowhere, Self::UpTo)
    }

    /// The custom property that tells the style sheet where the shade begins or ends.
    fn style(self, value: Amount, scale: Scale) -> Option<String> {
        let (property, edge) = match self {
            Self::Hidden => ("up-to", value),
            Self::Nowhere => return None,
            Self::UpTo(end) => ("up-to", end),
            Self::From(start) => ("from", start),
        };
        let along = edge.share_of(scale.end).min(FURTHEST_EDGE);
        // The thumb's middle stops half its width short of either end of the track.
        let pixels = (THUMB_WIDTH / 2.0 - THUMB_WIDTH * along) as i32;
        Some(format!(
            "--{property}:calc({} + {pixels}px)",
            percent(along)
        ))
    }

    fn title(self, goal: &'static str) -> Option<Text> {
        match self {
            Self::Hidden => None,
            Self::Nowhere => Some(t!("shade-nowhere", goal = goal)),
            Self::UpTo(end) => Some(t!("shade-up-to", goal = goal, time = end)),
            Self::From(start) => Some(t!("shade-from", goal = goal, time = start)),
        }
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
    let style = shade.style(value, scale);
    let title = shade.title(goal).map(|title| title.plain());
    // A pointer snaps to the torch that is just enough.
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
            thumb_width={THUMB_WIDTH}
            {notch}
            {style}
            {title}
            {onslide}
            onrelease={store::on(EditorAction::Release)}
            onfinish={store::on(EditorAction::Finish)}
        />
    }
}
