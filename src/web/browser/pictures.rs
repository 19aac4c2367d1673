//! Saving an SVG that is on the page as a file that stands alone.

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, Element, FilePropertyBag, HtmlCanvasElement,
    HtmlImageElement, HtmlLinkElement, Response, XmlSerializer, window,
};

use super::{document, element, root_attribute};
use crate::web::worker::jobs::BrowserFile;

const NAMESPACE: Option<&str> = Some("http://www.w3.org/2000/svg");
/// What the style sheets may set. A drawing program knows these as attributes.
const INHERITED: [&str; 14] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-dasharray",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
    "color",
    "stop-color",
];
const PNG_SCALE: u32 = 2;

pub fn as_svg(picture: &Element) -> Option<BrowserFile> {
    let options = BlobPropertyBag::new();
    options.set_type("image/svg+xml");
    Blob::new_with_str_sequence_and_options(&Array::of1(&markup(picture)?.into()), &options)
        .ok()
        .map(BrowserFile)
}

async fn painted(markup: &str, scale: u32) -> Option<CanvasRenderingContext2d> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!(
        "data:image/svg+xml,{}",
        js_sys::encode_uri_component(markup)
    ));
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

/// The page's style sheets and sprites, as markup for [`pixels`].
pub async fn backing() -> Option<String> {
    let mut backing = String::new();
    for link in all(&element("head")?, "link[rel=stylesheet]")? {
        // The link's own address is relative to a page that may have been left.
        let address = link
            .unchecked_into::<HtmlLinkElement>()
            .sheet()?
            .href()
            .ok()??;
        let response = window()?.fetch_with_str(&address).await.ok()?;
        let sheet = response
            .unchecked_into::<Response>()
            .text()
            .ok()?
            .await
            .ok()?
            .as_string()?;
        backing.extend(["<style><![CDATA[", &sheet, "]]></style>"]);
    }
    for sheet in all(&element("head")?, "style")? {
        backing += &serialized(&sheet)?;
    }
    for sprites in all(&element("body")?, ".sprites defs")? {
        backing += &serialized(&sprites)?;
    }
    Some(backing)
}

/// A picture in RGBA. Writing its styles out would take too long for the frames of a film.
pub async fn pixels(picture: &Element, backing: &str) -> Option<Vec<u8>> {
    picture
        .set_attribute(
            "data-theme",
            &root_attribute("data-theme").unwrap_or_default(),
        )
        .ok()?;
    let markup = serialized(picture)?;
    let context = painted(
        &[markup.strip_suffix("</svg>")?, backing, "</svg>"].concat(),
        1,
    )
    .await?;
    let canvas = context.canvas()?;
    let image = context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into());
    Some(image.ok()?.data().0)
}

pub fn as_gif(bytes: &[u8], name: &str) -> Option<web_sys::File> {
    let options = FilePropertyBag::new();
    options.set_type("image/gif");
    web_sys::File::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(bytes)),
        name,
        &options,
    )
    .ok()
}

pub async fn as_png(picture: &Element) -> Option<BrowserFile> {
    let canvas = painted(&markup(picture)?, PNG_SCALE).await?.canvas()?;
    let encoded = Promise::new(&mut |done: Function, failed: Function| {
        _ = canvas
            .to_blob(&done)
            .or_else(|error| failed.call1(&error, &error).map(drop));
    });
    encoded.await.ok()?.dyn_into().ok().map(BrowserFile)
}

/// A copy with the page's sprites drawn in, and its styles written out.
fn markup(picture: &Element) -> Option<String> {
    let copy = copy_of(picture)?;
    // Styles can be computed only on the page. The copy is gone again before anything is painted.
    picture.after_with_node_1(&copy).ok()?;
    let markup = draw_sprites_in(&copy).and_then(|()| write_styles_out(&copy));
    copy.remove();
    markup.and(serialized(&copy))
}

fn serialized(element: &Element) -> Option<String> {
    XmlSerializer::new().ok()?.serialize_to_string(element).ok()
}

fn copy_of(element: &Element) -> Option<Element> {
    Some(element.clone_node_with_deep(true).ok()?.unchecked_into())
}

fn all(within: &Element, selector: &str) -> Option<Vec<Element>> {
    let found = within.query_selector_all(selector).ok()?;
    Some(
        (0..found.length())
            .filter_map(|index| Some(found.get(index)?.unchecked_into()))
            .collect(),
    )
}

fn draw_sprites_in(picture: &Element) -> Option<()> {
    // A sprite may use others.
    while let Some(user) = picture.query_selector("use").ok()? {
        let group = document()?.create_element_ns(NAMESPACE, "g").ok()?;
        let value = |name: &str| user.get_attribute(name);
        for name in user
            .get_attribute_names()
            .iter()
            .filter_map(|name| name.as_string())
        {
            if !["href", "x", "y"].contains(&&*name) {
                group.set_attribute(&name, &value(&name)?).ok()?;
            }
        }
        let [x, y] = ["x", "y"].map(|name| value(name).unwrap_or("0".into()));
        let transform = value("transform").unwrap_or_default();
        group
            .set_attribute("transform", &format!("{transform} translate({x} {y})"))
            .ok()?;
        let sprite = copy_of(&element(&format!(".sprites {}", value("href")?))?)?;
        sprite.remove_attribute("id").ok()?;
        group.append_child(&sprite).ok()?;
        user.replace_with_with_node_1(&group).ok()?;
    }
    let definitions = document()?.create_element_ns(NAMESPACE, "defs").ok()?;
    for gradient in all(
        &element("body")?,
        ".sprites :is(linearGradient, radialGradient)",
    )? {
        definitions.append_child(&copy_of(&gradient)?.into()).ok()?;
    }
    picture.prepend_with_node_1(&definitions).ok()
}

fn write_styles_out(picture: &Element) -> Option<()> {
    let style = |element: &Element, name: &str| {
        let value = window()?
            .get_computed_style(element)
            .ok()??
            .get_property_value(name)
            .ok()?;
        Some(if value.starts_with("url") {
            value.replace('"', "")
        } else {
            value
        })
    };
    let mut changes = Vec::new();
    for element in [vec![picture.clone()], all(picture, "*")?].concat() {
        let parent = element.parent_element().filter(|_| element != *picture);
        let own = |name| {
            style(&element, name).filter(|value| {
                Some(value) != parent.as_ref().and_then(|it| style(it, name)).as_ref()
                    || name == "stop-color" && element.local_name() == "stop"
            })
        };
        let mut values = INHERITED.map(|name| (name, own(name))).to_vec();
        values.push(("opacity", style(&element, "opacity").filter(|it| it != "1")));
        changes.push((style(&element, "display")? == "none", values, element));
    }
    for (is_hidden, values, element) in changes {
        for (name, value) in values
            .into_iter()
            .chain(["class", "style"].map(|name| (name, None)))
        {
            match value {
                Some(value) => element.set_attribute(name, &value).ok()?,
                None => element.remove_attribute(name).ok()?,
            }
        }
        if is_hidden && element.closest("defs").ok()?.is_none() {
            element.remove();
        }
    }
    Some(())
}
