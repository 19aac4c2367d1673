//! Tests of how a pasted text is told apart, and of what the user can settle about it.

use super::*;
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::text::Describe;

const FILE: &str = r#"{"format":"bridge-torch","version":2,"times":[1,2,5],"apart":"BC"}"#;

fn conventions(locale: Locale) -> Conventions {
    Conventions {
        locale,
        decimal_mark: locale.decimal_mark(),
    }
}

/// The link, after `draft` if it is one; or else the refusal.
fn understood(bytes: &[u8], conventions: Conventions, choices: &Choices) -> String {
    match examine(bytes, conventions, choices).reading {
        Ok(reading) if reading.is_draft => {
            format!("draft {}", Puzzle::new(reading.setup).unwrap().to_link())
        }
        Ok(reading) => Puzzle::new(reading.setup).unwrap().to_link(),
        Err(error) => error.describe().plain(),
    }
}

fn plainly(text: &str) -> String {
    understood(text.as_bytes(), Conventions::default(), &Choices::default())
}

#[test]
fn a_fenced_file_is_that_file_and_with_words_around_it_a_draft() {
    let link = "#times=1,2,5&apart=BC";
    assert_eq!(plainly(&format!("```json\r\n{FILE}\r\n```\r\n")), link);
    assert_eq!(plainly(&format!("```\n{link}\n```")), link);
    assert_eq!(
        plainly(&format!(
            "Try this, but with two torches:\n```\n{FILE}\n```"
        )),
        format!("draft {link}")
    );
    assert!(
        plainly("```\n{\"times\":\n[1,,2]}\n```")
            .starts_with("line 3, column 4: the puzzle file is damaged")
    );
}

#[test]
fn a_sentence_beside_a_list_makes_it_a_draft_and_a_title_does_not() {
    let list = "Ann 1\nBo 2\nCy 5";
    let link = "#names=Ann,Bo,Cy&times=1,2,5";
    assert_eq!(plainly(&format!("Our walking club\n{list}")), link);
    for text in [
        format!("They have two torches.\n{list}"),
        format!("{list}\nThey have two torches."),
    ] {
        assert_eq!(plainly(&text), format!("draft {link}"), "{text}");
    }
}

#[test]
fn the_reader_s_language_hints_at_an_older_encoding() {
    for (names, encoding, locale) in [
        (
            &["甲", "乙", "丙", "丁"][..],
            encoding_rs::GBK,
            Locale::Chinese,
        ),
        (
            &["Begoña", "Luis"],
            encoding_rs::WINDOWS_1252,
            Locale::Spanish,
        ),
    ] {
        let rows: Vec<String> = names.iter().map(|name| format!("{name},1\r\n")).collect();
        let text = rows.concat();
        let (bytes, ..) = encoding.encode(&text);
        let reading = examine(&bytes, conventions(locale), &Choices::default())
            .reading
            .unwrap();
        assert_eq!(reading.setup.names.unwrap(), names);
    }
}

#[test]
fn a_reader_with_a_decimal_comma_is_asked_about_a_point_before_three_digits() {
    let column = b"950\n1.200";
    let german = |point| {
        let choices = Choices {
            point,
            ..Choices::default()
        };
        understood(column, conventions(Locale::German), &choices)
    };
    assert!(german(None).starts_with("line 2, column 1: the point in 1.200 could be"));
    assert_eq!(german(Some(PointMeaning::Decimal)), "#times=950,1.2");
    assert_eq!(german(Some(PointMeaning::Thousands)), "#times=950,1200");
    assert_eq!(plainly("950\n1.200"), "#times=950,1.2");
}
