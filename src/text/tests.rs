//! Holds the catalogue and the code that uses it to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::source;
use super::*;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::generate::{Day, themes};
use crate::locale::Locale;
use crate::puzzle::{Amount, TwistKind};

/// A message's id, and the names of its arguments.
type Signature = (String, BTreeSet<String>);

fn uses_in_folder(folder: &Path, uses: &mut BTreeSet<Signature>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            uses_in_folder(&path, uses);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            uses_in(fs::read_to_string(path).unwrap().parse().unwrap(), uses);
        }
    }
}

fn uses_in(code: TokenStream, uses: &mut BTreeSet<Signature>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(mark)] if name == "t" && mark.as_char() == '!')
        {
            let words: Vec<String> = group
                .stream()
                .into_iter()
                .map(|it| it.to_string())
                .collect();
            let named = words
                .windows(3)
                .filter(|three| three[0] == "," && three[2] == "=");
            uses.insert((
                words[0].replace('"', ""),
                named.map(|three| three[1].clone()).collect(),
            ));
        }
        uses_in(group.stream(), uses);
    }
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let variable = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name.into()]),
        _ => BTreeSet::new(),
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => variable(inline),
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } => variants
            .iter()
            .flat_map(|it| variables(&it.value))
            .chain(variable(selector))
            .collect(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn messages(locale: Locale) -> BTreeMap<String, Pattern<&'static str>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source(locale)).unwrap().body {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(message.id.name.into(), message.value.unwrap());
            assert_eq!(earlier, None, "{} is written twice", message.id.name);
        }
    }
    messages
}

/// The names of a message's variants, but for those of plurals.
fn variants(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable {
            expression: Expression::Select { variants: all, .. },
        } = element
        else {
            continue;
        };
        for variant in all {
            names.extend(variants(&variant.value));
            if let VariantKey::Identifier { name } = variant.key {
                names.insert(name);
            }
        }
    }
    &names - &BTreeSet::from(["one", "other"])
}

#[test]
fn the_code_uses_exactly_each_catalogue_s_messages_with_their_arguments() {
    let mut uses = BTreeSet::new();
    uses_in_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut uses,
    );
    for lesson in &LESSONS {
        let parts = ["title", "remark", "cast", "story"].into_iter();
        let parts = parts.take(if lesson.famous().is_some() { 2 } else { 4 });
        uses.extend(parts.map(|part| (format!("lesson-{}-{part}", lesson.key), BTreeSet::new())));
    }
    for part in ["title", "cast", "story", "riddle", "origin"] {
        uses.extend(
            FAMOUS
                .each_ref()
                .map(|famous| (format!("famous-{}-{part}", famous.key), BTreeSet::new())),
        );
    }
    for theme in themes::ONE_WAY.iter().chain(&themes::BOTH_BANKS) {
        let id = |part| (format!("theme-{}-{part}", theme.key), BTreeSet::new());
        uses.extend(["title", "cast", "story"].map(id));
    }
    for locale in Locale::ALL {
        let written: BTreeSet<Signature> = messages(locale)
            .into_iter()
            .map(|(id, it)| (id, variables(&it)))
            .collect();
        let differences: Vec<_> = written.symmetric_difference(&uses).collect();
        assert!(
            differences.is_empty(),
            "in {locale:?}, unused, missing, or with other arguments: {differences:?}"
        );
    }
}

#[test]
fn a_translation_has_every_variant_of_the_english() {
    for locale in Locale::ALL {
        let translated = messages(locale);
        for (id, english) in messages(Locale::English) {
            assert!(
                variants(&english).is_subset(&variants(&translated[&id])),
                "{id} in {locale:?}"
            );
        }
    }
}

#[test]
fn every_kind_of_twist_has_its_words_and_its_icons() {
    let english = messages(Locale::English);
    for kind in TwistKind::ALL {
        for id in ["twist-kind", "twist-offer"] {
            assert!(
                variants(&english[id]).contains(kind.key()),
                "{id} lacks {kind:?}"
            );
        }
        for set in 1..=kind.sets() {
            assert!(variants(&english["twist-prompt"]).contains(&*format!("{}-{set}", kind.key())));
        }
    }
}

#[test]
fn every_lesson_has_a_name_for_each_person_in_every_language() {
    for locale in Locale::ALL {
        set_locale(locale, source(locale)).unwrap();
        for lesson in &LESSONS {
            assert!(
                built_in_puzzle(lesson).unwrap().given_names().is_some(),
                "{} in {locale:?}",
                lesson.key
            );
        }
    }
}

#[test]
fn a_famous_riddle_states_its_times_in_every_language() {
    for locale in Locale::ALL {
        set_locale(locale, source(locale)).unwrap();
        for famous in &FAMOUS {
            let puzzle = famous.puzzle().unwrap();
            let told = riddle(famous, &puzzle).plain();
            let numbers: Vec<&str> = told.split(|it: char| !it.is_ascii_digit()).collect();
            let times = puzzle.times().iter().filter(|_| !puzzle.counts_crossings());
            for time in times.chain(&puzzle.torch()) {
                assert!(numbers.contains(&&*time.to_string()), "{time} in {told}");
            }
        }
    }
}

#[test]
fn every_theme_has_its_whole_cast_in_every_language() {
    let seven = crate::testing::puzzle("times=7,6,5,4,3,2,1");
    for locale in Locale::ALL {
        set_locale(locale, source(locale)).unwrap();
        for theme in themes::ONE_WAY.iter().chain(&themes::BOTH_BANKS) {
            let cast = message(&format!("theme-{}-cast", theme.key), &[]).plain();
            let mut names: Vec<&str> = cast.split(", ").collect();
            let with_cast = theme.with_cast(&seven, &names);
            names.reverse();
            assert_eq!(with_cast.given_names().unwrap(), names, "{locale:?}");
        }
        let name = day_puzzle(Day(383)).unwrap().name(0);
        assert!(locale != Locale::Chinese || !name.is_ascii(), "{name}");
    }
}

#[test]
fn each_language_has_its_own_decimal_mark_and_lists() {
    let written = Locale::ALL.map(|locale| {
        set_locale(locale, source(locale)).unwrap();
        list([1500, 2000, 3000].map(|it| amount(Amount::from_thousandths(it)))).plain()
    });
    assert_eq!(
        written,
        [
            "1.5, 2 and 3",
            "1,5, 2 y 3",
            "1.5、2和3",
            "1,5, 2 und 3",
            "1,5, 2 et 3"
        ]
    );
    assert_eq!(
        (set_locale(Locale::German, "<!doctype html>"), locale()),
        (None, Locale::French)
    );
}

#[test]
fn counts_are_grouped_and_choose_their_plural() {
    let others = [1, 2, 1_234_567].map(|count: usize| t!("others", count = count).plain());
    assert_eq!(others, ["1 other", "2 others", "1,234,567 others"]);
}

#[test]
fn words_that_stand_out_are_marked_for_the_page_alone() {
    let words = t!("verdict-just-fits", goal = "across", total = "17 min");
    assert_eq!(
        words.plain(),
        "Everyone is across in 17 min, with nothing to spare."
    );
    assert_eq!(
        words.runs().find(|run| run.1),
        Some(("Everyone is across in 17 min,", true))
    );
}
