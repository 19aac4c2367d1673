### Simplified Chinese. Model-written, and not yet checked by a native speaker.

## Numbers, lists and sentences

-b = { "\u0002" }
sentence = { $clause }。
sentences = { $first }{ $next }
quoted = “{ $text }”
list-middle = { $first }、{ $next }
list-end = { $first }和{ $last }
list-or = { $first }或{ $last }
thousands-mark = ,
unit = { $unit ->
    [s] 秒
   *[min] 分钟
    [h] 小时
}
duration = { $time }{ $unit ->
    [s] 秒
   *[min] 分钟
    [h] 小时
}
crossing-count = { $count }趟
crossings-and-time = { $crossings }（{ $time }）
others = 另外{ $count }个

## The answer

verdict-just-fits = { $goal ->
    [home] { -b }全员到家，用时{ $total }，{ -b }时间刚好够。
   *[across] { -b }全员过桥，用时{ $total }，{ -b }时间刚好够。
}
verdict-fits = { $goal ->
    [home] { -b }全员到家，用时{ $total }，{ -b }还剩{ $spare }。
   *[across] { -b }全员过桥，用时{ $total }，{ -b }还剩{ $spare }。
}
verdict-short = { -b }最快也要{ $total }，还差{ $by }。{ -b }
verdict-impossible = { -b }火把烧得再久，也办不到。{ -b }
verdict-most = { $goal ->
    [home] { $people }人中最多只有{ $most }人能同时在家，用时{ $total }。
   *[across] { $people }人中只有{ $most }人能过桥，用时{ $total }。
}
verdict-nobody = { $goal ->
    [home] 来不及让更多的人到家。
   *[across] 谁也来不及过桥。
}
verdict-counting = { $goal ->
    [home] 正在计算有几人能到家……
   *[across] 正在计算有几人能过桥……
}
best-total = 最快需要{ $total }。
obstacle-too-heavy = { $name }一个人的重量就超过了桥的承重。
obstacle-torch-out-of-reach = 火把在近岸，可那里没有人能拿它。
obstacle-bridge-for-one = 桥上只能走一个人，谁过去了都得马上把火把送回来。
obstacle-no-two-together = 任意两人一起上桥都会超重，谁过去了都得马上把火把送回来。
obstacle-twists = { $goal ->
    [home] 附加规则下能走到的局面都搜遍了，没有一个是全员到家。
   *[across] 附加规则下能走到的局面都搜遍了，没有一个是全员过桥。
}
ways = 最快的走法有{ $count ->
   *[other] { $spelled }种
}，算上先后顺序共有{ $orders ->
   *[other] { $spelled_orders }种排法
}。
ways-more-than = 最快的走法超过{ $count }种。
alike = { $who }可以互换。
alike-count-as-one = 他们之中谁过桥都一样，所以只算一种走法。
tell-apart = 区分可以互换的人
best-schedules = { $count ->
   *[other] 最优方案有{ $spelled }种。
}
outcome-finished = { $goal ->
    [home] 这个方案符合规则，所有人都到了家。
   *[across] 这个方案符合规则，所有人都过了桥。
}
outcome-unfinished = { $goal ->
    [home] 这个方案符合规则，但还有人没到家。
   *[across] 这个方案符合规则，但还有人没过桥。
}
outcome-total = 用时{ $total }。
outcome-late = 用时{ $total }，比火把能烧的时间多出{ $late }。
plan-name = { $plan ->
   *[best] 最优
    [obvious] 直觉
    [pairing] 结伴
    [most] 最多
    [chosen] 所选
}
plan-title = { $plan ->
   *[best] 最优方案
    [obvious] 直觉方案：最快的人挨个护送
    [pairing] 总让最慢的人结伴
    [most] 过桥人数最多的方案
    [chosen] 所选方案
    [most-home] 同时在家人数最多的方案
}

## Why it is best

method-all-at-once = { $people ->
    [1] 只有一个人，走过去就行，没法再快了。
   *[other] 所有人可以同时上桥。最慢的人总得过一次桥，所以不可能更快。
}
method-pairs = 最慢的两人要么结伴，要么由人护送，哪种快就用哪种；去掉他们，剩下的还是同一类问题（Rote，2002）。
method-recurrence = Backhouse和Truong（2015）证明了，总有一个最优方案是这样的：每次过桥先带上几个最快的人，他们之后都会返回，其余位置由剩下最慢的人补满。求解器精确地找出这类方案中最快的一个，跳过的每个方案都有下界作依据。
method-every-position = { $rules ->
    [weights] 有承重限制
   *[twists] 有附加规则
}时，没有现成的公式。求解器会算出从每个局面出发最少还要多久；所谓局面，就是{ $people }个人和火把在两岸的一种分布。从起点出发所需的时间就是答案。
tactic-together = 结伴
tactic-escorted = 护送
tactic-either = 两种均可
tactic-finish = 收尾
round-line = 第{ $number }轮：{ $who }，{ $tactic }：{ $sum }（{ $other }：{ $other_sum }）。累计{ $elapsed }。
round-last-line = 第{ $number }轮：{ $who }，收尾：{ $sum }。累计{ $elapsed }。

## Hints and the review. $way is over or back.

hint-impossible = 这道题无解。
hint-torch-too-short = 不管怎么开头，这支火把都不够用。
hint-still-possible = 从这里接着走，还能成功。
hint-undo = 从这里接着走，已经无法成功了。请撤销{ $moves }步。
hint-send = 让{ $who }{ $way ->
   *[over] 过桥
    [back] 返回
}。
idea-finish = 剩下的人可以一起上桥。
idea-fastest-returns = 往回走只是花时间，就交给能回去的人里最快的那个吧。
idea-other-returns = 只让最快的人回去可不行：想想接下来近岸需要谁。
idea-cross-alone = 得有人独自过桥，另一个人等着把火把送回来。
idea-slow-together = 走得慢的人应该结伴过桥，这样只算最慢那个人的时间。
idea-torch-first = 得先把火把送到对岸，派个走得快的人去吧。
idea-escort = 让走得快的人护送，再把火把送回来。
idea-fast-first = 先让走得快的人过去，留一个在对岸，等会儿把火把送回来。
idea-party = 有一种最佳走法，下一趟走{ $count }个。
surprise = { $kind ->
   *[out-of-turn] 有人抢在更快的人前面过桥
    [slow-together] 快的人等着，让慢的人结伴过桥
    [room-to-spare] 有一趟故意不把桥走满
    [slow-returns] 送火把回来的不是最快的人
    [several-return] 往回走的不止一个人
    [slower-party] 有一趟让较慢的人走，尽管较快的人也能让同样多的人到家
    [leaves-home] 已经在家的人也要出发
}
hint-surprise = { $ahead ->
    [0] 有一种最佳走法，下一趟是这样
   *[other] 有一种最佳走法，后面有一趟是这样
}：{ $what }。
the-puzzle-s-idea = 窍门：{ $what }（第{ $crossing }趟，{ $who }）。
review-mistake = 第一个失误在第{ $crossing }步：{ $who }{ $way ->
   *[over] 过桥
    [back] 返回
}，浪费了{ $wasted }。不如让{ $better }{ $way ->
   *[over] 过桥
    [back] 返回
}，这样走完只要{ $quicker }，而不是{ $slower }。
review-no-waste = 每一步都没有浪费时间。
review-ungraded = 逐步点评最多支持16人。
refusal-too-many-moves = 一局最多走1,000步，请撤销几步，或者重来。
mishap-wolf = 狼会把羊吃掉。
mishap-goat = 羊会把白菜吃掉。
mishap-ogres = { $place }食人魔会比修士多，会把修士吃掉。
mishap-load = { $who }会把桥压垮：总重{ $weight }，而桥只能承重{ $load }。
mishap-costs = 这算一次尝试。

## A crossing that is not allowed

illegal = 第{ $crossing }步不能这样走：{ $cause }
cause-nobody = 总得有人拿火把
cause-stranger = 没有第{ $person }个人
cause-twice = { $name }出现了两次
cause-on-near-bank = { $name }在近岸，火把却在对岸
cause-on-far-bank = { $name }在对岸，火把却在近岸
cause-wrongly-over = 这一步要去对岸，火把却已经在对岸
cause-wrongly-back = 这一步要返回，火把却在近岸
cause-already-across = 所有人都已经过桥了
cause-already-home = 所有人都已经到家了
cause-total-too-large = 总用时太长，无法记录
breach-capacity = 桥上一次只能走{ $capacity }人
breach-load = { $who }的重量为{ $weight }，而桥只能承重{ $load }

## A number or a puzzle that is refused

amount-empty = 缺少一个数
amount-not-a-number = “{ $text }”不是数字
amount-negative = { $text }是负数，请用不小于0的数
amount-too-precise = { $text }的小数超过了3位
amount-too-large = { $text }太大了：上限是1,000,000,000，火把的上限是2 × 10^15
amount-ambiguous = 分不清{ $text }里的是小数点还是千位分隔符，请写成1.5或1500这样的形式
which-number = 你指的是哪一个？
puzzle-nobody = 没有过桥时间：一道题至少要有一个人
puzzle-too-many-people = 人数太多：上限是1,000,000
puzzle-time-too-long = 第{ $person }个人的时间超过了上限1,000,000,000
puzzle-weight-too-great = 第{ $person }个人的重量超过了上限1,000,000,000
puzzle-load-too-great = 承重超过了上限1,000,000,000
puzzle-torch-too-long = 火把的时间超过了上限2 × 10^15
puzzle-capacity = 桥上可走的人数必须是1到1,000,000的整数
puzzle-name-too-long = 第{ $person }个人的名字超过了40个字符的上限
puzzle-name-unprintable = 第{ $person }个人的名字里有控制字符
words-part = { $part ->
   *[title] 标题
    [story] 故事
    [remark] 附言
}
words-too-long = { $part }有{ $length }个字符，上限是{ $most }个
words-unprintable = { $part }里有控制字符
puzzle-name-count = 名字和时间必须一一对应，但现在有{ $names }个名字、{ $times }个时间
puzzle-weight-count = 重量和时间必须一一对应，但现在有{ $weights }个重量、{ $times }个时间
puzzle-load-without-weights = 设了承重，就要给出每个人的重量
puzzle-weights-without-load = 给了重量，就要设定承重，即桥最多能承受多重
puzzle-too-many-to-weigh = 限重最多支持16人，现在有{ $people }人
too-many-to-table = 这需要算出所有局面，所以最多支持16人，现在有{ $people }人
count-too-much-work = 计数超出了时间和内存的限制，请缩短火把的时间，或把各人的时间取整
count-no-formula = 方案数未知：超过16人时，公式只适用于桥上限走两人、各人时间互不相同、火把刚好够用的情形
count-too-many-digits = 方案数的位数太多：最多只能算到10,000人
generate-people = 新题目的人数须在1到16之间（再多就不能玩了），不能是{ $people }人
generate-crowd-size = 人数必须是1到1,000,000的整数
generate-too-few-for-medium = 没有这样的题目：少于4人时，直觉方案总是最快的
generate-too-few-for-hard = 没有这样的题目：少于6人时，两种常用办法总有一种管用
generate-bridge-for-one = 没有这样的题：桥上只能走一人时，谁过去谁就得把火把送回来
generate-total = 总用时必须是1到100,000的整数
generate-not-found = { $found ->
    [0] 没有找到这样的题目
   *[other] 只找到{ $found }道这样的题目
}，请放宽要求，或换个人数或总用时

## Twists. A rule has no full stop, since it is also quoted. $count is the number of people in $who.

