### German. Model-written, and not yet checked by a native speaker.

## Numbers, lists and sentences

-b = { "\u0002" }

sentence = { $clause }.
sentences = { $first } { $next }
quoted = „{ $text }“
list-middle = { $first }, { $next }
list-end = { $first } und { $last }
list-or = { $first } oder { $last }
thousands-mark = .
unit = { $unit }
duration = { $time } { $unit }
crossing-count = { $count ->
    [one] 1 Überquerung
   *[other] { $count } Überquerungen
}
crossings-and-time = { $crossings } ({ $time })
others = { $count ->
    [one] 1 weitere
   *[other] { $count } weitere
}

## The answer

verdict-just-fits = { $goal ->
    [home] { -b }In { $total } sind alle daheim,{ -b } gerade noch.
   *[across] { -b }In { $total } sind alle drüben,{ -b } gerade noch.
}
verdict-fits = { $goal ->
    [home] { -b }In { $total } sind alle daheim,{ -b } mit { $spare } Reserve.
   *[across] { -b }In { $total } sind alle drüben,{ -b } mit { $spare } Reserve.
}
verdict-short = { -b }Die Bestzeit ist { $total }: { $by } zu viel.{ -b }
verdict-impossible = { -b }Es ist unmöglich, egal wie lange die Fackel brennt.{ -b }
verdict-most = { $goal ->
    [home] Zugleich daheim sind höchstens { $most } von { $people }, nach { $total }.
   *[across] Hinüber { $most ->
            [one] schafft
           *[other] schaffen
        } es nur { $most } von { $people }, in { $total }.
}
verdict-nobody = { $goal ->
    [home] Keine Überquerung bringt rechtzeitig mehr Leute heim.
   *[across] Niemand schafft es rechtzeitig hinüber.
}
verdict-counting = { $goal ->
    [home] Es wird gezählt, wie viele es heimschaffen…
   *[across] Es wird gezählt, wie viele es hinüberschaffen…
}
best-total = Die Bestzeit ist { $total }.

obstacle-too-heavy = { $name } wiegt allein schon mehr, als die Brücke trägt.
obstacle-torch-out-of-reach = Die Fackel liegt am nahen Ufer, und dort kann niemand sie tragen.
obstacle-bridge-for-one = Auf die Brücke passt nur eine Person. Wer hinübergeht, muss die Fackel also gleich wieder zurückbringen.
obstacle-no-two-together = Zwei zusammen sind immer zu schwer für die Brücke. Wer hinübergeht, muss die Fackel also gleich wieder zurückbringen.
obstacle-twists = { $goal ->
    [home] Alle Stellungen, die mit den Sonderregeln erreichbar sind, wurden geprüft. In keiner sind alle daheim.
   *[across] Alle Stellungen, die mit den Sonderregeln erreichbar sind, wurden geprüft. In keiner sind alle drüben.
}

ways = Die Bestzeit gelingt auf { $count ->
    [one] eine Art
   *[other] { $spelled } Arten
}, in { $orders ->
    [one] einer Reihenfolge
   *[other] { $spelled_orders } Reihenfolgen
}.
ways-more-than = Die Bestzeit gelingt auf mehr als { $count } Arten.
alike = { $who } sind austauschbar.
alike-count-as-one = Wer von ihnen geht, ist gleich, und zählt deshalb als eine Wahl.
tell-apart = Austauschbare unterscheiden
best-schedules = { $count ->
    [one] Es gibt einen besten Ablauf.
   *[other] Es gibt { $spelled } beste Abläufe.
}

outcome-finished = { $goal ->
    [home] Der Ablauf hält die Regeln ein und bringt alle heim.
   *[across] Der Ablauf hält die Regeln ein und bringt alle hinüber.
}
outcome-unfinished = { $goal ->
    [home] Der Ablauf hält die Regeln ein, endet aber, bevor alle daheim sind.
   *[across] Der Ablauf hält die Regeln ein, endet aber, bevor alle drüben sind.
}
outcome-total = Er dauert { $total }.
outcome-late = Er dauert { $total }, also { $late } länger, als die Fackel brennt.

plan-name = { $plan ->
   *[best] Optimal
    [obvious] Naheliegend
    [pairing] Paarweise
    [most] Die meisten
    [chosen] Gewählt
}
plan-title = { $plan ->
   *[best] Der beste Ablauf
    [obvious] Der naheliegende Plan: Die schnellste Person begleitet alle
    [pairing] Die Langsamsten gehen immer paarweise
    [most] So viele wie möglich hinüber
    [chosen] Der gewählte Ablauf
    [most-home] So viele wie möglich zugleich daheim
}

## Why it is best

method-all-at-once = { $people ->
    [one] Eine einzelne Person muss nur hinübergehen, und abkürzen lässt sich der Weg nicht.
   *[other] Alle passen zugleich auf die Brücke. Die langsamste Person muss ohnehin hinüber, also geht es nicht schneller.
}
method-pairs = Die beiden Langsamsten gehen zusammen oder begleitet, je nachdem, was schneller ist. Übrig bleibt dasselbe Rätsel ohne sie (Rote, 2002).
method-recurrence = Backhouse und Truong (2015) haben bewiesen, dass es immer einen besten Ablauf dieser Form gibt: Auf jedem Hinweg gehen einige der Schnellsten mit, die alle zurückkehren, und die übrigen Plätze bekommen die Langsamsten, die noch warten. Das Programm findet exakt den schnellsten Ablauf dieser Form und hat für jeden, den es überspringt, eine untere Schranke.
method-every-position = { $rules ->
    [weights] Mit einer Gewichtsgrenze
   *[twists] Mit Sonderregeln
} gilt keine Formel. Das Programm berechnet die kürzeste Restzeit für jede Stellung, also für jede Art, { $people } Personen und die Fackel auf die beiden Ufer zu verteilen. Die Antwort ist die Restzeit am Start.

tactic-together = zusammen
tactic-escorted = begleitet
tactic-either = so oder so
tactic-finish = zum Schluss
round-line = Runde { $number }: { $who }, { $tactic }: { $sum } ({ $other }: { $other_sum }). Bisher { $elapsed }.
round-last-line = Runde { $number }: { $who }, zum Schluss: { $sum }. Bisher { $elapsed }.

## Hints and the review. $way is over or back.

hint-impossible = Das ist nicht zu schaffen.
hint-torch-too-short = Mit dieser Fackel ist es nicht zu schaffen, egal wie du anfängst.
hint-still-possible = Von hier aus ist es noch zu schaffen.
hint-undo = Von hier aus ist es nicht mehr zu schaffen. { $moves ->
    [one] Nimm 1 Zug zurück.
   *[other] Nimm { $moves } Züge zurück.
}
hint-send = Schick { $who } { $way ->
   *[over] hinüber
    [back] zurück
}.

idea-finish = Alle, die noch warten, passen auf die Brücke.
idea-fastest-returns = Der Rückweg bringt niemanden voran. Überlass ihn der schnellsten Person, die infrage kommt.
idea-other-returns = Nur die schnellste Person zu schicken, hilft hier nicht: Überlege, wer als Nächstes am nahen Ufer gebraucht wird.
idea-cross-alone = Jemand muss allein hinüber, während jemand anderes wartet, um die Fackel zurückzubringen.
idea-slow-together = Die Langsamen sollten zusammen gehen, denn dann zählt nur die längste ihrer Zeiten.
idea-torch-first = Die Fackel wird zuerst am fernen Ufer gebraucht. Gib sie jemandem mit, der schnell ist.
idea-escort = Schick eine schnelle Begleitung mit, die die Fackel zurückbringt.
idea-fast-first = Bring zuerst die Schnellen hinüber. Dann kann jemand dort warten und später die Fackel zurückbringen.
idea-party = { $count ->
    [one] Ein bester Weg beginnt von hier aus mit einer Person allein.
   *[other] Ein bester Weg beginnt von hier aus mit { $count }, die zusammen gehen.
}
surprise = { $kind ->
   *[out-of-turn] jemand geht außer der Reihe, vor einer schnelleren Person
    [slow-together] die Schnellen warten, und Langsamere gehen zusammen
    [room-to-spare] eine Überquerung lässt absichtlich einen Platz frei
    [slow-returns] nicht die schnellste Person bringt die Fackel zurück
    [several-return] mehr als eine Person geht zurück
    [slower-party] eine langsamere Gruppe geht, obwohl eine schnellere ebenso viele heimbrächte
    [leaves-home] jemand, der schon daheim ist, bricht auf
}
hint-surprise = { $ahead ->
    [0] Ein bester Weg beginnt von hier aus so
   *[other] Auf einem besten Weg kommt später dies
}: { $what }.
the-puzzle-s-idea = Die Idee: { $what } ({ $who }, Überquerung { $crossing }).

review-mistake = Der erste Fehler ist Überquerung { $crossing }, { $who } { $way ->
   *[over] hinüber
    [back] zurück
}: Das verschenkt { $wasted }. Besser wäre { $better } { $way ->
   *[over] hinüber
    [back] zurück
}: Dann dauert es bis zum Ziel { $quicker } statt { $slower }.
review-no-waste = Keine Überquerung verschenkt Zeit.
review-ungraded = Einzelne Überquerungen werden nur bei bis zu 16 Personen bewertet.

refusal-too-many-moves = Ein Spiel hat höchstens 1.000 Züge. Nimm einige zurück oder fang neu an.
mishap-wolf = Der Wolf würde die Ziege fressen.
mishap-goat = Die Ziege würde den Kohl fressen.
mishap-ogres = Die Oger wären { $place } in der Überzahl und würden die Mönche fressen.
mishap-load = Die Brücke würde unter { $who } nachgeben: Das Gewicht ist { $weight }, sie trägt { $load }.
mishap-costs = Das kostet einen Versuch.

## A crossing that is not allowed

illegal = Überquerung { $crossing } ist nicht erlaubt: { $cause }
cause-nobody = jemand muss die Fackel tragen
cause-stranger = es gibt keine Person { $person }
cause-twice = { $name } kommt darin doppelt vor
cause-on-near-bank = { $name } ist am nahen Ufer, die Fackel aber am fernen Ufer
cause-on-far-bank = { $name } ist am fernen Ufer, die Fackel aber am nahen Ufer
cause-wrongly-over = es soll hinübergehen, aber die Fackel ist am fernen Ufer
cause-wrongly-back = es soll zurückgehen, aber die Fackel ist am nahen Ufer
cause-already-across = alle sind schon drüben
cause-already-home = alle sind schon daheim
cause-total-too-large = die Gesamtzeit ist zu groß zum Speichern
breach-capacity = { $capacity ->
    [one] auf die Brücke passt nur 1 Person
   *[other] auf die Brücke passen nur { $capacity } Personen
}
breach-load = das Gewicht von { $who } beträgt { $weight }, die Brücke trägt aber nur { $load }

## A number or a puzzle that is refused

amount-empty = eine Zahl fehlt
amount-not-a-number = „{ $text }“ ist keine Zahl
amount-negative = { $text } ist negativ; nimm 0 oder mehr
amount-too-precise = { $text } hat mehr als 3 Nachkommastellen
amount-too-large = { $text } ist zu groß: Die Grenze liegt bei 1.000.000.000, für die Fackel bei 2 × 10^15
amount-ambiguous = in { $text } könnte ein Dezimal- oder ein Tausendertrennzeichen stehen; schreib es wie 1.5 oder 1500
which-number = Was meinst du?

puzzle-nobody = es gibt keine Zeiten: Ein Rätsel braucht mindestens eine Person
puzzle-too-many-people = es sind zu viele Personen: Die Grenze liegt bei 1.000.000
puzzle-time-too-long = die Zeit von Person { $person } liegt über der Grenze von 1.000.000.000
puzzle-weight-too-great = das Gewicht von Person { $person } liegt über der Grenze von 1.000.000.000
puzzle-load-too-great = die Traglast liegt über der Grenze von 1.000.000.000
puzzle-torch-too-long = die Brenndauer der Fackel liegt über der Grenze von 2 × 10^15
puzzle-capacity = die Zahl der Plätze auf der Brücke muss eine ganze Zahl von 1 bis 1.000.000 sein
puzzle-name-too-long = der Name von Person { $person } ist länger als die erlaubten 40 Zeichen
puzzle-name-unprintable = der Name von Person { $person } enthält ein Steuerzeichen
words-part = { $part ->
   *[title] der Titel
    [story] die Geschichte
    [remark] die Bemerkung
}
words-too-long = { $part } hat { $length } Zeichen, erlaubt sind { $most }
words-unprintable = { $part } enthält ein Steuerzeichen
puzzle-name-count = zu jeder Zeit gehört ein Name, es gibt aber { $names ->
    [one] 1 Namen
   *[other] { $names } Namen
} für { $times ->
    [one] 1 Zeit
   *[other] { $times } Zeiten
}
puzzle-weight-count = zu jeder Zeit gehört ein Gewicht, es gibt aber { $weights ->
    [one] 1 Gewicht
   *[other] { $weights } Gewichte
} für { $times ->
    [one] 1 Zeit
   *[other] { $times } Zeiten
}
puzzle-load-without-weights = zu einer Traglast gehören Gewichte, eines pro Person
puzzle-weights-without-load = zu Gewichten gehört eine Traglast: wie viel die Brücke höchstens trägt
puzzle-too-many-to-weigh = eine Gewichtsgrenze geht für bis zu 16 Personen, nicht für { $people }

too-many-to-table = dafür werden alle Stellungen gebraucht, deshalb geht es für bis zu 16 Personen, nicht für { $people }
count-too-much-work = das Zählen braucht mehr Zeit und Speicher als erlaubt; versuch es mit einer kürzeren Fackel oder runderen Zeiten
count-no-formula = die Anzahl ist unbekannt: Bei mehr als 16 Personen gibt es eine Formel nur für eine Zweierbrücke mit lauter verschiedenen Zeiten und einer Fackel, die gerade reicht
count-too-many-digits = die Anzahl hat zu viele Stellen: Sie wird für bis zu 10.000 Personen berechnet

generate-people = ein neues Rätsel hat 1 bis 16 Personen, nicht { $people }; mit mehr lässt sich nicht spielen
generate-crowd-size = die Zahl der Personen muss eine ganze Zahl von 1 bis 1.000.000 sein
generate-too-few-for-medium = so ein Rätsel gibt es nicht: Bei weniger als 4 Personen klappt der naheliegende Plan immer
generate-too-few-for-hard = so ein Rätsel gibt es nicht: Bei weniger als 6 Personen klappt immer eine der beiden Faustregeln
generate-bridge-for-one = so ein Rätsel gibt es nicht: Auf einer Brücke für eine Person muss die Fackel gleich wieder zurück
generate-total = die Gesamtzeit muss eine ganze Zahl von 1 bis 100.000 sein
generate-not-found = { $found ->
    [0] es wurde kein solches Rätsel gefunden; verlange weniger oder ändere Personenzahl oder Gesamtzeit
    [one] es wurde nur 1 solches Rätsel gefunden; verlange weniger oder ändere Personenzahl oder Gesamtzeit
   *[other] es wurden nur { $found } solche Rätsel gefunden; verlange weniger oder ändere Personenzahl oder Gesamtzeit
}

## Twists. A rule has no full stop, since it is also quoted. $count is the number of people in $who.

