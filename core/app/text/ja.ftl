### Japanese, model-written. `en.ftl` explains the messages, and `docs/languages.md` how to correct one.

sentences = { $first }{ $second }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日

## Players

side-dark = 黒
side-light = 白
player-you = あなた
player-unnamed = プレイヤー{ $number }
seat-wins = { $wins }勝
level-rookie = 入門
level-casual = 初級
level-club = 中級
level-strong = 上級
level-master = 達人
level-easy = やさしい
level-medium = ふつう
level-hard = むずかしい
level-both-names = { $name }・{ $alias }
level-rookie-brief = はじめての対局に
level-casual-brief = 1手先を読みます
level-club-brief = 3手先を読みます
level-strong-brief = 隅と打てる場所の数を重視
level-master-brief = 手加減なし

## The game

game = リバーシ
undo = 待った
redo = 進める
hint = ヒント
new-game = 新規対局
review = 検討
back = 戻る
close = 閉じる
cancel = キャンセル
ok = OK
status-your-move = あなたの番です
status-thinking = { $level }が考え中…
status-named-move = { $name }の番です
status-side-move =
    { $side ->
        [dark] 黒の番です
       *[light] 白の番です
    }
status-passed =
    { $side ->
        [dark] 黒はパス。{ $turn }
       *[light] 白はパス。{ $turn }
    }
status-result = { $winner }（{ $score }）
winner-you = あなたの勝ち
winner-named = { $name }の勝ち
winner-side =
    { $side ->
        [dark] 黒の勝ち
       *[light] 白の勝ち
    }
winner-none = 引き分け
won-by-resignation = { $winner }（投了）
won-on-time = { $winner }（時間切れ）
detail-no-move =
    { $side ->
        [dark] 黒は打てる場所がありません。
       *[light] 白は打てる場所がありません。
    }
detail-you-passed = 打てる場所がないため、パスしました。
detail-opening = 定石：{ $name }
tap-again = もう一度{ $square }をタップすると打ちます。
hint-move = { $square }がおすすめです。
value-exact = 双方最善での石差：{ $value }。
value-estimate = 予想石差：{ $value }。

## The result

result = 対局結果
play-again = もう一局
rematch = 先後を替えて再戦
next-level = { $level }に挑戦
result-empties =
    { $winner ->
        [none] 引き分けでは、空きマスを半分ずつ分けます。
       *[other] 空きマスは勝者の石に数えます。
    }
result-uncounted = この結果は成績に入りません。
result-streak = このレベルで{ $wins }連勝中です。

## New game

start = 対局開始
new-opponent = 対戦相手
new-opponent-computer = コンピュータ
new-opponent-friend = ふたりで
new-level = レベル
new-player = あなたの石
new-names = 名前
new-names-note = 名前は省略できます。ふたりの対戦成績は次の対局に引き継がれます。
new-start = 開始局面
new-start-standard = 通常
new-start-random = ランダム
new-start-handicap = ハンデ
new-start-random-note = 序盤の数手を自動で進め、互角の局面から始めます。
new-start-handicap-note = 片方が隅を持って始めます。ハンデ戦は成績に入りません。
new-corners = 隅の数
new-corners-for = もらう側

## Questions

ask-delete-title = この対局を削除しますか？
ask-delete-body = 対局履歴と成績から消え、元に戻せません。
ask-delete-confirm = 削除
ask-abandon-title = この対局を削除しますか？
ask-abandon-body = まだ終わっていません。削除すると再開できません。
ask-abandon-confirm = 削除
ask-restore-title = このバックアップを復元しますか？
ask-restore-body = その結果は成績に加わり、設定は置き換わります。今ある対局は消えません。
ask-restore-confirm = 復元
ask-set-aside-title = データを退避しますか？
ask-set-aside-body = アプリがすでに最新なら、ファイルが壊れています。ファイルは残し、読み取れた対局をすべて引き継いで続けます。
ask-set-aside-confirm = 退避
ask-reset-title = 成績をリセットしますか？
ask-reset-body = すべてのレベルの成績と、ふたりの対戦成績が0に戻ります。対局履歴は残ります。
ask-reset-confirm = リセット

## The menu

