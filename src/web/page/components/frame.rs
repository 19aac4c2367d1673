//! What stands around the puzzle: the header, notices, the rules in a line, and the footer.

use yew::prelude::*;

use super::Dispatch;
use crate::format::link::Mode;
use crate::puzzle::Puzzle;
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{Button, boxed, icon, say, text};
use crate::web::page::browser;
use crate::web::page::state::{Action, Dialog, Notice, Sharing};
use crate::words::{grouped, sentence};

#[derive(PartialEq)]
pub struct Header {
    pub mode: Mode,
    /// In an iframe, the link to the whole page.
    pub full_page: Option<String>,
    pub dispatch: Dispatch,
}

impl Part for Header {
    fn view(&self) -> Html {
        let Self { mode, full_page, dispatch } = self;
        let modes = Mode::ALL.into_iter().zip(["Watch", "Play", "Why"]).map(|(each, label)| {
            Button::new(label).pressed(each == *mode).view(dispatch.on(Action::Mode(each)))
        });
        let opens = |dialog| dispatch.on(Action::Dialog(Some(dialog)));
        let tools = [
            Button::new("Puzzles").icon("puzzles").view(opens(Dialog::Puzzles)),
            Button::new("Share").icon("share").view(opens(Dialog::Share(Sharing::usual(*mode)))),
            Button::symbol("theme", "Switch theme")
                .view(Callback::from(|_| browser::toggle_theme())),
        ];
        let leave = full_page.clone().map(
            |href| html! { <a {href} target="_blank" rel="noopener">{ say("Open in full") }</a> },
        );
        html! {
            <header>
                { boxed("h1", "", [icon("flame"), say("Bridge & Torch")]) }
                <nav class="switch" aria-label="Mode">{ modes.collect::<Html>() }</nav>
                { boxed("div", "tools", tools.into_iter().chain(leave)) }
            </header>
        }
    }
}

/// Drawn into the live region of index.html, since one that arrives with its text goes unread.
pub fn notice(notice: Option<&Notice>, dispatch: &Dispatch) -> Html {
    let (Some(notice), Some(region)) = (notice, browser::element("#notices")) else {
        return Html::default();
    };
    let (role, message, link) = match notice {
        Notice::Problem(message) => (Some("alert"), message, None),
        Notice::RefusedLink(message, link) => (Some("alert"), message, Some(link)),
        Notice::Remark(message) => (None, message, None),
    };
    let notice = html! {
        <div class="notice" key={message.as_str()}>
            <div>
                <p {role}>{ say(message) }</p>
                if let Some(link) = link {
                    <input type="text" readonly=true aria-label="The link that was refused" value={link.clone()} />
                }
            </div>
            { Button::symbol("close", "Dismiss").view(dispatch.on(Action::Notice(None))) }
        </div>
    };
    create_portal(notice, region)
}

/// The rules, in a line.
pub fn intro(puzzle: &Puzzle) -> Html {
    const SPELLED: [&str; 12] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
        "twelve",
    ];
    let spelled =
        |count: usize| SPELLED.get(count - 1).map_or_else(|| grouped(count), |&word| word.into());
    let noun = if puzzle.people() == 1 { "person" } else { "people" };
    let who = sentence(&format_args!(
        "{} {noun}, one torch, and no crossing without it",
        spelled(puzzle.people())
    ));
    let how = match puzzle.capacity() {
        _ if puzzle.people() == 1 => "There is nobody to wait for".into(),
        1 => "The bridge holds only one".into(),
        2 => "Two cross at a time, at the slower one’s pace".into(),
        room => format!("Up to {} cross at a time, at the slowest one’s pace", spelled(room)),
    };
    let load = puzzle.weight_limit().map(|limit| format!(", weighing {} at most", limit.load));
    text("p", "intro", format!("{who} {how}{}.", load.unwrap_or_default()))
}

#[derive(PartialEq)]
pub struct Footer(pub Mode);

impl Part for Footer {
    fn view(&self) -> Html {
        let keys = if self.0 == Mode::Play {
            [
                ("Tab, Space", "choose people"),
                ("1 to 9", "the same, from the game’s buttons"),
                ("← →", "cross"),
                ("Ctrl Z", "undo a move"),
            ]
        } else {
            [
                ("Space", "play or pause"),
                ("← →", "step"),
                ("Shift ← →", "start or end"),
                ("Ctrl Z", "undo an edit"),
            ]
        };
        let keys = keys.map(|(key, effect)| boxed("li", "", [text("kbd", "", key), say(effect)]));
        let promise = text("p", "", "Every answer is exact, and is worked out on your own device.");
        boxed("footer", "", [boxed("ul", "keys", keys), promise])
    }
}