twist-blank = ……
twist-load = 桥最多承重{ $load }
twist-carriers = 只有{ $who }能拿火把
twist-apart = { $count ->
    [0] { $who }和{ $who }不肯一起过桥
    [1] { $who }不用避开任何人
    [2] { $who }不肯一起过桥
   *[other] { $who }中任意两人都不肯一起过桥
}
twist-apart-draft = { $name }和……不肯一起过桥。
twist-timid = { $count ->
    [0] { $who }不能落单
    [1] { $who }不能落单
   *[other] { $who }都不能落单
}
twist-guard = 除非{ $guards }在场，否则{ $who }{ $count ->
    [0] 不能
    [1] 不能
   *[other] 都不能
}和{ $others }在一起
twist-outnumber = { $who }{ $count ->
    [1] 在场时，这一方的人数
   *[other] 只要有人在场，在场人数就
}不能少于{ $others }一方
twist-far = { $who }{ $count ->
    [0] 从
    [1] 从
   *[other] 都从
}对岸出发，火把不在那边
twist-stay = { $who }{ $count ->
    [0] 最后
    [1] 最后
   *[other] 最后都
}要回到出发的岸，其他人要到另一岸
twists-scope = 谁和谁在一起的规则，在两岸和桥上都适用。
twists-home = 每个人到了另一岸就算到家。
twist-couples = 丈夫不在场时，妻子绝不和别的男人在一起。
place = { $place ->
    [near] 在近岸
    [far] 在对岸
   *[bridge] 在桥上
}
breach-twist = { $what }，违反了“{ $rule }”这条规则
breach-carriers = { $who }{ $place }会没人能拿火把
breach-apart = { $who }会一起出现{ $place }
breach-timid = { $who }会{ $place }落单
breach-guard = { $who }会和{ $others }一起留{ $place }
breach-outnumber = { $place }，{ $who }一方的人数会少于{ $others }一方
breach-at-start = 还没人出发，{ $place }就已经违反了“{ $rule }”这条规则
remedy-any = { $count ->
    [1] 去掉附加规则{ $rules }，就能办到。
   *[other] 去掉以下任意一条附加规则，就能办到：{ $rules }。
}
remedy-all = 只去掉一条附加规则还不够，把{ $rules }都去掉就能办到。
remedy-unknown = 人数和规则太多，找出该去掉哪些规则会太耗时。
costs-left-out = 另有{ $count }条规则因计算太耗时而未列出。
plain-impossible = 即使没有附加规则也办不到。
plain-keeps-homes = 这里每个人的出发点和家都不变，只比较其余的附加规则。
plain-allowed = 没有附加规则时，最快需要{ $total }；有一个同样快的方案，恰好符合所有附加规则。
plain-forbidden = 没有附加规则时，最优方案用时{ $total }。但它的第{ $crossing }步“{ $who }{ $way ->
   *[over] 过桥
    [back] 返回
}”行不通：{ $cause }。
cost = 这条规则让用时多了{ -b }{ $cost }{ -b }：没有它，最快只要{ $total }。
cost-nothing = 只去掉这一条，省不了时间。
cost-everything = { $goal ->
    [home] 去掉这一条，{ -b }{ $total }{ -b }就能全员到家。
   *[across] 去掉这一条，{ -b }{ $total }{ -b }就能全员过桥。
}
cost-still-impossible = 只去掉这一条还不够。
twist-kind = 关于“{ $kind ->
    [carriers] 谁能拿火把
    [apart] 谁不能同行
    [timid] 谁不能落单
    [guard] 谁不能和谁在一起
   *[outnumber] 谁不能被人数压过
    [far] 谁从对岸出发
    [stay] 谁要回到出发的岸
}”的规则
twist-names-nobody = { $rule }没有指定任何人
twist-shape = { $rule }写的是“{ $item }”，应写成{ $example }这样的形式，每人用一个字母表示
twist-twice = { $rule }里{ $letter }出现了两次
twist-stranger = { $rule }里的字母{ $letter }不对应任何人
twist-too-many-people = 附加规则最多支持16人，现在有{ $people }人
twist-unknown = “{ $text }”没有以carriers=、apart=、timid=、guard=、outnumber=、far=或stay=开头
twists-too-many = 一道题最多有200条附加规则
twists-after-removal = 已移除{ $name }。
twist-changed = 有一条附加规则改成了“{ $rule }”。
twist-dropped = 已取消附加规则“{ $rule }”。
note-twists-lifted = 现有的附加规则针对的是别的人，因此不再保留。
story-person = { $name }过桥要{ $time }。
story-weighed = { $name }过桥要{ $time }，重量为{ $weight }。
story-weighs = { $name }重{ $weight }。
story-company = { $goal ->
    [home] { $who }都要到家。
   *[across] { $who }都要过桥。
}

## A link that is refused

link-in-key = 在“{ $key }”中，{ $fault }
link-item = 第{ $item }项有误，{ $fault }
link-only-unknown-keys = { $keys }{ $count ->
    [1] 不是
   *[other] 都不是
}可识别的参数，链接应形如#times=1,2,5,10
link-nobodys-letter = 字母“{ $letter }”不对应任何人
link-unlinked = 这道题太长，链接装不下，只能在出题的浏览器里打开，或从保存的文件打开
link-is-set = 这是一个题组：链接请在地址栏打开，文件请在“题库”里用“打开题组文件”打开
link-is-hand-in = 这是一份作业：请在“出题”里找到它的题组，粘贴到“作业”中
link-damaged-set = 题组已损坏或不完整，请对方重新发送
link-damaged-hand-in = 作业已损坏或不完整，请对方重新发送
link-not-loaded = 读取它的那部分页面没能加载，请检查网络后重新打开
link-no-times = 缺少过桥时间，链接可能不完整
link-broken-escape = “{ $text }”里的%转义有误
link-not-hexadecimal = “{ $text }”不是十六进制的UTF-8
link-not-a-capacity = “{ $text }”不是1到1,000,000的整数
link-not-a-unit = “{ $text }”不是s、min或h
link-not-a-mode = “{ $text }”不是ask、watch、play或why
link-not-a-chapter = “{ $text }”不是plans、rounds、proof、what-if或search
link-not-a-search = “{ $text }”不是depth、breadth、dijkstra或astar
link-not-a-pack = “{ $text }”不是mix-twists-2-30-7这样的形式（每张最多4题，最多60张）
link-not-moves = “{ $text }”不是AB-A-CD这样的形式
link-not-a-count = “{ $text }”不是有效的数量
link-not-a-flag = “{ $text }”不是0或1
link-moves-too-long = 文本超过了10 MB的上限
link-too-many-for-a-game = 超过了一局最多能记录的2,000步
link-shown-but-unfinished = 这些步骤走完后，还有人没过桥
link-more-shown-than-made = 这个数比总步数还大

## A list or a written schedule that is refused

-add-header = 请加一行表头，如“name,time,weight”
read-at = 第{ $line }行第{ $column }列：{ $fault }
read-no-time = 缺少{ $name }的时间
read-row-without-time = 这一行没有时间
read-one-number-or-two = { $text }可能是一个数，也可能是两个，请写成{ $one }或{ $two }
read-later-version = 文件的版本是{ $version }，本程序只能读取版本{ $known }，请使用更新的程序
read-unreadable = 浏览器无法读取，它可能是文件夹，或者已被移走
read-too-large = 输入内容太大：上限是256 MB
read-workbook = 这是工作簿或其他二进制文件，请另存为CSV，或直接复制单元格
read-binary = 这是二进制文件，不是文本，请把名单另存为文本或CSV
read-cut-short = 这是二进制文件，或是不完整的UTF-16文本
read-too-many-keys = 链接的参数超过了1,000个
read-too-many-rows = 行数太多：上限是1,000,000人
read-too-many-items = 项数太多：上限是1,000,000人
read-not-a-clock = “{ $text }”不是1:30或1:02:30这样的时间
read-past-limit = { $amount }超过了上限1,000,000,000
read-past-limit-converted = 换算后超过了上限1,000,000,000
read-inexact = { $text }换算成这个单位后小数超过3位，请四舍五入，或改用秒
read-could-be-thousands = { $text }可能用了千位分隔，请写成1000这样，不加空格或逗号
read-doubtful-point = { $text }里的点可能是小数点，也可能是千位分隔符
read-one-time-or-two = 这可能是一个时间，也可能是两个，请用逗号把各人隔开
read-any-unit = 看不出这个时间的单位，请加上s、min或h
read-weight-for-time = 这里应该是时间，却写成了重量
read-time-for-weight = 这里应该是重量，却写成了时间
read-weight-without-time = 这个重量前面没有时间
read-mixed-weights = 重量混用了千克和磅，请统一用一种
read-no-weight = 其他人都有重量，这个人却没有
read-name-too-long = 名字“{ $text }”超过了40个字符的上限
read-name-unprintable = 名字“{ $text }”里有控制字符
read-missing-between-commas = 两个逗号之间缺少时间
read-foreign-unit = 时间的单位必须是s、min或h
read-some-unnamed = 有的时间带名字，有的不带，请都写成“安安: 5”这样
read-name-without-time = “{ $text }”既不是数字，也不是名字加时间
read-nested = 分不清各组是几个人，还是一个人的时间和重量，请给出不分组的列表
read-two-time-columns = “{ $one }”和“{ $other }”都可能是时间列，请改名或删掉其中一列
read-two-weight-columns = “{ $one }”和“{ $other }”都可能是重量列，请改名或删掉其中一列
read-times-unclear = 不止一列可能是时间，也可能是把逗号当小数点用了；{ -add-header }
read-no-time-column = 没有哪一列是过桥时间；{ -add-header }
read-foreign-heading = “{ $text }”的单位不是s、min或h
read-too-many-cells = 这一行的单元格比第一行多，含逗号的单元格请加上英文引号
read-row-too-long = 这一行超过了1 MB，或有引号没有配对
read-too-wide = 这一行超过了1 MB，请每人占一行，而不是一列
read-open-quote = 有引号没有配对
read-not-a-puzzle-file = 这不是题目文件：“format”不是“bridge-torch”
read-no-version = 题目文件的“version”必须是1、2或3
read-damaged = 题目文件在这里损坏或不完整
read-key-twice = “{ $text }”出现了两次
read-too-many-unknown-keys = 无法识别的字段太多
read-not-a-unit = 单位必须是s、min或h
read-not-a-name = { $text }不是有效的名字：名字须加引号，且不超过40个字符
read-not-text = { $text }不是加了引号的文字
read-not-a-list = 这里应该是用方括号括起来的列表
read-speeds = “{ $text }”里是速度，不是时间，请给出每个人过桥要多久
read-structured = 这像是别的程序的文件（如 YAML）；请每行写一个名字和一个时间
read-several-cases = 这像是竞赛的多组测试数据，每组前面有人数；请只给出其中一组的时间
read-no-puzzle = 没有找到题目：需要每个人的过桥时间，如“甲需要2分钟”或“1, 2, 5, 10”
read-riddle-too-long = 文字题最长50,000字节，请只粘贴题目本身
answer-empty = 没有找到过桥的步骤，请写成“A和B过桥”或AB A CD B AB这样
answer-too-long = 方案超过了1 MB的上限
answer-several = 文本里有不止一个方案
answer-who-is-counted = 看不准文中的数字先数的是哪一方
answer-not-parsed = 第{ $line }行的“{ $word }”放在这里无法理解
answer-unclear = 第{ $line }行看不出是谁过桥：“{ $text }”
claim-right = 文中说用时{ $claimed }，没错。
claim-wrong = { -b }文中说用时{ $claimed }，实际却要{ $total }。{ -b }
claim-none = 文中说没有可行的方案。
claim-none-in-time = 方案是有的，但火把烧不了那么久。
claim-none-wrong = { -b }其实是有的。{ -b }

## Notes on what was read

note-unknown-link-keys = 链接中的{ $keys }{ $count ->
    [1] 不是
   *[other] 都不是
}可识别的参数，已忽略。
note-skipped = 第{ $line }行“{ $text }”被当作{ $kind ->
   *[title] 标题
    [summary] 汇总
    [header] 表头的一部分
    [comment] 注释
    [torch] 火把的时间
    [capacity] 桥上可走的人数
}。
note-unit-assumed = 没写单位的时间按{ $unit ->
    [s] 秒
   *[min] 分钟
    [h] 小时
}计。
note-converted = 时间已换算成{ $unit ->
    [s] 秒
   *[min] 分钟
    [h] 小时
}。
note-capacity-assumed = 文中没说桥上一次能走几人，按2人计。
note-rounded = 数字已四舍五入到三位小数。
note-unused-columns = 未使用：{ $columns }。
note-unknown-language = 链接指定的语言是“{ $text }”，本页不支持这种语言。
note-unknown-look = 不认识外观“{ $text }”，已改用默认外观。
note-link-lacks-times = 链接里没有时间，各人的时间按1、2、5、10计。
note-unknown-file-key = “{ $text }”不是可识别的字段，已忽略。
note-twist-later-than-file = “{ $text }”已忽略：这条规则需要版本 { $version } 或更高版本的文件。
note-encoding = 文本不是UTF-8编码，已按{ $encoding }读取，请核对名字。
note-more-skipped = 还跳过了其他类似的行。
note-decimal-point = { $text }中的点被当作小数点。
note-decimal-commas = 数字中的逗号被当作小数点。
note-times-heading = “{ $text }”被当作时间列的表头。
note-first-is-count = 第一个数被当作后面数字的个数。
note-weight-limit-lifted = 名单里没有重量，已取消承重限制。
note-too-many-to-weigh = 已忽略重量：承重限制最多支持16人。
note-load-bears-everyone = 目前桥能同时承受所有人。调低承重，重量才会起作用。

## The frame of the page

