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
    /// What was read, and from what.
    pub answer: Rc<Answer>,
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

    /// Everyone as a button, which is pressed if they are in the step. Of a crowd, only those who are.
    fn picks(&self, index: usize, step: &ListedStep) -> Html {
        let offered: Vec<u32> = if self.cast.is_crowd() {
            step.people.iter().copied().take(MOST_SHOWN).collect()
        } else {
            (0..self.cast.puzzle.people() as u32).collect()
        };
        html! {
            for person in offered {
                <Button pressed={step.people.contains(&person)} onclick={self.change.reform(move |_| StepChange::Toggle { step: index, person })}>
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
    // A step that is added is open, to be given its people.
    let change_and_open = |change: StepChange, step: Option<usize>| {
        let setter = open.setter();
        props.change.reform(move |_| {
            setter.set(step);
            change
        })
    };
    let row = |(index, step): (usize, &ListedStep)| {
        let is_open = *open == Some(index);
        let source = props.source(step);
        // In a notation, one line is the source of every step.
        let is_new_source = index == 0
            || source.map(str::as_ptr) != props.source(&steps[index - 1]).map(str::as_ptr);
        html! {
            <li data-fault={flag(props.fault == Some(index))}>
                <div class="step">
                    <span>{ t!("step", number = index + 1, way = text::way(goes_over(index))) }</span>
                    if step.people.is_empty() {
                        <span class="muted">{ t!("nobody-yet") }</span>
                    } else {
                        <Party ..Party::props(&props.cast, &step.people, step.people.len()) />
                    }
                    <span class="source" translate="no">if let Some(source) = source.filter(|_| is_new_source) { { quotable(source) } }</span>
                    <Button icon="more" label={t!("change-step", number = index + 1)} expanded={is_open} onclick={set_to(&open, (!is_open).then_some(index))} />
                </div>
                if is_open {
                    <InView class="changing">
                        <div class="row picks" role="group" aria-label={t!("heading-who")}>{ props.picks(index, step) }</div>
                        <div class="row">
                            <Button icon="add" onclick={change_and_open(StepChange::Insert(index), Some(index))}>{ t!("add-step-before") }</Button>
                            <Button icon="close" onclick={change_and_open(StepChange::Remove(index), None)}>{ t!("remove-step") }</Button>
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
                    <Button icon="add" onclick={change_and_open(StepChange::Insert(steps.len()), Some(steps.len()))}>{ t!("add-a-step") }</Button>
                } else {
                    <span class="muted">{ t!("more-steps", count = steps.len() - MOST_SHOWN) }</span>
                }
                { props.children.clone() }
            </div>
        </>
    }
}
