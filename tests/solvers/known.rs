//! Puzzles whose answers were found by a search of every position, or published.

use bridge_torch::{CountError, Puzzle, count, most_across, schedules};
use serde_json::Value;

use crate::replayed_best;

fn cases(json: &str) -> Vec<(Puzzle, Value)> {
    let link = |case: &Value| {
        let fields = ["times", "capacity", "torch", "weights", "load"].map(|key| {
            case.get(key)
                .map(|value| format!("&{key}={value}").replace(['[', ']'], ""))
        });
        fields.into_iter().flatten().collect::<String>()
    };
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(cases.len() > 20);
    cases
        .into_iter()
        .map(|case| (Puzzle::from_link(&link(&case)).unwrap(), case))
        .collect()
}

#[test]
fn optima_and_their_number() {
    for (puzzle, case) in cases(include_str!("../data/known.json")) {
        assert_eq!(
            replayed_best(&puzzle),
            case["optimum"].as_u64().map(|n| n * 1000),
            "{case}"
        );
        assert_eq!(
            count(&puzzle).unwrap().to_string(),
            case["optimal_schedules"],
            "{case}"
        );
    }
}

#[test]
fn what_fits_each_torch() {
    for (puzzle, case) in cases(include_str!("../data/torches.json")) {
        let expected = case["schedules"].as_str().unwrap();
        assert_eq!(count(&puzzle).unwrap().to_string(), expected, "{case}");
        assert_eq!(most_across(&puzzle), case["most_across"], "{case}");
        let listed = schedules(&puzzle).unwrap().take(5000).count() as u128;
        assert_eq!(
            listed,
            expected.parse::<u128>().unwrap().min(5000),
            "{case}"
        );
    }
}

#[test]
fn a_time_of_zero_gives_endless_schedules_in_order_of_length() {
    let puzzle = Puzzle::from_link("#times=0,3").unwrap();
    assert_eq!(count(&puzzle).unwrap().to_string(), "infinite");
    let lengths = schedules(&puzzle)
        .unwrap()
        .map(|(_, schedule)| schedule.crossings().len());
    assert_eq!(lengths.take(3).collect::<Vec<_>>(), [1, 3, 5]);
}

#[test]
fn a_count_past_the_limit_is_refused() {
    let times = "1.001,2.03,5.7,10.013,11.5,17.077,19.9,23.123,29.4,31.007,37.3,41.9";
    let puzzle = Puzzle::from_link(&format!("#times={times}&torch=100000")).unwrap();
    assert_eq!(count(&puzzle), Err(CountError::TooMuchWork));
    assert_eq!(schedules(&puzzle).unwrap().take(10).count(), 10);
}
