//! A table's rows, a page at a time, in which columns are chosen and rows are left out.

use yew::prelude::*;

use super::correct;
use crate::read::paste::Choices;
use crate::read::people::{Columns, Sheet, SheetRow};
use crate::text::{Text, t};
use crate::web::components::common::{Button, Select, flag};

/// What a column is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ColumnUse {
    Name,
    Time,
    Weight,
    Unused,
}

impl ColumnUse {
    /// In the order in which they are declared and offered.
    const ALL: [Self; 4] = [Self::Name, Self::Time, Self::Weight, Self::Unused];

    fn of(column: usize, columns: Columns) -> Self {
        let column = Some(column);
        if column == columns.name {
            Self::Name
        } else if column == columns.time {
            Self::Time
        } else if column == columns.weight {
            Self::Weight
        } else if column == columns.surname {
            Self::Name
        } else {
            Self::Unused
        }
    }

    fn label(self) -> Text {
        match self {
            Self::Name => t!("heading-name"),
            Self::Time => t!("heading-time"),
            Self::Weight => t!("heading-weight"),
            Self::Unused => t!("column-unused"),
        }
    }

    /// The columns once one of them is given this use, and has lost any other.
    fn given_to(self, column: usize, columns: Columns) -> Columns {
        let column_for = |purpose: Self, before: Option<usize>| {
            if purpose == self {
                Some(column)
            } else {
                before.filter(|&before| before != column)
            }
        };
        let name = column_for(Self::Name, columns.name);
        Columns {
            name,
            // A surname goes only with the column of names that it was found beside.
            surname: columns
                .surname
                .filter(|&surname| surname != column && name == columns.name),
            time: column_for(Self::Time, columns.time),
            weight: column_for(Self::Weight, columns.weight),
        }
    }
}

pub fn draw(sheet: &Sheet, choices: &Choices) -> Html {
    let columns = choices.sheet.columns.unwrap_or(sheet.columns);
    let width = sheet.rows.first().map_or(0, |row| row.cells.len());
    let first = choices.sheet.first_shown;
    let headings = (0..width).map(|column| heading(sheet, choices, columns, column));
    let rows = (first..)
        .zip(&sheet.rows)
        .map(|(index, cells)| row(choices, columns, index, cells));
    let show = |first| correct(choices, move |choices, _| choices.sheet.first_shown = first);
    html! {
        <>
            <div class="cells">
                <table>
                    <thead><tr><td />{ for headings }</tr></thead>
                    <tbody>{ for rows }</tbody>
                </table>
            </div>
            if first > 0 || sheet.has_more {
                <div class="row">
                    <Button
                        icon="back"
                        enabled={first > 0}
                        onclick={show(first.saturating_sub(Sheet::PAGE))}
                    >
                        { t!("previous") }
                    </Button>
                    <Button
                        icon="forward"
                        enabled={sheet.has_more}
                        onclick={show(first + Sheet::PAGE)}
                    >
                        { t!("next") }
                    </Button>
                </div>
            }
        </>
    }
}

fn heading(sheet: &Sheet, choices: &Choices, columns: Columns, column: usize) -> Html {
    let options = ColumnUse::ALL.map(ColumnUse::label).to_vec();
    let chosen = ColumnUse::of(column, columns) as usize;
    let onchange = correct(choices, move |choices, chosen: usize| {
        choices.sheet.columns = Some(ColumnUse::ALL[chosen].given_to(column, columns));
    });
    html! {
        <th>
            <Select label={t!("column", number = column + 1)} {options} {chosen} {onchange} />
            <span translate="no">{ sheet.header.get(column).cloned().unwrap_or_default() }</span>
        </th>
    }
}

fn row(choices: &Choices, columns: Columns, index: usize, row: &SheetRow) -> Html {
    let is_used = choices
        .sheet
        .rows
        .get(&index)
        .copied()
        .unwrap_or(row.is_used);
    let onchange = correct(choices, move |choices, _| {
        choices.sheet.rows.insert(index, !is_used);
    });
    let is_read = |column| ColumnUse::of(column, columns) != ColumnUse::Unused;
    html! {
        <tr data-used={flag(is_used)}>
            <td>
                <label class="check">
                    <input
                        type="checkbox"
                        checked={is_used}
                        aria-label={t!("use-row", number = index + 1)}
                        {onchange}
                    />
                </label>
            </td>
            for (column, cell) in row.cells.iter().enumerate() {
                <td translate="no" data-used={flag(is_read(column))}>{ cell }</td>
            }
        </tr>
    }
}
