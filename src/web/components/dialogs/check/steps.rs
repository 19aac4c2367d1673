//! Each step beside the line that it came from, and the ways to correct the reading.

use std::rc::Rc;

use yew::prelude::*;

use crate::format::answer::{self, Answer, Corrections, Fault, Unreadable};
use crate::printable::quotable;
use crate::schedule::goes_over;
use crate::text::{self, t};
use crate::web::components::common::{Badge, Button, Party, Select, Table, flag};
use crate::web::state::cast::Cast;

const MOST_SHOWN: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub answer: Answer,
    pub text: Rc<str>,
    pub corrections: Corrections,
    pub correct: Callback<Corrections>,
}

impl Props {
    fn on<T>(&self, change: impl Fn(&mut Corrections, T) + 'static) -> Callback<T> {
        let corrections = self.corrections.clone();
        self.correct.reform(move |value| {
            let mut changed = corrections.clone();
            change(&mut changed, value);
            changed
        })
    }

    /// Everyone, as buttons. Those in `chosen` are pressed.
    fn picks(&self, chosen: &[u32], pick: impl Fn(u32) -> Callback<MouseEvent>) -> Html {
        html! {
            for (position, person) in (0..).zip(self.cast.drawn()) {
                <Button pressed={chosen.contains(&position)} onclick={pick(position)}><Badge person={person.clone()} /></Button>
            }
        }
    }

    fn mark_line(&self, line: usize, is_step: bool) -> Html {
        let onclick = self.on(move |it, _| _ = it.lines.insert(line, is_step));
        html! { <Button {onclick}>{ if is_step { t!("line-is-step", line = line) } else { t!("line-is-no-step", line = line) } }</Button> }
    }
}

#[component]
pub fn Steps(props: &Props) -> Html {
    let Props {
        cast,
        answer,
        text,
        corrections,
        ..
    } = props;
    let (lines, open) = (answer::lines(text), use_state(|| None));
    let source = |line: usize| {
        lines
            .get(line - 1)
            .map(|range| quotable(&text[range.clone()]))
    };
    let row = |(index, people): (usize, &[u32])| {
        let (line, at, setter) = (answer.lines[index], answer.offsets[index], open.setter());
        let is_open = *open == Some(at);
        let toggle = |person: u32| {
            let mut changed = people.to_vec();
            changed.retain(|&it| it != person);
            changed.extend((!people.contains(&person)).then_some(person));
            props.on(move |it, _| _ = it.steps.insert(at, changed.clone()))
        };
        html! {
            <key={at}>
                <tr data-fault={flag(answer.fault_crossing() == Some(index))}>
                    <td>{ t!("step", number = index + 1, way = text::way(goes_over(index))) }</td>
                    <td><Party ..Party::props(cast, people, people.len()) /></td>
                    <td class="number">{ text::duration(&cast.puzzle, cast.puzzle.pace(people)) }</td>
                    <td class="source" translate="no">{ source(line).filter(|_| index == 0 || answer.lines[index - 1] != line).unwrap_or_default() }</td>
                    <td><Button icon="more" label={t!("correct-step", number = index + 1)} expanded={is_open} onclick={move |_| setter.set((!is_open).then_some(at))} /></td>
                </tr>
                if is_open {
                    <tr><td colspan="5"><div class="row picks">{ props.picks(people, toggle) }{ props.mark_line(line, false) }</div></td></tr>
                }
            </>
        }
    };
    let passed_over = (1..=lines.len().min(MOST_SHOWN)).filter(|line| !answer.lines.contains(line));
    let passed_over: Vec<_> = passed_over
        .filter_map(|line| Some((line, source(line).filter(|it| !it.is_empty())?)))
        .collect();
    html! {
        <>
            <div class="row picks">
                if let Some(Fault::Unreadable(Unreadable::Stranger { word, .. })) = &answer.fault {
                    <span>{ t!("who-is", word = word) }</span>
                    { props.picks(&[], |person| { let word = word.clone(); props.on(move |it, _| _ = it.names.insert(word.clone(), person)) }) }
                } else if let Some(Fault::Unreadable(Unreadable::Unclear { line, .. })) = answer.fault {
                    { props.mark_line(line, true) }{ props.mark_line(line, false) }
                }
                if answer.has_others() {
                    <Select label={t!("which-schedule")} options={answer.starts.iter().take(MOST_SHOWN).map(|&line| t!("schedule-from", line = line)).collect::<Vec<_>>()}
                        chosen={answer.chosen} onchange={props.on(|it, chosen| it.schedule = Some(chosen))} />
                }
                if *corrections != Corrections::default() {
                    <Button icon="undo" onclick={props.on(|it, _| *it = Corrections::default())}>{ t!("forget-corrections") }</Button>
                }
            </div>
            if !answer.schedule.is_empty() {
                <Table headings={vec![t!("heading-step"), t!("heading-who"), t!("heading-takes"), t!("heading-line"), t!("heading-correct")]}>
                    { for answer.schedule.crossings().take(MOST_SHOWN).enumerate().map(row) }
                </Table>
            }
            if !passed_over.is_empty() {
                <details>
                    <summary>{ t!("lines-passed-over") }</summary>
                    for (line, words) in passed_over {
                        <div class="row heading"><span class="source" translate="no">{ words }</span>{ props.mark_line(line, true) }</div>
                    }
                </details>
            }
        </>
    }
}
