### Every sentence of the page, and those that the command line shares with it, in Fluent's syntax.
### A message that starts in lower case is a clause: it follows a place, or is made a sentence.

## Numbers, lists and sentences

# Stands at both ends of words that the page sets in bold.
-b = { "\u0002" }

sentence = { $clause }.
sentences = { $first } { $next }
quoted = “{ $text }”
list-middle = { $first }, { $next }
list-end = { $first } and { $last }
list-or = { $first } or { $last }
thousands-mark = ,
# $unit is s, min or h, here and below.
unit = { $unit }
duration = { $time } { $unit }
crossing-count = { $count ->
    [one] 1 crossing
   *[other] { $count } crossings
}
crossings-and-time = { $crossings } ({ $time })
others = { $count ->
    [one] 1 other
   *[other] { $count } others
}

## The answer. $goal is across, or home where people go both ways, here and below.

verdict-just-fits = { -b }Everyone is { $goal } in { $total },{ -b } with nothing to spare.
verdict-fits = { -b }Everyone is { $goal } in { $total },{ -b } with { $spare } to spare.
verdict-short = { -b }The best takes { $total }: short by { $by }.{ -b }
verdict-impossible = { -b }It is impossible, with any torch.{ -b }
verdict-most = { $goal ->
    [home] At most { $most } of the { $people } can be home at once, taking { $total }.
   *[across] Only { $most } of the { $people } can get across, taking { $total }.
}
verdict-nobody = { $goal ->
    [home] No crossing gets more people home in time.
   *[across] Nobody can get across in time.
}
verdict-counting = Counting how many can get { $goal }…
best-total = The best takes { $total }.

obstacle-too-heavy = { $name } alone weighs more than the bridge bears.
obstacle-torch-out-of-reach = The torch starts on the near bank, and nobody there can carry it.
obstacle-bridge-for-one = The bridge holds only one person, so whoever crosses must bring the torch straight back.
obstacle-no-two-together = Any two together are too heavy for the bridge, so whoever crosses must bring the torch straight back.
obstacle-twists = Every position that the twists let you reach was searched, and none has everyone { $goal }.

ways = The best is { $count ->
    [one] one way
   *[other] { $spelled } ways
}, in { $orders ->
    [one] one order
   *[other] { $spelled_orders } orders
}.
ways-more-than = The best is more than { $count } ways.
alike = { $who } are alike.
alike-count-as-one = It makes no difference which of them crosses, so that counts as one choice.
tell-apart = Tell alike people apart
best-schedules = { $count ->
    [one] There is one best schedule.
   *[other] There are { $spelled } best schedules.
}

outcome-finished = It keeps the rules, and gets everyone { $goal }.
outcome-unfinished = It keeps the rules, and stops before everyone is { $goal }.
outcome-total = It takes { $total }.
outcome-late = It takes { $total }, which is { $late } longer than the torch lasts.

plan-name = { $plan ->
   *[best] Best
    [obvious] Obvious
    [pairing] Pairing
    [most] Most
    [chosen] Chosen
}
plan-title = { $plan ->
   *[best] The best schedule
    [obvious] The obvious plan: the fastest escorts everyone
    [pairing] Always pairing the slowest
    [most] The most who can get across
    [chosen] The chosen schedule
    [most-home] The most who can be home at once
}

## Why it is best

method-all-at-once = { $people ->
    [one] One person has only to walk across, and nothing can shorten the walk.
   *[other] Everyone fits on the bridge at once. The slowest has to cross at some point, so nothing is quicker.
}
method-pairs = The two slowest go together or escorted, whichever is quicker, and the same puzzle remains without them (Rote, 2002).
method-recurrence = Backhouse and Truong (2015) proved that some best schedule has this form: each trip over takes a few of the fastest, who will all return, and fills up with the slowest who remain. The solver finds the quickest schedule of that form exactly, with a lower bound for every one that it skips.
method-every-position = No formula holds { $rules ->
    [weights] under a weight limit
   *[twists] with twists
}. The solver works out the least time to go from every position, that is, from each way of placing { $people } people and the torch on the two banks. The answer is the time to go from the start.

tactic-together = together
tactic-escorted = escorted
tactic-either = either way
tactic-finish = to finish
round-line = Round { $number }: { $who }, { $tactic }: { $sum } ({ $other }: { $other_sum }). So far { $elapsed }.
round-last-line = Round { $number }: { $who }, to finish: { $sum }. So far { $elapsed }.

## Hints and the review. $way is over or back.

hint-impossible = It cannot be done.
hint-torch-too-short = It cannot be done with this torch, however you start.
hint-still-possible = It can still be done from here.
hint-undo = It can no longer be done from here. { $moves ->
    [one] Undo 1 move.
   *[other] Undo { $moves } moves.
}
hint-send = Send { $who } { $way }.

idea-finish = Everyone who is left fits on the bridge.
idea-fastest-returns = Walking back gains no ground, so leave it to the fastest who can.
idea-other-returns = The fastest alone will not do: think about who is needed on the near bank next.
idea-cross-alone = Someone has to cross alone, while another waits to bring the torch back.
idea-slow-together = Slow people should cross together, so that only the slowest one’s time counts.
idea-torch-first = The torch is needed on the far bank first, so send it with someone quick.
idea-escort = Let someone fast go along as an escort, to bring the torch back.
idea-fast-first = Get fast people over first, so that one can wait there and bring the torch back later.
idea-party = { $count ->
    [one] A best way from here starts with one person going alone.
   *[other] A best way from here starts with { $count } going together.
}
surprise = { $kind ->
   *[out-of-turn] someone goes over out of turn, ahead of a quicker one
    [slow-together] the quick ones wait while slower people go together
    [room-to-spare] a crossing leaves a place empty on purpose
    [slow-returns] the torch is not brought back by the quickest
    [several-return] more than one person walks back
    [slower-party] a slower party goes, where a quicker one would get as many home
    [leaves-home] someone who is already home sets out
}
hint-surprise = { $ahead ->
    [0] A best way from here starts with this
   *[other] A best way from here has this later on
}: { $what }.
the-puzzle-s-idea = The idea: { $what } ({ $who }, in crossing { $crossing }).

review-mistake = The first mistake is crossing { $crossing }, { $who } { $way }, which wastes { $wasted }. Better is { $better } { $way }: finishing that way takes { $quicker } rather than { $slower }.
review-no-waste = No crossing wastes time.
review-ungraded = Single crossings are graded for up to 16 people.

refusal-too-many-moves = A game has at most 1,000 moves; undo some, or start again.
mishap-wolf = The wolf would eat the goat.
mishap-goat = The goat would eat the cabbage.
mishap-ogres = The ogres would outnumber the monks { $place }, and eat them.
mishap-load = The bridge would give way under { $who }: the weight is { $weight }, and it bears { $load }.
mishap-costs = That costs a try.

## A crossing that is not allowed

illegal = crossing { $crossing } is not allowed: { $cause }
cause-nobody = someone must carry the torch
cause-stranger = there is no person { $person }
cause-twice = { $name } is in it twice
cause-on-near-bank = { $name } is on the near bank, and the torch is on the far one
cause-on-far-bank = { $name } is on the far bank, and the torch is on the near one
cause-wrongly-over = it goes over, and the torch is on the far bank
cause-wrongly-back = it goes back, and the torch is on the near bank
cause-already-across = everyone is already across
cause-already-home = everyone is already home
cause-total-too-large = the total is too large to keep
breach-capacity = { $capacity ->
    [one] the bridge holds only 1 person
   *[other] the bridge holds only { $capacity } people
}
breach-load = the weight of { $who } is { $weight }, and the bridge bears { $load }

## A number or a puzzle that is refused

amount-empty = a number is missing
amount-not-a-number = “{ $text }” is not a number
amount-negative = { $text } is negative; use 0 or more
amount-too-precise = { $text } has more than 3 decimals
amount-too-large = { $text } is too large: the limit is 1,000,000,000, or 2 × 10^15 for the torch
amount-ambiguous = { $text } could have a decimal mark or a thousands separator; write it like 1.5 or 1500
which-number = Which do you mean?

puzzle-nobody = there are no times: a puzzle needs at least one person
puzzle-too-many-people = there are too many people: the limit is 1,000,000
puzzle-time-too-long = the time of person { $person } is past the limit of 1,000,000,000
puzzle-weight-too-great = the weight of person { $person } is past the limit of 1,000,000,000
puzzle-load-too-great = the load is past the limit of 1,000,000,000
puzzle-torch-too-long = the torch is past the limit of 2 × 10^15
puzzle-capacity = the capacity must be a whole number from 1 to 1,000,000
puzzle-name-too-long = the name of person { $person } is past the limit of 40 characters
puzzle-name-unprintable = the name of person { $person } has a control character in it
words-part = { $part ->
   *[title] the title
    [story] the story
    [remark] the remark
}
words-too-long = { $part } has { $length } characters, and the limit is { $most }
words-unprintable = { $part } has a control character in it
puzzle-name-count = names must match times, but it has { $names ->
    [one] 1 name
   *[other] { $names } names
} for { $times ->
    [one] 1 time
   *[other] { $times } times
}
puzzle-weight-count = weights must match times, but it has { $weights ->
    [one] 1 weight
   *[other] { $weights } weights
} for { $times ->
    [one] 1 time
   *[other] { $times } times
}
puzzle-load-without-weights = a load needs weights, one for each person
puzzle-weights-without-load = weights need a load: the most that the bridge bears
puzzle-too-many-to-weigh = a weight limit works for up to 16 people, not { $people }

too-many-to-table = this needs every position, so it works for up to 16 people, not { $people }
count-too-much-work = the count is past the limit on time and memory; try a shorter torch or rounder times
count-no-formula = the count is not known: past 16 people a formula covers only a bridge for two, times that all differ, and a torch that is just enough
count-too-many-digits = the count has too many digits: it is worked out for up to 10,000 people

generate-people = a new puzzle has 1 to 16 people, the most that can be played, not { $people }
generate-crowd-size = the number of people must be a whole number from 1 to 1,000,000
generate-too-few-for-medium = no such puzzle exists: the obvious plan never fails with fewer than 4 people
generate-too-few-for-hard = no such puzzle exists: with fewer than 6 people, one of the two rules of thumb always works
generate-bridge-for-one = no such puzzle exists: on a bridge for one, whoever crosses must bring the torch straight back
generate-total = the total must be a whole number from 1 to 100,000
generate-not-found = { $found ->
    [0] no such puzzle was found; ask for less, or for another size or total
    [one] only 1 such puzzle was found; ask for less, or for another size or total
   *[other] only { $found } such puzzles were found; ask for less, or for another size or total
}

## Twists. A rule has no full stop, since it is also quoted. $count is the number of people in $who.

twist-blank = …
twist-load = The bridge bears a weight of { $load }
twist-carriers = Only { $who } can carry the torch
twist-apart = { $count ->
    [0] { $who } and { $who } will not cross together
    [1] { $who } is kept apart from nobody
    [2] { $who } will not cross together
   *[other] No two of { $who } will cross together
}
twist-apart-draft = { $name } and … will not cross together.
twist-timid = { $count ->
    [0] { $who } is never alone
    [one] { $who } is never alone
   *[other] { $who } are never alone
}
twist-guard = { $who } { $count ->
    [0] is
    [one] is
   *[other] are
} never with { $others } unless { $guards } is there
twist-outnumber = { $who } { $count ->
    [one] is
   *[other] are
} never outnumbered by { $others }
twist-far = { $who } { $count ->
    [0] starts
    [one] starts
   *[other] start
} on the far bank, away from the torch
twist-stay = { $who } { $count ->
    [0] has
    [one] has
   *[other] have
} to end on the bank where they start, and anyone else on the other
twists-scope = “Never” means on both banks and on the bridge.
twists-home = Everyone is home once they are on the other bank.
twist-couples = A wife is never with another man unless her husband is there.

