//! A schedule laid out in time: who is where at any instant, and who has the torch.
//!
//! It may use `puzzle` and `schedule`.

use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::{Banks, Schedule, goes_over};

/// A crowd's timeline keeps only about this many checkpoints, and walks on from the nearest.
const CHECKPOINTS: usize = 1 << 12;

/// Crossings from one checkpoint to the next.
fn stride(schedule: &Schedule) -> usize {
    schedule.len() / CHECKPOINTS + 1
}

/// Who has the torch at the start. It tells nothing of who should cross.
pub fn first_holder(puzzle: &Puzzle) -> Option<u32> {
    let start_far = puzzle.journeys().start_far;
    let near = (0..puzzle.people() as u32).filter(|&person| !start_far.contains(person));
    holder_among(puzzle, near)
}

/// The first of those with the torch who may carry it, or else the first. `None` on an empty bank.
pub fn holder_among(puzzle: &Puzzle, people: impl Iterator<Item = u32>) -> Option<u32> {
    let mut people = people.peekable();
    let first = people.peek().copied();
    people
        .find(|&person| puzzle.rules().may_carry(person))
        .or(first)
}

/// Who carries the torch for a party: its holder if they are in it, or else the first who may.
pub fn bearer(puzzle: &Puzzle, holder: u32, party: &[u32]) -> Option<u32> {
    if party.contains(&holder) {
        return Some(holder);
    }
    let mut people = party.iter().copied();
    people.find(|&person| puzzle.rules().may_carry(person))
}

#[derive(Debug, PartialEq, Eq)]
pub struct Timeline {
    puzzle: Puzzle,
    track: Track,
}

/// A timeline without its puzzle, which is all that one thread need send to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Track {
    schedule: Schedule,
    /// At the start, and after every [`stride`] crossings.
    checkpoints: Vec<Checkpoint>,
    end: Checkpoint,
}

/// How things stand between two crossings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Checkpoint {
    pub elapsed: Time,
    /// How many are on the bank where they must end.
    pub home: usize,
}

impl Checkpoint {
    /// How things stand after `people` have made the crossing at `index`.
    fn after(self, index: usize, people: &[u32], puzzle: &Puzzle) -> Self {
        let gain = puzzle.journeys().gain(people, goes_over(index));
        Self {
            elapsed: self.elapsed + puzzle.pace(people),
            home: self.home.saturating_add_signed(gain),
        }
    }
}

/// An instant: `share` of the way through the crossing at index `crossing`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Moment {
    pub crossing: usize,
    pub share: f64,
}

impl Moment {
    pub fn before(crossing: usize) -> Self {
        Self {
            crossing,
            share: 0.0,
        }
    }
}

impl Track {
    /// Lays out a schedule that is legal for the puzzle.
    pub fn new(puzzle: &Puzzle, schedule: Schedule) -> Self {
        let mut end = Checkpoint {
            elapsed: Time::ZERO,
            home: puzzle.journeys().staying().len(),
        };
        let mut checkpoints = vec![end];
        for (index, people) in schedule.crossings().enumerate() {
            end = end.after(index, people, puzzle);
            if (index + 1).is_multiple_of(stride(&schedule)) {
                checkpoints.push(end);
            }
        }
        Self {
            schedule,
            checkpoints,
            end,
        }
    }
}

impl Timeline {
    /// Lays out a schedule that is legal for the puzzle.
    pub fn new(puzzle: &Puzzle, schedule: Schedule) -> Self {
        Self::on_track(puzzle, Track::new(puzzle, schedule))
    }

    pub fn on_track(puzzle: &Puzzle, track: Track) -> Self {
        Self {
            puzzle: puzzle.bare(),
            track,
        }
    }

    /// Whether it was laid out for a puzzle with these times and rules.
    pub fn is_for(&self, puzzle: &Puzzle) -> bool {
        self.puzzle == puzzle.bare()
    }

    pub fn schedule(&self) -> &Schedule {
        &self.track.schedule
    }

    pub fn len(&self) -> usize {
        self.track.schedule.len()
    }

    pub fn total(&self) -> Time {
        self.track.end.elapsed
    }

    pub fn end(&self) -> Checkpoint {
        self.track.end
    }

    /// Whether it ends with everyone home.
    pub fn is_finished(&self) -> bool {
        self.track.end.home == self.puzzle.people()
    }

    /// Who has the torch after the first `crossings` crossings.
    pub fn holder_after(&self, crossings: usize) -> Option<u32> {
        let mut holder = first_holder(&self.puzzle)?;
        for party in self.schedule().crossings().take(crossings) {
            holder = bearer(&self.puzzle, holder, party).unwrap_or(holder);
        }
        Some(holder)
    }

