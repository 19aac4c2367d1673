//! Writes an SVG's sprites and styles into it. resvg knows nothing of CSS's variables, with which one
//! sprite takes each person's colours.
//!
//! `browser/pictures/flatten.rs` does this job on the page. It cannot serve here, since it asks the
//! browser for each style. This file reads the style sheets itself, and knows just enough for the scene.

use cssparser::{ParseError, Parser, Token};
use dom_query::{Document, NodeRef};

/// The picture must have its sprites in `<defs>`, and use them within `.scene`.
pub fn flattened(picture: &str, styles: &str) -> String {
    let document = Document::from(picture);
    // A sprite may use others, so the search starts again after each.
    while let Some(reference) = document.select(".scene use").get(0) {
        draw_in(reference, &document);
    }
    write_styles_out(&document, styles);
    document.select("text").set_attr("xml:space", "preserve");
    let elements = document.select("svg *");
    // An element reads the variables of its ancestors, so none is removed until all are resolved.
    elements.nodes().iter().for_each(resolve_variables);
    elements.nodes().iter().for_each(remove_variables);
    // This is the one entity that HTML's serializer writes and XML lacks.
    document
        .select_single("svg")
        .html()
        .replace("&nbsp;", "\u{a0}")
}

/// Sets each declaration as an attribute. Where two rules set one property, the later wins, whatever
/// their selectors.
fn write_styles_out(document: &Document, styles: &str) {
    for rule in rules(styles) {
        let Some(elements) = document.try_select(rule.selectors) else {
            continue;
        };
        for declaration in rule.declarations.split(';') {
            if let Some((property, value)) = declaration.split_once(':') {
                elements.set_attr(property.trim(), value.trim());
            }
        }
    }
}

/// Makes a `<use>` a group that holds a copy of its sprite.
fn draw_in(reference: &NodeRef, document: &Document) {
    let sprite = document.select(&format!("defs {}", reference.attr_or("href", "#")));
    let [x, y] = ["x", "y"].map(|name| reference.attr_or(name, "0"));
    let transform = format!("{} translate({x} {y})", reference.attr_or("transform", ""));
    reference.set_html(sprite.html());
    reference.set_attr("transform", &transform);
    reference.rename("g");
}

struct CssRule<'a> {
    selectors: &'a str,
    declarations: &'a str,
}

/// Each rule outside an at-rule.
fn rules(styles: &str) -> Vec<CssRule<'_>> {
    let mut parser = Parser::new(styles);
    let mut rules = Vec::new();
    let mut start = parser.position();
    while let Ok(token) = parser.next() {
        if *token != Token::CurlyBracketBlock {
            continue;
        }
        let selectors = parser.slice_from(start).trim_end_matches('{');
        let opened = parser.position();
        // This moves the parser past the block.
        _ = parser.parse_nested_block(|_| Ok::<_, ParseError<()>>(()));
        if !selectors.contains('@') {
            let declarations = parser.slice_from(opened).trim_end_matches('}');
            rules.push(CssRule {
                selectors,
                declarations,
            });
        }
        start = parser.position();
    }
    rules
}

/// Replaces each attribute that is a `var()` with the value that the element inherits.
fn resolve_variables(element: &NodeRef) {
    for attribute in element.attrs() {
        let mut holders = std::iter::once(*element).chain(element.ancestors(None));
        if let Some(rest) = attribute.value.strip_prefix("var(")
            && let Some(variable) = rest.strip_suffix(')')
            && let Some(value) = holders.find_map(|holder| holder.attr(variable))
        {
            element.set_attr(&attribute.name.local, &value);
        }
    }
}

fn remove_variables(element: &NodeRef) {
    for attribute in element.attrs() {
        if attribute.name.local.starts_with("--") {
            element.remove_attr(&attribute.name.local);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_sprite_takes_the_colours_of_each_who_wears_it() {
        let flat = flattened(
            r##"<svg><defs><path id="hat" fill="var(--colour)"/></defs>
                <g class="scene"><use class="a" href="#hat"/><use href="#hat" x="2"/></g></svg>"##,
            "/* All. */ :root { --colour: red } @media print { .a { --colour: tan } } .a { --colour: blue; }",
        );
        let document = Document::from(flat);
        let hats = document.select(".scene path");
        let fills: Vec<String> = hats
            .iter()
            .map(|hat| hat.attr_or("fill", "").into())
            .collect();
        assert_eq!(fills, ["blue", "red"]);
    }
}
