//! The settings that the days take turns at. Their words and names are in the catalogue.
//! A past day keeps its theme, so these lists must not change.

use crate::puzzle::Puzzle;
use crate::solve::lineup::{lineup, people};

/// How many there are in each theme's cast.
const ROLES: usize = 7;

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub key: &'static str,
    /// A figure for each role, between commas, from the quickest to the slowest.
    figures: &'static str,
}

const fn theme(key: &'static str, figures: &'static str) -> Theme {
    Theme { key, figures }
}

/// For days on which everyone goes the same way.
#[rustfmt::skip]
pub static ONE_WAY: [Theme; 26] = [
    theme("circus", "girl,dog,cap,woman,bobble,topper,elder"),
    theme("bakery", "boy,cat,buns,cap,woman,man,granny"),
    theme("space", "robot,dog,woman,cap,man,officer,elder"),
    theme("pets", "dog,cat,dog,cat,goat,cat,dog"),
    theme("pirates", "boy,cat,thief,woman,rocker,brim,elder"),
    theme("wedding", "girl,cap,buns,topper,woman,toddler,granny"),
    theme("robots", "robot,robot,robot,robot,robot,robot,robot"),
    theme("museum", "cat,soldier,crown,officer,brim,teddy,elder"),
    theme("wizards", "cat,girl,wizard,buns,wizard,granny,wizard"),
    theme("football", "girl,boy,cap,woman,bobble,man,wheelchair"),
    theme("beekeepers", "girl,brim,woman,farmer,brim,teddy,granny"),
    theme("court", "boy,dog,bobble,soldier,buns,topper,crown"),
    theme("fossils", "dog,girl,cap,woman,brim,man,elder"),
    theme("pyjamas", "boy,girl,cat,bobble,buns,teddy,toddler"),
    theme("thieves", "cat,thief,thief,woman,thief,topper,granny"),
    theme("theatre", "girl,cap,woman,wizard,crown,topper,elder"),
    theme("wolves", "wolf,wolf,wolf,wolf,dog,wolf,wolf"),
    theme("library", "girl,cat,cap,buns,man,wheelchair,elder"),
    theme("vikings", "girl,wolf,soldier,woman,rocker,ogre,elder"),
    theme("detectives", "dog,girl,brim,woman,officer,topper,granny"),
    theme("knitters", "cat,girl,bobble,buns,man,wheelchair,granny"),
    theme("film", "cap,dog,rocker,buns,robot,brim,wheelchair"),
    theme("birthday", "boy,girl,dog,buns,man,toddler,granny"),
    theme("knights", "boy,soldier,woman,soldier,crown,wizard,ogre"),
    theme("stars", "girl,dog,bobble,woman,robot,wheelchair,elder"),
    theme("inventors", "robot,girl,cap,buns,topper,wheelchair,elder"),
];

/// For days on which some come the other way.
#[rustfmt::skip]
pub static BOTH_BANKS: [Theme; 10] = [
    theme("post", "dog,cap,girl,bobble,woman,officer,elder"),
    theme("goats", "goat,goat,dog,goat,goat,farmer,goat"),
    theme("spies", "thief,cat,brim,woman,robot,topper,granny"),
    theme("visit", "boy,dog,buns,man,bobble,granny,elder"),
    theme("painters", "girl,cap,buns,brim,cat,man,wheelchair"),
    theme("trains", "boy,cap,woman,brim,officer,wheelchair,granny"),
    theme("market", "boy,dog,woman,farmer,buns,goat,granny"),
    theme("shift", "dog,cap,woman,robot,soldier,officer,elder"),
    theme("houses", "girl,cat,man,woman,topper,toddler,wheelchair"),
    theme("map", "boy,girl,dog,bobble,brim,woman,elder"),
];

impl Theme {
    /// The puzzle with this cast, whose quick roles go to its quick people. Everyone keeps their
    /// usual colour, since that shows the sides of a twist.
    pub fn with_cast(&self, puzzle: &Puzzle, names: &[&str]) -> Puzzle {
        let mut roles = vec![0; puzzle.people()];
        for (rank, person) in people(&lineup(puzzle)).enumerate() {
            roles[person as usize] = rank * (ROLES - 1) / (puzzle.people() - 1).max(1);
        }
        let name = |&role: &usize| Some(names.get(role)?.to_string());
        let looks = puzzle.looks().into_iter().zip(&roles);
        let looks = looks.map(|(look, &role)| look.as_figure(self.figures.split(',').nth(role)?));
        puzzle
            .named(roles.iter().filter_map(name).collect())
            .with_looks(looks)
    }
}
