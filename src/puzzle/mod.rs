//! What a puzzle is, and what can be asked of one.
//!
//! - Values: `amount` (times and weights), `group` (sets of people), `unit` and `limits`.
//! - Making one: `setup` checks unchecked input, `edit` changes a puzzle under the same checks, and
//!   `error` says why either is refused. `buffers` sends one between threads.
//! - Rules: `rules` says who may cross or stand together. `twist_kind` is the table of the kinds of
//!   twist, `twist` has their rules, and `twist_text` their spelling.
//! - Where people are: `position`, `journeys` (the start and the goal), `moves` (the crossings from a
//!   position) and `alike` (people who can be taken as one).
//! - What changes no answer: `names`, `words`, `look` and `named_figure`.
//!
//! It may use `printable`, `letter_case` and `buffer`.

mod alike;
mod amount;
#[cfg(feature = "browser")]
mod buffers;
mod edit;
mod error;
mod group;
mod journeys;
pub(crate) mod limits;
mod look;
mod moves;
mod named_figure;
pub(crate) mod names;
mod position;
mod rules;
mod setup;
mod twist;
mod twist_kind;
mod twist_text;
mod unit;
mod words;

use std::sync::Arc;

pub(crate) use alike::Alike;
pub use amount::{Amount, AmountError};
pub(crate) use amount::{Time, Weight, could_be_thousands, grouped};
pub(crate) use edit::{Edit, USUAL_WEIGHT};
pub(crate) use error::TwistFault;
pub use error::{PuzzleError, TwistError};
pub(crate) use group::Group;
pub(crate) use journeys::Journeys;
pub(crate) use look::{COLOURS, FIGURES, Look, SKINS};
pub(crate) use position::Position;
pub use rules::Breach;
pub(crate) use rules::{Obstacle, Rule, Rules, WeightLimit};
pub use setup::Setup;
pub(crate) use setup::parse_capacity;
pub use twist::{Place, Twist};
pub use twist_kind::TwistKind;
pub(crate) use twist_text::{letter, person_of_letter};
pub use unit::Unit;
pub(crate) use words::{Words, WordsPart};

use names::Names;
use setup::checked_names;

/// A puzzle inside every limit. People are known by position, from 0. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    #[cfg_attr(feature = "browser", serde(with = "buffers::amounts"))]
    times: Arc<Vec<Time>>,
    /// `None` when every name is its default.
    #[cfg_attr(feature = "browser", serde(with = "buffers::names"))]
    names: Option<Arc<Names>>,
    torch: Option<Time>,
    rules: Rules,
    unit: Unit,
    /// The looks that were chosen, by position. The list ends at the last of them.
    looks: Vec<Option<Look>>,
    /// `None` when every part is empty.
    words: Option<Arc<Words>>,
}

impl Puzzle {
    /// Each person's crossing time.
    pub fn times(&self) -> &[Amount] {
        &self.times
    }

    /// The name of the person at a position.
    pub fn name(&self, person: usize) -> String {
        name_or_default(self.given_names(), person)
    }

    /// How many people the bridge holds.
    pub fn capacity(&self) -> usize {
        self.rules.capacity
    }

    /// How long the torch lasts. `None` is just enough.
    pub fn torch(&self) -> Option<Amount> {
        self.torch
    }

    /// Each person's weight, if there is a weight limit.
    ///
    /// ```
    /// # use bridge_torch::{Amount, Puzzle};
    /// let puzzle = Puzzle::from_link("#times=1,2&weights=50,60&load=120")?;
    /// assert_eq!(puzzle.weights(), Some(&[50, 60].map(Amount::whole)[..]));
    /// # Ok::<(), bridge_torch::LinkError>(())
    /// ```
    pub fn weights(&self) -> Option<&[Amount]> {
        self.rules
            .weight_limit
            .as_ref()
            .map(|limit| &limit.weights[..])
    }

    /// The most weight that the bridge bears, if there is a weight limit.
    ///
    /// ```
    /// # use bridge_torch::{Amount, Puzzle};
    /// let puzzle = Puzzle::from_link("#times=1,2&weights=50,60&load=120")?;
    /// assert_eq!(puzzle.load(), Some(Amount::whole(120)));
    /// # Ok::<(), bridge_torch::LinkError>(())
    /// ```
    pub fn load(&self) -> Option<Amount> {
        self.rules.weight_limit.as_ref().map(|limit| limit.load)
    }

    /// Its further rules, apart from the weight limit. [`Twist`] has an example.
    pub fn twists(&self) -> &[Twist] {
        &self.rules.twists
    }

    /// What the times are counted in.
    ///
    /// ```
    /// # use bridge_torch::{Puzzle, Unit};
    /// assert_eq!(Puzzle::from_link("#times=1,2&unit=s")?.unit(), Unit::Seconds);
    /// # Ok::<(), bridge_torch::LinkError>(())
    /// ```
    pub fn unit(&self) -> Unit {
        self.unit
    }

