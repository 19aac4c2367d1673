//! Lines of text for SVG, which does not break a paragraph or find its direction by itself.

use super::text_width::{letter_width, text_width};

/// At least one line, and each of at most `room` ems. They break after a space or a Chinese
/// stop where they can. The text's own line breaks are spaces.
pub fn wrapped(text: &str, room: f64) -> Vec<String> {
    let text = text.replace(['\n', '\t'], " ");
    let mut lines = Vec::new();
    let mut line = String::new();
    for piece in text.split_inclusive(may_end_a_line) {
        if !line.is_empty() && text_width(&line) + text_width(piece.trim_end()) > room {
            lines.push(std::mem::take(&mut line));
        }
        for character in piece.chars() {
            if character != ' ' && text_width(&line) + letter_width(character) > room {
                lines.push(std::mem::take(&mut line));
            }
            line.push(character);
        }
    }
    lines.push(line);
    lines
}

fn may_end_a_line(character: char) -> bool {
    character == ' ' || "，。、；？".contains(character)
}

/// A line within Unicode's isolating marks if it has Hebrew or Arabic, so that its stops fall at the right end.
pub fn in_own_direction(line: &str) -> String {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8FF}');
    if line.contains(is_right_to_left) {
        format!("\u{2068}{line}\u{2069}")
    } else {
        line.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_is_too_long_even_without_a_place_to_break() {
        assert_eq!(wrapped("one two\nthree", 5.0), ["one two ", "three"]);
        assert_eq!(wrapped("一二三四五，六", 3.5), ["一二三", "四五，", "六"]);
        assert_eq!(wrapped("", 3.5), [""]);
    }
}
