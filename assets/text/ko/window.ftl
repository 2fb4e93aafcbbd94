# 창.

## 동작

do-go-1 = 전진 1
do-go-2 = 전진 2
do-go-3 = 전진 3
do-turn-left = 좌회전
do-turn-right = 우회전
do-forward = 앞으로
do-undo = 되돌리기
do-redo = 다시 실행
do-restart = 처음부터
do-hint = 힌트
do-solution = 해답
do-search = 탐색
do-routes = 파의 이유
do-type-run = 명령 입력
do-coach = 힌트
do-review = 돌아보기
do-reveal = 더 나은 길
do-retry-slip = 실수한 곳부터 다시
do-next = 다음
do-forget = 기록 지우기
do-read-up = 위 칸 읽기
do-read-left = 왼쪽 칸 읽기
do-read-down = 아래 칸 읽기
do-read-right = 오른쪽 칸 읽기
do-read-row = 행 읽기
do-read-robot = 현재 위치
do-play-pause = 재생/멈춤
do-step-back = 이전 단계
do-step-on = 다음 단계
do-to-start = 처음으로
do-to-end = 끝으로
do-slower = 느리게
do-faster = 빠르게
do-grain = 단계 크게/작게
do-next-layer = 다음 장
do-follow = 탐색 따라가기
do-heat = 방문 횟수
do-town = 새 마을
do-challenge = 도전
do-launch = 청소 시작
do-best-start = 최고 출발점
do-wall = 벽
do-floor = 바닥
do-place-start = 출발점
do-place-goal = 목표
do-rectangle = 사각형
do-belt = 벨트
do-turntable = 회전판
do-grate = 화로
do-parcel = 상자
do-switch = 스위치
do-gate = 문
do-turn-start = 출발 방향
do-turn-goal = 목표 방향
do-cursor-up = 위
do-cursor-left = 왼쪽
do-cursor-down = 아래
do-cursor-right = 오른쪽
do-apply = 도구 쓰기
do-grow-top = 위에 행 더하기
do-grow-left = 왼쪽에 열 더하기
do-grow-bottom = 행 더하기
do-grow-right = 열 더하기
do-shrink-top = 맨 위 행 빼기
do-shrink-left = 맨 왼쪽 열 빼기
do-shrink-bottom = 행 빼기
do-shrink-right = 열 빼기
do-improve = 다듬기
do-generate = 자동으로 만들기
do-remix = 레벨 고쳐 쓰기
do-rotate = 돌리기
do-mirror = 뒤집기
do-switch-kind = 퍼즐/샌드박스
do-what-if = 파 변화 보기
do-details = 이름, 설명, 힌트
do-play-test = 시험 플레이
do-save = 저장
do-save-as = 다른 이름으로
do-daily = 오늘의 퍼즐
do-calendar = 달력
do-earlier-month = 이전 달
do-later-month = 다음 달
do-scorecard = 스코어카드
do-credits = 크레딧
do-sandboxes = 청소차
do-workshop = 작업실
do-new = 새 레벨
do-open = 파일 열기
do-open-folder = 폴더 열기
do-import = 가져오기
do-export = 내보내기
do-paste = 붙여넣기
do-share = 공유
do-copy-level = 레벨 복사
do-copy-run = 내 기록과 함께 복사
copy-unfinished-run = 지금까지 푼 내용과 함께 복사
do-copy-result = 결과 복사
do-browse = 찾아보기
do-edit = 편집
do-zoom-in = 확대
do-zoom-out = 축소
do-zoom-fit = 판 전체
do-pan-up = 화면 위로
do-pan-left = 화면 왼쪽
do-pan-down = 화면 아래로
do-pan-right = 화면 오른쪽
do-main = 기본 버튼
do-back = 뒤로
do-menu = 메뉴
do-help = 도움말
do-settings = 설정
do-full-screen = 전체 화면
do-quit = 종료

## 공통

two-parts = { $first } · { $second }
two-paragraphs = { $first }
    { $second }
cancel = 취소
close = 닫기
done = 완료
retry = 다시 도전
go-ahead = 계속
menu-view = 보기
menu-game = 게임
play = 시작
pause = 멈춤
working = 계산 중…
opening-a-file = 여는 중…
searching = 탐색 중…
to-levels = 레벨 목록
untitled = 제목 없음
pasted = 붙여넣은 글
stars = 별 { $count }개
board-of = { $rows }행 { $cols }열 판
instant = 속도: 즉시
a-second = 1초에 { $steps }단계

## 시작

window-failed = 위의 오류로 창이 닫혔습니다
no-display = 창을 열 화면이 없습니다. 데스크톱에서 실행하거나 DISPLAY 또는 WAYLAND_DISPLAY를 설정하세요. `parbot --help`의 명령은 화면 없이도 됩니다.
no-graphics = 쓸 수 있는 그래픽 드라이버가 없습니다. Vulkan 드라이버를 설치하세요. 소프트웨어 드라이버는 Debian과 Fedora의 `mesa-vulkan-drivers`, Arch의 `vulkan-swrast`입니다.
no-keyboard-library = libxkbcommon-x11 라이브러리가 없습니다. `scripts/play`가 설치해 줍니다.

## 메뉴

tagline = 공장 로봇의 골프.
level-in-pack = { $pack } { $number }: { $name }
about-daily = 오늘 모두에게 같은 퍼즐
about-endless = 파를 낼수록 어려워지는 새 퍼즐
about-sandboxes = 고깔 퍼즐과 샌드박스
about-workshop = 레벨을 만들고 여는 곳
about-easy = 작은 판으로 몸풀기
about-medium = 가장 짧은 길이 정답은 아닙니다
about-hard = 출발하기 전에 세어 보세요
about-expert = 더 길고, 묘수도 더 많습니다
sandboxes-help = 이 차는 스스로 달립니다. 고깔로 길을 막아 모든 길을 청소하게 하세요.
    아래쪽의 샌드박스에서는 마을을 마음대로 그리고 지켜볼 수 있습니다.
