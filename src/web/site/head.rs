//! The tags in a page's head that search engines and previews read.

use yew::prelude::*;

use super::address::Address;
use super::first_screen::FirstScreen;
use super::preview;
use crate::link::Page;
use crate::locale::Locale;
use crate::text::{self, Text, t};

/// `site` leads from the page to the site's folder, and is used where the address is not known.
///
/// There is no `og:url`, since some apps send their readers there in place of the link that was
/// shared, and so would lose its puzzle.
pub fn tags(screen: &FirstScreen, site: &str, address: Option<&Address>) -> Html {
    let page = screen.page;
    let site = address.map_or(site, Address::as_str);
    let translation = |locale| Page { locale, ..page }.url(site);
    let puzzle = screen.state.puzzle();
    let who = text::list((0..puzzle.people() as u32).map(|person| text::name(puzzle, person)));
    let (width, height) = preview::SIZE;
    html! {
        <>
            <title>{ screen.title().plain() }</title>
            <meta name="description" content={screen.description()} />
            if address.is_some() {
                <link rel="canonical" href={page.url(site)} />
            }
            for locale in Locale::ALL {
                <link rel="alternate" hreflang={locale.key()} href={translation(locale)} />
            }
            <link rel="alternate" hreflang="x-default" href={translation(Locale::English)} />
            <meta property="og:type" content="website" />
            <meta property="og:site_name" content={t!("title")} />
            <meta property="og:title" content={screen.heading()} />
            <meta property="og:description" content={preview_description(screen)} />
            <meta property="og:image" content={format!("{site}{}", preview::path(page))} />
            <meta property="og:image:width" content={width.to_string()} />
            <meta property="og:image:height" content={height.to_string()} />
            <meta property="og:image:alt" content={t!("preview-picture", who = who)} />
            <meta name="twitter:card" content="summary_large_image" />
        </>
    }
}

/// The front door's preview also stands for every puzzle that has no page, so it names no times.
fn preview_description(screen: &FirstScreen) -> Text {
    match screen.page.famous {
        Some(_) => screen.description(),
        None => t!("preview-of-any-puzzle"),
    }
}
