use proptest::prelude::*;

use super::*;
use crate::format::link::{self, Link};
use crate::format::setting::Setting;
use crate::puzzle::Edit;
use crate::testing::seeded;
use crate::timeline::Moment;
use crate::web::protocol::{Command, Parcel, Reply};

fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::new(link, false, Default::default());
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn slide(person: usize, time: u32) -> Action {
    Action::Slide(Edit::Time(person, Time::whole(time)))
}

fn seconds_to_play(mut state: State) -> f64 {
    let mut seconds = 0.0;
    while state.playback.is_running() {
        state.apply(Action::Cue(Cue::Tick(0.01)));
        seconds += 0.01;
    }
    seconds
}

#[test]
fn plans_share_one_clock() {
    let [best, obvious] = [Plan::Best, Plan::Obvious]
        .map(|plan| seconds_to_play(after("#times=1,2,5,10&torch=30", [Action::Plan(plan)])));
    assert!((best - 12.0).abs() < 0.1, "{best}");
    assert!((obvious / best - 19.0 / 17.0).abs() < 0.01, "{obvious}");
}

#[test]
fn even_crossings_that_take_no_time_can_be_followed() {
    let seconds = seconds_to_play(after("#times=0,0,0", []));
    assert!((seconds - 2.1).abs() < 0.05, "{seconds}");
}

#[test]
fn playback_stops_where_the_light_dies() {
    let state = after("", [Action::Plan(Plan::Obvious), Action::Cue(Cue::Tick(99.0))]);
    assert_eq!(state.playback.at(), Moment { crossing: 4, share: 0.8 });
    assert!(state.playback.is_dark() && !state.playback.is_running());
}

#[test]
fn a_drag_keeps_the_playhead_in_proportion_and_the_scales_still() {
    let mut state = after("#times=1,2,5,10", [Action::Cue(Cue::Seek(0.5))]);
    let scales = (state.people_scale, state.torch_scale);
    state.apply(slide(3, 29));
    assert_eq!(state.playback.elapsed(), Time::whole(18));
    assert_eq!((state.people_scale, state.torch_scale), scales);
    state.apply(Action::SliderReleased);
    assert_eq!(state.torch_scale.end, Time::whole(60));
}

#[test]
fn one_drag_undoes_as_one_step() {
    let mut state =
        after("", [slide(0, 3), slide(0, 4), Action::EditDone, slide(0, 6), Action::Undo]);
    assert_eq!(state.puzzle().to_link(), "#times=4,2,5,10&torch=17");
    state.apply(Action::Undo);
    assert_eq!(*state.puzzle(), Puzzle::classic());
    assert!(!state.history.can_undo());
    state.apply(Action::Redo);
    assert_eq!(state.puzzle().times()[0], Time::whole(4));
}

#[test]
fn refused_text_takes_back_what_its_start_changed() {
    let typed = |text: &str| Action::Type(Setting::Time(3), text.into());
    let mut state = after("", [slide(0, 3), Action::Undo, typed("2"), typed("2o")]);
    assert_eq!(*state.puzzle(), Puzzle::classic());
    assert!(!state.history.can_undo() && state.history.can_redo());
    for action in [typed("7"), Action::EditDone, typed("8"), Action::TakeBackTyping] {
        state.apply(action);
    }
    assert_eq!(state.puzzle().times()[3], Time::whole(7));
}

#[test]
fn edits_that_cancel_out_leave_nothing_to_undo() {
    let state = after("", [3, 2].map(|capacity| Action::Edit(Edit::Capacity(capacity))));
    assert!(!state.history.can_undo());
}

#[test]
fn an_edit_keeps_the_game_if_it_can_and_undo_brings_it_back_if_not() {
    let game = "#times=1,2,5,10&weights=50,60,90,100&load=200&moves=AB-A-CD&mode=play&torch=17";
    let load = |load| Action::Edit(Edit::Load(Time::whole(load)));
    let moves = |actions: &[Action]| after(game, actions.to_vec()).play.game.made();
    assert_eq!(moves(&[load(2), load(21), load(210)]), 3);
    assert_eq!(moves(&[load(2)]), 0);
    assert_eq!(moves(&[load(2), Action::Undo]), 3);
    assert_eq!(moves(&[Action::Edit(Edit::Add), Action::Undo]), 3);
    assert_eq!(moves(&[load(300), Action::Turn(Turn::Undo), Action::Undo]), 2);
}

