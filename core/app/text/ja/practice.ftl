## Tasks. $side is the player's colour.

task-win = あなたは{ $side }です。勝てるかな？
task-draw = あなたは{ $side }です。引き分けにできるかな？
task-win-by = あなたは{ $side }です。{ $discs }石差以上で勝てるかな？
task-best = あなたは{ $side }です。いちばんいい手はどこかな？
task-good = { $side }の好手を見つけましょう。
task-opening = 定石「{ $name }」を打ちましょう。
task-line = 選んだ手順のとおりに打ちましょう。
task-waiting = 局面を探しています…
answer-why = { $square }：{ $why }
wrong-estimate = 約{ $discs }石の損です。
wrong-wins-less = これでは{ $discs }石差でしか勝てません。
wrong-loses = これでは{ $discs }石差で負けてしまいます。
right-wins = これなら{ $discs }石差で勝てます。
right-draws = これなら引き分けにできます。

## Puzzles

puzzles = 問題
puzzles-brief = あなたにぴったりの問題
due-count = おさらい：{ $count }問
next-puzzle = 次の問題
more-puzzles = ほかの問題
puzzle-rated = 問題レート：{ $rating }（{ $change }）。
puzzle-comes-back = あとでもう一度やってみましょう。
puzzle-again = 前に間違えた問題です。
puzzle-own = あなたの対局からの出題です。
puzzle-own-done = 実戦の手よりいい手です。
puzzle-themes = 問題の種類
puzzle-rating = 問題レート
puzzles-solved = 正解
puzzles-tried = 挑戦
puzzle-theme = 何を練習する？
puzzle-theme-all = すべて
puzzle-theme-all-brief = いろいろな問題
puzzle-theme-corners-brief = 隅を取る、相手に取らせない
puzzle-theme-sacrifice-brief = 隅を与える、あえて取らない
puzzle-theme-edges-brief = 割り込む、割り込ませない
puzzle-theme-stable-brief = 返されない石を増やす
puzzle-theme-mobility-brief = 相手の打てる場所を減らす
puzzle-theme-tempo-brief = パスや危ない手に追い込む
puzzle-theme-parity-brief = 奇数空きに打つ
puzzle-theme-counting-brief = セオリーでは見つからない手

## Today's puzzle. A streak is shown from two days.

daily-puzzle = 今日の問題
daily-brief = 毎日新しい問題
daily-solved = 今日はクリア！
daily-streak = { $days }日連続
daily-solved-streak = クリア済み、{ $days }日連続
weekday-initials = 月 火 水 木 金 土 日

## Drills

drills = ドリル
drills-brief = 序盤の打ち方を練習
drill-empties = 空きマス
drill-empties-count = { $count }マス空きから始まります。
drill-endgame = 終盤を打つ
endgame-drill = 終盤
next-endgame = 次の局面
drill-tally = ノーミスでの勝ち：{ $tried }局中{ $won }局
drill-openings = ほかの定石
drill-starters = まずはここから
drill-family = 習得：{ $learnt }／{ $all }
opening-drill = 定石ドリル
drill-this = この定石を練習する
drill-this-brief = よく打たれる応手を相手に
drill-change-sides = 手番を入れ替える
drill-again = もう一度
drill-learnt = 習得
drill-steps = { $total }手中{ $done }手
drill-from-memory = 今回は手順を見ずに。
drill-reply = 大会では{ $percent }%が{ $square }と打っています。
drill-other-opening = いい手ですが、別の定石になります。
drill-clean = 全部正解です。よくできました！
drill-missed = 間違えた手は、あとでまた出題されます。
missed-moves = 定石の復習
missed-moves-none = 今、復習する手はありません。
drill-again-move = ドリルで間違えた手です。
