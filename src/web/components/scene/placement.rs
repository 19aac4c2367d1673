//! Where everyone is at an instant: one by one, or as two throngs with their counts.

use super::figure::{Badge, Build, FigureProps, Mood};
use super::label::{Label, Labels};
use crate::puzzle::{Group, Look, Rule};
use crate::schedule::goes_over;
use crate::web::layout::{File, Layout, ON_LAND, Point};
use crate::web::state::animation::Beat;
use crate::web::state::attention::people_of;
use crate::web::state::cast::{Cast, Person};
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::player::Frame;

/// How many figures stand for a whole crowd.
pub const THRONG: usize = 12;
/// How many of a crowd's walkers are drawn.
const MOST_IN_FILE: usize = 6;
/// People shiver once this share of the torch has burnt.
const LOW_TORCH: f64 = 0.75;

pub struct Placement {
    /// From the back to the front, each with a key that stays the same while they stand or walk.
    pub figures: Vec<(usize, FigureProps)>,
    /// How many people a throng stands for.
    pub counts: Vec<(Point, usize)>,
    pub torch: Point,
}

pub struct Instant<'a> {
    cast: &'a Cast,
    frame: &'a Frame,
    game: Option<&'a GameStatus>,
    lit: Option<Rule>,
    layout: Layout,
    labels: &'a Labels,
    /// Whether the torch is on, or set out from, the near bank.
    goes_over: bool,
    walkers: &'a [u32],
}

impl<'a> Instant<'a> {
    pub fn new(
        cast: &'a Cast,
        frame: &'a Frame,
        game: Option<&'a GameStatus>,
        lit: Option<Rule>,
        layout: Layout,
        labels: &'a Labels,
    ) -> Self {
        let goes_over = frame.spot.map_or(goes_over(frame.at.crossing), |it| {
            it.position().torch_is_near()
        });
        let animation = frame
            .animation
            .as_ref()
            .filter(|_| frame.at.share > 0.0 || (game.is_some() && frame.is_running));
        let timeline = animation
            .map(|it| &it.timeline)
            .filter(|it| frame.at.crossing < it.len());
        let walkers = timeline.map_or(&[][..], |it| it.schedule().crossing(frame.at.crossing));
        Self {
            cast,
            frame,
            game,
            lit,
            layout,
            labels,
            goes_over,
            walkers,
        }
    }

    pub fn placement(&self) -> Placement {
        let mut all = Placement {
            figures: Vec::new(),
            counts: Vec::new(),
            torch: self.layout.post(!self.goes_over),
        };
        if self.cast.is_crowd() {
            self.place_throngs(&mut all);
        } else {
            self.place_standing(&mut all);
        }
        self.place_walkers(&mut all);
        all.figures.sort_by_key(|(_, figure)| figure.at.y as i32);
        all
    }

    fn place_standing(&self, all: &mut Placement) {
        let people = self.cast.puzzle.people();
        let is_across = match (self.frame.spot, &self.frame.animation) {
            (Some(place), _) => (0..people as u32)
                .map(|it| !place.position().near().contains(it))
                .collect(),
            (None, Some(animation)) => animation.timeline.across_after(self.frame.at.crossing),
            (None, None) => vec![false; people],
        };
        for (person, is_across) in (0..)
            .zip(is_across)
            .filter(|(it, _)| !self.walkers.contains(it))
        {
            let home = self.layout.place(person as usize, is_across);
            all.figures.push(
                match self
                    .game
                    .and_then(|game| stepped_up(game, person, self.layout))
                {
                    Some((at, _)) => {
                        let figure = self.figure(person, at, !is_across, &self.labels.on_bridge);
                        (
                            people + person as usize,
                            FigureProps {
                                stepped_from: Some(home),
                                ..figure
                            },
                        )
                    }
                    None => (
                        person as usize,
                        self.figure(person, home, !is_across, &self.labels.on_bank),
                    ),
                },
            );
        }
    }

    fn place_throngs(&self, all: &mut Placement) {
        let (everyone, walking) = (self.cast.puzzle.people(), self.walkers.len());
        let timeline = self
            .frame
            .animation
            .as_ref()
            .map(|animation| &animation.timeline);
        let across = timeline.map_or(0, |timeline| timeline.after(self.frame.at.crossing).across);
        let far = across - if self.goes_over { 0 } else { walking };
        for (is_across, count) in [(false, everyone - far - walking), (true, far)] {
            for place in 0..(count * THRONG).div_ceil(everyone).max(count.min(3)) {
                let figure = self.figure(
                    place as u32,
                    self.layout.place(place, is_across),
                    !is_across,
                    &[],
                );
                let key = MOST_IN_FILE + place + THRONG * usize::from(is_across);
                all.figures.push((
                    key,
                    FigureProps {
                        person: Person::nameless(Look::plain(place)),
                        position: None,
                        ..figure
                    },
                ));
            }
            all.counts.push((self.layout.banner(is_across), count));
        }
    }

