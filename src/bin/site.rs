//! Makes a release of the site from the files that trunk has staged. scripts/finish-page runs it.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let folder = std::env::args_os().nth(1).context("usage: site FOLDER")?;
    let address = std::env::var("SITE_URL").ok().filter(|url| !url.is_empty());
    bridge_torch::web::site::build(folder.as_ref(), address.as_deref())
}
