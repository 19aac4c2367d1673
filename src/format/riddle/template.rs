//! Sentences that are worded as a language's file has them, whatever the names in them.
//!
//! In a template `@` is a list of people, `#` a number, and `*` any words.

use crate::format::words::{Language, narrow};
use crate::puzzle::{Group, limits};

/// The most bytes that `*` stands for. It has room for any name.
const WILDCARD_BYTES: usize = 4 * limits::NAME_CHARS + 60;

/// What stood for the blanks, in their order, and the text after the template.
#[derive(Default)]
pub struct Match<'a> {
    pub lists: Vec<Group>,
    pub words: Vec<&'a str>,
    pub rest: &'a str,
}

pub struct Matcher<'a> {
    pub language: &'a Language,
    pub names: &'a [String],
}

impl Matcher<'_> {
    /// How the text starts like any template with this key.
    pub fn find<'t>(&self, key: &str, text: &'t str) -> Option<Match<'t>> {
        self.language
            .templates(key)
            .find_map(|template| self.fit(template, text.trim_start()))
    }

    fn fit<'t>(&self, template: &str, text: &'t str) -> Option<Match<'t>> {
        let (mut wanted, mut given) = (template.chars(), text.chars());
        let lengths = loop {
            let text = given.as_str();
            match wanted.next() {
                None => {
                    return Some(Match {
                        rest: text,
                        ..Match::default()
                    });
                }
                Some('@') => return self.fit_list(wanted.as_str(), text, Group::default()),
                Some('*') => break (0..=text.len().min(WILDCARD_BYTES)).collect::<Vec<_>>(),
                Some('#') => {
                    let end = text
                        .find(|it: char| !it.is_ascii_digit() && !".,\u{A0}\u{202F}".contains(it));
                    break vec![
                        text[..end.unwrap_or(text.len())].rfind(|it: char| it.is_ascii_digit())?
                            + 1,
                    ];
                }
                Some(own) if given.next().is_some_and(|it| plain(it) == plain(own)) => {}
                Some(_) => return None,
            }
        };
        lengths.into_iter().find_map(|length| {
            let (words, rest) = given.as_str().split_at_checked(length)?;
            let mut found = self.fit(wanted.as_str(), rest)?;
            found.words.insert(0, words);
            Some(found)
        })
    }

    /// The rest of a list that starts with `listed`, and then the template.
    fn fit_list<'t>(&self, template: &str, text: &'t str, listed: Group) -> Option<Match<'t>> {
        let mut others = (0..)
            .zip(self.names)
            .filter(|&(person, _)| !listed.contains(person));
        others.find_map(|(person, name)| {
            let (rest, listed) = (text.strip_prefix(name.as_str())?, listed.toggled(person));
            let joints = self
                .language
                .templates("told joint")
                .map(|it| it.trim_matches('"'));
            let longer = joints
                .filter_map(|joint| rest.strip_prefix(joint))
                .find_map(|rest| self.fit_list(template, rest, listed));
            longer.or_else(|| {
                let mut found = self.fit(template, rest)?;
                found.lists.insert(0, listed);
                Some(found)
            })
        })
    }
}

/// Case, width and the kind of space make no difference.
fn plain(character: char) -> char {
    if character.is_whitespace() {
        ' '
    } else {
        narrow(character).to_ascii_lowercase()
    }
}