twist-blank = …
twist-load = Die Brücke trägt ein Gewicht von { $load }
twist-carriers = Niemand außer { $who } kann die Fackel tragen
twist-apart = { $count ->
    [0] { $who } und { $who } gehen nicht zusammen
    [1] { $who } muss niemanden meiden
    [2] { $who } gehen nicht zusammen
   *[other] Von { $who } gehen keine zwei zusammen
}
twist-apart-draft = { $name } und … gehen nicht zusammen.
twist-timid = { $count ->
    [0] { $who } ist nie allein
    [one] { $who } ist nie allein
   *[other] { $who } sind nie allein
}
twist-guard = { $who } { $count ->
    [0] ist
    [one] ist
   *[other] sind
} nur dann bei { $others }, wenn { $guards } dabei ist
twist-outnumber = { $who } { $count ->
    [one] ist
   *[other] sind
} gegenüber { $others } nie in der Unterzahl
twist-far = { $who } { $count ->
    [0] beginnt
    [one] beginnt
   *[other] beginnen
} am fernen Ufer, ohne die Fackel
twist-stay = { $who } { $count ->
    [0] muss
    [one] muss
   *[other] müssen
} am Ende wieder am eigenen Ufer sein, alle anderen am anderen
twists-scope = Wer bei wem ist, zählt an beiden Ufern und auf der Brücke.
twists-home = Daheim ist, wer das jeweils andere Ufer erreicht.
twist-couples = Eine Frau ist nie bei einem anderen Mann, wenn ihrer nicht dabei ist.

place = { $place ->
    [near] am nahen Ufer
    [far] am fernen Ufer
   *[bridge] auf der Brücke
}
breach-twist = { $what }, und das verstößt gegen die Regel „{ $rule }“
breach-carriers = mit { $who } wäre niemand { $place }, der die Fackel tragen kann
breach-apart = { $who } wären zusammen { $place }
breach-timid = { $who } wäre allein { $place }
breach-guard = { $place } gäbe es ein Treffen von { $who } mit { $others }
breach-outnumber = { $place } wären { $others } gegenüber { $who } in der Überzahl
breach-at-start = die Regel „{ $rule }“ ist { $place } schon verletzt, bevor jemand losgeht

remedy-any = { $count ->
    [one] Ohne die Sonderregel { $rules } wäre es zu schaffen.
   *[other] Es wäre zu schaffen, wenn irgendeine dieser Sonderregeln wegfiele: { $rules }.
}
remedy-all = Eine Sonderregel zu streichen, reicht nicht. Aber ohne { $rules } wäre es zu schaffen.
remedy-unknown = Bei so vielen Personen und Sonderregeln dauert es zu lange, die störenden zu finden.
costs-left-out = Hier ausgelassene Sonderregeln, weil es zu lange dauern würde: { $count }.

plain-impossible = Auch ohne die Sonderregeln ist es nicht zu schaffen.
plain-keeps-homes = Start und Zuhause bleiben hier für alle gleich. Gewogen werden nur die übrigen Sonderregeln.
plain-allowed = Ohne Sonderregeln ist die Bestzeit { $total }, und ein ebenso schneller Plan hält sie alle ein.
plain-forbidden = Ohne Sonderregeln dauert der beste Plan { $total }. Er scheitert an Überquerung { $crossing }, { $who } { $way ->
   *[over] hinüber
    [back] zurück
}: { $cause }.
cost = Sie kostet { -b }{ $cost }{ -b }: Ohne sie ist die Bestzeit { $total }.
cost-nothing = Nur diese eine zu streichen, spart nichts.
cost-everything = { $goal ->
    [home] Ohne sie sind alle in { -b }{ $total }{ -b } daheim.
   *[across] Ohne sie sind alle in { -b }{ $total }{ -b } drüben.
}
cost-still-impossible = Nur diese eine zu streichen, reicht nicht.
twist-kind = die Regel dazu, { $kind ->
    [carriers] wer die Fackel trägt
    [apart] wer nicht zusammen geht
    [timid] wer nie allein ist
    [guard] wer nie bei wem ist
   *[outnumber] wer nie in der Unterzahl ist
    [far] wer am fernen Ufer beginnt
    [stay] wer am eigenen Ufer bleibt
},

twist-names-nobody = { $rule } nennt niemanden
twist-shape = { $rule } lautet „{ $item }“ und hat nicht die Form { $example }, mit einem Buchstaben pro Person
twist-twice = { $rule } nennt { $letter } doppelt
twist-stranger = { $rule } nennt { $letter }, aber dieser Buchstabe gehört niemandem
twist-too-many-people = Sonderregeln gehen für bis zu 16 Personen, nicht für { $people }
twist-unknown = „{ $text }“ beginnt nicht mit carriers=, apart=, timid=, guard=, outnumber=, far= oder stay=
twists-too-many = ein Rätsel hat höchstens 200 Sonderregeln

twists-after-removal = { $name } wurde entfernt.
twist-changed = Eine Sonderregel lautet jetzt „{ $rule }“.
twist-dropped = Die Sonderregel „{ $rule }“ wurde gestrichen.
note-twists-lifted = Die bisherigen Sonderregeln betreffen andere Personen und entfallen deshalb.

story-person = { $name } braucht { $time }.
story-weighed = { $name } braucht { $time } und wiegt { $weight }.
story-weighs = { $name } wiegt { $weight }.
story-company = { $goal ->
    [home] { $who } müssen alle heim.
   *[across] { $who } müssen alle hinüber.
}

## A link that is refused

link-in-key = bei „{ $key }“: { $fault }
link-item = Eintrag { $item }: { $fault }
link-only-unknown-keys = { $count ->
    [one] { $keys } ist kein bekannter Schlüssel; ein Link sieht so aus: #times=1,2,5,10
   *[other] { $keys } sind keine bekannten Schlüssel; ein Link sieht so aus: #times=1,2,5,10
}
link-nobodys-letter = der Buchstabe „{ $letter }“ gehört niemandem
link-unlinked = das Rätsel war zu lang für einen Link und lässt sich nur in dem Browser öffnen, in dem es entstanden ist, oder aus einer gespeicherten Datei
link-is-set = das ist eine Sammlung von Rätseln: Öffne einen Link in der Adresszeile oder eine Datei unter Rätsel mit „Datei einer Sammlung öffnen“
link-is-hand-in = das ist eine Abgabe: Füge sie unter Erstellen bei den Abgaben ihrer Sammlung ein
link-damaged-set = die Sammlung ist beschädigt oder abgeschnitten, bitte also noch einmal darum
link-damaged-hand-in = die Abgabe ist beschädigt oder abgeschnitten, bitte also noch einmal darum
link-not-loaded = der Teil der Seite, der ihn liest, konnte nicht geladen werden, prüfe also die Verbindung und öffne ihn noch einmal
link-no-times = die Zeiten fehlen, vielleicht wurde er abgeschnitten
link-broken-escape = „{ $text }“ enthält eine fehlerhafte %-Kodierung
link-not-hexadecimal = „{ $text }“ ist kein hexadezimal geschriebenes UTF-8
link-not-a-capacity = „{ $text }“ ist keine ganze Zahl von 1 bis 1.000.000
link-not-a-unit = „{ $text }“ ist nicht s, min oder h
link-not-a-mode = „{ $text }“ ist nicht ask, watch, play oder why
link-not-a-chapter = „{ $text }“ ist nicht plans, rounds, proof, what-if oder search
link-not-a-search = „{ $text }“ ist nicht depth, breadth, dijkstra oder astar
link-not-a-pack = „{ $text }“ hat nicht die Form mix-twists-2-30-7, mit bis zu 4 Rätseln pro Blatt und 60 Blättern
link-not-moves = „{ $text }“ hat nicht die Form AB-A-CD
link-not-a-count = „{ $text }“ ist keine Anzahl
link-not-a-flag = „{ $text }“ ist weder 0 noch 1
link-moves-too-long = der Text ist größer als die erlaubten 10 MB
link-too-many-for-a-game = es sind mehr als die 2.000, die in ein Spiel passen
link-shown-but-unfinished = nach den Zügen sind nicht alle drüben
link-more-shown-than-made = die Zahl ist größer als die Anzahl der Züge

## A list or a written schedule that is refused

-add-header = füge eine Kopfzeile wie „name,time,weight“ hinzu

read-at = Zeile { $line }, Spalte { $column }: { $fault }
read-no-time = für { $name } fehlt die Zeit
read-row-without-time = in dieser Zeile fehlt die Zeit
read-one-number-or-two = { $text } könnte eine Zahl sein oder zwei; schreib { $one } oder { $two }
read-later-version = die Datei hat Version { $version }, dieses Programm liest Version { $known }; nimm ein neueres
read-unreadable = der Browser konnte das nicht lesen; vielleicht ist es ein Ordner oder wurde verschoben
read-too-large = die Eingabe ist zu groß: Die Grenze liegt bei 256 MB
read-workbook = das ist eine Arbeitsmappe oder eine andere Binärdatei; speichere sie als CSV oder kopiere die Zellen
read-binary = das ist eine Binärdatei, kein Text; speichere die Liste als Text oder CSV
read-cut-short = das ist eine Binärdatei oder abgeschnittener UTF-16-Text
read-too-many-keys = der Link hat mehr als 1.000 Schlüssel
read-too-many-rows = es sind zu viele Zeilen: Die Grenze liegt bei 1.000.000 Personen
read-too-many-items = es sind zu viele Einträge: Die Grenze liegt bei 1.000.000 Personen
read-not-a-clock = „{ $text }“ ist keine Zeit wie 1:30 oder 1:02:30
read-past-limit = { $amount } liegt über der Grenze von 1.000.000.000
read-past-limit-converted = umgerechnet liegt das über der Grenze von 1.000.000.000
read-inexact = { $text } braucht in dieser Einheit mehr als 3 Nachkommastellen; runde oder rechne in Sekunden
read-could-be-thousands = mit { $text } könnten Tausender gemeint sein; schreib 1000 ohne Lücke oder Komma
read-doubtful-point = der Punkt in { $text } kann ein Dezimalzeichen sein oder Tausender abtrennen
read-one-time-or-two = das könnte eine Zeit sein oder zwei; setze Kommas zwischen die Personen
read-any-unit = die Einheit dieser Zeit ist unklar; ergänze s, min oder h
read-weight-for-time = hier steht ein Gewicht, wo eine Zeit hingehört
read-time-for-weight = hier steht eine Zeit, wo ein Gewicht hingehört
read-weight-without-time = vor diesem Gewicht fehlt die Zeit
read-mixed-weights = die Gewichte sind teils in Kilogramm, teils in Pfund; nimm nur eine Einheit
read-no-weight = diese Person hat kein Gewicht, andere aber schon
read-name-too-long = der Name „{ $text }“ ist länger als die erlaubten 40 Zeichen
read-name-unprintable = der Name „{ $text }“ enthält ein Steuerzeichen
read-missing-between-commas = zwischen zwei Kommas fehlt eine Zeit
read-foreign-unit = die Zeiten müssen in s, min oder h angegeben sein
read-some-unnamed = manche Zeiten haben einen Namen, andere nicht; schreib jede wie „Ann: 5“
read-name-without-time = „{ $text }“ ist weder eine Zahl noch ein Name mit einer Zeit dahinter
read-nested = die Gruppen könnten Personen sein oder Paare aus Zeit und Gewicht; gib eine einfache Liste an
read-two-time-columns = sowohl „{ $one }“ als auch „{ $other }“ könnten die Zeiten sein; benenne eine Spalte um oder entferne sie
read-two-weight-columns = sowohl „{ $one }“ als auch „{ $other }“ könnten die Gewichte sein; benenne eine Spalte um oder entferne sie
read-times-unclear = mehrere Spalten könnten die Zeiten sein, oder ein Komma ist ein Dezimalkomma; { -add-header }
read-no-time-column = keine Spalte enthält Gehzeiten; { -add-header }
read-foreign-heading = „{ $text }“ ist nicht in s, min oder h angegeben
read-too-many-cells = die Zeile hat mehr Zellen als die erste; setze Zellen mit Komma in Anführungszeichen
read-row-too-long = die Zeile ist länger als 1 MB, oder ein schließendes Anführungszeichen fehlt
read-too-wide = die Zeile ist länger als 1 MB; gib jeder Person eine Zeile, keine Spalte
read-open-quote = ein schließendes Anführungszeichen fehlt
read-not-a-puzzle-file = das ist keine Rätseldatei: „format“ ist nicht „bridge-torch“
read-no-version = in der Rätseldatei muss „version“ 1, 2 oder 3 sein
read-damaged = die Rätseldatei ist hier beschädigt oder bricht ab
read-key-twice = „{ $text }“ ist doppelt angegeben
read-too-many-unknown-keys = zu viele Schlüssel sind unbekannt
read-not-a-unit = die Einheit muss s, min oder h sein
read-not-a-name = { $text } ist kein Name mit bis zu 40 Zeichen in Anführungszeichen
read-not-text = { $text } ist kein Text in Anführungszeichen
read-not-a-list = hier gehört eine Liste in eckigen Klammern hin

read-speeds = „{ $text }“ enthält Geschwindigkeiten, keine Zeiten; gib an, wie lange jede Person braucht
read-structured = das sieht aus wie die Datei eines anderen Programms, etwa YAML; gib je Zeile einen Namen und eine Zeit an
read-several-cases = das sieht aus wie Testfälle eines Wettbewerbs, jeder mit seiner Anzahl; gib nur die Zeiten eines Falls an

read-no-puzzle = es wurde kein Rätsel gefunden: Nötig ist eine Gehzeit für jede Person, etwa „Ann braucht 2 min“ oder „1, 2, 5, 10“
read-riddle-too-long = ein Rätseltext darf bis zu 50.000 Bytes lang sein; füge nur das Rätsel ein

answer-empty = darin wurde keine Überquerung gefunden; schreib etwa „A + B ->“ oder AB A CD B AB
answer-too-long = der Ablauf ist größer als die erlaubten 1 MB
answer-several = der Text enthält mehr als einen Ablauf
answer-who-is-counted = der Text sagt nicht sicher, welche Gruppe seine Zahlen zuerst zählen
answer-not-parsed = in Zeile { $line } wird „{ $word }“ an dieser Stelle nicht verstanden
answer-unclear = in Zeile { $line } ist unklar, wer geht: „{ $text }“
claim-right = Im Text steht { $claimed }, und das stimmt.
claim-wrong = { -b }Im Text steht { $claimed }, es dauert aber { $total }.{ -b }
claim-none = Im Text steht, dass es keinen Ablauf gibt.
claim-none-in-time = Es gibt einen, aber keinen, für den die Fackel reicht.
claim-none-wrong = { -b }Es gibt aber einen.{ -b }

## Notes on what was read

