# 파일에 생길 수 있는 문제. 메시지는 원인을, `help`는 고치는 방법을 알려 줍니다.

the-start = 출발점
the-goal = 목표
the-twins-start = 쌍둥이의 출발점
the-second-goal = 둘째 목표
two-poses = { $first } 및 { $second }
orange-robot = 주황 로봇
blue-robot = 파란 로봇

## 파일

fault-missing = 그런 파일이나 폴더가 없습니다
fault-is-a-folder = 파일 하나가 필요한데 폴더입니다
    .help = 그 안의 파일 하나를 지정하세요
fault-not-a-regular-file = 일반 파일이 아니라 파이프나 장치입니다
    .help = 내용을 파일로 저장한 뒤 그 파일을 여세요
fault-unreadable = 읽을 수 없습니다: { $cause }
fault-too-large = 한도인 { $limit } MiB보다 큽니다
fault-not-text = UTF-8 또는 BOM이 있는 UTF-16 텍스트가 아닙니다
    .help = CP949 같은 다른 인코딩으로 저장된 레벨이면 파일을 UTF-8로 다시 저장하세요
fault-empty = 읽을 내용이 없습니다
    .help = 레벨은 RON, 채점기 입력, 공유 코드 중 하나입니다
fault-no-level = 레벨을 찾지 못했습니다. Parbot은 RON 레벨, 공유 코드, 백준 1726번과 14503번의 입력을 읽습니다
    .help = RON은 `Puzzle(`, `Sandbox(`, `Pack(` 중 하나, 공유 코드는 `pb`, 채점기 입력은 `행 열`로 시작합니다
fault-stored-file = 레벨이 아니라 Parbot이 기록, 초안, 설정을 저장하는 파일입니다
    .help = 작업실에서 가져오기를 고르세요
fault-skipped = 레벨에 속하지 않는 글이어서 건너뜁니다
fault-skipped-lines = 이 줄을 비롯한 { $count }줄에서 레벨에 속하지 않는 글을 건너뜁니다
fault-too-many-cases = 케이스가 한도인 { $limit }개보다 많습니다
    .help = 파일을 나누세요
fault-link-loop = 자신이 들어 있는 폴더로 되돌아가는 링크여서 건너뜁니다
fault-too-many-files = 폴더에 파일이 한도인 { $limit }개보다 많아 나머지는 건너뜁니다
fault-no-level-files = 이 폴더에는 레벨 파일이 없습니다
fault-no-such-built-in = 이 이름의 내장 레벨이 없습니다
    .help = 레벨의 영어 이름을 소문자와 하이픈으로 쓰세요. 가장 가까운 이름은 `builtin:{ $nearest }`입니다
fault-not-a-date = 달력에 없는 날짜입니다
    .help = `daily:2027-01-04` 또는 `daily:today`처럼 쓰세요
fault-not-a-puzzle = 이 레벨은 퍼즐이 아니라 샌드박스입니다
    .help = 샌드박스는 `parbot clean`으로 실행합니다
fault-not-a-sandbox = 이 레벨은 샌드박스가 아니라 퍼즐입니다
    .help = 퍼즐은 `parbot solve`로 풉니다

## 묶음과 제출 코드

fault-empty-pack = 이 묶음에는 레벨이 없습니다
    .help = `levels: [...]`에 레벨을 적거나, 파일 이름을 `pack.ron`으로 하여 레벨이 든 폴더에 두세요
fault-too-many-levels = 묶음의 레벨이 한도인 { $limit }개보다 많습니다
    .help = 나누거나 폴더로 두세요
fault-order-beside-levels = `order`는 폴더의 파일에 쓰는 것인데, 이 묶음에는 `levels`가 있습니다
    .help = `order`를 지우세요. 레벨은 적힌 순서대로 나옵니다
fault-not-in-folder = 순서에 `{ $name }` 파일이 적혀 있지만 폴더에 그런 레벨 파일이 없습니다
    .help = 확장자까지 바르게 고치거나 지우세요
