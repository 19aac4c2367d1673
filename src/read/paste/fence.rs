//! Markdown's fences, in which a chat or an issue quotes a file.

use std::ops::Range;

use super::Examined;
use crate::puzzle::limits;
use crate::read::people;
use crate::read::riddle::{Highlight, PuzzlePart};

const FENCE: &str = "```";

/// Where the first fenced block is, and where its content is.
fn first_block(text: &str) -> Option<(Range<usize>, Range<usize>)> {
    let open = text.find(FENCE)?;
    let start = open + text[open..].find(['\n', '\r'])?;
    let end = start + text[start..].find(FENCE)?;
    let after = text.len() - text[end..].trim_start_matches('`').len();
    Some((open..after, start..end))
}

/// What is inside a text that is one fenced block. It starts with the end of the fence's line, so
/// that its lines keep their numbers.
pub fn opened(text: &str) -> Option<&str> {
    if !text.trim_start().starts_with(FENCE) {
        return None;
    }
    let (block, content) = first_block(text)?;
    let content = &text[content];
    let is_one_line = !content.trim().contains('\n');
    (block.end == text.len()).then(|| if is_one_line { content.trim() } else { content })
}

/// A fenced puzzle file or link with words around it, which may add to it, is a draft.
pub fn draft(text: &str) -> Option<Examined> {
    let (_, content) = first_block(Some(text).filter(|it| it.len() <= limits::RIDDLE_BYTES)?)?;
    let whole = people::read_whole(text[content.clone()].trim())?.ok()?;
    let mark = Highlight {
        span: content,
        part: PuzzlePart::Person,
    };
    Some(Examined::draft(text, vec![mark], Ok(whole.into_draft())))
}
