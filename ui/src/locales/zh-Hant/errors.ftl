crash-title = 出錯了
crash-text = 畫面無法顯示。重新載入不會影響你的牌局。
crash-reload = 重新載入

notice-restored =
    { $part ->
        [settings] 設定檔
        [records] 戰績檔
       *[game] 一份存檔
    }已損毀，現已改用上一份完好的副本。
notice-set-aside =
    { $part ->
        [settings] 設定檔
        [records] 戰績檔
       *[game] 一份存檔
    }無法讀取，已另行保留，並建立了新的一份。
notice-newer =
    { $part ->
        [settings] 設定檔
        [records] 戰績檔
       *[game] 一份存檔
    }來自較新的版本。它會保持原樣，因此相關變更不會儲存。
notice-cannot-save = 暫時無法儲存：磁碟可能已滿或為唯讀。請繼續玩，恢復後會自動補存。
notice-internal = { error-internal }

error-page = 此畫面出了問題。詳情請見記錄檔。
error-internal = 遊戲內部出了問題。詳情請見記錄檔。
error-bad-call = { error-page }
error-impossible-game = 那一局不符合規則，無法開啟。
error-not-a-shuffle = { error-impossible-game }
error-illegal-move = 那一局裡有不合規則的一步。
error-cancelled = 已取消。
error-bad-setting = 該設定超出範圍。
error-unknown-name = 「{ $name }」不在可選項目中：{ $choices }。
error-no-help-left = 本局的這項輔助已用完。
error-nothing-to-rewind-to = 之前沒有已知有解的局面。
error-nothing-to-undo = 沒有可復原的步驟。
error-nothing-to-redo = 沒有可重做的步驟。
error-no-such-game = 那一局已不存在。
error-game-unreadable = 那一局的檔案已遺失、損毀，或來自較新的版本。
error-game-not-over = 請先完成這一局。
error-no-run = 這個棋盤沒有可挑戰的成績。
error-no-review = 那次覆盤已關閉。
error-level-locked = 通過上一關即可解鎖。
error-no-such-level = 此版本沒有那一關。
error-day-not-yet = 那一天還沒到。

error-bad-size = 棋盤每邊須為 1 到 { $max } 格，而這個是 { $cols }×{ $rows }。
error-too-large-to-play = 棋盤每邊最多 { $limit } 格，而這個是 { $cols }×{ $rows }。
error-too-many-kinds = 這個棋盤有 { $kinds } 種牌，上限是 { $max } 種。
error-too-many-faces = 這個棋盤有 { $kinds } 種牌，上限是 { $limit } 種。
error-nothing-to-play = 這個棋盤上沒有牌。
error-odd-cells = 牌必須成對，而這個棋盤的格數是奇數（{ $cells }）。請把尺寸或石塊數增減一。
error-no-kinds = 棋盤至少要有一種牌。
error-more-kinds-than-pairs = 種類太多（{ $kinds }）：這個棋盤最多容納 { $pairs } 種。
error-shape-not-at-rest = 牌這樣移動會破壞棋盤的形狀。
error-stones-block = 石塊擋住了去路，這些格子無法清空。
error-too-many-stones = 石塊太多，找不到清空這些格子的辦法。
error-too-many-stones-asked = 石塊太多：這個棋盤最多放 { $limit } 塊。
error-bad-time-limit = 時限須在 { $least } 到 { $most } 秒之間。

error-text-too-long = 文字超過了 { $maxKib } KiB 的上限。
error-no-rows = 棋盤是空的。每排牌請寫成一行。
error-ragged-row = 各行長度不一：第 { $line } 行有 { $found } 格，第 { $otherLine } 行卻有 { $expected } 格。
error-bad-character = 第 { $line } 行：「{ $found }」不是字母、「.」或「#」。若想用別的寫法表示牌，請在每行的格子之間加逗號。
error-bad-field = 第 { $line } 行：「{ $found }」不是詞語、數字、「.」或「#」。
error-mixed-separators = 第 { $line } 行的分隔方式與其他行不同。
error-blank-row = 第 { $line } 行是空行，卻在棋盤中間。請刪掉它，或用「.」表示空格。
error-headings = 分不清第 { $line } 行是標題還是一排牌。如有標題請刪去。
error-odd-kind = 牌要成對消除，但第 { $row } 列第 { $col } 欄的那種牌是奇數張（{ $count }）。
