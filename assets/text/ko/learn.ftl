# Learn search, and the comparison of two searches. Text between backticks is drawn as code.

## The list of lessons, and what every lesson has

do-learn = 탐색 배우기
about-learn = 컴퓨터가 가장 짧은 길을 찾는 법, 열 번의 수업
learn-help = Parbot은 레벨을 깨는 가장 적은 명령 수인 파를 너비 우선 탐색(BFS)으로 찾습니다. 이 수업에서는 그 탐색을 직접 해 보고, Parbot이 단계마다 확인해 줍니다. 다 마치면 백준 온라인 저지의 1726번과 14503번을 풀 수 있습니다.
learn-place = 탐색 배우기 { $number } / { $count }
learn-step = { $count }단계 중 { $number }단계
learn-start = { $number }번 수업 시작
learn-finished = 완료
learn-all-done = 열 개를 모두 마쳤습니다. 어느 수업이든 새 판으로 다시 할 수 있습니다.
learn-no-board = 이 수업에 맞는 판을 찾지 못했습니다. 다시 해 보세요.
learn-found = { $count }개 중 { $found }개 찾음
learn-running = 판을 지켜보세요…
learn-right = 맞습니다. { $words }
learn-wrong = 아닙니다. { $words }
learn-next-lesson = 다음 수업
learn-finish = 끝내기
do-show-me = 보여 주기
do-another-board = 다른 판
do-previous-step = 이전 단계
do-copy-program = 복사
how-to-open-a-lesson = Parbot에서 이 수업을 열려면 다음을 붙여 넣으세요: #learn-{ $number }
help-learn = 단계마다 판에서 무언가를 고르거나 답을 선택합니다. 틀려도 괜찮습니다. 왜 틀렸는지 판에 그려지고, 다시 해 보면 됩니다. ‘보여 주기’는 답 하나를 알려 줍니다. ‘다른 판’은 같은 질문을 새 판에서 묻습니다.
help-learn-keys = Tab과 화살표 키로 칸, 화살표, 답 사이를 옮기고 Enter로 고릅니다.
    .touch = 화살표를 고르려면 칸에서 그 화살표가 있는 쪽을 누르세요.
help-search = Parbot이 파를 찾는 방법입니다. 칸마다 로봇이 볼 수 있는 네 방향의 화살표가 있습니다. 화살표의 숫자는 그곳까지 가는 최소 명령 수입니다.
    탐색은 0에서 시작합니다. 큐에서 가장 오래 기다린 화살표를 꺼내 다섯 명령을 모두 해 보고, 새 화살표에 다음 숫자를 적어 큐에 넣습니다. 숫자가 같은 화살표들이 한 물결입니다. 목표에 처음 닿는 물결이 파입니다.
    노란 화살표는 큐에서 기다리고, 보라색은 지금 차례이고, 파란색은 차례가 끝났습니다. 초록색 선이 가장 좋은 길입니다.
help-search-layers = 상자나 스위치가 있으면 탐색은 경우마다 판을 한 장씩 두고, 한 번에 한 장을 보여 줍니다. 메뉴의 ‘탐색 배우기’에서 이 모든 것을 차근차근 배울 수 있습니다.

## The board, the queue and the program

the-queue = 큐
queue-front = 앞
queue-is-empty = 비어 있음
queue-more = +{ $count }
queue-place = 큐의 { $number }번째: { $spot }, 거리 { $count }
look-done = 끝남
look-waiting = 큐에서 기다림
look-next = 지금 차례
look-right = 맞음
look-wrong = 틀림
spot-number = 숫자 { $count }
spot-cleaned = 청소됨
spot-robot = 로봇
spot-car = 청소차, { $facing } 방향
spot-goal = 목표
spot-wall = 벽
spot-grass = 잔디밭
figure-is = { $rows }행 { $cols }열의 판. 출발점은 { $start }.
as-a-sentence = { $words }.
line-running = 실행 중인 줄: { $line }
line-is-blank = 직접 고를 빈 줄

## Why an answer is wrong

why-wall = 그곳은 벽이라서 로봇이 설 수 없습니다.
why-seen = 그곳은 이미 방문했고, 숫자 { $count }이(가) 적혀 있습니다. 숫자는 두 번 적지 않습니다.
why-not-beside = 그 칸은 바로 옆이 아닙니다. 한 걸음은 위, 아래, 왼쪽, 오른쪽으로 한 칸입니다.
why-behind = 그것은 차례를 기다려야 합니다. 큐에서 앞에 { $count }개가 있습니다.
why-out-already = 그것은 이미 큐에서 나왔습니다. 그래서 파란색입니다.
why-not-queued = 그것은 큐에 없습니다.
why-two-turns = 반대쪽을 보려면 두 번 돌아야 합니다. 지금은 명령 하나만 내다봅니다.
why-not-ahead = 전진은 보라색 화살표가 가리키는 쪽으로만 갑니다. 그 칸은 그 방향에 있지 않습니다.
why-go-keeps-facing = 칸은 맞지만, 전진은 로봇을 돌리지 않습니다. 그 칸에서 같은 쪽을 가리키는 화살표를 고르세요.
why-too-far-ahead = 너무 멉니다. 전진 한 번은 세 칸까지입니다.
why-wall-between = 가는 길에 벽이 있어서 지나갈 수 없습니다.
ran-right = 이 탐색의 답은 { $par }이고, 이것이 최단입니다.
ran-this = 이 탐색
ran-shortest = 가장 짧은 길
ran-too-low = 이 탐색의 답은 { $answer }이지만, 로봇은 빨간 선처럼 갈 수 없습니다. 진짜 답은 { $par }입니다.
ran-too-high = 이 탐색의 답은 { $answer }이지만, { $par }에 갈 수 있습니다.
ran-out = 이 탐색은 더 가 볼 곳이 없어 길을 찾지 못합니다. 하지만 길이가 { $par }인 길이 있습니다.
arrows-in-do = 보라색 화살표에서 명령 하나로 갈 수 있는 새 화살표를 모두 고르세요.

