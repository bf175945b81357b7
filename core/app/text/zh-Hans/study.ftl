## Games and sharing

paste = 粘贴棋谱
open-file = 打开棋谱文件
add-games = 添加对局
own-games = 你的对局
games-won =
    { $cause ->
        [resignation] 对手认输
        [time] 对手超时
       *[discs] 获胜
    }
games-lost =
    { $cause ->
        [resignation] 认输
        [time] 超时落败
       *[discs] 落败
    }
search-placeholder = 名字、赛事或年份
search-filters = 按开局等条件搜索
history-none = 下完的对局会显示在这里。
history-count = { $games }局
history-players = { $dark } 对 { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = 未下完
history-position = 局面
history-accuracy = 准确率 { $dark } · { $light }
collections = 棋谱集
pasted-games = 粘贴于
delete-collection = 删除棋谱集
ask-delete-collection-title = 删除这个棋谱集？
ask-delete-collection-body = 其中的棋谱连同笔记和复盘将被永久删除。别处也有的棋谱会保留。
ask-delete-collection-confirm = 删除
search = 搜索
search-player = 棋手
search-event = 赛事
search-opening = 开局
search-position = 出现过此局面的对局（含旋转和镜像）
search-none = 没有符合的对局。
share = 分享
share-line = 到此为止的着法
share-position = 局面（文本）
share-picture = 图片
share-game = 整局棋
share-as = 发送形式
share-as-text = 文本
share-as-file = 文件
share-transcript = 棋谱
share-transcript-brief = 任何黑白棋应用都能读取的纯文本
share-ggf = GGF
share-ggf-brief = 用于对弈服务器和分析软件
share-sgf = SGF
share-sgf-brief = 用于打谱软件
share-pgn = PGN
share-pgn-brief = 带手数、名字和日期
copied-title = 已复制
copied-body = 已复制到剪贴板。

## The study page. Five buttons share the width of a small phone.

study = 复盘
study-menu = 更多
study-tap = 点一个格子，试着下一手。
study-quoted = “{ $note }”
setup-move-numbers = 显示手数
spoken-number = 第{ $number }手
play-through = 自动播放
next-game = 下一局
delete-game = 删除这局棋
moments = 关键处
explain = 讲解
all-moves = 着法
all-mistakes = 全部失误
moment-of = 关键处 { $number }/{ $count }
moment-turning = 第{ $number }手：{ $square }是转折点
moment-mistake = 第{ $number }手：{ $square }吃亏了
moment-good = 第{ $number }手：{ $square }下得好
moment-task = 找一手比{ $square }更好的棋。
moment-gain = 比{ $square }多得{ $discs }子。
moment-lesson = 课程：{ $title }
review-better-discs = 下{ $square }可多得{ $discs }子。
review-no-turn = 胜负不是由某一手决定的。
first = 开头
previous = 上一手
next = 下一手
last = 结尾
stop = 停止
delete = 删除
play-on = 从这里接着下
play-on-brief = 不计入战绩
replay-move =
    { $side ->
        [dark] 第{ $number }手 黑{ $square }
       *[light] 第{ $number }手 白{ $square }
    }
review-graded = { $played } · { $grade }
grade-forced = 唯一一手
grade-dealt = 预设
review-dealt = 这一手不是棋手选的，因此不作评价。
grade-best = 最佳
grade-good = 好棋
grade-inaccuracy = 缓手
grade-mistake = 失误
grade-blunder = 严重失误
loss-estimate = ≈{ $whole }.{ $tenth }
review-better = 下{ $square }可多得{ $loss }子。
review-best = 更好：{ $square }
review-line = 最佳变化：{ $line }。
review-accuracy = 准确率{ $percent }%
review-accuracy-of =
    { $side ->
        [dark] 黑方准确率
       *[light] 白方准确率
    }
review-running = 正在复盘…
review-mistakes = 有{ $count }处失误值得回顾。
review-puzzles = 已从本局生成{ $count }道习题。
review-whose = 你是哪一方？
review-neither = 都不是
review-punished = { $square } 之后：{ $line }
show-why = 看原因
try-again = 再试一次

## Values, variations and notes

analysis = 研究棋盘
analysis-brief = 随意试下，查看每手的价值
analyse = 研究
to-game = 回到实战
play-best = 最佳着
done = 完成
study-in-variation = 变化 · { $status }
study-exact = 已算到终局，数值精确。
study-depth = 估计值（≈），算了{ $depth }手。
study-as-played = 实战
study-note = 笔记
note-form = 此局面的笔记
note-form-note = 输入时即随棋谱保存。
promote = 设为首选变化
delete-variation = 从这一手起删除
ask-prune-title = 删除这个变化？
ask-prune-body = 这一手及其后的所有着法和笔记都将删除。
ask-prune-confirm = 删除
drafts = 其他草稿
draft-numbered = 草稿{ $number }
ask-discard-title = 删除这份草稿？
ask-discard-body = 其中的着法将永久删除。
ask-discard-confirm = 删除
study-keep = 存入“对局”
study-kept = 已存入“对局”。
study-refused = 放不下了
study-full = 一局棋连同变化最多{ $most }手。请删除一个变化以腾出空间。
study-note-too-long = 笔记最多{ $most }个字符，已保留之前的内容。
find-games = 查找含此局面的棋谱
book = 开局库
book-results = 比赛{ $games }局：胜{ $won }%，和{ $drawn }%
book-own = 你的对局：{ $wins }胜{ $draws }和{ $losses }负
book-note = 比赛成绩按行棋方统计，来自 Fédération Française d’Othello 的棋谱。

## Entering a position or a game

editor = 摆局面
editor-help = 点按放置棋子，再点一次移除。
editor-brush = 放置
editor-to-move = 行棋方
editor-clear = 清空
editor-start = 初始局面
editor-paste = 粘贴局面
editor-impossible = 无法研究此局面
editor-centre = 中央四格总有棋子，但 { $square } 是空的。
editor-loose = { $square } 的棋子与其他棋子不相连，不可能下在那里。
editor-over = 双方都无处可下，对局已经结束。
score-sheet = 录入棋谱
sheet-move = 第{ $number }手 · { $side }
sheet-tap = 依次点按每一手，或用文字输入。
sheet-replace = 点按另一格可改这一手，后续着法保留。
sheet-correct = 请点按正确的格子，后续着法保留。
sheet-over = 对局已结束
sheet-extra = 棋谱在终局后还有着法。
sheet-remove = 删一手
sheet-type = 输入
sheet-save = 保存
sheet-moves = 着法
sheet-drop-rest = 删去不合的着法
sheet-clear = 重新录入
sheet-form = 名字和着法
sheet-form-note = 着法写成 f5 d6 c3，弃权可以省略。