place = { $place ->
    [near] on the near bank
    [far] on the far bank
   *[bridge] on the bridge
}
breach-twist = { $what }, against the rule “{ $rule }”
breach-carriers = { $who } would be { $place } with nobody to carry the torch
breach-apart = { $who } would be together { $place }
breach-timid = { $who } would be alone { $place }
breach-guard = { $who } would be left with { $others } { $place }
breach-outnumber = { $who } would be outnumbered by { $others } { $place }
breach-at-start = the rule “{ $rule }” is broken { $place } before anyone moves

remedy-any = { $count ->
    [one] It could be done without the twist { $rules }.
   *[other] It could be done without any one of these twists: { $rules }.
}
remedy-all = Taking away one twist is not enough, but it could be done without { $rules }.
remedy-unknown = With so many people and twists, finding those that must go would take too long.
costs-left-out = Twists left out here, since weighing them would take too long: { $count }.

plain-impossible = It cannot be done even without the twists.
plain-keeps-homes = Here everyone keeps their start and their home, and only the other twists are weighed.
plain-allowed = Without any twist the best takes { $total }, and a plan that quick keeps them all.
plain-forbidden = Without any twist the best plan takes { $total }. It fails at crossing { $crossing }, { $who } { $way }: { $cause }.
cost = It costs { -b }{ $cost }{ -b }: without it the best takes { $total }.
cost-nothing = Taking away just this one saves nothing.
cost-everything = Without it, everyone is { $goal } in { -b }{ $total }{ -b }.
cost-still-impossible = Taking away just this one is not enough.
twist-kind = the twist on { $kind ->
    [carriers] who carries the torch
    [apart] who will not cross together
    [timid] who is never alone
    [guard] who is never with whom
   *[outnumber] who is never outnumbered
    [far] who starts on the far bank
    [stay] who ends where they start
}

twist-names-nobody = { $rule } names nobody
twist-shape = { $rule } has “{ $item }”, which is not like { $example }, with a letter for each person
twist-twice = { $rule } names { $letter } twice
twist-stranger = { $rule } names { $letter }, which is nobody’s letter
twist-too-many-people = twists work for up to 16 people, not { $people }
twist-unknown = “{ $text }” does not start with carriers=, apart=, timid=, guard=, outnumber=, far= or stay=
twists-too-many = a puzzle has at most 200 twists

twists-after-removal = { $name } was removed.
twist-changed = A twist is now “{ $rule }”.
twist-dropped = The twist “{ $rule }” was dropped.
note-twists-lifted = The present twists are about other people, so they are left out.

story-person = { $name } takes { $time }.
story-weighed = { $name } takes { $time } and weighs { $weight }.
story-weighs = { $name } weighs { $weight }.
story-company = { $who } must all get { $goal }.

## A link that is refused

link-in-key = in “{ $key }”, { $fault }
link-item = at item { $item }, { $fault }
link-only-unknown-keys = { $count ->
    [one] { $keys } is not a known key; a link looks like #times=1,2,5,10
   *[other] { $keys } are not known keys; a link looks like #times=1,2,5,10
}
link-nobodys-letter = “{ $letter }” is nobody’s letter
link-unlinked = its puzzle was too long for a link, and opens only in the browser that made it, or from a saved file
link-is-set = it holds a set of puzzles: open a link in the address bar, or a file with “Open a set’s file”, under Puzzles
link-is-hand-in = it is a hand-in: paste it in its set’s Hand-ins, under Make
link-damaged-set = its set of puzzles is damaged or cut short, so ask for it again
link-damaged-hand-in = its hand-in is damaged or cut short, so ask for it again
link-not-loaded = the part of the page that reads it could not be loaded, so check the connection and open it again
link-no-times = the times are missing, so it may have been cut short
link-broken-escape = “{ $text }” has a broken %-escape
link-not-hexadecimal = “{ $text }” is not UTF-8 in hexadecimal
link-not-a-capacity = “{ $text }” is not a whole number from 1 to 1,000,000
link-not-a-unit = “{ $text }” is not s, min or h
link-not-a-mode = “{ $text }” is not ask, watch, play or why
link-not-a-chapter = “{ $text }” is not plans, rounds, proof, what-if or search
link-not-a-search = “{ $text }” is not depth, breadth, dijkstra or astar
link-not-a-pack = “{ $text }” is not like mix-twists-2-30-7, with up to 4 puzzles to a sheet and 60 sheets
link-not-moves = “{ $text }” is not like AB-A-CD
link-not-a-count = “{ $text }” is not a count
link-not-a-flag = “{ $text }” is not 0 or 1
link-moves-too-long = the text is past the limit of 10 MB
link-too-many-for-a-game = there are more than the 2,000 that a game can hold
link-shown-but-unfinished = the moves do not end with everyone across
link-more-shown-than-made = the number is greater than the number of moves

## A list or a written schedule that is refused

-add-header = add a header row such as “name,time,weight”

read-at = line { $line }, column { $column }: { $fault }
read-no-time = { $name } has no time
read-row-without-time = this row has no time
read-one-number-or-two = { $text } could be one number or two; write { $one } or { $two }
read-later-version = the file is version { $version }, and this program reads version { $known }; use a newer one
read-unreadable = the browser could not read this; it may be a folder, or have moved
read-too-large = the input is too large: the limit is 256 MB
read-workbook = this is a workbook or another binary file; save it as CSV, or copy the cells
read-binary = this is a binary file, not text; save the list as text or CSV
read-cut-short = this is a binary file, or UTF-16 text that was cut short
read-too-many-keys = the link has more than 1,000 keys
read-too-many-rows = there are too many rows: the limit is 1,000,000 people
read-too-many-items = there are too many items: the limit is 1,000,000 people
read-not-a-clock = “{ $text }” is not a time like 1:30 or 1:02:30
read-past-limit = { $amount } is past the limit of 1,000,000,000
read-past-limit-converted = once converted, this is past the limit of 1,000,000,000
read-inexact = { $text } needs more than 3 decimals in this unit; round it, or count in seconds
read-could-be-thousands = { $text } could be thousands; write 1000 without a gap or a comma
read-doubtful-point = the point in { $text } could be a decimal mark, or set off thousands
read-one-time-or-two = this could be one time or two; put commas between people
read-any-unit = this time could be in any unit; add s, min or h
read-weight-for-time = this is a weight, where a time belongs
read-time-for-weight = this is a time, where a weight belongs
read-weight-without-time = this weight has no time before it
read-mixed-weights = the weights mix kilograms and pounds; use one of them
read-no-weight = this person has no weight, though others have one
read-name-too-long = the name “{ $text }” is past the limit of 40 characters
read-name-unprintable = the name “{ $text }” has a control character in it
read-missing-between-commas = a time is missing between two commas
read-foreign-unit = the times must be in s, min or h
read-some-unnamed = some times have a name and some have none; write each like “Ann: 5”
read-name-without-time = “{ $text }” is not a number, nor a name with a time after it
read-nested = the groups could be people or pairs of a time and a weight; give one flat list
read-two-time-columns = both “{ $one }” and “{ $other }” could be the times; rename or remove one
read-two-weight-columns = both “{ $one }” and “{ $other }” could be the weights; rename or remove one
read-times-unclear = more than one column could be the times, or a comma is a decimal mark; { -add-header }
read-no-time-column = no column holds crossing times; { -add-header }
read-foreign-heading = “{ $text }” is not in s, min or h
read-too-many-cells = the row has more cells than the first; put quotes around a cell with a comma in it
read-row-too-long = the row is longer than 1 MB, or a quote is never closed
read-too-wide = the row is longer than 1 MB; give each person a row, not a column
read-open-quote = a quote is never closed
read-not-a-puzzle-file = this is not a puzzle file: “format” is not “bridge-torch”
read-no-version = the puzzle file’s “version” must be 1, 2 or 3
read-damaged = the puzzle file is damaged here, or is cut short
read-key-twice = “{ $text }” is given twice
read-too-many-unknown-keys = too many keys are not known
read-not-a-unit = the unit must be s, min or h
read-not-a-name = { $text } is not a name of up to 40 characters, in quotes
read-not-text = { $text } is not a text in quotes
read-not-a-list = a list in square brackets belongs here

read-speeds = “{ $text }” holds speeds, and speeds are not times; give how long each person takes
read-structured = this looks like another program’s file, such as YAML; give a name and a time on each line
read-several-cases = this looks like a contest’s test cases, each with its count; give the times of one alone

read-no-puzzle = no puzzle was found: it needs a crossing time for each person, like “Ann takes 2 minutes” or “1, 2, 5, 10”
read-riddle-too-long = a puzzle in words can have up to 50,000 bytes; paste the riddle alone

answer-empty = no crossing was found in it; write one like “A and B cross”, or AB A CD B AB
answer-too-long = the schedule is past the limit of 1 MB
answer-several = the text has more than one schedule
answer-who-is-counted = the text does not say for certain which kind of people its numbers count first
answer-not-parsed = on line { $line }, “{ $word }” is not understood where it stands
answer-unclear = on line { $line }, it is not clear who crosses: “{ $text }”
claim-right = The text says { $claimed }, and that is right.
claim-wrong = { -b }The text says { $claimed }, but it takes { $total }.{ -b }
claim-none = The text says that there is no schedule.
claim-none-in-time = There is one, but none that fits the torch.
claim-none-wrong = { -b }But there is one.{ -b }

## Notes on what was read

note-unknown-link-keys = { $count ->
    [one] In the link, { $keys } is not a known key, so had no effect.
   *[other] In the link, { $keys } are not known keys, so had no effect.
}
note-skipped = Line { $line }, “{ $text }”, was taken for { $kind ->
   *[title] a title
    [summary] a summary
    [header] part of the header
    [comment] a comment
    [torch] the torch
    [capacity] how many the bridge holds
}.
note-unit-assumed = Times without a unit were read as { $unit ->
    [s] seconds
   *[min] minutes
    [h] hours
}.
note-converted = The times were converted to { $unit ->
    [s] seconds
   *[min] minutes
    [h] hours
}.
note-capacity-assumed = The text does not say how many the bridge holds, so it holds 2.
note-rounded = The numbers were rounded to three decimals.
note-unused-columns = Not used: { $columns }.
note-unknown-language = The link asks for the language “{ $text }”, which the page does not have.
note-unknown-look = “{ $text }” is not a known look, so the usual one is drawn.
note-link-lacks-times = The times are missing from the link, so the people here take 1, 2, 5 and 10.
note-unknown-file-key = “{ $text }” is not a known key, so had no effect.
note-twist-later-than-file = “{ $text }” had no effect, since that twist needs a file of version { $version } or later.
note-encoding = The text is not UTF-8, so it was read as { $encoding }: check the names.
note-more-skipped = More lines like these were skipped.
note-decimal-point = The point in { $text } was read as a decimal mark.
note-decimal-commas = Commas inside numbers were read as decimal marks.
note-times-heading = “{ $text }” was read as the times’ heading.
note-first-is-count = The first number is taken as the count of the others.
note-weight-limit-lifted = The list has no weights, so the weight limit is lifted.
note-too-many-to-weigh = The weights are left out: a weight limit works for up to 16 people.
note-load-bears-everyone = The bridge is set to bear everyone at once. Lower its load to make the weights matter.