## 1. Spreading out

spread-title = 퍼져 나가기
spread-about = 찍지 않고 가장 짧은 길 찾기
spread-1 = 로봇에서 초록색 목표까지 최소 몇 걸음일까요? 지금은 단순한 로봇입니다. 위, 아래, 왼쪽, 오른쪽으로 한 칸씩 갑니다. 로봇이 있는 칸의 숫자는 0입니다.
spread-1-do = 로봇에서 한 걸음 떨어진 칸을 모두 고르세요.
spread-1-so = 그 칸들에는 1을 적습니다. 숫자가 같은 칸들을 물결이라고 부릅니다. 연못에 퍼지는 물결처럼요.
spread-2 = 노란 칸이 가장 최근의 물결입니다. 다음 물결은 그 모든 칸에서 한꺼번에 퍼집니다.
spread-2-do = 노란 칸에서 한 걸음 떨어진 새 칸을 모두 고르세요.
spread-2-so = 그 칸들에는 2를 적습니다. 숫자가 있는 칸으로는 돌아가지 않았습니다. 두 번째 방문은 더 길 수밖에 없으니까요.
spread-3 = 물결은 목표가 어디 있는지 모릅니다. 목표에서 멀어지는 쪽까지, 모든 쪽으로 퍼집니다.
spread-3-do = 3번 물결의 칸을 모두 고르세요.
spread-3-so = 숫자는 그 칸까지의 최소 걸음 수입니다. 더 짧은 길이 있었다면 더 이른 물결이 닿았을 테니까요.
spread-4 = 물결은 이렇게 벽을 돌아 퍼지다가 마침내 목표에 닿습니다.
spread-4-do = 몇 번 물결이 목표에 처음 닿을까요?
spread-4-so = 그러니 가장 짧은 길은 { $par }걸음이고, 더 짧은 길이 없다는 것도 증명했습니다. 이것이 너비 우선 탐색입니다.
spread-wave = { $count }번 물결
spread-not-yet = { $count }번 물결을 노란색으로 그렸습니다. 아직 목표에 닿지 않았습니다.
spread-reached = { $count }번 물결이 초록색 선을 따라 목표에 닿습니다.
spread-too-far = 그 칸은 초록색 선을 따라 로봇에서 { $count }걸음입니다. 나중 물결에 속합니다.
spread-much-too-far = 그 칸은 노란 칸 옆이 아니라서 이번 물결이 닿지 못합니다.

## 2. The queue

line-title = 큐
line-about = 프로그램이 물결의 순서를 지키는 법
line-1 = 프로그램은 한 번에 한 칸만 볼 수 있어서, 나머지 칸은 가게 앞의 사람들처럼 줄을 섭니다. 이 줄이 큐입니다. 큐는 판 아래에 있고, 칸마다 행과 열이 적혀 있습니다. 숫자가 있는 하늘색 칸은 차례가 끝난 칸입니다.
line-out-do = 큐에서 다음에 나올 칸을 고르세요.
line-1-so = 가장 오래 기다린 맨 앞의 것이 늘 먼저 나옵니다. 프로그램에서는 이것을 `state`라고 부릅니다.
line-2 = 보라색 칸의 차례입니다. 프로그램은 `moves(state)`가 내놓는 이웃 칸을 하나씩 살핍니다.
line-in-do = 보라색 칸이 큐에 넣는 칸을 모두 고르세요.
line-2-so = 숫자가 없는 이웃은 보라색 칸의 숫자에 1을 더한 숫자를 받고 큐의 맨 뒤에 섭니다. 프로그램은 숫자를 `steps`에 적어 둡니다.
line-3 = 반복문이 한 바퀴 돌았습니다. 목표가 큐에서 나올 때까지 같은 일을 되풀이합니다.
line-3-so = 큐의 숫자를 앞에서부터 읽어 보세요. 줄어드는 일이 없습니다. 그래서 한 물결이 끝나야 다음 물결이 시작됩니다.
line-4 = 칸은 큐에서 나올 때가 아니라 큐에 들어갈 때 숫자를 받습니다.
line-4-so = 노란 칸에도 숫자가 있으므로 다시 넣지 않습니다. 어느 칸도 큐에 두 번 들어가지 않기 때문에 탐색이 빠릅니다.
line-5 = 조금 뒤에 목표가 숫자 { $par }을(를) 받고 큐에 들어갑니다. 다른 칸들은 아직 기다리고 있습니다.
line-5-do = 그중 하나에서 목표로 가는 더 짧은 길이 나올 수 있을까요?
line-maybe = 나올 수 있다
line-never = 절대 없다
line-no-shorter = 기다리는 칸은 모두 출발점에서 { $least }걸음 이상이고, 목표까지 한 걸음 이상 더 가야 합니다. { $par }보다 짧을 수 없습니다.
line-5-so = 처음 도착한 길이 늘 가장 짧습니다. 단, 큐의 숫자가 줄어드는 일이 없을 때만 그렇습니다.

