//! Schedules and puzzles, written out to take away. Give each writer a buffered `out`.
//!
//! A table is in its reader's language. Programs read the JSON, which is the same in all.

use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::printable::is_invisible;
use crate::puzzle::{Puzzle, Time, TwistKind, grouped};
use crate::schedule::{Banks, Schedule, goes_over};
use crate::solve::Plan;

/// What a puzzle file says that it is.
pub const FORMAT: &str = "bridge-torch";
/// The latest. A file has the lowest version that holds its twists, so that the most releases read it.
pub const VERSION: u64 = 3;

/// Past this a bank is given as a count, since listing it at every crossing is quadratic.
const LISTED_PEOPLE: usize = 20;
/// One huge group must not pad every other row to its width.
const WIDEST_COLUMN: usize = 120;

type Row = [String; 7];

/// A table's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Wording {
    pub headings: Row,
    pub over: String,
    pub back: String,
    /// For a crowd's banks: one person, and what stands after any other number.
    pub one_person: String,
    pub people: String,
    pub thousands_mark: String,
    pub decimal_mark: char,
}

/// The schedule as an aligned table.
pub fn text(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    schedule: &Schedule,
    wording: &Wording,
) -> io::Result<()> {
    const IS_NUMBER: [bool; 7] = [true, false, false, true, true, false, false];
    let table = || rows(puzzle, schedule, wording, |name| name);
    let mut widths = [0; 7];
    for row in table() {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().clamp(*width, WIDEST_COLUMN);
        }
    }
    let (mut line, spaces) = (String::new(), " ".repeat(WIDEST_COLUMN));
    for row in table() {
        line.clear();
        for ((cell, width), is_number) in row.iter().zip(widths).zip(IS_NUMBER) {
            let padding = &spaces[..width.saturating_sub(cell.width())];
            line.extend(if is_number {
                [padding, cell, "  "]
            } else {
                [cell, padding, "  "]
            });
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The same table as CSV.
pub fn csv(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    schedule: &Schedule,
    wording: &Wording,
) -> io::Result<()> {
    let rows = rows(puzzle, schedule, wording, |name| defused(&name));
    spreadsheet(out, wording.decimal_mark, rows)
}

/// Rows as CSV, with the byte-order mark by which a spreadsheet knows UTF-8.
pub fn spreadsheet(
    out: &mut dyn Write,
    decimal_mark: char,
    rows: impl Iterator<Item = impl IntoIterator<Item = String>>,
) -> io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    // Where the decimal mark is a comma, Excel expects semicolons.
    let separator = if decimal_mark == ',' { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    for row in rows {
        writer.write_record(row)?;
    }
    writer.flush()
}

/// The header, then a row for each crossing of a legal schedule.
fn rows(
    puzzle: &Puzzle,
    schedule: &Schedule,
    wording: &Wording,
    shown: fn(String) -> String,
) -> impl Iterator<Item = Row> {
    let number = |time: Time| {
        time.to_string()
            .replace('.', wording.decimal_mark.encode_utf8(&mut [0; 4]))
    };
    let names = move |people: &mut dyn Iterator<Item = usize>| {
        people
            .map(|person| shown(puzzle.label(person)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let everyone = puzzle.people();
    let mut banks = Banks::start(puzzle);
    let mut elapsed = Time::ZERO;
    let crossings = schedule
        .crossings()
        .enumerate()
        .map(move |(index, people)| {
            let (over, pace) = (goes_over(index), puzzle.pace(people));
            banks.cross(people);
            elapsed += pace;
            let bank = |far: bool, count: usize| match everyone {
                ..=LISTED_PEOPLE => names(&mut (0..everyone).filter(|&p| banks.is_far(p) == far)),
                _ if count == 1 => wording.one_person.clone(),
                _ => grouped(&count.to_string(), &wording.thousands_mark) + &wording.people,
            };
            [
                (index + 1).to_string(),
                if over { &wording.over } else { &wording.back }.clone(),
                names(&mut people.iter().map(|&person| person as usize)),
                number(pace),
                number(elapsed),
                // A crowd's home is the far bank.
                bank(false, everyone - banks.home()),
                bank(true, banks.home()),
            ]
        });
    std::iter::once(wording.headings.clone()).chain(crossings)
}

/// A name with an apostrophe wherever a formula could start: at its own start, or after a mark
/// at which a spreadsheet set up for another separator would split it.
pub fn defused(name: &str) -> String {
    let (mut safe, mut starts_cell) = (String::new(), true);
    for character in name.chars() {
        if starts_cell && "=+-@＝＋－＠".contains(character) {
            safe.push('\'');
        }
        starts_cell = ";,".contains(character) || (starts_cell && " \"".contains(character));
        safe.push(character);
    }
    safe
}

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
    let fits = schedule.is_some_and(|schedule| schedule.home(puzzle) == puzzle.people())
        && total <= puzzle.torch().or(best);
    write!(
        out,
        r#"{{"total":{},"fits":{fits},"crossings":"#,
        or_null(total)
    )?;
    crossings(out, schedule.unwrap_or(&Schedule::default()))?;
    write!(
        out,
        r#","most_across":{},"#,
        partial.map_or(puzzle.people(), |it| it.home(puzzle))
    )?;
    write!(
        out,
        r#""plan":"{}","best":{},"partial":"#,
        plan.key(),
        or_null(best)
    )?;
    match partial {
        Some(partial) => timed(out, partial.duration(puzzle), partial)?,
        None => write!(out, "null")?,
    }
    write!(out, ",")?;
    puzzle_fields(out, puzzle, "")?;
    writeln!(out, "}}")
}

/// One schedule of many, as one line of JSON.
pub fn json_line(out: &mut dyn Write, total: Time, schedule: &Schedule) -> io::Result<()> {
    timed(out, total, schedule)?;
    writeln!(out)
}

fn timed(out: &mut dyn Write, total: Time, schedule: &Schedule) -> io::Result<()> {
    write!(out, r#"{{"total":{total},"crossings":"#)?;
    crossings(out, schedule)?;
    write!(out, "}}")
}

pub fn puzzle_file(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let kinds = puzzle.twists().iter().map(|twist| twist.kind());
    let version = kinds.map(|it| it.spec().file_version).max().unwrap_or(1);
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
    if let Some((load, weights)) = puzzle.load().zip(puzzle.weights()) {
        write!(out, r#",{gap}"load":{load},{gap}"weights":"#)?;
        numbers(out, weights)?;
    }
    for (key, items) in TwistKind::ALL.map(|kind| (kind.key(), puzzle.twist_items(kind))) {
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
    let mut json = String::new();
    for character in serde_json::to_string(text)?.chars() {
        if is_invisible(character) {
            json.extend(
                character
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .map(|it| format!("\\u{it:04x}")),
            );
        } else {
            json.push(character);
        }
    }
    out.write_all(json.as_bytes())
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
    use crate::solve::best;
    use crate::testing::puzzle;

    fn written(
        write: fn(&mut dyn Write, &Puzzle, &Schedule, &Wording) -> io::Result<()>,
        link: &str,
    ) -> String {
        let (puzzle, mut out) = (puzzle(link), Vec::new());
        write(
            &mut out,
            &puzzle,
            &best(&puzzle).unwrap(),
            &crate::text::table_wording(&puzzle),
        )
        .unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn the_table_aligns_wide_characters() {
        assert_eq!(
            written(text, "names=李,Bo,Cy&times=1,2.5,4")
                .lines()
                .next()
                .unwrap(),
            "#  Way   Who     Takes (min)  Elapsed (min)  Near bank  Far bank"
        );
        assert!(written(text, "names=李,Bo&times=1,2").contains("over  李, Bo            2  "));
    }

    #[test]
    fn in_german_the_csv_has_semicolons_and_decimal_commas() {
        let german = crate::locale::Locale::German;
        crate::text::set_locale(german, crate::text::source(german));
        assert_eq!(
            written(csv, "times=1,2.5").lines().nth(1),
            Some("1;hin;A, B;2,5;2,5;;A, B")
        );
    }

    #[test]
    fn a_crowd_is_counted_on_the_banks() {
        let table = written(text, &format!("times={}", ["1"; 21].join(",")));
        assert!(
            table
                .lines()
                .nth(1)
                .unwrap()
                .ends_with("19 people  2 people")
        );
    }

    #[test]
    fn json_names_its_plan_and_gives_the_best_beside_it() {
        let (puzzle, obvious) = (
            puzzle("times=1,2,5,10"),
            crate::testing::schedule("AB A AC A AD"),
        );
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

    #[test]
    fn a_name_never_becomes_a_formula() {
        let table = written(csv, "names=%3D1%2B1,x;@y&times=1,2");
        assert_eq!(
            table.lines().nth(1),
            Some(r#"1,over,"'=1+1, x;'@y",2,2,,"'=1+1, x;'@y""#)
        );
    }
}
