## Players

side-dark = 黑方
side-light = 白方
player-you = 你
seat-rated = 计分局 · { $rating }
seat-wins = { $wins }胜
level-rookie = 新手
level-casual = 初级
level-club = 中级
level-strong = 高手
level-master = 大师
level-rookie-difficulty = 很简单
level-casual-difficulty = 简单
level-club-difficulty = 中等
level-strong-difficulty = 困难
level-master-difficulty = 很困难
level-rating = 它的等级分是 { $rating }。
level-record = { $games }局{ $wins }胜
level-beaten = 已战胜
two-players = 双人
rated-name = 机器人 { $rating }
level-rookie-brief = 适合第一次下棋。
level-casual-brief = 只算一步。
level-club-brief = 能算三步。
level-strong-brief = 爱抢角，还让你没几处可下。
level-master-brief = 毫不留情。
my-level = 我的水平
my-level-brief = 随你调整
rating-scale-note = 等级分采用本应用自己的标准，与任何协会无关。

## The game

game = 黑白棋
undo = 悔棋
redo = 恢复
hint = 提示
new-game = 新对局
review = 复盘
resign = 认输
game-menu = 本局
resign-named = { $name }认输
refused-taken = 这格有棋子了，选个空格吧。
refused-traps-nothing =
    { $side ->
        [dark] 要用两颗黑子夹住白子才行。
       *[light] 要用两颗白子夹住黑子才行。
    }
status-you-passed = 你已弃权。{ $turn }
status-named-passed = { $name }弃权。{ $turn }
detail-named-no-move = { $name }刚才无处可下。
welcome = 第一次玩？先学一学
spoken-clock = { $side }剩余时间
spoken-low-time = 时间不多了，还剩 { $time }。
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
        [dark] 黑方刚才无处可下。
       *[light] 白方刚才无处可下。
    }
detail-you-passed = 你无处可下，已跳过这一手。
detail-opening = 开局：{ $name }
tap-again = 再点一次{ $square }即可落子。
hint-move = 试试{ $square }。

## The result

play-again = 再来一局
next-level = 挑战{ $level }
result-empties =
    { $winner ->
        [none] 和棋时，空格由双方平分。
       *[other] 空格计入胜方。
    }
result-uncounted = 这局只是练习。
result-streak = 已在此难度{ $wins }连胜。
result-unrated = 这局不影响你的等级分。
result-rated-before = 本局已经计过等级分，不再重复计算。
rating-replayed-title = 你的等级分已更正
rating-replayed-body = 已根据你所有计分的对局重新计算，现在是{ $rating }。
result-rating = 等级分 { $rating }（{ $change }）
result-provisional = 刚开始变化较快
result-lessons = 学一两招吧
record = 新纪录
record-rating = 个人最高
record-first-win = 首次战胜{ $level }
record-margin = 对{ $level }的最大胜差：{ $discs } 子
record-streak = 对{ $level } { $wins } 连胜
remark-rookie-beaten = 叽叽！你真厉害。
remark-rookie-winning = 我赢了？我赢啦！再来一局？
remark-rookie-drawing = 一人一半！真公平。
remark-casual-beaten = 你比我快了一蹦。
remark-casual-winning = 蹦呀蹦，我先到啦！再来一局？
remark-casual-drawing = 连一根胡子都不差！
remark-club-beaten = 比狐狸还机灵！真没想到。
remark-club-winning = 我最爱设小陷阱。你找得到吗？
remark-club-drawing = 两只机灵狐狸，谁也没赢。
remark-strong-beaten = 哼，下得不错。
remark-strong-winning = 稳稳地走，再来个熊抱。
remark-strong-drawing = 你顶住了，佩服。
remark-master-beaten = 了不起，我也学到了。
remark-master-winning = 每局都有收获，一起看看这局吧。
remark-master-drawing = 不分高下，很少有人做得到。
remark-rated-beaten = 哔！你越来越强了。
remark-rated-winning = 哔！这局归我。再来？
remark-rated-drawing = 哔！我们旗鼓相当。

## New game

