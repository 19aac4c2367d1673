//! Making text from outside safe to show.

/// The start of someone's text, safe to show in a message.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let start = printable(&characters.by_ref().take(40).collect::<String>());
    if characters.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// A sentence or a line of someone's text, likewise.
pub fn quotable(text: &str) -> String {
    const MOST_CHARS: usize = 200;
    let mut characters = text
        .split_whitespace()
        .flat_map(|word| [" ", word])
        .skip(1)
        .flat_map(str::chars);
    let start = printable(&characters.by_ref().take(MOST_CHARS).collect::<String>());
    if characters.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// Whether a character would steer a terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character draws nothing, like a zero-width space or a mark of direction.
pub fn is_invisible(character: char) -> bool {
    is_joiner(character)
        || matches!(
            character,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
                | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}'
                | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF9}'..='\u{FFFB}' | '\u{FFFE}' | '\u{FFFF}'
        )
}

/// Whether an invisible character shapes its neighbours, as in an emoji or a Persian word.
pub fn is_joiner(character: char) -> bool {
    matches!(
        character,
        '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}'
            | '\u{E0000}'..='\u{E0FFF}'
    )
}

/// Text with a visible stand-in for whatever would steer a terminal, or hide in a message.
pub fn printable(text: &str) -> String {
    text.replace(
        |c| is_control(c) || (is_invisible(c) && !is_joiner(c)),
        "\u{FFFD}",
    )
}
