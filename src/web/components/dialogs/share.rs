//! Passing the puzzle on: its link, and folded under that, every other form.

use std::rc::Rc;

use yew::prelude::*;

use super::export::Download;
use crate::link::Mode;
use crate::locale::Locale;
use crate::puzzle::{Edit, Puzzle, limits};
use crate::solve::Verdict;
use crate::text::{self, Text, t};
use crate::web::browser::{address, catalogues};
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, Checkbox, Copyable, Message, QrCode, set_to};
use crate::web::components::pictures::Pictures;
use crate::web::state::Action;
use crate::web::state::dialog::Dialog;
use crate::web::state::editor::EditorAction;
use crate::web::state::sharing::Sharing;
use crate::web::store;
use crate::web::view::share::ShareView;
use crate::web::worker::jobs::Format;

#[component]
pub fn Share(ViewProps { view }: &ViewProps<Rc<ShareView>>) -> Html {
    let chosen = use_state(|| view.usual);
    let sharing = *chosen;
    let locale = text::locale();
    // A famous puzzle has a page in the sender's language, with a preview that matches their words.
    let has_own_page = view.links.iter().any(|link| link.own_page.is_some());
    let sets_locale = use_state(|| has_own_page && locale != Locale::English);
    let link = |embed| {
        let link = view.links.iter().find(|link| link.sharing == sharing)?;
        link.url(sets_locale.then_some(locale), embed)
    };
    let save = ways_to_keep(view);
    let pictures = folded(t!("pictures"), html! { <Pictures view={&view.pictures} /> });
    let Some(url) = link(false) else {
        return html! {
            <div class="stack"><p>{ t!("share-too-long") }</p>{ save }{ pictures }</div>
        };
    };
    let result = match sharing {
        Sharing::Challenge => view.result.clone(),
        _ => None,
    };
    let has_result = result.is_some();
    let words = result.unwrap_or_else(|| question(view, sharing));
    let message = Message {
        words: words.plain(),
        url: url.clone(),
    };
    let switches = view
        .choices
        .iter()
        .map(|&choice| sharing_switch(&chosen, choice, view.mode));
    let may_need_locale = locale != Locale::English || catalogues::preferred() != locale;
    let effect = effect(sharing).then(address::is_local().then(|| t!("share-local")));
    let embedded_url = link(true).unwrap_or_default();
    html! {
        <div class="stack share">
            { torch_warning(view) }
            if has_result {
                <Copyable
                    value={message.whole()}
                    label={t!("result")}
                    action={t!("copy-result")}
                    message={message.clone()}
                />
            } else {
                <p class="question">{ words }</p>
            }
            <Copyable
                value={url.clone()}
                label={t!("link")}
                action={t!("copy-link")}
                message={(!has_result).then_some(message)}
            />
            <div class="row spread">
                { for switches }
                if may_need_locale {
                    <Checkbox
                        label={t!("share-in-language", language = locale.own_name())}
                        checked={*sets_locale}
                        onchange={set_to(&sets_locale, !*sets_locale)}
                    />
                }
            </div>
            <p class="muted">{ effect }</p>
            <div class="folds">
                { folded(t!("qr-heading"), qr_code(url)) }
                { pictures }
                { folded(t!("embed"), embed_code(&embedded_url)) }
                if view.puzzle.people() <= limits::TOLD_PEOPLE {
                    { folded(t!("in-words"), in_words(&view.puzzle)) }
                }
            </div>
            { save }
        </div>
    }
}

/// The question that is sent with a link, after the puzzle's title if it has one.
fn question(view: &ShareView, sharing: Sharing) -> Text {
    let question = if sharing == Sharing::HowQuickly {
        t!("question-how-quickly", goal = text::goal(&view.puzzle))
    } else {
        view.question.clone()
    };
    let title = &*view.puzzle.words().title;
    if title.is_empty() {
        question
    } else {
        t!("titled-question", title = title, question = question)
    }
}

/// A box that is ticked while a choice is the one that is shared.
fn sharing_switch(chosen: &UseStateHandle<Sharing>, choice: Sharing, mode: Mode) -> Html {
    let label = match choice {
        Sharing::HowQuickly => t!("ask-how-quickly"),
        Sharing::Moves => t!("include-moves"),
        _ => t!("include-answer"),
    };
    let checked = **chosen == choice;
    let next = if checked {
        Sharing::unspoilt(mode)
    } else {
        choice
    };
    html! { <Checkbox {label} {checked} onchange={set_to(chosen, next)} /> }
}

/// Warns of a puzzle that cannot be done as it stands.
fn torch_warning(view: &ShareView) -> Html {
    let use_torch = |length| store::on(EditorAction::Edit(Edit::Torch(Some(length))));
    let too_short = |torch| {
        t!(
            "share-torch-too-short",
            torch = text::total(&view.puzzle, torch)
        )
    };
    html! {
        if let Some(Verdict::Short { total, by }) = view.verdict {
            <div class="row note" role="status">
                { too_short(total - by) }
                <Button icon="flame" onclick={use_torch(total)}>{ t!("use-enough-torch") }</Button>
            </div>
        } else if view.verdict == Some(Verdict::Impossible) {
            <p class="note">{ t!("share-impossible") }</p>
        }
    }
}

fn ways_to_keep(view: &ShareView) -> Html {
    let onclick = store::on(Action::Open(Dialog::Make));
    html! {
        <div class="row">
            <Download format={Format::Puzzle} puzzle={view.puzzle.clone()} />
            if view.can_join_set {
                <Button icon="list" {onclick}>{ t!("add-to-a-set") }</Button>
            }
        </div>
    }
}

fn qr_code(url: String) -> Html {
    let onclick = store::on(Action::Open(Dialog::Scan(url.clone())));
    html! { <Button class="scan" {onclick}><QrCode link={url} />{ t!("show-the-room") }</Button> }
}

fn embed_code(url: &str) -> Html {
    html! {
        <Copyable value={iframe(url)} label={t!("embed-code")} action={t!("copy-embed-code")} />
    }
}

fn in_words(puzzle: &Puzzle) -> Html {
    let value = text::story(puzzle).plain();
    html! { <Copyable {value} label={t!("in-words")} action={t!("copy-words")} /> }
}

fn folded(title: Text, content: Html) -> Html {
    html! { <details><summary>{ title }</summary>{ content }</details> }
}

/// What a link does.
fn effect(sharing: Sharing) -> Text {
    match sharing {
        Sharing::Question => t!("share-question-effect"),
        Sharing::Challenge => t!("share-challenge-effect"),
        Sharing::HowQuickly => t!("share-how-quickly-effect"),
        Sharing::Solution => t!("share-solution-effect"),
        Sharing::Explanation => t!("share-explanation-effect"),
        Sharing::Moves => t!("share-moves-effect"),
    }
}

fn iframe(url: &str) -> String {
    let [source, title] = [url, &t!("title").plain()].map(|text| text.replace('&', "&amp;"));
    format!(
        "<iframe src=\"{source}\" title=\"{title}\" width=\"100%\" height=\"600\" \
         style=\"border:0\" allow=\"fullscreen; clipboard-write; web-share\"></iframe>"
    )
}