## The frame of the page

title = Bridge & Torch
tab-title = { $title } · Bridge & Torch
page-and-title = Bridge & Torch, “{ $title }”
modes = Mode
menu = Modes, language and theme
mode = { $mode ->
   *[watch] Watch
    [play] Play
    [why] Why
}
puzzles = Puzzles
make = Make
share = Share
language = Language
# For dates, as Intl.DateTimeFormat knows it.
date-locale = en-GB
# $language is the present language's own name.
share-in-language = Make the link open in { $language }
switch-theme = Switch theme
open-in-full = Open in full
change-the-puzzle = Change the puzzle
promise = Every answer is exact, and is worked out on your own device.

spelled = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $count }
}
intro-people = { $people ->
    [one] { $spelled } person, one torch, and no crossing without it
   *[other] { $spelled } people, one torch, and no crossing without it
}
intro-alone = There is nobody to wait for.
intro-capacity = The bridge holds { $capacity } at a time.
intro-pace = { $capacity ->
    [1] The bridge holds only one.
    [2] Two cross at a time, at the slower one’s pace.
   *[other] Up to { $spelled } cross at a time, at the slowest one’s pace.
}
torch-lasts = The torch lasts { $time }.

keys-toggle = { -b }Space{ -b } play or pause
keys-step = { -b }← →{ -b } step
keys-ends = { -b }Shift ← →{ -b } start or end
keys-undo-edit = { -b }Ctrl Z{ -b } undo an edit
keys-choose = { -b }Tab, Space{ -b } choose people
keys-digits = { -b }1 to 9{ -b } the same, from within the game
keys-cross = { -b }← →{ -b } cross
keys-undo-move = { -b }Ctrl Z{ -b } undo a move

dismiss = Dismiss
refused-link = The link that was refused
notice-refused-link = This link cannot be opened: { $fault }. The puzzle below is not the link’s.
notice-no-language = { $language } could not be loaded. Check the connection, and choose it again.
notice-stored = This puzzle is too long for a link, so it is kept in this browser only. Share can save it as a file.
notice-not-stored = This puzzle is too long for a link, and the browser would not keep it, so a reload would lose it. Share can save it as a file.
notice-stray-hand-in = This link is the work that { $name } has handed in. It opens for whoever made the set, in the browser that has the set under Make.
notice-not-downloaded = The file could not be made. The browser may have no room for it, or the background solver could not be loaded.

## The site’s pages, and what they say before the code runs. In a start- message, the first words
## that stand out reload the page, and the second lead to the front door.

front-door-title = Bridge & Torch: the bridge riddle and river crossing puzzles
front-door-description = Four people, one torch, 17 minutes. Play the bridge riddle, change it and see why the answer is best, or try river crossing puzzles such as missionaries and cannibals.
preview-of-any-puzzle = One bridge, one torch, and people of different speeds. Can you get them all across in time?
front-door-riddle = Four people come to a bridge at night. They take 1, 2, 5 and 10 minutes to cross it. It holds two at a time, who walk at the slower one’s pace, and every crossing needs their one torch. Can they all get over before it burns out, in 17 minutes?
famous-page = { $title }: the riddle and its solution
preview-picture = { $who } at a rope bridge at night, with one torch.
article-riddle = The riddle
article-solution = Show the solution
article-crossing = { $way ->
   *[over] Over: { $who }
    [back] Back: { $who }
}
article-crossing-timed = { $crossing } ({ $time })
article-more = More river crossing puzzles
article-front-door = Your own times
offer-any-day = Today’s puzzle
start-loading = Lighting the torch…
start-without-script = To play this puzzle and change it, turn on JavaScript and reload.
start-unsupported = This page needs WebAssembly, which this browser lacks or has turned off. Turn it on, or open the link in another browser.
start-unloaded = The page could not be loaded. Check the connection, then { -b }reload{ -b }.
start-crashed = Something went wrong, and the page has stopped. Your puzzle is in the address: { -b }reload it{ -b }, or { -b }start afresh{ -b }.

## Waiting for a worker

progress = { $percent ->
    [0] { $doing }…
   *[other] { $doing }… { $percent }%
}
counting = Counting
listing = Listing
reading = Reading
writing = Writing it out
working-it-out = Working it out
trying-other-times = Trying other times
solving = { $percent ->
    [0] { -b }Solving…{ -b }
   *[other] { -b }Solving… { $percent }%{ -b }
}
not-solved = { -b }Not solved.{ -b }
worker-stopped = The background solver stopped, or could not be loaded.
part-not-loaded = This part of the page could not be loaded. Check the connection.
loading = Loading…
try-again = Try again

## The scene

fill-screen = Fill the screen
leave-full-screen = Leave full screen
gauge-left = { $time } left
gauge-would-be-out = The torch would be out by now
gauge-so-far = { $time } so far
gauge-to-go = { $time } to go from here
scene-start = Everyone is on the near bank.
scene-start-on-both-banks = On the far bank: { $who }. The torch is on the near one.
scene-crossing = Crossing { $number }: { $who } { $way } in { $time }.
scene-dark-on-bridge = The torch goes out with { $who } on the bridge.
scene-dark-on-bank = The torch goes out before { $who } can set off.
scene-end = After { $total }, { $across } of { $people } { $across ->
    [one] is
   *[other] are
} { $goal }.
scene-in-hand = { $across } of { $people } { $goal }, after { $time }.
scene-position = { $across } of { $people } { $goal }, with { $time } to go.

## The editor

the-puzzle = The puzzle
undo-edit = Undo edit
redo-edit = Redo edit
torch = Torch
torch-follows = The torch follows the best time
people = People
name-of = Name of { $name }
look-of = Look of { $name }
figures = Figure
colours = Colour
skins = Skin tone
skin = Tone { $number } of { $tones }, from light to dark
figure = { $figure ->
   *[cap] Cap
    [bobble] Bobble hat
    [brim] Brimmed hat
    [wizard] Wizard
    [topper] Top hat
    [buns] Buns
    [crown] Crown
    [man] Man
    [woman] Woman
    [boy] Boy
    [girl] Girl
    [elder] Someone old
    [farmer] Farmer
    [rocker] Rock star
    [soldier] Soldier
    [officer] Officer
    [thief] Thief
    [monk] Monk
    [ogre] Ogre
    [robot] Robot
    [teddy] Teddy
    [wolf] Wolf
    [goat] Goat
    [dog] Dog
    [cabbage] Cabbage
    [cat] Cat
    [granny] Old woman
    [toddler] Toddler
    [wheelchair] Wheelchair user
    [zombie] Zombie
}
colour = { $colour ->
   *[blue] Blue
    [green] Green
    [violet] Violet
    [red] Red
    [yellow] Yellow
    [teal] Teal
    [pink] Pink
    [indigo] Indigo
    [lime] Lime
    [tan] Tan
}
time-of = Crossing time of { $name }
weight-of = Weight of { $name }
remove = Remove { $name }
add-person = Add person
see-everyone = See everyone
random-crowd = Random crowd
paste-a-puzzle = Paste a puzzle
bridge-holds = Bridge holds
narrower-bridge = Narrower bridge
wider-bridge = Wider bridge
unit-of-time = Unit of time
twists-unavailable = Twists work for up to 16 people.
add-a-twist = Add a twist
change-a-twist = Change a twist
add-this-twist = Add this twist
change-this-twist = Save this twist
remove-twist = Remove the twist: { $rule }
remove-weight-limit = Remove the weight limit
twist-offer = { $kind ->
    [carriers] Only some can carry the torch.
    [apart] Some will not cross together.
    [timid] Someone is never alone.
    [guard] Two are never together unless a third is there.
   *[outnumber] Some are never outnumbered by others.
    [far] Some start on the far bank.
    [stay] Someone must end where they began.
}
weight-limit-offer = The bridge bears only so much weight.
twist-prompt = { $role ->
    [carriers-1] Who can carry it?
    [apart-1] Who will not cross together?
    [timid-1] Who is never alone?
    [guard-1] Who?
    [guard-2] Never with whom?
    [guard-3] Unless who is there?
    [outnumber-1] Who is never outnumbered?
   *[outnumber-2] By whom?
    [far-1] Who starts on the far bank?
    [stay-1] Who must end where they began?
}
twist-would-be-broken = This rule is broken before anyone moves, so nobody could cross.
the-bridge-bears = The bridge bears
bridge-bears = Bridge bears
shade-nowhere = No time here gets everyone { $goal }
shade-up-to = Everyone gets { $goal } up to { $time }
shade-from = Everyone gets { $goal } from { $time }
people-count = { $count ->
    [one] 1 person
   *[other] { $count } people
}
crowd-fastest = The fastest matter most, since they carry the torch back:

## The front door

try-it = Try it
ask = { -b }Can you get everyone { $goal } in { $torch }?{ -b }
ask-without-torch = { -b }Can you get everyone { $goal }?{ -b }
ask-obvious-fails = The obvious plan takes { $total }.
show-me = Show me
offer-today = Today’s puzzle, no. { $number }
offer-today-begun = Go on with today’s puzzle, no. { $number }
offer-lesson = Next lesson: { $title }

## Watch

playback = Playback
play-animation = Play animation
pause-animation = Pause animation
to-the-start = To the start
step-back = Step back
step-forward = Step forward
to-the-end = To the end
speed = Speed
more-playback = Speed and more
plans = Plans
timeline = Timeline
plans-ramp = Each bar rises with how many are across.
offer-most = { $goal ->
    [home] Watch the most who can get home
   *[across] Watch the most who can cross
}
offer-best = Watch the best plan
plan-not-possible = not possible on this bridge
plan-breaks-a-twist = ruled out by the twists
plan-slower = { -b }This plan takes { $total }.{ -b }
plan-late = { -b }This plan takes { $total }: { $late } too long.{ -b }
plan-unfinished = { -b }These moves stop after { $total }, with { $across } of { $people } { $goal }.{ -b }

heading-step = Step
heading-way = Way
heading-movers = Who
heading-with-unit = { $heading } ({ $unit })
heading-who = Who crosses
heading-takes = Takes
heading-elapsed = Elapsed
heading-near = Near bank
heading-far = Far bank
step = { $number } { $way }
party-others = +{ $count }
# Read out after the people of each crossing in a line.
crossing-way = { " " }{ $way },{ " " }

every-way = Every way across
torch-of = a torch of { $time }
torch-just-enough = a torch that is just enough
# $digits is $count in full, which may be too large for a number.
count = { $count ->
    [0] { -b }No schedule{ -b } fits { $torch }.
    [one] { -b }1 schedule{ -b } fits { $torch }.
   *[other] { -b }{ $digits } schedules{ -b } fit { $torch }.
}
count-huge = { -b }A { $digits }-digit number of schedules{ -b } fit { $torch }.
count-impossible = { -b }No schedule{ -b } gets everyone { $goal }, with any torch.
count-infinite = { -b }Infinitely many schedules{ -b } fit: someone who takes no time can go to and fro for ever.
every-digit = Every digit
listed-range = { $first } to { $last }, quickest first
previous = Previous
next = Next

## Play

