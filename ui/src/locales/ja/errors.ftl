crash-title = 問題が発生しました
crash-text = 画面を表示できませんでした。再読み込みしてもゲームはそのままです。
crash-reload = 再読み込み

notice-restored =
    { $part ->
        [settings] 設定ファイル
        [records] 記録ファイル
       *[game] セーブデータ
    }が壊れていたため、直前の正常なコピーを使っています。
notice-set-aside =
    { $part ->
        [settings] 設定ファイル
        [records] 記録ファイル
       *[game] セーブデータ
    }を読み込めませんでした。別に保管し、新しく作り直しました。
notice-newer =
    { $part ->
        [settings] 設定ファイル
        [records] 記録ファイル
       *[game] セーブデータ
    }は新しいバージョンのものです。手を加えないため、変更は保存されません。
notice-cannot-save = いまは保存できません。ディスクがいっぱいか、読み取り専用のようです。そのまま遊べば、可能になりしだい保存します。
notice-internal = { error-internal }

error-page = この画面で問題が発生しました。詳細はログファイルにあります。
error-internal = ゲーム内部で問題が発生しました。詳細はログファイルにあります。
error-bad-call = { error-page }
error-impossible-game = ルールに反するゲームのため、開けません。
error-not-a-shuffle = { error-impossible-game }
error-illegal-move = そのゲームにはルールに反する手が含まれています。
error-cancelled = キャンセルされました。
error-bad-setting = その設定は範囲外です。
error-unknown-name = 「{ $name }」は選択肢（{ $choices }）にありません。
error-no-help-left = このゲームでは、そのヘルプはもう使えません。
error-nothing-to-rewind-to = クリアできると分かっている局面が、これより前にありません。
error-nothing-to-undo = 戻せる手がありません。
error-nothing-to-redo = 進める手がありません。
error-no-such-game = そのゲームはもうありません。
error-game-unreadable = そのゲームのファイルは、見つからないか、壊れているか、新しいバージョンのものです。
error-game-not-over = 先にゲームを終えてください。
error-no-run = この盤面には競えるプレイがありません。
error-no-review = その振り返りは終了しています。
error-level-locked = ひとつ前のレベルをクリアすると遊べます。
error-no-such-level = このバージョンにそのレベルはありません。
error-day-not-yet = その日はまだ来ていません。

error-bad-size = 盤面は一辺1〜{ $max }マスですが、これは{ $cols }×{ $rows }です。
error-too-large-to-play = 遊べるのは一辺{ $limit }マスまでですが、この盤面は{ $cols }×{ $rows }です。
error-too-many-kinds = この盤面の牌は{ $kinds }種ですが、上限は{ $max }種です。
error-too-many-faces = この盤面の牌は{ $kinds }種ですが、上限は{ $limit }種です。
error-nothing-to-play = この盤面には牌がありません。
error-odd-cells = 牌は2枚1組ですが、この盤面のマスは奇数（{ $cells }）です。大きさか石の数を1つ変えてください。
error-no-kinds = 牌は1種類以上必要です。
error-more-kinds-than-pairs = 種類が多すぎます（{ $kinds }）。この盤面には{ $pairs }種まで入ります。
error-shape-not-at-rest = 牌がこの向きに動くと、形が崩れてしまいます。
error-stones-block = 石にふさがれて、これらのマスは取り切れません。
error-too-many-stones = 石が多すぎて、取り切る方法が見つかりませんでした。
error-too-many-stones-asked = 石が多すぎます。この盤面には{ $limit }個まで置けます。
error-bad-time-limit = 制限時間は{ $least }〜{ $most }秒にしてください。

error-text-too-long = テキストが上限の{ $maxKib } KiBを超えています。
error-no-rows = 盤面が空です。1段を1行に書いてください。
error-ragged-row = 行の長さがそろっていません。{ $line }行目は{ $found }マス、{ $otherLine }行目は{ $expected }マスです。
error-bad-character = { $line }行目：「{ $found }」は英字、「.」、「#」のいずれでもありません。ほかの書き方をするには、すべての行でマスをカンマで区切ってください。
error-bad-field = { $line }行目：「{ $found }」は単語、数字、「.」、「#」のいずれでもありません。
error-mixed-separators = { $line }行目だけマスの区切り方が違います。
error-blank-row = 盤面の途中の{ $line }行目が空行です。削除するか、空きマスを「.」で書いてください。
error-headings = { $line }行目が見出しか牌か判断できません。見出しは削除してください。
error-odd-kind = 牌は2枚ずつ取りますが、{ $row }行{ $col }列の牌は奇数枚（{ $count }）です。
