//! A game as the browser keeps it. docs/formats.md has the keys.

use super::{Game, Hint, Score, Win};
use crate::format::link::{read_moves, write_moves};
use crate::puzzle::{Group, Puzzle};
use crate::schedule::replay;

impl Game {
    pub fn to_record(&self) -> String {
        let moves = write_moves(
            &self
                .moves
                .iter()
                .map(|it| Group::people(it.group))
                .collect(),
        );
        let (made, shown) = (
            self.made,
            self.moves.iter().filter(|it| it.is_shown).count(),
        );
        let score = write_score(self.score);
        let win = self
            .win
            .map(|win| format!("&won={}&with={}", win.total, write_score(win.score)));
        let hint = self.hint.map(|hint| format!("&hint={}", hint as u8));
        let is_harmless = self.score.had_head_start && !self.was_shown_the_way;
        let rest: String = [win, hint, is_harmless.then(|| "&harmless=1".into())]
            .into_iter()
            .flatten()
            .collect();
        format!("moves={moves}&made={made}&shown={shown}&score={score}{rest}")
    }

    /// `None` if the record is damaged, or is no game of this puzzle.
    pub fn from_record(record: &str, puzzle: &Puzzle) -> Option<Self> {
        let field = |key: &str| {
            record
                .split('&')
                .find_map(|it| it.strip_prefix(key)?.strip_prefix('='))
        };
        let count = |key| field(key)?.parse::<u16>().ok().map(usize::from);
        let moves = read_moves(field("moves")?).filter(|moves| replay(puzzle, moves).is_ok())?;
        let win = || {
            Some(Win {
                total: field("won")?.parse().ok()?,
                score: read_score(field("with")?)?,
            })
        };
        let score = read_score(field("score")?)?;
        Some(Self {
            hint: count("hint").and_then(|level| {
                [Hint::Outlook, Hint::Idea, Hint::Crossing]
                    .get(level)
                    .copied()
            }),
            was_shown_the_way: score.had_head_start && field("harmless").is_none(),
            made: count("made").filter(|&made| made <= moves.len())?,
            score,
            win: win(),
            ..Self::resume(&moves, count("shown")?)
        })
    }
}

fn write_score(
    Score {
        retries,
        hints,
        has_seen_answer,
        had_head_start,
    }: Score,
) -> String {
    format!(
        "{retries},{hints},{},{}",
        u8::from(has_seen_answer),
        u8::from(had_head_start)
    )
}

fn read_score(text: &str) -> Option<Score> {
    let mut numbers = text
        .split(',')
        .map(|it| it.parse::<u32>().ok().filter(|&it| it < u32::MAX / 2));
    let mut next = || numbers.next()?.map(|number| number as usize);
    Some(Score {
        retries: next()?,
        hints: next()?,
        has_seen_answer: next()? > 0,
        had_head_start: next()? > 0,
    })
}
