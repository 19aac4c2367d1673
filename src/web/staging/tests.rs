//! Checks the film frame by frame, for 1 to 12 people at each usual size of the scene.

use super::acts::Sign;
use super::crossing::StagedCrossing;
use super::*;
use crate::game::{Game, Mishap, Refusal, Turn};
use crate::puzzle::{Puzzle, Time};
use crate::solve::best;
use crate::testing::puzzle;
use crate::timeline::Timeline;
use crate::web::layout::FIGURE_HEIGHT;
use crate::web::state::animation::{Animation, Animator, Beat, Clock, Frame};

/// The scene's size in Watch and in Play, on screens of 360x560, 390x664, 664x340 and 1280x720.
const WATCH: [(u32, u32); 5] = [(360, 144), (390, 180), (390, 281), (294, 196), (862, 341)];
const PLAY: [(u32, u32); 5] = [(360, 250), (360, 330), (390, 430), (360, 290), (1240, 450)];
const NAMES: [&str; 12] = [
    "Mum",
    "Dad",
    "Grandma",
    "Oliver",
    "Beatrice",
    "Jo",
    "Kwame",
    "Li",
    "Hannah",
    "王小明",
    "Ivan",
    "Fatima",
];

fn family(people: usize, capacity: usize) -> Puzzle {
    let times = [
        "2", "3", "11", "7", "1", "20", "5", "8", "13", "4", "9", "6",
    ];
    let names = NAMES[..people].join(",");
    puzzle(&format!(
        "names={names}&times={}&capacity={capacity}",
        times[..people].join(",")
    ))
}

fn stagings(puzzle: &Puzzle) -> impl Iterator<Item = Staging> + use<> {
    let cast = Cast::new(puzzle.clone());
    let watched = WATCH.map(|size| Staging::new(&cast, size, false, true));
    watched.into_iter().chain(game_stagings(puzzle))
}

fn game_stagings(puzzle: &Puzzle) -> [Staging; 5] {
    let cast = Cast::new(puzzle.clone());
    PLAY.map(|size| Staging::new(&cast, size, true, true))
}

/// The best schedule, at so many frames a second, with a torch that lasts for a share of it.
fn film(puzzle: &Puzzle, share: f64, rate: f64) -> Vec<Frame> {
    let timeline = Timeline::new(puzzle, best(puzzle).unwrap());
    let clock = Clock {
        time: timeline.total(),
        seconds: 12.0,
    };
    let animation = Animation::new(timeline.into(), clock.time.scaled(share), clock);
    Animator::frames(&animation, 1.0 / rate)
}

/// What a viewer would see to be wrong with an instant, if anything.
fn flaw(staging: &Staging, still: &Still) -> Option<String> {
    let layout = &staging.layout;
    let half = layout.width / 2.0 + 0.1;
    let labels = staging.placed_labels(still);
    for (index, PlacedLabel { label, bounds, .. }) in labels.iter().enumerate() {
        let is_whole = bounds.at.x.abs() + bounds.width / 2.0 <= half
            && bounds.at.y + bounds.height <= layout.height + 0.1;
        if !is_whole {
            return Some(format!("{label:?} is cut"));
        }
        if labels[..index]
            .iter()
            .any(|other| other.bounds.overlaps(*bounds))
        {
            return Some(format!("{label:?} is covered"));
        }
    }
    for actor in still.actors.iter().chain(&still.pursuers) {
        let feet = actor.feet();
        let is_whole = feet.x.abs() + 24.0 * actor.size <= half
            && feet.y >= FIGURE_HEIGHT * actor.size
            && feet.y <= layout.height;
        if !is_whole {
            return Some(format!("{actor:?} is cut"));
        }
    }
    None
}

fn collision(still: &Still) -> Option<String> {
    for (index, one) in still.actors.iter().enumerate() {
        let is_met = |other: &&Actor| {
            (one.at.x - other.at.x).abs() < 16.0 * one.size
                && (one.at.y - other.at.y).abs() < 8.0 * one.size
        };
        if let Some(other) = still.actors[..index].iter().find(is_met) {
            return Some(format!(
                "{} at {:?} meets {} at {:?}",
                one.role, one.at, other.role, other.at
            ));
        }
    }
    None
}

#[test]
fn no_label_is_covered_and_nobody_is_cut_or_walked_through() {
    for people in 1..=12 {
        for (capacity, torch) in [(2, 1.0), (3, 0.7), (5, 1.0), (12, 0.5)] {
            let puzzle = family(people, capacity);
            let frames = film(&puzzle, torch, 30.0);
            for staging in stagings(&puzzle) {
                for frame in &frames {
                    let still = staging.still(frame);
                    assert_eq!(
                        flaw(&staging, &still).or_else(|| collision(&still)),
                        None,
                        "{people} people, {capacity} at a time, {}, {:?}",
                        staging.layout.view_box(),
                        frame.playhead
                    );
                }
            }
        }
    }
}

