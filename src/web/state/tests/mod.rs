mod drafts;
mod games;
mod keeping;
mod looks;
mod routes;
mod shading;
mod tab;

use proptest::prelude::*;

use super::animation::{Beat, Control, Motion};
use super::dialog::{Dialog, Spoiler};
use super::editor::EditorAction;
use super::playback::PlaybackAction;
use super::sharing::Sharing;
use super::solving::SolvingAction;
use super::solving::{SolverJob, SolverOutput};
use super::*;
use crate::built_in::course;
use crate::game::Turn;
use crate::link::{self, Link};
use crate::puzzle::{Edit, Time};
use crate::read::setting::Setting;
use crate::solve::Plan;
use crate::testing::{schedule, seeded};
use crate::timeline::{Moment, Timeline};
use crate::web::worker::jobs::Job;
pub use tab::{SITE, Storage, TODAY, Tab};

pub const CLASSIC: &str = "#times=1,2,5,10&mode=play&torch=17";
pub const FINISH: Action = Action::Editor(EditorAction::Finish);
pub const UNDO: Action = Action::Editor(EditorAction::Undo);
const REDO: Action = Action::Editor(EditorAction::Redo);

pub fn edit(edit: Edit) -> Action {
    EditorAction::Edit(edit).into()
}

pub fn slide(person: usize, time: u32) -> Action {
    EditorAction::Drag(Edit::Time(person, Time::whole(time))).into()
}

pub fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> Tab {
    Tab::open(link, &Storage::new()).then(actions)
}

fn seconds_of_walking(mut tab: Tab) -> f64 {
    let mut seconds = 0.0;
    while tab.frame().is_running {
        tab = tab.wait(0.01);
        if tab.frame().playhead.beat == Beat::Walk {
            seconds += 0.01;
        }
    }
    seconds
}

#[test]
fn plans_share_one_clock() {
    let [best, obvious] = [Plan::Best, Plan::Obvious].map(|plan| {
        seconds_of_walking(after(
            "#times=1,2,5,10&torch=30",
            [Action::Playback(PlaybackAction::Plan(plan))],
        ))
    });
    assert!((best - 12.0).abs() < 0.1, "{best}");
    assert!((obvious / best - 19.0 / 17.0).abs() < 0.01, "{obvious}");
}

#[test]
fn even_crossings_that_take_no_time_can_be_followed() {
    let seconds = seconds_of_walking(after("#times=0,0,0", []));
    assert!((seconds - 2.1).abs() < 0.05, "{seconds}");
}

#[test]
fn the_clock_stands_still_between_walks() {
    let mut tab = after("#times=1,2,5,10", []);
    let mut beats = Vec::new();
    while tab.frame().finale.is_none() {
        let frame = tab.frame();
        if frame.playhead.beat != Beat::Walk {
            beats.push((frame.playhead.beat, frame.elapsed));
        }
        tab = tab.wait(0.05);
    }
    beats.dedup();
    let times_of = |wanted| {
        let own = beats.iter().filter(|(beat, _)| *beat == wanted);
        let times: Vec<String> = own.map(|(_, elapsed)| elapsed.to_string()).collect();
        times.join(" ")
    };
    assert_eq!(times_of(Beat::HandOver), "0 3 13");
    assert_eq!(times_of(Beat::StepUp), "0 2 3 13 15");
    assert_eq!(times_of(Beat::StepAside), "2 3 13 15 17");
    assert_eq!(tab.state.motion, Motion::Reacting);
}

#[test]
fn playback_stops_where_the_light_dies() {
    let frame = after(
        "#mode=watch",
        [Action::Playback(PlaybackAction::Plan(Plan::Obvious))],
    )
    .wait(99.0)
    .frame();
    assert_eq!(
        frame.at,
        Moment {
            crossing: 4,
            share: 0.8
        }
    );
    assert!(frame.is_dark() && !frame.is_running);
}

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

