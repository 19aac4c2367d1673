//! The teacher's key.

use std::rc::Rc;

use yew::prelude::*;

use crate::generate::Exercise;
use crate::puzzle::{Puzzle, Time};
use crate::schedule::goes_over;
use crate::solve::Verdict;
use crate::text::{self, Text, t};
use crate::web::components::common::QrCode;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheets: Rc<Vec<Vec<Exercise>>>,
    /// The name of a set, whose one sheet has no number.
    pub name: Option<Text>,
    /// The link that makes the same pack again.
    pub link: Option<String>,
}

#[component]
pub fn Key(Props { sheets, name, link }: &Props) -> Html {
    let heading = match name {
        Some(name) => t!("answer-key-to", name = name),
        None => t!("answer-key"),
    };
    html! {
        <div class="key">
            <div class="statement">
                <div>
                    <h2>{ heading }</h2>
                    <p>{ t!("key-advice") }</p>
                    if let Some(link) = link {
                        <p class="pack-link">{ t!("print-again", link = link) }</p>
                    }
                </div>
                if let Some(link) = link.clone() {
                    <figure><QrCode {link} /></figure>
                }
            </div>
            <table>
                for (sheet, exercises) in sheets.iter().enumerate() {
                    <tbody>
                        for (place, exercise) in exercises.iter().enumerate() {
                            <tr>
                                if place == 0 && name.is_none() {
                                    <th rowspan={exercises.len().to_string()}>
                                        { t!("sheet-number", number = sheet + 1) }
                                    </th>
                                }
                                <td>{ place + 1 }</td>
                                { answer(exercise) }
                            </tr>
                        }
                    </tbody>
                }
            </table>
        </div>
    }
}

fn answer(Exercise { puzzle, best }: &Exercise) -> Html {
    let total = best.as_ref().map(|best| best.duration(puzzle));
    let mut elapsed = Time::ZERO;
    let mut crossings = Vec::new();
    if let Some(best) = best {
        for (index, people) in best.crossings().enumerate() {
            elapsed += puzzle.pace(people);
            crossings.push(crossing(puzzle, index, people, elapsed));
        }
    }
    let shortfall = shortfall(puzzle, Verdict::new(puzzle, total));
    let total = total.map(|total| text::total(puzzle, total));
    html! {
        <>
            <td class="number"><b>{ total.unwrap_or_default() }</b></td>
            <td translate="no">
                if !puzzle.words().title.is_empty() {
                    <b class="own-words">{ Text::verbatim(&puzzle.words().title) }</b>
                    <br />
                }
                if let Some(shortfall) = shortfall {
                    <b>{ shortfall }{ " " }</b>
                }
                { for crossings }
            </td>
        </>
    }
}

fn crossing(puzzle: &Puzzle, index: usize, people: &[u32], elapsed: Time) -> Html {
    let arrow = if goes_over(index) { "→ " } else { "← " };
    let names: Vec<String> = people
        .iter()
        .map(|&person| puzzle.label(person as usize))
        .collect();
    html! {
        <>
            <span class="move">
                { arrow }
                { names.join("+") }
                <small>{ " " }{ text::amount(elapsed) }</small>
            </span>
            { " " }
        </>
    }
}

/// For a puzzle that cannot be done as it is posed, the words that stand out in its verdict.
fn shortfall(puzzle: &Puzzle, verdict: Verdict) -> Option<String> {
    if let Verdict::Fits { .. } = verdict {
        return None;
    }
    let sentence = text::verdict(puzzle, verdict, None);
    let standing_out = sentence
        .runs()
        .filter_map(|(words, stands_out)| stands_out.then_some(words));
    Some(standing_out.collect())
}
