//! Playing through a set, handing it in, and keeping it.

use super::*;
use crate::generate::{Pack, PackSource};
use crate::sets::{HandIn, PuzzleSet, SetId};
use crate::testing::{puzzle, schedule};
use crate::web::state::dialog::SetPage;
use crate::web::state::progress::{self, Holding};
use crate::web::state::sets::SetsAction;
use crate::web::state::sharing::Sharing;
use crate::web::view::play::GameButton;

const ID: SetId = SetId(52);

fn homework() -> PuzzleSet {
    let links = [
        "title=First&times=1,2,5,10&torch=17",
        "times=1,3,6&torch=10",
    ];
    PuzzleSet {
        id: ID,
        name: "Monday".into(),
        puzzles: links.map(puzzle).into(),
        ..PuzzleSet::default()
    }
}

fn begun(set: &PuzzleSet) -> Tab {
    after(&set.to_link(), [SetsAction::Play(ID, 0).into()])
}

fn next_button(tab: &Tab) -> GameButton {
    tab.console().buttons[0].clone()
}

fn how_far(tab: &Tab) -> String {
    plain(&tab.play_view().set.as_ref().unwrap().progress)
}

#[test]
fn a_set_is_played_in_turn_through_reloads_and_then_handed_in() {
    let opened = after(&homework().to_link(), []);
    for tab in [opened.reloaded(), opened] {
        assert_eq!(
            tab.state.route.dialog,
            Some(Dialog::Set(ID, SetPage::Overview))
        );
    }
    let tab = begun(&homework()).play("AB A").reloaded().play("CD B AB");
    assert_eq!(
        (how_far(&tab), next_button(&tab)),
        ("1 of 2 solved".into(), GameButton::NextInSet(ID, 1))
    );

    let later = Tab::open(&homework().to_link(), &tab.storage).then([Action::Close]);
    assert_eq!(
        plain(&later.view().header.heading.unwrap().title),
        "Puzzle 2"
    );
    assert_eq!(next_button(&later.play("AC A AB")), GameButton::HandIn(ID));
}

#[test]
fn another_puzzle_leaves_the_set_and_back_returns_to_it() {
    let away = begun(&homework()).then([Action::Visit(puzzle("times=1,3,6&torch=10"), Mode::Play)]);
    assert_eq!(away.play_view().set, None);
    assert_eq!(how_far(&away.back()), "0 of 2 solved");
}

#[test]
fn a_guarded_set_opens_no_way_to_the_answer_until_the_win() {
    let set = PuzzleSet {
        guards_answers: true,
        ..homework()
    };
    let tab = begun(&set).play("AB").reloaded();
    assert!(!tab.view().header.has_modes && tab.play_view().editor.is_none());
    assert!(!tab.share().choices.contains(&Sharing::Solution));
    let key = Pack {
        source: PackSource::Present,
        ..Pack::usual(1)
    };
    for spoiler in [
        Spoiler::Mode(Mode::Why),
        Spoiler::GiveUp,
        Spoiler::Review,
        Spoiler::Key(key),
        Spoiler::Schedule(schedule(SOLUTION)),
    ] {
        for action in [Action::Ask(spoiler.clone()), Action::Reveal(spoiler)] {
            let refused = tab.clone().then([action]);
            assert_eq!(refused.state.route.dialog, Some(Dialog::Guarded));
            assert!(refused.state.answer().is_none());
        }
    }
    let watching = tab.play("A CD B AB").then([Action::Mode(Mode::Watch)]);
    assert_says(&watching.verdict(), &["17 min"]);
}

#[test]
fn a_hidden_target_stays_hidden_and_only_the_best_is_a_solve() {
    let set = PuzzleSet {
        hides_targets: true,
        ..homework()
    };
    let tab = begun(&set);
    assert!(!tab.address().contains("17") && !tab.verdict().contains("17"));
    let slow = tab.play("AD A AC A AB");
    assert_eq!(how_far(&slow), "0 of 2 solved");
    let best = slow.then([Action::Turn(Turn::Restart)]).play(SOLUTION);
    assert_eq!(how_far(&best), "1 of 2 solved");
    let returned = best.then([Mode::Why, Mode::Play].map(Action::Mode));
    assert!(returned.state.hides_target());
}

