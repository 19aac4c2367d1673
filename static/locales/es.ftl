### Spanish. Model-written, and not yet checked by a native speaker.

## Numbers, lists and sentences

-b = { "\u0002" }

sentence = { $clause }.
sentences = { $first } { $next }
quoted = «{ $text }»
list-middle = { $first }, { $next }
list-end = { $first } y { $last }
list-or = { $first } o { $last }
thousands-mark = { "\u00A0" }
unit = { $unit }
duration = { $time } { $unit }
crossing-count = { $count ->
    [one] 1 cruce
   *[other] { $count } cruces
}
crossings-and-time = { $crossings } ({ $time })
others = { $count ->
    [one] 1 más
   *[other] { $count } más
}

## The answer

verdict-just-fits = { $goal ->
    [home] { -b }Todos llegan a casa en { $total },{ -b } con el tiempo justo.
   *[across] { -b }Todos cruzan en { $total },{ -b } con el tiempo justo.
}
verdict-fits = { $goal ->
    [home] { -b }Todos llegan a casa en { $total },{ -b } con { $spare } de sobra.
   *[across] { -b }Todos cruzan en { $total },{ -b } con { $spare } de sobra.
}
verdict-short = { -b }El mejor plan tarda { $total }: se pasa por { $by }.{ -b }
verdict-impossible = { -b }Es imposible, dure lo que dure la antorcha.{ -b }
verdict-most = { $goal ->
    [home] Como mucho puede haber { $most } de { $people } en casa a la vez, en { $total }.
   *[across] Solo se puede pasar a { $most } de { $people }, en { $total }.
}
verdict-nobody = { $goal ->
    [home] Ningún cruce deja a más personas en casa a tiempo.
   *[across] Nadie puede cruzar a tiempo.
}
verdict-counting = { $goal ->
    [home] Contando cuántas personas pueden llegar a casa…
   *[across] Contando cuántas personas pueden cruzar…
}
best-total = El mejor plan tarda { $total }.

obstacle-too-heavy = { $name } ya pesa más de lo que aguanta el puente.
obstacle-torch-out-of-reach = La antorcha empieza en la orilla cercana, y allí nadie puede llevarla.
obstacle-bridge-for-one = En el puente solo cabe una persona, así que quien cruza tiene que volver enseguida con la antorcha.
obstacle-no-two-together = Dos personas cualesquiera pesan demasiado para el puente, así que quien cruza tiene que volver enseguida con la antorcha.
obstacle-twists = { $goal ->
    [home] Se han explorado todas las posiciones que permiten las condiciones, y en ninguna están todos en casa.
   *[across] Se han explorado todas las posiciones que permiten las condiciones, y en ninguna están todos al otro lado.
}

ways = El mejor tiempo se logra de { $count ->
    [one] una sola manera
   *[other] { $spelled } maneras
}, en { $orders ->
    [one] un solo orden
   *[other] { $spelled_orders } órdenes distintos
}.
ways-more-than = El mejor tiempo se logra de más de { $count } maneras.
alike = { $who } son intercambiables.
alike-count-as-one = Da igual quién de ellos cruce, así que cuenta como una sola opción.
tell-apart = Distinguir a los intercambiables
best-schedules = { $count ->
    [one] Hay un solo plan óptimo.
   *[other] Hay { $spelled } planes óptimos.
}

outcome-finished = { $goal ->
    [home] Cumple las reglas y lleva a todos a casa.
   *[across] Cumple las reglas y lleva a todos al otro lado.
}
outcome-unfinished = { $goal ->
    [home] Cumple las reglas, pero termina antes de que todos estén en casa.
   *[across] Cumple las reglas, pero termina antes de que crucen todos.
}
outcome-total = Tarda { $total }.
outcome-late = Tarda { $total }, es decir, { $late } más de lo que dura la antorcha.

plan-name = { $plan ->
   *[best] Mejor
    [obvious] Obvio
    [pairing] Parejas
    [most] Máximo
    [chosen] Elegido
}
plan-title = { $plan ->
   *[best] El mejor plan
    [obvious] El plan obvio: quien menos tarda escolta al resto
    [pairing] Emparejar siempre a quienes más tardan
    [most] El máximo de personas que pueden cruzar
    [chosen] El plan elegido
    [most-home] El máximo de personas en casa a la vez
}

## Why it is best

method-all-at-once = { $people ->
    [one] Una sola persona no tiene más que cruzar, y nada puede acortar el camino.
   *[other] Todos caben a la vez en el puente. La persona más lenta tiene que cruzar en algún momento, así que no hay nada más rápido.
}
method-pairs = Las dos personas más lentas van en pareja o con escolta, según qué sea más rápido, y queda el mismo acertijo sin ellas (Rote, 2002).
method-recurrence = Backhouse y Truong (2015) demostraron que siempre hay un plan óptimo de esta forma: cada ida lleva a algunas de las personas más rápidas, que luego volverán, y se completa con las más lentas que queden. El programa halla con exactitud el plan más rápido de esa forma, con una cota inferior para cada uno que descarta.
method-every-position = Ninguna fórmula sirve { $rules ->
    [weights] con un límite de peso
   *[twists] cuando hay condiciones
}. El programa calcula el menor tiempo restante desde cada posición, es decir, desde cada manera de repartir a { $people } personas y la antorcha entre las dos orillas. La respuesta es el tiempo restante desde el inicio.

tactic-together = en pareja
tactic-escorted = con escolta
tactic-either = de cualquier modo
tactic-finish = para terminar
round-line = Ronda { $number }: { $who }, { $tactic }: { $sum } ({ $other }: { $other_sum }). Hasta aquí, { $elapsed }.
round-last-line = Ronda { $number }: { $who }, para terminar: { $sum }. Hasta aquí, { $elapsed }.

## Hints and the review. $way is over or back.

hint-impossible = No se puede.
hint-torch-too-short = Con esta antorcha no se puede, empieces como empieces.
hint-still-possible = Desde aquí todavía se puede.
hint-undo = Desde aquí ya no se puede. { $moves ->
    [one] Deshaz 1 jugada.
   *[other] Deshaz { $moves } jugadas.
}
hint-send = { $way ->
   *[over] Haz cruzar a { $who }.
    [back] Haz volver a { $who }.
}

idea-finish = Quienes quedan caben a la vez en el puente.
idea-fastest-returns = Al volver no se avanza, así que déjaselo a la persona más rápida que pueda hacerlo.
idea-other-returns = No basta con la persona más rápida: piensa quién hará falta después en la orilla cercana.
idea-cross-alone = Alguien tiene que cruzar a solas, mientras otra persona espera para volver con la antorcha.
idea-slow-together = Las personas lentas deben cruzar juntas: así solo cuenta el tiempo de la más lenta.
idea-torch-first = Primero hace falta la antorcha en la orilla lejana: envíala con alguien veloz.
idea-escort = Que alguien veloz vaya de escolta, para volver con la antorcha.
idea-fast-first = Pasa primero a las personas rápidas: así una puede esperar allí y volver después con la antorcha.
idea-party = { $count ->
    [one] Un camino óptimo desde aquí empieza con una persona sola.
   *[other] Un camino óptimo desde aquí empieza con { $count } que van juntos.
}
surprise = { $kind ->
   *[out-of-turn] alguien cruza antes de su turno, por delante de otro más rápido
    [slow-together] los rápidos esperan mientras los lentos cruzan juntos
    [room-to-spare] un cruce deja un sitio libre a propósito
    [slow-returns] la antorcha no la trae de vuelta el más rápido
    [several-return] vuelve más de una persona
    [slower-party] cruza un grupo más lento, aunque uno más rápido dejaría a tantos en casa
    [leaves-home] alguien que ya está en casa sale
}
hint-surprise = { $ahead ->
    [0] Un camino óptimo desde aquí empieza así
   *[other] En un camino óptimo desde aquí, más adelante pasa esto
}: { $what }.
the-puzzle-s-idea = La idea: { $what } ({ $who }, en el cruce { $crossing }).

review-mistake = El primer error es el cruce { $crossing }, la { $way ->
   *[over] ida
    [back] vuelta
} de { $who }, que hace perder { $wasted }. Es mejor hacer { $way ->
   *[over] cruzar
    [back] volver
} a { $better }: así se termina en { $quicker } y no en { $slower }.
review-no-waste = Ningún cruce hace perder tiempo.
review-ungraded = Los cruces se evalúan uno a uno con 16 personas como máximo.

refusal-too-many-moves = Una partida tiene como máximo 1 000 jugadas; deshaz algunas o empieza de nuevo.
mishap-wolf = El lobo se comería a la cabra.
mishap-goat = La cabra se comería el repollo.
mishap-ogres = Habría más ogros que monjes { $place }, y se los comerían.
mishap-load = El puente cedería con { $who }: el peso es de { $weight } y aguanta { $load }.
mishap-costs = Eso cuesta un intento.

## A crossing that is not allowed

illegal = el cruce { $crossing } no está permitido: { $cause }
cause-nobody = alguien tiene que llevar la antorcha
cause-stranger = no existe la persona { $person }
cause-twice = { $name } aparece dos veces
cause-on-near-bank = { $name } está en la orilla cercana, y la antorcha, en la lejana
cause-on-far-bank = { $name } está en la orilla lejana, y la antorcha, en la cercana
cause-wrongly-over = es de ida, y la antorcha está en la orilla lejana
cause-wrongly-back = es de vuelta, y la antorcha está en la orilla cercana
cause-already-across = ya han cruzado todos
cause-already-home = ya están todos en casa
cause-total-too-large = el total es demasiado grande para guardarlo
breach-capacity = { $capacity ->
    [one] en el puente solo cabe 1 persona
   *[other] en el puente solo caben { $capacity } personas
}
breach-load = el peso de { $who } es { $weight }, y el puente aguanta { $load }

## A number or a puzzle that is refused

amount-empty = falta un número
amount-not-a-number = «{ $text }» no es un número
amount-negative = { $text } es negativo; usa 0 o más
amount-too-precise = { $text } tiene más de 3 decimales
amount-too-large = { $text } es demasiado grande: el límite es 1 000 000 000, o 2 × 10^15 para la antorcha
amount-ambiguous = { $text } podría llevar un separador decimal o de miles; escríbelo como 1.5 o 1500
which-number = ¿Cuál quieres decir?

puzzle-nobody = no hay tiempos: un acertijo necesita al menos una persona
puzzle-too-many-people = hay demasiadas personas: el límite es 1 000 000
puzzle-time-too-long = el tiempo de la persona { $person } supera el límite de 1 000 000 000
puzzle-weight-too-great = el peso de la persona { $person } supera el límite de 1 000 000 000
puzzle-load-too-great = la carga supera el límite de 1 000 000 000
puzzle-torch-too-long = la antorcha supera el límite de 2 × 10^15
puzzle-capacity = la capacidad debe ser un número entero de 1 a 1 000 000
puzzle-name-too-long = el nombre de la persona { $person } supera el límite de 40 caracteres
puzzle-name-unprintable = el nombre de la persona { $person } contiene un carácter de control
words-part = { $part ->
   *[title] el título
    [story] la historia
    [remark] el comentario
}
words-too-long = { $part } tiene { $length } caracteres, y el límite es { $most }
words-unprintable = { $part } contiene un carácter de control
puzzle-name-count = debe haber tantos nombres como tiempos, pero hay { $names ->
    [one] 1 nombre
   *[other] { $names } nombres
} para { $times ->
    [one] 1 tiempo
   *[other] { $times } tiempos
}
puzzle-weight-count = debe haber tantos pesos como tiempos, pero hay { $weights ->
    [one] 1 peso
   *[other] { $weights } pesos
} para { $times ->
    [one] 1 tiempo
   *[other] { $times } tiempos
}
puzzle-load-without-weights = una carga necesita pesos, uno por persona
puzzle-weights-without-load = los pesos necesitan una carga: lo máximo que aguanta el puente
puzzle-too-many-to-weigh = un límite de peso sirve para un máximo de 16 personas, no para { $people }

too-many-to-table = esto requiere todas las posiciones, así que admite hasta 16 personas, no { $people }
count-too-much-work = el recuento supera el límite de tiempo y memoria; prueba con una antorcha más corta o con tiempos más redondos
count-no-formula = no se sabe cuántos hay: con más de 16 personas, la fórmula solo vale para un puente para dos, tiempos todos distintos y una antorcha que dure lo justo
count-too-many-digits = el recuento tiene demasiadas cifras: se calcula para 10 000 personas como máximo

generate-people = un acertijo nuevo tiene de 1 a 16 personas, el máximo para jugar, y no { $people }
generate-crowd-size = el número de personas debe ser un entero de 1 a 1 000 000
generate-too-few-for-medium = no existe un acertijo así: el plan obvio nunca falla con menos de 4 personas
generate-too-few-for-hard = no existe un acertijo así: con menos de 6 personas, siempre funciona una de las dos reglas prácticas
generate-bridge-for-one = no existe tal acertijo: en un puente para una persona, quien cruza tiene que volver con la antorcha
generate-total = el total debe ser un número entero de 1 a 100 000
generate-not-found = { $found ->
    [0] no se encontró ningún acertijo así; pide menos, o prueba con otro tamaño u otro total
    [one] solo se encontró 1 acertijo así; pide menos, o prueba con otro tamaño u otro total
   *[other] solo se encontraron { $found } acertijos así; pide menos, o prueba con otro tamaño u otro total
}

## Twists. A rule has no full stop, since it is also quoted. $count is the number of people in $who.

