//! Files that come in and go out. A file that may be large is read in the worker.

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, DragEvent, Event, FileList, HtmlElement, HtmlInputElement, Url};

use super::{document, timers};
use crate::printable::printable;
use crate::web::state::drafts::NamedFile;
use crate::web::worker::jobs::BrowserFile;

/// The browser reads a download after the click has returned, so its address lasts this long.
const DOWNLOAD_MS: u32 = 60_000;

pub fn file_of(text: &str) -> Option<BrowserFile> {
    Blob::new_with_str_sequence(&Array::of1(&text.into()))
        .ok()
        .map(BrowserFile)
}

/// A small file's text. `None` if the file is larger than `most_bytes`, or cannot be read.
pub async fn text(BrowserFile(file): &BrowserFile, most_bytes: f64) -> Option<String> {
    if file.size() > most_bytes {
        return None;
    }
    file.text().await.ok()?.as_string()
}

fn first(files: Option<FileList>) -> Option<NamedFile> {
    files?.get(0).map(|file| NamedFile {
        name: printable(&file.name()),
        file: BrowserFile(file.into()),
    })
}

pub fn picked(event: &Event) -> Option<NamedFile> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = first(input.files());
    // So that picking the same file again, once it is fixed, is a change.
    input.set_value("");
    file
}

pub fn has_files(event: &Event) -> bool {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    transfer.is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
}

pub fn dropped(event: &Event) -> Option<NamedFile> {
    first(event.unchecked_ref::<DragEvent>().data_transfer()?.files())
}

pub fn pasted(event: &Event) -> Option<String> {
    event
        .unchecked_ref::<web_sys::ClipboardEvent>()
        .clipboard_data()?
        .get_data("text")
        .ok()
}

pub fn download(name: &str, BrowserFile(file): &BrowserFile) -> Option<()> {
    let url = Url::create_object_url_with_blob(file).ok()?;
    let link = document()?.create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    timers::after(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&url));
    Some(())
}