    fn place_walkers(&self, all: &mut Placement) {
        let (
            &Self {
                cast,
                frame,
                layout,
                goes_over,
                walkers,
                ..
            },
            Some(animation),
        ) = (self, &self.frame.animation)
        else {
            return;
        };
        // In a game, the walkers have already stepped up to the bridge.
        let has_stepped_up = self
            .game
            .is_some_and(|game| matches!(game.ending, None | Some(Ending::Lost)));
        let first = if has_stepped_up { ON_LAND } else { 0.0 };
        // Whoever the dark catches is drawn on the bridge, not on the way to it or from it.
        let end = Some(animation.end().moment())
            .filter(|end| end.crossing == frame.at.crossing && end.share > 0.0);
        let last = end.map_or(1.0, |end| end.share.clamp(ON_LAND + 0.05, 0.6));
        let share = first + (last - first) * frame.at.share / end.map_or(1.0, |end| end.share);
        let people = if cast.is_crowd() {
            walkers.len().min(MOST_IN_FILE)
        } else {
            walkers.len()
        };
        let file = File {
            layout,
            people,
            goes_over,
        };
        let may_carry = |&index: &usize| cast.puzzle.rules().may_carry(walkers[index]);
        let bearer = (0..people)
            .filter(may_carry)
            .min_by_key(|&index| file.rank(index));
        for (index, &person) in walkers[..people].iter().enumerate() {
            let rank = file.rank(index);
            let place = if cast.is_crowd() {
                index
            } else {
                person as usize
            };
            let at = file.walker(place, index, share);
            let torch = file.torch(at, share).filter(|_| bearer == Some(index));
            if bearer == Some(index) {
                all.torch = torch.unwrap_or(layout.post((share > 0.5) == goes_over));
            }
            let strides = (1.6 + animation.seconds(frame.at.crossing, Beat::Walk) * 0.9).min(12.0);
            let phase = share * strides + rank as f64 * 0.3;
            let figure = FigureProps {
                stride: Some(if frame.is_dark() {
                    0.35
                } else {
                    (phase.fract() * 4.0 - 2.0).abs() - 1.0
                }),
                holds_torch: torch.is_some(),
                ..self.figure(person, at, goes_over, &self.labels.on_bridge)
            };
            all.figures.push((place, figure));
        }
        if people < walkers.len() {
            all.counts.push((
                Point {
                    x: 0.0,
                    y: layout.deck(0.0).y + 14.0,
                },
                walkers.len(),
            ));
        }
    }

    pub fn figure(
        &self,
        position: u32,
        at: Point,
        faces_right: bool,
        labels: &[Label],
    ) -> FigureProps {
        let (cast, puzzle) = (self.cast, &self.cast.puzzle);
        let suggested = self.game.map(|game| game.suggested);
        let mood = self.mood(position);
        let weight = puzzle.weights().map(|weights| weights[position as usize]);
        let heaviest = puzzle.weights().and_then(|weights| weights.iter().max());
        let lightest = puzzle.weights().and_then(|weights| weights.iter().min());
        let girth = weight
            .zip(heaviest.zip(lightest))
            .map(|(own, (&most, &least))| {
                1.0 + own.share_of(most) * 0.9 - (1.0 + least.share_of(most)) * 0.4
            });
        let is_named = self
            .lit
            .is_some_and(|rule| people_of(rule, puzzle).contains(position));
        let badge = match self.lit {
            _ if mood == Mood::Objecting => Some(Badge::Icon("objection")),
            _ => weight.map(Badge::Weight),
        };
        FigureProps {
            position: Some(position),
            build: Build::of(puzzle.pace(&[position]), puzzle),
            girth: girth.unwrap_or(1.0),
            mood,
            at,
            size: self.layout.size,
            faces_right,
            is_lit: is_named || suggested.is_some_and(|group| group.contains(position)),
            badge,
            label: labels.get(position as usize).cloned().unwrap_or_default(),
            ..FigureProps::standing(cast.person(position))
        }
    }

    fn mood(&self, position: u32) -> Mood {
        let (frame, people) = (self.frame, self.cast.puzzle.people());
        let objectors = self
            .game
            .and_then(|game| Some(game.refusal.as_ref()?.objectors(game.chosen)));
        let Some(animation) = frame.animation.as_ref().filter(|_| frame.spot.is_none()) else {
            return Mood::Calm;
        };
        if objectors.is_some_and(|group: Group| group.contains(position)) {
            Mood::Objecting
        } else if frame.is_dark() {
            Mood::Dismayed
        } else if frame.finale.is_some() && animation.timeline.end().across == people {
            Mood::Cheering
        } else if frame.elapsed.share_of(animation.torch) >= LOW_TORCH {
            Mood::Shivering
        } else {
            Mood::Calm
        }
    }
}

/// Where someone who is chosen waits on the bridge, and the room that they have there.
pub fn stepped_up(game: &GameStatus, person: u32, layout: Layout) -> Option<(Point, f64)> {
    let chosen = game.chosen;
    let file = File {
        layout,
        people: chosen.len(),
        goes_over: goes_over(game.timeline.len()),
    };
    let index = chosen.people().position(|each| each == person)?;
    Some((file.start(index), file.gap()))
}