play-too-many = { -b }Play is for up to 16 people.{ -b } Watch and Why take any number.
choose-a-puzzle = Choose a puzzle
game-start = { -b }Get everyone { $goal } in { $torch }.{ -b } Choose who goes first.
game-start-without-torch = { -b }Get everyone { $goal }.{ -b } Choose who goes first.
game-nothing-to-do = { -b }Everyone is home already,{ -b } so nobody has to cross.
game-on-the-way = On the bridge: { $who }.
game-under-way = { $goal ->
    [home] { -b }{ $across } of { $people } home, after { $total }.{ -b } Who takes the torch next?
   *[across] { -b }{ $across } of { $people } across, after { $total }.{ -b } { $way ->
           *[over] Who goes over next?
            [back] Who brings the torch back?
        }
}
game-won-before = { -b }You have already solved this, in { $total }.{ -b }
same-game = The same times and rules make the same game, whatever its title and names.
game-won = { -b }You did it, in { $total }!{ -b }
medal = { $medal ->
   *[shown] Solved with a peek
    [hinted] Solved with hints
    [clean] A clean solve
    [perfect] Perfect!
}
game-start-how-quickly = { -b }How quickly can you get everyone { $goal }?{ -b }
game-could-be-quicker = It can be done more quickly.
how-much-quicker = By how much?
days-solved = Days solved: { $count }.
next-at-midnight = The next comes at midnight.
kept-crowds = Large puzzles in this browser
kept-crowds-advice = These are too long for a link, so this browser keeps them until you remove them.
kept-crowd = { $people }, { $date }
remove-for-good = Remove { $name }? A bookmark of it will no longer open.
yes-remove = Remove it
your-progress = Your progress
progress-advice = It is kept only in this browser, and Safari deletes it after a week away. The file has your sets too, but no hand-ins.
save-progress = Save it as a file
save-as-file = Save as a file
merge-progress = Add a saved file
progress-merged = That progress was added to yours.
progress-not-kept = Your progress could not be kept: this browser’s storage is full or refused.
progress-merged-not-kept = That progress could not be kept: it is here only until you leave or reload. Keep the file.
progress-damaged = That is not a whole file of progress, so nothing was changed.
game-nothing-quicker = Nothing is quicker.
game-quicker-possible = Quicker is possible: the best takes { $total }.
game-lost = { -b }The torch has gone out.{ -b }
game-caught = The zombies have reached the bridge.
game-went-wrong = Crossing { $crossing } was the first to waste time.
game-replay = { -b }A replay: these moves take { $total }.{ -b }
replay-is-not-yours = These moves were not played here, so they count for nothing.
game-shown-best = { -b }The best schedule takes { $total }.{ -b }
game-shown-finish = { -b }The best finish from there ends at { $total }.{ -b }
game-shown-in-time = The torch lasts.
game-shown-late = That is { $late } too long.

game = Game
rules = Rules
choice = { $name }, { $facts }
time-and-weight = { $time }, weight { $weight }
on-near-bank = On the near bank
on-far-bank = On the far bank
is-home = { $place }, and home
is-not-home = { $place }, and not home yet
cross = Cross
cross-in = Cross: { $time }
undo-move = Undo move
redo-move = Redo move
restart = Restart
hint = Hint
more = More
give-up = Give up
play-again = Play again
play-it-yourself = Play it yourself
next-puzzle = Next puzzle
another-puzzle = Another puzzle
send-result = Send your result
see-the-reason = See the reason

show-answer-question = Show the answer?
show-answer-warning = You have not solved this one yet. If you look, your result will say so.
show-answer = Show the answer
keep-trying = Keep trying
whose-game = Replace your game?
whose-game-warning = These moves came with a link, and you have a game of your own here. Going on from them replaces yours, and counts as a head start.
keep-own-game = Back to my game
adopt-linked-game = Go on from these

# A score follows “Solved”.
score-unaided = { $tries ->
    [one] at the first try
   *[other] in { $tries } tries
}, with no help
score-aided = { $tries ->
    [one] at the first try
   *[other] in { $tries } tries
}, with { $help }
help-hints = { $count ->
    [one] 1 hint
   *[other] { $count } hints
}
help-head-start = a head start
help-answer = a look at the answer
score-finished = Across { $score }.
score = Solved { $score }.
result-line = Bridge & Torch: solved { $score }. Can you?
result-lines =
    { $line }
    { $strip }
result-line-finished = { $page }: everyone { $goal } in { $total }, { $score }. Can you do it more quickly?
result-line-titled = Bridge & Torch, “{ $title }”: solved { $score }. Can you?
result-line-day = Bridge & Torch no. { $number }: solved { $score }. Can you?

your-moves = Your moves
the-moves = The moves
review = Review
review-all-best = None of these crossings wasted any time.
yours = Yours
replay = Replay
heading-grade = Grade
grade-best = Best
grade-shown = Shown
grade-wastes = Wastes { $time }
only-first-moves = Only the first { $count } are listed.

## Dialogs

close = Close
copied = Copied.
not-copied = The browser would not copy it. Select the text, and copy it yourself.

play-a-new-one = Play a new one
today-number = Today, no. { $number }
day-number = No. { $number }
day-details = { $date } · { $level }
past-days = Past days
earlier-month = Earlier month
later-month = Later month
calendar-day = { $date }, no. { $number }{ $state ->
   *[new] { "" }
    [begun] , begun
    [solved] , solved
}
calendar-advice = Each week starts easy on Monday, and grows harder until Sunday.
level-easy = Easy
level-medium = Medium
level-hard = Hard
with-twists = With twists
on-both-banks = On both banks
made-to-order = Made to order
setter-people = People
setter-total = Best total
setter-not-whole = “{ $field }” must be a whole number from 1, or be left empty
any = Any
level = Level
one-way-means = Schedules that make the same crossings in another order count as one way.
exactly-one-way = Exactly one way
searching = Searching
use-this-puzzle = Use this puzzle
find-another = Find another
the-course = The course
famous-puzzles = Famous puzzles
sizes = Other sizes
sizes-caption = The fewest crossings for each size and bridge. Choose one to open it.
size-cell = { $size }, { $capacity } at a time: { $fewest }
no-schedule = none
set-progress = { $solved } of { $puzzles } solved
up-next = Next
# Read out after the title of a lesson or of a day's puzzle.
solved = , solved

share-challenge-effect = It opens in Play, and gives nothing away.
share-question-effect = It poses the puzzle, with its sliders, and gives nothing away.
include-answer = Include the answer
ask-how-quickly = Ask “how quickly?”
share-how-quickly-effect = It opens in Play, and does not say what time to aim for.
include-moves = Include my moves
share-torch-too-short = This puzzle cannot be done: a torch of { $torch } is too short.
share-impossible = This puzzle cannot be done, with any torch.
use-enough-torch = Use a torch that is enough
not-sent = The browser would not send it. Copy it instead.
result-copied = Copied: paste it in a chat
qr-heading = QR code
pictures = Pictures
share-solution-effect = It opens in Watch, and plays the answer.
share-explanation-effect = It opens in Why.
share-moves-effect = It opens in Play, with your moves so far.
share-local = The page is served from localhost, so this link will open only on this machine. Host the page to share it.
share-too-long = This puzzle is too long for a safe link: mail and chat apps would cut it short. Save it as a file, which opens again with “Paste a puzzle”.
link = Link
copy-link = Copy link
send = Send…
result = Result
copy-result = Copy result
embed = Put it in another page
embed-code = Embed code
copy-embed-code = Copy embed code
in-words = The puzzle in words
copy-words = Copy the words
qr-code = The link as a QR code
qr-too-long = This link is too long for a QR code.

export = Export
schedule-as-text = Schedule as text
copy-as-text = Copy as text
download-text = Download text
download-csv = Download CSV
download-json = Download JSON
save-the-puzzle = Save the puzzle
preparing = Preparing…

paste-box = A riddle, a list, cells or a link
paste-example =
    A riddle in words: Ann takes 1 minute, Bo takes 2…

    or a list: 1, 2, 5, 10

    or cells from a spreadsheet, or a link
choose-a-file = Choose a file
or-drop-a-file = or drop one anywhere: text, CSV or a saved puzzle
long-paste = A long paste
preview-people = { $people ->
    [one] { -b }1 person{ -b } at a bridge for { $capacity }.
   *[other] { -b }{ $people } people{ -b } at a bridge for { $capacity }.
}
heading-name = Name
heading-time = Time
heading-weight = Weight
first-is-count = It is a count: leave it out
first-is-time = Keep it as a time
clear = Clear
column = Column { $number }
use-row = Use row { $number }
round-decimals = Round to three decimals
commas-are-decimal = The commas are decimal marks
open-famous = Open “{ $title }”
check-as-answer = Check it as an answer
draft-of-riddle = { -b }This is a draft.{ -b } Only the marked words were used. Change what is wrong, and add any rule that is missing.
the-riddle = The riddle, with the words that were used marked
choose-point-again = Choose again what a point means
column-unused = Not used

a-random-crowd = A random crowd
how-many-people = How many people
crowd-limit = up to 1,000,000
use-this-crowd = Use this crowd

everyone = Everyone
find-someone = Find by name or time
nobody-found = Nobody has that name or time.
found-range = { $first } to { $last } of { $count }

check-a-schedule = Check a schedule
schedule = Schedule
schedule-example =
    Paste a whole answer, such as a chatbot’s, or type one by letters, names or times:
    AB B BC …
    Ann + Bo ->, Bo <-, …
    { "{1,5} + {5} + …" }
which-schedule = Which schedule
schedule-from = The one from line { $line }
counted-first = The first number counts { $who }
review-this-schedule = Review this schedule
review-too-long = A review takes up to 1,000 crossings.
draft-of-answer = { -b }This is a draft.{ -b } { $reason } Change what is wrong, and then say that the steps are right.
steps-are-right = These steps are right
add-a-step = Add a step
add-step-before = Add a step before it
remove-step = Remove it
nobody-yet = Choose who crosses
change-step = Change step { $number }
steps-as-read = Undo my changes
my-earlier-steps = Bring back my steps
more-steps = Steps not shown: { $count }

## Why: the plans

why-twists = What the twists change
plain-plan = The best plan without twists
why-plans = Three plans, one scale
plans-two-rules = There are two rules of thumb. In the obvious plan, the fastest escorts everyone. In the other, the slowest always cross together, while the two fastest ferry the torch.
plans-table = Where each plan’s time goes
plans-ferrying = Ferrying is every way back, and every trip over from which everyone later returns.
heading-plan = Plan
heading-crossings = Crossings
heading-carrying = Getting people over
heading-ferrying = Ferrying the torch
heading-total = Total
rule-of-thumb = { $plan ->
   *[obvious] The obvious plan
    [pairing] Always pairing
}
loss-not-allowed = { $plan } would break { $rules ->
    [weights] the weight limit
   *[twists] a twist
}.
loss-none = { $plan } is as quick as can be.
loss-carrying = { $plan } loses { $lost }, all of it on getting people over.
loss-ferrying = { $plan } loses { $lost }, all of it on ferrying the torch.
loss-both = { $plan } loses { $lost }: it spends an extra { $carrying } on getting people over and { $ferrying } on ferrying the torch.
loss-carrying-less-ferrying = { $plan } loses { $lost }: it spends an extra { $carrying } on getting people over, and saves only { $ferrying } on ferrying the torch.
loss-ferrying-less-carrying = { $plan } loses { $lost }: it spends an extra { $ferrying } on ferrying the torch, and saves only { $carrying } on getting people over.

## Why: the decision. $a and $b are the two fastest, and $y and $z the two slowest.