/// The best schedules pass the torch between only a few of the places.
#[test]
fn anyone_can_fetch_the_torch_from_anyone_without_meeting_a_third() {
    for people in [5, 8, 12] {
        for staging in stagings(&family(people, 2)) {
            for holder in 0..people {
                for fetcher in 0..people {
                    assert_fetches_without_meeting(&staging, holder, fetcher, false);
                    assert_fetches_without_meeting(&staging, holder, fetcher, true);
                }
            }
        }
    }
}

fn assert_fetches_without_meeting(
    staging: &Staging,
    holder: usize,
    fetcher: usize,
    is_across: bool,
) {
    let people = staging.costumes.len();
    let size = staging.layout.view_box();
    let crossing = StagedCrossing::new(staging, holder, &[fetcher as u32], !is_across, 1.0);
    for beat in [Beat::HandOver, Beat::StepUp] {
        for step in 0..=40 {
            let mut still = staging.at_rest(&|_| is_across, Some(holder as u32));
            crossing.stage(&mut still, beat, f64::from(step) / 40.0);
            assert_eq!(
                collision(&still),
                None,
                "{holder} to {fetcher} of {people}, {size}, {beat:?}"
            );
        }
    }
}

#[test]
fn neither_people_nor_the_torch_ever_jump() {
    for people in [4, 9] {
        let puzzle = family(people, 2);
        let frames = film(&puzzle, 1.0, 240.0);
        for staging in stagings(&puzzle) {
            let stills: Vec<Still> = frames.iter().map(|frame| staging.still(frame)).collect();
            let step = staging.layout.width / 30.0;
            for pair in stills.windows(2) {
                for (before, after) in pair[0].actors.iter().zip(&pair[1].actors) {
                    assert!(
                        before.at.distance(after.at) < step,
                        "{before:?} to {after:?}"
                    );
                }
                if pair[0].holder != pair[1].holder {
                    assert!(staging.torch(&pair[0]).distance(staging.torch(&pair[1])) < 2.0);
                }
            }
        }
    }
}

#[test]
fn the_torch_crosses_in_the_hand_of_someone_who_may_carry_it() {
    let puzzle = puzzle("times=1,2,6,8&carriers=BC");
    let staging = stagings(&puzzle).next().unwrap();
    for frame in film(&puzzle, 1.0, 10.0) {
        let still = staging.still(&frame);
        assert!([1, 2].contains(&still.holder.unwrap()));
        if frame.playhead.beat == Beat::Walk {
            assert!(
                still.actors[still.holder.unwrap()].stride.is_some(),
                "{:?}",
                frame.playhead
            );
        }
    }
}

#[test]
fn names_are_whole_on_a_phone_and_a_game_has_the_times() {
    for people in 1..=12 {
        let cast = Cast::new(family(people, 2));
        let watch = if people > 4 { (390, 281) } else { (390, 180) };
        for (size, is_game) in [(watch, false), ((862, 341), false), ((390, 430), true)] {
            let staging = Staging::new(&cast, size, is_game, false);
            for (label, name) in staging.labels.iter().zip(NAMES) {
                assert_eq!(label.lines[0].name, name, "{people} people in {size:?}");
                let has_time = label.lines.iter().any(|line| !line.time.is_empty());
                assert!(has_time || !is_game);
            }
        }
    }
}

