## The archive, and files

archive = 比赛棋谱库
archive-credit = Fédération Française d’Othello 收集了1977年以来的13万多局比赛棋谱，以 WTHOR 之名免费提供。有了它，就能查找对手，看看对方怎么下。
archive-download = 1. 下载
archive-download-how = 请用浏览器下载完整的 ZIP。Reversi 本身从不联网。
archive-address = 分享网址
archive-open = 2. 在这里打开
archive-open-how = 也可以按任意顺序打开单个 .wtb、.JOU 和 .TRN 文件。新版棋谱库只会添加新增内容。
imported-names-title = 已导入名称
imported-names = 读取了{ $count }个名称。
imported-nameless = 要显示棋手和赛事，请再打开 WTHOR.JOU 和 WTHOR.TRN。
imported-more = 另有{ $count }项。
import-in-file = { $name }：{ $cause }
import-only-names = 这是名称列表，没有棋谱。
omitted-day = “{ $date }”的月和日不明确，只保留了年份。
omitted-date = 日期“{ $date }”不明确，已略去。
omitted-variation = 有一个变化从第{ $number }手起不合规则或另行摆子，已略去。
omitted-file = 没有棋谱，已略去。
zip-too-large = ZIP 解压后超过 { $megabytes } MB。
zip-too-many = ZIP 中的文件超过{ $limit }个。
zip-nested = ZIP 里还有 ZIP，请先解压外层。
zip-broken = ZIP 不完整或已损坏，请重新下载。
zip-locked = ZIP 设有密码或压缩方式特殊，请先解压。
zip-empty = ZIP 中没有棋谱。
export = 导出这些对局
exporting = 正在导出…

## Searching

filters = 筛选
search-years = 年份
search-colour = 执子
search-colour-any = 不限
search-colour-dark = 黑方
search-colour-light = 白方
search-result = 结果
search-result-any = 不限
search-result-won = 胜
search-result-drawn = 和
search-result-lost = 负
search-winner = 胜方
search-winner-any = 不限
search-winner-won = 黑方
search-winner-drawn = 和棋
search-winner-lost = 白方
player-page = 针对这位棋手备战

## An opponent

years-from = 起始年份
years-to = 截止年份
their-colour = 对手执子
their-openings = 对手的开局
their-results = { $games }局，胜率{ $won }%
their-move = { $games }局：对手胜{ $won }%，和{ $drawn }%
their-turn = 轮到对手 · { $games }局
their-wait = 轮到你 · { $games }局
their-none = 对手没有从这里继续的对局
their-played = 对手在这里的下法
their-met = 对手在这里遇到过的下法
their-note = 胜负以{ $name }为准，估值是行棋方的子差。
line-games = 对局
spoken-share = 占{ $percent }%的对局
habits = 对手亏子的地方
habits-searching = 正在检查对手的着法…
habits-none = 常下的着法中没有发现亏子的。
habit-costs = 第{ $number }手{ $square }约亏{ $discs }子
habit-often = { $chances }局中下了{ $games }次
meetings = 对照你的开局准备
meetings-empty = 把变化加入开局准备后，这里会显示对手在哪里走出你的准备。
meetings-none = 在你的变化中，对手没有下过你无法应对的着法。
gap-theirs = 对手下过{ $games }次
practice-game = 下一局练习
opens-like = 开局模仿{ $name }

## The repertoire. Four buttons share the width of a small phone.

repertoire = 开局准备
repertoire-brief = 保存并练习自己的开局
repertoire-of =
    { $side ->
        [dark] 执黑的开局准备
       *[light] 执白的开局准备
    }
repertoire-due = 待练着法：{ $count }
repertoire-this = 加入开局准备
repertoire-add = 加入
repertoire-remove = 移除
repertoire-drill-it = 练习
repertoire-drill = 练习开局准备
repertoire-begin = 摆出一个变化，再加入
repertoire-in = 已在开局准备中
repertoire-out = 还不在开局准备中
repertoire-yours = 这里你下{ $squares }
repertoire-answered = 你已有应手
repertoire-unanswered = 这里还没有你的应手
repertoire-either = 这里你有几种下法，这次下{ $square }。
repertoire-note = 比例来自 Fédération Française d’Othello 的比赛棋谱，估值是行棋方的子差。
repertoire-open = 从文件加入变化
repertoire-paste = 粘贴变化
repertoire-export = 导出为 { $format }
repertoire-new = 有{ $count }手你的新着法。
repertoire-no-notes = 开局准备不保存笔记。如需保留，请在“对局”中也打开该文件。
repertoire-own-start = 已略去起始局面不同的对局。
repertoire-full = 每种颜色最多可保存{ $most }手。
ask-remove-title = 从开局准备中移除{ $square }？
ask-remove-body = 将移除这一手及只能由它走到的着法，共{ $count }手。
gaps = 常见但你还没有应手的着法
gap = 第{ $number }手{ $square }没有应手
gap-share = 预计出现在你{ $percent }%的对局中
left-you = 你在第{ $number }手走出了开局准备
left-you-how = 你下了{ $square }，准备的是{ $squares }。
left-them = { $name }在第{ $number }手走出了你的开局准备
left-them-how = 你对{ $square }还没有应手。
left-end = 对局按你的开局准备走到了头（第{ $number }手）

## Repairing a score sheet

sheet-score = 最终比分（黑方在前）
sheet-fix = 修正
sheet-fixable = 笔误可能在更早的地方。“修正”会列出最可能的改法。
sheet-fixes = 可能的改法
sheet-other-score = 终局为{ $score }，与所填比分不符。
slip-square = 第{ $number }手是{ $played }，不是{ $written }
slip-swapped = 第{ $number }手和第{ $other }手写反了
slip-missing = 漏了第{ $number }手{ $played }
slip-extra = 第{ $number }手{ $written }是多写的
repair-ends = 终局为{ $score }。
repair-legal = 这样每一手都合乎规则。
fix-of = 改法 { $number }/{ $count }
fix-by-hand = 手动
fix-other = 下一个
fix-use = 采用