## 3. The way back

back-title = 거슬러 가기
back-about = 숫자에서 길 읽어 내기
back-1 = 탐색이 끝났고 목표의 숫자는 6입니다. 길의 길이는 알았지만 어디로 가는지는 모릅니다. 칸마다 그 칸을 큐에 넣어 준 이웃이 하나 있습니다.
back-1-do = 목표를 큐에 넣은 칸을 고르세요.
back-1-so = 숫자가 1 작은 이웃입니다. 이 칸을 목표의 부모라고 부릅니다.
back-2 = 보라색 칸에도 부모가 있고, 그 부모에게도 부모가 있습니다.
back-2-do = 로봇에 닿을 때까지 부모를 차례로 고르세요.
back-2-so = 출발점 말고는 모든 칸에 부모가 있어서, 거슬러 갈 때는 막다른 길이 없습니다. 앞으로 갔다면 찍어야 했을 것입니다.
back-3 = 이제 고른 순서대로 칸의 목록이 생겼습니다.
back-3-do = 로봇은 이 목록을 어떻게 써야 할까요?
back-as-found = 처음부터 차례로
back-reversed = 끝에서부터 거꾸로
back-backwards = 목록은 목표에서 시작하므로, 로봇이 목표에서 출발점으로 가게 됩니다.
back-forwards = 뒤집은 목록은 출발점에서 목표로 이어집니다.
back-3-so = 프로그램에서 길을 구하려면 `steps`를 적을 때 부모도 적어 두고, 목표에서부터 부모를 따라간 뒤 목록을 뒤집습니다. 1726번은 숫자만 묻기 때문에 그 프로그램에는 이 부분이 없습니다.
back-wrong-number = 그 칸의 숫자는 { $count }입니다. 부모는 바로 앞 물결에 있으니 { $wanted }을(를) 찾아보세요.
back-never-queued = 그 칸에는 숫자가 없습니다. 큐에 들어간 적이 없으니 아무것도 넣지 못했습니다.

## 4. Facing is part of the state

facing-title = 방향도 상태다
facing-about = 칸마다 표시 하나로는 모자란 이유
facing-1 = 이번에는 1726번의 진짜 로봇입니다. 명령 하나로 제자리에서 돌거나, 앞으로 1, 2, 3칸 전진합니다. 칸마다 네 방향의 화살표가 있고, 로봇은 목표의 화살표 방향을 보면서 끝나야 합니다.
facing-1-do = 보라색 화살표가 출발 상태입니다. 명령 하나로 갈 수 있는 화살표를 모두 고르세요.
facing-1-so = 회전은 칸은 그대로 두고 방향을 바꿉니다. 전진은 방향은 그대로 두고 칸을 바꿉니다. 어느 쪽이든 명령 하나입니다.
facing-2 = 많은 프로그램이 2번 수업처럼 칸에 방문 표시를 합니다. 제자리에서 돌기는 해도, 같은 칸으로 두 번 들어가지는 않습니다. 그런 탐색에서 보라색 선이 { $cell }에 도착했습니다. 다른 쪽에서 오기는 했지만 로봇이 전에 와 본 칸입니다.
facing-2-do = 이 도착을 어떻게 해야 할까요?
facing-drop = 버린다: 이미 방문한 칸이다
facing-keep = 남긴다: 새 화살표다
facing-dropped = { $verdict } 가장 짧은 길은 방금 버린 보라색 화살표를 지나갑니다. 그 칸에 먼저 온 로봇은 다른 쪽을 보고 있어서, 도는 데에 명령을 써야 했습니다.
facing-2-so = 도는 데에도 명령이 들기 때문에, 칸이 같아도 방향이 다르면 앞날이 다릅니다. 앞날을 결정하는 모든 것을 상태라고 합니다. 여기서 상태는 행, 열, 방향입니다.
facing-3 = 이제 상태를 탐색해 봅시다. 반복문도 큐도 그대로이고, 칸 대신 화살표에 표시할 뿐입니다.
facing-3-so = 숫자가 있는 화살표는 건너뜁니다. 같은 칸의 다른 화살표는 아직 비어 있습니다.
facing-4 = 칸에 표시하던 탐색이 틀렸던 바로 그 순간입니다.
facing-4-so = 이번에는 그 칸에 다른 화살표가 있어도 도착을 남깁니다. 가장 짧은 길이 그 화살표를 지나갑니다.
facing-5 = 이 판에는 바닥이 { $count }칸 있습니다. 프로그램에는 방문할 수 있는 모든 것을 표시할 자리가 필요합니다.
facing-5-do = 표시할 자리가 몇 개 필요할까요?
facing-some-unmarked = 표시가 { $count }개뿐이면 빨간 화살표에는 자기 표시가 없습니다.
facing-all-marked = 표시가 { $count }개이면 화살표마다 자기 표시가 있습니다.
facing-5-so = 칸마다 네 개입니다. 그래서 `steps`에는 행, 열, 방향마다 숫자가 하나씩 있습니다. 배열을 쓴다면 `seen[row][col]`이 아니라 `seen[row][col][facing]`이라고 쓰세요.

