//! A text as passages: its sentences, and the rows of its tables. Each is parsed, or else drafted.

use std::ops::Range;

use super::drafter::Drafter;
use super::grammar;
use super::statement::{Statement, Step};
use super::table::Table;
use crate::read::prose::{Block, BlockStart, blocks, sentences};
use crate::read::words::{Token, TokenKind};

pub struct Passage<'a> {
    pub tokens: &'a [Token<'a>],
    pub statements: Vec<Statement>,
    /// The word at which the grammar failed, if the statements are the drafter's.
    pub stuck_at: Option<Token<'a>>,
    pub item: Option<Item>,
    /// Where its line starts in the text.
    pub line: usize,
    /// Whether a list could start on its line: after a gap or a colon, or with the first bullet.
    pub is_set_off: bool,
    pub is_bullet: bool,
}

/// A numbered item, with the lines under it, or a table's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// Rows are not counted.
    pub number: Option<usize>,
    /// The place of its first passage, and of its table's.
    pub start: usize,
    pub table: Option<usize>,
}

impl Passage<'_> {
    pub fn is_parsed(&self) -> bool {
        self.stuck_at.is_none()
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.statements
            .iter()
            .filter_map(|statement| match statement {
                Statement::Step(step) => Some(step),
                _ => None,
            })
    }

    pub fn has_step(&self) -> bool {
        self.steps().next().is_some()
    }

    /// The words of one of its steps.
    pub fn words(&self, step: &Step) -> impl DoubleEndedIterator<Item = &str> {
        let tokens = self.tokens[step.tokens.clone()].iter();
        tokens
            .filter(|it| !matches!(it.kind, TokenKind::Mark(_)))
            .map(|it| it.text)
    }

    /// Where some of its tokens are in the text.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let tokens = &self.tokens[tokens];
        tokens.first().map_or(0, |it| it.at)..tokens.last().map_or(0, Token::end)
    }
}

pub fn read<'a>(tokens: &'a [Token<'a>]) -> Vec<Passage<'a>> {
    let mut reader = Reader {
        passages: Vec::new(),
        drafter: Drafter::new(tokens),
        table: None,
        item: None,
    };
    let mut previous: Option<Block> = None;
    for block in blocks(tokens) {
        let is_set_off = block.follows_empty_line
            || previous.is_none_or(|previous| {
                let leads_in = previous.content.last().is_some_and(|it| it.is_mark(":"));
                leads_in
                    || (previous.start == BlockStart::Plain && block.start != BlockStart::Plain)
            });
        reader.take(&block, is_set_off);
        previous = Some(block);
    }
    reader.passages
}

struct Reader<'a> {
    passages: Vec<Passage<'a>>,
    drafter: Drafter,
    /// With the place of its first row.
    table: Option<(Table, usize)>,
    item: Option<Item>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, block: &Block<'a>, is_set_off: bool) {
        let place = self.passages.len();
        let passage = |tokens, (statements, stuck_at), item| Passage {
            tokens,
            statements,
            stuck_at,
            item,
            line: block.at,
            is_set_off,
            is_bullet: block.start == BlockStart::Bullet,
        };
        if let Some((table, start)) = &self.table
            && let Some(row) = table.row(block.tokens, &mut self.drafter)
        {
            let item = Item {
                number: None,
                start: place,
                table: Some(*start),
            };
            self.passages.push(passage(block.tokens, row, Some(item)));
            return;
        }
        self.table = Table::under(block.tokens).map(|table| (table, place));
        if self.table.is_some() {
            self.item = None;
            return;
        }
        if let BlockStart::Number(number) = block.start {
            self.start_item(number);
        }
        for sentence in sentences(block.content) {
            let is_mid_line =
                sentence.last().map(|it| it.at) != block.content.last().map(|it| it.at);
            if is_mid_line && let Some(number) = self.next_number(sentence) {
                self.start_item(number);
                continue;
            }
            let reading = parse_or_draft(sentence, &mut self.drafter);
            self.passages.push(passage(sentence, reading, self.item));
        }
    }

    fn start_item(&mut self, number: usize) {
        self.item = Some(Item {
            number: Some(number),
            start: self.passages.len(),
            table: None,
        });
    }

    /// The “2.” of a list that runs on in one line.
    fn next_number(&self, sentence: &[Token]) -> Option<usize> {
        let next = self.item?.number? + 1;
        let is_next = matches!(sentence, [number, stop] if number.text == next.to_string() && stop.is_mark("."));
        is_next.then_some(next)
    }
}

/// What a sentence says, and the word at which the grammar failed if it did.
pub fn parse_or_draft<'a>(
    sentence: &[Token<'a>],
    drafter: &mut Drafter,
) -> (Vec<Statement>, Option<Token<'a>>) {
    match grammar::sentence(sentence) {
        Ok(statements) => {
            drafter.remember(&statements);
            (statements, None)
        }
        Err(error) => {
            let word = sentence.get(error.location).or(sentence.last());
            (drafter.draft(sentence), word.copied())
        }
    }
}