note-unknown-link-keys = { $count ->
    [one] Der Schlüssel { $keys } im Link ist unbekannt und blieb ohne Wirkung.
   *[other] Die Schlüssel { $keys } im Link sind unbekannt und blieben ohne Wirkung.
}
note-skipped = Zeile { $line }, „{ $text }“, wurde als { $kind ->
   *[title] Titel
    [summary] Zusammenfassung
    [header] Teil der Kopfzeile
    [comment] Kommentar
    [torch] Brenndauer der Fackel
    [capacity] Zahl der Plätze auf der Brücke
} verstanden.
note-unit-assumed = Zeiten ohne Einheit wurden als { $unit ->
    [s] Sekunden
   *[min] Minuten
    [h] Stunden
} gelesen.
note-converted = Die Zeiten wurden in { $unit ->
    [s] Sekunden
   *[min] Minuten
    [h] Stunden
} umgerechnet.
note-capacity-assumed = Der Text sagt nicht, wie viele auf die Brücke passen, also sind es 2.
note-rounded = Die Zahlen wurden auf drei Nachkommastellen gerundet.
note-unused-columns = Nicht verwendet: { $columns }.
note-unknown-language = Der Link verlangt die Sprache „{ $text }“, in der es die Seite nicht gibt.
note-unknown-look = „{ $text }“ ist kein bekanntes Aussehen, also wird das übliche gezeichnet.
note-link-lacks-times = Der Link enthält keine Zeiten, also brauchen die Personen 1, 2, 5 und 10.
note-unknown-file-key = Der Schlüssel „{ $text }“ ist unbekannt und blieb ohne Wirkung.
note-twist-later-than-file = „{ $text }“ blieb ohne Wirkung, denn diese Sonderregel braucht eine Datei ab Version { $version }.
note-encoding = Der Text ist kein UTF-8 und wurde als { $encoding } gelesen: Prüfe die Namen.
note-more-skipped = Weitere solche Zeilen wurden übersprungen.
note-decimal-point = Der Punkt in { $text } wurde als Dezimalzeichen gelesen.
note-decimal-commas = Kommas in Zahlen wurden als Dezimalkommas gelesen.
note-times-heading = „{ $text }“ wurde als Überschrift der Zeiten gelesen.
note-first-is-count = Die erste Zahl gilt als Anzahl der übrigen.
note-weight-limit-lifted = Die Liste enthält keine Gewichte, also entfällt die Gewichtsgrenze.
note-too-many-to-weigh = Die Gewichte entfallen: Eine Gewichtsgrenze geht nur für bis zu 16 Personen.
note-load-bears-everyone = Die Brücke trägt jetzt alle auf einmal. Senke ihre Traglast, damit die Gewichte eine Rolle spielen.

## The frame of the page

title = Brücke & Fackel
tab-title = { $title } · Brücke & Fackel
page-and-title = Brücke & Fackel, „{ $title }“
modes = Modus
menu = Ansichten, Sprache und Design
mode = { $mode ->
   *[watch] Ansehen
    [play] Spielen
    [why] Warum
}
puzzles = Rätsel
make = Erstellen
share = Teilen
language = Sprache
date-locale = de
share-in-language = Link auf { $language } öffnen lassen
switch-theme = Design wechseln
open-in-full = Ganz öffnen
change-the-puzzle = Rätsel ändern
promise = Jede Antwort ist exakt und wird auf deinem eigenen Gerät berechnet.

spelled = { $count ->
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
   *[other] { $count }
}
intro-people = { $people ->
    [one] { $spelled } Person, eine Fackel, und ohne sie geht es nicht
   *[other] { $spelled } Personen, eine Fackel, und ohne sie geht niemand
}
intro-alone = Warten muss man auf niemanden.
intro-capacity = Die Brücke trägt { $capacity } zugleich.
intro-pace = { $capacity ->
    [1] Auf die Brücke passt nur eine Person.
    [2] Zwei können zugleich gehen, im langsameren Tempo.
   *[other] Bis zu { $spelled } können zugleich gehen, im langsamsten Tempo.
}
torch-lasts = Die Fackel brennt { $time }.

keys-toggle = { -b }Leertaste{ -b } Abspielen oder Pause
keys-step = { -b }← →{ -b } Schritt
keys-ends = { -b }Umschalt ← →{ -b } Anfang oder Ende
keys-undo-edit = { -b }Strg Z{ -b } Änderung zurücknehmen
keys-choose = { -b }Tab, Leertaste{ -b } Personen wählen
keys-digits = { -b }1 bis 9{ -b } Person wählen, im Spielfeld
keys-cross = { -b }← →{ -b } losgehen
keys-undo-move = { -b }Strg Z{ -b } Zug zurücknehmen

dismiss = Ausblenden
refused-link = Der abgelehnte Link
notice-refused-link = Dieser Link lässt sich nicht öffnen: { $fault }. Das Rätsel unten stammt nicht aus dem Link.
notice-no-language = { $language } konnte nicht geladen werden. Prüfe die Verbindung und wähle die Sprache noch einmal.
notice-stored = Dieses Rätsel ist zu lang für einen Link und bleibt nur in diesem Browser. Unter „Teilen“ kannst du es als Datei speichern.
notice-not-stored = Dieses Rätsel ist zu lang für einen Link, und der Browser konnte es nicht speichern. Beim Neuladen ginge es verloren. Unter „Teilen“ kannst du es als Datei speichern.
notice-stray-hand-in = Dieser Link ist die Abgabe von { $name }. Er öffnet sich nur in dem Browser, in dem die Sammlung unter Erstellen steht.
notice-not-downloaded = Die Datei konnte nicht erstellt werden. Vielleicht hat der Browser keinen Platz dafür, oder die Hintergrundberechnung ließ sich nicht laden.

## The site’s pages, and what they say before the code runs. In a start- message, the first words
## that stand out reload the page, and the second lead to the front door.

front-door-title = Brücke & Fackel: das Brückenrätsel und Flussüberquerungsrätsel
front-door-description = Vier Personen, eine Fackel, 17 Minuten. Spiel das Brückenrätsel, ändere es und sieh, warum die Lösung die beste ist, oder versuch dich an Flussüberquerungsrätseln.
preview-of-any-puzzle = Eine Brücke, eine Fackel und Leute, die verschieden schnell sind. Bringst du alle rechtzeitig hinüber?
front-door-riddle = Vier Personen kommen nachts an eine Brücke. Sie brauchen 1, 2, 5 und 10 Minuten, um sie zu überqueren. Höchstens zwei können zugleich gehen, im Tempo der langsameren Person, und jedes Mal muss ihre einzige Fackel mit. Schaffen es alle hinüber, bevor sie nach 17 Minuten erlischt?
famous-page = { $title }: das Rätsel und seine Lösung
preview-picture = { $who } nachts an einer Hängebrücke, mit einer einzigen Fackel.
article-riddle = Das Rätsel
article-solution = Lösung anzeigen
article-crossing = { $way ->
   *[over] Hin: { $who }
    [back] Zurück: { $who }
}
article-crossing-timed = { $crossing } ({ $time })
article-more = Weitere Flussüberquerungsrätsel
article-front-door = Mit eigenen Zeiten
offer-any-day = Tagesrätsel
start-loading = Die Fackel wird angezündet…
start-without-script = Um dieses Rätsel zu spielen und zu ändern, schalte JavaScript ein und lade die Seite neu.
start-unsupported = Diese Seite braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte es ein oder öffne den Link in einem anderen Browser.
start-unloaded = Die Seite konnte nicht geladen werden. Prüfe die Verbindung und { -b }lade sie neu{ -b }.
start-crashed = Etwas ist schiefgegangen, und die Seite läuft nicht mehr. Dein Rätsel steckt in der Adresse: { -b }Lade es neu{ -b } oder { -b }fang von vorn an{ -b }.

## Waiting for a worker

progress = { $percent ->
    [0] { $doing }…
   *[other] { $doing }… { $percent }{ "\u00A0" }%
}
counting = Wird gezählt
listing = Wird aufgelistet
reading = Wird gelesen
writing = Wird geschrieben
working-it-out = Wird berechnet
trying-other-times = Andere Zeiten werden probiert
solving = { $percent ->
    [0] { -b }Wird gelöst…{ -b }
   *[other] { -b }Wird gelöst… { $percent }{ "\u00A0" }%{ -b }
}
not-solved = { -b }Nicht gelöst.{ -b }
worker-stopped = Die Hintergrundberechnung ist abgebrochen oder ließ sich nicht laden.
part-not-loaded = Dieser Teil der Seite konnte nicht geladen werden. Prüfe die Verbindung.
loading = Wird geladen…
try-again = Noch einmal

## The scene

fill-screen = Vollbild
leave-full-screen = Vollbild beenden
gauge-left = noch { $time }
gauge-would-be-out = Die Fackel wäre schon aus
gauge-so-far = bisher { $time }
gauge-to-go = ab hier noch { $time }
scene-start = Alle sind am nahen Ufer.
scene-start-on-both-banks = Am fernen Ufer: { $who }. Die Fackel ist am nahen.
scene-crossing = Überquerung { $number }: { $who } { $way ->
   *[over] hinüber
    [back] zurück
} in { $time }.
scene-dark-on-bridge = Die Fackel erlischt. Noch auf der Brücke: { $who }.
scene-dark-on-bank = Die Fackel erlischt, bevor es für { $who } losgeht.
scene-end = { $goal ->
    [home] Nach { $total }: { $across } von { $people } daheim.
   *[across] Nach { $total } { $across ->
            [one] ist
           *[other] sind
        } { $across } von { $people } drüben.
}
scene-in-hand = { $goal ->
    [home] { $across } von { $people } daheim, nach { $time }.
   *[across] { $across } von { $people } drüben, nach { $time }.
}
scene-position = { $goal ->
    [home] { $across } von { $people } daheim, noch { $time } bis zum Ziel.
   *[across] { $across } von { $people } drüben, noch { $time } bis zum Ziel.
}

## The editor

the-puzzle = Das Rätsel
undo-edit = Rückgängig
redo-edit = Wiederholen
torch = Fackel
torch-follows = Die Fackel folgt der besten Zeit
people = Personen
name-of = Name von { $name }
look-of = Aussehen von { $name }
figures = Figur
colours = Farbe
skins = Hautton
skin = Ton { $number } von { $tones }, von hell nach dunkel
figure = { $figure ->
   *[cap] Kappe
    [bobble] Pudelmütze
    [brim] Hut
    [wizard] Zauberer
    [topper] Zylinder
    [buns] Dutts
    [crown] Krone
    [man] Mann
    [woman] Frau
    [boy] Junge
    [girl] Mädchen
    [elder] Alter Mensch
    [farmer] Bauer
    [rocker] Rockstar
    [soldier] Soldat
    [officer] Wache
    [thief] Dieb
    [monk] Mönch
    [ogre] Oger
    [robot] Roboter
    [teddy] Teddy
    [wolf] Wolf
    [goat] Ziege
    [dog] Hund
    [cabbage] Kohlkopf
    [cat] Katze
    [granny] Alte Frau
    [toddler] Kleinkind
    [wheelchair] Person im Rollstuhl
    [zombie] Zombie
}
colour = { $colour ->
   *[blue] Blau
    [green] Grün
    [violet] Violett
    [red] Rot
    [yellow] Gelb
    [teal] Türkis
    [pink] Rosa
    [indigo] Indigo
    [lime] Limette
    [tan] Beige
}
time-of = Gehzeit von { $name }
weight-of = Gewicht von { $name }
remove = { $name } entfernen
add-person = Neue Person
see-everyone = Alle zeigen
random-crowd = Zufallsgruppe
paste-a-puzzle = Rätsel einfügen
bridge-holds = Platz für
narrower-bridge = Schmalere Brücke
wider-bridge = Breitere Brücke
unit-of-time = Zeiteinheit
twists-unavailable = Sonderregeln gehen für bis zu 16 Personen.
add-a-twist = Neue Regel
change-a-twist = Sonderregel ändern
add-this-twist = Hinzufügen
change-this-twist = Speichern
remove-twist = Sonderregel entfernen: { $rule }
remove-weight-limit = Gewichtsgrenze entfernen
twist-offer = { $kind ->
    [carriers] Nur manche können die Fackel tragen.
    [apart] Manche gehen nicht zusammen.
    [timid] Jemand ist nie allein.
    [guard] Zwei sind nur beisammen, wenn jemand aufpasst.
   *[outnumber] Manche sind nie in der Unterzahl.
    [far] Manche beginnen am fernen Ufer.
    [stay] Jemand muss am Ende wieder am eigenen Ufer sein.
}
weight-limit-offer = Die Brücke trägt nur ein bestimmtes Gewicht.
twist-prompt = { $role ->
    [carriers-1] Wer kann sie tragen?
    [apart-1] Wer geht nicht zusammen?
    [timid-1] Wer ist nie allein?
    [guard-1] Wer?
    [guard-2] Nie bei wem?
    [guard-3] Außer wenn wer dabei ist?
    [outnumber-1] Wer ist nie in der Unterzahl?
   *[outnumber-2] Wem gegenüber?
    [far-1] Wer beginnt am fernen Ufer?
    [stay-1] Wer muss wieder am eigenen Ufer sein?
}
twist-would-be-broken = Diese Regel ist schon vor dem ersten Zug verletzt, also käme niemand hinüber.
the-bridge-bears = Die Brücke trägt
bridge-bears = Traglast
shade-nowhere = { $goal ->
    [home] Mit keiner Zeit hier schaffen es alle heim
   *[across] Mit keiner Zeit hier schaffen es alle hinüber
}
shade-up-to = { $goal ->
    [home] Bis { $time } schaffen es alle heim
   *[across] Bis { $time } schaffen es alle hinüber
}
shade-from = { $goal ->
    [home] Ab { $time } schaffen es alle heim
   *[across] Ab { $time } schaffen es alle hinüber
}
people-count = { $count ->
    [one] 1 Person
   *[other] { $count } Personen
}
crowd-fastest = Auf die Schnellsten kommt es an, denn sie bringen die Fackel zurück:

## The front door

try-it = Probieren
ask = { $goal ->
    [home] { -b }Bringst du alle in { $torch } heim?{ -b }
   *[across] { -b }Bringst du alle in { $torch } hinüber?{ -b }
}
ask-without-torch = { $goal ->
    [home] { -b }Bringst du alle heim?{ -b }
   *[across] { -b }Bringst du alle hinüber?{ -b }
}
ask-obvious-fails = Der naheliegende Plan dauert { $total }.
show-me = Zeig es mir
offer-today = Tagesrätsel Nr. { $number }
offer-today-begun = Weiter mit Tagesrätsel Nr. { $number }
offer-lesson = Nächste Lektion: { $title }

## Watch

playback = Wiedergabe
play-animation = Animation abspielen
pause-animation = Animation anhalten
to-the-start = Zum Anfang
step-back = Schritt zurück
step-forward = Schritt vor
to-the-end = Zum Ende
speed = Tempo
more-playback = Tempo und mehr
plans = Pläne
timeline = Zeitleiste
plans-ramp = Je mehr drüben sind, desto höher steigt der Balken.
offer-most = { $goal ->
    [home] Zeigen, wie viele es heimschaffen
   *[across] Zeigen, wie viele es schaffen
}
offer-best = Den besten Plan zeigen
plan-not-possible = auf dieser Brücke unmöglich
plan-breaks-a-twist = durch Sonderregeln verboten
plan-slower = { -b }Dieser Plan dauert { $total }.{ -b }
plan-late = { -b }Dieser Plan dauert { $total }: { $late } zu lang.{ -b }
plan-unfinished = { $goal ->
    [home] { -b }Diese Züge enden nach { $total }, mit { $across } von { $people } daheim.{ -b }
   *[across] { -b }Diese Züge enden nach { $total }, mit { $across } von { $people } am fernen Ufer.{ -b }
}

heading-step = Zug
heading-way = Weg
heading-movers = Wer
heading-with-unit = { $heading } ({ $unit })
heading-who = Wer geht
heading-takes = Dauer
heading-elapsed = Bisher
heading-near = Nahes Ufer
heading-far = Fernes Ufer
step = { $number } { $way ->
   *[over] hin
    [back] zurück
}
party-others = +{ $count }
crossing-way = { " " }{ $way ->
   *[over] hinüber
    [back] zurück
},{ " " }

