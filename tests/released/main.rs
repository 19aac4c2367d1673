//! What version 0.1.0 promised: a program written against its library still compiles.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use bridge_torch::{
    Amount, AmountError, Count, CountError, Illegal, LinkError, Outcome, Puzzle, PuzzleError,
    Schedule, Schedules, Setup, TooManyPeople,
};

fn plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn value<T: Clone + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn error<T: Error + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn copied<T: Copy>() {}
fn shown<T: Display>() {}
fn key<T: Ord + Hash + Default>() {}

const _: &[fn()] = &[
    value::<Amount>,
    value::<Setup>,
    value::<Puzzle>,
    value::<Schedule>,
    value::<Outcome>,
    value::<Count>,
    plain::<Schedules>,
    error::<AmountError>,
    error::<PuzzleError>,
    error::<LinkError>,
    error::<Illegal>,
    error::<CountError>,
    error::<TooManyPeople>,
    copied::<(Amount, Outcome, CountError, TooManyPeople)>,
    shown::<Amount>,
    shown::<Count>,
    key::<Amount>,
];

const _: fn(&Puzzle) -> Option<Schedule> = bridge_torch::best;
const _: fn(&Puzzle) -> Option<Amount> = bridge_torch::best_total;
const _: fn(&Puzzle) -> usize = bridge_torch::most_across;
const _: fn(&Puzzle) -> Result<Count, CountError> = bridge_torch::count;
const _: fn(&Puzzle) -> Result<Schedules, TooManyPeople> = bridge_torch::schedules;
const _: fn(&mut Schedules) -> Option<(Amount, Schedule)> = Schedules::next;
const _: fn(&Puzzle, &Schedule) -> Result<Outcome, Illegal> = bridge_torch::replay;
const _: fn(Setup) -> Result<Puzzle, PuzzleError> = Puzzle::new;
const _: fn(&str) -> Result<Puzzle, LinkError> = Puzzle::from_link;
const _: fn(&Puzzle) -> String = Puzzle::to_link;
const _: fn(&Puzzle) -> &[Amount] = Puzzle::times;
const _: fn(&Puzzle, usize) -> String = Puzzle::name;
const _: fn(&Puzzle) -> usize = Puzzle::capacity;
const _: fn(&Puzzle) -> Option<Amount> = Puzzle::torch;
const _: fn(PuzzleError) -> LinkError = LinkError::from;
const _: fn(&str) -> Result<Amount, AmountError> = str::parse;
const _: Amount = Amount::from_thousandths(Amount::whole(1).thousandths());

const _: [AmountError; 6] = {
    use AmountError::{Ambiguous, Empty, Negative, NotANumber, TooLarge, TooPrecise};
    const TEXT: String = String::new();
    [
        Empty,
        NotANumber(TEXT),
        Negative(TEXT),
        TooPrecise(TEXT),
        TooLarge(TEXT),
        Ambiguous(TEXT),
    ]
};
const _: [CountError; 3] = [
    CountError::TooMuchWork,
    CountError::NoFormula,
    CountError::TooManyDigits,
];
const _: [PuzzleError; 14] = [
    PuzzleError::Nobody,
    PuzzleError::TooManyPeople,
    PuzzleError::TimeTooLong(0),
    PuzzleError::WeightTooGreat(0),
    PuzzleError::LoadTooGreat,
    PuzzleError::TorchTooLong,
    PuzzleError::Capacity,
    PuzzleError::NameTooLong(0),
    PuzzleError::NameUnprintable(0),
    PuzzleError::NameCount(0, 0),
    PuzzleError::WeightCount(0, 0),
    PuzzleError::LoadWithoutWeights,
    PuzzleError::WeightsWithoutLoad,
    PuzzleError::TooManyToWeigh(0),
];

#[test]
fn a_program_that_uses_every_field_and_operator_gives_what_it_gave() {
    let mut setup = Setup::new([1, 2].map(Amount::whole));
    setup.times.push(Amount::whole(5));
    setup.names = Some(["Ann", "Bo", "Cy"].map(String::from).into());
    (setup.capacity, setup.torch) = (2_usize, Some(Amount::whole(9)));
    (setup.weights, setup.load) = (Some(vec![Amount::whole(60); 3]), Some(Amount::whole(120)));
    let puzzle = Puzzle::new(setup).unwrap();
    assert_eq!(
        puzzle.to_link(),
        "#names=Ann,Bo,Cy&times=1,2,5&weights=60,60,60&load=120&torch=9"
    );

    let mut schedule: Schedule = [vec![0, 1]].into_iter().collect();
    let Outcome {
        mut total,
        finished,
        ..
    } = bridge_torch::replay(&puzzle, &schedule).unwrap();
    total += puzzle.times().iter().copied().sum::<Amount>() * 2_usize;
    assert_eq!(
        (total + total - Amount::default(), finished),
        (Amount::whole(36), false)
    );

    schedule.push([2]);
    assert_eq!(schedule.crossings().len(), 2);
    assert_eq!(schedule.crossings().last(), Some(&[2_u32][..]));
    assert_ne!(schedule, Schedule::default());
    let illegal = bridge_torch::replay(&puzzle, &schedule).unwrap_err();
    assert_eq!(illegal.crossing, 1_usize);
    assert_eq!(
        illegal.to_string(),
        "crossing 2 is not allowed: Cy is on the near bank, and the torch is on the far one"
    );
}
