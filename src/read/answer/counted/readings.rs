//! What a list of tuples may mean, with one kind counted first: the states that a schedule passes
//! through, or its moves.

use std::ops::Range;

use super::list::{List, Notation};
use super::tuples::Tuple;
use crate::puzzle::{Group, Position, Puzzle};
use crate::read::answer::{Attempt, Text};
use crate::schedule::{goes_over, replay};

/// How many there are of the kind that is counted first, and of the other.
type Counts = [usize; 2];

/// What the cells of a tuple hold, by their places.
#[derive(Clone, Copy)]
struct Columns {
    counts: [usize; 2],
    torch: Option<usize>,
    other_bank: Option<[usize; 2]>,
}

impl Columns {
    /// For tuples of some length, the likeliest first.
    fn all(length: usize) -> Vec<Self> {
        let columns = |counts, torch, other_bank| Self {
            counts,
            torch,
            other_bank,
        };
        match length {
            2 => vec![columns([0, 1], None, None)],
            3 => vec![
                columns([0, 1], Some(2), None),
                columns([1, 2], Some(0), None),
            ],
            4 => vec![columns([0, 1], None, Some([2, 3]))],
            _ => vec![
                columns([0, 1], Some(2), Some([3, 4])),
                columns([0, 1], Some(4), Some([2, 3])),
            ],
        }
    }
}

struct Row<'t> {
    counts: Counts,
    /// Whether a count has a minus sign, which only a move's can.
    is_negative: bool,
    torch: Option<&'t str>,
    other_bank: Option<Counts>,
    span: Range<usize>,
}

impl<'t> Row<'t> {
    fn new(tuple: &'t Tuple, columns: Columns) -> Option<Self> {
        let counts = |[first, second]: [usize; 2]| {
            Some([tuple.cells[first].number()?, tuple.cells[second].number()?])
        };
        let mut counted = columns
            .counts
            .into_iter()
            .chain(columns.other_bank.into_iter().flatten());
        Some(Self {
            counts: counts(columns.counts)?,
            is_negative: counted.any(|place| tuple.cells[place].is_negative()),
            torch: columns.torch.map(|place| tuple.cells[place].value.as_str()),
            other_bank: columns
                .other_bank
                .map_or(Some(None), |it| counts(it).map(Some))?,
            span: tuple.span.clone(),
        })
    }
}

pub struct Reading {
    pub attempt: Attempt,
    /// Whether the text leaves no doubt that it lists this: states from the start on, or bare moves.
    pub is_plain: bool,
    /// A tuple that does not fit it, and at which it stops.
    pub misfit: Option<Range<usize>>,
}

pub struct Reader<'a> {
    pub puzzle: &'a Puzzle,
    pub text: &'a Text<'a>,
    /// In the order in which they are counted.
    pub kinds: [Group; 2],
}