## 5. Go 1, 2 or 3

loop-title = 전진 1, 2, 3
loop-about = break할 때와 continue할 때
loop-1 = 반복문으로 전진 1, 2, 3을 차례로 해 보고, 그다음에 두 가지 회전을 해 봅니다. 이 판에서는 로봇 앞쪽에 벽이 있습니다.
loop-1-so = 전진 2는 벽에서 끝납니다. 전진 3은 바닥에서 끝나지만 역시 할 수 없습니다.
loop-2 = `moves`의 안쪽입니다. `r`과 `c`는 전진이 끝날 칸의 행과 열입니다. 전진 2가 보라색 벽을 만났습니다. `break`는 반복문을 나가고, `continue`는 다음 전진으로 넘어갑니다.
loop-2-do = 빈 줄에는 어느 것이 들어가야 할까요?
loop-break = `break`
loop-continue = `continue`
loop-2-so = 벽은 더 긴 전진도 모두 막으므로 반복문을 끝냅니다. `continue`를 쓰면 로봇이 벽을 뛰어넘습니다.
loop-3 = 다른 판입니다. 보라색 화살표에서 보라색 선을 따라 전진하니 이미 방문한 화살표에서 끝납니다. 그 너머에는 바닥이 있습니다.
loop-3-do = 이번에는 빈 줄에 어느 것이 들어가야 할까요?
loop-3-so = 방문한 화살표는 벽이 아닙니다. 로봇은 그 위를 지나갈 수 있습니다. 그 전진만 건너뛰고 나머지를 해 봅니다.
loop-4 = 이제 그 차례를 직접 해 보세요. 전진 1, 2, 3과 두 가지 회전을 모두 따져 봅니다.
loop-4-so = 벽에서는 `break`, 방문한 상태에서는 `continue`입니다. 이 둘을 헷갈리는 것이 1726번에서 가장 흔한 실수 중 하나입니다.

## 6. Every step costs the same

cost-title = 걸음마다 값이 같아야 한다
cost-about = 유턴이 큐를 망가뜨리는 까닭
cost-1 = 반대쪽을 보려면 명령이 두 개 듭니다. 많은 프로그램이 빨간 테두리의 줄처럼 이 유턴에 2를 더해서 한 번에 큐에 넣습니다. 출발 상태의 다른 움직임은 이미 큐에 들어 있습니다.
cost-1-do = 유턴으로 가게 되는 화살표를 고르세요.
cost-not-opposite = 그 화살표는 보라색 화살표의 반대쪽을 가리키지 않습니다.
cost-same-cell = 유턴은 제자리에서 하므로, 그 화살표는 로봇이 있는 칸에 있습니다.
cost-1-so = 숫자는 2이고, 맞는 값입니다. 아직은 문제가 없습니다.
cost-2 = 화살표마다 유턴을 넣으면서 탐색을 이어 갔습니다. 큐의 숫자를 앞에서부터 읽어 보세요. 줄어드는 일이 없어야 합니다.
cost-2-do = 큐에서 자기 뒤에 더 작은 숫자가 있는 화살표를 모두 고르세요.
cost-in-order = 그것의 숫자는 { $count }이고, 큐에서 그 뒤에 더 작은 숫자는 없습니다.
cost-2-so = 큐의 순서가 어긋났습니다. 이제 더 긴 길의 차례가 짧은 길보다 먼저 와서, 화살표에 먼저 표시해 버릴 수 있습니다.
cost-3 = 탐색은 여전히 화살표마다 처음 도착한 길만 남깁니다.
cost-3-do = 이 판에서 답은 어떻게 나올까요?
cost-still-right = 그래도 최단이다
cost-too-high = 너무 크다
cost-3-so = 모든 걸음의 값이 같을 때만 처음 도착한 길이 가장 짧습니다. 대부분의 판에서는 답이 맞게 나오기 때문에 알아채기 어려운 실수입니다.
cost-4 = 고치는 방법은 두 가지입니다. 첫째는 모든 걸음의 값을 1로 만드는 것입니다.
cost-4-do = 어떻게 바꿔야 맞을까요?
cost-count-as-one = 유턴을 1로 센다
cost-no-u-turn = 유턴을 뺀다
cost-4-so = 회전을 두 물결에 걸쳐 두 번 하면 어차피 유턴이 됩니다. 간단한 해결책이고, 1726번에는 이 방법을 쓰면 됩니다.
cost-5 = 둘째는 유턴의 값을 2로 두고, 큐에서 꺼내는 순서를 바꾸는 것입니다. 더 짧은 도착이 긴 도착을 대신할 수도 있게 합니다.
cost-5-do = 어느 화살표를 다음에 꺼내야 할까요?
cost-cheapest = 숫자가 가장 작은 것
cost-newest = 가장 최근에 넣은 것
cost-5-so = 이것이 다익스트라 알고리즘이고, 이런 큐를 우선순위 큐라고 합니다. 걸음마다 값이 정말로 다를 때 쓰세요.

