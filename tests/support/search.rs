//! The rules written afresh, with searches that know no formula and no table.

/// Who is on the near bank, a bit each, and whether the torch is.
pub type Position = (u32, bool);

#[derive(Clone, Debug)]
pub struct Rules {
    pub times: Vec<u64>,
    pub capacity: usize,
    pub weights_and_load: Option<(Vec<u64>, u64)>,
}

impl Rules {
    pub fn start(&self) -> Position {
        ((1 << self.times.len()) - 1, true)
    }

    /// Each group that the bridge takes, and its time.
    pub fn groups(&self) -> Vec<(u32, u64)> {
        let of = |group, values: &[u64]| -> Vec<u64> {
            members(group)
                .iter()
                .map(|&person| values[person as usize])
                .collect()
        };
        (1..=self.start().0)
            .filter(|group| group.count_ones() as usize <= self.capacity)
            .filter(|&group| {
                (self.weights_and_load.iter())
                    .all(|(weights, load)| of(group, weights).iter().sum::<u64>() <= *load)
            })
            .map(|group| (group, of(group, &self.times).into_iter().max().unwrap()))
            .collect()
    }

    /// Every schedule that fits the torch, with its total, by a depth-first search that cuts off
    /// only at the torch. No time may be 0.
    pub fn enumerate(&self, torch: u64) -> Vec<(u64, Vec<Vec<u32>>)> {
        let mut search = Search {
            groups: self.groups(),
            torch,
            path: vec![],
            found: vec![],
        };
        search.walk(self.start(), 0);
        search.found
    }
}

pub fn cross((near, torch_is_near): Position, group: u32) -> Option<Position> {
    let with_torch = if torch_is_near { near } else { !near };
    (group & with_torch == group).then_some((near ^ group, !torch_is_near))
}

pub fn members(group: u32) -> Vec<u32> {
    (0..16).filter(|person| group >> person & 1 == 1).collect()
}

struct Search {
    groups: Vec<(u32, u64)>,
    torch: u64,
    path: Vec<u32>,
    found: Vec<(u64, Vec<Vec<u32>>)>,
}

impl Search {
    fn walk(&mut self, position: Position, elapsed: u64) {
        if position.0 == 0 {
            self.found
                .push((elapsed, self.path.iter().copied().map(members).collect()));
            return;
        }
        for index in 0..self.groups.len() {
            let (group, time) = self.groups[index];
            if let Some(next) = cross(position, group).filter(|_| elapsed + time <= self.torch) {
                self.path.push(group);
                self.walk(next, elapsed + time);
                self.path.pop();
            }
        }
    }
}
