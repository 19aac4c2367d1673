//! Reads a game that was stored as a summary, such as `moves=AB-A&made=2&shown=0&score=1,0,0,0`,
//! into the deeds that lead to the same moves and the same result.

use super::deed::{Deed, read_count, read_groups, read_hint, read_score};
use super::{Finish, Score};
use crate::puzzle::Puzzle;
use crate::schedule::{Schedule, replay};

/// `None` if the summary is damaged.
pub fn to_deeds(summary: &str, puzzle: &Puzzle) -> Option<Vec<Deed>> {
    let field = |key: &str| {
        summary
            .split('&')
            .find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    };
    let score_in = |key: &str| read_score(&field(key)?.split(',').collect::<Vec<_>>());
    let mut moves = read_groups(field("moves")?)?;
    let made = read_count(field("made")?).filter(|&made| made <= moves.len())?;
    let shown = read_count(field("shown")?)?;
    let score = score_in("score")?;
    let hint = field("hint").and_then(read_hint);
    let is_gone_back = made < moves.len();
    let finish = moves.split_off(moves.len().saturating_sub(shown));
    let own = moves.len();

    let mut deeds = Vec::new();
    if let Some(total) = field("won").and_then(|total| total.parse().ok()) {
        deeds.push(Deed::Finish(Finish {
            total,
            score: score_in("with")?,
        }));
    }
    // A summary has a win only for the torch that it was played with.
    let outcome = replay(puzzle, &Schedule::of(moves.iter().copied())).ok()?;
    if outcome.finished {
        deeds.push(Deed::Finish(Finish {
            total: outcome.total,
            score,
        }));
    }
    // A summary counts a try on going back, and a record at the next crossing. The hint on screen
    // is counted again below.
    deeds.push(Deed::Tally(Score {
        retries: score.retries.saturating_sub(is_gone_back.into()),
        hints: score.hints.saturating_sub(hint.is_some().into()),
        ..score
    }));
    deeds.push(Deed::Resume {
        head_start: score.had_head_start.into(),
        moves,
    });
    if !finish.is_empty() {
        deeds.push(Deed::GiveUp { kept: own, finish });
        if is_gone_back {
            deeds.push(Deed::Undo);
        }
    }
    deeds.extend((made..own).map(|_| Deed::Undo));
    if let Some(hint) = hint {
        deeds.push(Deed::Hint(hint));
    }
    Some(deeds)
}