go-deeper = Go deeper
why-decision = The one decision
the-idea = Only the slower of two sets the pace. So when the two slowest cross { -b }together,{ -b } one of their times costs nothing. But someone quick must then be waiting to bring the torch back, and that has a price too.
tip-the-balance = Drag { $name } to tip the balance
balance = A balance, with { $together } for going together against { $escorted } for going escorted.
together = Together
escorted = Escorted
together-wins = Together wins, by { $lead }.
escorted-wins = Escorted wins, by { $lead }.
tactics-tie = It is a tie: either way is best.
together-story = { $a } and { $b } cross, { $a } returns, { $y } and { $z } cross, { $b } returns.
escorted-story = { $a } takes { $z } over and returns, then takes { $y } over and returns.
tactics-compared = Those are the two ways to get { $y } and { $z } over, with the torch back for the rest. Both pay for { $z } and for one return by { $a }. What is left goes on the balance: twice { $b }, against { $a } plus { $y }. The lighter side wins.
decision-three = With three people there is nothing to decide: the fastest takes one over, returns, and takes the other. Add a fourth, and the two slowest have a choice.
why-rounds = Round by round, and the recurrence
rounds-add-up = Each round leaves the same puzzle without its two slowest, until three or fewer remain. It all adds up to { $total }. Choose a round to see it in the scene.
round = Round { $number }
so-far = so far { $time }
rounds-skipped = { $count ->
    [one] 1 round more, taking { $time }
   *[other] { $count } rounds more, taking { $time }
}
recurrence =
    sort so that t1 ≤ t2 ≤ … ≤ tn

    T(1) = t1
    T(2) = t2
    T(3) = t1 + t2 + t3
    T(n) = T(n−2) + min(
      t1 + 2·t2 + tn,     together
      2·t1 + t(n−1) + tn  escorted
    )

why-roles = Who does what
roles-wide = Only the slowest in a crossing counts, so slow people are cheapest in full loads. But a full load has no room for anyone to bring the torch back. So the fastest shuttle: each one left waiting on the far bank pays for one full load.
roles-weighed = Only the slowest in a crossing counts, so slow people are cheapest together. The weight limit decides who can be together, and may make a light person a better torch bearer than a fast one.
roles-both-banks = Not everyone is going the same way, so a crossing in either direction can bring someone home. Only the slowest in it counts, so slow people who go the same way are cheapest together. Someone quick may leave home again to move the torch.
roles-shuttle = Shuttle to and fro
roles-once = Cross once
roles-never = Stay put
roles-times = { $count } times
roles-more-crossings = Here more crossings are quicker: the best schedule makes { $crossings } crossings in { $total }, and the obvious plan only { $obvious_crossings }, in { $obvious_total }. The extra ones are quick, and they spare slow ones.
roles-no-extra = Extra crossings by the fastest can spare slow ones, but here none is needed: { $crossings } crossings will do.

## Why: the proof

why-proof = Why nothing is quicker
why-impossible = Why it cannot be done
stuck = { $count ->
    [one] Nobody can leave the start.
   *[other] { -b }Only these { $count } positions can be reached,{ -b } and none is the goal. Every other crossing breaks a rule. Choose a position to see why.
}
crossings-from-chosen = Crossings from the ringed position
leads-to-map = This only leads to another position on the map.
bound-on-trust = One step is taken on trust, from Günter Rote’s paper “Crossing the Bridge at Night” (2002): some best schedule always sends two over and one back. So it has { $crossings } crossings, { $trips } of them over. The rest is counting.
bound-pairs = A trip over that leaves { $fastest } out is a “pair”. Here is the least total for each number of pairs. Still more pairs would only add time.
pairs = { $count ->
    [one] 1 pair
   *[other] { $count } pairs
}
the-least = { $time }, the least
bound-counting = { $pairs ->
    [one] Counting, with 1 pair
   *[other] Counting, with { $pairs } pairs
}
bound-area = Stand the crossings side by side, each as tall as it lasts: their area is the total. Now count that area in layers. No schedule can make any layer narrower than it is here.
bound-in-general = With n people and k pairs, all 2n − 3 crossings last as long as { $fastest }’s time. At least n − 1 + k hold someone else. And the m slowest need at least m − k crossings, and at least half of m.
bound-conclusion = The layers come to { $area }, so no schedule with { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
} is quicker. The least over every number of pairs is { $best }, and the best schedule takes just that.
staircase = The crossings as columns, cut into layers. The text below gives each layer.
staircase-axis = { $crossings } crossings, longest first
product = { $count } × { $time }
the-layers = The layers
heading-layer = Layer
heading-layer-crossings = Crossings that last so long
heading-area = Area
layer-area = { $count } × { $time } = { $area }
floor-at-least = At least { $crossings }.
floor-every-crossing = Every crossing has someone in it.
floor-not-only-the-fastest = { $pairs ->
    [0] Every trip over holds someone besides { $fastest }.
   *[other] Every trip over holds someone besides { $fastest }, and each pair means one return by someone else.
}
floor-the-slowest-crosses = The slowest must cross.
floor-two-at-a-time = The { $slow } slowest cross two at a time at best.
floor-only-as-pairs = { $pairs ->
    [0] With no pairs, each of the { $slow } slowest needs a trip of their own.
    [one] Two of the { $slow } slowest cross together only as a pair, which saves at most 1 trip.
   *[other] Two of the { $slow } slowest cross together only as a pair, which saves at most { $pairs } trips.
}

## Why: what if

why-what-if = What if
whose-time = Whose time changes
about = ≈{ $number }
power-of-ten = { $figures }e{ $power }
curve = The best total against { $name }’s time. The table below has its points.
curve-caption = The best total (up) against { $name }’s time (across), in { $unit }. The ring is the puzzle as it stands.
curve-torch = torch: { $time }
curve-never-fits = However fast { $name } is, a torch of { $torch } is too short.
curve-always-fits = A torch of { $torch } is enough, however slow { $name } is.
curve-fits-up-to = A torch of { $torch } is enough as long as { $name } takes no more than { $time }. Each slider is shaded up to its own limit.
curve-sampled = With so many people, only the marked points are worked out.
curve-corners = The more crossings { $name } sets the pace of, the steeper the line. At a corner, { $name } passes someone, or the best plan changes.
curve-flat = { $goal ->
    [home] Where it is flat, { $name } stays put, or crosses only with someone slower.
   *[across] Where it is flat, { $name } only ever crosses with someone slower.
}
chart-as-table = The chart as a table
heading-their-time = Their time
heading-best-total = Best total
another-bridge = With another bridge
holds = Holds { $capacity }
impossible = impossible
as-now = { $total }, as now

## Why: the search. $bank is near or far, and $algorithm is depth, breadth, dijkstra or astar.

why-search = Watch a computer search
search-introduction = A position is who is on each bank, and where the torch is. A computer opens positions one at a time, and notes where each crossing leads. Those that it has seen but not yet opened are its frontier.
search-too-many = A search goes through positions one by one, so it is shown for up to 16 people, or 20 if most of them are alike.
search-table-alone = A search can be stepped through for up to { $most } people, or for more if they have few positions. Here is how each one ends.
which-search = Which search
algorithm = { $algorithm ->
    [depth] Depth-first
    [breadth] Breadth-first
   *[dijkstra] Dijkstra
    [astar] A*
}
algorithm-rule = { $algorithm ->
    [depth] It follows one line of crossings as far as it can, and keeps a set of the positions that it has visited. It goes to one again only if it gets there sooner, since the torch may then last. It backs up when the torch would run out, and stops at the first schedule that fits.
    [breadth] It opens positions in the order in which it found them: all that are one crossing away, then two, and so on. It never looks at the time.
   *[dijkstra] It always opens the position that was reached in the least time. So the first time that it opens the goal, nothing is quicker.
    [astar] It opens the position with the least time so far plus an estimate of the rest. The estimate sends those who still have to cross in full loads, slowest first, and adds the fewest returns that this needs, at the fastest pace. That is never too high, so the first answer is the best.
}
restart-search = Start the search again
search-back = One step back
play-search = Play the search
pause-search = Pause the search
next-step = Next step
finish-search = Finish the search
position-start = The start
position = { $who } across, torch on the { $bank } bank
position-on-both-banks = On the far bank: { $who }; torch on the { $bank } bank
position-all-near = Everyone on the near bank
search-step = { -b }Step { $number }.{ -b } { $position }, after { $time }.
search-found = { -b }Found: { $total },{ -b } in { $crossings ->
    [one] 1 crossing
   *[other] { $crossings } crossings
}, at step { $steps }.
search-found-crossings = { -b }Found: { $total },{ -b } at step { $steps }.
search-exhausted = { -b }Nothing was found.{ -b } After step { $steps }, no position is left to open.
search-stopped = { -b }Stopped at the limit of { $steps } steps,{ -b } with nothing found.
crossings-from-here = Crossings from here
fate = { $fate ->
   *[added] joins the frontier
    [improved] a quicker way there
    [known] seen already
    [too-late] the torch would die
}
frontier = Frontier, next first: { $count }
settled-positions = Settled, latest first: { $count }
opened-positions = Opened, latest first: { $count }
cost-and-estimate = { $cost }+{ $estimate }

searches-compared = The four searches compared
searches-and-torch = Only depth-first heeds the torch. The others look for a way across, however long it takes.
heading-search = Search
heading-opened = Opened
stopped-at-limit = stopped at the limit
found-nothing = found nothing
teaches-first-is-slower = The first answer need not be the best: depth-first stops at { $total }, and the best is { $best }.
teaches-first-is-best = Here depth-first’s first answer is a best one. It need not be: give the torch some time to spare, and see.
teaches-torch-too-short = Depth-first finds nothing, since no schedule fits the torch.
teaches-depth-wanders = Depth-first keeps finding quicker ways to positions that it has visited, and must then open them again.
teaches-fewest-is-slower = The fewest crossings need not be the least time: { $crossings } are slower than { $best_crossings }.
teaches-fewest-is-blind = The fewest crossings need not be the least time: breadth-first cannot tell such schedules apart, and takes { $total }.
teaches-fewest-is-best = The fewest crossings need not be the least time, though here they are.
teaches-estimate-saves = A* is as sure of the best as Dijkstra’s search, and opens { $saved } fewer.
teaches-no-way = A search that runs out of positions has proved that it cannot be done.
teaches-too-large = Each extra person doubles the number of positions, and here there are too many for these searches to finish.

map-too-many = The map is drawn only where at most { $most } positions can be reached, and there are at most 20 people.
show-finished-map = Show the finished map
map-key = Each position shows the near bank on the left and the far bank on the right, with a flame on the torch’s side.
map-key-so-far = { $counted ->
    [crossings] Its number is how many crossings it took to reach.
   *[time] Its number is the time taken to reach it.
}
map-key-search = Orange is in hand, blue has been opened, and dashed is on the frontier.
map-key-finished = { $counted ->
    [crossings] Its number is the fewest crossings still to go. Orange routes are best, and dashed ones fit the torch.
   *[time] Its number is the least time still to go. Orange routes are best, and dashed ones fit the torch.
}
map-of-search = Search: { $algorithm }.
map-of-positions = Positions that can be reached: { $count }.
map-position = { $position }, { $state }
map-to-go = { $time } to go, { $route }
map-so-far = { $state } after { $time }
node-state = { $state ->
    [in-hand] in hand
    [settled] opened
    [frontier] on the frontier
   *[unseen-yet] not yet seen
    [reached] reached
}
route = { $route ->
   *[too-slow] too slow
    [fits] fits the torch
    [quickest] on a best route
}

## Pictures

