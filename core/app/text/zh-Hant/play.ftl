## Players

side-dark = 黑方
side-light = 白方
player-you = 你
seat-rated = 計分局 · { $rating }
seat-wins = { $wins }勝
level-rookie = 新手
level-casual = 初級
level-club = 中級
level-strong = 高手
level-master = 大師
level-rookie-difficulty = 很簡單
level-casual-difficulty = 簡單
level-club-difficulty = 中等
level-strong-difficulty = 困難
level-master-difficulty = 很困難
level-rating = 它的等級分是 { $rating }。
level-record = { $games }局{ $wins }勝
level-beaten = 已戰勝
two-players = 雙人
rated-name = 機器人 { $rating }
level-rookie-brief = 適合第一次下棋。
level-casual-brief = 只算一手。
level-club-brief = 能算三手。
level-strong-brief = 愛搶角，還讓你沒幾處可下。
level-master-brief = 毫不留情。
my-level = 我的程度
my-level-brief = 隨你調整
rating-scale-note = 等級分採用這個 App 自訂的標準，與任何協會無關。

## The game

game = 黑白棋
undo = 悔棋
redo = 重做
hint = 提示
new-game = 新對局
review = 覆盤
resign = 認輸
game-menu = 本局
resign-named = { $name }認輸
refused-taken = 這格有棋子了，選個空格吧。
refused-traps-nothing =
    { $side ->
        [dark] 要用兩顆黑子夾住白子才行。
       *[light] 要用兩顆白子夾住黑子才行。
    }
status-you-passed = 你已虛手。{ $turn }
status-named-passed = { $name }虛手。{ $turn }
detail-named-no-move = { $name }剛才無處可下。
welcome = 第一次玩？先學一學
spoken-clock = { $side }剩餘時間
spoken-low-time = 時間不多了，還剩 { $time }。
back = 返回
close = 關閉
cancel = 取消
ok = 好
status-your-move = 輪到你了
status-thinking = { $level }思考中…
status-named-move = 輪到{ $name }
status-side-move =
    { $side ->
        [dark] 輪到黑方
       *[light] 輪到白方
    }
status-passed =
    { $side ->
        [dark] 黑方虛手。{ $turn }
       *[light] 白方虛手。{ $turn }
    }
status-result = { $winner }，{ $score }
winner-you = 你贏了
winner-named = { $name }獲勝
winner-side =
    { $side ->
        [dark] 黑方獲勝
       *[light] 白方獲勝
    }
winner-none = 和局
won-by-resignation = { $winner }（對方認輸）
won-on-time = { $winner }（對方超時）
detail-no-move =
    { $side ->
        [dark] 黑方剛才無處可下。
       *[light] 白方剛才無處可下。
    }
detail-you-passed = 你無處可下，這一手已跳過。
detail-opening = 開局：{ $name }
tap-again = 再點一次{ $square }即可落子。
hint-move = 試試{ $square }。

## The result

play-again = 再來一局
next-level = 挑戰{ $level }
result-empties =
    { $winner ->
        [none] 和局時，空格由雙方平分。
       *[other] 空格歸勝方。
    }
result-uncounted = 這局只是練習。
result-streak = 已在此難度{ $wins }連勝。
result-unrated = 這局不影響你的等級分。
result-rated-before = 本局已經計過等級分，不再重複計算。
rating-replayed-title = 你的等級分已更正
rating-replayed-body = 已根據你所有計分的對局重新計算，現在是{ $rating }。
result-rating = 等級分 { $rating }（{ $change }）
result-provisional = 剛開始變化較快
result-lessons = 學個一兩招吧
record = 新紀錄
record-rating = 個人最高
record-first-win = 首次戰勝{ $level }
record-margin = 對{ $level }的最大勝差：{ $discs } 子
record-streak = 對{ $level } { $wins } 連勝
remark-rookie-beaten = 啾啾！你好厲害。
remark-rookie-winning = 我贏了？我贏啦！再來一局？
remark-rookie-drawing = 一人一半！真公平。
remark-casual-beaten = 你比我快了一跳。
remark-casual-winning = 跳呀跳，我先到囉！再來一局？
remark-casual-drawing = 連一根鬍鬚都不差！
remark-club-beaten = 比狐狸還機靈！真沒想到。
remark-club-winning = 我最愛設小陷阱。你找得到嗎？
remark-club-drawing = 兩隻機靈狐狸，誰也沒贏。
remark-strong-beaten = 哼，下得不錯。
remark-strong-winning = 穩穩地走，再來個熊抱。
remark-strong-drawing = 你撐住了，佩服。
remark-master-beaten = 了不起，我也學到了。
remark-master-winning = 每局都有收穫，一起看看這局吧。
remark-master-drawing = 不分高下，很少有人做得到。
remark-rated-beaten = 嗶！你越來越強了。
remark-rated-winning = 嗶！這局歸我。再來？
remark-rated-drawing = 嗶！我們旗鼓相當。

