//! A list of steps to add to, change and remove from, each beside the words that it came from.

use std::rc::Rc;

use yew::prelude::*;

use crate::printable::quotable;
use crate::read::answer::Answer;
use crate::schedule::goes_over;
use crate::text::{self, t};
use crate::web::components::common::{Badge, Button, InView, Party, flag, set_to};
use crate::web::state::cast::Cast;
use crate::web::state::drafts::{ListedStep, StepChange, StepList};

const MOST_SHOWN: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub list: Rc<StepList>,
    pub answer: Rc<Answer>,
    /// The text that the answer was read from.
    pub text: Rc<str>,
    /// The step that breaks a rule.
    pub fault: Option<usize>,
    pub change: Callback<StepChange>,
    /// What stands beside the button that adds a step.
    pub children: Html,
}

impl Props {
    fn source(&self, step: &ListedStep) -> Option<&str> {
        let attempt = self.answer.attempts.get(self.list.attempt)?;
        self.text
            .get(attempt.sources.get(step.origin?)?.span.clone())
    }

    /// The words that a step came from, unless the step before came from the same ones. In a
    /// notation, one line is the source of every step.
    fn new_source(&self, index: usize) -> Option<&str> {
        let source = self.source(&self.list.steps[index])?;
        let before = index
            .checked_sub(1)
            .and_then(|before| self.source(&self.list.steps[before]));
        (before.map(str::as_ptr) != Some(source.as_ptr())).then_some(source)
    }

    /// Everyone as a button, which is pressed if they are in the step. A crowd has buttons only for
    /// those who are in it.
    fn picks(&self, index: usize, step: &ListedStep) -> Html {
        let offered: Vec<u32> = if self.cast.is_crowd() {
            step.people.iter().copied().take(MOST_SHOWN).collect()
        } else {
            (0..self.cast.puzzle.people() as u32).collect()
        };
        let toggle = |person| {
            self.change.reform(move |_| StepChange::Toggle {
                step: index,
                person,
            })
        };
        html! {
            for person in offered {
                <Button pressed={step.people.contains(&person)} onclick={toggle(person)}>
                    <Badge person={self.cast.person(person)} />
                </Button>
            }
        }
    }
}

#[component]
pub fn Steps(props: &Props) -> Html {
    let steps = &props.list.steps;
    let open = use_state(|| None);
    let change_and_open = |change: StepChange, step: Option<usize>| {
        let setter = open.setter();
        props.change.reform(move |_| {
            setter.set(step);
            change
        })
    };
    // A step that is added is open, to be given its people.
    let insert_at = |index| change_and_open(StepChange::Insert(index), Some(index));
    let remove = |index| change_and_open(StepChange::Remove(index), None);
    let row = |(index, step): (usize, &ListedStep)| {
        let is_open = *open == Some(index);
        let number = t!(
            "step",
            number = index + 1,
            way = text::way(goes_over(index))
        );
        html! {
            <li data-fault={flag(props.fault == Some(index))}>
                <div class="step">
                    <span>{ number }</span>
                    if step.people.is_empty() {
                        <span class="muted">{ t!("nobody-yet") }</span>
                    } else {
                        <Party ..Party::props(&props.cast, &step.people, step.people.len()) />
                    }
                    <span class="source" translate="no">
                        if let Some(source) = props.new_source(index) {
                            { quotable(source) }
                        }
                    </span>
                    <Button
                        icon="more"
                        label={t!("change-step", number = index + 1)}
                        expanded={is_open}
                        onclick={set_to(&open, (!is_open).then_some(index))}
                    />
                </div>
                if is_open {
                    <InView class="changing">
                        <div class="row picks" role="group" aria-label={t!("heading-who")}>
                            { props.picks(index, step) }
                        </div>
                        <div class="row">
                            <Button icon="add" onclick={insert_at(index)}>
                                { t!("add-step-before") }
                            </Button>
                            <Button icon="close" onclick={remove(index)}>
                                { t!("remove-step") }
                            </Button>
                        </div>
                    </InView>
                }
            </li>
        }
    };
    html! {
        <>
            <ol class="steps">{ for steps.iter().take(MOST_SHOWN).enumerate().map(row) }</ol>
            <div class="row">
                if steps.len() < MOST_SHOWN {
                    <Button icon="add" onclick={insert_at(steps.len())}>
                        { t!("add-a-step") }
                    </Button>
                } else {
                    <span class="muted">
                        { t!("more-steps", count = steps.len() - MOST_SHOWN) }
                    </span>
                }
                { props.children.clone() }
            </div>
        </>
    }
}
