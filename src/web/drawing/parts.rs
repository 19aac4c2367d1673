//! Small pieces that many components use.

use yew::prelude::*;

use super::cast::{Cast, Person};

/// A coordinate, to a tenth. Rust's own float formatting would add a tenth to the download.
pub fn px(value: f64) -> String {
    decimal(value, 10)
}

/// A share as a CSS percentage.
pub fn percent(share: f64) -> String {
    decimal(share * 100.0, 100) + "%"
}

/// A number to the nearest 1/`parts`, where `parts` is a power of ten.
pub fn decimal(value: f64, parts: u32) -> String {
    let (sign, size) =
        (if value < 0.0 { "-" } else { "" }, (value.abs() * f64::from(parts) + 0.5) as u32);
    format!("{sign}{}.{}", size / parts, &(parts + size % parts).to_string()[1..])
}

pub fn flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "false" }
}

/// Text that changes. Translation swaps text nodes under Yew, so new text gets a new element.
pub fn say(text: impl AsRef<str>) -> Html {
    fn span(text: &str) -> Html {
        html! { <span key={text}>{ text }</span> }
    }
    span(text.as_ref())
}

/// An element with a class around some content. Each `html!` has a cost in the download.
pub fn boxed(
    tag: &'static str,
    class: &'static str,
    content: impl IntoIterator<Item = Html>,
) -> Html {
    #[expect(
        clippy::ignored_unit_patterns,
        reason = "it is in what `html!` writes for a tag by name"
    )]
    fn element(tag: &'static str, class: &'static str, content: Vec<Html>) -> Html {
        html! { <@{tag} {class}>{ content }</@> }
    }
    element(tag, class, content.into_iter().collect())
}

/// An element with a class around some text.
pub fn text(tag: &'static str, class: &'static str, text: impl AsRef<str>) -> Html {
    boxed(tag, class, [say(text)])
}

pub fn styled(class: &'static str, style: String, content: Vec<Html>) -> Html {
    html! { <div {class} {style}>{ content }</div> }
}

/// A picture from the sprites in static/.
pub fn sprite(id: &str, transform: Option<String>) -> Html {
    html! { <use href={format!("#{id}")} {transform} /> }
}

pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">{ sprite(&format!("icon-{name}"), None) }</svg> }
}

/// A button. One that cannot act now keeps its focus, which `disabled` would lose.
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    class: &'static str,
    pressed: Option<bool>,
    is_enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), icon: None, class: "", pressed: None, is_enabled: true }
    }

    /// One whose label is read out, and shown only as a tooltip.
    pub fn symbol(icon: &'static str, label: impl Into<String>) -> Self {
        Self::new(label).icon(icon).class("symbol")
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { pressed: Some(is_pressed), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled: self.is_enabled && is_enabled, ..self }
    }

    pub fn view(self, onclick: Callback<MouseEvent>) -> Html {
        let hidden_label =
            self.class.starts_with("symbol").then(|| AttrValue::from(self.label.clone()));
        html! {
            // Safari focuses a button, on a click or by Tab, only if it has a `tabindex`.
            <button type="button" tabindex="0" class={self.class} aria-label={hidden_label.clone()} title={hidden_label.clone()}
                aria-pressed={self.pressed.map(flag)} aria-disabled={(!self.is_enabled).then_some("true")}
                onclick={self.is_enabled.then_some(onclick)}>
                { self.icon.map(icon) }
                { hidden_label.is_none().then(|| say(self.label)) }
            </button>
        }
    }
}

/// Controls that belong together.
pub fn group(class: &'static str, label: &'static str, controls: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={label}>{ controls }</div> }
}

/// A person's figure in small, before some text.
pub fn badge(person: &Person, text: &AttrValue) -> Html {
    html! {
        <span class="who" translate="no" data-colour={person.colour()} data-hat={person.hat()}>{ text }</span>
    }
}

/// Someone by figure, colour and tag.
pub fn tagged(cast: &Cast, position: u32) -> Html {
    let person = cast.person(position);
    badge(&person, &person.tag)
}

/// People by figure, colour and name. A long list ends in a count of the others.
pub fn party(cast: &Cast, people: &[u32]) -> Html {
    let shown = if cast.is_crowd() && people.len() > 3 { 2 } else { people.len() };
    let badges = people[..shown].iter().map(|&position| {
        let person = cast.person(position);
        badge(&person, &person.name)
    });
    let others = (shown < people.len())
        .then(|| say(format!("+{}", crate::words::grouped(people.len() - shown))));
    boxed("span", "party", badges.chain(others))
}

pub fn table(headings: &[&str], rows: Vec<Html>) -> Html {
    let headings = boxed("tr", "", headings.iter().map(|heading| text("th", "", heading)));
    boxed("table", "", [boxed("thead", "", [headings]), boxed("tbody", "", rows)])
}

/// A box cut to a shape, whose corners are shares of its width from the left and height from below.
pub fn outline(class: &'static str, corners: &[(f64, f64)]) -> Html {
    let corners: Vec<String> =
        corners.iter().map(|&(x, y)| format!("{} {}", percent(x), percent(1.0 - y))).collect();
    styled(class, format!("clip-path:polygon({})", corners.join(",")), Vec::new())
}

/// A titled block of the page.
pub fn card(class: &'static str, title: &str, content: Vec<Html>) -> Html {
    boxed("section", class, std::iter::once(text("h2", "", title)).chain(content))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coordinates_round_to_the_nearest() {
        assert_eq!(
            [px(-0.26), px(12.0), percent(0.010_49), decimal(1.0, 100)],
            ["-0.3", "12.0", "1.05%", "1.00"]
        );
    }
}