fault-not-a-cover = 묶음의 제목과 순서를 적을 파일인데, 다른 내용이 들어 있거나 오류가 있습니다
    .help = 파일을 고치거나 이름을 바꾸세요
fault-shares-its-file = 이 파일에는 레벨이 여러 개 들어 있어서 작업실에서 그중 하나만 바꿀 수 없습니다
    .help = 레벨을 복제해서 사본을 바꾸거나, 파일을 직접 고치세요
fault-same-board = 판과 출발점, 목표가 { $first } 레벨과 같습니다
    .help = 두 레벨은 기록을 함께 씁니다. 하나를 바꾸거나 지우세요
fault-par-zero = 로봇이 목표에서 출발하므로 파가 0입니다
    .help = 출발점이나 목표를 옮기거나 돌리세요
fault-no-hand-in = 여기에는 제출 코드가 없습니다
    .help = 제출 코드는 `pb3-`로 시작합니다. 사진이나 PDF는 읽을 수 없습니다
fault-too-many-hand-ins = 제출 코드가 한도인 { $limit }개보다 많아서 나머지는 건너뜁니다
    .help = 파일을 나누세요
fault-damaged-hand-in = { $student } 님의 것으로 보이는 제출 코드가 손상되었거나 잘렸습니다
    .help = 다시 받으세요
fault-other-boards = { $student } 님의 제출 코드는 다른 판인 “{ $title }” 묶음의 것입니다
    .help = 그 묶음으로 채점하거나, 맞는 코드를 다시 받으세요
fault-some-other-boards = { $student } 님의 답 { $count }개는 이 묶음에 없는 판의 것이어서 나머지만 셉니다
    .help = 그 뒤에 레벨을 바꿨다면 이전 버전으로 되돌리세요. 이전 버전은 작업실의 최근에 지운 항목에 있습니다
fault-false-answer = { $student } 님의 답으로는 “{ $level }” 레벨을 풀 수 없어서 세지 않습니다

## RON

fault-expected = 여기에 `{ $sign }` 기호가 와야 합니다
    .help = 기호를 넣거나, 그 자리에 있는 것을 지우세요
fault-unclosed = `{ $sign }` 기호가 닫히지 않았습니다
    .help = 기호를 닫거나, 파일이 잘리지 않았는지 확인하세요
fault-syntax = 올바른 RON이 아닙니다: { $cause }
    .help = 필드는 `이름: 값,` 꼴로 쓰고, 글은 곧은 큰따옴표로 감쌉니다
fault-hash-comment = RON에서는 `#`으로 주석을 시작할 수 없습니다
    .help = `//`로 시작하세요
fault-quote-in-text = 이 따옴표에서 글이 끝나는데 뒤에 내용이 더 있습니다
    .help = 글 안의 따옴표는 \"로 쓰고, 닫는 따옴표가 빠지지 않았는지 확인하세요
fault-bad-escape = 이 글의 역슬래시 뒤에 RON이 모르는 이스케이프가 옵니다
    .help = 역슬래시는 \\로 쓰세요
fault-bad-placing = 출발점과 목표에는 행, 열, 방향을 이름과 함께 써야 합니다
    .help = `(row: 1, col: 1, facing: South)`처럼 쓰세요
fault-trailing-text = 레벨의 마지막 괄호 뒤에 글이 더 있습니다
    .help = RON 파일 하나에는 레벨 하나, 또는 `Pack`으로 묶은 여러 레벨을 담습니다. 주석은 `//`로 시작하세요
fault-too-deep = 괄호가 한도인 { $limit }겹보다 깊습니다
    .help = 레벨에는 괄호 두 겹이면 충분합니다
fault-misspelt = 알 수 없는 이름입니다: `{ $found }`
    .help = 혹시 `{ $nearest }`인가요? 쓸 수 있는 이름: { $allowed }
fault-unknown-name = 알 수 없는 이름입니다: `{ $found }`
    .help = 쓸 수 있는 이름: { $allowed }
fault-missing-field = `{ $field }` 필드가 없습니다
    .help = 이 괄호 앞에 `{ $field }: ...,` 줄을 넣으세요
