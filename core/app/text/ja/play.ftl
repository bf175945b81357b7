## Players

side-dark = 黒
side-light = 白
player-you = あなた
seat-rated = レート戦 · { $rating }
seat-wins = { $wins }勝
level-rookie = 入門
level-casual = 初級
level-club = 中級
level-strong = 上級
level-master = 達人
level-rookie-difficulty = 超かんたん
level-casual-difficulty = かんたん
level-club-difficulty = ふつう
level-strong-difficulty = つよい
level-master-difficulty = 超つよい
level-rating = レートは{ $rating }です。
level-record = { $games }戦{ $wins }勝
level-beaten = 勝利済み
two-players = ふたりで
rated-name = ボット { $rating }
level-rookie-brief = はじめての対局に。
level-casual-brief = 1手先を読みます。
level-club-brief = 3手先を読みます。
level-strong-brief = 隅をねらい、あなたの打てる場所を減らします。
level-master-brief = 手加減なし。
my-level = 自分のレベル
my-level-brief = ぴったりの相手
rating-scale-note = レートはこのアプリ独自のもので、連盟のものではありません。

## The game

game = リバーシ
undo = 待った
redo = 進める
hint = ヒント
new-game = 新規対局
review = 検討
resign = 投了
game-menu = この対局
resign-named = { $name }が投了
refused-taken = そこには石があります。空いたマスを選びましょう。
refused-traps-nothing =
    { $side ->
        [dark] 黒い石で白い石をはさめる場所に打ちましょう。
       *[light] 白い石で黒い石をはさめる場所に打ちましょう。
    }
status-you-passed = パスしました。{ $turn }
status-named-passed = { $name }はパス。{ $turn }
detail-named-no-move = { $name }は打てる場所がありませんでした。
welcome = はじめての人はこちら
spoken-clock = { $side }の残り時間
spoken-low-time = 残り時間は{ $time }です。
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
        [dark] 黒は打てる場所がありませんでした。
       *[light] 白は打てる場所がありませんでした。
    }
detail-you-passed = 打てる場所がないため、パスしました。
detail-opening = 定石：{ $name }
tap-again = もう一度{ $square }をタップすると打ちます。
hint-move = { $square }がおすすめです。

## The result

play-again = もう一局
next-level = { $level }に挑戦
result-empties =
    { $winner ->
        [none] 引き分けでは、空きマスを半分ずつ分けます。
       *[other] 空きマスは勝者の石に数えます。
    }
result-uncounted = この対局は練習でした。
result-streak = このレベルで{ $wins }連勝中です。
result-unrated = この対局でレートは変わりません。
result-rated-before = この対局はすでにレートに反映済みのため、もう一度は反映されません。
rating-replayed-title = レートを修正しました
rating-replayed-body = これまでのレート戦すべてから計算し直し、{ $rating }になりました。
result-rating = レート { $rating }（{ $change }）
result-provisional = はじめは大きく動きます
result-lessons = コツを覚えましょう
record = 新記録
record-rating = 自己最高です
record-first-win = { $level }に初勝利
record-margin = { $level }に過去最大の{ $discs }石差で勝利
record-streak = { $level }に{ $wins }連勝
remark-rookie-beaten = ピヨ！じょうずだね。
remark-rookie-winning = 勝ったの？やったあ！もう一回やる？
remark-rookie-drawing = はんぶんこ！なかよしだね。
remark-casual-beaten = ぴょんと先をこされちゃった。
remark-casual-winning = ぴょんぴょん、お先に！もう一回やる？
remark-casual-drawing = ひげ一本の差もないね！
remark-club-beaten = キツネのぼくが化かされるなんて！
remark-club-winning = ワナをしかけるのが好きなんだ。見つけられる？
remark-club-drawing = 化かし合いは引き分けだね。
remark-strong-beaten = うーむ。見事だ。
remark-strong-winning = のっしのっし、最後にぎゅっとな。
remark-strong-drawing = よくふんばった。たいしたものだ。
remark-master-beaten = ホウ、お見事。勉強になったよ。
remark-master-winning = どの対局にも学びがある。いっしょに見てみよう。
remark-master-drawing = まったくの互角。めったにできないことだよ。
remark-rated-beaten = ピピッ！強くなっていますね。
remark-rated-winning = ピピッ！ワタシの勝ち。もう一局？
remark-rated-drawing = ピピッ！ぴったり互角です。

## New game

