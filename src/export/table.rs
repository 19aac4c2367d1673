//! A schedule as a table in its reader's language, for a terminal or a spreadsheet.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Puzzle, Time, grouped};
use crate::schedule::{Banks, Schedule, goes_over};

/// Past this a bank is given as a count, since listing it at every crossing is quadratic.
const LISTED_PEOPLE: usize = 20;
/// One huge group must not pad every other row to its width.
const WIDEST_COLUMN: usize = 120;

const COLUMNS: usize = 7;
/// The crossing's number, its way, who goes, how long that takes, the time so far, and each bank.
type Cells = [String; COLUMNS];
const IS_NUMBER: [bool; COLUMNS] = [true, false, false, true, true, false, false];

/// A table's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct TableWords {
    pub headings: Cells,
    pub over: String,
    pub back: String,
    /// A crowd's bank with one person on it.
    pub one_person: String,
    /// What stands after any other count of the people on a crowd's bank.
    pub people: String,
    pub thousands_mark: String,
    pub decimal_mark: char,
}

/// The schedule as an aligned table.
pub fn text(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    schedule: &Schedule,
    wording: &TableWords,
) -> io::Result<()> {
    let table = || rows(puzzle, schedule, wording, |name| name);
    let mut widths = [0; COLUMNS];
    for row in table() {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().clamp(*width, WIDEST_COLUMN);
        }
    }
    let spaces = " ".repeat(WIDEST_COLUMN);
    let mut line = String::new();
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

/// The schedule as CSV.
pub fn csv(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    schedule: &Schedule,
    wording: &TableWords,
) -> io::Result<()> {
    let rows = rows(puzzle, schedule, wording, |name| formula_safe(&name));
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
    wording: &TableWords,
    shown_name: fn(String) -> String,
) -> impl Iterator<Item = Cells> {
    let number = |time: Time| {
        time.to_string()
            .replace('.', wording.decimal_mark.encode_utf8(&mut [0; 4]))
    };
    let names = move |people: &mut dyn Iterator<Item = usize>| {
        people
            .map(|person| shown_name(puzzle.label(person)))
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
            let way = if goes_over(index) {
                &wording.over
            } else {
                &wording.back
            };
            let pace = puzzle.pace(people);
            banks.cross(people);
            elapsed += pace;
            let bank = |far: bool, count: usize| match everyone {
                ..=LISTED_PEOPLE => {
                    names(&mut (0..everyone).filter(|&person| banks.is_far(person) == far))
                }
                _ if count == 1 => wording.one_person.clone(),
                _ => grouped(&count.to_string(), &wording.thousands_mark) + &wording.people,
            };
            [
                (index + 1).to_string(),
                way.clone(),
                names(&mut people.iter().map(|&person| person as usize)),
                number(pace),
                number(elapsed),
                // Only a crowd's banks are counted, and everyone in a crowd is bound for the far one.
                bank(false, everyone - banks.home()),
                bank(true, banks.home()),
            ]
        });
    std::iter::once(wording.headings.clone()).chain(crossings)
}

/// A name with an apostrophe wherever a formula could start: at its own start, or after a mark
/// at which a spreadsheet set up for another separator would split it.
pub fn formula_safe(name: &str) -> String {
    let mut safe = String::new();
    let mut starts_cell = true;
    for character in name.chars() {
        if starts_cell && "=+-@＝＋－＠".contains(character) {
            safe.push('\'');
        }
        starts_cell = ";,".contains(character) || (starts_cell && " \"".contains(character));
        safe.push(character);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::best;
    use crate::testing::puzzle;

    fn written(
        write: fn(&mut dyn Write, &Puzzle, &Schedule, &TableWords) -> io::Result<()>,
        link: &str,
    ) -> String {
        let puzzle = puzzle(link);
        let mut out = Vec::new();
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
    fn a_name_never_becomes_a_formula() {
        let table = written(csv, "names=%3D1%2B1,x;@y&times=1,2");
        assert_eq!(
            table.lines().nth(1),
            Some(r#"1,over,"'=1+1, x;'@y",2,2,,"'=1+1, x;'@y""#)
        );
    }
}