fault-duplicate-field = `{ $field }` 필드가 두 번 나옵니다
    .help = 하나만 남기세요
fault-not-a-string = 큰따옴표로 감싼 글이 와야 합니다
    .help = "글"처럼 쓰세요. 따옴표는 \", 역슬래시는 \\로 씁니다
fault-not-true-or-false = `true`나 `false`가 와야 합니다
    .help = 둘 중 하나를 적으세요. 생략하면 `true`입니다
fault-not-a-number = 정수가 아닙니다: `{ $found }`
    .help = 숫자로만 쓰세요
fault-newer-version = 이 레벨의 형식은 버전 { $found }인데, 이 Parbot은 버전 { $newest }까지만 읽습니다
    .help = 더 새로운 Parbot에서 열 수 있습니다
fault-bad-version = 버전은 1 이상의 정수여야 합니다
    .help = `version: 2`처럼 쓰거나 생략하세요

## 글, 판, 말

fault-name-too-long = 이름이 한도인 { $limit }자보다 깁니다
    .help = 줄이거나 일부를 설명으로 옮기세요
fault-hint-too-long = 힌트가 한도인 { $limit }자보다 깁니다
    .help = 길이를 줄이세요
fault-author-too-long = 만든 이가 한도인 { $limit }자보다 깁니다
    .help = 줄이거나 일부를 설명으로 옮기세요
fault-note-too-long = 설명이 한도인 { $limit }자보다 깁니다
    .help = 설명을 줄이세요
fault-empty-map = 지도가 비어 있습니다
    .help = "..#." 같은 행을 하나 이상 넣으세요
fault-too-many-rows = 지도의 행이 한도인 { $limit }개보다 많습니다
    .help = 판을 줄이세요
fault-too-many-columns = 이 행의 칸이 한도인 { $limit }개보다 많습니다
    .help = 판을 줄이세요
fault-unknown-tile = 알 수 없는 지도 문자 `{ $found }`
    .help = `.`은 바닥, `#`은 벽, `^ > v <`는 벨트, `L R`은 회전판, `~`는 화로, `*`는 상자, `o`는 스위치, `= -`는 문입니다. 출발점과 목표는 각자의 필드에 적습니다
fault-ragged-row = 이 행은 { $expected }칸이어야 하는데 { $found }칸입니다
    .help = 모든 행의 길이를 판의 너비에 맞추세요
fault-off-board = { $piece } 위치가 판 밖입니다
    .help = 행과 열은 { $first }부터 셉니다. 이 판은 { $row }행 { $col }열까지 있습니다
fault-on-wall = { $piece } 위치인 { $row }행 { $col }열이 벽입니다
    .help = 바닥에 놓으세요. 행과 열은 왼쪽 위에서 { $first }부터 셉니다
fault-on-machine = { $piece }: { $cell }의 { $machine } 위에 있습니다
    .help = 빈 바닥 `.` 위에 놓으세요
fault-machine-in-sandbox = 샌드박스에는 기계를 둘 수 없는데 { $cell }에 기계({ $machine })가 있습니다
    .help = 도로 `.`로 바꾸거나, 목표가 있는 `Puzzle`로 만드세요
fault-too-many-parcels = { $cell }의 상자가 한도인 { $limit }개를 넘습니다
    .help = 상자를 줄이세요
fault-too-many-states = 이 상자와 스위치 구성에서는 판이 한도인 { $limit }칸을 넘습니다
    .help = 상자 하나마다, 또 스위치가 있으면 한도가 절반이 됩니다. 기계를 줄이거나 판을 작게 만드세요
fault-too-large-for-twins = 쌍둥이가 있으면 이 판은 { $limit }칸까지만 됩니다
    .help = 판을 줄이거나, 한도를 낮추는 상자나 스위치를 빼세요
fault-shared-cell = { $piece }이(가) 첫째와 같은 칸에 있습니다
    .help = 두 출발점은 서로 다른 칸에, 두 목표도 서로 다른 칸에 있어야 합니다