title = 火把过桥
tab-title = { $title } · 火把过桥
page-and-title = 火把过桥“{ $title }”
modes = 模式
menu = 模式、语言和主题
mode = { $mode ->
   *[watch] 演示
    [play] 挑战
    [why] 原理
}
puzzles = 题库
make = 出题
share = 分享
language = 语言
date-locale = zh-CN
share-in-language = 让链接以{ $language }打开
switch-theme = 切换主题
open-in-full = 打开完整版
change-the-puzzle = 修改题目
promise = 每个答案都是精确的，都在你自己的设备上算出。
spelled = { $count ->
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
    [10] 十
    [11] 十一
    [12] 十二
   *[other] { $count }
}
intro-people = { $people ->
   *[other] { $spelled }个人，一支火把，没有火把就不能过桥
}
intro-alone = 不用等任何人。
intro-capacity = 桥上一次最多走{ $capacity }人。
intro-pace = { $capacity ->
    [1] 桥上一次只能走一人。
    [2] 一次可以过两人，按较慢那人的速度走。
   *[other] 一次最多过{ $spelled }人，按最慢那人的速度走。
}
torch-lasts = 火把能烧{ $time }。
keys-toggle = { -b }空格{ -b } 播放或暂停
keys-step = { -b }← →{ -b } 单步
keys-ends = { -b }Shift ← →{ -b } 开头或结尾
keys-undo-edit = { -b }Ctrl Z{ -b } 撤销修改
keys-choose = { -b }Tab、空格{ -b } 选人
keys-digits = { -b }1到9{ -b } 在游戏区内直接选人
keys-cross = { -b }← →{ -b } 过桥
keys-undo-move = { -b }Ctrl Z{ -b } 撤销一步
dismiss = 知道了
refused-link = 无法打开的链接
notice-refused-link = 无法打开这个链接：{ $fault }。下面的题目不是链接里的那道。
notice-no-language = 无法加载{ $language }。请检查网络后重新选择。
notice-stored = 这道题太长，链接装不下，只保存在这个浏览器里。可以通过“分享”存成文件。
notice-not-stored = 这道题太长，链接装不下，浏览器也没能保存，刷新就会丢失。可以通过“分享”存成文件。
notice-stray-hand-in = 这个链接是{ $name }交的作业。只有出题人能打开，而且浏览器的“出题”里要有这个题组。
notice-not-downloaded = 无法生成文件。可能是浏览器空间不足，或后台求解器未能加载。

## The site’s pages, and what they say before the code runs. In a start- message, the first words
## that stand out reload the page, and the second lead to the front door.

front-door-title = 火把过桥：过桥问题与过河谜题
front-door-description = 四个人，一支火把，17分钟。动手玩过桥问题，改一改条件，看看答案为什么最优，还可以挑战传教士与食人族等过河谜题。
preview-of-any-puzzle = 一座桥，一支火把，一群快慢不一的人。你能让他们都及时过桥吗？
front-door-riddle = 夜里，四个人来到一座桥边，他们过桥分别要1、2、5、10分钟。桥上一次最多走两人，两人同行时按较慢那人的速度走，而且每一趟都得带上唯一的火把。火把只能烧17分钟，他们能在它熄灭前全部过桥吗？
famous-page = { $title }：谜题与解法
preview-picture = 夜里，{ $who }带着一支火把来到吊桥边。
article-riddle = 谜题
article-solution = 查看解法
article-crossing = { $way ->
   *[over] 过桥：{ $who }
    [back] 返回：{ $who }
}
article-crossing-timed = { $crossing }（{ $time }）
article-more = 更多过河谜题
article-front-door = 自己设定时间
offer-any-day = 今日一题
start-loading = 正在点燃火把……
start-without-script = 要玩这道题或修改它，请启用JavaScript后刷新。
start-unsupported = 本页需要WebAssembly，但这个浏览器不支持或已将它关闭。请启用它，或换个浏览器打开链接。
start-unloaded = 页面加载失败。请检查网络，然后{ -b }刷新{ -b }。
start-crashed = 出了点问题，页面已停止运行。你的题目还保存在网址里：可以{ -b }重新加载{ -b }，或{ -b }从头开始{ -b }。

## Waiting for a worker

progress = { $percent ->
    [0] { $doing }……
   *[other] { $doing }……{ $percent }%
}
counting = 正在计数
listing = 正在列举
reading = 正在读取
writing = 正在写出
working-it-out = 正在计算
trying-other-times = 正在尝试其他时间
solving = { $percent ->
    [0] { -b }正在求解……{ -b }
   *[other] { -b }正在求解……{ $percent }%{ -b }
}
not-solved = { -b }未能求解。{ -b }
worker-stopped = 后台求解器已停止，或未能加载。
part-not-loaded = 页面的这一部分加载失败，请检查网络。
loading = 正在加载……
try-again = 重试

## The scene

fill-screen = 全屏
leave-full-screen = 退出全屏
gauge-left = 还剩{ $time }
gauge-would-be-out = 这时火把早该灭了
gauge-so-far = 已用{ $time }
gauge-to-go = 从这里起还需{ $time }
scene-start = 所有人都在近岸。
scene-start-on-both-banks = 在对岸的有{ $who }。火把在近岸。
scene-crossing = 第{ $number }步：{ $who }{ $way ->
   *[over] 过桥
    [back] 返回
}，用时{ $time }。
scene-dark-on-bridge = { $who }还在桥上，火把就灭了。
scene-dark-on-bank = { $who }还没出发，火把就灭了。
scene-end = { $goal ->
    [home] { $total }后，{ $people }人中有{ $across }人在家。
   *[across] { $total }后，{ $people }人中有{ $across }人过了桥。
}
scene-in-hand = { $goal ->
    [home] { $people }人中有{ $across }人在家，已用{ $time }。
   *[across] { $people }人中有{ $across }人过了桥，已用{ $time }。
}
scene-position = { $goal ->
    [home] { $people }人中有{ $across }人在家，还需{ $time }。
   *[across] { $people }人中有{ $across }人过了桥，还需{ $time }。
}

## The editor

the-puzzle = 题目
undo-edit = 撤销修改
redo-edit = 恢复修改
torch = 火把
torch-follows = 火把时长跟随最短用时
people = 人物
name-of = { $name }的名字
look-of = { $name }的外观
figures = 形象
colours = 颜色
skins = 肤色
skin = 第{ $number }种肤色，共{ $tones }种，由浅到深
figure = { $figure ->
   *[cap] 鸭舌帽
    [bobble] 绒球帽
    [brim] 宽檐帽
    [wizard] 巫师
    [topper] 礼帽
    [buns] 丸子头
    [crown] 王冠
    [man] 男人
    [woman] 女人
    [boy] 男孩
    [girl] 女孩
    [elder] 老人
    [farmer] 农夫
    [rocker] 摇滚歌手
    [soldier] 士兵
    [officer] 警察
    [thief] 小偷
    [monk] 修士
    [ogre] 食人魔
    [robot] 机器人
    [teddy] 小熊
    [wolf] 狼
    [goat] 羊
    [dog] 狗
    [cabbage] 白菜
    [cat] 猫
    [granny] 老奶奶
    [toddler] 幼儿
    [wheelchair] 坐轮椅的人
    [zombie] 僵尸
}
colour = { $colour ->
   *[blue] 蓝色
    [green] 绿色
    [violet] 紫色
    [red] 红色
    [yellow] 黄色
    [teal] 青色
    [pink] 粉色
    [indigo] 靛蓝
    [lime] 黄绿
    [tan] 棕色
}
time-of = { $name }的过桥时间
weight-of = { $name }的重量
remove = 移除{ $name }
add-person = 加一人
see-everyone = 查看所有人
random-crowd = 随机人群
paste-a-puzzle = 粘贴题目
bridge-holds = 桥上限走
narrower-bridge = 把桥变窄
wider-bridge = 把桥加宽
unit-of-time = 时间单位
twists-unavailable = 附加规则最多支持16人。
add-a-twist = 添加规则
change-a-twist = 修改规则
add-this-twist = 添加这条规则
change-this-twist = 保存这条规则
remove-twist = 删除附加规则：{ $rule }
remove-weight-limit = 取消承重限制
twist-offer = { $kind ->
    [carriers] 只有某些人能拿火把。
    [apart] 有些人不肯一起过桥。
    [timid] 有人不能落单。
    [guard] 没有第三人在场，某两人就不能在一起。
   *[outnumber] 一方的人数不能少于另一方。
    [far] 有些人从对岸出发。
    [stay] 有人最后要回到出发的岸。
}
weight-limit-offer = 桥的承重有限。
twist-prompt = { $role ->
    [carriers-1] 谁能拿火把？
    [apart-1] 哪些人不肯一起过桥？
    [timid-1] 谁不能落单？
    [guard-1] 谁？
    [guard-2] 不能和谁在一起？
    [guard-3] 除非谁在场？
    [outnumber-1] 哪一方的人数不能更少？
   *[outnumber-2] 另一方是谁？
    [far-1] 谁从对岸出发？
    [stay-1] 谁最后要回到出发的岸？
}
twist-would-be-broken = 还没人出发就已经违反了这条规则，谁也过不了桥。
the-bridge-bears = 桥最多承重
bridge-bears = 桥的承重
shade-nowhere = { $goal ->
    [home] 这里取什么时间都无法全员到家
   *[across] 这里取什么时间都无法全员过桥
}
shade-up-to = { $goal ->
    [home] 不超过{ $time }就能全员到家
   *[across] 不超过{ $time }就能全员过桥
}
shade-from = { $goal ->
    [home] 不少于{ $time }就能全员到家
   *[across] 不少于{ $time }就能全员过桥
}
people-count = { $count }人
crowd-fastest = 最快的几个人最关键，因为火把要靠他们送回来：

## The front door

try-it = 我来试试
ask = { $goal ->
    [home] { -b }你能在{ $torch }内让所有人到家吗？{ -b }
   *[across] { -b }你能在{ $torch }内让所有人过桥吗？{ -b }
}
ask-without-torch = { $goal ->
    [home] { -b }你能让所有人到家吗？{ -b }
   *[across] { -b }你能让所有人过桥吗？{ -b }
}
ask-obvious-fails = 凭直觉走要{ $total }。
show-me = 看演示
offer-today = 今日一题：第{ $number }题
offer-today-begun = 继续今日一题：第{ $number }题
offer-lesson = 下一课：{ $title }

## Watch

playback = 播放控制
play-animation = 播放动画
pause-animation = 暂停动画
to-the-start = 回到开头
step-back = 后退一步
step-forward = 前进一步
to-the-end = 跳到结尾
speed = 速度
more-playback = 速度及更多
plans = 方案
timeline = 时间线
plans-ramp = 过桥的人越多，色条越高。
offer-most = { $goal ->
    [home] 看看最多几人能到家
   *[across] 看看最多能过去几人
}
offer-best = 看最优方案
plan-not-possible = 在这座桥上行不通
plan-breaks-a-twist = 不符合附加规则
plan-slower = { -b }这个方案用时{ $total }。{ -b }
plan-late = { -b }这个方案用时{ $total }，超时{ $late }。{ -b }
plan-unfinished = { $goal ->
    [home] { -b }这些步骤走完用时{ $total }，{ $people }人中有{ $across }人在家。{ -b }
   *[across] { -b }这些步骤走完用时{ $total }，{ $people }人中有{ $across }人过了桥。{ -b }
}
heading-step = 步骤
heading-way = 方向
heading-movers = 谁
heading-with-unit = { $heading }（{ $unit }）
heading-who = 谁走
heading-takes = 用时
heading-elapsed = 累计
heading-near = 近岸
heading-far = 对岸
step = { $number } { $way ->
   *[over] 过桥
    [back] 返回
}
party-others = +{ $count }
crossing-way = { $way ->
   *[over] 过桥
    [back] 返回
}，
every-way = 所有过桥方案
torch-of = 火把能烧{ $time }
torch-just-enough = 火把刚好够用
count = 如果{ $torch }，{ $count ->
    [0] { -b }没有方案{ -b }可行。
    [1] 只有{ -b }1个方案{ -b }可行。
   *[other] 共有{ -b }{ $digits }个方案{ -b }可行。
}
count-huge = 如果{ $torch }，{ -b }可行方案的个数多达{ $digits }位数{ -b }。
count-impossible = { $goal ->
    [home] 火把烧得再久，也{ -b }没有方案{ -b }能让全员到家。
   *[across] 火把烧得再久，也{ -b }没有方案{ -b }能让全员过桥。
}
count-infinite = 有{ -b }无穷多个方案{ -b }可行：过桥不花时间的人可以永远来回走。
every-digit = 完整数字
listed-range = 第{ $first }至{ $last }个，从快到慢
previous = 上一页
next = 下一页

