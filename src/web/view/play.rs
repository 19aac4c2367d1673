//! Play: what the game says, its buttons, and the moves so far.

use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use super::editor::EditorView;
use super::later::FromState;
use super::sets::SetBarView;
use super::share::result;
use super::shell::{SizesView, words};
use super::stage::StageView;
use super::verdict::{VerdictView, needs_word_on_win};
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::game::{Grade, Refusal, Standing};
use crate::generate::{Day, Level};
use crate::puzzle::{Puzzle, Time};
use crate::sets::SetId;
use crate::solve::Plan;
use crate::text::{self, Story, Text, t};
use crate::timeline::Timeline;
use crate::web::state::attention::Attention;
use crate::web::state::cast::Cast;
use crate::web::state::game_review::GameReview;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::links::{SharedLink, Sharing};
use crate::web::state::progress::Progress;
use crate::web::state::sets::SetPlace;
use crate::web::state::{PuzzleSource, State};

/// The columns of text for which a phone has room, over a game.
const TITLE_ROOM: usize = 36;
const STORY_ROOM: usize = 135;

#[derive(Debug, PartialEq)]
pub struct PlayView {
    pub set: Option<SetBarView>,
    pub setting: Setting,
    /// Where a famous puzzle comes from.
    pub origin: Option<Text>,
    pub sizes: Option<SizesView>,
    pub stage: Rc<StageView>,
    pub verdict: VerdictView,
    /// `None` if there are too many people for a game.
    pub console: Option<Rc<ConsoleView>>,
    pub moves: Option<Rc<MovesView>>,
    /// `None` in a set, whose puzzles are to be played as they are.
    pub editor: Option<Rc<EditorView>>,
}

/// What stands over the scene.
#[derive(Debug, PartialEq)]
pub struct Setting {
    pub story: Text,
    /// Whether the words came with the puzzle. Those are shown on the smallest screen too.
    pub is_own: bool,
    /// Whether they may be too long for their place, and so can be opened in full.
    pub is_long: bool,
    /// For its date.
    pub day: Option<Day>,
}

