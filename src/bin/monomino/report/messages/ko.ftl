# What `check` and `trace` say, in Korean. It is model-written, and uses the statement's terms.

## Things that are counted, and named

blocks = 블록 { $count }개
lane =
    { $lane ->
        [Green] 초록색 보드
        [Blue] 파란색 보드
       *[Both] 두 보드 모두
    }
step =
    { $step ->
        [Drop] 블록 놓기
        [Clear] 줄 지우기
        [Fall] 내려오기
       *[Push] 연한 칸 처리
    }

## The verdict

accepted = 맞았습니다. 테스트 { $count }개를 통과했습니다
own-tests-only = 직접 주신 테스트만 실행했습니다. 준비된 테스트도 실행하려면 -d를 빼세요.
verdict =
    { $code ->
        [WA] 틀렸습니다
        [TLE] 시간 초과
        [MLE] 메모리 초과
        [RE] 런타임 에러
        [OLE] 출력 초과
       *[CE] 컴파일 에러
    }
failed-test = { $verdict } (테스트 { $tests }개 중 { $number }번째, { $name })
failed-fuzzing = { $verdict } (--seed { $seed }의 { $number }번째 무작위 입력)
fuzzed =
    { $interrupted ->
        [true] 중단할 때까지 무작위 시험
       *[false] 무작위 시험
    }: { $runs }번 실행, 1초에 { $rate }번, 가능한 경우의 { $percent }%

## What was seen in the program's own board

your-lane =
    { $naming ->
        [same] { $lane }(`{ $name }`)
        [different] { $lane }(`{ $name }`)
       *[none] { $lane }
    }
place =
    { $scope ->
        [function] `{ $function }`의 { $line }번째 줄
       *[top] { $line }번째 줄
    }
called-from = { $place }({ $caller }에서 호출)
lane-is-wrong = { $block }번째 블록을 처리한 뒤 { $lane }의 모양이 틀립니다.
right-until =
    { $when ->
        [step] { $step }까지는 맞았는데
       *[start] 이 블록을 놓기 전에는 맞았는데
    }
line-changed-it = { $right }, 그다음 { $place }에서 보드가 바뀌었습니다.
library-changed-it = { $right }, 그다음 라이브러리 함수 안에서 보드가 바뀌었습니다.
step-was-due = 그 전에 { $step }부터 해야 합니다.
step-never-happens = { $right }, 이어서 해야 할 { $step } 단계가 일어나지 않습니다.
block-never-appears = { $block }번째 블록이 보드에 아예 나타나지 않습니다.
step-is-usually-in = 다른 입력에서는 이 단계가 { $place }에서 시작됩니다.
other-lane-too = 다른 쪽 보드도 틀립니다.
boards-are-right =
    블록마다 두 보드의 모양은 모두 맞습니다. 그런데 { $block }번째 블록에서 { $wrong ->
        [score] 점수가
        [tiles] 남은 타일의 개수가
       *[both] 출력한 두 수가
    } 처음으로 틀립니다.
stopped-in =
    { $how ->
        [crash] 실행 도중 멈췄습니다. 마지막으로 확인된 위치는 { $place }입니다.
       *[hang] 끝나지 않아 강제로 멈췄습니다. 그때 실행하던 곳은 { $place }입니다.
    }
no-board =
    { $why ->
        [Unsupported] C, C++, Java, Kotlin, Python 소스가 아니라서
        [BuildFailed] 이 컴파일러로는 보드를 읽는 코드를 빌드할 수 없어서
        [TooLong] 입력이 너무 길어서
        [Differs] 안을 들여다보며 실행하면 다르게 동작해서
        [Moves] 타일이 배열의 바닥에 놓이지 않아서(원형 버퍼를 쓰거나 어느 단계가 틀리면 그럴 수 있습니다)
       *[NotFound] 칸마다 값이 하나씩 있는 배열을 찾지 못해서
    } 내 보드는 보여 드리지 못합니다.
