//! How the best total would change with one person's time, or with the capacity.
//!
//! It never falls as someone slows down. Between two neighbouring times of the others, every
//! schedule's total is a straight line, so there the best total is concave.

use crate::puzzle::{Edit, Puzzle, Time, limits};
use crate::schedule::Schedule;
use crate::solve::{Report, best, best_total};

/// Past this many people a curve has too many corners to draw, and is sampled instead.
pub const MOST_FOR_CORNERS: usize = 40;
/// A range can take dozens of solves, so a larger crowd goes without.
pub const MOST_FOR_RANGES: usize = 20_000;
const SAMPLES: u64 = 10;

/// A time for the person, and the best total with it.
pub type CurvePoint = (Time, Time);

/// One schedule's total, as a function of one person's time.
struct Response {
    without: Time,
    /// For each crossing that the person is in: the pace of the others in it.
    company: Vec<Time>,
}

impl Response {
    /// That of a schedule which is best when the person takes `time`.
    fn best_at(puzzle: &Puzzle, person: usize, time: Time) -> Option<Self> {
        let schedule: Schedule = best(&puzzle.with_time(person, time))?;
        let mut response = Self {
            without: Time::ZERO,
            company: Vec::new(),
        };
        for people in schedule.crossings() {
            let others = people.iter().filter(|&&other| other as usize != person);
            let pace = others
                .map(|&other| puzzle.times()[other as usize])
                .max()
                .unwrap_or_default();
            if people.contains(&(person as u32)) {
                response.company.push(pace);
            } else {
                response.without += pace;
            }
        }
        Some(response)
    }

    fn total(&self, time: Time) -> Time {
        self.without + self.company.iter().map(|&pace| pace.max(time)).sum()
    }
}

/// The last time from `low` to `high` that passes a test. `low` does, and none does after one fails.
fn last_passing(mut low: Time, mut high: Time, passes: &dyn Fn(Time) -> bool) -> Time {
    while low < high {
        let middle = Time::from_thousandths((low + high + Time::TICK).thousandths() / 2);
        if passes(middle) {
            low = middle;
        } else {
            high = middle - Time::TICK;
        }
    }
    low
}

/// The slowest that someone could be with everyone still across in time. `None` if no time will do.
pub fn slowest_allowed(puzzle: &Puzzle, person: usize, torch: Time) -> Option<Time> {
    let fitting = |time| {
        Response::best_at(puzzle, person, time).filter(|response| response.total(time) <= torch)
    };
    let mut response = fitting(puzzle.times()[person]).or_else(|| fitting(Time::ZERO))?;
    let mut at_most = limits::AMOUNT;
    for tries in 0.. {
        // As far as this schedule goes; then ask whether another goes further. One or two
        // usually settle it, and halving what is left bounds the rest.
        let slowest = last_passing(Time::ZERO, at_most, &|time| response.total(time) <= torch);
        if slowest >= at_most {
            break;
        }
        let next = slowest
            + Time::TICK
            + if tries < 4 {
                Time::ZERO
            } else {
                (at_most - slowest).scaled(0.4)
            };
        match fitting(next) {
            Some(further) => response = further,
            None => at_most = next - Time::TICK,
        }
    }
    Some(at_most)
}

/// [`slowest_allowed`] for several people.
pub fn ranges(puzzle: &Puzzle, people: &[u32], torch: Option<Time>) -> Vec<Option<Time>> {
    people
        .iter()
        .map(|&person| slowest_allowed(puzzle, person as usize, torch?))
        .collect()
}

/// The best total as someone's time goes from 0 to `end`: both ends, and every corner between.
/// A corner that falls between two thousandths is given as both.
pub fn curve(puzzle: &Puzzle, person: usize, end: Time, report: Report) -> Option<Vec<CurvePoint>> {
    if puzzle.people() > MOST_FOR_CORNERS {
        return samples(puzzle, person, end, report);
    }
    let mut stops: Vec<Time> = puzzle
        .times()
        .iter()
        .copied()
        .filter(|&time| time < end)
        .chain([end])
        .collect();
    stops.sort_unstable_by(|one, other| other.cmp(one));
    stops.dedup();
    let solved = |time| Some((time, Response::best_at(puzzle, person, time)?));
    let mut ahead: Vec<(Time, Response)> = Vec::new();
    let mut here = solved(Time::ZERO)?;
    let mut points = vec![(here.0, here.1.total(here.0))];
    while let Some(next) = ahead.pop().or_else(|| solved(stops.pop()?)) {
        let ((low, left), (high, right)) = (&here, &next);
        let is_straight =
            left.total(*high) == right.total(*high) || left.total(*low) == right.total(*low);
        if is_straight || *high - *low <= Time::TICK {
            extend(&mut points, (*high, right.total(*high)));
            report(high.share_of(end));
            here = next;
        } else {
            // Where the two lines cross there is a corner, or a third line that is lower still.
            let crossing = last_passing(*low + Time::TICK, *high - Time::TICK, &|time| {
                left.total(time) <= right.total(time)
            });
            ahead.extend([next, solved(crossing)?]);
        }
    }
    Some(points)
}

/// Adds a point, and drops the one before it if that was no corner.
fn extend(points: &mut Vec<CurvePoint>, next: CurvePoint) {
    let product =
        |one: Time, other: Time| u128::from(one.thousandths()) * u128::from(other.thousandths());
    match points[..] {
        [.., last] if last == next => return,
        [.., (x0, y0), (x1, y1)]
            if product(y1 - y0, next.0 - x1) == product(next.1 - y1, x1 - x0) =>
        {
            _ = points.pop();
        }
        _ => {}
    }
    points.push(next);
}

fn samples(puzzle: &Puzzle, person: usize, end: Time, report: Report) -> Option<Vec<CurvePoint>> {
    let times =
        (0..=SAMPLES).map(|step| Time::from_thousandths(end.thousandths() * step / SAMPLES));
    let point = |time: Time| {
        report(time.share_of(end));
        Some((time, best_total(&puzzle.with_time(person, time))?))
    };
    times.map(point).collect()
}

/// The best total for each capacity that is worth a look, the present one among them.
pub fn by_capacity(puzzle: &Puzzle) -> Vec<(usize, Option<Time>)> {
    let everyone = puzzle.people().max(2);
    let mut capacities: Vec<usize> = if everyone <= 12 {
        (2..=everyone).collect()
    } else {
        vec![2, 3, 4, 5, 6, 8, 10, 20, 100, 1000]
    };
    capacities.retain(|&capacity| capacity < everyone);
    capacities.extend([everyone, puzzle.capacity()]);
    capacities.sort_unstable();
    capacities.dedup();
    let total = |capacity| best_total(&puzzle.edited(&Edit::Capacity(capacity)).ok()?);
    capacities
        .into_iter()
        .map(|capacity| (capacity, total(capacity)))
        .collect()
}
