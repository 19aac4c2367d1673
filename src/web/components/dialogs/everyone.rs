//! A crowd one by one: a list to search, and to correct.

use yew::prelude::*;

use crate::puzzle::{Edit, PuzzleError};
use crate::text::{Describe, t};
use crate::web::browser::fields;
use crate::web::components::common::{Button, set_to};
use crate::web::components::editor::PersonRow;
use crate::web::state::cast::Cast;
use crate::web::state::editor::{EditorAction, Typing};
use crate::web::store;

const PAGE: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub typing: Option<Typing>,
    pub refusal: Option<PuzzleError>,
}

#[component]
pub fn Everyone(
    Props {
        cast,
        typing,
        refusal,
    }: &Props,
) -> Html {
    let search = use_node_ref();
    let query = use_state(String::new);
    let page = use_state(|| 0);
    // Once the list is closed, others may be the fastest.
    use_effect_with((), |()| || store::send(EditorAction::ChooseSliders));

    // An edit does not search again, or a row would vanish while its name is being corrected.
    let people = cast.puzzle.people();
    let found = use_memo(((*query).clone(), people), |(query, _)| {
        cast.puzzle.find(query)
    });
    let last_page = found.len().saturating_sub(1) / PAGE;
    let shown = last_page.min(*page);
    let on_page = &found[shown * PAGE..found.len().min((shown + 1) * PAGE)];

    let look_for = Callback::from({
        let page = page.setter();
        move |(text, first_page)| {
            query.set(text);
            page.set(first_page);
        }
    });
    let oninput = look_for.reform(|event: InputEvent| (fields::value(&event), 0));
    let add = {
        let search = search.clone();
        move |_| {
            store::send(EditorAction::Edit(Edit::Add));
            fields::fill(&search, "");
            // The new person is on the last page, and any later page stands for that.
            look_for.emit((String::new(), usize::MAX));
        }
    };
    let range = match on_page.len() {
        0 => t!("nobody-found"),
        count => t!(
            "found-range",
            first = shown * PAGE + 1,
            last = shown * PAGE + count,
            count = found.len()
        ),
    };
    html! {
        <div class="stack everyone">
            <input
                type="search"
                ref={search}
                aria-label={t!("find-someone")}
                placeholder={t!("find-someone")}
                autofocus=true
                {oninput}
            />
            <div class="people">
                for (row, &position) in on_page.iter().enumerate() {
                    <PersonRow
                        key={row}
                        {position}
                        person={cast.person(position)}
                        time={cast.puzzle.pace(&[position])}
                        can_remove={people > 1}
                        typing={typing.clone()}
                    />
                }
            </div>
            <div class="row pager">
                <Button enabled={shown > 0} onclick={set_to(&page, shown.saturating_sub(1))}>
                    { t!("previous") }
                </Button>
                <span class="muted" role="status">{ range }</span>
                <Button enabled={shown < last_page} onclick={set_to(&page, shown + 1)}>
                    { t!("next") }
                </Button>
            </div>
            <div class="row"><Button icon="add" onclick={add}>{ t!("add-person") }</Button></div>
            if let Some(refusal) = refusal {
                <p class="problem" role="alert">{ refusal.describe().sentence() }</p>
            }
        </div>
    }
}