twist-blank = …
twist-load = El puente aguanta un peso de { $load }
twist-carriers = Nadie salvo { $who } puede llevar la antorcha
twist-apart = { $count ->
    [0] { $who } y { $who } se niegan a cruzar a la vez
    [1] { $who } no tiene a quién evitar
    [2] { $who } se niegan a cruzar a la vez
   *[other] { $who } se niegan a compartir el puente entre sí
}
twist-apart-draft = { $name } y … se niegan a cruzar a la vez.
twist-timid = { $count ->
    [0] { $who } nunca está sin compañía
    [one] { $who } nunca está sin compañía
   *[other] { $who } nunca están sin compañía
}
twist-guard = { $who } nunca { $count ->
    [0] está
    [one] está
   *[other] están
} con { $others } salvo que esté { $guards }
twist-outnumber = { $who } nunca { $count ->
    [one] queda
   *[other] quedan
} en minoría frente a { $others }
twist-far = { $who } { $count ->
    [0] empieza
    [one] empieza
   *[other] empiezan
} en la orilla lejana, sin la antorcha
twist-stay = { $who } { $count ->
    [0] debe acabar en la orilla donde empieza
    [one] debe acabar en la orilla donde empieza
   *[other] deben acabar en la orilla donde empiezan
}, y el resto en la otra
twists-scope = «Nunca» vale en las dos orillas y en el puente.
twists-home = Cada cual llega a casa al pasar a la otra orilla.
twist-couples = Una esposa nunca está con otro hombre si no está su marido.

place = { $place ->
    [near] en la orilla cercana
    [far] en la orilla lejana
   *[bridge] en el puente
}
breach-twist = { $what }, en contra de la regla «{ $rule }»
breach-carriers = se dejaría a { $who } { $place } sin nadie que lleve la antorcha
breach-apart = { $who } coincidirían { $place }
breach-timid = { $who } quedaría sin compañía { $place }
breach-guard = se dejaría a { $who } con { $others } { $place }
breach-outnumber = se dejaría a { $who } en minoría frente a { $others } { $place }
breach-at-start = la regla «{ $rule }» se incumple { $place } antes de que nadie se mueva

remedy-any = { $count ->
    [one] Se podría lograr sin la condición { $rules }.
   *[other] Se podría lograr quitando cualquiera de estas condiciones: { $rules }.
}
remedy-all = No basta con quitar una condición, pero se podría lograr sin { $rules }.
remedy-unknown = Con tantas personas y condiciones, buscar las que sobran llevaría demasiado tiempo.
costs-left-out = Condiciones omitidas aquí, porque evaluarlas llevaría demasiado tiempo: { $count }.

plain-impossible = No se puede ni siquiera sin las condiciones.
plain-keeps-homes = Aquí cada cual conserva su salida y su casa, y solo se valoran las demás condiciones.
plain-allowed = Sin condiciones, el mejor plan tarda { $total }, y hay uno igual de rápido que las cumple todas.
plain-forbidden = Sin condiciones, el mejor plan tarda { $total }. Falla en el cruce { $crossing }, la { $way ->
   *[over] ida
    [back] vuelta
} de { $who }: { $cause }.
cost = Cuesta { -b }{ $cost }{ -b }: sin ella, el mejor plan tarda { $total }.
cost-nothing = Quitar solo esta no ahorra nada.
cost-everything = { $goal ->
    [home] Sin ella, todos llegan a casa en { -b }{ $total }{ -b }.
   *[across] Sin ella, todos cruzan en { -b }{ $total }{ -b }.
}
cost-still-impossible = No basta con quitar solo esta.
twist-kind = la condición sobre { $kind ->
    [carriers] quién lleva la antorcha
    [apart] quiénes no cruzan juntos
    [timid] quién nunca está a solas
    [guard] quién nunca está con quién
   *[outnumber] quién nunca queda en minoría
    [far] quién empieza en la orilla lejana
    [stay] quién acaba donde empieza
}

twist-names-nobody = { $rule } no nombra a nadie
twist-shape = { $rule } dice «{ $item }», y debería ser como { $example }, con una letra por persona
twist-twice = { $rule } nombra dos veces a { $letter }
twist-stranger = { $rule } nombra a { $letter }, que no es la letra de nadie
twist-too-many-people = las condiciones sirven para un máximo de 16 personas, no para { $people }
twist-unknown = «{ $text }» no empieza por carriers=, apart=, timid=, guard=, outnumber=, far= ni stay=
twists-too-many = un acertijo tiene como máximo 200 condiciones

twists-after-removal = Se quitó a { $name }.
twist-changed = Una condición es ahora «{ $rule }».
twist-dropped = Se eliminó la condición «{ $rule }».
note-twists-lifted = Las condiciones actuales se refieren a otras personas, así que se omiten.

story-person = { $name } tarda { $time }.
story-weighed = { $name } tarda { $time } y pesa { $weight }.
story-weighs = { $name } pesa { $weight }.
story-company = { $goal ->
    [home] Tienen que llegar a casa { $who }.
   *[across] Tienen que cruzar { $who }.
}

## A link that is refused

link-in-key = en «{ $key }», { $fault }
link-item = en el elemento { $item }, { $fault }
link-only-unknown-keys = { $count ->
    [one] { $keys } no es una clave conocida; un enlace tiene la forma #times=1,2,5,10
   *[other] { $keys } no son claves conocidas; un enlace tiene la forma #times=1,2,5,10
}
link-nobodys-letter = «{ $letter }» no es la letra de nadie
link-unlinked = su acertijo era demasiado largo para un enlace, y solo se abre en el navegador que lo creó o desde un archivo guardado
link-is-set = contiene una serie de acertijos: abre el enlace en la barra de direcciones, o el archivo con «Abrir el archivo de una serie», en Acertijos
link-is-hand-in = es una entrega: pégala en Entregas de su serie, en Crear
link-damaged-set = su serie de acertijos está dañada o incompleta, así que pídela otra vez
link-damaged-hand-in = su entrega está dañada o incompleta, así que pídela otra vez
link-not-loaded = no se pudo cargar la parte de la página que lo lee, así que revisa la conexión y ábrelo otra vez
link-no-times = faltan los tiempos, así que quizá esté incompleto
link-broken-escape = «{ $text }» tiene un código % mal formado
link-not-hexadecimal = «{ $text }» no es UTF-8 en hexadecimal
link-not-a-capacity = «{ $text }» no es un número entero de 1 a 1 000 000
link-not-a-unit = «{ $text }» no es s, min ni h
link-not-a-mode = «{ $text }» no es ask, watch, play ni why
link-not-a-chapter = «{ $text }» no es plans, rounds, proof, what-if ni search
link-not-a-search = «{ $text }» no es depth, breadth, dijkstra ni astar
link-not-a-pack = «{ $text }» no tiene la forma mix-twists-2-30-7, con un máximo de 4 acertijos por ficha y 60 fichas
link-not-moves = «{ $text }» no tiene la forma AB-A-CD
link-not-a-count = «{ $text }» no es una cantidad
link-not-a-flag = «{ $text }» no es 0 ni 1
link-moves-too-long = el texto supera el límite de 10 MB
link-too-many-for-a-game = hay más de las 2 000 que caben en una partida
link-shown-but-unfinished = las jugadas no terminan con todos al otro lado
link-more-shown-than-made = el número es mayor que la cantidad de jugadas

## A list or a written schedule that is refused

-add-header = añade una fila de encabezado como «name,time,weight»

read-at = línea { $line }, columna { $column }: { $fault }
read-no-time = falta el tiempo de { $name }
read-row-without-time = falta el tiempo en esta fila
read-one-number-or-two = { $text } podría ser un número o dos; escribe { $one } o { $two }
read-later-version = el archivo es de la versión { $version }, y este programa lee la versión { $known }; usa uno más reciente
read-unreadable = el navegador no pudo leerlo; quizá sea una carpeta o haya cambiado de lugar
read-too-large = los datos ocupan demasiado: el límite es 256 MB
read-workbook = es un libro de hojas de cálculo u otro archivo binario; guárdalo como CSV o copia las celdas
read-binary = es un archivo binario, no de texto; guarda la lista como texto o CSV
read-cut-short = es un archivo binario, o un texto UTF-16 incompleto
read-too-many-keys = el enlace tiene más de 1 000 claves
read-too-many-rows = hay demasiadas filas: el límite es 1 000 000 de personas
read-too-many-items = hay demasiados elementos: el límite es 1 000 000 de personas
read-not-a-clock = «{ $text }» no es un tiempo como 1:30 o 1:02:30
read-past-limit = { $amount } supera el límite de 1 000 000 000
read-past-limit-converted = al convertirlo, supera el límite de 1 000 000 000
read-inexact = { $text } necesita más de 3 decimales en esta unidad; redondéalo o cuenta en segundos
read-could-be-thousands = { $text } podría indicar miles; escribe 1000 sin espacio ni coma
read-doubtful-point = el punto de { $text } puede ser decimal o separar los miles
read-one-time-or-two = podría ser un tiempo o dos; separa a las personas con comas
read-any-unit = este tiempo podría estar en cualquier unidad; añade s, min o h
read-weight-for-time = hay un peso donde debería ir un tiempo
read-time-for-weight = hay un tiempo donde debería ir un peso
read-weight-without-time = este peso no lleva delante un tiempo
read-mixed-weights = los pesos mezclan kilogramos y libras; usa una sola unidad
read-no-weight = falta el peso de esta persona, aunque otras sí lo tienen
read-name-too-long = el nombre «{ $text }» supera el límite de 40 caracteres
read-name-unprintable = el nombre «{ $text }» contiene un carácter de control
read-missing-between-commas = falta un tiempo entre dos comas
read-foreign-unit = los tiempos deben estar en s, min o h
read-some-unnamed = unos tiempos llevan nombre y otros no; escríbelos todos como «Ana: 5»
read-name-without-time = «{ $text }» no es un número ni un nombre seguido de un tiempo
read-nested = los grupos podrían ser personas o pares de tiempo y peso; escribe una sola lista, sin grupos
read-two-time-columns = tanto «{ $one }» como «{ $other }» podrían ser los tiempos; renombra o quita una de las dos columnas
read-two-weight-columns = tanto «{ $one }» como «{ $other }» podrían ser los pesos; renombra o quita una de las dos columnas
read-times-unclear = más de una columna podría ser la de los tiempos, o alguna coma es decimal; { -add-header }
read-no-time-column = ninguna columna contiene tiempos de cruce; { -add-header }
read-foreign-heading = «{ $text }» no está en s, min ni h
read-too-many-cells = la fila tiene más celdas que la primera; pon entre comillas las celdas que lleven coma
read-row-too-long = la fila ocupa más de 1 MB, o hay comillas sin cerrar
read-too-wide = la fila ocupa más de 1 MB; pon a cada persona en una fila, no en una columna
read-open-quote = hay comillas sin cerrar
read-not-a-puzzle-file = no es un archivo de acertijo: «format» no es «bridge-torch»
read-no-version = en el archivo del acertijo, «version» debe ser 1, 2 o 3
read-damaged = el archivo del acertijo está dañado aquí, o está incompleto
read-key-twice = «{ $text }» aparece dos veces
read-too-many-unknown-keys = hay demasiadas claves desconocidas
read-not-a-unit = la unidad debe ser s, min o h
read-not-a-name = { $text } no es un nombre de hasta 40 caracteres entre comillas
read-not-text = { $text } no es un texto entre comillas
read-not-a-list = aquí debe ir una lista entre corchetes

read-speeds = «{ $text }» contiene velocidades, no tiempos; indica cuánto tarda cada persona
read-structured = esto parece un archivo de otro programa, como YAML; escribe un nombre y un tiempo en cada línea
read-several-cases = esto parecen casos de prueba de un concurso, cada uno con su cantidad; da solo los tiempos de uno

read-no-puzzle = no se encontró ningún acertijo: hace falta el tiempo de cruce de cada persona, como «Ana tarda 2 minutos» o «1, 2, 5, 10»
read-riddle-too-long = un enunciado puede ocupar hasta 50 000 bytes; pega solo el acertijo

answer-empty = no se encontró ningún cruce; escribe algo como «A y B cruzan», o AB A CD B AB
answer-too-long = el plan supera el límite de 1 MB
answer-several = el texto tiene más de un plan de cruces
answer-who-is-counted = el texto no deja claro a qué grupo cuentan primero sus números
answer-not-parsed = en la línea { $line }, «{ $word }» no se entiende en ese lugar
answer-unclear = en la línea { $line }, no está claro quién cruza: «{ $text }»
claim-right = El texto dice { $claimed }, y es correcto.
claim-wrong = { -b }El texto dice { $claimed }, pero se tarda { $total }.{ -b }
claim-none = El texto dice que no hay ningún plan.
claim-none-in-time = Sí hay alguno, pero la antorcha no dura lo bastante.
claim-none-wrong = { -b }Pero sí lo hay.{ -b }

## Notes on what was read

note-unknown-link-keys = { $count ->
    [one] En el enlace, { $keys } no es una clave conocida, así que no tuvo efecto.
   *[other] En el enlace, { $keys } no son claves conocidas, así que no tuvieron efecto.
}
note-skipped = La línea { $line }, «{ $text }», se interpretó como { $kind ->
   *[title] un título
    [summary] un resumen
    [header] parte del encabezado
    [comment] un comentario
    [torch] la antorcha
    [capacity] la capacidad del puente
}.
note-unit-assumed = Los tiempos sin unidad se leyeron como { $unit ->
    [s] segundos
   *[min] minutos
    [h] horas
}.
note-converted = Los tiempos se convirtieron a { $unit ->
    [s] segundos
   *[min] minutos
    [h] horas
}.
note-capacity-assumed = El texto no dice cuántas personas caben en el puente, así que caben 2.
note-rounded = Los números se redondearon a tres decimales.
note-unused-columns = Sin usar: { $columns }.
note-unknown-language = El enlace pide el idioma «{ $text }», que la página no tiene.
note-unknown-look = «{ $text }» no es un aspecto conocido, así que se dibuja el habitual.
note-link-lacks-times = El enlace no trae tiempos, así que sus personas tardan 1, 2, 5 y 10.
note-unknown-file-key = «{ $text }» no es una clave conocida, así que no tuvo efecto.
note-twist-later-than-file = «{ $text }» no tuvo efecto, porque esa condición necesita un archivo de la versión { $version } o posterior.
note-encoding = El texto no está en UTF-8, así que se leyó como { $encoding }: revisa los nombres.
note-more-skipped = Se omitieron más líneas como estas.
note-decimal-point = El punto de { $text } se leyó como separador decimal.
note-decimal-commas = Las comas dentro de los números se leyeron como comas decimales.
note-times-heading = «{ $text }» se leyó como el encabezado de los tiempos.
note-first-is-count = Se entiende que el primer número indica cuántos le siguen.
note-weight-limit-lifted = La lista no trae pesos, así que se quita el límite de peso.
note-too-many-to-weigh = Se omiten los pesos: el límite de peso admite hasta 16 personas.
note-load-bears-everyone = Por ahora, el puente aguanta a todos a la vez. Reduce su carga para que los pesos importen.

