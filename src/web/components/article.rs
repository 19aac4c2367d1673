//! The article at the foot of a page. It is rendered at build time only, and needs no script.

use yew::prelude::*;

use super::ViewProps;
use crate::text::{self, t};
use crate::web::view::article::ArticleView;

#[component]
pub fn Article(ViewProps { view }: &ViewProps<ArticleView>) -> Html {
    html! {
        <div id="about" lang={text::locale().key()}>
            <div class="columns">
                <section aria-labelledby="riddle">
                    <h2 id="riddle">{ t!("article-riddle").plain() }</h2>
                    <p>{ view.riddle.plain() }</p>
                    if let Some(origin) = &view.origin {
                        <p class="muted">{ origin.plain() }</p>
                    }
                    <details>
                        <summary>{ t!("article-solution").plain() }</summary>
                        <p>{ view.verdict.clone() }</p>
                        <ol>
                            for crossing in &view.crossings {
                                <li>{ crossing.plain() }</li>
                            }
                        </ol>
                    </details>
                </section>
                <nav aria-labelledby="more-puzzles">
                    <h2 id="more-puzzles">{ t!("article-more").plain() }</h2>
                    <ul>
                        for (title, href) in &view.others {
                            <li><a href={href.clone()}>{ title.plain() }</a></li>
                        }
                    </ul>
                    <ul class="languages">
                        for (locale, href) in &view.translations {
                            <li>
                                <a href={href.clone()} hreflang={locale.key()} lang={locale.key()}>
                                    { locale.own_name() }
                                </a>
                            </li>
                        }
                    </ul>
                </nav>
            </div>
        </div>
    }
}
