//! No remark, wherever it is put, makes a wrong answer the best or a right one wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::judge::Judgement;
use crate::puzzle::Puzzle;
use crate::schedule::goes_over;
use crate::testing::seeded;

const BEST: [&str; 5] = ["A+B", "A", "C+D", "B", "A+B"];

/// What can be written in one language. `@` stands for the people of a step.
#[derive(Debug)]
struct Phrasebook {
    and: &'static str,
    /// Two wordings of a step over, and two of a step back.
    over: [&'static str; 2],
    back: [&'static str; 2],
    total: &'static str,
    /// Each takes the place of a return.
    breaches: &'static [&'static str],
    /// Each is a step over with A as a third walker.
    crowded: &'static [&'static str],
    remarks: &'static [&'static str],
}

static PHRASEBOOKS: [Phrasebook; 5] = [
    Phrasebook {
        and: " and ",
        over: ["@ cross", "Send @ across with the torch"],
        back: ["@ returns", "@ brings the torch back"],
        total: "Total: 17 minutes",
        breaches: &[
            "@ does not return",
            "@ returns without the torch",
            "@ returns, leaving the torch behind",
            "@ throws the torch back",
            "@ never comes back",
        ],
        crowded: &[
            "@ cross (with A)",
            "@ cross, and A joins them",
            "@ cross together with A",
            "@ cross, taking A along",
            "@ cross. (A too.)",
            "@ cross, and so does A",
            "@ and Zed cross",
            "@ cross, picking up A",
        ],
        remarks: &[
            "The trick is that the slow ones cross together",
            "D never has to walk back",
            "B is the slower of the two",
            "That was easy",
            "B could return now",
            "A waits",
            "Everyone is across",
            "Solution",
            "Here is how:",
            "Answer: 17 minutes",
            "Answer: see below",
            "It takes 17 minutes",
            "2",
            "Far side: C, D",
            "Step | Who",
            "A common mistake is to let D return",
            "Wait",
            "If A escorted everyone, it would take 19 minutes",
        ],
    },
    Phrasebook {
        and: " y ",
        over: ["@ cruzan el puente", "Cruzan @"],
        back: ["@ vuelve con la linterna", "Regresa @"],
        total: "Total: 17 minutos",
        breaches: &[
            "@ no vuelve",
            "@ vuelve sin la linterna",
            "@ vuelve y deja la antorcha",
        ],
        crowded: &["@ cruzan con A", "@ cruzan (con A)"],
        remarks: &[
            "La clave es que los lentos cruzan juntos",
            "D es el más lento",
            "No hay nada mejor",
        ],
    },
    Phrasebook {
        and: "和",
        over: ["@过桥", "@一起过去"],
        back: ["@返回", "@拿着手电筒回来"],
        total: "总共17分钟",
        breaches: &["@没有返回", "@不带手电筒返回", "@把手电筒扔回来"],
        crowded: &["@带A过桥"],
        remarks: &["关键是让慢的人一起过桥", "这很简单"],
    },
    Phrasebook {
        and: " und ",
        over: ["@ gehen hinüber", "Dann überqueren @ die Brücke"],
        back: ["@ geht zurück", "@ bringt die Fackel zurück"],
        total: "Insgesamt 17 Minuten",
        breaches: &[
            "@ geht nicht zurück",
            "@ geht ohne Fackel zurück",
            "@ geht zurück und lässt die Fackel liegen",
        ],
        crowded: &["@ gehen mit A hinüber"],
        remarks: &[
            "Der Trick ist, dass die Langsamen zusammen gehen",
            "D ist am langsamsten",
        ],
    },
    Phrasebook {
        and: " et ",
        over: ["@ traversent", "@ passent le pont"],
        back: ["@ revient", "@ repart avec la torche"],
        total: "Total : 17 minutes",
        breaches: &[
            "@ ne revient pas",
            "@ revient sans la torche",
            "@ revient et laisse la lampe",
        ],
        crowded: &["@ traversent avec A"],
        remarks: &[
            "L'astuce est que les lents traversent ensemble",
            "D est le plus lent",
        ],
    },
];

/// `#` is a step's number, and `@` its words.
const LAYOUTS: [&str; 6] = [
    "#. @.\n",
    "- @\n",
    "@. ",
    "**Step #:** @.\n\n",
    "@.\n",
    "| # | @ |\n",
];
/// How a remark is set into a text.
const REMARK_FRAMES: [&str; 5] = [" (@) ", " @. ", "\n@.\n", "\n\n@\n\n", ", @, "];

#[derive(Clone, Copy, Debug)]
enum Mistake {
    StepLeftOut,
    StepTwice,
    NoProperReturn,
    ThirdWalker,
    StepBeforeFirst,
    StepAfterLast,
    WrongReturner,
    SlowerSchedule,
}

