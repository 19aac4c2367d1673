//! Markdown's fences, in which a chat or an issue quotes a file.

use std::ops::Range;

use super::examined::Examined;
use crate::puzzle::limits;
use crate::read::people;
use crate::read::riddle::{Highlight, PuzzlePart};

const FENCE: &str = "```";

/// Where a fenced block is in its text.
struct FencedBlock {
    /// From the end of the opening fence's line to the closing fence.
    content: Range<usize>,
    /// Just past the closing fence.
    end: usize,
}

fn first_block(text: &str) -> Option<FencedBlock> {
    let open = text.find(FENCE)?;
    let start = open + text[open..].find(['\n', '\r'])?;
    let close = start + text[start..].find(FENCE)?;
    Some(FencedBlock {
        content: start..close,
        end: text.len() - text[close..].trim_start_matches('`').len(),
    })
}

/// What is inside a text that is one fenced block. Content of several lines starts with the end of
/// the fence's line, so that the lines keep their numbers.
pub fn sole_content(text: &str) -> Option<&str> {
    if !text.trim_start().starts_with(FENCE) {
        return None;
    }
    let block = first_block(text)?;
    if block.end != text.len() {
        return None;
    }
    let content = &text[block.content];
    let is_one_line = !content.trim().contains('\n');
    Some(if is_one_line { content.trim() } else { content })
}

/// A fenced puzzle file or link with words around it, which may add to it, is a draft.
pub fn draft(text: &str) -> Option<Examined> {
    if text.len() > limits::RIDDLE_BYTES {
        return None;
    }
    let content = first_block(text)?.content;
    let reading = people::read_file_or_link(text[content.clone()].trim())?.ok()?;
    let highlight = Highlight {
        span: content,
        part: PuzzlePart::Person,
    };
    Some(Examined::draft(
        text,
        vec![highlight],
        Ok(reading.into_draft()),
    ))
}