#[test]
fn an_old_link_never_replaces_a_newer_set() {
    let renamed = PuzzleSet {
        name: "Tuesday".into(),
        ..homework()
    };
    let setter = after("", [SetsAction::Keep(renamed).into()]).follow(&homework().to_link());
    let (newer, holding) = setter.state.progress.puzzle_set(ID).unwrap();
    assert_eq!((&*newer.name, holding), ("Tuesday", Holding::Own));
    let player = begun(&homework())
        .follow(&newer.to_link())
        .follow(&homework().to_link());
    assert_eq!(
        player.state.progress.puzzle_set(ID),
        Some((newer, Holding::Received))
    );
}

#[test]
fn a_hand_in_s_link_joins_the_setter_s_grid_once_and_nobody_else_s() {
    let link = HandIn::new(&homework(), &[]).to_link("Ann").unwrap();
    let setter = after("", [SetsAction::Keep(homework()).into()]);
    let setter = setter.follow(&link).follow(&link).reloaded();
    assert_eq!(
        setter.state.route.dialog,
        Some(Dialog::Set(ID, SetPage::Marks))
    );
    assert_eq!(setter.state.progress.hand_ins(ID).lines().count(), 1);

    let player = begun(&homework()).follow(&link);
    assert_says(
        &plain(&player.view().notice.unwrap().message),
        &["Ann has handed in"],
    );
    assert_eq!(player.state.progress.hand_ins(ID), "");
    let damaged = setter.follow(&link[..link.len() - 5]);
    assert_says(
        &plain(&damaged.view().notice.unwrap().message),
        &["hand-in is damaged"],
    );
}

#[test]
fn sets_and_their_ticks_travel_in_the_file_of_progress_and_hand_ins_do_not() {
    let set = PuzzleSet {
        hides_targets: true,
        ..homework()
    };
    let tab = begun(&set).play(SOLUTION).then([
        SetsAction::Keep(set).into(),
        SetsAction::AddHandIns(ID, vec!["someone".into()]).into(),
    ]);
    let file = progress::file::write(&tab.state.progress).unwrap();
    assert!(!file.contains("someone"));
    let other = after(
        "",
        [Action::MergeProgress(progress::file::read(&file).unwrap())],
    );
    assert_eq!(other.state.progress.puzzle_sets(Holding::Own).len(), 1);
    assert_eq!(
        how_far(&other.then([SetsAction::Play(ID, 1).into()])),
        "1 of 2 solved"
    );

    let removed = tab.then([SetsAction::Remove(ID).into()]).reloaded();
    assert_eq!(
        (
            removed.state.progress.puzzle_set(ID),
            removed.state.progress.hand_ins(ID)
        ),
        (None, "")
    );
}

#[test]
fn a_puzzle_s_address_in_another_tab_is_still_in_its_set() {
    let set = PuzzleSet {
        guards_answers: true,
        hides_targets: true,
        ..homework()
    };
    let first = begun(&set);
    let second = Tab::open(first.address(), &first.storage);
    assert!(second.state.is_guarded() && second.state.hides_target());
}

#[test]
fn a_win_from_before_the_set_came_is_ticked() {
    let set = PuzzleSet {
        hides_targets: true,
        ..homework()
    };
    let tab = after(CLASSIC, []).play(SOLUTION).follow(&set.to_link());
    assert_eq!(how_far(&tab), "1 of 2 solved");
}

#[test]
fn to_take_a_set_as_one_s_own_is_to_look_at_its_answers() {
    let tab = begun(&homework()).then([SetsAction::Claim(ID).into(), Action::Close]);
    assert_says(
        &tab.clone().play(SOLUTION).remark(),
        &["a look at the answer"],
    );
    assert!(
        tab.state
            .progress
            .game(&homework().puzzles[1])
            .unwrap()
            .has_looked()
    );
}
