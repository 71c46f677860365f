crash-title = 出错了
crash-text = 画面无法显示。重新加载不会影响你的牌局。
crash-reload = 重新加载

notice-restored =
    { $part ->
        [settings] 设置文件
        [records] 战绩文件
       *[game] 一份存档
    }已损坏，现已改用上一份完好的副本。
notice-set-aside =
    { $part ->
        [settings] 设置文件
        [records] 战绩文件
       *[game] 一份存档
    }无法读取，已另行保留，并新建了一份。
notice-newer =
    { $part ->
        [settings] 设置文件
        [records] 战绩文件
       *[game] 一份存档
    }来自更新的版本。它会保持原样，因此相关改动不会保存。
notice-cannot-save = 暂时无法保存：磁盘可能已满或为只读。请继续玩，恢复后会自动补存。
notice-internal = { error-internal }

error-page = 此画面出了问题。详情见日志文件。
error-internal = 游戏内部出了问题。详情见日志文件。
error-bad-call = { error-page }
error-impossible-game = 那一局不符合规则，无法打开。
error-not-a-shuffle = { error-impossible-game }
error-illegal-move = 那一局里有不合规则的一步。
error-cancelled = 已取消。
error-bad-setting = 该设置超出范围。
error-unknown-name = “{ $name }”不在可选项中：{ $choices }。
error-no-help-left = 本局的这项辅助已用完。
error-nothing-to-rewind-to = 之前没有已知有解的局面。
error-nothing-to-undo = 没有可撤销的步骤。
error-nothing-to-redo = 没有可重做的步骤。
error-no-such-game = 那一局已不存在。
error-game-unreadable = 那一局的文件已丢失、损坏，或来自更新的版本。
error-game-not-over = 请先完成这一局。
error-no-run = 这个棋盘没有可挑战的成绩。
error-no-review = 那次复盘已关闭。
error-level-locked = 通过上一关即可解锁。
error-no-such-level = 此版本没有那一关。
error-day-not-yet = 那一天还没到。

error-bad-size = 棋盘每边须为 1 到 { $max } 格，而这个是 { $cols }×{ $rows }。
error-too-large-to-play = 棋盘每边最多 { $limit } 格，而这个是 { $cols }×{ $rows }。
error-too-many-kinds = 这个棋盘有 { $kinds } 种牌，上限是 { $max } 种。
error-too-many-faces = 这个棋盘有 { $kinds } 种牌，上限是 { $limit } 种。
error-nothing-to-play = 这个棋盘上没有牌。
error-odd-cells = 牌必须成对，而这个棋盘的格数是奇数（{ $cells }）。请把尺寸或石块数增减一。
error-no-kinds = 棋盘至少要有一种牌。
error-more-kinds-than-pairs = 种类太多（{ $kinds }）：这个棋盘最多容纳 { $pairs } 种。
error-shape-not-at-rest = 牌这样移动会破坏棋盘的形状。
error-stones-block = 石块挡住了去路，这些格子无法清空。
error-too-many-stones = 石块太多，找不到清空这些格子的办法。
error-too-many-stones-asked = 石块太多：这个棋盘最多放 { $limit } 块。
error-bad-time-limit = 时限须在 { $least } 到 { $most } 秒之间。

error-text-too-long = 文本超过了 { $maxKib } KiB 的上限。
error-no-rows = 棋盘是空的。每排牌请写成一行。
error-ragged-row = 各行长度不一：第 { $line } 行有 { $found } 格，第 { $otherLine } 行却有 { $expected } 格。
error-bad-character = 第 { $line } 行：“{ $found }”不是字母、“.”或“#”。若想用别的写法表示牌，请在每行的格子之间加逗号。
error-bad-field = 第 { $line } 行：“{ $found }”不是词语、数字、“.”或“#”。
error-mixed-separators = 第 { $line } 行的分隔方式与其他行不同。
error-blank-row = 第 { $line } 行是空行，却在棋盘中间。请删掉它，或用“.”表示空格。
error-headings = 分不清第 { $line } 行是表头还是一排牌。如有表头请删去。
error-odd-kind = 牌要成对消除，但第 { $row } 行第 { $col } 列的那种牌是奇数张（{ $count }）。
