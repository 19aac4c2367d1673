//! The choice of what to print, a proof of it, and the pages themselves.

use std::rc::Rc;

use yew::prelude::*;

use super::key::Key;
use super::sheet::Sheet;
use crate::generate::Exercise;
use crate::text::{Text, t};
use crate::web::browser::{self, address};
use crate::web::components::common::{Button, Panel, Select};
use crate::web::hooks::Waiting;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pages {
    Everything,
    Sheets,
    Key,
    /// The sheet at this place in the pack.
    OneSheet(usize),
}

impl Pages {
    fn choices(sheets: usize) -> Vec<Self> {
        let mut choices = vec![Self::Everything, Self::Sheets, Self::Key];
        if sheets > 1 {
            choices.extend((0..sheets).map(Self::OneSheet));
        }
        choices
    }

    fn has_sheet(self, place: usize) -> bool {
        matches!(self, Self::Everything | Self::Sheets) || self == Self::OneSheet(place)
    }

    fn has_key(self) -> bool {
        matches!(self, Self::Everything | Self::Key)
    }

    fn name(self) -> Text {
        match self {
            Self::Everything => t!("print-everything"),
            Self::Sheets => t!("print-sheets"),
            Self::Key => t!("print-key"),
            Self::OneSheet(place) => t!("print-only", number = place + 1),
        }
    }

    /// Says what will be printed.
    fn summary(self, sheets: usize) -> Text {
        match self {
            Self::Everything => t!("pack-is-ready", sheets = sheets),
            Self::Sheets => t!("sheets-are-ready", sheets = sheets),
            Self::Key => t!("key-is-ready"),
            Self::OneSheet(place) => t!("sheet-is-ready", number = place + 1),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// How many sheets there will be, once they are made.
    pub count: usize,
    pub sheets: Option<Rc<Vec<Vec<Exercise>>>>,
    pub waiting: Option<Waiting>,
    /// Why there are no sheets.
    #[prop_or_default]
    pub problem: Option<Text>,
    /// A name to use in place of the sheet's number.
    #[prop_or_default]
    pub name: Option<Text>,
    /// The link that makes the same sheets again.
    #[prop_or_default]
    pub link: Option<String>,
    pub site: Rc<str>,
}

#[component]
pub fn Printing(props: &Props) -> Html {
    let chosen = use_state(|| 0);
    let choices = Pages::choices(props.count);
    let index = if *chosen < choices.len() { *chosen } else { 0 };
    let pages = choices[index];
    let drawn = props
        .sheets
        .as_ref()
        .map(|sheets| draw(props, sheets, pages));
    let options: Vec<Text> = choices.iter().map(|pages| pages.name()).collect();
    let onchange = move |index| chosen.set(index);
    html! {
        <>
            <div class="row">
                <Button
                    class="primary"
                    icon="print"
                    enabled={drawn.is_some()}
                    onclick={|_| browser::print()}
                >
                    { t!("print") }
                </Button>
                <Select label={t!("what-to-print")} {options} chosen={index} {onchange} />
            </div>
            if address::is_local() {
                <p class="note">{ t!("share-local") }</p>
            }
            <Panel waiting={props.waiting.clone()} doing={t!("searching")}>
                if let Some(drawn) = &drawn {
                    <p class="muted" role="status">{ pages.summary(props.count) }</p>
                    <div class="proof" role="group" aria-label={t!("first-sheet")} tabindex="0">
                        { for drawn.first().cloned() }
                    </div>
                } else if let Some(problem) = props.problem.clone() {
                    <p class="problem" role="alert">{ problem }</p>
                }
            </Panel>
            if let (Some(drawn), Some(host)) = (drawn, browser::element("#print")) {
                { create_portal(drawn.into_iter().collect(), host) }
            }
        </>
    }
}

fn draw(props: &Props, sheets: &Rc<Vec<Vec<Exercise>>>, pages: Pages) -> Vec<Html> {
    let mut drawn = Vec::new();
    for (place, exercises) in sheets.iter().enumerate() {
        if !pages.has_sheet(place) {
            continue;
        }
        let name = props
            .name
            .clone()
            .unwrap_or_else(|| t!("sheet-number", number = place + 1));
        drawn.push(html! { <Sheet {name} exercises={exercises.clone()} site={&props.site} /> });
    }
    if pages.has_key() {
        drawn.push(html! { <Key {sheets} name={props.name.clone()} link={props.link.clone()} /> });
    }
    drawn
}
