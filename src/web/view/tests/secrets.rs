//! Every route to an answer passes the gate.

use super::*;
use crate::built_in::Family;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::{self, FAMOUS};
use crate::game::Medal;
use crate::generate::{Pack, PackSource};
use crate::puzzle::{Edit, Look, Unit};
use crate::read::setting::Setting;
use crate::solve::{Plan, best};
use crate::text;
use crate::web::state::editor::EditorAction;
use crate::web::state::playback::PlaybackAction;

/// Its best total is 187, which is in none of its times, and the obvious plan fits its torch.
const PUZZLE: &str = "times=11,23,59,107&torch=300";

fn typed(setting: Setting, text: &str) -> Action {
    EditorAction::Type(setting, text.into()).into()
}

/// Whether the best total is anywhere in the view, in words or as an amount, or in the scene.
fn gives_away(tab: &Tab) -> bool {
    let dialogs = [Dialog::Share, Dialog::Check].map(|dialog| tab.dialog(dialog));
    format!("{:?} {dialogs:?} {:?}", tab.view(), tab.frame()).contains("187")
}

#[test]
fn nothing_but_a_request_gives_a_posed_puzzle_or_a_game_away() {
    let key = Pack {
        source: PackSource::Present,
        ..Pack::usual(1)
    };
    let innocent: [&[Action]; 14] = [
        &[],
        &[Action::Mode(Mode::Why)],
        &[Action::Mode(Mode::Watch)],
        &[Action::Mode(Mode::Play)],
        &[Action::Ask(Spoiler::Review)],
        &[Action::Open(Dialog::Export)],
        &[Action::Open(Dialog::Worksheets(key))],
        &[PlaybackAction::Plan(Plan::Best).into()],
        &[
            edit(Edit::Look(0, Look::plain(5))),
            edit(Edit::Unit(Unit::Seconds)),
        ],
        &[typed(Setting::Name(0), "Zed"), FINISH, UNDO],
        &[typed(Setting::Time(3), "2"), typed(Setting::Time(3), "2o")],
        &[typed(Setting::Time(0), "1"), typed(Setting::Time(0), "11")],
        &[typed(Setting::Torch, "2"), typed(Setting::Torch, "2o")],
        &[slide(3, 100), FINISH, UNDO],
    ];
    for mode in ["ask", "play"] {
        let link = format!("#mode={mode}&{PUZZLE}");
        for (route, actions) in innocent.iter().enumerate() {
            let tab = after(&link, actions.to_vec());
            assert!(
                !gives_away(&tab) && !gives_away(&tab.reloaded()),
                "{mode}, {route}"
            );
            assert!(tab.storage.is_empty(), "{mode}, {route}");
        }
        assert!(gives_away(&after(
            &link,
            [Action::Reveal(Spoiler::Mode(Mode::Why))]
        )));
    }
}

#[test]
fn a_change_of_time_on_a_posed_link_plays_the_new_answer_and_is_no_look_at_the_old() {
    let tab = after("", [slide(3, 9), FINISH]);
    assert_eq!(
        tab.verdict(),
        "Everyone is across in 16 min, with nothing to spare."
    );
    assert_eq!(
        tab.follow(CLASSIC).play(SOLUTION).play_view().stage.medal,
        Some(Medal::Perfect)
    );
}

#[test]
fn a_link_asks_before_it_shows_the_answer_to_a_game_that_is_begun() {
    let begun = after(&format!("#mode=play&{PUZZLE}"), []).play("AB");
    for mode in ["watch", "why"] {
        let tab = begun.clone().follow(&format!("#mode={mode}&{PUZZLE}"));
        assert!(!gives_away(&tab));
        assert_eq!(tab.verdict(), "Can you get everyone across in 300 min?");
        let shown = tab.then([Action::ShowMe]);
        assert!(gives_away(&shown) && gives_away(&shown.reloaded()));
        assert!(
            shown
                .then([Action::Mode(Mode::Play)])
                .session()
                .own()
                .has_looked()
        );
    }
}

#[test]
fn an_undo_that_returns_to_today_s_puzzle_poses_it() {
    let today = TODAY.puzzle().unwrap();
    let solution = best(&today).unwrap();
    for made in [0, 1] {
        let visit = Action::VisitDay(TODAY, today.clone());
        let tab = after(CLASSIC, [])
            .play(SOLUTION)
            .then([visit.clone()])
            .make(&solution.start(made));
        let lesson = Action::Visit(LESSONS[1].puzzle().unwrap(), Mode::Play);
        let tab = tab.then([lesson, Action::Mode(Mode::Watch), UNDO]);
        assert_eq!(*tab.state.puzzle(), today);
        assert_says(&tab.verdict(), &["Can you get everyone across"]);

        let rest = solution
            .crossings()
            .skip(made)
            .map(|people| people.iter().copied())
            .collect();
        let won = tab.then([visit]).make(&rest);
        assert_eq!(won.state.progress.day_medal(TODAY), Some(Medal::Perfect));
    }
}

#[test]
fn a_size_that_is_chosen_in_why_is_posed() {
    let place = famous::place_of("missionaries").unwrap();
    let size = |size, mode| {
        let puzzle = Family::Missionaries.puzzle(size, size - 1).unwrap();
        Action::VisitFamous(place, text::with_cast(&FAMOUS[place], &puzzle), mode)
    };
    let why = after(
        "",
        [
            size(3, Mode::Play),
            Action::Reveal(Spoiler::Mode(Mode::Why)),
        ],
    );
    let other = why.clone().then([size(4, Mode::Why)]);
    assert_eq!(
        other.verdict(),
        "Can you get everyone across in 9 crossings?"
    );
    assert_eq!(other.storage, why.storage);
    // The size whose answer they have seen needs no question.
    assert_says(
        &other.then([size(3, Mode::Watch)]).verdict(),
        &["Everyone is across"],
    );
}