workshop-help = 팩은 여러 레벨을 담아 링크 하나로 공유합니다. 다른 사람의 레벨도 파일이나 링크로 열 수 있습니다.
begin-a-level = 첫 레벨 만들기
about-new = 빈 판에 벽과 기계를 그립니다. 그리는 동안 파가 보입니다.
about-generate = Parbot이 만든 퍼즐을 마음대로 고칩니다.
about-remix = 이미 깬 레벨의 복사본에서 시작합니다.
nothing-to-remix = 레벨을 하나 깨면 그 복사본에서 시작할 수 있습니다.
remix-help = 깬 레벨을 하나 고르세요. 그 복사본이 편집기에 열립니다.
remix-of = { $name } 고쳐 쓰기
files-and-backups = 파일과 백업
continue = 이어 하기
unfinished-run = 하던 주행
endless = 무한 모드
your-levels = 내 레벨
drafts = 저장하지 않은 초안
discard = 버리기
discard-question = 이 초안은 저장한 적이 없습니다. 최근에 지운 항목으로 옮겨 { $days }일 동안 보관합니다.
stars-of = { $earned } / { $count }
levels-folder = { $folder } 안의 파일과 폴더가 여기에 묶음으로 나타납니다.
place-in-pack = { $pack } · { $number } / { $count }
optional-in-pack = { $pack } { $number } · 선택
optional = 선택
optional-levels = 선택: 더 어려운 레벨
note-from = { $author }: { $note }
by-author = { $author } 만듦
daily-name = 오늘의 퍼즐 { $date }
setting-traps = 퍼즐을 만드는 중…
pack-0-opening = 첫 출근
pack-1-first-steps = 쉬운 맨바닥
pack-machines-1-belts = 벨트
pack-machines-2-turntables = 회전판
pack-machines-3-grates = 뜨거운 화로
pack-machines-4-parcels = 상자
pack-machines-5-switches = 스위치
pack-machines-6-broken-robot = 고장 난 로봇
pack-machines-7-everything = 전면 가동
pack-2-thinking-in-threes = 세 칸씩 생각하기
pack-3-the-price-of-a-turn = 회전의 값
pack-4-the-right-way-round = 방향 맞춰 도착하기
pack-5-the-long-way-round = 돌아가는 길
pack-6-no-habit-helps = 습관이 통하지 않는 곳
pack-sandboxes = 샌드박스
side-course = 옛 공장
about-side-course = 기계 없이 바닥과 벽만 있는 레벨들입니다. 칸을 세어 가며 푸세요. 언제든 들러도 됩니다.
do-judges-sample = 코딩 문제 1726의 예제
about-judges-sample = 이 게임의 바탕이 된 백준 코딩 문제

## 파일

cannot-open = 열 수 없습니다
fault-place = { $file }, { $line }번째 줄 { $column }번째 글자
how-to-mend = 고치는 방법: { $help }
last-good-board = 파일에 오류가 있어서 마지막으로 잘 열린 판을 보여 줍니다. 파일을 고쳐 저장하면 새 판이 나타납니다.
faulty-files = 이 묶음의 파일 { $count }개에 오류가 있습니다. 작업실에서 볼 수 있습니다.
cannot-watch = 파일이 바뀌어도 Parbot이 알아채지 못합니다: { $cause }
no-file-dialog = 이 시스템에는 파일 대화 상자가 없습니다. 경로를 직접 입력하세요.
no-clipboard = 붙여넣을 것이 없습니다. 레벨이나 코드를 복사한 뒤 여기서 { $key } 키를 누르세요.
    .touch = 붙여넣을 것이 없습니다. 먼저 레벨이나 코드를 복사하세요.
no-storage = 기록을 저장할 곳이 없어서, 이 창이 열려 있는 동안만 남습니다.
storage-at-risk = 이 브라우저는 기록과 레벨을 지울 수 있습니다. 일주일 동안 들르지 않으면 지우는 브라우저도 있습니다.
stored-at-last = 이제 모두 저장되었습니다.
not-stored = { $file } 파일을 저장하지 못했습니다: { $cause }. 계속 다시 시도합니다.
quit-question = 기록, 초안, 설정 가운데 저장하지 못한 것이 있습니다. 지금 끝내면 사라집니다.
quit-anyway = 그래도 끝내기
saved-in-browser = 이 브라우저에 { $file } 파일로 저장했습니다.
imported = 가져왔습니다: { $file }
import-question = { $file } 파일에는 레벨이 아니라 Parbot이 저장한 기록 등이 들어 있습니다. 내 기록에 더할 수 있습니다.
import-settings-question = 가져온 설정이 내 설정과 다릅니다. 키를 포함해 내 설정을 바꿀까요?
share-link-help = 링크에는 레벨 전체가 담겨 있어 브라우저에서 바로 열립니다.
share-run-help = 기록과 함께 보내면 친구가 내 기록을 보고, 어떻게 풀었는지도 볼 수 있습니다.
send-my-score = 내 기록 보내기
more-puzzles = 다른 퍼즐
file-name = 파일 이름
are-you-sure = 계속할까요?
share-help = 코드에 레벨 전체가 들어 있고, 친구가 열려면 Parbot이 있어야 합니다. 링크로 공유하려면 설정에서 Parbot 사이트의 주소를 입력하세요.
how-to-open-a-code = 퍼즐 게임 Parbot용 코드입니다. 이 메시지를 복사한 뒤 작업실에서 붙여넣기를 고르면 열립니다.
how-to-open-an-alias = Parbot에 이것을 붙여 넣으면 열립니다: { $alias }
share-result-help = 점수를 채팅에 붙일 몇 줄로 복사합니다. 답은 드러나지 않습니다.
copied = 복사했습니다. 이제 붙여 넣을 수 있습니다.
not-copied = 복사하지 못했습니다.
too-long-for-field = { $count }자가 되는데, 이 칸에는 { $limit }자까지만 쓸 수 있습니다.

## 플레이

