//! Changes an element's content to match some HTML, touching only what differs.
//!
//! Replacing it all would be too slow for a drag, and would close what the reader has unfolded.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement, Node};

use super::{document, element};

/// The HTML must come from the worker, which escapes all text.
pub fn morph(selector: &str, html: &str) -> Option<()> {
    let template: HtmlTemplateElement =
        document()?.create_element("template").ok()?.unchecked_into();
    template.set_inner_html(html);
    children(element(selector)?.as_ref(), &template.content())
}

fn children(old: &Node, new: &Node) -> Option<()> {
    let (mut next_old, mut next_new) = (old.first_child(), new.first_child());
    loop {
        let pair = (next_old, next_new);
        next_old = pair.0.as_ref().and_then(Node::next_sibling);
        next_new = pair.1.as_ref().and_then(Node::next_sibling);
        match pair {
            (None, None) => return Some(()),
            (Some(gone), None) => _ = old.remove_child(&gone),
            (None, Some(added)) => _ = old.append_child(&added),
            (Some(from), Some(to)) if from.is_equal_node(Some(&to)) => {}
            (Some(from), Some(to))
                if from.node_type() == Node::ELEMENT_NODE && from.node_name() == to.node_name() =>
            {
                attributes(from.unchecked_ref(), to.unchecked_ref());
                children(&from, &to)?;
            }
            (Some(from), Some(to)) => _ = old.replace_child(&to, &from),
        }
    }
}

fn attributes(old: &Element, new: &Element) {
    let names = old.get_attribute_names().concat(&new.get_attribute_names());
    for name in names.iter().filter_map(|name| name.as_string()).filter(|name| name != "open") {
        match new.get_attribute(&name) {
            value if value == old.get_attribute(&name) => {}
            Some(value) => _ = old.set_attribute(&name, &value),
            None => _ = old.remove_attribute(&name),
        }
    }
}
