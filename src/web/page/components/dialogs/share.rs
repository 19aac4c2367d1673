//! Passing the puzzle on.

use yew::prelude::*;

use super::copyable::copyable;
use super::export::download;
use crate::format::link;
use crate::web::drawing::parts::{Button, boxed, text};
use crate::web::page::browser::{address, sharing};
use crate::web::page::components::Dispatch;
use crate::web::page::state::State;
use crate::web::protocol::Format;

pub fn share(state: &State, dispatch: &Dispatch) -> Html {
    let save = boxed("div", "row", [download(state, Format::Puzzle, "Save the puzzle", dispatch)]);
    let Some(link) = link::write_safely(state.puzzle(), &state.view()) else {
        let why = "This puzzle is too long for a safe link: mail and chat apps would cut it short. Save it as a file, which opens again with “Bring a list”.";
        return boxed("div", "stack", [text("p", "", why), save]);
    };
    let url = address::base() + &link;
    let sheet = sharing::has_share_sheet().then(|| {
        let url = url.clone();
        Button::new("Send…")
            .icon("share")
            .view(Callback::from(move |_| sharing::open_share_sheet(&url)))
    });
    boxed("div", "stack", [copyable(state, "Link", "Copy link", url, sheet, dispatch), save])
}
