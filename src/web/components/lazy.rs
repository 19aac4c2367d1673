//! The components that the sliders need not wait for.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::IS_PRERENDERING;
use super::common::{Button, set_to};
use crate::text::t;
use crate::web::part::{LoadError, part};
use crate::web::state::Action;
use crate::web::store;
use crate::web::view::Later;
use crate::web::view::dialog::DialogView;
use crate::web::view::play::PlayView;
use crate::web::view::sizes::SizesView;
use crate::web::view::watch::CardsView;
use crate::web::view::why::WhyView;

type Draw = fn(Content) -> Html;

/// Long enough for the first screen to be painted.
const PREFETCH_AFTER_MS: u32 = 100;

/// A [`Draw`] for one part. It must be written where it is used, for its code to go with that part.
macro_rules! draw {
    ($part:ident, $component:ty) => {
        |content| match content {
            Content::$part(view) => html! { <$component {view} /> },
            _ => Html::default(),
        }
    };
}

/// Defines [`Part`] and [`Content`], from each part's view, its module and its component.
macro_rules! parts {
    ($($part:ident($view:ty): $module:ident, $component:ty;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Part {
            $($part),*
        }

        /// What a part is to draw.
        #[derive(Clone, PartialEq)]
        pub enum Content {
            $($part($view)),*
        }

        impl Content {
            fn part(&self) -> Part {
                match self {
                    $(Self::$part(_) => Part::$part),*
                }
            }
        }

        impl Part {
            const ALL: [Self; [$(Self::$part),*].len()] = [$(Self::$part),*];

            async fn fetch(self) -> Result<Draw, LoadError> {
                match self {
                    $(Self::$part => $module().await),*
                }
            }
        }

        $(part!($module: Draw = draw!($part, $component));)*
    };
}

parts! {
    Cards(Rc<CardsView>): cards, super::watch::Cards;
    Play(Later<PlayView>): play, super::play::Play;
    Dialogs(Option<Later<DialogView>>): dialogs, super::dialogs::Modal;
    Why(Rc<WhyView>): why, super::why::Why;
    Sizes(SizesView): sizes, super::sizes::Sizes;
}

thread_local! {
    static LOADED: [Cell<Option<Draw>>; Part::ALL.len()] = Default::default();
}

impl Part {
    pub fn prefetch_all() {
        let one_by_one = async {
            for part in Self::ALL {
                part.load().await;
            }
            store::prefetch().await;
        };
        Timeout::new(PREFETCH_AFTER_MS, || spawn_local(one_by_one)).forget();
    }

    async fn load(self) {
        if let Some(draw) = store::with_later_messages(self.fetch()).await {
            LOADED.with(|loaded| loaded[self as usize].set(Some(draw)));
        }
    }

    fn loaded(self) -> Option<Draw> {
        LOADED.with(|loaded| loaded[self as usize].get())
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
    // It goes by what is drawn, since the prefetch may end between the render and the effect.
    let loaded = part.loaded();
    use_effect_with(
        is_needed && *absence == Absence::Awaited && loaded.is_none(),
        move |&is_awaited| {
            if is_awaited {
                spawn_local(async move {
                    part.load().await;
                    // This draws the part if it has arrived.
                    setter.set(Absence::Failed);
                });
            }
        },
    );
    // When it is next asked for, it is tried again.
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
    let setter = absence.setter();
    let dismiss = move |_| match part {
        Part::Dialogs => store::send(Action::Close),
        Part::Play | Part::Why => {
            // A set may have no other screen to retreat to.
            setter.set(Absence::Dismissed);
            store::send(Action::LeaveUnloadedScreen);
        }
        Part::Cards | Part::Sizes => setter.set(Absence::Dismissed),
    };
    let has_failed = *absence == Absence::Failed;
    html! {
        <div class="details unloaded" aria-busy={(!has_failed).then_some("true")}>
            if has_failed {
                <p class="problem" role="alert">{ t!("part-not-loaded") }</p>
            } else {
                <p>{ t!("loading") }</p>
            }
            <div class="row">
                if has_failed {
                    <Button onclick={set_to(&absence, Absence::Awaited)}>{ t!("try-again") }</Button>
                }
                // A dialog's box lies over the page.
                if has_failed || part == Part::Dialogs {
                    <Button onclick={dismiss}>{ t!("close") }</Button>
                }
            </div>
        </div>
    }
}
