//! The ways to add to a set: the puzzle on the page, a built-in one, or a new one.

use std::rc::Rc;

use yew::prelude::*;

use super::changing;
use crate::built_in::BuiltIn;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::generate::{Level, themes};
use crate::puzzle::Puzzle;
use crate::sets::{CannotAdd, MOST_PUZZLES, PuzzleSet};
use crate::text::{self, Describe, Text, t};
use crate::web::components::common::{Button, new_puzzle};
use crate::web::components::dialogs::course::{Course, FamousShelf};
use crate::web::state::progress::Progress;
use crate::web::state::sets::SetsAction;
use crate::web::{browser, store};

#[derive(PartialEq, Properties)]
pub struct PresentProps {
    pub set: Rc<PuzzleSet>,
    pub puzzle: Puzzle,
}

#[component]
pub fn AddPresent(PresentProps { set, puzzle }: &PresentProps) -> Html {
    if !puzzle.can_be_played() {
        return html! { <p class="muted">{ CannotAdd::NotAGame.describe() }</p> };
    }
    let title = &puzzle.words().title;
    let same_game = set.place_of(puzzle);
    let namesake = if title.is_empty() {
        None
    } else {
        set.puzzles
            .iter()
            .position(|other| other.words().title == *title)
    };
    let is_in_set = set.puzzles.contains(puzzle);
    let can_be_added = same_game.is_none() && set.puzzles.len() < MOST_PUZZLES;
    let replaceable = if is_in_set {
        None
    } else {
        same_game.or(namesake)
    };
    html! {
        <>
            if is_in_set || can_be_added {
                { add_button(set, puzzle.clone(), is_in_set) }
            }
            if let Some(place) = replaceable {
                { replace_button(set, puzzle.clone(), place) }
            }
        </>
    }
}

/// The button stays once the puzzle is in the set, to say so and to keep the focus.
fn add_button(set: &Rc<PuzzleSet>, puzzle: Puzzle, is_in_set: bool) -> Html {
    let onclick = changing(set, move |set, _| _ = set.add(puzzle.clone()));
    let (icon, label) = if is_in_set {
        ("tick", t!("present-is-in-set"))
    } else {
        ("add", t!("add-present"))
    };
    html! {
        <Button {icon} enabled={!is_in_set} {onclick}>
            <span aria-live="polite">{ label }</span>
        </Button>
    }
}

fn replace_button(set: &Rc<PuzzleSet>, puzzle: Puzzle, place: usize) -> Html {
    let title = text::title_in_set(&set.puzzles[place], place);
    let onclick = changing(set, move |set, _| set.puzzles[place] = puzzle.clone());
    html! { <Button icon="restart" {onclick}>{ t!("replace-member", title = title) }</Button> }
}

#[derive(PartialEq, Properties)]
pub struct NewProps {
    pub set: Rc<PuzzleSet>,
}

#[component]
pub fn AddNew(NewProps { set }: &NewProps) -> Html {
    let add = |level| {
        changing(set, move |set, _| {
            if let Some(puzzle) = with_unused_theme(set, level) {
                _ = set.add(puzzle);
            }
        })
    };
    html! {
        <div class="row" role="group" aria-label={t!("add-new")}>
            <span class="label">{ t!("add-new") }</span>
            for level in Level::ALL {
                <Button onclick={add(level)}>{ text::level(level) }</Button>
            }
        </div>
    }
}

/// A new puzzle, with the first theme from a random start whose title the set does not have yet.
fn with_unused_theme(set: &PuzzleSet, level: Level) -> Option<Puzzle> {
    let puzzle = new_puzzle(level, true)?;
    let start = browser::random() as usize % themes::ONE_WAY.len();
    let (before, after) = themes::ONE_WAY.split_at(start);
    let mut themed = after
        .iter()
        .chain(before)
        .map(|theme| text::themed(theme, &puzzle));
    let is_taken = |title| set.puzzles.iter().any(|other| other.words().title == title);
    themed.find(|puzzle| !is_taken(puzzle.words().title.clone()))
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub set: Rc<PuzzleSet>,
    pub progress: Progress,
    pub ondone: Callback<MouseEvent>,
}

#[component]
pub fn Picker(
    PickerProps {
        set,
        progress,
        ondone,
    }: &PickerProps,
) -> Html {
    let refusal = use_state(Text::default);
    let choose_from = |shelf: &'static [BuiltIn]| {
        let set = set.clone();
        let ondone = ondone.clone();
        let refusal = refusal.setter();
        move |(place, event): (usize, MouseEvent)| match with_built_in(&set, &shelf[place]) {
            Ok(changed) => {
                store::send(SetsAction::Keep(changed));
                ondone.emit(event);
            }
            Err(why) => refusal.set(why),
        }
    };
    html! {
        <>
            <div class="row picking">
                <Button icon="back" onclick={ondone}>{ t!("back-to-set") }</Button>
                <p class="problem" role="alert">{ (*refusal).clone() }</p>
            </div>
            <FamousShelf progress={progress.clone()} onchoose={choose_from(&FAMOUS)} />
            <Course progress={progress.clone()} onchoose={choose_from(&LESSONS)} />
        </>
    }
}

/// A puzzle that the set has already is refused, since it would replace the setter's own words.
fn with_built_in(set: &PuzzleSet, built_in: &'static BuiltIn) -> Result<PuzzleSet, Text> {
    let puzzle = text::with_cast_and_words(built_in).ok_or_else(Text::default)?;
    if let Some(place) = set.place_of(&puzzle) {
        return Err(t!(
            "already-in-set",
            title = text::title_in_set(&set.puzzles[place], place)
        ));
    }
    let mut changed = set.clone();
    changed.add(puzzle).map_err(|refusal| refusal.describe())?;
    Ok(changed)
}