impl Reader<'_> {
    pub fn readings(&self, list: &List) -> Vec<Reading> {
        let rows = |columns| list.tuples.iter().map(|it| Row::new(it, columns)).collect();
        let layouts: Vec<Vec<Row>> = Columns::all(list.tuples[0].cells.len())
            .into_iter()
            .filter_map(rows)
            .collect();
        let from_start = layouts
            .iter()
            .filter_map(|rows| self.states_from_start(rows));
        let mut readings = Vec::from_iter(from_start.min_by_key(|it| it.misfit.is_some()));
        if let Some(rows) = layouts
            .first()
            .filter(|_| readings.is_empty() && list.notation == Notation::Brackets)
        {
            let journeys = self.puzzle.journeys();
            readings.extend(rows[0].other_bank.is_none().then(|| self.moves(rows)));
            readings.push(self.states(self.counts(journeys.start().near()), true, rows));
            readings.push(self.states(self.counts(journeys.start_far), false, rows));
        }
        for reading in &mut readings {
            reading.is_plain &= list.notation != Notation::Lines;
        }
        readings.retain(|it| !it.attempt.schedule.is_empty());
        readings
    }

    fn counts(&self, people: Group) -> Counts {
        self.kinds.map(|kind| (kind & people).len())
    }

    /// The first state shows which bank is counted. `None` if it is not the start.
    fn states_from_start(&self, rows: &[Row]) -> Option<Reading> {
        let journeys = self.puzzle.journeys();
        let bank = |position: Position, is_near| {
            self.counts(if is_near {
                position.near()
            } else {
                position.far(journeys.people)
            })
        };
        let is_near = [true, false]
            .into_iter()
            .find(|&it| rows[0].counts == bank(journeys.start(), it))?;
        // The start and the goal are often stated before the path.
        let states_goal = rows.len() > 2
            && rows[1].counts == bank(journeys.goals()[0], is_near)
            && rows[2].counts == rows[0].counts;
        let rows = if states_goal { &rows[2..] } else { rows };
        let mut reading = self.states(rows[0].counts, is_near, rows);
        // Programs often print the goal first, and a mistake would then be found at the wrong crossing.
        let may_be_backwards =
            !is_near && rows[rows.len() - 1].counts == bank(journeys.start(), true);
        reading.is_plain =
            !may_be_backwards || replay(self.puzzle, &reading.attempt.schedule).is_ok();
        Some(reading)
    }

    /// Each state against the one before it.
    fn states(&self, mut before: Counts, counts_near_bank: bool, rows: &[Row]) -> Reading {
        let mut steps = Steps::new(self);
        let sizes = self.kinds.map(Group::len);
        let mut last_torch = None;
        for (place, row) in rows.iter().enumerate() {
            let has_torch_moved = row.torch.is_none() || row.torch != last_torch;
            let is_repeat =
                row.counts == before && (place == 0 || row.torch.is_none() || !has_torch_moved);
            let has_everyone = row.other_bank.is_none_or(|other| {
                [0, 1].map(|it| row.counts[it].saturating_add(other[it])) == sizes
            });
            let is_possible = has_everyone
                && !row.is_negative
                && [0, 1].iter().all(|&it| row.counts[it] <= sizes[it]);
            last_torch = row.torch;
            if is_possible && is_repeat {
                continue;
            }
            // For each kind, how many leave the near bank, and how many come to it.
            let [fewer, more] = [(before, row.counts), (row.counts, before)]
                .map(|(from, to)| [0, 1].map(|it| from[it].saturating_sub(to[it])));
            let [over, back] = if counts_near_bank {
                [fewer, more]
            } else {
                [more, fewer]
            };
            let [with_torch, against] = if steps.position.torch_is_near() {
                [over, back]
            } else {
                [back, over]
            };
            let is_turned = with_torch == [0, 0] && against != [0, 0];
            if !is_possible || !(has_torch_moved || is_turned) {
                return steps.stopped_at(row);
            }
            steps.push(with_torch, against, row);
            if is_turned && !has_torch_moved {
                steps
                    .attempt
                    .turned
                    .get_or_insert(steps.attempt.schedule.len() - 1);
            }
            before = row.counts;
        }
        steps.whole(false)
    }

    /// A minus sign or a third cell may say the way. With that cell, they could as well be states.
    fn moves(&self, rows: &[Row]) -> Reading {
        let mut steps = Steps::new(self);
        let has_signs = rows.iter().any(|row| row.is_negative);
        for (index, row) in rows.iter().enumerate() {
            let has_right_sign =
                !has_signs || (row.is_negative == rows[0].is_negative) == goes_over(index);
            let keeps_its_turn =
                row.torch.is_none() || (row.torch == rows[0].torch) == goes_over(index);
            let has_so_many = [0, 1]
                .iter()
                .all(|&it| row.counts[it] <= self.kinds[it].len());
            if !(keeps_its_turn && has_right_sign && has_so_many) {
                return steps.stopped_at(row);
            }
            steps.push(row.counts, [0, 0], row);
        }
        steps.whole(rows[0].torch.is_none())
    }
}

/// The crossings of a reading, as far as it has come.
struct Steps<'a> {
    reader: &'a Reader<'a>,
    position: Position,
    attempt: Attempt,
}

impl<'a> Steps<'a> {
    fn new(reader: &'a Reader) -> Self {
        Self {
            reader,
            position: reader.puzzle.journeys().start(),
            attempt: Attempt {
                counted_first: reader.kinds[0].people().next(),
                ..Attempt::default()
            },
        }
    }

    /// A crossing by so many from the torch's bank, and so many from the other. Where too few stand with
    /// the torch, the rest come from the other bank too, so that the replay can say what is wrong.
    fn push(&mut self, with_torch: Counts, against: Counts, row: &Row) {
        let lit = self.position.with_torch(self.reader.puzzle.people());
        let mut party = Vec::new();
        for (place, kind) in self.reader.kinds.into_iter().enumerate() {
            let dark = kind ^ (kind & lit);
            party.extend(
                (kind & lit)
                    .people()
                    .chain(dark.people())
                    .take(with_torch[place]),
            );
            party.extend(dark.people().take(against[place]));
        }
        self.position = self.position.after(Group::of(&party));
        self.attempt.schedule.push(party);
        self.attempt
            .sources
            .push(self.reader.text.source(row.span.clone()));
    }

    fn whole(self, is_plain: bool) -> Reading {
        Reading {
            attempt: self.attempt,
            is_plain,
            misfit: None,
        }
    }

    fn stopped_at(self, row: &Row) -> Reading {
        Reading {
            misfit: Some(row.span.clone()),
            ..self.whole(false)
        }
    }
}
