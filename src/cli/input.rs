//! The PUZZLE that commands share: times, a link or a file, and options that override it.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::report;
use crate::locale::Locale;
use crate::puzzle::{Amount, Puzzle, Setup, TwistError, TwistKind, limits, parse_capacity};
use crate::read::paste::{self, Choices, Conventions, Examined, Preview};
use crate::read::{self, Reading};
use crate::text::{self, Describe};

#[derive(clap::Args)]
pub struct PuzzleArguments {
    /// Crossing times, such as 1 2 5 10, or a link in quotes
    #[arg(
        required_unless_present = "file",
        conflicts_with = "file",
        allow_negative_numbers = true
    )]
    puzzle: Vec<String>,
    /// Read a riddle in words, a list of people, a saved puzzle or a link from a file; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// How long the torch lasts [default: as long as the best schedule]
    #[arg(long, value_name = "TIME", value_parser = Amount::from_typed, allow_negative_numbers = true)]
    torch: Option<Amount>,
    /// How many people the bridge holds [default: 2]
    #[arg(long, value_name = "PEOPLE", value_parser = parse_capacity, allow_negative_numbers = true)]
    capacity: Option<usize>,
    /// The most weight that the bridge bears, for people with weights
    #[arg(long, value_name = "WEIGHT", value_parser = Amount::from_typed, allow_negative_numbers = true)]
    load: Option<Amount>,
    /// One weight for each person, such as 50,60,90,100
    #[arg(long, value_name = "WEIGHTS", value_delimiter = ',', value_parser = Amount::from_typed)]
    weights: Option<Vec<Amount>>,
    /// Take the draft of a riddle or an answer that is not understood for certain
    #[arg(long)]
    pub guess: bool,
    #[command(flatten)]
    twists: TwistArguments,
}

/// A flag for each kind of twist. Each may be repeated, and replaces the puzzle's own of its kind.
struct TwistArguments {
    /// Each kind whose flag is given, with the flag's values.
    given: Vec<(TwistKind, Vec<String>)>,
}

impl clap::Args for TwistArguments {
    fn augment_args(command: Command) -> Command {
        command.args(TwistKind::ALL.map(|kind| {
            let spec = kind.spec();
            Arg::new(kind.key())
                .long(kind.key())
                .action(ArgAction::Append)
                .value_name(spec.example)
                .help(spec.example_meaning)
                .help_heading("Twists, in which a letter is a position")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for TwistArguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for kind in TwistKind::ALL {
            if let Some(values) = matches.get_many(kind.key()) {
                given.push((kind, values.cloned().collect()));
            }
        }
        Ok(Self { given })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl TwistArguments {
    fn apply(&self, setup: &mut Setup) -> Result<(), TwistError> {
        for (kind, items) in &self.given {
            setup.twists.retain(|twist| twist.kind() != *kind);
            setup.twists.extend(kind.read(&items.join(","))?);
        }
        Ok(())
    }
}

impl PuzzleArguments {
    /// Reads and checks the puzzle. What is worth a look goes to standard error.
    pub fn open(&self) -> Result<Puzzle, Box<dyn Error>> {
        let bytes = match &self.file {
            Some(path) => contents(path)?,
            None => self.puzzle.join(" ").into_bytes(),
        };
        let conventions = Conventions {
            locale: system_locale(),
            ..Conventions::default()
        };
        let Examined { preview, reading } =
            paste::examine(&bytes, conventions, &Choices::default());
        let Reading {
            mut setup,
            is_whole,
            is_draft,
            notes,
            first_may_be_count,
            ..
        } = reading?;
        if is_draft || preview == Preview::Riddle {
            self.report_riddle(setup.clone(), is_draft)?;
        }
        for note in notes {
            report("note", note.describe().plain());
        }
        self.apply_options(&mut setup, is_whole)?;
        if first_may_be_count && self.file.is_some() {
            report(
                "note",
                "The first number was read as a time, but it equals the count of the rest. \
                 If it is a count, remove it or use “judge plain”.",
            );
        }
        Ok(Puzzle::new(setup)?)
    }

    /// Overrides what the puzzle's text says with the options that are given.
    fn apply_options(&self, setup: &mut Setup, is_whole: bool) -> Result<(), TwistError> {
        setup.torch = self.torch.or(setup.torch);
        setup.load = self.load.or(setup.load);
        setup.capacity = self.capacity.unwrap_or(setup.capacity);
        // A list may give weights, but never a load.
        if !is_whole && setup.load.is_none() && setup.weights.is_some() {
            setup.weights = None;
            report(
                "note",
                "The weights were not used: give --load to set a weight limit.",
            );
        }
        if let Some(weights) = &self.weights {
            setup.weights = Some(weights.clone());
        }
        self.twists.apply(setup)
    }

    /// Says what was understood, and refuses a draft that was not asked for.
    fn report_riddle(&self, mut setup: Setup, is_draft: bool) -> Result<(), Box<dyn Error>> {
        if setup.load.is_none() {
            setup.weights = None;
        }
        let puzzle = Puzzle::new(setup)?;
        let words = text::summary(&puzzle).then(text::times(&puzzle)).plain();
        if is_draft && !self.guess {
            report("draft", words);
            report("draft", puzzle.to_link());
            return Err("the riddle is not understood for certain, and the draft may lack some of its rules; \
                if the draft is right, pass its link in quotes, or add --guess".into());
        }
        report("understood", words);
        Ok(())
    }
}

/// The language of whoever runs the command, which hints at the encoding of their files.
pub fn system_locale() -> Locale {
    let tag = sys_locale::get_locale();
    tag.and_then(|tag| Locale::from_tag(&tag))
        .unwrap_or_default()
}

/// A file, or standard input for `-`, read no further than the limit on size.
pub fn contents(path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let unreadable = |error: io::Error| format!("cannot read {}: {error}", path.display());
    let (source, size): (Box<dyn Read>, u64) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), size)
    };
    read::check_size(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    // One byte more shows that standard input, whose size is not known, is past the limit.
    source
        .take(limits::FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    read::check_size(bytes.len() as u64)?;
    Ok(bytes)
}
