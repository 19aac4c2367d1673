//! Charts and their tables. A chart's text is HTML, so that it is the same size on a phone and on
//! a projector.

use yew::prelude::*;

use crate::puzzle::Time;
use crate::text::Text;
use crate::web::components::common::{Table, flag, percent};

/// A place in a plot, as shares of its width from the left and of its height from the bottom.
pub type At = (f64, f64);

#[derive(PartialEq, Properties)]
pub struct MeterProps {
    pub value: Time,
    pub scale: Time,
    pub words: Text,
    pub stands_out: bool,
    /// The row's label.
    pub children: Html,
}

/// A row of a bar chart, which is a list of class `gauges`.
#[component]
pub fn Meter(
    MeterProps {
        value,
        scale,
        words,
        stands_out,
        children,
    }: &MeterProps,
) -> Html {
    let style = format!("width:{}", percent(value.share_of(*scale)));
    html! {
        <li data-stands-out={flag(*stands_out)}>
            { children.clone() }
            <span class="meter"><i {style} /></span>
            <span class="total">{ words.clone() }</span>
        </li>
    }
}

#[derive(Clone, PartialEq)]
pub struct ChartLine {
    class: &'static str,
    colour: Option<&'static str>,
    points: Vec<At>,
}

impl ChartLine {
    pub fn new(class: &'static str, points: impl IntoIterator<Item = At>) -> Self {
        Self {
            class,
            colour: None,
            points: points.into_iter().collect(),
        }
    }

    pub fn coloured(self, colour: &'static str) -> Self {
        Self {
            colour: Some(colour),
            ..self
        }
    }

    /// The value of the `points` attribute, in a drawing that is 100 units each way.
    fn svg_points(&self) -> String {
        let point = |(x, y): &At| format!("{:.2},{:.2}", x * 100.0, 100.0 - y * 100.0);
        let points: Vec<String> = self.points.iter().map(point).collect();
        points.join(" ")
    }
}

#[derive(PartialEq, Properties)]
pub struct PlotProps {
    pub class: &'static str,
    /// With a description, it is one picture to a screen reader.
    #[prop_or_default]
    pub description: Option<Text>,
    pub lines: Vec<ChartLine>,
    /// The plot's labels, each a [`Label`].
    pub children: Html,
}

#[component]
pub fn Plot(
    PlotProps {
        class,
        description,
        lines,
        children,
    }: &PlotProps,
) -> Html {
    let role = description.as_ref().map(|_| "img");
    let label = description.as_ref().map(Text::plain);
    html! {
        <div class={*class} {role} aria-label={label}>
            <div class="plot">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    for line in lines {
                        <polyline
                            class={line.class}
                            data-colour={line.colour}
                            points={line.svg_points()}
                        />
                    }
                </svg>
                { children.clone() }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LabelProps {
    pub class: &'static str,
    pub at: At,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Label(
    &LabelProps {
        class,
        at: (x, y),
        ref children,
    }: &LabelProps,
) -> Html {
    let style = format!("left:{};bottom:{}", percent(x), percent(y));
    html! { <span {class} {style}>{ children.clone() }</span> }
}

#[derive(PartialEq, Properties)]
pub struct ScrollingTableProps {
    pub label: Text,
    pub headings: Vec<Text>,
    /// The rows.
    pub children: Html,
}

/// A table that may be wider than a phone, and so can be scrolled by keyboard.
#[component]
pub fn ScrollingTable(
    ScrollingTableProps {
        label,
        headings,
        children,
    }: &ScrollingTableProps,
) -> Html {
    html! {
        <div class="scrolls" role="group" aria-label={label.clone()} tabindex="0">
            <Table headings={headings.clone()}>{ children.clone() }</Table>
        </div>
    }
}