brief-line = { $place }: { $block }번째 블록 뒤 { $lane }가 틀림
brief-skipped = { $block }번째 블록에서 { $lane }의 { $step } 단계가 빠짐
brief-stopped = { $place }에서 멈춤: { $how }

## What the experiments showed

in-lane = { $lane }에서, { $rest }
cause =
    { $condition } 틀립니다. 이런 입력 { $runs }개 중 { $failed }개에서 { $crashes ->
        [true] 실패했고
       *[false] 틀렸고
    }, 비슷한 다른 입력 { $other_runs }개{ $other_failed ->
        [0] 에서는 모두 맞았습니다.
       *[other] { " " }중에서는 { $other_failed }개에서 그랬습니다.
    }
second-trigger = 그 입력들에는 다른 공통점이 있으므로, 틀리는 조건이 하나 더 있습니다.
no-cause =
    { $share ->
        [only] 시험한 입력 하나에서
        [all] 시험한 입력 { $runs }개 모두에서
       *[some] 뚜렷한 공통점 없이 입력 { $runs }개 중 { $failed }개에서
    } { $crashes ->
        [true] 실패합니다.
       *[false] 틀립니다.
    }
gap =
    { $closeness ->
        [Parting] 나란히 붙은
       *[Together] 보드에 있는
    } 두 블록의 순서 차이가 { $gap }의 배수일 때
size =
    { $what ->
        [Blocks] 블록이 { $limit }개보다 많을 때
        [Score] 점수가 { $limit }점을 넘을 때
        [LaneScore] 한 보드의 점수가 { $limit }점을 넘을 때
       *[Pushed] 한 보드에서 밀려난 줄이 모두 { $limit }개를 넘을 때
    }
row =
    { $lane ->
        [Blue] 열
       *[Green] 행
    }
piece =
    { $piece ->
        [Remnant] 반만 남은 블록
        [Single] 1×1 블록
        [Flat] 가로 블록
        [Upright] 세로 블록
       *[Any] 블록
    }
action =
    { $action ->
        [Remain] { $piece }이 마지막까지 남을 때
        [Land] { $piece }이 놓일 때
        [NearlyClear] 한 줄에 타일이 하나만 모자랄 때
        [Clear] 가득 찬 줄이 지워질 때
        [ClearOne] 한 줄만 지워질 때
        [ClearTwo] 두 줄이 한꺼번에 지워질 때
        [ClearSeveral] 블록 하나로 두 줄 이상이 지워질 때
        [ClearThree] 블록 하나로 세 줄이 지워질 때
        [Shift] 줄이 지워져 타일이 내려올 때
        [Touch] 줄이 지워진 뒤 두 블록이 나란히 붙어 있을 때
        [Hang] 줄이 지워진 뒤 블록이 한쪽 타일로만 걸쳐 있어야 할 때
        [Fall] { $piece }이 내려올 때
        [Cascade] 내려온 블록이 다시 한 줄을 채울 때
        [Rescue] 연한 칸에 놓인 블록이 줄이 지워지면서 빠져나올 때
        [NearlyPush] 타일이 연한 칸 바로 앞까지 쌓였을 때
        [PushTile] 연한 칸 때문에 타일이 밀릴 때
        [PushOne] 연한 칸 때문에 한 줄만 밀려날 때
        [PushTwo] 연한 칸 때문에 두 줄이 한꺼번에 밀려날 때
       *[Push] 연한 칸 때문에 줄이 밀려날 때
    }
detail-by = { $piece }을 놓아서
detail-at = { $number }{ $row }
detail-rows =
    { $rows ->
        [1] 한 줄이 사라진 뒤
       *[other] 두 줄이 사라진 뒤
    }
