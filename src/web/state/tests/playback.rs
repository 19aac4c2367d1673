//! The animation's clock and its beats.

use super::*;
use crate::timeline::Moment;
use crate::web::state::animation::Beat;

fn seconds_of_walking(mut tab: Tab) -> f64 {
    let mut seconds = 0.0;
    while tab.frame().is_running {
        tab = tab.wait(0.01);
        if tab.frame().playhead.beat == Beat::Walk {
            seconds += 0.01;
        }
    }
    seconds
}

#[test]
fn plans_share_one_clock() {
    let [best, obvious] = [Plan::Best, Plan::Obvious].map(|plan| {
        seconds_of_walking(after(
            "#times=1,2,5,10&torch=30",
            [Action::Playback(PlaybackAction::Plan(plan))],
        ))
    });
    assert!((best - 12.0).abs() < 0.1, "{best}");
    assert!((obvious / best - 19.0 / 17.0).abs() < 0.01, "{obvious}");
}

#[test]
fn even_crossings_that_take_no_time_can_be_followed() {
    let seconds = seconds_of_walking(after("#times=0,0,0", []));
    assert!((seconds - 2.1).abs() < 0.05, "{seconds}");
}

#[test]
fn the_clock_stands_still_between_walks() {
    let mut tab = after("#times=1,2,5,10", []);
    let mut beats = Vec::new();
    while tab.frame().finale.is_none() {
        let frame = tab.frame();
        if frame.playhead.beat != Beat::Walk {
            beats.push((frame.playhead.beat, frame.elapsed));
        }
        tab = tab.wait(0.05);
    }
    beats.dedup();
    let times_of = |wanted| {
        let own = beats.iter().filter(|(beat, _)| *beat == wanted);
        let times: Vec<String> = own.map(|(_, elapsed)| elapsed.to_string()).collect();
        times.join(" ")
    };
    assert_eq!(times_of(Beat::HandOver), "0 3 13");
    assert_eq!(times_of(Beat::StepUp), "0 2 3 13 15");
    assert_eq!(times_of(Beat::StepAside), "2 3 13 15 17");
    assert_eq!(tab.state.motion, Motion::Reacting);
}

#[test]
fn playback_stops_where_the_light_dies() {
    let frame = after(
        "#mode=watch",
        [Action::Playback(PlaybackAction::Plan(Plan::Obvious))],
    )
    .wait(99.0)
    .frame();
    assert_eq!(
        frame.at,
        Moment {
            crossing: 4,
            share: 0.8
        }
    );
    assert!(frame.is_dark() && !frame.is_running);
}