## The frame of the page

title = Puente y antorcha
tab-title = { $title } · Puente y antorcha
page-and-title = Puente y antorcha, «{ $title }»
modes = Modo
menu = Modos, idioma y tema
mode = { $mode ->
   *[watch] Ver
    [play] Jugar
    [why] Por qué
}
puzzles = Acertijos
make = Crear
share = Compartir
language = Idioma
date-locale = es
share-in-language = Abrir el enlace en { $language }
switch-theme = Cambiar de tema
open-in-full = Abrir completo
change-the-puzzle = Cambiar el acertijo
promise = Todas las respuestas son exactas y se calculan en tu propio dispositivo.

spelled = { $count ->
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
   *[other] { $count }
}
intro-people = { $people ->
    [one] { $spelled } persona, una antorcha, y sin ella no se cruza
   *[other] { $spelled } personas, una antorcha, y sin ella no se cruza
}
intro-alone = No hay que esperar a nadie.
intro-capacity = En el puente caben { $capacity } a la vez.
intro-pace = { $capacity ->
    [1] En el puente solo cabe una.
    [2] Cruzan dos a la vez, al paso de la más lenta.
   *[other] Cruzan hasta { $spelled } a la vez, al paso de la más lenta.
}
torch-lasts = La antorcha dura { $time }.

keys-toggle = { -b }Espacio{ -b } reproducir o pausar
keys-step = { -b }← →{ -b } paso a paso
keys-ends = { -b }Mayús ← →{ -b } inicio o final
keys-undo-edit = { -b }Ctrl Z{ -b } deshacer un cambio
keys-choose = { -b }Tab, Espacio{ -b } elegir personas
keys-digits = { -b }1 a 9{ -b } lo mismo, dentro del juego
keys-cross = { -b }← →{ -b } cruzar
keys-undo-move = { -b }Ctrl Z{ -b } deshacer una jugada

dismiss = Descartar
refused-link = El enlace rechazado
notice-refused-link = No se puede abrir este enlace: { $fault }. El acertijo de abajo no es el del enlace.
notice-no-language = No se pudo cargar el idioma { $language }. Revisa la conexión y vuelve a elegirlo.
notice-stored = Este acertijo es demasiado largo para un enlace, así que solo se conserva en este navegador. En «Compartir» puedes guardarlo como archivo.
notice-not-stored = Este acertijo es demasiado largo para un enlace y el navegador no pudo conservarlo, así que se perderá si recargas. En «Compartir» puedes guardarlo como archivo.
notice-stray-hand-in = Este enlace es la entrega de { $name }. Se abre para quien hizo la serie, en el navegador que la tiene en Crear.
notice-not-downloaded = No se pudo crear el archivo. Quizá el navegador no tenga espacio, o no se haya podido cargar el cálculo en segundo plano.

## The site’s pages, and what they say before the code runs. In a start- message, the first words
## that stand out reload the page, and the second lead to the front door.

front-door-title = Puente y antorcha: el acertijo del puente y otros de cruzar el río
front-door-description = Cuatro personas, una antorcha, 17 minutos. Juega al acertijo del puente, cámbialo y descubre por qué la solución es la mejor, o prueba otros de cruzar el río.
preview-of-any-puzzle = Un puente, una antorcha y personas que van a distinto paso. ¿Conseguirás que crucen todas a tiempo?
front-door-riddle = Cuatro personas llegan de noche a un puente. Tardan 1, 2, 5 y 10 minutos en cruzarlo. Caben dos a la vez, que van al paso de la más lenta, y en cada cruce hace falta su única antorcha. ¿Pueden cruzar todas antes de que se apague, en 17 minutos?
famous-page = { $title }: el acertijo y su solución
preview-picture = { $who } ante un puente colgante, de noche y con una sola antorcha.
article-riddle = El acertijo
article-solution = Ver la solución
article-crossing = { $way ->
   *[over] Ida: { $who }
    [back] Vuelta: { $who }
}
article-crossing-timed = { $crossing } ({ $time })
article-more = Más acertijos de cruzar el río
article-front-door = Con tus propios tiempos
offer-any-day = Acertijo de hoy
start-loading = Encendiendo la antorcha…
start-without-script = Para jugar a este acertijo y cambiarlo, activa JavaScript y vuelve a cargar la página.
start-unsupported = Esta página necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Actívalo o abre el enlace en otro navegador.
start-unloaded = No se pudo cargar la página. Revisa la conexión y { -b }vuelve a cargarla{ -b }.
start-crashed = Algo ha fallado y la página se ha detenido. Tu acertijo está en la dirección: { -b }vuelve a cargarlo{ -b } o { -b }empieza de cero{ -b }.

## Waiting for a worker

progress = { $percent ->
    [0] { $doing }…
   *[other] { $doing }… { $percent } %
}
counting = Contando
listing = Creando la lista
reading = Leyendo
writing = Escribiendo
working-it-out = Calculando
trying-other-times = Probando otros tiempos
solving = { $percent ->
    [0] { -b }Resolviendo…{ -b }
   *[other] { -b }Resolviendo… { $percent } %{ -b }
}
not-solved = { -b }Sin resolver.{ -b }
worker-stopped = El cálculo en segundo plano se detuvo o no se pudo cargar.
part-not-loaded = No se pudo cargar esta parte de la página. Revisa la conexión.
loading = Cargando…
try-again = Reintentar

## The scene

fill-screen = Pantalla completa
leave-full-screen = Salir de pantalla completa
gauge-left = { $time } de luz
gauge-would-be-out = La antorcha ya se habría apagado
gauge-so-far = { $time } hasta ahora
gauge-to-go = { $time } más desde aquí
scene-start = Todos están en la orilla cercana.
scene-start-on-both-banks = En la orilla lejana: { $who }. La antorcha está en la cercana.
scene-crossing = Cruce { $number }: { $way ->
   *[over] ida
    [back] vuelta
} de { $who } en { $time }.
scene-dark-on-bridge = La antorcha se apaga con { $who } en el puente.
scene-dark-on-bank = La antorcha se apaga antes de la salida de { $who }.
scene-end = { $goal ->
    [home] Tras { $total }, hay { $across } de { $people } en casa.
   *[across] Tras { $total }, { $across ->
            [one] ha
           *[other] han
        } cruzado { $across } de { $people }.
}
scene-in-hand = { $goal ->
    [home] { $across } de { $people } en casa, tras { $time }.
   *[across] { $across } de { $people } al otro lado, tras { $time }.
}
scene-position = { $goal ->
    [home] { $across } de { $people } en casa, a { $time } del final.
   *[across] { $across } de { $people } al otro lado, a { $time } del final.
}

## The editor

the-puzzle = El acertijo
undo-edit = Deshacer cambio
redo-edit = Rehacer cambio
torch = Antorcha
torch-follows = La antorcha sigue al mejor tiempo
people = Personas
name-of = Nombre de { $name }
look-of = Aspecto de { $name }
figures = Figura
colours = Color
skins = Tono de piel
skin = Tono { $number } de { $tones }, de claro a oscuro
figure = { $figure ->
   *[cap] Gorra
    [bobble] Gorro
    [brim] Sombrero
    [wizard] Mago
    [topper] Chistera
    [buns] Moños
    [crown] Corona
    [man] Hombre
    [woman] Mujer
    [boy] Niño
    [girl] Niña
    [elder] Persona mayor
    [farmer] Granjero
    [rocker] Roquero
    [soldier] Soldado
    [officer] Guardia
    [thief] Ladrón
    [monk] Monje
    [ogre] Ogro
    [robot] Robot
    [teddy] Osito
    [wolf] Lobo
    [goat] Cabra
    [dog] Perro
    [cabbage] Repollo
    [cat] Gato
    [granny] Anciana
    [toddler] Bebé
    [wheelchair] Persona en silla de ruedas
    [zombie] Zombi
}
colour = { $colour ->
   *[blue] Azul
    [green] Verde
    [violet] Violeta
    [red] Rojo
    [yellow] Amarillo
    [teal] Turquesa
    [pink] Rosa
    [indigo] Añil
    [lime] Lima
    [tan] Canela
}
time-of = Tiempo de cruce de { $name }
weight-of = Peso de { $name }
remove = Quitar a { $name }
add-person = Añadir persona
see-everyone = Ver a todos
random-crowd = Grupo al azar
paste-a-puzzle = Pegar acertijo
bridge-holds = Capacidad
narrower-bridge = Puente más estrecho
wider-bridge = Puente más ancho
unit-of-time = Unidad de tiempo
twists-unavailable = Las condiciones admiten hasta 16 personas.
add-a-twist = Añadir condición
change-a-twist = Cambiar condición
add-this-twist = Añadir condición
change-this-twist = Guardar condición
remove-twist = Quitar la condición: { $rule }
remove-weight-limit = Quitar el límite de peso
twist-offer = { $kind ->
    [carriers] Solo algunas personas pueden llevar la antorcha.
    [apart] Algunas personas se niegan a cruzar juntas.
    [timid] Alguien nunca está sin compañía.
    [guard] Dos personas nunca están juntas sin una tercera.
   *[outnumber] Un grupo nunca queda en minoría frente a otro.
    [far] Algunas personas empiezan en la orilla lejana.
    [stay] Alguien debe acabar donde empezó.
}
weight-limit-offer = El puente solo aguanta cierto peso.
twist-prompt = { $role ->
    [carriers-1] ¿Quién puede llevarla?
    [apart-1] ¿Quiénes se niegan a cruzar a la vez?
    [timid-1] ¿Quién nunca está sin compañía?
    [guard-1] ¿Quién?
    [guard-2] ¿Nunca con quién?
    [guard-3] ¿Salvo que esté quién?
    [outnumber-1] ¿Quiénes nunca quedan en minoría?
   *[outnumber-2] ¿Frente a quiénes?
    [far-1] ¿Quién empieza en la orilla lejana?
    [stay-1] ¿Quién debe acabar donde empezó?
}
twist-would-be-broken = Esta regla se incumple antes de que nadie se mueva, así que nadie podría cruzar.
the-bridge-bears = El puente aguanta
bridge-bears = Carga máxima
shade-nowhere = { $goal ->
    [home] Con ningún tiempo de aquí llegan todos a casa
   *[across] Con ningún tiempo de aquí cruzan todos
}
shade-up-to = { $goal ->
    [home] Todos llegan a casa con hasta { $time }
   *[across] Todos cruzan con hasta { $time }
}
shade-from = { $goal ->
    [home] Todos llegan a casa a partir de { $time }
   *[across] Todos cruzan a partir de { $time }
}
people-count = { $count ->
    [one] 1 persona
   *[other] { $count } personas
}
crowd-fastest = Las más rápidas son las que más importan, porque vuelven con la antorcha:

## The front door

try-it = Intentarlo
ask = { $goal ->
    [home] { -b }¿Puedes llevar a todos a casa en { $torch }?{ -b }
   *[across] { -b }¿Puedes hacer que todos crucen en { $torch }?{ -b }
}
ask-without-torch = { $goal ->
    [home] { -b }¿Puedes llevar a todos a casa?{ -b }
   *[across] { -b }¿Puedes hacer que todos crucen?{ -b }
}
ask-obvious-fails = El plan obvio tarda { $total }.
show-me = Ver cómo
offer-today = Acertijo de hoy, n.º { $number }
offer-today-begun = Seguir con el acertijo de hoy, n.º { $number }
offer-lesson = Siguiente lección: { $title }

## Watch

playback = Reproducción
play-animation = Reproducir animación
pause-animation = Pausar animación
to-the-start = Al inicio
step-back = Paso anterior
step-forward = Paso siguiente
to-the-end = Al final
speed = Velocidad
more-playback = Velocidad y más
plans = Planes
timeline = Línea de tiempo
plans-ramp = Cada barra sube según cuántas personas han cruzado.
offer-most = { $goal ->
    [home] Ver cuántos llegan a casa
   *[across] Ver cuántos pueden cruzar
}
offer-best = Ver el mejor plan
plan-not-possible = imposible en este puente
plan-breaks-a-twist = lo impiden las condiciones
plan-slower = { -b }Este plan tarda { $total }.{ -b }
plan-late = { -b }Este plan tarda { $total }: { $late } de más.{ -b }
plan-unfinished = { $goal ->
    [home] { -b }Estas jugadas terminan tras { $total }, con { $across } de { $people } en casa.{ -b }
   *[across] { -b }Estas jugadas terminan tras { $total }, con { $across } de { $people } al otro lado.{ -b }
}

heading-step = Paso
heading-way = Sentido
heading-movers = Quién
heading-with-unit = { $heading } ({ $unit })
heading-who = Quién cruza
heading-takes = Tarda
heading-elapsed = Total
heading-near = Salida
heading-far = Llegada
step = { $number } { $way ->
   *[over] ida
    [back] vuelta
}
party-others = +{ $count }
crossing-way = { " " }{ $way ->
   *[over] de ida
    [back] de vuelta
},{ " " }

every-way = Todas las maneras de cruzar
torch-of = una antorcha de { $time }
torch-just-enough = una antorcha que dure lo justo
count = { $count ->
    [0] { -b }Ningún plan{ -b } sirve con { $torch }.
    [one] { -b }1 plan{ -b } sirve con { $torch }.
   *[other] { -b }{ $digits } planes{ -b } sirven con { $torch }.
}
count-huge = Con { $torch }, { -b }el número de planes tiene { $digits } cifras{ -b }.
count-impossible = { $goal ->
    [home] { -b }Ningún plan{ -b } lleva a todos a casa, dure lo que dure la antorcha.
   *[across] { -b }Ningún plan{ -b } lleva a todos al otro lado, dure lo que dure la antorcha.
}
count-infinite = Sirven { -b }infinitos planes{ -b }: quien no tarda nada puede ir y venir sin fin.
every-digit = Todas las cifras
listed-range = Del { $first } al { $last }, primero los más rápidos
previous = Anterior
next = Siguiente

