//! A crowd, which a few figures on each bank stand for.

use super::{Staging, Still};
use crate::schedule::goes_over;
use crate::web::layout::Point;
use crate::web::state::animation::{Animation, Beat, Playhead};

/// How many figures stand for a whole crowd.
pub const CROWD_FIGURES: usize = 12;
/// The first few of them do all the crossing, and the very first has the torch.
pub const CROWD_WALKERS: usize = 4;

impl Staging {
    /// The walkers of the present crossing at rest, and behind them the crowd on each bank with its count.
    pub(super) fn crowd_at_rest(&self, animation: Option<&Animation>, playhead: Playhead) -> Still {
        let everyone = self.cast.puzzle.people();
        let timeline = animation.map(|it| &it.timeline);
        let is_over = goes_over(playhead.crossing);
        let party = timeline
            .filter(|it| playhead.crossing < it.len() && !playhead.is_between_crossings())
            .map_or(0, |it| it.schedule().crossing(playhead.crossing).len());
        let walking = if playhead.beat == Beat::Walk {
            party
        } else {
            0
        };
        let across = timeline.map_or(0, |it| it.after(playhead.moment().crossing).home);
        let far = if is_over { across } else { across - walking };

        let mut still = self.at_rest(&|_| !is_over, Some(0));
        still.actors.truncate(party.clamp(1, CROWD_WALKERS));
        for (is_across, count) in [(false, everyone - far - walking), (true, far)] {
            let others = count.saturating_sub(1);
            let figures = (others * (CROWD_FIGURES - CROWD_WALKERS)).div_ceil(everyone);
            let roles = CROWD_WALKERS..CROWD_WALKERS + figures;
            still
                .actors
                .extend(roles.map(|role| self.waiting(role, is_across)));
            let bank = self.layout.bank(is_across);
            let middle = f64::midpoint(bank.places[0].at.x, bank.places[CROWD_FIGURES - 1].at.x);
            let front = bank.places.iter().map(|it| it.at.y).fold(0.0, f64::max);
            still.counts.push((Point::new(middle, front + 2.0), count));
        }
        if walking > CROWD_WALKERS {
            still
                .counts
                .push((self.layout.deck(0.5).shifted(0.0, 8.0), walking));
        }
        still
    }
}
