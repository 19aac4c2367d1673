//! Writes an SVG out with the page's sprites drawn in and its styles as attributes, so that it looks
//! the same as an image or in a drawing program.
//!
//! `site/flatten.rs` does this job for the site's builder. The two share no code, since this one asks the
//! browser for each style and works on its DOM, and the builder has neither.

use wasm_bindgen::JsCast;
use web_sys::{CssStyleDeclaration, Element, XmlSerializer, window};

use crate::web::browser::{document, element};

const NAMESPACE: Option<&str> = Some("http://www.w3.org/2000/svg");
/// The properties that the style sheets may set, besides `opacity`. A drawing program knows them as
/// attributes.
const PROPERTIES: [&str; 14] = [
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

pub fn flattened(picture: &Element) -> Option<String> {
    let copy = copy_of(picture)?;
    draw_sprites_in(&copy)?;
    copy_gradients_in(&copy)?;

    // Styles can be computed only on the page. The copy is gone again before anything is painted.
    picture.after_with_node_1(&copy).ok()?;
    let mut styles = Vec::new();
    let was_read = read_styles(&copy, None, &mut styles);
    copy.remove();
    was_read?;

    // A change would have the browser compute styles again, so none is written until all are read.
    for style in styles {
        style.write_out()?;
    }
    XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()
}

fn copy_of(element: &Element) -> Option<Element> {
    Some(element.clone_node_with_deep(true).ok()?.unchecked_into())
}

fn draw_sprites_in(picture: &Element) -> Option<()> {
    // A sprite may use others, so the search starts again after each.
    while let Some(reference) = picture.query_selector("use").ok()? {
        let group = group_in_place_of(&reference)?;
        reference.replace_with_with_node_1(&group).ok()?;
    }
    Some(())
}

/// A group that has the attributes of a `<use>`, and holds a copy of its sprite.
fn group_in_place_of(reference: &Element) -> Option<Element> {
    let group = document()?.create_element_ns(NAMESPACE, "g").ok()?;
    for name in reference.get_attribute_names() {
        let name = name.as_string()?;
        if !matches!(&*name, "href" | "x" | "y") {
            group
                .set_attribute(&name, &reference.get_attribute(&name)?)
                .ok()?;
        }
    }
    let [x, y] = ["x", "y"].map(|name| reference.get_attribute(name).unwrap_or("0".into()));
    let transform = reference.get_attribute("transform").unwrap_or_default();
    group
        .set_attribute("transform", &format!("{transform} translate({x} {y})"))
        .ok()?;

    let href = reference.get_attribute("href")?;
    let sprite = copy_of(&element(&format!(".sprites {href}"))?)?;
    sprite.remove_attribute("id").ok()?;
    group.append_child(&sprite).ok()?;
    Some(group)
}

fn copy_gradients_in(picture: &Element) -> Option<()> {
    const GRADIENTS: &str = ".sprites :is(linearGradient, radialGradient)";
    let document = document()?;
    let definitions = document.create_element_ns(NAMESPACE, "defs").ok()?;
    let gradients = document.query_selector_all(GRADIENTS).ok()?;
    for index in 0..gradients.length() {
        let copy = gradients.get(index)?.clone_node_with_deep(true).ok()?;
        definitions.append_child(&copy).ok()?;
    }
    picture.prepend_with_node_1(&definitions).ok()
}

/// What an element must say for itself, once there are no style sheets.
struct OwnStyle {
    element: Element,
    /// Each attribute with its value, or with `None` if the element needs no such attribute.
    attributes: Vec<(&'static str, Option<String>)>,
    is_hidden: bool,
}

/// Adds the styles of an element and of all that it holds. `inherited` has its parent's values of
/// [`PROPERTIES`]. This runs for every frame of a GIF, so it asks for each value only once.
fn read_styles(
    element: &Element,
    inherited: Option<&[String]>,
    styles: &mut Vec<OwnStyle>,
) -> Option<()> {
    let computed = window()?.get_computed_style(element).ok()??;
    let values = PROPERTIES.map(|name| value_of(&computed, name));
    let is_stop = element.local_name() == "stop";
    let mut attributes = Vec::new();
    for (index, name) in PROPERTIES.into_iter().enumerate() {
        let value = &values[index];
        let is_as_parent = inherited.is_some_and(|inherited| inherited[index] == *value);
        // A stop does not inherit its colour.
        let is_needed = !is_as_parent || (is_stop && name == "stop-color");
        attributes.push((name, is_needed.then(|| value.clone())));
    }
    let opacity = value_of(&computed, "opacity");
    attributes.push(("opacity", (opacity != "1").then_some(opacity)));
    styles.push(OwnStyle {
        element: element.clone(),
        attributes,
        is_hidden: value_of(&computed, "display") == "none",
    });

    let mut next = element.first_element_child();
    while let Some(child) = next {
        read_styles(&child, Some(&values), styles)?;
        next = child.next_element_sibling();
    }
    Some(())
}

fn value_of(style: &CssStyleDeclaration, property: &str) -> String {
    let value = style.get_property_value(property).unwrap_or_default();
    if value.starts_with("url") {
        value.replace('"', "")
    } else {
        value
    }
}

impl OwnStyle {
    fn write_out(self) -> Option<()> {
        let element = self.element;
        for (name, value) in self.attributes {
            match value {
                Some(value) => element.set_attribute(name, &value).ok()?,
                None => element.remove_attribute(name).ok()?,
            }
        }
        element.remove_attribute("class").ok()?;
        element.remove_attribute("style").ok()?;
        if self.is_hidden && element.closest("defs").ok()?.is_none() {
            element.remove();
        }
        Some(())
    }
}