picture = Picture
picture-of = { $kind ->
   *[puzzle] Picture of the puzzle
    [scene] Picture of the scene
    [timeline] Picture of the timeline
    [map] Picture of the map
}
save-as-svg = Save as SVG
save-as-png = Save as PNG
save-as-gif = Save as GIF
cancel = Cancel
gif-would-spoil = A GIF shows the crossings, so solve it or look at the answer first.
gif-nothing-moves = Nobody crosses, so there is nothing to show.
gif-too-large = A GIF can show up to 20 people and { $most } crossings.
gif-not-sent = The browser would not send it. Send the saved file instead.
card-torch = Nobody can cross without the one torch.
plan-and-total = { $plan }: { $total }
timeline-key = A tall block is a crossing over, and a low one is a return.
tag-is = { $tag } is { $name }.
show-the-room = Show it to the room
scan-this = Scan to open it

## Worksheets, and the puzzle in words

worksheets = Worksheets
pack-source = { $source ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[mix] A mix
    [this] This puzzle
}
puzzles-to-a-sheet = To a sheet
different-sheets = Different sheets
print = Print
other-puzzles = Other puzzles
previous-puzzles = The ones before
pack-is-ready = { $sheets ->
    [one] This sheet is printed, and then its key.
   *[other] { $sheets } different sheets are printed, and then their key. This is the first.
}
first-sheet = The first sheet
link-to-pack = A link to these worksheets
worksheet-too-large = A worksheet takes up to { $most } people.
sheet-number = Sheet { $number }
pupil-name = Name:
numbered = { $number }. { $text }
scan-to-play = Scan to play
answer-key = Key
answer-key-to = Key: { $name }
key-advice = Each line is one best schedule, with the time so far after each crossing. Others may be just as quick.
print-again = To print any sheet again: { $link }
what-to-print = What to print
print-everything = Every sheet, and the key
print-only = Only sheet { $number }
print-sheets = Only the sheets
print-key = Only the key
sheets-are-ready = { $sheets ->
    [one] This sheet is printed, without its key.
   *[other] { $sheets } different sheets are printed, without their key. This is the first.
}
key-is-ready = Only the key is printed.
sheet-is-ready = Only sheet { $number } is printed, without the key.

story-rules = It is night, and there is one torch. Nobody can cross the bridge without it, and it cannot be thrown. The bridge holds { $capacity } at a time. Those who cross together walk at the pace of the slowest.
question-in-time = Can everyone get { $goal } before it goes out?
question-how-quickly = How quickly can everyone get { $goal }?
question-how-few = In how few crossings can everyone get { $goal }?

## The day's puzzle. Its title hints at one of its twists.

day-title = { $key ->
    [carriers-1] Steady hands
    [carriers-2] The torchbearers
    [carriers-3] Too hot to hold
    [carriers-4] Keepers of the flame
    [apart-1] The quarrel
    [apart-2] Old rivals
    [apart-3] The cold shoulder
    [apart-4] Two’s a crowd
    [timid-1] Stay with me
    [timid-2] Owls in the trees
    [timid-3] A fear of heights
    [timid-4] Never alone
    [guard-1] The peacemaker
    [guard-2] Cats and dogs
    [guard-3] A watchful eye
    [guard-4] The chaperone
    [outnumber-1] Safety in numbers
    [outnumber-2] Outvoted
    [outnumber-3] Us and them
    [outnumber-4] An uneasy truce
    [load-1] Creaking planks
    [load-2] Frayed ropes
    [load-3] Back from market
   *[load-4] Travelling heavy
}
# For worksheets, and days without a theme: five names for each of the letters A to G.
usual-names = Ann, Ali, Ada, Abe, Amy, Bo, Bea, Ben, Bay, Bao, Cy, Cam, Cal, Cleo, Cai, Di, Dev, Dot, Dan, Dee, Ed, Eva, Eli, Emi, Ege, Flo, Fay, Finn, Fen, Fia, Gus, Gia, Guy, Gil, Gwen

## The course. A cast has a name for each person, between commas.

chapter = { $chapter ->
   *[plain] One bridge, one torch
    [bridges] Other bridges
    [twists] One twist at a time
    [rivers] The old river puzzles
    [meeting] Coming and going
    [tangles] Tangles on both banks
}
lesson-place = Lesson { $number } of { $lessons }

lesson-first-steps-title = First steps
lesson-first-steps-cast = Ann, Bo, Cy
lesson-first-steps-story = Three friends have stayed out too late, and the way home is over the gorge.
lesson-first-steps-remark = Someone has to bring the torch back, so let it be the fastest.

lesson-classic-title = The classic
lesson-classic-remark = When the two slowest cross together, one of their times costs nothing.

lesson-one-hour-title = One hour
lesson-one-hour-remark = Leave someone fast on the far bank first, ready to bring the torch back.

lesson-hare-title = The hare and three tortoises
lesson-hare-cast = Hare, Moss, Fern, Slate
lesson-hare-story = Hare has promised to wait for the tortoises, and is already regretting it.
lesson-hare-remark = Pairing needs two fast people. With only one, escorting is quicker.

lesson-odd-numbers-title = Odd numbers
lesson-odd-numbers-cast = Amy, Bao, Cam, Dan
lesson-odd-numbers-story = Four mathematicians disagree about the best way home. They may all be right.
lesson-odd-numbers-remark = Twice 3 equals 1 plus 5, so pairing and escorting tie.

lesson-family-title = A family of five
lesson-family-remark = Pair from the slow end, and escort whoever is left over.

lesson-half-dozen-title = Half a dozen
lesson-half-dozen-cast = Abe, Bay, Cai, Dee, Eli, Fay
lesson-half-dozen-story = The choir is on its way back from a concert, and nobody wants to sing in the dark.
lesson-half-dozen-remark = One schedule can mix both tactics: pair the two slowest, and escort the next two.

lesson-seven-title = Seven travellers
lesson-seven-cast = Ann, Bo, Cy, Di, Ed, Flo, Gus
lesson-seven-story = A long day’s walk has tired everyone but Ann.
lesson-seven-remark = Settle the two slowest, and the same puzzle remains without them, round after round.

lesson-room-for-three-title = Room for three
lesson-room-for-three-cast = Pip, Kit, Olga, Max, Una
lesson-room-for-three-story = The bridge has been rebuilt, and two quick children want to show it to three slow grown-ups.
lesson-room-for-three-remark = More crossings can be quicker: five here beat the fewest, which is three.

lesson-seven-wide-title = Seven on a wide bridge
lesson-seven-wide-cast = Ada, Ben, Cal, Dot, Eva, Finn, Gia
lesson-seven-wide-story = Two guides are bringing five visitors down from the caves.
lesson-seven-wide-remark = Fill the bridge with the slowest, and let an escort take the spare place.

lesson-heavy-packs-title = Heavy packs
lesson-heavy-packs-cast = Ali, Bea, Cam, Dan
lesson-heavy-packs-story = The same four speeds as in the classic, but now the ropes are old and the packs are full.
lesson-heavy-packs-remark = A weight limit can forbid the pairing that would have saved time.

lesson-expedition-title = The expedition
lesson-expedition-cast = Amy, Bao, Cleo, Dev, Emi, Fen
lesson-expedition-story = Six climbers are coming home with their bags full of rocks.
lesson-expedition-remark = With weights, who can cross together matters as much as who is slow.

lesson-small-hands-title = Small hands
lesson-small-hands-cast = Pip, Meg, Tom, Nan
lesson-small-hands-story = Little Pip is the fastest by far, and is not allowed near fire. Nan needs both hands for the ropes.
lesson-small-hands-remark = The fastest is no use as an escort without the torch. The job goes to the fastest who can carry it.

lesson-not-speaking-title = Not on speaking terms
lesson-not-speaking-cast = Ann, Bo, Cy, Di, Ed
lesson-not-speaking-story = Di and Ed fell out over dinner, and they are the two slowest.
lesson-not-speaking-remark = When the slowest two cannot be paired, pair the slowest with the next best, and escort the other.

lesson-afraid-title = Afraid of the dark
lesson-afraid-cast = Ada, Ben, Cleo, Dot, Eli
lesson-afraid-story = Ben has heard something in the trees, and will not let go of a sleeve.
lesson-afraid-remark = Someone who is never alone cannot wait to bring the torch back, so the next fastest takes that job.

lesson-referee-title = The referee
lesson-referee-cast = Abe, Bea, Cal, Dee, Eva
lesson-referee-story = Abe and Cal come to blows whenever Bea’s back is turned.
lesson-referee-remark = A rule about company holds on the banks too. Look at whom each crossing leaves behind.

lesson-away-match-title = The away match
lesson-away-match-cast = Ali, Bay, Cai, Dan, Emi
lesson-away-match-story = Ali and Dan play for one team, and Bay and Emi for the other. Cai only came to watch.
lesson-away-match-remark = Count both teams on both banks. Someone who is on neither side can always be moved.

lesson-three-chefs-title = Three chefs
lesson-three-chefs-cast = Amy, Bo, Cam, Dev, Ege, Flo
lesson-three-chefs-story = Dev, Ege and Flo each cook the best soup in the valley, and cannot stop saying so.
lesson-three-chefs-remark = If the slow ones must all go separately, let the quick ones ride along with them for nothing.

lesson-two-troubles-title = Two troubles
lesson-two-troubles-cast = Ann, Bao, Cy, Dot, Ed
lesson-two-troubles-story = Bao is frightened, and it was Ann who told the ghost story.
lesson-two-troubles-remark = Two twists can leave just one way for someone to cross. Find that first, and plan around it.

lesson-wolf-title = Wolf, goat and cabbage
lesson-wolf-remark = Sometimes the way forward is to take someone back. Alcuin of York set this puzzle in about the year 800.

lesson-cartloads-title = Two heavy, two light
lesson-cartloads-remark = The boys ferry the torch: four crossings get one soldier over, and leave the rest as they were.

lesson-smugglers-title = Three against three
lesson-smugglers-remark = Halfway through, two must go back together. The only way on looks like a step in the wrong direction.

lesson-couples-title = Three couples
lesson-couples-remark = It is three against three again in disguise: the husbands must never be outnumbered.

lesson-outing-title = The family outing
lesson-outing-remark = The second half is the first half backwards. Finish the boys’ side, and then do it again in a mirror.

lesson-oncoming-title = The other way
lesson-oncoming-cast = Amy, Bo, Cy, Di
lesson-oncoming-story = The twins are walking Cy home. Across the gorge, Di is shouting that she lives on this side.
lesson-oncoming-remark = Someone who is coming the other way has to cross anyway, so let them bring the torch back.

lesson-guide-title = The guide
lesson-guide-cast = Ada, Ben, Cleo, Dot
lesson-guide-story = Ada will see anyone over the gorge, at any hour, as long as she sleeps in her own bed.
lesson-guide-remark = Nobody has to come back after the last crossing. Get the guide home first, and let the two slowest go last.

lesson-hut-title = The hut across the gorge
lesson-hut-cast = Abe, Bea, Cal, Dot, Eli
lesson-hut-story = Abe lives on the far bank and knows every plank by name. His four guests have the only torch.
lesson-hut-remark = With someone fast already waiting on the far bank, the two slowest can go first.

lesson-slippers-title = Slippers on
lesson-slippers-cast = Ann, Bo, Cora, Don
lesson-slippers-story = Ann and Bo have just put their feet up. Cora and Don went for a short stroll, and are on the wrong side of the gorge.
lesson-slippers-remark = Even the rescuer may need rescuing. One takes the torch over and waits, and the other leaves home to fetch them.

