//! One instant of the film, as plain data.

use crate::web::layout::Point;

/// How dark it usually is outside the torch's pool.
pub(super) const NIGHT: f64 = 0.46;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    /// Shakes their head at a rule.
    Objecting,
    Fierce,
    Shivering,
    Dismayed,
    Cheering,
    /// Has reached the bank where they must end.
    Content,
}

/// Whether someone has still to cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journey {
    Ahead,
    Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arms {
    #[default]
    Down,
    /// One is held out, as for the torch.
    Out,
    Up,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Actor {
    /// Their costume, label and places, by index.
    pub role: usize,
    /// The bank that they are on, or last stood on.
    pub is_across: bool,
    /// Where their feet belong. Their label hangs from there.
    pub at: Point,
    /// How far the body has hopped or shrunk away from there.
    pub nudge: Point,
    /// In degrees, towards where they face.
    pub lean: f64,
    pub size: f64,
    pub faces_right: bool,
    /// While they walk, how far apart their feet are, from about -1 to 1.
    pub stride: Option<f64>,
    pub mood: Mood,
    pub arms: Arms,
    /// This is shown only where people go both ways, and while they stand in their place.
    pub journey: Option<Journey>,
}

impl Actor {
    pub fn feet(&self) -> Point {
        self.at.shifted(self.nudge.x, self.nudge.y)
    }

    /// 1 to the right, and -1 to the left.
    pub fn facing(&self) -> f64 {
        if self.faces_right { 1.0 } else { -1.0 }
    }

    pub(super) fn face(&mut self, towards: Point) {
        self.faces_right = towards.x > self.at.x;
    }
}

/// How many of a crowd some figures stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrowdCount {
    pub at: Point,
    pub people: usize,
}

/// The torch on its way from its holder's hand to another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TorchPassing {
    pub taker: usize,
    /// How far it has come.
    pub share: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spotlight {
    pub at: Point,
    /// How far the light has moved there from the torch.
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Still {
    /// An actor's index is their role, except for those of a crowd who never cross.
    pub actors: Vec<Actor>,
    pub pursuers: Vec<Actor>,
    pub counts: Vec<CrowdCount>,
    /// Who has the torch. Nobody does if everyone starts on the far bank.
    pub holder: Option<usize>,
    pub passing: Option<TorchPassing>,
    /// The share of the torch that is left.
    pub fuel: f64,
    /// The size of the flame, as a share of its greatest. It is 0 once it has gone out.
    pub flame: f64,
    /// How dark it is away from the light, from 0 to 1.
    pub darkness: f64,
    /// Where the light falls, if not around the torch.
    pub spotlight: Option<Spotlight>,
    /// How many pixels lower than usual the middle of the bridge hangs.
    pub sag: f64,
    /// The share of the fireworks that has been seen.
    pub fireworks: Option<f64>,
}

impl Still {
    /// The holder holds the torch out, and whoever has nothing to do turns to it.
    pub(super) fn watch_the_torch(&mut self) {
        let Some(holder) = self.holder else {
            return;
        };
        self.actors[holder].arms = Arms::Out;
        let torch = self.actors[holder].at;
        for actor in &mut self.actors {
            let is_idle = actor.stride.is_none() && actor.arms == Arms::Down;
            if is_idle && (actor.at.x - torch.x).abs() > 1.0 {
                actor.face(torch);
            }
        }
    }
}