## 7. What else is state?

state-title = 또 무엇이 상태일까?
state-about = 상자와 문, 그리고 기억할 것
state-1 = 다시 1번 수업의 단순한 로봇입니다. 목표에 가기 전에 상자를 밟아 실어야 합니다. 둥근 스위치를 밟을 때마다 닫힌 문은 열리고 열린 문은 닫힙니다. 초록색 선이 가장 짧은 길입니다.
state-1-do = 이 길이 두 번 이상 밟는 칸을 모두 고르세요.
state-visits = 로봇을 보세요. 빨간 칸을 { $count }번 밟습니다.
state-1-so = 칸에 표시하는 탐색은 같은 칸으로 돌아오지 않으므로 이 길을 찾을 수 없습니다. 두 번의 방문 사이에 무언가 달라졌습니다.
state-2 = 상자는 바닥에 있거나 실려 있습니다. 문은 닫혀 있거나 열려 있습니다. 경우마다 판이 한 장씩 있다고 생각해 보세요.
state-2-do = 판은 모두 몇 장일까요?
state-too-few = 판 { $count }장을 그렸습니다. 상자를 싣고 문도 열린 판이 없습니다.
state-four = 상자 두 가지에 문 두 가지를 곱하면 { $count }장입니다.
state-2-so = 상자나 스위치를 밟으면 로봇은 다른 장으로 옮겨 갑니다. 칸이 같아도 장이 다르면 다른 상태입니다.
state-3 = 탐색은 이미 방문했다고 여기는 것을 건너뜁니다. 방문할 때 무엇을 기억할지 정해 주세요.
state-3-do = 무엇을 기억해야 할까요?
state-cell = 칸
state-cell-parcel = 칸과 상자
state-cell-gate = 칸과 문
state-everything = 셋 모두
state-3-so = 초록색 숫자를 따라가 보세요. 상자와 스위치에서 다른 복사본으로 넘어갑니다. 상태는 다음에 일어날 일을 바꾸는 모든 것입니다. 새 문제를 만나면 그것부터 정하세요. 반복문과 큐는 늘 같습니다.
state-empty-shut = 상자 바닥에, 문 닫힘
state-parcel-shut = 상자 실음, 문 닫힘
state-empty-open = 상자 바닥에, 문 열림
state-parcel-open = 상자 실음, 문 열림

## 8. Other searches

