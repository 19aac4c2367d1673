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
    let namesake = set
        .puzzles
        .iter()
        .position(|it| !title.is_empty() && it.words().title == *title);
    let is_in_set = set.puzzles.contains(puzzle);
    let replace = |place: usize| {
        let puzzle = puzzle.clone();
        html! {
            <Button icon="restart" onclick={changing(set, move |set, _| set.puzzles[place] = puzzle.clone())}>
                { t!("replace-member", title = text::title_in_set(&set.puzzles[place], place)) }
            </Button>
        }
    };
    let added = puzzle.clone();
    html! {
        <>
            if is_in_set || (same_game.is_none() && set.puzzles.len() < MOST_PUZZLES) {
                <Button icon={if is_in_set { "tick" } else { "add" }} enabled={!is_in_set} onclick={changing(set, move |set, _| _ = set.add(added.clone()))}>
                    <span aria-live="polite">{ if is_in_set { t!("present-is-in-set") } else { t!("add-present") } }</span>
                </Button>
            }
            if let Some(place) = same_game.or(namesake).filter(|_| !is_in_set) {
                { replace(place) }
            }
        </>
    }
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

fn with_unused_theme(set: &PuzzleSet, level: Level) -> Option<Puzzle> {
    let puzzle = new_puzzle(level, true)?;
    let (before, after) =
        themes::ONE_WAY.split_at(browser::random() as usize % themes::ONE_WAY.len());
    let mut told = after
        .iter()
        .chain(before)
        .map(|theme| text::themed(theme, &puzzle));
    told.find(|it| {
        set.puzzles
            .iter()
            .all(|other| other.words().title != it.words().title)
    })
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
        let (set, ondone, refusal) = (set.clone(), ondone.clone(), refusal.setter());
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

/// One that the set has already is refused, since it would replace the setter's own words.
fn with_built_in(set: &PuzzleSet, built_in: &'static BuiltIn) -> Result<PuzzleSet, Text> {
    let puzzle = text::with_cast_and_words(built_in).ok_or_else(Text::default)?;
    if let Some(place) = set.place_of(&puzzle) {
        return Err(t!(
            "already-in-set",
            title = text::title_in_set(&set.puzzles[place], place)
        ));
    }
    let mut changed = set.clone();
    changed.add(puzzle).map_err(|unfit| unfit.describe())?;
    Ok(changed)
}
