//! Makes text from outside safe to show.
//!
//! It uses nothing else of the crate.

/// The start of a word or a value that someone wrote, safe to show in a message.
pub fn excerpt(text: &str) -> String {
    shortened(&mut text.chars(), 40)
}

/// The start of a sentence that someone wrote, on one line and safe to show in a message.
pub fn quotable(text: &str) -> String {
    let spaced_words = text.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    shortened(&mut spaced_words.flat_map(str::chars), 200)
}

fn shortened(characters: &mut dyn Iterator<Item = char>, most: usize) -> String {
    let start: String = characters.take(most).collect();
    let mut shown = printable(&start);
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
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
