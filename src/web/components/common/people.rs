//! People in small: by figure, colour and label, the same everywhere on the page.

use std::rc::Rc;

use yew::prelude::*;

use super::{Table, flag};
use crate::schedule::{Schedule, goes_over};
use crate::text::{self, t};
use crate::web::state::cast::{Cast, Person};

/// A larger party from a crowd has only its first few named, and the rest counted.
const LARGEST_NAMED_IN_FULL: usize = 3;
const FIRST_FEW: usize = 2;

fn badge(person: &Person, label: &Rc<str>) -> Html {
    html! {
        <span
            class="who"
            translate="no"
            data-colour={person.colour()}
            data-figure={person.figure()}
        >
            { AttrValue::from(label.clone()) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct BadgeProps {
    pub person: Person,
    #[prop_or(true)]
    pub shows_name: bool,
}

#[component]
pub fn Badge(BadgeProps { person, shows_name }: &BadgeProps) -> Html {
    let nothing = Rc::default();
    badge(person, if *shows_name { &person.name } else { &nothing })
}

#[derive(PartialEq, Properties)]
pub struct TagsProps {
    pub people: Vec<Person>,
}

/// People by their tags, for where names have no room.
#[component]
pub fn Tags(TagsProps { people }: &TagsProps) -> Html {
    people
        .iter()
        .map(|person| badge(person, &person.tag))
        .collect()
}

#[derive(Clone, PartialEq, Properties)]
pub struct PartyProps {
    pub people: Vec<Person>,
    /// How many more there are.
    #[prop_or_default]
    pub others: usize,
}

impl Party {
    /// The properties for a party of `count` people, of whom `people` are the first.
    pub fn props(cast: &Cast, people: &[u32], count: usize) -> PartyProps {
        let named = if cast.is_crowd() && count > LARGEST_NAMED_IN_FULL {
            FIRST_FEW
        } else {
            people.len()
        };
        PartyProps {
            people: cast.people(&people[..named]),
            others: count - named,
        }
    }
}

/// People by their names.
#[component]
pub fn Party(PartyProps { people, others }: &PartyProps) -> Html {
    html! {
        <span class="party">
            for person in people {
                { badge(person, &person.name) }
            }
            if *others > 0 {
                { t!("party-others", count = others) }
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct CrossingsProps {
    pub cast: Cast,
    pub schedule: Schedule,
}

/// A schedule in a line.
#[component]
pub fn Crossings(CrossingsProps { cast, schedule }: &CrossingsProps) -> Html {
    let over = t!("crossing-way", way = text::way(true));
    let back = t!("crossing-way", way = text::way(false));
    let way = |index| if goes_over(index) { &over } else { &back };
    html! {
        <span class="crossings">
            for (index, people) in schedule.crossings().enumerate() {
                <span data-over={flag(goes_over(index))}>
                    for person in cast.people(people) {
                        { badge(&person, &person.tag) }
                    }
                    <span class="unseen">{ way(index).clone() }</span>
                </span>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct PeopleTableProps {
    pub cast: Cast,
    /// How many rows it may have. Those who do not fit are counted, before the last person.
    pub rows: usize,
}

/// Everyone's name and time, and their weight if they have one.
#[component]
pub fn PeopleTable(PeopleTableProps { cast, rows }: &PeopleTableProps) -> Html {
    let puzzle = &cast.puzzle;
    let people = cast.puzzle.people();
    let row = |person: usize| {
        html! {
            <tr>
                <td><Party people={cast.people(&[person as u32])} /></td>
                <td class="number">{ text::duration(puzzle, puzzle.times()[person]) }</td>
                if let Some(weights) = puzzle.weights() {
                    <td class="number">{ text::amount(weights[person]) }</td>
                }
            </tr>
        }
    };
    let mut headings = vec![t!("heading-name"), t!("heading-time")];
    if puzzle.load().is_some() {
        headings.push(t!("heading-weight"));
    }
    // If not everyone fits, one row counts the others and one has the last person.
    let first = if people <= *rows { people } else { rows - 2 };
    html! {
        <Table {headings}>
            { for (0..first).map(row) }
            if first < people {
                <tr>
                    <td colspan="3" class="muted">{ t!("others", count = people - first - 1) }</td>
                </tr>
                { row(people - 1) }
            }
        </Table>
    }
}
