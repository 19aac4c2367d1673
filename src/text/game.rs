//! What the game says to its player.

use super::breaches::{broken_rule, place_words, what_would_happen};
use super::{Describe, Text, cause, list, name, names, obstacle, t, way};
use crate::explain::idea::Surprise;
use crate::game::{Advice, Idea, Medal, Mistake, Refusal, Score};
use crate::puzzle::{Breach, Group, Puzzle, TwistKind};

/// Its position among the farmer and his goods.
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
    let (what, who) = (
        t!("surprise", kind = kind.key()),
        names(puzzle, &group.to_vec()),
    );
    t!(
        "the-puzzle-s-idea",
        what = what,
        who = who,
        crossing = index + 1
    )
}

/// `in 2 tries, with 1 hint`. It spoils nothing.
pub fn score(score: Score) -> Text {
    let help = [
        (score.hints > 0).then(|| t!("help-hints", count = score.hints)),
        score.had_head_start.then(|| t!("help-head-start")),
        score.has_looked.then(|| t!("help-answer")),
    ];
    match list(help.into_iter().flatten()) {
        help if help.is_empty() => t!("score-unaided", tries = score.tries()),
        help => t!("score-aided", tries = score.tries(), help = help),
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
        wasted = super::total(puzzle, grade.wasted),
        better = who(better),
        quicker = super::total(puzzle, to_go),
        slower = super::total(puzzle, to_go + grade.wasted),
    );
    // Under twists the usual reasons may not be the real ones.
    words.then(puzzle.twists().is_empty().then(|| idea.describe()))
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
    /// One that has no words of its own for a mishap.
    Other,
    /// By its key.
    Famous(&'static str),
}

fn in_story(puzzle: &Puzzle, breach: &Breach, story: Story) -> Option<Text> {
    let (twist, place, people) = match *breach {
        _ if story == Story::None => return None,
        Breach::Twist {
            twist,
            place,
            ref people,
        } => (twist, place, people),
        Breach::Load {
            ref people,
            weight,
            load,
        } => {
            let who = names(puzzle, people);
            return Some(t!("mishap-load", who = who, weight = weight, load = load));
        }
        Breach::Capacity { .. } | Breach::FromTheStart(_) | Breach::FromTheStartOnFarBank(_) => {
            return None;
        }
    };
    let [_, others, _] = twist.sets().map(|set| set & Group::of(people));
    Some(match (story, twist.kind()) {
        (Story::Famous("wolf"), TwistKind::Guard) if others.contains(WOLF) => t!("mishap-wolf"),
        (Story::Famous("wolf"), TwistKind::Guard) => t!("mishap-goat"),
        (Story::Famous("missionaries"), _) => t!("mishap-ogres", place = place_words(place)),
        _ => {
            let what = what_would_happen(twist, place, people, &|person| name(puzzle, person));
            what.sentence()
        }
    })
}

pub fn medal(medal: Medal) -> Text {
    t!("medal", medal = medal.key())
}
