# 창과 명령줄이 함께 쓰는 말.

go = 전진 { $cells }
turn-left = 좌회전
turn-right = 우회전
north = 북쪽
east = 동쪽
south = 남쪽
west = 서쪽
pose = { $row }행 { $col }열({ $facing } 방향)
cell = { $row }행 { $col }열
a-belt = 벨트
a-turntable = 회전판
a-grate = 화로
a-parcel = 상자
a-switch = 스위치
a-gate = 문
many-routes = 40억 이상
easy = 쉬움
medium = 보통
hard = 어려움
expert = 전문가
generated-name = { $difficulty } { $seed }
assisted = 도움 받음
better = 더 나은 명령: { $command }
