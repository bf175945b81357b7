## The archive, and files

archive = 大会棋譜集
archive-credit = Fédération Française d’Othelloは、1977年以降の大会棋譜13万局以上をWTHORとして無料公開しています。対戦相手を探して、打ち方を調べられます。
archive-download = 1. ダウンロード
archive-download-how = ブラウザで全棋譜のZIPを入手してください。Reversi自体は通信しません。
archive-address = アドレスを共有
archive-open = 2. ここで開く
archive-open-how = .wtb・.JOU・.TRNのファイルを好きな順に開くこともできます。新しい版からは、増えた分だけを追加します。
imported-names-title = 名前を読み込みました
imported-names = { $count }件の名前を読み込みました。
imported-nameless = 対局者名と大会名には、WTHOR.JOUとWTHOR.TRNも開いてください。
imported-more = ほか{ $count }件。
import-in-file = { $name }：{ $cause }
import-only-names = これは名前の一覧で、棋譜は入っていません。
omitted-day = 「{ $date }」は月日がはっきりしないため、年だけを残しました。
omitted-date = 日付「{ $date }」ははっきりしないため、省きました。
omitted-variation = ルール違反または石の配置があるため、変化の{ $number }手目以降を省きました。
omitted-file = 棋譜がないため、省きました。
zip-too-large = ZIPを展開すると{ $megabytes } MBを超えます。
zip-too-many = ZIPのファイルが{ $limit }個を超えています。
zip-nested = ZIPの中にZIPがあります。先に外側を展開してください。
zip-broken = ZIPが途中で切れているか、壊れています。もう一度ダウンロードしてください。
zip-locked = ZIPにパスワードがあるか、圧縮方式が特殊です。先に展開してください。
zip-empty = ZIPに棋譜がありません。
export = これらの棋譜を書き出す
exporting = 書き出し中…

## Searching

filters = 条件
search-years = 年
search-colour = 色
search-colour-any = 両方
search-colour-dark = 黒
search-colour-light = 白
search-result = 結果
search-result-any = すべて
search-result-won = 勝ち
search-result-drawn = 引き分け
search-result-lost = 負け
search-winner = 勝者
search-winner-any = すべて
search-winner-won = 黒
search-winner-drawn = 引き分け
search-winner-lost = 白
player-page = この相手に備える

## An opponent

years-from = 開始年
years-to = 終了年
their-colour = 相手の色
their-openings = 相手の序盤
their-results = { $games }局・勝率{ $won }%
their-move = { $games }局：相手の勝ち{ $won }%、引き分け{ $drawn }%
their-turn = 相手の番・{ $games }局
their-wait = あなたの番・{ $games }局
their-none = この先の棋譜はありません
their-played = ここで相手が打つ手
their-met = ここで相手が打たれた手
their-note = 勝敗は{ $name }から見たもの、評価値は手番側から見た石差です。
line-games = 棋譜
spoken-share = 棋譜の{ $percent }%
habits = 相手が損をする手
habits-searching = 着手を調べています…
habits-none = よく打つ手に、損な手は見つかりませんでした。
habit-costs = { $number }手目の{ $square }は約{ $discs }石損
habit-often = { $chances }局中{ $games }局
meetings = あなたのレパートリーとの比較
meetings-empty = レパートリーに進行を加えると、相手がどこで外れるかがここに出ます。
meetings-none = あなたの進行で、応手のない手を相手が打ったことはありません。
gap-theirs = 相手は{ $games }局で打っています
practice-game = 練習対局をする
opens-like = { $name }風の序盤

## The repertoire. Four buttons share the width of a small phone.

repertoire = レパートリー
repertoire-brief = 自分の序盤を残して練習
repertoire-of =
    { $side ->
        [dark] 黒のレパートリー
       *[light] 白のレパートリー
    }
repertoire-due = 練習する手：{ $count }
repertoire-this = レパートリーに追加
repertoire-add = 追加
repertoire-remove = 削除
repertoire-drill-it = 練習
repertoire-drill = レパートリーの練習
repertoire-begin = 進行を並べて、追加しましょう
repertoire-in = レパートリーにあります
repertoire-out = まだレパートリーにありません
repertoire-yours = ここでの手：{ $squares }
repertoire-answered = 応手があります
repertoire-unanswered = ここでの手はまだありません
repertoire-either = ここには複数の手があります。今回は{ $square }に進みます。
repertoire-note = 割合はFédération Française d’Othelloの大会棋譜によります。評価値は手番側から見た石差です。
repertoire-open = ファイルから追加
repertoire-paste = 進行を貼り付け
repertoire-export = { $format }で書き出す
repertoire-new = あなたの新しい手は{ $count }手です。
repertoire-no-notes = レパートリーにメモは残りません。残すには「棋譜」でもファイルを開いてください。
repertoire-own-start = 初期配置が異なる棋譜は省きました。
repertoire-full = レパートリーには各色{ $most }手まで入ります。
ask-remove-title = { $square }をレパートリーから削除しますか？
ask-remove-body = この手と、この手からしか進めない手の計{ $count }手を削除します。
gaps = 応手のない、よく打たれる手
gap = { $number }手目の{ $square }に応手なし
gap-share = 対局の{ $percent }%で出そうです
left-you = { $number }手目であなたがレパートリーを外れました
left-you-how = 実戦は{ $square }、準備は{ $squares }でした。
left-them = { $number }手目で{ $name }がレパートリーを外しました
left-them-how = { $square }への応手はまだありません。
left-end = { $number }手目まで、レパートリーの最後まで進みました

## Repairing a score sheet

sheet-score = 最終石数（黒が先）
sheet-fix = 修正
sheet-fixable = 誤りはもっと前かもしれません。「修正」で候補を見られます。
sheet-fixes = 修正の候補
sheet-other-score = { $score }で終わり、入力した石数と合いません。
slip-square = { $number }手目は{ $written }ではなく{ $played }
slip-swapped = { $number }手目と{ $other }手目が逆
slip-missing = { $number }手目の{ $played }が抜けています
slip-extra = { $number }手目の{ $written }は余分です
repair-ends = { $score }で終局します。
repair-legal = これですべての手が打てます。
fix-of = 候補 { $number }/{ $count }
fix-by-hand = 手で直す
fix-other = 次の候補
fix-use = 採用
