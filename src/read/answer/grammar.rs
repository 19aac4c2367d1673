//! The grammar of written schedules. A sentence is parsed only if these rules account for every
//! word of it.
//!
//! `is(Move)` is any word that a language's file in `words/` lists under `Move`, in its `[answers]`
//! section, and `mark(",;")` is one of those marks. Markdown, LaTeX, bullets and the numbers of a
//! list are gone before a sentence comes here, and people's names and letters have been marked. A
//! number is a person or a time, as its place in a rule decides. Of several choices, parted by `/`,
//! the first that fits is taken. `&` and `!` look ahead, and `a ++ b` is a list of `a`, parted by `b`.
//! `a **<2,> b` is such a list of at least two, and `a*<,3>` is `a` up to three times.
//!
//! `words/cue.rs` explains each class of words, and a word may be in several. `words/any.txt` has the
//! signs, such as `Arrow`. `Duration` is a number with a unit, and `Position` one like `P3`.
//! `ambiguity.rs` lists what makes a text a draft although its every sentence parses.

pub use rules::{bank_cell, direction_cell, known_phrase, sentence, series_at_start, time_cell};

use std::ops::Range;

use super::statement::{Direction, Mention, PartialStep, Statement, Style, WrittenStep};
use crate::puzzle::{Amount, Unit};
use crate::read::prose;
use crate::read::words::{Cue, Gap, Token, TokenKind};

/// What some tokens start with.
pub struct ParsedStart {
    pub statements: Vec<Statement>,
    /// In tokens.
    pub length: usize,
}