start = 対局開始
new-player = あなたの石
new-options = オプション
new-with = いっしょに遊ぶ人
new-swap = 色を入れ替え
new-name-dark = 黒を打つ人
new-name-light = 白を打つ人
new-no-clock = 時間制限なし
rating-afresh-body = レートはここから再スタートします。対局は残ります。
new-start = 開始局面
new-start-standard = 通常
new-start-random = ランダム
new-start-handicap = ハンデ
new-start-random-note = 序盤の数手を自動で進め、互角の局面から始めます。
new-start-handicap-note = ハンデ戦は練習用です。
new-corners = 隅の数
new-corners-for = もらう側
new-rating = 強さ
new-rated = レート戦
new-rated-brief = この対局でレートが変わります
new-clock = 持ち時間
new-clock-off = なし
new-clock-custom = カスタム
new-clock-both = { $minutes }分+{ $seconds }秒
new-minutes-value = { $value }分
new-increment = 1手ごとの加算
new-increment-value = { $value }秒
new-out-of-range = { $least }から{ $most }までの整数にしてください。
first-rating = どのくらい遊んだことがありますか？
first-rating-body = だいたいで大丈夫。これからは「自分のレベル」が結果に合わせて変わります。
experience-new = ほとんどない
experience-new-brief = ルールを覚えたばかり
experience-casual = 少し
experience-casual-brief = 隅が大事だと知っている
experience-experienced = たくさん
experience-experienced-brief = 石の数より打てる場所を数える

## Questions

ask-delete-title = この対局を削除しますか？
ask-delete-body = 棋譜と成績から消え、元に戻せません。
ask-delete-confirm = 削除
ask-abandon-title = この対局を削除しますか？
ask-abandon-body = まだ終わっていません。削除すると再開できません。
ask-abandon-confirm = 削除
ask-abandon-rated = 進行中のレート戦です。削除すると負けになります。
ask-resign-title = 投了しますか？
ask-resign-body = この対局は負けで終わります。
ask-resign-rated = この対局は負けで終わり、レートが下がります。
ask-resign-friend = ここで終わり、{ $name }の勝ちになります。
ask-resign-confirm = 投了する
ask-unrate-body = 助けを使うと、この対局でレートは変わりません。
ask-hint-title = ヒントを見ますか？
ask-hint-confirm = ヒントを見る
ask-undo-title = 一手戻しますか？
ask-undo-confirm = 待った
ask-values-title = それぞれの手の評価値を見ますか？
ask-values-confirm = 評価値を表示
ask-analysis-title = この対局を今すぐ研究しますか？
ask-analysis-confirm = 研究
ask-restore-title = このバックアップを復元しますか？
ask-restore-body = 対局と記録はそれぞれの持ち主に加わり、設定は置き換わります。今ある対局は消えません。
ask-restore-confirm = 復元
ask-set-aside-title = データを退避しますか？
ask-set-aside-body = アプリがすでに最新なら、ファイルが壊れています。ファイルは残し、読み取れた対局をすべて引き継いで続けます。
ask-set-aside-confirm = 退避
ask-reset-title = 成績をリセットしますか？
ask-reset-body = すべてのレベルの成績と、ふたりの対戦成績が0に戻ります。棋譜とレートは残ります。
ask-reset-confirm = リセット

## The tabs

menu = 戻る
tab-play = 遊ぶ
tab-learn = 学ぶ
tab-games = 棋譜
tab-you = あなた
more-options = その他
other-games = 途中の対局がほかに{ $games }局
delete-game-of = { $players }を削除
setup = 設定
about = このアプリについて

## The people who share a phone

players = だれが遊びますか？
player = 名前と動物
switch-player = { $name }がプレイ中。プレイヤーを切り替え
switch-failed = プレイヤーを切り替えられませんでした
add-player = プレイヤーを追加
add-player-brief = 家族や友だちと使うときに
add = 追加
edit-player = { $name }を編集
player-name = 名前
player-new-name = 新しいプレイヤーの名前
player-name-taken = その名前はもう使われています。
player-own-name = あなたの名前
player-own-name-note = これまでの記録は、あなたのものとして残ります。
delete-player = このプレイヤーを削除
ask-delete-player-title = { $name }を削除しますか？
ask-delete-player-body = この人の棋譜、メモ、成績、レート、レッスン、問題、連続記録が消え、元に戻せません。ほかのプレイヤーとの対局は残ります。
identify = だれの対局ですか？
identify-named = { $name }はだれですか？
identify-me = 自分
identify-another = ほかの人
identify-note = 同じ人の対局はひとつにまとめ、ほかの人の対局は別に残します。
animal-cat = ネコ
animal-dog = イヌ
animal-frog = カエル
animal-panda = パンダ
animal-pig = ブタ
animal-mouse = ネズミ
