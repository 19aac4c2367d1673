//! Saving an SVG that is on the page as a file that stands alone.
//!
//! `flatten` writes the SVG out so that it needs nothing of the page. This file makes an SVG file, a PNG
//! or the pixels of a GIF's frame from that, and hands a finished GIF to the browser.
//!
//! It may use `worker` and the rest of `browser`.

mod flatten;

use flatten::flattened;
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, Element, File, FilePropertyBag,
    HtmlCanvasElement, HtmlImageElement, Node,
};

use super::{document, files, sharing};
use crate::web::worker::jobs::BrowserFile;

const PNG_SCALE: u32 = 2;

/// An SVG on the page.
pub struct Picture(Element);

impl Picture {
    /// The picture that is the first child of an element.
    pub fn inside(holder: Node) -> Option<Self> {
        holder
            .unchecked_into::<Element>()
            .first_element_child()
            .map(Self)
    }

    pub fn to_svg(&self) -> Option<BrowserFile> {
        let parts = Array::of1(&flattened(&self.0)?.into());
        let options = BlobPropertyBag::new();
        options.set_type("image/svg+xml");
        let blob = Blob::new_with_str_sequence_and_options(&parts, &options).ok()?;
        Some(BrowserFile(blob))
    }

    pub async fn to_png(&self) -> Option<BrowserFile> {
        let canvas = self.painted(PNG_SCALE).await?.canvas()?;
        let encoded = Promise::new(&mut |resolve: Function, reject: Function| {
            if let Err(error) = canvas.to_blob(&resolve) {
                _ = reject.call1(&error, &error);
            }
        });
        encoded.await.ok()?.dyn_into().ok().map(BrowserFile)
    }

    /// The picture in RGBA, at its own size.
    pub async fn pixels(&self) -> Option<Vec<u8>> {
        let context = self.painted(1).await?;
        let canvas = context.canvas()?;
        let image = context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into());
        Some(image.ok()?.data().0)
    }

    async fn painted(&self, scale: u32) -> Option<CanvasRenderingContext2d> {
        let markup = js_sys::encode_uri_component(&flattened(&self.0)?);
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&format!("data:image/svg+xml,{markup}"));
        image.decode().await.ok()?;

        let canvas: HtmlCanvasElement = document()?.create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(image.natural_width() * scale);
        canvas.set_height(image.natural_height() * scale);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(scale.into(), scale.into()).ok()?;
        context
            .draw_image_with_html_image_element(&image, 0.0, 0.0)
            .ok()?;
        Some(context)
    }
}

/// A finished GIF, which the browser holds.
#[derive(Clone, PartialEq)]
pub struct GifFile(File);

impl GifFile {
    pub fn new(bytes: &[u8], name: &str) -> Option<Self> {
        let parts = Array::of1(&Uint8Array::from(bytes));
        let options = FilePropertyBag::new();
        options.set_type("image/gif");
        let file = File::new_with_u8_array_sequence_and_options(&parts, name, &options).ok()?;
        Some(Self(file))
    }

    pub fn download(&self) {
        files::download(&self.0.name(), &BrowserFile(self.0.clone().into()));
    }

    pub fn can_be_sent(&self) -> bool {
        sharing::can_send(&self.0)
    }

    /// Opens the share sheet, and says whether it opened.
    pub async fn send(&self) -> bool {
        sharing::send(&self.0).await
    }
}
