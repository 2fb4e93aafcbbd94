# `parbot test`, which speaks the system's language.

## While the test runs

test-building = { $file } 빌드 중…
test-trying-the-sample = 예제를 실행하는 중…
test-starts-slowly = 프로그램이 느리게 시작해서 시간이 좀 걸립니다. 실행할 때마다 컴파일하는 명령이라면 `parbot test Main.java`처럼 소스 파일만 적으세요.
test-trying = { $count }개 중 { $number }번째 판
test-naming = 틀리는 판이 있습니다. 어떤 실수인지 찾는 중…
test-shrinking = 판을 줄이는 중: { $rows }x{ $cols }

## Mistakes in the arguments

test-error = 오류
test-usage-no-program = 검사할 프로그램을 적으세요. `parbot test robot.py`처럼 소스 파일을 적거나 `parbot test ./a.out`처럼 명령을 적습니다.
test-usage-unknown-option = `parbot test`에는 `{ $option }` 옵션이 없습니다. 실행할 명령의 옵션이라면 `parbot test -- java -cp out Main`처럼 명령 앞에 --를 넣으세요. 옵션 목록은 `parbot test --help`에 있습니다.
test-usage-no-value = `{ $option }` 옵션에는 값이 필요합니다.
test-usage-bad-value = `{ $option }` 옵션의 값 `{ $value }`에 문제가 있습니다. { $reason }.
test-usage-seed = 0 이상의 정수여야 합니다
test-usage-seconds = 2나 0.5처럼 0보다 큰 초 단위 수여야 합니다
test-usage-input-file = 내 파일을 덮어쓰지 않도록 input.txt나 data/input.txt 같은 이름이어야 합니다
test-usage-save = 그 파일에는 판이 아닌 내용이 있어서 덮어쓸 수 없습니다
test-usage-save-several = --save는 판 하나만 저장하므로 프로그램을 하나만 적으세요.
test-usage-conflict = `{ $option }` 옵션과 `{ $other }` 옵션은 함께 쓸 수 없습니다.
test-usage-other = 옵션을 두 번 적었거나 잘못 적었습니다. 옵션 목록은 `parbot test --help`에 있습니다.

## A program that cannot be tested

test-interrupted = 검사를 중단했습니다.
test-cannot-read = { $file } 파일을 읽을 수 없습니다: { $cause }.
test-cannot-save = { $file } 파일을 쓸 수 없습니다: { $cause }.
test-no-tool = 이 파일에 필요한 도구가 설치되어 있지 않거나 PATH에 없습니다. 찾아본 도구: { $tools }.
test-does-not-build = 프로그램이 컴파일되지 않습니다.
test-no-main-method = 파일에 `main` 메서드가 있는 클래스가 없습니다.
test-cannot-start = `{ $command }` 명령을 실행할 수 없습니다: { $cause }. 소스 파일(.py, .c, .cpp, .java, .js)만 적거나, `python3 robot.py`나 `./a.out`처럼 평소 실행하는 명령을 따옴표 없이 적으세요.
test-not-installed = `{ $command }` 명령이나 그 안에서 실행하는 명령이 설치되어 있지 않습니다(종료 코드 9009). 파이썬이라면 그 이름은 Microsoft Store 바로 가기일 뿐이니, `parbot test robot.py`처럼 파일만 적거나 `py`를 쓰세요.
test-does-not-start = 프로그램이 시작되지 않습니다. 문법 오류가 있거나 필요한 파일이 없습니다.
test-cause-not-found = 그런 파일이나 폴더가 없습니다
test-cause-not-allowed = 권한이 없습니다
test-cause-folder = 파일이 아니라 폴더입니다
test-cause-full = 디스크가 가득 찼습니다
test-cause-not-a-program = 이 시스템에서 실행할 수 있는 프로그램이 아닙니다
test-cause-other = 시스템 오류({ $error })

## A line for each of several files

test-problem-robot = 1726번(로봇)
test-problem-car = 14503번(로봇 청소기)
test-brief = { $problem }, { $verdict }
test-brief-named = { $brief }: { $name }
test-brief-likely = { $brief }: 아마도 { $name }
test-brief-passed = 판 { $count }개 모두 통과
test-brief-wrong = 틀린 답
test-brief-no-answer = 답을 출력하지 않음
test-brief-crash = 비정상 종료
test-brief-timeout = 시간 초과
test-brief-noisy = 답은 맞지만 다른 것도 출력함

## The report

test-passed = { $problem }의 판 { $count }개를 모두 통과했습니다.
test-noisy = { $problem }의 판 { $count }개에서 답은 모두 맞지만, 이대로 출력하면 채점기는 틀렸다고 합니다. 예를 들면 다음과 같습니다.
test-failed-later = { $problem }의 { $count ->
        [0] 예제는 맞지만 그다음 판에서 틀립니다.
       *[other] 예제와 판 { $count }개를 더 통과한 뒤 틀립니다.
    } 찾아낸 가장 작은 반례입니다.
