crash-title = 문제가 생겼습니다
crash-text = 화면을 그리지 못했습니다. 다시 불러와도 게임은 그대로입니다.
crash-reload = 다시 불러오기

notice-restored =
    { $part ->
        [settings] 설정 파일
        [records] 기록 파일
       *[game] 저장된 게임
    }이 손상되어 마지막 정상 사본을 사용합니다.
notice-set-aside =
    { $part ->
        [settings] 설정 파일
        [records] 기록 파일
       *[game] 저장된 게임
    }을 읽을 수 없어 따로 보관하고 새로 만들었습니다.
notice-newer =
    { $part ->
        [settings] 설정 파일
        [records] 기록 파일
       *[game] 저장된 게임
    }은 더 새로운 버전에서 만들어졌습니다. 그대로 두므로 변경 내용은 저장되지 않습니다.
notice-cannot-save = 지금은 저장할 수 없습니다. 디스크가 가득 찼거나 읽기 전용일 수 있습니다. 계속하시면 가능해질 때 저장합니다.
notice-internal = { error-internal }

error-page = 이 화면에서 문제가 생겼습니다. 자세한 내용은 로그 파일에 있습니다.
error-internal = 게임 내부에서 문제가 생겼습니다. 자세한 내용은 로그 파일에 있습니다.
error-bad-call = { error-page }
error-impossible-game = 규칙에 어긋나는 게임이라 열 수 없습니다.
error-not-a-shuffle = { error-impossible-game }
error-illegal-move = 그 게임에는 규칙에 어긋나는 수가 있습니다.
error-cancelled = 취소되었습니다.
error-bad-setting = 설정값이 범위를 벗어났습니다.
error-unknown-name = ‘{ $name }’ 항목은 선택지({ $choices })에 없습니다.
error-no-help-left = 이 게임에서는 그 도움을 더 쓸 수 없습니다.
error-nothing-to-rewind-to = 깰 수 있다고 확인된 이전 상태가 없습니다.
error-nothing-to-undo = 무를 것이 없습니다.
error-nothing-to-redo = 다시 둘 것이 없습니다.
error-no-such-game = 그 게임은 더 이상 없습니다.
error-game-unreadable = 그 게임의 파일이 없거나, 손상되었거나, 더 새로운 버전의 것입니다.
error-game-not-over = 먼저 게임을 끝내세요.
error-no-run = 이 판에는 겨룰 플레이가 없습니다.
error-no-review = 그 복기는 이미 닫혔습니다.
error-level-locked = 앞 레벨을 깨면 열립니다.
error-no-such-level = 이 버전에는 그 레벨이 없습니다.
error-day-not-yet = 아직 오지 않은 날입니다.

error-bad-size = 판은 한 변이 1~{ $max }칸이어야 하는데, 이 판은 { $cols }×{ $rows }입니다.
error-too-large-to-play = 한 변은 { $limit }칸까지인데, 이 판은 { $cols }×{ $rows }입니다.
error-too-many-kinds = 이 판의 패는 { $kinds }종인데, 최대 { $max }종까지입니다.
error-too-many-faces = 이 판의 패는 { $kinds }종인데, 최대 { $limit }종까지입니다.
error-nothing-to-play = 이 판에는 패가 없습니다.
error-odd-cells = 패는 짝을 이뤄야 하는데, 이 판의 칸 수는 홀수({ $cells })입니다. 크기나 돌 수를 하나 바꾸세요.
error-no-kinds = 패가 적어도 한 종류는 있어야 합니다.
error-more-kinds-than-pairs = 종류가 너무 많습니다({ $kinds }). 이 판에는 { $pairs }종까지 들어갑니다.
error-shape-not-at-rest = 패가 이렇게 움직이면 모양이 무너집니다.
error-stones-block = 돌에 막혀 이 칸들을 비울 수 없습니다.
error-too-many-stones = 돌이 너무 많아 이 칸들을 비울 방법을 찾지 못했습니다.
error-too-many-stones-asked = 돌이 너무 많습니다. 이 판에는 { $limit }개까지 놓을 수 있습니다.
error-bad-time-limit = 제한 시간은 { $least }~{ $most }초여야 합니다.

error-text-too-long = 텍스트가 한도인 { $maxKib } KiB를 넘습니다.
error-no-rows = 판이 비어 있습니다. 한 행을 한 줄씩 적으세요.
error-ragged-row = 줄 길이가 다릅니다. { $line }번째 줄은 { $found }칸, { $otherLine }번째 줄은 { $expected }칸입니다.
error-bad-character = { $line }번째 줄: ‘{ $found }’ 문자는 알파벳도, ‘.’도, ‘#’도 아닙니다. 종류를 다르게 적으려면 모든 줄에서 칸 사이에 쉼표를 넣으세요.
error-bad-field = { $line }번째 줄: ‘{ $found }’ 항목은 단어도, 숫자도, ‘.’도, ‘#’도 아닙니다.
error-mixed-separators = { $line }번째 줄만 칸을 구분하는 방식이 다릅니다.
error-blank-row = 판 중간의 { $line }번째 줄이 비어 있습니다. 지우거나 빈칸을 ‘.’으로 적으세요.
error-headings = { $line }번째 줄이 머리글인지 패인지 알 수 없습니다. 머리글은 지워 주세요.
error-odd-kind = 패는 짝으로 없어지는데, { $row }행 { $col }열의 패는 홀수({ $count })입니다.
