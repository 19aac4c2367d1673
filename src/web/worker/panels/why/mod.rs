//! Why mode's chapters. The facts come from `explain`; these only draw them.

mod bound;
mod charts;
mod decision;
mod handout;
mod map;
mod plans;
mod roles;
mod what_if;

pub use what_if::what_if;
use yew::prelude::*;

use crate::explain::Method;
use crate::solve::Report;
use crate::solve::lineup::lineup;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, table, text};
use crate::web::protocol::{Chapter, Focus};
use plans::Plans;

/// One piece for each of [`Chapter::ALL`]. A chapter that does not apply is empty.
pub fn chapters(cast: &Cast, focus: Focus, report: Report) -> Vec<Html> {
    let (method, plans) = (Method::of(&cast.puzzle), Plans::new(&cast.puzzle, report));
    let walkers = if method == Method::Pairs { lineup(&cast.puzzle) } else { Vec::new() };
    let chapter = |chapter| match (chapter, method) {
        (Chapter::Styles, _) => vec![styles()],
        (Chapter::Handout, _) => handout::handout(cast),
        (Chapter::Plans | Chapter::Idea, Method::Impossible(_) | Method::AllAtOnce) => Vec::new(),
        (Chapter::Plans, _) => plans.chapter(cast),
        (Chapter::Idea, Method::Pairs) => decision::chapter(cast, &walkers, focus.round),
        (Chapter::Idea, _) => roles::chapter(cast, &plans, method),
        (Chapter::Proof, Method::Pairs) => bound::chapter(cast, &walkers, focus.pairs),
        (Chapter::Proof, _) => vec![paragraph(method.words(&cast.puzzle))],
        (Chapter::Map, _) => map::chapter(cast, focus.position),
    };
    Chapter::ALL.map(|each| chapter(each).into_iter().collect()).into()
}

/// The styles travel with the chapters, and so stay out of the first download too.
fn styles() -> Html {
    Html::from_html_unchecked(AttrValue::Static(concat!(
        "<style>",
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/static/styles/chapters.css")),
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/static/styles/charts.css")),
        "</style>"
    )))
}

fn paragraph(words: impl AsRef<str>) -> Html {
    text("p", "prose", words)
}

/// A table that may be wider than a phone, and so can be scrolled by keyboard.
fn figures(label: &'static str, headings: &[&str], rows: Vec<Html>) -> Html {
    html! { <div class="scrolls" role="group" aria-label={label} tabindex="0">{ table(headings, rows) }</div> }
}

/// A picture's equivalent, one step away.
fn as_table(label: &'static str, headings: &[&str], rows: Vec<Html>) -> Html {
    boxed("details", "", [text("summary", "", label), figures(label, headings, rows)])
}

fn row(cells: impl IntoIterator<Item = String>) -> Html {
    boxed("tr", "", cells.into_iter().map(|cell| text("td", "number", cell)))
}