race-title = 다른 탐색들
race-about = 깊이 우선, 탐욕, A*
order-breadth-first = 너비 우선
order-depth-first = 깊이 우선
order-greedy = 탐욕
order-a-star = A*
race-guess = 다른 탐색들은 큐에서 꺼내는 칸이 다릅니다. 탐욕 탐색은 칸마다 어림값을 냅니다. 벽이 없다고 치고 그 칸에서 목표까지 가는 걸음 수입니다. 판의 숫자는 여전히 지금까지 온 걸음 수입니다.
race-guess-do = 어림값이 가장 작은 노란 칸을 고르세요.
race-guess-too-high = 그 칸의 어림값은 빨간 선을 따라 { $guess }입니다. 더 가까워 보이는 노란 칸이 있습니다.
race-not-waiting = 큐에서 기다리는 것은 노란 칸뿐입니다.
race-guess-so = 어림값이 { $guess }이므로, 거기까지 아무리 멀리 돌아왔어도 탐욕 탐색은 이 칸을 꺼냅니다.
race-sum = A*(에이 스타)는 같은 어림값에 칸에 적힌 숫자를 더합니다. 그 칸을 지나는 길은 아무리 짧아도 이 합만큼 걸립니다.
race-sum-do = 합이 가장 작은 노란 칸을 고르세요.
race-sum-too-high = 숫자는 { $steps }, 어림값은 { $guess }이므로 { $steps } + { $guess } = { $sum }입니다. 합이 더 작은 노란 칸이 있습니다.
race-sum-so = 합은 { $steps } + { $guess } = { $sum }입니다. A*는 지금까지 온 길도 세기 때문에, 탐욕 탐색이 지나친 칸으로 돌아갑니다.
race-1 = 이제 네 탐색이 경주합니다. 너비 우선은 가장 오래된 칸, 깊이 우선은 가장 최근의 칸, 탐욕은 어림값이 가장 작은 칸, A*는 합이 가장 작은 칸을 꺼냅니다.
race-1-do = 어느 탐색이 목표에 가장 먼저 닿을까요?
race-looked = { $name } 탐색은 { $count }칸을 살폈습니다. 1등은 { $least }칸이었습니다.
race-won = 탐욕 탐색은 { $count }칸만 살폈습니다.
race-finished = { $name }: { $count }칸 살핌
race-1-so = 탐욕 탐색은 목표로 곧장 향하므로 먼저 끝나는 일이 많습니다. 그 길이 좋은 길인지는 다른 문제입니다.
race-2 = 같은 경주입니다. 이번에는 탐색마다 찾아 오는 길을 보세요.
race-2-do = 어느 탐색이 가장 짧은 길을 찾을까요?
race-all = 넷 모두
race-greedy-a-star = 탐욕과 A*
race-breadth-a-star = 너비 우선과 A*
race-route = { $name }: { $count }걸음
race-lengths = 너비 우선과 A*는 { $par }걸음, 탐욕은 { $greedy }걸음, 깊이 우선은 { $deep }걸음짜리 길을 찾았습니다.
race-2-so = 깊이 우선과 탐욕은 얼마나 왔는지를 따지지 않으므로, 처음 도착한 길이 최단이라는 보장이 없습니다.
race-3 = 깊이 우선 탐색입니다. 막힐 때까지 한 길만 따라갑니다. 벽을 놓거나 치울 때마다 다시 실행됩니다.
race-3-do = 찾은 길이 최단보다 길어질 때까지 칸을 골라 벽을 놓으세요.
race-3-so = 조금만 건드려도 헤맵니다. 깊이 우선 탐색은 길이 있는지는 알려 주지만, 어느 길이 최단인지는 알려 주지 못합니다.
race-4 = 탐욕 탐색은 속이기가 더 어렵습니다. 이 판에서는 초록색 길 위의 알맞은 곳에 벽 하나만 더 놓으면 됩니다. 벽을 다시 고르면 치워집니다.
race-4-do = 찾은 길이 최단보다 길어지게 만드세요.
race-4-so = 탐욕 탐색은 가까워 보이는 것을 믿는데, 벽이 있으면 그것이 거짓일 수 있습니다.
race-5 = 벽을 어떻게 놓아도 너비 우선 탐색과 A*는 틀리지 않습니다. 어림값을 빗나가게 해서 A*를 더 고생시킬 수 있을 뿐입니다.
race-5-do = A*가 { $count }칸을 살피게 될 때까지 벽을 놓으세요.
race-5-so = 어림값이 나쁠수록 A*는 너비 우선 탐색과 비슷해집니다. 어림값이 실제보다 크지만 않으면 답은 늘 맞습니다.
paint-no-route = 이제 길이 아예 없습니다. 벽을 골라 치우세요.
paint-not-fooled = { $answer }걸음짜리 길을 찾았고, 아직은 그것이 최단입니다.
paint-fooled = 속였습니다! 찾은 빨간 길은 { $answer }걸음인데, 초록 길은 { $par }걸음뿐입니다.
paint-work = A*는 { $count }칸을 살폈습니다. { $wanted }칸을 살피게 해야 합니다.
paint-enough-work = 해냈습니다! A*가 { $count }칸을 살펴야 했습니다. 너비 우선 탐색이라면 { $other }칸을 살핍니다.

## 9. Write it

write-title = 직접 짜기
write-about = 1726번의 전체 프로그램
write-1 = 1726번의 전체 프로그램입니다. 먼저 판을 읽고, 출발점과 목표의 행, 열, 방향을 읽습니다. 방향은 숫자로 주어지는데, 프로그램 위쪽에 적혀 있습니다.
write-1-do = { $count }번 방향의 화살표를 고르세요.
write-other-facing = 그 화살표는 { $facing }을 가리키고, 번호는 { $count }입니다.
write-1-so = 번호가 시계 방향 순서가 아니므로 1을 더해도 회전이 되지 않습니다. 회전은 동·서에서 남·북으로, 또는 그 반대로 바뀌는 것입니다.
write-2 = `moves` 함수는 명령 하나로 갈 수 있는 상태를 모두 내놓습니다. 로봇의 규칙을 아는 부분은 여기뿐입니다.
write-2-do = 로봇이 벽에 들어가지 않도록 빈 줄을 채우세요.
write-2-so = 판 바깥의 칸도 바닥이 아니므로, 이 한 줄이 로봇이 판을 벗어나는 것도 막습니다.
write-3 = 나머지는 2번 수업의 반복문입니다. 어느 한 줄이 큐의 반대쪽 끝을 쓰면 깊이 우선 탐색이 되어 버립니다.
write-3-do = 가장 오래된 상태의 차례가 오도록 빈 줄을 채우세요.
write-3-so = 상태는 앞에서 나오고 뒤로 들어갑니다. 너비 우선이 되는 까닭은 그것뿐입니다.
write-4 = 로봇은 끝없이 빙빙 돌 수 있지만, 프로그램은 늘 끝납니다.
write-4-do = 제자리를 맴돌지 않도록 빈 줄을 채우세요.
write-4-so = `steps`는 두 가지 일을 합니다. 상태마다 숫자를 담고, 숫자가 있다는 것 자체가 방문 표시가 됩니다.
write-5 = 친구의 프로그램은 예제에서 맞는 답을 냅니다. 6번 수업에서처럼 유턴을 값 2로 큐에 넣는 프로그램입니다.
write-5-do = 이 작은 판에서도 맞힐까요?
write-yes = 맞힌다
write-no = 틀린다
write-5-so = 예제를 맞힌다고 맞는 프로그램은 아닙니다. 직접 프로그램을 짠 뒤, 데스크톱용 Parbot으로 터미널에서 `parbot test robot.py`를 실행하세요. 판 수백 개를 넣어 보고, 틀리는 가장 작은 판과 실수의 이름을 알려 줍니다.
write-checks-wall = 그 줄은 칸이 바닥인지 묻습니다. 판에 표시된 벽을 걸러 냅니다.
write-checks-seen = 그 줄은 상태에 이미 숫자가 있는지 묻습니다. 판에 표시된 화살표를 걸러 냅니다.
write-turns = 그 줄은 판에 표시된 두 가지 회전을 고릅니다.
write-takes-out = 그 줄은 표시된 화살표를 큐의 맨 앞에서 꺼냅니다.
write-puts-in = 그 줄은 표시된 것과 같은 새 화살표를 큐의 맨 뒤에 넣습니다.
write-sets-steps = 그 줄은 표시된 것과 같은 새 화살표에 숫자를 적습니다.

