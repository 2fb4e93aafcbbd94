# 묶음, 채점, 학습지.

## 창 안의 묶음

do-new-pack = 새 묶음
do-cover = 제목과 규칙
do-copy-to-edit = 복사해서 고치기
do-remove-pack = 묶음 지우기
do-add-to-pack = 묶음에 넣기
do-rename = 이름 바꾸기
do-duplicate = 복제
do-move-level = 다른 묶음으로
do-delete-level = 지우기
do-copy-pack = 묶음 복사
do-save-file = 파일로 저장
do-hand-in = 제출
do-grade = 채점
do-add-hand-ins = 파일 열기
do-clear-grades = 모두 빼기
do-print = 인쇄
open-pack = 묶음 열기
title = 제목
in-the-pack = 넣을 묶음
term-help = 힌트, 해답, 편집기
term-par = 파 보이기
once-won = 레벨을 푼 뒤에만
terms-no-help = 깨기 전에는 도움 없음
terms-no-par = 깨기 전에는 파 숨김
count-of-levels = 레벨 { $count }개
empty-pack-help = 새 레벨을 그리거나, 이미 있는 레벨을 넣으세요.
more-for = { $name } 더 보기
copy-of = { $name } 사본
deleted = 최근에 지운 항목으로 옮겼습니다: “{ $name }”
added-to = { $count ->
        [1] ‘{ $name }’의 복사본을 ‘{ $pack }’에 넣었습니다.
       *[other] 레벨 { $count }개를 ‘{ $pack }’에 넣었습니다.
    }
moved-to = { $count ->
        [1] ‘{ $name }’ 레벨을 ‘{ $pack }’(으)로 옮겼습니다.
       *[other] 레벨 { $count }개를 ‘{ $pack }’(으)로 옮겼습니다.
    }
level-will-move = 레벨이 지금 있는 팩에서 빠집니다.
level-will-be-copied = 팩에 이 레벨의 복사본이 들어가고, 그것을 고칠 수 있습니다.
do-add-levels = 레벨 넣기
do-move-earlier = 앞으로 옮기기
do-move-later = 뒤로 옮기기
add-the-chosen = { $count }개 넣기
move-my-levels = 내 레벨 옮기기
copy-my-levels = 내 레벨 복사하기
own-levels-move = 내 레벨은 지금 있는 곳에서 빠집니다. 기본 레벨은 복사됩니다.
own-levels-are-copied = 팩에 복사본이 들어갑니다. 나중에 원본을 고쳐도 복사본은 그대로입니다.
built-in-levels-are-copied = 기본 레벨 중에서 고르세요. 팩에 들어간 복사본은 고칠 수 있습니다.
how-to-reorder = 순서를 바꾸려면 카드를 끌거나, 카드에 초점을 두고 Shift와 화살표 키를 누르세요.
    .touch = 순서를 바꾸려면 카드의 번호를 잡고 끄세요.
