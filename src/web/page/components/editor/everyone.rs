//! A crowd one by one: a list to search, and to correct.

use yew::prelude::*;

use super::person::PersonRow;
use super::slider::Shade;
use crate::puzzle::Edit;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::memo::memo_at;
use crate::web::drawing::parts::{Button, say};
use crate::web::page::browser::events;
use crate::web::page::components::Dispatch;
use crate::web::page::components::panel::problem;
use crate::web::page::state::{Action, Typing};
use crate::words::grouped;

const PAGE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub typing: Option<Typing>,
    pub refusal: Option<String>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Everyone(Props { cast, typing, refusal, dispatch }: &Props) -> Html {
    let (query, page, search) = (use_state(String::new), use_state(|| 0), use_node_ref());
    let people = cast.puzzle.people();
    // Not searched again on every edit, or a row would vanish while its name is being corrected.
    let found = use_memo(((*query).clone(), people), |(query, _)| cast.puzzle.find(query));
    let last_page = found.len().saturating_sub(1) / PAGE;
    let shown = last_page.min(*page);
    let on_page = &found[shown * PAGE..found.len().min((shown + 1) * PAGE)];

    let rows = on_page.iter().enumerate().map(|(row, &position)| {
        let person = PersonRow {
            position: position as usize,
            person: cast.person(position),
            time: cast.puzzle.times()[position as usize],
            scale: None,
            shade: Shade::Hidden,
            can_remove: people > 1,
            typing: typing.clone(),
            dispatch: dispatch.clone(),
        };
        memo_at(row, person)
    });
    let oninput = {
        let (query, page) = (query.clone(), page.clone());
        move |event: InputEvent| {
            query.set(events::value(&event));
            page.set(0);
        }
    };
    let add = {
        let (query, page, search, dispatch) =
            (query.clone(), page.clone(), search.clone(), dispatch.clone());
        move |_| {
            dispatch.send(Action::Edit(Edit::Add));
            search.cast::<web_sys::HtmlInputElement>().inspect(|search| search.set_value(""));
            query.set(String::new());
            page.set(usize::MAX);
        }
    };
    let turn = |label: &str, to: Option<usize>| {
        let page = page.clone();
        Button::new(label).enabled(to.is_some()).view((move |_| page.set(to.unwrap_or(0))).into())
    };
    let place = match on_page.len() {
        0 => "Nobody has that name or time.".into(),
        count => format!(
            "{} to {} of {}",
            grouped(shown * PAGE + 1),
            grouped(shown * PAGE + count),
            grouped(found.len())
        ),
    };
    html! {
        <div class="stack everyone">
            <input type="search" ref={search} aria-label="Find by name or time" placeholder="Find by name or time" autofocus=true {oninput} />
            <div class="people">{ rows.collect::<Html>() }</div>
            <div class="row pager">
                { turn("Previous", shown.checked_sub(1)) }
                <span class="muted" role="status">{ say(place) }</span>
                { turn("Next", (shown < last_page).then_some(shown + 1)) }
            </div>
            <div class="row">{ Button::new("Add person").icon("add").view(add.into()) }</div>
            if let Some(refusal) = refusal {
                { problem(refusal) }
            }
        </div>
    }
}
