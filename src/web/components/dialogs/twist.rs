//! Adding or changing a twist: first its kind, and then its people.

use yew::prelude::*;

use crate::puzzle::{Edit, Obstacle, Puzzle, Twist, TwistKind};
use crate::text::{self, Text, t};
use crate::web::browser::focus;
use crate::web::components::common::{Badge, Button, set_to};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::editor::EditorAction;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// The twist to change, or `None` to add one.
    pub twist: Option<Twist>,
}

#[component]
pub fn TwistDialog(Props { cast, twist }: &Props) -> Html {
    let chosen = use_state(|| twist.map(Twist::kind));
    let puzzle = &cast.puzzle;
    if let Some(kind) = *chosen {
        // A puzzle has only one twist of some kinds, so a new one takes its place.
        let mut present = puzzle.twists().iter().copied();
        let only = present.find(|other| other.kind() == kind && kind.spec().is_single);
        return html! { <People cast={cast.clone()} {kind} replaces={twist.or(only)} /> };
    }
    html! {
        <div class="stack kinds">
            for kind in TwistKind::ALL {
                <Button class="sentence" onclick={set_to(&chosen, Some(kind))}>
                    { t!("twist-offer", kind = kind.key()) }
                </Button>
            }
            if puzzle.load().is_none() {
                <Button class="sentence" onclick={finish(cast.weight_limit_added())}>
                    { t!("weight-limit-offer") }
                </Button>
            }
        </div>
    }
}

fn finish(edit: Edit) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        store::send(EditorAction::Edit(edit.clone()));
        store::send(Action::Close);
    })
}

#[derive(PartialEq, Properties)]
struct PeopleProps {
    cast: Cast,
    kind: TwistKind,
    replaces: Option<Twist>,
}

#[component]
fn People(
    &PeopleProps {
        ref cast,
        kind,
        replaces,
    }: &PeopleProps,
) -> Html {
    let sets = use_state(|| replaces.map(Twist::sets).unwrap_or_default());
    use_effect_with((), |()| focus::give_to_first(".picks button"));

    // Someone who joins one set leaves the others.
    let toggle = |index: usize, person: u32| {
        let mut next = *sets;
        for (each, set) in next.iter_mut().enumerate() {
            if each == index || set.contains(person) {
                *set = set.toggled(person);
            }
        }
        set_to(&sets, next)
    };
    // Nobody can be kept apart from themselves.
    let has_too_few = kind == TwistKind::Apart && sets[0].len() <= 1;
    let twist = if has_too_few {
        None
    } else {
        Twist::new(kind, *sets)
    };
    let edit = twist.map(|twist| Edit::Twists(with_twist(cast, twist, replaces)));
    let warning = edit
        .as_ref()
        .and_then(|edit| warning(&cast.puzzle, edit, twist));
    let label = if replaces.is_some() {
        t!("change-this-twist")
    } else {
        t!("add-this-twist")
    };
    html! {
        <div class="stack">
            <p class="draft" aria-live="polite">{ text::draft(&cast.puzzle, kind, *sets) }</p>
            for index in 0..kind.sets() {
                <div class="stack" role="group" aria-label={prompt(kind, index)}>
                    <span class="label">{ prompt(kind, index) }</span>
                    <div class="row picks">
                        for (position, person) in (0..).zip(cast.drawn()) {
                            <Button
                                pressed={sets[index].contains(position)}
                                onclick={toggle(index, position)}
                            >
                                <Badge person={person.clone()} />
                            </Button>
                        }
                    </div>
                </div>
            }
            if let Some(warning) = warning {
                <p class="note" role="status">{ warning }</p>
            }
            <div class="row">
                <Button
                    class="primary"
                    enabled={edit.is_some()}
                    onclick={edit.map(finish).unwrap_or_default()}
                >
                    { label }
                </Button>
            </div>
        </div>
    }
}

/// Says so if the edit that brings a twist would newly make the puzzle impossible.
fn warning(puzzle: &Puzzle, edit: &Edit, twist: Option<Twist>) -> Option<Text> {
    match puzzle.edited(edit).ok()?.obstacle()? {
        Obstacle::BrokenAtStart(broken, _) if Some(broken) == twist => {
            Some(t!("twist-would-be-broken"))
        }
        obstacle if Some(obstacle) != puzzle.obstacle() => Some(text::obstacle(puzzle, obstacle)),
        _ => None,
    }
}

fn prompt(kind: TwistKind, set: usize) -> Text {
    t!("twist-prompt", role = format!("{}-{}", kind.key(), set + 1))
}

/// The puzzle's twists, with a new one at the end or in the place of another.
fn with_twist(cast: &Cast, new: Twist, replaces: Option<Twist>) -> Vec<Twist> {
    let present = cast.puzzle.twists().iter().copied();
    match replaces {
        Some(old) => present
            .map(|twist| if twist == old { new } else { twist })
            .collect(),
        None => present.chain([new]).collect(),
    }
}
