//! Passing the puzzle on.

use yew::prelude::*;

use super::copyable::Copyable;
use super::export::Download;
use super::qr_code::QrCode;
use crate::puzzle::Puzzle;
use crate::text::{Text, t};
use crate::web::browser::{address, sharing};
use crate::web::components::common::Button;
use crate::web::hooks::use_dispatch;
use crate::web::state::links::{Links, Sharing};
use crate::web::state::shell::{self, Dialog};
use crate::web::worker::jobs::Format;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub links: Links,
    pub sharing: Sharing,
    pub puzzle: Puzzle,
    /// If the game is won: how many hints it took.
    pub won_with_hints: Option<usize>,
}

#[component]
pub fn Share(&Props { ref links, sharing: chosen, ref puzzle, won_with_hints }: &Props) -> Html {
    let dispatch = use_dispatch();
    let save = html! { <div class="row"><Download format={Format::Puzzle} puzzle={puzzle.clone()} /></div> };
    let Some(url) = links.url(chosen, false).map(AttrValue::from) else {
        return html! { <div class="stack"><p>{ t!("share-too-long") }</p>{ save }</div> };
    };
    let send = {
        let url = url.clone();
        move |_| sharing::open_share_sheet(&t!("title").plain(), &url)
    };
    html! {
        <div class="stack">
            <div class="switch small" role="group" aria-label={t!("what-to-share")}>
                for each in Sharing::ALL.into_iter().filter(|&each| links.can_share(each)) {
                    <Button pressed={each == chosen} onclick={dispatch.on(shell::Action::Open(Dialog::Share(each)))}>{ words(each).0 }</Button>
                }
            </div>
            <p class="muted">{ words(chosen).1 }</p>
            <Copyable value={&url} label={t!("link")} action={t!("copy-link")}>
                if sharing::has_share_sheet() {
                    <Button icon="share" onclick={send}>{ t!("send") }</Button>
                }
            </Copyable>
            // The result spoils nothing: it has no total, and no number of crossings.
            if let Some(hints) = won_with_hints.filter(|_| chosen == Sharing::Challenge) {
                <Copyable value={t!("result-line", people = puzzle.people(), hints = hints, link = &*url).plain()}
                    label={t!("result")} action={t!("copy-result")} />
            }
            if address::is_local() {
                <p class="note">{ t!("share-local") }</p>
            }
            <details>
                <summary>{ t!("embed") }</summary>
                <Copyable value={iframe(&links.url(chosen, true).unwrap_or_default())} label={t!("embed-code")} action={t!("copy-embed-code")} />
            </details>
            <QrCode link={url} />
            { save }
        </div>
    }
}

/// A choice's name, and what its link does.
fn words(sharing: Sharing) -> (Text, Text) {
    match sharing {
        Sharing::Challenge => (t!("share-challenge"), t!("share-challenge-effect")),
        Sharing::Solution => (t!("share-solution"), t!("share-solution-effect")),
        Sharing::Explanation => (t!("share-explanation"), t!("share-explanation-effect")),
        Sharing::Moves => (t!("share-moves"), t!("share-moves-effect")),
    }
}

fn iframe(url: &str) -> String {
    let [source, title] = [url, &t!("title").plain()].map(|text| text.replace('&', "&amp;"));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="600" style="border:0" allow="fullscreen"></iframe>"#
    )
}
