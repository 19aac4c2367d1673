//! Steps in the rows of a table, whose other cells hold times and who is on each bank.

use super::roll::Roll;
use super::schedules::steps_in;
use super::step::{Standing, Step, direction, people};
use crate::format::prose::cues;
use crate::format::words::{Cue, Gap, Kind, Token};

/// The columns that the heading of the table in hand gives to those who move, each with its way.
#[derive(Default)]
pub struct Table(Vec<(usize, Option<bool>)>);

impl Table {
    /// Takes the next block, and gives its steps if it is a row.
    pub fn read(&mut self, spans: &[Token], roll: &Roll) -> Option<Vec<Step>> {
        let cells = cells(spans);
        if cells.len() < 2 {
            self.0.clear();
            return None;
        }
        if !spans.iter().any(Token::is_someone) {
            if spans.iter().any(|it| it.kind == Kind::Word) && !spans.iter().any(Token::is_digits) {
                self.take_heading(&cells, spans.iter().any(|it| it.is_mark("|│")));
            }
            return None;
        }
        // In “1 →” the number counts the steps.
        let is_counter = |column: usize| {
            column == 0
                && cells.len() > 2
                && cells[0].len() < 3
                && people(cells[0]).len() == 1
                && cells[0][0].text.starts_with(char::is_numeric)
                && !self.0.iter().any(|it| it.0 == 0)
        };
        let peopled: Vec<usize> = (0..cells.len())
            .filter(|&it| !people(cells[it]).is_empty() && !is_counter(it))
            .collect();
        let moves = |column: usize| cues(cells[column]).has_any(&[Cue::Move, Cue::Over, Cue::Back]);
        let way = (0..cells.len()).find(|column| moves(*column) && !peopled.contains(column));
        let goes_over = way.and_then(|column| direction(cells[column]));
        let step = |(column, way): (usize, Option<bool>)| {
            if moves(column) {
                // An arrow with people on both sides runs into a bank.
                let arrow = cells[column]
                    .iter()
                    .position(|it| it.has(Cue::Arrow))
                    .filter(|&it| peopled.len() > 1 && !people(&cells[column][..it]).is_empty());
                steps_in(
                    &cells[column][..arrow.map_or(cells[column].len(), |it| it + 1)],
                    roll,
                )
            } else {
                Vec::from_iter(Step::of(cells[column], way.or(goes_over), Standing::Signed))
            }
        };
        let listed: usize = peopled
            .iter()
            .map(|&column| people(cells[column]).len())
            .sum();
        let is_bank = |column: usize| {
            roll.people > 2
                && listed == roll.people
                && people(cells[column]).len() == listed
                && way.is_none()
        };
        let headed: Vec<_> = self
            .0
            .iter()
            .copied()
            .filter(|it| peopled.contains(&it.0) && !is_bank(it.0))
            .collect();
        let worded: Vec<_> = peopled
            .iter()
            .filter(|&&it| moves(it))
            .map(|&it| (it, None))
            .collect();
        if !headed.is_empty() || !worded.is_empty() {
            let is_headed =
                headed.iter().any(|it| it.1.is_some() || moves(it.0)) || worded.is_empty();
            return Some(
                if is_headed { headed } else { worded }
                    .into_iter()
                    .flat_map(step)
                    .collect(),
            );
        }
        // The movers are the cell without which everyone is listed once, on one bank or the other.
        let is_extra = |&column: &usize| listed - people(cells[column]).len() == roll.people;
        let beside = way
            .into_iter()
            .flat_map(|way| [way.wrapping_sub(1), way + 1])
            .filter(|it| peopled.contains(it));
        let only = peopled.first().copied().filter(|&it| {
            (peopled.len() == 1 || is_counter(0)) && !is_bank(it) && self.0.is_empty()
        });
        let is_row = way.is_some()
            || (cells.len() > 2 && (is_counter(0) || cells[0].iter().any(Token::is_digits)));
        let column = beside
            .clone()
            .chain(peopled.iter().copied())
            .find(is_extra)
            .or(beside.min())
            .or(only);
        is_row.then(|| column.map_or(Vec::new(), |column| step((column, None))))
    }

    fn take_heading(&mut self, cells: &[&[Token]], keeps_empty_cells: bool) {
        let heads = |wanted: &[Cue], unwanted: &[Cue]| {
            let is_it = |&column: &usize| {
                let all = cues(cells[column]);
                all.has_any(wanted)
                    && !all.has_any(unwanted)
                    && !all.has_any(&[Cue::TimeHeading, Cue::Bank])
            };
            // A first column headed “Move” may only number them.
            (1..cells.len())
                .chain([0])
                .find(is_it)
                .filter(|_| keeps_empty_cells || cells.len() < 6)
        };
        self.0 = match heads(&[Cue::Move, Cue::Over], &[Cue::Back, Cue::Step])
            .zip(heads(&[Cue::Back], &[]))
        {
            Some((over, back)) => vec![(over, Some(true)), (back, Some(false))],
            None => Vec::from_iter(heads(&[Cue::MoverHeading], &[]).map(|column| (column, None))),
        };
    }
}

fn cells<'a, 'b>(spans: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let is_bar = |it: &Token| it.is_mark("|│");
    if spans.iter().any(is_bar) {
        spans[usize::from(is_bar(&spans[0]))..]
            .split(is_bar)
            .collect()
    } else {
        spans.chunk_by(|_, next| next.gap != Gap::Wide).collect()
    }
}
