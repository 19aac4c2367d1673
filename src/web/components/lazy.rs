//! Draws a part of the page that the sliders need not wait for, or says why it is not there.
//!
//! Some parts hold others, so this names no part's component. `parts.rs` does, and the app hands
//! its `download` to [`set_downloader`].

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::IS_PRERENDERING;
use super::common::{Button, set_to};
use crate::text::t;
use crate::web::browser::timers;
use crate::web::part::LoadError;
use crate::web::state::Action;
use crate::web::store;
use crate::web::view::Later;
use crate::web::view::dialog::DialogView;
use crate::web::view::play::PlayView;
use crate::web::view::sizes::SizesView;
use crate::web::view::watch::CardsView;
use crate::web::view::why::WhyView;

/// Long enough for the first screen to be painted.
const PREFETCH_AFTER_MS: u32 = 100;

/// The way in to a part. Code that is reached only through this pointer goes with the part.
pub type Draw = fn(Content) -> Html;
pub type Download = Pin<Box<dyn Future<Output = Result<Draw, LoadError>>>>;
type Downloader = fn(LazyPart) -> Download;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LazyPart {
    Cards,
    Play,
    Dialogs,
    Why,
    Sizes,
}

/// What a part is to draw.
#[derive(Clone, PartialEq)]
pub enum Content {
    Cards(Rc<CardsView>),
    Play(Later<PlayView>),
    Dialogs(Option<Later<DialogView>>),
    Why(Rc<WhyView>),
    Sizes(SizesView),
}

impl Content {
    fn part(&self) -> LazyPart {
        match self {
            Self::Cards(_) => LazyPart::Cards,
            Self::Play(_) => LazyPart::Play,
            Self::Dialogs(_) => LazyPart::Dialogs,
            Self::Why(_) => LazyPart::Why,
            Self::Sizes(_) => LazyPart::Sizes,
        }
    }
}

thread_local! {
    static DOWNLOADER: Cell<Option<Downloader>> = const { Cell::new(None) };
    static LOADED: RefCell<Vec<(LazyPart, Draw)>> = const { RefCell::new(Vec::new()) };
}

/// Sets the way to download a part. It must be called before any [`Lazy`] is drawn.
pub fn set_downloader(downloader: Downloader) {
    DOWNLOADER.set(Some(downloader));
}

/// Loads every part, one by one, once the first screen has been painted.
pub fn prefetch_all() {
    let one_by_one = async {
        for part in LazyPart::ALL {
            part.load().await;
        }
        store::prefetch().await;
    };
    timers::after(PREFETCH_AFTER_MS, || spawn_local(one_by_one));
}

impl LazyPart {
    /// In the order in which they are prefetched.
    const ALL: [Self; 5] = [
        Self::Cards,
        Self::Play,
        Self::Dialogs,
        Self::Why,
        Self::Sizes,
    ];

    async fn load(self) {
        if let Some(download) = DOWNLOADER.get()
            && let Some(draw) = store::with_later_messages(download(self)).await
            && self.loaded().is_none()
        {
            LOADED.with_borrow_mut(|loaded| loaded.push((self, draw)));
        }
    }

    fn loaded(self) -> Option<Draw> {
        LOADED.with_borrow(|loaded| {
            let &(_, draw) = loaded.iter().find(|&&(part, _)| part == self)?;
            Some(draw)
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub content: Content,
    #[prop_or(true)]
    pub is_needed: bool,
}

/// What has come of a part that has not arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Absence {
    Awaited,
    Failed,
    Dismissed,
}

#[component]
pub fn Lazy(
    &Props {
        ref content,
        is_needed,
    }: &Props,
) -> Html {
    let part = content.part();
    let absence = use_state(|| Absence::Awaited);
    let setter = absence.setter();
    // The effect goes by what is drawn, since the prefetch may end before the effect runs.
    let loaded = part.loaded();
    let is_awaited = is_needed && *absence == Absence::Awaited && loaded.is_none();
    use_effect_with(is_awaited, move |&is_awaited| {
        if is_awaited {
            spawn_local(async move {
                part.load().await;
                // This draws again, and the failure shows only if the part is still missing.
                setter.set(Absence::Failed);
            });
        }
    });
    // A part that has failed is tried again when it is next asked for.
    let setter = absence.setter();
    use_effect_with(is_needed, move |&is_needed| {
        if !is_needed {
            setter.set(Absence::Awaited);
        }
    });
    if let Some(draw) = loaded {
        return draw(content.clone());
    }
    if IS_PRERENDERING || !is_needed || *absence == Absence::Dismissed {
        return Html::default();
    }
    placeholder(part, &absence)
}

/// Says that a part is on its way, or that it has failed.
fn placeholder(part: LazyPart, absence: &UseStateHandle<Absence>) -> Html {
    let setter = absence.setter();
    let dismiss = move |_| match part {
        LazyPart::Dialogs => store::send(Action::Close),
        LazyPart::Play | LazyPart::Why => {
            // A set may have no other screen to retreat to.
            setter.set(Absence::Dismissed);
            store::send(Action::LeaveUnloadedScreen);
        }
        LazyPart::Cards | LazyPart::Sizes => setter.set(Absence::Dismissed),
    };
    let has_failed = **absence == Absence::Failed;
    // A dialog's box lies over the page, so it can be closed even while it waits.
    let can_be_dismissed = has_failed || part == LazyPart::Dialogs;
    html! {
        <div class="details unloaded" aria-busy={(!has_failed).then_some("true")}>
            if has_failed {
                <p class="problem" role="alert">{ t!("part-not-loaded") }</p>
            } else {
                <p>{ t!("loading") }</p>
            }
            <div class="row">
                if has_failed {
                    <Button onclick={set_to(absence, Absence::Awaited)}>{ t!("try-again") }</Button>
                }
                if can_be_dismissed {
                    <Button onclick={dismiss}>{ t!("close") }</Button>
                }
            </div>
        </div>
    }
}
