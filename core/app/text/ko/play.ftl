## Players

side-dark = 흑
side-light = 백
player-you = 나
seat-rated = 레이팅전 · { $rating }
seat-wins = { $wins }승
level-rookie = 입문
level-casual = 초급
level-club = 중급
level-strong = 고수
level-master = 마스터
level-rookie-difficulty = 아주 쉬움
level-casual-difficulty = 쉬움
level-club-difficulty = 보통
level-strong-difficulty = 어려움
level-master-difficulty = 아주 어려움
level-rating = 레이팅은 { $rating }점이에요.
level-record = { $games }전 { $wins }승
level-beaten = 이겨 봄
two-players = 둘이서
rated-name = 봇 { $rating }
level-rookie-brief = 처음 두는 분께 알맞아요.
level-casual-brief = 한 수 앞을 봐요.
level-club-brief = 세 수 앞을 봐요.
level-strong-brief = 코너를 노리고, 둘 곳을 잘 안 줘요.
level-master-brief = 빈틈이 없어요.
my-level = 내 레벨
my-level-brief = 나에게 맞춰요
rating-scale-note = 레이팅은 이 앱만의 기준이며, 협회의 레이팅이 아니에요.

## The game

game = 리버시
undo = 무르기
redo = 다시 두기
hint = 힌트
new-game = 새 대국
review = 복기
resign = 기권
game-menu = 이 대국
resign-named = { $name } 기권
refused-taken = 이미 돌이 있어요. 빈칸을 골라요.
refused-traps-nothing =
    { $side ->
        [dark] 흑돌 둘 사이에 백돌을 감싸야 해요.
       *[light] 백돌 둘 사이에 흑돌을 감싸야 해요.
    }
status-you-passed = 패스했어요. { $turn }
status-named-passed = { $name } 패스. { $turn }
detail-named-no-move = { $name }에게 둘 곳이 없었어요.
welcome = 처음이신가요? 배워 보기
spoken-clock = { $side }의 남은 시간
spoken-low-time = 시간이 { $time }밖에 남지 않았어요.
back = 뒤로
close = 닫기
cancel = 취소
ok = 확인
status-your-move = 내 차례
status-thinking = { $level } 생각 중…
status-named-move = { $name } 차례
status-side-move =
    { $side ->
        [dark] 흑 차례
       *[light] 백 차례
    }
status-passed =
    { $side ->
        [dark] 흑 패스. { $turn }
       *[light] 백 패스. { $turn }
    }
status-result = { $winner }, { $score }
winner-you = 이겼어요
winner-named = { $name } 승리
winner-side =
    { $side ->
        [dark] 흑 승리
       *[light] 백 승리
    }
winner-none = 무승부
won-by-resignation = { $winner } (상대 기권)
won-on-time = { $winner } (상대 시간 초과)
detail-no-move =
    { $side ->
        [dark] 흑은 둘 곳이 없었어요.
       *[light] 백은 둘 곳이 없었어요.
    }
detail-you-passed = 둘 곳이 없어서 패스했어요.
detail-opening = 오프닝: { $name }
tap-again = { $square } 칸을 한 번 더 누르면 둬요.
hint-move = { $square }에 둬 보세요.

## The result

play-again = 한 판 더
next-level = { $level }에 도전
result-empties =
    { $winner ->
        [none] 무승부이면 빈칸을 똑같이 나눠요.
       *[other] 빈칸은 이긴 쪽이 가져요.
    }
result-uncounted = 이번 판은 연습이었어요.
result-streak = 이 레벨에서 { $wins }연승 중이에요.
result-unrated = 이번 판은 레이팅이 바뀌지 않아요.
result-rated-before = 이 대국은 이미 레이팅에 반영되어 다시 반영되지 않아요.
rating-replayed-title = 레이팅을 바로잡았어요
rating-replayed-body = 모든 레이팅 대국으로 다시 계산했어요. 지금 레이팅: { $rating }
result-rating = 레이팅 { $rating } ({ $change })
result-provisional = 처음에는 크게 움직여요
result-lessons = 요령을 배워 봐요
record = 신기록
record-rating = 개인 최고 기록
record-first-win = { $level }에게 거둔 첫 승리
record-margin = { $level }에게 최대 차이로 승리: { $discs }개
record-streak = { $level }에게 { $wins }연승
remark-rookie-beaten = 삐약! 정말 잘하네요.
remark-rookie-winning = 이겼나? 이겼다! 또 할래요?
remark-rookie-drawing = 반반! 사이좋게 나눴네요.
remark-casual-beaten = 나보다 한 발 먼저 깡충 뛰었네요.
remark-casual-winning = 깡충깡충, 내가 먼저 왔어요! 한 판 더?
remark-casual-drawing = 수염 한 올 차이도 없네요!
remark-club-beaten = 여우가 꾀에 넘어가다니! 생각도 못 했어요.
remark-club-winning = 난 함정을 좋아해요. 찾을 수 있겠어요?
remark-club-drawing = 꾀 많은 여우 둘, 승부가 안 나네요.
remark-strong-beaten = 끄응. 잘 두었어요.
remark-strong-winning = 느릿느릿 가다가, 꽉 조이는 거죠.
remark-strong-drawing = 잘 버텼어요. 인정해요.
remark-master-beaten = 훌륭해요. 한 수 배웠어요.
remark-master-winning = 모든 대국에는 배움이 있지요. 함께 살펴봐요.
remark-master-drawing = 완벽한 균형이군요. 드문 일이에요.
remark-rated-beaten = 삐빅! 점점 강해지고 있어요.
remark-rated-winning = 삐빅! 이번엔 내 승리. 한 판 더?
remark-rated-drawing = 삐빅! 우린 딱 맞는 맞수예요.

