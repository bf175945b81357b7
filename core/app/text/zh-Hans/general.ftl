### Simplified Chinese, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

sentences = { $first }{ $second }
percent = { $percent }%
date = { $year }年{ $month }月{ $day }日

## Setup

setup-playing = 对局
setup-dots = 用圆点标出可下位置
setup-values = 显示每手估值
setup-values-brief = 每一手的预计终局子差
setup-opening-names = 显示开局名称
setup-confirm-moves = 落子确认
setup-confirm-moves-brief = 再点一次才落子
setup-face-to-face = 面对面
setup-face-to-face-brief = 把手机平放在桌上，两人对坐
setup-turned = 旋转棋盘
setup-turned-brief = 白方视角，h8 在左上角
setup-look = 外观
setup-appearance = 主题
setup-appearance-system = 跟随系统
setup-appearance-light = 浅色
setup-appearance-dark = 深色
setup-board = 棋盘
setup-board-green = 绿色
setup-board-blue = 蓝色
setup-board-wood = 木纹
setup-board-slate = 石板
setup-speed = 动画
setup-speed-off = 关
setup-speed-slow = 慢
setup-speed-normal = 正常
setup-speed-fast = 快
setup-sounds = 音效
setup-haptics = 振动
language = 语言
language-brief = 在系统设置中选择
language-name = 简体中文
setup-data = 我的数据
setup-data-note = 备份包含所有对局、进度和设置，Android 和 iPhone 均可打开。
back-up = 备份到文件
restore = 从文件恢复

## About

about-version = Reversi { $version }
about-privacy = 本应用可离线使用，无需账号和任何权限，没有广告，也不做跟踪。
about-licence = 这是自由软件，可任选 MIT 许可证或 Apache License 2.0。译文由 AI 模型撰写。
about-games = 开局库的统计数据和电脑学习所用的局面，来自 Fédération Française d’Othello 的 WTHOR 棋谱库。
speed-test = 速度测试
speed-brief = 用几秒钟测量电脑的搜索速度，不会发送任何内容。
speed-running = 正在测量…
speed-share = 复制或分享结果
speed-midgame = 中局：每秒 { $speed } 个节点
speed-endgame = 残局：每秒 { $speed } 个节点
speed-nodes = 节点数：{ $nodes }
speed-code = 向量指令：{ $name }
about-libraries = 第三方库及其许可证
licence-libraries = { $count }个库
licence-text = 许可证全文
privacy = 隐私政策
privacy-collected-title = 收集的信息
privacy-collected = 不收集任何信息。本应用从不联网，没有账号、广告、统计分析或崩溃报告。
privacy-kept-title = 保存在设备上的信息
privacy-kept = 你的对局、输入或导入的名字、学习进度和设置。从手机卸载应用后，这些信息即被删除。
privacy-shared-title = 离开设备的信息
privacy-shared = 只有你分享的棋谱或保存的备份会发送到你选择的位置。如果开启了手机自带的备份，其中可能包含本应用的数据，适用其提供方的条款。
privacy-read-title = 剪贴板和文件
privacy-read = 只有在你点按粘贴时才读取剪贴板，只有在你选择文件或将其发送给本应用时才读取文件。
privacy-contact-title = 联系方式

## Saving, backups and imports

saving-failed = 保存失败。
delete-failed = 删除失败
cause-disk-full = 存储空间已满。
cause-read-only = 无法写入数据文件夹。
cause-newer = 数据来自更新的版本，未作任何改动。请更新应用。
set-aside = 其他办法
cause-in-use = 另一个程序正在使用这些数据。
cause-bad-backup = 文件已损坏，或不是本应用的备份。
cause-other = 原因：{ $detail }
recovered-title = 数据曾经损坏
recovered-body =
    { $games ->
        [0] 未能找回任何已下完的对局。
       *[other] 已找回{ $games }局。
    }损坏的文件保留在新文件旁边。
fault-title = 出了点问题
file-failed = 无法使用该文件
backup-failed = 备份失败
restore-failed = 未恢复任何内容
restored-title = 备份已恢复
restored-body =
    { $games ->
        [0] 其中的对局都已存在。
       *[other] 已添加{ $games }局。
    }
restored-open = 添加了{ $games }局进行中的对局。
restore-adds = 将添加：
restore-games = 对局：{ $count }局
restore-open = 进行中的对局：{ $count }局
restore-puzzles = 习题：{ $count }道
importing = 正在导入…
restoring = 正在恢复…
upgrading = 正在更新对局数据…
backing-up = 正在备份…
imported-title = 棋谱已导入
imported-added = 已添加{ $games }局。
imported-known = 有{ $games }局原本就在。
imported-skipped = 有{ $games }局无法读取。
import-correct = 修改
import-failed = 未导入任何内容
import-in-game = 第{ $game }局：{ $cause }
import-too-large = 文件超过了{ $megabytes } MB。
import-too-deep = 文件嵌套层数过多。
import-too-many = 文件中的对局过多。
import-empty = 内容为空，无法读取。
import-unrecognised = 未找到棋谱。可以读取 f5d6c3 这样的着法、局面，以及 GGF、SGF、PGN、CSV、Othello Quest 和 WTHOR 文件。
import-not-text = 这不是文本文件。如果其中有棋谱，请另存为 UTF-8。
import-not-reversi = 这是其他棋类的棋谱，不是黑白棋。
import-board-size = 棋盘是{ $size }×{ $size }，本应用只支持8×8。
import-cut-off = 文件不完整。
import-damaged = 文件已损坏：{ $detail }
import-illegal = 第{ $number }手{ $square }不合规则。
import-needless-pass = 第{ $number }手是弃权，但当时有棋可下。
import-missing-side = 局面没有注明轮到哪一方。请在64个格子后加上 X 或 O。
import-square-count = 局面需要64个格子，这里有{ $squares }个。
import-too-many-moves = 棋谱及其变化合计超过{ $limit }手。
import-note-too-long = 有一条注释超过{ $limit }个字符。
import-grid-number = 记录纸上缺少数字{ $number }，或该数字出现了两次。
import-link-without-moves = 链接中没有着法。请打开链接，复制 f5d6c3 这样的着法，再粘贴到这里。

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = 棋盘
spoken-next-move = 下一个可落子位置
spoken-empty = 空
spoken-playable = 空，可落子，翻{ $flips }子
spoken-last = 上一手
spoken-hint = 推荐
spoken-selected = 已选中
spoken-wrong = 应避免
spoken-shown = 重点
spoken-reply = 对手能下这里
spoken-stable = 稳定子
spoken-value = 估值{ $value }
spoken-estimate = 估值约{ $value }
spoken-discs = { $count }子
spoken-move =
    { $side ->
        [dark] 黑方下在{ $square }，翻转{ $flipped }。黑{ $dark }，白{ $light }。
       *[light] 白方下在{ $square }，翻转{ $flipped }。黑{ $dark }，白{ $light }。
    }
spoken-undone = 已悔棋。
spoken-new-game = 新对局开始。
spoken-reviewed = 复盘已完成。
spoken-graph = 形势图。黑方领先{ $dark }手，白方领先{ $light }手。