detail-distance = { $rows }칸 이동
detail =
    { $flag ->
        [OnTiles] 다른 타일 위에
        [InLight] 연한 칸에
        [OverCoveredHole] 막힌 빈 공간 위에
        [OnOneHalf] 한쪽 타일만 걸친 채
        [OnLeftHalf] 왼쪽 타일만 걸친 채
        [OnRightHalf] 오른쪽 타일만 걸친 채
        [OnUpperHalf] 위쪽 타일만 걸친 채
        [OnLowerHalf] 아래쪽 타일만 걸친 채
        [UpperHalf] 새 블록에서 바닥과 먼 쪽 타일이 채운 줄
        [CutsUpright] 블록이 반으로 잘리면서
        [HoldsFlat] 그 줄에 두 칸짜리 블록이 통째로 있을 때
        [UnderTiles] 그 줄에 타일이 얹혀 있을 때
        [OverGap] 바닥 쪽에 빈칸이 있을 때
        [SeveralRows] 두 칸 이상
        [Further] 지워진 줄 수보다 멀리
        [OntoFallen] 함께 내려온 블록 위로
        [Fills] 그 결과 한 줄이 가득 참
        [Stays] 내려오지 않고
        [BelowCleared] 방금 지운 줄보다 바닥에 가까운 줄
        [NotBelowCleared] 방금 지운 줄이거나 그보다 바닥에서 먼 줄
        [Late] 줄을 두 번 지운 뒤
        [ThirdPoint] 이 블록으로 지우는 세 번째 줄
        [SameShape] 둘의 종류가 같을 때
        [Parts] 한쪽이 더 많이 내려올 때
        [Leaves] 보드 밖으로
       *[Last] 그 뒤로 지워지는 줄이 없을 때
    }
advice =
    { $phase ->
        [Drop] 블록이 멈출 위치를 구하는 부분을 먼저 살펴보세요.
        [Clear] 가득 찬 줄을 찾아 점수를 더하고 지우는 부분을 먼저 살펴보세요.
        [Fall] 줄을 지운 뒤 블록을 내리고 다시 검사하는 부분을 먼저 살펴보세요.
        [Push] 연한 칸을 처리하는 부분을 먼저 살펴보세요.
        [Count] 남은 타일을 세는 부분을 먼저 살펴보세요.
        [Ids] 블록 번호를 먼저 살펴보세요. 한 보드의 두 블록은 번호가 같으면 안 됩니다.
        [Size] 배열의 크기와 변수의 자료형을 먼저 살펴보세요.
       *[Output] 출력하는 부분을 먼저 살펴보세요.
    }
acts-as-if = { $mistake } 것처럼 동작합니다({ $id }, { $lane }).
brief-mistake = { $id }: { $mistake } 듯함
mistake =
    { $id ->
        [other-problem] 줄을 지운 뒤 다른 문제(19235, 20061)의 규칙을 따르는
        [cells-fall-singly] 두 칸짜리 블록을 타일 하나씩 따로 내리는
        [no-cascade] 블록을 내린 뒤 가득 찬 줄을 다시 찾지 않는
        [single-sweep] 바닥 쪽으로 한 번만 훑어서, 지나온 자리에 새로 찬 줄을 놓치는
        [lower-row-first] 가득 찬 두 줄 중 바닥 쪽 줄만 지우고 블록을 내리는
        [second-row-waits] 가득 찬 두 줄 중 하나를 다음 블록까지 남겨 두는
        [stale-row-index] 두 줄을 한꺼번에 지운 뒤 엉뚱한 줄을 내리는
        [push-one-row] 연한 칸 두 줄에 모두 타일이 있어도 한 줄만 미는
        [push-before-clear] 가득 찬 줄을 지우기 전에 연한 칸부터 처리하는
        [push-scores] 연한 칸 때문에 밀려난 줄에도 점수를 주는
        [push-needs-full-row] 연한 칸에 타일이 있어도 줄이 가득 차지 않으면 밀지 않는
        [tunnels] 놓을 자리를 바닥부터 찾아서 막힌 빈칸에 블록을 넣는
        [halves-land-apart] 두 칸짜리 블록을 타일 하나씩 따로 놓는
        [one-half-collides] 두 칸짜리 블록의 한쪽만 보고 부딪히는지 판단하는
       *[bottom-row-only] 맨 끝 줄만 가득 찼는지 검사하는
    }

