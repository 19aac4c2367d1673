//! The one other way to take a pasted text that is most worth offering.

use yew::prelude::*;

use super::correct;
use crate::built_in::famous::FAMOUS;
use crate::link::Mode;
use crate::puzzle::AmountError;
use crate::read::ReadFault;
use crate::read::paste::{self, Choices, PointMeaning, Preview};
use crate::read::setting::readings;
use crate::text::{self, t};
use crate::web::components::common::{Button, open_famous};
use crate::web::state::drafts::DraftsAction;
use crate::web::store;
use crate::web::view::dialog::PasteView;
use crate::web::worker::jobs::Pasted;

pub fn offer(view: &PasteView, pasted: &Pasted, choices: &Choices) -> Html {
    let fault = pasted.import.as_ref().err().map(|error| &error.fault);
    let is_too_precise = matches!(fault, Some(ReadFault::Amount(AmountError::TooPrecise(_))));
    let is_about_commas = matches!(
        fault,
        Some(
            ReadFault::TimesUnclear
                | ReadFault::OneNumberOrTwo(_)
                | ReadFault::TooManyCells
                | ReadFault::Amount(AmountError::Ambiguous(_))
        )
    );
    let may_have_decimal_commas = is_about_commas && !matches!(pasted.preview, Preview::Draft(..));
    let may_be_count = pasted
        .import
        .as_ref()
        .is_ok_and(|import| import.first_may_be_count);
    let is_unread_text = fault.is_some() && view.file.is_none();
    let famous = if is_unread_text {
        paste::famous_named(&view.draft.text)
    } else {
        None
    };
    html! {
        if let Some(text) = &pasted.as_answer {
            { check_as_answer(text, fault.is_some()) }
        } else if let Some(ReadFault::DoubtfulPoint(number)) = fault {
            { point_choice(number, choices) }
        } else if may_be_count {
            { count_switch(choices) }
        } else if is_too_precise && matches!(pasted.preview, Preview::Sheet(_)) {
            { round_decimals(choices) }
        } else if may_have_decimal_commas || choices.sheet.has_decimal_commas {
            { comma_switch(choices) }
        } else if choices.point.is_some() {
            { choose_point_again(choices) }
        } else if let Some(place) = famous {
            { famous_instead(place) }
        }
    }
}

fn check_as_answer(text: &str, is_primary: bool) -> Html {
    let class = classes!(is_primary.then_some("primary"));
    let onclick = store::on(DraftsAction::CheckInstead(text.into()));
    html! { <Button {class} {onclick}>{ t!("check-as-answer") }</Button> }
}

/// Switches the first number between a count of the people and someone's time.
fn count_switch(choices: &Choices) -> Html {
    let is_count = choices.first_is_count;
    let onclick = correct(choices, move |choices, _| {
        choices.first_is_count = !is_count;
    });
    let label = if is_count {
        t!("first-is-time")
    } else {
        t!("first-is-count")
    };
    html! { <Button {onclick}>{ label }</Button> }
}

fn round_decimals(choices: &Choices) -> Html {
    let onclick = correct(choices, |choices, _| choices.sheet.rounds = true);
    html! { <Button {onclick}>{ t!("round-decimals") }</Button> }
}

fn comma_switch(choices: &Choices) -> Html {
    let pressed = choices.sheet.has_decimal_commas;
    let onclick = correct(choices, move |choices, _| {
        choices.sheet.has_decimal_commas = !pressed;
    });
    html! { <Button {pressed} {onclick}>{ t!("commas-are-decimal") }</Button> }
}

fn choose_point_again(choices: &Choices) -> Html {
    let onclick = correct(choices, |choices, _| choices.point = None);
    html! { <Button icon="undo" {onclick}>{ t!("choose-point-again") }</Button> }
}

fn famous_instead(place: usize) -> Html {
    let label = t!("open-famous", title = text::built_in_title(&FAMOUS[place]));
    html! { <Button onclick={open_famous(place, Mode::Play)}>{ label }</Button> }
}

/// Asks about a number like `1.200` as a field does.
fn point_choice(number: &str, choices: &Choices) -> Html {
    let readings = readings(number, text::decimal_mark());
    let meanings = [PointMeaning::Decimal, PointMeaning::Thousands];
    let choose = |point| correct(choices, move |choices, _| choices.point = Some(point));
    html! {
        <>
            <span>{ t!("which-number") }</span>
            for (reading, point) in readings.into_iter().zip(meanings) {
                <Button onclick={choose(point)}><span translate="no">{ reading }</span></Button>
            }
        </>
    }
}
