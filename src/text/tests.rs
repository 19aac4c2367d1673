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
use crate::puzzle::{Amount, Twist, TwistKind};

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
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && name == "t"
            && mark.as_char() == '!'
        {
            uses.insert(signature(group.stream()));
        }
        uses_in(group.stream(), uses);
    }
}

/// From what stands between the brackets of the macro.
fn signature(arguments: TokenStream) -> Signature {
    let words: Vec<String> = arguments
        .into_iter()
        .map(|token| token.to_string())
        .collect();
    let names = words.windows(3).filter_map(|three| match three {
        [before, name, after] if before == "," && after == "=" => Some(name.clone()),
        _ => None,
    });
    (words[0].replace('"', ""), names.collect())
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
            .flat_map(|variant| variables(&variant.value))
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

/// The ids that `built_in.rs` puts together, whose messages have no arguments.
fn built_in_ids() -> Vec<String> {
    let mut ids = Vec::new();
    let mut add = |shelf: &str, key: &str, parts: &[&str]| {
        ids.extend(parts.iter().map(|part| format!("{shelf}-{key}-{part}")));
    };
    for lesson in &LESSONS {
        add("lesson", lesson.key, &["title", "remark"]);
        if lesson.famous().is_none() {
            add("lesson", lesson.key, &["cast", "story"]);
        }
    }
    for famous in &FAMOUS {
        add(
            "famous",
            famous.key,
            &["title", "cast", "story", "riddle", "origin"],
        );
    }
    for theme in themes::ONE_WAY.iter().chain(&themes::BOTH_BANKS) {
        add("theme", theme.key, &["title", "cast", "story"]);
    }
    ids
}

#[test]
fn the_code_uses_exactly_each_catalogue_s_messages_with_their_arguments() {
    let mut uses = BTreeSet::new();
    uses_in_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut uses,
    );
    uses.extend(built_in_ids().into_iter().map(|id| (id, BTreeSet::new())));
    for locale in Locale::ALL {
        let written: BTreeSet<Signature> = messages(locale)
            .into_iter()
            .map(|(id, pattern)| (id, variables(&pattern)))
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
fn every_kind_of_twist_has_its_words() {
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
fn an_unknown_twist_is_told_every_key_in_every_language() {
    for locale in Locale::ALL {
        set_locale(locale, source(locale)).unwrap();
        let refusal = "brave=A".parse::<Twist>().unwrap_err().describe().plain();
        for kind in TwistKind::ALL {
            let key = format!("{}=", kind.key());
            assert!(refusal.contains(&key), "{locale:?} lacks {key}");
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
            let numbers: Vec<&str> = told
                .split(|character: char| !character.is_ascii_digit())
                .collect();
            let times = puzzle.times().iter().filter(|_| !puzzle.counts_crossings());
            for time in times.chain(&puzzle.torch()) {
                assert!(numbers.contains(&&*time.to_string()), "{time} in {told}");
            }
        }
    }
}

#[test]
fn a_day_without_a_theme_has_its_names_in_the_reader_s_language() {
    for day in (1..=35).map(Day) {
        set_locale(Locale::English, source(Locale::English)).unwrap();
        let english = day_puzzle(day).unwrap();
        assert_eq!(Some(&english), day.puzzle().as_ref());

        set_locale(Locale::Chinese, source(Locale::Chinese)).unwrap();
        let chinese = day_puzzle(day).unwrap();
        let names = chinese.given_names().unwrap();
        assert!(!names.iter().any(|name| name.is_ascii()), "{names:?}");
        assert_eq!(chinese.nameless(), english.nameless());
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
            let themed = theme.with_cast(&seven, &names);
            names.reverse();
            assert_eq!(themed.given_names().unwrap(), names, "{locale:?}");
        }
        let name = day_puzzle(Day(383)).unwrap().name(0);
        assert!(locale != Locale::Chinese || !name.is_ascii(), "{name}");
    }
}

#[test]
fn each_language_has_its_own_decimal_mark_and_lists() {
    let written = Locale::ALL.map(|locale| {
        set_locale(locale, source(locale)).unwrap();
        list([1500, 2000, 3000].map(Amount::from_thousandths).map(amount)).plain()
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
fn a_brief_number_is_exact_until_it_is_long() {
    let briefly = |thousandths| brief(Amount::from_thousandths(thousandths));
    let about = |number: Text| t!("about", number = number);
    let power = t!("power-of-ten", figures = "1.23", power = 6_usize);
    assert_eq!(briefly(12_345).plain(), "12.345");
    assert_eq!(briefly(123_456), about("123".into()));
    assert_eq!(briefly(1_230_000_000), power);
    assert_eq!(briefly(1_230_000_001), about(power));
}

#[test]
fn words_that_stand_out_are_marked_for_the_page_alone() {
    let words = t!("verdict-just-fits", goal = "across", total = "17 min");
    assert_eq!(
        words.plain(),
        "Everyone is across in 17 min, with nothing to spare."
    );
    assert_eq!(
        words.runs().find(|&(_, is_bold)| is_bold),
        Some(("Everyone is across in 17 min,", true))
    );
}
