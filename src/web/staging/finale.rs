//! How the film ends: in cheers, or in the dark.

use super::still::NIGHT;
use super::{Actor, Arms, Mood, Staging, Still};
use crate::web::layout::{Point, bounce, bounded, eased, mix, progress, swing};
use crate::web::state::animation::Finale;

/// How dark it is with fireworks overhead.
const UNDER_FIREWORKS: f64 = 0.1;
/// How dark it is with no light at all.
const PITCH_DARK: f64 = 0.62;
/// People of size 1 who are nearer than this draw together in the dark.
const HUDDLE_REACH: f64 = 130.0;

impl Staging {
    pub(super) fn finish(&self, still: &mut Still, finale: Finale, share: f64) {
        match finale {
            Finale::Cheer => cheer(still, share),
            Finale::Darkness => self.huddle(still, share),
        }
        self.bring_pursuers_up(still, share);
    }

    /// Pursuers come to the bridge at last: too late, or in time to close it off.
    fn bring_pursuers_up(&self, still: &mut Still, share: f64) {
        let near = &self.layout.near;
        let edge = self.layout.width / 2.0 - 26.0 * self.layout.size;
        for pursuer in &mut still.pursuers {
            let behind = (18.0 + 32.0 * pursuer.role as f64) * self.layout.size;
            let x = near.bridge_end.x - behind * pursuer.facing();
            let goal = Point::new(bounded(x, -edge, edge), near.path);
            pursuer.at = pursuer.at.toward(goal, eased(share));
            pursuer.size = mix(pursuer.size, self.layout.size, share);
            pursuer.stride = Some(0.7 * swing(share * 3.0));
        }
    }

    /// The flame gutters and dies, and those who are near each other draw together.
    fn huddle(&self, still: &mut Still, share: f64) {
        let dying = progress(share, 0.0, 0.3);
        still.flame *= (1.0 - dying) * (1.0 + 0.3 * swing(dying * 4.0 + 0.25));
        still.darkness = mix(NIGHT, PITCH_DARK, dying);
        let fright = eased(progress(share, 0.25, 0.5));
        let trembling = swing(share * 12.0 + 0.25) * fright;
        let all = still.actors.clone();
        for actor in &mut still.actors {
            let is_near =
                |other: &&Actor| other.at.distance(actor.at) < HUDDLE_REACH * self.layout.size;
            let company = all.iter().filter(is_near);
            let middle =
                company.clone().map(|other| other.at.x).sum::<f64>() / company.count() as f64;
            let pull = bounded(
                0.3 * (middle - actor.at.x),
                -11.0 * actor.size,
                11.0 * actor.size,
            );
            actor.nudge.x = pull * fright + trembling * actor.size;
            if actor.stride.is_some() {
                actor.stride = Some(0.3);
            }
            actor.mood = Mood::Dismayed;
            if fright > 0.0 && pull.abs() > 1.0 {
                actor.faces_right = pull > 0.0;
            }
            actor.lean = 7.0 * fright;
        }
    }
}

/// Everyone jumps three times, one after another, and the torch is held high.
fn cheer(still: &mut Still, share: f64) {
    still.darkness = mix(NIGHT, UNDER_FIREWORKS, eased(progress(share, 0.0, 0.4)));
    still.fireworks = Some(share);
    for actor in &mut still.actors {
        let delay = 0.07 * (actor.role % 4) as f64;
        let jumps = 3.0 * progress(share, delay, delay + 0.75);
        actor.nudge.y = -11.0 * actor.size * bounce(jumps);
        actor.mood = Mood::Cheering;
        actor.arms = Arms::Up;
    }
}
