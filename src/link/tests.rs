//! Tests of reading and writing links.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use super::*;
use crate::testing::{puzzle, puzzles, schedule, seeded};

#[test]
fn writes_what_a_person_would_type() {
    for link in [
        "#times=1,2,5,10&torch=17",
        "#mode=play&names=Ann,Bo,Cy,Di,Ed&times=1,1,4,4,4&capacity=3&torch=8",
        "#mode=ask&times=1,2,5,10",
        "#names=%3Cb%3Ex,a%2Cb%26c,%E6%9D%8E&times=0.5,2,3&unit=s",
        "#mode=play&times=1,2,5&weights=50,60,90&moves=AB-A-AC&load=160&shown=1&embed=1",
    ] {
        let (puzzle, options) = Link::parse(link).unwrap().open().unwrap();
        assert_eq!(write(&puzzle, &options), link);
    }
    assert_eq!(
        puzzle("names=a%2Cb%26c,x+y&times=1,2")
            .given_names()
            .unwrap(),
        ["a,b&c", "x+y"]
    );
}

#[test]
fn survives_the_journey() {
    for link in [
        "",
        "https://example.org/bridge/",
        "#torch=17&times=1,2,5,10",
        "https://example.org/?times=1,2,5,10&torch=17",
        "https://example.org/?times=3,4&torch=17&utm_source=x#times=1,2,5,10",
        "#times=1%2C2%2c5%2C10&torch=17",
        "#times=1,2,5,10&torch=17).",
        "#times=1,2,5,10&torch=17%5D",
        "#times=1,2,5,10&amp;torch=17&fbclid=x",
        "#times=1,2,5,10&torch=17?utm_source=chat&utm_medium=x",
        "#times=1,2,5,10&torch=17&names=A,B,,D.",
        "https://example.org/?utm_source=x&ref=mail",
        "https://example.org/?from=singlemessage&isappinstalled=0",
        "https://example.org/?authuser=0&time=1700000000",
        "https://example.org/?times=1,2,5,10&torch=17&authuser=0",
        "#times=1,2,5,10&torch=17?from=singlemessage&isappinstalled=0",
        "example.org/bridge/#times=1,2,5,10&torch=17",
    ] {
        let parsed = Link::parse(link).unwrap();
        assert_eq!(parsed.notes, [], "{link}");
        assert_eq!(parsed.open().unwrap().0, Puzzle::classic(), "{link}");
    }
    assert_eq!(puzzle("times=1&names=Bo(2)).").name(0), "Bo(2)");
}

#[test]
fn a_damaged_link_names_its_fault() {
    for (link, fault) in [
        ("#tims=3,4,9", "“tims” is not a known key"),
        (
            "https://example.org/?tims=3,4&utm_source=x#top",
            "“top” and “tims” are not known keys",
        ),
        ("garbage", "“garbage” is not a known key"),
        ("1,2,5", "a link looks like"),
        ("#times=1,x,5", "in “times”, at item 2, “x” is not a number"),
        ("#times=1,2,", "in “times”, at item 3, a number is missing"),
        ("#times=", "in “times”"),
        ("#times=1,1000000001", "in “times”, the time of person 2"),
        ("#times=1&torch=-1", "in “torch”, -1 is negative"),
        ("#times=1&torch=1&torch=2", "“torch” is given twice"),
        ("#capacity=0", "in “capacity”"),
        ("#capacity=2.5", "in “capacity”"),
        (
            "#names=A,B&times=1",
            "names must match times, but it has 2 names for 1 time",
        ),
        ("#names=Mum,Dad,Zo", "the times are missing"),
        ("#weights=5,6&load=9", "the times are missing"),
        ("#times=1&names=%E6%9D", "in “names”, “%E6%9D” has a broken"),
        ("#times=1&names=50%", "in “names”"),
        ("#unit=days", "in “unit”"),
        ("#mode=edit", "in “mode”"),
        ("#embed=yes", "in “embed”"),
        ("#load=100", "a load needs weights"),
        ("#weights=1,2,3,4", "weights need a load"),
        ("#moves=AB-C", "in “moves”, crossing 2 is not allowed"),
        ("#moves=1-2", "in “moves”"),
        ("#moves=AB&shown=2", "in “shown”"),
    ] {
        let message = Puzzle::from_link(link).unwrap_err().to_string();
        assert!(message.contains(fault), "{link}: {message}");
    }
}

