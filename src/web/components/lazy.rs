//! The parts of the page that the sliders need not wait for.
//!
//! A release is built with `--cfg split`, and scripts/finish-page then moves each part's code to a
//! module of its own. In any other build, a part is there from the start.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
#[cfg(split)]
use wasm_split_helpers::SplitLoaderError as LoadError;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::common::Button;
use crate::text::t;
use crate::web::store;
use crate::web::view::Later;
use crate::web::view::dialog::DialogView;
use crate::web::view::play::PlayView;
use crate::web::view::shell::SizesView;
use crate::web::view::watch::CardsView;
use crate::web::view::why::WhyView;

#[cfg(not(split))]
type LoadError = std::convert::Infallible;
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

        $(
            #[cfg(split)]
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn $module() -> Result<Draw, LoadError> {
                Ok(draw!($part, $component))
            }

            #[cfg(not(split))]
            fn $module() -> std::future::Ready<Result<Draw, LoadError>> {
                std::future::ready(Ok(draw!($part, $component)))
            }
        )*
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
        let draw = self.fetch().await.ok();
        LOADED.with(|loaded| loaded[self as usize].set(draw));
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

#[component]
pub fn Lazy(
    &Props {
        ref content,
        is_needed,
    }: &Props,
) -> Html {
    let part = content.part();
    let has_failed = use_state(|| false);
    let setter = has_failed.setter();
    // It goes by what is drawn, since the prefetch may end between the render and the effect.
    let loaded = part.loaded();
    use_effect_with(
        is_needed && !*has_failed && loaded.is_none(),
        move |&is_awaited| {
            if is_awaited {
                spawn_local(async move {
                    part.load().await;
                    setter.set(part.loaded().is_none());
                });
            }
        },
    );
    match loaded {
        Some(draw) => draw(content.clone()),
        None if !is_needed => Html::default(),
        None if *has_failed => html! {
            <div class="details unloaded">
                <p class="problem" role="alert">{ t!("part-not-loaded") }</p>
                <Button onclick={move |_| has_failed.set(false)}>{ t!("try-again") }</Button>
            </div>
        },
        None => html! { <p class="details unloaded" aria-busy="true">{ t!("loading") }</p> },
    }
}
