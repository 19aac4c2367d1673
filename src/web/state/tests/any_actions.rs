//! What holds after any actions at all, in any order.

use proptest::prelude::*;

use super::*;
use crate::link::{self, Link};
use crate::testing::seeded;
use crate::timeline::Timeline;

/// Something that can happen to a tab.
#[derive(Clone, Debug)]
enum Happening {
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
fn happenings() -> impl Strategy<Value = Happening> {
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
            Edit::Time(..) if slides => Happening::Editor(EditorAction::Drag(change)),
            _ => Happening::Editor(EditorAction::Edit(change)),
        }),
        2 => (person(), "[0-9o]").prop_map(|(person, text)| Happening::Editor(EditorAction::Type(Setting::Time(person), text))),
        3 => prop::sample::select(turns.to_vec()).prop_map(Happening::Turn),
        3 => (0..6_u32).prop_map(|person| Happening::Turn(Turn::Toggle(person))),
        1 => prop::sample::select(links.to_vec()).prop_map(Happening::Follow),
        3 => (0..other_actions().len()).prop_map(Happening::Other),
        2 => prop::sample::select(editing).prop_map(Happening::Editor),
        1 => Just(Happening::Wait),
        2 => prop::sample::select(vec![-2, -1, 1, 2]).prop_map(Happening::Go),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_happens_the_address_opens_the_same_puzzle_again(happenings in prop::collection::vec(happenings(), 0..60)) {
        let mut tab = after("", []);
        for happening in happenings {
            tab = match happening {
                Happening::Editor(action) => tab.then([action.into()]),
                Happening::Turn(turn) => tab.then([Action::Turn(turn)]),
                Happening::Follow(link) => tab.follow(link),
                Happening::Other(place) => tab.then([other_actions()[place].clone()]),
                Happening::Wait => tab.wait(1.0),
                Happening::Go(steps) if tab.can_go(steps) => tab.go(steps),
                Happening::Go(_) => tab,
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