every-way = Alle Lösungen
torch-of = einer Fackel, die { $time } brennt
torch-just-enough = einer Fackel, die gerade reicht
count = { $count ->
    [0] { -b }Kein Ablauf{ -b } klappt mit { $torch }.
    [one] { -b }1 Ablauf{ -b } klappt mit { $torch }.
   *[other] { -b }{ $digits } Abläufe{ -b } klappen mit { $torch }.
}
count-huge = { -b }Eine { $digits }-stellige Zahl von Abläufen{ -b } klappt mit { $torch }.
count-impossible = { $goal ->
    [home] { -b }Kein Ablauf{ -b } bringt alle heim, egal wie lange die Fackel brennt.
   *[across] { -b }Kein Ablauf{ -b } bringt alle hinüber, egal wie lange die Fackel brennt.
}
count-infinite = { -b }Unendlich viele Abläufe{ -b } klappen: Wer gar keine Zeit braucht, kann ewig hin- und hergehen.
every-digit = Alle Ziffern
listed-range = { $first } bis { $last }, die schnellsten zuerst
previous = Zurück
next = Weiter

## Play

play-too-many = { -b }Spielen kannst du mit bis zu 16 Personen.{ -b } Bei „Ansehen“ und „Warum“ dürfen es beliebig viele sein.
choose-a-puzzle = Rätsel wählen
game-start = { $goal ->
    [home] { -b }Bring alle in { $torch } heim.{ -b } Wähle, wer zuerst geht.
   *[across] { -b }Bring alle in { $torch } hinüber.{ -b } Wähle, wer zuerst geht.
}
game-start-without-torch = { $goal ->
    [home] { -b }Bring alle heim.{ -b } Wähle, wer zuerst geht.
   *[across] { -b }Bring alle hinüber.{ -b } Wähle, wer zuerst geht.
}
game-nothing-to-do = { -b }Alle sind schon daheim,{ -b } also muss niemand gehen.
game-on-the-way = Auf der Brücke: { $who }.
game-under-way = { $goal ->
    [home] { -b }{ $across } von { $people } daheim, nach { $total }.{ -b } Wer geht als Nächstes?
   *[across] { -b }{ $across } von { $people } drüben, nach { $total }.{ -b } { $way ->
           *[over] Wer geht als Nächstes hinüber?
            [back] Wer bringt die Fackel zurück?
        }
}
game-won-before = { -b }Das hast du schon gelöst, in { $total }.{ -b }
same-game = Gleiche Zeiten und Regeln sind dasselbe Spiel, egal mit welchem Titel und welchen Namen.
game-won = { -b }Geschafft, in { $total }!{ -b }
medal = { $medal ->
   *[shown] Mit Spicken gelöst
    [hinted] Mit Tipps gelöst
    [clean] Ohne Hilfe
    [perfect] Perfekt!
}
game-start-how-quickly = { $goal ->
    [home] { -b }Wie schnell bringst du alle heim?{ -b }
   *[across] { -b }Wie schnell bringst du alle hinüber?{ -b }
}
game-could-be-quicker = Es geht noch schneller.
how-much-quicker = Um wie viel?
days-solved = Gelöste Tage: { $count }.
next-at-midnight = Das nächste kommt um Mitternacht.
kept-crowds = Große Rätsel in diesem Browser
kept-crowds-advice = Sie sind zu lang für einen Link, daher behält dieser Browser sie, bis du sie entfernst.
kept-crowd = { $people }, { $date }
remove-for-good = { $name } entfernen? Ein Lesezeichen darauf öffnet sich dann nicht mehr.
yes-remove = Entfernen
your-progress = Dein Fortschritt
progress-advice = Er liegt nur in diesem Browser, und Safari löscht ihn nach einer Woche ohne Besuch. Die Datei enthält auch deine Sammlungen, aber keine Abgaben.
save-progress = Als Datei speichern
save-as-file = Als Datei speichern
merge-progress = Gespeicherte Datei hinzufügen
progress-merged = Der Fortschritt wurde zu deinem hinzugefügt.
progress-not-kept = Dein Fortschritt ließ sich nicht speichern: Der Speicher des Browsers ist voll oder gesperrt.
progress-merged-not-kept = Dieser Fortschritt ließ sich nicht speichern und bleibt nur, bis du die Seite verlässt oder neu lädst. Behalte die Datei.
progress-damaged = Das ist keine vollständige Fortschrittsdatei, also wurde nichts geändert.
game-nothing-quicker = Schneller geht es nicht.
game-quicker-possible = Es geht noch schneller: Die Bestzeit ist { $total }.
game-lost = { -b }Die Fackel ist erloschen.{ -b }
game-caught = Die Zombies haben die Brücke erreicht.
game-went-wrong = Bei Überquerung { $crossing } ging zum ersten Mal Zeit verloren.
game-replay = { -b }Eine Aufzeichnung: Diese Züge dauern { $total }.{ -b }
replay-is-not-yours = Diese Züge wurden nicht hier gespielt und zählen deshalb nicht.
game-shown-best = { -b }Der beste Ablauf dauert { $total }.{ -b }
game-shown-finish = { -b }Die beste Fortsetzung endet bei { $total }.{ -b }
game-shown-in-time = Die Fackel reicht.
game-shown-late = Das ist { $late } zu lang.

game = Spiel
rules = Regeln
choice = { $name }, { $facts }
time-and-weight = { $time }, Gewicht { $weight }
on-near-bank = Am nahen Ufer
on-far-bank = Am fernen Ufer
is-home = { $place } und daheim
is-not-home = { $place } und noch nicht daheim
cross = Los
cross-in = Los: { $time }
undo-move = Zug zurück
redo-move = Zug vor
restart = Neustart
hint = Tipp
more = Mehr
give-up = Aufgeben
play-again = Noch einmal
play-it-yourself = Selbst spielen
next-puzzle = Nächstes Rätsel
another-puzzle = Anderes Rätsel
send-result = Ergebnis senden
see-the-reason = Zur Erklärung

show-answer-question = Lösung zeigen?
show-answer-warning = Du hast dieses Rätsel noch nicht gelöst. Wenn du nachsiehst, steht das in deinem Ergebnis.
show-answer = Lösung zeigen
keep-trying = Weiterknobeln
whose-game = Dein Spiel ersetzen?
whose-game-warning = Diese Züge kamen mit einem Link, und du hast hier ein eigenes Spiel. Wenn du von ihnen aus weiterspielst, ersetzen sie deins und zählen als Vorsprung.
keep-own-game = Zurück zu meinem Spiel
adopt-linked-game = Von hier weiterspielen

score-unaided = { $tries ->
    [one] im ersten Versuch
   *[other] in { $tries } Versuchen
}, ohne Hilfe
score-aided = { $tries ->
    [one] im ersten Versuch
   *[other] in { $tries } Versuchen
}, mit { $help }
help-hints = { $count ->
    [one] 1 Tipp
   *[other] { $count } Tipps
}
help-head-start = einem Vorsprung
help-answer = einem Blick in die Lösung
score-finished = Alle drüben, { $score }.
score = Gelöst { $score }.
result-line = Brücke & Fackel: gelöst { $score }. Schaffst du es auch?
result-lines =
    { $line }
    { $strip }
result-line-finished = { $goal ->
    [home] { $page }: alle daheim in { $total }, { $score }. Schaffst du es schneller?
   *[across] { $page }: alle drüben in { $total }, { $score }. Schaffst du es schneller?
}
result-line-titled = Brücke & Fackel, „{ $title }“: gelöst { $score }. Schaffst du es auch?
result-line-day = Brücke & Fackel Nr. { $number }: gelöst { $score }. Schaffst du es auch?

your-moves = Deine Züge
the-moves = Die Züge
review = Analyse
review-all-best = Keine dieser Überquerungen hat Zeit verschenkt.
yours = Du
replay = Aufzeichnung
heading-grade = Wertung
grade-best = Optimal
grade-shown = Gezeigt
grade-wastes = { $time } zu viel
only-first-moves = Nur die ersten { $count } sind aufgeführt.

## Dialogs

close = Schließen
copied = Kopiert.
not-copied = Der Browser wollte nicht kopieren. Markiere den Text und kopiere ihn selbst.

play-a-new-one = Ein neues spielen
today-number = Heute, Nr. { $number }
day-number = Nr. { $number }
day-details = { $date } · { $level }
past-days = Frühere Tage
earlier-month = Voriger Monat
later-month = Nächster Monat
calendar-day = { $date }, Nr. { $number }{ $state ->
   *[new] { "" }
    [begun] , begonnen
    [solved] , gelöst
}
calendar-advice = Jede Woche fängt am Montag leicht an und wird bis Sonntag immer schwerer.
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
with-twists = Mit Sonderregeln
on-both-banks = An beiden Ufern
made-to-order = Nach Maß
setter-people = Personen
setter-total = Bestzeit
setter-not-whole = „{ $field }“ muss eine ganze Zahl ab 1 sein oder leer bleiben
any = Egal
level = Stufe
one-way-means = Pläne mit denselben Überquerungen in anderer Reihenfolge zählen als ein Weg.
exactly-one-way = Genau eine Lösung
searching = Wird gesucht
use-this-puzzle = Übernehmen
find-another = Weitersuchen
the-course = Der Kurs
famous-puzzles = Berühmte Rätsel
sizes = Andere Größen
sizes-caption = Die wenigsten Überquerungen für jede Größe und Brücke. Wähle ein Feld, um es zu öffnen.
size-cell = { $size }, { $capacity } zugleich: { $fewest }
no-schedule = nie
set-progress = { $solved } von { $puzzles } gelöst
up-next = Jetzt dran
solved = , gelöst

share-challenge-effect = Der Link öffnet „Spielen“ und verrät nichts.
share-question-effect = Der Link stellt das Rätsel, mit den Reglern, und verrät nichts.
include-answer = Mit der Lösung
ask-how-quickly = „Wie schnell?“ fragen
share-how-quickly-effect = Er öffnet das Spiel und verrät die Zielzeit nicht.
include-moves = Mit meinen Zügen
share-torch-too-short = Dieses Rätsel ist nicht zu schaffen: Eine Fackel für { $torch } reicht nicht.
share-impossible = Dieses Rätsel ist mit keiner Fackel zu schaffen.
use-enough-torch = Eine Fackel nehmen, die reicht
not-sent = Der Browser wollte nicht senden. Kopiere es stattdessen.
result-copied = Kopiert: im Chat einfügen
qr-heading = QR-Code
pictures = Bilder
share-solution-effect = Der Link öffnet „Ansehen“ und spielt die Lösung ab.
share-explanation-effect = Der Link öffnet „Warum“.
share-moves-effect = Der Link öffnet „Spielen“, mit deinen bisherigen Zügen.
share-local = Die Seite läuft auf localhost, deshalb funktioniert dieser Link nur auf diesem Gerät. Stell die Seite online, um sie zu teilen.
share-too-long = Dieses Rätsel ist zu lang für einen zuverlässigen Link: Mail- und Chat-Apps würden ihn abschneiden. Speichere es als Datei. Mit „Rätsel einfügen“ lässt sie sich wieder öffnen.
link = Link
copy-link = Link kopieren
send = Senden…
result = Ergebnis
copy-result = Ergebnis kopieren
embed = In eine andere Seite einbetten
embed-code = Einbettungscode
copy-embed-code = Code kopieren
in-words = Das Rätsel als Text
copy-words = Text kopieren
qr-code = Der Link als QR-Code
qr-too-long = Dieser Link ist zu lang für einen QR-Code.

export = Export
schedule-as-text = Ablauf als Text
copy-as-text = Als Text kopieren
download-text = Text speichern
download-csv = CSV speichern
download-json = JSON speichern
save-the-puzzle = Rätsel speichern
preparing = Wird vorbereitet…

paste-box = Ein Rätsel, eine Liste, Zellen oder ein Link
paste-example =
    Ein Rätsel als Text: Ann braucht 1 min, Bo braucht 2…

    oder eine Liste: 1, 2, 5, 10

    oder Zellen aus einer Tabelle oder ein Link
choose-a-file = Datei wählen
or-drop-a-file = oder hierher ziehen: Text, CSV oder ein gespeichertes Rätsel
long-paste = Ein langer Text
preview-people = { $people ->
    [one] { -b }1 Person{ -b } an einer Brücke für { $capacity }.
   *[other] { -b }{ $people } Personen{ -b } an einer Brücke für { $capacity }.
}
heading-name = Name
heading-time = Zeit
heading-weight = Gewicht
first-is-count = Ist die Anzahl: weglassen
first-is-time = Als Zeit behalten
clear = Leeren
column = Spalte { $number }
use-row = Zeile { $number } nehmen
round-decimals = Auf drei Stellen runden
commas-are-decimal = Die Kommas sind Dezimalzeichen
open-famous = „{ $title }“ öffnen
check-as-answer = Als Lösung prüfen
draft-of-riddle = { -b }Das ist ein Entwurf.{ -b } Nur die markierten Wörter wurden verwendet. Ändere, was nicht stimmt, und ergänze fehlende Regeln.
the-riddle = Das Rätsel, mit markierten verwendeten Wörtern
choose-point-again = Neu wählen, was der Punkt bedeutet
column-unused = Nicht verwendet

a-random-crowd = Eine Zufallsgruppe
how-many-people = Wie viele Personen
crowd-limit = bis zu 1.000.000
use-this-crowd = Übernehmen

everyone = Alle
find-someone = Name oder Zeit suchen
nobody-found = Niemand hat diesen Namen oder diese Zeit.
found-range = { $first } bis { $last } von { $count }

check-a-schedule = Ablauf prüfen
schedule = Ablauf
schedule-example =
    Füge eine ganze Lösung ein, etwa die eines Chatbots, oder schreib eine mit Buchstaben, Namen oder Zeiten:
    AB B BC …
    Ann + Bo ->, Bo <-, …
    { "{1,5} + {5} + …" }
which-schedule = Welcher Ablauf
schedule-from = Der ab Zeile { $line }
counted-first = Die erste Zahl zählt { $who }
review-this-schedule = Ablauf analysieren
review-too-long = Eine Analyse geht für bis zu 1.000 Überquerungen.
draft-of-answer = { -b }Das ist ein Entwurf.{ -b } { $reason } Ändere, was nicht stimmt, und bestätige dann die Züge.
steps-are-right = Die Züge stimmen
add-a-step = Zug hinzufügen
add-step-before = Zug davor einfügen
remove-step = Entfernen
nobody-yet = Wähle, wer geht
change-step = Zug { $number } ändern
steps-as-read = Meine Änderungen verwerfen
my-earlier-steps = Meine Züge zurückholen
more-steps = Nicht gezeigte Züge: { $count }

## Why: the plans

why-twists = Was die Sonderregeln ändern
plain-plan = Der beste Plan ohne Sonderregeln
why-plans = Drei Pläne, ein Maßstab
plans-two-rules = Es gibt zwei Faustregeln. Beim naheliegenden Plan begleitet die schnellste Person alle anderen. Beim Paarplan gehen die Langsamsten immer zusammen, und die beiden Schnellsten pendeln mit der Fackel.
plans-table = Wo bei jedem Plan die Zeit bleibt
plans-ferrying = Zum Pendeln zählt jeder Rückweg und jeder Hinweg, von dem später alle zurückkehren.
heading-plan = Plan
heading-crossings = Züge
heading-carrying = Hinbringen
heading-ferrying = Pendeln
heading-total = Gesamt
rule-of-thumb = { $plan ->
   *[obvious] Der naheliegende Plan
    [pairing] Der Paarplan
}
loss-not-allowed = { $plan } würde gegen { $rules ->
    [weights] die Gewichtsgrenze
   *[twists] eine Sonderregel
} verstoßen.
loss-none = { $plan } ist nicht zu schlagen.
loss-carrying = { $plan } verliert { $lost }, und zwar nur beim Hinbringen.
loss-ferrying = { $plan } verliert { $lost }, und zwar nur beim Pendeln mit der Fackel.
loss-both = { $plan } verliert { $lost }: Er braucht { $carrying } mehr fürs Hinbringen und { $ferrying } mehr fürs Pendeln mit der Fackel.
loss-carrying-less-ferrying = { $plan } verliert { $lost }: Er braucht { $carrying } mehr fürs Hinbringen und spart nur { $ferrying } beim Pendeln mit der Fackel.
loss-ferrying-less-carrying = { $plan } verliert { $lost }: Er braucht { $ferrying } mehr fürs Pendeln mit der Fackel und spart nur { $carrying } beim Hinbringen.

