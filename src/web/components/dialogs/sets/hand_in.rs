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
    let first_name = use_memo((), |()| name.to_owned());
    let Status { output, waiting } = use_job(Some(GatherWork {
        set: (**set).clone(),
        records: set
            .puzzles
            .iter()
            .map(|it| progress.record(it).into())
            .collect(),
    }));
    let link = output.as_ref().and_then(|work| work.0.to_link(name));
    let message = link.map(|link| Message {
        words: t!(
            "hand-in-message",
            name = name.trim(),
            set = text::set_name(set)
        )
        .plain(),
        url: format!("{site}{link}"),
    });
    let cells = output
        .iter()
        .flat_map(|work| &work.1.rows)
        .flat_map(|row| &row.cells);
    html! {
        <div class="stack share hand-in">
            <p class="muted">{ t!("hand-in-advice") }</p>
            <label class="stack">
                <span class="label">{ t!("your-name") }</span>
                <input type="text" autocomplete="name" dir="auto" ~defaultValue={(*first_name).clone()}
                    oninput={store::with(|event: InputEvent| SetsAction::PlayerName(fields::value(&event)))} />
            </label>
            if let Some(message) = message {
                <Copyable value={message.url.clone()} label={t!("link")} action={t!("copy-link")} {message} />
            } else if output.is_some() && !name.trim().is_empty() {
                <p class="problem" role="alert">{ t!("name-refused", most = limits::NAME_CHARS) }</p>
            }
            <Panel {waiting} doing={t!("working-it-out")}>
                <ol class="summary">
                    for (place, (puzzle, marked)) in set.puzzles.iter().zip(cells).enumerate() {
                        <li data-outcome={marked.as_ref().map(|it| it.outcome.key())}>
                            <b>{ text::title_in_set(puzzle, place) }</b>{ " " }{ text::marked(puzzle, marked.as_ref()) }
                        </li>
                    }
                </ol>
            </Panel>
            <div class="row"><Button icon="back" onclick={open_page(set, SetPage::Overview)}>{ t!("back-to-set") }</Button></div>
        </div>
    }
}
