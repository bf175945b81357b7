## The archive, and files

archive = 比賽棋譜庫
archive-credit = Fédération Française d’Othello 收集了1977年以來的13萬多局比賽棋譜，以 WTHOR 之名免費提供。有了它，就能查詢對手，看看對方怎麼下。
archive-download = 1. 下載
archive-download-how = 請用瀏覽器下載完整的 ZIP。Reversi 本身從不連網。
archive-address = 分享網址
archive-open = 2. 在這裡開啟
archive-open-how = 也可以依任意順序開啟個別的 .wtb、.JOU 和 .TRN 檔案。新版棋譜庫只會加入新增的內容。
imported-names-title = 已匯入名稱
imported-names = 讀取了{ $count }個名稱。
imported-nameless = 要顯示棋手和賽事，請再開啟 WTHOR.JOU 和 WTHOR.TRN。
imported-more = 另有{ $count }項。
import-in-file = { $name }：{ $cause }
import-only-names = 這是名稱清單，沒有棋譜。
omitted-day = 「{ $date }」的月和日不明確，只保留了年份。
omitted-date = 日期「{ $date }」不明確，已略去。
omitted-variation = 有一個變化從第{ $number }手起不合規則或另行擺子，已略去。
omitted-file = 沒有棋譜，已略去。
zip-too-large = ZIP 解壓縮後超過 { $megabytes } MB。
zip-too-many = ZIP 中的檔案超過{ $limit }個。
zip-nested = ZIP 裡還有 ZIP，請先解壓縮外層。
zip-broken = ZIP 不完整或已損毀，請重新下載。
zip-locked = ZIP 設有密碼或壓縮方式特殊，請先解壓縮。
zip-empty = ZIP 中沒有棋譜。
export = 匯出這些對局
exporting = 匯出中…

## Searching

filters = 篩選
search-years = 年份
search-colour = 執子
search-colour-any = 不限
search-colour-dark = 黑方
search-colour-light = 白方
search-result = 結果
search-result-any = 不限
search-result-won = 勝
search-result-drawn = 和
search-result-lost = 負
search-winner = 勝方
search-winner-any = 不限
search-winner-won = 黑方
search-winner-drawn = 和局
search-winner-lost = 白方
player-page = 針對這位棋手備戰

## An opponent

years-from = 起始年份
years-to = 截止年份
their-colour = 對手執子
their-openings = 對手的開局
their-results = { $games }局，勝率{ $won }%
their-move = { $games }局：對手勝{ $won }%，和{ $drawn }%
their-turn = 輪到對手 · { $games }局
their-wait = 輪到你 · { $games }局
their-none = 對手沒有從這裡繼續的對局
their-played = 對手在這裡的下法
their-met = 對手在這裡遇過的下法
their-note = 勝負以{ $name }為準，估值是行棋方的子差。
line-games = 對局
spoken-share = 占{ $percent }%的對局
habits = 對手虧子的地方
habits-searching = 正在檢查對手的棋步…
habits-none = 常下的棋步中沒有發現虧子的。
habit-costs = 第{ $number }手{ $square }約虧{ $discs }子
habit-often = { $chances }局中下了{ $games }次
meetings = 對照你的開局準備
meetings-empty = 把變化加入開局準備後，這裡會顯示對手在哪裡走出你的準備。
meetings-none = 在你的變化中，對手沒有下過你無法應對的棋步。
gap-theirs = 對手下過{ $games }次
practice-game = 下一局練習
opens-like = 開局模仿{ $name }

## The repertoire. Four buttons share the width of a small phone.

repertoire = 開局準備
repertoire-brief = 儲存並練習自己的開局
repertoire-of =
    { $side ->
        [dark] 執黑的開局準備
       *[light] 執白的開局準備
    }
repertoire-due = 待練棋步：{ $count }
repertoire-this = 加入開局準備
repertoire-add = 加入
repertoire-remove = 移除
repertoire-drill-it = 練習
repertoire-drill = 練習開局準備
repertoire-begin = 擺出一個變化，再加入
repertoire-in = 已在開局準備中
repertoire-out = 還不在開局準備中
repertoire-yours = 這裡你下{ $squares }
repertoire-answered = 你已有應手
repertoire-unanswered = 這裡還沒有你的應手
repertoire-either = 這裡你有幾種下法，這次下{ $square }。
repertoire-note = 比例來自 Fédération Française d’Othello 的比賽棋譜，估值是行棋方的子差。
repertoire-open = 從檔案加入變化
repertoire-paste = 貼上變化
repertoire-export = 匯出為 { $format }
repertoire-new = 有{ $count }手你的新棋步。
repertoire-no-notes = 開局準備不會儲存筆記。如需保留，請在「對局」中也開啟該檔案。
repertoire-own-start = 已略去起始盤面不同的對局。
repertoire-full = 每種顏色最多可儲存{ $most }手。
ask-remove-title = 從開局準備中移除{ $square }？
ask-remove-body = 將移除這一手及只能由它走到的棋步，共{ $count }手。
gaps = 常見但你還沒有應手的棋步
gap = 第{ $number }手{ $square }沒有應手
gap-share = 預計出現在你{ $percent }%的對局中
left-you = 你在第{ $number }手走出了開局準備
left-you-how = 你下了{ $square }，準備的是{ $squares }。
left-them = { $name }在第{ $number }手走出了你的開局準備
left-them-how = 你對{ $square }還沒有應手。
left-end = 對局按你的開局準備走到了盡頭（第{ $number }手）

## Repairing a score sheet

sheet-score = 最終比數（黑方在前）
sheet-fix = 修正
sheet-fixable = 筆誤可能在更早的地方。「修正」會列出最可能的改法。
sheet-fixes = 可能的改法
sheet-other-score = 終局為{ $score }，與所填比數不符。
slip-square = 第{ $number }手是{ $played }，不是{ $written }
slip-swapped = 第{ $number }手和第{ $other }手寫反了
slip-missing = 漏了第{ $number }手{ $played }
slip-extra = 第{ $number }手{ $written }是多寫的
repair-ends = 終局為{ $score }。
repair-legal = 這樣每一手都合乎規則。
fix-of = 改法 { $number }/{ $count }
fix-by-hand = 手動
fix-other = 下一個
fix-use = 採用
