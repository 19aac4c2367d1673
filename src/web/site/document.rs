//! The HTML of each page, made from the index.html that trunk has staged.

use dom_query::Document;
use yew::prelude::*;

use super::address::Address;
use super::files::Files;
use super::first_screen::FirstScreen;
use super::{preview, render};
use crate::link::Page;
use crate::locale::Locale;
use crate::text::{self, Text, t};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; \
    worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// What all pages share. Its addresses start from the site's folder.
pub struct Template(Document);

impl Template {
    pub fn new(staged: &str) -> Self {
        let document = Document::from(staged);
        // trunk leaves some of its own instructions behind.
        document.select("link[data-trunk]").remove();
        document.select("script").remove_attr("data-integrity");
        let policy = html! { <meta http-equiv="Content-Security-Policy" content={POLICY} /> };
        document.select("meta[charset]").after_html(render(policy));
        change_addresses(&document, |address| address.trim_start_matches("./").into());
        add_start_messages(&document);
        Self(document)
    }

    /// Unlinks the style sheets, and gives their names: those that are marked as later, and the others.
    pub fn take_sheets(&mut self) -> (Vec<String>, Vec<String>) {
        let take = |selector| {
            let links = self.0.select(selector);
            links.remove();
            links
                .iter()
                .map(|link| link.attr_or("href", "").into())
                .collect()
        };
        (take("link[data-later]"), take("link[rel=stylesheet]"))
    }

    /// Has one script stand for all that hold up the first paint, and gives their names.
    pub fn replace_first_scripts(&mut self, joined: &str) -> Vec<String> {
        let scripts = self.0.select("script:not([type=module])");
        let names = scripts
            .iter()
            .map(|it| it.attr_or("src", "").into())
            .collect();
        scripts.set_attr("src", joined);
        scripts.iter().skip(1).for_each(|script| script.remove());
        names
    }

    pub fn link(&mut self, rel: &'static str, href: &'static str) {
        let link = render(html! { <link {rel} {href} /> });
        self.0
            .select_single("link[rel=modulepreload]")
            .before_html(link);
    }

    pub fn move_files(&mut self, files: &Files, folder: &str) {
        change_addresses(&self.0, |address| match files.get(address) {
            Ok(_) => format!("{folder}/{address}"),
            Err(_) => address.into(),
        });
    }

    pub fn sprites(&self) -> String {
        let sprites = self.0.select(".sprites defs");
        sprites.iter().map(|it| it.html().to_string()).collect()
    }

    /// A page that shows nothing of its own, and so can stand for any.
    pub fn shell(&self, site: &str) -> String {
        self.placed(site).html().into()
    }

    /// The page is in the present language.
    pub fn page(&self, screen: &FirstScreen, address: Option<&Address>) -> String {
        let page = screen.page;
        let site = match page.path().matches('/').count() {
            0 => "./".into(),
            depth => "../".repeat(depth),
        };
        let document = self.placed(&site);
        let language = page.locale.key();
        document.select("html").set_attr("lang", language);
        document
            .select("title")
            .replace_with_html(render(head(screen, &site, address)));
        document
            .select(&format!("#fallback [lang={language}]"))
            .remove_attr("hidden");
        document
            .select(&format!("#fallback [lang]:not([lang={language}])"))
            .set_attr("hidden", "");
        // A parser that runs scripts, as this one supposes, takes what is in it for text.
        let without_script = html! {
            <noscript>
                <style>{ "#fallback [data-when] { display: none; }" }</style>
                <p>{ t!("start-without-script").plain() }</p>
            </noscript>
        };
        document
            .select("#fallback noscript")
            .replace_with_html(render(without_script));
        let content =
            html! { <><div id="stand-in">{ screen.stand_in() }</div>{ screen.article(&site) }</> };
        document.select("#page").after_html(render(content));
        document.html().into()
    }

    fn placed(&self, site: &str) -> Document {
        let document = self.0.clone();
        change_addresses(&document, |address| format!("{site}{address}"));
        document
    }
}

fn change_addresses(document: &Document, change: impl Fn(&str) -> String) {
    for (selector, attribute) in [
        ("link[href], a:not([data-reload])", "href"),
        ("script[src]", "src"),
    ] {
        for element in document.select(selector).nodes() {
            element.set_attr(attribute, &change(&element.attr_or(attribute, "")));
        }
    }
}

/// What search engines and previews read. There is no `og:url`, since some apps send their readers
/// there in place of the link that was shared, and so would lose its puzzle.
fn head(screen: &FirstScreen, site: &str, address: Option<&Address>) -> Html {
    let page = screen.page;
    let site = address.map_or(site, Address::as_str);
    let translation = |locale| Page { locale, ..page }.url(site);
    let puzzle = screen.state.puzzle();
    let who = text::list((0..puzzle.people() as u32).map(|it| text::name(puzzle, it)));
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

/// Each is in every language, since any page may open in the reader's.
fn add_start_messages(document: &Document) {
    document.select("[data-when]").set_html("");
    for locale in Locale::ALL {
        text::set_locale(locale, text::source(locale));
        for (state, message) in [
            ("loading", t!("start-loading")),
            ("unsupported", t!("start-unsupported")),
            ("unloaded", t!("start-unloaded")),
            ("crashed", t!("start-crashed")),
        ] {
            let words = html! {
                <span lang={locale.key()} hidden={locale != Locale::English}>{ with_links(&message) }</span>
            };
            document
                .select(&format!("[data-when={state}]"))
                .append_html(render(words));
        }
    }
}

/// The first words that stand out reload the page, and the next lead to the front door.
fn with_links(message: &Text) -> Html {
    let run = |(index, (words, stands_out))| match (stands_out, index) {
        (false, _) => html! { { words } },
        (true, 1) => html! { <a href="" data-reload="">{ words }</a> },
        (true, _) => html! { <a href="">{ words }</a> },
    };
    message.runs().enumerate().map(run).collect()
}
