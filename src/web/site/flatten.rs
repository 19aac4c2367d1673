//! Writes an SVG's sprites and styles into it. resvg knows nothing of CSS's variables, with which one
//! sprite takes each person's colours.

use cssparser::{ParseError, Parser, Token};
use dom_query::{Document, NodeRef};

/// The picture has its sprites in `<defs>`, and uses them within `.scene`. Where two rules set one property, the later wins, whatever their selectors.
pub fn flattened(picture: &str, styles: &str) -> String {
    let document = Document::from(picture);
    // A sprite may use others.
    while let Some(user) = document.select(".scene use").get(0) {
        draw_in(user, &document);
    }
    for (selectors, declarations) in rules(styles) {
        let Some(elements) = document.try_select(selectors) else {
            continue;
        };
        for (property, value) in declarations.split(';').filter_map(|it| it.split_once(':')) {
            elements.set_attr(property.trim(), value.trim());
        }
    }
    document.select("text").set_attr("xml:space", "preserve");
    let elements = document.select("svg *");
    elements.nodes().iter().for_each(resolve_variables);
    for element in elements.nodes() {
        for attribute in element.attrs() {
            if attribute.name.local.starts_with("--") {
                element.remove_attr(&attribute.name.local);
            }
        }
    }
    // The one entity of HTML's that XML lacks.
    document
        .select_single("svg")
        .html()
        .replace("&nbsp;", "\u{a0}")
}

/// Makes a `<use>` a group that holds a copy of its sprite.
fn draw_in(user: &NodeRef, document: &Document) {
    let sprite = document.select(&format!("defs {}", user.attr_or("href", "#")));
    let [x, y] = ["x", "y"].map(|name| user.attr_or(name, "0"));
    let transform = format!("{} translate({x} {y})", user.attr_or("transform", ""));
    user.set_html(sprite.html());
    user.set_attr("transform", &transform);
    user.rename("g");
}

/// The selectors and the declarations of each rule outside an at-rule.
fn rules(styles: &str) -> Vec<(&str, &str)> {
    let mut parser = Parser::new(styles);
    let mut rules = Vec::new();
    let mut start = parser.position();
    while let Ok(token) = parser.next() {
        if *token != Token::CurlyBracketBlock {
            continue;
        }
        let selectors = parser.slice_from(start).trim_end_matches('{');
        let opened = parser.position();
        _ = parser.parse_nested_block(|_| Ok::<_, ParseError<()>>(()));
        if !selectors.contains('@') {
            rules.push((selectors, parser.slice_from(opened).trim_end_matches('}')));
        }
        start = parser.position();
    }
    rules
}

/// Replaces each attribute that is a `var()` with the value that the element inherits.
fn resolve_variables(element: &NodeRef) {
    for attribute in element.attrs() {
        let variable = attribute
            .value
            .strip_prefix("var(")
            .and_then(|it| it.strip_suffix(')'));
        let mut holders = std::iter::once(*element).chain(element.ancestors(None));
        if let Some(value) = variable.and_then(|name| holders.find_map(|it| it.attr(name))) {
            element.set_attr(&attribute.name.local, &value);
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
            .map(|it| it.attr_or("fill", "").into())
            .collect();
        assert_eq!(fills, ["blue", "red"]);
    }
}
