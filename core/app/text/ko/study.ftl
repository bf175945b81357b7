## Games and sharing

paste = 기보 붙여넣기
open-file = 기보 파일 열기
add-games = 대국 추가
own-games = 내 대국
games-won =
    { $cause ->
        [resignation] 기권승
        [time] 시간승
       *[discs] 승리
    }
games-lost =
    { $cause ->
        [resignation] 기권패
        [time] 시간패
       *[discs] 패배
    }
search-placeholder = 이름, 대회, 연도
search-filters = 오프닝 등으로 검색
history-none = 끝난 대국이 여기에 표시돼요.
history-count = { $games }판
history-players = { $dark } 대 { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = 미완료
history-position = 국면
history-accuracy = 정확도 { $dark } · { $light }
collections = 기보 모음
pasted-games = 붙여넣은 기보
delete-collection = 기보 모음 삭제
ask-delete-collection-title = 이 기보 모음을 삭제할까요?
ask-delete-collection-body = 안에 있는 기보가 메모, 복기와 함께 완전히 삭제돼요. 다른 곳에도 있는 기보는 남아요.
ask-delete-collection-confirm = 삭제
search = 검색
search-player = 선수
search-event = 대회
search-opening = 오프닝
search-position = 이 국면이 나온 대국 (회전, 대칭 포함)
search-none = 일치하는 대국이 없어요.
share = 공유
share-line = 여기까지의 수순
share-position = 국면 (텍스트)
share-picture = 그림
share-game = 대국 전체
share-as = 보내는 형식
share-as-text = 텍스트
share-as-file = 파일
share-transcript = 수순
share-transcript-brief = 어느 리버시 앱에서나 읽히는 일반 텍스트
share-ggf = GGF
share-ggf-brief = 대국 서버와 분석 프로그램용
share-sgf = SGF
share-sgf-brief = 기보 뷰어용
share-pgn = PGN
share-pgn-brief = 수 번호, 이름, 날짜 포함
copied-title = 복사했어요
copied-body = 클립보드에 복사했어요.

## The study page. Five buttons share the width of a small phone.

study = 복기
study-menu = 더 보기
study-tap = 칸을 눌러 수를 둬 보세요.
study-quoted = “{ $note }”
setup-move-numbers = 돌에 수순 표시
spoken-number = { $number }번째 수
play-through = 자동 재생
next-game = 다음 기보
delete-game = 대국 삭제
moments = 주요 장면
explain = 해설
all-moves = 수순
all-mistakes = 모든 실수
moment-of = 장면 { $number }/{ $count }
moment-turning = { $number }수: { $square }에서 승부가 갈렸어요
moment-mistake = { $number }수: { $square }에서 손해를 봤어요
moment-good = { $number }수: { $square }, 잘 뒀어요
moment-task = { $square }보다 좋은 수를 찾아보세요.
moment-gain = { $square }보다 돌 { $discs }개 이득이에요.
moment-lesson = 레슨: { $title }
review-better-discs = { $square }에 뒀다면 돌 { $discs }개 이득이었어요.
review-no-turn = 한 수로 갈린 대국은 아니에요.
first = 처음
previous = 이전
next = 다음
last = 끝
stop = 중지
delete = 삭제
play-on = 여기서부터 이어 두기
play-on-brief = 전적에 넣지 않아요
replay-move =
    { $side ->
        [dark] { $number }수 흑 { $square }
       *[light] { $number }수 백 { $square }
    }
review-graded = { $played } · { $grade }
grade-forced = 유일한 수
grade-dealt = 자동 착수
review-dealt = 직접 고른 수가 아니라서 평가하지 않아요.
grade-best = 최선의 수
grade-good = 좋은 수
grade-inaccuracy = 아쉬운 수
grade-mistake = 실수
grade-blunder = 큰 실수
loss-estimate = ≈{ $whole }.{ $tenth }
review-better = { $square }에 뒀다면 { $loss }개 이득이었어요.
review-best = 더 좋은 수: { $square }
review-line = 최선의 수순: { $line }.
review-accuracy = 정확도 { $percent }%
review-accuracy-of =
    { $side ->
        [dark] 흑의 정확도
       *[light] 백의 정확도
    }
review-running = 복기 중…
review-mistakes =
    { $count ->
        [0] 살펴볼 실수가 없어요.
       *[other] 살펴볼 실수가 { $count }개 있어요.
    }
review-puzzles = 이 대국에서 퍼즐 { $count }개를 만들었어요.
review-whose = 어느 쪽으로 뒀나요?
review-neither = 둘 다 아님
review-punished = { $square } 이후: { $line }
show-why = 이유 보기
try-again = 다시 도전

## Values, variations and notes

analysis = 분석판
analysis-brief = 어떤 수든 둬 보고 가치를 확인해요
analyse = 분석
to-game = 실전으로
play-best = 최선의 수
done = 완료
study-in-variation = 변화도 · { $status }
study-exact = 끝까지 계산한 정확한 값이에요.
study-depth = { $depth }수 앞까지 본 추정값(≈)이에요.
study-as-played = 실전
study-note = 메모
note-form = 이 국면의 메모
note-form-note = 입력하는 대로 기보와 함께 저장돼요.
promote = 첫 번째 변화도로 만들기
delete-variation = 이 수부터 삭제
ask-prune-title = 이 변화도를 삭제할까요?
ask-prune-body = 이 수와 그 뒤의 모든 수와 메모가 사라져요.
ask-prune-confirm = 삭제
drafts = 다른 초안
draft-numbered = 초안 { $number }
ask-discard-title = 이 초안을 삭제할까요?
ask-discard-body = 입력한 수가 완전히 사라져요.
ask-discard-confirm = 삭제
study-keep = ‘대국’에 저장
study-kept = ‘대국’에 저장했어요.
study-refused = 더 담을 수 없어요
study-full = 기보와 변화도는 합쳐서 { $most }수까지 담을 수 있어요. 변화도를 하나 삭제해 주세요.
study-note-too-long = 메모는 { $most }자까지 쓸 수 있어요. 이전 내용을 그대로 두었어요.
find-games = 이 국면이 나온 대국 찾기
book = 오프닝 북
book-results = 대회 { $games }판: 승 { $won }%, 무 { $drawn }%
book-own = 내 대국: { $wins }승 { $draws }무 { $losses }패
book-note = 대회 성적은 둘 차례인 쪽 기준이며, Fédération Française d’Othello의 기보에서 가져왔어요.

## Entering a position or a game

editor = 국면 만들기
editor-help = 누르면 돌을 놓고, 다시 누르면 치워요.
editor-brush = 놓을 돌
editor-to-move = 둘 차례
editor-clear = 비우기
editor-start = 기본 배치
editor-paste = 국면 붙여넣기
editor-impossible = 분석할 수 없는 국면이에요
editor-centre = 가운데 네 칸에는 항상 돌이 있어야 하는데 { $square } 칸이 비어 있어요.
editor-loose = { $square }의 돌이 다른 돌과 이어져 있지 않아서, 거기에 둘 수 없었어요.
editor-over = 양쪽 모두 둘 곳이 없어서 이미 끝난 대국이에요.
score-sheet = 기록지 입력
sheet-move = { $number }수 · { $side }
sheet-tap = 수를 차례로 누르거나 직접 입력하세요.
sheet-replace = 다른 칸을 누르면 이 수만 바뀌어요.
sheet-correct = 맞는 칸을 누르세요. 뒤의 수는 그대로예요.
sheet-over = 대국이 끝났어요
sheet-extra = 대국이 끝난 뒤에도 기록지에 수가 남아 있어요.
sheet-remove = 지우기
sheet-type = 입력
sheet-save = 저장
sheet-moves = 수순
sheet-drop-rest = 맞지 않는 수 버리기
sheet-clear = 새 기록지 시작
sheet-form = 이름과 수순
sheet-form-note = 수순은 f5 d6 c3처럼 적어 주세요. 패스는 빼도 돼요.
