statistics = 成績
you-lessons = レッスン
you-puzzles = 解いた問題
you-streak = 連続日数
you-work-on = 気をつけたいこと
you-best-margin = 最大{ $discs }石差で勝利
you-wins-in-a-row = { $wins }連勝
rating-afresh = レートをやり直す

## Statistics

statistics-wins = 勝ち
statistics-losses = 負け
statistics-draws = 引き分け
statistics-best-margin = 最大の勝ち
statistics-streak = 連勝
statistics-best-streak = 最多連勝
reset-statistics = 成績をリセット
statistics-few = コンピューターとあと何局か対局すると、ここにグラフが出ます。

## Progress. A message that ends in -chart is only spoken.

progress-latest = 最新
progress-bar = { $label }：{ $value }。
progress-rating-none = ここで対局するとレートがつきます
progress-rating-now = レート { $rating }
progress-rating-provisional = レート 約{ $rating }
progress-rating-start = 「自分のレベル」で対局すると動きます。
progress-rating-up = 直近{ $games }局で{ $points }上がりました。
progress-rating-down = 直近{ $games }局で{ $points }下がりました。
progress-rating-level = 最近は変わっていません。
progress-rating-chart = { $games }局のレートのグラフ。
progress-rating-rose = { $from }から{ $to }に上がりました。
progress-rating-fell = { $from }から{ $to }に下がりました。
progress-rating-returned = はじめと同じ{ $to }です。
progress-rating-peak = 最高は{ $rating }でした。
progress-review = 対局を検討する
progress-accuracy = 対局ごとの正確度
progress-accuracy-mean = 平均{ $percent }%
progress-accuracy-up = 上昇中。直近{ $games }局は{ $to }%、その前は{ $from }%でした。
progress-accuracy-down = 下降中。直近{ $games }局は{ $to }%、その前は{ $from }%でした。
progress-accuracy-steady = 横ばいです。
progress-accuracy-chart = { $games }局の正確度のグラフ。{ $least }%から{ $most }%の間で、最新は{ $latest }%です。
progress-accuracy-note = 検討済みの直近{ $games }局から。
progress-phases = 序盤から終盤までの正確度
progress-phase-opening = 序盤
progress-phase-middle = 中盤
progress-phase-ending = 終盤
progress-phases-worst =
    { $phase ->
        [opening] いちばん伸ばせるのは序盤です。
        [middle] いちばん伸ばせるのは中盤です。
       *[ending] いちばん伸ばせるのは終盤です。
    }
progress-faults = 最近のミス
progress-share = { $total }手中{ $count }手
progress-faults-most = いちばん多いミスは「{ $fault }」で、{ $total }手中{ $count }手です。
progress-faults-next = 次は「{ $fault }」で、{ $count }手です。
progress-practise = 問題で練習する
progress-fault-corners = 隅を失う
progress-advice-corners = 打つ前に、次にどちらがどの隅を取れるか確かめましょう。
progress-fault-edges = 辺の悪形
progress-advice-edges = 割り込まれるすき間を作らず、辺がどちらの確定石になるか考えましょう。
progress-fault-mobility = 打てる場所が減る
progress-advice-mobility = 打ったあと、自分と相手の打てる場所を数えてみましょう。
progress-fault-walls = 壁を作る
progress-advice-walls = 内側の石を返し、外側の石は相手に持たせましょう。
progress-fault-parity = 手止まりを逃す
progress-advice-parity = 奇数空きに打って、手止まりを取りましょう。
progress-fault-counting = 終盤の数え違い
progress-advice-counting = 残りが少なくなったら、手順をひとつずつ頭の中で打って数えましょう。
progress-results-note = 直近{ $games }局です。
progress-colours = 手番別の成績
progress-openings = 定石別の成績
progress-record = { $wins }勝{ $losses }敗
progress-record-drawn = { $wins }勝{ $draws }分{ $losses }敗
progress-scores-differ = 勝率がいちばん高いのは{ $best }で{ $most }%、いちばん低いのは{ $worst }で{ $least }%です。
progress-scores-alike = 勝率に大きな差はありません。
progress-scores-few = 比べるにはまだ対局が足りません。