/// Something that can happen to a tab.
#[derive(Clone, Debug)]
enum Step {
    Editor(EditorAction),
    Turn(Turn),
    Follow(&'static str),
    /// By its place in [`other_actions`].
    Other(usize),
    Wait,
    /// Back or Forward.
    Go(isize),
}

fn other_actions() -> [Action; 13] {
    let classic = || schedule("AB A CD B AB");
    [
        Action::Playback(PlaybackAction::Choose(
            Timeline::new(&Puzzle::classic(), classic()).into(),
        )),
        Action::Playback(PlaybackAction::Round(2)),
        Action::Playback(PlaybackAction::Plan(Plan::Pairing)),
        Action::Reveal(Spoiler::Schedule(classic())),
        Action::Reveal(Spoiler::Mode(Mode::Why)),
        Action::Visit(course::LESSONS[12].puzzle().unwrap(), Mode::Play),
        Action::ShowMe,
        Action::AdoptLinkedGame,
        Action::KeepOwnGame,
        Action::Close,
        Action::Mode(Mode::Watch),
        Action::Mode(Mode::Play),
        Action::Mode(Mode::Why),
    ]
}

/// Anything at all, meant for this puzzle or not, as a panel that is out of date might send it.
fn steps() -> impl Strategy<Value = Step> {
    let person = || 0..7_usize;
    let time = || (0..12_u32).prop_map(Time::whole);
    let change = prop_oneof![
        (person(), time()).prop_map(|(person, time)| Edit::Time(person, time)),
        person().prop_map(Edit::Remove),
        (1..4_usize).prop_map(Edit::Capacity),
        prop::option::of(time()).prop_map(Edit::Torch),
        (60..220_u32).prop_map(|load| Edit::Load(Time::whole(load))),
        Just(Edit::WeightLimit(Some((
            vec![Time::whole(70); 4],
            Time::whole(140)
        )))),
        Just(Edit::WeightLimit(None)),
        Just(Edit::Add),
    ];
    let turns = [
        Turn::Cross,
        Turn::Undo,
        Turn::Redo,
        Turn::Restart,
        Turn::Hint,
        Turn::GiveUp,
    ];
    let links = [
        "#times=3",
        "#times=1,2&mode=play&moves=A",
        "#mode=play&moves=AB-A",
        "#moves=AB-A-CD",
        "#times=x&mode=play",
    ];
    let editing = vec![EditorAction::Undo, EditorAction::Redo, EditorAction::Finish];
    prop_oneof![
        2 => (change, any::<bool>()).prop_map(|(change, slides)| match change {
            Edit::Time(..) if slides => Step::Editor(EditorAction::Drag(change)),
            _ => Step::Editor(EditorAction::Edit(change)),
        }),
        2 => (person(), "[0-9o]").prop_map(|(person, text)| Step::Editor(EditorAction::Type(Setting::Time(person), text))),
        3 => prop::sample::select(turns.to_vec()).prop_map(Step::Turn),
        3 => (0..6_u32).prop_map(|person| Step::Turn(Turn::Toggle(person))),
        1 => prop::sample::select(links.to_vec()).prop_map(Step::Follow),
        3 => (0..other_actions().len()).prop_map(Step::Other),
        2 => prop::sample::select(editing).prop_map(Step::Editor),
        1 => Just(Step::Wait),
        2 => prop::sample::select(vec![-2, -1, 1, 2]).prop_map(Step::Go),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_happens_the_address_opens_the_same_puzzle_again(steps in prop::collection::vec(steps(), 0..60)) {
        let mut tab = after("", []);
        for step in steps {
            tab = match step {
                Step::Editor(action) => tab.then([action.into()]),
                Step::Turn(turn) => tab.then([Action::Turn(turn)]),
                Step::Follow(link) => tab.follow(link),
                Step::Other(place) => tab.then([other_actions()[place].clone()]),
                Step::Wait => tab.wait(1.0),
                Step::Go(steps) if tab.can_go(steps) => tab.go(steps),
                Step::Go(_) => tab,
            };
            let entry = tab.state.entry();
            let puzzle = if entry.options.is_bare { Puzzle::classic() } else { entry.puzzle.clone() };
            let link = link::write(&entry.puzzle, &entry.options);
            prop_assert_eq!(Link::parse(&link).and_then(Link::open), Ok((puzzle.clone(), entry.options)), "{}", link);
            prop_assert_eq!(Puzzle::from_link(tab.address()), Ok(puzzle));
            prop_assert!(tab.frame().animation.is_none_or(|playing| playing.timeline.is_for(tab.state.puzzle())));
        }
    }
}
