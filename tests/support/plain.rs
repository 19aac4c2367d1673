//! The plain recurrence of Backhouse and Truong, total only: the oracle for crowds in the tests,
//! and the baseline in the benchmarks.

const NEVER: u64 = u64::MAX / 2;

/// The best total for sorted `times`, at a capacity of 2 or more, in O(N^2).
///
/// Row `n` holds the time still needed when the `n` fastest remain, by the number of returns owed.
/// Only the last `capacity + 1` rows are kept, and the inner loop runs along a row.
pub fn total(times: &[u64], capacity: usize) -> u64 {
    let people = times.len();
    if people <= capacity {
        return times[people - 1];
    }
    let mut returns = vec![0];
    for (escorts, time) in times[..capacity].iter().enumerate() {
        returns.push(returns[escorts] + time);
    }
    let mut rows = vec![Vec::new(); capacity + 1];
    for n in 2..=people {
        let mut row = std::mem::take(&mut rows[n % (capacity + 1)]);
        row.clear();
        row.resize((people - n) / capacity + 1, NEVER);
        if n <= capacity {
            row[0] = times[n - 1];
            for owed in 1..row.len() {
                let after = |i: usize| if i == n { &row } else { &rows[i] }[owed + 1 - i];
                let least = (2..=n.min(owed + 1)).map(|i| returns[i] + after(i)).min();
                row[owed] = times[n - 1] + least.unwrap();
            }
        } else {
            for i in (capacity + 2).saturating_sub(n)..capacity.min(row.len() + 1) {
                let first = i.saturating_sub(1);
                let after = &rows[(n - capacity + i) % (capacity + 1)][first + 1 - i..];
                let trip = times[n - 1] + returns[i];
                for (cell, after) in row[first..].iter_mut().zip(after) {
                    *cell = (*cell).min(trip + after);
                }
            }
        }
        rows[n % (capacity + 1)] = row;
    }
    rows[people % (capacity + 1)][0]
}