lesson-inseparable-title = Inseparable
lesson-inseparable-cast = Ali, Bea, Cal, Dot, Ed
lesson-inseparable-story = Bea and Cal were married this morning. Three of their guests are still on the far bank, with no light to leave by.
lesson-inseparable-remark = The torch is needed on the far bank twice. If two people go over one at a time, nobody has to turn back.

lesson-market-title = Market day
lesson-market-cast = Amy, Bao, Cam, Dee, Ed, Flo
lesson-market-story = Four traders have packed up on the far bank. Ed and Flo, who live there, have never hurried in their lives.
lesson-market-remark = Going one at a time can cost more than it saves. Keep each slow pair together, and let the quick ones make extra trips.

lesson-babysitter-title = The babysitter
lesson-babysitter-cast = Amy, Mum, Tim, Gran, Walt
lesson-babysitter-story = Amy’s evening of minding Tim is over, but his family is stuck on the far bank. Tim is not even slightly sleepy.
lesson-babysitter-remark = Someone who is never alone may have to come along, and can be left at home again only once a minder is there.

lesson-rivals-title = Rival guides
lesson-rivals-cast = Abe, Bea, Cy, Dan, Eva
lesson-rivals-story = The valley has two proper guides, Abe and Dan. Each of them will tell you that it has one.
lesson-rivals-remark = A free return can be worth saving for last. Send the slow guide home too soon, and the quick one is stranded.

lesson-change-of-shift-title = Change of shift
lesson-change-of-shift-cast = Ali, Bea, Cleo, Dev, Ed
lesson-change-of-shift-story = Ali’s watch on the far bank is over, and Bea’s is about to begin. Visitors are asked not to touch the torch.
lesson-change-of-shift-remark = Bring both carriers back together. Then the quick one can end at home, while the other takes the last visitor over.

lesson-cat-and-dog-title = Cat and dog
lesson-cat-and-dog-cast = Rex, Mog, Cleo, Dan, Eva, Finn, Gran
lesson-cat-and-dog-story = Rex and Mog have each spent the day in the other’s garden. They are the best of friends while Gran is watching.
lesson-cat-and-dog-remark = Two who swap banks must meet on one of them. Let it be the bank where their minder already is.

lesson-heavy-metal-title = Heavy metal
lesson-heavy-metal-cast = Ace, Buzz, Clint, Dee, Eva, Fay
lesson-heavy-metal-story = The band is heading home, amplifiers and all. Little Fay is coming the other way, and stops for every snail.
lesson-heavy-metal-remark = The slowest can be the best escort, if nobody else is light enough to walk beside the heavy ones.

lesson-house-swap-title = The great house swap
lesson-house-swap-cast = Abel, Bede, Cyril, Grub, Munch, Snag
lesson-house-swap-story = The monks and the ogres are swapping houses. The ogres have promised to behave, and have packed only forks.
lesson-house-swap-remark = The last ogre can get home only with all three monks beside him. So the whole team arrives, and then turns back.

## The famous puzzles. A riddle is told on the puzzle’s own page, with the names of its cast. The page
## adds the question, and where times count, how two walk together.

famous-classic-title = The bridge and torch
famous-classic-cast = Ada, Ben, Cleo, Dot
famous-classic-story = Four travellers, one torch, and the riddle as it is most often told.
famous-classic-riddle = Four travellers reach a bridge at night, with one torch. Ada crosses in 1 minute, Ben in 2, Cleo in 5 and Dot in 10.
famous-classic-origin = Its earliest known printing is in Levmore and Cook’s “Super Strategies for Puzzles and Games” (1981).
famous-band-title = The band’s concert in 17 minutes
famous-band-cast = Singer, Guitar, Bass, Drums
famous-band-story = The show is about to start, and the stage is on the other side of the gorge.
famous-band-riddle = A band is due on stage, on the far side of a dark bridge, and has one torch. The singer crosses in 1 minute, the guitarist in 2, the bassist in 5 and the drummer in 10.
famous-band-origin = It went round by e-mail in 1997 with the band U2 in it, and was said to be a Microsoft interview question.
famous-zombies-title = The zombie bridge
famous-zombies-cast = Intern, Assistant, Janitor, Professor
famous-zombies-story = Something has got out of the laboratory. It will reach the bridge just as the torch dies.
famous-zombies-riddle = Zombies have broken out of a laboratory, and its staff flee to a rope bridge with one torch. The intern crosses in 1 minute, the assistant in 2, the janitor in 5 and the professor in 10.
famous-zombies-origin = After Alex Gendler’s TED-Ed lesson “Can you solve the bridge riddle?”.
famous-toys-title = The toys’ hour
famous-toys-cast = Robot, Soldier, Doll, Teddy
famous-toys-story = The toys were left out in the garden, and have one hour to be back on their shelf.
famous-toys-riddle = Four toys must get home over a bridge in the dark, with one torch. The robot crosses in 5 minutes, the soldier in 10, the doll in 20 and the teddy in 25.
famous-toys-origin = Programmers know it from Martin Erwig’s paper “Escape from Zurg” (2004).
famous-family-title = The family with a 30-second lamp
famous-family-cast = Kit, Jo, Mum, Dad, Gran
famous-family-story = The bridge is short, but the torch is only a match, with seconds to burn.
famous-family-riddle = A family of five comes to a short bridge at night, with one light. Kit crosses in 1 second, Jo in 3, Mum in 6, Dad in 8 and Gran in 12.
famous-family-origin = From a browser game that games sites offer as an “IQ challenge”.
famous-wolf-title = The wolf, the goat and the cabbage
famous-wolf-cast = Farmer, Wolf, Goat, Cabbage
famous-wolf-story = When the farmer’s back is turned, the wolf eats the goat, or the goat eats the cabbage.
famous-wolf-riddle = A farmer must take a wolf, a goat and a cabbage over a river, and can bring only one of them at a time. Left without the farmer, the wolf eats the goat, and the goat eats the cabbage.
famous-wolf-origin = From the “Problems to Sharpen the Young”, ascribed to Alcuin of York in about 800. There it has a boat.
famous-missionaries-title = Missionaries and cannibals
famous-missionaries-cast = Abel, Bede, Cyril, Dom, Eli, Felix, Giles, Hugh, Grub, Munch, Snag, Tusk, Wart, Gnash, Lump, Yowl
famous-missionaries-story = The ogres are polite company, until there are more of them than there are monks.
famous-missionaries-riddle = Three missionaries, Abel, Bede and Cyril, must cross a river with three cannibals, the ogres Grub, Munch and Snag. One or two cross at a time, and somebody must bring the torch back. Wherever the cannibals outnumber the missionaries, they eat them.
famous-missionaries-origin = A cousin of the jealous couples. Saul Amarel made it a standard example in artificial intelligence.
famous-couples-title = The jealous couples
famous-couples-cast = Al, Ava, Ben, Bea, Cal, Cat, Dan, Di, Ed, Eve, Fred, Fay, Gus, Gia, Hal, Hope
famous-couples-story = Each couple wears one colour, and no husband trusts any of the others.
famous-couples-riddle = Three married couples must cross a river: Al and Ava, Ben and Bea, and Cal and Cat. One or two cross at a time, and somebody must bring the torch back. No wife may be with another man unless her own husband is there.
famous-couples-origin = Alcuin of York’s collection of about 800 has it with three friends and their sisters.
famous-soldiers-title = The soldiers and two boys
famous-soldiers-cast = Abe, Bo, Cal, Dee, Eli, Fay, Gus, Hal, Ivo, Jo, Lee, Max, Ned, Oz, Kit, Tom
famous-soldiers-story = The bridge is rotten, and one soldier weighs as much as both boys.
famous-soldiers-riddle = Two soldiers, Abe and Bo, and two boys, Kit and Tom, must cross a river by a rotten bridge. It bears one soldier or both boys, and no more. Somebody must bring the torch back each time.
famous-soldiers-origin = Anany Levitin’s textbook on algorithms sets it as “Ferrying soldiers”, with a rowing boat. His version leaves the boys behind, and so takes one crossing fewer.
famous-river-test-title = The family river test
famous-river-test-cast = Dad, Mum, Tom, Sam, Liz, Amy, Warden, Thief
famous-river-test-story = A family, a warden and a thief cross two at a time.
famous-river-test-riddle = Dad, Mum, their sons Tom and Sam, their daughters Liz and Amy, a warden and a thief must cross a river, one or two at a time. Dad, Mum or the warden must go on every crossing. No son may be with Mum without Dad, no daughter with Dad without Mum, and none of the family with the thief without the warden.
famous-river-test-origin = It spread online as a game with a raft, called a “Japanese IQ test”.

## A puzzle’s own words. $part is title, story or remark.

done = Done
add-a-title = Add a title
change-words = Change the words
read-in-full = Read it all
words-label = { $part ->
   *[title] Title
    [story] Story
    [remark] Remark, shown after a win
}
titled-question = “{ $title }”: { $question }

## Sets

your-sets = Your sets
sets-advice = A set is up to 24 puzzles in one link. Those who play it can hand in their work, and you see who solved what.
new-set = New set
make-a-set = Make a set
for-teachers = For teachers:
worksheets-advice = Sheets to print, each different, with a key.
made-to-order-advice = A puzzle of the size, level or total that you ask for.
random-crowd-advice = Up to a million people, solved exactly.
set-without-name = A set of puzzles
set-holds = { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
}{ $hand_ins ->
    [0] { "" }
    [one] , 1 hand-in
   *[other] , { $hand_ins } hand-ins
}
set-pages = The set’s pages
set-page = { $page ->
   *[editor] Edit
    [send] Send
    [marks] Hand-ins
    [worksheets] Worksheet
}
set-name = Name of the set
set-is-empty = This set has no puzzles yet. Add some under Edit.
set-is-full = The set is full: it holds { $most } puzzles.
set-needs-game = The puzzle on the page cannot join a set. It needs up to 16 people, and someone who must cross.
puzzle-number = Puzzle { $number }
title-of-puzzle = Title of puzzle { $number }
set-place = { $number } of { $puzzles }
move-up = Move { $title } up
move-down = Move { $title } down
put-back = Put back “{ $title }”
story-and-rules = Story and rules
open-in-watch = Open it, to see its answer or change it
member-cannot-be-done = “{ $title }” cannot be done, so nobody will solve it.
add-to-set = Add a puzzle
add-to-a-set = Add to a set
add-present = Add the puzzle on the page
present-is-in-set = The puzzle on the page is in it
replace-member = Replace “{ $title }” with the page’s version
add-built-in = A famous one, or a lesson
add-new = A new one
add-own-advice = To add one of your own, close this, set it up with the sliders, and come back to Make.
already-in-set = The set has these times and rules already, as “{ $title }”.
back-to-set = Back to the set
remove-set = Remove the set
remove-own-question = Remove it from this device, with its hand-ins?
remove-received-question = Remove it from this device? Your games stay, and its link brings it back.
set-hides-targets = Hide the targets, and ask “how quickly?”
set-guards-answers = Keep Watch and Why away until a puzzle is won
set-link-advice = The link holds the whole set, so send it again after a change. Keep it too: it brings the set back to any device.
set-too-long = This set is too long for a safe link, so send it as a file. It opens with “Open a set’s file”, under Puzzles.
try-set = See it as a player
open-set-file = Open a set’s file
set-file-damaged = That file holds no whole set, so nothing was changed.
received-sets = Sets that you were sent
set-start = Start
set-go-on = Go on
set-is-kept = You can stop at any time. This browser keeps the set under Puzzles.
change-set = Change the set
claim-set = I made this set
claim-set-question = Take it as your own? You can then see every answer, so anything that this browser hands in for it will say so.
yes = Yes
guarded = Not yet
guarded-advice = This set shows a puzzle’s answer only once you have won it.