## Play

play-too-many = { -b }«Jugar» admite hasta 16 personas.{ -b } «Ver» y «Por qué» admiten cualquier cantidad.
choose-a-puzzle = Elegir acertijo
game-start = { $goal ->
    [home] { -b }Lleva a todos a casa en { $torch }.{ -b } Elige quién va primero.
   *[across] { -b }Haz que todos crucen en { $torch }.{ -b } Elige quién va primero.
}
game-start-without-torch = { $goal ->
    [home] { -b }Lleva a todos a casa.{ -b } Elige quién va primero.
   *[across] { -b }Haz que todos crucen.{ -b } Elige quién va primero.
}
game-nothing-to-do = { -b }Ya están todos en casa,{ -b } así que nadie tiene que cruzar.
game-on-the-way = En el puente: { $who }.
game-under-way = { $goal ->
    [home] { -b }{ $across } de { $people } en casa, tras { $total }.{ -b } ¿Quién lleva ahora la antorcha?
   *[across] { -b }{ $across } de { $people } al otro lado, tras { $total }.{ -b } { $way ->
           *[over] ¿Quién cruza ahora?
            [back] ¿Quién vuelve con la antorcha?
        }
}
game-won-before = { -b }Ya lo resolviste, en { $total }.{ -b }
same-game = Los mismos tiempos y reglas son la misma partida, sean cuales sean el título y los nombres.
game-won = { -b }¡Lo lograste, en { $total }!{ -b }
medal = { $medal ->
   *[shown] Resuelto mirando
    [hinted] Resuelto con pistas
    [clean] Sin ayuda
    [perfect] ¡Perfecto!
}
game-start-how-quickly = { $goal ->
    [home] { -b }¿En cuánto tiempo llevas a todos a casa?{ -b }
   *[across] { -b }¿En cuánto tiempo logras que crucen todos?{ -b }
}
game-could-be-quicker = Se puede hacer en menos tiempo.
how-much-quicker = ¿Cuánto menos?
days-solved = Días resueltos: { $count }.
next-at-midnight = El siguiente llega a medianoche.
kept-crowds = Acertijos grandes en este navegador
kept-crowds-advice = Son demasiado largos para un enlace, así que este navegador los conserva hasta que los quites.
kept-crowd = { $people }, { $date }
remove-for-good = ¿Quitar { $name }? Su marcador dejará de abrirse.
yes-remove = Quitarlo
your-progress = Tu progreso
progress-advice = Solo se guarda en este navegador, y Safari lo borra tras una semana sin visitas. El archivo lleva también tus series, pero no las entregas.
save-progress = Guardarlo en un archivo
save-as-file = Guardar en un archivo
merge-progress = Añadir un archivo guardado
progress-merged = Ese progreso se añadió al tuyo.
progress-not-kept = No se pudo conservar tu progreso: el almacenamiento del navegador está lleno o bloqueado.
progress-merged-not-kept = No se pudo conservar ese progreso: solo estará aquí hasta que salgas o recargues. Guarda el archivo.
progress-damaged = No es un archivo de progreso completo, así que no se cambió nada.
game-nothing-quicker = No hay nada más rápido.
game-quicker-possible = Se puede mejorar: el mejor plan tarda { $total }.
game-lost = { -b }La antorcha se ha apagado.{ -b }
game-caught = Los zombis han llegado al puente.
game-went-wrong = El cruce { $crossing } fue el primero que hizo perder tiempo.
game-replay = { -b }Una repetición: estas jugadas suman { $total }.{ -b }
replay-is-not-yours = Estas jugadas no se hicieron aquí, así que no cuentan.
game-shown-best = { -b }El mejor plan tarda { $total }.{ -b }
game-shown-finish = { -b }Desde ahí, lo mejor es terminar con { $total } en total.{ -b }
game-shown-in-time = La antorcha alcanza.
game-shown-late = Se pasa por { $late }.

game = Juego
rules = Reglas
choice = { $name }, { $facts }
time-and-weight = { $time }, peso { $weight }
on-near-bank = En la orilla cercana
on-far-bank = En la orilla lejana
is-home = { $place }, y en casa
is-not-home = { $place }, y aún no en casa
cross = Cruzar
cross-in = Cruzar: { $time }
undo-move = Deshacer
redo-move = Rehacer
restart = Reiniciar
hint = Pista
more = Más
give-up = Rendirse
play-again = Jugar otra vez
play-it-yourself = Juega tú
next-puzzle = Siguiente acertijo
another-puzzle = Otro acertijo
send-result = Enviar resultado
see-the-reason = Ver por qué

show-answer-question = ¿Mostrar la solución?
show-answer-warning = Todavía no lo has resuelto. Si miras, constará en tu resultado.
show-answer = Ver la solución
keep-trying = Seguir probando
whose-game = ¿Sustituir tu partida?
whose-game-warning = Estas jugadas venían en un enlace, y aquí tienes una partida propia. Si sigues desde ellas, sustituyen a la tuya y cuentan como ventaja.
keep-own-game = Volver a mi partida
adopt-linked-game = Seguir desde estas

score-unaided = { $tries ->
    [one] al primer intento
   *[other] en { $tries } intentos
}, sin ayuda
score-aided = { $tries ->
    [one] al primer intento
   *[other] en { $tries } intentos
}, con { $help }
help-hints = { $count ->
    [one] 1 pista
   *[other] { $count } pistas
}
help-head-start = ventaja inicial
help-answer = un vistazo a la solución
score-finished = Cruzaron { $score }.
score = Resuelto { $score }.
result-line = Puente y antorcha: resuelto { $score }. ¿Te atreves?
result-lines =
    { $line }
    { $strip }
result-line-finished = { $goal ->
    [home] { $page }: todos en casa en { $total }, { $score }. ¿Puedes hacerlo en menos tiempo?
   *[across] { $page }: todos cruzaron en { $total }, { $score }. ¿Puedes hacerlo en menos tiempo?
}
result-line-titled = Puente y antorcha, «{ $title }»: resuelto { $score }. ¿Te atreves?
result-line-day = Puente y antorcha n.º { $number }: resuelto { $score }. ¿Te atreves?

your-moves = Tus jugadas
the-moves = Las jugadas
review = Análisis
review-all-best = Ninguno de estos cruces hizo perder tiempo.
yours = Tu plan
replay = Repetición
heading-grade = Nota
grade-best = Óptimo
grade-shown = Mostrado
grade-wastes = Pierde { $time }
only-first-moves = Solo se muestran las { $count } primeras.

## Dialogs

close = Cerrar
copied = Copiado.
not-copied = El navegador no pudo copiarlo. Selecciona el texto y cópialo tú.

play-a-new-one = Jugar uno nuevo
today-number = Hoy, n.º { $number }
day-number = N.º { $number }
day-details = { $date } · { $level }
past-days = Días anteriores
earlier-month = Mes anterior
later-month = Mes siguiente
calendar-day = { $date }, n.º { $number }{ $state ->
   *[new] { "" }
    [begun] , empezado
    [solved] , resuelto
}
calendar-advice = Cada semana empieza fácil el lunes y se va complicando hasta el domingo.
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
with-twists = Con condiciones
on-both-banks = En las dos orillas
made-to-order = A medida
setter-people = Personas
setter-total = Mejor total
setter-not-whole = «{ $field }» debe ser un número entero a partir de 1, o quedar en blanco
any = Libre
level = Nivel
one-way-means = Los planes que hacen los mismos cruces en otro orden cuentan como una sola forma.
exactly-one-way = Solución única
searching = Buscando
use-this-puzzle = Usar este acertijo
find-another = Buscar otro
the-course = El curso
famous-puzzles = Acertijos famosos
sizes = Otros tamaños
sizes-caption = El mínimo de cruces para cada tamaño y puente. Elige uno para abrirlo.
size-cell = { $size }, de { $capacity } en { $capacity }: { $fewest }
no-schedule = no
set-progress = Resueltos: { $solved } de { $puzzles }
up-next = Siguiente
solved = , resuelto

share-challenge-effect = Se abre en «Jugar» y no revela nada.
share-question-effect = Plantea el acertijo, con sus deslizadores, y no revela nada.
include-answer = Incluir la solución
ask-how-quickly = Preguntar «¿en cuánto tiempo?»
share-how-quickly-effect = Se abre en Jugar, y no dice qué tiempo hay que lograr.
include-moves = Incluir mis jugadas
share-torch-too-short = Este acertijo no tiene solución: una antorcha de { $torch } no basta.
share-impossible = Este acertijo no tiene solución con ninguna antorcha.
use-enough-torch = Usar una antorcha que baste
not-sent = El navegador no pudo enviarlo. Cópialo en su lugar.
result-copied = Copiado: pégalo en un chat
qr-heading = Código QR
pictures = Imágenes
share-solution-effect = Se abre en «Ver» y reproduce la solución.
share-explanation-effect = Se abre en «Por qué».
share-moves-effect = Se abre en «Jugar», con las jugadas que llevas.
share-local = La página se sirve desde localhost, así que este enlace solo se abrirá en este equipo. Publícala para compartirlo.
share-too-long = Este acertijo es demasiado largo para un enlace fiable: el correo y los chats lo cortarían. Guárdalo como archivo, que se vuelve a abrir con «Pegar acertijo».
link = Enlace
copy-link = Copiar enlace
send = Enviar…
result = Resultado
copy-result = Copiar resultado
embed = Insertar en otra página
embed-code = Código para insertar
copy-embed-code = Copiar código
in-words = El enunciado
copy-words = Copiar enunciado
qr-code = El enlace como código QR
qr-too-long = Este enlace es demasiado largo para un código QR.

export = Exportar
schedule-as-text = El plan como texto
copy-as-text = Copiar como texto
download-text = Descargar texto
download-csv = Descargar CSV
download-json = Descargar JSON
save-the-puzzle = Guardar acertijo
preparing = Preparando…

paste-box = Un enunciado, una lista, celdas o un enlace
paste-example =
    Un enunciado: Ana tarda 1 minuto, Beto tarda 2…

    o una lista: 1, 2, 5, 10

    o celdas de una hoja de cálculo, o un enlace
choose-a-file = Elegir archivo
or-drop-a-file = o suelta uno en cualquier parte: texto, CSV o un acertijo guardado
long-paste = Un texto largo
preview-people = { $people ->
    [one] { -b }1 persona{ -b } ante un puente para { $capacity }.
   *[other] { -b }{ $people } personas{ -b } ante un puente para { $capacity }.
}
heading-name = Nombre
heading-time = Tiempo
heading-weight = Peso
first-is-count = Es la cantidad: omitirlo
first-is-time = Dejarlo como tiempo
clear = Borrar
column = Columna { $number }
use-row = Usar la fila { $number }
round-decimals = Redondear a 3 decimales
commas-are-decimal = Las comas son decimales
open-famous = Abrir «{ $title }»
check-as-answer = Comprobar como respuesta
draft-of-riddle = { -b }Es un borrador.{ -b } Solo se usaron las palabras marcadas. Cambia lo que esté mal y añade las reglas que falten.
the-riddle = El acertijo, con las palabras usadas marcadas
choose-point-again = Volver a elegir qué significa el punto
column-unused = No se usa

a-random-crowd = Un grupo al azar
how-many-people = Cuántas personas
crowd-limit = hasta 1 000 000
use-this-crowd = Usar este grupo

everyone = Todos
find-someone = Buscar por nombre o tiempo
nobody-found = Nadie tiene ese nombre ni ese tiempo.
found-range = { $first } a { $last } de { $count }

check-a-schedule = Comprobar un plan
schedule = Plan
schedule-example =
    Pega una respuesta entera, como la de un chatbot, o escríbela con letras, nombres o tiempos:
    AB B BC …
    Ana + Beto ->, Beto <-, …
    { "{1,5} + {5} + …" }
which-schedule = Qué plan
schedule-from = El de la línea { $line }
counted-first = El primer número cuenta a { $who }
review-this-schedule = Analizar este plan
review-too-long = El análisis admite hasta 1 000 cruces.
draft-of-answer = { -b }Es un borrador.{ -b } { $reason } Cambia lo que esté mal y confirma los pasos.
steps-are-right = Los pasos son correctos
add-a-step = Añadir un paso
add-step-before = Añadir un paso antes
remove-step = Quitarlo
nobody-yet = Elige quién cruza
change-step = Cambiar el paso { $number }
steps-as-read = Deshacer mis cambios
my-earlier-steps = Recuperar mis pasos
more-steps = Pasos que no se muestran: { $count }

## Why: the plans

why-twists = Qué cambian las condiciones
plain-plan = El mejor plan sin condiciones
why-plans = Tres planes a la misma escala
plans-two-rules = Hay dos reglas prácticas. En el plan obvio, la persona más rápida escolta a todas las demás. En el otro, las más lentas cruzan siempre en pareja, mientras las dos más rápidas acarrean la antorcha.
plans-table = En qué gasta el tiempo cada plan
plans-ferrying = El acarreo de la antorcha incluye todas las vueltas, y las idas de las que luego vuelven todos.
heading-plan = Plan
heading-crossings = Cruces
heading-carrying = Pasar gente
heading-ferrying = Acarreo
heading-total = Total
rule-of-thumb = { $plan ->
   *[obvious] El plan obvio
    [pairing] El plan por parejas
}
loss-not-allowed = { $plan } incumpliría { $rules ->
    [weights] el límite de peso
   *[twists] una condición
}.
loss-none = { $plan } no se puede mejorar.
loss-carrying = { $plan } pierde { $lost }, todo en pasar gente.
loss-ferrying = { $plan } pierde { $lost }, todo en acarrear la antorcha.
loss-both = { $plan } pierde { $lost }: gasta { $carrying } de más en pasar gente y { $ferrying } en acarrear la antorcha.
loss-carrying-less-ferrying = { $plan } pierde { $lost }: gasta { $carrying } de más en pasar gente y solo ahorra { $ferrying } en acarrear la antorcha.
loss-ferrying-less-carrying = { $plan } pierde { $lost }: gasta { $ferrying } de más en acarrear la antorcha y solo ahorra { $carrying } en pasar gente.

