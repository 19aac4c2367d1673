//! A time and a number of crossings in one number, so that fewer crossings win a tie.

use crate::puzzle::Time;

/// There are only 2^17 positions, but twists can make a way through them too long for 64 bits.
pub type Distance = u128;

/// The distance of a position from which there is no way.
pub const NEVER: Distance = Distance::MAX;

/// The low bits, which hold the number of crossings.
const CROSSING_BITS: u32 = 17;

/// The distance of one crossing.
pub fn step_at(pace: Time) -> Distance {
    (Distance::from(pace.thousandths()) << CROSSING_BITS) | 1
}

pub fn time_of(distance: Distance) -> Time {
    Time::from_thousandths((distance >> CROSSING_BITS) as u64)
}

pub fn crossings_of(distance: Distance) -> usize {
    (distance & ((1 << CROSSING_BITS) - 1)) as usize
}
