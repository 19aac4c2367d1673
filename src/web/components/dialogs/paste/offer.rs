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
    let famous =
        paste::famous_named(&view.draft.text).filter(|_| fault.is_some() && view.file.is_none());
    html! {
        if let Some(text) = &pasted.as_answer {
            <Button class={classes!(fault.map(|_| "primary"))} onclick={store::on(DraftsAction::CheckInstead(text.as_str().into()))}>{ t!("check-as-answer") }</Button>
        } else if let Some(ReadFault::DoubtfulPoint(number)) = fault {
            { point_choice(number, choices) }
        } else if pasted.import.as_ref().is_ok_and(|it| it.first_may_be_count) {
            <Button onclick={correct(choices, |it, _| it.first_is_count ^= true)}>
                { if choices.first_is_count { t!("first-is-time") } else { t!("first-is-count") } }
            </Button>
        } else if is_too_precise && matches!(pasted.preview, Preview::Sheet(_)) {
            <Button onclick={correct(choices, |it, _| it.sheet.rounds = true)}>{ t!("round-decimals") }</Button>
        } else if may_have_decimal_commas || choices.sheet.has_decimal_commas {
            <Button pressed={choices.sheet.has_decimal_commas} onclick={correct(choices, |it, _| it.sheet.has_decimal_commas ^= true)}>
                { t!("commas-are-decimal") }
            </Button>
        } else if choices.point.is_some() {
            <Button icon="undo" onclick={correct(choices, |it, _| it.point = None)}>{ t!("choose-point-again") }</Button>
        } else if let Some(place) = famous {
            <Button onclick={open_famous(place, Mode::Play)}>{ t!("open-famous", title = text::built_in_title(&FAMOUS[place])) }</Button>
        }
    }
}

/// Asks about a number like `1.200` as a field does.
fn point_choice(number: &str, choices: &Choices) -> Html {
    let readings = readings(number, text::decimal_mark());
    html! {
        <>
            <span>{ t!("which-number") }</span>
            for (reading, point) in readings.into_iter().zip([PointMeaning::Decimal, PointMeaning::Thousands]) {
                <Button onclick={correct(choices, move |it, _| it.point = Some(point))}><span translate="no">{ reading }</span></Button>
            }
        </>
    }
}
