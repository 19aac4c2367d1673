//! What a list of tuples may mean, with one kind counted first: the states that a schedule passes
//! through, or its moves.

use std::ops::Range;

use super::counts::{CellOrder, CountedRow, KindCounts, KindOrder};
use super::list::{Notation, TupleList};
use crate::puzzle::{Group, Position, Puzzle};
use crate::read::answer::Attempt;
use crate::read::answer::answer_text::AnswerText;
use crate::schedule::{goes_over, replay};

pub struct TupleReading {
    pub attempt: Attempt,
    /// Whether the text leaves no doubt that it lists this: states from the start on, or bare moves.
    pub is_unambiguous: bool,
    /// The bytes of a tuple that does not fit the reading, and at which it stops.
    pub misfit: Option<Range<usize>>,
}

/// The bank whose people a state counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CountedBank {
    Near,
    Far,
}

pub struct TupleReader<'a> {
    pub puzzle: &'a Puzzle,
    pub text: &'a AnswerText<'a>,
    pub kinds: KindOrder,
}

impl TupleReader<'_> {
    pub fn readings(&self, list: &TupleList) -> Vec<TupleReading> {
        let rows_in = |order| {
            let tuples = list.tuples.iter();
            tuples.map(|tuple| CountedRow::new(tuple, order)).collect()
        };
        let orders = CellOrder::all(list.tuples[0].cells.len());
        let rows_by_order: Vec<Vec<CountedRow>> = orders.into_iter().filter_map(rows_in).collect();
        let from_start = rows_by_order
            .iter()
            .filter_map(|rows| self.as_states_from_start(rows))
            .min_by_key(|reading| reading.misfit.is_some());
        let mut readings = match (from_start, rows_by_order.first()) {
            (Some(reading), _) => vec![reading],
            (None, Some(rows)) if list.notation == Notation::Brackets => self.without_start(rows),
            (None, _) => Vec::new(),
        };
        if list.notation == Notation::Lines {
            for reading in &mut readings {
                reading.is_unambiguous = false;
            }
        }
        readings.retain(|reading| !reading.attempt.schedule.is_empty());
        readings
    }

    fn count(&self, position: Position, bank: CountedBank) -> KindCounts {
        self.kinds.count(match bank {
            CountedBank::Near => position.near(),
            CountedBank::Far => position.far(self.puzzle.people()),
        })
    }

    fn count_at_start(&self, bank: CountedBank) -> KindCounts {
        self.count(self.puzzle.journeys().start(), bank)
    }

    /// A list that does not begin with the start may give moves, or the later states of either bank.
    fn without_start(&self, rows: &[CountedRow]) -> Vec<TupleReading> {
        let mut readings = Vec::new();
        if rows[0].other_bank.is_none() {
            readings.push(self.as_moves(rows));
        }
        readings.push(self.as_states(CountedBank::Near, rows));
        readings.push(self.as_states(CountedBank::Far, rows));
        readings
    }

    /// `None` unless the first state is the start, which then shows which bank is counted.
    fn as_states_from_start(&self, rows: &[CountedRow]) -> Option<TupleReading> {
        let bank = [CountedBank::Near, CountedBank::Far]
            .into_iter()
            .find(|&bank| rows[0].counts == self.count_at_start(bank))?;
        // The start and the goal are often stated before the path.
        let at_goal = self.count(self.puzzle.journeys().goals()[0], bank);
        let path = match rows {
            [start, goal, again, ..] if goal.counts == at_goal && again.counts == start.counts => {
                &rows[2..]
            }
            _ => rows,
        };
        let mut reading = self.as_states(bank, path);
        // Programs often print the goal first, and a mistake would then be found at the wrong crossing.
        let may_be_backwards = bank == CountedBank::Far
            && path.last()?.counts == self.count_at_start(CountedBank::Near);
        reading.is_unambiguous =
            !may_be_backwards || replay(self.puzzle, &reading.attempt.schedule).is_ok();
        Some(reading)
    }

    /// Makes a crossing of each change from one state to the next.
    fn as_states(&self, bank: CountedBank, rows: &[CountedRow]) -> TupleReading {
        let mut builder = ReadingBuilder::new(self);
        let mut last_counts = self.count_at_start(bank);
        let mut last_torch = None;
        for (index, row) in rows.iter().enumerate() {
            if !row.is_possible_state(self.kinds.count_everyone()) {
                return builder.stopped_at(row);
            }
            let torch_stays = row.torch.is_some() && row.torch == last_torch;
            let torch_moves = index > 0 && row.torch != last_torch;
            last_torch = row.torch;
            if row.counts == last_counts && !torch_moves {
                continue;
            }
            let leaving = last_counts.excess_over(row.counts);
            let arriving = row.counts.excess_over(last_counts);
            let counts_torch_bank = (bank == CountedBank::Near) == builder.position.torch_is_near();
            let (with_torch, against_torch) = if counts_torch_bank {
                (leaving, arriving)
            } else {
                (arriving, leaving)
            };
            // A torch that stays where it is fits only a crossing that goes the wrong way.
            if torch_stays {
                if with_torch != KindCounts::NOBODY {
                    return builder.stopped_at(row);
                }
                builder.note_next_as_wrong_way();
            }
            builder.cross(with_torch, against_torch, row);
            last_counts = row.counts;
        }
        builder.finish()
    }

    /// Makes a crossing of each row. A minus sign or a third cell may say its direction.
    fn as_moves(&self, rows: &[CountedRow]) -> TupleReading {
        let mut builder = ReadingBuilder::new(self);
        let first = &rows[0];
        let has_signs = rows.iter().any(|row| row.is_negative);
        for (index, row) in rows.iter().enumerate() {
            // Each crossing over is marked as the first one is, and each crossing back is not.
            let is_over = goes_over(index);
            let sign_fits = !has_signs || (row.is_negative == first.is_negative) == is_over;
            let torch_fits = row.torch.is_none() || (row.torch == first.torch) == is_over;
            if !(sign_fits && torch_fits && row.counts.is_within(self.kinds.count_everyone())) {
                return builder.stopped_at(row);
            }
            builder.cross(row.counts, KindCounts::NOBODY, row);
        }
        TupleReading {
            // With a third cell, the rows could as well be states.
            is_unambiguous: first.torch.is_none(),
            ..builder.finish()
        }
    }
}