## Handing in, and the grid of hand-ins

hand-in = Hand in
your-name = Your name
name-refused = A name has up to { $most } characters, and no control characters.
hand-in-advice = Type your name, and send the link to whoever set this. It holds your moves, tries and hints. If you do more, hand in again.
hand-in-message = { $name } hands in “{ $set }”.
paste-hand-ins = Paste hand-ins
paste-hand-ins-advice = Paste hand-ins here: links, whole mails, or a form’s answers
intake-none = That text has no hand-in. Each is a link with “#handin=” in it.
intake-added = { $count ->
    [0] Nothing new was added.
    [one] 1 hand-in was added.
   *[other] { $count } hand-ins were added.
}
intake-repeats = { $count ->
    [one] 1 was here already.
   *[other] { $count } were here already.
}
intake-damaged = A hand-in on line { $line } is damaged or cut short, so ask for it again.
intake-damaged-near = It comes after “{ $text }”.
intake-more-damaged = In all, { $count } are damaged.
intake-other-set = For another set, and so left out: { $names }.
intake-second = More than one hand-in has the same name: { $names }. Each has its own row, numbered in the order of pasting. Choose a name there to remove its row.
hand-ins-not-kept = This browser would not keep the hand-ins, so a reload would lose them. Download the CSV.
marks-advice = Each schedule is replayed here, so its total is true. But moves can be copied from a friend, and tries and hints are only what the player’s own browser counted. Hand-ins stay on this device until you clear them.
mark = { $outcome ->
   *[absent] not begun
    [solved] solved
    [slow] too slow
    [unfinished] not finished
    [illegal] breaks a rule
    [slower] could be quicker
}
mark-in-full = { $outcome }: { $details }
mark-tries = { $tries ->
    [one] 1 try
   *[other] { $tries } tries
}
mark-hints = { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}
mark-looked = saw the answer
mark-head-start = had a head start
solved-by = { $solved } of { $hand_ins } solved
first-mistakes = The commonest first mistakes
first-mistake = First mistake:
slip = Crossing { $crossing }, with { $who } going { $way }.
slip-loses = After that it cannot be done in time.
slip-made-by = { $count ->
    [one] In 1 hand-in.
   *[other] In { $count } hand-ins.
}
slip-none = No mistake was handed in.
watch-it = Watch it
remove-hand-in = Remove this hand-in
remove-hand-in-question = Remove it from the grid? Its link brings it back.
clear-hand-ins = Clear the hand-ins
clear-hand-ins-question = Remove all of this set’s hand-ins from this device?
heading-solved = Solved
heading-of-puzzle = { $title }: { $part ->
   *[result] result
    [total] total
    [tries] tries
    [hints] hints
    [help] other help
    [mistake] first mistake
}

## The days’ themes. A cast has seven names, from the quickest to the slowest.

theme-circus-title = The circus leaves town
theme-circus-cast = Tumbler, Poodle, Juggler, Zelda, Clown, Maestro, Barnaby
theme-circus-story = The tent is packed and the next town is waiting. For once, the ropes come with planks.
theme-bakery-title = The dough is rising
theme-bakery-cast = Crumb, Muffin, Poppy, Rye, Hazel, Bagel, Nan
theme-bakery-story = The bakers left the dough to rise across the gorge. From here, it seems to be opening the window.
theme-post-title = Wrong address
theme-post-cast = Express, Zip, Penny, Airmail, Dot, Frank, Snail
theme-post-story = The mailbags got mixed up, and every postie now has letters for the opposite bank.
theme-space-title = Back to the rocket
theme-space-cast = Zip, Comet, Nova, Rigel, Orion, Major, Saturn
theme-space-story = The crew has crossed half the galaxy without a hitch. Nobody trained them for a rope bridge.
theme-pets-title = The pets’ night out
theme-pets-cast = Zoom, Mittens, Biscuit, Socks, Nibbles, Duchess, Pudding
theme-pets-story = The pets must be back in their baskets by morning, looking as if nothing has happened.
theme-pirates-title = X marks the far bank
theme-pirates-cast = Minnow, Rigger, Cutlass, Pearl, Squall, Bosun, Limpet
theme-pirates-story = The pirates buried their treasure somewhere hard to reach, and are starting to see the drawback.
theme-goats-title = The grass is greener
theme-goats-cast = Skip, Clover, Fly, Thistle, Nettle, Wilf, Bramble
theme-goats-story = Everyone in the pastures agrees that the grass is greener on the other side, whichever side that is.
theme-wedding-title = Late for the wedding
theme-wedding-cast = Lily, Usher, Rose, Edmund, Auntie, Pip, Gran
theme-wedding-story = The invitation said “a short stroll to the party”. The guests have come in their best shoes.
theme-robots-title = Time to recharge
theme-robots-cast = Zap, Bolt, Pixel, Gizmo, Widget, Clank, Rusty
theme-robots-story = The robots have calculated that the nearest socket is across the gorge. They have checked, and it still is.
theme-museum-title = The exhibits step out
theme-museum-cast = Sphinx, Hoplite, Pharaoh, Admiral, Dandy, Teddy, Bust
theme-museum-story = The exhibits slipped out for some air, and must be back behind their labels before the museum opens.
theme-spies-title = A very secret meeting
theme-spies-cast = Shadow, Whisper, Fox, Velvet, Decoder, Alias, Mabel
theme-spies-story = Every spy was told to meet on the opposite bank. The plan was so secret that nobody checked it.
theme-wizards-title = The broomsticks are off
theme-wizards-cast = Jinx, Wisp, Fizz, Sybil, Hocus, Nettle, Mumble
theme-wizards-story = The broomsticks have flown home by themselves, so the school of magic is trying something called walking.
theme-football-title = Can we have our ball back?
theme-football-cast = Winger, Nutmeg, Dash, Volley, Sweeper, Keeper, Coach
theme-football-story = It was the finest kick of the season, and now the whole team is going to fetch the ball.
theme-beekeepers-title = Follow the bees
theme-beekeepers-cast = Buzz, Clover, Melissa, Pollen, Waxy, Honey, Nan
theme-beekeepers-story = The bees have moved across the gorge without leaving a note. Their keepers, lacking wings, take the bridge.
theme-visit-title = Surprise!
theme-visit-cast = Alfie, Rufus, Cora, Dev, Jo, Mabel, Walter
theme-visit-story = The neighbours all had the same lovely idea: a surprise visit across the gorge. Nobody will be in.
theme-court-title = The royal shortcut
theme-court-cast = Page, Corgi, Jester, Guard, Duchess, Baron, Rex
theme-court-story = The court is taking a shortcut to the palace. By royal decree, everyone is enjoying it.
theme-fossils-title = The fossil hunters
theme-fossils-cast = Bones, Amber, Trowel, Coral, Flint, Rex, Prof
theme-fossils-story = The dinosaur across the gorge has waited since the Jurassic, but the diggers feel it is urgent.
theme-pyjamas-title = The sleepover
theme-pyjamas-cast = Wriggle, Giggle, Moon, Blanket, Dozy, Teddy, Yawn
theme-pyjamas-story = Camping out was splendid until it turned out that the pillows were still across the gorge.
theme-painters-title = A better view
theme-painters-cast = Scarlet, Dab, Violet, Ochre, Inky, Umber, Mauve
theme-painters-story = Each painter has spent all day painting the opposite bank, and would now like to see it up close.
theme-thieves-title = The reformed burglars
theme-thieves-cast = Velvet, Tiptoe, Slink, Ruby, Latch, Gent, Ma
theme-thieves-story = The burglars have mended their ways, and are sneaking out to put everything back.
theme-theatre-title = Curtain up
theme-theatre-cast = Puck, Romeo, Juliet, Oberon, Titania, Malvolio, Lear
theme-theatre-story = The theatre is across the gorge, and the cast has never had such a dramatic entrance.
theme-wolves-title = A date with the moon
theme-wolves-cast = Dart, Ash, Luna, Howler, Biscuit, Frost, Grizzle
theme-wolves-story = The pack has heard that the moon looks bigger from across the gorge, and thinks it only polite to go and see.
theme-trains-title = The other platform
theme-trains-cast = Sam, Theo, Nadia, Ravi, Porter, Lou, Edith
theme-trains-story = Gorge Station regrets to announce that every passenger is waiting on the wrong side.
theme-library-title = Overdue
theme-library-cast = Skimmer, Comma, Index, Paige, Atlas, Verse, Tome
theme-library-story = The book club is returning its library books, after dark and very quietly. They were due last spring.
theme-vikings-title = Where did we moor?
theme-vikings-cast = Liv, Ulf, Erik, Astrid, Bjorn, Troll, Gorm
theme-vikings-story = The Vikings have just remembered where they left the longship. It is not on this side.
theme-market-title = The night market
theme-market-cast = Radish, Pepper, Cherry, Barley, Olive, Turnip, Mabel
theme-market-story = Having sold everything on their own bank, the stallholders are off to spend it all on the other.
theme-detectives-title = The footprints lead on
theme-detectives-cast = Sniffer, Clue, Tweed, Vera, Bobby, Monocle, Hattie
theme-detectives-story = After hours of study, the detectives have deduced that the way across the gorge is the bridge.
theme-knitters-title = The runaway wool
theme-knitters-cast = Tangle, Purl, Bobble, Angora, Stitch, Mohair, Nana
theme-knitters-story = The wool has rolled right across the bridge, and the knitting circle is following the thread.
theme-shift-title = Changing the watch
theme-shift-cast = Scout, Lark, Iris, Radar, Hawk, Captain, Owl
theme-shift-story = At the bell, every lookout moves to the opposite bank, to check that nothing is happening there either.
theme-film-title = And… action!
theme-film-cast = Runner, Wag, Stunts, Diva, Zoom, Boom, Chief
theme-film-story = The film crew crossed beautifully earlier. Sadly, the lens cap was on.
theme-birthday-title = Where there is cake
theme-birthday-cast = Jelly, Sprinkle, Waffle, Candy, Toffee, Button, Gran
theme-birthday-story = Nobody wanted another walk tonight, until word went round that there is cake across the gorge.
theme-houses-title = The house swap
theme-houses-cast = Ivy, Tabby, Omar, Grace, Hugh, Bean, Lou
theme-houses-story = Everyone is spending the holidays in a house across the gorge. It will be nice to see home from a distance.
theme-knights-title = Tea with the dragon
theme-knights-cast = Squire, Gallant, Elaine, Percy, Arthur, Merlin, Clank
theme-knights-story = The dragon has invited the whole castle to tea, and has promised to warm the pot personally.
theme-stars-title = The stargazers
theme-stars-cast = Vega, Sirius, Meteor, Luna, Orbit, Cosmo, Pluto
theme-stars-story = The astronomers can find any star in the sky. Finding their own observatory has taken rather longer.
theme-map-title = The upside-down map
theme-map-cast = Acorn, Wren, Scout, Pine, Compass, Fern, Moss
theme-map-story = The campers have turned their maps the right way up. It seems everyone’s tent is on the opposite bank.
theme-inventors-title = Back to the drawing board
theme-inventors-cast = Turbo, Spark, Ratchet, Eureka, Piston, Gadget, Boffin
theme-inventors-story = The flying machine works perfectly, apart from the flying. Its inventors are taking the bridge.
