//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use crate::text::t;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
}

#[component]
pub fn QrCode(Props { link }: &Props) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low) else {
        return html! { <p class="muted">{ t!("qr-too-long") }</p> };
    };
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label={t!("qr-code")}>
            <path d={modules} />
        </svg>
    }
}
