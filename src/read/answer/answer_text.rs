//! An answer's text with its lines, which says where a crossing or a doubt is.

use std::ops::Range;

use super::{Doubt, Source};
use crate::printable::{excerpt, quotable};
use crate::read::words::Token;

pub struct AnswerText<'a> {
    pub whole: &'a str,
    /// The bytes of each line, without its ending.
    pub lines: Vec<Range<usize>>,
}

impl<'a> AnswerText<'a> {
    pub fn new(whole: &'a str) -> Self {
        let mut lines = Vec::new();
        let mut start = 0;
        while let Some(length) = whole[start..].find(['\n', '\r']) {
            let end = start + length;
            lines.push(start..end);
            let is_crlf = whole[end..].starts_with("\r\n");
            start = if is_crlf { end + 2 } else { end + 1 };
        }
        lines.push(start..whole.len());
        Self { whole, lines }
    }

    /// The number of the line that an offset is in, from 1.
    fn line_number(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset)
    }

    pub fn line_around(&self, offset: usize) -> Range<usize> {
        self.lines[self.line_number(offset) - 1].clone()
    }

    pub fn source(&self, span: Range<usize>) -> Source {
        Source {
            line: self.line_number(span.start),
            span,
        }
    }

    pub fn unclear(&self, span: Range<usize>) -> Doubt {
        Doubt::Unclear {
            line: self.line_number(span.start),
            text: quotable(&self.whole[span]),
        }
    }

    pub fn not_parsed(&self, word: &Token) -> Doubt {
        Doubt::NotParsed {
            line: self.line_number(word.at),
            word: excerpt(word.text),
        }
    }
}
