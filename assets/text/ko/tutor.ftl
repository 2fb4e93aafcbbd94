# `parbot test`, which speaks the system's language.

test-trying = { $count }개 중 { $number }번째 판
test-naming = 틀리는 판이 있습니다. 어떤 실수인지 찾는 중…
test-shrinking = 판을 줄이는 중: { $rows }x{ $cols }
test-cannot-start = `{ $command }` 명령을 실행할 수 없습니다: { $cause }. 평소 실행하듯 따옴표 없이 적으세요. 스크립트는 `python3 robot.py`처럼 인터프리터 뒤에, 컴파일한 프로그램은 `./a.out`처럼 폴더와 함께 적습니다.
test-passed = 판 { $count }개를 모두 통과했습니다.
test-noisy = 프로그램이 답 말고도 다른 것을 출력합니다. 여기서는 마지막 수를 답으로 보았지만 채점기는 그러지 않습니다. 다른 출력은 지우거나 표준 오류로 보내세요.
test-failed = { $count ->
        [0] 예제부터 틀립니다.
       *[other] 판 { $count }개를 통과한 뒤 하나를 틀렸습니다.
    } 찾아낸 가장 작은 반례입니다.
test-board = 반례
test-robot-key = S는 출발, G는 목표이고 옆의 화살표가 방향입니다. *는 경로, #은 벽입니다.
test-car-key = 청소차는 1에서 { $facing }을 보고 출발해 번호 순서대로 청소합니다. #은 잔디밭, .은 청소하지 못한 칸입니다.
test-expected = 정답: { $answer }
test-got = 프로그램의 답: { $answer }
test-got-no-number = 프로그램이 수를 출력하지 않았습니다.
test-got-crash = 프로그램이 비정상 종료했습니다({ $status }).
test-got-timeout = 프로그램이 { $seconds }초 안에 끝나지 않았습니다. 느릴 뿐이라면 --timeout으로 시간을 늘리세요.
test-got-flood = 프로그램이 { $megabytes } MiB를 넘게 출력해서 중단했습니다.
test-reads-a-file = 표준 입력 대신 input.txt 같은 파일을 연다면 --input-file input.txt를 붙이세요.
test-prints-more = 답 말고도 다른 것을 출력해서 마지막 수를 답으로 보았습니다. 다른 출력을 지우고 다시 검사하세요.
test-not-whole = 채점기는 소수점이 없는 정수를 원합니다.
test-was-the-robot = 1726번(로봇)으로 검사했습니다. 14503번(로봇 청소기)이라면 `parbot test --car`를 쓰세요.
test-was-the-car = 14503번(로봇 청소기)으로 검사했습니다. 1726번(로봇)이라면 --car를 빼세요.
test-no-name = Parbot이 아는 실수 중에는 맞는 것이 없습니다. --save board.txt로 이 판을 저장하고, `{ $command }`의 출력과 프로그램의 중간 과정을 비교해 보세요.
test-watch = 한 단계씩 보려면:
mistake-u-turn = 실수: 180도 회전을 비용 2인 한 단계로 큐에 넣어서 큐가 비용 순서를 잃고, 더 비싼 길이 먼저 도착할 수 있습니다. 비용 1인 왼쪽과 오른쪽 회전만 넣으면 180도 회전은 저절로 생깁니다.
mistake-marks-cells = 실수: 방문 표시를 칸에만 해서, 나중에 더 좋은 방향으로 들어오는 길을 버립니다. 방문 표시나 거리를 행, 열, 방향마다 두고, 회전도 한 단계로 따로 넣으세요.
mistake-jumps-walls = 실수: 전진할 때 도착하는 칸만 확인해서 로봇이 벽을 뛰어넘습니다. 1, 2, 3칸을 도는 반복문에서 벽을 만나면 `continue`가 아니라 `break`해야 합니다.
mistake-stops-at-seen = 실수: 이미 방문한 상태를 만나면 전진을 멈추는데, 로봇은 그곳을 지나 새 상태로 갈 수 있습니다. 1, 2, 3칸을 도는 반복문에서 방문한 상태를 만나면 `break`가 아니라 `continue`해야 합니다.
mistake-facing-numbers = 실수: 방향 번호의 순서를 잘못 썼는데, 번호는 시계 방향이 아니라 1 동, 2 서, 3 남, 4 북입니다. 이동 배열을 이 순서에 맞추고, 회전은 1·2에서 3·4로, 또는 그 반대로 가게 하세요.
mistake-ignores-goal-facing = 실수: 로봇의 방향과 상관없이 목표 칸에 닿으면 탐색을 끝내는데, 남은 회전을 더하더라도 나중에 더 좋은 방향으로 오는 길을 놓칩니다. 행, 열, 방향이 모두 같을 때만 끝내세요.
mistake-short-gos = 실수: 1칸과 2칸 전진만 시도해서, 세 칸을 가는 데 명령이 두 번 듭니다. 반복문이 3까지 돌도록 파이썬이라면 `range(1, 4)`, 아니면 `k <= 3`으로 쓰세요.
mistake-go-costs-cells = 실수: 전진한 칸 수만큼 명령 횟수를 더합니다. 1칸, 2칸, 3칸 전진은 모두 명령 한 번이므로, 셋 다 큐에 넣고 어느 것이든 1만 더하세요.
mistake-u-turn-costs-one = 실수: 명령 두 번이 드는 180도 회전을 한 번으로 셉니다. 왼쪽 회전과 오른쪽 회전만 큐에 넣으세요.
mistake-rows-and-columns-swapped = 실수: 어딘가에서 행과 열이 바뀌었습니다. 첫 줄은 행의 수, 열의 수 순서이고 위치도 행, 열 순서입니다. 입력을 읽는 곳, 배열의 크기, 범위 검사를 확인하세요.
mistake-skips-a-turn = 실수: 한쪽으로 돈 상태를 이미 방문했으면 `continue`나 `break` 때문에 반대쪽 회전까지 건너뜁니다. 회전마다 `if`를 따로 두어 항상 양쪽을 모두 시도하세요.
mistake-turns-right = 실수: 청소차가 왼쪽이 아니라 오른쪽으로 돕니다. 0 북, 1 동, 2 남, 3 서일 때 왼쪽 회전은 (d + 3) % 4입니다.
mistake-east-west-swapped = 실수: 동쪽과 서쪽의 번호가 바뀌었습니다. 0 북, 1 동, 2 남, 3 서이므로 1은 열을 늘려야 하고, 왼쪽 회전은 (d + 3) % 4입니다.
mistake-looks-ahead-first = 실수: 청소차가 돌기 전에 앞부터 봅니다. 먼저 왼쪽으로 돌고 나서 보게 하면, 원래의 앞 칸은 넷 중 마지막이 됩니다.
mistake-start-not-cleaned = 실수: 출발한 칸을 청소했다고 표시하지 않거나 개수에 넣지 않습니다. 첫 이동 전에 둘 다 하세요.
mistake-flood-fill = 실수: 플러드 필이나 되돌아오는 재귀처럼, 출발점과 이어진 칸을 모두 셉니다. 청소차는 되돌아가 다른 길을 시도하지 않으므로, 한 경로만 따라가다 뒤가 잔디밭이면 전체를 끝내세요.
mistake-no-reverse-onto-clean = 실수: 뒤의 청소한 칸을 잔디밭처럼 여겨서, 후진해야 할 때 멈춥니다. 청소차는 뒤가 잔디밭일 때만 멈추므로, 청소한 칸은 잔디밭과 다른 값으로 표시하고 방향을 유지한 채 후진하세요.
mistake-recursion-limit = 실수: 이동할 때마다 재귀 호출을 해서, 넓게 트인 판에서 재귀 한도를 넘습니다. 반복문으로 바꾸거나, 파이썬이라면 맨 앞에 sys.setrecursionlimit(10**6)을 넣으세요.
