### French. Model-written, and not yet checked by a native speaker.

## Numbers, lists and sentences

-b = { "\u0002" }

sentence = { $clause }.
sentences = { $first } { $next }
quoted = « { $text } »
list-middle = { $first }, { $next }
list-end = { $first } et { $last }
list-or = { $first } ou { $last }
thousands-mark = { "\u202F" }
unit = { $unit }
duration = { $time } { $unit }
crossing-count = { $count ->
    [one] { $count } traversée
   *[other] { $count } traversées
}
crossings-and-time = { $crossings } ({ $time })
others = { $count } { $count ->
    [one] autre
   *[other] autres
}

## The answer

verdict-just-fits = { $goal ->
    [home] { -b }Chacun est chez soi en { $total },{ -b } de justesse.
   *[across] { -b }Tout le monde passe en { $total },{ -b } de justesse.
}
verdict-fits = { $goal ->
    [home] { -b }Chacun est chez soi en { $total },{ -b } avec { $spare } de marge.
   *[across] { -b }Tout le monde passe en { $total },{ -b } avec { $spare } de marge.
}
verdict-short = { -b }Il faut au mieux { $total } : il manque { $by }.{ -b }
verdict-impossible = { -b }C’est impossible, quelle que soit la torche.{ -b }
verdict-most = { $goal ->
    [home] On peut en avoir au plus { $most } sur { $people } à la maison à la fois, en { $total }.
   *[across] On ne peut en faire passer que { $most } sur { $people }, en { $total }.
}
verdict-nobody = { $goal ->
    [home] Aucune traversée ne met à temps plus de monde à la maison.
   *[across] Personne ne peut passer à temps.
}
verdict-counting = { $goal ->
    [home] Calcul du nombre de personnes qui peuvent rentrer…
   *[across] Calcul du nombre de personnes qui peuvent passer…
}
best-total = Il faut au mieux { $total }.

obstacle-too-heavy = { $name } pèse déjà plus que ce que le pont supporte.
obstacle-torch-out-of-reach = La torche est sur la rive proche, et personne ne peut l’y prendre.
obstacle-bridge-for-one = Le pont ne porte qu’une personne : qui traverse doit donc aussitôt rapporter la torche.
obstacle-no-two-together = À deux, on est toujours trop lourd pour le pont : qui traverse doit donc aussitôt rapporter la torche.
obstacle-twists = { $goal ->
    [home] Toutes les positions que les contraintes permettent d’atteindre ont été explorées : dans aucune chacun n’est chez soi.
   *[across] Toutes les positions que les contraintes permettent d’atteindre ont été explorées : dans aucune tout le monde n’est passé.
}

ways = Le meilleur temps s’obtient { $count ->
    [1] d’une seule façon
    [one] de { $spelled } façon
   *[other] de { $spelled } façons
}, dans { $orders ->
    [1] un seul ordre
    [one] { $spelled_orders } ordre
   *[other] { $spelled_orders } ordres différents
}.
ways-more-than = Le meilleur temps s’obtient de plus de { $count } façons.
alike = { $who } sont interchangeables.
alike-count-as-one = Peu importe lequel traverse : cela compte pour un seul choix.
tell-apart = Distinguer les personnes interchangeables
best-schedules = { $count ->
    [one] Il y a un seul meilleur plan.
   *[other] Il y a { $spelled } meilleurs plans.
}

outcome-finished = { $goal ->
    [home] Ce plan respecte les règles et ramène chacun chez soi.
   *[across] Ce plan respecte les règles et fait passer tout le monde.
}
outcome-unfinished = { $goal ->
    [home] Ce plan respecte les règles, mais s’arrête avant que chacun soit chez soi.
   *[across] Ce plan respecte les règles, mais s’arrête avant que tout le monde soit passé.
}
outcome-total = Il prend { $total }.
outcome-late = Il prend { $total }, soit { $late } de plus que ne dure la torche.

plan-name = { $plan ->
   *[best] Meilleur
    [obvious] Évident
    [pairing] Paires
    [most] Maximum
    [chosen] Choisi
}
plan-title = { $plan ->
   *[best] Le meilleur plan
    [obvious] Le plan évident : le plus rapide escorte tout le monde
    [pairing] Les plus lents toujours par paires
    [most] Faire passer le plus de monde possible
    [chosen] Le plan choisi
    [most-home] Le plus de monde possible à la maison
}

## Why it is best

method-all-at-once = { $people ->
    [one] Une personne seule n’a qu’à traverser, et rien ne peut abréger le trajet.
   *[other] Tout le monde tient sur le pont à la fois. Le plus lent doit bien traverser : on ne peut donc pas faire mieux.
}
method-pairs = Les deux plus lents passent ensemble ou escortés, selon ce qui va le plus vite, et il reste la même énigme sans eux (Rote, 2002).
method-recurrence = Backhouse et Truong (2015) ont démontré que l’un des meilleurs plans a cette forme : chaque aller emmène quelques-uns des plus rapides, qui reviendront tous, et se complète avec les plus lents qui restent. Le solveur trouve exactement le plan le plus rapide de cette forme, avec un minorant pour chacun de ceux qu’il écarte.
method-every-position = Aucune formule ne s’applique { $rules ->
    [weights] avec une limite de poids
   *[twists] avec des contraintes
}. Le solveur calcule le temps minimal restant depuis chaque position, c’est-à-dire chaque façon de répartir { $people } { $people ->
    [one] personne
   *[other] personnes
} et la torche entre les deux rives. La réponse est le temps restant depuis le départ.

tactic-together = ensemble
tactic-escorted = sous escorte
tactic-either = au choix
tactic-finish = pour finir
round-line = Tour { $number } : { $who }, { $tactic } : { $sum } ({ $other } : { $other_sum }). Cumul : { $elapsed }.
round-last-line = Tour { $number } : { $who }, pour finir : { $sum }. Cumul : { $elapsed }.

## Hints and the review. $way is over or back.

