//! Where a release is cut: the component that each lazily loaded part draws.

use yew::prelude::*;

use super::lazy::{Content, Download, Draw, LazyPart};
use crate::web::part::part;

/// A [`Draw`] for one part. It is a macro so that its code is written inside that part's own
/// function, and so goes with that part.
macro_rules! draw {
    ($part:ident, $component:ty) => {
        |content| match content {
            Content::$part(view) => html! { <$component {view} /> },
            _ => Html::default(),
        }
    };
}

part!(cards: Draw = draw!(Cards, super::watch::Cards));
part!(play: Draw = draw!(Play, super::play::Play));
part!(dialogs: Draw = draw!(Dialogs, super::dialogs::Modal));
part!(why: Draw = draw!(Why, super::why::Why));
part!(sizes: Draw = draw!(Sizes, super::sizes::Sizes));

pub fn download(part: LazyPart) -> Download {
    Box::pin(async move {
        match part {
            LazyPart::Cards => cards().await,
            LazyPart::Play => play().await,
            LazyPart::Dialogs => dialogs().await,
            LazyPart::Why => why().await,
            LazyPart::Sizes => sizes().await,
        }
    })
}
