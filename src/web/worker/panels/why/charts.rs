//! Two kinds of chart. Their text is HTML, so that it is the same size on a phone and a projector.

use yew::prelude::*;

use crate::puzzle::Time;
use crate::web::drawing::parts::{boxed, decimal, flag, percent, text};

/// A row of a bar chart: its label, its bar, and its value in words.
pub fn gauge(label: Html, value: Time, scale: Time, words: &str, stands_out: bool) -> Html {
    html! {
        <li data-stands-out={flag(stands_out)}>
            { label }
            <span class="meter"><i style={format!("width:{}", percent(value.share_of(scale)))} /></span>
            { text("span", "total", words) }
        </li>
    }
}

/// A place in a plot, as shares of its width from the left and of its height from the bottom.
pub type At = (f64, f64);

#[derive(Default)]
pub struct Plot {
    shapes: Vec<Html>,
    labels: Vec<Html>,
}

impl Plot {
    pub fn line(
        &mut self,
        class: &'static str,
        colour: Option<&'static str>,
        points: impl IntoIterator<Item = At>,
    ) {
        let points: Vec<String> = points
            .into_iter()
            .map(|(x, y)| {
                format!("{},{}", decimal(x * 100.0, 100), decimal(100.0 - y * 100.0, 100))
            })
            .collect();
        self.shapes
            .push(html! { <polyline {class} data-colour={colour} points={points.join(" ")} /> });
    }

    pub fn put(&mut self, class: &'static str, (x, y): At, content: Html) {
        self.labels.push(html! { <span {class} style={format!("left:{};bottom:{}", percent(x), percent(y))}>{ content }</span> });
    }

    pub fn write(&mut self, class: &'static str, at: At, words: &str) {
        self.put(class, at, words.into());
    }

    /// With a description, it is one picture to a screen reader.
    pub fn view(self, class: &'static str, description: Option<String>) -> Html {
        let shapes = html! { <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{ self.shapes }</svg> };
        html! {
            <div {class} role={description.as_ref().map(|_| "img")} aria-label={description}>
                { boxed("div", "plot", std::iter::once(shapes).chain(self.labels)) }
            </div>
        }
    }
}

/// A number for an axis: exact while it is short, and otherwise to three figures.
pub fn brief(time: Time) -> String {
    let whole = time.thousandths() / 1000;
    if whole < 100_000 {
        return if time.to_string().len() > 6 { format!("≈{whole}") } else { time.to_string() };
    }
    let power = whole.ilog10();
    let leading = Time::from_thousandths(whole / 10_u64.pow(power - 2) * 10);
    let about = if time.thousandths().is_multiple_of(10_u64.pow(power + 1)) { "" } else { "≈" };
    format!("{about}{leading}e{power}")
}
