statistics = 戰績
you-lessons = 課程
you-puzzles = 已解題目
you-streak = 連續天數
you-work-on = 可以練練這個
you-best-margin = 最多贏 { $discs } 子
you-wins-in-a-row = { $wins } 連勝
rating-afresh = 重新開始計算等級分

## Statistics

statistics-wins = 勝
statistics-losses = 敗
statistics-draws = 和
statistics-best-margin = 最大勝差
statistics-streak = 連勝
statistics-best-streak = 最長連勝
reset-statistics = 重設戰績
statistics-few = 再和電腦下幾局，這裡就會出現圖表。

## Progress. A message that ends in -chart is only spoken.

progress-latest = 最新
progress-bar = { $label }：{ $value }。
progress-rating-none = 在這裡下棋，取得等級分
progress-rating-now = 等級分 { $rating }
progress-rating-provisional = 等級分約 { $rating }
progress-rating-start = 在「我的程度」下棋，它就會變動。
progress-rating-up = 最近{ $games }局上升{ $points }分。
progress-rating-down = 最近{ $games }局下降{ $points }分。
progress-rating-level = 最近沒有變化。
progress-rating-chart = { $games }局的等級分走勢圖。
progress-rating-rose = 從{ $from }升到{ $to }。
progress-rating-fell = 從{ $from }降到{ $to }。
progress-rating-returned = 目前是{ $to }，和起點相同。
progress-rating-peak = 最高曾到{ $rating }。
progress-review = 覆盤一局
progress-accuracy = 每局準確率
progress-accuracy-mean = 平均{ $percent }%
progress-accuracy-up = 正在上升：最近{ $games }局是{ $to }%，之前是{ $from }%。
progress-accuracy-down = 有些下滑：最近{ $games }局是{ $to }%，之前是{ $from }%。
progress-accuracy-steady = 維持穩定。
progress-accuracy-chart = { $games }局的準確率走勢圖，介於{ $least }%和{ $most }%之間，最近一局是{ $latest }%。
progress-accuracy-note = 統計自最近覆盤過的{ $games }局。
progress-phases = 各階段準確率
progress-phase-opening = 開局
progress-phase-middle = 中局
progress-phase-ending = 尾局
progress-phases-worst =
    { $phase ->
        [opening] 你在開局的進步空間最大。
        [middle] 你在中局的進步空間最大。
       *[ending] 你在尾局的進步空間最大。
    }
progress-faults = 你最近的失誤
progress-share = { $total }次中{ $count }次
progress-faults-most = 最常見的失誤是{ $fault }，{ $total }次中有{ $count }次。
progress-faults-next = 其次是{ $fault }，{ $count }次。
progress-practise = 做題目練習
progress-fault-corners = 丟角
progress-advice-corners = 落子前，先看看雙方接下來能佔哪些角。
progress-fault-edges = 邊上薄弱
progress-advice-edges = 別留下會被楔入的空隙，看清邊上的棋子最後歸誰。
progress-fault-mobility = 失去行動力
progress-advice-mobility = 數一數落子後雙方各有幾處可下，並留住餘裕手。
progress-fault-walls = 築牆
progress-advice-walls = 多翻內部子，把外部子留給對手。
progress-fault-parity = 失去奇偶
progress-advice-parity = 下在空格數是奇數的區域，爭取最後一手。
progress-fault-counting = 尾局算錯
progress-advice-counting = 只剩幾格時，在心裡把每種順序下一遍再數子。
progress-results-note = 最近{ $games }局。
progress-colours = 執黑與執白的戰績
progress-openings = 各開局的戰績
progress-record = { $wins }勝{ $losses }敗
progress-record-drawn = { $wins }勝{ $draws }和{ $losses }敗
progress-scores-differ = 得分率最高的是{ $best }，{ $most }%；最低的是{ $worst }，{ $least }%。
progress-scores-alike = 各項得分率差不多。
progress-scores-few = 對局還太少，無法比較。
