//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::web::drawing::parts::text;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn qr_code(link: &str) -> Html {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return text("p", "muted", "This link is too long for a QR code.");
    };
    let mut modules = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! { <svg class="qr" viewBox={view_box} role="img" aria-label="The link as a QR code"><path d={modules} /></svg> }
}
