//! The dialog that is open, with all that it draws.

use std::rc::Rc;

use super::editor::EditorView;
use super::heading::{HeadingView, words};
use super::later::FromState;
use super::sets::{MakeView, SetView};
use super::share::ShareView;
use crate::generate::{Day, Pack};
use crate::link::Mode;
use crate::puzzle::{Puzzle, PuzzleError, Time, Twist, limits};
use crate::read::import::Bridge;
use crate::solve::Plan;
use crate::text::{Text, t};
use crate::timeline::Timeline;
use crate::web::state::State;
use crate::web::state::cast::{Cast, Person};
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::drafts::{Draft, NamedFile, RiddleDraft};
use crate::web::state::editor::Typing;
use crate::web::state::game_status::Ending;
use crate::web::state::progress::Progress;

#[derive(Debug, PartialEq)]
pub enum DialogView {
    /// What the dialog was about is gone, such as a person who has been removed.
    Nothing,
    Puzzles(ProgressView),
    Calendar(ProgressView),
    Story {
        title: Text,
        story: Text,
    },
    More(MoreView),
    Spoiler(Spoiler),
    WhoseGame,
    Share(Rc<ShareView>),
    Check(Rc<CheckView>),
    Paste(Rc<PasteView>),
    Export {
        cast: Cast,
        plan: Plan,
        timeline: Rc<Timeline>,
    },
    Crowd {
        bridge: Bridge,
        mode: Mode,
    },
    Everyone {
        cast: Cast,
        typing: Option<Typing>,
        refusal: Option<PuzzleError>,
    },
    Twist {
        cast: Cast,
        twist: Option<Twist>,
        /// The text whose draft the twist is for.
        riddle: Option<Rc<str>>,
    },
    Look {
        position: usize,
        person: Person,
    },
    Make(Rc<MakeView>),
    Set(Rc<SetView>),
    Guarded,
    MadeToOrder,
    Worksheets {
        pack: Pack,
        puzzle: Puzzle,
        site: Rc<str>,
    },
    Scan(String),
}

impl FromState for DialogView {
    fn from_state(state: &State) -> Self {
        Self::new(state).unwrap_or(Self::Nothing)
    }
}

