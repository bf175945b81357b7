## The archive, and files

archive = 대회 기보 모음
archive-credit = Fédération Française d’Othello에서는 1977년부터 모은 대회 기보 13만여 국을 WTHOR라는 이름으로 무료 공개해요. 상대를 찾아 무엇을 두는지 볼 수 있어요.
archive-download = 1. 내려받기
archive-download-how = 브라우저에서 전체 기보 ZIP을 받으세요. Reversi 앱은 인터넷에 연결하지 않아요.
archive-address = 주소 공유
archive-open = 2. 여기서 열기
archive-open-how = .wtb, .JOU, .TRN 파일을 아무 순서로나 열어도 돼요. 새 버전에서는 새 기보만 추가해요.
imported-names-title = 이름을 가져왔어요
imported-names = 이름 { $count }개를 읽었어요.
imported-nameless = 선수와 대회 이름을 보려면 WTHOR.JOU, WTHOR.TRN 파일도 열어 주세요.
imported-more = 그 밖에 { $count }건.
import-in-file = { $name }: { $cause }
import-only-names = 이름 목록이라 기보가 없어요.
omitted-day = “{ $date }”의 월과 일이 분명하지 않아 연도만 남겼어요.
omitted-date = 날짜 “{ $date }” 표기가 분명하지 않아 뺐어요.
omitted-variation = 규칙에 어긋나거나 돌을 배치하는 변화도를 { $number }수부터 뺐어요.
omitted-file = 기보가 없어 뺐어요.
zip-too-large = ZIP을 풀면 { $megabytes } MB를 넘어요.
zip-too-many = ZIP 안의 파일이 { $limit }개를 넘어요.
zip-nested = ZIP 안에 ZIP이 있어요. 바깥쪽을 먼저 풀어 주세요.
zip-broken = ZIP이 잘렸거나 손상됐어요. 다시 내려받아 주세요.
zip-locked = ZIP에 암호가 있거나 압축 방식이 특수해요. 먼저 풀어 주세요.
zip-empty = ZIP 안에 기보가 없어요.
export = 이 기보들 내보내기
exporting = 내보내는 중…

## Searching

filters = 조건
search-years = 연도
search-colour = 돌 색
search-colour-any = 모두
search-colour-dark = 흑
search-colour-light = 백
search-result = 결과
search-result-any = 모두
search-result-won = 승
search-result-drawn = 무
search-result-lost = 패
search-winner = 승자
search-winner-any = 모두
search-winner-won = 흑
search-winner-drawn = 무승부
search-winner-lost = 백
player-page = 이 상대 대비하기

## An opponent

years-from = 시작 연도
years-to = 끝 연도
their-colour = 상대의 돌 색
their-openings = 상대의 오프닝
their-results = { $games }국, 승률 { $won }%
their-move = { $games }국: 상대 승 { $won }%, 무 { $drawn }%
their-turn = 상대 차례 · { $games }국
their-wait = 내 차례 · { $games }국
their-none = 여기서 이어지는 기보가 없어요
their-played = 여기서 상대가 두는 수
their-met = 여기서 상대가 만난 수
their-note = 결과는 { $name } 기준이고, 평가값은 두는 쪽의 돌 차이예요.
line-games = 기보
spoken-share = 대국의 { $percent }%
habits = 상대가 손해 보는 수
habits-searching = 수를 살펴보는 중…
habits-none = 자주 두는 수 중에 손해인 수는 찾지 못했어요.
habit-costs = { $number }수 { $square }: 돌 약 { $discs }개 손해
habit-often = { $chances }국 중 { $games }국
meetings = 내 레퍼토리와 비교
meetings-empty = 레퍼토리에 수순을 넣으면 상대가 어디서 벗어나는지 여기에 나와요.
meetings-none = 내 수순에서 응수가 없는 수를 상대가 둔 적은 없어요.
gap-theirs = 상대가 { $games }국에서 뒀어요
practice-game = 연습 대국 하기
opens-like = { $name } 스타일 오프닝

## The repertoire. Four buttons share the width of a small phone.

repertoire = 레퍼토리
repertoire-brief = 내 오프닝을 모으고 연습해요
repertoire-of =
    { $side ->
        [dark] 흑 레퍼토리
       *[light] 백 레퍼토리
    }
repertoire-due = 연습할 수: { $count }
repertoire-this = 레퍼토리에 추가
repertoire-add = 추가
repertoire-remove = 빼기
repertoire-drill-it = 연습
repertoire-drill = 레퍼토리 연습
repertoire-begin = 수순을 두고 추가해 보세요
repertoire-in = 레퍼토리에 있어요
repertoire-out = 아직 레퍼토리에 없어요
repertoire-yours = 여기서 둘 수: { $squares }
repertoire-answered = 응수가 있어요
repertoire-unanswered = 여기서 둘 수가 아직 없어요
repertoire-either = 여기에는 수가 여럿 있어요. 이번에는 { $square } 칸에 둬요.
repertoire-note = 비율은 Fédération Française d’Othello의 대회 기보 기준이고, 평가값은 두는 쪽의 돌 차이예요.
repertoire-open = 파일에서 추가
repertoire-paste = 수순 붙여넣기
repertoire-export = { $format } 파일로 내보내기
repertoire-new = 새로운 내 수는 { $count }개예요.
repertoire-no-notes = 레퍼토리에는 메모가 남지 않아요. 남기려면 대국 탭에서도 파일을 열어 주세요.
repertoire-own-start = 시작 국면이 다른 기보는 뺐어요.
repertoire-full = 레퍼토리에는 색마다 { $most }수까지 넣을 수 있어요.
ask-remove-title = { $square } 수를 레퍼토리에서 뺄까요?
ask-remove-body = 이 수와 이 수로만 이어지는 수, 모두 { $count }개를 빼요.
gaps = 응수가 없는 흔한 수
gap = { $number }수 { $square }에 응수 없음
gap-share = 내 대국의 { $percent }%에서 나올 거예요
left-you = { $number }수에서 내가 레퍼토리를 벗어났어요
left-you-how = 실전: { $square }, 준비한 수: { $squares }
left-them = { $number }수에서 상대({ $name }) 쪽이 레퍼토리를 벗어났어요
left-them-how = { $square }에 대한 응수가 아직 없어요.
left-end = 레퍼토리의 끝인 { $number }수까지 그대로 진행됐어요

## Repairing a score sheet

sheet-score = 점수 (흑-백)
sheet-fix = 고치기
sheet-fixable = 실수는 더 앞에 있을 수도 있어요. 고치기를 누르면 후보가 나와요.
sheet-fixes = 고치기 후보
sheet-other-score = 결과는 { $score }, 입력한 점수와 달라요.
slip-square = { $number }수: { $written } 대신 { $played }
slip-swapped = { $number }수와 { $other }수가 바뀌었어요
slip-missing = { $number }수 { $played } 누락
slip-extra = { $number }수 { $written } 불필요
repair-ends = 결과: { $score }
repair-legal = 그러면 모든 수를 둘 수 있어요.
fix-of = 후보 { $number }/{ $count }
fix-by-hand = 직접
fix-other = 다른 후보
fix-use = 적용