fault-collision = { $position }번째 명령 { $command }에서 두 로봇이 { $cell }에서 부딪칩니다
fault-no-commands = `commands`가 비어 있어 로봇이 아무것도 할 수 없습니다
    .help = `[Go2, Go3, TurnLeft, TurnRight]`처럼 적거나, 다섯 명령을 모두 쓰려면 이 필드를 지우세요
fault-gates-without-switch = 스위치가 없어서 { $cell }의 문은 움직이지 않습니다
    .help = 스위치 `o`를 놓거나, 문을 벽과 바닥으로 바꾸세요
fault-switch-without-gates = 문이 없어서 { $cell }의 스위치는 아무 일도 하지 않습니다
    .help = 닫힌 문(`=`)이나 열린 문(`-`)을 놓거나, 스위치를 지우세요
fault-start-faces-any = 출발 방향은 `Any`일 수 없습니다
    .help = `North`, `East`, `South`, `West` 중에서 고르세요. `Any`는 목표에만 쓸 수 있습니다

## 채점기 입력

fault-bad-size = 행과 열의 수는 각각 1부터 한도인 { $limit }까지여야 합니다
    .help = 케이스는 `행 열`로 시작합니다
fault-bad-cell = 칸의 값이 아닙니다: `{ $found }`
    .help = 바닥은 0, 벽은 1입니다
fault-missing-rows = 격자가 { $expected }행 중 { $found }행에서 끝납니다
    .help = 빠진 행을 넣거나 케이스 첫 줄의 크기를 고치세요
fault-extra-row = 격자의 행이 크기에 적힌 { $expected }개보다 많습니다
    .help = 행을 빼거나 케이스 첫 줄의 크기를 고치세요
fault-bad-pose = { $piece } 자리에 숫자 세 개가 와야 합니다
    .help = `행 열 방향` 꼴로 쓰세요
fault-bad-robot-facing = 로봇의 방향은 1부터 4까지여야 합니다
    .help = 1은 동, 2는 서, 3은 남, 4는 북입니다
fault-bad-car-facing = 청소차의 방향은 0부터 3까지여야 합니다
    .help = 0은 북, 1은 동, 2는 남, 3은 서입니다
fault-mixed-kinds = 이 케이스는 앞의 케이스와 종류가 다릅니다
    .help = 퍼즐과 샌드박스는 서로 다른 파일에 두세요

## 공유 코드와 명령 목록

fault-code-damaged = 공유 코드가 손상되었거나 잘렸습니다
    .help = `pb`부터 마지막 글자까지 다시 복사하세요
fault-code-newer = 더 새로운 Parbot에서 만든 공유 코드입니다
    .help = 더 새로운 Parbot에서 열 수 있습니다
fault-code-board-too-large = 공유 코드의 판이 한도인 한 변 { $limit }칸보다 큽니다
fault-code-run-too-long = 공유 코드의 명령이 한도인 { $limit }개보다 많습니다
fault-code-too-long = 코드가 한도인 { $limit }자보다 깁니다
    .help = 묶음을 나누거나 파일로 나눠 주세요
fault-code-is-a-pack = 레벨 하나나 제출 코드가 와야 하는데, 이 코드는 묶음입니다
fault-code-is-a-hand-in = 이 코드는 학생의 주행만 든 제출 코드이고 레벨이 아닙니다
    .help = 묶음과 함께 `parbot grade`에 주거나, 작업실의 그 묶음에 붙여 넣으세요
fault-bad-command = { $position }번째 명령을 알 수 없습니다: `{ $word }`
    .help = `Go 3, Turn left`, `G3 L`, `3L`처럼 쓰세요. 전진은 1, 2, 3칸입니다
fault-blocked-command = { $position }번째 명령({ $command })이 { $from }에서 막힙니다
fault-shut-gate = { $position }번째 명령({ $command })은 { $cell }의 닫힌 문에 부딪힙니다
fault-hot-command = { $position }번째 명령({ $command })은 { $cell }의 화로 위에 멈추게 됩니다
fault-missing-command = { $position }번째 명령({ $command })은 이 로봇에게 없는 명령입니다
fault-too-many-commands = 명령이 한도인 { $limit }개보다 많습니다
fault-after-goal = { $position }번째 명령은 목표에 도착한 뒤에 나옵니다
    .help = 목표에서 목록을 끝내세요