## Why: the decision. $a and $b are the two fastest, and $y and $z the two slowest.

go-deeper = Saber más
why-decision = La única decisión
the-idea = De dos personas, solo la más lenta marca el paso. Por eso, cuando las dos más lentas cruzan { -b }en pareja,{ -b } uno de sus tiempos sale gratis. Pero entonces alguien veloz tiene que estar esperando para volver con la antorcha, y eso también tiene un precio.
tip-the-balance = Arrastra a { $name } para inclinar la balanza
balance = Una balanza, con { $together } por ir en pareja frente a { $escorted } por ir con escolta.
together = En pareja
escorted = Con escolta
together-wins = Gana la pareja, por { $lead }.
escorted-wins = Gana la escolta, por { $lead }.
tactics-tie = Empate: las dos maneras son óptimas.
together-story = Cruzan { $a } y { $b }, vuelve { $a }, cruzan { $y } y { $z }, vuelve { $b }.
escorted-story = { $a } acompaña a { $z } y vuelve; luego acompaña a { $y } y vuelve.
tactics-compared = Esas son las dos maneras de pasar a { $y } y a { $z } y devolver la antorcha al resto. Ambas pagan el tiempo de { $z } y una vuelta de { $a }. Lo demás va a la balanza: dos veces { $b }, frente a { $a } más { $y }. Gana el lado más ligero.
decision-three = Con tres personas no hay nada que decidir: la más rápida acompaña a una, vuelve y acompaña a la otra. Añade una cuarta, y las dos más lentas podrán elegir.
why-rounds = Ronda a ronda, y la recurrencia
rounds-add-up = Cada ronda deja el mismo acertijo sin sus dos personas más lentas, hasta que quedan tres o menos. Todo suma { $total }. Elige una ronda para verla en la escena.
round = Ronda { $number }
so-far = hasta aquí, { $time }
rounds-skipped = { $count ->
    [one] 1 ronda más, que dura { $time }
   *[other] { $count } rondas más, que suman { $time }
}
recurrence =
    ordena: t1 ≤ t2 ≤ … ≤ tn

    T(1) = t1
    T(2) = t2
    T(3) = t1 + t2 + t3
    T(n) = T(n−2) + min(
      t1 + 2·t2 + tn,     pareja
      2·t1 + t(n−1) + tn  escolta
    )

why-roles = Quién hace qué
roles-wide = En un cruce solo cuenta la persona más lenta, así que las lentas cuestan menos si llenan el puente. Pero con el puente lleno no cabe nadie que vuelva con la antorcha. Por eso las más rápidas van y vienen: cada una que se queda esperando en la orilla lejana permite un viaje con el puente lleno.
roles-weighed = En un cruce solo cuenta la persona más lenta, así que las lentas cuestan menos si van juntas. El límite de peso decide quiénes pueden ir a la vez, y puede que convenga más dar la antorcha a una persona ligera que a una rápida.
roles-both-banks = No todos van en el mismo sentido, así que cualquier cruce puede llevar a alguien a casa. Solo cuenta quien más tarda, de modo que los lentos que van al mismo lado salen más baratos juntos. Alguien rápido puede volver a salir de casa para mover la antorcha.
roles-shuttle = Van y vienen
roles-once = Cruzan una vez
roles-never = No se mueven
roles-times = { $count } veces
roles-more-crossings = Aquí se tarda menos con más cruces: el mejor plan hace { $crossings } cruces en { $total }, y el obvio, solo { $obvious_crossings }, en { $obvious_total }. Los cruces de más son rápidos y evitan otros lentos.
roles-no-extra = Unos cruces de más de las personas más rápidas pueden evitar otros lentos, pero aquí no hacen falta: basta con { $crossings } cruces.

## Why: the proof

why-proof = Por qué no hay nada más rápido
why-impossible = Por qué no se puede
stuck = { $count ->
    [one] Nadie puede salir del inicio.
   *[other] { -b }Solo se pueden alcanzar estas { $count } posiciones,{ -b } y ninguna es la meta. Cualquier otro cruce incumple una regla. Elige una posición para ver por qué.
}
crossings-from-chosen = Cruces desde la posición marcada
leads-to-map = Solo lleva a otra posición del mapa.
bound-on-trust = Damos por bueno un paso, tomado del artículo de Günter Rote «Crossing the Bridge at Night» (2002): siempre hay un plan óptimo en el que van dos y vuelve una cada vez. Tiene, pues, { $crossings } cruces, { $trips } de ellos de ida. Lo demás es contar.
bound-pairs = Llamamos «pareja» a una ida en la que no va { $fastest }. Este es el menor total para cada número de parejas. Con más parejas solo se añadiría tiempo.
pairs = { $count ->
    [one] 1 pareja
   *[other] { $count } parejas
}
the-least = { $time }, el mínimo
bound-counting = { $pairs ->
    [one] La cuenta, con 1 pareja
   *[other] La cuenta, con { $pairs } parejas
}
bound-area = Pon los cruces uno junto a otro, cada uno tan alto como su duración: su área es el total. Ahora cuenta esa área por capas. Ningún plan puede hacer una capa más estrecha de lo que es aquí.
bound-in-general = Con n personas y k parejas, los 2n − 3 cruces duran al menos lo que tarda { $fastest }. En al menos n − 1 + k va alguien más. Y las m más lentas necesitan al menos m − k cruces, y al menos la mitad de m.
bound-conclusion = Las capas suman { $area }, así que ningún plan con { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
} es más rápido. El mínimo entre todos los números de parejas es { $best }, justo lo que tarda el mejor plan.
staircase = Los cruces como columnas, cortadas en capas. El texto de abajo describe cada capa.
staircase-axis = { $crossings } cruces, de mayor a menor
product = { $count } × { $time }
the-layers = Las capas
heading-layer = Capa
heading-layer-crossings = Cruces que duran tanto
heading-area = Área
layer-area = { $count } × { $time } = { $area }
floor-at-least = Al menos { $crossings }.
floor-every-crossing = En todo cruce va alguien.
floor-not-only-the-fastest = { $pairs ->
    [0] En toda ida va alguien que no es { $fastest }.
   *[other] En toda ida va alguien que no es { $fastest }, y cada pareja supone una vuelta de otra persona.
}
floor-the-slowest-crosses = La persona más lenta tiene que cruzar.
floor-two-at-a-time = Las { $slow } personas más lentas cruzan, como mucho, de dos en dos.
floor-only-as-pairs = { $pairs ->
    [0] Sin parejas, cada una de las { $slow } personas más lentas necesita su propio viaje.
    [one] Dos de las { $slow } personas más lentas solo cruzan juntas si forman pareja, lo que ahorra como mucho 1 viaje.
   *[other] Dos de las { $slow } personas más lentas solo cruzan juntas si forman pareja, lo que ahorra como mucho { $pairs } viajes.
}

## Why: what if

why-what-if = ¿Y si…?
whose-time = Cambiar el tiempo de
about = ≈{ $number }
power-of-ten = { $figures }e{ $power }
curve = El mejor total según el tiempo de { $name }. La tabla de abajo recoge sus puntos.
curve-caption = El mejor total (en vertical) según el tiempo de { $name } (en horizontal), en { $unit }. El aro marca el acertijo actual.
curve-torch = antorcha: { $time }
curve-never-fits = Por poco que tarde { $name }, una antorcha de { $torch } no alcanza.
curve-always-fits = Una antorcha de { $torch } alcanza, por mucho que tarde { $name }.
curve-fits-up-to = Una antorcha de { $torch } alcanza mientras { $name } no tarde más de { $time }. Cada deslizador está sombreado hasta su propio límite.
curve-sampled = Con tantas personas, solo se calculan los puntos marcados.
curve-corners = Cuantos más cruces van al paso de { $name }, más empinada es la línea. En cada vértice, { $name } supera el tiempo de alguien o cambia el mejor plan.
curve-flat = { $goal ->
    [home] Donde es plana, { $name } no se mueve, o solo cruza con alguien que tarda más.
   *[across] Donde es plana, { $name } solo cruza con alguien que tarda más.
}
chart-as-table = El gráfico como tabla
heading-their-time = Su tiempo
heading-best-total = Mejor total
another-bridge = Con otro puente
holds = Para { $capacity }
impossible = imposible
as-now = { $total }, como ahora

## Why: the search. $bank is near or far, and $algorithm is depth, breadth, dijkstra or astar.

why-search = Mira cómo busca una máquina
search-introduction = Una posición dice quién está en cada orilla y dónde está la antorcha. La máquina abre las posiciones de una en una y anota adónde lleva cada cruce. Las que ha visto pero aún no ha abierto forman su frontera.
search-too-many = Una búsqueda recorre las posiciones una a una, así que se muestra con 16 personas como máximo, o 20 si casi todas son intercambiables.
search-table-alone = Una búsqueda se puede seguir paso a paso con { $most } personas como máximo, o con más si tienen pocas posiciones. Así termina cada una.
which-search = Tipo de búsqueda
algorithm = { $algorithm ->
    [depth] Profundidad
    [breadth] Anchura
   *[dijkstra] Dijkstra
    [astar] A*
}
algorithm-rule = { $algorithm ->
    [depth] Sigue una serie de cruces hasta donde puede, y guarda el conjunto de posiciones visitadas. Solo vuelve a una si llega antes, porque entonces la antorcha podría bastar. Retrocede cuando la antorcha se iba a apagar, y se detiene en el primer plan que llega a tiempo.
    [breadth] Abre las posiciones en el orden en que las encontró: todas las que están a un cruce, luego a dos, y así sucesivamente. Nunca mira el tiempo.
   *[dijkstra] Siempre abre la posición a la que se llegó en menos tiempo. Por eso, la primera vez que abre la meta, no hay nada más rápido.
    [astar] Abre la posición con la menor suma del tiempo transcurrido y una estimación del resto. La estimación pasa a quienes esperan con el puente lleno, empezando por quienes más tardan, y añade el mínimo de vueltas necesario, al paso más rápido. Nunca calcula de más, así que la primera respuesta es la mejor.
}
restart-search = Reiniciar la búsqueda
search-back = Un paso atrás
play-search = Reproducir la búsqueda
pause-search = Pausar la búsqueda
next-step = Avanzar
finish-search = Terminar la búsqueda
position-start = El inicio
position = { $who } al otro lado, antorcha en la orilla { $bank ->
   *[near] cercana
    [far] lejana
}
position-on-both-banks = En la orilla lejana: { $who }; antorcha en la { $bank ->
   *[near] cercana
    [far] lejana
}
position-all-near = Todos en la orilla cercana
search-step = { -b }Paso { $number }.{ -b } { $position }, tras { $time }.
search-found = { -b }Encontrado: { $total },{ -b } con { $crossings ->
    [one] 1 cruce
   *[other] { $crossings } cruces
}, en el paso { $steps }.
search-found-crossings = { -b }Encontrado: { $total },{ -b } en el paso { $steps }.
search-exhausted = { -b }No se encontró nada.{ -b } Tras el paso { $steps }, no quedan posiciones por abrir.
search-stopped = { -b }Se detuvo en el límite de { $steps } pasos,{ -b } sin encontrar nada.
crossings-from-here = Cruces desde aquí
fate = { $fate ->
   *[added] entra en la frontera
    [improved] un camino más rápido
    [known] ya vista
    [too-late] la antorcha se apagaría
}
frontier = Frontera, por turno: { $count }
settled-positions = Definitivas, desde la última: { $count }
opened-positions = Abiertas, desde la última: { $count }
cost-and-estimate = { $cost }+{ $estimate }

searches-compared = Las cuatro búsquedas, comparadas
searches-and-torch = Solo la búsqueda en profundidad tiene en cuenta la antorcha. Las demás buscan cómo cruzar, dure lo que dure.
heading-search = Búsqueda
heading-opened = Abiertas
stopped-at-limit = llegó al límite
found-nothing = no encontró nada
teaches-first-is-slower = La primera respuesta no siempre es la mejor: la búsqueda en profundidad se queda en { $total }, y lo mejor es { $best }.
teaches-first-is-best = Aquí, la primera respuesta de la búsqueda en profundidad es óptima. No siempre lo es: dale tiempo de sobra a la antorcha y verás.
teaches-torch-too-short = La búsqueda en profundidad no encuentra nada, porque la antorcha no alcanza para ningún plan.
teaches-depth-wanders = La búsqueda en profundidad sigue hallando caminos más rápidos a posiciones ya visitadas, y tiene que volver a abrirlas.
teaches-fewest-is-slower = Menos cruces no siempre es menos tiempo: con { $crossings } se tarda más que con { $best_crossings }.
teaches-fewest-is-blind = Menos cruces no siempre es menos tiempo: la búsqueda en anchura no distingue entre planes con los mismos cruces, y el suyo tarda { $total }.
teaches-fewest-is-best = Menos cruces no siempre es menos tiempo, aunque aquí sí.
teaches-estimate-saves = A* garantiza el mejor plan igual que Dijkstra, y abre { $saved ->
    [one] 1 posición
   *[other] { $saved } posiciones
} menos.
teaches-no-way = Una búsqueda que se queda sin posiciones ha demostrado que no se puede.
teaches-too-large = Cada persona más duplica el número de posiciones, y aquí hay demasiadas para que estas búsquedas terminen.