## Faults outside the game

unstable = 같은 입력인데도 실행할 때마다 결과가 달라집니다.
unstable-causes = 난수, 현재 시각, set의 순서, 초기화하지 않은 메모리에 기대고 있지 않은지 확인해 보세요.
hint =
    { $hint ->
        [DebugPrint] 정답 말고 다른 내용도 함께 출력됩니다. 디버깅용 출력이 남아 있지 않나요?
        [ExtraOutput] 수 두 개만 출력해야 합니다. 디버깅용 출력이 남아 있지 않나요?
        [Invisible] 답은 맞지만 BOM처럼 보이지 않는 문자가 함께 출력됩니다.
        [Swapped] 두 수의 순서가 바뀌었습니다. 점수를 먼저 출력하세요.
        [WantsCountOfCases] 삼성 시험처럼 테스트 케이스의 개수를 먼저 줘야만 답이 나옵니다. 이 문제의 입력은 바로 N으로 시작합니다.
        [MissingFile] 없는 파일을 열려고 했습니다. 채점할 때 입력은 표준 입력으로만 주어집니다.
        [Silent] 시험한 모든 입력에서 아무것도 출력하지 않았습니다.
       *[Constant] 시험한 모든 입력에서 똑같은 내용을 출력했습니다.
    }
reads-file = { $line }번째 줄에서 파일을 읽는 것 같습니다. 입력을 `{ $name }` 파일에 넣어 줘야만 답이 나옵니다. 채점할 때 입력은 표준 입력으로 주어집니다.
too-slow =
    너무 느립니다. 블록이 두 배가 되면 시간은 { $factor }배가 됩니다{ $growth ->
        [linear] (N에 비례).
        [square] (N의 제곱에 비례).
       *[unknown] .
    } 걸린 시간: { $times }.
time-for = { $blocks }에 { $time }
not-smallest = 입력을 줄일 시간이 모자랐습니다. 더 작은 반례가 있을 수 있으니 --shrink-time을 늘려 보세요.
exit =
    { $how ->
        [Flooded] 출력이 { $number } MiB를 넘었습니다.
        [OutOfTime] { $number }초 안에 끝나지 않았습니다. 제한은 -t로 바꿀 수 있습니다.
        [OutOfMemory] 메모리를 { $number } MB 넘게 썼습니다. 제한은 --mle로 바꿀 수 있습니다.
        [Signal] 시그널({ $number })을 받고 종료되었습니다.
       *[Status] 0이 아닌 종료 코드({ $number })로 끝났습니다.
    }
crash =
    { $kind ->
        [Segmentation] 잘못된 메모리에 접근했습니다
        [Access] 잘못된 메모리에 접근했습니다
        [Illegal] 잘못된 명령을 실행했습니다. `return`이 빠진 함수가 없는지 확인해 보세요
        [Abort] 실행이 중단되었습니다
        [Arithmetic] 0으로 나누기 같은 산술 오류가 났습니다
        [Stack] 스택이 넘쳤습니다
        [Library] 필요한 DLL을 불러오지 못했습니다
        [Heap] 힙 메모리가 깨졌습니다
        [Overrun] 실행이 중단되었거나 지역 배열의 범위를 넘었습니다
       *[Other] 비정상 종료했습니다
    } ({ $code }).
