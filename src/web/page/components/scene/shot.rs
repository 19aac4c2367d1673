//! Who is where at this instant, and how the torch burns.

use crate::schedule::goes_over;
use crate::solve::positions::Group;
use crate::web::page::state::State;
use crate::web::protocol::Spot;

#[derive(Default)]
pub struct Shot<'a> {
    /// By person, before the crossing under way. Empty for a crowd.
    pub is_across: Vec<bool>,
    pub across: usize,
    pub walkers: &'a [u32],
    /// For the next crossing of a game.
    pub chosen: Group,
    /// Whether the torch is on, or set out from, the near bank.
    pub goes_over: bool,
    /// How far the walkers have come.
    pub share: f64,
    /// Swings of their legs in the whole crossing.
    strides: f64,
    pub fuel: f64,
    pub is_dark: bool,
}

impl<'a> Shot<'a> {
    pub fn new(state: &'a State) -> Self {
        let (playback, at) = (&state.playback, state.playback.at());
        let drawn = if state.cast.is_crowd() { 0 } else { state.puzzle().people() };
        let mut shot =
            Self { is_across: vec![false; drawn], goes_over: true, fuel: 1.0, ..Self::default() };
        if let Some(Spot { position, .. }) = state.spot {
            shot.is_across =
                (0..drawn as u32).map(|person| !position.near().contains(person)).collect();
            shot.goes_over = position.torch_is_near();
        } else if let Some(reel) = &playback.reel {
            if drawn > 0 {
                shot.is_across = reel.timeline.across_after(at.crossing);
            }
            if state.is_playing() {
                shot.chosen = state.play.game.chosen;
            }
            shot.across = reel.timeline.after(at.crossing).across;
            (shot.goes_over, shot.share, shot.is_dark) =
                (goes_over(at.crossing), at.share, state.is_dark());
            shot.fuel -= playback.elapsed().share_of(reel.torch);
            if at.share > 0.0 {
                shot.walkers = reel.timeline.schedule().crossing(at.crossing);
                shot.strides = (1.6 + reel.seconds(at.crossing) * 0.9).min(12.0);
                // Whoever the dark catches is drawn on the bridge, not on the way to it or from it.
                let end = reel.end();
                if end.crossing == at.crossing {
                    shot.share *= end.share.clamp(0.3, 0.68) / end.share;
                }
            }
        }
        shot
    }

    /// From -1 to 1, for the walker who is number `rank` from the front.
    pub fn stride(&self, rank: usize) -> f64 {
        let phase = self.share * self.strides + rank as f64 * 0.3;
        if self.is_dark { 0.35 } else { (phase.fract() * 4.0 - 2.0).abs() - 1.0 }
    }
}
