//! Tests of making and editing a puzzle, and of what can be asked of one.

use super::*;

fn named(names: &[&str]) -> Result<Puzzle, PuzzleError> {
    let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
    let times = vec![Time::whole(1); names.len()];
    Puzzle::new(Setup {
        names: Some(names),
        ..Setup::new(times)
    })
}

fn names_of(puzzle: &Puzzle) -> Vec<String> {
    (0..puzzle.people())
        .map(|person| puzzle.name(person))
        .collect()
}

#[test]
fn empty_names_take_defaults_and_repeats_get_a_suffix() {
    let puzzle = named(&["Ann", " ", "Ann", "Ann (2)", "B"]).unwrap();
    assert_eq!(
        names_of(&puzzle),
        ["Ann", "B", "Ann (3)", "Ann (2)", "B (2)"]
    );
    assert_eq!(
        names_of(&named(&[""; 28]).unwrap())[25..],
        ["Z", "P27", "P28"]
    );
}

#[test]
fn a_suffix_keeps_a_name_inside_the_limit() {
    let long = "李".repeat(40);
    assert_eq!(
        named(&[&long, &long]).unwrap().name(1),
        format!("{} (2)", "李".repeat(36))
    );
    assert_eq!(named(&[&"李".repeat(41)]), Err(PuzzleError::NameTooLong(0)));
}

#[test]
fn names_cannot_steer_a_terminal() {
    for name in ["\x1b[31m", "a\nb", "a\u{202E}b"] {
        assert_eq!(named(&["A", name]), Err(PuzzleError::NameUnprintable(1)));
    }
}

#[test]
fn invisible_marks_are_kept_in_a_name_and_left_out_of_its_label() {
    let names = [
        "\u{200B}",
        "Bo\u{200F}",
        "\u{61C}Bo",
        "👩\u{200D}🚀",
        "\u{200D} \u{3164}",
    ];
    let puzzle = named(&names).unwrap();
    assert_eq!(names_of(&puzzle), names);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|p| puzzle.label(p)),
        ["A", "Bo", "Bo (2)", names[3], "E"]
    );
}

#[test]
fn each_limit_is_held() {
    let check = |change: fn(&mut Setup)| {
        let mut setup = Setup::classic();
        change(&mut setup);
        Puzzle::new(setup).err()
    };
    assert_eq!(check(|s| s.times.clear()), Some(PuzzleError::Nobody));
    assert_eq!(check(|s| s.times = vec![limits::AMOUNT; 1_000_000]), None);
    assert_eq!(
        check(|s| s.times = vec![Time::ZERO; 1_000_001]),
        Some(PuzzleError::TooManyPeople)
    );
    assert_eq!(
        check(|s| s.times[2] = limits::AMOUNT + Time::TICK),
        Some(PuzzleError::TimeTooLong(2))
    );
    assert_eq!(check(|s| s.capacity = 0), Some(PuzzleError::Capacity));
    assert_eq!(
        check(|s| s.capacity = 1_000_001),
        Some(PuzzleError::Capacity)
    );
    assert_eq!(
        check(|s| s.torch = Some(limits::TORCH + Time::TICK)),
        Some(PuzzleError::TorchTooLong)
    );
    assert_eq!(
        check(|s| s.load = Some(Time::ZERO)),
        Some(PuzzleError::LoadWithoutWeights)
    );
}

#[test]
fn removing_adding_and_renaming_rename_nobody_else() {
    let without_b = Puzzle::classic().edited(&Edit::Remove(1)).unwrap();
    assert_eq!(names_of(&without_b), ["A", "C", "D"]);
    let added = without_b.edited(&Edit::Add).unwrap();
    assert_eq!(names_of(&added), ["A", "C", "D", "E"]);
    let renamed = added.edited(&Edit::Name(0, "D".into())).unwrap();
    assert_eq!(names_of(&renamed), ["D (2)", "C", "D", "E"]);
}

#[test]
fn weights_follow_their_people() {
    let limit = (vec![USUAL_WEIGHT; 4], Weight::whole(150));
    let edits = [
        Edit::WeightLimit(Some(limit)),
        Edit::Weight(2, Weight::whole(90)),
        Edit::Remove(0),
        Edit::Add,
    ];
    let mut puzzle = Puzzle::classic();
    for edit in &edits {
        puzzle = puzzle.edited(edit).unwrap();
    }
    assert_eq!(
        puzzle.weights().unwrap(),
        [70, 90, 70, 70].map(Weight::whole)
    );
    assert_eq!(
        puzzle.edited(&Edit::WeightLimit(None)).unwrap().weights(),
        None
    );
}