## Play

play-too-many = { -b }“挑战”最多支持16人。{ -b }“演示”和“原理”不限人数。
choose-a-puzzle = 选一道题
game-start = { $goal ->
    [home] { -b }在{ $torch }内让所有人到家。{ -b }选一选谁先走。
   *[across] { -b }在{ $torch }内让所有人过桥。{ -b }选一选谁先走。
}
game-start-without-torch = { $goal ->
    [home] { -b }让所有人到家。{ -b }选一选谁先走。
   *[across] { -b }让所有人过桥。{ -b }选一选谁先走。
}
game-nothing-to-do = { -b }所有人都已经在家，{ -b }谁也不用过桥。
game-on-the-way = 正在桥上：{ $who }。
game-under-way = { $goal ->
    [home] { -b }{ $people }人中有{ $across }人在家，已用{ $total }。{ -b }接下来谁走？
   *[across] { -b }{ $people }人中有{ $across }人过了桥，已用{ $total }。{ -b }{ $way ->
           *[over] 接下来谁过桥？
            [back] 谁把火把送回来？
        }
}
game-won-before = { -b }这道题你已经解出过，用时{ $total }。{ -b }
same-game = 只要用时和规则相同，就算同一局，与标题和名字无关。
game-won = { -b }成功了！用时{ $total }！{ -b }
medal = { $medal ->
   *[shown] 看过答案
    [hinted] 用了提示
    [clean] 独立解出
    [perfect] 完美！
}
game-start-how-quickly = { $goal ->
    [home] { -b }你最快能用多久让所有人到家？{ -b }
   *[across] { -b }你最快能用多久让所有人过桥？{ -b }
}
game-could-be-quicker = 还可以更快。
how-much-quicker = 能快多少？
days-solved = 已解出{ $count }天。
next-at-midnight = 下一题零点更新。
kept-crowds = 此浏览器里的大型题目
kept-crowds-advice = 这些题目太长，链接装不下，所以保存在这个浏览器里，直到你移除它们。
kept-crowd = { $people }，{ $date }
remove-for-good = 移除{ $name }？它的书签将无法再打开。
yes-remove = 移除
your-progress = 你的进度
progress-advice = 进度只保存在这个浏览器里；一周不访问，Safari 就会清除。文件里也有你的题组，但不含收到的作业。
save-progress = 保存为文件
save-as-file = 保存为文件
merge-progress = 合并已保存的文件
progress-merged = 已合并到你的进度。
progress-not-kept = 进度未能保存：浏览器的存储空间已满或被禁用。
progress-merged-not-kept = 这份进度未能保存，离开或刷新页面后就会消失。请保留这个文件。
progress-damaged = 这不是完整的进度文件，没有做任何更改。
game-nothing-quicker = 不可能更快了。
game-quicker-possible = 还能更快：最快只要{ $total }。
game-lost = { -b }火把灭了。{ -b }
game-caught = 僵尸已经追到桥头了。
game-went-wrong = 最早浪费时间的是第{ $crossing }步。
game-replay = { -b }回放：这些步骤用时{ $total }。{ -b }
replay-is-not-yours = 这些步骤不是在这里走出来的，不计成绩。
game-shown-best = { -b }最优方案用时{ $total }。{ -b }
game-shown-finish = { -b }从那里接着走，总用时最少是{ $total }。{ -b }
game-shown-in-time = 火把够用。
game-shown-late = 超时{ $late }。
game = 游戏
rules = 规则
choice = { $name }，{ $facts }
time-and-weight = { $time }，重量{ $weight }
on-near-bank = 在近岸
on-far-bank = 在对岸
is-home = { $place }，已在家
is-not-home = { $place }，还没到家
cross = 出发
cross-in = 出发：{ $time }
undo-move = 撤销一步
redo-move = 恢复一步
restart = 重来
hint = 提示
more = 更多
give-up = 放弃
play-again = 再玩一次
play-it-yourself = 自己试试
next-puzzle = 下一题
another-puzzle = 换一题
send-result = 分享成绩
see-the-reason = 看看原理
show-answer-question = 要看答案吗？
show-answer-warning = 你还没解出这道题。如果看了答案，成绩里会注明。
show-answer = 看答案
keep-trying = 再想想
whose-game = 要替换你的进度吗？
whose-game-warning = 这些步骤来自链接，而你在这道题上已有自己的进度。接着它们走会替换你的进度，并算作借助了别人的开局。
keep-own-game = 回到我的进度
adopt-linked-game = 接着这些步骤走
score-unaided = { $tries ->
    [1] 一次成功
   *[other] 试了{ $tries }次
}，全靠自己
score-aided = { $tries ->
    [1] 一次成功
   *[other] 试了{ $tries }次
}，借助了{ $help }
help-hints = { $count }次提示
help-head-start = 现成的开局
help-answer = 答案
score-finished = 全部过桥：{ $score }。
score = 已解出：{ $score }。
result-line = 我解出了“火把过桥”：{ $score }。你也来试试？
result-lines =
    { $line }
    { $strip }
result-line-finished = { $goal ->
    [home] “{ $page }”：我用{ $total }让所有人到了家，{ $score }。你能更快吗？
   *[across] “{ $page }”：我用{ $total }让所有人过了桥，{ $score }。你能更快吗？
}
result-line-titled = 我解出了“火把过桥”的“{ $title }”：{ $score }。你也来试试？
result-line-day = 我解出了“火把过桥”第{ $number }题：{ $score }。你也来试试？
your-moves = 你的走法
the-moves = 走法
review = 复盘
review-all-best = 这几步都没有浪费时间。
yours = 你的
replay = 回放
heading-grade = 点评
grade-best = 最优
grade-shown = 演示
grade-wastes = 浪费{ $time }
only-first-moves = 只列出前{ $count }步。

## Dialogs

close = 关闭
copied = 已复制。
not-copied = 浏览器未能复制，请选中文字后手动复制。
play-a-new-one = 玩一道新题
today-number = 今日第{ $number }题
day-number = 第{ $number }题
day-details = { $date } · { $level }
past-days = 往期题目
earlier-month = 上个月
later-month = 下个月
calendar-day = { $date }，第{ $number }题{ $state ->
   *[new] { "" }
    [begun] ，已开始
    [solved] ，已解出
}
calendar-advice = 每周一最简单，之后逐日变难，周日最难。
level-easy = 简单
level-medium = 中等
level-hard = 困难
with-twists = 带附加规则
on-both-banks = 两岸都有人
made-to-order = 定制题目
setter-people = 人数
setter-total = 最短用时
setter-not-whole = “{ $field }”须填正整数，或者留空
any = 不限
level = 难度
one-way-means = 过桥的步骤相同、只是先后不同的方案，算作同一种走法。
exactly-one-way = 走法唯一
searching = 正在搜索
use-this-puzzle = 就用这题
find-another = 再找一题
the-course = 课程
famous-puzzles = 经典名题
sizes = 其他规模
sizes-caption = 各种人数和桥宽下最少需要的趟数。点一格即可打开。
size-cell = { $size }，每次{ $capacity }人：{ $fewest }
no-schedule = 无解
set-progress = 已解出{ $solved }题，共{ $puzzles }题
up-next = 下一课
solved = ，已解出
share-challenge-effect = 打开后进入“挑战”，不会泄露答案。
share-question-effect = 打开后只出题，带滑块，不会泄露答案。
include-answer = 附上答案
ask-how-quickly = 只问“最快多久？”
share-how-quickly-effect = 链接会进入挑战，但不透露目标时间。
include-moves = 附上我的步骤
share-torch-too-short = 这道题无解：{ $torch }的火把不够用。
share-impossible = 这道题无解，火把再长也不行。
use-enough-torch = 换成够用的火把
not-sent = 浏览器未能发送，请改用复制。
result-copied = 已复制，可粘贴到聊天里
qr-heading = 二维码
pictures = 图片
share-solution-effect = 打开后进入“演示”，播放答案。
share-explanation-effect = 打开后进入“原理”。
share-moves-effect = 打开后进入“挑战”，带上你已经走的步骤。
share-local = 本页运行在localhost上，链接只能在这台设备上打开。要分享，请先把页面部署到网上。
share-too-long = 这道题太长，链接可能被邮件或聊天软件截断。请存成文件，之后用“粘贴题目”打开。
link = 链接
copy-link = 复制链接
send = 发送…
result = 成绩
copy-result = 复制成绩
embed = 嵌入其他网页
embed-code = 嵌入代码
copy-embed-code = 复制嵌入代码
in-words = 文字版题目
copy-words = 复制文字
qr-code = 链接的二维码
qr-too-long = 链接太长，无法生成二维码。
export = 导出
schedule-as-text = 文字版方案
copy-as-text = 复制为文本
download-text = 下载文本
download-csv = 下载CSV
download-json = 下载JSON
save-the-puzzle = 保存题目
preparing = 正在准备……
paste-box = 文字题、列表、单元格或链接
paste-example =
    一道文字题：甲需要1分钟，乙需要2分钟……

    或一个列表：1, 2, 5, 10

    或电子表格的单元格，或一个链接
choose-a-file = 选择文件
or-drop-a-file = 或把文件拖到任意位置：文本、CSV或保存过的题目
long-paste = 粘贴的长文本
preview-people = { -b }{ $people }人{ -b }要过桥，桥上限走{ $capacity }人。
heading-name = 名字
heading-time = 时间
heading-weight = 重量
first-is-count = 这是人数，去掉它
first-is-time = 这是时间，保留它
clear = 清空
column = 第{ $number }列
use-row = 使用第{ $number }行
round-decimals = 保留三位小数
commas-are-decimal = 逗号是小数点
open-famous = 打开“{ $title }”
check-as-answer = 当作答案检查
draft-of-riddle = { -b }这是草稿。{ -b }只用到了标出的词。请改正不对的地方，并补上缺少的规则。
the-riddle = 题目原文，用到的词已标出
choose-point-again = 重新选择点的含义
column-unused = 不使用
a-random-crowd = 随机人群
how-many-people = 人数
crowd-limit = 最多1,000,000
use-this-crowd = 就用这群人
everyone = 所有人
find-someone = 按名字或时间查找
nobody-found = 没有人是这个名字或时间。
found-range = 第{ $first }至{ $last }人，共{ $count }人
check-a-schedule = 检查方案
schedule = 方案
schedule-example =
    粘贴完整的解答（比如聊天机器人给的），或用字母、名字、时间输入：
    AB B BC …
    安安 + 贝贝 ->, 贝贝 <-, …
    { "{1,5} + {5} + …" }
which-schedule = 哪个方案
schedule-from = 从第{ $line }行开始的
counted-first = 第一个数字数的是{ $who }
review-this-schedule = 复盘这个方案
review-too-long = 复盘最多支持1,000步。
draft-of-answer = { -b }这是草稿。{ -b }{ $reason }请改正不对的地方，再确认这些步骤。
steps-are-right = 步骤无误
add-a-step = 添加一步
add-step-before = 在前面加一步
remove-step = 删除这一步
nobody-yet = 请选择谁过桥
change-step = 修改第{ $number }步
steps-as-read = 撤销我的修改
my-earlier-steps = 恢复我改过的步骤
more-steps = 未显示的步骤：{ $count }

## Why: the plans

why-twists = 附加规则改变了什么
plain-plan = 没有附加规则时的最优方案
why-plans = 三种方案比一比
plans-two-rules = 常用的办法有两种。一种是直觉方案：最快的人挨个护送。另一种是总让最慢的人结伴过桥，由最快的两人来回送火把。
plans-table = 各方案的时间花在哪里
plans-ferrying = “送火把”包括每一趟返回，以及过去的人之后全都要回来的那几趟。
heading-plan = 方案
heading-crossings = 趟数
heading-carrying = 送人
heading-ferrying = 送火把
heading-total = 合计
rule-of-thumb = { $plan ->
   *[obvious] 直觉方案
    [pairing] 结伴方案
}
loss-not-allowed = { $plan }会违反{ $rules ->
    [weights] 承重限制
   *[twists] 附加规则
}。
loss-none = { $plan }已经是最快的了。
loss-carrying = { $plan }慢了{ $lost }，全都多花在送人上。
loss-ferrying = { $plan }慢了{ $lost }，全都多花在送火把上。
loss-both = { $plan }慢了{ $lost }：送人多花{ $carrying }，送火把多花{ $ferrying }。
loss-carrying-less-ferrying = { $plan }慢了{ $lost }：送人多花{ $carrying }，送火把只省下{ $ferrying }。
loss-ferrying-less-carrying = { $plan }慢了{ $lost }：送火把多花{ $ferrying }，送人只省下{ $carrying }。

