//! What the game says to its player.

use super::breaches::{broken_rule, place_words, what_would_happen};
use super::{Describe, Text, cause, list, name, names, obstacle, t, total, way};
use crate::explain::idea::Surprise;
use crate::game::{Advice, Idea, Medal, Mistake, Refusal, Score};
use crate::puzzle::{Breach, Group, Place, Puzzle, Twist, TwistKind};

/// The wolf's place among the farmer and his goods.
const WOLF: u32 = 1;

pub fn advice(puzzle: &Puzzle, advice: Advice) -> Text {
    match advice {
        Advice::Impossible(why) => t!("hint-impossible").then(obstacle(puzzle, why)),
        Advice::TorchTooShort => t!("hint-torch-too-short"),
        Advice::StillPossible => t!("hint-still-possible"),
        Advice::Undo(moves) => t!("hint-undo", moves = moves),
        Advice::Idea(idea) => idea.describe(),
        Advice::Ahead(Surprise { kind, index, .. }) => {
            t!(
                "hint-surprise",
                ahead = index,
                what = t!("surprise", kind = kind.key())
            )
        }
        Advice::Send { group, goes_over } => {
            t!(
                "hint-send",
                who = names(puzzle, &group.to_vec()),
                way = way(goes_over)
            )
        }
    }
}

pub fn idea(puzzle: &Puzzle, Surprise { kind, index, group }: Surprise) -> Text {
    let what = t!("surprise", kind = kind.key());
    let who = names(puzzle, &group.to_vec());
    t!(
        "the-puzzle-s-idea",
        what = what,
        who = who,
        crossing = index + 1
    )
}

/// `in 2 tries, with 1 hint`. It spoils nothing.
pub fn score(score: Score) -> Text {
    let mut help = Vec::new();
    if score.hints > 0 {
        help.push(t!("help-hints", count = score.hints));
    }
    if score.had_head_start {
        help.push(t!("help-head-start"));
    }
    if score.has_looked {
        help.push(t!("help-answer"));
    }
    if help.is_empty() {
        t!("score-unaided", tries = score.tries())
    } else {
        t!("score-aided", tries = score.tries(), help = list(help))
    }
}

impl Describe for Idea {
    fn describe(&self) -> Text {
        match self {
            Self::Finish => t!("idea-finish"),
            Self::FastestReturns => t!("idea-fastest-returns"),
            Self::OtherReturns => t!("idea-other-returns"),
            Self::CrossAlone => t!("idea-cross-alone"),
            Self::SlowTogether => t!("idea-slow-together"),
            Self::TorchFirst => t!("idea-torch-first"),
            Self::Escort => t!("idea-escort"),
            Self::Party(count) => t!("idea-party", count = *count),
            Self::FastFirst => t!("idea-fast-first"),
        }
    }
}

pub fn mistake(puzzle: &Puzzle, mistake: &Mistake) -> Text {
    let &Mistake {
        index,
        grade,
        better,
        to_go,
        idea,
    } = mistake;
    let who = |group: Group| names(puzzle, &group.to_vec());
    let words = t!(
        "review-mistake",
        crossing = index + 1,
        way = way(grade.from.torch_is_near()),
        who = who(grade.group),
        wasted = total(puzzle, grade.wasted),
        better = who(better),
        quicker = total(puzzle, to_go),
        slower = total(puzzle, to_go + grade.wasted),
    );
    // Under twists the usual reasons may not be the real ones.
    if puzzle.twists().is_empty() {
        words.then(idea.describe())
    } else {
        words
    }
}

/// In a story a mishap is told as what would happen. Elsewhere the rule is given too.
pub fn refusal(puzzle: &Puzzle, refusal: &Refusal, story: Story) -> Text {
    let name = |person| name(puzzle, person);
    match refusal {
        Refusal::TooManyMoves => t!("refusal-too-many-moves"),
        Refusal::Illegal(why) => cause(why, &name).sentence(),
        Refusal::Mishap(mishap) => in_story(puzzle, &mishap.breach, story)
            .unwrap_or_else(|| broken_rule(&mishap.breach, &name).sentence()),
    }
}

/// The story that a puzzle is told with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    None,
    /// A story that has no words of its own for a mishap.
    Other,
    /// A famous puzzle's story, by that puzzle's key.
    Famous(&'static str),
}

/// A mishap as its story tells it. `None` without a story, or for a breach that no story tells.
fn in_story(puzzle: &Puzzle, breach: &Breach, story: Story) -> Option<Text> {
    if story == Story::None {
        return None;
    }
    match breach {
        Breach::Twist {
            twist,
            place,
            people,
        } => Some(twist_in_story(puzzle, *twist, *place, people, story)),
        Breach::Load {
            people,
            weight,
            load,
        } => {
            let who = names(puzzle, people);
            Some(t!("mishap-load", who = who, weight = weight, load = load))
        }
        Breach::Capacity { .. } | Breach::FromTheStart(_) | Breach::FromTheStartOnFarBank(_) => {
            None
        }
    }
}

/// Two famous stories have words of their own for a broken twist. Any other says what would happen.
fn twist_in_story(
    puzzle: &Puzzle,
    twist: Twist,
    place: Place,
    people: &[u32],
    story: Story,
) -> Text {
    if story == Story::Famous("wolf") && twist.kind() == TwistKind::Guard {
        let [_, others, _] = twist.sets();
        let others_there = others & Group::of(people);
        if others_there.contains(WOLF) {
            t!("mishap-wolf")
        } else {
            t!("mishap-goat")
        }
    } else if story == Story::Famous("missionaries") {
        t!("mishap-ogres", place = place_words(place))
    } else {
        what_would_happen(twist, place, people, &|person| name(puzzle, person)).sentence()
    }
}

pub fn medal(medal: Medal) -> Text {
    t!("medal", medal = medal.key())
}