commands = 명령 수
par = 파
of-par = / 파 { $par }
to-go = { $count }개 남음
best-count = 최고 { $count }
key-left = 왼쪽
key-right = 오른쪽
tip-aim = 되도록 적은 명령으로 로봇을 초록색 목표까지 보내세요.
tip-go = 초록색 목표에 멈추세요. 전진은 1칸이든 3칸이든 명령 하나입니다.
tip-turn = 좌회전과 우회전은 제자리에서 돕니다. 왼쪽과 오른쪽은 로봇 기준입니다.
tip-undo = 되돌리기를 쓰면 명령을 공짜로 취소할 수 있습니다.
tip-hint = 막혔나요? 힌트를 열어 보세요. 첫 힌트는 공짜입니다.
tip-arrow = 이 목표에는 화살표가 있습니다. 로봇도 같은 쪽을 보고 끝나야 합니다.
tip-broken-one = 이 로봇은 { $command } 명령이 고장 났습니다. 이 명령 없이 가는 길을 찾아보세요.
tip-broken = 금이 간 버튼은 고장 났습니다. 남은 버튼만으로 가는 길을 찾아보세요.
tip-belt = 벨트 위에 멈추면 벨트가 로봇을 공짜로 옮겨 줍니다.
tip-turntable = 회전판 위에 멈추면 공짜로 돕니다. L은 왼쪽, R은 오른쪽입니다.
tip-grate = 화로는 뜨거워서 멈출 수 없지만 지나갈 수는 있습니다.
tip-parcel = 상자 위에 멈추면 상자를 줍습니다. 모두 주운 뒤에 목표로 가세요.
tip-switch = 스위치 위에 멈추면 닫힌 문은 열리고 열린 문은 닫힙니다.
tip-gate = 닫힌 문은 벽이고 열린 문은 바닥입니다.
got-it = 알겠어요
about-hint = 첫 힌트는 공짜, 원하면 더
about-solution = 가장 적은 명령으로 푸는 모습 보기
about-routes = 가장 좋은 길과 다른 길 비교
about-search = 컴퓨터가 파를 찾는 과정 보기
about-type-run = 명령을 한꺼번에 적기
at-count = 명령 { $count }개
up-to = { $count }개까지
your-best = 내 최고 기록
your-best-assisted = 도움 받은 최고 기록
revealed = 이 레벨에서 도움을 받았으므로 새 기록에는 “도움 받음” 표시가 붙습니다.
no-route = 이 레벨에는 경로가 없습니다. 목표가 벽에 막혀 있습니다.
no-route-at-all = 이 레벨에는 경로가 없습니다. 어떤 명령을 내려도 로봇이 끝낼 수 없습니다.
goal-waits = 상자를 { $count }개 더 실어야 합니다. 상자 위에 멈춰야 실을 수 있습니다.
broken = { $name }, 고장
stranded = 갇힘
refused-wall = { $command }: 벽에 부딪힙니다. 명령 수에는 들지 않습니다.
refused-edge = { $command }: 판을 벗어납니다. 명령 수에는 들지 않습니다.
refused-gate = { $command }: 닫힌 문에 부딪힙니다. 스위치 위에 멈추면 열립니다.
refused-grate = { $command }: 뜨거운 화로 위에 멈추게 됩니다. 지나갈 수는 있습니다.
refused-ride = { $command }: 벨트가 로봇을 뜨거운 화로 위에 내려놓게 됩니다.
refused-missing = { $command }: 이 로봇에서는 고장 난 명령입니다. 이 명령 없이 가는 길을 찾으세요.
refused-collision = { $command }을(를) 하면 두 로봇이 { $cell }에서 부딪치므로, 둘 다 움직이지 않습니다.
refused-both = 여기서는 두 로봇 모두 { $command }을(를) 끝까지 할 수 없습니다.
bearings-of-twins = 주황 로봇은 { $pose }에 있고 앞이 { $clear }칸 비었습니다. 파란 로봇은 { $twin }에 있고 앞이 { $twins_clear }칸 비었습니다. 목표는 { $goals }입니다.
heard-held-back = { $robot }은 가지 못하고 제자리에 있습니다.
twin-on = { $ground } 위의 파란 로봇({ $facing } 방향)
tip-twins = 두 로봇이 모든 명령을 함께 따릅니다. 목표마다 하나씩 세우세요. 어느 쪽이든 됩니다.
tip-held-back = 전진을 끝까지 못 하는 로봇은 제자리에 있고, 다른 로봇만 갑니다.
held-back = { $robot } 제자리
do-twin = 둘째 로봇
twin-help = 두 로봇이 모든 명령을 함께 따르고, 저마다 목표 하나에 서야 합니다. 로봇이나 목표는 끌어서 옮기세요.
too-large-for-twins = 로봇이 둘이면 이 판은 { $limit }칸까지만 됩니다.
cell-is-shared = 두 출발점은 서로 다른 칸에, 두 목표도 서로 다른 칸에 있어야 합니다.
lesson-twins = 로봇이 둘일 때 파는 둘을 모두 목표에 데려가는 가장 짧은 명령의 수입니다. 두 로봇의 길은 이렇습니다.
search-twins = 여기서는 두 로봇의 위치를 합친 것이 상태라서 큐에 쌍이 들어갑니다. 화살표의 숫자는 어느 로봇이든 처음 그렇게 선 상태의 숫자입니다.
outcome-collision = 충돌
more-twins = 쌍둥이 더 보기
about-more-twins = 기계 사이의 두 로봇
pack-twins-1-twins = 쌍둥이
pack-twins-2-one-machine = 일하는 쌍둥이
pack-twins-3-everything = 2교대
wrong-facing = 칸은 맞습니다! 이제 로봇을 목표의 화살표와 같은 쪽으로 돌리세요: { $arrow } ({ $facing })
drove-across = 목표를 지나쳤습니다. 목표 칸에서 멈춰야 합니다.
up-is-no-go = 전진하려면 { $one }, { $two }, { $three } 키를 누르세요. 몇 칸을 가든 명령 하나입니다.
    .touch = 전진 버튼으로 전진하세요. 몇 칸을 가든 명령 하나입니다.
press-again = { $warning } 계속하려면 { $key } 키를 한 번 더 누르세요.
    .touch = { $warning } 계속하려면 한 번 더 누르세요.
gives-away = { $help } 답이 드러나므로, 이 레벨의 이후 기록에는 “도움 받음” 표시가 붙습니다. 별은 똑같이 받습니다.
gives-away-par = { $help } 답과 파가 드러나므로, 이 레벨의 이후 기록에는 “도움 받음” 표시가 붙습니다. 별은 똑같이 받습니다.
help-by-this = 이것을 보면
help-by-hint = 다음 힌트를 보면
help-by-search = 탐색을 보면
help-by-editor = 편집기에는 가장 좋은 길이 그려집니다. 이것을 보면
help-by-shared-run = 보낸 사람의 리플레이는 메뉴에 남아 있습니다. 이것을 보면
watch = 보기
watch-later = 먼저 해 보기
their-score = 보낸 사람의 기록은 { $score }. 따라잡을 수 있나요?
their-unfinished-run = 보낸 사람은 끝내지 못했습니다. 해 볼까요?
run-restored = 하던 곳부터 이어서 합니다. 처음부터 하려면 { $key } 키를 누르세요.
    .touch = 하던 곳부터 이어서 합니다.
any-facing = 아무
bearings = 로봇은 { $pose }에 있고, { $clear ->
        [0] 바로 앞은 벽입니다
       *[other] 앞으로 { $clear }칸이 비어 있습니다
    }. 목표는 { $goal }입니다.