## Why: the decision. $a and $b are the two fastest, and $y and $z the two slowest.

go-deeper = 深入了解
why-decision = 唯一的抉择
the-idea = 两人同行，快慢只看较慢的那个。所以最慢的两人{ -b }结伴{ -b }过桥，就能省下其中一人的时间。不过，这得有个走得快的人先等在对岸，好把火把送回来，而这也是要花时间的。
tip-the-balance = 拖动{ $name }，看天平倒向哪边
balance = 一架天平，一边是结伴的{ $together }，另一边是护送的{ $escorted }。
together = 结伴
escorted = 护送
together-wins = 结伴更快，省{ $lead }。
escorted-wins = 护送更快，省{ $lead }。
tactics-tie = 打成平手：两种都是最快的。
together-story = { $a }和{ $b }过桥，{ $a }返回；{ $y }和{ $z }过桥，{ $b }返回。
escorted-story = { $a }送{ $z }过桥后返回，再送{ $y }过桥后返回。
tactics-compared = 要把{ $y }和{ $z }送过桥，再把火把带回给其他人，就是这两种办法。两种都要花{ $z }过桥的时间和{ $a }返回一次的时间。把剩下的放上天平：一边是{ $b }的时间的两倍，另一边是{ $a }与{ $y }的时间之和。哪边轻，哪边就快。
decision-three = 只有三个人时不用抉择：最快的人送一个过去，回来再送另一个。加上第四个人，最慢的两人才有得选。
why-rounds = 逐轮分析与递推公式
rounds-add-up = 每一轮送走最慢的两人，剩下的还是同一类问题，直到不超过三人为止。各轮加起来是{ $total }。选一轮，就能在画面中看到它。
round = 第{ $number }轮
so-far = 累计{ $time }
rounds-skipped = 另有{ $count }轮，用时{ $time }
recurrence =
    排序，使 t1 ≤ t2 ≤ … ≤ tn

    T(1) = t1
    T(2) = t2
    T(3) = t1 + t2 + t3
    T(n) = T(n−2) + min(
      t1 + 2·t2 + tn,     结伴
      2·t1 + t(n−1) + tn  护送
    )
why-roles = 各人的分工
roles-wide = 每一趟只算最慢那人的时间，所以让走得慢的人凑满一桥最划算。可是这样就没有位置留给送火把的人了。于是最快的几个人要来回跑：每留一个在对岸等着，就能换来一趟满员过桥。
roles-weighed = 每一趟只算最慢那人的时间，所以让走得慢的人结伴最划算。但谁能和谁同行要看承重，有时让轻的人送火把，比让快的人送更好。
roles-both-banks = 大家的方向不同，所以往哪边走都可能把人送到家。每趟只算最慢的人，所以同方向的慢人结伴最划算。走得快的人可以再次离家去送火把。
roles-shuttle = 来回跑
roles-once = 只过一次
roles-never = 原地不动
roles-times = { $count }趟
roles-more-crossings = 这道题多走几趟反而更快：最优方案走{ $crossings }趟，用时{ $total }；直觉方案只走{ $obvious_crossings }趟，却要{ $obvious_total }。多走的几趟都很快，还省掉了慢的几趟。
roles-no-extra = 让最快的人多走几趟，有时能省掉慢的几趟，但这道题用不着：{ $crossings }趟就够了。

## Why: the proof

why-proof = 为什么不能更快
why-impossible = 为什么办不到
stuck = { $count ->
    [1] 谁也无法离开起点。
   *[other] { -b }只能到达这{ $count }个局面，{ -b }没有一个是终点。其他走法都违反规则。选一个局面看看原因。
}
crossings-from-chosen = 从圈出的局面出发
leads-to-map = 这只会走到图上的另一个局面。
bound-on-trust = 有一个结论我们直接引用，它出自Günter Rote的论文《Crossing the Bridge at Night》（2002）：总有一个最优方案，每次都是两人过去、一人回来。所以它共走{ $crossings }趟，其中{ $trips }趟是去程。剩下的只要数一数就行。
bound-pairs = 没有{ $fastest }参加的一趟去程，叫作一次“结伴”。下面是各种结伴次数对应的最短总用时。结伴次数再多，只会更慢。
pairs = 结伴{ $count }次
the-least = { $time }，最短
bound-counting = 数一数：结伴{ $pairs }次时
bound-area = 把每一趟画成一根柱子并排摆好，用时多长就画多高，总面积就是总用时。再一层一层地数这块面积：无论什么方案，每一层都不可能比图中更窄。
bound-in-general = 设有n个人，结伴k次。全部2n − 3趟的用时都不少于{ $fastest }的时间，其中至少n − 1 + k趟有别人参加。最慢的m个人至少要走m − k趟，而且趟数不少于m的一半。
bound-conclusion = 各层加起来是{ $area }，所以结伴{ $pairs }次的方案不可能比这更快。在所有结伴次数中，最小值是{ $best }，而最优方案的用时正好是这么多。
staircase = 每一趟画成一根柱子，再横切成层。下文列出了每一层。
staircase-axis = 共{ $crossings }趟，从长到短
product = { $count } × { $time }
the-layers = 各层
heading-layer = 层
heading-layer-crossings = 达到此时长的趟数
heading-area = 面积
layer-area = { $count } × { $time } = { $area }
floor-at-least = 至少{ $crossings }趟。
floor-every-crossing = 每一趟都得有人走。
floor-not-only-the-fastest = { $pairs ->
    [0] 每趟去程都有{ $fastest }以外的人。
   *[other] 每趟去程都有{ $fastest }以外的人，而且每结伴一次，就得由别人返回一次。
}
floor-the-slowest-crosses = 最慢的人总得过桥。
floor-two-at-a-time = 最慢的{ $slow }人，一趟最多过两个。
floor-only-as-pairs = { $pairs ->
    [0] 不结伴的话，最慢的{ $slow }人每人都要占一趟。
   *[other] 最慢的{ $slow }人中，两人同行就算一次结伴，所以最多省{ $pairs }趟。
}

## Why: what if

why-what-if = 变一变会怎样
whose-time = 改变谁的时间
about = ≈{ $number }
power-of-ten = { $figures }e{ $power }
curve = 最短总用时随{ $name }的时间变化的图像。各点的数据见下表。
curve-caption = 纵轴是最短总用时，横轴是{ $name }的时间，单位为{ $unit }。圆圈表示当前的题目。
curve-torch = 火把：{ $time }
curve-never-fits = 不管{ $name }走得多快，能烧{ $torch }的火把都不够用。
curve-always-fits = 不管{ $name }走得多慢，能烧{ $torch }的火把都够用。
curve-fits-up-to = 只要{ $name }的时间不超过{ $time }，能烧{ $torch }的火把就够用。每个滑块的阴影标出了各自的上限。
curve-sampled = 人数太多，只计算了标出的点。
curve-corners = 由{ $name }决定快慢的趟数越多，线就越陡。在转折处，要么{ $name }变得比某个人更慢，要么最优方案变了。
curve-flat = { $goal ->
    [home] 线是水平的地方，{ $name }不动，或者只和更慢的人同行。
   *[across] 线是水平的地方，{ $name }总是和更慢的人同行。
}
chart-as-table = 图中的数据表
heading-their-time = 此人的时间
heading-best-total = 最短用时
another-bridge = 换一座桥
holds = 限走{ $capacity }人
impossible = 无解
as-now = { $total }（当前）

## Why: the search. $bank is near or far, and $algorithm is depth, breadth, dijkstra or astar.

why-search = 看计算机怎样搜索
search-introduction = 一个“局面”，就是两岸各有谁、火把在哪边。计算机逐个展开局面，记下每种走法通向哪里。已经发现但还没展开的局面，叫作“待展开”局面。
search-too-many = 搜索要逐个检查局面，所以最多只演示16人的情形；多数人可以互换时为20人。
search-table-alone = 不超过{ $most }人或局面不多时才能逐步查看搜索。下面是各种搜索的结果。
which-search = 搜索方法
algorithm = { $algorithm ->
    [depth] 深度优先
    [breadth] 广度优先
   *[dijkstra] Dijkstra
    [astar] A*
}
algorithm-rule = { $algorithm ->
    [depth] 它沿着一条路走到底，并记下访问过的局面。只有更早到达时才会再次访问，因为这样火把也许就够用了。火把不够用了就往回退，一找到可行的方案就停下。
    [breadth] 它按发现的先后展开局面：先是走一趟能到的，再是走两趟能到的，依此类推，完全不看时间。
   *[dijkstra] 它总是展开到达用时最短的局面。所以第一次展开终点时，就不可能有更快的走法了。
    [astar] 它展开“已用时间加剩余时间估计值”最小的局面。估计时，让还没过桥的人从慢到快、每趟满员地过去，再加上最少需要的返回趟数，按最快的速度算。这个估计绝不会偏高，所以第一个答案就是最优的。
}
restart-search = 重新搜索
search-back = 上一步
play-search = 播放搜索
pause-search = 暂停搜索
next-step = 下一步
finish-search = 完成搜索
position-start = 起点
position = { $who }已过桥，火把在{ $bank ->
    [near] 近岸
   *[far] 对岸
}
position-on-both-banks = { $who }在对岸，火把在{ $bank ->
    [near] 近岸
   *[far] 对岸
}
position-all-near = 所有人都在近岸
search-step = { -b }第{ $number }步。{ -b }{ $position }，已用{ $time }。
search-found = { -b }找到了：{ $total }，{ -b }共走{ $crossings }趟，在搜索的第{ $steps }步找到。
search-found-crossings = { -b }找到了：{ $total }，{ -b }在第{ $steps }步。
search-exhausted = { -b }没有找到。{ -b }第{ $steps }步之后，已经没有局面可以展开。
search-stopped = { -b }已达到{ $steps }步的上限，搜索停止，{ -b }没有找到答案。
crossings-from-here = 从这里出发的走法
fate = { $fate ->
   *[added] 加入待展开
    [improved] 能更快到达
    [known] 已经见过
    [too-late] 火把会灭
}
frontier = 待展开（按先后）：{ $count }
settled-positions = 已确定（最新在前）：{ $count }
opened-positions = 已展开（最新在前）：{ $count }
cost-and-estimate = { $cost }+{ $estimate }
searches-compared = 四种搜索比一比
searches-and-torch = 只有深度优先搜索会考虑火把，其他几种只管找到过桥的办法，不论用时多长。
heading-search = 搜索
heading-opened = 展开数
stopped-at-limit = 达到上限
found-nothing = 没有找到
teaches-first-is-slower = 第一个答案未必最优：深度优先找到{ $total }就停了，而最快只要{ $best }。
teaches-first-is-best = 这里深度优先的第一个答案恰好最优，但并非总是如此：让火把多烧一会儿再看看。
teaches-torch-too-short = 深度优先什么也没找到，因为没有方案能赶在火把熄灭前走完。
teaches-depth-wanders = 深度优先不断找到通往已访问局面的更快走法，只好再次展开它们。
teaches-fewest-is-slower = 趟数最少，未必用时最短：走{ $crossings }趟反而比走{ $best_crossings }趟慢。
teaches-fewest-is-blind = 趟数最少，未必用时最短：趟数相同的方案，广度优先分不出快慢，它找到的方案要{ $total }。
teaches-fewest-is-best = 趟数最少，未必用时最短，不过这道题恰好如此。
teaches-estimate-saves = A*和Dijkstra搜索一样能保证最优，还少展开了{ $saved }个局面。
teaches-no-way = 搜遍所有局面仍没找到，就证明了这道题无解。
teaches-too-large = 每多一个人，局面数就翻一倍。这里的局面太多，这些搜索都做不完。
map-too-many = 只有能到达的局面不超过{ $most }个、人数不超过20时才画出局面图。
show-finished-map = 显示完整局面图
map-key = 每个局面左边是近岸，右边是对岸，火苗标在火把所在的一边。
map-key-so-far = { $counted ->
    [crossings] 数字是到达它所用的趟数。
   *[time] 数字是到达它的用时。
}
map-key-search = 橙色是正在展开的，蓝色是已展开的，虚线是待展开的。
map-key-finished = { $counted ->
    [crossings] 数字是最少还需几趟。橙色是最优路线，虚线是火把够用的路线。
   *[time] 数字是最少还需多久。橙色是最优路线，虚线是火把够用的路线。
}
map-of-search = 搜索方法：{ $algorithm }。
map-of-positions = 能到达的局面：{ $count }个。
map-position = { $position }，{ $state }
map-to-go = 还需{ $time }，{ $route }
map-so-far = { $state }，已用{ $time }
node-state = { $state ->
    [in-hand] 正在展开
    [settled] 已展开
    [frontier] 待展开
   *[unseen-yet] 尚未发现
    [reached] 已到达
}
route = { $route ->
   *[too-slow] 太慢
    [fits] 火把够用
    [quickest] 在最优路线上
}

