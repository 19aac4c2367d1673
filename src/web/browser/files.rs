//! Files that come in and go out. Their contents are read in the worker.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, DragEvent, Event, FileList, HtmlElement, HtmlInputElement, Url};

use super::document;
use crate::printable::printable;
use crate::web::state::drafts::NamedFile;
use crate::web::worker::jobs::BrowserFile;

pub fn file_of(text: &str) -> Option<BrowserFile> {
    Blob::new_with_str_sequence(&Array::of1(&text.into()))
        .ok()
        .map(BrowserFile)
}

pub async fn text(BrowserFile(file): &BrowserFile) -> Option<String> {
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
    // The browser reads it after the click has returned.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}
