//! A set's name, and its puzzles in order, each with its words.

use std::rc::Rc;

use yew::prelude::*;

use super::adding::{AddNew, AddPresent, Picker};
use super::{changing, use_hopeless};
use crate::link::Mode;
use crate::puzzle::{Edit, Puzzle, WordsPart};
use crate::sets::{CannotAdd, MOST_PUZZLES, PuzzleSet};
use crate::text::{self, Describe, Text, t};
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Confirm, WordsField, set_to};
use crate::web::components::scene::lineup;
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::sets::SetsAction;
use crate::web::store;
use crate::web::view::sets::SetView;

#[component]
pub fn Editor(ViewProps { view }: &ViewProps<Rc<SetView>>) -> Html {
    let set = &view.set;
    let is_picking = use_state(|| false);
    // The puzzle that was last removed, and its place.
    let removed = use_state(|| None::<(usize, Puzzle)>);
    let hopeless = use_hopeless(set.clone());
    if *is_picking {
        return html! {
            <Picker {set} progress={view.progress.clone()} ondone={set_to(&is_picking, false)} />
        };
    }
    let item = |place: usize| {
        let removed = removed.setter();
        let onremove = changing(set, move |set, _| {
            removed.set(Some((place, set.puzzles.remove(place))));
        });
        member(set, place, hopeless.contains(&place), onremove)
    };
    let has_room = set.puzzles.len() < MOST_PUZZLES;
    let restorable = (*removed)
        .clone()
        .filter(|(_, puzzle)| has_room && set.place_of(puzzle).is_none());
    html! {
        <>
            <WordsField
                part={WordsPart::Title}
                label={t!("set-name")}
                value={set.name.clone()}
                onchange={changing(set, |set, name| set.name = name)}
            />
            <ol class="members">{ for (0..set.puzzles.len()).map(item) }</ol>
            if let Some((place, puzzle)) = restorable {
                <div class="row">{ put_back(set, place, puzzle) }</div>
            }
            <h3>{ t!("add-to-set") }</h3>
            if has_room {
                <div class="row">
                    if let Some(puzzle) = view.present.clone() {
                        <AddPresent {set} {puzzle} />
                    }
                    <Button icon="puzzles" onclick={set_to(&is_picking, true)}>
                        { t!("add-built-in") }
                    </Button>
                </div>
                <AddNew {set} />
                <p class="muted">{ t!("add-own-advice") }</p>
            } else {
                <p class="muted">{ CannotAdd::SetIsFull.describe() }</p>
            }
            <div class="row last">
                <Confirm
                    label={t!("remove-set")}
                    question={t!("remove-own-question")}
                    onconfirm={store::on(SetsAction::Remove(set.id))}
                />
            </div>
        </>
    }
}

fn put_back(set: &Rc<PuzzleSet>, place: usize, puzzle: Puzzle) -> Html {
    let label = t!("put-back", title = text::title_in_set(&puzzle, place));
    let onclick = changing(set, move |set, _| {
        let place = place.min(set.puzzles.len());
        set.puzzles.insert(place, puzzle.clone());
    });
    html! { <Button icon="undo" {onclick}>{ label }</Button> }
}

fn member(
    set: &Rc<PuzzleSet>,
    place: usize,
    cannot_be_done: bool,
    onremove: Callback<MouseEvent>,
) -> Html {
    let puzzle = &set.puzzles[place];
    let title = text::title_in_set(puzzle, place);
    let field = |part: WordsPart, label: Option<Text>| {
        let onchange = changing(set, move |set, text| {
            if let Ok(edited) = set.puzzles[place].edited(&Edit::Words(part, text)) {
                set.puzzles[place] = edited;
            }
        });
        html! {
            <WordsField {part} {label} value={puzzle.words().get(part).to_owned()} {onchange} />
        }
    };
    let swap_with = |other: usize| changing(set, move |set, _| set.puzzles.swap(place, other));
    let title_label = t!("title-of-puzzle", number = place + 1);
    let posed = text::posed_people(puzzle)
        .then(text::rules(puzzle))
        .then(text::posed_question(puzzle));
    let open_in_watch = store::on(Action::Visit(puzzle.clone(), Mode::Watch));
    html! {
        <li key={puzzle.bare().to_link()}>
            { lineup(&Cast::new(puzzle.clone())) }
            <div class="naming">{ field(WordsPart::Title, Some(title_label)) }</div>
            <div class="moving">
                <Button
                    icon="up"
                    label={t!("move-up", title = title)}
                    enabled={place > 0}
                    onclick={swap_with(place.saturating_sub(1))}
                />
                <Button
                    icon="down"
                    label={t!("move-down", title = title)}
                    enabled={place + 1 < set.puzzles.len()}
                    onclick={swap_with(place + 1)}
                />
                <Button icon="close" label={t!("remove", name = title)} onclick={onremove} />
            </div>
            <details>
                <summary>{ t!("story-and-rules") }</summary>
                <div class="stack">
                    { field(WordsPart::Story, None) }
                    { field(WordsPart::Remark, None) }
                    <p class="muted">{ posed }</p>
                    <div class="row">
                        <Button onclick={open_in_watch}>{ t!("open-in-watch") }</Button>
                    </div>
                </div>
            </details>
            if cannot_be_done {
                <p class="problem">{ t!("member-cannot-be-done", title = title) }</p>
            }
        </li>
    }
}
