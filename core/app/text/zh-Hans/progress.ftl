statistics = 战绩
you-lessons = 教程
you-puzzles = 已解习题
you-streak = 连续天数
you-work-on = 可以练练这个
you-best-margin = 最多赢 { $discs } 子
you-wins-in-a-row = { $wins } 连胜
rating-afresh = 重新开始计算等级分

## Statistics

statistics-wins = 胜
statistics-losses = 负
statistics-draws = 和
statistics-best-margin = 最大胜差
statistics-streak = 连胜
statistics-best-streak = 最长连胜
reset-statistics = 清空战绩
statistics-few = 再和电脑下几局，这里就会出现图表。

## Progress. A message that ends in -chart is only spoken.

progress-latest = 最新
progress-bar = { $label }：{ $value }。
progress-rating-none = 在这里下棋，获得等级分
progress-rating-now = 等级分 { $rating }
progress-rating-provisional = 等级分约 { $rating }
progress-rating-start = 在“我的水平”下棋，它就会变化。
progress-rating-up = 最近{ $games }局上升{ $points }分。
progress-rating-down = 最近{ $games }局下降{ $points }分。
progress-rating-level = 最近没有变化。
progress-rating-chart = { $games }局的等级分走势图。
progress-rating-rose = 从{ $from }升到{ $to }。
progress-rating-fell = 从{ $from }降到{ $to }。
progress-rating-returned = 现在是{ $to }，与起点相同。
progress-rating-peak = 最高达到{ $rating }。
progress-review = 复盘一局
progress-accuracy = 每局准确率
progress-accuracy-mean = 平均{ $percent }%
progress-accuracy-up = 正在上升：最近{ $games }局为{ $to }%，之前为{ $from }%。
progress-accuracy-down = 有所下降：最近{ $games }局为{ $to }%，之前为{ $from }%。
progress-accuracy-steady = 保持稳定。
progress-accuracy-chart = { $games }局的准确率走势图，介于{ $least }%和{ $most }%之间，最近一局为{ $latest }%。
progress-accuracy-note = 统计自最近复盘过的{ $games }局。
progress-phases = 各阶段准确率
progress-phase-opening = 开局
progress-phase-middle = 中局
progress-phase-ending = 尾局
progress-phases-worst =
    { $phase ->
        [opening] 你在开局的进步空间最大。
        [middle] 你在中局的进步空间最大。
       *[ending] 你在尾局的进步空间最大。
    }
progress-faults = 你最近的失误
progress-share = { $total }次中{ $count }次
progress-faults-most = 最常见的失误是{ $fault }，{ $total }次中有{ $count }次。
progress-faults-next = 其次是{ $fault }，{ $count }次。
progress-practise = 做题练习
progress-fault-corners = 丢角
progress-advice-corners = 落子前，先看看双方接下来能占哪些角。
progress-fault-edges = 边上薄弱
progress-advice-edges = 别留下可被楔入的空隙，看清边上的子最终归谁。
progress-fault-mobility = 失去行动力
progress-advice-mobility = 数一数落子后双方各有几处可下，并留住余裕手。
progress-fault-walls = 筑墙
progress-advice-walls = 多翻内部子，把外部子留给对方。
progress-fault-parity = 失去奇偶
progress-advice-parity = 下在空格数为奇数的区域，争取最后一手。
progress-fault-counting = 尾局算错
progress-advice-counting = 只剩几格时，在心里把每种次序下一遍再数子。
progress-results-note = 最近{ $games }局。
progress-colours = 按颜色的战绩
progress-openings = 按开局的战绩
progress-record = { $wins }胜{ $losses }负
progress-record-drawn = { $wins }胜{ $draws }和{ $losses }负
progress-scores-differ = 得分率最高的是{ $best }，{ $most }%；最低的是{ $worst }，{ $least }%。
progress-scores-alike = 各项得分率相差不大。
progress-scores-few = 对局还太少，无法比较。