bearings-at-a-gate = 로봇은 { $pose }에 있고, 바로 앞은 닫힌 문입니다. 목표는 { $goal }입니다.
bearings-and-parcels = { $bearings } 남은 상자 { $count }개.
forget-question = 이 레벨의 기록과 하던 주행을 지웁니다. 도움을 받은 일도 지워지므로 이후 기록에는 “도움 받음” 표시가 붙지 않습니다.
hint-more = 더 보기
hint-hide = 숨기기
hint-ring = 가장 좋은 길은 테두리가 그려진 칸에 멈춥니다.
hint-nearly-there = 여기에는 함정이 없습니다. 곧장 목표로 가세요.
ring-is-at = 표시된 칸은 { $cell }입니다.
robot-is-stranded = 로봇이 갇혔습니다. 여기서는 목표로 갈 길이 없습니다.
locked = { $name }, 잠김
hint-undo = 명령 { $count }개를 되돌리면 다시 파를 할 수 있습니다.
hint-stranded = 로봇이 갇혔습니다. 여기서는 목표로 갈 길이 없습니다. 명령을 { $count }개 되돌리면 벗어납니다.
hint-undo-for-par = 파까지 내려면 모두 { $count }개를 되돌리세요.
hint-next = 가장 좋은 다음 명령: { $command }
hint-rest = 점선이 남은 길입니다. 명령 { $count }개가 듭니다.
type-a-run = 명령 목록 입력
type-a-run-help = Go 3, Turn left 또는 G3 L 또는 3L처럼 쓰세요. 로봇이 출발점부터 달립니다.
run-too-long-to-show = { $limit }자가 넘는 주행이라서 표시하지 않습니다.
run-it = 실행

## Machines

machines = 기계
about-belt = 벨트: 위에 멈추면 로봇을 화살표 방향({ $way })으로 공짜로 옮기고, 이어진 벨트를 따라 계속 갑니다.
about-turntable-left = 회전판: 위에 멈추면 공짜로 왼쪽으로 돕니다.
about-turntable-right = 회전판: 위에 멈추면 공짜로 오른쪽으로 돕니다.
about-grate = 화로: 뜨거워서 멈출 수 없지만 지나갈 수는 있습니다.
about-parcel = 상자: 위에 멈추면 줍습니다. 모두 주워야 레벨을 풀 수 있습니다.
about-switch = 스위치: 위에 멈출 때마다 닫힌 문은 모두 열리고 열린 문은 모두 닫힙니다.
about-gate-shut = 닫힌 문: 로봇이 스위치 위에 멈출 때까지는 벽입니다.
about-gate-open = 열린 문: 로봇이 스위치 위에 멈출 때까지는 바닥입니다.
help-machines = 기계는 전진이 그 칸에서 끝날 때만 작동합니다. 지나가거나 그 위에서 회전하면 아무 일도 없습니다.
help-belt = 벨트: 벨트가 끝나거나 벽에 닿을 때까지 로봇을 공짜로 옮깁니다. 로봇이 보는 방향은 그대로입니다.
help-turntable = 회전판: 화살표 쪽으로 공짜로 90도 돌려 줍니다.
help-broken = 금이 간 버튼은 이 로봇에게 없는 명령입니다. 로봇의 윤곽선은 전진이 끝날 자리를 보여 줍니다. 기계를 가리키거나 길게 누르면 설명이 나옵니다.
    .touch = 금이 간 버튼은 이 로봇에게 없는 명령입니다. 로봇의 윤곽선은 전진이 끝날 자리를 보여 줍니다. 기계를 길게 누르면 설명이 나옵니다.
catch-away = 첫 전진은 출발점보다 목표에서 더 먼 곳에서 끝나야 합니다.
catch-loop = 지나간 칸을 다시 지나야 합니다.
catch-overshoot = 목표를 한 번 지나쳐야 합니다.
catch-short-go = 세 칸을 다 가기 전에 멈췄다가 그대로 더 전진해야 합니다.
catch-far-parcel = 가장 가까운 상자를 먼저 주우면 안 됩니다.
catch-switch-back = 문을 두 번 이상 뒤바꿔야 합니다.
catch-chain = 벨트를 타고 다른 기계 위에 내려야 합니다.

## 복기와 해답

shared-run = 공유받은 주행
at-par = 파!
at-par-with-help = 도움 받고 파 달성
par-met = ‘파’는 레벨을 풀 수 있는 가장 적은 명령 수입니다. { $count }개로 해냈습니다!
par-missed = ‘파’는 레벨을 풀 수 있는 가장 적은 명령 수로, 여기서는 { $par }개입니다. { $count }개를 썼습니다.
show-my-slips = 어디서 실수했는지 보기
over-par = 파보다 { $count }개 많음
solved = 성공!
none-shorter = 명령 { $count }개, 이보다 적을 수는 없습니다
count-against-par = 명령 { $count }개, 파는 { $par }개
where-they-went = 실수란 로봇을 가장 좋은 길에서 벗어나게 한 명령입니다. 이번의 실수:
slip-cost = { $count }개 손해
ends-short = 이 주행은 목표에 닿지 못하고 { $pose }에서 끝납니다.
loss = +{ $loss }
loss-and-better = { $loss } 더 나은 명령: { $command }
stranded-by = { $number }번째 명령 때문에 로봇이 갇혔습니다. 그 뒤로는 목표로 갈 길이 없습니다.
end-of-pack = { $pack }의 마지막 레벨입니다. 별 { $count }개 중 { $earned }개를 모았습니다.
this-run = 이 주행
route-at-par = 파 경로
next-level = 다음 레벨
play-on = 이어서 풀기
play-it-yourself = 직접 풀기
back-to-editor = 편집기
robot-at = 로봇은 { $pose }에 있습니다.
command-of = 명령 { $step } / { $count }

## 파의 이유

why-par-is-par = 파의 이유
fewest-commands = 최소 명령
fewest-cells = 최단 거리
fewest-turns = 최소 회전
count-of-commands = 명령 { $count }개
route-figures = { $cells }칸, 전진 { $goes }번, 회전 { $turns }번
routes-at-par = 파 경로 수
lesson-no-trap = 함정이 없습니다. 최단 거리로 가도, 가장 적게 돌아도 파가 나옵니다.
lesson-distance-trap = 가장 짧은 길이라고 명령이 가장 적게 들지는 않습니다. 여기서는 파보다 { $count }개 더 듭니다.
lesson-turn-trap = 회전이 가장 적은 길이라고 명령이 가장 적게 들지는 않습니다. 여기서는 파보다 { $count }개 더 듭니다.
lesson-both-traps = 여기서는 가장 짧은 길은 파보다 명령이 { $cells }개 더 들고, 회전이 가장 적은 길은 { $turns }개 더 듭니다.

