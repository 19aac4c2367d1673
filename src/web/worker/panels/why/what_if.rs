//! What if someone were slower, or the bridge wider?

use yew::prelude::*;

use super::super::button;
use super::charts::{Plot, brief, gauge};
use super::{as_table, paragraph, row};
use crate::explain::what_if::{
    MOST_FOR_CORNERS, MOST_FOR_RANGES, Point, by_capacity, curve, slowest_allowed,
};
use crate::puzzle::{Time, limits};
use crate::solve::{Report, best_total};
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{badge, boxed, group, text};
use crate::web::protocol::Command;
use crate::words::grouped;

pub fn what_if(cast: &Cast, person: usize, slider_end: Time, report: Report) -> Html {
    let puzzle = &cast.puzzle;
    // Past the slowest of the others the line is straight, so the chart stops a little after that.
    let others = puzzle.times().iter().enumerate().filter(|&(other, _)| other != person);
    let slowest = others.map(|(_, &time)| time).max().unwrap_or_default();
    let enough = (slowest + slowest.scaled(0.5) + Time::TICK).rounded_up_to(Time::whole(5));
    let end = if puzzle.times()[person] < enough { enough.min(slider_end) } else { slider_end };
    let mut parts = Vec::new();
    if let Some((best, points)) = best_total(puzzle).zip(curve(puzzle, person, end, report)) {
        let torch = puzzle.torch().unwrap_or(best);
        let choices = cast.on_sliders().into_iter().map(|position| {
            let who = cast.person(position);
            let command = Some(Command::Subject(position as usize));
            button(
                format!("subject-{position}"),
                command,
                Some(position as usize == person),
                badge(&who, &who.name),
            )
        });
        let rows =
            points.iter().map(|&(time, total)| row([time, total].map(|time| puzzle.lasting(time))));
        parts.extend([
            group("row subjects", "Whose time changes", choices.collect()),
            chart(cast, person, &points, (puzzle.times()[person], best), torch),
            paragraph(reading(cast, person, &points, torch)),
            as_table("The chart as a table", &["Their time", "Best total"], rows.collect()),
        ]);
    }
    let totals = by_capacity(puzzle);
    let scale = totals.iter().filter_map(|&(_, total)| total).max().unwrap_or_default();
    let gauges = totals.into_iter().map(|(capacity, total)| {
        let is_present = capacity == puzzle.capacity();
        let words = total.map_or("impossible".into(), |total| puzzle.lasting(total))
            + if is_present { ", as now" } else { "" };
        gauge(
            text("span", "", format!("Holds {}", grouped(capacity))),
            total.unwrap_or_default(),
            scale,
            &words,
            is_present,
        )
    });
    parts.extend([text("h3", "", "With another bridge"), boxed("ol", "gauges", gauges)]);
    parts.into_iter().collect()
}

fn reading(cast: &Cast, person: usize, points: &[Point], torch: Time) -> String {
    let (puzzle, name) = (&cast.puzzle, cast.puzzle.label(person));
    let lasting = puzzle.lasting(torch);
    let limit = (puzzle.people() <= MOST_FOR_RANGES).then(|| match slowest_allowed(puzzle, person, torch) {
        None => format!("However fast {name} is, a torch of {lasting} is too short."),
        Some(limits::AMOUNT) => format!("A torch of {lasting} is enough, however slow {name} is."),
        Some(slowest) => format!(
            "A torch of {lasting} is enough as long as {name} takes no more than {}. Each slider is shaded up to its own limit.",
            puzzle.lasting(slowest)
        ),
    });
    let shape = if puzzle.people() > MOST_FOR_CORNERS {
        vec!["With so many people, only the marked points are worked out.".into()]
    } else {
        let is_ever_flat = points.windows(2).any(|pair| pair[0].1 == pair[1].1);
        let corners = format!(
            "The more crossings {name} sets the pace of, the steeper the line. At a corner, {name} passes someone, or the best plan changes."
        );
        let flat = format!("Where it is flat, {name} only ever crosses with someone slower.");
        [(points.len() > 2).then_some(corners), is_ever_flat.then_some(flat)]
            .into_iter()
            .flatten()
            .collect()
    };
    limit.into_iter().chain(shape).collect::<Vec<_>>().join(" ")
}

fn chart(cast: &Cast, person: usize, points: &[Point], now: Point, torch: Time) -> Html {
    let ((_, least), (end, most)) = (points[0], points[points.len() - 1]);
    // The torch is drawn unless it is so far off that it would flatten the line.
    let spread = (most - least).max(Time::whole(1));
    let shows_torch = torch + spread >= least && torch <= most + spread;
    let (low, high) = if shows_torch { (least.min(torch), most.max(torch)) } else { (least, most) };
    let at = |(time, total): Point| {
        (time.share_of(end), 0.08 + 0.84 * total.saturating_sub(low).share_of(high - low))
    };
    let mut plot = Plot::default();
    let mut levels = vec![least, most];
    if shows_torch {
        let y = at((end, torch)).1;
        plot.line("fitting", None, [(0.0, 0.0), (0.0, y), (1.0, y), (1.0, 0.0)]);
        plot.line("torch-line", None, [(0.0, y), (1.0, y)]);
        plot.write("torch-label", (1.0, y), &format!("torch: {}", brief(torch)));
        levels.retain(|&level| (at((end, level)).1 - y).abs() > 0.09);
        levels.push(torch);
    }
    levels.dedup();
    for level in levels {
        plot.write("y", (0.0, at((end, level)).1), &brief(level));
    }
    plot.line("curve", Some(cast.person(person as u32).colour()), points.iter().copied().map(at));
    let mut last_label = -1.0;
    for &point in points {
        let (x, label) = (at(point).0, brief(point.0));
        plot.write("corner", at(point), "");
        let room = 0.025 + 0.03 * label.len() as f64;
        if point.0 == end || (x - last_label > room && 1.0 - x > room) {
            plot.write("x", (x, 0.0), &label);
            last_label = x;
        }
    }
    plot.write("now", at(now), "");
    let (name, unit) = (cast.puzzle.label(person), cast.puzzle.unit().symbol());
    boxed(
        "figure",
        "",
        [
            plot.view(
                "chart",
                Some(format!(
                    "The best total against {name}’s time. The table below has its points."
                )),
            ),
            text(
                "figcaption",
                "muted",
                format!(
                    "The best total (up) against {name}’s time (across), in {unit}. The ring is the puzzle as it stands."
                ),
            ),
        ],
    )
}
