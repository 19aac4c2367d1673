//! Small pieces of English that messages share.

/// `1,234,567`, from a number or its digits.
pub fn grouped(number: impl std::fmt::Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 crossing`, `5 crossings`, `4 people`.
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "person") => format!("{} people", grouped(count)),
        _ => format!("{} {noun}s", grouped(count)),
    }
}

/// `A`, `A and B`, `A, B and C`.
pub fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The start of someone's text, safe to show in a message.
pub fn excerpt(text: &str) -> String {
    let shown = |c: char| if is_control(c) { char::REPLACEMENT_CHARACTER } else { c };
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(40).map(shown).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

/// A clause as a sentence.
pub fn sentence(clause: &dyn std::fmt::Display) -> String {
    let mut text = format!("{clause}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Whether a character would steer a terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
