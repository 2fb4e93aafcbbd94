# Korean names and notes of the built-in levels, keyed by the slug of the English name.

level-power-on = 전원 켜기
level-stop-on-the-mark = 정위치 정지
level-first-corner = 첫 모퉁이
level-left-and-right = 왼쪽과 오른쪽
level-loading-dock = 하역장
note-loading-dock = 목표가 가리키는 방향을 보고 끝내세요.
level-about-turn = 뒤로 돌아
note-about-turn = 후진은 없으니 두 번 회전하세요.
level-two-aisles = 두 통로
level-factory-floor = 공장 작업장
note-factory-floor = 지금까지 배운 것을 모두 써 보세요.

level-all-aboard = 모두 탑승
note-all-aboard = 벨트 위에 멈추세요.
level-up-and-down = 오르락내리락
note-up-and-down = 벨트는 거슬러 가더라도 지나가기만 하면 아무 일도 없습니다.
level-baggage-hall = 수하물 창고
level-bakery = 제빵 공장
level-sawmill = 제재소
level-laundry = 세탁소
level-dairy = 유제품 공장
level-print-works = 인쇄소

level-free-turn = 공짜 회전
note-free-turn = 회전판 위에 멈추세요.
level-odd-one-out = 하나만 다르다
level-pottery = 도자기 공방
level-engine-shed = 기관차고
level-clock-tower = 시계탑
level-spinning-mill = 방적 공장
level-record-press = 음반 공장
level-gearbox = 기어 상자

level-hot-foot = 앗 뜨거
note-hot-foot = 화로는 지나갈 수는 있어도 멈출 수는 없습니다.
level-no-parking = 주차 금지
level-glassworks = 유리 공장
level-smokehouse = 훈제실
level-brickworks = 벽돌 공장
level-roastery = 로스팅 공장
level-coke-ovens = 코크스로
level-blast-furnace = 고로

level-collection = 수거
note-collection = 상자마다 멈추세요.
level-not-so-fast = 아직은 안 돼
level-post-room = 우편실
level-lost-property = 분실물 보관소
level-sorting-office = 분류장
level-customs-shed = 세관 창고
level-toy-factory = 장난감 공장
level-last-post = 마지막 배달

level-open-up = 문을 열어라
note-open-up = 스위치 위에 멈추세요.
level-give-and-take = 주거니 받거니
note-give-and-take = 스위치는 모든 문을 뒤바꿉니다.
level-fuse-box = 두꺼비집
level-signal-box = 신호소
level-canal-lock = 운하 갑문
level-strongroom = 금고실
level-substation = 변전소
level-control-room = 제어실

level-loose-wire = 헐거운 전선
note-loose-wire = 전진 1이 고장 났습니다.
level-stiff-wheel = 뻑뻑한 바퀴
note-stiff-wheel = 좌회전이 고장 났습니다.
level-sick-bay = 의무실
level-spare-parts = 예비 부품
level-test-track = 시험 주행로
level-breakdown-lane = 갓길
level-crash-lab = 충돌 실험실
level-repair-shop = 정비소

level-hand-to-hand = 손에서 손으로
level-buffer-stop = 차막이
level-morning-shift = 아침 근무
level-rush-order = 긴급 주문
level-stocktaking = 재고 조사
level-overtime = 연장 근무
level-open-day = 공장 개방일
level-last-whistle = 마지막 호루라기

level-four-and-six = 네 칸과 여섯 칸
note-four-and-six = 네 칸도 명령 두 개, 여섯 칸도 명령 두 개입니다. 직선은 늘 세 칸씩 끊어 세어 보세요.
level-cross-aisles = 연결 통로
note-cross-aisles = 세 통로 모두 거리는 같습니다.
level-open-bay = 넓은 작업장
note-open-bay = 트인 바닥에서는 회전할 곳을 직접 고릅니다.
level-boiler-house = 보일러실
level-pallet-racks = 팔레트 선반
level-drying-ovens = 건조로
level-tool-crib = 공구실
level-press-shop = 프레스 공장

level-stairs-or-ramp = 계단과 경사로
note-stairs-or-ramp = 두 길 모두 열 칸입니다.
level-slalom = 슬랄롬
note-slalom = 회전 한 번은 세 칸 전진과 맞먹습니다.
level-time-clock = 출근 기록기
note-time-clock = 출발하기 전의 회전도 명령으로 셉니다.
level-paint-booths = 도장 부스
level-parts-store = 부품 창고
level-packing-line = 포장 라인
level-pipe-run = 배관 통로
level-cold-store = 냉동 창고

level-two-doors = 두 개의 문
note-two-doors = 두 길은 길이가 같습니다. 목표가 가리키는 방향을 보세요.
level-wash-bay = 세척장
note-wash-bay = 목표 위에서 뒤로 돌려면 명령이 두 개 듭니다.
level-last-leg-first = 마지막 구간부터
note-last-leg-first = 경로는 목표에서부터 거꾸로 짤 수도 있습니다.
level-charging-point = 충전소
level-weighbridge = 계량대
level-bottling-hall = 음료 공장
level-furnace-door = 용광로 입구
level-inspection-bay = 검사장

level-gas-works = 가스 공장
note-gas-works = 파는 칸 수가 아니라 명령 수입니다.
level-coal-bunker = 석탄 창고
level-timber-yard = 목재 야적장
level-scrap-yard = 고철 야적장
level-machine-shop = 기계 공작실
level-rolling-mill = 압연 공장
level-turbine-hall = 터빈실
level-foundry = 주물 공장

level-drawing-office = 설계실
note-drawing-office = 여기서는 어떤 요령도 믿을 수 없습니다. 세어 보세요.
level-dry-dock = 드라이 독
level-cooling-towers = 냉각탑
level-pump-room = 펌프실
level-goods-inward = 입고장
level-assembly-hall = 조립 공장
level-night-shift = 야간 근무
level-clocking-off = 퇴근길

level-town-square = 마을 광장
note-town-square = 청소차는 57칸을 청소하고 두 칸을 놓칩니다.
level-perfect-spiral = 완벽한 나선
note-perfect-spiral = 늘 왼쪽부터 살피는 청소차가 가운데에서 바깥으로 돌아 나가며 한 칸도 놓치지 않습니다.
level-long-reverse = 긴 후진
note-long-reverse = 골목 끝에서 청소차는 차를 돌리지 않습니다. 이미 청소한 도로 위로 13칸을 후진합니다.
level-early-stop = 때 이른 정지
note-early-stop = 다섯 칸을 청소하고 나니 옆에는 더러운 도로가 없고 뒤는 인도여서 청소차가 멈춥니다.
level-edge-of-town = 마을 변두리
note-edge-of-town = 이 마을에는 둘레에 인도가 없습니다. 지도의 가장자리가 인도 구실을 해서 마지막 후진을 막습니다.
level-parking-bays = 주차장
note-parking-bays = 청소차가 주차 구역마다 들어갔다가 후진으로 나옵니다. 처음에 바라보던 칸 하나만 놓칩니다.
level-two-yards = 두 마당
note-two-yards = 청소차는 문 앞을 지나지만 왼쪽의 더러운 도로가 먼저입니다. 둘째 마당에는 끝내 가지 못합니다.
level-four-blocks = 네 블록
note-four-blocks = 옆에 더러운 도로가 나타나면 후진은 바로 끝납니다. 여기서는 그 덕에 청소가 세 번 다시 이어집니다.
