//! Writes the service worker, with the list of what it must keep.

use serde_json::json;

use super::files::Files;
use crate::link::Page;

/// Where the shell needs the site's address, which only the service worker knows.
pub const SITE_IN_SHELL: &str = "%SITE%";

const SCRIPTS: [&str; 2] = [
    include_str!("../../../static/download.js"),
    include_str!("../../../static/service-worker.js"),
];

/// The service worker keeps the front door and every file that the site has so far.
pub fn add_service_worker(site: &mut Files, release: &str, shell: &str) {
    let release = json!({
        "name": release,
        "files": std::iter::once("").chain(site.paths()).collect::<Vec<_>>(),
        "pages": Page::all().map(Page::path).collect::<Vec<_>>(),
        "shell": shell,
        "siteInShell": SITE_IN_SHELL,
    });
    let script = format!("const RELEASE = {release};\n\n{}", SCRIPTS.join("\n"));
    site.insert("service-worker.js", script);
}
