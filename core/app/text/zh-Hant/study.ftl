## Games and sharing

paste = 貼上棋譜
open-file = 開啟棋譜檔案
add-games = 加入對局
own-games = 你的對局
games-won =
    { $cause ->
        [resignation] 對手認輸
        [time] 對手超時
       *[discs] 獲勝
    }
games-lost =
    { $cause ->
        [resignation] 認輸
        [time] 超時落敗
       *[discs] 落敗
    }
search-placeholder = 名字、賽事或年份
search-filters = 依開局等條件搜尋
history-none = 下完的對局會顯示在這裡。
history-count = { $games }局
history-players = { $dark } 對 { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = 未下完
history-position = 盤面
history-accuracy = 準確率 { $dark } · { $light }
collections = 棋譜集
pasted-games = 貼上的棋譜
delete-collection = 刪除棋譜集
ask-delete-collection-title = 要刪除這個棋譜集嗎？
ask-delete-collection-body = 其中的棋譜連同筆記和覆盤將永久刪除。別處也有的棋譜會保留。
ask-delete-collection-confirm = 刪除
search = 搜尋
search-player = 棋手
search-event = 賽事
search-opening = 開局
search-position = 出現過這個盤面的對局（含旋轉與鏡射）
search-none = 沒有符合的對局。
share = 分享
share-line = 到此為止的棋步
share-position = 局面（文字）
share-picture = 圖片
share-game = 整局棋
share-as = 傳送方式
share-as-text = 文字
share-as-file = 檔案
share-transcript = 棋步
share-transcript-brief = 任何黑白棋 App 都能讀取的純文字
share-ggf = GGF
share-ggf-brief = 適用於對弈伺服器與分析軟體
share-sgf = SGF
share-sgf-brief = 適用於打譜軟體
share-pgn = PGN
share-pgn-brief = 附手數、姓名與日期
copied-title = 已複製
copied-body = 已複製到剪貼簿。

## The study page. Five buttons share the width of a small phone.

study = 覆盤
study-menu = 更多
study-tap = 點一個格子，試著下一手。
study-quoted = 「{ $note }」
setup-move-numbers = 顯示手數
spoken-number = 第{ $number }手
play-through = 自動播放
next-game = 下一局
delete-game = 刪除這局棋
moments = 關鍵處
explain = 講解
all-moves = 棋步
all-mistakes = 全部失誤
moment-of = 關鍵處 { $number }/{ $count }
moment-turning = 第{ $number }手：{ $square }是轉捩點
moment-mistake = 第{ $number }手：{ $square }吃虧了
moment-good = 第{ $number }手：{ $square }下得好
moment-task = 找一手比{ $square }更好的棋。
moment-gain = 比{ $square }多得{ $discs }子。
moment-lesson = 課程：{ $title }
review-better-discs = 下{ $square }可多得{ $discs }子。
review-no-turn = 勝負不是由某一手決定的。
first = 開頭
previous = 上一手
next = 下一手
last = 結尾
stop = 停止
delete = 刪除
play-on = 從這裡接著下
play-on-brief = 不計入戰績
replay-move =
    { $side ->
        [dark] 第{ $number }手 黑{ $square }
       *[light] 第{ $number }手 白{ $square }
    }
review-graded = { $played } · { $grade }
grade-forced = 唯一的一手
grade-dealt = 預設
review-dealt = 這一手不是棋手選的，所以不評分。
grade-best = 最佳
grade-good = 好棋
grade-inaccuracy = 緩手
grade-mistake = 失誤
grade-blunder = 嚴重失誤
loss-estimate = ≈{ $whole }.{ $tenth }
review-better = 下{ $square }可多得{ $loss }子。
review-best = 較佳：{ $square }
review-line = 最佳變化：{ $line }。
review-accuracy = 準確率{ $percent }%
review-accuracy-of =
    { $side ->
        [dark] 黑方準確率
       *[light] 白方準確率
    }
review-running = 覆盤中…
review-mistakes =
    { $count ->
        [0] 沒有需要檢討的失誤。
       *[other] 有{ $count }個失誤值得檢討。
    }
review-puzzles = 已從這局棋出了{ $count }道題目。
review-whose = 你是哪一方？
review-neither = 都不是
review-punished = { $square }之後：{ $line }
show-why = 看原因
try-again = 再試一次

## Values, variations and notes

analysis = 研究棋盤
analysis-brief = 自由試下，查看每一手的價值
analyse = 研究
to-game = 回到實戰
play-best = 最佳手
done = 完成
study-in-variation = 變化 · { $status }
study-exact = 已算到終局，數值精確。
study-depth = 估計值（≈），往後算了{ $depth }手。
study-as-played = 實戰
study-note = 筆記
note-form = 這個盤面的筆記
note-form-note = 輸入時就會隨棋譜儲存。
promote = 設為第一個變化
delete-variation = 從這一手起刪除
ask-prune-title = 要刪除這個變化嗎？
ask-prune-body = 這一手和之後所有的棋步與筆記都會刪除。
ask-prune-confirm = 刪除
drafts = 其他草稿
draft-numbered = 草稿{ $number }
ask-discard-title = 要刪除這份草稿嗎？
ask-discard-body = 其中的棋步會永久刪除。
ask-discard-confirm = 刪除
study-keep = 存入「對局」
study-kept = 已存入「對局」。
study-refused = 放不下了
study-full = 一局棋連同變化最多{ $most }手。請刪除一個變化來騰出空間。
study-note-too-long = 筆記最多{ $most }個字，已保留原本的內容。
find-games = 尋找有這個盤面的棋譜
book = 開局庫
book-results = 比賽{ $games }局：勝{ $won }%，和{ $drawn }%
book-own = 你的對局：{ $wins }勝{ $draws }和{ $losses }敗
book-note = 比賽成績以輪到的一方計算，取自 Fédération Française d’Othello 的棋譜。

## Entering a position or a game

editor = 擺設盤面
editor-help = 點一下放上棋子，再點一下拿掉。
editor-brush = 放置
editor-to-move = 輪到
editor-clear = 清空
editor-start = 起始盤面
editor-paste = 貼上盤面
editor-impossible = 無法研究這個盤面
editor-centre = 中央四格一定有棋子，但{ $square }是空的。
editor-loose = { $square }的棋子和其他棋子不相連，不可能下在那裡。
editor-over = 雙方都無處可下，對局已經結束。
score-sheet = 輸入記錄紙
sheet-move = 第{ $number }手 · { $side }
sheet-tap = 依序點選每一手，或用鍵盤輸入。
sheet-replace = 點另一格可更改這一手，之後的棋步會保留。
sheet-correct = 請點選正確的格子，之後的棋步會保留。
sheet-over = 對局已結束
sheet-extra = 記錄紙在終局之後還有棋步。
sheet-remove = 移除
sheet-type = 輸入
sheet-save = 儲存
sheet-moves = 棋步
sheet-drop-rest = 捨棄接不上的棋步
sheet-clear = 重新輸入一張
sheet-form = 姓名與棋步
sheet-form-note = 棋步請寫成 f5 d6 c3，虛手可以省略。