menu = ホーム
menu-learn = 学ぶ
menu-games = あなたの対局
open-games = 途中の対局
open-games-all = 途中の対局をすべて表示
open-games-none = 途中の対局はありません。
delete-game-of = { $players }を削除
how-to-play = 遊び方
lessons = レッスン
lessons-brief = 打ちながら学ぶ、1回1分
puzzles = 次の一手
puzzles-brief = 最善手を見つけよう
history = 対局履歴
history-brief = 棋譜の再生・検討・読み込み
statistics = 成績
share-current = この対局を共有
setup = 設定
about = このアプリについて

## Setup

setup-playing = 対局
setup-dots = 打てる場所を表示
setup-values = 評価値を表示
setup-values-brief = それぞれの手の予想石差
setup-confirm-moves = 着手を確認
setup-confirm-moves-brief = 2回目のタップで石を置きます
setup-face-to-face = 向かい合わせ
setup-face-to-face-brief = 端末を机に置いてふたりで対局
setup-turned = 盤を回転
setup-turned-brief = 白から見た向き（左上がh8）
setup-look = 表示
setup-appearance = テーマ
setup-appearance-system = 自動
setup-appearance-light = ライト
setup-appearance-dark = ダーク
setup-board = 盤
setup-board-green = 緑
setup-board-blue = 青
setup-board-wood = 木目
setup-board-slate = グレー
setup-speed = アニメーション
setup-speed-off = なし
setup-speed-slow = 遅い
setup-speed-normal = 普通
setup-speed-fast = 速い
setup-sounds = 効果音
setup-haptics = 振動
language = 言語
language-brief = システムの設定で選びます
language-name = 日本語
setup-data = データ
setup-data-note = バックアップには対局・成績・設定が入り、AndroidでもiPhoneでも開けます。復元すると、今ある対局に追加されます。
back-up = ファイルにバックアップ
restore = ファイルから復元

## Statistics

statistics-wins = 勝ち
statistics-losses = 負け
statistics-draws = 引き分け
statistics-best-margin = 最大石差
statistics-streak = 連勝中
statistics-best-streak = 最多連勝
statistics-none = まだ対局がありません
statistics-note = 対局は最初の結果で1回だけ数えます。ハンデ戦、読み込んだ棋譜、ふたりの対局は、どのレベルの成績にも入りません。
reset-statistics = 成績をリセット

## History and sharing

paste = 棋譜を貼り付け
open-file = 棋譜ファイルを開く
history-none = 終わった対局がここに並びます。
history-count = { $games }局
history-players = { $dark } 対 { $light }
history-subtitle = { $outcome }・{ $date }
history-unfinished = 未終局
history-newer = 新しい対局
history-older = 古い対局
history-position = 局面
history-accuracy = 正確さ { $dark }・{ $light }
collections = 棋譜集
pasted-games = 貼り付け
delete-collection = 棋譜集を削除
ask-delete-collection-title = この棋譜集を削除しますか？
ask-delete-collection-body = 中の棋譜はメモや検討結果とともにすべて消え、元に戻せません。
ask-delete-collection-confirm = 削除
search = 検索
search-player = 対局者
search-event = 大会
search-year = 年
search-opening = 定石
search-position = この局面（回転・反転を含む）になった対局
search-none = 該当する対局はありません。
share = 共有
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
copied-body = 棋譜をクリップボードにコピーしました。

## Replay and review

replay = 棋譜再生
first = 最初
previous = 前へ
next = 次へ
last = 最後
stop = 中止
delete = 削除
play-on = ここから打ち継ぐ
play-on-brief = 成績には入りません
replay-start = 開始局面
replay-move =
    { $side ->
        [dark] { $number }手目 黒{ $square }
       *[light] { $number }手目 白{ $square }
    }
review-graded = { $played }・{ $grade }
grade-forced = この一手
grade-dealt = 自動
review-dealt = 自動で打たれた手なので、評価しません。
grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
loss-estimate = ≈{ $whole }.{ $tenth }
review-better = { $square }なら{ $loss }石得でした。
review-played = 実戦：{ $square }
review-best = 推奨：{ $square }
review-line = 最善進行：{ $line }。
review-accuracy = 正確度{ $percent }%
review-accuracy-of =
    { $side ->
        [dark] 黒の正確度
       *[light] 白の正確度
    }