## Pictures

picture = 图片
picture-of = { $kind ->
   *[puzzle] 题目图片
    [scene] 场景图片
    [timeline] 时间线图片
    [map] 局面图图片
}
save-as-svg = 存为SVG
save-as-png = 存为PNG
save-as-gif = 保存为 GIF
cancel = 取消
gif-would-spoil = GIF 会显示过桥过程，请先解出或查看答案。
gif-nothing-moves = 没有人过桥，没有可显示的内容。
gif-too-large = GIF 最多能显示20人、{ $most }趟。
gif-not-sent = 浏览器无法发送，请改发已保存的文件。
card-torch = 火把只有一支，没有它谁也不能过桥。
plan-and-total = { $plan }：{ $total }
timeline-key = 高的方块表示过桥，矮的表示返回。
tag-is = { $tag }代表{ $name }。
show-the-room = 大屏展示
scan-this = 扫码打开

## Worksheets, and the puzzle in words

worksheets = 练习单
pack-source = { $source ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[mix] 混合
    [this] 本题
}
puzzles-to-a-sheet = 每张题数
different-sheets = 不同的张数
print = 打印
other-puzzles = 换一批
previous-puzzles = 上一批
pack-is-ready = { $sheets ->
    [1] 先打印这张练习单，再打印答案。
   *[other] 先打印{ $sheets }张不同的练习单，再打印答案。这是第一张。
}
first-sheet = 第一张练习单
link-to-pack = 这套练习单的链接
worksheet-too-large = 练习单上的题目最多{ $most }人。
sheet-number = 第{ $number }张
pupil-name = 姓名：
numbered = { $number }. { $text }
scan-to-play = 扫码来玩
answer-key = 参考答案
answer-key-to = 参考答案：{ $name }
key-advice = 每行是一种最优方案，每趟后面是累计时间。也可能有同样快的其他方案。
print-again = 重新打印任何一张：{ $link }
what-to-print = 打印内容
print-everything = 全部练习纸和答案
print-only = 只打印第{ $number }张
print-sheets = 只打印练习纸
print-key = 只打印答案
sheets-are-ready = 打印{ $sheets }张练习单，不打印答案。
key-is-ready = 只打印答案。
sheet-is-ready = 只打印第{ $number }张，不打印答案。
story-rules = 夜里过桥，火把只有一支。没有火把就不能过桥，火把也不能扔过去。桥上一次最多走{ $capacity }人，同行的人按最慢那人的速度走。
question-in-time = { $goal ->
    [home] 所有人能在火把熄灭前到家吗？
   *[across] 所有人能在火把熄灭前过桥吗？
}
question-how-quickly = { $goal ->
    [home] 所有人都到家，最少需要多长时间？
   *[across] 所有人都过桥，最少需要多长时间？
}
question-how-few = { $goal ->
    [home] 最少几趟能让所有人到家？
   *[across] 最少几趟能让所有人过桥？
}

## The day's puzzle. Its title hints at one of its twists.

day-title = { $key ->
    [carriers-1] 稳稳的手
    [carriers-2] 火把手
    [carriers-3] 烫手的火把
    [carriers-4] 守火人
    [apart-1] 吵了一架
    [apart-2] 冤家路窄
    [apart-3] 不理不睬
    [apart-4] 两人也嫌挤
    [timid-1] 别丢下我
    [timid-2] 林中猫头鹰
    [timid-3] 恐高
    [timid-4] 形影不离
    [guard-1] 和事佬
    [guard-2] 猫狗不和
    [guard-3] 盯紧点
    [guard-4] 监护人
    [outnumber-1] 人多势众
    [outnumber-2] 寡不敌众
    [outnumber-3] 两个阵营
    [outnumber-4] 暂时休战
    [load-1] 吱呀作响的桥板
    [load-2] 磨损的绳索
    [load-3] 赶集归来
   *[load-4] 负重前行
}
usual-names = 安安, 阿力, 爱华, 奥文, 艾米, 贝贝, 冰冰, 博文, 彬彬, 白露, 聪聪, 晨晨, 彩云, 春生, 超超, 东东, 丹丹, 大伟, 朵朵, 丁丁, 恩恩, 二虎, 尔雅, 恩泽, 二妮, 芳芳, 飞飞, 凡凡, 峰峰, 福生, 果果, 国强, 光明, 冠宇, 桂英

## The course. A cast has a name for each person, between commas.

chapter = { $chapter ->
   *[plain] 一座桥，一支火把
    [bridges] 不一样的桥
    [twists] 每次一条新规则
    [rivers] 古老的过河谜题
    [meeting] 有来有往
    [tangles] 两岸难题
}
lesson-place = 第{ $number }课，共{ $lessons }课
lesson-first-steps-title = 小试身手
lesson-first-steps-cast = 安安, 贝贝, 聪聪
lesson-first-steps-story = 三个好朋友玩到天黑，回家得过一道峡谷。
lesson-first-steps-remark = 总得有人把火把送回来，那就让最快的人去。
lesson-classic-title = 经典名题
lesson-classic-remark = 最慢的两人结伴过桥，就能省下其中一人的时间。
lesson-one-hour-title = 一小时
lesson-one-hour-remark = 先在对岸留一个走得快的人，等着把火把送回来。
lesson-hare-title = 一只兔子三只龟
lesson-hare-cast = 兔子, 青苔, 绿豆, 石头
lesson-hare-story = 兔子答应了等乌龟们一起走，现在已经后悔了。
lesson-hare-remark = 结伴需要两个走得快的。只有一个时，护送更快。
lesson-odd-numbers-title = 奇数
lesson-odd-numbers-cast = 艾米, 小宝, 楚楚, 丹丹
lesson-odd-numbers-story = 四位数学家为怎样回家最快争论不休。也许他们都对。
lesson-odd-numbers-remark = 3的两倍等于1加5，所以结伴和护送一样快。
lesson-family-title = 一家五口
lesson-family-remark = 从最慢的开始两两结伴，剩下的由人护送。
lesson-half-dozen-title = 六人行
lesson-half-dozen-cast = 阿布, 贝贝, 彩彩, 冬冬, 依依, 菲菲
lesson-half-dozen-story = 合唱队演出归来，谁也不想摸黑唱歌。
lesson-half-dozen-remark = 两种办法可以混着用：最慢的两人结伴，接下来的两人由人护送。
lesson-seven-title = 七个旅人
lesson-seven-cast = 安安, 贝贝, 聪聪, 迪迪, 恩恩, 芳芳, 果果
lesson-seven-story = 走了一整天，除了安安，大家都累坏了。
lesson-seven-remark = 先安排好最慢的两人，剩下的还是同一类问题，一轮一轮做下去。
lesson-room-for-three-title = 三人同行
lesson-room-for-three-cast = 皮皮, 凯凯, 王姨, 马叔, 吴婶
lesson-room-for-three-story = 桥重新修好了，两个腿脚快的孩子想带三个慢悠悠的大人去看看。
lesson-room-for-three-remark = 多走几趟可能更快：这道题最少走三趟，走五趟却更省时。
lesson-seven-wide-title = 七人过宽桥
lesson-seven-wide-cast = 阿达, 小北, 川川, 朵朵, 伊娃, 飞飞, 佳佳
lesson-seven-wide-story = 两位向导正带着五位游客从山洞下山。
lesson-seven-wide-remark = 让最慢的人凑满一桥，有空位就留给护送的人。
lesson-heavy-packs-title = 沉重的背包
lesson-heavy-packs-cast = 阿力, 冰冰, 楚楚, 丹丹
lesson-heavy-packs-story = 四个人的速度和经典名题一样，可如今桥索旧了，背包也装满了。
lesson-heavy-packs-remark = 有了承重限制，本来能省时间的结伴可能就行不通了。
lesson-expedition-title = 探险队
lesson-expedition-cast = 艾米, 小宝, 晨晨, 大伟, 恩美, 芬芬
lesson-expedition-story = 六名登山队员背着满包的岩石往回走。
lesson-expedition-remark = 有了重量，谁能和谁同行，就跟谁走得慢一样重要。
lesson-small-hands-title = 小孩别玩火
lesson-small-hands-cast = 皮皮, 梅梅, 涛涛, 奶奶
lesson-small-hands-story = 皮皮跑得比谁都快，可是年纪太小，不许碰火。奶奶得用两只手扶着绳索。
lesson-small-hands-remark = 不能拿火把，再快也没法护送。这个任务要交给能拿火把的人里最快的那个。
lesson-not-speaking-title = 谁也不理谁
lesson-not-speaking-cast = 安安, 贝贝, 聪聪, 迪迪, 恩恩
lesson-not-speaking-story = 迪迪和恩恩吃晚饭时闹翻了，偏偏他俩走得最慢。
lesson-not-speaking-remark = 最慢的两人不能结伴时，就给最慢的人另找最合适的同伴，另一个由人护送。
lesson-afraid-title = 怕黑
lesson-afraid-cast = 阿达, 小北, 晨晨, 朵朵, 依依
lesson-afraid-story = 小北听见林子里有动静，拽着别人的袖子不肯松手。
lesson-afraid-remark = 不能落单的人没法独自等着送火把，只好由下一个走得快的人来做。
lesson-referee-title = 裁判
lesson-referee-cast = 阿布, 冰冰, 小川, 冬冬, 伊娃
lesson-referee-story = 冰冰一转身，阿布和小川就打起来。
lesson-referee-remark = 谁能和谁在一起的规则，在岸上同样有效。每走一趟，都要看看留下了谁。
lesson-away-match-title = 客场比赛
lesson-away-match-cast = 阿力, 贝贝, 彩彩, 丹丹, 恩美
lesson-away-match-story = 阿力和丹丹是一队，贝贝和恩美是另一队。彩彩只是来看比赛的。
lesson-away-match-remark = 两岸的两队人数都要数。哪队都不是的人，随时可以调动。
lesson-three-chefs-title = 三位大厨
lesson-three-chefs-cast = 艾米, 贝贝, 楚楚, 大伟, 老葛, 芳芳
lesson-three-chefs-story = 大伟、老葛和芳芳都说自己煲的汤全山谷第一，说起来就没完。
lesson-three-chefs-remark = 既然走得慢的人只能分开走，就让走得快的人顺路同行，不多花一点时间。
lesson-two-troubles-title = 祸不单行
lesson-two-troubles-cast = 安安, 小宝, 聪聪, 朵朵, 恩恩
lesson-two-troubles-story = 小宝吓坏了，而讲鬼故事的正是安安。
lesson-two-troubles-remark = 两条规则加在一起，某个人可能只剩一种过桥的办法。先把它找出来，再安排其他人。
lesson-wolf-title = 狼、羊和白菜
lesson-wolf-remark = 有时候，把人带回来才能往前走。约公元800年，约克的阿尔昆就出过这道题。
lesson-cartloads-title = 两重两轻
lesson-cartloads-remark = 男孩们来回送火把：每四趟送过去一个士兵，其余的人回到原样。
lesson-smugglers-title = 三对三
lesson-smugglers-remark = 走到一半，必须有两人一起返回。唯一的出路，看起来却像回头路。
lesson-couples-title = 三对夫妻
lesson-couples-remark = 这其实是换了装的“三对三”：丈夫在场时，人数不能比妻子少。
lesson-outing-title = 全家出游
lesson-outing-remark = 后半程就是把前半程倒过来。先把男孩们送过去，再像照镜子一样做一遍。

lesson-oncoming-title = 迎面而来
lesson-oncoming-cast = 安安, 贝贝, 陈爷爷, 丁姨
lesson-oncoming-story = 双胞胎正陪陈爷爷回家。丁姨在对岸大喊：她家在这一边。
lesson-oncoming-remark = 迎面来的人反正要过桥，正好让这个人把火把带回来。

lesson-guide-title = 向导
lesson-guide-cast = 阿达, 小北, 楚楚, 杜奶奶
lesson-guide-story = 不管是谁，不管多晚，阿达都肯帮忙过峡谷，只要最后能睡在自己的床上。
lesson-guide-remark = 最后一趟之后，谁也不用再回来。先让向导回家，最慢的两人留到最后走。

lesson-hut-title = 对岸的小屋
lesson-hut-cast = 阿布, 冰冰, 小川, 杜奶奶, 方爷爷
lesson-hut-story = 阿布住在对岸，每块桥板他都叫得出名字。可唯一的火把在四位客人手里。
lesson-hut-remark = 对岸已经有走得快的人等着，最慢的两人就可以先走。