## Why: the decision. $a and $b are the two fastest, and $y and $z the two slowest.

go-deeper = Mehr dazu
why-decision = Die eine Entscheidung
the-idea = Wer von zweien langsamer ist, bestimmt das Tempo. Gehen die beiden Langsamsten also { -b }zusammen,{ -b } kostet eine ihrer Zeiten nichts. Dann muss drüben aber schon eine schnelle Person warten, um die Fackel zurückzubringen, und auch das hat seinen Preis.
tip-the-balance = Zieh an { $name }, bis die Waage kippt
balance = Eine Waage, mit { $together } für „zusammen“ gegen { $escorted } für „begleitet“.
together = Zusammen
escorted = Begleitet
together-wins = „Zusammen“ gewinnt, mit { $lead } Vorsprung.
escorted-wins = „Begleitet“ gewinnt, mit { $lead } Vorsprung.
tactics-tie = Gleichstand: Beides ist optimal.
together-story = { $a } und { $b } gehen hinüber, { $a } kehrt zurück, { $y } und { $z } gehen hinüber, { $b } kehrt zurück.
escorted-story = { $a } bringt { $z } hinüber und kehrt zurück, bringt dann { $y } hinüber und kehrt zurück.
tactics-compared = Das sind die beiden Arten, { $y } und { $z } hinüberzubringen und die Fackel für die Übrigen zurückzuholen. Beide kosten die Zeit von { $z } und einen Rückweg von { $a }. Der Rest kommt auf die Waage: zweimal { $b } gegen { $a } plus { $y }. Die leichtere Seite gewinnt.
decision-three = Bei drei Personen gibt es nichts zu entscheiden: Die schnellste bringt eine hinüber, kehrt zurück und holt die andere. Kommt eine vierte dazu, haben die beiden Langsamsten die Wahl.
why-rounds = Runde für Runde, und die Rekursion
rounds-add-up = Nach jeder Runde bleibt dasselbe Rätsel ohne die beiden Langsamsten, bis höchstens drei übrig sind. Alles zusammen ergibt { $total }. Wähle eine Runde, um sie in der Szene zu sehen.
round = Runde { $number }
so-far = bisher { $time }
rounds-skipped = { $count ->
    [one] 1 weitere Runde, Dauer: { $time }
   *[other] { $count } weitere Runden, Dauer: { $time }
}
recurrence =
    sortiere: t1 ≤ t2 ≤ … ≤ tn

    T(1) = t1
    T(2) = t2
    T(3) = t1 + t2 + t3
    T(n) = T(n−2) + min(
      t1 + 2·t2 + tn,     zusammen
      2·t1 + t(n−1) + tn  begleitet
    )

why-roles = Wer was macht
roles-wide = Bei jeder Überquerung zählt nur die längste Zeit, also kosten die Langsamen in vollen Gruppen am wenigsten. In einer vollen Gruppe ist aber kein Platz für jemanden, der die Fackel zurückbringt. Deshalb pendeln die Schnellsten: Jede schnelle Person, die am fernen Ufer wartet, macht eine volle Gruppe möglich.
roles-weighed = Bei jeder Überquerung zählt nur die längste Zeit, also kosten die Langsamen zusammen am wenigsten. Die Gewichtsgrenze entscheidet, wer zusammen gehen kann. So trägt manchmal besser eine leichte Person die Fackel als eine schnelle.
roles-both-banks = Nicht alle wollen in dieselbe Richtung, also kann jede Überquerung jemanden heimbringen. Es zählt nur die langsamste Person, deshalb gehen Langsame mit demselben Ziel am besten zusammen. Wer schnell ist, verlässt sein Zuhause vielleicht wieder, um die Fackel zu bringen.
roles-shuttle = Pendeln hin und her
roles-once = Gehen nur einmal
roles-never = Bleiben stehen
roles-times = { $count }-mal
roles-more-crossings = Hier geht es mit mehr Überquerungen schneller: Der beste Ablauf hat { $crossings } und dauert { $total }, der naheliegende Plan hat nur { $obvious_crossings } und dauert { $obvious_total }. Die zusätzlichen gehen schnell und ersparen langsame.
roles-no-extra = Zusätzliche Überquerungen der Schnellsten können langsame ersparen, aber hier ist das nicht nötig: Es geht mit { $crossings ->
    [one] 1 Überquerung
   *[other] { $crossings } Überquerungen
}.

## Why: the proof

why-proof = Warum es nicht schneller geht
why-impossible = Warum es nicht zu schaffen ist
stuck = { $count ->
    [one] Niemand kommt vom Start weg.
   *[other] { -b }Nur diese { $count } Stellungen sind erreichbar,{ -b } und keine ist das Ziel. Jede andere Überquerung bricht eine Regel. Wähle eine Stellung, um zu sehen, warum.
}
crossings-from-chosen = Überquerungen von der markierten Stellung
leads-to-map = Das führt nur zu einer anderen Stellung der Karte.
bound-on-trust = Einen Schritt übernehmen wir ohne Beweis aus Günter Rotes Aufsatz „Crossing the Bridge at Night“ (2002): Es gibt einen besten Ablauf, bei dem immer zwei hinübergehen und eine Person zurück. Er hat also { $crossings } Überquerungen, { $trips } davon hinüber. Der Rest ist Abzählen.
bound-pairs = Ein Hinweg ohne { $fastest } heißt „Paar“. Hier steht die kleinste Gesamtzeit für jede Anzahl von Paaren. Noch mehr Paare würden nur Zeit kosten.
pairs = { $count ->
    [one] 1 Paar
   *[other] { $count } Paare
}
the-least = { $time }, das Minimum
bound-counting = { $pairs ->
    [one] Abzählen, mit 1 Paar
   *[other] Abzählen, mit { $pairs } Paaren
}
bound-area = Stell die Überquerungen als Säulen nebeneinander, jede so hoch, wie sie dauert: Ihre Fläche ist die Gesamtzeit. Zähle diese Fläche nun Schicht für Schicht. Kein Ablauf kann eine Schicht schmaler machen, als sie hier ist.
bound-in-general = Bei n Personen und k Paaren dauern alle 2n − 3 Überquerungen mindestens so lange, wie { $fastest } braucht. Bei mindestens n − 1 + k ist jemand anderes dabei. Und die m Langsamsten brauchen mindestens m − k Überquerungen und mindestens die Hälfte von m.
bound-conclusion = Die Schichten ergeben { $area }, also ist kein Ablauf mit { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paaren
} schneller. Das Minimum über alle Anzahlen von Paaren ist { $best }, und genau so lange dauert der beste Ablauf.
staircase = Die Überquerungen als Säulen, in Schichten zerlegt. Der Text darunter beschreibt jede Schicht.
staircase-axis = { $crossings } Überquerungen, längste zuerst
product = { $count } × { $time }
the-layers = Die Schichten
heading-layer = Schicht
heading-layer-crossings = Züge, die so lange dauern
heading-area = Fläche
layer-area = { $count } × { $time } = { $area }
floor-at-least = Mindestens { $crossings }.
floor-every-crossing = Bei jeder Überquerung geht jemand.
floor-not-only-the-fastest = { $pairs ->
    [0] Auf jedem Hinweg ist jemand anderes als { $fastest } dabei.
   *[other] Auf jedem Hinweg ist jemand anderes als { $fastest } dabei, und für jedes Paar muss einmal jemand anderes zurück.
}
floor-the-slowest-crosses = Die langsamste Person muss hinüber.
floor-two-at-a-time = Die { $slow } Langsamsten gehen bestenfalls zu zweit.
floor-only-as-pairs = { $pairs ->
    [0] Ohne Paare brauchen die { $slow } Langsamsten je einen eigenen Hinweg.
    [one] Zwei der { $slow } Langsamsten gehen nur als Paar zusammen, und das spart höchstens 1 Hinweg.
   *[other] Zwei der { $slow } Langsamsten gehen nur als Paar zusammen, und das spart höchstens { $pairs } Hinwege.
}

## Why: what if

why-what-if = Was wäre, wenn
whose-time = Wessen Zeit sich ändert
about = ≈{ $number }
power-of-ten = { $figures }e{ $power }
curve = Die Bestzeit in Abhängigkeit von der Zeit, die { $name } braucht. Die Punkte stehen in der Tabelle darunter.
curve-caption = Die Bestzeit (senkrecht) und die Zeit von { $name } (waagerecht), in { $unit }. Der Ring zeigt das jetzige Rätsel.
curve-torch = Fackel: { $time }
curve-never-fits = Egal wie schnell { $name } ist: Eine Fackel für { $torch } reicht nicht.
curve-always-fits = Eine Fackel für { $torch } reicht, egal wie langsam { $name } ist.
curve-fits-up-to = Eine Fackel für { $torch } reicht, solange { $name } höchstens { $time } braucht. Jeder Regler ist bis zu seiner eigenen Grenze eingefärbt.
curve-sampled = Bei so vielen Personen werden nur die markierten Punkte berechnet.
curve-corners = Je öfter { $name } das Tempo bestimmt, desto steiler ist die Linie. An einem Knick zieht { $name } mit jemandem gleich, oder der beste Plan wechselt.
curve-flat = { $goal ->
    [home] Wo sie flach ist, bleibt { $name } stehen oder geht nur mit einer langsameren Person.
   *[across] Wo sie flach ist, geht { $name } immer nur mit einer langsameren Person.
}
chart-as-table = Das Diagramm als Tabelle
heading-their-time = Gehzeit
heading-best-total = Bestzeit
another-bridge = Mit einer anderen Brücke
holds = Platz für { $capacity }
impossible = unmöglich
as-now = { $total }, wie jetzt

## Why: the search. $bank is near or far, and $algorithm is depth, breadth, dijkstra or astar.

why-search = So sucht ein Computer
search-introduction = Eine Stellung sagt, wer an welchem Ufer ist und wo die Fackel ist. Ein Computer untersucht eine Stellung nach der anderen und merkt sich, wohin jede Überquerung führt. Was er schon gesehen, aber noch nicht untersucht hat, steht auf seiner Warteliste.
search-too-many = Eine Suche geht die Stellungen einzeln durch, deshalb wird sie nur für bis zu 16 Personen gezeigt, oder 20, wenn die meisten austauschbar sind.
search-table-alone = Schritt für Schritt lässt sich eine Suche bei bis zu { $most } Personen verfolgen, bei wenigen Stellungen auch bei mehr. Hier siehst du, wie jede ausgeht.
which-search = Welche Suche
algorithm = { $algorithm ->
    [depth] Tiefensuche
    [breadth] Breitensuche
   *[dijkstra] Dijkstra
    [astar] A*
}
algorithm-rule = { $algorithm ->
    [depth] Die Suche folgt einer Kette von Überquerungen, so weit es geht, und merkt sich die besuchten Stellungen. Eine davon betritt sie nur wieder, wenn sie früher ankommt, denn dann könnte die Fackel reichen. Sie kehrt um, wenn die Fackel ausgehen würde, und hört beim ersten Ablauf auf, der klappt.
    [breadth] Die Suche nimmt die Stellungen in der Reihenfolge, in der sie sie gefunden hat: erst alle, die eine Überquerung entfernt sind, dann zwei und so weiter. Auf die Zeit achtet sie nie.
   *[dijkstra] Die Suche nimmt immer die Stellung, die in der kürzesten Zeit erreicht wurde. Ist zum ersten Mal das Ziel an der Reihe, geht es also nicht schneller.
    [astar] Die Suche nimmt die Stellung, bei der bisherige Zeit plus geschätzte Restzeit am kleinsten ist. Die Schätzung schickt die Wartenden in vollen Gruppen hinüber, die Langsamsten zuerst, und addiert nur die unbedingt nötigen Rückwege, im schnellsten Tempo. Das ist nie zu viel, also ist die erste Lösung die beste.
}
restart-search = Suche neu starten
search-back = Schritt zurück
play-search = Suche abspielen
pause-search = Suche anhalten
next-step = Schritt vor
finish-search = Suche abschließen
position-start = Der Start
position = { $who } drüben, Fackel am { $bank ->
   *[near] nahen Ufer
    [far] fernen Ufer
}
position-on-both-banks = Am fernen Ufer: { $who }; Fackel am { $bank ->
   *[near] nahen
    [far] fernen
} Ufer
position-all-near = Alle am nahen Ufer
search-step = { -b }Schritt { $number }.{ -b } { $position }, nach { $time }.
search-found = { -b }Gefunden: { $total },{ -b } mit { $crossings ->
    [one] 1 Überquerung
   *[other] { $crossings } Überquerungen
}, in Schritt { $steps }.
search-found-crossings = { -b }Gefunden: { $total },{ -b } in Schritt { $steps }.
search-exhausted = { -b }Nichts gefunden.{ -b } Nach Schritt { $steps } ist keine Stellung mehr zu untersuchen.
search-stopped = { -b }An der Grenze von { $steps } Schritten abgebrochen,{ -b } ohne Ergebnis.
crossings-from-here = Überquerungen von hier aus
fate = { $fate ->
   *[added] auf die Warteliste
    [improved] schnellerer Weg dorthin
    [known] schon gesehen
    [too-late] die Fackel ginge aus
}
frontier = Warteliste, nächste zuerst: { $count }
settled-positions = Erledigt, neueste zuerst: { $count }
opened-positions = Untersucht, neueste zuerst: { $count }
cost-and-estimate = { $cost }+{ $estimate }

searches-compared = Die vier Suchen im Vergleich
searches-and-torch = Nur die Tiefensuche achtet auf die Fackel. Die anderen suchen einen Weg hinüber, egal wie lange er dauert.
heading-search = Suche
heading-opened = Untersucht
stopped-at-limit = an der Grenze abgebrochen
found-nothing = nichts gefunden
teaches-first-is-slower = Die erste Lösung muss nicht die beste sein: Die Tiefensuche hört bei { $total } auf, die Bestzeit ist aber { $best }.
teaches-first-is-best = Hier ist die erste Lösung der Tiefensuche optimal. Das muss nicht so sein: Lass die Fackel etwas länger brennen und sieh selbst.
teaches-torch-too-short = Die Tiefensuche findet nichts, weil die Fackel für keinen Ablauf reicht.
teaches-depth-wanders = Die Tiefensuche findet immer wieder schnellere Wege zu besuchten Stellungen und muss sie dann erneut untersuchen.
teaches-fewest-is-slower = Die wenigsten Überquerungen ergeben nicht immer die kürzeste Zeit: { $crossings } dauern hier länger als { $best_crossings }.
teaches-fewest-is-blind = Die wenigsten Überquerungen ergeben nicht immer die kürzeste Zeit: Die Breitensuche kann solche Abläufe nicht unterscheiden und kommt auf { $total }.
teaches-fewest-is-best = Die wenigsten Überquerungen ergeben nicht immer die kürzeste Zeit, hier aber schon.
teaches-estimate-saves = A* findet die Bestzeit so sicher wie Dijkstra und untersucht dabei { $saved ->
    [one] 1 Stellung
   *[other] { $saved } Stellungen
} weniger.
teaches-no-way = Gehen einer Suche die Stellungen aus, hat sie bewiesen, dass es nicht zu schaffen ist.
teaches-too-large = Jede weitere Person verdoppelt die Zahl der Stellungen, und hier sind es so viele, dass diese Suchen nicht fertig werden.

