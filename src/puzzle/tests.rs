//! Tests of making and editing a puzzle, and of what can be asked of one.

use super::*;
use crate::testing::puzzle;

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

#[test]
fn someone_added_is_a_little_slower_and_adding_and_removing_keep_to_the_limits() {
    let added = Puzzle::classic().edited(&Edit::Add).unwrap();
    assert_eq!(added.times()[4], Time::whole(11));

    let crowd = |people| Puzzle::new(Setup::new(vec![Time::whole(1); people])).unwrap();
    assert_eq!(
        crowd(limits::PEOPLE).edited(&Edit::Add),
        Err(PuzzleError::TooManyPeople)
    );
    assert_eq!(crowd(1).edited(&Edit::Remove(0)), Err(PuzzleError::Nobody));
    assert_eq!(crowd(30).edited(&Edit::Remove(0)).unwrap().people(), 29);

    let twists = Edit::Twists(vec!["apart=AB".parse().unwrap()]);
    let can_add_to = |people| {
        crowd(people)
            .edited(&twists)
            .unwrap()
            .edited(&Edit::Add)
            .is_ok()
    };
    assert!(can_add_to(limits::TABLED_PEOPLE - 1) && !can_add_to(limits::TABLED_PEOPLE));
}

#[test]
fn only_an_edit_of_the_same_value_continues_another() {
    let time = |person, time| Edit::Time(person, Time::whole(time));
    assert!(time(0, 2).continues(&time(0, 1)));
    assert!(!time(1, 2).continues(&time(0, 1)) && !Edit::Add.continues(&Edit::Add));
}

#[test]
fn the_usual_load_bears_a_full_bridge() {
    assert_eq!(
        puzzle("times=1,2,3&capacity=3").usual_load(),
        USUAL_WEIGHT * 3
    );
}

#[test]
fn people_are_found_by_their_time_or_a_part_of_their_name() {
    let puzzle = puzzle("names=Ann,Joanna,Seat%2012,P112&times=12,1,2,3");
    assert_eq!(puzzle.find(" ANN"), [0, 1]);
    assert_eq!(puzzle.find("12"), [0, 2]);
    assert_eq!(puzzle.find(""), [0, 1, 2, 3]);
}

#[test]
fn a_total_counts_crossings_only_if_everyone_takes_1() {
    for (link, common, counts_crossings) in [
        ("times=1,1", Some(1), true),
        ("times=2,2", Some(2), false),
        ("times=0,0", None, false),
        ("times=1,2", None, false),
    ] {
        assert_eq!(
            puzzle(link).common_time(),
            common.map(Time::whole),
            "{link}"
        );
        assert_eq!(puzzle(link).counts_crossings(), counts_crossings, "{link}");
    }
}

#[test]
fn home_is_across_the_bridge_except_for_those_who_stay() {
    let journeys = puzzle("times=1,1,1,1&far=CD&stay=BD").journeys();
    let is_home_far = [0, 1, 2, 3].map(|person| journeys.is_home(person, true));
    assert_eq!(is_home_far, [true, false, false, true]);
}

#[test]
fn a_torch_that_only_the_far_bank_can_carry_is_out_of_reach() {
    let obstacle = puzzle("times=1,2,3&far=C&carriers=C").obstacle();
    assert_eq!(obstacle, Some(Obstacle::TorchOutOfReach));
}

#[test]
fn someone_whom_two_twists_name_is_named() {
    let named = puzzle("times=1,1,1,1&apart=AB,BC")
        .rules()
        .named_by(TwistKind::Apart);
    assert_eq!(named, Group::of(&[0, 1, 2]));
}

#[cfg(feature = "browser")]
#[test]
fn a_puzzle_is_whole_after_it_is_sent_to_a_worker() {
    let sent = puzzle("title=Hi&names=Ann,Zo%C3%AB&times=1,2.5&apart=AB&weights=1,2&load=3");
    let message = postcard::to_allocvec(&sent).unwrap();
    assert_eq!(postcard::from_bytes(&message), Ok(sent));
}