lesson-slippers-title = 刚换上拖鞋
lesson-slippers-cast = 安安, 小宝, 陈奶奶, 丁爷爷
lesson-slippers-story = 安安和小宝刚坐下歇脚。陈奶奶和丁爷爷说是出去遛个弯，却遛到了峡谷对岸。
lesson-slippers-remark = 去接人的人，也可能要别人来接：一个把火把送过去后留下等，另一个再出门去接。

lesson-inseparable-title = 形影不离
lesson-inseparable-cast = 阿力, 冰冰, 小川, 杜奶奶, 方爷爷
lesson-inseparable-story = 冰冰和小川今天早上刚结婚。三位客人还留在对岸，没有火把回不了家。
lesson-inseparable-remark = 火把得去对岸两次。两个人分开过桥，就谁也不用折返。

lesson-market-title = 赶集
lesson-market-cast = 艾米, 小宝, 川叔, 丁姨, 葛爷爷, 方奶奶
lesson-market-story = 对岸的四个摊主已经收摊。葛爷爷和方奶奶家住对岸，这辈子从没着过急。
lesson-market-remark = 分开走有时得不偿失。让走得慢的人两两结伴，多出来的几趟交给走得快的人。

lesson-babysitter-title = 临时保姆
lesson-babysitter-cast = 艾米, 妈妈, 涛涛, 奶奶, 爷爷
lesson-babysitter-story = 艾米照看涛涛的时间到了，可他的家人还困在对岸。涛涛一点儿也不困。
lesson-babysitter-remark = 不能落单的人有时只好一起带上。先送一个能照看他的人回家，再把他送回去。

lesson-rivals-title = 同行是冤家
lesson-rivals-cast = 阿布, 冰冰, 聪聪, 大伟, 吴奶奶
lesson-rivals-story = 山谷里有两位正经向导：阿布和大伟。可他俩都说只有一位。
lesson-rivals-remark = 顺路送回火把的机会，有时要留到最后。慢的向导回家太早，快的就被困在对岸了。

lesson-change-of-shift-title = 换班
lesson-change-of-shift-cast = 阿力, 冰冰, 楚楚, 大伟, 方爷爷
lesson-change-of-shift-story = 阿力在对岸值完了班，冰冰正要去接班。游客请勿触摸火把。
lesson-change-of-shift-remark = 让两个能拿火把的人一起回来。这样快的那个最后能留在家里，由另一个带最后一位游客过桥。

lesson-cat-and-dog-title = 猫狗冤家
lesson-cat-and-dog-cast = 旺财, 咪咪, 楚楚, 冬冬, 伊娃, 飞飞, 奶奶
lesson-cat-and-dog-story = 旺财和咪咪各自在对方的院子里玩了一天。只要奶奶看着，它俩就是最好的朋友。
lesson-cat-and-dog-remark = 互换两岸的两位，总会在某一岸碰面。那就让它们在有人看着的那一岸碰面。

lesson-heavy-metal-title = 重金属
lesson-heavy-metal-cast = 阿力, 大壮, 铁牛, 丹丹, 伊娃, 芳芳
lesson-heavy-metal-story = 乐队扛着音箱往家走。芳芳迎面走来，见到蜗牛就要停下看看。
lesson-heavy-metal-remark = 如果别人都不够轻，没法陪大块头过桥，那么最慢的人反而最适合护送。

lesson-house-swap-title = 大搬家
lesson-house-swap-cast = 安修士, 白修士, 陈修士, 大牙, 大嘴, 大肚
lesson-house-swap-story = 修士和食人魔要互换住处。食人魔保证会守规矩，行李里只装了叉子。
lesson-house-swap-remark = 最后一个食人魔到家时，三位修士必须都在那一岸。所以全队到了家，还得再折回去。

## The famous puzzles.

famous-classic-title = 过桥问题
famous-classic-cast = 阿达, 小北, 晨晨, 朵朵
famous-classic-story = 四个旅人，一支火把，这是流传最广的版本。
famous-classic-riddle = 夜里，四个旅人带着一支火把来到桥边。阿达过桥要1分钟，小北2分钟，晨晨5分钟，朵朵10分钟。
famous-classic-origin = 已知最早见于 Levmore 与 Cook 的《Super Strategies for Puzzles and Games》（1981年）。
famous-band-title = 乐队的17分钟演唱会
famous-band-cast = 主唱, 吉他手, 贝斯手, 鼓手
famous-band-story = 演出马上开始，舞台却在峡谷对岸。
famous-band-riddle = 乐队得赶到漆黑的桥对面登台，却只有一支火把。主唱过桥要1分钟，吉他手2分钟，贝斯手5分钟，鼓手10分钟。
famous-band-origin = 1997年通过电子邮件流传，主角是 U2 乐队，据说是微软的面试题。
famous-zombies-title = 僵尸过桥
famous-zombies-cast = 实习生, 助手, 清洁工, 教授
famous-zombies-story = 有东西从实验室跑了出来，火把熄灭时就会追到桥头。
famous-zombies-riddle = 僵尸冲出了实验室，大家带着一支火把逃到吊桥边。实习生过桥要1分钟，助手2分钟，清洁工5分钟，教授10分钟。
famous-zombies-origin = 源自 Alex Gendler 的 TED-Ed 课程《Can you solve the bridge riddle?》。
famous-toys-title = 玩具的一小时
famous-toys-cast = 机器人, 锡兵, 娃娃, 小熊
famous-toys-story = 玩具们被落在了花园里，得在一小时内回到架子上。
famous-toys-riddle = 四个玩具要带着一支火把，摸黑过桥回家。机器人过桥要5分钟，锡兵10分钟，娃娃20分钟，小熊25分钟。
famous-toys-origin = 程序员多从 Martin Erwig 的论文《Escape from Zurg》（2004年）知道它。
famous-family-title = 一家人与30秒的灯
famous-family-cast = 凯凯, 佳佳, 妈妈, 爸爸, 奶奶
famous-family-story = 桥很短，可“火把”只是一根火柴，得按秒来算。
famous-family-riddle = 夜里，一家五口带着唯一的灯火来到一座小桥边。凯凯过桥要1秒，佳佳3秒，妈妈6秒，爸爸8秒，奶奶12秒。
famous-family-origin = 出自一款网页小游戏，常被当作“智商挑战”。
famous-wolf-title = 农夫带狼、羊、白菜过河
famous-wolf-cast = 农夫, 狼, 羊, 白菜
famous-wolf-story = 农夫一转身，狼就吃羊，羊就吃白菜。
famous-wolf-riddle = 农夫要把狼、羊和白菜带过河，每次只能带一样。农夫不在时，狼会吃羊，羊会吃白菜。
famous-wolf-origin = 出自约公元800年、相传为约克的阿尔昆所作的《青少年趣味智力问题》，原题用的是船。
famous-missionaries-title = 传教士与食人族
famous-missionaries-cast = 安修士, 白修士, 陈修士, 丁修士, 方修士, 高修士, 何修士, 金修士, 大牙, 大嘴, 大肚, 大脚, 大耳, 大鼻, 大角, 大爪
famous-missionaries-story = 食人魔一路都很客气，除非他们比修士多。
famous-missionaries-riddle = 安修士、白修士、陈修士三位传教士，要和大牙、大嘴、大肚三个食人魔一起过河。每次过一到两人，还得有人把火把送回来。无论在哪里，只要食人魔比传教士多，传教士就会被吃掉。
famous-missionaries-origin = 它是“吃醋的夫妻”的近亲，Saul Amarel 使它成了人工智能的经典例题。
famous-couples-title = 吃醋的夫妻
famous-couples-cast = 阿伟, 阿芳, 大北, 小贝, 大川, 小春, 大东, 小朵, 大峰, 小菲, 大海, 小荷, 大林, 小兰, 大明, 小梅
famous-couples-story = 每对夫妻穿同一种颜色，哪个丈夫都信不过别的丈夫。
famous-couples-riddle = 三对夫妻要过河：阿伟和阿芳，大北和小贝，大川和小春。每次过一到两人，还得有人把火把送回来。丈夫不在场时，妻子不能和别的男人在一起。
famous-couples-origin = 约克的阿尔昆约在公元800年的题集里，讲的是三个朋友和他们的姐妹。
famous-soldiers-title = 士兵与两个男孩
famous-soldiers-cast = 阿力, 大北, 大川, 大东, 二虎, 阿飞, 大刚, 大海, 大江, 大林, 大明, 大鹏, 大强, 大山, 凯凯, 涛涛
famous-soldiers-story = 桥已经朽了，而一个士兵有两个男孩那么重。
famous-soldiers-riddle = 阿力、大北两名士兵和凯凯、涛涛两个男孩，要从一座朽桥上过河。桥最多承受一名士兵或两个男孩，每次还得有人把火把送回来。
famous-soldiers-origin = Anany Levitin的算法教材里的“士兵摆渡”问题，原题用的是小船。他的版本让男孩留在原岸，所以少一趟。
famous-river-test-title = 一家人过河智商测试
famous-river-test-cast = 爸爸, 妈妈, 涛涛, 山山, 丽丽, 美美, 警察, 小偷
famous-river-test-story = 一家人、一名警察和一个小偷要过桥，一次走两人。
famous-river-test-riddle = 爸爸、妈妈、儿子涛涛和山山、女儿丽丽和美美，还有警察和小偷要过河，每次过一到两人，而且必须有爸爸、妈妈或警察同行。爸爸不在时，儿子不能和妈妈在一起；妈妈不在时，女儿不能和爸爸在一起；警察不在时，家里谁都不能和小偷在一起。
famous-river-test-origin = 它以划木筏的小游戏在网上流传，号称“日本智商测试”。

## A puzzle’s own words. $part is title, story or remark.

done = 完成
add-a-title = 加标题
change-words = 修改文字
read-in-full = 查看全文
words-label = { $part ->
   *[title] 标题
    [story] 故事
    [remark] 附言（解出后显示）
}
titled-question = “{ $title }”：{ $question }

## Sets

your-sets = 你的题组
sets-advice = 一个题组最多24道题，用一个链接就能分享。做题的人可以交作业，你能看到谁解出了哪些题。
new-set = 新建题组
make-a-set = 编题组
for-teachers = 给老师：
worksheets-advice = 可打印的练习纸，每张不同，附答案。
made-to-order-advice = 按你要的人数、难度或总时间出题。
random-crowd-advice = 最多一百万人，给出精确答案。
set-without-name = 未命名题组
set-holds = { $puzzles }道题{ $hand_ins ->
    [0] { "" }
   *[other] ，{ $hand_ins }份作业
}
set-pages = 题组的页面
set-page = { $page ->
   *[editor] 编辑
    [send] 发送
    [marks] 作业
    [worksheets] 练习单
}
set-name = 题组名称
set-is-empty = 这个题组还没有题目。请在“编辑”里添加。
set-is-full = 题组已满：最多{ $most }道题。
set-needs-game = 页面上的题不能加入题组：最多16人，而且得有人需要过桥。
puzzle-number = 第{ $number }题
title-of-puzzle = 第{ $number }题的标题
set-place = 第{ $number }题，共{ $puzzles }题
move-up = 上移{ $title }
move-down = 下移{ $title }
put-back = 恢复“{ $title }”
story-and-rules = 故事和规则
open-in-watch = 打开，查看答案或修改
member-cannot-be-done = “{ $title }”无解，没人能解出来。
add-to-set = 添加题目
add-to-a-set = 加入题组
add-present = 添加页面上的题
present-is-in-set = 页面上的题已在其中
replace-member = 用页面上的版本替换“{ $title }”
add-built-in = 名题或课程
add-new = 新题
add-own-advice = 要添加自己的题，请关闭此窗口，用滑块设好题目，再回到“出题”。
already-in-set = 题组里已有相同时间和规则的题：“{ $title }”。
back-to-set = 返回题组
remove-set = 移除题组
remove-own-question = 从这台设备移除它和它的作业？
remove-received-question = 从这台设备移除？你的记录会保留，再打开链接就能找回。
set-hides-targets = 隐藏目标时间，只问“最快多久？”
set-guards-answers = 解出之前不显示“演示”和“原理”
set-link-advice = 链接里装着整个题组，修改后请重新发送。自己也留一份：在任何设备上都能用它找回题组。
set-too-long = 这个题组太长，链接可能被截断，请以文件发送。在“题库”里用“打开题组文件”打开。
try-set = 以做题者身份查看
open-set-file = 打开题组文件
set-file-damaged = 这个文件里没有完整的题组，未作任何改动。
received-sets = 收到的题组
set-start = 开始
set-go-on = 继续
set-is-kept = 你可以随时停下。这个浏览器会把题组保存在“题库”里。
change-set = 修改题组
claim-set = 这是我编的题组
claim-set-question = 把它当作自己的题组？之后你能看到全部答案，这个浏览器再交的作业都会注明看过答案。
yes = 确定
guarded = 还不能看
guarded-advice = 这个题组要等你解出题目后才显示答案。

