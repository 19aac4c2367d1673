//! The address bar.

use web_sys::{History, window};

use super::{database, root_attribute, storage};
use crate::link::{INDEX, Page, SAFE_LENGTH, UNLINKED, foreign_query};

/// In the tab's own storage: the address as the page was left, and the fragment that it lacked.
const UNWRITTEN: &str = "unwritten";

pub fn read() -> String {
    window()
        .and_then(|window| window.location().href().ok())
        .unwrap_or_default()
}

/// The address without its query and fragment.
pub fn path() -> String {
    read().split(['?', '#']).next().unwrap_or_default().into()
}

/// The folder of all the site's pages. Only a release has more than one, and boot.js then names it.
pub fn folder_of_pages() -> Option<String> {
    root_attribute("data-site")
}

/// The address of the site's home page.
pub fn site() -> String {
    match folder_of_pages() {
        Some(folder) if path().ends_with(INDEX) => folder + INDEX,
        Some(folder) => folder,
        None => path(),
    }
}

pub fn page() -> Page {
    let page = folder_of_pages().and_then(|folder| Page::at(read().strip_prefix(&folder)?));
    page.unwrap_or_default()
}

/// The id of the stored puzzle that the address stands for, if it stands for one.
pub fn unlinked_id() -> Option<u64> {
    let address = read();
    let (_, fragment) = address.split_once('#')?;
    let id = fragment.strip_prefix(UNLINKED)?.strip_prefix('=')?;
    id.parse().ok()
}

fn history() -> Option<History> {
    window()?.history().ok()
}

/// What [`write`] kept with the present entry of the history. A link that is followed has none.
pub fn entry_state() -> Option<String> {
    history()?.state().ok()?.as_string()
}

/// The address, or the link of the stored puzzle that it stands for.
pub async fn link() -> String {
    if let Some(id) = unlinked_id()
        && let Some(fragment) = database::load(id).await
    {
        path() + &fragment
    } else {
        read()
    }
}

/// Keeps a fragment for a reload, which has already chosen its address by the time it is noticed.
pub fn leave_unwritten(fragment: &str) -> Option<()> {
    storage::write_for_tab(UNWRITTEN, &format!("{}\n{fragment}", read()))
}

/// Writes what [`leave_unwritten`] kept, if this is a return to the address that it was kept for.
pub async fn catch_up() -> Option<()> {
    let kept = storage::read_for_tab(UNWRITTEN)?;
    storage::write_for_tab(UNWRITTEN, "")?;
    let (left_address, fragment) = kept.split_once('\n')?;
    if !is_return()? || left_address != read() {
        return None;
    }
    if fragment.len() > SAFE_LENGTH {
        database::save(unlinked_id()?, || fragment.into()).await
    } else {
        write(page(), fragment, entry_state().as_deref())
    }
}

/// Whether the page was come to by a reload or through the history, and not by a link.
fn is_return() -> Option<bool> {
    let navigations = window()?.performance()?.get_entries_by_type("navigation");
    let kind = js_sys::Reflect::get(&navigations.get(0), &"type".into()).ok()?;
    Some(kind != "navigate")
}

/// Writes a page and a fragment in the present entry of the history. The `state` stays with that
/// entry, and is no part of the address.
pub fn write(page: Page, fragment: &str, state: Option<&str>) -> Option<()> {
    let query = foreign_query(&window()?.location().search().ok()?);
    // In full, since a path that starts with two slashes would be taken for a host.
    let address = format!("{}{query}{fragment}", page.url(&site()));
    history()?
        .replace_state_with_url(&state.into(), "", Some(&address))
        .ok()
}

/// Keeps a state with the present entry, and leaves its address as it is.
pub fn write_state(state: &str) -> Option<()> {
    history()?.replace_state(&state.into(), "").ok()
}

/// Goes to a fragment, in place of the present entry.
pub fn go_to(fragment: &str) -> Option<()> {
    window()?.location().replace(fragment).ok()
}

pub fn is_framed() -> bool {
    let Some(window) = window() else {
        return false;
    };
    matches!(window.parent(), Ok(Some(parent)) if parent != window)
}

/// Adds a copy of the present entry to the history.
pub fn duplicate_entry() -> Option<()> {
    let history = history()?;
    history.push_state(&history.state().ok()?, "").ok()
}

pub fn go_back() -> Option<()> {
    history()?.back().ok()
}

/// Whether the page is served from this machine, so that its links are no use to anyone else.
pub fn is_local() -> bool {
    let host = window()
        .and_then(|window| window.location().hostname().ok())
        .unwrap_or_default();
    ["localhost", "[::1]", "0.0.0.0"].contains(&&*host)
        || host.starts_with("127.")
        || host.ends_with(".localhost")
}
