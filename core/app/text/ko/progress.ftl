statistics = 전적
you-lessons = 레슨
you-puzzles = 푼 퍼즐
you-streak = 연속 일수
you-work-on = 연습할 한 가지
you-best-margin = 최대 { $discs }개 차 승리
you-wins-in-a-row = { $wins }연승
rating-afresh = 레이팅 새로 시작

## Statistics

statistics-wins = 승
statistics-losses = 패
statistics-draws = 무
statistics-best-margin = 최고 승리
statistics-streak = 연승
statistics-best-streak = 최다 연승
reset-statistics = 전적 초기화
statistics-few = 컴퓨터와 몇 판 더 두면 여기에 그래프가 나와요.

## Progress. A message that ends in -chart is only spoken.

progress-latest = 최근
progress-bar = { $label }: { $value }.
progress-rating-none = 여기서 두면 레이팅이 생겨요
progress-rating-now = 레이팅 { $rating }
progress-rating-provisional = 레이팅 약 { $rating }
progress-rating-start = ‘내 레벨’에서 두면 바뀌어요.
progress-rating-up = 최근 { $games }판에서 { $points }점 올랐어요.
progress-rating-down = 최근 { $games }판에서 { $points }점 내려갔어요.
progress-rating-level = 최근에는 변화가 없어요.
progress-rating-chart = { $games }판 동안의 레이팅 그래프.
progress-rating-rose = { $from }점에서 { $to }점으로 올랐어요.
progress-rating-fell = { $from }점에서 { $to }점으로 내려갔어요.
progress-rating-returned = 처음과 같은 { $to }점이에요.
progress-rating-peak = 최고는 { $rating }점이었어요.
progress-review = 대국 복기하기
progress-accuracy = 대국별 정확도
progress-accuracy-mean = 평균 { $percent }%
progress-accuracy-up = 오르고 있어요. 최근 { $games }판은 { $to }%, 그전에는 { $from }%였어요.
progress-accuracy-down = 내려가고 있어요. 최근 { $games }판은 { $to }%, 그전에는 { $from }%였어요.
progress-accuracy-steady = 꾸준히 유지하고 있어요.
progress-accuracy-chart = { $games }판의 정확도 그래프. { $least }%에서 { $most }% 사이이고, 가장 최근은 { $latest }%예요.
progress-accuracy-note = 복기한 최근 대국 { $games }판 기준이에요.
progress-phases = 단계별 정확도
progress-phase-opening = 초반
progress-phase-middle = 중반
progress-phase-ending = 종반
progress-phases-worst =
    { $phase ->
        [opening] 초반 실력이 가장 많이 늘 수 있어요.
        [middle] 중반 실력이 가장 많이 늘 수 있어요.
       *[ending] 종반 실력이 가장 많이 늘 수 있어요.
    }
progress-faults = 최근 실수
progress-share = { $total }번 중 { $count }번
progress-faults-most = 가장 잦은 실수: { $fault }, { $total }번 중 { $count }번.
progress-faults-next = 그다음: { $fault }, { $count }번.
progress-practise = 퍼즐로 연습하기
progress-fault-corners = 코너 내주기
progress-advice-corners = 두기 전에, 다음에 누가 어느 코너를 차지할 수 있는지 살펴보세요.
progress-fault-edges = 약한 변
progress-advice-edges = 끼워 넣을 틈을 남기지 말고, 변의 돌이 누구의 확정석이 될지 살펴보세요.
progress-fault-mobility = 둘 곳 부족
progress-advice-mobility = 둔 뒤에 양쪽이 둘 곳을 세어 보고, 여유수는 아껴 두세요.
progress-fault-walls = 벽 쌓기
progress-advice-walls = 안쪽 돌을 뒤집고, 바깥 돌은 상대에게 남겨 두세요.
progress-fault-parity = 패리티 놓치기
progress-advice-parity = 빈칸이 홀수인 영역에 둬서 마지막 수를 차지하세요.
progress-fault-counting = 종반 계산 착오
progress-advice-counting = 몇 칸 안 남으면 순서마다 머릿속으로 둬 보고 세어 보세요.
progress-results-note = 최근 { $games }판이에요.
progress-colours = 흑백별 전적
progress-openings = 오프닝별 전적
progress-record = { $wins }승 { $losses }패
progress-record-drawn = { $wins }승 { $draws }무 { $losses }패
progress-scores-differ = 승률은 { $best }에서 { $most }%로 가장 높고, { $worst }에서 { $least }%로 가장 낮아요.
progress-scores-alike = 승률에 큰 차이가 없어요.
progress-scores-few = 비교하기에는 아직 대국이 적어요.
