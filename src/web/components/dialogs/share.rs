//! Passing the puzzle on: one link, and a step away, every other form.

use std::rc::Rc;

use yew::prelude::*;

use super::export::Download;
use crate::locale::Locale;
use crate::puzzle::{Edit, limits};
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
    let ShareView {
        ref puzzle,
        mode,
        verdict,
        ..
    } = **view;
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
    let save = html! {
        <div class="row">
            <Download format={Format::Puzzle} puzzle={puzzle.clone()} />
            if view.can_join_set {
                <Button icon="list" onclick={store::on(Action::Open(Dialog::Make))}>{ t!("add-to-a-set") }</Button>
            }
        </div>
    };
    let pictures = folded(t!("pictures"), html! { <Pictures view={&view.pictures} /> });
    let Some(url) = link(false) else {
        return html! { <div class="stack"><p>{ t!("share-too-long") }</p>{ save }{ pictures }</div> };
    };
    let result = view
        .result
        .as_ref()
        .filter(|_| sharing == Sharing::Challenge);
    let words = match result {
        Some(result) => result.clone(),
        None if sharing == Sharing::HowQuickly => {
            t!("question-how-quickly", goal = text::goal(puzzle))
        }
        None => view.question.clone(),
    };
    let words = match &*puzzle.words().title {
        title if title.is_empty() || result.is_some() => words,
        title => t!("titled-question", title = title, question = words),
    };
    let message = Message {
        words: words.plain(),
        url: url.clone(),
    };
    let switch = |on: Sharing| {
        let label = match on {
            Sharing::HowQuickly => t!("ask-how-quickly"),
            Sharing::Moves => t!("include-moves"),
            _ => t!("include-answer"),
        };
        let next = if sharing == on {
            Sharing::unspoilt(mode)
        } else {
            on
        };
        html! { <Checkbox {label} checked={sharing == on} onchange={set_to(&chosen, next)} /> }
    };
    let (embedded, is_set) = (link(true).unwrap_or_default(), *sets_locale);
    html! {
        <div class="stack share">
            if let Some(Verdict::Short { total, by }) = verdict {
                <div class="row note" role="status">
                    { t!("share-torch-too-short", torch = text::total(puzzle, total - by)) }
                    <Button icon="flame" onclick={store::on(EditorAction::Edit(Edit::Torch(Some(total))))}>{ t!("use-enough-torch") }</Button>
                </div>
            } else if verdict == Some(Verdict::Impossible) {
                <p class="note">{ t!("share-impossible") }</p>
            }
            if result.is_some() {
                <Copyable value={message.whole()} label={t!("result")} action={t!("copy-result")} message={message.clone()} />
            } else {
                <p class="question">{ words }</p>
            }
            <Copyable value={url.clone()} label={t!("link")} action={t!("copy-link")} message={result.is_none().then_some(message)} />
            <div class="row spread">
                { for view.choices.iter().copied().map(switch) }
                if locale != Locale::English || catalogues::preferred() != locale {
                    <Checkbox label={t!("share-in-language", language = locale.own_name())} checked={is_set} onchange={move |_| sets_locale.set(!is_set)} />
                }
            </div>
            <p class="muted">{ effect(sharing).then(address::is_local().then(|| t!("share-local"))) }</p>
            <div class="folds">
                { folded(t!("qr-heading"), html! {
                    <Button class="scan" onclick={store::on(Action::Open(Dialog::Scan(url.clone())))}><QrCode link={url} />{ t!("show-the-room") }</Button>
                }) }
                { pictures }
                { folded(t!("embed"), html! {
                    <Copyable value={iframe(&embedded)} label={t!("embed-code")} action={t!("copy-embed-code")} />
                }) }
                if puzzle.people() <= limits::TOLD_PEOPLE {
                    { folded(t!("in-words"), html! {
                        <Copyable value={text::story(puzzle).plain()} label={t!("in-words")} action={t!("copy-words")} />
                    }) }
                }
            </div>
            { save }
        </div>
    }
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
        r#"<iframe src="{source}" title="{title}" width="100%" height="600" style="border:0" allow="fullscreen; clipboard-write; web-share"></iframe>"#
    )
}
