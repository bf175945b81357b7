### Korean, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

sentences = { $first } { $second }
percent = { $percent }%
date = { $year }년 { $month }월 { $day }일

## Setup

setup-playing = 대국
setup-dots = 둘 곳을 점으로 표시
setup-values = 수마다 평가값 표시
setup-values-brief = 각 수의 예상 돌 차이
setup-opening-names = 오프닝 이름 표시
setup-confirm-moves = 착수 확인
setup-confirm-moves-brief = 한 번 더 눌러야 돌을 놓아요
setup-face-to-face = 마주 보고 두기
setup-face-to-face-brief = 휴대폰을 탁자에 놓고 둘이서 둘 때
setup-turned = 판 돌리기
setup-turned-brief = 백이 보는 방향, 왼쪽 위가 h8
setup-look = 화면
setup-appearance = 테마
setup-appearance-system = 시스템
setup-appearance-light = 밝게
setup-appearance-dark = 어둡게
setup-board = 판
setup-board-green = 초록
setup-board-blue = 파랑
setup-board-wood = 나무
setup-board-slate = 석판
setup-speed = 애니메이션
setup-speed-off = 끔
setup-speed-slow = 느리게
setup-speed-normal = 보통
setup-speed-fast = 빠르게
setup-sounds = 소리
setup-haptics = 진동
language = 언어
language-brief = 시스템 설정에서 선택해요
language-name = 한국어
setup-data = 내 데이터
setup-data-note = 백업에는 모든 대국, 기록, 설정이 담기고 Android와 iPhone 어디서나 열려요.
back-up = 파일로 백업
restore = 파일에서 복원

## About

about-version = 리버시 { $version }
about-privacy = 리버시는 오프라인으로 작동해요. 계정도 권한도 필요 없고, 광고와 추적도 없어요.
about-licence = 자유 소프트웨어이며, MIT 라이선스와 Apache License 2.0 중에서 고를 수 있어요. 번역은 AI 모델이 작성했어요.
about-games = 오프닝 북의 통계와 컴퓨터가 학습한 국면은 Fédération Française d’Othello의 WTHOR 기보에서 가져왔어요.
speed-test = 속도 테스트
speed-brief = 컴퓨터의 탐색 속도를 몇 초 동안 재요. 아무것도 전송하지 않아요.
speed-running = 측정 중…
speed-share = 결과 복사 또는 공유
speed-midgame = 중반: 초당 { $speed } 노드
speed-endgame = 종반: 초당 { $speed } 노드
speed-nodes = 노드 수: { $nodes }
speed-code = 벡터 명령어: { $name }
about-libraries = 라이브러리와 라이선스
licence-libraries = 라이브러리 { $count }개
licence-text = 라이선스 전문
privacy = 개인정보 처리방침
privacy-collected-title = 수집하는 정보
privacy-collected = 없어요. 리버시는 네트워크에 연결하지 않으며 계정, 광고, 이용 분석, 오류 보고가 모두 없어요.
privacy-kept-title = 기기에 남는 정보
privacy-kept = 대국, 입력하거나 가져온 이름, 학습 진도, 설정이에요. 휴대폰에서 앱을 삭제하면 함께 지워져요.
privacy-shared-title = 기기 밖으로 나가는 정보
privacy-shared = 직접 공유한 기보나 저장한 백업만, 직접 고른 곳으로 나가요. 휴대폰 자체의 백업이 켜져 있으면 리버시의 데이터가 포함될 수 있고, 그 제공자의 약관을 따라요.
privacy-read-title = 클립보드와 파일
privacy-read = 클립보드는 붙여넣기를 누를 때만 읽고, 파일은 직접 고르거나 리버시로 보낼 때만 읽어요.
privacy-contact-title = 문의

## Saving, backups and imports

saving-failed = 저장하지 못했어요.
delete-failed = 삭제하지 못했어요
cause-disk-full = 저장 공간이 가득 찼어요.
cause-read-only = 데이터 폴더에 쓸 수 없어요.
cause-newer = 더 새로운 버전의 리버시에서 만든 데이터라서 그대로 두었어요. 앱을 업데이트해 주세요.
set-aside = 다른 방법
cause-in-use = 다른 프로그램이 데이터를 사용하고 있어요.
cause-bad-backup = 파일이 손상되었거나 리버시 백업이 아니에요.
cause-other = 원인: { $detail }
recovered-title = 데이터가 손상되었어요
recovered-body =
    { $games ->
        [0] 끝난 대국은 하나도 복구하지 못했어요. 손상된 파일은 새 파일 옆에 보관했어요.
       *[other] { $games }판을 복구했어요. 손상된 파일은 새 파일 옆에 보관했어요.
    }
