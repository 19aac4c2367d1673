//! No remark, wherever it is put, makes a wrong answer the best or a right one wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::judge::Judgement;
use crate::puzzle::Puzzle;
use crate::testing::seeded;

const BEST: [&str; 5] = ["A+B", "A", "C+D", "B", "A+B"];

/// `@` stands for the people of a step.
#[derive(Debug)]
struct Language {
    and: &'static str,
    over: [&'static str; 2],
    back: [&'static str; 2],
    total: &'static str,
    /// Each takes the place of a return.
    breaches: &'static [&'static str],
    /// Each is a step over with A as a third walker.
    crowded: &'static [&'static str],
    remarks: &'static [&'static str],
}

static LANGUAGES: [Language; 5] = [
    Language {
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
    Language {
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
    Language {
        and: "和",
        over: ["@过桥", "@一起过去"],
        back: ["@返回", "@拿着手电筒回来"],
        total: "总共17分钟",
        breaches: &["@没有返回", "@不带手电筒返回", "@把手电筒扔回来"],
        crowded: &["@带A过桥"],
        remarks: &["关键是让慢的人一起过桥", "这很简单"],
    },
    Language {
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
    Language {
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
const SETTINGS: [&str; 5] = [" (@) ", " @. ", "\n@.\n", "\n\n@\n\n", ", @, "];

#[derive(Clone, Debug)]
struct Writer {
    language: &'static Language,
    wording: usize,
    layout: &'static str,
    states_total: bool,
}

fn writers() -> impl Strategy<Value = Writer> {
    (
        0..LANGUAGES.len(),
        0..2_usize,
        select(&LAYOUTS[..]),
        any::<bool>(),
    )
        .prop_map(|(language, wording, layout, states_total)| Writer {
            language: &LANGUAGES[language],
            wording,
            layout,
            states_total,
        })
}

impl Writer {
    fn steps(&self, parties: &[&str]) -> Vec<String> {
        let Language {
            over, back, and, ..
        } = self.language;
        let step = |(index, party): (usize, &&str)| {
            [over, back][index % 2][self.wording].replace('@', &party.replace('+', and))
        };
        parties.iter().enumerate().map(step).collect()
    }

    /// The steps of the best schedule, with one thing wrong.
    fn broken_steps(&self, fault: usize, place: usize, choice: Index) -> Vec<String> {
        let Language {
            and,
            breaches,
            crowded,
            ..
        } = self.language;
        let mut steps = self.steps(&BEST);
        match fault {
            0 => _ = steps.remove(place),
            1 => steps.insert(place, steps[place].clone()),
            2 => {
                steps[1 + place % 2 * 2] = choice.get(breaches).replace('@', ["A", "B"][place % 2]);
            }
            3 => steps[2] = choice.get(crowded).replace('@', &format!("C{and}D")),
            4 => steps.insert(0, steps[2].clone()),
            5 => steps.push(steps[1].clone()),
            6 => steps = self.steps(&["A+B", "A", "C+D", "A", "A+B"]),
            _ => steps = self.steps(&["A+B", "A", "A+C", "A", "A+D"]),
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
            self.language.total
        } else {
            ""
        };
        format!("{heading}{lines}{total}")
    }

    /// The text with a remark at its start, at its end, or at any space.
    fn with_remark(&self, text: &str, (remark, setting, place): (Index, Index, Index)) -> String {
        let spaces = text.match_indices([' ', '\n']).map(|it| it.0);
        let places: Vec<usize> = [0, text.len()].into_iter().chain(spaces).collect();
        let (before, after) = text.split_at(*place.get(&places));
        let remark = setting
            .get(&SETTINGS)
            .replace('@', remark.get::<&str>(self.language.remarks));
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
        (fault, place, choice) in (0..8_usize, 0..BEST.len(), any::<Index>()),
        remark in any::<(Index, Index, Index)>(),
    ) {
        let steps = writer.broken_steps(fault, place, choice);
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
