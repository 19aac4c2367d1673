//! The acts in which people go for each other: the unguarded, and the outnumbered.

use super::Sign;
use super::consequence::Consequence;
use crate::puzzle::Group;
use crate::web::layout::{Point, bounce, bounded};
use crate::web::staging::Mood;

/// The distance between two people of size 1, when one has come up to the other.
const CLOSE: f64 = 52.0;
/// The distance between chasers of size 1 who stand one behind another.
const QUEUE_GAP: f64 = 37.0;
/// A bystander of size 1 is in the way of a chaser who lands nearer than this.
const ELBOW_ROOM: f64 = 42.0;

/// The side of the prey on which a chaser lands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flank {
    Left,
    Right,
}

impl Flank {
    fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The sign of the direction in x from the prey to the chaser.
    fn sign(self) -> f64 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
struct Chase {
    chaser: u32,
    prey: u32,
}

impl Consequence<'_> {
    /// The fiercer of two goes for the other, who bolts. Equals only quarrel.
    pub(super) fn lunge(&mut self, wards: Group, others: Group) {
        let menace_of = |person: &u32| menace(self.figure(*person));
        let (Some(ward), Some(other)) =
            (wards.people().next(), others.people().max_by_key(menace_of))
        else {
            return;
        };
        let are_equals = menace_of(&ward) == menace_of(&other);
        let chase = if menace_of(&ward) > menace_of(&other) {
            Chase {
                chaser: ward,
                prey: other,
            }
        } else {
            Chase {
                chaser: other,
                prey: ward,
            }
        };
        let flank = self.nearer_flank(chase);
        self.pounce(chase.chaser, self.landing(chase.prey, flank, 0), flank);
        if are_equals {
            self.bicker(Group::of(&[ward, other]));
        } else {
            self.bolt(chase.prey, flank);
            self.threaten(chase.chaser);
            self.say(Group::of(&[chase.prey]), Sign::Alarm);
        }
    }

    /// The many come up to the nearest of the few, one behind another.
    pub(super) fn close_in(&mut self, few: Group, many: Group) {
        // The prey and the flank of each chaser who has landed.
        let mut landed: Vec<(u32, Flank)> = Vec::new();
        let mut waiting = many;
        let mut last_chaser = None;
        while let Some(chase) = self.shortest_chase(waiting, few) {
            let Chase { chaser, prey } = chase;
            let next_landing = |flank: Flank| {
                let ahead = landed.iter().filter(|&&taken| taken == (prey, flank));
                self.landing(prey, flank, ahead.count())
            };
            let mut flank = self.nearer_flank(chase);
            if next_landing(flank).x.abs() > self.widest_x() {
                flank = flank.opposite();
            }
            self.pounce(chaser, next_landing(flank), flank);
            landed.push((prey, flank));
            waiting = waiting.toggled(chaser);
            last_chaser = Some(chaser);
        }
        for person in few.people() {
            self.cower(person);
        }
        let sign = Sign::Outnumbered {
            few: few.len(),
            many: many.len(),
        };
        self.say(few, sign);
        if let Some(chaser) = last_chaser {
            self.threaten(chaser);
        }
    }

    fn shortest_chase(&self, chasers: Group, hunted: Group) -> Option<Chase> {
        chasers
            .people()
            .flat_map(|chaser| hunted.people().map(move |prey| Chase { chaser, prey }))
            .min_by_key(|chase| {
                self.actor(chase.chaser)
                    .at
                    .distance(self.actor(chase.prey).at) as u32
            })
    }

    /// A chaser who is straight before or behind the prey comes from the middle of the scene.
    fn nearer_flank(&self, Chase { chaser, prey }: Chase) -> Flank {
        let prey_x = self.actor(prey).at.x;
        let offset = self.actor(chaser).at.x - prey_x;
        let direction = if offset.abs() > 12.0 { offset } else { -prey_x };
        if direction.is_sign_positive() {
            Flank::Right
        } else {
            Flank::Left
        }
    }

    /// Where a chaser lands, behind so many who are on that flank already.
    fn landing(&self, prey: u32, flank: Flank, chasers_ahead: usize) -> Point {
        let prey = self.actor(prey);
        let distance = CLOSE + QUEUE_GAP * chasers_ahead as f64;
        prey.at
            .shifted(flank.sign() * distance * prey.size, 3.0 * prey.size)
    }

    /// How far from the middle of the scene someone can stand, and lunge, and still be whole.
    fn widest_x(&self) -> f64 {
        let layout = &self.staging.layout;
        layout.width / 2.0 - 31.0 * layout.size
    }

    /// A chaser leaps to one flank of the prey, and snaps at it.
    fn pounce(&mut self, chaser: u32, landing: Point, flank: Flank) {
        let entrance = self.entrance();
        let snap = bounce(self.share * 3.0 + 0.3 * f64::from(chaser)) * entrance;
        let widest = self.widest_x();
        let goal = Point::new(bounded(landing.x, -widest, widest), landing.y);
        let actor = self.actor_mut(chaser);
        let start = actor.at;
        actor.at = start.toward(goal, entrance);
        actor.nudge = Point::new(
            -flank.sign() * 8.0 * snap * actor.size,
            -14.0 * bounce(entrance) * actor.size,
        );
        actor.faces_right = flank == Flank::Left;
        actor.lean = 12.0 * snap;
        actor.stride = Some(1.2 * snap);
        actor.mood = Mood::Fierce;
        self.make_way(goal, start);
    }

    /// The prey leaps away from the chaser on this flank.
    fn bolt(&mut self, prey: u32, flank: Flank) {
        let leap = bounce(self.share * 3.0 - 0.1) * self.entrance();
        let retreat = 12.0 * self.entrance();
        let widest = self.widest_x();
        let actor = self.actor_mut(prey);
        let x = bounded(
            actor.at.x - flank.sign() * retreat * actor.size,
            -widest,
            widest,
        );
        actor.nudge = Point::new(x - actor.at.x, -(24.0 * actor.size).min(26.0) * leap);
        actor.faces_right = flank == Flank::Left;
        actor.mood = Mood::Dismayed;
        actor.stride = Some(1.3 * leap);
        actor.lean = -8.0 * leap;
    }

    /// A bystander who waits where a chaser is to land takes the place that the chaser has left.
    fn make_way(&mut self, landing: Point, vacated: Point) {
        let entrance = self.entrance();
        let actors = self.act.still.actors.iter_mut();
        let in_the_way = actors
            .filter(|actor| !self.culprits.contains(actor.role as u32))
            .filter(|actor| actor.at.distance(landing) < ELBOW_ROOM * actor.size)
            .min_by_key(|actor| actor.at.distance(landing) as u32);
        if let Some(bystander) = in_the_way {
            bystander.at = bystander.at.toward(vacated, entrance);
        }
    }

    fn threaten(&mut self, chaser: u32) {
        let sign = match self.figure(chaser) {
            "wolf" | "goat" | "ogre" | "zombie" => Sign::Hunger,
            _ => Sign::Anger,
        };
        self.say(Group::of(&[chaser]), sign);
    }

    fn figure(&self, person: u32) -> &'static str {
        self.staging.costumes[person as usize].person.figure()
    }
}

/// How fierce a figure looks. A rule does not say who would go for whom, so this decides it.
fn menace(figure: &str) -> u8 {
    match figure {
        "cabbage" => 0,
        "goat" | "cat" | "toddler" | "teddy" => 1,
        "dog" | "thief" => 3,
        "wolf" | "ogre" | "zombie" => 4,
        _ => 2,
    }
}