## Handing in, and the grid of hand-ins

hand-in = 交作业
your-name = 你的名字
name-refused = 名字最多{ $most }个字符，且不能有控制字符。
hand-in-advice = 填上名字，把链接发给出题人。链接里有你的走法、尝试次数和提示次数。如果之后又做了题，请再交一次。
hand-in-message = { $name }提交了“{ $set }”。
paste-hand-ins = 粘贴作业
paste-hand-ins-advice = 在这里粘贴作业：链接、整封邮件或表单的回答都可以
intake-none = 这段文字里没有作业。每份作业都是含有“#handin=”的链接。
intake-added = 新增{ $count }份作业。
intake-repeats = { $count }份之前已经有了。
intake-damaged = 第{ $line }行的作业已损坏或不完整，请对方重新发送。
intake-damaged-near = 它在“{ $text }”之后。
intake-more-damaged = 共有{ $count }处损坏。
intake-other-set = 属于别的题组，没有加入：{ $names }。
intake-second = 有同名的作业：{ $names }。每份各占一行，按粘贴顺序编号。点名字可以移除那一行。
hand-ins-not-kept = 这个浏览器无法保存作业，刷新后会丢失。请下载CSV。
marks-advice = 每个方案都会在这里重走一遍，所以总时间是真实的。但走法可以抄朋友的，尝试和提示次数也只是做题者自己的浏览器记下的。作业会留在这台设备上，直到你清除。
mark = { $outcome ->
   *[absent] 未开始
    [solved] 已解出
    [slow] 太慢
    [unfinished] 未完成
    [illegal] 违反规则
    [slower] 还能更快
}
mark-in-full = { $outcome }：{ $details }
mark-tries = 尝试{ $tries }次
mark-hints = 提示{ $hints }次
mark-looked = 看过答案
mark-head-start = 借用了别人的开头
solved-by = { $hand_ins }份中{ $solved }份解出
first-mistakes = 最常见的第一个失误
first-mistake = 第一个失误：
slip = 第{ $crossing }步，{ $who }{ $way ->
   *[over] 过桥
    [back] 返回
}。
slip-loses = 之后就无法按时完成了。
slip-made-by = 出现在{ $count }份作业里。
slip-none = 作业里没有失误。
watch-it = 观看
remove-hand-in = 移除这份作业
remove-hand-in-question = 从表格中移除？再粘贴它的链接就能找回。
clear-hand-ins = 清除作业
clear-hand-ins-question = 从这台设备移除这个题组的全部作业？
heading-solved = 解出题数
heading-of-puzzle = { $title }：{ $part ->
   *[result] 结果
    [total] 总时间
    [tries] 尝试次数
    [hints] 提示次数
    [help] 其他帮助
    [mistake] 第一个失误
}

## The days’ themes. A cast has seven names, from the quickest to the slowest.

theme-circus-title = 马戏团转场
theme-circus-cast = 翻翻, 卷毛, 抛抛, 彩姐, 红鼻头, 团长, 老把式
theme-circus-story = 帐篷收好了，下一个小镇正等着。难得这一回，绳索上还铺了木板。
theme-bakery-title = 面团发起来了
theme-bakery-cast = 芝麻, 奶油, 甜甜, 麦子, 桂姐, 面包叔, 外婆
theme-bakery-story = 面包师们把面团留在峡谷对面发酵。远远望去，它好像正在推窗户。
theme-post-title = 送错的信
theme-post-cast = 加急, 飞信, 小鸽, 邮票, 燕姐, 局长, 老蜗
theme-post-story = 邮包拿混了，每位邮递员手里都是寄往对岸的信。
theme-space-title = 返回火箭
theme-space-cast = 哔哔, 彗星, 星姐, 小航, 天宇, 船长, 土星伯
theme-space-story = 宇航员们顺顺利利飞过了大半个银河系，可训练时谁也没教过怎么走索桥。
theme-pets-title = 宠物夜游记
theme-pets-cast = 闪电, 咪咪, 饼干, 雪球, 咩咩, 贵妃, 布丁
theme-pets-story = 天亮前，宠物们得回到各自的窝里，装作什么都没发生过。
theme-pirates-title = 宝藏在对岸
theme-pirates-cast = 虾米, 咸鱼, 弯刀, 珍珠, 风暴, 大副, 老海龟
theme-pirates-story = 海盗们特意把宝藏埋在了难走的地方，现在才发现这主意有个缺点。
theme-goats-title = 对岸的草更绿
theme-goats-cast = 蹦蹦, 苜蓿, 阿黄, 青青, 麦苗, 牧羊叔, 长胡子
theme-goats-story = 牧场上的各位一致认为：不管自己站在哪边，都是对岸的草更绿。
theme-wedding-title = 去喝喜酒
theme-wedding-cast = 花童, 伴郎, 表姐, 司仪, 姑妈, 宝宝, 姥姥
theme-wedding-story = 请帖上写着“散个步就到”，于是宾客们都穿上了最好的鞋。
theme-robots-title = 该充电了
theme-robots-cast = 闪闪, 伏特, 像素, 齿轮, 螺丝, 哐当, 锈锈
theme-robots-story = 机器人算出最近的插座在峡谷对面。它们又验算了一遍，插座还在那儿。
theme-museum-title = 展品出门透气
theme-museum-cast = 玉猫, 兵马俑, 法老, 将军, 绅士, 布熊, 石膏像
theme-museum-story = 展品们溜出来透了透气，得赶在博物馆开门前站回自己的标签后面。
theme-spies-title = 绝密接头
theme-spies-cast = 影子, 夜猫, 狐狸, 紫罗兰, 密码, 某先生, 王奶奶
theme-spies-story = 每个特工都接到命令：到对岸接头。计划太机密了，谁也没敢核对。
theme-wizards-title = 扫帚飞走了
theme-wizards-cast = 煤球, 萤萤, 变变, 星姑, 咕噜, 药婆婆, 白胡子
theme-wizards-story = 扫帚自己飞回家了，魔法学校的各位只好试试一种叫“走路”的法术。
theme-football-title = 捡球去
theme-football-cast = 飞燕, 小旋风, 前锋, 队长, 后卫, 门将, 教练
theme-football-story = 那是本赛季最漂亮的一脚。现在，全队都得去对岸捡球。
theme-beekeepers-title = 追蜜蜂
theme-beekeepers-cast = 嗡嗡, 槐花, 蜜姐, 花粉, 蜂蜡, 馋熊, 枣奶奶
theme-beekeepers-story = 蜜蜂搬到了峡谷对面，连张字条都没留。养蜂人没有翅膀，只好走桥。
theme-visit-title = 串门的惊喜
theme-visit-cast = 乐乐, 旺财, 小云, 大刘, 阿乔, 陈奶奶, 张爷爷
theme-visit-story = 邻居们想到一块儿去了：悄悄去对岸串门，给人家个惊喜。这下谁家都没人了。
theme-court-title = 御驾抄近路
theme-court-cast = 侍童, 御犬, 开心果, 卫兵, 公主, 丞相, 国王
theme-court-story = 王宫里的人正抄近路回宫。圣旨上说了，大家都走得很开心。
theme-fossils-title = 寻找化石
theme-fossils-cast = 骨头, 琥珀, 小铲, 珊瑚, 石头, 龙叔, 教授
theme-fossils-story = 对岸的恐龙从侏罗纪一直等到现在，考察队却觉得这事十万火急。
theme-pyjamas-title = 睡衣派对
theme-pyjamas-cast = 闹闹, 笑笑, 月牙, 毯毯, 困困, 抱抱熊, 哈欠
theme-pyjamas-story = 露营本来样样都好，直到大家发现枕头还在峡谷对面。
theme-painters-title = 换个角度
theme-painters-cast = 朱朱, 点点, 紫苏, 赭石, 墨团, 青山, 靛蓝
theme-painters-story = 每位画家都画了一整天对岸的风景，现在想走近看看自己画得像不像。
theme-thieves-title = 改过自新的小偷
theme-thieves-cast = 肉垫, 溜溜, 悄悄, 红宝, 钥匙, 阔少, 金婆婆
theme-thieves-story = 小偷们改过自新了，正蹑手蹑脚地去把东西一件件放回原处。
theme-theatre-title = 好戏开场
theme-theatre-cast = 红娘, 罗密欧, 朱丽叶, 魔法师, 王子, 男爵, 李尔王
theme-theatre-story = 剧院在峡谷对面。剧团演了这么多年，还从没有过这么有戏剧性的出场。
theme-wolves-title = 和月亮有约
theme-wolves-cast = 飞箭, 阿灰, 月影, 嗷呜, 饼干, 白霜, 老狼
theme-wolves-story = 狼群听说在峡谷对面看月亮更大，觉得不去拜访一下不太礼貌。
theme-trains-title = 走错站台
theme-trains-cast = 小山, 票票, 娜姐, 背包客, 站长, 阿路, 叶奶奶
theme-trains-story = 峡谷车站抱歉地通知：各位旅客，你们全都等错边了。
theme-library-title = 借书逾期
theme-library-cast = 诗诗, 逗号, 目录, 书签, 文叔, 阅阅, 老夫子
theme-library-story = 读书会趁着天黑，轻手轻脚地去图书馆还书。这些书去年春天就该还了。
theme-vikings-title = 船停哪儿了
theme-vikings-cast = 丽芙, 灰狼, 埃里克, 海娜, 大熊, 山怪, 老船长
theme-vikings-story = 维京人终于想起船停在哪儿了——反正不在这边。
theme-market-title = 逛夜市
theme-market-cast = 萝卜, 胡椒, 樱桃, 麦叔, 橄榄, 白菜, 豆婆婆
theme-market-story = 摊主们在自己这边卖光了货，正要去对岸把赚来的钱花光。
theme-detectives-title = 循迹追踪
theme-detectives-cast = 嗅嗅, 小机灵, 放大镜, 薇姐, 警长, 福先生, 马奶奶
theme-detectives-story = 经过好几个小时的调查，侦探们得出结论：要过峡谷，得走桥。
theme-knitters-title = 毛线球跑了
theme-knitters-cast = 团团, 针针, 绒球, 棉棉, 围巾叔, 麻花, 织奶奶
theme-knitters-story = 毛线球一路滚过了桥，编织小组正顺着“线索”追过去。
theme-shift-title = 换岗时间
theme-shift-cast = 阿汪, 云雀, 明姐, 雷达, 猎鹰, 队长, 更夫
theme-shift-story = 钟声一响，每个哨兵都要换到对岸，去确认那边也同样平安无事。
theme-film-title = 各就各位，开拍
theme-film-cast = 场记, 汪星, 替身, 女主角, 摄像, 录音师, 导演
theme-film-story = 剧组刚才那遍桥过得漂亮极了，可惜镜头盖没摘。
theme-birthday-title = 对岸有蛋糕
theme-birthday-cast = 果冻, 糖糖, 华夫, 草莓, 巧克力, 泡芙, 外婆
theme-birthday-story = 今晚本来谁也不想再走了，直到听说峡谷对面有蛋糕。
theme-houses-title = 换房度假
theme-houses-cast = 依依, 花猫, 欧叔, 惠姨, 胡先生, 豆豆, 阿路
theme-houses-story = 大家都要搬到对岸的房子里度假，正好远远地欣赏一下自己家。
theme-knights-title = 去巨龙家喝茶
theme-knights-cast = 小侍从, 银骑士, 女侠, 铁甲, 国王, 梅林, 大块头
theme-knights-story = 巨龙请整座城堡的人去喝茶，还答应亲自把水烧开。
theme-stars-title = 看星星的人
theme-stars-cast = 织女, 天狼, 流星, 月姐, 卫星, 北斗, 寿星
theme-stars-story = 天上哪颗星星，天文学家都找得到；找自家的天文台，倒是费了些工夫。
theme-map-title = 地图拿倒了
theme-map-cast = 松果, 云雀, 阿寻, 杉杉, 指南针, 叶姐, 老苔
theme-map-story = 露营的人终于把地图转正了，这才发现每个人的帐篷都在对岸。
theme-inventors-title = 就差一点点
theme-inventors-cast = 涡轮, 火花, 扳手, 灵灵, 活塞, 发条, 博士
theme-inventors-story = 飞行器一切正常，就是飞不起来。发明家们决定还是走桥。