## New game

start = 시작
new-player = 내 돌
new-options = 옵션
new-with = 함께 둘 사람
new-swap = 색 바꾸기
new-name-dark = 흑을 둘 사람
new-name-light = 백을 둘 사람
new-no-clock = 시계 없음
rating-afresh-body = 레이팅이 여기서 다시 시작돼요. 대국은 그대로 남아요.
new-start = 시작 배치
new-start-standard = 기본
new-start-random = 무작위
new-start-handicap = 핸디캡
new-start-random-note = 처음 몇 수는 자동으로 두어지고, 형세는 비슷해요.
new-start-handicap-note = 핸디캡 대국은 연습용이에요.
new-corners = 코너 수
new-corners-for = 받는 쪽
new-rating = 실력
new-rated = 레이팅전
new-rated-brief = 이 대국으로 레이팅이 바뀌어요
new-clock = 시계
new-clock-off = 없음
new-clock-custom = 직접 설정
new-clock-both = { $minutes }분+{ $seconds }초
new-minutes-value = { $value }분
new-increment = 한 수마다 추가
new-increment-value = { $value }초
new-out-of-range = { $least }부터 { $most }까지의 정수여야 해요.
first-rating = 얼마나 둬 보셨나요?
first-rating-body = 대강 골라도 돼요. 이제부터 ‘내 레벨’이 결과에 맞춰 바뀌어요.
experience-new = 거의 안 해 봤어요
experience-new-brief = 규칙을 막 배웠어요
experience-casual = 조금요
experience-casual-brief = 코너가 중요한 건 알아요
experience-experienced = 많이요
experience-experienced-brief = 돌보다 둘 곳을 세요

## Questions

ask-delete-title = 이 대국을 삭제할까요?
ask-delete-body = 내 대국과 전적에서 완전히 사라져요.
ask-delete-confirm = 삭제
ask-abandon-title = 이 대국을 삭제할까요?
ask-abandon-body = 아직 끝나지 않은 대국이에요. 삭제하면 이어서 둘 수 없어요.
ask-abandon-confirm = 삭제
ask-abandon-rated = 진행 중인 레이팅전이라 삭제하면 패배로 처리돼요.
ask-resign-title = 기권할까요?
ask-resign-body = 대국이 바로 패배로 끝나요.
ask-resign-rated = 대국이 바로 패배로 끝나고 레이팅이 내려가요.
ask-resign-friend = 대국이 바로 { $name }의 승리로 끝나요.
ask-resign-confirm = 기권
ask-unrate-body = 도움을 받으면 이번 판은 레이팅이 바뀌지 않아요.
ask-hint-title = 힌트가 필요해요?
ask-hint-confirm = 힌트 보기
ask-undo-title = 한 수 무를까요?
ask-undo-confirm = 무르기
ask-values-title = 수마다 평가값을 볼까요?
ask-values-confirm = 평가값 표시
ask-analysis-title = 이 대국을 지금 분석할까요?
ask-analysis-confirm = 분석
ask-restore-title = 이 백업을 복원할까요?
ask-restore-body = 대국과 기록은 각 주인에게 더해지고, 설정은 백업의 것으로 바뀌어요. 지금 있는 대국은 지워지지 않아요.
ask-restore-confirm = 복원
ask-set-aside-title = 데이터를 따로 보관할까요?
ask-set-aside-body = 리버시가 이미 최신 버전이라면 파일이 손상된 거예요. 파일은 그대로 보관하고, 읽을 수 있는 대국은 모두 가져와서 계속해요.
ask-set-aside-confirm = 따로 보관
ask-reset-title = 전적을 초기화할까요?
ask-reset-body = 모든 레벨의 전적과 친구와의 전적이 0이 돼요. 대국과 레이팅은 그대로 남아요.
ask-reset-confirm = 초기화

## The tabs

menu = 뒤로
tab-play = 두기
tab-learn = 배우기
tab-games = 대국
tab-you = 나
more-options = 옵션 더 보기
other-games = 진행 중인 다른 대국 { $games }판
delete-game-of = { $players } 삭제
setup = 설정
about = 정보

## The people who share a phone

players = 누가 두나요?
player = 이름과 동물
switch-player = 지금은 { $name }. 플레이어 바꾸기
switch-failed = 플레이어를 바꾸지 못했어요
add-player = 플레이어 추가
add-player-brief = 이 휴대폰을 함께 쓰는 사람을 위해
add = 추가
edit-player = { $name } 편집
player-name = 이름
player-new-name = 새 플레이어 이름
player-name-taken = 이미 누가 쓰는 이름이에요.
player-own-name = 내 이름
player-own-name-note = 지금까지 둔 것은 모두 내 것으로 남아요.
delete-player = 이 플레이어 삭제
ask-delete-player-title = { $name } 플레이어를 삭제할까요?
ask-delete-player-body = 이 사람의 대국, 메모, 전적, 레이팅, 레슨, 퍼즐, 연속 기록이 완전히 사라져요. 다른 플레이어와 둔 대국은 남아요.
identify = 누가 둔 대국인가요?
identify-named = { $name } 님은 누구인가요?
identify-me = 나
identify-another = 다른 사람
identify-note = 같은 사람의 대국은 합치고, 다른 사람의 대국은 따로 둬요.
animal-cat = 고양이
animal-dog = 강아지
animal-frog = 개구리
animal-panda = 판다
animal-pig = 돼지
animal-mouse = 생쥐