/// The crossings of a reading, as far as it has come.
struct ReadingBuilder<'a> {
    reader: &'a TupleReader<'a>,
    position: Position,
    attempt: Attempt,
}

impl<'a> ReadingBuilder<'a> {
    fn new(reader: &'a TupleReader) -> Self {
        Self {
            reader,
            position: reader.puzzle.journeys().start(),
            attempt: Attempt {
                counted_first: reader.kinds.someone_counted_first(),
                ..Attempt::default()
            },
        }
    }

    /// Adds a crossing by so many from the torch's bank, and so many from the other.
    fn cross(&mut self, with_torch: KindCounts, against_torch: KindCounts, row: &CountedRow) {
        let KindOrder { first, second } = self.reader.kinds;
        let mut party = self.pick(first, with_torch.first, against_torch.first);
        party.extend(self.pick(second, with_torch.second, against_torch.second));
        self.position = self.position.after(Group::of(&party));
        self.attempt.schedule.push(party);
        let source = self.reader.text.source(row.span.clone());
        self.attempt.sources.push(source);
    }

    /// So many people of one kind from each bank. Where too few stand with the torch, the rest come
    /// from the other bank too, so that the replay can say what is wrong.
    fn pick(&self, kind: Group, with_torch: usize, against_torch: usize) -> Vec<u32> {
        let at_torch = kind & self.position.with_torch(self.reader.puzzle.people());
        let elsewhere = kind ^ at_torch;
        let nearest_first = at_torch.people().chain(elsewhere.people());
        let mut people: Vec<u32> = nearest_first.take(with_torch).collect();
        people.extend(elsewhere.people().take(against_torch));
        people
    }

    fn note_next_as_wrong_way(&mut self) {
        let next = self.attempt.schedule.len();
        self.attempt.wrong_way.get_or_insert(next);
    }

    fn finish(self) -> TupleReading {
        TupleReading {
            attempt: self.attempt,
            is_unambiguous: false,
            misfit: None,
        }
    }

    fn stopped_at(self, row: &CountedRow) -> TupleReading {
        TupleReading {
            misfit: Some(row.span.clone()),
            ..self.finish()
        }
    }
}