review-accuracy-note = 最善手の正確度は100%で、4石損するごとに半分になります。
turning-point = 勝負の分かれ目
review-moves = 一手ごとの石損
review-moves-note = ≈は推定値です。それ以外は終局まで読み切った値です。
review-running = 検討中…
review-mistakes = 見直す悪手は{ $count }手です。
review-puzzles = この対局から問題を{ $count }問作りました。
review-whose = あなたはどちらでしたか？
review-neither = どちらでもない
review-punished = { $square }のあと：{ $line }
next-mistake = 次の悪手
show-why = 理由
try-again = やり直す

## Reasons

reason-only-move = ここしか打てません。
reason-wins = 読み切りで{ $discs }石勝ちです。
reason-draws = 読み切りで引き分けです。
reason-takes-corner = 隅を取る手です。
reason-forces-pass = 相手をパスさせる手です。
reason-few-moves = 相手の打てる場所を{ $moves }か所に絞ります。
reason-quiet = 内側の石だけを返す中割りです。
reason-loses = 読み切りで{ $discs }石負けです。
reason-only-draws = 読み切りで引き分け止まりです。
reason-gives-corner = 隅{ $corner }を相手に与えます。
reason-misses-corner = 隅{ $corner }を取り逃しています。
reason-beside-corner = 空いている隅{ $corner }の隣です。
reason-wall = { $discs }石の壁を作ります。
reason-many-moves = 相手の打てる場所が{ $fewer }か所ではなく{ $moves }か所になります。
reason-wins-corner = { $ahead }手先で隅{ $corner }を取れます。
reason-guards-corner = 隅{ $corner }を相手に取らせません。
reason-no-safe-reply = 手得です。相手はどこに打っても隅が危なくなります。
reason-wedges = 辺の相手の石の間に割り込みます。
reason-gains-stable = もう返されない確定石が{ $discs }個増えます。
reason-keeps-parity = { $squares }マスの奇数空きで、手止まりを打てます。
reason-takes-quiet = 相手が中割りできる場所に先着します。
reason-denies-access = 相手の{ $square }の中割りを消します。
reason-gains-access = 次に{ $square }へ打てるようになります。
reason-fewest-moves = 相手の打てる場所を最少の{ $moves }か所にします。
reason-keeps-most-moves = どう応じられても、打てる場所が{ $moves }か所以上残ります。
reason-no-quiet-reply = 相手に中割りを与えません。
reason-smallest-frontier = 空きマスに接する自分の石が最少の{ $discs }個です。
reason-loses-corner = { $ahead }手先で隅{ $corner }を取られます。
reason-misses-later-corner = 隅{ $corner }を取る手順を逃しています。
reason-runs-out = やがて打てる場所がなくなり、パスになります。
reason-runs-out-of-safe = やがて隅が危なくなる手しか残りません。
reason-allows-wedge = 辺の{ $square }に割り込まれます。
reason-unbalanced-edge = 隅{ $corner }の隣にウイングを作ります。
reason-loses-parity = { $square }の手止まりを相手に打たれます。
reason-wastes-tempo = 余裕手を使ってしまい、{ $square }に先着されます。
reason-loses-square = 相手に{ $square }へ先着されます。
reason-gives-quiet = 相手に{ $square }の中割りを与えます。
reason-misses-access = { $square }に打てるようにする機会を逃しています。
reason-gives-stable = { $ahead }手先で相手の確定石が{ $instead }個ではなく{ $discs }個になります。
reason-misses-stable = { $ahead }手先で自分の確定石が{ $instead }個ではなく{ $discs }個になります。
reason-keeps-few-moves = { $reply }の後、打てる場所が{ $instead }か所ではなく{ $moves }か所になります。
reason-keeps-few-later = { $ahead }手先で打てる場所が{ $instead }か所ではなく{ $moves }か所になります。
reason-many-moves-later = { $ahead }手先で相手の打てる場所が{ $instead }か所ではなく{ $moves }か所です。
reason-flips-frontier = 外側の石を{ $instead }個ではなく{ $discs }個返します。

## Puzzles and lessons

