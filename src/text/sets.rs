//! What is said of a set, and of the work that has come back for it.

use super::{Describe, Text, cause, list, name, names, t, total, way};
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
    let listed = |items: &[String]| {
        let rest = items.len().saturating_sub(MOST_LISTED);
        let first = items.iter().take(MOST_LISTED).map(|it| Text::verbatim(it));
        list(first.chain((rest > 0).then(|| t!("others", count = rest))))
    };
    let mut remarks = Vec::new();
    for Damage { line, near } in intake.damaged.iter().take(MOST_LISTED) {
        let cue = (!near.is_empty()).then(|| t!("intake-damaged-near", text = near));
        remarks.push(t!("intake-damaged", line = line.to_string()).then(cue));
    }
    if intake.damaged.len() > MOST_LISTED {
        remarks.push(t!("intake-more-damaged", count = intake.damaged.len()));
    }
    if !intake.for_other_set.is_empty() {
        remarks.push(t!(
            "intake-other-set",
            names = listed(&intake.for_other_set)
        ));
    }
    if !intake.second_from.is_empty() {
        remarks.push(t!("intake-second", names = listed(&intake.second_from)));
    }
    let repeats =
        (intake.already_kept > 0).then(|| t!("intake-repeats", count = intake.already_kept));
    (
        t!("intake-added", count = intake.added.len()).then(repeats),
        remarks,
    )
}

pub fn row_name(row: &MarkedRow) -> Text {
    match row.copy {
        Some(copy) => Text(format!("{} ({copy})", row.name)),
        None => Text::verbatim(&row.name),
    }
}

/// In a word or two, and in lower case.
pub fn marked_outcome(marked: Option<&Marked>) -> Text {
    t!(
        "mark",
        outcome = marked.map_or("absent", |it| it.outcome.key())
    )
}

/// `2 tries, 1 hint`
pub fn effort(marked: &Marked) -> Text {
    let score = marked.score;
    let hints = (score.hints > 0).then(|| t!("mark-hints", hints = score.hints));
    let join = |first, next| t!("list-middle", first = first, next = next);
    hints
        .into_iter()
        .chain(other_help(score))
        .fold(t!("mark-tries", tries = score.tries()), join)
}

/// What a player had besides hints.
fn other_help(score: Score) -> impl Iterator<Item = Text> {
    let look = score.has_looked.then(|| t!("mark-looked"));
    let head_start = score.had_head_start.then(|| t!("mark-head-start"));
    look.into_iter().chain(head_start)
}

/// `Solved: 17 min, 2 tries.`
pub fn marked(puzzle: &Puzzle, marked: Option<&Marked>) -> Text {
    let outcome = marked_outcome(marked);
    let Some(marked) = marked else {
        return outcome.sentence();
    };
    let details = match marked.outcome.total() {
        Some(time) => t!(
            "list-middle",
            first = total(puzzle, time),
            next = effort(marked)
        ),
        None => effort(marked),
    };
    t!("mark-in-full", outcome = outcome, details = details).sentence()
}

/// Which crossing it is, and what is wrong with it.
pub fn first_mistake(puzzle: &Puzzle, slip: &FirstMistake) -> Text {
    let index = slip.before.len();
    let what = t!(
        "slip",
        crossing = index + 1,
        who = names(puzzle, &slip.party.to_vec()),
        way = way(goes_over(index))
    );
    what.then(match replay(puzzle, &slip.schedule()) {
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
    let row = |row: &MarkedRow| {
        let solved = row
            .cells
            .iter()
            .flatten()
            .filter(|it| it.is_solved())
            .count();
        let mut cells = vec![row_name(row), Text(solved.to_string())];
        for (puzzle, marked) in set.puzzles.iter().zip(&row.cells) {
            cells.push(marked_outcome(marked.as_ref()));
            cells.extend(
                marked
                    .as_ref()
                    .map(|it| figures(puzzle, it))
                    .unwrap_or_default(),
            );
        }
        cells
    };
    let rows = std::iter::once(headings).chain(grid.rows.iter().map(row));
    let safe = |cells: Vec<Text>| {
        cells
            .into_iter()
            .map(|it| export::formula_safe(&it.plain()))
    };
    let mut file = Vec::new();
    export::spreadsheet(&mut file, super::decimal_mark(), rows.map(safe)).ok()?;
    String::from_utf8(file).ok()
}

/// Numbers have no thousands mark, which a spreadsheet could take for a decimal one.
fn figures(puzzle: &Puzzle, marked: &Marked) -> [Text; 5] {
    let score = marked.score;
    let total = marked
        .outcome
        .total()
        .map(|it| it.to_string())
        .unwrap_or_default();
    [
        Text(total.replace('.', &super::decimal_mark().to_string())),
        Text(score.tries().to_string()),
        Text(score.hints.to_string()),
        list(other_help(score)),
        marked
            .first_mistake
            .as_ref()
            .map(|it| first_mistake(puzzle, it))
            .unwrap_or_default(),
    ]
}