## 탐색 보기

breadth-first-search = 너비 우선 탐색
by-pose = 화살표 하나씩
layers-entered = 상자를 싣거나 문이 바뀌면 같은 칸도 새 칸으로 치므로, 탐색은 판을 { $all }장 둡니다. 지금까지 { $count }장에 들어갔습니다.
layer-parcels = 실은 상자 { $aboard } / { $count }
layer-flipped = 문 뒤바뀜
layer-unflipped = 문 처음 그대로
layer-unseen = 아직 들어가지 않음
more-layers = { $key } 키로 나머지 장을 봅니다.
    .touch = 메뉴의 ‘다음 장’으로 나머지 장을 봅니다.
wave-of = 물결 { $step } / { $count }
pose-of = 화살표 { $step } / { $count }
traced-of = 길 되짚기 { $step } / { $count }
search-found = 명령 { $par }개로 목표에 처음 닿았으므로 파는 { $par }입니다. 초록색 선이 목표에서부터 길을 거슬러 갑니다.
search-exhausted = 큐가 비었는데 목표를 만나지 못했으므로 경로가 없습니다.
way-to-arrow = { $pose }까지의 최소 명령 수: { $count }.
arrow-help = 화살표를 가리키면 출발점에서 오는 길이 보입니다.
    .touch = 화살표를 누르면 출발점에서 오는 길이 보입니다.
search-begins = 재생하면 컴퓨터가 명령 하나로 갈 수 있는 곳, 둘로 갈 수 있는 곳을 차례로 모두 해 보며 목표를 찾아갑니다.
search-wave = { $wave }번 물결은 노란 화살표들입니다. 명령이 꼭 { $wave }개 드는 위치와 방향이 모두 여기 있습니다. 화살표는 로봇이 보는 쪽을 가리킵니다.
search-by-arrow = 큐의 맨 앞 화살표가 차례를 맞고, 거기서 갈 수 있는 새 화살표가 맨 뒤에 섭니다.
took-from-queue = 큐에서 꺼냄: { $pose }
outcome-queued = 큐에 넣음
outcome-seen = 이미 방문
outcome-blocked = 막힘
outcome-other-layer = 다른 장의 큐에 넣음
outcome-too-hot = 너무 뜨거움
outcome-missing = 고장

## 샌드박스

cleaned = 청소한 칸
reachable = 갈 수 있는 칸
coverage = 청소한 비율
car-figures = 이동 { $moves } · 후진 { $reversals } · 회전 { $turns }
rule-clean = 지금 있는 칸을 청소합니다.
rule-advance = 왼쪽 도로가 더러우면 왼쪽으로 돌아 그 칸으로 갑니다.
rule-turn = 아니면 왼쪽으로 돌고 다시 살핍니다.
rule-reverse = 사방에 더러운 도로가 없으면 한 칸 후진하고 다시 살핍니다.
rule-stop = 뒤가 막혀 있으면 멈춥니다.
stopped-at-kerb = 잔디밭
stopped-at-edge = 판의 가장자리
stopped = 옆에 더러운 도로가 없고 뒤는 { $cause }에 막혀 멈췄습니다. { $missed ->
        [0] 놓친 칸은 없습니다.
       *[other] 줄무늬 { $missed }칸을 놓쳤습니다.
    }
will-end = { $count }칸을 청소하고 { $pose }에서 멈춥니다.
sandbox-help = 끌어서 잔디밭이나 도로를 칠하거나 청소차를 옮기세요.
repainted = 판이 바뀌었습니다. 메뉴에서 저장하면 내 레벨로 남습니다.
painting-unsaved = 이 판은 저장되지 않았으며 작업실에 초안으로 남습니다. 나가려면 { $key } 키를 한 번 더 누르세요.
    .touch = 이 판은 저장되지 않았으며 작업실에 초안으로 남습니다.
badge-start = 출발
badge-end = 끝
by-move = 한 칸씩 보기
step-of = 단계 { $step } / { $count }
move-of = 이동 { $step } / { $count }
one-visit = 1번 방문
many-visits = 4번 이상
kerb = 잔디밭
road = 도로
car = 청소차
turn-car = 차 방향
trying-every-start = 모든 출발점을 시험하는 중…
challenge-help = 가장 많이 청소하는 출발점을 고르세요. 칸을 누르면 차가 옮겨 가고, 차를 누르면 돕니다.
    .touch = 가장 많이 청소하는 출발점을 고르세요. 칸을 누르면 차가 옮겨 가고, 차를 누르면 돕니다.
best-possible = 가능한 최고
from-cells = { $count }칸 이상
car-starts-at = 청소차는 { $pose }에서 출발합니다.
best-start-is = { $pose }보다 나은 출발점은 없습니다.
map-of-starts = 각 칸에는 거기서 출발할 때 청소할 수 있는 최대 칸 수와 그때의 출발 방향이 나옵니다.
few = 적음
most = 많음
of-the-best = { $cleaned }칸 청소, 최고는 { $best }칸

## 편집기

do-cones = 고깔
do-put-cone = 고깔 놓기·치우기
do-run-car = 청소 시작
do-car-rules = 주행 규칙
skip-to-the-end = 건너뛰기
cones-running = 청소차는 늘 왼쪽부터 더러운 도로를 찾습니다.
cones-task = 청소차는 스스로 달리며 도로를 모두 청소해야 합니다. 청소를 시작하고 지켜보세요.
cones-missed = 줄무늬 { $missed }칸을 놓쳤습니다. 도로를 클릭해 고깔을 놓고 청소차의 길을 바꿔 보세요.
    .touch = 줄무늬 { $missed }칸을 놓쳤습니다. 도로를 눌러 고깔을 놓고 청소차의 길을 바꿔 보세요.
cones-still-missed = 줄무늬 { $missed }칸을 놓쳤습니다. 고깔을 클릭해 치우고 다른 칸에 놓아 보세요.
    .touch = 줄무늬 { $missed }칸을 놓쳤습니다. 고깔을 눌러 치우고 다른 칸에 놓아 보세요.