it-said = 오류 메시지: { $line }
compile-error =
    { $kind ->
        [JudgeWouldAccept] 채점 서버의 컴파일러(x86-64용 GCC)는 이 코드를 받아 주지만, 이 컴퓨터의 컴파일러는 받지 않습니다.
        [TooCostly] 컴파일하는 데 시간이나 메모리가 너무 많이 듭니다.
       *[NoMain] `public static void main(String[])`이 있는 클래스가 없습니다.
    }
write-denied = 프로그램이 `{ $path }` 경로에 쓰려고 했지만 차단되었습니다. 풀이는 임시 폴더 안에만 파일을 쓸 수 있고, 채점 서버는 표준 출력만 읽습니다. 제한을 풀려면 --unconfined를 지정하세요.
network-denied = 프로그램이 네트워크에 접속하려고 했지만 차단되었습니다. 제한을 풀려면 --unconfined를 지정하세요.
compiler-refused = 컴파일되지 않습니다.

## Warnings and remarks

at-line =
    { $line ->
        [unknown] 위치를 알 수 없음
       *[known] { $line }번째 줄
    }: { $text }.
concern =
    { $kind ->
        [Compiler] 컴파일러의 경고입니다: { $text }
        [Undefined] 결과가 정해져 있지 않은 동작입니다: { $text }
        [Assertion] 검사에 실패했습니다: { $text }
        [StackOverflow] 스택이 넘칩니다. 끝나지 않는 재귀가 없는지 확인해 보세요
        [OutOfBounds] 배열의 범위를 벗어납니다({ $text })
        [GivenUp] 이미 해제된 메모리를 씁니다({ $text })
        [Overlap] 겹치는 영역끼리 복사합니다. 이럴 때는 memmove를 쓰세요({ $text })
        [SEGV] 잘못된 포인터나 인덱스로 메모리에 접근합니다({ $text })
        [FPE] 0으로 나눕니다({ $text })
        [ABRT] 실행이 중단됩니다({ $text })
       *[Memory] 메모리 검사에 걸렸습니다: { $text }
    }
warning = 경고. { $text }
more-warnings = 나머지 경고는 --json으로 볼 수 있습니다.
ran-alone = 같은 폴더에서 여러 개를 동시에 실행할 때만 틀려서, 테스트를 하나씩 실행했습니다. 파일을 쓰지 않는 명령이라면 결과가 불안정한 것일 수 있습니다.
unrepeated = { $blocks }짜리 입력 하나가 속도를 위해 재사용한 프로세스에서는 틀렸지만, 새 프로세스로 { $runs }번 실행했을 때는 모두 맞았습니다. 그래서 나머지도 새 프로세스로 실행했습니다. 결과가 불안정한 프로그램일 수 있습니다.
no-sanitizers =
    { $why ->
        [BuildFailed] 이 컴파일러로는 메모리 검사(sanitizer)를 넣어 빌드할 수 없어서
       *[RunFailed] 메모리 검사(sanitizer)를 넣은 프로그램이 시작되지 않거나 끝나지 않아서
    }, 배열 범위 초과 같은 문제는 찾아보지 못했습니다.

## The rest of a report

heading =
    { $of ->
        [Compiler] 컴파일러의 메시지
        [Input] 입력
        [Expected] 정답
        [Actual] 내 출력
        [Other] 다른 실행
        [Errors] 표준 에러
       *[Trace] 전체 과정 보기
    }
cut-down = 입력({ $blocks }에서 줄임)
nothing = (없음)
long-input = 입력 전체는 --save DIR로 저장하고, `{ $trace }` 명령으로 그려 볼 수 있습니다.
right-move = { $lane }에서 { $number }번째 블록({ $block })을 올바르게 처리하는 과정
panel =
    { $of ->
        [Before] { $block }번째 블록 전
        [Expected] 올바른 보드
       *[Actual] 내 보드
    }
panel-legend = { $tile } 타일   { $extra } 없어야 할 타일   { $missing } 빠진 타일   { $light } 연한 칸
at-stop = { $block }번째 블록을 처리하다 멈춘 순간의 내 보드