impl DialogView {
    fn new(state: &State) -> Option<Self> {
        let mut dialog = state.route.dialog.clone()?;
        let mut editor = &state.editor;
        // The editor's own dialogs can stand in for the box for pasting, and then act on its riddle.
        let mut is_for_riddle = false;
        if dialog == Dialog::Paste
            && let Some(riddle) = &state.drafts.riddle
            && let Some(of_riddle) = &riddle.dialog
        {
            dialog = of_riddle.clone();
            editor = &riddle.editor;
            is_for_riddle = true;
        }
        let cast = editor.cast.clone();

        Some(match dialog {
            Dialog::Puzzles => Self::Puzzles(ProgressView::new(state)),
            Dialog::Calendar => Self::Calendar(ProgressView::new(state)),
            Dialog::Story => Self::Story {
                title: match HeadingView::new(state) {
                    Some(heading) => heading.title,
                    None => t!("words-label", part = "story"),
                },
                story: Text::verbatim(&words(state).story),
            },
            Dialog::More => Self::More(MoreView::new(state)?),
            Dialog::Spoiler(spoiler) => Self::Spoiler(spoiler),
            Dialog::WhoseGame => Self::WhoseGame,
            Dialog::Share => Self::Share(ShareView::new(state).into()),
            Dialog::Check => Self::Check(CheckView::new(state).into()),
            Dialog::Paste => Self::Paste(PasteView::new(state).into()),
            Dialog::Export => {
                let plan = state.plan();
                let timeline = state.timeline(plan)?.clone();
                Self::Export {
                    cast,
                    plan,
                    timeline,
                }
            }
            Dialog::Crowd => Self::Crowd {
                bridge: Bridge::of(state.puzzle()),
                mode: state.mode(),
            },
            Dialog::Everyone => Self::Everyone {
                cast,
                typing: editor.typing.clone(),
                refusal: editor.refusal.clone(),
            },
            Dialog::Twist(twist) => {
                let has_text = is_for_riddle && state.drafts.file.is_none();
                let riddle = has_text.then(|| state.drafts.puzzle.text.clone());
                Self::Twist {
                    cast,
                    twist,
                    riddle,
                }
            }
            Dialog::Look(position) => Self::Look {
                position,
                person: cast.drawn().get(position)?.clone(),
            },
            Dialog::Make => Self::Make(MakeView::new(state).into()),
            Dialog::Set(id, page) => Self::Set(SetView::new(state, id, page)?.into()),
            Dialog::Guarded => Self::Guarded,
            Dialog::MadeToOrder => Self::MadeToOrder,
            Dialog::Worksheets(pack) => Self::Worksheets {
                pack,
                puzzle: state.puzzle().clone(),
                site: state.route.site.clone(),
            },
            Dialog::Scan(link) => Self::Scan(link),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressView {
    pub progress: Progress,
    pub today: Day,
    /// The mode in which a lesson that is solved opens.
    pub mode: Mode,
}

impl ProgressView {
    fn new(state: &State) -> Self {
        Self {
            progress: state.progress.clone(),
            today: state.today,
            mode: state.mode(),
        }
    }
}

/// A game's rarer controls, such as Redo and giving up.
#[derive(Debug, PartialEq)]
pub struct MoreView {
    pub ending: Option<Ending>,
    pub moves_made: usize,
    pub can_redo: bool,
    pub can_give_up: bool,
    /// Whether a set keeps the answer away.
    pub is_guarded: bool,
}

impl MoreView {
    fn new(state: &State) -> Option<Self> {
        let game = state.game_status()?;
        Some(Self {
            ending: game.ending,
            moves_made: game.timeline.len(),
            can_redo: game.can_redo,
            can_give_up: game.can_hint,
            is_guarded: state.is_guarded(),
        })
    }
}

/// The box for pasting an answer.
#[derive(Debug, PartialEq)]
pub struct CheckView {
    pub cast: Cast,
    pub draft: Draft,
    /// What a schedule is held against, as far as the user may know it.
    pub torch: Option<Time>,
    pub best: Option<Time>,
}

impl CheckView {
    fn new(state: &State) -> Self {
        Self {
            cast: state.editor.cast.clone(),
            draft: state.drafts.answer.clone(),
            torch: state.target(),
            best: state.best_total(),
        }
    }
}

/// The box for pasting a puzzle.
#[derive(Debug, PartialEq)]
pub struct PasteView {
    pub draft: Draft,
    pub file: Option<NamedFile>,
    pub riddle: Option<RiddleView>,
    pub bridge: Bridge,
    /// The puzzle to which the text may be an answer.
    pub present: Option<Puzzle>,
    pub mode: Mode,
}

impl PasteView {
    fn new(state: &State) -> Self {
        let puzzle = state.puzzle();
        let drafts = &state.drafts;
        Self {
            draft: drafts.puzzle.clone(),
            file: drafts.file.clone(),
            riddle: drafts.riddle.as_ref().map(RiddleView::new),
            bridge: Bridge::of(puzzle),
            present: (puzzle.people() <= limits::TABLED_PEOPLE).then(|| puzzle.clone()),
            mode: state.mode(),
        }
    }
}

/// The draft of a riddle, and the editor that it has filled.
#[derive(Debug, PartialEq)]
pub struct RiddleView {
    pub drafted: Puzzle,
    pub editor: Rc<EditorView>,
}

impl RiddleView {
    fn new(riddle: &RiddleDraft) -> Self {
        Self {
            drafted: riddle.drafted.clone(),
            editor: EditorView::of_draft(&riddle.editor).into(),
        }
    }

    pub fn is_edited(&self) -> bool {
        self.editor.cast.puzzle != self.drafted
    }
}