map-too-many = El mapa solo se dibuja si se pueden alcanzar { $most } posiciones como máximo, con 20 personas o menos.
show-finished-map = Ver el mapa completo
map-key = Cada posición muestra la orilla cercana a la izquierda y la lejana a la derecha, con una llama en el lado de la antorcha.
map-key-so-far = { $counted ->
    [crossings] Su número son los cruces hasta llegar a ella.
   *[time] Su número es lo que se tardó en llegar a ella.
}
map-key-search = La naranja es la actual, las azules están abiertas y las de trazo discontinuo, en la frontera.
map-key-finished = { $counted ->
    [crossings] Su número es el mínimo de cruces que faltan. Las rutas naranjas son las mejores, y las discontinuas llegan a tiempo.
   *[time] Su número es el menor tiempo que falta. Las rutas naranjas son las mejores, y las discontinuas llegan a tiempo.
}
map-of-search = Búsqueda: { $algorithm }.
map-of-positions = Posiciones que se pueden alcanzar: { $count }.
map-position = { $position }, { $state }
map-to-go = a { $time } de la meta, { $route }
map-so-far = { $state } tras { $time }
node-state = { $state ->
    [in-hand] en curso
    [settled] abierta
    [frontier] en la frontera
   *[unseen-yet] aún sin ver
    [reached] alcanzada
}
route = { $route ->
   *[too-slow] demasiado lenta
    [fits] llega a tiempo
    [quickest] en una ruta óptima
}

## Pictures

picture = Imagen
picture-of = { $kind ->
   *[puzzle] Imagen del acertijo
    [scene] Imagen de la escena
    [timeline] Imagen de la línea de tiempo
    [map] Imagen del mapa
}
save-as-svg = Guardar SVG
save-as-png = Guardar PNG
save-as-gif = Guardar como GIF
cancel = Cancelar
gif-would-spoil = Un GIF muestra los cruces: resuélvelo o mira la respuesta primero.
gif-nothing-moves = Nadie cruza, así que no hay nada que mostrar.
gif-too-large = Un GIF puede mostrar hasta 20 personas y { $most } cruces.
gif-not-sent = El navegador no quiso enviarlo. Envía el archivo guardado.
card-torch = Nadie puede cruzar sin la única antorcha.
plan-and-total = { $plan }: { $total }
timeline-key = Un bloque alto es una ida, y uno bajo, una vuelta.
tag-is = { $tag } es { $name }.
show-the-room = Mostrar a la clase
scan-this = Escanea para abrirlo

## Worksheets, and the puzzle in words

worksheets = Fichas
pack-source = { $source ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
   *[mix] Variado
    [this] Este acertijo
}
puzzles-to-a-sheet = Por ficha
different-sheets = Fichas distintas
print = Imprimir
other-puzzles = Otros acertijos
previous-puzzles = Los de antes
pack-is-ready = { $sheets ->
    [one] Se imprime esta ficha y, después, sus soluciones.
   *[other] Se imprimen { $sheets } fichas distintas y, después, sus soluciones. Esta es la primera.
}
first-sheet = La primera ficha
link-to-pack = Enlace a estas fichas
worksheet-too-large = Una ficha admite hasta { $most } personas.
sheet-number = Ficha { $number }
pupil-name = Nombre:
numbered = { $number }. { $text }
scan-to-play = Escanea y juega
answer-key = Soluciones
answer-key-to = Soluciones: { $name }
key-advice = Cada línea es uno de los mejores planes, con el tiempo acumulado tras cada cruce. Puede haber otros igual de rápidos.
print-again = Para volver a imprimir cualquier hoja: { $link }
what-to-print = Qué imprimir
print-everything = Todas las hojas y las soluciones
print-only = Solo la hoja { $number }
print-sheets = Solo las hojas
print-key = Solo las soluciones
sheets-are-ready = { $sheets ->
    [one] Se imprime esta ficha, sin sus soluciones.
   *[other] Se imprimen { $sheets } fichas distintas, sin sus soluciones. Esta es la primera.
}
key-is-ready = Solo se imprimen las soluciones.
sheet-is-ready = Solo se imprime la hoja { $number }, sin las soluciones.

story-rules = Es de noche y solo hay una antorcha. Nadie puede cruzar el puente sin ella, y no se puede lanzar. El puente admite { $capacity ->
    [one] 1 persona
   *[other] { $capacity } personas
} a la vez. Las personas que cruzan juntas van al paso de la más lenta.
question-in-time = { $goal ->
    [home] ¿Pueden llegar todos a casa antes de que se apague?
   *[across] ¿Pueden cruzar todos antes de que se apague?
}
question-how-quickly = { $goal ->
    [home] ¿Cuál es el menor tiempo en que pueden llegar todos a casa?
   *[across] ¿Cuál es el menor tiempo en que pueden cruzar todos?
}
question-how-few = { $goal ->
    [home] ¿En cuántos cruces, como mínimo, pueden llegar todos a casa?
   *[across] ¿En cuántos cruces, como mínimo, pueden pasar todos?
}

## The day's puzzle. Its title hints at one of its twists.

day-title = { $key ->
    [carriers-1] Pulso firme
    [carriers-2] El relevo de la antorcha
    [carriers-3] ¡Que quema!
    [carriers-4] Guardianes de la llama
    [apart-1] La riña
    [apart-2] Viejos rivales
    [apart-3] La ley del hielo
    [apart-4] Dos son multitud
    [timid-1] Quédate conmigo
    [timid-2] Búhos en los árboles
    [timid-3] Miedo a las alturas
    [timid-4] Nunca a solas
    [guard-1] Haya paz
    [guard-2] Como perros y gatos
    [guard-3] Ojo avizor
    [guard-4] Bajo vigilancia
    [outnumber-1] La unión hace la fuerza
    [outnumber-2] En minoría
    [outnumber-3] Dos bandos
    [outnumber-4] Una frágil tregua
    [load-1] Tablas que crujen
    [load-2] Cuerdas gastadas
    [load-3] De vuelta del mercado
   *[load-4] Exceso de equipaje
}
usual-names = Ann, Ali, Ada, Abe, Amy, Bo, Bea, Ben, Bay, Bao, Cy, Cam, Cal, Cleo, Cai, Di, Dev, Dot, Dan, Dee, Ed, Eva, Eli, Emi, Ege, Flo, Fay, Finn, Fen, Fia, Gus, Gia, Guy, Gil, Gwen

## The course. A cast has a name for each person, between commas.

chapter = { $chapter ->
   *[plain] Un puente, una antorcha
    [bridges] Otros puentes
    [twists] Las condiciones, una a una
    [rivers] Los viejos acertijos del río
    [meeting] Idas y venidas
    [tangles] Enredos en las dos orillas
}
lesson-place = Lección { $number } de { $lessons }

lesson-first-steps-title = Primeros pasos
lesson-first-steps-cast = Ana, Beto, Ciro
lesson-first-steps-story = A tres amigos se les ha hecho de noche, y para volver a casa hay que cruzar el barranco.
lesson-first-steps-remark = Alguien tiene que volver con la antorcha: que sea quien menos tarda.

lesson-classic-title = El clásico
lesson-classic-remark = Cuando las dos personas más lentas cruzan juntas, uno de sus tiempos sale gratis.

lesson-one-hour-title = Una hora
lesson-one-hour-remark = Deja primero a alguien veloz en la orilla lejana, para que vuelva con la antorcha.

lesson-hare-title = La liebre y las tres tortugas
lesson-hare-cast = Liebre, Musgo, Flor, Sauce
lesson-hare-story = Liebre ha prometido esperar a las tortugas, y ya se está arrepintiendo.
lesson-hare-remark = Para emparejar hacen falta dos veloces. Si solo hay una, es más rápido escoltar.

lesson-odd-numbers-title = Números impares
lesson-odd-numbers-cast = Alba, Beto, Cris, Dani
lesson-odd-numbers-story = Cuatro mentes matemáticas discuten la mejor forma de volver a casa. Puede que todas tengan razón.
lesson-odd-numbers-remark = Dos veces 3 es igual a 1 más 5, así que emparejar y escoltar empatan.

lesson-family-title = Una familia de cinco
lesson-family-remark = Empareja empezando por quienes más tardan, y escolta a quien sobre.

lesson-half-dozen-title = Media docena
lesson-half-dozen-cast = Abel, Bea, Ciro, Dora, Eli, Fer
lesson-half-dozen-story = El coro vuelve de un concierto, y nadie quiere cantar a oscuras.
lesson-half-dozen-remark = Un plan puede mezclar las dos tácticas: empareja a las dos personas más lentas y escolta a las dos siguientes.

lesson-seven-title = Siete caminantes
lesson-seven-cast = Ana, Beto, Ciro, Dora, Edu, Flor, Gus
lesson-seven-story = La larga caminata ha cansado a todos menos a Ana.
lesson-seven-remark = Pasa a las dos personas más lentas y queda el mismo acertijo sin ellas, ronda tras ronda.

lesson-room-for-three-title = Caben tres
lesson-room-for-three-cast = Pepe, Kike, Olga, Max, Uma
lesson-room-for-three-story = Han reconstruido el puente, y dos niños veloces quieren enseñárselo a tres adultos sin prisa.
lesson-room-for-three-remark = Con más cruces se puede tardar menos: aquí, cinco ganan al mínimo, que son tres.

lesson-seven-wide-title = Siete en un puente ancho
lesson-seven-wide-cast = Ada, Beto, Cris, Dora, Eva, Fer, Gael
lesson-seven-wide-story = Dos guías bajan de las cuevas con cinco visitantes.
lesson-seven-wide-remark = Llena el puente con quienes más tardan, y que el lugar libre lo ocupe una escolta.

lesson-heavy-packs-title = Mochilas pesadas
lesson-heavy-packs-cast = Ale, Bea, Cris, Dani
lesson-heavy-packs-story = Los mismos cuatro tiempos del clásico, pero ahora las cuerdas están viejas y las mochilas, llenas.
lesson-heavy-packs-remark = Un límite de peso puede impedir la pareja que habría ahorrado tiempo.

lesson-expedition-title = La expedición
lesson-expedition-cast = Alba, Beto, Cleo, Dani, Emi, Fer
lesson-expedition-story = Seis alpinistas vuelven a casa con las mochilas llenas de piedras.
lesson-expedition-remark = Con pesos, importa tanto quiénes pueden cruzar a la vez como quién tarda más.

lesson-small-hands-title = Manos pequeñas
lesson-small-hands-cast = Pepe, Mar, Tomás, Abuela
lesson-small-hands-story = El pequeño Pepe es el más rápido con diferencia, pero no lo dejan acercarse al fuego. La abuela necesita las dos manos para las cuerdas.
lesson-small-hands-remark = Sin la antorcha, quien menos tarda no sirve de escolta. La tarea es para la persona más rápida que pueda llevarla.

lesson-not-speaking-title = No se hablan
lesson-not-speaking-cast = Ana, Beto, Ciro, Dora, Edu
lesson-not-speaking-story = Dora y Edu se pelearon en la cena, y son quienes más tardan.
lesson-not-speaking-remark = Si las dos personas más lentas no pueden ir juntas, empareja a la más lenta con la siguiente mejor opción y escolta a la otra.

lesson-afraid-title = Miedo a la oscuridad
lesson-afraid-cast = Ada, Beto, Cleo, Dora, Eli
lesson-afraid-story = Beto ha oído algo entre los árboles, y siempre va agarrado a la manga de alguien.
lesson-afraid-remark = Quien nunca está sin compañía no puede esperar para volver con la antorcha, así que le toca a quien le sigue en rapidez.

lesson-referee-title = La árbitra
lesson-referee-cast = Abel, Bea, Ciro, Dora, Eva
lesson-referee-story = Abel y Ciro llegan a las manos en cuanto Bea les da la espalda.
lesson-referee-remark = Una regla sobre compañías vale también en las orillas. Fíjate en a quién deja atrás cada cruce.

lesson-away-match-title = Partido fuera de casa
lesson-away-match-cast = Ale, Bea, Ciro, Dani, Emi
lesson-away-match-story = Ale y Dani juegan en un equipo, y Bea y Emi, en el otro. Ciro solo vino a mirar.
lesson-away-match-remark = Cuenta los dos equipos en las dos orillas. A quien no es de ninguno siempre se le puede mover.

lesson-three-chefs-title = Tres chefs
lesson-three-chefs-cast = Alba, Beto, Cris, Dani, Edu, Flor
lesson-three-chefs-story = Dani, Edu y Flor hacen, cada cual, la mejor sopa del valle, y no paran de decirlo.
lesson-three-chefs-remark = Si las personas lentas tienen que ir por separado, que las rápidas las acompañen gratis.

lesson-two-troubles-title = Dos problemas
lesson-two-troubles-cast = Ana, Beto, Ciro, Dora, Edu
lesson-two-troubles-story = Beto tiene miedo, y fue Ana quien contó la historia de fantasmas.
lesson-two-troubles-remark = Dos condiciones pueden dejarle a alguien una sola manera de cruzar. Búscala primero y organiza lo demás a partir de ella.

lesson-wolf-title = El lobo, la cabra y el repollo
lesson-wolf-remark = A veces, para avanzar hay que llevar a alguien de vuelta. Alcuino de York planteó este acertijo hacia el año 800.

lesson-cartloads-title = Dos que pesan, dos que no
lesson-cartloads-remark = Los niños llevan y traen la antorcha: cuatro cruces pasan a un soldado y dejan el resto como estaba.

lesson-smugglers-title = Tres contra tres
lesson-smugglers-remark = A mitad de camino tienen que volver dos a la vez. La única forma de avanzar parece un paso atrás.

lesson-couples-title = Tres parejas
lesson-couples-remark = Es otra vez tres contra tres, disfrazado: los maridos nunca deben quedar en minoría.

lesson-outing-title = La excursión familiar
lesson-outing-remark = La segunda mitad es la primera al revés. Resuelve la parte de los niños y luego repítela como en un espejo.

lesson-oncoming-title = En sentido contrario
lesson-oncoming-cast = Ana, Beto, Ciro, Dora
lesson-oncoming-story = Los mellizos vuelven a casa con Ciro. Desde la otra orilla, Dora grita que ella vive en esta.
lesson-oncoming-remark = Quien viene en sentido contrario tiene que cruzar de todos modos: que vuelva con la antorcha.