cones-try-them = 이제 청소차를 달리게 하세요. 고깔 밑의 길은 더러워도 됩니다.
proving-par = 파를 찾는 중… { $percent }%
cones-beyond-search = 이 마을은 고깔이 다섯 개 이상 필요해서 파를 모릅니다. 별과 힌트가 없습니다.
too-much-road-for-cones = 고깔 놀이는 도로 { $limit }칸까지만 되는데, 이 판은 { $count }칸입니다.
badge-stopped = 멈춤
cone-at = { $cell }에 고깔
cone-lifted = { $cell }의 고깔을 치웠습니다
cone-on-start = 청소차가 출발하는 칸에는 고깔을 놓을 수 없습니다.
cone-on-kerb = 고깔은 도로에 놓습니다.
on-car = { $facing }을 보는 청소차
on-cone = 고깔
on-missed-road = 놓친 도로
cones-hint-moment = 테두리가 그려진 칸까지는 맞습니다. 거기서부터 다른 길로 가야 합니다.
cones-hint-same-run = 청소차는 이미 맞는 길로 달립니다. 청소차가 가지 않는 칸을 살펴보세요.
cones-hint-put = 흐린 고깔이 있는 곳에 고깔을 놓으세요.
cones-hint-lift = × 표시가 있는 고깔을 치우세요.
cones-hint-all = 파를 내려면 흐린 고깔마다 고깔을 놓고, × 표시가 있는 고깔은 치우세요.
cones-hint-none = 여기서는 고깔을 하나도 놓지 않아야 파입니다.
cones-hint-right = 이대로 놓으면 파입니다. 청소를 시작하세요.
no-fewer-cones = 고깔 { $count }개: 더 적게는 안 됩니다
cones-against-par = 고깔 { $count }개, 파는 { $par }개
count-of-cones = 고깔 { $count }개
not-your-cones = 내가 놓은 고깔이 아님
replay = 다시 보기
opens-in = 처음 열리는 놀이
free-play = 자유 놀이
cones-par = 고깔 놀이의 파
cones-answers = 파를 내는 답의 수
cones-limit = 고깔 놀이는 도로 { $limit }칸까지만 됩니다.
help-cones = 청소차가 있는 칸을 뺀 도로 어디에나 고깔을 놓고 청소를 시작하세요. 고깔은 잔디밭처럼 청소차를 막습니다. 출발점과 이어진 도로를 고깔 자리만 빼고 모두 청소하면 성공입니다. 길을 막아 떼어 낸 도로도 청소해야 합니다. 파는 성공할 수 있는 가장 적은 고깔 수입니다.
help-one-cone-over = 파보다 고깔이 하나 많을 때
help-any-cones = 고깔이 그보다 많을 때
help-cones-gamepad = 게임패드: 방향 패드로 커서를 옮기고, 아래 버튼으로 고깔을 놓거나 치우며, 위 버튼으로 청소를 시작합니다. Select로 나머지 버튼에 갈 수 있습니다.
pack-cones-1-one-cone = 고깔: 하나면 충분
pack-cones-2-more-cones = 고깔: 더 복잡한 마을

editor = 편집기
editor-help = 끌어서 칠하고, 오른쪽 버튼으로 지웁니다. 로봇, 목표, 기계, 판의 가장자리는 끌어서 옮깁니다. 키: 화살표와 { $key }.
    .touch = 끌어서 칠하세요. 로봇, 목표, 기계, 가장자리는 끌어서 옮기고, 눌러서 돌립니다.
editor-help-belt = 끌면 그 방향으로 벨트가 놓입니다. 벨트를 누르면 돕니다. { $key } 키를 다시 누르면 다음에 놓을 벨트가 돕니다.
    .touch = 끌면 그 방향으로 벨트가 놓입니다. 벨트를 누르면 돕니다.
editor-help-belts = 끌어서 사각형을 벨트로 채웁니다. { $key } 키를 다시 누르면 다음에 놓을 벨트가 돕니다.
    .touch = 끌어서 사각형을 벨트로 채웁니다. 도구를 다시 누르면 방향이 바뀝니다.
editor-help-turntable = 눌러서 회전판을 놓습니다. 다시 누르면 왼쪽과 오른쪽이 바뀝니다.
    .touch = 눌러서 회전판을 놓습니다. 다시 누르면 왼쪽과 오른쪽이 바뀝니다.
editor-help-gate = 눌러서 문을 놓습니다. 다시 누르면 처음에 열려 있을지 닫혀 있을지가 바뀝니다.
    .touch = 눌러서 문을 놓습니다. 다시 누르면 처음에 열려 있을지 닫혀 있을지가 바뀝니다.
par-is-hidden = 레벨을 풀 때까지 파를 숨깁니다. 설정에서 바꿀 수 있습니다.
routes = 경로 수
finding-routes = { $count ->
        [1] 파에 이르는 길이 하나뿐이라, 정답도 하나입니다.
       *[other] 파에 이르는 길이 { $shown }개라, 우연히 맞힐 수도 있습니다.
    }
finding-no-trap = 가장 짧아 보이는 길이 정답이라, 헷갈릴 곳이 없습니다.
finding-trap = 가장 짧아 보이는 빨간 길은 함정입니다. 그 길로 가면 파보다 { $count }만큼 더 듭니다.
finding-turn-trap = 되도록 덜 돌려고 하면 파보다 { $count }만큼 더 듭니다.
finding-idle = { $mark } 표시가 붙은 { $count }칸은 어느 하나를 맨바닥으로 바꿔도 가장 좋은 명령이 그대로입니다.
trying-changes = 조금씩 바꿔 보는 중…
improve-help = 주황색 테두리의 칸만 바꾼 판들입니다. 마음에 드는 것을 고르세요. 지금 판: { $now }
par-is = 파는 { $par }입니다.
routes-reach-par = { $count ->
        [1] 파에 이르는 길은 하나입니다.
       *[other] 파에 이르는 길은 { $shown }개입니다.
    }
tempting-loses = 짧아 보이는 길은 파보다 { $count }만큼 더 듭니다.
variant-number = { $number }번 판, 바뀐 칸 { $count }개. { $measures }
show-others = 다른 판 보기
improved = 판을 바꿨습니다. { $key } 키로 되돌릴 수 있습니다.
    .touch = 판을 바꿨습니다. 되돌리기로 취소할 수 있습니다.
