//! Answers and the puzzle file as JSON, which is the same in every language.
//!
//! It is written by hand, so that amounts keep their exact digits and a crowd is never held twice.

use std::fmt::Display;
use std::io::{self, Write};

use crate::printable::is_invisible;
use crate::puzzle::{Puzzle, Time, TwistKind};
use crate::schedule::Schedule;
use crate::solve::Plan;

/// What a puzzle file says that it is.
pub const FORMAT: &str = "bridge-torch";
/// The latest version of the puzzle file. A file has the lowest version that holds its twists, so
/// that the most releases read it.
pub const VERSION: u64 = 3;

/// One plan of a solved puzzle, with the answer beside it.
pub struct Solution<'a> {
    pub plan: Plan,
    /// `None` when the plan is the best, and there is no schedule at all.
    pub schedule: Option<&'a Schedule>,
    pub best: Option<Time>,
    /// What gets the most people across, where not everyone can.
    pub partial: Option<&'a Schedule>,
}

/// The answer as one line of JSON.
pub fn json(out: &mut dyn Write, puzzle: &Puzzle, answer: &Solution) -> io::Result<()> {
    let &Solution {
        plan,
        schedule,
        best,
        partial,
    } = answer;
    let total = schedule.map(|schedule| schedule.duration(puzzle));
    let finishes = schedule.is_some_and(|schedule| schedule.home(puzzle) == puzzle.people());
    let fits = finishes && total <= puzzle.torch().or(best);
    let most_across = partial.map_or(puzzle.people(), |partial| partial.home(puzzle));
    write!(
        out,
        r#"{{"total":{},"fits":{fits},"crossings":"#,
        or_null(total)
    )?;
    crossings(out, schedule.unwrap_or(&Schedule::default()))?;
    write!(out, r#","most_across":{most_across},"#)?;
    write!(
        out,
        r#""plan":"{}","best":{},"partial":"#,
        plan.key(),
        or_null(best)
    )?;
    match partial {
        Some(partial) => total_and_crossings(out, partial.duration(puzzle), partial)?,
        None => write!(out, "null")?,
    }
    write!(out, ",")?;
    puzzle_fields(out, puzzle, "")?;
    writeln!(out, "}}")
}

/// One schedule of many, as one line of JSON.
pub fn json_line(out: &mut dyn Write, total: Time, schedule: &Schedule) -> io::Result<()> {
    total_and_crossings(out, total, schedule)?;
    writeln!(out)
}

fn total_and_crossings(out: &mut dyn Write, total: Time, schedule: &Schedule) -> io::Result<()> {
    write!(out, r#"{{"total":{total},"crossings":"#)?;
    crossings(out, schedule)?;
    write!(out, "}}")
}

/// The file that a puzzle is saved in.
pub fn puzzle_file(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let kinds = puzzle.twists().iter().map(|twist| twist.kind());
    let version = kinds
        .map(|kind| kind.spec().file_version)
        .max()
        .unwrap_or(1);
    write!(
        out,
        "{{\n  \"format\":\"{FORMAT}\",\n  \"version\":{version},\n  "
    )?;
    puzzle_fields(out, puzzle, "\n  ")?;
    if !puzzle.look_items().is_empty() {
        write!(out, ",\n  \"looks\":\"{}\"", puzzle.look_items().join(","))?;
    }
    writeln!(out, "\n}}")
}

/// The puzzle's keys and values, with `gap` between one and the next.
fn puzzle_fields(out: &mut dyn Write, puzzle: &Puzzle, gap: &str) -> io::Result<()> {
    write!(
        out,
        r#""unit":"{}",{gap}"capacity":{},"#,
        puzzle.unit().symbol(),
        puzzle.capacity()
    )?;
    write!(
        out,
        r#"{gap}"torch":{},{gap}"times":"#,
        or_null(puzzle.torch())
    )?;
    numbers(out, puzzle.times())?;
    if let Some(names) = puzzle.given_names() {
        write!(out, r#",{gap}"names":"#)?;
        array(out, names.iter(), |out, name| string(out, name))?;
    }
    if let Some(load) = puzzle.load()
        && let Some(weights) = puzzle.weights()
    {
        write!(out, r#",{gap}"load":{load},{gap}"weights":"#)?;
        numbers(out, weights)?;
    }
    for kind in TwistKind::ALL {
        let key = kind.key();
        let items = puzzle.twist_items(kind);
        if !items.is_empty() {
            write!(out, r#",{gap}"{key}":"{}""#, items.join(","))?;
        }
    }
    for (part, text) in puzzle.words().given() {
        write!(out, r#",{gap}"{}":"#, part.key())?;
        string(out, text)?;
    }
    Ok(())
}

/// Invisible marks are written as escapes, which a terminal shows and a parser reads back.
fn string(out: &mut dyn Write, text: &str) -> io::Result<()> {
    let json = serde_json::to_string(text)?;
    if !json.contains(is_invisible) {
        return out.write_all(json.as_bytes());
    }
    for character in json.chars() {
        if is_invisible(character) {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(out, "\\u{unit:04x}")?;
            }
        } else {
            write!(out, "{character}")?;
        }
    }
    Ok(())
}

fn crossings(out: &mut dyn Write, schedule: &Schedule) -> io::Result<()> {
    array(out, schedule.crossings(), numbers)
}

fn numbers(out: &mut dyn Write, numbers: &[impl Display]) -> io::Result<()> {
    array(out, numbers.iter(), |out, number| write!(out, "{number}"))
}

fn array<T>(
    out: &mut dyn Write,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut dyn Write, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write(out, item)?;
    }
    out.write_all(b"]")
}

fn or_null(time: Option<Time>) -> String {
    time.map_or_else(|| "null".into(), |time| time.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn the_latest_version_holds_every_kind_of_twist() {
        for kind in TwistKind::ALL {
            assert!(kind.spec().file_version <= VERSION, "{kind:?}");
        }
    }

    #[test]
    fn json_names_its_plan_and_gives_the_best_beside_it() {
        let puzzle = puzzle("times=1,2,5,10");
        let obvious = schedule("AB A AC A AD");
        let best = Some(Time::whole(17));
        let answer = Solution {
            plan: Plan::Obvious,
            schedule: Some(&obvious),
            best,
            partial: None,
        };
        let mut out = Vec::new();
        json(&mut out, &puzzle, &answer).unwrap();
        let out = String::from_utf8(out).unwrap();
        assert!(out.starts_with(r#"{"total":19,"fits":false,"#), "{out}");
        assert!(out.contains(r#""most_across":4,"plan":"obvious","best":17,"partial":null"#));
    }
}