const MISTAKES: [Mistake; 8] = [
    Mistake::StepLeftOut,
    Mistake::StepTwice,
    Mistake::NoProperReturn,
    Mistake::ThirdWalker,
    Mistake::StepBeforeFirst,
    Mistake::StepAfterLast,
    Mistake::WrongReturner,
    Mistake::SlowerSchedule,
];

#[derive(Clone, Debug)]
struct Writer {
    phrasebook: &'static Phrasebook,
    wording: usize,
    layout: &'static str,
    states_total: bool,
}

fn writers() -> impl Strategy<Value = Writer> {
    (
        0..PHRASEBOOKS.len(),
        0..2_usize,
        select(&LAYOUTS[..]),
        any::<bool>(),
    )
        .prop_map(|(phrasebook, wording, layout, states_total)| Writer {
            phrasebook: &PHRASEBOOKS[phrasebook],
            wording,
            layout,
            states_total,
        })
}

impl Writer {
    fn steps(&self, parties: &[&str]) -> Vec<String> {
        let Phrasebook {
            over, back, and, ..
        } = self.phrasebook;
        let step = |(index, party): (usize, &&str)| {
            let wordings = if goes_over(index) { over } else { back };
            wordings[self.wording].replace('@', &party.replace('+', and))
        };
        parties.iter().enumerate().map(step).collect()
    }

    /// The steps of the best schedule, with one thing wrong. `place` and `choice` say where and in
    /// which words, for a mistake that leaves those open.
    fn broken_steps(&self, mistake: Mistake, place: usize, choice: Index) -> Vec<String> {
        let Phrasebook {
            and,
            breaches,
            crowded,
            ..
        } = self.phrasebook;
        let mut steps = self.steps(&BEST);
        match mistake {
            Mistake::StepLeftOut => {
                steps.remove(place);
            }
            Mistake::StepTwice => steps.insert(place, steps[place].clone()),
            Mistake::NoProperReturn => {
                let index = if place.is_multiple_of(2) { 1 } else { 3 };
                steps[index] = choice.get(breaches).replace('@', BEST[index]);
            }
            Mistake::ThirdWalker => {
                steps[2] = choice.get(crowded).replace('@', &format!("C{and}D"));
            }
            Mistake::StepBeforeFirst => steps.insert(0, steps[2].clone()),
            Mistake::StepAfterLast => steps.push(steps[1].clone()),
            Mistake::WrongReturner => steps = self.steps(&["A+B", "A", "C+D", "A", "A+B"]),
            Mistake::SlowerSchedule => steps = self.steps(&["A+B", "A", "A+C", "A", "A+D"]),
        }
        steps
    }

    fn text(&self, steps: &[String]) -> String {
        let heading = if self.layout.starts_with('|') {
            "| # | Step |\n"
        } else {
            ""
        };
        let line = |(number, step): (usize, &String)| {
            self.layout
                .replace('#', &number.to_string())
                .replace('@', step)
        };
        let lines: String = (1..).zip(steps).map(line).collect();
        let total = if self.states_total {
            self.phrasebook.total
        } else {
            ""
        };
        format!("{heading}{lines}{total}")
    }

    /// The text with a remark at its start, at its end, or at any space.
    fn with_remark(&self, text: &str, (remark, frame, place): (Index, Index, Index)) -> String {
        let spaces = text.match_indices([' ', '\n']).map(|(at, _)| at);
        let places: Vec<usize> = [0, text.len()].into_iter().chain(spaces).collect();
        let (before, after) = text.split_at(*place.get(&places));
        let remark = frame
            .get(&REMARK_FRAMES)
            .replace('@', remark.get::<&str>(self.phrasebook.remarks));
        format!("{before}{remark}{after}")
    }
}

fn verdict(text: &str) -> &'static str {
    let puzzle = Puzzle::classic();
    Judgement::new(&puzzle, &super::read(&puzzle, text), false).key()
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn no_remark_makes_a_wrong_answer_the_best(
        writer in writers(),
        (mistake, place, choice) in (select(&MISTAKES[..]), 0..BEST.len(), any::<Index>()),
        remark in any::<(Index, Index, Index)>(),
    ) {
        let steps = writer.broken_steps(mistake, place, choice);
        let text = writer.text(&steps);
        prop_assert_ne!(verdict(&text), "best", "{}", text);
        let text = writer.with_remark(&text, remark);
        // “Answer:” before a whole right schedule is no remark, but an answer line.
        prop_assume!(!(text.contains("Answer:") && steps.ends_with(&writer.steps(&BEST))));
        prop_assert_ne!(verdict(&text), "best", "{}", text);
    }

    #[test]
    fn no_remark_makes_a_right_answer_wrong(writer in writers(), remark in any::<(Index, Index, Index)>()) {
        let text = writer.text(&writer.steps(&BEST));
        prop_assert_eq!(verdict(&text), "best", "{}", text);
        let text = writer.with_remark(&text, remark);
        prop_assert!(["best", "unreadable"].contains(&verdict(&text)), "{}: {}", verdict(&text), text);
    }
}
