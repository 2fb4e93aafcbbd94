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
do-clear-grades = 비우기
do-print = 인쇄
open-pack = 묶음 열기
title = 제목
in-the-pack = 넣을 묶음
term-help = 힌트, 풀이, 편집기
term-par = 파 보이기
once-won = 레벨을 깬 뒤에만
terms-no-help = 깨기 전에는 도움 없음
terms-no-par = 깨기 전에는 파 숨김
count-of-levels = 레벨 { $count }개
empty-pack-help = 아직 레벨이 없습니다. 새 레벨을 만들거나, 아무 레벨의 메뉴에서 묶음에 넣기를 고르세요.
move-up = { $name } 위로
move-down = { $name } 아래로
more-for = { $name } 더 보기
copy-of = { $name } 사본
deleted = “{ $name }” 지웠습니다. { $key } 키로 되살립니다.
    .touch = “{ $name }” 지웠습니다. 되돌리기로 되살립니다.
added-to = “{ $name }” 레벨을 “{ $pack }” 묶음에 넣었습니다.
undone-in-part = { $file } 파일은 그 뒤에 바뀌어서 그대로 둡니다.
remove-pack-question = “{ $pack }” 묶음과 그 레벨을 지웁니다. Parbot을 닫기 전에는 되돌리기로 되살릴 수 있습니다.
remove-received-question = “{ $pack }” 묶음을 작업실에서 뺍니다. 기록은 남고, 링크나 코드로 다시 받을 수 있습니다.
pack-kept = “{ $pack }” 묶음을 작업실에 보관했습니다.
help-withheld = 이 묶음은 레벨을 깬 뒤에만 도움을 줍니다.
editor-withheld = 도움이나 파를 숨기는 묶음의 판입니다. 깬 뒤에 편집기를 열 수 있습니다.
copy-withheld = 도움이나 파를 숨기는 묶음이라서, 깬 레벨만 복사할 수 있습니다.
forget-in-a-lesson = 이 레벨의 기록과 하던 주행을 지웁니다. 수업 묶음의 레벨이라서 그 뒤의 기록도 도움 받음으로 표시합니다.
share-pack-help = 코드 하나에 묶음 전체가 들어 있습니다. 작업실의 붙여넣기로 열거나, 사이트 주소 뒤에 #과 코드를 이어 링크로 엽니다.
share-pack-link-help = 링크 하나에 묶음 전체가 들어 있습니다. 링크를 연 사람의 작업실에 묶음이 보관됩니다.
long-link = { $count }자입니다. { $limit }자가 넘으면 자르는 메신저도 있으니 파일이 더 안전할 수 있습니다.
downloaded = { $file } 파일을 내려받습니다.
your-name = 이름
copy-the-code = 코드 복사
hand-in-help = { $count }개 중 { $won }개를 깼습니다. 코드에 레벨마다 가장 좋은 기록이 들어 있으니 선생님께 보내세요. 나중에 다시 제출해도 됩니다.
grades-help = 제출 코드를 여기에 붙여 넣거나 파일을 끌어다 놓으세요. 대화 기록 전체도 됩니다. 모든 주행을 내 판에서 다시 돌려 보며, 내 기록은 건드리지 않습니다.
grades-table-help = 결과를 고르면 그 주행을 볼 수 있습니다. 전구는 도움을 받은 결과입니다. 표는 Parbot을 닫을 때까지만 남습니다.
grades-veiled = 링크나 코드로 받은, 도움이나 파를 숨기는 묶음이라서 내가 깨지 않은 레벨은 횟수만 보입니다. 만든 이에게는 모두 보입니다.
hand-ins-added = 제출 { $count }건을 읽었습니다.
save-spreadsheet = CSV로 저장
par-of = 파 { $par }
student-totals = { $student }: 성공 { $won }, 별 { $stars }
student-on-level = { $student }, { $level }: { $result }
not-counted = 채점하지 못함: { $count }
level-by-level = 레벨별로 보기
level-won-by = { $number }. { $name } · { $count }명 중 { $won }명 성공
commonest-slip = 가장 흔한 실수: { $slip }
no-answer-key = 아직 풀이를 보지 않은 레벨이 있어 정답지는 뺐습니다. 레벨마다 해답을 본 뒤 다시 인쇄하세요.
cannot-print-here = 학습지는 데스크톱 게임에서 인쇄합니다.
too-large-to-print = “{ $name }” 판은 한 쪽에 들어가는 한 변 { $limit }칸보다 큽니다

## 채점

student = 학생
level-with-par = { $name } (파 { $par })
levels-won = 성공
stars-earned = 별
levels-assisted = 도움받은 레벨
common-slip = { $pose }에서 { $command }, { $count }명. 더 나은 수: { $better }

## 인쇄

sheet-name = 이름
sheet-answers = 정답
sheet-page = { $page } / { $count }
sheet-par = 파 { $par }
sheet-task = 되도록 적은 명령으로 로봇을 목표에 세우세요. 한 칸에 명령 하나를 적습니다. 1, 2, 3은 그만큼 앞으로 가기, L과 R은 제자리에서 왼쪽과 오른쪽으로 돌기입니다.
sheet-par-help = 파는 가장 적은 명령 수이고, 깃발이 그 마지막 칸을 표시합니다.
sheet-answers-help = 판 위의 작은 숫자는 그 명령을 마친 로봇의 자리입니다. 똑같이 짧은 다른 경로가 있을 수 있습니다.
sheet-machines = 기계는 전진이 멈춘 칸에서만 작동합니다.
sheet-robot = 로봇. 뾰족한 쪽이 앞입니다.
sheet-goal = 목표: 화살표 방향을 보고 그 위에 멈춥니다.
sheet-goal-any = 방향을 가리지 않는 목표.
sheet-wall = 벽.
sheet-belt = 벨트: 위에 멈추면 로봇을 화살표 방향으로 공짜로 옮기고, 이어진 벨트를 따라 계속 갑니다.
sheet-car = 청소차. 뾰족한 쪽이 앞이고, 아래의 다섯 규칙을 따릅니다.
sheet-kerb = 인도.
sheet-only = 이 로봇이 쓸 수 있는 명령: { $commands }
sheet-no-route = 경로가 없습니다.
sheet-car-task = 청소차가 청소하는 순서대로 칸에 번호를 적으세요.
sheet-cones-task = 청소차가 나머지 도로를 모두 청소하도록 고깔을 되도록 적게 그리세요. 고깔은 인도와 같습니다.
sheet-cleaned = 청소한 칸
