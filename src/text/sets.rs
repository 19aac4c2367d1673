//! What is said of a set, and of the work that has come back for it.

use super::phrases::{list_with_others, with_comma};
use super::{Describe, Text, cause, decimal_mark, list, name, names, t, total, way};
use crate::export;
use crate::game::Score;
use crate::puzzle::Puzzle;
use crate::schedule::{goes_over, replay};
use crate::sets::{
    CannotAdd, Damage, FirstMistake, Grid, Intake, MOST_PUZZLES, Marked, MarkedColumn, MarkedRow,
    PuzzleSet,
};

/// A longer list ends with a count of the rest.
const MOST_LISTED: usize = 12;

pub fn set_name(set: &PuzzleSet) -> Text {
    match &*set.name {
        "" => t!("set-without-name"),
        name => Text::verbatim(name),
    }
}

/// A puzzle's title, or else its number in its set.
pub fn title_in_set(puzzle: &Puzzle, place: usize) -> Text {
    match &*puzzle.words().title {
        "" => t!("puzzle-number", number = place + 1),
        title => Text::verbatim(title),
    }
}

impl Describe for CannotAdd {
    fn describe(&self) -> Text {
        match self {
            Self::SetIsFull => t!("set-is-full", most = MOST_PUZZLES),
            Self::NotAGame => t!("set-needs-game"),
        }
    }
}

/// What was added, and then what must be pointed out.
pub fn intake(intake: &Intake) -> (Text, Vec<Text>) {
    if intake.is_empty() {
        return (t!("intake-none"), Vec::new());
    }
    let mut summary = t!("intake-added", count = intake.added.len());
    if intake.already_kept > 0 {
        summary = summary.then(t!("intake-repeats", count = intake.already_kept));
    }
    (summary, intake_remarks(intake))
}

fn intake_remarks(intake: &Intake) -> Vec<Text> {
    let mut remarks: Vec<Text> = intake
        .damaged
        .iter()
        .take(MOST_LISTED)
        .map(damage)
        .collect();
    if intake.damaged.len() > MOST_LISTED {
        remarks.push(t!("intake-more-damaged", count = intake.damaged.len()));
    }
    if !intake.for_other_set.is_empty() {
        remarks.push(t!(
            "intake-other-set",
            names = players(&intake.for_other_set)
        ));
    }
    if !intake.second_from.is_empty() {
        remarks.push(t!("intake-second", names = players(&intake.second_from)));
    }
    remarks
}

fn damage(Damage { line, near }: &Damage) -> Text {
    let place = t!("intake-damaged", line = line.to_string());
    if near.is_empty() {
        place
    } else {
        place.then(t!("intake-damaged-near", text = near))
    }
}

fn players(names: &[String]) -> Text {
    let listed = names
        .iter()
        .take(MOST_LISTED)
        .map(|name| Text::verbatim(name));
    list_with_others(listed.collect(), names.len().saturating_sub(MOST_LISTED))
}

pub fn row_name(row: &MarkedRow) -> Text {
    match row.copy {
        Some(copy) => Text(format!("{} ({copy})", row.name)),
        None => Text::verbatim(&row.name),
    }
}

/// How a puzzle went, in a word or two and in lower case.
pub fn marked_outcome(marked: Option<&Marked>) -> Text {
    t!(
        "mark",
        outcome = marked.map_or("absent", |marked| marked.outcome.key())
    )
}

/// `2 tries, 1 hint`
pub fn effort(marked: &Marked) -> Text {
    let score = marked.score;
    let mut effort = t!("mark-tries", tries = score.tries());
    if score.hints > 0 {
        effort = with_comma(&effort, &t!("mark-hints", hints = score.hints));
    }
    for help in other_help(score) {
        effort = with_comma(&effort, &help);
    }
    effort
}