cannot-be-won = 깰 수 없음
levels-cannot-be-won = 깰 수 없는 레벨이 { $count }개 있습니다.
every-level-can-be-won = 모든 레벨을 깰 수 있습니다.
finding-pars = 파를 찾는 중: { $count }개 남음…
sharing-impossible = 공유하기 전에: { $names } 레벨은 아무도 깰 수 없습니다.
sharing-unsaved = { $names } 레벨에서 마지막으로 고친 내용은 저장하지 않아서 보내지지 않습니다. 먼저 편집기에서 열어 저장하세요.
unsaved-changes = 저장하지 않은 변경
copy-the-pack-link = 링크 복사
par-by-level = 레벨별 파
for-a-class = 수업용
remove-pack-question = “{ $pack }” 묶음과 그 레벨을 최근에 지운 항목으로 옮겨 { $days }일 동안 보관합니다. 폴더의 다른 파일은 그대로 둡니다.
remove-received-question = “{ $pack }” 묶음을 최근에 지운 항목으로 옮겨 { $days }일 동안 보관합니다. 기록은 남습니다.
pack-kept = “{ $pack }” 묶음을 작업실에 보관했습니다.
help-withheld = 이 묶음은 레벨을 푼 뒤에만 도움을 줍니다.
editor-withheld = 도움이나 파를 숨기는 묶음의 판입니다. 레벨을 푼 뒤에 편집기를 열 수 있습니다.
copy-withheld = 도움이나 파를 숨기는 묶음이라서, 푼 레벨만 복사할 수 있습니다.
forget-in-a-lesson = 이 레벨의 기록과 하던 주행을 지웁니다. 수업 묶음의 레벨이라서 그 뒤의 기록에도 “도움 받음” 표시가 붙습니다.
share-pack-help = 코드 하나에 묶음 전체가 들어 있습니다. 작업실의 붙여넣기로 열거나, 사이트 주소 뒤에 #과 코드를 이어 링크로 엽니다.
share-pack-link-help = 링크 하나에 묶음 전체가 들어 있습니다. 링크를 연 사람의 작업실에 묶음이 보관됩니다.
long-link = { $count }자입니다. { $limit }자가 넘으면 자르는 메신저도 있으니 파일이 더 안전할 수 있습니다.
downloaded = { $file } 파일을 내려받습니다.
your-name = 이름
copy-the-code = 코드 복사
hand-in-help = { $count }개 중 { $won }개를 풀었습니다. 코드에 레벨마다 가장 좋은 기록이 들어 있으니 선생님께 보내세요. 나중에 다시 제출해도 됩니다.
grades-help = 제출 코드를 여기에 붙여 넣거나 파일을 끌어다 놓으세요. 대화 기록, 저장한 메일, zip 파일, 스프레드시트도 됩니다. 모든 주행을 내 판에서 다시 돌려 보며, 늦은 제출을 위해 표를 보관합니다.
grades-table-help = 결과를 고르면 그 주행을 보고, 이름을 고르면 줄을 합치거나 뺄 수 있습니다. 전구는 도움을 받은 결과입니다.
grades-veiled = 링크나 코드로 받은, 도움이나 파를 숨기는 묶음이라서 내가 풀지 않은 레벨은 주행 없이 점수만 보입니다. 만든 이에게는 모두 보입니다.
hand-ins-added = 제출 { $count }건을 읽었습니다.
save-spreadsheet = CSV로 저장
par-of = 파 { $par }
student-totals = { $student }: 성공 { $won }, 별 { $stars }
student-on-level = { $student }, { $level }: { $result }
level-by-level = 레벨별로 보기
level-won-by = { $number }. { $name } · { $count }명 중 { $won }명 성공
commonest-slip = 가장 흔한 실수: { $slip }
no-answer-key = 아직 해답을 보지 않은 레벨이 있어 정답지는 뺐습니다. 레벨마다 해답을 본 뒤 다시 인쇄하세요.
cannot-print-here = 학습지는 데스크톱 게임에서 인쇄합니다.
too-large-to-print = “{ $name }” 판은 너무 커서 인쇄할 수 없습니다. 한 쪽에는 한 변 { $limit }칸까지 들어갑니다

## 채점

student = 학생
level-with-par = { $name } (파 { $par })
levels-won = 성공
stars-earned = 별
levels-assisted = 도움 받은 레벨
common-slip = { $pose }에서 { $command }, { $count }명. 더 나은 명령: { $better }

## 인쇄