peg::parser! {
grammar rules<'a>() for [Token<'a>] {
    use Cue::{
        Across, Arrived, Arrow, And, Back, Bank, Determiner, Duration, Everyone, Fetch, Give, Heading,
        Lead, Leaving, Let, Manner, Move, Nobody, Ordinal, Over, Person, Position, Send, Stay, Then,
        Timing, To, Torch, Total, Trip, Waits, With,
    };

    /// A sentence, a line without a full stop, or the cell of a table that says who moves.
    pub rule sentence() -> Vec<Statement>
        = heading() end() { Vec::new() }
        / label()? legend() end() { Vec::new() }
        / label()? sum_that_adds_up() end() { Vec::new() }
        / clauses:(clause() ++ between_clauses()) end() { clauses.concat() }
        / label()? steps:series() total:(mark("=") total:result() { total })? notes:notes() end() { [steps, Vec::from_iter(total), notes].concat() }
        / label()? sides:sides() notes:notes() end() { [vec![sides], notes].concat() }
        / label()? step:bare_step() notes:notes() end() { [vec![step], notes].concat() }

    /// A step or a remark, with the notes that follow it.
    rule clause() -> Vec<Statement>
        = step:labelled_step() notes:notes() { [vec![Statement::Step(step)], notes].concat() }
        / opening() !(party() is(Waits)) first:(remark() / bracketed()) notes:notes() { [first, notes].concat() }

    rule between_clauses() = mark(",;|") is(And)? / is(And) / then_arrow() / &is(Then)
    rule end() = mark(".!;,:|✓✔✅")* ![_]

    // Steps in words.

    rule labelled_step() -> WrittenStep
        = step()
        // First trip: A and B cross.
        / label:label() step:step() { WrittenStep { direction: step.direction.or(label.direction), ..step } }
        // Return: A.
        / from:position!() &label_of_motion() label:label() who:party() &step_end() to:position!()
            { label.and(PartialStep::of_people(who)).into_step(Style::Sentence, from..to) }

    rule step() -> WrittenStep
        = from:position!() opening() motion:motion() to:position!() { motion.into_step(Style::Sentence, from..to) }
        / step:signed_step() !(group() arrow()) { step }

    rule motion() -> PartialStep
        // A and B cross the bridge. A takes the torch back.
        = who:party() before:extras() action:action() after:extras() { PartialStep::of_people(who).and(before).and(action).and(after) }
        // A and B over.
        / who:party() is(Manner)* direction:direction() after:extras() { PartialStep::of_people(who).and(direction).and(after) }
        // Send A and B across. Have A return.
        / (is(Send) / is(Let)) who:party() is(Manner)* go:(verb() / direction() / place() { PartialStep::default() }) after:extras() { PartialStep::of_people(who).and(go).and(after) }
        // Cruzan A y B. Return A.
        / verb:verb() is(Manner)* who:object() after:extras() { verb.and(PartialStep::of_people(who)).and(after) }

    /// The verb of a step, with the torch or the people that it takes along.
    rule action() -> PartialStep
        = is(Lead) torch() is(And) verb:verb() { verb }
        / lead:lead() direction:direction() torch() { lead.and(direction) }
        / lead:lead() torch() &(direction() / place()) { lead }
        / &is(Back) verb:(lead() / verb()) torch() { verb }
        / lead:lead() who:object() &(direction() / place()) { lead.and(PartialStep::of_people(who)) }
        / verb()

    /// What may stand beside the verb.
    rule extras() -> PartialStep = all:extra()* { PartialStep::combined(all) }
    rule extra() -> PartialStep
        = direction()
        / is(With) torch() { PartialStep::default() }
        / is(With) !(is(Duration) !is(Person)) who:object() { PartialStep::of_people(who) }
        / (is(Manner) !party() / place()) { PartialStep::default() }

    rule verb() -> PartialStep = [word if word.has(Move)] { PartialStep::of_word(&word) }
    rule lead() -> PartialStep = [word if word.has(Lead)] { PartialStep::of_word(&word) }
    rule direction() -> PartialStep = !(is(Move) / is(Lead) / is(Arrow)) [word if word.has_any(&[Across, Over, Back])] { PartialStep::of_word(&word) }
    rule torch() = is(Determiner)? is(Torch)
    /// `to the other side`.
    rule place() = is(To) is(Determiner)? is(Bank)+ is(Manner)?
    /// `Then,`. A small “and” would go on from an earlier line.
    rule opening() = [word if word.has(And) && word.is_capitalised()]? (is(Then) mark(",")?)*<,3>
    rule step_end() = mark(".,;(=-–—|") / ![_]

    // Labels.

    /// `Solution`, `Second trip:`, `-----`.
    rule heading()
        = is(Determiner)? (is(Heading) / is(Ordinal) / is(Trip))+ &end()
        / label() &end()
        / is(Bank)+ &mark(":") &end()
        / mark("-=|:+#")+ &end()

    /// `Step 2:`, `Return:`.
    rule label() -> PartialStep
        = words:label_word()+ (number() &mark(":"))? mark(":=-–—") { PartialStep::combined(words) }
    rule label_word() -> PartialStep
        = !is(Arrow) [word if word.has_any(&[Heading, Ordinal, Then, Trip, Move, Across, Over, Back])] { PartialStep::of_word(&word) }
    rule label_of_motion() = (!word_of_motion() label_word())* word_of_motion()
    rule word_of_motion() = is(Move) / is(Across) / is(Over) / is(Back)

    /// `A = 1 min, B = 2 min`.
    rule legend() = ([token if token.is_someone()] mark("=:") number()) **<2,> mark(",;")

    // People.

    /// `A`, `AB`, `A, B and C`, `the 1-minute person and the 2-minute person`.
    rule party() -> Vec<Mention>
        = closed_list()
        / !is(Duration) who:(person() **<2,> (mark(",") !is(Duration))) { who }
        / person() ++ joint()

    /// People after a verb, where a comma may start the next clause.
    rule object() -> Vec<Mention> = who:closed_list() !verb() { who } / person() ++ joint()
    /// `A, B and C`.
    rule closed_list() -> Vec<Mention>
        = !is(Duration) most:(person() **<2,> mark(",")) mark(",")? is(And) last:person() { [most, vec![last]].concat() }
    rule joint() = is(And) / glued()

    rule person() -> Mention = is(Determiner)? who:mention() { who }
    rule mention() -> Mention
        = is(Person)? [Token { kind: TokenKind::Name(position), .. }] own_time()? { Mention::Name(position) }
        / [Token { kind: TokenKind::OneOf(kind), .. }] { Mention::OneOf(kind) }
        / (is(Person) / &is(Position)) !is(Duration) number:number() own_time()? { Mention::Numbered(number) }
        / &is(Duration) time:number() is(Person)? { Mention::Number(time) }
        / time:number() (mark("-") &(is(And) is(Duration)))? { Mention::Number(time) }
    /// The brackets of `A (1 min)`.
    rule own_time() = mark("(") number() mark(")")

    // Notations.

    /// `A+B ->`, `<- A`, `+{1,2}`.
    rule signed_step() -> WrittenStep
        = from:position!() who:group() mark("|")? direction:arrow() to:position!() { signed(who, direction, from..to) }
        / from:position!() direction:arrow() mark("|:")? who:group() !verb() !arrow() to:position!() { signed(who, direction, from..to) }
        / from:position!() direction:sign() who:in_brackets() &(end() / mark(",;(")) to:position!() { signed(who, direction, from..to) }

    /// People alone on their line: `A+B`, `A B`, `{A, B}`.
    rule bare_step() -> Statement
        = !long_sum() !is(Duration) from:position!() who:group() to:position!() { Statement::Step(bare(who, from..to)) }

    /// Several steps in a row. The choices differ in what joins people, and what parts steps.
    rule series() -> Vec<Statement>
        = mark("[(") steps:plain_series() mark("])") { steps }
        / plain_series()

    rule plain_series() -> Vec<Statement>
        = steps:(arrow_first() **<2,> (mark(",;")?)) &series_end() { steps }            // -> AB <- A
        / steps:(arrow_last() **<2,> (mark(",;")?)) &series_end() { steps }             // AB -> A <-
        / steps:(sign_first() **<2,> (mark(",;")?)) &series_end() { steps }             // +{A,B} -{A}
        / steps:(call() **<2,> (mark(",;")?)) &series_end() { steps }                   // cross([a,b]), cross([a])
        / steps_of(<in_brackets()>, <(mark(",;+") / then() / &[_]) {}>)                 // {A,B} + {A}
        / steps_of(<in_brackets() / joined()>, <mark(",") {}>)                          // AB, A
        / steps_of(<in_brackets() / joined()>, <spaced() {}>)                           // A+B A
        / steps_of(<joined()>, <mark("-–—/|") {}>)                                      // AB-A
        / steps_of(<member() ++ mark("-")>, <mark(",;") spaced() {}>)                   // A-B, A
        / steps_of(<in_tight_commas()>, <mark(",")? spaced() {}>)                       // A,B A
        / steps_of(<in_spaces()>, <mark(",") {}>)                                       // A B, A
        / steps_of(<group()>, <(mark(";") / then()) {}>)                                // A, B; A

    /// With one person to each step, the marks would more likely join one party: `A B`.
    rule steps_of(people: rule<Vec<Mention>>, parting: rule<()>) -> Vec<Statement>
        = steps:((from:position!() who:people() to:position!() { bare(who, from..to) }) **<2,> parting()) &series_end() {?
            let is_series = steps.iter().any(|step| step.people.len() > 1) || steps[0].people == steps[1].people;
            if is_series { Ok(steps.into_iter().map(Statement::Step).collect()) } else { Err("a step with two people") }
        }

    rule series_end() = mark(".!=:])") / mark("(") (is(Duration) / is(Total)) / mark(",;")? (is(Total) / ![_])
    rule arrow_first() -> Statement = from:position!() direction:arrow() who:group() to:position!() { Statement::Step(signed(who, direction, from..to)) }
    rule arrow_last() -> Statement = from:position!() who:group() direction:arrow() to:position!() { Statement::Step(signed(who, direction, from..to)) }
    rule sign_first() -> Statement = from:position!() direction:sign() who:in_brackets() to:position!() { Statement::Step(signed(who, direction, from..to)) }
    rule call() -> Statement
        = from:position!() verb:(verb() / direction()) mark("(") who:(in_brackets() / group()) mark(")") to:position!()
            { Statement::Step(verb.and(PartialStep::of_people(who)).into_step(Style::Signed, from..to)) }

    /// The people of one step in a notation.
    rule group() -> Vec<Mention> = in_brackets() / who:in_spaces() !(mark(",") person() / joint()) { who } / party()
    rule in_brackets() -> Vec<Mention> = mark("[({") who:(member() ++ (mark(",") / joint() / spaced())) mark("])}") { who }
    rule joined() -> Vec<Mention> = member() ++ joint()
    rule in_tight_commas() -> Vec<Mention> = member() ++ (mark(",") !spaced())
    rule in_spaces() -> Vec<Mention> = member() ++ (spaced() !glued_ahead())
    rule member() -> Mention = !is(Duration) who:mention() { who }

    rule arrow() -> Direction = [word if word.has(Arrow)] { if word.has(Back) { Direction::Back } else { Direction::Over } }
    rule sign() -> Direction = mark("+") { Direction::Over } / mark("-") { Direction::Back }
    /// Arrows that all point on only mean “then”.
    rule then() = then_arrow() / is(Then)

    /// Who is on each bank: `C D | A B`.
    rule sides() -> Statement
        = near:side() mark("|~–—#=-")+ far:side() { Statement::Sides([near, far]) }
    rule side() -> Vec<Mention> = who:(mention() ** (mark(",")?)) { who }

    // What may follow a step, or stand alone.

    rule notes() -> Vec<Statement> = notes:note()*<,12> { notes.concat() }
    rule note() -> Vec<Statement>
        // (2 min)
        = mark(",;")? bracketed:bracketed() { bracketed }
        // , taking 2 minutes     ; far side: A, B
        / (note_mark() is(And)? / mark(",;") is(And)? / is(And) / &(party() is(Waits))) !labelled_step() remark:remark() { remark }
        // in 2 minutes
        / !labelled_step() time:time() { time }
        // : 2     = 3 + 8 = 11
        / note_mark() mark("+")? !step() sum() { Vec::new() }
        / number() &step_end() { Vec::new() }
        // to fetch A
        / mark(",")? is(Fetch) who:object() !verb() { vec![Statement::WithTorch(who)] }
        // and gives the torch to B
        / mark(",")? is(And)? handover:handover() { handover }
    rule note_mark() = mark(":|=-–—") / then_arrow()
    rule then_arrow() = !is(Back) is(Arrow)

    /// `(2 min)`, `(+2)`, `(2 min, total 13)`.
    rule bracketed() -> Vec<Statement>
        = mark("([") mark("+")? notes:((remark() / sum() { Vec::new() }) ++ (mark(",;/|")?)) mark(".")? mark(")]") { notes.concat() }

    /// A time, or a word on where people stand.
    rule remark() -> Vec<Statement>
        = time()
        / who:standing() { vec![Statement::Together(who)] }
        / all_across() timing()? { Vec::new() }

    rule all_across() = is(Everyone) is(Stay)? (is(Arrived) / place())

    rule time() -> Vec<Statement> = total:total() { vec![total] } / timing() { Vec::new() }

    /// `Total time: 2 + 1 + 10 + 2 + 2 = 17 minutes`, `for a total of 17`, `17 minutes in all`.
    rule total() -> Statement
        = timing_words() is(Total) (is(Timing) / is(Total))*<,4> mark(":=")? is(Total)? total:result() { total }
        / timing_words() total:result() is(Total) !(is(Timing)* mark(":=")? number()) { total }

    /// `Time taken: 2 minutes`, `in 2`, `2 minutes`.
    rule timing()
        = is(Determiner)? is(Timing) timing_words() mark(":=")? mark("+")? sum() is(Timing)*
        / mark("+")? &is(Duration) sum() is(Timing)*
    rule timing_words() = is(Determiner)? is(Timing)*<,5>

    /// `Far side: A, B`, `B waits`, `leaving C and D on the near side`.
    rule standing() -> Vec<Mention>
        = (is(Bank)+ number()? mark(":=") &is(Bank))? is(Bank)+ number()? mark(":=") who:company() { who }
        / (is(Bank)+ mark(":"))? who:party() (is(Stay) (place() / is(Arrived) / direction()) / is(Waits) place()?) (is(With) torch())? { who }
        / is(Leaving) who:object() (place() / is(Waits))? !verb() { who }

    /// Those on one bank, perhaps with the torch.
    rule company() -> Vec<Mention>
        = who:(group() / nobody()) ((mark(",") / is(With) / is(And))? torch())? !verb() { who }
    rule nobody() -> Vec<Mention> = (is(Nobody) / mark("[({") is(Nobody)? mark("])}") / mark("-–—")) { Vec::new() }

    /// `gives the torch to B`.
    rule handover() -> Vec<Statement>
        = is(Give) torch() is(To) who:object() !verb() { vec![Statement::WithTorch(who)] }

    // Numbers.

    /// `2`, `3 + 8 = 11`, `max(1, 2) = 2`.
    rule sum() = (term() ++ mark("+")) ++ mark("=")
    rule term() = number() { } / is(Timing) mark("(") (number() ++ mark(",")) mark(")")
    /// A number, or the one that a sum is said to equal.
    rule result() -> Statement
        = (term() ++ mark("+") mark("=") is(Total)?)*<,4> unit:&unit() result:number() !mark("+×⋅·/") !(mark("-−") number() mark("="))
            (mark("=") term() ++ mark("+"))? { Statement::Total(result, unit) }
    /// `2 + 1 + 10 = 13`.
    rule sum_that_adds_up()
        = terms:(number() **<3,> mark("+")) mark("=") result:number() {?
            let sum = terms.iter().try_fold(0_u64, |sum, term| sum.checked_add(term.thousandths()));
            if sum == Some(result.thousandths()) { Ok(()) } else { Err("the sum") }
        }
    /// `1 + 2 + 5 =` could be a sum or a party, and so is not taken for a step.
    rule long_sum() = number() **<3,> mark("+") mark("=")

    // The cells of a table, by their column's heading.

    pub rule time_cell() = (timing() / mark("+")? sum() / mark("-–—"))? bracketed()? end()
    pub rule bank_cell() -> Vec<Mention> = who:company()? end() { who.unwrap_or_default() }
    pub rule direction_cell() -> Option<Direction>
        = words:(direction:arrow() { PartialStep::of_direction(direction) } / verb() / direction())*<1,3> end() { PartialStep::combined(words).direction }

    // For the drafter, in a sentence that does not parse. These read only the start of their tokens.

    #[no_eof]
    pub rule known_phrase() -> ParsedStart
        = statements:phrase() length:position!() { ParsedStart { statements, length } }
    rule phrase() -> Vec<Statement>
        = total:total() { vec![total] }
        / number() **<2,> mark("+") mark("=") number() !verb() { Vec::new() }
        / who:standing() { vec![Statement::Together(who)] }
        / handover()
        / is(Fetch) who:object() !verb() &step_end() { vec![Statement::WithTorch(who)] }
        / (is(With) torch() / all_across()) { Vec::new() }

    #[no_eof]
    pub rule series_at_start() -> ParsedStart
        = statements:series() length:position!() { ParsedStart { statements, length } }

    // Single tokens.

    rule is(cue: Cue) = [token if token.has(cue)]
    rule mark(marks: &str) = [token if token.is_mark(marks)]
    /// In digits, perhaps with its unit. “Two cross” would count people, and not name one.
    rule number() -> Amount = [Token { kind: TokenKind::Digits(Some(number)), .. }] { number }
    rule unit() -> Option<Unit> = [token] { prose::unit(&token) }
    /// Takes nothing, and matches between the letters of `AB`.
    rule glued() = &[token if token.gap == Gap::None && token.is_someone()]
    rule glued_ahead() = [_] glued()
    rule spaced() = &[token if token.gap != Gap::None]
}
}

fn signed(people: Vec<Mention>, direction: Direction, tokens: Range<usize>) -> WrittenStep {
    PartialStep::of_people(people)
        .and(PartialStep::of_direction(direction))
        .into_step(Style::Signed, tokens)
}

fn bare(people: Vec<Mention>, tokens: Range<usize>) -> WrittenStep {
    PartialStep::of_people(people).into_step(Style::Bare, tokens)
}
