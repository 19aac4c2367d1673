//! The site's builder, which runs natively. It turns what trunk has staged into a release: the code
//! in a folder of its own, a page and a picture for each [`Page`], and a service worker.
//!
//! - `files` holds the site in memory, and `address` is where it will be published.
//! - `code` gathers the scripts, modules and styles. `imports` shortens the names in them, `catalogues`
//!   splits the messages, and `offline` writes the service worker.
//! - `first_screen` works out what a page shows. `template` makes its HTML, with the tags of `head`.
//! - `preview` paints a page's picture, from an SVG that `flatten` has prepared.
//! - `render` turns components into markup for all of these.
//!
//! It may use `locale`, `built_in`, `generate`, `link`, `text` and the rest of `web`.

mod address;
mod catalogues;
mod code;
mod files;
mod first_screen;
mod flatten;
mod head;
mod imports;
mod offline;
mod preview;
mod render;
mod template;

use std::path::Path;

use anyhow::Result;

use crate::link::{INDEX, Page};
use crate::text;
use address::Address;
use files::Files;
use first_screen::FirstScreen;
use preview::Painter;
use template::Template;

/// Rewrites a folder that trunk has staged. `address` is where the site will be published, if known.
///
/// # Errors
/// When the address is not plain, or a file is missing or cannot be written.
pub fn build(folder: &Path, address: Option<&str>) -> Result<()> {
    let address = address.map(Address::new).transpose()?;
    let staged = Files::read(folder)?;
    let mut site = staged.clone();
    text::write_for_page();

    let mut template = Template::new(&site.take_text(INDEX)?);
    let release = code::gather(&mut site, &mut template)?;
    let shell = format!("{release}/shell.html");
    site.insert(&shell, template.shell(offline::SITE_IN_SHELL));
    offline::add_service_worker(&mut site, &release, &shell);

    let painter = Painter::new(template.sprites());
    for page in Page::all() {
        text::set_locale(page.locale, text::source(page.locale));
        let screen = FirstScreen::of(page)?;
        site.insert(&preview::path(page), painter.paint(&screen)?);
        site.insert(
            &(page.path() + INDEX),
            template.page(&screen, address.as_ref()),
        );
    }
    if let Some(address) = &address {
        site.insert("sitemap.xml", address.sitemap());
    }
    site.replace_in(folder, &staged)
}