show-answer = 答えを見る
continue = 次へ
finish = おわり
next-puzzle = 次の問題
exercise-right = 正解！
exercise-wrong = ちがいます。もう一度
exercise-answer = 正解は{ $squares }
puzzle-starter = 勝てる手はひとつだけ。ほかはすべて負けです。
puzzle-starter-done = 双方最善なら、勝てるのはこの手だけです。
puzzle-own = あなたの対局からの出題です。最善手は？
puzzle-own-done = 実戦の手より良い手です。
puzzles-none = 今は問題がありません
puzzles-none-body = 対局を検討すると、あなたの悪手が新しい問題になります。
puzzles-next-soon = 次の復習は1時間以内です。
puzzles-next-hours = 次の復習は{ $hours }時間後です。
puzzles-next-days = 次の復習は{ $days }日後です。
lesson-done = クリア
lesson-step = { $title }・{ $step }/{ $steps }
lesson-rules = ルール
lesson-rules-brief = 挟む、返す、パスする
lesson-corners = 隅
lesson-corners-brief = 返されない確定石
lesson-beside-corners = 隅の隣
lesson-beside-corners-brief = 隅を与えてしまうX打ちとC打ち
lesson-mobility = 打てる場所
lesson-mobility-brief = 石の数より選べる手の数
lesson-walls = 中割り
lesson-walls-brief = 内側に打ち、壁を作らない
lesson-counting = 終盤
lesson-counting-brief = 数えて勝ち切る
goal-trap-a-line = 点をタップして、置く石と自分の石で相手の石を挟みましょう。
goal-trap-a-line-done = 挟んだ石はすべて自分の色に返ります。
goal-trap-several-lines = 一度に2方向以上を挟む手を探しましょう。
goal-trap-several-lines-done = どの方向でも、挟んだ石はすべて返ります。
goal-force-a-pass = 相手の打てる場所をなくす手を探しましょう。
goal-force-a-pass-done = 相手はパスし、もう一度あなたの番です。
goal-end-the-game = どちらも打てなくなる手を探しましょう。
goal-end-the-game-done = 終局です。空きマスは勝者の石に数えます。
goal-take-a-corner = 隅を取りましょう。
goal-take-a-corner-done = 隅は挟めないので、最後まであなたの石です。
goal-grow-from-a-corner = 自分の隅から辺に沿って石を伸ばしましょう。
goal-grow-from-a-corner-done = 隅から切れ目なく続く石は確定石です。
goal-offer-no-corner = 相手に隅を取らせない手を探しましょう。
goal-offer-no-corner-done = 打つ前に、相手がどこに打てるようになるか確かめましょう。
goal-avoid-the-diagonal = 空いている隅の斜め隣（X）を避けて打ちましょう。
goal-avoid-the-diagonal-done = そこに置いた石は、相手が隅を取る足がかりになります。
goal-avoid-beside-corners = 空いている隅の隣をすべて避けて打ちましょう。
goal-avoid-beside-corners-done = 隅の隣の辺のマス（C）も危険です。
goal-win-a-corner = 相手が隅の隣にいます。隅を取る準備をしましょう。
goal-win-a-corner-done = 相手がどう応じても、次に隅を取れます。
goal-leave-fewest-moves = 相手の打てる場所をできるだけ減らしましょう。
goal-leave-fewest-moves-done = 選べる手が少ないと、やがて悪手を打つしかなくなります。
goal-leave-only-bad-moves = 相手が空いている隅の隣にしか打てないようにしましょう。
goal-leave-only-bad-moves-done = 打てる限りパスはできないので、悪手でも打つしかありません。
goal-play-quietly = 空きマスに接していない石だけを返しましょう。
goal-play-quietly-done = 内側の石を返しても、相手の打てる場所は増えにくいのです。
goal-keep-the-frontier-small = 空きマスに接する自分の石をできるだけ少なくしましょう。
goal-keep-the-frontier-small-done = 壁を作ると相手の手が増え、自分の手はなくなります。
goal-count-to-win = 最後まで頭の中で打って、勝てる手を選びましょう。
goal-count-to-win-done = 最後にものを言うのは石の数だけです。

## How to play

