//! A text as passages: its sentences, and the rows of its tables. Each is parsed, or else drafted.
//! Later stages refer to a passage by its index.

use super::drafter::SentenceDrafter;
use super::sentence::{Interpretation, parse_or_draft};
use super::statement::{Statement, WrittenStep};
use super::table::StepTable;
use crate::read::prose::{Block, BlockStart, blocks, sentences};
use crate::read::words::Token;

pub struct Passage<'a> {
    pub tokens: &'a [Token<'a>],
    pub statements: Vec<Statement>,
    /// The word at which the grammar failed, if the statements are the drafter's.
    pub stuck_at: Option<Token<'a>>,
    pub item: Option<ListItem>,
    /// The offset of its line in the text.
    pub line_start: usize,
    /// Whether a list could start on its line: after an empty line or a colon, or with the first bullet.
    pub is_set_off: bool,
    pub is_bullet: bool,
}

/// A numbered item, with the lines under it, or a table's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListItem {
    /// `None` for a row.
    pub number: Option<usize>,
    pub first_passage: usize,
    /// For a row, the first passage of its table.
    pub table_start: Option<usize>,
}

impl<'a> Passage<'a> {
    pub fn is_parsed(&self) -> bool {
        self.stuck_at.is_none()
    }

    pub fn steps(&self) -> impl Iterator<Item = &WrittenStep> {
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

    /// The tokens of one of its steps.
    pub fn tokens_of(&self, step: &WrittenStep) -> &'a [Token<'a>] {
        &self.tokens[step.tokens.clone()]
    }

    pub fn item_number(&self) -> Option<usize> {
        self.item?.number
    }

    pub fn table_start(&self) -> Option<usize> {
        self.item?.table_start
    }

    pub fn shares_line_with(&self, other: &Passage) -> bool {
        self.line_start == other.line_start
    }
}

pub fn read<'a>(tokens: &'a [Token<'a>]) -> Vec<Passage<'a>> {
    let mut reader = PassageReader {
        passages: Vec::new(),
        drafter: SentenceDrafter::new(tokens),
        previous_block: None,
        table: None,
        item: None,
    };
    for block in blocks(tokens) {
        reader.read_block(&block);
        reader.previous_block = Some(block);
    }
    reader.passages
}

struct PassageReader<'a> {
    passages: Vec<Passage<'a>>,
    drafter: SentenceDrafter,
    previous_block: Option<Block<'a>>,
    /// The table that the next block may be a row of.
    table: Option<OpenTable>,
    /// The numbered item that the next sentence belongs to.
    item: Option<ListItem>,
}

struct OpenTable {
    table: StepTable,
    first_passage: usize,
}

impl<'a> PassageReader<'a> {
    fn read_block(&mut self, block: &Block<'a>) {
        let next_passage = self.passages.len();
        if let Some(open) = &self.table
            && let Some(row) = open.table.read_row(block.tokens, &mut self.drafter)
        {
            let item = ListItem {
                number: None,
                first_passage: next_passage,
                table_start: Some(open.first_passage),
            };
            self.push(block, block.tokens, row, Some(item));
        } else if let Some(table) = StepTable::with_headings(block.tokens) {
            self.table = Some(OpenTable {
                table,
                first_passage: next_passage,
            });
            self.item = None;
        } else {
            self.table = None;
            self.read_sentences(block);
        }
    }

    fn read_sentences(&mut self, block: &Block<'a>) {
        if let BlockStart::Number(number) = block.start {
            self.start_item(number);
        }
        let last_offset = |tokens: &[Token]| tokens.last().map(|token| token.at);
        for sentence in sentences(block.content) {
            let is_mid_line = last_offset(sentence) != last_offset(block.content);
            if is_mid_line && let Some(number) = self.as_next_number(sentence) {
                self.start_item(number);
            } else {
                let interpretation = parse_or_draft(sentence, &mut self.drafter);
                self.push(block, sentence, interpretation, self.item);
            }
        }
    }

    fn start_item(&mut self, number: usize) {
        self.item = Some(ListItem {
            number: Some(number),
            first_passage: self.passages.len(),
            table_start: None,
        });
    }

    /// The next item's number, if a sentence is just that: the “2.” of a list that runs on in one line.
    fn as_next_number(&self, sentence: &[Token]) -> Option<usize> {
        let next = self.item?.number? + 1;
        let [number, stop] = sentence else {
            return None;
        };
        (number.text == next.to_string() && stop.is_mark(".")).then_some(next)
    }

    fn push(
        &mut self,
        block: &Block,
        tokens: &'a [Token<'a>],
        interpretation: Interpretation<'a>,
        item: Option<ListItem>,
    ) {
        self.passages.push(Passage {
            tokens,
            statements: interpretation.statements,
            stuck_at: interpretation.stuck_at,
            item,
            line_start: block.at,
            is_set_off: self.is_set_off(block),
            is_bullet: block.start == BlockStart::Bullet,
        });
    }

    fn is_set_off(&self, block: &Block) -> bool {
        let Some(previous) = &self.previous_block else {
            return true;
        };
        let follows_colon = previous
            .content
            .last()
            .is_some_and(|token| token.is_mark(":"));
        let starts_list = previous.start == BlockStart::Plain && block.start != BlockStart::Plain;
        block.follows_empty_line || follows_colon || starts_list
    }
}