lesson-guide-title = La guía
lesson-guide-cast = Ada, Beto, Cleo, Dora
lesson-guide-story = Ada ayuda a cualquiera a cruzar el barranco, a la hora que sea, con tal de dormir en su propia cama.
lesson-guide-remark = Tras el último cruce nadie tiene que volver. Que la guía llegue antes a casa, y las dos personas más lentas crucen al final.

lesson-hut-title = La cabaña de enfrente
lesson-hut-cast = Abel, Bea, Ciro, Dora, Elías
lesson-hut-story = Abel vive en la orilla lejana y conoce cada tabla por su nombre. Sus cuatro invitados tienen la única antorcha.
lesson-hut-remark = Si ya hay alguien veloz esperando en la orilla lejana, las dos personas más lentas pueden cruzar primero.

lesson-slippers-title = Ya en pantuflas
lesson-slippers-cast = Ana, Beto, Cora, Damián
lesson-slippers-story = Ana y Beto acaban de ponerse cómodos. Cora y Damián salieron a dar una vueltita, y están al otro lado del barranco.
lesson-slippers-remark = Hasta quien rescata puede necesitar rescate. Una persona lleva la antorcha y espera, y la otra sale de casa a buscarla.

lesson-inseparable-title = Inseparables
lesson-inseparable-cast = Ale, Bea, Ciro, Dora, Edu
lesson-inseparable-story = Bea y Ciro se casaron esta mañana. Tres de sus invitados siguen en la orilla lejana, sin luz para marcharse.
lesson-inseparable-remark = La antorcha tiene que llegar dos veces a la orilla lejana. Si dos personas cruzan de una en una, nadie tiene que volver.

lesson-market-title = Día de mercado
lesson-market-cast = Alba, Beto, Cris, Dora, Edu, Flor
lesson-market-story = Cuatro vendedores han recogido sus puestos en la orilla lejana. Edu y Flor, que viven allí, jamás han tenido prisa.
lesson-market-remark = Cruzar de uno en uno puede costar más de lo que ahorra. No separes a las parejas lentas, y que los veloces hagan más viajes.

lesson-babysitter-title = La niñera
lesson-babysitter-cast = Eva, Mamá, Tito, Abuela, Paco
lesson-babysitter-story = Eva ya terminó de cuidar a Tito, pero la familia del niño sigue en la orilla lejana. Tito no tiene ni pizca de sueño.
lesson-babysitter-remark = Quien nunca está sin compañía quizá tenga que ir también. Lleva primero a casa a alguien que lo cuide, y luego a él.

lesson-rivals-title = Guías rivales
lesson-rivals-cast = Abel, Bea, Ciro, Dani, Eva
lesson-rivals-story = El valle tiene dos guías de verdad, Abel y Dani. Cada uno te dirá que solo tiene uno.
lesson-rivals-remark = A veces conviene dejar la vuelta gratis para el final. Si el guía lento se va antes a casa, el rápido se queda varado.

lesson-change-of-shift-title = Cambio de turno
lesson-change-of-shift-cast = Ale, Bea, Cleo, Dani, Edu
lesson-change-of-shift-story = Ale termina su guardia en la orilla lejana, y Bea va a empezar la suya. Se ruega a las visitas no tocar la antorcha.
lesson-change-of-shift-remark = Que vuelvan a la vez quienes llevan la antorcha. Así uno acaba en casa, y la otra cruza con la última visita.

lesson-cat-and-dog-title = Como perros y gatos
lesson-cat-and-dog-cast = Rex, Michi, Cleo, Dani, Eva, Fer, Abuela
lesson-cat-and-dog-story = Rex y Michi han pasado el día cada uno en el jardín del otro. Son grandes amigos mientras la abuela mira.
lesson-cat-and-dog-remark = Dos que se cambian de orilla tienen que coincidir en una. Que sea aquella donde ya está quien los vigila.

lesson-heavy-metal-title = Rock pesado
lesson-heavy-metal-cast = Álex, Bruno, Chema, Dora, Eva, Flor
lesson-heavy-metal-story = La banda vuelve a casa con amplificadores y todo. La pequeña Flor viene en sentido contrario, y saluda a cada caracol.
lesson-heavy-metal-remark = La persona más lenta puede ser la mejor escolta, si nadie más pesa tan poco como para acompañar a las pesadas.

lesson-house-swap-title = El gran cambio de casa
lesson-house-swap-cast = Abel, Beda, Ciro, Gruño, Muela, Ñam
lesson-house-swap-story = Los monjes y los ogros intercambian sus casas. Los ogros han prometido portarse bien, y solo llevan tenedores.
lesson-house-swap-remark = El último ogro solo puede llegar a casa si están allí los tres monjes. Así que el equipo entero llega, y luego da media vuelta.

## The famous puzzles.

famous-classic-title = El puente y la antorcha
famous-classic-cast = Ada, Beto, Cleo, Dora
famous-classic-story = Cuatro caminantes, una antorcha y el acertijo tal como suele contarse.
famous-classic-riddle = Cuatro caminantes llegan de noche a un puente, con una sola antorcha. Ada lo cruza en 1 minuto, Beto en 2, Cleo en 5 y Dora en 10.
famous-classic-origin = Su primera versión impresa conocida está en «Super Strategies for Puzzles and Games», de Levmore y Cook (1981).
famous-band-title = El concierto en 17 minutos
famous-band-cast = Voz, Guitarra, Bajo, Batería
famous-band-story = El concierto está a punto de empezar, y el escenario queda al otro lado del barranco.
famous-band-riddle = Un grupo tiene que salir al escenario, al otro lado de un puente oscuro, y solo lleva una antorcha. La voz lo cruza en 1 minuto, la guitarra en 2, el bajo en 5 y la batería en 10.
famous-band-origin = Circuló por correo en 1997 con el grupo U2, y se decía que era una pregunta de entrevista de Microsoft.
famous-zombies-title = El puente de los zombis
famous-zombies-cast = Becario, Ayudante, Conserje, Profesor
famous-zombies-story = Algo se ha escapado del laboratorio. Llegará al puente justo cuando se apague la antorcha.
famous-zombies-riddle = Unos zombis se han escapado de un laboratorio, y el personal huye hacia un puente colgante con una sola antorcha. El becario lo cruza en 1 minuto, la ayudante en 2, el conserje en 5 y el profesor en 10.
famous-zombies-origin = Según la lección de TED-Ed «Can you solve the bridge riddle?», de Alex Gendler.
famous-toys-title = La hora de los juguetes
famous-toys-cast = Robot, Soldado, Muñeca, Osito
famous-toys-story = Los juguetes se quedaron en el jardín y tienen una hora para volver a su estante.
famous-toys-riddle = Cuatro juguetes tienen que volver a casa por un puente a oscuras, con una sola antorcha. El robot lo cruza en 5 minutos, el soldado en 10, la muñeca en 20 y el osito en 25.
famous-toys-origin = En programación se conoce por el artículo «Escape from Zurg», de Martin Erwig (2004).
famous-family-title = La familia y la lámpara de 30 segundos
famous-family-cast = Kike, Julia, Mamá, Papá, Abuela
famous-family-story = El puente es corto, pero la antorcha es solo un fósforo que arde unos segundos.
famous-family-riddle = Una familia de cinco llega de noche a un puente corto, con una sola luz. Kike lo cruza en 1 segundo, Julia en 3, Mamá en 6, Papá en 8 y la abuela en 12.
famous-family-origin = De un juego de navegador que los sitios de juegos ofrecen como reto de inteligencia.
famous-wolf-title = Lobo, cabra y repollo
famous-wolf-cast = Granjero, Lobo, Cabra, Repollo
famous-wolf-story = En cuanto el granjero se da la vuelta, el lobo se come a la cabra, o la cabra el repollo.
famous-wolf-riddle = Un granjero tiene que cruzar un río con un lobo, una cabra y un repollo, y solo puede llevar a uno cada vez. Si él no está, el lobo se come a la cabra, y la cabra se come el repollo.
famous-wolf-origin = De los «Problemas para aguzar a los jóvenes», atribuidos a Alcuino de York hacia el año 800. Allí hay una barca.
famous-missionaries-title = Misioneros y caníbales
famous-missionaries-cast = Abel, Beda, Ciro, Diego, Elías, Félix, Gil, Hugo, Gruño, Muela, Ñam, Tragón, Zampa, Colmillo, Bruto, Rugido
famous-missionaries-story = Los ogros son muy educados, hasta que son más que los monjes.
famous-missionaries-riddle = Tres misioneros, Abel, Beda y Ciro, tienen que cruzar un río con tres caníbales, los ogros Gruño, Muela y Ñam. Cruzan de uno en uno o de dos en dos, y alguien tiene que volver con la antorcha. Allí donde hay más caníbales que misioneros, se los comen.
famous-missionaries-origin = Es pariente de las parejas celosas. Saul Amarel lo convirtió en un ejemplo clásico de la inteligencia artificial.
famous-couples-title = Las parejas celosas
famous-couples-cast = Abel, Ana, Beto, Bea, Ciro, Cleo, Dani, Dora, Eloy, Eva, Fito, Flor, Gil, Gala, Hugo, Hada
famous-couples-story = Cada pareja viste de un color, y ningún marido se fía de los demás.
famous-couples-riddle = Tres matrimonios tienen que cruzar un río: Abel y Ana, Beto y Bea, y Ciro y Cleo. Cruzan de uno en uno o de dos en dos, y alguien tiene que volver con la antorcha. Ninguna mujer puede estar con otro hombre si no está su marido.
famous-couples-origin = La colección de Alcuino de York, de hacia el año 800, lo plantea con tres amigos y sus hermanas.
famous-soldiers-title = Los soldados y dos niños
famous-soldiers-cast = Abel, Bea, Ciro, Dora, Eloy, Fe, Gil, Hugo, Iván, Juan, Luis, Mar, Nico, Olga, Kike, Tomás
famous-soldiers-story = El puente está podrido, y un soldado pesa tanto como los dos niños.
famous-soldiers-riddle = Dos soldados, Abel y Bea, y dos niños, Kike y Tomás, tienen que cruzar un río por un puente podrido. Aguanta a un soldado o a los dos niños, y nada más. Alguien tiene que volver cada vez con la antorcha.
famous-soldiers-origin = El libro de algoritmos de Anany Levitin lo plantea como «Ferrying soldiers», con una barca de remos. Su versión deja atrás a los niños, y por eso lleva un cruce menos.
famous-river-test-title = La prueba del río de la familia
famous-river-test-cast = Papá, Mamá, Tomás, Saúl, Luz, Ana, Guardia, Ladrón
famous-river-test-story = Una familia, un guardia y un ladrón cruzan de dos en dos.
famous-river-test-riddle = Papá, Mamá, sus hijos Tomás y Saúl, sus hijas Luz y Ana, un guardia y un ladrón tienen que cruzar un río, de uno en uno o de dos en dos. En cada cruce tiene que ir Papá, Mamá o el guardia. Ningún hijo puede estar con Mamá sin Papá, ninguna hija con Papá sin Mamá, y nadie de la familia con el ladrón sin el guardia.
famous-river-test-origin = Se difundió en internet como un juego con una balsa, llamado «test de inteligencia japonés».

## A puzzle’s own words. $part is title, story or remark.

done = Listo
add-a-title = Poner título
change-words = Cambiar el texto
read-in-full = Leerlo todo
words-label = { $part ->
   *[title] Título
    [story] Historia
    [remark] Comentario, que se ve al ganar
}
titled-question = «{ $title }»: { $question }

## Sets

your-sets = Tus series
sets-advice = Una serie reúne hasta 24 acertijos en un enlace. Quienes la juegan pueden entregar su trabajo, y tú ves quién resolvió qué.
new-set = Nueva serie
make-a-set = Crear una serie
for-teachers = Para docentes:
worksheets-advice = Hojas para imprimir, todas distintas, con soluciones.
made-to-order-advice = Un acertijo del tamaño, nivel o total que pidas.
random-crowd-advice = Hasta un millón de personas, con solución exacta.
set-without-name = Una serie de acertijos
set-holds = { $puzzles ->
    [one] 1 acertijo
   *[other] { $puzzles } acertijos
}{ $hand_ins ->
    [0] { "" }
    [one] , 1 entrega
   *[other] , { $hand_ins } entregas
}
set-pages = Páginas de la serie
set-page = { $page ->
   *[editor] Editar
    [send] Enviar
    [marks] Entregas
    [worksheets] Ficha
}
set-name = Nombre de la serie
set-is-empty = Esta serie aún no tiene acertijos. Añádelos en Editar.
set-is-full = La serie está llena: caben { $most } acertijos.
set-needs-game = El acertijo de la página no puede ir en una serie. Debe tener hasta 16 personas, y alguien que deba cruzar.
puzzle-number = Acertijo { $number }
title-of-puzzle = Título del acertijo { $number }
set-place = { $number } de { $puzzles }
move-up = Subir { $title }
move-down = Bajar { $title }
put-back = Recuperar «{ $title }»
story-and-rules = Historia y reglas
open-in-watch = Abrirlo, para ver su solución o cambiarlo
member-cannot-be-done = «{ $title }» no tiene solución, así que nadie lo resolverá.
add-to-set = Añadir un acertijo
add-to-a-set = Añadir a una serie
add-present = Añadir el acertijo de la página
present-is-in-set = El acertijo de la página ya está
replace-member = Sustituir «{ $title }» por la versión de la página
add-built-in = Uno famoso o una lección
add-new = Uno nuevo
add-own-advice = Para añadir uno tuyo, cierra esto, prepáralo con los deslizadores y vuelve a Crear.
already-in-set = La serie ya tiene estos tiempos y reglas, en «{ $title }».
back-to-set = Volver a la serie
remove-set = Quitar la serie
remove-own-question = ¿Quitarla de este dispositivo, con sus entregas?
remove-received-question = ¿Quitarla de este dispositivo? Tus partidas se quedan, y su enlace la recupera.
set-hides-targets = Ocultar los objetivos y preguntar «¿en cuánto tiempo?»
set-guards-answers = Ocultar Ver y Por qué hasta resolver cada acertijo
set-link-advice = El enlace contiene toda la serie, así que vuelve a enviarlo si la cambias. Guárdalo: recupera la serie en cualquier dispositivo.
set-too-long = Esta serie es demasiado larga para un enlace fiable, así que envíala como archivo. Se abre con «Abrir el archivo de una serie», en Acertijos.
try-set = Verla como quien juega
open-set-file = Abrir el archivo de una serie
set-file-damaged = Ese archivo no contiene una serie completa, así que no se cambió nada.
received-sets = Series que te enviaron
set-start = Empezar
set-go-on = Seguir
set-is-kept = Puedes parar cuando quieras. Este navegador guarda la serie en Acertijos.
change-set = Cambiar la serie
claim-set = Esta serie la hice yo
claim-set-question = ¿Tomarla como tuya? Podrás ver todas las soluciones, y así constará en lo que entregue este navegador.
yes = Sí
guarded = Todavía no
guarded-advice = Esta serie solo muestra la solución de un acertijo cuando lo has resuelto.

