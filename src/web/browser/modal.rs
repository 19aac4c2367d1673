//! Opening and closing a `<dialog>`.

use web_sys::HtmlDialogElement;
use yew::NodeRef;

/// Shows a dialog over the page, scrolled to its top.
pub fn open(dialog: &NodeRef) {
    if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
        _ = dialog.show_modal();
        dialog.set_scroll_top(0);
    }
}

pub fn close(dialog: &NodeRef) {
    if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
        dialog.close();
    }
}
