//! How the best total would change with one person's time, or with the capacity.
//!
//! The best total never falls as someone slows down. Between two neighbouring times of the others, every
//! schedule's total is a straight line, so there the best total is concave.

use crate::puzzle::{Edit, Puzzle, Time, limits};
use crate::solve::{Report, best, best_total};

/// Past this many people a curve has too many corners to draw, and is sampled instead.
pub const MOST_FOR_CORNERS: usize = 40;
/// A range can take dozens of solves, so a larger crowd goes without.
pub const MOST_FOR_RANGES: usize = 20_000;
const SAMPLES: u64 = 10;
/// How often the search for a range tries the very next thousandth, which usually settles it.
const NEAR_TRIES: usize = 4;
/// The share of the remaining times that each later try skips, which bounds the number of tries.
const LEAP: f64 = 0.4;
/// Up to this many people, every capacity is tried.
const MOST_FOR_EVERY_CAPACITY: usize = 12;
const CAPACITIES_FOR_CROWDS: [usize; 10] = [2, 3, 4, 5, 6, 8, 10, 20, 100, 1000];

/// A time for the person, and the best total with it.
pub type CurvePoint = (Time, Time);

/// One schedule's total, as a function of one person's time.
struct ScheduleTotal {
    /// The time of the crossings that the person is not in.
    without: Time,
    /// For each crossing that the person is in: the pace of the others in it.
    company: Vec<Time>,
}

impl ScheduleTotal {
    /// For a schedule that is best when the person takes `time`.
    fn best_at(puzzle: &Puzzle, person: usize, time: Time) -> Option<Self> {
        let schedule = best(&puzzle.with_time(person, time))?;
        let mut total = Self {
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
                total.company.push(pace);
            } else {
                total.without += pace;
            }
        }
        Some(total)
    }

    fn at(&self, time: Time) -> Time {
        self.without + self.company.iter().map(|&pace| pace.max(time)).sum()
    }
}

/// The last time from `low` to `high` that passes a test. `low` must pass, and every time after one
/// that fails must fail too.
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
        ScheduleTotal::best_at(puzzle, person, time).filter(|schedule| schedule.at(time) <= torch)
    };
    let mut schedule = fitting(puzzle.times()[person]).or_else(|| fitting(Time::ZERO))?;
    let mut at_most = limits::AMOUNT;
    for tries in 0.. {
        // Find how far this schedule goes, and then ask whether another goes further.
        let slowest = last_passing(Time::ZERO, at_most, &|time| schedule.at(time) <= torch);
        if slowest >= at_most {
            break;
        }
        let mut next = slowest + Time::TICK;
        if tries >= NEAR_TRIES {
            next += (at_most - slowest).scaled(LEAP);
        }
        match fitting(next) {
            Some(further) => schedule = further,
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
    let solve = |time| {
        let schedule = ScheduleTotal::best_at(puzzle, person, time)?;
        Some(Solved { time, schedule })
    };
    let mut stops = stops(puzzle, end);
    // Times past `here` that are solved already, with the nearest last.
    let mut ahead: Vec<Solved> = Vec::new();
    let mut here = solve(Time::ZERO)?;
    let mut points = vec![here.point()];
    while let Some(next) = ahead.pop().or_else(|| solve(stops.pop()?)) {
        if let Some(between) = here.possible_corner(&next) {
            ahead.extend([next, solve(between)?]);
        } else {
            add_point(&mut points, next.point());
            report(next.time.share_of(end));
            here = next;
        }
    }
    Some(points)
}

/// The times up to `end` at which a schedule's total can bend, from the last to the first.
fn stops(puzzle: &Puzzle, end: Time) -> Vec<Time> {
    let earlier = puzzle.times().iter().copied().filter(|&time| time < end);
    let mut stops: Vec<Time> = earlier.chain([end]).collect();
    stops.sort_unstable_by(|one, other| other.cmp(one));
    stops.dedup();
    stops
}

/// A time for the person, and a schedule that is best with it.
struct Solved {
    time: Time,
    schedule: ScheduleTotal,
}

impl Solved {
    fn point(&self) -> CurvePoint {
        (self.time, self.schedule.at(self.time))
    }

    /// Where the two schedules' totals cross, if the curve bends on the way to `later`. At that time
    /// there is a corner, or a third schedule that is quicker still.
    fn possible_corner(&self, later: &Self) -> Option<Time> {
        let agree_at = |time| self.schedule.at(time) == later.schedule.at(time);
        let is_straight = agree_at(later.time) || agree_at(self.time);
        if is_straight || later.time - self.time <= Time::TICK {
            return None;
        }
        let is_still_best = |time| self.schedule.at(time) <= later.schedule.at(time);
        let first = self.time + Time::TICK;
        let last = later.time - Time::TICK;
        Some(last_passing(first, last, &is_still_best))
    }
}

/// Adds a point, and drops the one before it if that was no corner.
fn add_point(points: &mut Vec<CurvePoint>, next: CurvePoint) {
    if points.last() == Some(&next) {
        return;
    }
    if let [.., before, last] = points[..]
        && are_in_line(before, last, next)
    {
        points.pop();
    }
    points.push(next);
}

fn are_in_line((x0, y0): CurvePoint, (x1, y1): CurvePoint, (x2, y2): CurvePoint) -> bool {
    let product =
        |one: Time, other: Time| u128::from(one.thousandths()) * u128::from(other.thousandths());
    product(y1 - y0, x2 - x1) == product(y2 - y1, x1 - x0)
}

/// The curve at evenly spaced times.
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
    let mut capacities: Vec<usize> = if everyone <= MOST_FOR_EVERY_CAPACITY {
        (2..=everyone).collect()
    } else {
        CAPACITIES_FOR_CROWDS.into()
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