## 10. The cleaning car

drive-title = 청소차
drive-about = 탐색이 필요 없는 14503번
drive-1 = 14503번은 탐색 문제처럼 보이지만, 청소차는 선택하지 않고 다섯 규칙을 따를 뿐입니다. 방금 서 있는 칸을 청소했습니다. 왼쪽은 여러분의 왼쪽이 아니라 차의 왼쪽입니다.
drive-do = 여러분이 청소차입니다. 다음에 갈 칸을 고르세요.
drive-1-so = 차는 왼쪽, 뒤, 오른쪽을 보고 마지막에 정면을 봅니다. 처음 보이는 더러운 길로 갑니다.
drive-2 = 차는 이제 달려온 방향을 보고 있으니 왼쪽도 달라졌습니다. 계속하세요.
drive-2-so = 큐도 없고, 돌아가서 다른 길을 해 보는 일도 없습니다. 이렇게 규칙을 한 단계씩 따라 하는 것을 시뮬레이션이라고 합니다.
drive-3 = 이제 차 옆에 더러운 길이 없습니다. 4번과 5번 규칙도 쓰세요.
drive-3-do = 끝까지 한 칸씩 고르세요. 차가 멈춰야 할 때는 차를 고르세요.
drive-3-so = 차는 돌지 않고 후진하며, 청소한 길 위로도 후진합니다. 뒤가 잔디밭일 때만 끝나고, 더러운 길이 남을 수도 있습니다.
drive-4 = 전체 프로그램입니다. 이 문제에서는 방향 번호가 시계 방향 순서입니다. 0은 북, 1은 동, 2는 남, 3은 서입니다.
drive-4-do = 차가 왼쪽으로 돌도록 빈 줄을 채우세요.
drive-4-so = 오른쪽으로 세 번 돌면 왼쪽으로 한 번 돈 것이고, `% 4`는 3 다음을 0으로 되돌립니다. 차는 먼저 돌고 나서 봅니다.
drive-5 = 네 번 돌아도 더러운 길이 없으면, 차는 처음과 같은 쪽을 보게 됩니다.
drive-5-do = 차 뒤쪽 칸의 행을 구하도록 빈 줄을 채우세요.
drive-5-so = 전진할 때 더하는 값을 빼고, 방향은 그대로 둡니다. 직접 짠 프로그램은 `parbot test car.py`로 확인하세요.
drive-cleans = 그 줄은 차가 있는 칸을 청소했다고 표시합니다.
drive-turns = 그 줄은 차를 왼쪽의 표시된 칸 쪽으로 돌립니다.
drive-backs-up = 그 줄은 차 뒤쪽에 표시된 칸의 행을 구합니다.
drive-not-stuck = 차는 아직 움직일 수 있습니다. 숫자는 살피는 순서이고, 2가 뒤쪽입니다.
drive-one-cell = 차는 한 번에 한 칸씩 갑니다. 숫자는 살피는 순서입니다.
drive-grass = 그곳은 잔디밭이라 갈 수 없습니다. 숫자는 살피는 순서입니다.
drive-earlier-look = 그 길도 더럽지만, 차는 다른 더러운 길을 먼저 봅니다. 숫자는 살피는 순서입니다.
drive-clean-already = 그 길은 깨끗하고, 차 옆에는 더러운 길이 있습니다. 숫자는 살피는 순서입니다.
drive-only-back = 옆에 더러운 길이 없으면 차는 2라고 적힌 칸으로 후진만 할 수 있습니다. 그곳이 잔디밭이면 멈춥니다.

## Two searches side by side

