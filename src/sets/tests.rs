//! Follows sets and hand-ins from their links to the grid of marks.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use super::marking::MarkedOutcome;
use super::*;
use crate::puzzle::{Group, Time};
use crate::testing::{puzzle, seeded};
use crate::text;

const SITE: &str = "https://puzzles.example/bridge/";
const SOLVED: &str = "AB,A,CD,B,AB";

fn homework() -> PuzzleSet {
    let links = [
        "title=Home&names=Ann,Bo,Cy,Di&times=1,2,5,10&torch=17",
        "times=1,1,1,1&carriers=A&guard=C-BD-A&torch=7",
        "times=1,1,1,1,1,1&outnumber=ABC-DEF&torch=11",
    ];
    PuzzleSet {
        id: SetId(7),
        name: "Week 1 & 2".into(),
        puzzles: links.map(puzzle).into(),
        ..PuzzleSet::default()
    }
}

fn hand_in(set: &PuzzleSet, name: &str, records: &[&str]) -> String {
    let records: Vec<String> = records.iter().map(ToString::to_string).collect();
    let link = HandIn::new(set, &records).to_link(name).unwrap();
    format!("{SITE}{link}")
}

fn grid(set: &PuzzleSet, pasted: &str) -> Grid {
    Grid::new(set, &Intake::new(pasted, set.id, "").added.join("\n"))
}

fn marked(set: &PuzzleSet, record: &str) -> Marked {
    let grid = grid(set, &hand_in(set, "Ann", &[record]));
    grid.rows[0].cells[0].clone().unwrap()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let pieces = text.as_bytes().chunks(width);
    let pieces: Vec<&str> = pieces.map(|piece| str::from_utf8(piece).unwrap()).collect();
    pieces.join(between)
}

/// These links are in people's mail, so they must always open.
#[test]
fn the_first_spelling_of_a_set_and_of_a_hand_in_opens() {
    let set = "#set=1pdnf3df5bibdceeepopseidmwwa4xak4surd7ctpmao46rmde2atkkl4po62rtjr3xgpptjeq2pbhuk5faawfxdmnowa7uwhsieheshu2qtgpnaf3ufx3ba2s5fodcb3kqb5jqxtjwvwtun6imh4zajzcj7wjofwyal63jhv2l6pqno6sxjgu3xjjswi25os54h7647va2mjomgr";
    assert_eq!(
        SetOrHandIn::find(set),
        Some(Ok(SetOrHandIn::Set(homework())))
    );
    let grid = grid(
        &homework(),
        "#handin=1pdnaciqa3x7qobc2n7b2wat3n4i4wbidaegaeaybbeaqcaaa626mazyaaebqcaaaacihkbyp",
    );
    let [MarkedRow { name, cells, .. }] = &grid.rows[..] else {
        panic!("{grid:?}");
    };
    let said =
        |place: usize| text::marked(&homework().puzzles[place], cells[place].as_ref()).plain();
    assert_eq!(name, "Zoë");
    assert_eq!(
        [0, 1, 2].map(said),
        [
            "Solved: 17 min, 2 tries, 1 hint.",
            "Not finished: 2 tries.",
            "Not begun."
        ]
    );
}

#[test]
fn a_set_holds_24_games_that_all_differ() {
    let mut set = homework();
    assert_eq!(set.add(puzzle("title=Again&times=1,2,5,10")), Ok(()));
    assert_eq!(
        (set.puzzles.len(), &*set.puzzles[0].words().title),
        (3, "Again")
    );
    let crowd = puzzle(&format!("times={}", ["1"; 17].join(",")));
    assert_eq!(set.add(crowd), Err(CannotAdd::NotAGame));
    let added: Vec<_> = (1..=22)
        .map(|time| set.add(puzzle(&format!("times={time},99"))))
        .collect();
    assert_eq!((added[20], added[21]), (Ok(()), Err(CannotAdd::SetIsFull)));
    assert_eq!(PuzzleSet::from_text(&set.to_text()), Some(set.clone()));
    let one_too_many = set.to_text() + "\n#times=4,4";
    assert_eq!(PuzzleSet::from_text(&one_too_many), None);
    let one_repeated = set.to_text() + "\n#times=1,99";
    assert_eq!(PuzzleSet::from_text(&one_repeated), None);
}