## Several solutions

column =
    { $of ->
        [Program] 프로그램
        [Verdict] 결과
        [Slowest] 최대 시간
        [Memory] 메모리
        [Problem] 문제
       *[Finding] 설명
    }
totals = 프로그램 { $count }개: { $verdicts }
total =
    { $verdict ->
        [none] 실행 못 함 { $count }개
       *[some] { $verdict } { $count }개
    }
not-run = 실행하지 못함: { $why }
skipped-files =
    { $why ->
        [NoSource] 소스 코드가 아닌 파일 { $count }개는 건너뛰었습니다
        [NoMain] `main`이 없는 파일 { $count }개는 건너뛰었습니다
        [NoProblem] 경로에 문제 번호나 이름이 없는 파일 { $count }개는 건너뛰었습니다. 이런 파일도 채점하려면 -p를 주세요
       *[OtherProblem] 경로로 보아 다른 문제의 풀이인 파일 { $count }개는 건너뛰었습니다
    }
codetree = 코드트리의 "2차원 테트리스"는 백준 20061번과 같은 문제입니다. 여기서 말하는 초록색 보드와 파란색 보드가 코드트리의 노란색 보드와 빨간색 보드입니다.
give-problem = 경로에서 어느 문제인지 알 수 없습니다. -p 19235 또는 -p 20061을 주세요
no-source = { $paths }: 채점할 소스 파일({ $languages })이 없습니다
bad-variable = MONOMINO_PROBLEM의 값은 19235 또는 20061이어야 합니다
among-them = { $note }. 그중에는 다음 파일도 있습니다: { $names }
cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없습니다. 다음 파일 { $count }개는 내 파일을 바꾸거나 지울 수 있는 권한으로 실행됩니다:
run-them = 실행할까요?
cannot-ask = 터미널이 아니어서 묻지 못했고, 아무것도 실행하지 않았습니다. 파일을 하나씩 지정하거나 --unconfined를 지정하세요
nothing-was-run = 아무것도 실행하지 않았습니다. 파일을 빼려면 --exclude를 지정하세요
only-other-problem = 모든 소스 파일이 다른 문제의 풀이로 보입니다. -p를 빼거나 파일을 직접 지정하세요
saved = { $name }의 반례를 저장했습니다: { $path }

## Tests of the user's own

no-tests = { $folder }: 테스트가 없습니다. 테스트 파일의 이름은 NAME.in이어야 합니다
test-too-large = { $name }: 테스트 파일은 { $most } MiB까지만 읽을 수 있습니다
empty-test = { $name }: 테스트에는 블록이 하나 이상 있어야 합니다
beyond-limits = { $name }: { $blocks }는 문제의 입력 범위를 벗어납니다
wrong-stored-answer = { $name }: 저장된 답(`{ $said }`)은 { $problem }번의 정답이 아닙니다. 정답(`{ $right }`)으로 채점합니다
refusal =
    { $line }번째 줄: { $kind ->
        [Empty] 입력이 비어 있습니다
        [NoCount] 입력은 블록의 개수 N으로 시작해야 하고, 그 뒤로 한 줄에 `t x y` 세 수가 와야 합니다
        [NoCase] 개수 N 다음에 `t x y`가 N줄 이어지는 입력을 찾지 못했습니다
        [CountOfCases] 첫 블록 자리에 수가 하나뿐입니다. 테스트 케이스의 개수로 시작하는 파일은 `solve --multi`로 읽으세요
        [DamagedCase] 손상된 케이스입니다. 블록의 개수가 틀렸거나 블록에 오타가 있습니다
        [TooFewBlocks] 블록이 { $count }개라고 했는데 { $read }개만 있습니다
        [Type] 블록의 종류 t는 1, 2, 3 중 하나여야 합니다
        [OffBoard] 블록이 빨간색 보드를 벗어납니다. 좌표는 0부터 시작하고, 두 칸짜리 블록은 두 칸 모두 4×4 보드 안에 있어야 합니다
        [PartOfBlock] 블록은 `t x y` 세 수인데, 이 줄은 수의 개수가 맞지 않습니다
        [Text] 블록 사이에 숫자가 아닌 글자가 있습니다
        [Binary] 텍스트 파일이 아닙니다. UTF-8로 저장해 보세요
        [NotStrict] 채점 데이터의 형식과 다릅니다
       *[Other] 개수(10^15), 제목(64 KiB), 수의 길이(64자) 중 하나가 한도를 넘습니다
    }