test-failed-sample-wrong = { $problem }의 예제부터 틀립니다(정답 { $expected }, 프로그램의 답 { $got }). 찾아낸 가장 작은 반례입니다.
test-failed-sample = { $problem }의 예제(정답 { $expected })부터 답을 내지 못합니다. 찾아낸 가장 작은 반례입니다.
test-too-large-to-print = { $rows }행 { $cols }열이라 너무 커서 여기에는 싣지 않습니다. --save board.txt를 붙이면 파일로 저장합니다.
test-board = 반례
test-robot-key = S는 출발, G는 목표이고 옆의 화살표가 방향입니다. *는 경로, #은 벽입니다.
test-car-key = 청소차는 1에서 { $facing }을 보고 출발해 번호 순서대로 청소합니다. #은 잔디밭, .은 청소하지 못한 칸입니다.
test-expected = 정답: { $answer }
test-got = 프로그램의 답: { $answer }
test-got-output = 프로그램 출력의 끝부분:
test-got-no-number = 프로그램이 수를 출력하지 않았습니다.
test-got-crash = 프로그램이 비정상 종료했습니다({ $status }).
test-got-timeout = 프로그램이 { $seconds }초 안에 끝나지 않았습니다.
test-got-flood = 프로그램이 { $megabytes } MiB를 넘게 출력해서 중단했습니다.
test-exit-status = 종료 코드 { $code }
test-exit-signal = 시그널 { $signal }
test-exit-bad-access = 잘못된 메모리 접근
test-watch = 한 단계씩 보려면:
test-lesson = 이 내용을 다루는 수업:
test-lesson-program = 전체 프로그램을 보여 주는 수업:

## Advice

test-likely = 아마도 아래의 실수인 것 같습니다. 틀린 답의 대부분이 이 실수와 맞지만 전부는 아니어서, 다른 실수가 더 있을 수도 있습니다.
test-reads-a-file = 표준 입력 대신 input.txt 같은 파일을 연다면 --input-file input.txt를 붙이세요.
test-prints-more = 답 말고도 다른 것을 출력합니다. 여기서는 마지막 수를 답으로 보았지만 채점기는 그러지 않습니다. 다른 출력은 지우거나 표준 오류로 보내세요.
test-not-whole = 채점기는 소수점이 없는 정수를 원합니다.
test-robot-never-ends = 작은 판이므로 무한 루프일 가능성이 큽니다. 회전을 포함해 큐에 넣는 모든 상태에 방문 표시를 하는지, 반복할 때마다 큐에서 하나씩 꺼내는지 확인하세요. 느릴 뿐이라면 --timeout으로 시간을 늘리세요.
test-car-never-ends = 무한 루프일 가능성이 큽니다. 네 번 돈 뒤에 후진하는지, 후진할 때 방향을 유지하는지, 뒤가 잔디밭이면 완전히 멈추는지 확인하세요. 느릴 뿐이라면 --timeout으로 시간을 늘리세요.
test-robot-slow = 작은 판은 통과하므로 같은 일을 여러 번 하는 것 같습니다. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하고, 리스트에서 찾는 대신 배열이나 집합에 두세요. --timeout으로 시간을 늘릴 수도 있습니다.
test-robot-bad-index = 배열 범위를 벗어난 인덱스를 쓰는 것 같습니다. 칸을 읽기 전에 판 안인지 먼저 검사하고, 입력의 행, 열, 방향이 1부터 시작한다는 점을 확인하세요.
test-car-bad-index = 배열 범위를 벗어난 인덱스를 쓰는 것 같습니다. 행과 열의 수는 다를 수 있으니 배열마다 크기를 확인하고, 위치가 0부터 시작한다는 점도 확인하세요.
test-robot-small-array = 작은 판은 통과하므로 배열이 너무 작을 수 있습니다. 판은 100행 100열까지이고 1부터 센다면 101칸이 필요하며, 큐에는 상태가 40,000개까지 들어갑니다.
test-car-small-array = 작은 판은 통과하므로 배열이나 한도가 너무 작을 수 있습니다. 판은 50행 50열까지이고 청소차는 수천 번 움직일 수 있습니다.
test-answer-capped = 답이 클 때 틀립니다. 9999 같은 수를 '아직 가지 못함'(INF)으로 쓴다면 너무 작습니다. 답은 12,000을 넘을 수 있으니 1000000000을 쓰세요.
test-was-the-robot = 1726번(로봇)으로 검사했습니다. 14503번(로봇 청소기)이라면 `parbot test --car`를 쓰세요.
test-was-the-car = 14503번(로봇 청소기)으로 검사했습니다. 1726번(로봇)이라면 `parbot test --robot`을 쓰세요.
test-no-name = Parbot이 아는 실수 중에는 맞는 것이 없습니다. --save board.txt로 이 판을 저장하고, `{ $command }`의 출력과 프로그램의 중간 과정을 비교해 보세요.

## The known mistakes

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