impl Setting {
    fn new(state: &State) -> Self {
        let own = state.puzzle().words();
        let story = Text::verbatim(&words(state).story);
        Self {
            is_own: !own.is_empty(),
            is_long: own.title.width() > TITLE_ROOM
                || own.story.width() > STORY_ROOM
                || own.story.contains('\n'),
            day: match state.source() {
                Some(PuzzleSource::Day(day)) => Some(day),
                _ => None,
            },
            story,
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_long && self.story.is_empty() && self.day.is_none()
    }
}

impl FromState for PlayView {
    fn from_state(state: &State) -> Self {
        let game = state.game_status().map(Rc::new);
        let reviewed = game
            .as_deref()
            .and_then(|game| Some((game, state.game_review(game)?)));
        let begun = reviewed
            .as_ref()
            .filter(|(game, _)| game.timeline.len() > 0);
        Self {
            set: SetBarView::new(state),
            setting: Setting::new(state),
            origin: match state.source() {
                Some(PuzzleSource::Famous(place)) => Some(text::origin(&FAMOUS[place])),
                _ => None,
            },
            sizes: SizesView::new(state),
            verdict: VerdictView::new(state, game.as_deref()),
            console: reviewed
                .as_ref()
                .map(|(game, review)| ConsoleView::new(state, game, review).into()),
            moves: begun.map(|(game, review)| MovesView::new(state, game, review).into()),
            stage: StageView::new(state, game).into(),
            editor: state
                .set_place()
                .is_none()
                .then(|| EditorView::new(state).into()),
        }
    }
}

/// What stands under the scene, beside the verdict.
#[derive(Debug, PartialEq)]
pub struct ConsoleView {
    /// For its rules.
    pub puzzle: Puzzle,
    /// One sentence for all of its twists, where they are the same rule for each of several people.
    pub summary: Option<Text>,
    pub lit: Option<Attention>,
    pub has_ended: bool,
    pub remark: Option<Remark>,
    /// What the puzzle teaches, or why it is already won.
    pub note: Option<Text>,
    /// After a win, the progress, if the browser has refused to keep it.
    pub not_kept: Option<Progress>,
    pub buttons: Vec<GameButton>,
}

#[derive(Debug, PartialEq)]
pub enum Remark {
    Refusal(Text),
    Hint(Text),
    Ending(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameButton {
    Cross {
        words: Text,
        is_enabled: bool,
    },
    Undo {
        is_enabled: bool,
    },
    Hint {
        is_enabled: bool,
    },
    More,
    /// It starts again, by one name or another.
    Restart {
        words: Text,
        is_primary: bool,
    },
    NextLesson(usize),
    NextFamous(usize),
    NextInSet(SetId, usize),
    HandIn(SetId),
    /// A new one, like this one.
    AnotherPuzzle {
        level: Level,
        has_twists: bool,
    },
    SendResult {
        words: Text,
        link: Box<SharedLink>,
    },
    HowMuchQuicker,
    SeeTheReason,
}

impl ConsoleView {
    fn new(state: &State, game: &GameStatus, review: &GameReview) -> Self {
        let puzzle = state.puzzle();
        let is_answered = matches!(game.ending, Some(Ending::Won(_) | Ending::GivenUp));
        let is_won = matches!(game.ending, Some(Ending::Won(_) | Ending::Finished(_)));
        let own_remark = Text::verbatim(&puzzle.words().remark);
        let note = match state.lesson() {
            _ if matches!(game.ending, Some(Ending::Won(_))) && !own_remark.is_empty() => {
                Some(own_remark)
            }
            _ if needs_word_on_win(state, game) => Some(t!("same-game")),
            Some(lesson) if is_answered => Some(Text::verbatim(
                &text::built_in_words(&LESSONS[lesson]).remark,
            )),
            _ => review.idea.map(|idea| text::idea(puzzle, idea)),
        };
        Self {
            puzzle: puzzle.clone(),
            summary: (story(state) == Story::Famous("couples")).then(|| t!("twist-couples")),
            lit: state.lit(),
            has_ended: game.ending.is_some(),
            remark: remark(state, game, review),
            note,
            not_kept: (is_won && !state.progress.is_kept()).then(|| state.progress.clone()),
            buttons: buttons(state, game),
        }
    }
}

/// A famous puzzle's story speaks of its own figures, and so does not suit a fox and a goose.
fn story(state: &State) -> Story {
    let famous = match state.source() {
        Some(PuzzleSource::Famous(place)) => Some(&FAMOUS[place]),
        Some(PuzzleSource::Lesson(lesson)) => LESSONS[lesson].famous(),
        Some(PuzzleSource::Day(_)) | None => return Story::None,
    };
    match famous.filter(|famous| famous.has_cast_of(state.puzzle())) {
        Some(famous) => Story::Famous(famous.key),
        None => Story::Other,
    }
}

fn remark(state: &State, game: &GameStatus, review: &GameReview) -> Option<Remark> {
    if let Some(refusal) = &game.refusal {
        let costs_a_try = matches!(refusal, Refusal::Mishap(mishap) if mishap.is_on_bank());
        let words = text::refusal(state.puzzle(), refusal, story(state));
        return Some(Remark::Refusal(
            words.then(costs_a_try.then(|| t!("mishap-costs"))),
        ));
    }
    if let Some(advice) = review.advice {
        return Some(Remark::Hint(text::advice(state.puzzle(), advice)));
    }
    let is_today = state.source() == Some(PuzzleSource::Day(state.today));
    let tomorrow = is_today.then(|| {
        t!("days-solved", count = state.progress.days_solved()).then(t!("next-at-midnight"))
    });
    Some(Remark::Ending(match game.ending? {
        Ending::Won(score) => t!("score", score = text::score(score)).then(tomorrow),
        Ending::Finished(score) => t!("score-finished", score = text::score(score)),
        Ending::GivenUp => tomorrow?,
        Ending::Replay => t!("replay-is-not-yours"),
        Ending::Lost => {
            let first_waste = review
                .grades
                .as_ref()?
                .iter()
                .position(|grade| grade.wasted > Time::ZERO)?;
            t!("game-went-wrong", crossing = first_waste + 1)
        }
    }))
}

fn buttons(state: &State, game: &GameStatus) -> Vec<GameButton> {
    let undo = GameButton::Undo {
        is_enabled: game.timeline.len() > 0,
    };
    let hint = GameButton::Hint {
        is_enabled: game.can_hint,
    };
    let try_again = |is_primary| GameButton::Restart {
        words: t!("try-again"),
        is_primary,
    };
    let send_result = || GameButton::SendResult {
        words: result(state, game).unwrap_or_default(),
        link: state.shared_link(Sharing::Challenge).into(),
    };
    let is_in_set = state.set_place().is_some();
    match game.ending {
        None => vec![cross(state.puzzle(), game), undo, hint, GameButton::More],
        Some(Ending::Lost) => vec![try_again(true), undo, hint, GameButton::More],
        Some(Ending::Finished(_)) if state.is_guarded() => vec![try_again(true), GameButton::More],
        Some(Ending::Finished(_)) if state.best_total().is_none() => {
            vec![
                try_again(true),
                GameButton::HowMuchQuicker,
                GameButton::More,
            ]
        }
        // A set has its hand-in, beside which a single result would only mislead.
        Some(Ending::Finished(_)) if is_in_set => vec![try_again(true), GameButton::More],
        Some(Ending::Won(_)) if is_in_set => vec![
            next_puzzle(state),
            GameButton::SeeTheReason,
            GameButton::More,
        ],
        Some(Ending::Finished(_)) => vec![try_again(true), send_result(), GameButton::More],
        Some(Ending::Won(_)) if needs_word_on_win(state, game) => {
            let play_again = GameButton::Restart {
                words: t!("play-again"),
                is_primary: false,
            };
            vec![next_puzzle(state), play_again, GameButton::More]
        }
        Some(Ending::Won(_)) => {
            vec![
                next_puzzle(state),
                send_result(),
                GameButton::SeeTheReason,
                GameButton::More,
            ]
        }
        Some(Ending::GivenUp) => vec![next_puzzle(state), try_again(false), undo],
        Some(Ending::Replay) => vec![GameButton::Restart {
            words: t!("play-it-yourself"),
            is_primary: true,
        }],
    }
}

fn cross(puzzle: &Puzzle, game: &GameStatus) -> GameButton {
    let party = game.next_crossing.to_vec();
    let words = if party.is_empty() || puzzle.common_time().is_some() {
        t!("cross")
    } else {
        t!(
            "cross-in",
            time = text::duration(puzzle, puzzle.pace(&party))
        )
    };
    GameButton::Cross {
        words,
        is_enabled: game.standing == Standing::Playing && !party.is_empty(),
    }
}

fn next_puzzle(state: &State) -> GameButton {
    let progress = &state.progress;
    if let Some(SetPlace { set, place }) = state.set_place() {
        return match progress.next_in_set(&set, place + 1) {
            Some(next) if next != place => GameButton::NextInSet(set.id, next),
            _ => GameButton::HandIn(set.id),
        };
    }
    let next = match state.source() {
        Some(PuzzleSource::Lesson(place)) => {
            let next = progress.next_lesson(place + 1);
            next.filter(|&it| it != place).map(GameButton::NextLesson)
        }
        Some(PuzzleSource::Famous(place)) => {
            let next = progress.next_in_set(&text::famous_shelf(), place + 1);
            next.filter(|&it| it != place).map(GameButton::NextFamous)
        }
        Some(PuzzleSource::Day(_)) | None => None,
    };
    next.unwrap_or_else(|| GameButton::AnotherPuzzle {
        level: match state.source() {
            Some(PuzzleSource::Day(day)) => day.level(),
            _ => Level::usual_for(state.puzzle().people()),
        },
        has_twists: !state.puzzle().rules().are_plain(),
    })
}

/// The moves so far, and their review.
#[derive(Debug, PartialEq)]
pub struct MovesView {
    pub cast: Cast,
    pub title: Text,
    /// Whether the review is on, where the player can switch it.
    pub review_switch: Option<bool>,
    /// The moves, and in a review the best schedule, each with its name.
    pub bars: Vec<(Text, Rc<Timeline>)>,
    /// The time that fills a bar's whole width.
    pub scale: Time,
    pub torch: Option<Time>,
    pub summary: Option<Text>,
    pub moves: Rc<Timeline>,
    pub grades: Option<Vec<Grade>>,
}

impl MovesView {
    fn new(state: &State, game: &GameStatus, review: &GameReview) -> Self {
        let (title, whose) = match game.ending {
            Some(Ending::Replay) => (t!("the-moves"), t!("replay")),
            Some(Ending::GivenUp) => (t!("your-moves"), t!("grade-shown")),
            _ => (t!("your-moves"), t!("yours")),
        };
        let mut bars = vec![(whose, game.timeline.clone())];
        if let Some(best) = state.timeline(Plan::Best)
            && review.is_reviewing
            && best.end() != game.timeline.end()
        {
            bars.push((text::plan_name(Plan::Best), best.clone()));
        }
        let torch = state.target();
        let longest = bars.iter().map(|(_, timeline)| timeline.total()).max();
        let is_open = matches!(game.ending, None | Some(Ending::Lost));
        Self {
            cast: state.editor.cast.clone(),
            title,
            review_switch: (!state.is_guarded() && (is_open || !review.is_reviewing))
                .then_some(review.is_reviewing),
            bars,
            scale: longest.max(torch).unwrap_or_default(),
            torch,
            summary: review.first_mistake.map(|first| match first {
                Ok(()) => t!("review-all-best"),
                Err(mistake) => text::mistake(state.puzzle(), &mistake),
            }),
            moves: game.timeline.clone(),
            grades: review.grades.clone(),
        }
    }
}