## New game

start = 開始
new-player = 你的顏色
new-options = 選項
new-with = 和誰下
new-swap = 交換顏色
new-name-dark = 誰執黑？
new-name-light = 誰執白？
new-no-clock = 不計時
rating-afresh-body = 等級分從這裡重新開始，對局會保留。
new-start = 起始盤面
new-start-standard = 標準
new-start-random = 隨機
new-start-handicap = 讓角
new-start-random-note = 開頭幾手會自動下好，雙方不分上下。
new-start-handicap-note = 讓角的對局只算練習。
new-corners = 角數
new-corners-for = 讓給
new-rating = 棋力
new-rated = 計分
new-rated-brief = 這局會影響你的等級分
new-clock = 計時
new-clock-off = 不計時
new-clock-custom = 自訂
new-clock-both = { $minutes }分+{ $seconds }秒
new-minutes-value = { $value } 分鐘
new-increment = 每手加秒
new-increment-value = { $value } 秒
new-out-of-range = 必須是 { $least } 到 { $most } 之間的整數。
first-rating = 你下過多少黑白棋？
first-rating-body = 大概選一個就好。之後「我的程度」會隨你的成績調整。
experience-new = 幾乎沒下過
experience-new-brief = 剛學會規則
experience-casual = 下過一些
experience-casual-brief = 知道角很重要
experience-experienced = 下過很多
experience-experienced-brief = 看行動力，不看子數

## Questions

ask-delete-title = 要刪除這局棋嗎？
ask-delete-body = 這局棋會從你的對局和戰績中永久刪除。
ask-delete-confirm = 刪除
ask-abandon-title = 要刪除這局棋嗎？
ask-abandon-body = 這局棋還沒下完，刪除後就無法繼續。
ask-abandon-confirm = 刪除
ask-abandon-rated = 這是進行中的計分對局，刪除將以輸棋計算。
ask-resign-title = 要認輸嗎？
ask-resign-body = 本局將立即以輸棋結束。
ask-resign-rated = 本局將立即以輸棋結束，等級分會下降。
ask-resign-friend = 本局將立即結束，{ $name }獲勝。
ask-resign-confirm = 認輸
ask-unrate-body = 用了幫助，這局就不影響你的等級分。
ask-hint-title = 需要提示嗎？
ask-hint-confirm = 使用提示
ask-undo-title = 要悔一步棋嗎？
ask-undo-confirm = 悔棋
ask-values-title = 要看每手的估值嗎？
ask-values-confirm = 顯示估值
ask-analysis-title = 現在研究這局嗎？
ask-analysis-confirm = 研究
ask-restore-title = 要回復這份備份嗎？
ask-restore-body = 對局和進度會歸還給各自的主人，設定會被取代。現有的對局都會保留。
ask-restore-confirm = 回復
ask-set-aside-title = 要把資料另外保存嗎？
ask-set-aside-body = 如果黑白棋已是最新版本，代表檔案已損毀。檔案會保留下來，還讀得出來的對局都能繼續使用。
ask-set-aside-confirm = 另外保存
ask-reset-title = 要重設戰績嗎？
ask-reset-body = 各難度的戰績和朋友之間的比數都會歸零。對局和等級分會保留。
ask-reset-confirm = 重設

## The tabs

menu = 返回
tab-play = 下棋
tab-learn = 學習
tab-games = 對局
tab-you = 我的
more-options = 更多選項
other-games = 另有{ $games }局進行中
delete-game-of = 刪除{ $players }
setup = 設定
about = 關於

## The people who share a phone

players = 誰來下？
player = 名字和動物
switch-player = 目前是{ $name }。切換玩家
switch-failed = 無法切換玩家
add-player = 新增玩家
add-player-brief = 給也用這支手機的人
add = 新增
edit-player = 編輯{ $name }
player-name = 名字
player-new-name = 新玩家的名字
player-name-taken = 已經有人用這個名字了。
player-own-name = 你自己的名字
player-own-name-note = 之前下過的都還是你的。
delete-player = 刪除這位玩家
ask-delete-player-title = 刪除{ $name }？
ask-delete-player-body = 這位玩家的對局、筆記、戰績、等級分、課程、題目和連續天數都會永久刪除。與其他玩家的對局會保留。
identify = 這些對局是誰下的？
identify-named = { $name }是誰？
identify-me = 我
identify-another = 其他人
identify-note = 同一個人的對局會合併，其他人的則分開保留。
animal-cat = 貓
animal-dog = 狗
animal-frog = 青蛙
animal-panda = 貓熊
animal-pig = 豬
animal-mouse = 老鼠