/// What a player had besides hints.
fn other_help(score: Score) -> Vec<Text> {
    let mut help = Vec::new();
    if score.has_looked {
        help.push(t!("mark-looked"));
    }
    if score.had_head_start {
        help.push(t!("mark-head-start"));
    }
    help
}

/// `Solved: 17 min, 2 tries.`
pub fn marked(puzzle: &Puzzle, marked: Option<&Marked>) -> Text {
    let outcome = marked_outcome(marked);
    let Some(marked) = marked else {
        return outcome.sentence();
    };
    let details = match marked.outcome.total() {
        Some(time) => with_comma(&total(puzzle, time), &effort(marked)),
        None => effort(marked),
    };
    t!("mark-in-full", outcome = outcome, details = details).sentence()
}

/// Which crossing it is, and what is wrong with it.
pub fn first_mistake(puzzle: &Puzzle, mistake: &FirstMistake) -> Text {
    let index = mistake.before.len();
    let what = t!(
        "slip",
        crossing = index + 1,
        who = names(puzzle, &mistake.party.to_vec()),
        way = way(goes_over(index))
    );
    what.then(match replay(puzzle, &mistake.schedule()) {
        Ok(_) => t!("slip-loses"),
        Err(illegal) => cause(&illegal.cause, &|person| name(puzzle, person)).sentence(),
    })
}

pub fn commonest_mistake(puzzle: &Puzzle, column: &MarkedColumn) -> Text {
    match &column.commonest {
        Some((commonest, count)) => {
            t!("slip-made-by", count = count).then(first_mistake(puzzle, commonest))
        }
        None => t!("slip-none"),
    }
}

/// The grid as a CSV file: a row for each hand-in, and six columns for each puzzle.
pub fn grid_csv(set: &PuzzleSet, grid: &Grid) -> Option<String> {
    let rows = grid.rows.iter().map(|row| csv_row(set, row));
    let rows = std::iter::once(csv_headings(set)).chain(rows);
    let safe = |cells: Vec<Text>| {
        cells
            .into_iter()
            .map(|cell| export::formula_safe(&cell.plain()))
    };
    let mut file = Vec::new();
    export::spreadsheet(&mut file, decimal_mark(), rows.map(safe)).ok()?;
    String::from_utf8(file).ok()
}

fn csv_headings(set: &PuzzleSet) -> Vec<Text> {
    let mut headings = vec![t!("heading-name"), t!("heading-solved")];
    for (place, puzzle) in set.puzzles.iter().enumerate() {
        let title = t!(
            "numbered",
            number = place + 1,
            text = title_in_set(puzzle, place)
        );
        let parts = ["result", "total", "tries", "hints", "help", "mistake"];
        headings.extend(parts.map(|part| t!("heading-of-puzzle", title = title, part = part)));
    }
    headings
}

fn csv_row(set: &PuzzleSet, row: &MarkedRow) -> Vec<Text> {
    let begun = row.cells.iter().flatten();
    let solved = begun.filter(|marked| marked.is_solved()).count();
    let mut cells = vec![row_name(row), Text(solved.to_string())];
    for (puzzle, marked) in set.puzzles.iter().zip(&row.cells) {
        cells.push(marked_outcome(marked.as_ref()));
        cells.extend(match marked {
            Some(marked) => csv_details(puzzle, marked),
            None => Default::default(),
        });
    }
    cells
}

/// The columns after a puzzle's result. Numbers have no thousands mark, which a spreadsheet could
/// take for a decimal one.
fn csv_details(puzzle: &Puzzle, marked: &Marked) -> [Text; 5] {
    let score = marked.score;
    let total = match marked.outcome.total() {
        Some(time) => Text(time.to_string().replace('.', &decimal_mark().to_string())),
        None => Text::default(),
    };
    let mistake = match &marked.first_mistake {
        Some(mistake) => first_mistake(puzzle, mistake),
        None => Text::default(),
    };
    [
        total,
        Text(score.tries().to_string()),
        Text(score.hints.to_string()),
        list(other_help(score)),
        mistake,
    ]
}