## Handing in, and the grid of hand-ins

hand-in = Entregar
your-name = Tu nombre
name-refused = Un nombre tiene hasta { $most } caracteres, y ninguno de control.
hand-in-advice = Escribe tu nombre y envía el enlace a quien te mandó la serie. Contiene tus jugadas, intentos y pistas. Si avanzas más, entrega otra vez.
hand-in-message = { $name } entrega «{ $set }».
paste-hand-ins = Pega las entregas
paste-hand-ins-advice = Pega aquí las entregas: enlaces, correos enteros o respuestas de un formulario
intake-none = Ese texto no tiene ninguna entrega. Cada una es un enlace que contiene «#handin=».
intake-added = { $count ->
    [0] No se añadió nada nuevo.
    [one] Se añadió 1 entrega.
   *[other] Se añadieron { $count } entregas.
}
intake-repeats = { $count ->
    [one] 1 ya estaba.
   *[other] { $count } ya estaban.
}
intake-damaged = Una entrega de la línea { $line } está dañada o incompleta, así que pídela otra vez.
intake-damaged-near = Viene después de «{ $text }».
intake-more-damaged = En total hay { $count } dañadas.
intake-other-set = De otra serie, y por eso sin añadir: { $names }.
intake-second = Hay más de una entrega con el mismo nombre: { $names }. Cada una tiene su fila, numerada por orden de pegado. Elige allí un nombre para quitar su fila.
hand-ins-not-kept = Este navegador no pudo guardar las entregas, y se perderían al recargar. Descarga el CSV.
marks-advice = Cada plan se reproduce aquí, así que su total es cierto. Pero las jugadas se pueden copiar de un amigo, y los intentos y las pistas son solo los que contó el navegador de quien jugó. Las entregas se quedan en este dispositivo hasta que las borres.
mark = { $outcome ->
   *[absent] sin empezar
    [solved] resuelto
    [slow] demasiado lento
    [unfinished] sin terminar
    [illegal] rompe una regla
    [slower] puede ser más rápido
}
mark-in-full = { $outcome }: { $details }
mark-tries = { $tries ->
    [one] 1 intento
   *[other] { $tries } intentos
}
mark-hints = { $hints ->
    [one] 1 pista
   *[other] { $hints } pistas
}
mark-looked = vio la solución
mark-head-start = partió con ventaja
solved-by = Resuelto: { $solved } de { $hand_ins }
first-mistakes = Los primeros errores más comunes
first-mistake = Primer error:
slip = Cruce { $crossing }, la { $way ->
   *[over] ida
    [back] vuelta
} de { $who }.
slip-loses = Después ya no se puede lograr a tiempo.
slip-made-by = { $count ->
    [one] En 1 entrega.
   *[other] En { $count } entregas.
}
slip-none = No se entregó ningún error.
watch-it = Verlo
remove-hand-in = Quitar esta entrega
remove-hand-in-question = ¿Quitarla de la tabla? Su enlace la recupera.
clear-hand-ins = Borrar las entregas
clear-hand-ins-question = ¿Quitar de este dispositivo todas las entregas de esta serie?
heading-solved = Resueltos
heading-of-puzzle = { $title }: { $part ->
   *[result] resultado
    [total] total
    [tries] intentos
    [hints] pistas
    [help] otra ayuda
    [mistake] primer error
}

## The days’ themes. A cast has seven names, from the quickest to the slowest.

theme-circus-title = El circo se muda
theme-circus-cast = Pirueta, Canelo, Malabar, Zelda, Narizón, Donato, Baltasar
theme-circus-story = La carpa está recogida y el próximo pueblo espera. Por una vez, la cuerda floja viene con tablones.
theme-bakery-title = La masa no espera
theme-bakery-cast = Churro, Bizcocho, Magda, Sésamo, Rosario, Pancho, Nona
theme-bakery-story = Los panaderos dejaron la masa creciendo al otro lado del barranco. Desde aquí se la ve abrir la ventana.
theme-post-title = Dirección equivocada
theme-post-cast = Exprés, Sellito, Paloma, Telmo, Marta, Fermín, Caracol
theme-post-story = Se mezclaron las sacas del correo, y ahora cada cartero tiene las cartas de la orilla de enfrente.
theme-space-title = De vuelta al cohete
theme-space-cast = Bip, Cometa, Estela, Rayo, Orión, Mayor, Saturno
theme-space-story = La tripulación ha cruzado media galaxia sin contratiempos. Nadie la entrenó para un puente colgante.
theme-pets-title = Escapada de mascotas
theme-pets-cast = Rayo, Misi, Galleta, Pelusa, Brinco, Duquesa, Flan
theme-pets-story = Las mascotas tienen que amanecer en sus cestas, con cara de no haber roto nunca un plato.
theme-pirates-title = El tesoro está enfrente
theme-pirates-cast = Sardina, Bigotes, Garfio, Perla, Trueno, Doblón, Mejillón
theme-pirates-story = Los piratas enterraron su tesoro en un lugar de difícil acceso, y empiezan a verle el inconveniente.
theme-goats-title = La hierba de enfrente
theme-goats-cast = Brinco, Trébol, Chispa, Menta, Ortiga, Paco, Zarza
theme-goats-story = En los prados todos coinciden: la hierba es más verde al otro lado, sea cual sea ese lado.
theme-wedding-title = Nos vamos de boda
theme-wedding-cast = Lili, Nacho, Rosa, Ernesto, Amparo, Pepín, Carmela
theme-wedding-story = La invitación decía «un breve paseo hasta el banquete». Los invitados llevan sus mejores zapatos.
theme-robots-title = Hora de recargar
theme-robots-cast = Chispa, Voltio, Píxel, Bip, Tuerca, Lata, Óxido
theme-robots-story = Los robots han calculado que el enchufe más cercano está tras el barranco. Lo han revisado, y ahí sigue.
theme-museum-title = El museo sale de paseo
theme-museum-cast = Esfinge, Hoplita, Faraón, Coronel, Dandi, Osito, Busto
theme-museum-story = Las piezas del museo salieron a tomar el aire, y deben estar junto a sus carteles antes de que abra.
theme-spies-title = Una cita muy secreta
theme-spies-cast = Sombra, Bigotes, Zorro, Violeta, Clave, Fulano, Remedios
theme-spies-story = A cada espía lo citaron en la orilla de enfrente. El plan era tan secreto que nadie lo revisó.
theme-wizards-title = Sin escobas
theme-wizards-cast = Hollín, Chispa, Zas, Sibila, Abra, Ortiga, Fermín
theme-wizards-story = Las escobas se han ido solas a casa, así que la escuela de magia va a probar eso que llaman caminar.
theme-football-title = A buscar el balón
theme-football-cast = Flecha, Gambeta, Taquito, Volea, Líbero, Manotas, Profe
theme-football-story = Fue el mejor disparo de la temporada, y ahora el equipo entero va a buscar el balón.
theme-beekeepers-title = Tras las abejas
theme-beekeepers-cast = Zumbi, Trébol, Melisa, Polen, Romero, Goloso, Dulce
theme-beekeepers-story = Las abejas se han mudado al otro lado sin dejar ni una nota. Los apicultores, a falta de alas, van por el puente.
theme-visit-title = ¡Sorpresa!
theme-visit-cast = Nico, Toby, Clara, Diego, Álex, Matilde, Ramón
theme-visit-story = Todos los vecinos han tenido la misma gran idea: ir de visita sorpresa al otro lado. No habrá nadie en casa.
theme-court-title = El atajo real
theme-court-cast = Pajecito, Lebrel, Cascabel, Gonzalo, Isabel, Barón, Majestad
theme-court-story = La corte vuelve a palacio por un atajo. Por real decreto, todo el mundo lo está disfrutando.
theme-fossils-title = Cazadores de fósiles
theme-fossils-cast = Huesos, Ámbar, Pincel, Coral, Sílex, Roque, Fausto
theme-fossils-story = El dinosaurio del otro lado espera desde el Jurásico, pero al equipo de excavación le parece urgente.
theme-pyjamas-title = Fiesta de pijamas
theme-pyjamas-cast = Trasto, Risitas, Luna, Mantita, Siesta, Osito, Bostezo
theme-pyjamas-story = La acampada iba de maravilla hasta que resultó que las almohadas seguían al otro lado del barranco.
theme-painters-title = Cambio de paisaje
theme-painters-cast = Celeste, Trazo, Violeta, Ocre, Mancha, Bruno, Índigo
theme-painters-story = Cada artista se ha pasado el día pintando la orilla de enfrente, y ahora quiere verla de cerca.
theme-thieves-title = Ladrones arrepentidos
theme-thieves-cast = Misi, Sigilo, Ganzúa, Rubí, Cerrojo, Dandi, Nona
theme-thieves-story = Los ladrones se han reformado, y salen de puntillas a dejarlo todo donde estaba.
theme-theatre-title = Arriba el telón
theme-theatre-cast = Inés, Romeo, Julieta, Próspero, Hamlet, Tenorio, Lear
theme-theatre-story = El teatro está al otro lado del barranco. La compañía nunca había tenido una entrada tan dramática.
theme-wolves-title = Cita con la luna
theme-wolves-cast = Dardo, Ceniza, Niebla, Aullido, Galleta, Escarcha, Veterano
theme-wolves-story = La manada ha oído que la luna se ve más grande desde el otro lado, y le parece de buena educación ir a verla.
theme-trains-title = Cambio de andén
theme-trains-cast = Santi, Beto, Nadia, Víctor, Ramiro, Luz, Elvira
theme-trains-story = La estación del Barranco lamenta comunicar que todos los viajeros esperan en el lado equivocado.
theme-library-title = Fuera de plazo
theme-library-cast = Rima, Coma, Índice, Leyenda, Atlas, Verso, Tomás
theme-library-story = El club de lectura va a devolver sus libros, de noche y sin hacer ruido. Vencían la primavera pasada.
theme-vikings-title = ¿Dónde quedó el barco?
theme-vikings-cast = Liv, Ulf, Erik, Astrid, Bjorn, Trol, Gorm
theme-vikings-story = Los vikingos acaban de recordar dónde dejaron el barco. No fue en este lado.
theme-market-title = El mercado nocturno
theme-market-cast = Rabanito, Pimienta, Cereza, Trigo, Oliva, Nuez, Manuela
theme-market-story = Los comerciantes lo han vendido todo en su orilla, y se van a gastar lo ganado en la de enfrente.
theme-detectives-title = Tras las huellas
theme-detectives-cast = Olfato, Pista, Lupa, Vera, Cabo, Monóculo, Remedios
theme-detectives-story = Tras horas de investigación, los detectives han deducido que el barranco se cruza por el puente.
theme-knitters-title = El ovillo fugitivo
theme-knitters-cast = Enredo, Lanita, Pompón, Angora, Nudo, Mohair, Carmela
theme-knitters-story = El ovillo ha cruzado el puente rodando, y el club de tejido no piensa perder el hilo.
theme-shift-title = Cambio de guardia
theme-shift-cast = Trufa, Lince, Iris, Radar, Halcón, Capitán, Búho
theme-shift-story = Al sonar la campana, cada vigía pasa a la orilla de enfrente para comprobar que allí tampoco ocurre nada.
theme-film-title = ¡Y… acción!
theme-film-cast = Recados, Toby, Salto, Diva, Zoom, Micro, Genio
theme-film-story = Al equipo de rodaje le había quedado un cruce precioso. Lástima que la cámara tuviera la tapa puesta.
theme-birthday-title = Donde hay pastel
theme-birthday-cast = Confeti, Gominola, Bizcocho, Dulce, Turrón, Merengue, Nona
theme-birthday-story = Nadie quería caminar más esta noche, hasta que corrió la voz de que al otro lado hay pastel.
theme-houses-title = Intercambio de casas
theme-houses-cast = Inés, Misi, Omar, Gloria, Hugo, Bebé, Luz
theme-houses-story = Todos pasarán las vacaciones en una casa de la otra orilla. Será bonito ver la propia desde lejos.
theme-knights-title = Merienda con el dragón
theme-knights-cast = Sancho, Galván, Elena, Tristán, Arturo, Merlín, Brutus
theme-knights-story = El dragón ha invitado a merendar a todo el castillo, y promete tostar el pan personalmente.
theme-stars-title = Mirando las estrellas
theme-stars-cast = Vega, Sirio, Meteoro, Luna, Órbita, Cosmo, Plutón
theme-stars-story = Los astrónomos encuentran cualquier estrella del cielo. Dar con su propio observatorio les ha costado más.
theme-map-title = El mapa al revés
theme-map-cast = Piñón, Alondra, Rastro, Norte, Brújula, Hiedra, Musgo
theme-map-story = Los campistas han puesto por fin el mapa al derecho. Resulta que cada cual tiene su tienda en la otra orilla.
theme-inventors-title = Un invento casi perfecto
theme-inventors-cast = Turbo, Chispa, Muelle, Eureka, Pistón, Resorte, Sabio
theme-inventors-story = La máquina voladora funciona de maravilla, salvo por lo de volar. Sus inventores irán por el puente.
