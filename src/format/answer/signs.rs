//! Steps that are written without sentences: `AB A CD`, `A+B ->, A <-`, `[[1,2],[1]]`.

use super::step::{Standing, Step, direction};
use crate::format::prose::cues;
use crate::format::words::{Cue, Gap, Kind, Token};

/// What can stand between two people. The earlier it is here, the more surely it parts steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    Stop,
    Dash,
    CommaSpace,
    Space,
    Comma,
    Plus,
    Nothing,
}

/// The steps, or `None` if these are sentences.
pub fn read(spans: &[Token]) -> Option<Vec<Step>> {
    let first = spans.iter().position(Token::is_someone)?;
    // What comes before a colon is a label, as in “Final answer: AB A CD”.
    let label = spans[..first]
        .iter()
        .position(|it| it.is_mark("["))
        .or(spans[..first].iter().rposition(|it| it.is_mark(":=-")));
    let (label, spans) = spans.split_at(label.unwrap_or(0));
    let is_state = cues(label).has_any(&[Cue::Bank, Cue::Stay])
        && !cues(label).has_any(&[Cue::Move, Cue::Total, Cue::Retry]);
    let mut steps = (!is_state && are_signs(spans)).then(|| series(spans))?;
    if let [only] = &mut steps[..] {
        only.goes_over = only.goes_over.or(direction(label));
        let is_labelled = cues(label).has_any(&[
            Cue::Step,
            Cue::Total,
            Cue::Retry,
            Cue::Then,
            Cue::MoverHeading,
        ]);
        if only.goes_over.is_some() || cues(label).has(Cue::Move) {
            only.standing = Standing::Signed;
        } else if !is_labelled && label.iter().any(|it| it.kind == Kind::Word) {
            only.standing = Standing::Foretold;
        }
    }
    Some(steps)
}

/// A whole schedule inside a sentence: “So the order is AB, A, CD, B, AB.”
pub fn within(sentence: &[Token]) -> Option<Vec<Step>> {
    let run = &sentence[sentence.iter().position(Token::is_someone)?
        ..=sentence.iter().rposition(Token::is_someone)?];
    let steps = (are_signs(run) && !run.iter().any(|it| it.is_mark("=:"))).then(|| series(run))?;
    let has_two_sizes = steps
        .windows(2)
        .any(|pair| pair[0].people.len() != pair[1].people.len());
    (steps.len() > 4 && has_two_sizes).then_some(steps)
}

/// A word before a bracket is a function's name: `cross([a,b])`.
fn are_signs(spans: &[Token]) -> bool {
    let fillers = [
        Cue::And,
        Cue::Arrow,
        Cue::Then,
        Cue::Person,
        Cue::TimeHeading,
        Cue::Total,
        Cue::Torch,
        Cue::Minutes,
    ];
    let is_call = |index: usize| {
        spans
            .get(index + 1)
            .is_some_and(|it| it.text == "(" && it.gap == Gap::None)
    };
    let is_bracketed = spans.first().is_some_and(|it| it.is_mark("["));
    spans.iter().enumerate().all(|(index, it)| {
        it.kind != Kind::Word || it.has_any(&fillers) || (is_bracketed && is_call(index))
    })
}

fn series(spans: &[Token]) -> Vec<Step> {
    let ways: Vec<bool> = spans
        .iter()
        .filter(|it| it.has_any(&[Cue::Over, Cue::Back]))
        .map(|it| it.has(Cue::Over))
        .collect();
    let groups = groups(spans);
    // Fewer arrows that all point one way mean “then”, or mark only the ways back.
    let has_ways = ways.len() == groups.len() || (ways.contains(&true) && ways.contains(&false));
    let standing = match has_ways {
        true if groups.len() > ways.len() + 1 => Standing::Inferred,
        true => Standing::Signed,
        false => Standing::Bare,
    };
    let step = |(index, group)| {
        Step::of(
            group,
            ways.get(index).copied().filter(|_| has_ways),
            standing,
        )
    };
    groups.into_iter().enumerate().filter_map(step).collect()
}

/// Each person's index but the first's, and what parts them from the one before.
fn joints(spans: &[Token]) -> Vec<(usize, Joint)> {
    let (mut joints, mut strongest, mut has_someone) = (Vec::new(), None::<Joint>, false);
    for (index, span) in spans.iter().enumerate() {
        let joint = match span.kind {
            Kind::Name(_) => {
                let space = [Joint::Nothing, Joint::Space, Joint::Stop][span.gap as usize];
                joints.extend(has_someone.then_some((index, strongest.unwrap_or(space))));
                (strongest, has_someone) = (None, true);
                continue;
            }
            // A bracket that holds only a time is a remark: `A(1) + B(2)`.
            Kind::Mark('(') if spans.get(index + 1).is_some_and(Token::is_digits) => continue,
            Kind::Mark(')')
                if !spans[index.saturating_sub(1)].is_someone()
                    && index > 1
                    && spans[index - 2].is_mark("(") =>
            {
                continue;
            }
            _ if span.has_any(&[Cue::Arrow, Cue::Then]) || span.is_mark(";.()[]{}|│:") => {
                Joint::Stop
            }
            _ if span.has(Cue::And) => Joint::Plus,
            Kind::Mark('-' | '–' | '—' | '/') => Joint::Dash,
            Kind::Mark(',')
                if span.text != ","
                    || spans.get(index + 1).is_some_and(|it| it.gap != Gap::None) =>
            {
                Joint::CommaSpace
            }
            Kind::Mark(',') => Joint::Comma,
            _ => continue,
        };
        strongest = Some(strongest.map_or(joint, |it| it.min(joint)));
    }
    joints
}

/// The spans of each step. Where all the joints are alike, there is only one: `A B`, `A, B`.
fn groups<'a, 'b>(spans: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let joints = joints(spans);
    let Some(strongest) = joints.iter().map(|it| it.1).min() else {
        return vec![spans];
    };
    let is_uniform = joints.iter().all(|it| it.1 == strongest);
    // Someone who crosses alone can only come back alone: `A A`. Two can have the same time.
    let second = &spans[joints[0].0];
    let repeats = spans.iter().find_map(Token::person) == second.person()
        && second.text.starts_with(char::is_alphabetic);
    let is_prose_list = joints.split_last().is_some_and(|(&(last, _), rest)| {
        spans[last - 1].has(Cue::And)
            && spans[last - 1].kind == Kind::Word
            && rest.iter().all(|it| it.1 == Joint::CommaSpace)
    });
    if is_prose_list
        || (is_uniform && strongest > Joint::Stop && !(repeats && strongest < Joint::Plus))
    {
        return vec![spans];
    }
    // Where only the ways back have arrows, commas part the other steps.
    let only_back = cues(spans).has(Cue::Back)
        && !cues(spans).has(Cue::Over)
        && joints.iter().any(|it| it.1 > Joint::CommaSpace);
    let parts = joints
        .iter()
        .filter(|it| it.1 == strongest || (only_back && it.1 == Joint::CommaSpace))
        .map(|it| it.0);
    let starts = [0].into_iter().chain(parts.clone());
    starts
        .zip(parts.chain([spans.len()]))
        .map(|(start, end)| &spans[start..end])
        .collect()
}
