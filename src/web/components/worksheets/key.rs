//! The teacher's key.

use std::rc::Rc;

use yew::prelude::*;

use crate::generate::Exercise;
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::solve::Verdict;
use crate::text::{self, Text, t};
use crate::web::components::common::QrCode;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheets: Rc<Vec<Vec<Exercise>>>,
    /// A set's, whose one sheet has no number.
    pub name: Option<Text>,
    /// It makes the same pack again.
    pub link: Option<String>,
}

#[component]
pub fn Key(Props { sheets, name, link }: &Props) -> Html {
    html! {
        <div class="key">
            <div class="statement">
                <div>
                    <h2>{ name.as_ref().map_or_else(|| t!("answer-key"), |name| t!("answer-key-to", name = name)) }</h2>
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
                                    <th rowspan={exercises.len().to_string()}>{ t!("sheet-number", number = sheet + 1) }</th>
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
    let verdict = Verdict::new(puzzle, total);
    let mut elapsed = Time::ZERO;
    let crossing = |(index, people): (usize, &[u32])| {
        elapsed += puzzle.pace(people);
        let names: Vec<String> = people
            .iter()
            .map(|&person| puzzle.label(person as usize))
            .collect();
        html! { <><span class="move">{ if goes_over(index) { "→ " } else { "← " } }{ names.join("+") }<small>{ " " }{ text::amount(elapsed) }</small></span>{ " " }</> }
    };
    let shortfall = match verdict {
        Verdict::Fits { .. } => None,
        _ => Some(
            text::verdict(puzzle, verdict, None)
                .runs()
                .filter(|run| run.1)
                .map(|run| run.0)
                .collect::<String>(),
        ),
    };
    html! {
        <>
            <td class="number"><b>{ total.map(|total| text::total(puzzle, total)).unwrap_or_default() }</b></td>
            <td translate="no">
                if !puzzle.words().title.is_empty() {
                    <b class="own-words">{ Text::verbatim(&puzzle.words().title) }</b><br />
                }
                if let Some(shortfall) = shortfall {
                    <b>{ shortfall }{ " " }</b>
                }
                { for best.iter().flat_map(|best| best.crossings().enumerate()).map(crossing) }
            </td>
        </>
    }
}
