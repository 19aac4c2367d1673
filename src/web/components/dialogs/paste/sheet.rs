//! A table's rows, a page at a time, in which columns are chosen and rows are left out.

use yew::prelude::*;

use super::correct;
use crate::read::paste::Choices;
use crate::read::people::{Columns, Sheet, SheetRow};
use crate::text::t;
use crate::web::components::common::{Button, Select, flag};

pub fn draw(sheet: &Sheet, choices: &Choices) -> Html {
    let Columns {
        name,
        surname,
        time,
        weight,
    } = choices.sheet.columns.unwrap_or(sheet.columns);
    let uses = [name, time, weight];
    let options = vec![
        t!("heading-name"),
        t!("heading-time"),
        t!("heading-weight"),
        t!("column-unused"),
    ];
    let use_of = |column| {
        uses.iter()
            .position(|&it| it == Some(column))
            .or(surname.filter(|&it| it == column).map(|_| 0))
    };
    let heading = |column: usize| {
        let onchange = correct(choices, move |choices, chosen: usize| {
            let [name, time, weight] = [0, 1, 2].map(|it| {
                if it == chosen {
                    Some(column)
                } else {
                    uses[it].filter(|&its| its != column)
                }
            });
            let surname = surname.filter(|&it| it != column && name == uses[0]);
            choices.sheet.columns = Some(Columns {
                name,
                surname,
                time,
                weight,
            });
        });
        html! {
            <th>
                <Select label={t!("column", number = column + 1)} options={options.clone()} chosen={use_of(column).unwrap_or(uses.len())} {onchange} />
                <span translate="no">{ sheet.header.get(column).cloned().unwrap_or_default() }</span>
            </th>
        }
    };
    let row = |(index, SheetRow { cells, is_used }): (usize, &SheetRow)| {
        let is_used = choices.sheet.rows.get(&index).copied().unwrap_or(*is_used);
        let onchange = correct(choices, move |it, _| {
            _ = it.sheet.rows.insert(index, !is_used);
        });
        html! {
            <tr data-used={flag(is_used)}>
                <td><label class="check"><input type="checkbox" checked={is_used} aria-label={t!("use-row", number = index + 1)} {onchange} /></label></td>
                for (column, cell) in cells.iter().enumerate() {
                    <td translate="no" data-used={flag(use_of(column).is_some())}>{ cell }</td>
                }
            </tr>
        }
    };
    let first = choices.sheet.first_shown;
    let show = |first| correct(choices, move |it, _| it.sheet.first_shown = first);
    html! {
        <>
        <div class="cells">
            <table>
                <thead><tr><td />{ for (0..sheet.rows.first().map_or(0, |row| row.cells.len())).map(heading) }</tr></thead>
                <tbody>{ for (first..).zip(&sheet.rows).map(row) }</tbody>
            </table>
        </div>
        if first > 0 || sheet.has_more {
            <div class="row">
                <Button icon="back" enabled={first > 0} onclick={show(first.saturating_sub(Sheet::PAGE))}>{ t!("previous") }</Button>
                <Button icon="forward" enabled={sheet.has_more} onclick={show(first + Sheet::PAGE)}>{ t!("next") }</Button>
            </div>
        }
        </>
    }
}