map-too-many = Die Karte wird nur gezeichnet, wenn höchstens { $most } Stellungen erreichbar sind, bei bis zu 20 Personen.
show-finished-map = Fertige Karte zeigen
map-key = Jede Stellung zeigt links das nahe Ufer und rechts das ferne, mit einer Flamme auf der Seite der Fackel.
map-key-so-far = { $counted ->
    [crossings] Ihre Zahl zählt die Überquerungen bis dorthin.
   *[time] Ihre Zahl ist die Zeit bis dorthin.
}
map-key-search = Orange ist gerade dran, Blau ist untersucht, und Gestricheltes steht auf der Warteliste.
map-key-finished = { $counted ->
    [crossings] Ihre Zahl zählt die wenigsten Überquerungen bis zum Ziel. Die Wege in Orange sind die besten, und für die gestrichelten reicht die Fackel.
   *[time] Ihre Zahl ist die kürzeste Restzeit. Die Wege in Orange sind die besten, und für die gestrichelten reicht die Fackel.
}
map-of-search = Suche: { $algorithm }.
map-of-positions = Erreichbare Stellungen: { $count }.
map-position = { $position }, { $state }
map-to-go = noch { $time }, { $route }
map-so-far = { $state }, nach { $time }
node-state = { $state ->
    [in-hand] gerade dran
    [settled] untersucht
    [frontier] auf der Warteliste
   *[unseen-yet] noch nicht gesehen
    [reached] erreicht
}
route = { $route ->
   *[too-slow] zu langsam
    [fits] die Fackel reicht
    [quickest] auf einem besten Weg
}

## Pictures

picture = Bild
picture-of = { $kind ->
   *[puzzle] Bild des Rätsels
    [scene] Bild der Szene
    [timeline] Bild der Zeitleiste
    [map] Bild der Karte
}
save-as-svg = Als SVG speichern
save-as-png = Als PNG speichern
save-as-gif = Als GIF speichern
cancel = Abbrechen
gif-would-spoil = Ein GIF zeigt die Überquerungen. Löse das Rätsel erst, oder sieh dir die Lösung an.
gif-nothing-moves = Niemand geht hinüber, also gibt es nichts zu zeigen.
gif-too-large = Ein GIF kann bis zu 20 Personen und { $most } Überquerungen zeigen.
gif-not-sent = Der Browser hat es nicht gesendet. Sende stattdessen die gespeicherte Datei.
card-torch = Ohne die eine Fackel kommt niemand hinüber.
plan-and-total = { $plan }: { $total }
timeline-key = Ein hoher Block ist ein Hinweg, ein niedriger ein Rückweg.
tag-is = { $tag } ist { $name }.
show-the-room = Groß für alle zeigen
scan-this = Zum Öffnen scannen

## Worksheets, and the puzzle in words

worksheets = Arbeitsblätter
pack-source = { $source ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
   *[mix] Gemischt
    [this] Dieses Rätsel
}
puzzles-to-a-sheet = Pro Blatt
different-sheets = Varianten
print = Drucken
other-puzzles = Andere Rätsel
previous-puzzles = Die vorigen
pack-is-ready = { $sheets ->
    [one] Gedruckt wird dieses Blatt, danach die Lösungen.
   *[other] Gedruckt werden { $sheets } verschiedene Blätter, danach die Lösungen. Dies ist das erste.
}
first-sheet = Das erste Blatt
link-to-pack = Ein Link zu diesen Arbeitsblättern
worksheet-too-large = Auf ein Arbeitsblatt passen bis zu { $most } Personen.
sheet-number = Blatt { $number }
pupil-name = Name:
numbered = { $number }. { $text }
scan-to-play = Scannen und spielen
answer-key = Lösungen
answer-key-to = Lösungen: { $name }
key-advice = Jede Zeile ist ein bester Ablauf, mit der bisherigen Zeit nach jeder Überquerung. Andere können genauso schnell sein.
print-again = Um ein Blatt noch einmal zu drucken: { $link }
what-to-print = Was drucken
print-everything = Alle Blätter und die Lösungen
print-only = Nur Blatt { $number }
print-sheets = Nur die Blätter
print-key = Nur die Lösungen
sheets-are-ready = { $sheets ->
    [one] Gedruckt wird dieses Blatt, ohne die Lösungen.
   *[other] Gedruckt werden { $sheets } verschiedene Blätter, ohne die Lösungen. Dies ist das erste.
}
key-is-ready = Gedruckt werden nur die Lösungen.
sheet-is-ready = Gedruckt wird nur Blatt { $number }, ohne die Lösungen.

story-rules = Es ist Nacht, und es gibt nur eine Fackel. Ohne sie kommt niemand über die Brücke, und werfen kann man sie nicht. Auf die Brücke { $capacity ->
    [one] passt nur 1 Person
   *[other] passen { $capacity } Personen zugleich
}. Wer zusammen geht, geht im Tempo der langsamsten Person.
question-in-time = { $goal ->
    [home] Schaffen es alle heim, bevor sie erlischt?
   *[across] Schaffen es alle hinüber, bevor sie erlischt?
}
question-how-quickly = { $goal ->
    [home] Wie schnell schaffen es alle heim?
   *[across] Wie schnell schaffen es alle hinüber?
}
question-how-few = { $goal ->
    [home] Mit wie wenigen Überquerungen kommen alle heim?
   *[across] Mit wie wenigen Überquerungen kommen alle hinüber?
}

## The day's puzzle. Its title hints at one of its twists.

day-title = { $key ->
    [carriers-1] Ruhige Hände
    [carriers-2] Der Fackelzug
    [carriers-3] Vorsicht, heiß!
    [carriers-4] Wer hütet die Flamme?
    [apart-1] Der Streit
    [apart-2] Eine alte Fehde
    [apart-3] Die kalte Schulter
    [apart-4] Zwei sind schon zu viel
    [timid-1] Bleib bei mir
    [timid-2] Eulen im Geäst
    [timid-3] Höhenangst
    [timid-4] Nie allein
    [guard-1] Um des lieben Friedens willen
    [guard-2] Wie Hund und Katze
    [guard-3] Ein wachsames Auge
    [guard-4] Unter Aufsicht
    [outnumber-1] Gemeinsam stark
    [outnumber-2] Überstimmt
    [outnumber-3] Wir und die anderen
    [outnumber-4] Ein brüchiger Frieden
    [load-1] Knarrende Planken
    [load-2] Morsche Seile
    [load-3] Zurück vom Markt
   *[load-4] Mit Sack und Pack
}
usual-names = Ann, Ali, Ada, Abe, Amy, Bo, Bea, Ben, Bay, Bao, Cy, Cam, Cal, Cleo, Cai, Di, Dev, Dot, Dan, Dee, Ed, Eva, Eli, Emi, Ege, Flo, Fay, Finn, Fen, Fia, Gus, Gia, Guy, Gil, Gwen

## The course. A cast has a name for each person, between commas.

chapter = { $chapter ->
   *[plain] Eine Brücke, eine Fackel
    [bridges] Andere Brücken
    [twists] Sonderregeln, eine nach der anderen
    [rivers] Die alten Flussrätsel
    [meeting] Kommen und Gehen
    [tangles] Wirrwarr an beiden Ufern
}
lesson-place = Lektion { $number } von { $lessons }

lesson-first-steps-title = Erste Schritte
lesson-first-steps-cast = Ann, Bo, Cem
lesson-first-steps-story = Die drei waren zu lange draußen, und der Heimweg führt über die Schlucht.
lesson-first-steps-remark = Jemand muss die Fackel zurückbringen, am besten also die schnellste Person.

lesson-classic-title = Der Klassiker
lesson-classic-remark = Gehen die beiden Langsamsten zusammen, kostet eine ihrer Zeiten nichts.

lesson-one-hour-title = Eine Stunde
lesson-one-hour-remark = Lass zuerst eine schnelle Person am fernen Ufer, die später die Fackel zurückbringt.

lesson-hare-title = Der Hase und drei Schildkröten
lesson-hare-cast = Hase, Moos, Farn, Stein
lesson-hare-story = Hase hat versprochen, auf die Schildkröten zu warten, und bereut es jetzt schon.
lesson-hare-remark = Für Paare braucht es zwei Schnelle. Ist nur eine Person schnell, lohnt sich das Begleiten mehr.

lesson-odd-numbers-title = Ungerade Zahlen
lesson-odd-numbers-cast = Amy, Bao, Cem, Dan
lesson-odd-numbers-story = Vier Mathe-Asse streiten über den besten Heimweg. Vielleicht haben alle recht.
lesson-odd-numbers-remark = 2 mal 3 ist so viel wie 1 plus 5, also geht es zusammen und begleitet gleich schnell.

lesson-family-title = Eine Familie zu fünft
lesson-family-remark = Bilde Paare, bei den Langsamsten angefangen. Wer übrig bleibt, wird begleitet.

lesson-half-dozen-title = Ein halbes Dutzend
lesson-half-dozen-cast = Arne, Bea, Cem, Dana, Eli, Fee
lesson-half-dozen-story = Der Chor kommt von einem Konzert zurück, und niemand will im Dunkeln singen.
lesson-half-dozen-remark = Ein Ablauf kann beide Taktiken mischen: Die beiden Langsamsten gehen zusammen, die nächsten beiden begleitet.

lesson-seven-title = Sieben Reisende
lesson-seven-cast = Ann, Bo, Cem, Dana, Ed, Flo, Gus
lesson-seven-story = Nach der langen Wanderung sind alle müde, nur Ann nicht.
lesson-seven-remark = Bring die beiden Langsamsten hinüber, und es bleibt dasselbe Rätsel ohne sie, Runde für Runde.

lesson-room-for-three-title = Platz für drei
lesson-room-for-three-cast = Pia, Kim, Olga, Max, Ute
lesson-room-for-three-story = Die Brücke wurde neu gebaut, und zwei flinke Kinder wollen sie drei gemächlichen Erwachsenen zeigen.
lesson-room-for-three-remark = Mehr Überquerungen können schneller sein: Hier schlagen fünf die Mindestzahl von drei.

lesson-seven-wide-title = Sieben auf breiter Brücke
lesson-seven-wide-cast = Ada, Ben, Carl, Dora, Eva, Finn, Gina
lesson-seven-wide-story = Zwei Ortskundige führen fünf Gäste von den Höhlen ins Tal.
lesson-seven-wide-remark = Füll die Brücke mit den Langsamsten, und gib den freien Platz einer Begleitung.

lesson-heavy-packs-title = Schweres Gepäck
lesson-heavy-packs-cast = Ali, Bea, Cem, Dan
lesson-heavy-packs-story = Dieselben vier Zeiten wie im Klassiker, doch jetzt sind die Seile alt und die Rucksäcke voll.
lesson-heavy-packs-remark = Eine Gewichtsgrenze kann genau das Paar verbieten, das Zeit gespart hätte.

lesson-expedition-title = Die Expedition
lesson-expedition-cast = Amy, Bao, Cleo, Dana, Emi, Finn
lesson-expedition-story = Sechs kehren von einer Klettertour heim, die Taschen voller Steine.
lesson-expedition-remark = Mit Gewichten zählt nicht nur, wer langsam ist, sondern ebenso, wer zusammen gehen kann.

lesson-small-hands-title = Kleine Hände
lesson-small-hands-cast = Pia, Mia, Tom, Oma
lesson-small-hands-story = Pia ist mit Abstand am schnellsten, aber noch zu klein für Feuer. Oma braucht beide Hände für die Seile.
lesson-small-hands-remark = Ohne Fackel taugt auch die schnellste Person nicht als Begleitung. Das übernimmt die schnellste, die sie tragen kann.

lesson-not-speaking-title = Funkstille
lesson-not-speaking-cast = Ann, Bo, Cem, Dana, Ed
lesson-not-speaking-story = Dana und Ed haben sich beim Abendessen zerstritten, und ausgerechnet sie sind am langsamsten.
lesson-not-speaking-remark = Können die beiden Langsamsten nicht zusammen gehen, geht die langsamste Person mit der nächstbesten, und die andere wird begleitet.

lesson-afraid-title = Angst im Dunkeln
lesson-afraid-cast = Ada, Ben, Cleo, Dora, Eli
lesson-afraid-story = Ben hat etwas in den Bäumen gehört und klammert sich an den nächsten Ärmel.
lesson-afraid-remark = Wer nie allein ist, kann nicht drüben warten, um die Fackel zurückzubringen. Das übernimmt die nächstschnellste Person.

lesson-referee-title = Der Schiri
lesson-referee-cast = Arne, Bea, Carl, Dana, Eva
lesson-referee-story = Arne und Carl geraten aneinander, sobald Bea ihnen den Rücken kehrt.
lesson-referee-remark = Wer bei wem sein darf, gilt auch an den Ufern. Achte bei jeder Überquerung darauf, wer zurückbleibt.

lesson-away-match-title = Das Auswärtsspiel
lesson-away-match-cast = Ali, Bea, Cem, Dan, Emi
lesson-away-match-story = Ali und Dan spielen im einen Team, Bea und Emi im anderen. Cem wollte nur zuschauen.
lesson-away-match-remark = Zähle beide Teams an beiden Ufern. Wer zu keinem gehört, kann jederzeit gehen.

lesson-three-chefs-title = Viele Köche
lesson-three-chefs-cast = Amy, Bo, Cem, Dana, Ege, Flo
lesson-three-chefs-story = Dana, Ege und Flo kochen jeweils die beste Suppe im Tal und sagen das auch pausenlos.
lesson-three-chefs-remark = Müssen die Langsamen alle getrennt gehen, können die Schnellen mit ihnen gehen, ohne dass es Zeit kostet.

lesson-two-troubles-title = Doppelter Ärger
lesson-two-troubles-cast = Ann, Bao, Cem, Dora, Ed
lesson-two-troubles-story = Bao fürchtet sich, und die Gruselgeschichte kam von Ann.
lesson-two-troubles-remark = Bei zwei Sonderregeln bleibt für jemanden manchmal nur eine Möglichkeit. Finde sie zuerst und plane den Rest drum herum.

lesson-wolf-title = Wolf, Ziege und Kohlkopf
lesson-wolf-remark = Manchmal kommt man nur voran, wenn man jemanden wieder mit zurücknimmt. Alkuin von York stellte dieses Rätsel um das Jahr 800.

lesson-cartloads-title = Zwei schwer, zwei leicht
lesson-cartloads-remark = Die Jungen pendeln mit der Fackel: Vier Überquerungen bringen einen Soldaten hinüber, und der Rest ist wie zuvor.

lesson-smugglers-title = Drei gegen drei
lesson-smugglers-remark = Auf halbem Weg müssen zwei zusammen zurück. Der einzige Weg nach vorn sieht aus wie ein Rückschritt.

lesson-couples-title = Drei Paare
lesson-couples-remark = Das ist wieder drei gegen drei, nur verkleidet: Die Ehemänner dürfen nie in der Unterzahl sein.

lesson-outing-title = Der Familienausflug
lesson-outing-remark = Die zweite Hälfte ist die erste rückwärts. Bring erst die Jungen hinüber und mach dann alles noch einmal spiegelverkehrt.

