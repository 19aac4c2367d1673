//! Parts of the page that may lag behind the puzzle, and that say so while they do.

use yew::prelude::*;

use super::{Button, flag};
use crate::text::{Text, t};
use crate::web::hooks::{Waiting, use_held, use_is_visible};

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub waiting: Option<Waiting>,
    /// What is being done, such as "Counting".
    pub doing: Text,
    #[prop_or_default]
    pub children: Html,
}

/// What a job gives. While a worker is at it, the earlier content holds its place: the style sheet
/// hides that, and shows the progress, unless the wait is too brief to notice.
#[component]
pub fn Panel(
    PanelProps {
        waiting,
        doing,
        children,
    }: &PanelProps,
) -> Html {
    let is_busy = matches!(waiting, Some(Waiting::Progress(_)));
    let content = use_held(children.clone(), is_busy);
    let progress = |percent: u8| t!("progress", doing = doing, percent = usize::from(percent));
    html! {
        <div class="panel" aria-busy={flag(is_busy)}>
            <div class="content">{ content }</div>
            if let Some(Waiting::Progress(percent)) = waiting {
                <p class="waiting">{ progress(*percent) }</p>
            } else if let Some(Waiting::Failed(retry)) = waiting {
                <Failure {retry} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FailureProps {
    pub retry: Callback<()>,
}

#[component]
pub fn Failure(FailureProps { retry }: &FailureProps) -> Html {
    html! {
        <div class="row">
            <p class="problem" role="alert">{ t!("worker-stopped") }</p>
            <Button onclick={retry.reform(drop)}>{ t!("try-again") }</Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DeferredProps {
    /// Whether a slider is moving.
    pub is_moving: bool,
    pub children: Html,
}

/// Leaves its children as they are while a slider moves and they are off the screen.
#[component]
pub fn Deferred(
    DeferredProps {
        is_moving,
        children,
    }: &DeferredProps,
) -> Html {
    let element = use_node_ref();
    let is_paused = !use_is_visible(element.clone()) && *is_moving;
    let children = use_held(children.clone(), is_paused);
    html! {
        <div ref={element} class="deferred" aria-busy={is_paused.then_some("true")}>
            { children }
        </div>
    }
}