start = 开始
new-player = 你的棋子
new-options = 选项
new-with = 和谁下
new-swap = 交换颜色
new-name-dark = 谁执黑？
new-name-light = 谁执白？
new-no-clock = 不计时
rating-afresh-body = 等级分从这里重新开始，对局会保留。
new-start = 起始局面
new-start-standard = 标准
new-start-random = 随机
new-start-handicap = 让角
new-start-random-note = 自动下好开头几手，从均势局面开始。
new-start-handicap-note = 让角的对局只算练习。
new-corners = 让角数
new-corners-for = 受让方
new-rating = 棋力
new-rated = 计分
new-rated-brief = 这局会影响你的等级分
new-clock = 计时
new-clock-off = 不计时
new-clock-custom = 自定义
new-clock-both = { $minutes }分+{ $seconds }秒
new-minutes-value = { $value } 分钟
new-increment = 每手加秒
new-increment-value = { $value } 秒
new-out-of-range = 必须是 { $least } 到 { $most } 之间的整数。
first-rating = 你下过多少黑白棋？
first-rating-body = 大概选一个就好。以后“我的水平”会随你的成绩调整。
experience-new = 几乎没下过
experience-new-brief = 刚学会规则
experience-casual = 下过一些
experience-casual-brief = 知道角很重要
experience-experienced = 下过很多
experience-experienced-brief = 看行动力，不看子数

## Questions

ask-delete-title = 删除这局棋？
ask-delete-body = 它将从你的对局和战绩中永久删除。
ask-delete-confirm = 删除
ask-abandon-title = 删除这局棋？
ask-abandon-body = 这局棋还没下完，删除后无法继续。
ask-abandon-confirm = 删除
ask-abandon-rated = 这是进行中的计分对局，删除将按输棋计。
ask-resign-title = 要认输吗？
ask-resign-body = 本局将立即以输棋结束。
ask-resign-rated = 本局将立即以输棋结束，等级分会下降。
ask-resign-friend = 本局将立即结束，{ $name }获胜。
ask-resign-confirm = 认输
ask-unrate-body = 用了帮助，这局就不影响你的等级分。
ask-hint-title = 需要提示吗？
ask-hint-confirm = 使用提示
ask-undo-title = 要悔一步棋吗？
ask-undo-confirm = 悔棋
ask-values-title = 要看每手的估值吗？
ask-values-confirm = 显示估值
ask-analysis-title = 现在研究这局吗？
ask-analysis-confirm = 研究
ask-restore-title = 恢复这个备份？
ask-restore-body = 对局和进度会归还给各自的主人，设置会被替换。现有对局不会被删除。
ask-restore-confirm = 恢复
ask-set-aside-title = 将数据移到一旁？
ask-set-aside-body = 如果应用已是最新版本，说明文件已损坏。该文件会被保留，应用将带着能读出的所有对局继续运行。
ask-set-aside-confirm = 移到一旁
ask-reset-title = 清空战绩？
ask-reset-body = 各难度的战绩和朋友之间的比分都将归零。对局和等级分会保留。
ask-reset-confirm = 清空

## The tabs

menu = 返回
tab-play = 下棋
tab-learn = 学习
tab-games = 对局
tab-you = 我的
more-options = 更多选项
other-games = 另有{ $games }局进行中
delete-game-of = 删除{ $players }
setup = 设置
about = 关于

## The people who share a phone

players = 谁来下？
player = 名字和动物
switch-player = 当前是{ $name }。切换玩家
switch-failed = 无法切换玩家
add-player = 添加玩家
add-player-brief = 给也用这部手机的人
add = 添加
edit-player = 编辑{ $name }
player-name = 名字
player-new-name = 新玩家的名字
player-name-taken = 已经有人用这个名字了。
player-own-name = 你自己的名字
player-own-name-note = 之前下过的都还是你的。
delete-player = 删除这位玩家
ask-delete-player-title = 删除{ $name }？
ask-delete-player-body = 这位玩家的对局、笔记、战绩、等级分、教程、习题和连续天数都将永久删除。与其他玩家的对局会保留。
identify = 这些对局是谁下的？
identify-named = { $name }是谁？
identify-me = 我
identify-another = 其他人
identify-note = 同一个人的对局会合并，其他人的则单独保留。
animal-cat = 猫
animal-dog = 狗
animal-frog = 青蛙
animal-panda = 熊猫
animal-pig = 猪
animal-mouse = 老鼠