lesson-oncoming-title = Gegenverkehr
lesson-oncoming-cast = Amy, Bo, Curt, Dana
lesson-oncoming-story = Die Zwillinge sind mit Curt auf dem Heimweg. Von drüben ruft Dana, dass sie auf dieser Seite wohnt.
lesson-oncoming-remark = Wer in die Gegenrichtung will, muss ohnehin über die Brücke und kann dabei die Fackel zurückbringen.

lesson-guide-title = Die Bergführerin
lesson-guide-cast = Ada, Ben, Cleo, Dora
lesson-guide-story = Ada hilft jedem über die Schlucht, zu jeder Stunde, solange sie im eigenen Bett schläft.
lesson-guide-remark = Nach der letzten Überquerung muss niemand zurück. Bring erst die Bergführerin heim, und lass die beiden Langsamsten zuletzt gehen.

lesson-hut-title = Die Hütte gegenüber
lesson-hut-cast = Arne, Bea, Carl, Dora, Emil
lesson-hut-story = Arne wohnt am fernen Ufer und kennt jede Planke beim Namen. Die einzige Fackel haben seine vier Gäste.
lesson-hut-remark = Wartet am fernen Ufer schon eine schnelle Person, können die beiden Langsamsten zuerst gehen.

lesson-slippers-title = Schon in Pantoffeln
lesson-slippers-cast = Ann, Bo, Cora, Dieter
lesson-slippers-story = Ann und Bo haben gerade die Füße hochgelegt. Cora und Dieter wollten nur kurz spazieren und stehen nun drüben.
lesson-slippers-remark = Auch Retter müssen manchmal gerettet werden: Eine Person bringt die Fackel hinüber und wartet, die andere holt sie ab.

lesson-inseparable-title = Unzertrennlich
lesson-inseparable-cast = Ali, Bea, Carl, Dora, Emil
lesson-inseparable-story = Bea und Carl haben heute früh geheiratet. Drei ihrer Gäste sitzen noch am fernen Ufer, ohne Licht für den Heimweg.
lesson-inseparable-remark = Die Fackel wird zweimal am fernen Ufer gebraucht. Gehen zwei Personen einzeln hinüber, muss niemand umkehren.

lesson-market-title = Markttag
lesson-market-cast = Amy, Bao, Cem, Dana, Emil, Frida
lesson-market-story = Am fernen Ufer haben vier Marktleute eingepackt. Emil und Frida, die dort wohnen, hatten es noch nie eilig.
lesson-market-remark = Einzeln zu gehen kann mehr kosten, als es spart. Lass jedes langsame Paar zusammen und die Schnellen öfter gehen.

lesson-babysitter-title = Die Babysitterin
lesson-babysitter-cast = Amy, Mama, Tim, Oma, Kurt
lesson-babysitter-story = Amy hat genug auf Tim aufgepasst, doch seine Familie sitzt am fernen Ufer fest. Tim ist kein bisschen müde.
lesson-babysitter-remark = Wer nie allein ist, muss vielleicht mitkommen. Bring erst eine Ablösung heim und dann den Schützling.

lesson-rivals-title = Die Konkurrenz
lesson-rivals-cast = Arne, Bea, Cem, Dan, Eva
lesson-rivals-story = Im Tal gibt es zwei richtige Bergführer, Arne und Dan. Jeder von ihnen sagt, es gebe nur einen.
lesson-rivals-remark = Einen geschenkten Rückweg hebt man manchmal besser auf. Geht der langsame Bergführer zu früh heim, sitzt der schnelle fest.

lesson-change-of-shift-title = Schichtwechsel
lesson-change-of-shift-cast = Ali, Bea, Cleo, Dan, Emil
lesson-change-of-shift-story = Alis Wache am fernen Ufer ist um, Beas fängt gleich an. Gäste werden gebeten, die Fackel nicht zu berühren.
lesson-change-of-shift-remark = Lass beide Wachen zusammen zurückgehen. So kann die schnellere daheim bleiben, wenn die andere den letzten Gast hinüberbringt.

lesson-cat-and-dog-title = Wie Hund und Katze
lesson-cat-and-dog-cast = Rex, Miez, Cleo, Dan, Eva, Finn, Oma
lesson-cat-and-dog-story = Rex und Miez haben den Tag im Garten des anderen verbracht. Solange Oma hinsieht, sind sie die besten Freunde.
lesson-cat-and-dog-remark = Zwei, die die Ufer tauschen, müssen sich an einem begegnen. Am besten dort, wo ihre Aufsicht schon steht.

lesson-heavy-metal-title = Heavy Metal
lesson-heavy-metal-cast = Axel, Bruno, Chris, Dana, Eva, Fine
lesson-heavy-metal-story = Die Band zieht heim, samt Verstärkern. Die kleine Fine kommt ihr entgegen und grüßt jede Schnecke.
lesson-heavy-metal-remark = Die langsamste Person kann die beste Begleitung sein, wenn sonst niemand leicht genug ist, um mit den Schweren zu gehen.

lesson-house-swap-title = Der große Haustausch
lesson-house-swap-cast = Abel, Beda, Cyrill, Grunz, Mampf, Schmatz
lesson-house-swap-story = Mönche und Oger tauschen die Häuser. Die Oger wollen brav sein und haben nur Gabeln eingepackt.
lesson-house-swap-remark = Der letzte Oger kann nur ankommen, wo alle drei Mönche sind. Also kehrt das ganze Team noch einmal um, obwohl es daheim war.

## The famous puzzles.

famous-classic-title = Brücke und Fackel
famous-classic-cast = Ada, Ben, Cleo, Dora
famous-classic-story = Vier Reisende, eine Fackel und das Rätsel, wie es meistens erzählt wird.
famous-classic-riddle = Vier Reisende kommen nachts mit einer einzigen Fackel an eine Brücke. Ada braucht 1 Minute, Ben 2, Cleo 5 und Dora 10.
famous-classic-origin = Der früheste bekannte Abdruck steht in „Super Strategies for Puzzles and Games“ von Levmore und Cook (1981).
famous-band-title = Das Konzert in 17 Minuten
famous-band-cast = Gesang, Gitarre, Bass, Drums
famous-band-story = Gleich beginnt das Konzert, und die Bühne steht jenseits der Schlucht.
famous-band-riddle = Eine Band muss auf die Bühne jenseits einer dunklen Brücke und hat nur eine Fackel. Der Sänger braucht 1 Minute, der Gitarrist 2, der Bassist 5 und der Drummer 10.
famous-band-origin = Es ging 1997 per E-Mail um, mit der Band U2, und galt als Frage aus Bewerbungsgesprächen bei Microsoft.
famous-zombies-title = Die Zombie-Brücke
famous-zombies-cast = Praktikant, Assistentin, Hausmeister, Professor
famous-zombies-story = Etwas ist aus dem Labor entkommen. Es erreicht die Brücke, wenn die Fackel erlischt.
famous-zombies-riddle = Aus einem Labor sind Zombies ausgebrochen, und die Belegschaft flieht mit einer einzigen Fackel zu einer Hängebrücke. Der Praktikant braucht 1 Minute, die Assistentin 2, der Hausmeister 5 und der Professor 10.
famous-zombies-origin = Nach Alex Gendlers TED-Ed-Lektion „Can you solve the bridge riddle?“.
famous-toys-title = Die Stunde der Spielzeuge
famous-toys-cast = Roboter, Soldat, Puppe, Teddy
famous-toys-story = Die Spielzeuge wurden im Garten vergessen und haben eine Stunde, um ins Regal zurückzukommen.
famous-toys-riddle = Vier Spielzeuge müssen im Dunkeln mit einer einzigen Fackel über eine Brücke nach Hause. Der Roboter braucht 5 Minuten, der Soldat 10, die Puppe 20 und der Teddy 25.
famous-toys-origin = In der Informatik kennt man es aus Martin Erwigs Aufsatz „Escape from Zurg“ (2004).
famous-family-title = Die Familie mit der 30-Sekunden-Lampe
famous-family-cast = Kim, Jo, Mama, Papa, Oma
famous-family-story = Die Brücke ist kurz, aber die Fackel ist nur ein Streichholz und brennt bloß Sekunden.
famous-family-riddle = Eine fünfköpfige Familie kommt nachts mit einem einzigen Licht an eine kurze Brücke. Kim braucht 1 Sekunde, Jo 3, Mama 6, Papa 8 und Oma 12.
famous-family-origin = Aus einem Browserspiel, das Spieleseiten als IQ-Test anbieten.
famous-wolf-title = Der Wolf, die Ziege und der Kohl
famous-wolf-cast = Bauer, Wolf, Ziege, Kohlkopf
famous-wolf-story = Kaum schaut der Bauer weg, frisst der Wolf die Ziege oder die Ziege den Kohl.
famous-wolf-riddle = Ein Bauer muss einen Wolf, eine Ziege und einen Kohlkopf über einen Fluss bringen und kann jedes Mal nur eines davon mitnehmen. Ist er nicht dabei, frisst der Wolf die Ziege und die Ziege den Kohl.
famous-wolf-origin = Aus den „Aufgaben zur Schärfung des Geistes der Jugend“, um 800 Alkuin von York zugeschrieben. Dort gibt es ein Boot.
famous-missionaries-title = Missionare und Kannibalen
famous-missionaries-cast = Abel, Beda, Cyrill, Dirk, Elias, Felix, Gregor, Hugo, Grunz, Mampf, Schmatz, Hauer, Warze, Knirsch, Klotz, Jaul
famous-missionaries-story = Die Oger sind höfliche Begleiter, bis sie mehr sind als die Mönche.
famous-missionaries-riddle = Drei Missionare, Abel, Beda und Cyrill, müssen mit drei Kannibalen, den Ogern Grunz, Mampf und Schmatz, über einen Fluss. Sie gehen allein oder zu zweit, und jemand muss die Fackel zurückbringen. Wo die Kannibalen in der Überzahl sind, fressen sie die Missionare.
famous-missionaries-origin = Ein Verwandter der eifersüchtigen Paare. Saul Amarel machte es zum Standardbeispiel der künstlichen Intelligenz.
famous-couples-title = Die eifersüchtigen Paare
famous-couples-cast = Axel, Ava, Ben, Bea, Carl, Cleo, Dan, Dora, Emil, Eva, Fritz, Finja, Gerd, Gina, Hans, Hanna
famous-couples-story = Jedes Paar trägt eine Farbe, und kein Ehemann traut den anderen.
famous-couples-riddle = Drei Ehepaare müssen über einen Fluss: Axel und Ava, Ben und Bea sowie Carl und Cleo. Sie gehen allein oder zu zweit, und jemand muss die Fackel zurückbringen. Keine Frau darf bei einem anderen Mann sein, wenn ihr eigener nicht dabei ist.
famous-couples-origin = In Alkuins Sammlung von etwa 800 sind es drei Freunde und ihre Schwestern.
famous-soldiers-title = Die Soldaten und zwei Jungen
famous-soldiers-cast = Axel, Bo, Carl, Dana, Emil, Finn, Gerd, Hans, Ina, Jan, Lars, Mia, Nils, Ole, Kim, Tom
famous-soldiers-story = Die Brücke ist morsch, und ein Soldat wiegt so viel wie beide Jungen.
famous-soldiers-riddle = Zwei Soldaten, Axel und Bo, und zwei Jungen, Kim und Tom, müssen auf einer morschen Brücke über einen Fluss. Sie trägt einen Soldaten oder beide Jungen, mehr nicht. Jedes Mal muss jemand die Fackel zurückbringen.
famous-soldiers-origin = Anany Levitins Lehrbuch über Algorithmen stellt es als „Ferrying soldiers“, mit einem Ruderboot. Dort bleiben die Jungen zurück, deshalb braucht es eine Überquerung weniger.
famous-river-test-title = Der Flusstest mit der Familie
famous-river-test-cast = Papa, Mama, Tom, Sam, Liz, Amy, Wache, Dieb
famous-river-test-story = Eine Familie, eine Wache und ein Dieb gehen höchstens zu zweit.
famous-river-test-riddle = Papa, Mama, die Söhne Tom und Sam, die Töchter Liz und Amy, eine Wache und ein Dieb müssen allein oder zu zweit über einen Fluss. Jedes Mal muss Papa, Mama oder die Wache mit. Kein Sohn darf ohne Papa bei Mama sein, keine Tochter ohne Mama bei Papa und niemand aus der Familie ohne die Wache beim Dieb.
famous-river-test-origin = Es verbreitete sich im Netz als Spiel mit einem Floß, genannt „japanischer IQ-Test“.

## A puzzle’s own words. $part is title, story or remark.

done = Fertig
add-a-title = Titel geben
change-words = Text ändern
read-in-full = Alles lesen
words-label = { $part ->
   *[title] Titel
    [story] Geschichte
    [remark] Bemerkung, die nach dem Lösen erscheint
}
titled-question = „{ $title }“: { $question }

## Sets

your-sets = Deine Sammlungen
sets-advice = Eine Sammlung fasst bis zu 24 Rätsel in einen Link. Wer sie spielt, kann abgeben, und du siehst, wer was gelöst hat.
new-set = Neue Sammlung
make-a-set = Sammlung erstellen
for-teachers = Für Lehrkräfte:
worksheets-advice = Blätter zum Drucken, jedes anders, mit Lösungen.
made-to-order-advice = Ein Rätsel mit der Größe, Stufe oder Zeit, die du willst.
random-crowd-advice = Bis zu eine Million Personen, exakt gelöst.
set-without-name = Eine Sammlung
set-holds = { $puzzles ->
    [one] 1 Rätsel
   *[other] { $puzzles } Rätsel
}{ $hand_ins ->
    [0] { "" }
    [one] , 1 Abgabe
   *[other] , { $hand_ins } Abgaben
}
set-pages = Seiten der Sammlung
set-page = { $page ->
   *[editor] Bearbeiten
    [send] Senden
    [marks] Abgaben
    [worksheets] Blatt
}
set-name = Name der Sammlung
set-is-empty = Diese Sammlung hat noch keine Rätsel. Füge unter Bearbeiten welche hinzu.
set-is-full = Die Sammlung ist voll: Sie fasst { $most } Rätsel.
set-needs-game = Das Rätsel auf der Seite passt in keine Sammlung. Es braucht höchstens 16 Personen und jemanden, der hinübermuss.
puzzle-number = Rätsel { $number }
title-of-puzzle = Titel von Rätsel { $number }
set-place = { $number } von { $puzzles }
move-up = { $title } nach oben
move-down = { $title } nach unten
put-back = „{ $title }“ zurückholen
story-and-rules = Geschichte und Regeln
open-in-watch = Öffnen, um es anzusehen oder zu ändern
member-cannot-be-done = „{ $title }“ ist nicht zu schaffen, niemand wird es lösen.
add-to-set = Ein Rätsel hinzufügen
add-to-a-set = In eine Sammlung
add-present = Das offene Rätsel
present-is-in-set = Das offene Rätsel ist darin
replace-member = „{ $title }“ durch die Fassung der Seite ersetzen
add-built-in = Klassiker oder Lektion
add-new = Ein neues
add-own-advice = Für ein eigenes schließe dies, stelle es mit den Reglern ein und komm zu Erstellen zurück.
already-in-set = Diese Zeiten und Regeln hat die Sammlung schon, als „{ $title }“.
back-to-set = Zurück zur Sammlung
remove-set = Sammlung entfernen
remove-own-question = Mit ihren Abgaben von diesem Gerät entfernen?
remove-received-question = Von diesem Gerät entfernen? Deine Spiele bleiben, und ihr Link holt sie zurück.
set-hides-targets = Zielzeiten verbergen und „Wie schnell?“ fragen
set-guards-answers = Ansehen und Warum erst nach dem Lösen anbieten
set-link-advice = Der Link enthält die ganze Sammlung, sende ihn also nach einer Änderung neu. Heb ihn auf: Er holt sie auf jedes Gerät.
set-too-long = Diese Sammlung ist zu lang für einen zuverlässigen Link, sende sie also als Datei. Sie öffnet sich unter Rätsel mit „Datei einer Sammlung öffnen“.
try-set = Aus Spielersicht ansehen
open-set-file = Datei einer Sammlung öffnen
set-file-damaged = Diese Datei enthält keine vollständige Sammlung, also wurde nichts geändert.
received-sets = Sammlungen, die du bekommen hast
set-start = Anfangen
set-go-on = Weiter
set-is-kept = Du kannst jederzeit aufhören. Dieser Browser bewahrt die Sammlung unter Rätsel auf.
change-set = Sammlung ändern
claim-set = Das ist meine Sammlung
claim-set-question = Als deine übernehmen? Dann siehst du alle Lösungen, und das steht in allem, was dieser Browser dafür abgibt.
yes = Ja
guarded = Noch nicht
guarded-advice = Diese Sammlung zeigt die Lösung eines Rätsels erst, wenn du es geschafft hast.

