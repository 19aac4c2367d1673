//! The puzzles that are too long for a link, and that the browser keeps: to open, or to remove.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::link::{self, UNLINKED};
use crate::text::t;
use crate::web::browser::{address, calendar, database};
use crate::web::components::common::{Button, set_to};

#[component]
pub fn KeptCrowds() -> Html {
    let ids = use_state(Vec::new);
    let list = use_callback(ids.setter(), |(), ids| {
        let ids = ids.clone();
        spawn_local(async move { ids.set(database::ids().await.unwrap_or_default()) });
    });
    use_effect_with(list.clone(), |list| list.emit(()));
    // A row loads its whole crowd to count it, so the rows wait until they are asked for.
    let is_asked_for = use_state(|| false);
    html! {
        if !ids.is_empty() {
            <details ontoggle={set_to(&is_asked_for, true)}>
                <summary>{ t!("kept-crowds") }</summary>
                <div class="stack kept">
                    <p class="muted">{ t!("kept-crowds-advice") }</p>
                    if *is_asked_for {
                        for &id in ids.iter() {
                            <Row key={id} {id} onremoved={&list} />
                        }
                    }
                </div>
            </details>
        }
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    id: u64,
    onremoved: Callback<()>,
}

#[component]
fn Row(&RowProps { id, ref onremoved }: &RowProps) -> Html {
    let people = use_state(|| None);
    let setter = people.setter();
    use_effect_with(id, |&id| {
        spawn_local(async move {
            let stored = database::load(id).await;
            setter.set(stored.map(|stored| link::people_in(&stored)));
        });
    });
    let is_asking = use_state(|| false);
    let open = move |_| _ = address::go_to(&format!("#{UNLINKED}={id}"));
    let onremoved = onremoved.clone();
    let remove = move |_| {
        let onremoved = onremoved.clone();
        spawn_local(async move {
            database::remove(id).await;
            onremoved.emit(());
        });
    };
    let Some(count) = *people else {
        return Html::default();
    };
    let name = t!(
        "kept-crowd",
        people = t!("people-count", count = count),
        date = calendar::instant(id)
    );
    html! {
        <div class="row">
            if *is_asking {
                <p>{ t!("remove-for-good", name = name) }</p>
                <Button onclick={set_to(&is_asking, false)}>{ t!("cancel") }</Button>
                <Button onclick={remove}>{ t!("yes-remove") }</Button>
            } else {
                <Button class="sentence" onclick={open}>{ name.clone() }</Button>
                // The page would lose the puzzle on show at its next reload.
                <Button
                    icon="close"
                    label={t!("remove", name = name)}
                    enabled={address::unlinked_id() != Some(id)}
                    onclick={set_to(&is_asking, true)}
                />
            }
        </div>
    }
}