nothing-better = { $count }칸 이내로 바꿔서 더 좋아지는 판을 찾지 못했습니다.
improve-needs-a-route = 깰 수 있는 레벨만 다듬을 수 있습니다. 먼저 목표까지 길을 내세요.
too-large-to-improve = 이 레벨은 너무 커서 다듬을 수 없습니다. 판을 줄이거나 상자를 빼 보세요.
catches = 플레이어가 놀랄 점
robots-commands = 로봇의 명령
robot-has = 로봇의 명령: { $command }
gates-need-a-switch = 스위치가 없어서 문이 움직이지 않습니다.
switch-needs-gates = 문이 없어서 스위치가 아무 일도 하지 않습니다.
too-many-parcels = 상자는 { $limit }개까지 놓을 수 있습니다.
too-many-states = 상자와 스위치를 그렇게 놓으면 판이 { $limit }칸을 넘을 수 없습니다.
machine-in-the-way = { $piece } 자리에 기계({ $machine })가 있습니다. 먼저 기계를 지우세요.
no-machines-in-a-sandbox = 샌드박스에는 기계를 둘 수 없습니다.
machines-became-road = 샌드박스에는 기계와 명령, 두 번째 로봇이 없어서 지웠습니다. { $key } 키로 되돌릴 수 있습니다.
    .touch = 샌드박스에는 기계와 명령, 두 번째 로봇이 없어서 지웠습니다. 되돌리기로 되살릴 수 있습니다.
last-command = 로봇에게는 명령이 하나 이상 있어야 합니다.
unreachable = 갈 수 없는 칸이 { $count }개 있습니다. 빗금으로 표시됩니다.
why-no-route = 경로가 없습니다. 벽이 출발점과 목표를 갈라놓았습니다. 줄무늬 바닥으로 길을 내세요.
why-no-route-among-machines = 경로가 없습니다. 목표나 상자가 출발점과 끊겨 있습니다. 줄무늬 바닥으로 가는 길을 내세요.
size = 행 × 열
what-if-help = 숫자는 그 칸에 지금 도구를 쓰면 파가 얼마나 달라지는지 보여 줍니다. ×는 레벨을 풀 수 없게 된다는 뜻입니다.
what-if-too-large = “파 변화 보기”는 한 변이 { $limit }칸 이하인 판에서만 됩니다. 상자가 많으면 판이 더 작아야 합니다.
details-title = 이름, 설명, 힌트
name = 이름
author = 만든 이
note = 플레이어에게 보일 설명
hint-field = 힌트 (요청한 플레이어에게만 보임)
saved = 저장됨
file-has-changed = 파일이 다른 곳에서 바뀜
unsaved = 저장 안 됨, 초안으로 보관 중
unsaved-and-unstored = 저장 안 됨, 이 창에만 있음
no-file-yet = 아직 파일이 없음
saved-to = 저장했습니다: { $file }
draft-kept = 저장하지 않은 작업은 작업실에 초안으로 남아 있습니다.
draft-unstored = 저장하지 않은 작업은 작업실에 있지만 보관하지 못했습니다. 지금은 이 창에만 남아 있습니다.
draft-restored = 저장하지 않은 작업을 되살렸습니다.
replace = 덮어쓰기
file-exists = { $file } 파일이 이미 있습니다. 저장하면 덮어쓰고, 이전 것은 최근에 지운 항목에 보관합니다.
changed-on-disk = { $file } 파일을 연 뒤에 다른 곳에서 내용이 바뀌었습니다. 저장하면 덮어쓰고, 그 버전은 최근에 지운 항목에 보관합니다.

## 도움말과 설정

how-to-play = 게임 방법
help-rules = 로봇을 목표 칸에 세우세요. 목표에 화살표가 있으면 로봇도 같은 쪽을 봐야 합니다. 전진 1, 전진 2, 전진 3과 회전은 각각 명령 하나입니다. 막힌 전진은 세지 않고, 되돌린 명령도 빠집니다. 파는 레벨을 풀 수 있는 가장 적은 명령 수입니다. 내가 내린 명령들을 통틀어 주행이라고 합니다.
help-three-stars = 파와 같을 때
help-two-stars = 파보다 2개까지 많을 때(긴 레벨은 조금 더)
help-one-star = 목표에 도착했을 때
help-assisted = 답이 드러나는 도움은 보여 주기 전에 먼저 묻습니다. 도움을 받으면 그 레벨의 이후 기록에 “도움 받음” 표시가 붙지만 별은 똑같이 받습니다. 수업에서는 레벨을 풀 때까지 선생님이 도움을 꺼 둘 수 있습니다.
help-pointer = 마우스와 터치: 로봇 주위의 표시를 누르거나 갈 방향으로 미세요. 휠이나 두 손가락으로 확대하고, 끌어서 화면을 옮깁니다. Tab은 버튼 사이를 옮겨 다닙니다.
    .touch = 로봇 주위의 표시를 누르거나 갈 방향으로 미세요. 두 손가락으로 확대하고, 끌어서 화면을 옮깁니다.
help-gamepad = 게임패드: 아래, 왼쪽, 위 버튼이 전진 1, 2, 3입니다. 방향 패드로 회전하고, 범퍼로 되돌리기와 다시 실행, 오른쪽 버튼으로 뒤로 갑니다. Select로 나머지 버튼에 갑니다.
help-sandbox-title = 샌드박스
help-sandbox = 청소차는 명령을 받지 않고, 멈출 때까지 판 옆의 다섯 규칙을 따릅니다. 마을을 다시 칠하거나 차를 옮겨 어디를 청소하는지 보세요. 도전에서는 출발점만 고르고, 청소한 칸 수로 별을 받습니다.
help-best-start = 최고 출발점만큼 청소했을 때
help-most-of-best = 그 90% 이상일 때
help-half-of-best = 그 절반 이상일 때
help-editor-title = 편집기
help-editor = 판을 칠하고 출발점과 목표를 놓으세요. 바꿀 때마다 파나 청소하는 칸 수를 다시 구합니다. 시험 플레이를 한 뒤 저장하거나 코드로 공유하세요. 저장하기 전에는 작업실에 초안으로 남습니다.
help-painting = 마우스: 끌어서 칠하고 오른쪽 버튼으로 지웁니다. 출발점과 목표는 끌면 옮겨지고 누르면 돕니다. 휠로 확대합니다. Tab은 버튼 사이를 옮겨 다닙니다.
    .touch = 끌어서 칠하세요. 출발점과 목표는 끌면 옮겨지고 누르면 돕니다. 두 손가락으로 확대합니다.