help-rules-title = ルール
help-aim = 終局時に自分の色の石が多いほうが勝ちです。黒が先手で、交互に打ちます。
help-start-diagram = 開始局面。点は黒が打てる4か所です。
help-moving = 置く石と盤上の自分の石で、相手の石を縦・横・斜めのいずれかに挟むように打ちます。挟んだ石はすべて自分の色に返ります。
help-before-diagram = 白が輪のあるd6に打つと…
help-after-diagram = …2方向の石が一度に返ります。
help-passing-title = パス
help-passing = 打つときは必ず1石以上返します。返せる場所がなければパスとなり、相手が続けて打ちます。パスはアプリが自動で行い、お知らせします。打てる場所があるときはパスできません。
help-pass-diagram = 黒は打てないので、白が続けて打ちます。
help-scoring-title = 勝敗
help-scoring = 盤が埋まっていなくても、どちらも打てなくなれば終局です。石の多いほうが勝ちで、空きマスも勝者の石に数えます。40–20で4マス空きなら44–20と記録します。同数なら32–32の引き分けです。
help-strategy-title = 勝つコツ
help-corners = 隅の石は決して返されません。そこから辺に沿って続く石も確定石になります。
help-beside-corners = 空いている隅の隣の3マスに打つと、隅を取られやすくなります。特に危険なのが斜め隣のX打ちです。相手に先に打たせましょう。
help-corners-diagram = 輪のマスを狙い、×のマスには気をつけましょう。
help-mobility = 終盤までは、石が多くてもあまり意味がありません。自分の打てる場所を多く、相手の打てる場所を少なく保てば、相手は良い手がなくなります。
help-walls = 外側の石をたくさん返すより、内側の石を少しだけ返しましょう。自分の石で壁を作ると、相手の手が増え、自分の手はなくなります。
help-counting = 残り数マスになったら、コツより数えることが大切です。打つ順番をひとつずつ頭の中で試し、どちらの石が多く残るか確かめましょう。
help-levels-title = レベル
help-rookie = 初心者のように石を欲張り、隅を見落とします。はじめての日でも勝てます。
help-casual = 1手先を読みます。隅が良いことは知っていますが、甘い手も打ちます。
help-club = 3手先を読み、うっかりした手を見逃しません。
help-strong = 隅と打てる場所の数を重視し、最長1秒かけて深く読みます。
help-master = 深く読み、少なくとも最後の14手は完璧に打ちます。
help-keyboard-title = キーボード操作
help-keyboard = 矢印キーでマスを選び、Enterで打ちます。Spaceで次の打てるマスへ移ります。Uで待った、Rで進める、Hでヒント、Nで新規対局、Mでホーム、Escで戻ります。

## About

about-version = Reversi { $version }
about-privacy = リバーシはオフラインで動きます。アカウントも権限も不要で、広告やトラッキングもありません。
about-licence = MITライセンスまたはApache License 2.0のどちらかを選べる自由ソフトウェアです。翻訳はAIモデルによるものです。
about-games = 定石の統計とコンピューターの学習に使った局面は、Fédération Française d’OthelloのWTHOR棋譜によります。
about-libraries = ライブラリとライセンス
licence-libraries = ライブラリ{ $count }件
licence-text = ライセンス本文
privacy = プライバシーポリシー
privacy-collected-title = 収集する情報
privacy-collected = ありません。リバーシはネットワークに接続せず、アカウント、広告、アクセス解析、クラッシュレポートもありません。
privacy-kept-title = 端末に保存する情報
privacy-kept = 対局、入力または読み込んだ名前、学習の進み具合、設定です。スマートフォンからアプリを削除すると消えます。
privacy-shared-title = 端末の外に出る情報
privacy-shared = あなたが共有した棋譜と保存したバックアップだけが、選んだ場所に送られます。端末のバックアップ機能がオンの場合は、その提供者の規約に従ってリバーシのデータが含まれることがあります。
privacy-read-title = クリップボードとファイル
privacy-read = クリップボードは貼り付けを押したときだけ、ファイルはあなたが選ぶかリバーシに送ったときだけ読み取ります。
privacy-contact-title = お問い合わせ

## Saving, backups and imports

saving-failed = 保存できませんでした。
cause-disk-full = 空き容量がありません。
cause-read-only = データフォルダに書き込めません。
cause-newer = 新しいバージョンのデータのため、変更せずに残しています。アプリを更新してください。
set-aside = ほかの方法
cause-in-use = ほかのプログラムがデータを使用中です。
cause-bad-backup = ファイルが壊れているか、リバーシのバックアップではありません。
cause-other = 原因：{ $detail }
recovered-title = データが壊れていました
recovered-body =
    { $games ->
        [0] 終わった対局は復旧できませんでした。
       *[other] { $games }局を復旧しました。
    }壊れたファイルは新しいファイルの隣に残してあります。
