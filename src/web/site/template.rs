//! The HTML of each page, made from the index.html that trunk has staged.

use dom_query::Document;
use yew::prelude::*;

use super::address::Address;
use super::files::Files;
use super::first_screen::FirstScreen;
use super::head;
use super::render::render;
use crate::locale::Locale;
use crate::text::{self, Text, t};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; \
    worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// What all pages share. Its addresses start from the site's folder.
pub struct Template {
    document: Document,
}

/// The names of the style sheets, by when they are needed.
pub struct SheetNames {
    pub first: Vec<String>,
    pub later: Vec<String>,
}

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
        Self { document }
    }

    /// Unlinks the style sheets, and gives their names.
    pub fn take_sheets(&mut self) -> SheetNames {
        let take = |selector| {
            let links = self.document.select(selector);
            links.remove();
            links
                .iter()
                .map(|link| link.attr_or("href", "").into())
                .collect()
        };
        // The later sheets go first, since the second selector would match them too.
        let later = take("link[data-later]");
        let first = take("link[rel=stylesheet]");
        SheetNames { first, later }
    }

    /// Has one script stand for all that hold up the first paint, and gives their names.
    pub fn replace_first_scripts(&mut self, joined: &str) -> Vec<String> {
        let scripts = self.document.select("script:not([type=module])");
        let names = scripts
            .iter()
            .map(|script| script.attr_or("src", "").into())
            .collect();
        scripts.set_attr("src", joined);
        for script in scripts.iter().skip(1) {
            script.remove();
        }
        names
    }

    /// Adds a `<link>` before those that preload the modules.
    pub fn add_link(&mut self, rel: &'static str, href: &'static str) {
        let link = render(html! { <link {rel} {href} /> });
        self.document
            .select_single("link[rel=modulepreload]")
            .before_html(link);
    }

    /// Points every address of one of these files into a folder.
    pub fn move_files(&mut self, files: &Files, folder: &str) {
        change_addresses(&self.document, |address| match files.get(address) {
            Ok(_) => format!("{folder}/{address}"),
            Err(_) => address.into(),
        });
    }

    pub fn sprites(&self) -> String {
        let sprites = self.document.select(".sprites defs");
        sprites.iter().map(|defs| defs.html().to_string()).collect()
    }

    /// A page that shows nothing of its own, and so can stand for any.
    pub fn shell(&self, site: &str) -> String {
        self.with_addresses_from(site).html().into()
    }

    /// A page's HTML. The catalogue of its language must be the present one.
    pub fn page(&self, screen: &FirstScreen, address: Option<&Address>) -> String {
        let site = match screen.page.path().matches('/').count() {
            0 => "./".into(),
            depth => "../".repeat(depth),
        };
        let document = self.with_addresses_from(&site);
        set_language(&document, screen.page.locale);
        let head = head::tags(screen, &site, address);
        document.select("title").replace_with_html(render(head));
        let content =
            html! { <><div id="stand-in">{ screen.stand_in() }</div>{ screen.article(&site) }</> };
        document.select("#page").after_html(render(content));
        document.html().into()
    }

    /// A copy whose addresses start with `site`, which leads to the site's folder.
    fn with_addresses_from(&self, site: &str) -> Document {
        let document = self.document.clone();
        change_addresses(&document, |address| format!("{site}{address}"));
        document
    }
}

/// Marks a page's language, and puts the messages that it shows until it runs in that language.
fn set_language(document: &Document, locale: Locale) {
    let language = locale.key();
    document.select("html").set_attr("lang", language);
    document
        .select(&format!("#fallback [lang={language}]"))
        .remove_attr("hidden");
    document
        .select(&format!("#fallback [lang]:not([lang={language}])"))
        .set_attr("hidden", "");
    // The whole `<noscript>` is replaced, since the parser takes what is in one for text.
    let without_script = html! {
        <noscript>
            <style>{ "#fallback [data-when] { display: none; }" }</style>
            <p>{ t!("start-without-script").plain() }</p>
        </noscript>
    };
    document
        .select("#fallback noscript")
        .replace_with_html(render(without_script));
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

/// Writes in the messages that are shown until the page runs. Each is in every language, since
/// any page may open in the reader's.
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
