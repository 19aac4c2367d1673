//! The site's pages: what each opens, when the address leaves it, and the links that lead to it.

use super::*;
use crate::built_in::famous::{self, FAMOUS};
use crate::link::{Link, Page};
use crate::locale::Locale;
use crate::puzzle::{Edit, Puzzle};
use crate::text;
use crate::web::state::sharing::Sharing;
use crate::web::state::tests::{SITE, Storage};

const WOLF: &str = "wolf-goat-and-cabbage/";

fn at(path: &str) -> Tab {
    Tab::open(&format!("{SITE}{path}"), &Storage::new())
}

fn from_site(address: &str) -> &str {
    address.strip_prefix(SITE).unwrap()
}

fn shared(tab: &Tab, sharing: Sharing, locale: Option<Locale>) -> String {
    from_site(&tab.state.shared_link(sharing).url(locale, false).unwrap()).into()
}

#[test]
fn each_page_poses_its_puzzle_and_keeps_its_address_through_a_reload() {
    for page in Page::all() {
        text::set_locale(page.locale, text::source(page.locale));
        let tab = at(&page.path()).reloaded();
        assert_eq!(from_site(tab.address()), page.path());
        assert_eq!(tab.state.wanted_locale(), page.asked_locale());
        assert!(tab.state.answer().is_none() && tab.view().attributes.has_article);
        let posed = page
            .famous
            .and_then(|place| text::built_in_puzzle(&FAMOUS[place]));
        assert_eq!(posed.is_none(), tab.state.is_front_door());
        assert!(posed.is_none_or(|posed| posed == *tab.state.puzzle()));
    }
}

#[test]
fn a_link_s_own_puzzle_and_language_outrank_its_page_s() {
    let tab = at("es/lobo-cabra-y-repollo/#times=3,4&lang=de");
    assert_eq!(tab.state.puzzle().people(), 2);
    assert_eq!(tab.state.wanted_locale(), Some(Locale::German));
    assert!(!tab.view().attributes.has_article);
    assert!(
        at(&format!("{WOLF}#mode=ask&names=W,X,Y,Z"))
            .view()
            .notice
            .is_some()
    );
    for stray in ["#_=_", "#solution"] {
        assert_eq!(at(&format!("{WOLF}{stray}")).state.puzzle().name(1), "Wolf");
    }
    assert!(at(&format!("{WOLF}?mode=dark")).view().notice.is_none());
}

#[test]
fn the_address_keeps_as_much_of_its_page_as_is_true() {
    let page = |tab: Tab| {
        from_site(tab.address())
            .split('#')
            .next()
            .unwrap()
            .to_owned()
    };
    let spanish = "es/lobo-cabra-y-repollo/";
    assert_eq!(page(at(spanish).then([Action::ShowMe])), spanish);
    assert_eq!(page(at(spanish).then([slide(1, 3)])), "es/");
    assert_eq!(
        page(at(spanish).then([Action::Language(Locale::French)])),
        WOLF
    );
    assert_eq!(
        page(at(WOLF).then([Action::Language(Locale::French), Action::ShowMe])),
        WOLF
    );
    let elsewhere = at(WOLF).then([Action::Visit(Puzzle::classic(), Mode::Watch)]);
    assert_eq!(page(elsewhere.clone()), "");
    assert_eq!(page(elsewhere.back()), WOLF);
}

#[test]
fn a_page_s_title_stays_through_an_edit_and_is_no_part_of_the_puzzle() {
    let tab = at(WOLF).then([slide(1, 3)]);
    assert_eq!(
        tab.workbench().words.of_page.title,
        "The wolf, the goat and the cabbage"
    );
    assert!(tab.state.puzzle().words().is_empty());
}

#[test]
fn a_famous_puzzle_is_shared_by_its_own_page_and_the_link_reads_back_whole() {
    let place = famous::place_of("wolf").unwrap();
    let puzzle = text::built_in_puzzle(&FAMOUS[place]).unwrap();
    let tab = at("").then([Action::VisitFamous(place, puzzle.clone(), Mode::Play)]);
    let tab = tab.play("AC");
    for (sharing, locale, fragment) in [
        (Sharing::Question, None, ""),
        (Sharing::Question, Some(Locale::English), "#lang=en"),
        (Sharing::Challenge, None, "#mode=play"),
        (Sharing::Solution, None, "#mode=watch"),
        (Sharing::Moves, None, "#mode=play&moves=AC"),
    ] {
        let link = shared(&tab, sharing, locale);
        assert_eq!(link, format!("{WOLF}{fragment}"));
        assert_eq!(
            Puzzle::from_link(&format!("{SITE}{link}")),
            Ok(puzzle.clone())
        );
    }
    assert_eq!(
        shared(&tab, Sharing::Question, Some(Locale::German)),
        "de/wolf-ziege-und-kohl/"
    );

    let renamed = at(WOLF).then([edit(Edit::Name(0, "Al".into()))]);
    let link = shared(&renamed, Sharing::Question, None);
    assert!(
        link.starts_with(&format!("{WOLF}#mode=ask&names=Al,")),
        "{link}"
    );
    assert_eq!(
        Link::parse(&link).unwrap().open().unwrap().0,
        *renamed.state.puzzle()
    );
}

#[test]
fn any_other_puzzle_is_shared_by_a_front_door() {
    let tab = at(WOLF).then([slide(1, 3)]);
    assert!(shared(&tab, Sharing::Question, None).starts_with('#'));
    assert!(shared(&tab, Sharing::Question, Some(Locale::Spanish)).starts_with("es/#"));
}

#[test]
fn a_screen_that_cannot_be_drawn_is_left_without_showing_the_answer() {
    let tab = after("", [Action::Mode(Mode::Play), Action::LeaveUnloadedScreen]);
    assert_eq!(tab.state.mode(), Mode::Watch);
    assert!(tab.state.answer().is_none());
}