#[test]
fn a_hand_in_is_found_whatever_mail_or_a_form_has_done_to_it() {
    let set = homework();
    let link = hand_in(&set, "Ann", &[SOLVED]);
    assert!(link.len() < SITE.len() + 100, "{link}");
    let escaped = utf8_percent_encode(&link, NON_ALPHANUMERIC).to_string();
    let mut texts = vec![
        format!("Dear Ms Lee,\r\nI am handing in late, sorry: {link}. Bye"),
        format!("\"2027/01/04\",\"{link}\",\"yes\""),
        format!("<a href=\"{link}\">{link}</a>"),
        format!("<a href=\"{link}\">{}<wbr>{}</a>", &link[..60], &link[60..]),
        format!("[my work]({link})"),
        format!("{link}\nand then some words that run on"),
        format!("我的作业{link}谢谢"),
        format!("https://safe.example/?url={escaped}&data=05"),
        format!("https://safe.example/?url={}", escaped.replace('%', "%25")),
        link.to_uppercase(),
    ];
    for width in 20..80 {
        texts.push(wrapped(&link, width, "\r\n> > "));
        texts.push(wrapped(&link.replace('=', "=3D"), width, "=\r\n"));
    }
    for text in texts {
        let intake = Intake::new(&text, set.id, "");
        assert_eq!((intake.added.len(), intake.damaged.len()), (1, 0), "{text}");
    }
}

#[test]
fn what_is_wrong_is_pointed_out_and_loses_none_of_the_rest() {
    let set = homework();
    let other = PuzzleSet {
        id: SetId(8),
        ..homework()
    };
    let ann = hand_in(&set, "Ann", &[SOLVED]);
    let bo = hand_in(&set, "Bo", &["AD"]);
    let kept = Intake::new(&bo, set.id, "").added.join("\n");
    let pasted = [
        format!("From: Di\n\n{}", &ann[..ann.len() - 9]),
        ann.clone(),
        hand_in(&other, "Cy", &[]),
        format!("> {ann}"),
        bo,
        hand_in(&set, " bo ", &[SOLVED]),
    ];
    let intake = Intake::new(&pasted.join("\n"), set.id, &kept);
    assert_eq!((intake.added.len(), intake.already_kept), (2, 1));
    assert_eq!(
        intake.damaged,
        [Damage {
            line: 3,
            near: "From: Di".into()
        }]
    );
    assert_eq!(intake.for_other_set, ["Cy"]);
    assert_eq!(intake.second_from, ["bo"]);
    let grid = Grid::new(&set, &format!("{kept}\n{}", intake.added.join("\n")));
    let names: Vec<String> = grid
        .rows
        .iter()
        .map(|row| text::row_name(row).plain())
        .collect();
    assert_eq!(names, ["Ann", "Bo (1)", "bo (2)"]);
}

#[test]
fn a_game_is_marked_by_its_own_best_moves() {
    let set = homework();
    let minutes = Time::whole;
    for (record, outcome, tries, mistake) in [
        (SOLVED, MarkedOutcome::Solved(minutes(17)), 1, None),
        ("AB,A", MarkedOutcome::Unfinished, 1, None),
        (
            "AB,undo,AB,A,AC,restart,AB,B,CD,A,AB",
            MarkedOutcome::Solved(minutes(17)),
            3,
            Some(2),
        ),
        (
            "AB,A,CD,B,AB,restart,AD,hint:0",
            MarkedOutcome::Solved(minutes(17)),
            1,
            Some(0),
        ),
        (
            "AD,A,AC,A,AB,restart",
            MarkedOutcome::TooSlow(minutes(19)),
            1,
            Some(0),
        ),
        ("AB,give-up:1:A-CD-B-AB", MarkedOutcome::Unfinished, 1, None),
        ("finish:17:0:0:0:0", MarkedOutcome::Unfinished, 1, None),
    ] {
        let marked = marked(&set, record);
        let found = marked.first_mistake.map(|mistake| mistake.before.len());
        assert_eq!(
            (marked.outcome, marked.score.tries(), found),
            (outcome, tries, mistake),
            "{record}"
        );
    }
}

