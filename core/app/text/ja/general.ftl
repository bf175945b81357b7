### Japanese, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

sentences = { $first }{ $second }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日

## Setup

setup-playing = 対局
setup-dots = 打てる場所に点を表示
setup-values = 評価値を表示
setup-values-brief = それぞれの手の予想石差
setup-opening-names = 定石名を表示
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
setup-speed-normal = ふつう
setup-speed-fast = 速い
setup-sounds = 効果音
setup-haptics = 振動
language = 言語
language-brief = システムの設定で選びます
language-name = 日本語
setup-data = データ
setup-data-note = バックアップにはすべての対局・記録・設定が入り、AndroidでもiPhoneでも開けます。
back-up = ファイルにバックアップ
restore = ファイルから復元

## About

about-version = Reversi { $version }
about-privacy = リバーシはオフラインで動きます。アカウントも権限も不要で、広告やトラッキングもありません。
about-licence = MITライセンスまたはApache License 2.0のどちらかを選べる自由ソフトウェアです。翻訳はAIモデルによるものです。
about-games = 定石の統計とコンピューターの学習に使った局面は、Fédération Française d’OthelloのWTHOR棋譜によります。
speed-test = 速度テスト
speed-brief = コンピューターの探索速度を数秒間測ります。何も送信しません。
speed-running = 測定中…
speed-share = 結果をコピー・共有
speed-midgame = 中盤：毎秒{ $speed }ノード
speed-endgame = 終盤：毎秒{ $speed }ノード
speed-nodes = ノード数：{ $nodes }
speed-code = ベクトル命令：{ $name }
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
delete-failed = 削除できませんでした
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
    }壊れたファイルは新しいファイルのとなりに残してあります。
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
restore-adds = 追加されるもの
restore-games = 棋譜：{ $count }局
restore-open = 途中の対局：{ $count }局
restore-puzzles = 問題：{ $count }問
importing = 読み込み中…
restoring = 復元中…
upgrading = 対局データを更新中…
backing-up = バックアップ中…
imported-title = 棋譜を読み込みました
imported-added = { $games }局を追加しました。
imported-known = { $games }局はすでにありました。
imported-skipped = { $games }局は読み込めませんでした。
import-correct = 修正する
import-failed = 読み込めませんでした
import-in-game = { $game }局目：{ $cause }
import-too-large = ファイルが{ $megabytes } MBを超えています。
import-too-deep = ファイルの入れ子が深すぎます。
import-too-many = ファイルの対局数が多すぎます。
import-empty = 中身が空です。
import-unrecognised = 棋譜が見つかりません。f5d6c3のような棋譜、局面、GGF・SGF・PGN・CSV・Othello Quest・WTHORのファイルを読み込めます。
import-not-text = テキストファイルではありません。棋譜が入っている場合は、UTF-8で保存し直してください。
import-not-reversi = リバーシではなく、別のゲームの棋譜です。
import-board-size = 盤が{ $size }×{ $size }です。対応しているのは8×8だけです。
import-cut-off = ファイルが途中で切れています。
import-damaged = ファイルが壊れています：{ $detail }
import-illegal = { $number }手目の{ $square }には打てません。
import-needless-pass = { $number }手目はパスですが、打てる場所があります。
import-missing-side = 局面に手番がありません。64マスの後にXかOを付けてください。
import-square-count = 局面には64マス必要ですが、{ $squares }マスあります。
import-too-many-moves = 棋譜と変化の合計が{ $limit }手を超えています。
import-note-too-long = メモが{ $limit }文字を超えています。
import-grid-number = 棋譜用紙に{ $number }がないか、2回書かれています。
import-link-without-moves = このリンクには棋譜が含まれていません。リンクを開き、f5d6c3のような棋譜をコピーして貼り付けてください。

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = 盤
spoken-next-move = 次の打てる場所
spoken-empty = 空き
spoken-playable = 空き、打てます、{ $flips }石返し
spoken-last = 直前の手
spoken-hint = おすすめ
spoken-selected = 選択中
spoken-wrong = 避けたい手
spoken-shown = 注目
spoken-reply = 相手が打てる場所
spoken-stable = 確定石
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