sheet-name = 이름
sheet-answers = 정답
sheet-page = { $page } / { $count }
sheet-par = 파 { $par }
sheet-task = 되도록 적은 명령으로 로봇을 목표에 세우세요. 한 칸에 명령 하나를 적습니다. 1, 2, 3은 그만큼 앞으로 가기, L과 R은 제자리에서 왼쪽과 오른쪽으로 돌기입니다.
sheet-par-help = 파는 가장 적은 명령 수이고, 깃발이 그 마지막 칸을 표시합니다.
sheet-answers-help = 판 위의 작은 숫자는 그 명령을 마친 로봇의 자리입니다. 똑같이 짧은 다른 경로가 있을 수 있습니다.
sheet-machines = 기계는 전진이 그 칸에서 끝날 때만 작동합니다.
twins-rules = 로봇이 둘이면 둘 다 모든 명령을 따릅니다. 전진을 끝까지 할 수 없는 로봇은 제자리에 있고, 다른 로봇만 갑니다. 둘이 부딪치는 전진은 할 수 없습니다. 목표마다 로봇이 하나씩 있어야 하며, 어느 로봇이든 됩니다.
sheet-robot = 로봇. 뾰족한 쪽이 앞입니다.
sheet-goal = 목표: 화살표 방향을 보고 그 위에 멈춥니다.
sheet-goal-any = 목표: 어느 쪽을 보든 그 위에 멈추면 됩니다.
sheet-wall = 벽.
sheet-belt = 벨트: 위에 멈추면 로봇을 화살표 방향으로 공짜로 옮기고, 이어진 벨트를 따라 계속 갑니다.
sheet-car = 청소차. 뾰족한 쪽이 앞이고, 아래의 다섯 규칙을 따릅니다.
sheet-kerb = 막힌 칸.
sheet-only = 이 로봇이 쓸 수 있는 명령: { $commands }
sheet-no-route = 경로가 없습니다.
sheet-car-task = 청소차가 청소하는 순서대로 칸에 번호를 적으세요.
sheet-cones-task = 청소차가 나머지 도로를 모두 청소하도록 고깔을 되도록 적게 그리세요. 고깔을 놓은 칸은 막힌 칸이 됩니다.
sheet-cleaned = 청소한 칸
common-slip-cone = { $cell }에 고깔, { $count }명. 더 나은 방법: 그 자리는 비우기
common-slip-no-cone = { $cell }에 고깔 없음, { $count }명. 더 나은 방법: 그 자리에 놓기
count-graded = 제출 { $count }건에서 학생 { $students }명을 채점했습니다.
count-graded-in-part = 그중 { $count }건에는 세지 않은 답이 있습니다.
count-unusable = 그 밖에 코드 { $count }개는 손상되었거나 이 묶음의 것이 아니라서 세지 않았습니다.
count-links = 코드 { $count }개는 제출 코드가 아니라 링크입니다.
count-without-a-code = 파일이나 메일 { $count }개에서는 제출 코드를 얻지 못했습니다.
count-namesakes = { $count }줄은 다른 줄과 이름이 같지만 다른 사람일 수 있습니다.
do-save-xlsx = 엑셀 파일로 저장
clear-grades-question = 이 표의 모든 제출 코드를 최근에 지운 항목으로 옮겨 { $days }일 동안 보관합니다. 원래 파일과 메일은 그대로 둡니다.
do-join-rows = 모두 같은 학생
about-join-rows = 이 이름의 줄을 하나로 합칩니다
do-separate-rows = 서로 다른 학생
about-separate-rows = 기기마다 다시 한 줄씩 나눕니다
do-remove-student = 표에서 빼기
about-remove-student = 제출 { $count }건을 뺍니다
dismiss = 닫기
grading-is-help = 이 표는 파와 답을 보여 주므로, 이 수업에서 내가 앞으로 푼 기록에는 “도움 받음” 표시가 붙습니다.
hand-ins-removed = 제출 코드 { $count }개를 작업실의 최근에 지운 항목으로 옮겼습니다.
answers-no-longer-count = 학생들이 바꾸기 전의 “{ $name }” 레벨에 낸 답은 이제 세지 않습니다. 최근에 지운 항목에서 그 버전을 되살리면 다시 셉니다.
about-hand-in = 선생님께 결과를 보내려면 이것을 쓰세요