fault-title = 문제가 생겼어요
file-failed = 파일을 사용할 수 없어요
backup-failed = 백업하지 못했어요
restore-failed = 아무것도 복원하지 못했어요
restored-title = 백업을 복원했어요
restored-body =
    { $games ->
        [0] 백업의 대국이 모두 이미 있어요.
       *[other] { $games }판을 추가했어요.
    }
restored-open = 진행 중인 대국 { $games }판을 추가했어요.
restore-adds = 추가되는 항목:
restore-games = 대국: { $count }판
restore-open = 진행 중인 대국: { $count }판
restore-puzzles = 퍼즐: { $count }개
importing = 가져오는 중…
restoring = 복원 중…
upgrading = 대국을 업데이트하는 중…
backing-up = 백업 중…
imported-title = 기보를 가져왔어요
imported-added = { $games }판을 추가했어요.
imported-known = { $games }판은 이미 있었어요.
imported-skipped = { $games }판은 읽을 수 없었어요.
import-correct = 고치기
import-failed = 아무것도 가져오지 못했어요
import-in-game = { $game }번째 대국: { $cause }
import-too-large = 파일이 { $megabytes }MB보다 커요.
import-too-deep = 파일의 중첩이 너무 깊어요.
import-too-many = 파일에 대국이 너무 많아요.
import-empty = 비어 있어서 읽을 내용이 없어요.
import-unrecognised = 기보를 찾지 못했어요. f5d6c3 같은 수순, 국면, 그리고 GGF, SGF, PGN, CSV, Othello Quest, WTHOR 파일을 읽을 수 있어요.
import-not-text = 텍스트 파일이 아니에요. 기보가 들어 있다면 UTF-8로 다시 저장해 주세요.
import-not-reversi = 리버시가 아닌 다른 게임의 기보예요.
import-board-size = { $size }×{ $size } 판이에요. 8×8 판만 지원해요.
import-cut-off = 파일이 중간에 끊겼어요.
import-damaged = 파일이 손상되었어요: { $detail }
import-illegal = { $number }번째 수({ $square })는 둘 수 없는 수예요.
import-needless-pass = { $number }번째 수가 패스인데, 둘 곳이 있어요.
import-missing-side = 누구 차례인지 적혀 있지 않아요. 64칸 뒤에 X 또는 O를 붙여 주세요.
import-square-count = 국면은 64칸이어야 하는데 { $squares }칸이에요.
import-too-many-moves = 기보와 변화도를 합쳐 { $limit }수가 넘어요.
import-note-too-long = { $limit }자가 넘는 메모가 있어요.
import-grid-number = 기록지에 { $number }번이 없거나 두 번 나와요.
import-link-without-moves = 링크에 수순이 없어요. 링크를 열어 f5d6c3 같은 수순을 복사한 뒤 붙여넣어 주세요.

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = 판
spoken-next-move = 다음 둘 수 있는 곳
spoken-empty = 빈칸
spoken-playable = 빈칸, 둘 수 있음, { $flips }개 뒤집음
spoken-last = 마지막 수
spoken-hint = 추천
spoken-selected = 선택됨
spoken-wrong = 피할 곳
spoken-shown = 강조됨
spoken-reply = 상대가 둘 수 있는 곳
spoken-stable = 확정석
spoken-value = 평가값 { $value }
spoken-estimate = 평가값 약 { $value }
spoken-discs = 돌 { $count }개
spoken-move =
    { $side ->
        [dark] 흑이 { $square }에 두어 { $flipped } 돌을 뒤집었어요. 흑 { $dark }, 백 { $light }.
       *[light] 백이 { $square }에 두어 { $flipped } 돌을 뒤집었어요. 흑 { $dark }, 백 { $light }.
    }
spoken-undone = 수를 물렀어요.
spoken-new-game = 새 대국을 시작해요.
spoken-reviewed = 복기가 준비됐어요.
spoken-graph = 형세 그래프. 흑이 앞선 수는 { $dark }수, 백이 앞선 수는 { $light }수예요.
