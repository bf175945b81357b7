### Traditional Chinese, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

sentences = { $first }{ $second }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日

## Setup

setup-playing = 對局
setup-dots = 用圓點標出可下位置
setup-values = 顯示每手估值
setup-values-brief = 每一手預估的終局子差
setup-opening-names = 顯示開局名稱
setup-confirm-moves = 落子確認
setup-confirm-moves-brief = 再點一次才落子
setup-face-to-face = 面對面
setup-face-to-face-brief = 手機平放桌上，兩人對坐
setup-turned = 旋轉棋盤
setup-turned-brief = 白方視角，h8在左上角
setup-look = 外觀
setup-appearance = 主題
setup-appearance-system = 系統
setup-appearance-light = 淺色
setup-appearance-dark = 深色
setup-board = 棋盤
setup-board-green = 綠色
setup-board-blue = 藍色
setup-board-wood = 木紋
setup-board-slate = 石板
setup-speed = 動畫
setup-speed-off = 關
setup-speed-slow = 慢
setup-speed-normal = 正常
setup-speed-fast = 快
setup-sounds = 音效
setup-haptics = 觸覺回饋
language = 語言
language-brief = 請在系統設定中選擇
language-name = 繁體中文
setup-data = 我的資料
setup-data-note = 備份包含所有對局、進度和設定，在 Android 和 iPhone 上都能開啟。
back-up = 備份到檔案
restore = 從檔案回復

## About

about-version = 黑白棋 { $version }
about-privacy = 黑白棋可離線使用，不需要帳號或任何權限，沒有廣告，也不會追蹤你。
about-licence = 這是自由軟體，你可以選擇依 MIT 授權條款或 Apache License 2.0 使用。譯文由 AI 模型撰寫。
about-games = 開局庫的統計數字，以及電腦學習所用的盤面，來自 Fédération Française d’Othello 的 WTHOR 棋譜庫。
speed-test = 速度測試
speed-brief = 花幾秒鐘測量電腦的搜尋速度，不會傳送任何內容。
speed-running = 測量中…
speed-share = 複製或分享結果
speed-midgame = 中局：每秒 { $speed } 個節點
speed-endgame = 尾局：每秒 { $speed } 個節點
speed-nodes = 節點數：{ $nodes }
speed-code = 向量指令：{ $name }
about-libraries = 程式庫及其授權條款
licence-libraries = { $count }個程式庫
licence-text = 授權條款全文
privacy = 隱私權政策
privacy-collected-title = 蒐集的資料
privacy-collected = 完全不蒐集。黑白棋從不連上網路，也沒有帳號、廣告、使用分析或當機回報。
privacy-kept-title = 留在裝置上的資料
privacy-kept = 你的對局、輸入或匯入的姓名、學習進度和設定。從手機移除這個 App 時，這些資料會一併刪除。
privacy-shared-title = 離開裝置的資料
privacy-shared = 只有你分享的棋譜或儲存的備份，而且只會送到你選擇的地方。如果開啟了手機內建的備份功能，其中可能包含黑白棋的資料，並適用該服務供應商的條款。
privacy-read-title = 剪貼簿與你的檔案
privacy-read = 只有在你按下「貼上」時，黑白棋才會讀取剪貼簿；只有在你選取檔案或把檔案傳給黑白棋時，才會讀取該檔案。
privacy-contact-title = 聯絡方式

## Saving, backups and imports

saving-failed = 儲存失敗。
delete-failed = 刪除失敗
cause-disk-full = 儲存空間已滿。
cause-read-only = 無法寫入資料夾。
cause-newer = 資料來自較新版本的黑白棋，並未更動。請更新 App。
set-aside = 其他選項
cause-in-use = 另一個程式正在使用這些資料。
cause-bad-backup = 檔案已損毀，或不是黑白棋的備份。
cause-other = 原因：{ $detail }
recovered-title = 你的資料曾經損毀
recovered-body =
    { $games ->
        [0] 沒能救回任何已下完的對局。損毀的檔案保留在新檔案旁。
       *[other] 已救回{ $games }局。損毀的檔案保留在新檔案旁。
    }
fault-title = 發生錯誤
file-failed = 無法使用這個檔案
backup-failed = 備份失敗
restore-failed = 沒有回復任何資料
restored-title = 已回復備份
restored-body =
    { $games ->
        [0] 其中的對局都已經在這裡了。
       *[other] 已加入{ $games }局。
    }
restored-open = 已加入{ $games }局進行中的對局。
restore-adds = 將會加入：
restore-games = 對局：{ $count }局
restore-open = 進行中的對局：{ $count }局
restore-puzzles = 題目：{ $count }道
importing = 匯入中…
restoring = 回復中…
upgrading = 正在更新對局資料…
backing-up = 備份中…
imported-title = 已匯入棋譜
imported-added = 已加入{ $games }局。
imported-known = 有{ $games }局原本就在。
imported-skipped = 有{ $games }局無法讀取。
import-correct = 修正
import-failed = 沒有匯入任何棋譜
import-in-game = 第{ $game }局：{ $cause }
import-too-large = 檔案超過{ $megabytes } MB。
import-too-deep = 檔案的巢狀層數太多。
import-too-many = 檔案中的對局太多。
import-empty = 內容是空的，沒有東西可以讀取。
import-unrecognised = 找不到棋譜。可以讀取的有 f5d6c3 這類棋步、盤面，以及 GGF、SGF、PGN、CSV、Othello Quest 和 WTHOR 檔案。
import-not-text = 這不是文字檔。如果裡面有棋譜，請另存為 UTF-8。
import-not-reversi = 這是其他棋類的棋譜，不是黑白棋。
import-board-size = 棋盤是{ $size }×{ $size }，但這裡只支援8×8。
import-cut-off = 檔案不完整。
import-damaged = 檔案已損毀：{ $detail }
import-illegal = 第{ $number }手{ $square }不合規則。
import-needless-pass = 第{ $number }手是虛手，但當時有位置可下。
import-missing-side = 盤面沒有註明輪到哪一方。請在64格之後加上 X 或 O。
import-square-count = 盤面需要64格，這裡有{ $squares }格。
import-too-many-moves = 棋譜連同變化超過{ $limit }手。
import-note-too-long = 有一則筆記超過{ $limit }個字。
import-grid-number = 記錄紙上少了數字{ $number }，或它出現了兩次。
import-link-without-moves = 連結裡沒有棋步。請開啟連結，複製 f5d6c3 這類棋步，再貼到這裡。

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = 棋盤
spoken-next-move = 下一個可下的位置
spoken-empty = 空格
spoken-playable = 空格，可以下，翻{ $flips }子
spoken-last = 上一手
spoken-hint = 建議
spoken-selected = 已選取
spoken-wrong = 應避開
spoken-shown = 重點
spoken-reply = 對手能下這裡
spoken-stable = 穩定子
spoken-value = 估值{ $value }
spoken-estimate = 估值約{ $value }
spoken-discs = { $count }子
spoken-move =
    { $side ->
        [dark] 黑方下{ $square }，翻轉{ $flipped }。黑{ $dark }，白{ $light }。
       *[light] 白方下{ $square }，翻轉{ $flipped }。黑{ $dark }，白{ $light }。
    }
spoken-undone = 已悔棋。
spoken-new-game = 新對局開始。
spoken-reviewed = 覆盤完成。
spoken-graph = 形勢圖。黑方領先{ $dark }手，白方領先{ $light }手。