#[test]
fn a_long_name_takes_two_lines_before_it_is_cut() {
    let link =
        "names=Grandma Josephine,Grandpa Joe,Christopher,Christina,Maximiliane&times=9,12,1,2,5";
    let staging = Staging::new(&Cast::new(puzzle(link)), (390, 281), false, false);
    let words = |role: usize| {
        staging.labels[role]
            .lines
            .iter()
            .map(|line| &*line.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(words(0), ["Grandma", "Josephine"]);
    assert_eq!(words(4)[0], "Maximiliane");
}

#[test]
fn a_slider_moves_nobody() {
    let before = family(4, 2).with_time(2, Time::whole(9));
    let after = before.with_time(2, Time::whole(10));
    for (one, other) in stagings(&before).zip(stagings(&after)) {
        assert_eq!(one.layout, other.layout);
    }
}

#[test]
fn eight_have_a_finger_s_room_in_a_game() {
    for people in 1..=8 {
        let cast = Cast::new(family(people, 2));
        for size in PLAY {
            let layout = Staging::new(&cast, size, true, false).layout;
            assert!(layout.row_gap >= FINGER, "{people} in {size:?}");
            assert!(layout.near.places.iter().all(|place| place.width >= FINGER));
        }
    }
}

#[test]
fn in_a_game_people_stand_in_the_order_of_reading() {
    for people in 1..=12 {
        for staging in game_stagings(&family(people, 2)) {
            for bank in [&staging.layout.near, &staging.layout.far] {
                let order = bank.places.iter().map(|place| (place.at.y, place.at.x));
                assert!(
                    order.is_sorted(),
                    "{people} in {}",
                    staging.layout.view_box()
                );
            }
        }
    }
}

#[test]
fn the_longest_names_and_a_crowd_fit_any_scene() {
    let long: Vec<String> = (10..30)
        .map(|number| format!("{}{number}", "W".repeat(38)))
        .collect();
    let named = format!(
        "names={}&times={}123456789",
        long.join(","),
        "1,".repeat(19)
    );
    let crowd = format!("times={}1&capacity=9", "2,3,".repeat(20));
    for puzzle in [puzzle(&named), puzzle(&crowd)] {
        let tiny = Staging::new(&Cast::new(puzzle.clone()), (0, 0), false, false);
        for staging in stagings(&puzzle).chain([tiny]) {
            for frame in film(&puzzle, 1.0, 4.0) {
                let flaw = flaw(&staging, &staging.still(&frame));
                assert_eq!(flaw, None, "{}", staging.layout.view_box());
            }
        }
    }
}

/// What comes of sending these people over first.
fn mishap(puzzle: &Puzzle, party: &[u32]) -> Mishap {
    let mut game = Game::default();
    let turns = party
        .iter()
        .map(|&person| Turn::Toggle(person))
        .chain([Turn::Cross]);
    let outcomes = turns.map(|turn| game.take_turn(turn, puzzle, Time::whole(99), None));
    match outcomes.last() {
        Some(Err(Refusal::Mishap(mishap))) => mishap,
        other => panic!("{other:?}"),
    }
}

/// Sends a party over, and checks who turns fierce and which signs are shown. The act must also stay
/// in view, and be wound back.
#[track_caller]
fn assert_act(link: &str, party: &[u32], fierce: &[usize], signs: &[Sign]) {
    let puzzle = puzzle(link);
    let mishap = mishap(&puzzle, party);
    for staging in game_stagings(&puzzle) {
        let size = staging.layout.view_box();
        let rest = staging.still(&Frame::default());
        let act = |share| staging.act(rest.clone(), &mishap, share);
        for step in 0..=200 {
            let still = act(f64::from(step) / 200.0).still;
            assert_eq!(flaw(&staging, &still), None, "at {step} in {size}");
        }

        let climax = act(0.62);
        let actors = climax.still.actors.iter();
        let attackers: Vec<usize> = actors
            .filter(|actor| actor.mood == Mood::Fierce)
            .map(|actor| actor.role)
            .collect();
        let shown: Vec<Sign> = climax.signs.iter().map(|shown| shown.sign).collect();
        assert_eq!(attackers, fierce);
        assert_eq!(shown, signs);
        assert_eq!(collision(&climax.still), None);

        let places =
            |still: &Still| -> Vec<_> { still.actors.iter().map(|actor| actor.at).collect() };
        let end = act(1.0).still;
        assert_eq!(places(&end), places(&rest));
        assert_eq!(end.holder, rest.holder);
    }
}

const WOLF_AND_GOAT: &str = "names=Farmer,Wolf,Goat,Cabbage&times=1,1,1,1&carriers=A&guard=C-BD-A";

#[test]
fn the_fiercer_of_two_who_are_unguarded_goes_for_the_other() {
    let signs = [Sign::Hunger, Sign::Alarm, Sign::Alarm];
    assert_act(WOLF_AND_GOAT, &[0, 3], &[1], &signs);
    assert_act(WOLF_AND_GOAT, &[0, 1], &[2], &signs);
}

#[test]
fn equals_who_are_unguarded_quarrel() {
    let signs = [Sign::Anger, Sign::Alarm];
    assert_act("times=1,2,3,4,5&guard=A-E-C", &[2], &[0, 4], &signs);
}

#[test]
fn a_party_without_a_carrier_has_no_torch() {
    assert_act(WOLF_AND_GOAT, &[2], &[], &[Sign::NoTorch]);
}

#[test]
fn the_many_close_in_on_the_few() {
    let link = "times=1,1,1,1,1,1&outnumber=ABC-DEF";
    let signs = [Sign::Outnumbered { few: 1, many: 3 }, Sign::Anger];
    assert_act(link, &[1, 2], &[3, 4, 5], &signs);
}

#[test]
fn too_heavy_a_party_is_shown_its_weight() {
    let link = "times=1,2,3&weights=80,40,40&load=80";
    let sign = Sign::Overload {
        weight: Time::whole(120),
        load: Time::whole(80),
    };
    assert_act(link, &[0, 1], &[], &[sign]);
}

#[test]
fn those_who_must_be_apart_quarrel() {
    assert_act("times=1,2,3&apart=BC", &[1, 2], &[1, 2], &[Sign::Anger]);
}

#[test]
fn someone_timid_is_afraid_alone() {
    assert_act("times=1,2,3&timid=C", &[0, 1], &[], &[Sign::Fear]);
}