#[test]
fn a_link_that_was_percent_encoded_as_a_whole_opens() {
    let link = "#names=a%2Cb,Bo&times=3,4&torch=9";
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    for address in [
        encoded(link),
        encoded(&encoded(&format!("https://example.org/{link}"))),
        format!("https://example.org/?fbclid=x#{}", encoded(&link[1..])),
        format!("https://example.org/?{}", encoded(&link[1..])),
    ] {
        assert_eq!(puzzle(&address).to_link(), link, "{address}");
    }
}

#[test]
fn names_without_times_get_a_notice() {
    let link = Link::parse("#names=Ann,Bo,Cy,Di").unwrap();
    assert_eq!(link.notes, [Note::LinkLacksTimes]);
    assert_eq!(link.open().unwrap().0.times(), Puzzle::classic().times());
    let link = Link::parse("#tims=1,2,3&torch=9").unwrap();
    assert_eq!(
        link.notes,
        [
            Note::LinkLacksTimes,
            Note::UnknownLinkKeys(vec!["tims".into()])
        ]
    );
    assert!(link.open().unwrap().1.asks);
}

#[test]
fn endless_moves_are_refused_before_they_are_read() {
    for moves in ["--", "A-"] {
        let error = Puzzle::from_link(&format!("#moves={}", moves.repeat(6 << 20))).unwrap_err();
        assert_eq!(
            error.to_string(),
            "in “moves”, the text is past the limit of 10 MB"
        );
    }
}

#[test]
fn unknown_keys_are_named_and_foreign_ones_kept() {
    for link in ["#times=1&torhc=3", "?times=1&torhc=3&authuser=0"] {
        let notes = Link::parse(link).unwrap().notes;
        assert_eq!(notes, [Note::UnknownLinkKeys(vec!["torhc".into()])]);
    }
    assert_eq!(foreign_query("?times=1,2&course=7&torch=3"), "?course=7");
    assert_eq!(foreign_query("?embed=1"), "");
}

#[test]
fn moves_go_by_position_whatever_the_names() {
    let (_, options) = Link::parse("#names=B,A&times=1,2&moves=a-a")
        .unwrap()
        .open()
        .unwrap();
    assert_eq!(options.moves, schedule("A A"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn links_round_trip(puzzle in puzzles(8), names in prop::collection::vec("\\PC{0,12}", 8)) {
        let names = Some(names[..puzzle.people()].to_vec());
        let named = Puzzle::new(Setup { names, ..puzzle.to_setup() });
        prop_assume!(named.is_ok());
        let link = named.as_ref().unwrap().to_link();
        prop_assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert_eq!(Puzzle::from_link(&link).unwrap(), named.unwrap());
    }

    #[test]
    fn no_text_panics(text in "([#?&=,%.()-]|times|names|moves|torch|load|[0-9A-F]|\\PC){0,30}") {
        if let Ok(puzzle) = Puzzle::from_link(&text) {
            prop_assert_eq!(Puzzle::from_link(&puzzle.to_link()), Ok(puzzle));
        }
    }
}

#[test]
fn a_link_that_is_cut_short_never_opens_the_answer() {
    let family = Puzzle::from_link("#names=Mum,Dad,Zo&times=1,3,6&timid=C&torch=12").unwrap();
    let posed = LinkOptions {
        asks: true,
        ..LinkOptions::default()
    };
    let how_quickly = LinkOptions {
        mode: Mode::Play,
        hides_target: true,
        ..LinkOptions::default()
    };
    for link in [write(&family, &posed), write(&family, &how_quickly)] {
        for end in 0..=link.len() {
            let cut = &link[..end];
            if let Ok((puzzle, options)) = Link::parse(cut).and_then(Link::open) {
                assert!(
                    options.is_bare || options.asks || options.mode == Mode::Play,
                    "{cut}"
                );
                assert!(
                    puzzle.people() == 4 || options.asks || options.hides_target,
                    "{cut}"
                );
            }
        }
    }
}
