### Simplified Chinese, model-written. `en.ftl` explains the messages, and `docs/languages.md` how to correct one.

sentences = { $first }{ $second }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日

## Players

side-dark = 黑方
side-light = 白方
player-you = 你
player-unnamed = 玩家{ $number }
seat-wins = { $wins }胜
level-rookie = 新手
level-casual = 初级
level-club = 中级
level-strong = 高手
level-master = 大师
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-both-names = { $name } · { $alias }
level-rookie-brief = 适合第一次下棋
level-casual-brief = 只算一步
level-club-brief = 能算三步
level-strong-brief = 注重占角和行动力
level-master-brief = 毫不留情

## The game

game = 黑白棋
undo = 悔棋
redo = 恢复
hint = 提示
new-game = 新对局
review = 复盘
back = 返回
close = 关闭
cancel = 取消
ok = 好
status-your-move = 轮到你了
status-thinking = { $level }思考中…
status-named-move = 轮到{ $name }
status-side-move =
    { $side ->
        [dark] 轮到黑方
       *[light] 轮到白方
    }
status-passed =
    { $side ->
        [dark] 黑方弃权一手。{ $turn }
       *[light] 白方弃权一手。{ $turn }
    }
status-result = { $winner }，{ $score }
winner-you = 你赢了
winner-named = { $name }获胜
winner-side =
    { $side ->
        [dark] 黑方获胜
       *[light] 白方获胜
    }
winner-none = 和棋
won-by-resignation = { $winner }（对方认输）
won-on-time = { $winner }（对方超时）
detail-no-move =
    { $side ->
        [dark] 黑方无处可下。
       *[light] 白方无处可下。
    }
detail-you-passed = 你无处可下，已跳过这一手。
detail-opening = 开局：{ $name }
tap-again = 再点一次{ $square }即可落子。
hint-move = 试试{ $square }。
value-exact = 双方最佳下法的子差：{ $value }。
value-estimate = 预计子差：{ $value }。

## The result

result = 对局结果
play-again = 再来一局
rematch = 换先再战
next-level = 挑战{ $level }
result-empties =
    { $winner ->
        [none] 和棋时，空格由双方平分。
       *[other] 空格计入胜方。
    }
result-uncounted = 本局不计入战绩。
result-streak = 已在此难度{ $wins }连胜。

## New game

start = 开始
new-opponent = 对手
new-opponent-computer = 电脑
new-opponent-friend = 朋友
new-level = 难度
new-player = 你的棋子
new-names = 名字
new-names-note = 名字可以不填。两人之间的比分会逐局累计。
new-start = 起始局面
new-start-standard = 标准
new-start-random = 随机
new-start-handicap = 让角
new-start-random-note = 自动下好开头几手，从均势局面开始。
new-start-handicap-note = 一方开局即占有角。让角对局不计入战绩。
new-corners = 让角数
new-corners-for = 受让方

## Questions

ask-delete-title = 删除这局棋？
ask-delete-body = 它将从对局记录和战绩中永久删除。
ask-delete-confirm = 删除
ask-abandon-title = 删除这局棋？
ask-abandon-body = 这局棋还没下完，删除后无法继续。
ask-abandon-confirm = 删除
ask-restore-title = 恢复这个备份？
ask-restore-body = 其中的结果将计入你的战绩，其中的设置将取代你的设置。现有对局不会被删除。
ask-restore-confirm = 恢复
ask-set-aside-title = 将数据移到一旁？
ask-set-aside-body = 如果应用已是最新版本，说明文件已损坏。该文件会被保留，应用将带着能读出的所有对局继续运行。
ask-set-aside-confirm = 移到一旁
ask-reset-title = 清空战绩？
ask-reset-body = 各难度的战绩和朋友之间的比分都将归零。对局记录会保留。
ask-reset-confirm = 清空

## The menu

