//! A puzzle's own title, story and remark.

use super::*;
use crate::puzzle::{Edit, WordsPart};
use crate::web::view::play::GameButton;

const TOLD: &str =
    "title=Our%20trip&story=It%20is%20late.&remark=57656c6c20646f6e65&times=1,2,5,10&torch=17";

#[test]
fn typing_a_title_shows_no_answer_and_can_be_undone() {
    let title = |text: &str| edit(Edit::Words(WordsPart::Title, text.into()));
    let tab = after("", [title("O"), title("Ours")]);
    assert_eq!(tab.address(), "#mode=ask&title=Ours&times=1,2,5,10");
    assert_eq!(tab.reloaded().workbench().words.words.title, "Ours");
    assert_eq!(plain(&tab.view().header.tab_title), "Ours · Bridge & Torch");
    assert_eq!(
        plain(&tab.then([UNDO]).view().header.tab_title),
        "Bridge & Torch"
    );
}

#[test]
fn the_remark_waits_for_the_win() {
    let posed = after(&format!("#mode=ask&{TOLD}"), []);
    assert_eq!(posed.workbench().words.words.remark, "");
    assert_says(&plain(&posed.workbench().intro), &["Two cross at a time"]);
    let note = |tab: &Tab| tab.console().note.as_ref().map(plain);
    let playing = posed.then([Action::Mode(Mode::Play)]).play("AB A");
    assert_eq!(plain(&playing.play_view().story.text), "It is late.");
    assert_eq!(note(&playing), None);
    let won = playing.play("CD B AB");
    assert_eq!(note(&won).unwrap(), "Well done");
    assert_says(
        &plain(won.share().result.as_ref().unwrap()),
        &["“Our trip”"],
    );
    assert_eq!(plain(&won.share().pictures.film.title), "Our trip");
}

#[test]
fn one_s_own_puzzle_is_no_lesson_and_leads_on_to_a_new_one() {
    let won = after(&format!("#mode=play&{TOLD}"), []).play(SOLUTION);
    assert!(won.view().header.heading.unwrap().place.is_empty());
    let next = won.console().buttons[0].clone();
    assert!(
        matches!(
            next,
            GameButton::AnotherPuzzle {
                has_twists: false,
                ..
            }
        ),
        "{next:?}"
    );
}

#[test]
fn a_day_has_its_theme_s_words_and_cast_and_keeps_its_short_link() {
    let tab = after("#day=383", []);
    assert!(!tab.play_view().story.text.is_empty() && tab.state.puzzle().given_names().is_some());
    let link = tab
        .state
        .shared_link(crate::web::state::sharing::Sharing::Challenge);
    assert_eq!(link.url(None, false).unwrap(), "#day=383");
}