#[test]
fn one_puzzle_s_moves_never_win_another() {
    let other = Action::Follow("#times=1,3,6,9&moves=AB-A-CD-B-AB&mode=play&torch=30".into());
    let state = after("#mode=play", [other, Action::Undo]);
    assert!(
        *state.puzzle() == Puzzle::classic() && !state.has_won() && !state.solved.contains(&true)
    );
}

#[test]
fn what_was_revealed_is_hidden_again_for_a_changed_puzzle() {
    for ask in [Turn::Review, Turn::GiveUp] {
        let mut state = after("#mode=play&moves=AB", [Action::Turn(ask)]);
        assert!(state.is_reviewing());
        state.apply(slide(1, 9));
        assert!(!state.is_reviewing() && state.play.game.made() == 1);
    }
}

#[test]
fn a_drag_that_ends_where_it_began_is_still_released() {
    assert!(!after("", [slide(0, 3), slide(0, 1), Action::EditDone]).is_sliding);
}

#[test]
fn opening_a_link_cancels_a_puzzle_that_is_still_being_made() {
    let state = after("", [Action::Errand(Job::Daily(1)), Action::Follow("#times=7".into())]);
    assert_eq!(state.wanted(Lane::Errand), None);
}

/// Anything at all, meant for this puzzle or not, as a panel that is out of date might send it.
fn actions() -> impl Strategy<Value = Action> {
    let person = || 0..7_usize;
    let time = || (0..12_u32).prop_map(Time::whole);
    let edit = prop_oneof![
        (person(), time()).prop_map(|(person, time)| Edit::Time(person, time)),
        person().prop_map(Edit::Remove),
        (1..4_usize).prop_map(Edit::Capacity),
        prop::option::of(time()).prop_map(Edit::Torch),
        (60..220_u32).prop_map(|load| Edit::Load(Time::whole(load))),
        Just(Edit::WeightLimit(Some((vec![Time::whole(70); 4], Time::whole(140))))),
        Just(Edit::WeightLimit(None)),
        Just(Edit::Add),
    ];
    let turns = [
        Turn::Cross,
        Turn::Undo,
        Turn::Redo,
        Turn::Restart,
        Turn::Rewind,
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
    let commands = ["choose AB-A-CD-B-AB", "round 2", "show 27 5", "subject 4", "plan 2"];
    prop_oneof![
        2 => (edit, any::<bool>()).prop_map(|(edit, slides)| match edit {
            Edit::Time(..) if slides => Action::Slide(edit),
            _ => Action::Edit(edit),
        }),
        2 => (person(), "[0-9o]").prop_map(|(person, text)| Action::Type(Setting::Time(person), text)),
        3 => prop::sample::select(turns.to_vec()).prop_map(Action::Turn),
        3 => (0..6_u32).prop_map(|person| Action::Turn(Turn::Toggle(person))),
        1 => prop::sample::select(Mode::ALL.to_vec()).prop_map(Action::Mode),
        1 => prop::sample::select(links.to_vec()).prop_map(|link| Action::Follow(link.into())),
        1 => prop::sample::select(commands.to_vec()).prop_map(|text| Action::Command(Command::parse(text).unwrap())),
        2 => prop::sample::select(vec![Action::Undo, Action::Redo, Action::EditDone, Action::Cue(Cue::Tick(1.0))]),
    ]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_happens_the_address_opens_again(actions in prop::collection::vec(actions(), 0..60)) {
        let mut state = after("", []);
        for action in actions {
            state.apply(action);
            if let Some(request) = state.wanted(Lane::Panel) {
                state.receive(Lane::Panel, request, Reply::Done(Parcel::default()));
            }
            let link = link::write(&state.linked_puzzle(), &state.view());
            let opened = Link::parse(&link).and_then(Link::open);
            prop_assert_eq!(opened, Ok((state.linked_puzzle(), state.view())), "{}", link);
        }
    }
}
