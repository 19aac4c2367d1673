//! A riddle's text, with each number marked by a role that a tap can change.

use yew::prelude::*;

use super::correct;
use crate::format::paste::Choices;
use crate::format::reading::Role;
use crate::format::riddle::Mark;
use crate::text::{self, t};
use crate::web::browser::events;
use crate::web::components::common::{Select, flag};

const MOST_VALUES: usize = 60;

pub fn draw(text: &str, marks: &[Mark], choices: &Choices) -> Html {
    let roles = Role::ALL.map(text::role).to_vec();
    let mark = |(
        index,
        &Mark {
            ref span,
            role,
            is_sure,
        },
    ): (usize, &Mark)| {
        let at = span.start;
        let onchange = correct(choices, move |it, chosen: usize| {
            it.riddle.roles.insert(at, Role::ALL[chosen]);
        });
        let start = index
            .checked_sub(1)
            .map_or(0, |earlier| marks[earlier].span.end);
        html! {
            <>
                { &text[start..at] }
                <span class="role" data-role={role.key()} data-sure={flag(is_sure)}>
                    <span aria-hidden="true">{ choices.riddle.values.get(&at).map_or(&text[span.clone()], String::as_str) }</span>
                    if role != Role::Nothing {
                        <small aria-hidden="true">{ text::role(role) }</small>
                    }
                    <Select label={t!("role-of", number = &text[span.clone()])} options={roles.clone()} chosen={role as usize} {onchange} />
                </span>
            </>
        }
    };
    let value = |Mark { span, role, .. }: &Mark| {
        let (at, written) = (span.start, &text[span.clone()]);
        let oninput = correct(choices, move |it, event: InputEvent| {
            it.riddle.values.insert(at, events::value(&event));
            it.riddle.values.retain(|_, typed| !typed.trim().is_empty());
        });
        html! {
            <label key={at}>
                <small>{ text::role(*role) }</small>
                <input type="text" aria-label={t!("value-of", number = written)} placeholder={written.to_string()}
                    value={choices.riddle.values.get(&at).cloned().unwrap_or_default()} {oninput} />
            </label>
        }
    };
    if marks.is_empty() {
        return Html::default();
    }
    html! {
        <>
            <p class="muted">{ t!("tap-a-number") }</p>
            <p class="riddle" translate="no">
                { for marks.iter().enumerate().map(mark) }
                { &text[marks.last().map_or(0, |last| last.span.end)..] }
            </p>
            <details class="values">
                <summary>{ t!("correct-a-value") }</summary>
                <div>{ for marks.iter().filter(|it| it.role != Role::Nothing).take(MOST_VALUES).map(value) }</div>
            </details>
        </>
    }
}