keys-painting = 칠하기
keys-board = 판
keys-robot = 로봇
keys-coach = 레벨
keys-timeline = 재생
keys-window = 창
keys-reading = 판 읽어 주기
language = 언어
system-language = 기기 언어
theme = 테마
dark = 어둡게
light = 밝게
high-contrast = 고대비
interface-scale = 글자와 버튼 크기(창에 맞는 만큼)
animation-speed = 애니메이션 속도
no-animation = 없음
volume = 음량
mute = 음소거
hide-par = 레벨을 풀 때까지 파 숨기기
coordinates = 행과 열 번호
for-work = 편집기와 탐색
always = 항상
show-commands-left = 남은 명령 수 표시(도움 받음으로 기록)
site = 공유 링크에 쓸 사이트
no-site = 없음
site-address = 주소
site-help = Parbot을 할 수 있는 사이트의 주소를 입력하세요. 그러면 공유할 때 그 사이트에서 열리는 링크가 복사됩니다. 비워 두면 게임에 딸린 사이트가 있을 때 그것을 씁니다.
not-a-site = 웹 주소가 아닙니다. example.org/parbot처럼 빈칸 없이 입력하세요.
on = 켬
off = 끔
rebind-help = 키: 동작을 고른 뒤 새 키를 누르세요.
key-shared = { $key } 키는 다음 동작에도 쓰입니다: { $others }. 둘 다 가능한 화면에서는 새 동작이 우선합니다.
reset-keys = 키 초기화
press-a-key = 키를 누르세요

## Endless

endless-help = 도움 없이 파를 낼 때마다 퍼즐이 어려워집니다. 기록은 시작 난이도마다 따로 남습니다.
tally = { $solved }개 해결, 도움 없이 파 { $at_par }개
endless-goes-on = 이어 하기: { $tally }
next-puzzle = 다음 퍼즐
endless-adds-a-machine = { $tally }. 다음 퍼즐에는 기계가 한 종류 늘어납니다.
endless-goes-up = { $tally }. 난이도 상승: { $difficulty }!
# A name is one word from each list.
endless-adjectives = 녹슨, 조용한, 분주한, 삐뚤어진, 구릿빛, 윙윙대는, 바람 드는, 기름 묻은, 좁은, 외딴, 볕 드는, 한밤의, 북쪽, 잊힌, 덜컹대는, 말끔한, 연기 나는, 새로 칠한, 서리 낀, 메아리치는, 위층, 먼지 쌓인, 호박빛, 졸린
endless-nouns = 기중기, 차고, 별관, 대장간, 지하실, 다락, 부두, 가마, 격납고, 철길, 방앗간, 창고, 회랑, 작업장, 공방, 헛간, 마당, 복도, 통조림 공장, 양조장, 채석장, 선착장, 저장실, 금고

## The daily puzzle

daily-puzzles = 오늘의 퍼즐 달력
daily-done = 완료
streak = { $count }일 연속
keep-the-streak = { $count }일 연속, 오늘도 이어 가세요
no-streak = 오늘 퍼즐을 풀면 연속 기록이 시작됩니다
calendar-help = 월요일이 가장 쉽고 토요일이 가장 어렵습니다. 지난 날짜도 풀 수 있지만, 늦게 푼 날은 연속 기록에 들어가지 않습니다.
scoreline = { $count } / 파 { $par }
scoreline-title = Parbot 오늘의 퍼즐 { $date }
tries = { $count }번 시도
won-this-week = 이번 주에 푼 날: { $count }일
weekday-initial = { $number ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
weekday = { $number ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    }
short-weekday = { $number ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
month-of = { $year }년 { $month }월

## Endings

scorecard-at-par = 모든 레벨에서 파! 더 잘할 수는 없습니다.
scorecard-path-done = 이 장을 마쳤습니다! 더 하고 싶다면 선택 레벨이 있습니다.
scorecard-over-par = 파보다 { $count }개 많습니다. 레벨을 골라 줄여 보세요.
scorecard-unfinished = 아직 풀지 않은 레벨이 { $count }개 있습니다.
scorecard-you = 기록
scorecard-total = 합계
scorecard-so-far = 지금까지
not-won = 아직 풀지 않음
next-chapter = 다음 장
finale = 피날레
about-finale = 엔딩과 크레딧 다시 보기
last-par = 마지막 하나였습니다. 이제 모든 퍼즐이 파입니다.
finale-title = 오늘 작업 끝!
finale-story = 벨트가 멈추고 화로가 식고, 마지막 상자도 길을 떠났습니다. 수고하셨습니다.
finale-figures = 퍼즐 { $count }개 중 { $won }개 해결, 파 { $at_par }개
finale-more = 선택 레벨과 옛 공장까지 모두 파를 내면 다른 엔딩이 있습니다.
perfect-title = 완벽한 라운드
perfect-story = 퍼즐 { $count }개를 명령 { $commands }개로, 하나도 낭비하지 않고 풀었습니다. 누구도 더 잘할 수 없다는 것이 증명되어 있습니다.
credit-puzzles = 파
credit-puzzles-are = 모든 판에서 너비 우선 탐색으로 증명
credit-origin = 로봇과 청소차
credit-origin-is = 백준 온라인 저지 1726번과 14503번에서
credit-engine = 사용한 도구
credit-engine-is = Rust, Bevy, egui
credit-type = 글꼴과 아이콘
credit-type-is = 길형진의 Pretendard, Phosphor Icons
thank-you = 플레이해 주셔서 감사합니다

## For a screen reader

chosen = 선택됨
heard-ride = 벨트가 로봇을 { $count }칸 옮깁니다.
heard-turntable = 회전판이 로봇을 { $facing }으로 돌립니다.
heard-parcel = 상자를 주웠습니다.
heard-switch = 스위치가 문을 뒤바꿉니다.
heard-undo = 되돌렸습니다.
read-edge = 판의 가장자리입니다.
read-cell = { $what }: { $cell }
read-robot = { $bearings } { $board }.
read-row = { $row }: { $cells }.
row-number = { $row }행
row-from = { $cell }부터
read-list = { $list }, { $next }
read-several = { $what } { $count }칸
robot-on = { $ground } 위에 { $facing }을 보는 로봇
on-floor = 바닥
on-wall = 벽
on-goal = 목표({ $facing } 방향)
on-belt = { $way } 벨트
on-turntable-left = 왼쪽 회전판
on-turntable-right = 오른쪽 회전판
on-grate = 화로
on-parcel = 상자
on-switch = 스위치
on-gate-open = 열린 문
on-gate-shut = 닫힌 문
do-new-tally = 무한 모드 새로 시작
new-tally-question = 무한 모드를 새 퍼즐로 다시 시작합니다. 지금까지의 기록({ $tally })은 0으로 돌아갑니다.
par-not-known = 알 수 없음
do-watch-shared = 공유받은 주행 보기
run-came-with-it = 이 레벨에는 다른 사람의 주행이 들어 있습니다. { $key } 키로 볼 수 있습니다.
    .touch = 이 레벨에는 다른 사람의 주행이 들어 있습니다. 메뉴에서 볼 수 있습니다.
place-after-words = { $place }, “{ $words }” 뒤
