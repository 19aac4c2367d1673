//! A crowd, which a few figures on each bank stand for.

use super::{CrowdCount, Staging, Still};
use crate::schedule::goes_over;
use crate::web::layout::Point;
use crate::web::state::animation::{Animation, Beat, Playhead};

/// How many figures stand for a whole crowd.
pub const CROWD_FIGURES: usize = 12;
/// So many of those figures do all the crossing. They have the first roles, and role 0 has the torch.
pub const CROWD_WALKERS: usize = 4;

impl Staging {
    /// The walkers of the present crossing at rest, and behind them the crowd on each bank with its count.
    pub(super) fn crowd_at_rest(&self, animation: Option<&Animation>, playhead: Playhead) -> Still {
        let is_over = goes_over(playhead.crossing);
        let mut party = 0;
        let mut across = 0;
        if let Some(Animation { timeline, .. }) = animation {
            if playhead.crossing < timeline.len() && !playhead.is_between_crossings() {
                party = timeline.schedule().crossing(playhead.crossing).len();
            }
            across = timeline.after(playhead.moment().crossing).home;
        }
        let on_bridge = if playhead.beat == Beat::Walk {
            party
        } else {
            0
        };
        let on_far_bank = if is_over { across } else { across - on_bridge };
        let on_near_bank = self.cast.puzzle.people() - on_far_bank - on_bridge;

        let mut still = self.at_rest(&|_| !is_over, Some(0));
        still.actors.truncate(party.clamp(1, CROWD_WALKERS));
        self.add_waiting_crowd(&mut still, false, on_near_bank);
        self.add_waiting_crowd(&mut still, true, on_far_bank);
        if on_bridge > CROWD_WALKERS {
            still.counts.push(CrowdCount {
                at: self.layout.deck(0.5).shifted(0.0, 8.0),
                people: on_bridge,
            });
        }
        still
    }

    /// Adds figures to a bank in proportion to the people who are there, and their count.
    fn add_waiting_crowd(&self, still: &mut Still, is_across: bool, people: usize) {
        let everyone = self.cast.puzzle.people();
        let figures =
            (people.saturating_sub(1) * (CROWD_FIGURES - CROWD_WALKERS)).div_ceil(everyone);
        for role in CROWD_WALKERS..CROWD_WALKERS + figures {
            still.actors.push(self.waiting(role, is_across));
        }
        let places = &self.layout.bank(is_across).places;
        let middle = f64::midpoint(places[0].at.x, places[CROWD_FIGURES - 1].at.x);
        let front = places.iter().map(|place| place.at.y).fold(0.0, f64::max);
        still.counts.push(CrowdCount {
            at: Point::new(middle, front + 2.0),
            people,
        });
    }
}