## 저장 파일과 탐색

stored-unreadable = { $file } 파일을 읽을 수 없습니다({ $cause }). 파일은 그대로 두고, 새 내용은 그 옆 파일에 저장합니다.
stored-newer = { $file } 파일은 더 새로운 Parbot에서 만들었습니다. 파일은 그대로 두고, 새 내용은 그 옆 파일에 저장합니다.
not-saved = { $file } 파일을 저장하지 못했습니다: { $cause }
too-much-road = 이 판에는 도로가 { $road }칸 있습니다. 계산량이 칸 수의 제곱으로 늘어나므로 모든 출발점 시험은 { $limit }칸까지만 됩니다.
fault-needs-no-cones = 고깔이 없어도 청소차가 도로를 모두 청소하므로 파가 0입니다
fault-needs-many-cones = 고깔 { $limit }개로는 부족해서 파를 알 수 없고 힌트도 없습니다
fault-too-much-road = 이 판은 도로가 { $count }칸인데, 고깔 놀이는 { $limit }칸까지만 됩니다
fault-code-is-an-export = 이 코드는 기록과 레벨을 내보낸 것입니다
    .help = 가져오려면 작업실에 붙여 넣으세요
fault-code-is-a-levels-link = 제출 코드가 아니라 레벨의 링크입니다
    .help = 학생이 보낸 것이면 제출로 만든 코드를 받거나, `parbot score LEVEL CODE`로 주행을 확인하세요
fault-code-is-a-packs-link = 제출 코드가 아니라 묶음의 링크입니다
    .help = 학생이 보낸 것이면 제출로 만든 코드를 받으세요
fault-other-challenge = { $student } 님의 답은 “{ $level }” 레벨의 지금 도전과 다른 도전의 답이라서 세지 않습니다
    .help = 레벨의 도전을 되돌리거나 새 링크를 보내세요
fault-damaged-archive = zip 파일이 손상되었거나 암호가 걸려 있습니다 ({ $cause })
    .help = 다시 내려받거나, 압축을 푼 폴더를 쓰세요
fault-unpacks-too-large = 압축을 풀면 한도인 { $limit } MiB보다 큽니다
    .help = 직접 압축을 풀고 그 폴더를 쓰세요
fault-nested-too-deep = zip 파일이나 메일이 { $limit }겹보다 깊게 들어 있습니다
    .help = 직접 압축을 풀고 그 폴더를 쓰세요
fault-not-parbots-file = Parbot은 읽을 수 있는 RON 레벨만 바꾸거나 지우므로, 이 파일은 그대로 둡니다
fault-hidden = 숨김 파일이거나 편집기의 백업입니다
fault-no-room-in-export = 내보내기 파일은 { $limit } MiB까지라서 넣을 자리가 없습니다
fault-not-an-export = Parbot에서 내보낸 것이 아닙니다
    .help = 가져오기는 내보내기로 만든 zip 파일이나 레벨, 묶음 파일을 받습니다
fault-damaged-export = 내보낸 파일이 손상되어 아무것도 가져오지 않았습니다 ({ $cause })
    .help = 다시 복사하거나 내려받거나, 새로 내보내세요
fault-newer-export = 더 새로운 Parbot에서 내보낸 것이라서 아무것도 가져오지 않았습니다
    .help = 더 새로운 Parbot에서 가져올 수 있습니다
fault-half-a-cone = 고깔의 행만 있고 열이 없습니다
    .help = 고깔마다 `4,5`처럼 행과 열을 쓰세요
fault-no-place-for-a-cone = 여기에는 고깔을 놓을 수 없습니다
    .help = 고깔은 도로에 놓고, 차나 다른 고깔 자리에는 놓지 못합니다. 행과 열은 1부터 셉니다