hint-impossible = C’est impossible.
hint-torch-too-short = C’est impossible avec cette torche, quel que soit le premier coup.
hint-still-possible = Vous pouvez encore y arriver.
hint-undo = Vous ne pouvez plus y arriver ainsi. Annulez { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
hint-send = Faites { $way ->
   *[over] traverser
    [back] revenir
} { $who }.

idea-finish = Tous ceux qui restent tiennent sur le pont.
idea-fastest-returns = Un retour ne fait pas avancer : confiez-le au plus rapide qui peut s’en charger.
idea-other-returns = Le plus rapide ne fera pas l’affaire à lui seul : de qui aurez-vous ensuite besoin sur la rive proche ?
idea-cross-alone = Quelqu’un doit traverser seul, pendant qu’un autre attend pour rapporter la torche.
idea-slow-together = Les lents ont intérêt à traverser ensemble : seul le temps du plus lent compte alors.
idea-torch-first = Il faut d’abord la torche sur la rive opposée : confiez-la à quelqu’un de rapide.
idea-escort = Prévoyez quelqu’un de rapide comme escorte, pour rapporter la torche.
idea-fast-first = Faites d’abord passer des rapides : l’un d’eux attendra en face pour rapporter la torche plus tard.
idea-party = { $count ->
    [one] Une meilleure suite commence par une personne seule.
   *[other] Une meilleure suite commence par { $count } qui passent ensemble.
}
surprise = { $kind ->
   *[out-of-turn] quelqu’un passe avant son tour, devant plus rapide que lui
    [slow-together] les rapides attendent pendant que les lents passent ensemble
    [room-to-spare] une traversée laisse exprès une place vide
    [slow-returns] ce n’est pas le plus rapide qui rapporte la torche
    [several-return] plus d’une personne revient
    [slower-party] un groupe plus lent traverse, alors qu’un plus rapide en ramènerait autant
    [leaves-home] quelqu’un qui est déjà chez soi se met en route
}
hint-surprise = { $ahead ->
    [0] Une meilleure suite commence ainsi
   *[other] Dans une meilleure suite, il y a ceci plus loin
} : { $what }.
the-puzzle-s-idea = L’idée : { $what } ({ $who }, traversée { $crossing }).

review-mistake = La première erreur est la traversée { $crossing } ({ $way ->
   *[over] aller
    [back] retour
} pour { $who }), qui fait perdre { $wasted }. Mieux vaut faire { $way ->
   *[over] traverser
    [back] revenir
} { $better } : on finit alors en { $quicker } au lieu de { $slower }.
review-no-waste = Aucune traversée ne fait perdre de temps.
review-ungraded = Les traversées sont évaluées une à une jusqu’à 16 personnes.

refusal-too-many-moves = Une partie compte au plus 1 000 coups ; annulez-en, ou recommencez.
mishap-wolf = Le loup mangerait la chèvre.
mishap-goat = La chèvre mangerait le chou.
mishap-ogres = Les ogres seraient plus nombreux que les moines { $place } et les mangeraient.
mishap-load = Le pont céderait sous { $who } : le poids est de { $weight }, et il supporte { $load }.
mishap-costs = Cela coûte un essai.

## A crossing that is not allowed

illegal = la traversée { $crossing } n’est pas permise : { $cause }
cause-nobody = quelqu’un doit porter la torche
cause-stranger = il n’y a pas de personne { $person }
cause-twice = { $name } y figure deux fois
cause-on-near-bank = { $name } est sur la rive proche, et la torche sur l’autre
cause-on-far-bank = { $name } est sur la rive opposée, et la torche sur l’autre
cause-wrongly-over = c’est un aller, alors que la torche est sur la rive opposée
cause-wrongly-back = c’est un retour, alors que la torche est sur la rive proche
cause-already-across = tout le monde est déjà passé
cause-already-home = chacun est déjà chez soi
cause-total-too-large = le total est trop grand pour être conservé
breach-capacity = le pont ne porte que { $capacity } { $capacity ->
    [one] personne
   *[other] personnes
}
breach-load = avec { $who }, le poids atteint { $weight }, alors que le pont supporte { $load }

## A number or a puzzle that is refused

amount-empty = il manque un nombre
amount-not-a-number = « { $text } » n’est pas un nombre
amount-negative = { $text } est négatif ; il faut 0 ou plus
amount-too-precise = { $text } a plus de 3 décimales
amount-too-large = { $text } est trop grand : la limite est de 1 000 000 000, ou de 2 × 10^15 pour la torche
amount-ambiguous = dans { $text }, le séparateur peut marquer les décimales ou les milliers ; écrivez par exemple 1.5 ou 1500
which-number = Que voulez-vous dire ?

puzzle-nobody = il n’y a aucun temps : une énigme demande au moins une personne
puzzle-too-many-people = il y a trop de personnes : la limite est de 1 000 000
puzzle-time-too-long = le temps de la personne { $person } dépasse la limite de 1 000 000 000
puzzle-weight-too-great = le poids de la personne { $person } dépasse la limite de 1 000 000 000
puzzle-load-too-great = la charge dépasse la limite de 1 000 000 000
puzzle-torch-too-long = la durée de la torche dépasse la limite de 2 × 10^15
puzzle-capacity = la capacité doit être un nombre entier de 1 à 1 000 000
puzzle-name-too-long = le nom de la personne { $person } dépasse la limite de 40 caractères
puzzle-name-unprintable = le nom de la personne { $person } contient un caractère de contrôle
words-part = { $part ->
   *[title] le titre
    [story] l’histoire
    [remark] la remarque
}
words-too-long = { $part } compte { $length } caractères, et la limite est de { $most }
words-unprintable = { $part } contient un caractère de contrôle
puzzle-name-count = il faut autant de noms que de temps, mais il y a { $names } { $names ->
    [one] nom
   *[other] noms
} pour { $times } temps
puzzle-weight-count = il faut autant de poids que de temps, mais il y a { $weights } poids pour { $times } temps
puzzle-load-without-weights = avec une charge maximale, il faut un poids pour chaque personne
puzzle-weights-without-load = avec des poids, il faut une charge : le maximum que le pont supporte
puzzle-too-many-to-weigh = une limite de poids s’applique à 16 personnes au plus, pas à { $people }

too-many-to-table = ce calcul demande toutes les positions : il s’applique donc à 16 personnes au plus, pas à { $people }
count-too-much-work = le décompte dépasse la limite de temps et de mémoire ; essayez une torche plus courte ou des temps plus ronds
count-no-formula = le nombre est inconnu : au-delà de 16 personnes, il n’existe de formule que pour un pont à deux places, des temps tous différents et une torche tout juste suffisante
count-too-many-digits = le nombre a trop de chiffres : il est calculé jusqu’à 10 000 personnes

generate-people = une nouvelle énigme compte de 1 à 16 personnes, le maximum pour jouer, et non { $people }
generate-crowd-size = le nombre de personnes doit être un entier de 1 à 1 000 000
generate-too-few-for-medium = une telle énigme n’existe pas : à moins de 4 personnes, le plan évident n’échoue jamais
generate-too-few-for-hard = une telle énigme n’existe pas : à moins de 6 personnes, l’une des deux méthodes simples réussit toujours
generate-bridge-for-one = une telle énigme n’existe pas : sur un pont à une place, qui traverse doit aussitôt rapporter la torche
generate-total = le total doit être un nombre entier de 1 à 100 000
generate-not-found = { $found ->
    [0] aucune énigme de ce genre n’a été trouvée
    [one] on n’a trouvé que { $found } énigme de ce genre
   *[other] on n’a trouvé que { $found } énigmes de ce genre
} ; demandez-en moins, ou changez de taille ou de total

## Twists. A rule has no full stop, since it is also quoted. $count is the number of people in $who.

twist-blank = …
twist-load = Le pont supporte un poids de { $load }
twist-carriers = La torche ne peut être portée que par { $who }
twist-apart = { $count ->
    [0] { $who } et { $who } refusent de traverser ensemble
    [1] { $who } n’évite personne
    [2] { $who } refusent de traverser ensemble
   *[other] { $who } refusent de traverser ensemble, même à deux
}
twist-apart-draft = { $name } et … refusent de traverser ensemble.
twist-timid = { $who } { $count ->
    [one] ne reste
   *[other] ne restent
} jamais sans compagnie
twist-guard = { $who } { $count ->
    [one] n’est
   *[other] ne sont
} jamais avec { $others } sans { $guards }
twist-outnumber = { $who } { $count ->
    [one] n’est
   *[other] ne sont
} jamais en minorité face à { $others }
twist-far = { $who } { $count ->
    [one] part
   *[other] partent
} de la rive opposée, sans la torche
twist-stay = { $who } { $count ->
    [one] doit finir sur sa rive
   *[other] doivent finir sur leur rive
} de départ, et les autres sur l’autre
twists-scope = « Jamais » vaut sur les deux rives et sur le pont.
twists-home = Chacun est chez soi une fois sur l’autre rive.
twist-couples = Une épouse n’est jamais avec un autre homme sans son mari.

place = { $place ->
    [near] sur la rive proche
    [far] sur la rive opposée
   *[bridge] sur le pont
}
breach-twist = { $what }, ce qui enfreint la règle « { $rule } »
breach-carriers = il y aurait { $who } { $place } sans personne pour porter la torche
breach-apart = { $who } seraient ensemble { $place }
breach-timid = { $who } resterait sans compagnie { $place }
breach-guard = on laisserait { $who } avec { $others } { $place }
breach-outnumber = on laisserait { $who } en minorité face à { $others } { $place }
breach-at-start = la règle « { $rule } » est enfreinte { $place } avant même le premier pas

remedy-any = { $count ->
    [one] Ce serait possible sans la contrainte { $rules }.
   *[other] Ce serait possible en retirant l’une de ces contraintes, au choix : { $rules }.
}
remedy-all = Retirer une seule contrainte ne suffit pas, mais ce serait possible sans { $rules }.
remedy-unknown = Avec autant de personnes et de contraintes, trouver celles qui gênent prendrait trop de temps.
costs-left-out = Contraintes omises ici, car les évaluer prendrait trop de temps : { $count }.

plain-impossible = C’est impossible, même sans les contraintes.
plain-keeps-homes = Ici chacun garde son départ et sa maison, et seules les autres contraintes sont pesées.
plain-allowed = Sans aucune contrainte, il faut au mieux { $total }, et un plan aussi rapide les respecte toutes.
plain-forbidden = Sans aucune contrainte, le meilleur plan prend { $total }. Il échoue à la traversée { $crossing } ({ $way ->
   *[over] aller
    [back] retour
} pour { $who }) : { $cause }.
cost = Elle coûte { -b }{ $cost }{ -b } : sans elle, il faut au mieux { $total }.
cost-nothing = Ne retirer que celle-ci ne fait rien gagner.
cost-everything = { $goal ->
    [home] Sans elle, chacun est chez soi en { -b }{ $total }{ -b }.
   *[across] Sans elle, tout le monde passe en { -b }{ $total }{ -b }.
}
cost-still-impossible = Ne retirer que celle-ci ne suffit pas.
twist-kind = la contrainte sur { $kind ->
    [carriers] qui porte la torche
    [apart] qui ne traverse pas ensemble
    [timid] qui n’est jamais seul
    [guard] qui n’est jamais avec qui
   *[outnumber] qui n’est jamais en minorité
    [far] qui part de la rive opposée
    [stay] qui finit sur sa rive de départ
}

twist-names-nobody = { $rule } ne nomme personne
twist-shape = { $rule } dit « { $item } », au lieu d’une forme comme { $example }, avec une lettre par personne
twist-twice = { $rule } nomme { $letter } deux fois
twist-stranger = { $rule } nomme { $letter }, qui n’est la lettre de personne
twist-too-many-people = les contraintes s’appliquent à 16 personnes au plus, pas à { $people }
twist-unknown = « { $text } » ne commence pas par carriers=, apart=, timid=, guard=, outnumber=, far= ou stay=
twists-too-many = une énigme compte au plus 200 contraintes

twists-after-removal = { $name } ne fait plus partie du groupe.
twist-changed = Une contrainte devient « { $rule } ».
twist-dropped = La contrainte « { $rule } » a été retirée.
note-twists-lifted = Les contraintes actuelles concernent d’autres personnes : elles ne sont pas reprises.

story-person = { $name } met { $time }.
story-weighed = { $name } met { $time } et pèse { $weight }.
story-weighs = { $name } pèse { $weight }.
story-company = { $goal ->
    [home] { $who } doivent tous rentrer.
   *[across] { $who } doivent tous traverser.
}

## A link that is refused

link-in-key = dans « { $key } », { $fault }
link-item = à l’élément { $item }, { $fault }
link-only-unknown-keys = { $keys } { $count ->
    [one] n’est pas une clé connue
   *[other] ne sont pas des clés connues
} ; un lien ressemble à #times=1,2,5,10
link-nobodys-letter = « { $letter } » n’est la lettre de personne
link-unlinked = son énigme était trop longue pour un lien, et ne s’ouvre que dans le navigateur qui l’a créée ou à partir d’un fichier enregistré
link-is-set = il contient une série d’énigmes : ouvrez le lien dans la barre d’adresse, ou le fichier avec « Ouvrir le fichier d’une série », dans Énigmes
link-is-hand-in = c’est une copie : collez-la dans les Copies de sa série, dans Créer
link-damaged-set = sa série d’énigmes est abîmée ou tronquée, redemandez-la
link-damaged-hand-in = sa copie est abîmée ou tronquée, redemandez-la
link-not-loaded = la partie de la page qui le lit n’a pas pu être chargée, vérifiez la connexion et rouvrez-le
link-no-times = les temps manquent, il a donc peut-être été tronqué
link-broken-escape = « { $text } » contient un code d’échappement % incorrect
link-not-hexadecimal = « { $text } » n’est pas de l’UTF-8 en hexadécimal
link-not-a-capacity = « { $text } » n’est pas un nombre entier de 1 à 1 000 000
link-not-a-unit = « { $text } » n’est ni s, ni min, ni h
link-not-a-mode = « { $text } » n’est ni ask, watch, ni play, ni why
link-not-a-chapter = « { $text } » n’est ni plans, ni rounds, ni proof, ni what-if, ni search
link-not-a-search = « { $text } » n’est ni depth, ni breadth, ni dijkstra, ni astar
link-not-a-pack = « { $text } » n’est pas de la forme mix-twists-2-30-7, avec au plus 4 énigmes par fiche et 60 fiches
link-not-moves = « { $text } » n’est pas de la forme AB-A-CD
link-not-a-count = « { $text } » n’est pas un entier positif ou nul
link-not-a-flag = « { $text } » n’est ni 0 ni 1
link-moves-too-long = le texte dépasse la limite de 10 Mo
link-too-many-for-a-game = il y en a plus que les 2 000 qu’une partie peut contenir
link-shown-but-unfinished = à la fin des coups, tout le monde n’est pas passé
link-more-shown-than-made = ce nombre dépasse le nombre de coups

## A list or a written schedule that is refused

-add-header = ajoutez une ligne d’en-tête comme « name,time,weight »

read-at = ligne { $line }, colonne { $column } : { $fault }
read-no-time = il manque un temps pour { $name }
read-row-without-time = il manque un temps sur cette ligne
read-one-number-or-two = { $text } peut se lire comme un nombre ou comme deux ; écrivez { $one } ou { $two }
read-later-version = le fichier est en version { $version }, et ce programme lit la version { $known } ; utilisez-en un plus récent
read-unreadable = le navigateur n’a pas pu lire cet élément ; c’est peut-être un dossier, ou il a été déplacé
read-too-large = les données sont trop volumineuses : la limite est de 256 Mo
read-workbook = c’est un classeur ou un autre fichier binaire ; enregistrez-le en CSV, ou copiez les cellules
read-binary = c’est un fichier binaire, pas du texte ; enregistrez la liste en texte ou en CSV
read-cut-short = c’est un fichier binaire, ou un texte UTF-16 tronqué
read-too-many-keys = le lien a plus de 1 000 clés
read-too-many-rows = il y a trop de lignes : la limite est de 1 000 000 de personnes
read-too-many-items = il y a trop d’éléments : la limite est de 1 000 000 de personnes
read-not-a-clock = « { $text } » n’est pas un temps de la forme 1:30 ou 1:02:30
read-past-limit = { $amount } dépasse la limite de 1 000 000 000
read-past-limit-converted = une fois convertie, cette valeur dépasse la limite de 1 000 000 000
read-inexact = { $text } demande plus de 3 décimales dans cette unité ; arrondissez, ou comptez en secondes
read-could-be-thousands = { $text } peut désigner des milliers ; écrivez 1000 sans espace ni virgule
read-doubtful-point = le point de { $text } peut être décimal ou séparer les milliers
read-one-time-or-two = on peut lire ici un temps ou deux ; séparez les personnes par des virgules
read-any-unit = l’unité de ce temps est incertaine ; ajoutez s, min ou h
read-weight-for-time = c’est un poids, là où il faut un temps
read-time-for-weight = c’est un temps, là où il faut un poids
read-weight-without-time = ce poids n’est précédé d’aucun temps
read-mixed-weights = les poids mélangent kilogrammes et livres ; choisissez une seule unité
read-no-weight = cette personne n’a pas de poids, alors que d’autres en ont un
read-name-too-long = le nom « { $text } » dépasse la limite de 40 caractères
read-name-unprintable = le nom « { $text } » contient un caractère de contrôle
read-missing-between-commas = il manque un temps entre deux virgules
read-foreign-unit = les temps doivent être en s, min ou h
read-some-unnamed = certains temps ont un nom et d’autres non ; écrivez-les tous sous la forme « Anne: 5 »
read-name-without-time = « { $text } » n’est ni un nombre, ni un nom suivi d’un temps
read-nested = les groupes peuvent être des personnes ou des couples temps-poids ; donnez une seule liste, sans sous-listes
read-two-time-columns = « { $one } » et « { $other } » peuvent toutes deux être la colonne des temps ; renommez ou supprimez l’une d’elles
read-two-weight-columns = « { $one } » et « { $other } » peuvent toutes deux être la colonne des poids ; renommez ou supprimez l’une d’elles
read-times-unclear = plusieurs colonnes peuvent contenir les temps, ou bien une virgule est décimale ; { -add-header }
read-no-time-column = aucune colonne ne contient de temps de traversée ; { -add-header }
read-foreign-heading = « { $text } » n’est pas en s, min ou h
read-too-many-cells = cette ligne a plus de cellules que la première ; mettez entre guillemets droits toute cellule qui contient une virgule
read-row-too-long = la ligne dépasse 1 Mo, ou un guillemet n’est jamais refermé
read-too-wide = la ligne dépasse 1 Mo ; donnez à chaque personne une ligne, et non une colonne
read-open-quote = un guillemet n’est jamais refermé
read-not-a-puzzle-file = ce n’est pas un fichier d’énigme : « format » ne vaut pas « bridge-torch »
read-no-version = dans un fichier d’énigme, « version » doit valoir 1, 2 ou 3
read-damaged = le fichier d’énigme est endommagé ici, ou tronqué
read-key-twice = « { $text } » figure deux fois
read-too-many-unknown-keys = il y a trop de clés inconnues
read-not-a-unit = l’unité doit être s, min ou h
read-not-a-name = { $text } n’est pas un nom de 40 caractères au plus, entre guillemets droits
read-not-text = { $text } n’est pas un texte entre guillemets droits
read-not-a-list = il faut ici une liste entre crochets

read-speeds = « { $text } » contient des vitesses, et non des temps ; indiquez le temps que met chaque personne
read-structured = cela ressemble au fichier d’un autre programme, comme du YAML ; donnez un nom et un temps par ligne
read-several-cases = cela ressemble aux cas de test d’un concours, chacun avec son effectif ; donnez les temps d’un seul

read-no-puzzle = aucune énigme n’a été trouvée : il faut un temps de traversée par personne, comme « 1, 2, 5, 10 » ou « Anne met 2 minutes »
read-riddle-too-long = un énoncé peut compter jusqu’à 50 000 octets ; ne collez que l’énigme

answer-empty = aucune traversée n’y a été trouvée ; écrivez par exemple AB A CD B AB ou « A et B traversent »
answer-too-long = le plan dépasse la limite de 1 Mo
answer-several = le texte contient plusieurs solutions
answer-who-is-counted = le texte ne dit pas avec certitude quel groupe ses nombres comptent en premier
answer-not-parsed = à la ligne { $line }, « { $word } » n’est pas compris à cet endroit
answer-unclear = à la ligne { $line }, on ne sait pas qui traverse : « { $text } »
claim-right = Le texte annonce { $claimed }, et c’est exact.
claim-wrong = { -b }Le texte annonce { $claimed }, mais ce plan prend { $total }.{ -b }
claim-none = Le texte annonce qu’il n’existe aucun plan.
claim-none-in-time = Il en existe un, mais la torche ne dure pas assez.
claim-none-wrong = { -b }Il en existe pourtant un.{ -b }

## Notes on what was read

note-unknown-link-keys = Dans le lien, { $keys } { $count ->
    [one] n’est pas une clé connue : elle est restée
   *[other] ne sont pas des clés connues : elles sont restées
} sans effet.
note-skipped = La ligne { $line }, « { $text } », a été lue comme { $kind ->
   *[title] un titre
    [summary] un récapitulatif
    [header] une partie de l’en-tête
    [comment] un commentaire
    [torch] la durée de la torche
    [capacity] le nombre de places sur le pont
}.
note-unit-assumed = Les temps sans unité ont été lus en { $unit ->
    [s] secondes
   *[min] minutes
    [h] heures
}.
note-converted = Les temps ont été convertis en { $unit ->
    [s] secondes
   *[min] minutes
    [h] heures
}.
note-capacity-assumed = Le texte ne dit pas combien de personnes le pont porte : ce sera donc 2.
note-rounded = Les nombres ont été arrondis à trois décimales.
note-unused-columns = Non utilisé : { $columns }.
note-unknown-language = Le lien demande la langue « { $text } », que la page ne propose pas.
note-unknown-look = « { $text } » n’est pas une apparence connue : l’apparence habituelle est dessinée.
note-link-lacks-times = Le lien ne donne aucun temps : ses personnages mettent donc 1, 2, 5 et 10.
note-unknown-file-key = « { $text } » n’est pas une clé connue : elle est restée sans effet.
note-twist-later-than-file = « { $text } » est restée sans effet, car cette contrainte demande un fichier de version { $version } ou ultérieure.
note-encoding = Le texte n’est pas en UTF-8 et a été lu en { $encoding } : vérifiez les noms.
note-more-skipped = D’autres lignes de ce genre ont été ignorées.
note-decimal-point = Le point de { $text } a été lu comme une virgule décimale.
note-decimal-commas = Les virgules à l’intérieur des nombres ont été lues comme des virgules décimales.
note-times-heading = « { $text } » a été lu comme l’en-tête des temps.
note-first-is-count = Le premier nombre est pris pour le décompte des suivants.
note-weight-limit-lifted = La liste ne donne pas de poids : la limite de poids est levée.
note-too-many-to-weigh = Les poids ne sont pas repris : une limite de poids s’applique à 16 personnes au plus.
note-load-bears-everyone = Le pont est réglé pour supporter tout le monde à la fois. Réduisez sa charge pour que les poids comptent.

## The frame of the page

title = Pont & Torche
tab-title = { $title } · Pont & Torche
page-and-title = Pont & Torche, « { $title } »
modes = Mode
menu = Modes, langue et thème
mode = { $mode ->
   *[watch] Voir
    [play] Jouer
    [why] Pourquoi
}
puzzles = Énigmes
make = Créer
share = Partager
language = Langue
date-locale = fr
share-in-language = Ouvrir le lien dans cette langue : { $language }
switch-theme = Changer de thème
open-in-full = Ouvrir en grand
change-the-puzzle = Modifier l’énigme
promise = Chaque réponse est exacte, et calculée sur votre appareil.

spelled = { $count ->
    [1] une
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
   *[other] { $count }
}
intro-people = { $spelled } { $people ->
    [one] personne
   *[other] personnes
}, une seule torche, et pas de traversée sans elle
intro-alone = Il n’y a personne à attendre.
intro-capacity = Le pont en porte { $capacity } à la fois.
intro-pace = { $capacity ->
    [1] Le pont ne porte qu’une personne.
    [2] On traverse à deux au plus, au pas du plus lent.
   *[other] On traverse à { $spelled } au plus, au pas du plus lent.
}
torch-lasts = La torche dure { $time }.

keys-toggle = { -b }Espace{ -b } lecture ou pause
keys-step = { -b }← →{ -b } pas à pas
keys-ends = { -b }Maj ← →{ -b } début ou fin
keys-undo-edit = { -b }Ctrl Z{ -b } annuler une modification
keys-choose = { -b }Tab, Espace{ -b } choisir des personnes
keys-digits = { -b }1 à 9{ -b } de même, depuis le jeu
keys-cross = { -b }← →{ -b } traverser
keys-undo-move = { -b }Ctrl Z{ -b } annuler un coup

dismiss = Fermer
refused-link = Le lien refusé
notice-refused-link = Impossible d’ouvrir ce lien : { $fault }. L’énigme ci-dessous n’est pas celle du lien.
notice-no-language = La langue choisie ({ $language }) n’a pas pu être chargée. Vérifiez la connexion, puis choisissez-la de nouveau.
notice-stored = Cette énigme est trop longue pour un lien : elle n’est conservée que dans ce navigateur. « Partager » permet de l’enregistrer dans un fichier.
notice-not-stored = Cette énigme est trop longue pour un lien, et le navigateur refuse de la conserver : elle serait perdue en rechargeant la page. « Partager » permet de l’enregistrer dans un fichier.
notice-stray-hand-in = Ce lien est la copie de { $name }. Il s’ouvre chez la personne qui a fait la série, dans le navigateur où elle figure sous Créer.
notice-not-downloaded = Le fichier n’a pas pu être créé. Le navigateur manque peut-être de place, ou le solveur en arrière-plan n’a pas pu être chargé.

## The site’s pages, and what they say before the code runs. In a start- message, the first words
## that stand out reload the page, and the second lead to the front door.

front-door-title = Pont & Torche : l’énigme du pont et autres traversées de rivière
front-door-description = Quatre personnes, une torche, 17 minutes. Jouez à l’énigme du pont, modifiez-la et voyez pourquoi la solution est la meilleure, ou essayez d’autres traversées de rivière.
preview-of-any-puzzle = Un pont, une torche, et des gens plus ou moins rapides. Saurez-vous les faire tous traverser à temps ?
front-door-riddle = Quatre personnes arrivent de nuit devant un pont. Il leur faut 1, 2, 5 et 10 minutes pour le traverser. On y passe à deux au plus, au pas du plus lent, et jamais sans l’unique torche. Peuvent-elles toutes passer avant qu’elle s’éteigne, dans 17 minutes ?
famous-page = { $title } : l’énigme et sa solution
preview-picture = { $who } devant un pont de corde, la nuit, avec une seule torche.
article-riddle = L’énigme
article-solution = Voir la solution
article-crossing = { $way ->
   *[over] Aller : { $who }
    [back] Retour : { $who }
}
article-crossing-timed = { $crossing } ({ $time })
article-more = D’autres énigmes de traversée
article-front-door = Avec vos propres temps
offer-any-day = Énigme du jour
start-loading = Allumage de la torche…
start-without-script = Pour jouer à cette énigme et la modifier, activez JavaScript, puis rechargez la page.
start-unsupported = Cette page a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur. Activez-le, ou ouvrez le lien dans un autre navigateur.
start-unloaded = La page n’a pas pu être chargée. Vérifiez la connexion, puis { -b }rechargez-la{ -b }.
start-crashed = Un problème est survenu, et la page s’est arrêtée. Votre énigme est dans l’adresse : { -b }rechargez-la{ -b }, ou { -b }repartez de zéro{ -b }.

## Waiting for a worker

progress = { $percent ->
    [0] { $doing }…
   *[other] { $doing }… { $percent } %
}
counting = Décompte
listing = Énumération
reading = Lecture
writing = Écriture
working-it-out = Calcul
trying-other-times = Essai d’autres temps
solving = { $percent ->
    [0] { -b }Résolution…{ -b }
   *[other] { -b }Résolution… { $percent } %{ -b }
}
not-solved = { -b }Énigme non résolue.{ -b }
worker-stopped = Le solveur en arrière-plan s’est arrêté, ou n’a pas pu être chargé.
part-not-loaded = Cette partie de la page n’a pas pu être chargée. Vérifiez la connexion.
loading = Chargement…
try-again = Réessayer

## The scene

fill-screen = Plein écran
leave-full-screen = Quitter le plein écran
gauge-left = Reste { $time }
gauge-would-be-out = La torche serait déjà éteinte
gauge-so-far = Déjà { $time }
gauge-to-go = Encore { $time } à partir d’ici
scene-start = Tout le monde est sur la rive proche.
scene-start-on-both-banks = Sur la rive opposée : { $who }. La torche est sur la rive proche.
scene-crossing = Traversée { $number } : { $way ->
   *[over] aller
    [back] retour
} pour { $who }, en { $time }.
scene-dark-on-bridge = La torche s’éteint avec { $who } sur le pont.
scene-dark-on-bank = La torche s’éteint sans laisser à { $who } le temps de partir.
scene-end = { $goal ->
    [home] Après { $total }, { $across } sur { $people } à la maison.
   *[across] Après { $total }, { $across } { $across ->
            [one] personne sur { $people } est passée
           *[other] personnes sur { $people } sont passées
        }.
}
scene-in-hand = { $goal ->
    [home] { $across } sur { $people } à la maison, après { $time }.
   *[across] { $across } sur { $people } en face, après { $time }.
}
scene-position = { $goal ->
    [home] { $across } sur { $people } à la maison, et encore { $time } pour finir.
   *[across] { $across } sur { $people } en face, et encore { $time } pour finir.
}

## The editor

the-puzzle = L’énigme
undo-edit = Annuler la modification
redo-edit = Rétablir la modification
torch = Torche
torch-follows = La torche suit le meilleur temps
people = Personnes
name-of = Nom pour { $name }
look-of = Apparence de { $name }
figures = Personnage
colours = Couleur
skins = Teint
skin = Teint { $number } sur { $tones }, du clair au foncé
figure = { $figure ->
   *[cap] Casquette
    [bobble] Bonnet
    [brim] Chapeau
    [wizard] Magicien
    [topper] Haut-de-forme
    [buns] Macarons
    [crown] Couronne
    [man] Homme
    [woman] Femme
    [boy] Garçon
    [girl] Fille
    [elder] Personne âgée
    [farmer] Fermier
    [rocker] Rockeur
    [soldier] Soldat
    [officer] Gardien
    [thief] Voleur
    [monk] Moine
    [ogre] Ogre
    [robot] Robot
    [teddy] Nounours
    [wolf] Loup
    [goat] Chèvre
    [dog] Chien
    [cabbage] Chou
    [cat] Chat
    [granny] Vieille dame
    [toddler] Bambin
    [wheelchair] Personne en fauteuil roulant
    [zombie] Zombie
}
colour = { $colour ->
   *[blue] Bleu
    [green] Vert
    [violet] Violet
    [red] Rouge
    [yellow] Jaune
    [teal] Turquoise
    [pink] Rose
    [indigo] Indigo
    [lime] Citron vert
    [tan] Beige
}
time-of = Temps de traversée pour { $name }
weight-of = Poids pour { $name }
remove = Retirer { $name }
add-person = Ajouter quelqu’un
see-everyone = Voir tout le monde
random-crowd = Foule au hasard
paste-a-puzzle = Coller une énigme
bridge-holds = Places du pont
narrower-bridge = Pont plus étroit
wider-bridge = Pont plus large
unit-of-time = Unité de temps
twists-unavailable = Les contraintes s’appliquent à 16 personnes au plus.
add-a-twist = Ajouter une contrainte
change-a-twist = Modifier une contrainte
add-this-twist = Ajouter
change-this-twist = Enregistrer
remove-twist = Retirer la contrainte : { $rule }
remove-weight-limit = Retirer la limite de poids
twist-offer = { $kind ->
    [carriers] Seuls certains peuvent porter la torche.
    [apart] Certains refusent de traverser ensemble.
    [timid] Quelqu’un ne reste jamais sans compagnie.
    [guard] Deux personnes ne sont jamais ensemble sans une troisième.
   *[outnumber] Certains ne sont jamais en minorité face à d’autres.
    [far] Certains partent de la rive opposée.
    [stay] Quelqu’un doit finir sur sa rive de départ.
}
weight-limit-offer = Le pont ne supporte qu’un certain poids.
twist-prompt = { $role ->
    [carriers-1] Qui peut la porter ?
    [apart-1] Qui refuse de traverser ensemble ?
    [timid-1] Qui ne reste jamais sans compagnie ?
    [guard-1] Qui ?
    [guard-2] Jamais avec qui ?
    [guard-3] Sauf en présence de qui ?
    [outnumber-1] Qui n’est jamais en minorité ?
   *[outnumber-2] Face à qui ?
    [far-1] Qui part de la rive opposée ?
    [stay-1] Qui doit finir sur sa rive de départ ?
}
twist-would-be-broken = Cette règle est enfreinte avant même le premier pas : personne ne pourrait traverser.
the-bridge-bears = Le pont supporte
bridge-bears = Charge du pont
shade-nowhere = { $goal ->
    [home] Aucun temps ici ne permet à tout le monde de rentrer
   *[across] Aucun temps ici ne permet à tout le monde de passer
}
shade-up-to = { $goal ->
    [home] Tout le monde rentre jusqu’à { $time }
   *[across] Tout le monde passe jusqu’à { $time }
}
shade-from = { $goal ->
    [home] Tout le monde rentre à partir de { $time }
   *[across] Tout le monde passe à partir de { $time }
}
people-count = { $count } { $count ->
    [one] personne
   *[other] personnes
}
crowd-fastest = Les plus rapides comptent le plus, car ils rapportent la torche :

## The front door

try-it = Essayer
ask = { $goal ->
    [home] { -b }Ramènerez-vous chacun chez soi en { $torch } ?{ -b }
   *[across] { -b }Ferez-vous passer tout le monde en { $torch } ?{ -b }
}
ask-without-torch = { $goal ->
    [home] { -b }Ramènerez-vous chacun chez soi ?{ -b }
   *[across] { -b }Ferez-vous passer tout le monde ?{ -b }
}
ask-obvious-fails = Le plan évident prend { $total }.
show-me = Montrez-moi
offer-today = Énigme du jour, nº { $number }
offer-today-begun = Reprendre l’énigme du jour, nº { $number }
offer-lesson = Leçon suivante : { $title }

## Watch

playback = Lecture
play-animation = Lancer l’animation
pause-animation = Mettre en pause
to-the-start = Au début
step-back = Reculer d’un pas
step-forward = Avancer d’un pas
to-the-end = À la fin
speed = Vitesse
more-playback = Vitesse et options
plans = Plans
timeline = Frise
plans-ramp = Chaque barre monte avec le nombre de personnes passées.
offer-most = { $goal ->
    [home] Voir combien peuvent rentrer
   *[across] Voir combien peuvent passer
}
offer-best = Voir le meilleur plan
plan-not-possible = impossible sur ce pont
plan-breaks-a-twist = exclu par les contraintes
plan-slower = { -b }Ce plan prend { $total }.{ -b }
plan-late = { -b }Ce plan prend { $total } : { $late } de trop.{ -b }
plan-unfinished = { $goal ->
    [home] { -b }Ces coups s’arrêtent après { $total }, avec { $across } sur { $people } à la maison.{ -b }
   *[across] { -b }Ces coups s’arrêtent après { $total }, avec { $across } sur { $people } en face.{ -b }
}

heading-step = Étape
heading-way = Sens
heading-movers = Qui
heading-with-unit = { $heading } ({ $unit })
heading-who = Qui passe
heading-takes = Durée
heading-elapsed = Cumul
heading-near = Départ
heading-far = Arrivée
step = { $number } { $way ->
   *[over] aller
    [back] retour
}
party-others = +{ $count }
crossing-way = { " " }{ $way ->
   *[over] à l’aller
    [back] au retour
},{ " " }

every-way = Toutes les solutions
torch-of = une torche de { $time }
torch-just-enough = une torche tout juste suffisante
count = { $count ->
    [0] { -b }Aucun plan{ -b } ne réussit avec { $torch }.
    [one] { -b }{ $digits } plan{ -b } réussit avec { $torch }.
   *[other] { -b }{ $digits } plans{ -b } réussissent avec { $torch }.
}
count-huge = Avec { $torch }, { -b }le nombre de plans qui réussissent a { $digits } chiffres{ -b }.
count-impossible = { $goal ->
    [home] { -b }Aucun plan{ -b } ne ramène chacun chez soi, quelle que soit la torche.
   *[across] { -b }Aucun plan{ -b } ne fait passer tout le monde, quelle que soit la torche.
}
count-infinite = { -b }Une infinité de plans{ -b } réussissent : quelqu’un dont le temps est nul peut aller et venir sans fin.
every-digit = Tous les chiffres
listed-range = { $first } à { $last }, du plus rapide au plus lent
previous = Précédent
next = Suivant

## Play

play-too-many = { -b }On joue avec 16 personnes au plus.{ -b } « Voir » et « Pourquoi » en acceptent autant que vous voulez.
choose-a-puzzle = Choisir une énigme
game-start = { $goal ->
    [home] { -b }Ramenez chacun chez soi en { $torch }.{ -b } Choisissez qui part d’abord.
   *[across] { -b }Faites passer tout le monde en { $torch }.{ -b } Choisissez qui part d’abord.
}
game-start-without-torch = { $goal ->
    [home] { -b }Ramenez chacun chez soi.{ -b } Choisissez qui part d’abord.
   *[across] { -b }Faites passer tout le monde.{ -b } Choisissez qui part d’abord.
}
game-nothing-to-do = { -b }Chacun est déjà chez soi,{ -b } donc personne n’a à traverser.
game-on-the-way = Sur le pont : { $who }.
game-under-way = { $goal ->
    [home] { -b }{ $across } sur { $people } à la maison, après { $total }.{ -b } Qui traverse ensuite ?
   *[across] { -b }{ $across } sur { $people } en face, après { $total }.{ -b } { $way ->
           *[over] Qui traverse ensuite ?
            [back] Qui rapporte la torche ?
        }
}
game-won-before = { -b }Vous l’avez déjà résolue, en { $total }.{ -b }
same-game = Mêmes temps, mêmes règles : c’est la même partie, quels que soient le titre et les noms.
game-won = { -b }Vous avez réussi, en { $total } !{ -b }
medal = { $medal ->
   *[shown] Résolue en regardant
    [hinted] Résolue avec indices
    [clean] Sans aide
    [perfect] Parfait !
}
game-start-how-quickly = { $goal ->
    [home] { -b }En combien de temps ramènerez-vous chacun chez soi ?{ -b }
   *[across] { -b }En combien de temps ferez-vous passer tout le monde ?{ -b }
}
game-could-be-quicker = On peut faire plus vite.
how-much-quicker = De combien ?
days-solved = Jours résolus : { $count }.
next-at-midnight = La prochaine arrive à minuit.
kept-crowds = Grandes énigmes dans ce navigateur
kept-crowds-advice = Trop longues pour un lien, elles restent dans ce navigateur jusqu’à ce que vous les retiriez.
kept-crowd = { $people }, { $date }
remove-for-good = Retirer { $name } ? Son favori ne s’ouvrira plus.
yes-remove = La retirer
your-progress = Votre progression
progress-advice = Elle n’est gardée que dans ce navigateur, et Safari l’efface après une semaine d’absence. Le fichier contient aussi vos séries, mais pas les copies.
save-progress = L’enregistrer dans un fichier
save-as-file = Enregistrer dans un fichier
merge-progress = Ajouter un fichier enregistré
progress-merged = Cette progression a été ajoutée à la vôtre.
progress-not-kept = Votre progression n’a pas pu être conservée : le stockage du navigateur est plein ou bloqué.
progress-merged-not-kept = Cette progression n’a pas pu être conservée : elle disparaîtra si vous quittez ou rechargez la page. Gardez le fichier.
progress-damaged = Ce n’est pas un fichier de progression complet : rien n’a été modifié.
game-nothing-quicker = On ne peut pas faire mieux.
game-quicker-possible = On peut faire mieux : le meilleur plan prend { $total }.
game-lost = { -b }La torche s’est éteinte.{ -b }
game-caught = Les zombies ont atteint le pont.
game-went-wrong = La traversée { $crossing } est la première à avoir fait perdre du temps.
game-replay = { -b }Rediffusion : ces coups prennent { $total }.{ -b }
replay-is-not-yours = Ces coups n’ont pas été joués ici : ils ne comptent pas.
game-shown-best = { -b }Le meilleur plan prend { $total }.{ -b }
game-shown-finish = { -b }À partir de là, on finit au mieux en { $total } au total.{ -b }
game-shown-in-time = La torche tient jusqu’au bout.
game-shown-late = C’est { $late } de trop.

game = Jeu
rules = Règles
choice = { $name }, { $facts }
time-and-weight = { $time }, poids { $weight }
on-near-bank = Sur la rive proche
on-far-bank = Sur la rive opposée
is-home = { $place }, et à la maison
is-not-home = { $place }, et pas encore à la maison
cross = Traverser
cross-in = Traverser : { $time }
undo-move = Annuler le coup
redo-move = Rétablir le coup
restart = Recommencer
hint = Indice
more = Plus
give-up = Abandonner
play-again = Rejouer
play-it-yourself = À vous de jouer
next-puzzle = Énigme suivante
another-puzzle = Autre énigme
send-result = Envoyer le résultat
see-the-reason = Voir pourquoi

show-answer-question = Voir la solution ?
show-answer-warning = Vous n’avez pas encore résolu cette énigme. Si vous regardez, votre résultat le mentionnera.
show-answer = Voir la solution
keep-trying = Chercher encore
whose-game = Remplacer votre partie ?
whose-game-warning = Ces coups viennent d’un lien, et vous avez ici votre propre partie. Les reprendre la remplace, et compte comme une longueur d’avance.
keep-own-game = Revenir à ma partie
adopt-linked-game = Reprendre ces coups

score-unaided = { $tries ->
    [1] du premier coup
    [one] en { $tries } essai
   *[other] en { $tries } essais
}, sans aide
score-aided = { $tries ->
    [1] du premier coup
    [one] en { $tries } essai
   *[other] en { $tries } essais
}, avec { $help }
help-hints = { $count } { $count ->
    [one] indice
   *[other] indices
}
help-head-start = une longueur d’avance
help-answer = un coup d’œil à la solution
score-finished = Traversée réussie { $score }.
score = Énigme résolue { $score }.
result-line = Pont & Torche : énigme résolue { $score }. Et vous ?
result-lines =
    { $line }
    { $strip }
result-line-finished = { $goal ->
    [home] { $page } : chacun chez soi en { $total }, { $score }. Ferez-vous plus vite ?
   *[across] { $page } : tout le monde a traversé en { $total }, { $score }. Ferez-vous plus vite ?
}
result-line-titled = Pont & Torche, « { $title } » : énigme résolue { $score }. Et vous ?
result-line-day = Pont & Torche nº { $number } : énigme résolue { $score }. Et vous ?

your-moves = Vos coups
the-moves = Les coups
review = Analyse
review-all-best = Aucune de ces traversées n’a fait perdre de temps.
yours = Vous
replay = Rediffusion
heading-grade = Bilan
grade-best = Optimal
grade-shown = Montré
grade-wastes = Perd { $time }
only-first-moves = La liste s’arrête aux { $count } premiers.

## Dialogs

close = Fermer
copied = Copié.
not-copied = Le navigateur a refusé la copie. Sélectionnez le texte et copiez-le vous-même.

play-a-new-one = Nouvelle énigme
today-number = Aujourd’hui, nº { $number }
day-number = Nº { $number }
day-details = { $date } · { $level }
past-days = Jours passés
earlier-month = Mois précédent
later-month = Mois suivant
calendar-day = { $date }, nº { $number }{ $state ->
   *[new] { "" }
    [begun] , commencée
    [solved] , résolue
}
calendar-advice = Chaque semaine commence en douceur le lundi, et se corse jusqu’au dimanche.
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
with-twists = Avec contraintes
on-both-banks = Sur les deux rives
made-to-order = Sur mesure
setter-people = Personnes
setter-total = Meilleur total
setter-not-whole = « { $field } » doit être un nombre entier à partir de 1, ou rester vide
any = Libre
level = Niveau
one-way-means = Les plans qui font les mêmes traversées dans un autre ordre ne comptent qu’une fois.
exactly-one-way = Solution unique
searching = Recherche
use-this-puzzle = Choisir cette énigme
find-another = Une autre
the-course = Le parcours
famous-puzzles = Énigmes célèbres
sizes = Autres tailles
sizes-caption = Le minimum de traversées pour chaque taille et chaque pont. Choisissez une case pour l’ouvrir.
size-cell = { $size }, { $capacity } à la fois : { $fewest }
no-schedule = non
set-progress = { $solved } { $solved ->
    [one] résolue
   *[other] résolues
} sur { $puzzles }
up-next = Suivante
solved = , résolue

share-challenge-effect = Le lien s’ouvre dans « Jouer », sans rien dévoiler.
share-question-effect = Le lien pose l’énigme, avec ses curseurs, sans rien dévoiler.
include-answer = Inclure la solution
ask-how-quickly = Demander « en combien de temps ? »
share-how-quickly-effect = Il ouvre le jeu, sans dire quel temps viser.
include-moves = Inclure mes coups
share-torch-too-short = Cette énigme est impossible : une torche de { $torch } ne suffit pas.
share-impossible = Cette énigme est impossible, quelle que soit la torche.
use-enough-torch = Prendre une torche qui suffit
not-sent = Le navigateur a refusé l’envoi. Copiez-le plutôt.
result-copied = Copié : collez-le dans un message
qr-heading = Code QR
pictures = Images
share-solution-effect = Le lien s’ouvre dans « Voir », et déroule la solution.
share-explanation-effect = Le lien s’ouvre dans « Pourquoi ».
share-moves-effect = Le lien s’ouvre dans « Jouer », avec les coups que vous avez joués.
share-local = La page est servie depuis localhost : ce lien ne s’ouvrira que sur cette machine. Hébergez la page pour la partager.
share-too-long = Cette énigme est trop longue pour un lien fiable : les messageries le tronqueraient. Enregistrez-la dans un fichier, qui se rouvre avec « Coller une énigme ».
link = Lien
copy-link = Copier le lien
send = Envoyer…
result = Résultat
copy-result = Copier le résultat
embed = Intégrer à une autre page
embed-code = Code d’intégration
copy-embed-code = Copier le code
in-words = L’énoncé de l’énigme
copy-words = Copier l’énoncé
qr-code = Le lien en code QR
qr-too-long = Ce lien est trop long pour un code QR.

export = Exporter
schedule-as-text = Le plan en texte
copy-as-text = Copier le texte
download-text = Fichier texte
download-csv = Fichier CSV
download-json = Fichier JSON
save-the-puzzle = Enregistrer l’énigme
preparing = Préparation…

paste-box = Un énoncé, une liste, des cellules ou un lien
paste-example =
    Un énoncé : Anne met 1 minute, Ben en met 2…

    ou une liste : 1, 2, 5, 10

    ou des cellules de tableur, ou un lien

choose-a-file = Choisir un fichier
or-drop-a-file = ou déposez-en un n’importe où : texte, CSV ou énigme enregistrée
long-paste = Un long texte collé
preview-people = { $people ->
    [one] { -b }{ $people } personne{ -b }
   *[other] { -b }{ $people } personnes{ -b }
} devant un pont pour { $capacity }.
heading-name = Nom
heading-time = Temps
heading-weight = Poids
first-is-count = C’est un décompte : l’ignorer
first-is-time = Le garder comme temps
clear = Effacer
column = Colonne { $number }
use-row = Utiliser la ligne { $number }
round-decimals = Arrondir à trois décimales
commas-are-decimal = Les virgules sont décimales
open-famous = Ouvrir « { $title } »
check-as-answer = Vérifier comme réponse
draft-of-riddle = { -b }Ceci est un brouillon.{ -b } Seuls les mots surlignés ont servi. Corrigez ce qui est faux, et ajoutez les règles qui manquent.
the-riddle = L’énigme, avec les mots utilisés surlignés
choose-point-again = Choisir à nouveau le sens du point
column-unused = Non utilisée

a-random-crowd = Une foule au hasard
how-many-people = Nombre de personnes
crowd-limit = jusqu’à 1 000 000
use-this-crowd = Choisir cette foule

everyone = Tout le monde
find-someone = Chercher un nom ou un temps
nobody-found = Personne n’a ce nom ni ce temps.
found-range = { $first } à { $last } sur { $count }

check-a-schedule = Vérifier un plan
schedule = Plan
schedule-example =
    Collez une réponse entière, d’un chatbot par exemple, ou tapez la vôtre avec des lettres, des noms ou des temps :
    AB B BC …
    Ann + Bo ->, Bo <-, …
    { "{1,5} + {5} + …" }
which-schedule = Quel parcours
schedule-from = Celui de la ligne { $line }
counted-first = Le premier nombre compte { $who }
review-this-schedule = Analyser ce plan
review-too-long = Une analyse porte sur 1 000 traversées au plus.
draft-of-answer = { -b }Ceci est un brouillon.{ -b } { $reason } Corrigez ce qui est faux, puis confirmez les étapes.
steps-are-right = Ces étapes sont justes
add-a-step = Ajouter une étape
add-step-before = Insérer une étape avant
remove-step = La retirer
nobody-yet = Choisissez qui traverse
change-step = Modifier l’étape { $number }
steps-as-read = Annuler mes modifications
my-earlier-steps = Reprendre mes étapes
more-steps = Étapes non affichées : { $count }

## Why: the plans

why-twists = Ce que changent les contraintes
plain-plan = Le meilleur plan sans contraintes
why-plans = Trois plans, à la même échelle
plans-two-rules = Il existe deux méthodes simples. Dans le plan évident, le plus rapide escorte tout le monde. Dans l’autre, les plus lents traversent toujours par paires, tandis que les deux plus rapides font la navette avec la torche.
plans-table = Où passe le temps de chaque plan
plans-ferrying = La navette comprend tous les retours, et tous les allers dont chaque participant revient plus tard.
heading-plan = Plan
heading-crossings = Traversées
heading-carrying = Passages
heading-ferrying = Navette
heading-total = Total
rule-of-thumb = { $plan ->
   *[obvious] Le plan évident
    [pairing] Le plan par paires
}
loss-not-allowed = { $plan } ne respecterait pas { $rules ->
    [weights] la limite de poids
   *[twists] une contrainte
}.
loss-none = { $plan } est aussi rapide que possible.
loss-carrying = { $plan } perd { $lost }, uniquement à faire passer les gens.
loss-ferrying = { $plan } perd { $lost }, uniquement à faire la navette avec la torche.
loss-both = { $plan } perd { $lost } : il met { $carrying } de plus à faire passer les gens, et { $ferrying } de plus à faire la navette.
loss-carrying-less-ferrying = { $plan } perd { $lost } : il met { $carrying } de plus à faire passer les gens, et ne gagne que { $ferrying } sur la navette.
loss-ferrying-less-carrying = { $plan } perd { $lost } : il met { $ferrying } de plus à faire la navette, et ne gagne que { $carrying } sur les passages.

## Why: the decision. $a and $b are the two fastest, and $y and $z the two slowest.

go-deeper = Pour aller plus loin
why-decision = La seule décision à prendre
the-idea = À deux, c’est le plus lent qui donne l’allure. Quand les deux plus lents traversent { -b }ensemble,{ -b } l’un de leurs temps ne coûte donc rien. Mais quelqu’un de rapide doit alors attendre en face pour rapporter la torche, et cela aussi a un prix.
tip-the-balance = Faites glisser { $name } pour faire pencher la balance
balance = Une balance : { $together } pour passer ensemble, contre { $escorted } pour passer sous escorte.
together = Ensemble
escorted = Sous escorte
together-wins = Passer ensemble fait gagner { $lead }.
escorted-wins = Passer sous escorte fait gagner { $lead }.
tactics-tie = Égalité : les deux façons se valent.
together-story = { $a } et { $b } traversent, { $a } revient, { $y } et { $z } traversent, { $b } revient.
escorted-story = { $a } accompagne { $z } et revient, puis accompagne { $y } et revient.
tactics-compared = Voilà les deux façons de faire passer { $y } et { $z }, puis de rapporter la torche aux autres. Dans les deux cas, on compte un aller pour { $z } et un retour pour { $a }. Le reste va sur la balance : deux fois { $b }, contre { $a } plus { $y }. Le plateau le plus léger l’emporte.
decision-three = À trois, il n’y a rien à décider : le plus rapide accompagne l’un, revient, puis accompagne l’autre. Ajoutez une quatrième personne, et les deux plus lents auront le choix.
why-rounds = Tour par tour, et la récurrence
rounds-add-up = Chaque tour laisse la même énigme sans ses deux plus lents, jusqu’à ce qu’il reste trois personnes au plus. Le tout fait { $total }. Choisissez un tour pour le voir dans la scène.
round = Tour { $number }
so-far = cumul : { $time }
rounds-skipped = encore { $count } { $count ->
    [one] tour
   *[other] tours
}, en { $time }
recurrence =
    trier pour avoir t1 ≤ t2 ≤ … ≤ tn

    T(1) = t1
    T(2) = t2
    T(3) = t1 + t2 + t3
    T(n) = T(n−2) + min(
      t1 + 2·t2 + tn,     ensemble
      2·t1 + t(n−1) + tn  escorte
    )

why-roles = Qui fait quoi
roles-wide = Dans une traversée, seul le plus lent compte : c’est donc en groupes complets que les lents coûtent le moins. Mais un groupe complet ne laisse de place à personne pour rapporter la torche. Les plus rapides font donc la navette : chacun de ceux qui attendent sur la rive opposée permet le passage d’un groupe complet.
roles-weighed = Dans une traversée, seul le plus lent compte : c’est donc ensemble que les lents coûtent le moins. La limite de poids décide qui peut passer avec qui, et il vaut parfois mieux confier la torche à quelqu’un de léger qu’à quelqu’un de rapide.
roles-both-banks = Tout le monde ne va pas dans le même sens : chaque traversée peut donc ramener quelqu’un chez soi. Seul le plus lent compte, si bien que les lents qui vont du même côté coûtent moins ensemble. Quelqu’un de rapide peut ressortir pour déplacer la torche.
roles-shuttle = Font la navette
roles-once = Traversent une fois
roles-never = Ne bougent pas
roles-times = { $count } fois
roles-more-crossings = Ici, on va plus vite en traversant plus souvent : le meilleur plan fait { $crossings } traversées en { $total }, et le plan évident seulement { $obvious_crossings }, en { $obvious_total }. Les traversées en plus sont rapides, et en évitent de lentes.
roles-no-extra = En traversant plus souvent, les plus rapides peuvent éviter des traversées lentes, mais ici c’est inutile : il suffit de { $crossings } { $crossings ->
    [one] traversée
   *[other] traversées
}.

## Why: the proof

why-proof = Pourquoi on ne peut pas faire mieux
why-impossible = Pourquoi c’est impossible
stuck = { $count ->
    [one] Personne ne peut quitter le départ.
   *[other] { -b }Seules ces { $count } positions sont accessibles,{ -b } et aucune n’est le but. Toute autre traversée enfreint une règle. Choisissez une position pour voir pourquoi.
}
crossings-from-chosen = Traversées depuis la position entourée
leads-to-map = Cela ne mène qu’à une autre position de la carte.
bound-on-trust = Nous admettons un seul résultat, tiré de l’article de Günter Rote « Crossing the Bridge at Night » (2002) : l’un des meilleurs plans fait toujours passer deux personnes à l’aller et une au retour. Il compte donc { $crossings } traversées, dont { $trips } à l’aller. Il ne reste qu’à compter.
bound-pairs = Appelons « paire » un aller qui se fait sans { $fastest }. Voici le plus petit total pour chaque nombre de paires. Avec encore plus de paires, on ne ferait que perdre du temps.
pairs = { $count } { $count ->
    [one] paire
   *[other] paires
}
the-least = { $time }, le minimum
bound-counting = Comptons, avec { $pairs } { $pairs ->
    [one] paire
   *[other] paires
}
bound-area = Dressez les traversées côte à côte, chacune d’une hauteur égale à sa durée : leur aire est le total. Comptez maintenant cette aire par couches. Aucun plan ne peut rendre une couche plus étroite qu’elle ne l’est ici.
bound-in-general = Avec n personnes et k paires, chacune des 2n − 3 traversées dure au moins le temps que met { $fastest }. Au moins n − 1 + k comprennent quelqu’un d’autre. Et il faut aux m plus lents au moins m − k traversées, et au moins la moitié de m.
bound-conclusion = Les couches totalisent { $area } : aucun plan avec { $pairs } { $pairs ->
    [one] paire
   *[other] paires
} ne va donc plus vite. Tous nombres de paires confondus, le minimum est de { $best }, et c’est exactement la durée du meilleur plan.
staircase = Les traversées en colonnes, découpées en couches. Le texte ci-dessous détaille chaque couche.
staircase-axis = { $crossings } traversées, par durée décroissante
product = { $count } × { $time }
the-layers = Les couches
heading-layer = Couche
heading-layer-crossings = Traversées aussi longues
heading-area = Aire
layer-area = { $count } × { $time } = { $area }
floor-at-least = Au moins { $crossings }.
floor-every-crossing = Chaque traversée comprend quelqu’un.
floor-not-only-the-fastest = { $pairs ->
    [0] Chaque aller comprend une personne qui n’est pas { $fastest }.
   *[other] Chaque aller comprend une personne qui n’est pas { $fastest }, et chaque paire impose un retour à quelqu’un d’autre.
}
floor-the-slowest-crosses = Le plus lent doit traverser.
floor-two-at-a-time = Les { $slow } plus lents traversent au mieux deux par deux.
floor-only-as-pairs = { $pairs ->
    [0] Sans paire, il faut un aller distinct à chacun des { $slow } plus lents.
    [one] Deux des { $slow } plus lents ne traversent ensemble qu’en formant une paire, ce qui épargne au plus { $pairs } aller.
   *[other] Deux des { $slow } plus lents ne traversent ensemble qu’en formant une paire, ce qui épargne au plus { $pairs } allers.
}

## Why: what if

why-what-if = Et si…
whose-time = Qui change de temps
about = ≈{ $number }
power-of-ten = { $figures }e{ $power }
curve = Le meilleur total en fonction du temps que met { $name }. Le tableau ci-dessous en donne les points.
curve-caption = Le meilleur total (à la verticale) en fonction du temps que met { $name } (à l’horizontale), en { $unit }. L’anneau marque l’énigme actuelle.
curve-torch = torche : { $time }
curve-never-fits = Même si { $name } va très vite, une torche de { $torch } ne suffit jamais.
curve-always-fits = Une torche de { $torch } suffit, quel que soit le temps que met { $name }.
curve-fits-up-to = Une torche de { $torch } suffit si { $name } ne met pas plus de { $time }. Chaque curseur est coloré jusqu’à sa propre limite.
curve-sampled = Avec autant de monde, seuls les points marqués sont calculés.
curve-corners = Plus il y a de traversées où { $name } donne l’allure, plus la pente est forte. À chaque coude, { $name } échange son rang avec quelqu’un, ou bien le meilleur plan change.
curve-flat = { $goal ->
    [home] Là où la courbe est plate, { $name } ne bouge pas, ou ne traverse qu’avec quelqu’un de plus lent.
   *[across] Là où la courbe est plate, { $name } ne traverse qu’avec quelqu’un de plus lent.
}
chart-as-table = Le graphique en tableau
heading-their-time = Son temps
heading-best-total = Meilleur total
another-bridge = Avec un autre pont
holds = { $capacity } { $capacity ->
    [one] place
   *[other] places
}
impossible = impossible
as-now = { $total }, comme ici

## Why: the search. $bank is near or far, and $algorithm is depth, breadth, dijkstra or astar.

why-search = Regarder un ordinateur chercher
search-introduction = Une position indique qui est sur chaque rive et où se trouve la torche. L’ordinateur explore les positions une à une, et note où mène chaque traversée. Celles qu’il a vues sans les avoir encore explorées forment sa frontière.
search-too-many = Une recherche parcourt les positions une à une : elle n’est donc montrée que jusqu’à 16 personnes, ou 20 si la plupart sont interchangeables.
search-table-alone = On peut suivre une recherche pas à pas jusqu’à { $most } personnes, ou plus si elles ont peu de positions. Voici comment chacune se termine.
which-search = Type de recherche
algorithm = { $algorithm ->
    [depth] Profondeur
    [breadth] Largeur
   *[dijkstra] Dijkstra
    [astar] A*
}
algorithm-rule = { $algorithm ->
    [depth] La recherche en profondeur suit une série de traversées aussi loin que possible, et garde l’ensemble des positions visitées. Elle n’y revient que si elle y arrive plus tôt, car la torche pourrait alors suffire. Elle rebrousse chemin quand la torche s’éteindrait, et s’arrête au premier plan qui réussit.
    [breadth] La recherche en largeur explore les positions dans l’ordre où elle les a trouvées : toutes celles qui sont à une traversée, puis à deux, et ainsi de suite. Elle ne regarde jamais le temps.
   *[dijkstra] Cette recherche explore toujours la position atteinte le plus tôt. Dès qu’elle explore le but, on sait donc que rien n’est plus rapide.
    [astar] Cette recherche explore la position dont le temps écoulé, ajouté à une estimation du reste, est le plus petit. L’estimation fait passer ceux qui attendent par groupes complets, les plus lents d’abord, et ajoute le minimum de retours nécessaires, à l’allure la plus rapide. Elle n’est jamais trop haute : la première réponse est donc la meilleure.
}
restart-search = Recommencer la recherche
search-back = Étape précédente
play-search = Lancer la recherche
pause-search = Suspendre la recherche
next-step = Étape suivante
finish-search = Terminer la recherche
position-start = Le départ
position = { $who } en face, torche sur la rive { $bank ->
   *[near] proche
    [far] opposée
}
position-on-both-banks = Sur la rive opposée : { $who } ; torche sur la rive { $bank ->
   *[near] proche
    [far] opposée
}
position-all-near = Tout le monde sur la rive proche
search-step = { -b }Étape { $number }.{ -b } { $position }, après { $time }.
search-found = { -b }Trouvé : { $total },{ -b } en { $crossings } { $crossings ->
    [one] traversée
   *[other] traversées
}, à l’étape { $steps }.
search-found-crossings = { -b }Trouvé : { $total },{ -b } à l’étape { $steps }.
search-exhausted = { -b }Rien n’a été trouvé.{ -b } Après l’étape { $steps }, il ne reste aucune position à explorer.
search-stopped = { -b }Arrêt à la limite de { $steps } étapes,{ -b } sans résultat.
crossings-from-here = Traversées à partir d’ici
fate = { $fate ->
   *[added] rejoint la frontière
    [improved] chemin plus rapide
    [known] déjà vue
    [too-late] la torche s’éteindrait
}
frontier = Frontière, la prochaine en tête : { $count }
settled-positions = Fixées, la dernière en tête : { $count }
opened-positions = Explorées, la dernière en tête : { $count }
cost-and-estimate = { $cost }+{ $estimate }

searches-compared = Les quatre recherches comparées
searches-and-torch = Seule la recherche en profondeur tient compte de la torche. Les autres cherchent un moyen de traverser, quelle qu’en soit la durée.
heading-search = Recherche
heading-opened = Explorées
stopped-at-limit = arrêtée à la limite
found-nothing = sans résultat
teaches-first-is-slower = La première réponse n’est pas forcément la meilleure : la recherche en profondeur s’arrête à { $total }, alors que le meilleur temps est de { $best }.
teaches-first-is-best = Ici, la première réponse de la recherche en profondeur est optimale. Ce n’est pas toujours le cas : donnez de la marge à la torche, pour voir.
teaches-torch-too-short = La recherche en profondeur ne trouve rien, car aucun plan ne réussit avec cette torche.
teaches-depth-wanders = La recherche en profondeur trouve sans cesse des chemins plus rapides vers des positions visitées, et doit alors les explorer de nouveau.
teaches-fewest-is-slower = Le moins de traversées ne donne pas forcément le meilleur temps : { $crossings } traversées prennent plus de temps que { $best_crossings }.
teaches-fewest-is-blind = Le moins de traversées ne donne pas forcément le meilleur temps : la recherche en largeur ne sait pas départager ces plans, et aboutit à { $total }.
teaches-fewest-is-best = Le moins de traversées ne donne pas forcément le meilleur temps, même si c’est le cas ici.
teaches-estimate-saves = A* trouve le meilleur plan aussi sûrement que Dijkstra, en explorant { $saved } { $saved ->
    [one] position
   *[other] positions
} de moins.
teaches-no-way = Une recherche qui épuise toutes les positions démontre que c’est impossible.
teaches-too-large = Chaque personne en plus double le nombre de positions, et il y en a ici trop pour que ces recherches aboutissent.

map-too-many = La carte n’est dessinée que si l’on peut atteindre au plus { $most } positions, avec 20 personnes au plus.
show-finished-map = Voir la carte complète
map-key = Chaque position montre la rive proche à gauche et la rive opposée à droite, avec une flamme du côté de la torche.
map-key-so-far = { $counted ->
    [crossings] Son nombre compte les traversées pour l’atteindre.
   *[time] Son nombre est le temps mis pour l’atteindre.
}
map-key-search = En orange, la position en cours ; en bleu, les positions explorées ; en pointillé, la frontière.
map-key-finished = { $counted ->
    [crossings] Son nombre est le minimum de traversées restantes. Les chemins orange sont les meilleurs ; pour ceux en pointillé, la torche suffit.
   *[time] Son nombre est le temps minimal restant. Les chemins orange sont les meilleurs ; pour ceux en pointillé, la torche suffit.
}
map-of-search = Recherche : { $algorithm }.
map-of-positions = Positions accessibles : { $count }.
map-position = { $position }, { $state }
map-to-go = encore { $time }, { $route }
map-so-far = { $state } après { $time }
node-state = { $state ->
    [in-hand] en cours
    [settled] explorée
    [frontier] sur la frontière
   *[unseen-yet] pas encore vue
    [reached] atteinte
}
route = { $route ->
   *[too-slow] trop lent
    [fits] la torche suffit
    [quickest] sur l’un des meilleurs chemins
}

## Pictures

picture = Image
picture-of = { $kind ->
   *[puzzle] Image de l’énigme
    [scene] Image de la scène
    [timeline] Image de la frise
    [map] Image de la carte
}
save-as-svg = Enregistrer en SVG
save-as-png = Enregistrer en PNG
save-as-gif = Enregistrer en GIF
cancel = Annuler
gif-would-spoil = Un GIF montre les traversées : résolvez l’énigme ou regardez d’abord la réponse.
gif-nothing-moves = Personne ne traverse : il n’y a rien à montrer.
gif-too-large = Un GIF peut montrer jusqu’à 20 personnes et { $most } traversées.
gif-not-sent = Le navigateur n’a pas pu l’envoyer. Envoyez plutôt le fichier enregistré.
card-torch = Personne ne traverse sans l’unique torche.
plan-and-total = { $plan } : { $total }
timeline-key = Un bloc haut est un aller, un bloc bas un retour.
tag-is = { $tag } désigne { $name }.
show-the-room = Montrer à la salle
scan-this = Scannez pour ouvrir

## Worksheets, and the puzzle in words

worksheets = Fiches d’exercices
pack-source = { $source ->
    [easy] Faciles
    [medium] Moyennes
    [hard] Difficiles
   *[mix] Variées
    [this] Cette énigme
}
puzzles-to-a-sheet = Par fiche
different-sheets = Fiches différentes
print = Imprimer
other-puzzles = Autres énigmes
previous-puzzles = Les précédentes
pack-is-ready = { $sheets ->
    [one] Cette fiche sera imprimée, suivie de son corrigé.
   *[other] { $sheets } fiches différentes seront imprimées, suivies de leur corrigé. Voici la première.
}
first-sheet = La première fiche
link-to-pack = Lien vers ces fiches
worksheet-too-large = Une fiche accepte { $most } personnes au plus.
sheet-number = Fiche { $number }
pupil-name = Nom :
numbered = { $number }. { $text }
scan-to-play = Scannez pour jouer
answer-key = Corrigé
answer-key-to = Corrigé : { $name }
key-advice = Chaque ligne est un meilleur parcours, avec le temps cumulé après chaque traversée. D’autres peuvent être aussi rapides.
print-again = Pour réimprimer une fiche : { $link }
what-to-print = Quoi imprimer
print-everything = Toutes les fiches et le corrigé
print-only = Seulement la fiche { $number }
print-sheets = Seulement les fiches
print-key = Seulement le corrigé
sheets-are-ready = { $sheets ->
    [one] Cette fiche sera imprimée, sans son corrigé.
   *[other] { $sheets } fiches différentes seront imprimées, sans leur corrigé. Voici la première.
}
key-is-ready = Seul le corrigé sera imprimé.
sheet-is-ready = Seule la fiche { $number } sera imprimée, sans le corrigé.

story-rules = Il fait nuit, et il n’y a qu’une torche. Personne ne peut traverser le pont sans elle, et il est interdit de la lancer. Le pont porte { $capacity } { $capacity ->
    [one] personne
   *[other] personnes
} à la fois. Ceux qui traversent ensemble marchent au pas du plus lent.
question-in-time = { $goal ->
    [home] Tout le monde peut-il rentrer avant qu’elle s’éteigne ?
   *[across] Tout le monde peut-il passer avant qu’elle s’éteigne ?
}
question-how-quickly = { $goal ->
    [home] En combien de temps, au mieux, tout le monde peut-il rentrer ?
   *[across] En combien de temps, au mieux, tout le monde peut-il passer ?
}
question-how-few = { $goal ->
    [home] En combien de traversées, au minimum, tout le monde peut-il rentrer ?
   *[across] En combien de traversées, au minimum, tout le monde peut-il passer ?
}

## The day's puzzle. Its title hints at one of its twists.

day-title = { $key ->
    [carriers-1] D’une main sûre
    [carriers-2] Les porte-flambeaux
    [carriers-3] Attention, ça brûle
    [carriers-4] Les gardiens de la flamme
    [apart-1] La dispute
    [apart-2] Vieux rivaux
    [apart-3] En froid
    [apart-4] Un de trop
    [timid-1] Reste avec moi
    [timid-2] Des hiboux dans les arbres
    [timid-3] Le vertige
    [timid-4] Jamais seul
    [guard-1] Le médiateur
    [guard-2] Comme chien et chat
    [guard-3] Sous bonne garde
    [guard-4] Le chaperon
    [outnumber-1] L’union fait la force
    [outnumber-2] En minorité
    [outnumber-3] Eux et nous
    [outnumber-4] Une trêve fragile
    [load-1] Les planches craquent
    [load-2] Cordes usées
    [load-3] Retour du marché
   *[load-4] Chargés comme des mules
}
usual-names = Ann, Ali, Ada, Abe, Amy, Bo, Bea, Ben, Bay, Bao, Cy, Cam, Cal, Cleo, Cai, Di, Dev, Dot, Dan, Dee, Ed, Eva, Eli, Emi, Ege, Flo, Fay, Finn, Fen, Fia, Gus, Gia, Guy, Gil, Gwen

## The course. A cast has a name for each person, between commas.

chapter = { $chapter ->
   *[plain] Un pont, une torche
    [bridges] D’autres ponts
    [twists] Une contrainte à la fois
    [rivers] Les vieilles énigmes de rivière
    [meeting] Allées et venues
    [tangles] Embrouilles sur les deux rives
}
lesson-place = Leçon { $number } sur { $lessons }

lesson-first-steps-title = Premiers pas
lesson-first-steps-cast = Anne, Bob, Cléo
lesson-first-steps-story = Trois amis se sont attardés, et le chemin du retour passe au-dessus du ravin.
lesson-first-steps-remark = Il faut bien que quelqu’un rapporte la torche : autant que ce soit le plus rapide.

lesson-classic-title = Le grand classique
lesson-classic-remark = Quand les deux plus lents traversent ensemble, l’un de leurs temps ne coûte rien.

lesson-one-hour-title = Une heure
lesson-one-hour-remark = Laissez d’abord sur la rive opposée quelqu’un de rapide, prêt à rapporter la torche.

lesson-hare-title = Le lièvre et les trois tortues
lesson-hare-cast = Lièvre, Mousse, Fougère, Silex
lesson-hare-story = Lièvre a promis d’attendre les tortues, et le regrette déjà.
lesson-hare-remark = Pour passer par paires, il faut deux rapides. Avec un seul, mieux vaut escorter.

lesson-odd-numbers-title = Nombres impairs
lesson-odd-numbers-cast = Amy, Bao, Cléo, Dan
lesson-odd-numbers-story = Quatre mathématiciens se disputent sur la meilleure façon de rentrer. Ils ont peut-être tous raison.
lesson-odd-numbers-remark = Deux fois 3 égale 1 plus 5 : la paire et l’escorte se valent.

lesson-family-title = Une famille de cinq
lesson-family-remark = Formez les paires en partant des plus lents, et escortez la personne qui reste.

lesson-half-dozen-title = La demi-douzaine
lesson-half-dozen-cast = Abel, Béa, Cléo, Dan, Éli, Flo
lesson-half-dozen-story = La chorale rentre d’un concert, et personne n’a envie de chanter dans le noir.
lesson-half-dozen-remark = Un plan peut mêler les deux tactiques : faites passer ensemble les deux plus lents, et escortez les deux suivants.

lesson-seven-title = Sept voyageurs
lesson-seven-cast = Anne, Bob, Cléo, Dan, Eva, Flo, Gus
lesson-seven-story = Une longue journée de marche a fatigué tout le monde, sauf Anne.
lesson-seven-remark = Réglez le sort des deux plus lents : il reste la même énigme sans eux, tour après tour.

lesson-room-for-three-title = De la place pour trois
lesson-room-for-three-cast = Paul, Kim, Olga, Max, Ugo
lesson-room-for-three-story = Le pont a été reconstruit, et deux enfants vifs veulent le montrer à trois adultes peu pressés.
lesson-room-for-three-remark = Traverser plus souvent peut faire gagner du temps : ici, cinq traversées battent le minimum, qui est de trois.

lesson-seven-wide-title = Sept sur un pont large
lesson-seven-wide-cast = Ada, Ben, Cléo, Dora, Eva, Félix, Gaby
lesson-seven-wide-story = Deux guides redescendent des grottes avec cinq visiteurs.
lesson-seven-wide-remark = Remplissez le pont avec les plus lents, et laissez la place libre à une escorte.

lesson-heavy-packs-title = Des sacs bien lourds
lesson-heavy-packs-cast = Ali, Béa, Cléo, Dan
lesson-heavy-packs-story = Les quatre allures du grand classique, mais cette fois les cordes sont vieilles et les sacs pleins.
lesson-heavy-packs-remark = Une limite de poids peut interdire la paire qui aurait fait gagner du temps.

lesson-expedition-title = L’expédition
lesson-expedition-cast = Amy, Bao, Cléo, Dan, Emma, Fred
lesson-expedition-story = Six alpinistes rentrent avec des sacs pleins de cailloux.
lesson-expedition-remark = Avec des poids, savoir qui peut passer avec qui compte autant que savoir qui est lent.

lesson-small-hands-title = Petites mains
lesson-small-hands-cast = Paul, Mia, Tom, Grand-mère
lesson-small-hands-story = Le petit Paul est de loin le plus rapide, mais il n’a pas le droit d’approcher du feu. Grand-mère a besoin de ses deux mains pour tenir les cordes.
lesson-small-hands-remark = Sans la torche, le plus rapide ne peut escorter personne. Ce rôle revient au plus rapide de ceux qui peuvent la porter.

lesson-not-speaking-title = La brouille
lesson-not-speaking-cast = Anne, Bob, Cléo, Dan, Eva
lesson-not-speaking-story = Dan et Eva se sont fâchés au dîner, et ce sont les deux plus lents.
lesson-not-speaking-remark = Quand les deux plus lents ne peuvent pas passer ensemble, associez le plus lent au meilleur partenaire qui reste, et escortez l’autre.

lesson-afraid-title = Peur du noir
lesson-afraid-cast = Ada, Ben, Cléo, Dora, Éli
lesson-afraid-story = Ben a entendu un bruit dans les arbres, et s’agrippe à la première manche venue.
lesson-afraid-remark = Qui ne reste jamais seul ne peut pas attendre pour rapporter la torche : ce rôle revient au plus rapide après lui.

lesson-referee-title = L’arbitre
lesson-referee-cast = Abel, Béa, Carl, Dora, Eva
lesson-referee-story = Abel et Carl en viennent aux mains dès que Béa a le dos tourné.
lesson-referee-remark = Une règle sur qui reste avec qui vaut aussi sur les rives. Regardez qui chaque traversée laisse derrière elle.

lesson-away-match-title = Le match à l’extérieur
lesson-away-match-cast = Ali, Béa, Cléo, Dan, Emma
lesson-away-match-story = Ali et Dan jouent dans une équipe, Béa et Emma dans l’autre. Cléo n’est là que pour regarder.
lesson-away-match-remark = Comptez les deux équipes sur les deux rives. On peut toujours déplacer quelqu’un qui n’est d’aucun camp.

lesson-three-chefs-title = Trois chefs
lesson-three-chefs-cast = Amy, Bob, Cléo, Dan, Eva, Flo
lesson-three-chefs-story = Dan, Eva et Flo font chacun la meilleure soupe de la vallée, et ne cessent de le répéter.
lesson-three-chefs-remark = Si les lents doivent tous passer séparément, que les rapides en profitent pour les accompagner sans rien coûter.

lesson-two-troubles-title = Double souci
lesson-two-troubles-cast = Anne, Bao, Cléo, Dora, Éli
lesson-two-troubles-story = Bao a peur, et c’est Anne qui a raconté l’histoire de fantômes.
lesson-two-troubles-remark = Deux contraintes peuvent ne laisser à quelqu’un qu’une seule façon de traverser. Trouvez-la d’abord, et bâtissez le reste autour.

lesson-wolf-title = Le loup, la chèvre et le chou
lesson-wolf-remark = Pour avancer, il faut parfois ramener quelqu’un. Alcuin d’York a posé cette énigme vers l’an 800.

lesson-cartloads-title = Deux lourds, deux légers
lesson-cartloads-remark = Les garçons font la navette : quatre traversées font passer un soldat, et laissent le reste comme avant.

lesson-smugglers-title = Trois contre trois
lesson-smugglers-remark = À mi-parcours, deux personnes doivent revenir ensemble. La seule façon d’avancer a tout l’air d’un pas en arrière.

lesson-couples-title = Trois couples
lesson-couples-remark = Revoilà trois contre trois, déguisé : les maris ne doivent jamais être en minorité.

lesson-outing-title = La sortie en famille
lesson-outing-remark = La seconde moitié est la première à l’envers. Finissez-en avec les garçons, puis recommencez en miroir.

lesson-oncoming-title = En sens inverse
lesson-oncoming-cast = Amy, Bob, Carl, Dora
lesson-oncoming-story = Les jumeaux rentrent avec Carl. De l’autre côté du ravin, Dora crie qu’elle habite de ce côté-ci.
lesson-oncoming-remark = Qui vient en sens inverse doit traverser de toute façon : autant qu’il rapporte la torche.

lesson-guide-title = La guide
lesson-guide-cast = Ada, Ben, Cléo, Dora
lesson-guide-story = Ada fait passer le ravin à tout le monde, à toute heure, pourvu qu’elle dorme dans son lit.
lesson-guide-remark = Après la dernière traversée, personne n’a à revenir. Ramenez d’abord la guide, et gardez les deux plus lents pour la fin.

lesson-hut-title = La cabane d’en face
lesson-hut-cast = Abel, Béa, Carl, Dora, Émile
lesson-hut-story = Abel habite la rive opposée et connaît chaque planche par son nom. Ses quatre invités ont la seule torche.
lesson-hut-remark = Quand quelqu’un de rapide attend déjà sur la rive opposée, les deux plus lents peuvent passer en premier.

lesson-slippers-title = Déjà en pantoufles
lesson-slippers-cast = Anne, Bob, Cora, Denis
lesson-slippers-story = Anne et Bob viennent de se mettre à l’aise. Cora et Denis, partis faire un petit tour, sont du mauvais côté du ravin.
lesson-slippers-remark = Même le sauveteur a parfois besoin de secours. L’un apporte la torche et attend, l’autre sort de chez lui pour le chercher.

lesson-inseparable-title = Inséparables
lesson-inseparable-cast = Ali, Béa, Carl, Dora, Émile
lesson-inseparable-story = Béa et Carl se sont mariés ce matin. Trois de leurs invités sont encore sur la rive opposée, sans lumière pour rentrer.
lesson-inseparable-remark = Il faut la torche deux fois sur la rive opposée. Si deux personnes y vont une par une, nul n’a à faire demi-tour.

lesson-market-title = Jour de marché
lesson-market-cast = Amy, Bao, Carl, Dora, Émile, Flo
lesson-market-story = Quatre marchands ont remballé sur la rive opposée. Émile et Flo, qui y habitent, ne se sont jamais pressés de leur vie.
lesson-market-remark = Passer un par un peut coûter plus que cela ne rapporte. Gardez les lents par paires, et laissez aux rapides les trajets en plus.

lesson-babysitter-title = La baby-sitter
lesson-babysitter-cast = Amy, Maman, Tim, Rose, Paul
lesson-babysitter-story = Amy a fini de garder Tim, mais la famille du petit est bloquée sur la rive opposée. Tim n’a pas du tout sommeil.
lesson-babysitter-remark = Qui ne reste jamais seul doit parfois suivre le mouvement. Ramenez d’abord quelqu’un pour le garder, puis ramenez-le.

lesson-rivals-title = Guides rivaux
lesson-rivals-cast = Abel, Béa, Carl, Dan, Eva
lesson-rivals-story = La vallée compte deux vrais guides, Abel et Dan. Chacun vous dira qu’elle n’en compte qu’un.
lesson-rivals-remark = Un retour gratuit se garde parfois pour la fin. Si le guide lent rentre trop tôt, le rapide reste en plan.

lesson-change-of-shift-title = La relève
lesson-change-of-shift-cast = Ali, Béa, Cléo, Dan, Émile
lesson-change-of-shift-story = Ali a fini sa garde sur la rive opposée, et Béa va prendre la sienne. Prière de ne pas toucher à la torche.
lesson-change-of-shift-remark = Faites revenir les deux porteurs ensemble. Le plus rapide peut alors finir chez lui, et l’autre emmène le dernier visiteur.

lesson-cat-and-dog-title = Comme chien et chat
lesson-cat-and-dog-cast = Rex, Minou, Cléo, Dan, Eva, Félix, Odile
lesson-cat-and-dog-story = Rex et Minou ont passé la journée chacun dans le jardin de l’autre. Ils s’adorent, tant qu’Odile les regarde.
lesson-cat-and-dog-remark = Deux qui échangent leurs rives doivent se croiser sur l’une d’elles. Autant que ce soit celle où l’on peut déjà les surveiller.

lesson-heavy-metal-title = Heavy metal
lesson-heavy-metal-cast = Axel, Bruno, Chris, Dora, Eva, Flo
lesson-heavy-metal-story = Le groupe rentre, amplis compris. La petite Flo vient en sens inverse, et salue chaque escargot.
lesson-heavy-metal-remark = Le plus lent peut faire la meilleure escorte, si personne d’autre n’est assez léger pour accompagner les plus lourds.

lesson-house-swap-title = Le grand échange
lesson-house-swap-cast = Abel, Bède, Cyril, Grog, Miam, Verrue
lesson-house-swap-story = Les moines et les ogres échangent leurs maisons. Les ogres ont promis d’être sages, et n’emportent que des fourchettes.
lesson-house-swap-remark = Le dernier ogre ne peut arriver que si les trois moines sont là. Toute l’équipe rentre donc chez elle, puis fait demi-tour.

## The famous puzzles.

famous-classic-title = Le pont et la torche
famous-classic-cast = Ada, Ben, Cléo, Dora
famous-classic-story = Quatre voyageurs, une torche, et l’énigme telle qu’on la raconte le plus souvent.
famous-classic-riddle = Quatre voyageurs arrivent de nuit devant un pont, avec une seule torche. Ada le traverse en 1 minute, Ben en 2, Cléo en 5 et Dora en 10.
famous-classic-origin = Sa plus ancienne version imprimée connue est dans « Super Strategies for Puzzles and Games » de Levmore et Cook (1981).
famous-band-title = Le concert dans 17 minutes
famous-band-cast = Chant, Guitare, Basse, Batterie
famous-band-story = Le concert va commencer, et la scène est de l’autre côté du ravin.
famous-band-riddle = Un groupe est attendu sur scène, de l’autre côté d’un pont obscur, et n’a qu’une torche. Le chanteur traverse en 1 minute, le guitariste en 2, le bassiste en 5 et le batteur en 10.
famous-band-origin = Elle a circulé par courriel en 1997 avec le groupe U2, et passait pour une question d’entretien chez Microsoft.
famous-zombies-title = Le pont des zombies
famous-zombies-cast = Stagiaire, Assistante, Concierge, Professeur
famous-zombies-story = Quelque chose s’est échappé du laboratoire, et sera au pont quand la torche s’éteindra.
famous-zombies-riddle = Des zombies se sont échappés d’un laboratoire, et le personnel fuit vers un pont de corde avec une seule torche. Le stagiaire traverse en 1 minute, l’assistante en 2, le concierge en 5 et le professeur en 10.
famous-zombies-origin = D’après la leçon TED-Ed « Can you solve the bridge riddle » d’Alex Gendler.
famous-toys-title = L’heure des jouets
famous-toys-cast = Robot, Soldat, Poupée, Nounours
famous-toys-story = Oubliés dans le jardin, les jouets ont une heure pour regagner leur étagère.
famous-toys-riddle = Quatre jouets doivent rentrer par un pont, dans le noir, avec une seule torche. Le robot traverse en 5 minutes, le soldat en 10, la poupée en 20 et le nounours en 25.
famous-toys-origin = Les programmeurs la connaissent par l’article « Escape from Zurg » de Martin Erwig (2004).
famous-family-title = La famille et la lampe de 30 secondes
famous-family-cast = Kim, Jo, Maman, Papa, Mamie
famous-family-story = Le pont est court, mais la torche n’est qu’une allumette : chaque seconde compte.
famous-family-riddle = Une famille de cinq arrive de nuit devant un petit pont, avec une seule lumière. Kim le traverse en 1 seconde, Jo en 3, Maman en 6, Papa en 8 et Mamie en 12.
famous-family-origin = D’un jeu en ligne que les sites de jeux proposent comme test de QI.
famous-wolf-title = Loup, chèvre et chou
famous-wolf-cast = Fermier, Loup, Chèvre, Chou
famous-wolf-story = Dès que le fermier a le dos tourné, le loup mange la chèvre, ou la chèvre le chou.
famous-wolf-riddle = Un fermier doit faire passer une rivière à un loup, une chèvre et un chou, et ne peut en emmener qu’un à la fois. En son absence, le loup mange la chèvre, et la chèvre mange le chou.
famous-wolf-origin = Des « Problèmes pour aiguiser l’esprit des jeunes », attribués à Alcuin d’York vers l’an 800. On y traverse en barque.
famous-missionaries-title = Missionnaires et cannibales
famous-missionaries-cast = Abel, Bède, Cyril, Denis, Élie, Félix, Gilles, Hugues, Grog, Miam, Croc, Goulu, Verrue, Bave, Brute, Hurle
famous-missionaries-story = Les ogres sont très polis, tant qu’ils ne sont pas plus nombreux que les moines.
famous-missionaries-riddle = Trois missionnaires, Abel, Bède et Cyril, doivent passer une rivière avec trois cannibales, les ogres Grog, Miam et Croc. On traverse seul ou à deux, et quelqu’un doit rapporter la torche. Partout où les cannibales sont plus nombreux que les missionnaires, ils les mangent.
famous-missionaries-origin = Cousine des couples jaloux, elle est devenue avec Saul Amarel un exemple classique de l’intelligence artificielle.
famous-couples-title = Les couples jaloux
famous-couples-cast = Alex, Ava, Ben, Béa, Carl, Cléo, Dan, Dora, Éric, Ève, Fred, Flore, Guy, Gaby, Hugo, Hélène
famous-couples-story = Chaque couple porte une couleur, et aucun mari ne se fie aux autres.
famous-couples-riddle = Trois couples mariés doivent passer une rivière : Alex et Ava, Ben et Béa, Carl et Cléo. On traverse seul ou à deux, et quelqu’un doit rapporter la torche. Aucune femme ne peut rester avec un autre homme en l’absence de son mari.
famous-couples-origin = Dans le recueil d’Alcuin d’York, vers l’an 800, ce sont trois amis et leurs sœurs.
famous-soldiers-title = Les soldats et deux garçons
famous-soldiers-cast = Abel, Béa, Carl, Dan, Éli, Fred, Guy, Hugo, Inès, Jo, Léo, Max, Noé, Olga, Kim, Tom
famous-soldiers-story = Le pont est vermoulu, et un soldat pèse autant que les deux garçons.
famous-soldiers-riddle = Deux soldats, Abel et Béa, et deux garçons, Kim et Tom, doivent passer une rivière sur un pont vermoulu. Il supporte un soldat ou les deux garçons, pas plus. Quelqu’un doit rapporter la torche chaque fois.
famous-soldiers-origin = Le manuel d’algorithmique d’Anany Levitin la pose sous le nom de « Ferrying soldiers », avec une barque. Sa version laisse les garçons derrière, et prend donc une traversée de moins.
famous-river-test-title = Le test de la rivière en famille
famous-river-test-cast = Papa, Maman, Tom, Sam, Lise, Amy, Gardien, Voleur
famous-river-test-story = Une famille, un gardien et un voleur passent deux par deux.
famous-river-test-riddle = Papa, Maman, leurs fils Tom et Sam, leurs filles Lise et Amy, un gardien et un voleur doivent passer une rivière, seuls ou à deux. Papa, Maman ou le gardien doit être de chaque traversée. Aucun fils ne peut rester avec Maman sans Papa, aucune fille avec Papa sans Maman, et personne de la famille avec le voleur sans le gardien.
famous-river-test-origin = Elle s’est répandue en ligne comme un jeu avec un radeau, dit « test de QI japonais ».

## A puzzle’s own words. $part is title, story or remark.

done = Terminé
add-a-title = Ajouter un titre
change-words = Modifier le texte
read-in-full = Tout lire
words-label = { $part ->
   *[title] Titre
    [story] Histoire
    [remark] Remarque, affichée après la victoire
}
titled-question = « { $title } » : { $question }

## Sets

your-sets = Vos séries
sets-advice = Une série réunit jusqu’à 24 énigmes en un lien. Ceux qui la jouent peuvent rendre leur copie, et vous voyez qui a résolu quoi.
new-set = Nouvelle série
make-a-set = Créer une série
for-teachers = Pour enseigner :
worksheets-advice = Des fiches à imprimer, toutes différentes, avec corrigé.
made-to-order-advice = Une énigme de la taille, du niveau ou du total voulus.
random-crowd-advice = Jusqu’à un million de personnes, avec la solution exacte.
set-without-name = Une série d’énigmes
set-holds = { $puzzles ->
    [one] { $puzzles } énigme
   *[other] { $puzzles } énigmes
}{ $hand_ins ->
    [0] { "" }
    [one] , 1 copie
   *[other] , { $hand_ins } copies
}
set-pages = Pages de la série
set-page = { $page ->
   *[editor] Modifier
    [send] Envoyer
    [marks] Copies
    [worksheets] Fiche
}
set-name = Nom de la série
set-is-empty = Cette série n’a pas encore d’énigme. Ajoutez-en dans Modifier.
set-is-full = La série est pleine : elle compte { $most } énigmes.
set-needs-game = L’énigme de la page ne peut pas entrer dans une série. Il faut 16 personnes au plus, et quelqu’un qui doive traverser.
puzzle-number = Énigme { $number }
title-of-puzzle = Titre de l’énigme { $number }
set-place = { $number } sur { $puzzles }
move-up = Monter { $title }
move-down = Descendre { $title }
put-back = Remettre « { $title } »
story-and-rules = Histoire et règles
open-in-watch = L’ouvrir, pour voir sa solution ou la modifier
member-cannot-be-done = « { $title } » est impossible : personne ne la résoudra.
add-to-set = Ajouter une énigme
add-to-a-set = Ajouter à une série
add-present = Ajouter l’énigme de la page
present-is-in-set = L’énigme de la page y figure
replace-member = Remplacer « { $title } » par la version de la page
add-built-in = Une célèbre, ou une leçon
add-new = Une nouvelle
add-own-advice = Pour ajouter la vôtre, fermez ceci, réglez-la avec les curseurs, puis revenez dans Créer.
already-in-set = La série a déjà ces temps et ces règles, dans « { $title } ».
back-to-set = Retour à la série
remove-set = Retirer la série
remove-own-question = La retirer de cet appareil, avec ses copies ?
remove-received-question = La retirer de cet appareil ? Vos parties restent, et son lien la fait revenir.
set-hides-targets = Cacher les objectifs, et demander « en combien de temps ? »
set-guards-answers = Cacher Voir et Pourquoi tant que l’énigme n’est pas résolue
set-link-advice = Le lien contient toute la série : renvoyez-le après une modification. Gardez-le aussi, il la fait revenir sur tout appareil.
set-too-long = Cette série est trop longue pour un lien fiable : envoyez-la en fichier. Il s’ouvre avec « Ouvrir le fichier d’une série », dans Énigmes.
try-set = La voir côté joueur
open-set-file = Ouvrir le fichier d’une série
set-file-damaged = Ce fichier ne contient pas de série entière, rien n’a donc changé.
received-sets = Séries que vous avez reçues
set-start = Commencer
set-go-on = Continuer
set-is-kept = Vous pouvez vous arrêter à tout moment. Ce navigateur garde la série dans Énigmes.
change-set = Modifier la série
claim-set = J’ai fait cette série
claim-set-question = La prendre comme vôtre ? Vous verrez alors toutes les solutions, et toute copie rendue par ce navigateur le mentionnera.
yes = Oui
guarded = Pas encore
guarded-advice = Cette série ne montre la solution d’une énigme qu’une fois que vous l’avez résolue.

## Handing in, and the grid of hand-ins

hand-in = Rendre
your-name = Votre nom
name-refused = Un nom compte { $most } caractères au plus, sans caractère de contrôle.
hand-in-advice = Tapez votre nom, et envoyez le lien à qui vous a donné la série. Il contient vos coups, essais et indices. Si vous continuez, rendez-la de nouveau.
hand-in-message = { $name } rend « { $set } ».
paste-hand-ins = Collez les copies
paste-hand-ins-advice = Collez les copies ici : liens, courriels entiers ou réponses d’un formulaire
intake-none = Ce texte ne contient aucune copie. Chacune est un lien contenant « #handin= ».
intake-added = { $count ->
    [0] Rien de nouveau n’a été ajouté.
    [one] 1 copie a été ajoutée.
   *[other] { $count } copies ont été ajoutées.
}
intake-repeats = { $count ->
    [one] 1 était déjà là.
   *[other] { $count } étaient déjà là.
}
intake-damaged = Une copie, ligne { $line }, est abîmée ou tronquée : redemandez-la.
intake-damaged-near = Elle suit « { $text } ».
intake-more-damaged = En tout, { $count } sont abîmées.
intake-other-set = Pour une autre série, donc laissé de côté : { $names }.
intake-second = Plusieurs copies portent le même nom : { $names }. Chacune a sa ligne, numérotée dans l’ordre du collage. Choisissez-y un nom pour retirer sa ligne.
hand-ins-not-kept = Ce navigateur n’a pas pu garder les copies, un rechargement les perdrait. Enregistrez le fichier CSV.
marks-advice = Chaque parcours est rejoué ici, son total est donc vrai. Mais les coups peuvent être copiés sur un ami, et les essais et indices ne sont que ceux comptés par le navigateur du joueur. Les copies restent sur cet appareil jusqu’à ce que vous les effaciez.
mark = { $outcome ->
   *[absent] pas commencée
    [solved] résolue
    [slow] trop lent
    [unfinished] pas finie
    [illegal] enfreint une règle
    [slower] peut être plus rapide
}
mark-in-full = { $outcome } : { $details }
mark-tries = { $tries ->
    [one] 1 essai
   *[other] { $tries } essais
}
mark-hints = { $hints ->
    [one] 1 indice
   *[other] { $hints } indices
}
mark-looked = a vu la solution
mark-head-start = a eu de l’avance
solved-by = Résolue : { $solved } sur { $hand_ins }
first-mistakes = Les premières erreurs les plus fréquentes
first-mistake = Première erreur :
slip = Traversée { $crossing } ({ $way ->
   *[over] aller
    [back] retour
}), avec { $who }.
slip-loses = Ensuite, il n’est plus possible de finir à temps.
slip-made-by = { $count ->
    [one] Dans 1 copie.
   *[other] Dans { $count } copies.
}
slip-none = Aucune erreur dans les copies.
watch-it = Le voir
remove-hand-in = Retirer cette copie
remove-hand-in-question = La retirer du tableau ? Son lien la fait revenir.
clear-hand-ins = Effacer les copies
clear-hand-ins-question = Retirer de cet appareil toutes les copies de cette série ?
heading-solved = Résolues
heading-of-puzzle = { $title } : { $part ->
   *[result] résultat
    [total] total
    [tries] essais
    [hints] indices
    [help] autre aide
    [mistake] première erreur
}

## The days’ themes. A cast has seven names, from the quickest to the slowest.

theme-circus-title = Le cirque plie bagage
theme-circus-cast = Voltige, Caniche, Jojo, Zelda, Pipo, Maestro, Barnabé
theme-circus-story = Le chapiteau est plié et la prochaine ville attend. Pour une fois, la corde est fournie avec des planches.
theme-bakery-title = La pâte n’attend pas
theme-bakery-cast = Quignon, Brioche, Praline, Sésame, Amandine, Firmin, Mamie
theme-bakery-story = Les boulangers ont laissé la pâte lever de l’autre côté du ravin. D’ici, on dirait qu’elle ouvre la fenêtre.
theme-post-title = Erreur d’adresse
theme-post-cast = Express, Timbre, Colombe, Pli, Missive, Franck, Léonce
theme-post-story = Les sacs de courrier ont été mélangés : chaque facteur a les lettres de la rive d’en face.
theme-space-title = Retour à la fusée
theme-space-cast = Bip, Comète, Nova, Rigel, Orion, Major, Saturne
theme-space-story = L’équipage a traversé la moitié de la galaxie sans encombre. Personne ne l’a formé aux ponts de corde.
theme-pets-title = Les animaux font le mur
theme-pets-cast = Flèche, Minette, Biscuit, Réglisse, Cabri, Duchesse, Pataud
theme-pets-story = Au matin, toute la ménagerie devra être dans ses paniers, l’air de rien.
theme-pirates-title = Le trésor est en face
theme-pirates-cast = Sardine, Matou, Grappin, Perle, Tempête, Doublon, Bulot
theme-pirates-story = Les pirates ont enterré leur trésor dans un endroit difficile d’accès. Ils commencent à voir l’inconvénient.
theme-goats-title = L’herbe est plus verte
theme-goats-cast = Cabri, Trèfle, Filou, Luzerne, Ortie, Marcel, Biquette
theme-goats-story = Dans les pâturages, tout le monde est d’accord : l’herbe est plus verte en face, où que l’on soit.
theme-wedding-title = En route pour la noce
theme-wedding-cast = Lili, Jules, Rose, Edmond, Tata, Bébé, Mamie
theme-wedding-story = Le faire-part annonçait « une petite promenade jusqu’à la fête ». Les invités ont mis leurs beaux souliers.
theme-robots-title = L’heure de la recharge
theme-robots-cast = Zap, Volt, Pixel, Gadget, Boulon, Cliquet, Rouille
theme-robots-story = Les robots ont calculé que la prise la plus proche est au-delà du ravin. Après vérification, elle y est encore.
theme-museum-title = Le musée prend l’air
theme-museum-cast = Sphinx, Hoplite, Pharaon, Amiral, Dandy, Nounours, Buste
theme-museum-story = Les pièces du musée sont sorties prendre l’air. À l’ouverture, chacune devra être derrière son étiquette.
theme-spies-title = Rendez-vous très secret
theme-spies-cast = Ombre, Murmure, Renard, Violette, Code, Untel, Huguette
theme-spies-story = Chaque espion a rendez-vous sur la rive d’en face. Le plan était si secret que personne ne l’a relu.
theme-wizards-title = Les balais sont partis
theme-wizards-cast = Grimoire, Luciole, Pschitt, Sibylle, Abra, Ortie, Marmonne
theme-wizards-story = Les balais sont rentrés tout seuls. L’école de magie essaie donc une chose qu’on appelle la marche.
theme-football-title = Le ballon est en face
theme-football-cast = Flèche, Dribble, Tacle, Volée, Libéro, Gaspard, Coach
theme-football-story = C’était le plus beau tir de la saison. Maintenant, toute l’équipe va chercher le ballon.
theme-beekeepers-title = Suivez les abeilles
theme-beekeepers-cast = Zaza, Trèfle, Mélissa, Pollen, Romarin, Nounours, Lavande
theme-beekeepers-story = Les abeilles ont déménagé sans laisser de mot. Faute d’ailes, les apiculteurs prennent le pont.
theme-visit-title = Surprise !
theme-visit-cast = Noé, Rex, Clara, Driss, Alix, Marthe, Gaston
theme-visit-story = Tous les voisins ont eu la même charmante idée : une visite surprise en face. Ils ne trouveront personne.
theme-court-title = Le raccourci royal
theme-court-cast = Pépin, Lévrier, Grelot, Thibaut, Duchesse, Baron, Majesté
theme-court-story = La cour rentre au palais par un raccourci. Par décret royal, tout le monde est ravi.
theme-fossils-title = Chasseurs de fossiles
theme-fossils-cast = Nonos, Ambre, Truelle, Coralie, Silex, Pierre, Fossile
theme-fossils-story = Le dinosaure d’en face attend depuis le Jurassique, mais l’équipe de fouilles trouve que c’est urgent.
theme-pyjamas-title = La soirée pyjama
theme-pyjamas-cast = Zigoto, Risette, Lune, Couette, Sieste, Nounours, Dodo
theme-pyjamas-story = La nuit sous la tente s’annonçait parfaite, mais les oreillers sont restés de l’autre côté du ravin.
theme-painters-title = Changer de point de vue
theme-painters-cast = Garance, Croquis, Violette, Ocre, Tache, Bruno, Indigo
theme-painters-story = Chaque peintre a passé la journée à peindre la rive d’en face, et voudrait maintenant la voir de près.
theme-thieves-title = Cambrioleurs repentis
theme-thieves-cast = Velours, Furet, Loquet, Rubis, Crochet, Dandy, Mémé
theme-thieves-story = Les cambrioleurs se sont rangés : ils filent sur la pointe des pieds tout remettre à sa place.
theme-theatre-title = Lever de rideau
theme-theatre-cast = Agnès, Scapin, Juliette, Prospero, Hamlet, Dorante, Géronte
theme-theatre-story = Le théâtre est de l’autre côté du ravin. Jamais la troupe n’avait fait une entrée aussi spectaculaire.
theme-wolves-title = Rendez-vous avec la lune
theme-wolves-cast = Flèche, Cendre, Neige, Hurleur, Biscuit, Givre, Vétéran
theme-wolves-story = Il paraît que la lune est plus grande vue d’en face. La meute trouve poli d’aller la saluer.
theme-trains-title = Changement de quai
theme-trains-cast = Sami, Théo, Nadia, Raoul, Prosper, Lou, Édith
theme-trains-story = La gare du Ravin a le regret d’annoncer que tous les voyageurs attendent du mauvais côté.
theme-library-title = Retour en retard
theme-library-cast = Rime, Virgule, Index, Plume, Atlas, Sonnet, Tome
theme-library-story = Le club de lecture rapporte ses livres, de nuit et sans bruit. Il fallait les rendre au printemps dernier.
theme-vikings-title = Où est le drakkar ?
theme-vikings-cast = Liv, Ulf, Erik, Astrid, Bjorn, Troll, Gorm
theme-vikings-story = Les Vikings viennent de se rappeler où ils ont laissé le drakkar. Ce n’est pas de ce côté.
theme-market-title = Le marché de nuit
theme-market-cast = Radis, Poivre, Cerise, Basile, Olive, Navet, Marthe
theme-market-story = Les marchands ont tout vendu sur leur rive, et s’en vont dépenser la recette sur celle d’en face.
theme-detectives-title = Sur la piste
theme-detectives-cast = Truffe, Énigme, Loupe, Véra, Képi, Monocle, Huguette
theme-detectives-story = Après des heures d’enquête, les détectives sont formels : pour franchir le ravin, il faut prendre le pont.
theme-knitters-title = La pelote en fuite
theme-knitters-cast = Fripon, Maille, Pompon, Angora, Jacquard, Torsade, Berthe
theme-knitters-story = La pelote a roulé jusqu’au bout du pont, et le club de tricot ne compte pas perdre le fil.
theme-shift-title = La relève de la garde
theme-shift-cast = Truffe, Lynx, Iris, Radar, Faucon, Major, Hibou
theme-shift-story = Au son de la cloche, chaque guetteur change de rive pour vérifier qu’il ne s’y passe rien non plus.
theme-film-title = Silence, on tourne !
theme-film-cast = Clap, Toutou, Risque, Diva, Zoom, Micro, Bobine
theme-film-story = L’équipe du film avait réussi une traversée magnifique. Hélas, le cache était resté sur l’objectif.
theme-birthday-title = Il y a du gâteau
theme-birthday-cast = Bonbon, Fraise, Gaufre, Praline, Nougat, Chou, Mamie
theme-birthday-story = Personne ne voulait plus marcher ce soir, jusqu’à ce qu’on apprenne qu’il y a du gâteau en face.
theme-houses-title = L’échange de maisons
theme-houses-cast = Inès, Tigré, Omar, Gaëlle, Hugo, Bébé, Lou
theme-houses-story = Chacun passe ses vacances dans une maison de l’autre rive. Avec vue imprenable sur la sienne.
theme-knights-title = Goûter chez le dragon
theme-knights-cast = Yvain, Gauvain, Élaine, Perceval, Arthur, Merlin, Bourru
theme-knights-story = Le dragon a invité tout le château à goûter, et promet de griller les tartines lui-même.
theme-stars-title = La tête dans les étoiles
theme-stars-cast = Véga, Sirius, Météore, Luna, Orbite, Cosmo, Pluton
theme-stars-story = Les astronomes trouvent n’importe quelle étoile. Retrouver leur observatoire leur a pris un peu plus de temps.
theme-map-title = La carte à l’envers
theme-map-cast = Pignon, Alouette, Truffe, Sapin, Boussole, Fougère, Mousse
theme-map-story = Les campeurs ont remis leurs cartes à l’endroit. Apparemment, chacun a sa tente sur la rive d’en face.
theme-inventors-title = Presque au point
theme-inventors-cast = Turbo, Bobine, Ressort, Eurêka, Piston, Gadget, Savant
theme-inventors-story = La machine volante fonctionne à merveille, sauf pour ce qui est de voler. Ses inventeurs prendront le pont.