## Handing in, and the grid of hand-ins

hand-in = Abgeben
your-name = Dein Name
name-refused = Ein Name hat bis zu { $most } Zeichen und keine Steuerzeichen.
hand-in-advice = Tippe deinen Namen ein und sende den Link an die Person, von der die Sammlung kommt. Er enthält deine Züge, Versuche und Tipps. Wenn du weitermachst, gib noch einmal ab.
hand-in-message = { $name } gibt „{ $set }“ ab.
paste-hand-ins = Abgaben einfügen
paste-hand-ins-advice = Abgaben hier einfügen: Links, ganze Mails oder Antworten aus einem Formular
intake-none = Dieser Text enthält keine Abgabe. Jede ist ein Link mit „#handin=“ darin.
intake-added = { $count ->
    [0] Nichts Neues kam hinzu.
    [one] 1 Abgabe kam hinzu.
   *[other] { $count } Abgaben kamen hinzu.
}
intake-repeats = { $count ->
    [one] 1 war schon da.
   *[other] { $count } waren schon da.
}
intake-damaged = Eine Abgabe in Zeile { $line } ist beschädigt oder abgeschnitten, bitte also noch einmal darum.
intake-damaged-near = Sie steht nach „{ $text }“.
intake-more-damaged = Insgesamt sind { $count } beschädigt.
intake-other-set = Für eine andere Sammlung und darum ausgelassen: { $names }.
intake-second = Mehrere Abgaben tragen denselben Namen: { $names }. Jede hat ihre Zeile, nummeriert in der Reihenfolge des Einfügens. Wähle dort einen Namen, um seine Zeile zu entfernen.
hand-ins-not-kept = Dieser Browser konnte die Abgaben nicht speichern, beim Neuladen gingen sie verloren. Speichere die CSV-Datei.
marks-advice = Jeder Ablauf wird hier nachgespielt, seine Zeit stimmt also. Aber Züge lassen sich von anderen abschreiben, und Versuche und Tipps sind nur das, was der Browser der spielenden Person gezählt hat. Abgaben bleiben auf diesem Gerät, bis du sie löschst.
mark = { $outcome ->
   *[absent] nicht begonnen
    [solved] gelöst
    [slow] zu langsam
    [unfinished] nicht fertig
    [illegal] bricht eine Regel
    [slower] geht schneller
}
mark-in-full = { $outcome }: { $details }
mark-tries = { $tries ->
    [one] 1 Versuch
   *[other] { $tries } Versuche
}
mark-hints = { $hints ->
    [one] 1 Tipp
   *[other] { $hints } Tipps
}
mark-looked = Lösung gesehen
mark-head-start = mit Vorsprung
solved-by = { $solved } von { $hand_ins } gelöst
first-mistakes = Die häufigsten ersten Fehler
first-mistake = Erster Fehler:
slip = Überquerung { $crossing }, { $who } { $way ->
   *[over] hinüber
    [back] zurück
}.
slip-loses = Danach ist es nicht mehr rechtzeitig zu schaffen.
slip-made-by = { $count ->
    [one] In 1 Abgabe.
   *[other] In { $count } Abgaben.
}
slip-none = Kein Fehler wurde abgegeben.
watch-it = Ansehen
remove-hand-in = Diese Abgabe entfernen
remove-hand-in-question = Aus der Tabelle entfernen? Ihr Link holt sie zurück.
clear-hand-ins = Abgaben löschen
clear-hand-ins-question = Alle Abgaben dieser Sammlung von diesem Gerät entfernen?
heading-solved = Gelöst
heading-of-puzzle = { $title }: { $part ->
   *[result] Ergebnis
    [total] Zeit
    [tries] Versuche
    [hints] Tipps
    [help] andere Hilfe
    [mistake] erster Fehler
}

## The days’ themes. A cast has seven names, from the quickest to the slowest.

theme-circus-title = Der Zirkus zieht weiter
theme-circus-cast = Lilli, Fiffi, Salto, Zelda, Beppo, Maestro, August
theme-circus-story = Das Zelt ist verpackt, die nächste Stadt wartet. Ausnahmsweise gibt es zum Seil auch Bretter.
theme-bakery-title = Der Teig geht
theme-bakery-cast = Krümel, Mohnchen, Rosine, Zimt, Hanne, Bruno, Oma
theme-bakery-story = Drüben in der Backstube sollte der Teig in Ruhe gehen. Inzwischen geht er zum Fenster hinaus.
theme-post-title = Falsch zugestellt
theme-post-cast = Express, Tempo, Paula, Kuvert, Christel, Frank, Schnecke
theme-post-story = Die Postsäcke wurden vertauscht, und nun haben alle die Briefe für das Ufer gegenüber.
theme-space-title = Zurück zur Rakete
theme-space-cast = Piep, Komet, Nova, Rigel, Orion, Major, Saturn
theme-space-story = Die Crew hat die halbe Galaxis ohne Panne durchquert. Hängebrücken kamen in der Ausbildung nicht vor.
theme-pets-title = Haustiere auf Tour
theme-pets-cast = Flitzer, Minka, Keks, Socke, Zicki, Gräfin, Pudding
theme-pets-story = Am Morgen müssen alle Haustiere wieder im Körbchen liegen und gucken, als wäre nichts gewesen.
theme-pirates-title = Der Schatz liegt drüben
theme-pirates-cast = Sprotte, Mieze, Haken, Perle, Orkan, Dublone, Walross
theme-pirates-story = Die Piraten haben ihren Schatz schwer erreichbar vergraben. Allmählich erkennen sie den Nachteil.
theme-goats-title = Drüben ist es grüner
theme-goats-cast = Hopsi, Klee, Flitz, Distel, Nessel, Sepp, Berta
theme-goats-story = Auf den Weiden sind sich alle einig: Drüben ist das Gras grüner, egal, wo drüben gerade ist.
theme-wedding-title = Auf zur Hochzeit
theme-wedding-cast = Lilli, Jonas, Rosa, Edmund, Trude, Paulchen, Oma
theme-wedding-story = In der Einladung stand „ein kurzer Spaziergang zum Fest“. Die Gäste tragen ihre besten Schuhe.
theme-robots-title = Ab an die Steckdose
theme-robots-cast = Blitz, Volt, Pixel, Funke, Dübel, Klapper, Rosti
theme-robots-story = Laut Berechnung der Roboter liegt die nächste Steckdose jenseits der Schlucht. Nach dem Neustart leider auch.
theme-museum-title = Das Museum hat Ausgang
theme-museum-cast = Sphinx, Hoplit, Pharao, Admiral, Dandy, Teddy, Gipskopf
theme-museum-story = Die Ausstellungsstücke waren kurz Luft schnappen. Wenn das Museum öffnet, müssen sie wieder beim Schildchen stehen.
theme-spies-title = Streng geheimes Treffen
theme-spies-cast = Schatten, Pfote, Fuchs, Viola, Code, Niklas, Trude
theme-spies-story = Alle Spione wurden ans jeweils andere Ufer bestellt. Der Plan war so geheim, dass ihn niemand geprüft hat.
theme-wizards-title = Die Besen sind weg
theme-wizards-cast = Ruß, Fünkchen, Zisch, Sibylle, Hokus, Walburga, Murmel
theme-wizards-story = Die Besen sind allein nach Hause geflogen. Nun probiert die Zauberschule etwas aus, das sich „Gehen“ nennt.
theme-football-title = Der Ball liegt drüben
theme-football-cast = Flanke, Dribbel, Hacke, Vroni, Libero, Pranke, Coach
theme-football-story = Es war der schönste Schuss der Saison, und jetzt geht die ganze Mannschaft den Ball holen.
theme-beekeepers-title = Den Bienen nach
theme-beekeepers-cast = Summi, Klee, Melissa, Pollen, Wabe, Brummel, Oma
theme-beekeepers-story = Die Bienen sind umgezogen, ohne Bescheid zu sagen. Der Imkerverein nimmt mangels Flügeln die Brücke.
theme-visit-title = Überraschung!
theme-visit-cast = Anton, Rex, Clara, Deniz, Jo, Martha, Walter
theme-visit-story = Alle Nachbarn hatten dieselbe nette Idee: ein Überraschungsbesuch gegenüber. Es wird niemand zu Hause sein.
theme-court-title = Die königliche Abkürzung
theme-court-cast = Pippin, Waldi, Schelle, Gernot, Adelheid, Baron, Majestät
theme-court-story = Der Hofstaat nimmt eine Abkürzung zum Schloss. Auf königlichen Erlass haben alle Freude daran.
theme-fossils-title = Auf Fossilienjagd
theme-fossils-cast = Knochen, Amber, Pinsel, Jade, Flint, Rex, Urban
theme-fossils-story = Der Dinosaurier drüben wartet schon seit der Kreidezeit, aber das Grabungsteam findet, es eilt.
theme-pyjamas-title = Die Pyjamaparty
theme-pyjamas-cast = Zappel, Kicher, Luna, Mützchen, Dösi, Teddy, Gähni
theme-pyjamas-story = Das Zelten war herrlich, bis sich herausstellte, dass die Kopfkissen noch jenseits der Schlucht liegen.
theme-painters-title = Die bessere Aussicht
theme-painters-cast = Rosa, Tupfer, Viola, Ocker, Klecks, Bruno, Indigo
theme-painters-story = Alle im Malkurs haben den ganzen Tag das Ufer gegenüber gemalt. Jetzt wollen sie es aus der Nähe sehen.
theme-thieves-title = Die ehrlichen Einbrecher
theme-thieves-cast = Pfötchen, Husch, Dietrich, Ruby, Ede, Graf, Muttchen
theme-thieves-story = Die Einbrecher haben sich gebessert und schleichen los, um alles wieder zurückzulegen.
theme-theatre-title = Vorhang auf
theme-theatre-cast = Gretchen, Romeo, Julia, Faust, Hamlet, Mephisto, Lear
theme-theatre-story = Das Theater liegt jenseits der Schlucht. Einen so dramatischen Auftritt hatte das Ensemble noch nie.
theme-wolves-title = Besuch beim Mond
theme-wolves-cast = Pfeil, Asche, Luna, Heuler, Keks, Frost, Graubart
theme-wolves-story = Von drüben soll der Mond größer aussehen. Das Rudel findet, da gehört es sich, einmal vorbeizuschauen.
theme-trains-title = Gleiswechsel
theme-trains-cast = Sami, Tim, Nadja, Rudi, Paulsen, Lou, Edith
theme-trains-story = Der Bahnhof Schlucht bedauert: Alle Reisenden warten heute auf der falschen Seite.
theme-library-title = Leihfrist abgelaufen
theme-library-cast = Fibel, Komma, Index, Lyra, Atlas, Reim, Wälzer
theme-library-story = Der Lesekreis bringt seine Bücher zurück, nachts und sehr leise. Fällig waren sie letztes Frühjahr.
theme-vikings-title = Wo liegt das Schiff?
theme-vikings-cast = Liv, Ulf, Erik, Astrid, Björn, Troll, Gorm
theme-vikings-story = Den Wikingern ist gerade eingefallen, wo sie ihr Schiff gelassen haben. Auf dieser Seite jedenfalls nicht.
theme-market-title = Der Nachtmarkt
theme-market-cast = Rübchen, Pfeffer, Kirsche, Hafer, Olivia, Möhre, Berta
theme-market-story = Am eigenen Ufer ist alles verkauft. Nun wollen die Marktleute ihre Einnahmen gegenüber wieder ausgeben.
theme-detectives-title = Eine heiße Spur
theme-detectives-cast = Schnuffi, Pia, Lupe, Vera, Kruse, Monokel, Hedwig
theme-detectives-story = Nach stundenlangen Ermittlungen steht für die Detektive fest: Der Weg über die Schlucht ist die Brücke.
theme-knitters-title = Das Knäuel ist weg
theme-knitters-cast = Wirrwarr, Masche, Bommel, Angora, Knut, Zopf, Oma
theme-knitters-story = Die Wolle ist über die Brücke gerollt, und die Strickrunde will auf keinen Fall den Faden verlieren.
theme-shift-title = Wachwechsel
theme-shift-cast = Hasso, Luchs, Iris, Radar, Falke, Major, Uhu
theme-shift-story = Beim Glockenschlag wechseln alle Wachen das Ufer, um nachzusehen, ob dort auch nichts los ist.
theme-film-title = Und … Action!
theme-film-cast = Flitzer, Wuff, Stunt, Diva, Zoom, Mikro, Chef
theme-film-story = Das Filmteam war schon so schön über die Brücke gegangen. Leider war der Deckel noch auf der Linse.
theme-birthday-title = Drüben gibt es Kuchen
theme-birthday-cast = Streusel, Lolli, Waffel, Praline, Nugat, Krümel, Oma
theme-birthday-story = Heute wollte niemand mehr einen Schritt tun, bis es hieß, dass es drüben Kuchen gibt.
theme-houses-title = Der Haustausch
theme-houses-cast = Ida, Tiger, Omar, Greta, Hugo, Böhnchen, Lou
theme-houses-story = Alle verbringen die Ferien in einem Haus gegenüber. Endlich sieht man das eigene einmal von Weitem.
theme-knights-title = Zum Tee beim Drachen
theme-knights-cast = Knappe, Gawein, Elaine, Parzival, Artus, Merlin, Rumpel
theme-knights-story = Der Drache hat die ganze Burg zum Tee eingeladen und will das Wasser persönlich heiß machen.
theme-stars-title = Die Sterngucker
theme-stars-cast = Wega, Sirius, Meteor, Luna, Orbit, Kosmo, Pluto
theme-stars-story = Am Himmel finden die Sterngucker alles sofort. Die Suche nach ihrer Sternwarte hat etwas länger gedauert.
theme-map-title = Die Karte stand kopf
theme-map-cast = Zapfen, Amsel, Spürnase, Tanne, Kompass, Heide, Moos
theme-map-story = Endlich halten alle im Zeltlager ihre Karte richtig herum. Das eigene Zelt steht demnach am Ufer gegenüber.
theme-inventors-title = Zurück ans Reißbrett
theme-inventors-cast = Turbo, Fünkchen, Ratsche, Heureka, Kolben, Zahnrad, Doc
theme-inventors-story = Die Flugmaschine funktioniert tadellos, bis auf das Fliegen. Ihre Erfinder nehmen die Brücke.
