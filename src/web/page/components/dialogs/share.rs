//! Passing the puzzle on.

use yew::prelude::*;

use super::copyable::copyable;
use super::export::download;
use crate::web::drawing::parts::{Button, boxed, group, text};
use crate::web::page::browser::{address, sharing};
use crate::web::page::components::Dispatch;
use crate::web::page::components::panel::panel;
use crate::web::page::state::{Action, Dialog, Lane, Sharing, State};
use crate::web::protocol::Format;
use crate::words::counted;

const CHOICES: [(Sharing, &str, &str); 4] = [
    (Sharing::Challenge, "Challenge", "It opens in Play, and gives nothing away."),
    (Sharing::Solution, "Solution", "It opens in Watch, and plays the answer."),
    (Sharing::Explanation, "Explanation", "It opens in Why."),
    (Sharing::Moves, "Moves", "It opens in Play, with your moves so far."),
];

const LOCAL: &str = "The page is served from localhost, so this link will open only on this machine. Host the page to share it.";

pub fn share(state: &State, chosen: Sharing, dispatch: &Dispatch) -> Html {
    let save = download(state, Format::Puzzle, "Save the puzzle", dispatch);
    let Some(url) = state.link(state.shared_view(chosen), false) else {
        let why = "This puzzle is too long for a safe link: mail and chat apps would cut it short. Save it as a file, which opens again with “Bring a list”.";
        return boxed("div", "stack", [text("p", "", why), boxed("div", "row", [save])]);
    };
    let choices =
        CHOICES.iter().filter(|choice| state.can_share(choice.0)).map(|&(each, label, _)| {
            Button::new(label)
                .pressed(each == chosen)
                .view(dispatch.on(Action::Dialog(Some(Dialog::Share(each)))))
        });
    let sheet = sharing::has_share_sheet().then(|| {
        let url = url.clone();
        Button::new("Send…")
            .icon("share")
            .view(Callback::from(move |_| sharing::open_share_sheet(&url)))
    });
    let result = (state.has_won() && chosen == Sharing::Challenge).then(|| {
        copyable(state, "Result", "Copy result", format!("{} {url}", result(state)), None, dispatch)
    });
    boxed(
        "div",
        "stack",
        [
            group("switch small", "What to share", choices.collect()),
            text("p", "muted", CHOICES[chosen as usize].2),
            copyable(state, "Link", "Copy link", url, sheet, dispatch),
            result.unwrap_or_default(),
            if address::is_local() { text("p", "note", LOCAL) } else { Html::default() },
            boxed(
                "details",
                "",
                [text("summary", "", "Put it in another page"), embed(state, chosen, dispatch)],
            ),
            panel(state, Lane::Dialog, "Drawing the QR code", dispatch),
            boxed("div", "row", [save]),
        ],
    )
}

fn embed(state: &State, chosen: Sharing, dispatch: &Dispatch) -> Html {
    let source =
        state.link(state.shared_view(chosen), true).unwrap_or_default().replace('&', "&amp;");
    let snippet = format!(
        r#"<iframe src="{source}" title="Bridge &amp; Torch" width="100%" height="600" style="border:0" allow="fullscreen"></iframe>"#
    );
    copyable(state, "Embed code", "Copy embed code", snippet, None, dispatch)
}

/// A line that spoils nothing: no total, and no number of crossings.
fn result(state: &State) -> String {
    let hints = match state.play.game.hints_taken {
        0 => "no hints".into(),
        hints => counted(hints, "hint"),
    };
    format!(
        "Bridge & Torch: I got {} across with {hints}. Can you?",
        counted(state.puzzle().people(), "person")
    )
}