do-compare = 비교하기…
compare-title = 나란히 보기
compare-searches = 다른 탐색
compare-mistakes = 흔한 실수
compare-right = 올바른 탐색
compare-right-car = 올바른 청소차
compare-before = 재생하면 둘을 함께 실행하다가 서로 달라지는 곳에서 멈춥니다.
compare-after = 둘이 갈라졌습니다. 계속 재생하면 각각의 답을 볼 수 있습니다.
compare-the-same = 이 판에서는 둘이 갈라지지 않고 같은 답을 냅니다.
compare-harmless-here = 이 판에서는 이 실수가 드러나지 않습니다. 그래서 놓치기 쉽습니다. { $number }번 수업에서 다룹니다.
compare-answers = 올바른 탐색은 큐에서 상태 { $right_work }개를 꺼낸 뒤 답으로 { $right }을(를) 냅니다. 다른 쪽은 { $other_work }개를 꺼낸 뒤 { $other }을(를) 냅니다.
compare-no-route = ‘길 없음’
compare-counts = 청소한 칸의 올바른 개수는 { $right }입니다. 다른 프로그램은 { $other }을(를) 출력합니다.
compare-step = { $step } / { $count }단계
compare-others-queue = 큐는 두 번째 판의 것입니다.
compare-line = 올바른 프로그램은 여기에 이렇게 씁니다.
to-lesson = { $number }번 수업
compare-too-large = 두 탐색은 { $limit }칸 이하의 판에서만 비교할 수 있습니다. 상자 하나마다, 그리고 스위치가 있으면 이 한도가 절반이 됩니다.
compare-nothing-to-see = 그 실수는 오래 달릴 때 프로그램을 죽게 합니다. 그때까지는 차가 올바르게 달리므로 볼 것이 없습니다.
compare-needs-a-sandbox = 그것은 청소차의 실수이므로 샌드박스가 필요합니다.
compare-needs-a-plain-puzzle = 그것은 1726번 로봇의 실수이므로, 로봇이 하나이고 기계가 없으며 다섯 명령이 모두 있는 퍼즐이 필요합니다.
parts-start = 시작부터 다릅니다. 다른 프로그램은 입력을 잘못 읽어서, 올바른 탐색처럼 출발하지 못합니다.
parts-order = 여기서 갈라집니다. 큐에서 서로 다른 보라색 화살표를 꺼냅니다.
parts-dropped = 여기, { $pose }에서 갈라집니다. 올바른 탐색은 그 화살표에 { $right }을(를) 적습니다. 다른 쪽은 이미 방문했다고 여겨 버립니다.
parts-missed = 여기, { $pose }에서 갈라집니다. 올바른 탐색은 그 화살표에 { $right }을(를) 적습니다. 다른 쪽은 그곳으로 가는 명령을 해 보지 않습니다.
parts-cost = 여기, { $pose }에서 갈라집니다. 그 화살표에 올바른 탐색은 { $right }을(를), 다른 쪽은 { $other }을(를) 적습니다.
parts-impossible = 여기, { $pose }에서 갈라집니다. 다른 쪽은 그 화살표에 { $other }을(를) 적지만, 로봇은 그렇게 빨리 갈 수 없습니다.
parts-ending = 마지막에 갈라집니다. 다른 쪽은 { $pose }에서 멈추고 그것으로 답을 냅니다.
parts-cars = 여기서 두 차가 갈라집니다. 표시된 두 칸을 비교해 보세요.
order-breadth-first-is = 너비 우선 탐색은 가장 오래된 상태를 꺼내므로, 처음 도착한 길이 최단입니다.
order-depth-first-is = 깊이 우선 탐색은 가장 최근의 상태를 꺼내므로, 찾은 길이 훨씬 길 수 있습니다.
order-greedy-is = 탐욕 탐색은 목표에 가장 가까워 보이는 상태를 꺼내므로, 찾은 길이 더 길 수 있습니다.
order-a-star-is = A*는 숫자와 남은 명령의 어림값을 더한 값이 가장 작은 상태를 꺼냅니다. 그래도 찾은 길은 최단입니다.
rival-u-turn = 유턴을 값 2로 넣기
rival-marks-cells = 칸에 방문 표시하기
rival-jumps-walls = 벽 뛰어넘기
rival-stops-at-seen = 방문한 상태에서 멈추기
rival-facing-numbers = 방향 번호 착각
rival-ignores-goal-facing = 목표의 방향 무시
rival-short-gos = 전진 1과 2만 하기
rival-go-costs-cells = 전진 3을 명령 세 개로 세기
rival-u-turn-costs-one = 유턴을 1로 세기
rival-rows-and-columns-swapped = 행과 열 뒤바꿈
rival-skips-a-turn = 다른 회전 건너뛰기
rival-turns-right = 오른쪽으로 돌기
rival-east-west-swapped = 동서 뒤바꿈
rival-looks-ahead-first = 정면부터 보기
rival-start-not-cleaned = 출발 칸 청소 안 함
rival-flood-fill = 이어진 길 모두 세기
rival-no-reverse-onto-clean = 청소한 길로 후진 안 함
