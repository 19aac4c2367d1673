//! Splits each catalogue into the messages that the first download uses, and the rest.

use anyhow::{Result, anyhow};
use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

use super::files::Files;
use crate::locale::Locale;
use crate::text;

/// A message's id stands in the module whose code uses it, so no list of them has to be kept.
pub fn split(code: &mut Files) -> Result<()> {
    let module = String::from_utf8_lossy(code.get("page_bg.wasm")?).into_owned();
    let is_first = |id: &str| module.contains(id) || text::is_needed_at_once(id);
    for locale in Locale::ALL {
        let name = format!("{}.ftl", locale.key());
        let (first, later) = first_and_later(&code.take_text(&name)?, is_first)?;
        code.insert(&name, first);
        code.insert(&format!("{}.later.ftl", locale.key()), later);
    }
    Ok(())
}

/// Terms go first, since any message may use them. Comments are dropped.
fn first_and_later(source: &str, is_first: impl Fn(&str) -> bool) -> Result<(String, String)> {
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let (first, later) = resource.body.into_iter().partition(|entry| match entry {
        Entry::Message(Message { id, .. }) => is_first(id.name),
        _ => true,
    });
    let written = |body| serializer::serialize(&Resource { body });
    Ok((written(first), written(later)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_parts_have_between_them_every_message_as_it_was() {
        for locale in Locale::ALL {
            let source = text::source(locale);
            let (first, later) = first_and_later(source, |id| id.len() % 2 == 0).unwrap();
            let whole = parser::parse_runtime(source).unwrap().body;
            let joined = first + &later;
            let entries = parser::parse_runtime(&*joined).unwrap().body;
            assert_eq!(entries.len(), whole.len());
            for entry in &whole {
                assert!(entries.contains(entry), "{entry:?}");
            }
        }
    }
}
