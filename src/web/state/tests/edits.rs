//! Dragging, typing and undoing, and the jobs that an edit makes out of date.

use super::*;
use crate::web::state::animation::Control;
use crate::web::state::solving::{SolverJob, SolverOutput, SolvingAction};
use crate::web::worker::jobs::Job;

const REDO: Action = Action::Editor(EditorAction::Redo);

#[test]
fn a_drag_keeps_the_playhead_in_proportion_and_the_scales_still() {
    let before = after(
        "#times=1,2,5,10",
        [Action::Playback(PlaybackAction::Move(Control::Seek(0.5)))],
    );
    let tab = before
        .clone()
        .then([slide(3, 13), EditorAction::Release.into()]);
    assert_eq!(tab.frame().elapsed, Time::whole(10));
    assert_eq!(tab.state.editor.sliders, before.state.editor.sliders);
}

#[test]
fn one_drag_undoes_as_one_step() {
    let tab = after("", [slide(0, 3), slide(0, 4), FINISH, slide(0, 6), UNDO]);
    assert_eq!(tab.address(), "#times=4,2,5,10");
    let tab = tab.then([UNDO]);
    assert!(
        tab.address() == "#mode=ask&times=1,2,5,10" && !tab.state.editor.undo_history.can_undo()
    );
    assert_eq!(tab.then([REDO]).address(), "#times=4,2,5,10");
}

#[test]
fn refused_text_takes_back_what_its_start_changed() {
    let typed = |text: &str| Action::from(EditorAction::Type(Setting::Time(3), text.into()));
    let tab = after("", [slide(0, 3), UNDO, typed("2"), typed("2o")]);
    assert_eq!(tab.address(), "#mode=ask&times=1,2,5,10");
    assert!(!tab.state.editor.undo_history.can_undo() && tab.state.editor.undo_history.can_redo());
    let tab = tab.then([
        typed("7"),
        FINISH,
        typed("8"),
        EditorAction::TakeBackTyping.into(),
    ]);
    assert_eq!(tab.address(), "#times=1,2,5,7");
}

#[test]
fn edits_that_cancel_out_leave_nothing_to_undo() {
    let tab = after(
        "#times=1,2",
        [3, 2].map(|capacity| edit(Edit::Capacity(capacity))),
    );
    assert!(!tab.state.editor.undo_history.can_undo());
}

#[test]
fn a_drag_that_ends_where_it_began_is_still_released() {
    assert!(
        !after("", [slide(0, 3), slide(0, 1), FINISH])
            .state
            .editor
            .is_dragging
    );
}

#[test]
fn an_answer_that_comes_after_an_edit_is_dropped() {
    let tab = after(&format!("#times={}", ["1"; 200].join(",")), []);
    let answer = |tab: &Tab| {
        let Some(SolverJob::Plans(job)) = tab.state.solving.next_job() else {
            panic!("it is solved")
        };
        let found = SolverOutput::Plans(job.run(&mut |_| ()));
        Action::Solving(SolvingAction::Done((SolverJob::Plans(job), found).into()))
    };
    let late = answer(&tab);
    let tab = tab.then([slide(0, 9), late]);
    assert_eq!(tab.state.solving.verdict(), None);
    let timely = answer(&tab);
    assert_eq!(
        tab.then([timely]).state.solving.best(),
        Some(Time::whole(405))
    );
}
