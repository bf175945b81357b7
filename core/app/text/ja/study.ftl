## Games and sharing

paste = 棋譜を貼り付け
open-file = 棋譜ファイルを開く
add-games = 棋譜を追加
own-games = あなたの棋譜
games-won =
    { $cause ->
        [resignation] 相手の投了で勝ち
        [time] 時間切れ勝ち
       *[discs] 勝ち
    }
games-lost =
    { $cause ->
        [resignation] 投了
        [time] 時間切れ負け
       *[discs] 負け
    }
search-placeholder = 名前、大会、年
search-filters = 定石などで検索
history-none = 終わった対局がここに並びます。
history-count = { $games }局
history-players = { $dark } 対 { $light }
history-subtitle = { $outcome }・{ $date }
history-unfinished = 未終局
history-position = 局面
history-accuracy = 正確さ { $dark }・{ $light }
collections = 棋譜集
pasted-games = 貼り付け
delete-collection = 棋譜集を削除
ask-delete-collection-title = この棋譜集を削除しますか？
ask-delete-collection-body = 中の棋譜は、メモや検討結果とともに完全に削除されます。ほかの場所にもある棋譜は残ります。
ask-delete-collection-confirm = 削除
search = 検索
search-player = 対局者
search-event = 大会
search-opening = 定石
search-position = この局面（回転・反転を含む）になった対局
search-none = 該当する対局はありません。
share = 共有
share-line = ここまでの手順
share-position = 局面（テキスト）
share-picture = 画像
share-game = 棋譜全体
share-as = 送り方
share-as-text = テキスト
share-as-file = ファイル
share-transcript = 棋譜
share-transcript-brief = どのリバーシアプリでも読めるテキスト
share-ggf = GGF
share-ggf-brief = 対局サーバーや解析ソフト向け
share-sgf = SGF
share-sgf-brief = 棋譜ビューア向け
share-pgn = PGN
share-pgn-brief = 手数・名前・日付つき
copied-title = コピーしました
copied-body = クリップボードにコピーしました。

## The study page. Five buttons share the width of a small phone.

study = 検討
study-menu = その他
study-tap = マスをタップして、打ってみましょう。
study-quoted = 「{ $note }」
setup-move-numbers = 石に手数を表示
spoken-number = { $number }手目
play-through = 自動で再生
next-game = 次の棋譜
delete-game = この対局を削除
moments = 勝負所
explain = 解説
all-moves = 手順
all-mistakes = すべての悪手
moment-of = 勝負所 { $number }/{ $count }
moment-turning = { $number }手目：{ $square }が勝負の分かれ目
moment-mistake = { $number }手目：{ $square }は損な手
moment-good = { $number }手目：{ $square }はいい手
moment-task = { $square }よりいい手を見つけましょう。
moment-gain = { $square }より{ $discs }石得です。
moment-lesson = レッスン：{ $title }
review-better-discs = { $square }なら{ $discs }石得でした。
review-no-turn = 一手で決まった対局ではありません。
first = 最初
previous = 前へ
next = 次へ
last = 最後
stop = 中止
delete = 削除
play-on = ここから打ち継ぐ
play-on-brief = 成績には入りません
replay-move =
    { $side ->
        [dark] { $number }手目 黒{ $square }
       *[light] { $number }手目 白{ $square }
    }
review-graded = { $played }・{ $grade }
grade-forced = ここしか打てません
grade-dealt = 自動
review-dealt = 自動で打たれた手なので、評価しません。
grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
loss-estimate = ≈{ $whole }.{ $tenth }
review-better = { $square }なら{ $loss }石得でした。
review-best = 推奨：{ $square }
review-line = 最善進行：{ $line }。
review-accuracy = 正確度{ $percent }%
review-accuracy-of =
    { $side ->
        [dark] 黒の正確度
       *[light] 白の正確度
    }
review-running = 検討中…
review-mistakes = 見直す悪手は{ $count }手です。
review-puzzles = この対局から問題を{ $count }問作りました。
review-whose = あなたはどちらでしたか？
review-neither = どちらでもない
review-punished = { $square }のあと：{ $line }
show-why = 理由
try-again = もう一度

## Values, variations and notes

analysis = 研究盤
analysis-brief = 自由に打って評価値を見る
analyse = 研究
to-game = 本譜へ
play-best = 最善手
done = 完了
study-in-variation = 変化・{ $status }
study-exact = 終局まで読み切った値です。
study-depth = { $depth }手読みの推定値（≈）です。
study-as-played = 本譜
study-note = メモ
note-form = この局面のメモ
note-form-note = 入力すると棋譜と一緒に保存されます。
promote = この変化を先頭にする
delete-variation = この手から先を削除
ask-prune-title = この変化を削除しますか？
ask-prune-body = この手と、その先の手やメモがすべて消えます。
ask-prune-confirm = 削除
drafts = ほかの下書き
draft-numbered = 下書き{ $number }
ask-discard-title = この下書きを削除しますか？
ask-discard-body = 入力した手は消え、元に戻せません。
ask-discard-confirm = 削除
study-keep = 「棋譜」に保存
study-kept = 「棋譜」に保存しました。
study-refused = これ以上は入りません
study-full = 棋譜と変化は合わせて{ $most }手までです。変化を削除してください。
study-note-too-long = メモは{ $most }文字までです。直前の内容を残しました。
find-games = この局面の棋譜を探す
book = 定石
book-results = 大会{ $games }局：勝ち{ $won }%、引き分け{ $drawn }%
book-own = あなたの対局：{ $wins }勝{ $draws }分{ $losses }敗
book-note = 大会の成績は手番側のもので、Fédération Française d’Othelloの棋譜によります。

## Entering a position or a game

editor = 局面を編集
editor-help = タップで石を置き、もう一度で取り除きます。
editor-brush = 置く石
editor-to-move = 手番
editor-clear = 全消去
editor-start = 初期配置
editor-paste = 局面を貼り付け
editor-impossible = この局面は研究できません
editor-centre = 中央の4マスには必ず石がありますが、{ $square }が空いています。
editor-loose = { $square }の石はほかの石とつながっていないため、そこには打てません。
editor-over = どちらも打てないため、終局しています。
score-sheet = 棋譜を入力
sheet-move = { $number }手目・{ $side }
sheet-tap = 順にタップするか、文字で入力します。
sheet-replace = 別のマスをタップするとこの手を直せます。続きは残ります。
sheet-correct = 正しいマスをタップしてください。続きは残ります。
sheet-over = 終局です
sheet-extra = 終局のあとにも手が書かれています。
sheet-remove = 1手削除
sheet-type = 文字入力
sheet-save = 保存
sheet-moves = 手順
sheet-drop-rest = 合わない手を削除
sheet-clear = 新しく入力する
sheet-form = 名前と手順
sheet-form-note = f5 d6 c3のように書きます。パスは省けます。