menu = 主页
menu-learn = 学习
menu-games = 我的对局
open-games = 进行中的对局
open-games-all = 全部进行中的对局
open-games-none = 没有进行中的对局。
delete-game-of = 删除{ $players }
how-to-play = 玩法
lessons = 教程
lessons-brief = 边下边学，每课一分钟
puzzles = 习题
puzzles-brief = 找出最佳一手
history = 对局记录
history-brief = 回放、复盘和导入棋谱
statistics = 战绩
share-current = 分享本局
setup = 设置
about = 关于

## Setup

setup-playing = 对局
setup-dots = 显示可落子位置
setup-values = 显示每手估值
setup-values-brief = 每一手的预计终局子差
setup-confirm-moves = 落子确认
setup-confirm-moves-brief = 再点一次才落子
setup-face-to-face = 面对面
setup-face-to-face-brief = 把手机平放在桌上，两人对坐
setup-turned = 旋转棋盘
setup-turned-brief = 白方视角，h8 在左上角
setup-look = 外观
setup-appearance = 主题
setup-appearance-system = 跟随系统
setup-appearance-light = 浅色
setup-appearance-dark = 深色
setup-board = 棋盘
setup-board-green = 绿色
setup-board-blue = 蓝色
setup-board-wood = 木纹
setup-board-slate = 石板
setup-speed = 动画
setup-speed-off = 关
setup-speed-slow = 慢
setup-speed-normal = 正常
setup-speed-fast = 快
setup-sounds = 音效
setup-haptics = 振动
language = 语言
language-brief = 在系统设置中选择
language-name = 简体中文
setup-data = 我的数据
setup-data-note = 备份包含对局、战绩和设置，Android 和 iPhone 均可打开。恢复时会添加到现有对局中。
back-up = 备份到文件
restore = 从文件恢复

## Statistics

statistics-wins = 胜
statistics-losses = 负
statistics-draws = 和
statistics-best-margin = 最大胜差
statistics-streak = 当前连胜
statistics-best-streak = 最长连胜
statistics-none = 还没有对局
statistics-note = 每局只按第一次的结果计一次。让角、导入和双人对局不计入任何难度。
reset-statistics = 清空战绩

## History and sharing