    /// Whether the torch is passed on before a crossing. Nobody in a crowd is told apart, so there
    /// it never is.
    pub fn changes_hands(&self, crossing: usize) -> bool {
        self.puzzle.people() <= limits::DRAWN_PEOPLE
            && self.holder_after(crossing) != self.holder_after(crossing + 1)
    }

    pub fn duration(&self, crossing: usize) -> Time {
        // The checkpoints spare going through its people, of whom there may be a million.
        self.after(crossing + 1).elapsed - self.after(crossing).elapsed
    }

    /// How things stand after the first `crossings` crossings.
    pub fn after(&self, crossings: usize) -> Checkpoint {
        let crossings = crossings.min(self.len());
        let stride = stride(self.schedule());
        let nearest = crossings / stride;
        let mut point = self.track.checkpoints[nearest];
        for index in nearest * stride..crossings {
            point = self.step(point, index);
        }
        point
    }

    /// How things stand after the crossing at an index, given how they stood before it.
    fn step(&self, before: Checkpoint, index: usize) -> Checkpoint {
        before.after(index, self.schedule().crossing(index), &self.puzzle)
    }

    pub fn banks_after(&self, crossings: usize) -> Banks {
        self.track.schedule.banks_after(&self.puzzle, crossings)
    }

    pub fn elapsed(&self, at: Moment) -> Time {
        if at.crossing >= self.len() {
            return self.total();
        }
        self.after(at.crossing).elapsed + self.duration(at.crossing).scaled(at.share)
    }

    /// The last moment at which no more than `elapsed` has passed. For a torch's length, that is
    /// as far as its light reaches.
    pub fn moment(&self, elapsed: Time) -> Moment {
        let checkpoints = &self.track.checkpoints;
        let stride = stride(self.schedule());
        let nearest = checkpoints.partition_point(|point| point.elapsed <= elapsed) - 1;
        let mut before = checkpoints[nearest];
        for crossing in nearest * stride..self.len() {
            // A checkpoint spares going through the crossing's people.
            let after = if (crossing + 1).is_multiple_of(stride) {
                checkpoints[nearest + 1]
            } else {
                self.step(before, crossing)
            };
            if after.elapsed > elapsed {
                let share = (elapsed - before.elapsed).share_of(after.elapsed - before.elapsed);
                return Moment { crossing, share };
            }
            before = after;
        }
        Moment::before(self.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn the_obvious_plan_is_caught_with_a_and_d_on_the_bridge() {
        let timeline = Timeline::new(&Puzzle::classic(), schedule("AB A AC A AD"));
        let dark = timeline.moment(Time::whole(17));
        assert_eq!(
            dark,
            Moment {
                crossing: 4,
                share: 0.8
            }
        );
        assert_eq!(timeline.schedule().crossing(dark.crossing), [0, 3]);
        assert_eq!(
            [0, 1, 2, 3].map(|person| timeline.banks_after(dark.crossing).is_far(person)),
            [false, true, true, false]
        );
        assert_eq!(timeline.elapsed(dark), Time::whole(17));
        assert_eq!(timeline.moment(Time::whole(19)), Moment::before(5));
    }

    #[test]
    fn the_torch_is_kept_by_whoever_goes_on_and_given_only_to_a_carrier() {
        let holders = |link, moves| {
            let timeline = Timeline::new(&puzzle(link), schedule(moves));
            (0..=timeline.len())
                .map(|done| timeline.holder_after(done).unwrap())
                .collect::<Vec<_>>()
        };
        assert_eq!(
            holders("times=1,2,5,10", "AB A CD B AB"),
            [0, 0, 0, 2, 1, 1]
        );
        assert_eq!(holders("times=1,2,5&far=A", "BC A"), [1, 1, 0]);
        assert_eq!(holders("times=1,2,5&carriers=BC", "AC C BC"), [1, 2, 2, 2]);
    }

    #[test]
    fn checkpoints_agree_with_walking_from_the_start() {
        for crossings in [1, 64, CHECKPOINTS, 2 * CHECKPOINTS + 1] {
            let timeline = Timeline::new(
                &puzzle("times=3,9"),
                vec![[0]; crossings].into_iter().collect(),
            );
            for done in 0..=crossings {
                let elapsed = Time::whole(3) * done;
                assert_eq!(
                    timeline.after(done),
                    Checkpoint {
                        elapsed,
                        home: done % 2
                    }
                );
                assert_eq!(timeline.moment(elapsed), Moment::before(done));
            }
        }
    }
}
