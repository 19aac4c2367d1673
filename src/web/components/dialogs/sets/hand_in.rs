//! A player's name, what their hand-in will say, and its link.

use std::rc::Rc;

use yew::prelude::*;

use super::open_page;
use crate::puzzle::limits;
use crate::text::{self, t};
use crate::web::browser::fields;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Copyable, Message, Panel};
use crate::web::hooks::{Status, use_job};
use crate::web::state::dialog::SetPage;
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::view::sets::SetView;
use crate::web::worker::jobs::GatherWork;

#[component]
pub fn HandInPage(ViewProps { view }: &ViewProps<Rc<SetView>>) -> Html {
    let SetView {
        set,
        progress,
        site,
        ..
    } = &**view;
    let name = progress.player_name();
    // The field keeps what is typed in it, so it is given only the name that it opens with.
    let opening_name = use_memo((), |()| name.to_owned());
    let Status { output, waiting } = use_job(Some(GatherWork {
        set: (**set).clone(),
        records: set
            .puzzles
            .iter()
            .map(|puzzle| progress.record(puzzle).into())
            .collect(),
    }));
    let link = output
        .as_deref()
        .and_then(|(hand_in, _)| hand_in.to_link(name));
    let words = t!(
        "hand-in-message",
        name = name.trim(),
        set = text::set_name(set)
    );
    let message = link.map(|link| Message {
        words: words.plain(),
        url: format!("{site}{link}"),
    });
    let cells = output
        .as_deref()
        .into_iter()
        .flat_map(|(_, grid)| &grid.rows)
        .flat_map(|row| &row.cells);
    let oninput = store::with(|event: InputEvent| SetsAction::PlayerName(fields::value(&event)));
    html! {
        <div class="stack share hand-in">
            <p class="muted">{ t!("hand-in-advice") }</p>
            <label class="stack">
                <span class="label">{ t!("your-name") }</span>
                <input
                    type="text"
                    autocomplete="name"
                    dir="auto"
                    ~defaultValue={(*opening_name).clone()}
                    {oninput}
                />
            </label>
            if let Some(message) = message {
                <Copyable
                    value={message.url.clone()}
                    label={t!("link")}
                    action={t!("copy-link")}
                    {message}
                />
            } else if output.is_some() && !name.trim().is_empty() {
                <p class="problem" role="alert">
                    { t!("name-refused", most = limits::NAME_CHARS) }
                </p>
            }
            <Panel {waiting} doing={t!("working-it-out")}>
                <ol class="summary">
                    for (place, (puzzle, marked)) in set.puzzles.iter().zip(cells).enumerate() {
                        <li data-outcome={marked.as_ref().map(|marked| marked.outcome.key())}>
                            <b>{ text::title_in_set(puzzle, place) }</b>
                            { " " }
                            { text::marked(puzzle, marked.as_ref()) }
                        </li>
                    }
                </ol>
            </Panel>
            <div class="row">
                <Button icon="back" onclick={open_page(set, SetPage::Overview)}>
                    { t!("back-to-set") }
                </Button>
            </div>
        </div>
    }
}