paste = 粘贴棋谱
open-file = 打开棋谱文件
history-none = 下完的对局会显示在这里。
history-count = { $games }局
history-players = { $dark } 对 { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = 未下完
history-newer = 较新
history-older = 更早
history-position = 局面
history-accuracy = 准确率 { $dark } · { $light }
collections = 棋谱集
pasted-games = 粘贴于
delete-collection = 删除棋谱集
ask-delete-collection-title = 删除这个棋谱集？
ask-delete-collection-body = 其中的所有棋谱连同笔记和复盘都将永久删除。
ask-delete-collection-confirm = 删除
search = 搜索
search-player = 棋手
search-event = 赛事
search-year = 年份
search-opening = 开局
search-position = 出现过此局面的对局（含旋转和镜像）
search-none = 没有符合的对局。
share = 分享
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
copied-body = 棋谱已复制到剪贴板。

## Replay and review

replay = 回放
first = 开头
previous = 上一手
next = 下一手
last = 结尾
stop = 停止
delete = 删除
play-on = 从这里接着下
play-on-brief = 不计入战绩
replay-start = 起始局面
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
review-played = 实战：{ $square }
review-best = 更好：{ $square }
review-line = 最佳变化：{ $line }。
review-accuracy = 准确率{ $percent }%
review-accuracy-of =
    { $side ->
        [dark] 黑方准确率
       *[light] 白方准确率
    }
review-accuracy-note = 最佳一手的准确率为100%，每损失四子减半。
turning-point = 转折点
review-moves = 每手损失的子数
review-moves-note = ≈表示估计值，其余数字均已精确算到终局。
review-running = 正在复盘…
review-mistakes = 有{ $count }处失误值得回顾。
review-puzzles = 已从本局生成{ $count }道习题。
review-whose = 你是哪一方？
review-neither = 都不是
review-punished = { $square } 之后：{ $line }
next-mistake = 下一失误
show-why = 看原因
try-again = 再试一次

## Reasons

reason-only-move = 这是唯一可下的一手。
reason-wins = 精确计算，这手胜{ $discs }子。
reason-draws = 精确计算，这手可以下和。
reason-takes-corner = 这手占到一个角。
reason-forces-pass = 这手让对方无处可下。
reason-few-moves = 这手让对方只剩{ $moves }处可下。
reason-quiet = 这是凝聚手，只翻内部子。
reason-loses = 精确计算，这手负{ $discs }子。
reason-only-draws = 精确计算，这手只能下和。
reason-gives-corner = 这手让出了{ $corner }角。
reason-misses-corner = 这手错过了{ $corner }角。
reason-beside-corner = 这手紧挨着空角{ $corner }。
reason-wall = 这手筑起一道{ $discs }子的墙。
reason-many-moves = 这手让对方有{ $moves }处可下，本可只留{ $fewer }处。
reason-wins-corner = { $ahead }手之后可以占到{ $corner }角。
reason-guards-corner = 这手不让对方占{ $corner }角。
reason-no-safe-reply = 这手抢到步数，对方怎么下都可能丢角。
reason-wedges = 这手楔入对方边上的两子之间。
reason-gains-stable = 这手增加{ $discs }个不会再被翻的稳定子。
reason-keeps-parity = 这手保住奇偶，在{ $squares }格的区域下到最后一手。
reason-takes-quiet = 这手抢先占了对方可下凝聚手的位置。
reason-denies-access = 这手让对方下不了{ $square }的凝聚手。
reason-gains-access = 这手之后，下一手就能下{ $square }。
reason-fewest-moves = 这手让对方可下之处最少，只有{ $moves }处。
reason-keeps-most-moves = 无论对方怎么应，己方至少还有{ $moves }处可下。
reason-no-quiet-reply = 这手不给对方留凝聚手。
reason-smallest-frontier = 这手让己方挨着空格的子最少，只有{ $discs }个。
reason-loses-corner = { $ahead }手之后会丢掉{ $corner }角。
reason-misses-later-corner = 这手错过了夺取{ $corner }角的下法。
reason-runs-out = 己方很快会无处可下，只能弃权。
reason-runs-out-of-safe = 己方很快就只剩可能丢角的下法。
reason-allows-wedge = 这手让对方在边上的{ $square }楔入。
reason-unbalanced-edge = 这手在{ $corner }角旁留下五子的不平衡边。
reason-loses-parity = 这手失去奇偶，对方在{ $square }下到该区域最后一手。
reason-wastes-tempo = 这手浪费了余裕手，{ $square }被对方抢走。
reason-loses-square = 这手让对方抢先下到{ $square }。
reason-gives-quiet = 这手给了对方{ $square }的凝聚手。
reason-misses-access = 这手错过了让己方能下{ $square }的机会。
reason-gives-stable = { $ahead }手之后对方有{ $discs }个稳定子，本可只有{ $instead }个。
reason-misses-stable = { $ahead }手之后己方有{ $discs }个稳定子，本可有{ $instead }个。
reason-keeps-few-moves = 对方下{ $reply }后，己方有{ $moves }处可下，本可有{ $instead }处。
reason-keeps-few-later = { $ahead }手之后己方有{ $moves }处可下，本可有{ $instead }处。
reason-many-moves-later = { $ahead }手之后对方有{ $moves }处可下，本可只留{ $instead }处。
reason-flips-frontier = 这手翻了{ $discs }个外部子，本可只翻{ $instead }个。

## Puzzles and lessons

show-answer = 看答案
continue = 继续
finish = 完成
next-puzzle = 下一题
exercise-right = 答对了！
exercise-wrong = 不对，再试一次
exercise-answer = 请下在{ $squares }
puzzle-starter = 只有一手能赢，其余都会输。
puzzle-starter-done = 双方都下对时，只有这一手能赢。
puzzle-own = 出自你的对局。请找出最佳一手。
puzzle-own-done = 这比你实战下的那手更好。
puzzles-none = 暂时没有习题
puzzles-none-body = 复盘一局棋，其中的失误就会变成新习题。
puzzles-next-soon = 下一题将在一小时内再次出现。
puzzles-next-hours = 下一题将在{ $hours }小时后再次出现。
puzzles-next-days = 下一题将在{ $days }天后再次出现。
lesson-done = 已完成
lesson-step = { $title } · { $step }/{ $steps }
lesson-rules = 规则
lesson-rules-brief = 夹子、翻子和弃权
lesson-corners = 角
lesson-corners-brief = 不会被翻的稳定子
lesson-beside-corners = 角的旁边
lesson-beside-corners-brief = 容易送角的星位和C位
lesson-mobility = 行动力
lesson-mobility-brief = 可下的位置比子数更重要
lesson-walls = 凝聚手
lesson-walls-brief = 留在内部，不要筑墙
lesson-counting = 尾局
lesson-counting-brief = 算清子数，赢下对局
goal-trap-a-line = 点一个圆点，用新棋子和原有棋子夹住对方。
goal-trap-a-line-done = 被夹住的棋子都会翻成你的颜色。
goal-trap-several-lines = 找出能同时夹住多条线的一手。
goal-trap-several-lines-done = 无论哪个方向，夹住的棋子都会翻转。
goal-force-a-pass = 找出让对方无处可下的一手。
goal-force-a-pass-done = 对方弃权一手，又轮到你下。
goal-end-the-game = 找出让双方都无处可下的一手。
goal-end-the-game-done = 对局结束，空格计入胜方。
goal-take-a-corner = 占一个角。
goal-take-a-corner-done = 角上的棋子无法被夹，永远属于你。
goal-grow-from-a-corner = 从你的角沿着边延伸棋子。
goal-grow-from-a-corner-done = 与角连成一排的棋子永远不会被翻。
goal-offer-no-corner = 找出不让对方占角的一手。
goal-offer-no-corner-done = 落子前，先看看会给对方打开什么。
goal-avoid-the-diagonal = 下一手棋，但要避开空角斜旁的星位。
goal-avoid-the-diagonal-done = 那里的棋子会成为对方进角的跳板。
goal-avoid-beside-corners = 下一手棋，但要避开空角旁的所有格子。
goal-avoid-beside-corners-done = 边上紧挨着角的C位同样危险。
goal-win-a-corner = 对方紧挨着角。准备占下这个角。
goal-win-a-corner-done = 无论对方怎么应，你下一手都能占角。
goal-leave-fewest-moves = 让对方可下的位置尽量少。
goal-leave-fewest-moves-done = 选择一少，很快就只能下坏棋。
goal-leave-only-bad-moves = 让对方只能下在空角旁边。
goal-leave-only-bad-moves-done = 有棋可下就不能弃权，坏棋也得下。
goal-play-quietly = 只翻不与空格相邻的棋子。
goal-play-quietly-done = 内部子不会给对方新的落子机会。
goal-keep-the-frontier-small = 让你与空格相邻的边缘子尽量少。
goal-keep-the-frontier-small-done = 筑墙只会给对方棋下，自己却没有。
goal-count-to-win = 在心里算完最后几手，选出能赢的一手。
goal-count-to-win-done = 到了最后，只看子数。

## How to play

help-rules-title = 规则
help-aim = 终局时棋子多的一方获胜。黑方先下，双方轮流落子。
help-start-diagram = 起始局面。圆点是黑方可下的四个位置。
help-moving = 落子时，要用新棋子和己方另一枚棋子，在横、竖或斜线上夹住对方连续的棋子。被夹住的棋子全部翻成你的颜色。
help-before-diagram = 白方下在圆圈所在的d6……
help-after-diagram = ……两条线同时翻转。
help-passing-title = 弃权
help-passing = 每一手至少要翻一枚棋子。如果无处可下，就弃权一手，由对方接着下。应用会自动跳过并告诉你。有棋可下时不能弃权。
help-pass-diagram = 此时黑方无处可下，由白方接着下。
help-scoring-title = 计分
help-scoring = 双方都无处可下时对局结束，即使棋盘还没下满。棋子多的一方获胜，空格也计入胜方：40–20且剩四个空格，记为44–20。子数相同为和棋，记为32–32。
help-strategy-title = 策略
help-corners = 角上的棋子永远不会被翻，从角沿边连出的棋子也会成为稳定子。
help-beside-corners = 空角旁的三个格子容易送角，尤其是斜旁的星位。让对方先下在那里。
help-corners-diagram = 争取圆圈，当心叉号。
help-mobility = 不到终局，子多并没有多大意义。保持自己的行动力，压缩对方的选择，对方就会没有好棋可下。
help-walls = 宁可在中间少翻几子，也不要在外围翻一大片。你的棋子连成墙，只会给对方棋下，自己却没有。
help-counting = 只剩几个空格时，经验要让位于计算。在心里把每种次序都下一遍，看谁留下的棋子更多。
help-levels-title = 难度
help-rookie = 像初学者一样贪吃棋子、漏看角。第一天你就能赢它。
help-casual = 只算一步。知道角很重要，但常有随手棋。
help-club = 能算三步，不会放过你的随手棋。
help-strong = 注重占角和行动力，算得更深，最多思考一秒。
help-master = 计算极深，至少最后十四手毫无差错。
help-keyboard-title = 键盘操作
help-keyboard = 用方向键选择格子，按 Enter 落子，按空格键跳到下一个可下的位置。U 悔棋，R 恢复，H 提示，N 新对局，M 打开主页，Esc 返回。

## About

about-version = Reversi { $version }
about-privacy = 本应用可离线使用，无需账号和任何权限，没有广告，也不做跟踪。
about-licence = 这是自由软件，可任选 MIT 许可证或 Apache License 2.0。译文由 AI 模型撰写。
about-games = 开局库的统计数据和电脑学习所用的局面，来自 Fédération Française d’Othello 的 WTHOR 棋谱库。
about-libraries = 第三方库及其许可证
licence-libraries = { $count }个库
licence-text = 许可证全文
privacy = 隐私政策
privacy-collected-title = 收集的信息
privacy-collected = 不收集任何信息。本应用从不联网，没有账号、广告、统计分析或崩溃报告。
privacy-kept-title = 保存在设备上的信息
privacy-kept = 你的对局、输入或导入的名字、学习进度和设置。从手机卸载应用后，这些信息即被删除。
privacy-shared-title = 离开设备的信息
privacy-shared = 只有你分享的棋谱或保存的备份会发送到你选择的位置。如果开启了手机自带的备份，其中可能包含本应用的数据，适用其提供方的条款。
privacy-read-title = 剪贴板和文件
privacy-read = 只有在你点按粘贴时才读取剪贴板，只有在你选择文件或将其发送给本应用时才读取文件。
privacy-contact-title = 联系方式

## Saving, backups and imports

saving-failed = 保存失败。
cause-disk-full = 存储空间已满。
cause-read-only = 无法写入数据文件夹。
cause-newer = 数据来自更新的版本，未作任何改动。请更新应用。
set-aside = 其他办法
cause-in-use = 另一个程序正在使用这些数据。
cause-bad-backup = 文件已损坏，或不是本应用的备份。
cause-other = 原因：{ $detail }
recovered-title = 数据曾经损坏
recovered-body =
    { $games ->
        [0] 未能找回任何已下完的对局。
       *[other] 已找回{ $games }局。
    }损坏的文件保留在新文件旁边。
fault-title = 出了点问题
file-failed = 无法使用该文件
backup-failed = 备份失败
restore-failed = 未恢复任何内容
restored-title = 备份已恢复
restored-body =
    { $games ->
        [0] 其中的对局都已存在。
       *[other] 已添加{ $games }局。
    }
restored-open = 添加了{ $games }局进行中的对局。
restore-adds =
    将添加：
    对局记录：{ $games }局
    进行中的对局：{ $open }局
    习题：{ $puzzles }道
importing = 正在导入…
restoring = 正在恢复…
backing-up = 正在备份…
imported-title = 棋谱已导入
imported-added = 已将{ $games }局加入对局记录。
imported-known = 有{ $games }局原本就在。
imported-skipped = 有{ $games }局无法读取。
import-correct = 修改
import-failed = 未导入任何内容
import-in-game = 第{ $game }局：{ $cause }
import-too-large = 文件超过了{ $megabytes } MB。
import-too-deep = 文件嵌套层数过多。
import-too-many = 文件中的对局过多。
import-empty = 内容为空，无法读取。
import-unrecognised = 未找到棋谱。可以读取 f5d6c3 这样的着法、局面，以及 GGF、SGF、PGN、Othello Quest 和 WTHOR 文件。
import-not-reversi = 这是其他棋类的棋谱，不是黑白棋。
import-board-size = 棋盘是{ $size }×{ $size }，本应用只支持8×8。
import-cut-off = 文件不完整。
import-damaged = 文件已损坏：{ $detail }
import-illegal = 第{ $number }手{ $square }不合规则。
import-needless-pass = 第{ $number }手是弃权，但当时有棋可下。
import-missing-side = 局面没有注明轮到哪一方。请在64个格子后加上 X 或 O。
import-square-count = 局面需要64个格子，这里有{ $squares }个。
import-bad-variation = 变化中的第{ $number }手{ $square }不合规则。
import-too-many-moves = 棋谱及其变化合计超过{ $limit }手。
import-note-too-long = 有一条注释超过{ $limit }个字符。
import-grid-number = 记录纸上缺少数字{ $number }，或该数字出现了两次。
import-link-without-moves = 链接中没有着法。请打开链接，复制 f5d6c3 这样的着法，再粘贴到这里。

## For screen readers

spoken-board = 棋盘
spoken-next-move = 下一个可落子位置
spoken-empty = 空
spoken-playable = 空，可落子，翻{ $flips }子
spoken-last = 上一手
spoken-hint = 推荐
spoken-selected = 已选中
spoken-wrong = 应避免
spoken-value = 估值{ $value }
spoken-estimate = 估值约{ $value }
spoken-discs = { $count }子
spoken-move =
    { $side ->
        [dark] 黑方下在{ $square }，翻转{ $flipped }。黑{ $dark }，白{ $light }。
       *[light] 白方下在{ $square }，翻转{ $flipped }。黑{ $dark }，白{ $light }。
    }
spoken-undone = 已悔棋。
spoken-new-game = 新对局开始。
spoken-reviewed = 复盘已完成。
spoken-graph = 形势图。黑方领先{ $dark }手，白方领先{ $light }手。

## The analysis board. Five buttons share the width of a small phone.

analysis = 研究棋盘
analysis-brief = 随意试下，查看每手的价值
analyse = 研究
analyse-current = 研究本局
to-game = 回到实战
play-best = 最佳着
turn = 旋转
done = 完成
study-in-variation = 变化 · { $status }
study-exact = 已算到终局，数值精确。
study-depth = 估计值（≈），算了{ $depth }手。
study-variations = 变化和笔记
study-as-played = 实战
study-note = 笔记
note-form = 此局面的笔记
note-form-note = 输入时即随棋谱保存。
promote = 设为首选变化
delete-variation = 从这一手起删除
ask-prune-title = 删除这个变化？
ask-prune-body = 这一手及其后的所有着法和笔记都将删除。
ask-prune-confirm = 删除
study-keep = 存入对局记录
study-kept = 已存入对局记录。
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