#[test]
fn a_mistake_is_measured_against_the_torch_or_else_the_best() {
    let mut set = homework();
    set.puzzles[0] = puzzle("times=1,2,5,10&torch=19");
    let escort = |set: &PuzzleSet| {
        let marked = marked(set, "AD,A,AC,A,AB");
        (marked.outcome.key(), marked.first_mistake.is_some())
    };
    assert_eq!(escort(&set), ("solved", false));
    set.hides_targets = true;
    assert_eq!(escort(&set), ("slower", true));
}

#[test]
fn forged_moves_are_not_believed() {
    let set = homework();
    let mut forged = HandIn::new(&set, &[SOLVED.into()]);
    for moves in [vec![0b1111], vec![0b11, 0b1100], vec![0], vec![1 << 15]] {
        forged.works[0].moves.clone_from(&moves);
        forged.works[0].first_mistake = [vec![0b11, 0b1], moves].concat();
        let grid = grid(&set, &forged.to_link("Eve").unwrap());
        let marked = grid.rows[0].cells[0].as_ref().unwrap();
        assert_eq!(
            (marked.outcome, grid.columns[0].solved),
            (MarkedOutcome::Illegal, 0)
        );
        assert_eq!(marked.first_mistake, None);
    }
}

#[test]
fn the_commonest_mistake_takes_alike_people_as_one_and_survives_a_new_order() {
    let mut set = homework();
    set.puzzles[1] = set.puzzles[1].named(
        ["Farmer", "Wolf", "Goat", "Cabbage"]
            .map(String::from)
            .into(),
    );
    let pasted = [
        hand_in(&set, "Ann", &["AD", "mishap:AB", "D"]),
        hand_in(&set, "Bo", &["AB,A,AD", "mishap:AD", "mishap:AB"]),
        hand_in(&set, "Cy", &["AB,A,AD,undo,AC", "mishap:AD", "mishap:BC"]),
    ];
    set.puzzles.reverse();
    let grid = grid(&set, &pasted.join(" "));
    let commonest = |place: usize| {
        let (mistake, count) = grid.columns[place].commonest.as_ref().unwrap();
        (mistake.party, *count)
    };
    let expected = [[0, 1], [0, 3], [0, 3]].map(|party| (Group::of(&party), 2));
    assert_eq!([0, 1, 2].map(commonest), expected);
    assert_eq!(
        text::commonest_mistake(&set.puzzles[2], &grid.columns[2]).plain(),
        "In 2 hand-ins. Crossing 3, with Ann and Di going over. After that it cannot be done in time."
    );
}

#[test]
fn the_csv_has_a_row_for_each_hand_in_and_runs_no_formula() {
    let mut set = homework();
    set.puzzles.truncate(1);
    let pasted = [
        hand_in(&set, "=1+1", &["AD,undo,hint:0,look,AB,A,CD,B,AB"]),
        hand_in(&set, "Lee, Bo", &[]),
    ];
    let csv = text::grid_csv(&set, &grid(&set, &pasted.join("\n"))).unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].starts_with("\u{FEFF}Name,Solved,1. Home: result,1. Home: total,"));
    assert!(
        lines[1].starts_with("'=1+1,1,solved,17,2,1,saw the answer,\"Crossing 1, with Ann and Di")
    );
    assert_eq!(lines[2..], ["\"Lee, Bo\",0,not begun,,,,,"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_that_is_changed_or_cut_short_is_never_misread(at in any::<prop::sample::Index>(), letter in "[a-z0-9]?", is_cut: bool) {
        for link in [homework().to_link(), hand_in(&homework(), "Ann", &[SOLVED, "AC"])] {
            let value = link.find('=').unwrap() + 1;
            let at = value + at.index(link.len() - value);
            let rest = if is_cut { "" } else { &link[at + 1..] };
            let read = SetOrHandIn::find(&format!("{}{letter}{rest}", &link[..at])).unwrap();
            prop_assert!(read.is_err() || Some(read) == SetOrHandIn::find(&link));
        }
    }
}

#[test]
fn a_damaged_link_is_placed_by_the_words_before_it_and_not_by_itself() {
    let set = homework();
    let link = hand_in(&set, "Ann", &[SOLVED]);
    let pasted = format!("From Di: {}", &link[..link.len() - 9]);
    let intake = Intake::new(&pasted, set.id, "");
    assert_eq!(intake.damaged[0].near, "From Di:");
}