remark =
    { $line }번째 줄: { $kind ->
        [Titles] 개수 위의 제목은 건너뛰었습니다
        [Tail] 마지막 블록 뒤의 내용은 읽지 않았습니다
        [AnotherCase] 뒤에 입력이 더 있지만 읽지 않았습니다. 모두 풀려면 `solve --multi`를 쓰세요
        [Comments] 주석은 건너뛰었습니다
        [WrongCaseCount] 처음에 적힌 테스트 케이스의 개수가 실제와 다릅니다
       *[Other] 블록처럼 보이지만 온전한 입력이 아닌 부분은 건너뛰었습니다
    }

## Tools that are missing

tool-missing = PATH에 `{ $name }` 명령이 없습니다. { $package } 설치가 필요합니다. 직접 빌드해서 -c로 주어도 됩니다
tool-is-broken = `{ $name }` 명령이 풀이와 상관없이 실패했습니다: { $said }. { $package } 설치를 확인하거나, 직접 빌드해서 -c로 지정하세요
only-visual-studio = 컴파일러가 Visual Studio의 `cl`뿐인데, 채점 서버의 것과 다릅니다. { $package } 설치가 필요합니다. `cl /O2 /EHsc /F536870912`로 빌드한 .exe를 주어도 됩니다
not-a-file = 일반 파일이 아니라서 채점할 수 없습니다
unknown-language = 실행 파일도, 지원하는 언어({ $languages })의 소스도 아닙니다. 실행 명령을 -c로 주세요
label =
    { $of ->
        [Error] 오류
       *[Note] 참고
    }

## Progress

progress =
    { $stage ->
        [Testing] 테스트
        [Shrinking] 반례 줄이는 중
        [Observing] 내 보드 읽는 중
        [Explaining] 원인 찾는 중
       *[Blocks] 블록
    }

## trace

frame-title = { $number }번째 블록({ $block }): { $step }
frame-tally = 점수 { $score }, 타일 { $tiles }개
legend =
    { $of ->
        [Tile] 타일
        [Domino] 블록
        [New] 새 블록
        [Vanished] 사라짐
       *[Light] 연한 칸
    }
type-blocks = 블록을 `2 3 0`처럼 `t x y`로 입력하세요. 끝내려면 { $keys } 키를 누르세요.
typed-count = 블록의 개수로 읽었습니다. { $blocks }를 놓으면 끝납니다
typed-badly =
    { $kind ->
        [Type] 블록의 종류 t는 1, 2, 3 중 하나여야 합니다
        [OffBoard] 블록이 빨간색 보드를 벗어납니다. 좌표는 0부터 시작하고, 두 칸짜리 블록은 두 칸 모두 보드 안에 있어야 합니다
       *[Other] 블록은 `t x y` 세 수로 입력합니다
    }. 다시 입력하세요
from-after-to = --from({ $from })이 --to({ $to })보다 큽니다
from-after-last = { $name }: --from({ $from })이 블록의 개수({ $count })보다 큽니다
too-many-frames = 그림 하나에는 { $most }장면까지만 들어갑니다. --from { $from } --to { $to }처럼 범위를 정해 주세요
not-our-picture = { $path }: `trace`가 그린 그림이 아니라서 덮어쓰지 않았습니다