    pub(crate) fn classic() -> Self {
        Self::new(Setup::classic()).unwrap_or_else(|_| unreachable!("the classic is a puzzle"))
    }

    pub(crate) fn people(&self) -> usize {
        self.times.len()
    }

    pub(crate) fn given_names(&self) -> Option<&[String]> {
        self.names.as_ref().map(|names| &names.given[..])
    }

    pub(crate) fn words(&self) -> &Words {
        static NONE: Words = Words::NONE;
        self.words.as_deref().unwrap_or(&NONE)
    }

    /// The puzzle with other words, which must be inside the limits.
    pub(crate) fn with_words(&self, words: Words) -> Self {
        Self {
            words: words.shared(),
            ..self.clone()
        }
    }

    /// Someone's name as it is shown: never blank, and harmless to the text around it.
    pub(crate) fn label(&self, person: usize) -> String {
        name_or_default(self.names.as_deref().map(Names::labels), person)
    }

    /// The twists of one kind, as links and files write them.
    pub(crate) fn twist_items(&self, kind: TwistKind) -> Vec<String> {
        self.rules.twists_of(kind).map(Twist::item).collect()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A reason why there is no schedule. Twists can leave none without any such reason.
    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        self.rules.obstacle(self.journeys())
    }

    /// The reason to give for a puzzle that is known to have no schedule.
    pub(crate) fn why_impossible(&self) -> Obstacle {
        self.obstacle().unwrap_or(Obstacle::Twists)
    }

    /// Whether it has few enough people for a game, and somebody who must cross.
    pub(crate) fn can_be_played(&self) -> bool {
        self.people() <= limits::TABLED_PEOPLE && !self.journeys().is_done_at_start()
    }

    /// How long these people take to cross together.
    pub(crate) fn pace(&self, people: &[u32]) -> Time {
        people
            .iter()
            .map(|&person| self.times[person as usize])
            .max()
            .unwrap_or_default()
    }

    /// The time that every crossing takes, where two or more people, but no crowd, all take the same
    /// time and it is not 0.
    pub(crate) fn common_time(&self) -> Option<Time> {
        let (&first, others) = self.times.split_first()?;
        let is_common = (1..limits::DRAWN_PEOPLE).contains(&others.len())
            && first > Time::ZERO
            && others.iter().all(|&time| time == first);
        is_common.then_some(first)
    }

    /// Whether everyone takes 1, so that a total is no more than a number of crossings.
    pub(crate) fn counts_crossings(&self) -> bool {
        self.common_time() == Some(Time::whole(1))
    }

    /// Those whose time is `query`, or whose name holds it in any case.
    pub(crate) fn find(&self, query: &str) -> Vec<u32> {
        let time = Amount::from_typed(query).ok();
        let query = query.trim().to_lowercase();
        let is_found = |&person: &usize| {
            if query.is_empty() {
                true
            } else if let Some(time) = time {
                // A number must be a whole word of a name, or 12 would find P112 and P1200 too.
                self.times[person] == time
                    || self.label(person).split(' ').any(|word| word == query)
            } else {
                self.label(person).to_lowercase().contains(&query)
            }
        };
        (0..self.people())
            .filter(is_found)
            .map(|person| person as u32)
            .collect()
    }

    /// All that the best schedule depends on: no words, names, looks, unit or torch.
    pub(crate) fn bare(&self) -> Self {
        Self {
            torch: None,
            unit: Unit::default(),
            ..self.nameless()
        }
    }

    /// Whether it sets the same task as another puzzle does with this torch.
    pub(crate) fn is_same_task(&self, other: &Self, torch: Time) -> bool {
        self.torch == Some(torch) && self.times == other.times && self.rules == other.rules
    }

    /// The puzzle with these names, or with the default names if these are refused.
    pub(crate) fn named(&self, names: Vec<String>) -> Self {
        Self {
            names: checked_names(names, self.people()).ok().flatten(),
            ..self.clone()
        }
    }

    /// The puzzle without its words, names and looks.
    pub(crate) fn nameless(&self) -> Self {
        Self {
            words: None,
            names: None,
            looks: Vec::new(),
            ..self.clone()
        }
    }

    pub(crate) fn to_setup(&self) -> Setup {
        Setup {
            times: self.times.to_vec(),
            names: self.given_names().map(<[String]>::to_vec),
            capacity: self.capacity(),
            torch: self.torch,
            weights: self.weights().map(Vec::from),
            load: self.load(),
            twists: self.twists().into(),
            unit: self.unit,
            looks: self.looks.clone(),
            words: self.words().clone(),
        }
    }
}

fn name_or_default(all: Option<&[String]>, person: usize) -> String {
    match all.and_then(|all| all.get(person)) {
        Some(name) => name.clone(),
        None => names::default_name(person),
    }
}

#[cfg(test)]
mod tests;
