//! A set as its player sees it: how far they are, and the way on.

use std::rc::Rc;

use yew::prelude::*;

use super::open_page;
use crate::text::t;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Confirm, NotKept};
use crate::web::components::dialogs::puzzle_list::{PuzzleList, Shape};
use crate::web::state::dialog::SetPage;
use crate::web::state::progress::Holding;
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::view::sets::{SetView, how_far};

#[component]
pub fn Overview(ViewProps { view }: &ViewProps<Rc<SetView>>) -> Html {
    let SetView { set, progress, .. } = &**view;
    let id = set.id;
    let next = progress.next_in_set(set, 0);
    let is_begun = set
        .puzzles
        .iter()
        .any(|puzzle| !progress.record(puzzle).is_empty());
    let go_on = if is_begun {
        t!("set-go-on")
    } else {
        t!("set-start")
    };
    let onchoose = store::with(move |(place, _)| SetsAction::Play(id, place));
    html! {
        <div class="stack overview">
            <p class="muted">{ how_far(progress, set) }</p>
            <PuzzleList
                {set}
                shape={Shape::Path(1)}
                progress={progress.clone()}
                {next}
                {onchoose}
            />
            <div class="row actions">
                if let Some(place) = next {
                    <Button
                        class="primary"
                        icon="play"
                        onclick={store::on(SetsAction::Play(id, place))}
                    >
                        { go_on }
                    </Button>
                }
                <Button
                    class={classes!(next.is_none().then_some("primary"))}
                    icon="share"
                    onclick={open_page(set, SetPage::HandIn)}
                >
                    { t!("hand-in") }
                </Button>
            </div>
            if !progress.is_kept() {
                <NotKept progress={progress.clone()} />
            } else if view.holding == Holding::Received {
                <p class="muted">{ t!("set-is-kept") }</p>
            }
            if view.holding == Holding::Own {
                <div class="row">
                    <Button icon="pencil" onclick={open_page(set, SetPage::Editor)}>
                        { t!("change-set") }
                    </Button>
                </div>
            } else {
                <details>
                    <summary>{ t!("more") }</summary>
                    <div class="row">
                        <Confirm
                            icon="pencil"
                            label={t!("claim-set")}
                            question={t!("claim-set-question")}
                            onconfirm={store::on(SetsAction::Claim(id))}
                        />
                        <Confirm
                            label={t!("remove-set")}
                            question={t!("remove-received-question")}
                            onconfirm={store::on(SetsAction::Remove(id))}
                        />
                    </div>
                </details>
            }
        </div>
    }
}