fault-title = 問題が発生しました
file-failed = ファイルを使えませんでした
backup-failed = バックアップできませんでした
restore-failed = 復元できませんでした
restored-title = 復元しました
restored-body =
    { $games ->
        [0] すべての対局がすでにありました。
       *[other] { $games }局を追加しました。
    }
restored-open = 途中の対局を{ $games }局追加しました。
restore-adds =
    追加されるもの
    対局履歴：{ $games }局
    途中の対局：{ $open }局
    問題：{ $puzzles }問
importing = 読み込み中…
restoring = 復元中…
backing-up = バックアップ中…
imported-title = 棋譜を読み込みました
imported-added = { $games }局を対局履歴に追加しました。
imported-known = { $games }局はすでにありました。
imported-skipped = { $games }局は読み込めませんでした。
import-correct = 修正する
import-failed = 読み込めませんでした
import-in-game = { $game }局目：{ $cause }
import-too-large = ファイルが{ $megabytes } MBを超えています。
import-too-deep = ファイルの入れ子が深すぎます。
import-too-many = ファイルの対局数が多すぎます。
import-empty = 中身が空です。
import-unrecognised = 棋譜が見つかりません。f5d6c3のような棋譜、局面、GGF・SGF・PGN・Othello Quest・WTHORのファイルを読み込めます。
import-not-reversi = リバーシではなく、別のゲームの棋譜です。
import-board-size = 盤が{ $size }×{ $size }です。対応しているのは8×8だけです。
import-cut-off = ファイルが途中で切れています。
import-damaged = ファイルが壊れています：{ $detail }
import-illegal = { $number }手目の{ $square }には打てません。
import-needless-pass = { $number }手目はパスですが、打てる場所があります。
import-missing-side = 局面に手番がありません。64マスの後にXかOを付けてください。
import-square-count = 局面には64マス必要ですが、{ $squares }マスあります。
import-bad-variation = 変化の{ $number }手目の{ $square }には打てません。
import-too-many-moves = 棋譜と変化の合計が{ $limit }手を超えています。
import-note-too-long = メモが{ $limit }文字を超えています。
import-grid-number = 棋譜用紙に{ $number }がないか、2回書かれています。
import-link-without-moves = このリンクには棋譜が含まれていません。リンクを開き、f5d6c3のような棋譜をコピーして貼り付けてください。

## For screen readers

spoken-board = 盤
spoken-next-move = 次の打てる場所
spoken-empty = 空き
spoken-playable = 空き、打てます、{ $flips }石返し
spoken-last = 直前の手
spoken-hint = おすすめ
spoken-selected = 選択中
spoken-wrong = 避けたい手
spoken-value = 評価値{ $value }
spoken-estimate = 評価値およそ{ $value }
spoken-discs = { $count }石
spoken-move =
    { $side ->
        [dark] 黒が{ $square }に打ち、{ $flipped }を返しました。黒{ $dark }、白{ $light }。
       *[light] 白が{ $square }に打ち、{ $flipped }を返しました。黒{ $dark }、白{ $light }。
    }
spoken-undone = 手を戻しました。
spoken-new-game = 新しい対局です。
spoken-reviewed = 検討が終わりました。
spoken-graph = 形勢グラフ。黒が優勢だった手数：{ $dark }。白が優勢だった手数：{ $light }。

## The analysis board. Five buttons share the width of a small phone.

analysis = 研究盤
analysis-brief = 自由に打って評価値を見る
analyse = 研究
analyse-current = この対局を研究
to-game = 本譜へ
play-best = 最善手
turn = 回転
done = 完了
study-in-variation = 変化・{ $status }
study-exact = 終局まで読み切った値です。
study-depth = { $depth }手読みの推定値（≈）です。
study-variations = 変化とメモ
study-as-played = 本譜
study-note = メモ
note-form = この局面のメモ
note-form-note = 入力すると棋譜と一緒に保存されます。
promote = この変化を先頭にする
delete-variation = この手から先を削除
ask-prune-title = この変化を削除しますか？
ask-prune-body = この手と、その先の手やメモがすべて消えます。
ask-prune-confirm = 削除
study-keep = 対局履歴に保存
study-kept = 対局履歴に保存しました。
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
