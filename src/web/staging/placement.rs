//! Where the torch and the labels go, which follows from where a still has its people.

use super::{Actor, Arms, Label, PlacedLabel, Staging, Still, TorchPassing};
use crate::web::layout::{LabelBox, Point, keep_apart};

impl Staging {
    /// The foot of the flame.
    pub fn torch(&self, still: &Still) -> Point {
        let Some(holder) = still.holder else {
            // The torch stands in the ground, at the end of the bridge.
            let layout = &self.layout;
            return layout
                .near
                .bridge_end
                .shifted(-14.0 * layout.size, -20.0 * layout.size);
        };
        let held = self.torch_in_hand(&still.actors[holder]);
        match still.passing {
            Some(TorchPassing { taker, share }) => {
                held.toward(self.torch_in_hand(&still.actors[taker]), share)
            }
            None => held,
        }
    }

    fn torch_in_hand(&self, actor: &Actor) -> Point {
        let size = actor.size * self.costumes[actor.role].stature();
        let hand = match actor.arms {
            Arms::Up => Point::new(19.0, -55.0),
            Arms::Down | Arms::Out => Point::new(20.0, -31.0),
        };
        // For so slight a lean, an arc is as good as straight.
        let lean = actor.lean.to_radians();
        let right = (hand.x - hand.y * lean) * size * actor.facing();
        let down = (hand.y + hand.x * lean) * size - 13.0 * actor.size;
        actor.feet().shifted(right, down)
    }

    /// Where each label goes. Those of people who have left their places give way to the others.
    pub fn placed_labels(&self, still: &Still) -> Vec<PlacedLabel> {
        let mut labels = Vec::new();
        for is_in_place in [true, false] {
            for actor in &still.actors {
                let label = &self.labels[actor.role];
                if self.is_in_place(actor) == is_in_place && !label.lines.is_empty() {
                    labels.push(PlacedLabel::new(label.clone(), actor.at, Some(actor.role)));
                }
            }
        }
        for count in &still.counts {
            labels.push(PlacedLabel::new(
                Label::count(count.people).into(),
                count.at,
                None,
            ));
        }
        let mut boxes: Vec<LabelBox> = labels.iter().map(|label| label.bounds).collect();
        keep_apart(&mut boxes, &self.layout);
        for (label, bounds) in labels.iter_mut().zip(boxes) {
            label.bounds = bounds;
        }
        labels
    }
}
