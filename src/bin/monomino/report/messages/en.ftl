# What `check` and `trace` say, in English. Each id has the same forms in ko.ftl.

## Things that are counted, and named

blocks =
    { $count ->
        [one] 1 block
       *[other] { $count } blocks
    }
lane =
    { $lane ->
        [Green] green
        [Blue] blue
       *[Both] both lanes
    }
step =
    { $step ->
        [Drop] drop
        [Clear] clear
        [Fall] fall
       *[Push] push
    }

## The verdict

accepted =
    { $count ->
        [one] passed 1 test
       *[other] passed { $count } tests
    }
own-tests-only = Only your own tests were run. Leave out -d to run the planned ones.
verdict =
    { $code ->
        [WA] wrong answer
        [TLE] time limit exceeded
        [MLE] memory limit exceeded
        [RE] runtime error
        [OLE] output limit exceeded
       *[CE] compile error
    }
failed-test = { $verdict } on test { $number } of { $tests } ({ $name })
failed-fuzzing = { $verdict } on fuzzed input { $number } of --seed { $seed }
fuzzed =
    { $interrupted ->
        [true] Fuzzed until interrupted
       *[false] Fuzzed
    }: { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }, { $rate } a second, { $percent }% of transitions

## What was seen in the program's own board

your-lane =
    { $naming ->
        [same] your `{ $name }`
        [different] your { $lane } lane (`{ $name }`)
       *[none] your { $lane } lane
    }
place =
    { $scope ->
        [function] line { $line } in `{ $function }`
       *[top] line { $line }
    }
called-from = { $place } (called from { $caller })
lane-is-wrong = After block { $block }, { $lane } is wrong.
right-until =
    { $when ->
        [step] It was right after the { $step }
       *[start] It was right before the block
    }
line-changed-it = { $right }, and then { $place } changed it.
library-changed-it = { $right }, and then a library function changed it.
step-was-due = The { $step } should have come first.
step-never-happens = { $right }, but the { $step } that should come next never happens.
block-never-appears = Block { $block } never appears on the board.
step-is-usually-in = When it does happen, it starts at { $place }.
other-lane-too = The other lane goes wrong too.
boards-are-right =
    Both of your lanes are right after every block, but { $wrong ->
        [score] the score is wrong
        [tiles] the count of tiles is wrong
       *[both] the two numbers are wrong
    } from block { $block }.
stopped-in =
    { $how ->
        [crash] It crashed. The last line seen to run was { $place }.
       *[hang] It was still running at { $place } when it was stopped.
    }
no-board =
    Your own board is not shown, as { $why ->
        [Unsupported] that needs C, C++, Java, Kotlin or Python.
        [BuildFailed] this compiler cannot build the code that reads it.
        [TooLong] the input is too long to follow.
        [Differs] the program acts differently when it is watched.
        [Moves] a tile did not land on the floor of your array. A ring buffer does that, and so may a wrong step.
       *[NotFound] no array was found with a place for each cell.
    }
brief-line = { $place }: { $lane } is wrong after block { $block }
brief-skipped = The { $step } never happens in { $lane }, at block { $block }
brief-stopped = { $place }: { $how }

## What the experiments showed

in-lane = In { $lane }, { $rest }
cause =
    when { $condition }: { $crashes ->
        [true] it fails
       *[false] wrong
    } in { $failed } of { $runs } such inputs, and in { $other_failed ->
        [0] none
       *[other] { $other_failed }
    } of { $other_runs } others like them.
second-trigger = Those others have something else in common, so there is another trigger too.
no-cause =
    the program { $crashes ->
        [true] fails
       *[false] is wrong
    } in { $share ->
        [only] the one input tried.
        [all] all { $runs } inputs tried.
       *[some] { $failed } of { $runs } inputs tried, and no one condition tells which.
    }
gap =
    two { $closeness ->
        [Parting] neighbours
       *[Together] blocks in the lane
    } were placed { $gap } blocks apart, or a multiple of that
size =
    { $what ->
        [Blocks] the input has more than { $limit } blocks
        [Score] the score goes past { $limit }
        [LaneScore] a lane's score goes past { $limit }
       *[Pushed] more than { $limit } rows are pushed out of a lane in all
    }
# A condition is an action, and then its details in brackets. In blue, $row is "column".
row =
    { $lane ->
        [Blue] column
       *[Green] row
    }
piece =
    { $piece ->
        [Remnant] the half of a domino that a clear has left
        [Single] a single tile
        [Flat] a flat domino
        [Upright] an upright domino
       *[Any] a block
    }
action =
    { $action ->
        [Remain] { $piece } is left at the end
        [Land] { $piece } lands
        [NearlyClear] a { $row } lacks only one tile
        [Clear] a { $row } is cleared
        [ClearOne] just one { $row } is cleared
        [ClearTwo] two { $row }s are cleared at once
        [ClearSeveral] one block clears two or more { $row }s
        [ClearThree] one block clears three { $row }s
        [Shift] a clear moves a tile towards the floor
        [Touch] two blocks are side by side after a clear
        [Hang] a domino must hang by one half after a clear
        [Fall] { $piece } falls
        [Cascade] falling blocks fill a { $row }
        [Rescue] a block reaches the light zone, but a clear takes it out
        [NearlyPush] a tile rests just outside the light zone
        [PushTile] a push moves a tile
        [PushOne] just one { $row } is pushed out
        [PushTwo] two { $row }s are pushed out at once
       *[Push] { $row }s are pushed out
    }
detail-by = by { $piece }
detail-at = { $row } { $number }
detail-rows =
    { $rows ->
        [1] one { $row } has vanished
       *[other] two { $row }s have vanished
    }
detail-distance =
    { $rows ->
        [one] by one { $row }
       *[other] by { $rows } { $row }s
    }
detail =
    { $flag ->
        [OnTiles] on other tiles
        [InLight] in the light zone
        [OverCoveredHole] over a covered hole that it would fit
        [OnOneHalf] resting on one half alone
        [OnLeftHalf] resting on its left half alone
        [OnRightHalf] resting on its right half alone
        [OnUpperHalf] resting on its upper half alone
        [OnLowerHalf] resting on its lower half alone
        [UpperHalf] filled by the half of the new domino that is further from the floor
        [CutsUpright] cutting a domino in two
        [HoldsFlat] with a whole domino in it
        [UnderTiles] with tiles resting on it
        [OverGap] with a gap under it
        [SeveralRows] by more than one { $row }
        [Further] further than the { $row }s cleared
        [OntoFallen] onto a block that has also fallen
        [Fills] and fills a { $row }
        [Stays] without falling
        [BelowCleared] nearer the floor than the { $row } just cleared
        [NotBelowCleared] no nearer the floor than the { $row } just cleared
        [Late] after a second clear
        [ThirdPoint] the third that this block clears
        [SameShape] both of one type
        [Parts] one falls further than the other
        [Leaves] out of the lane
       *[Last] with no clear after it
    }
advice =
    Look first at { $phase ->
        [Drop] the drop: where a block lands.
        [Clear] the clear: finding, scoring and removing full rows.
        [Fall] the fall: gravity after a clear, and the rows that it fills.
        [Push] the push: emptying the light zone.
        [Count] the count of the tiles left.
        [Ids] the ids: two blocks in a lane must never share one.
        [Size] the sizes of arrays, and the widths of counters.
       *[Output] the output.
    }
acts-as-if = It acts as if it { $mistake } ({ $id }, in { $lane }).
brief-mistake = { $id }: { $mistake }
mistake =
    { $id ->
        [other-problem] follows the other problem's rules after a clear
        [cells-fall-singly] breaks a domino in two as it falls
        [no-cascade] does not look for full rows again after blocks fall
        [single-sweep] makes one pass towards the floor, and so misses a row that fills behind it
        [lower-row-first] clears only the lower of two full rows before it lets blocks fall
        [second-row-waits] leaves one of two full rows for the next block
        [stale-row-index] moves the wrong rows down after clearing two at once
        [push-one-row] pushes out one row when both light rows hold tiles
        [push-before-clear] deals with the light zone before it clears full rows
        [push-scores] scores points when rows are pushed out
        [push-needs-full-row] never pushes, or waits for a full light row, where one tile is enough
        [tunnels] looks for a landing place from the floor up, and so enters covered holes
        [halves-land-apart] lands the two halves of a domino separately
        [one-half-collides] checks only one half of a domino for what is in its way
       *[bottom-row-only] checks only the bottom row for being full
    }

## Faults outside the game

unstable = The program's answer changes from run to run on the same input.
unstable-causes = It may use chance, the clock, the order of a set, or memory that it never set.
hint =
    { $hint ->
        [DebugPrint] The right answer is there, among other output. Is a debug print left in?
        [ExtraOutput] The output should be just two numbers. Is a debug print left in?
        [Invisible] The answer is right but for characters that cannot be seen, such as a byte order mark.
        [Swapped] The two numbers are the wrong way round: the score comes first.
        [WantsCountOfCases] The program answers properly only if a count of cases comes first, as in Samsung's own format. Here there is one case, and the input starts with N.
        [MissingFile] The program looked for a file that is not there. The judge gives only standard input.
        [Silent] The program printed nothing, on every input tried.
       *[Constant] The program printed the same on every input tried.
    }
reads-file = Line { $line } seems to read from a file: the program answers properly only if the input is in `{ $name }`. The judge gives it on standard input.
too-slow =
    It is too slow: twice the blocks take { $factor } times as long{ $growth ->
        [linear] , in line with the input.
        [square] , as the square of the input.
       *[unknown] .
    } It took { $times }.
time-for = { $time } for { $blocks }
not-smallest = Shrinking ran out of time, so a smaller input may fail too. --shrink-time allows more.
exit =
    The program { $how ->
        [Flooded] printed more than { $number } MiB.
        [OutOfTime] took more than { $number } s; -t sets the limit.
        [OutOfMemory] used more than { $number } MB; --mle sets the limit.
        [Signal] was killed by signal { $number }.
       *[Status] exited with status { $number }.
    }
crash =
    The program { $kind ->
        [Segmentation] had a segmentation fault
        [Access] had an access violation, or segmentation fault
        [Illegal] ran an illegal instruction, as a missing `return` can cause
        [Abort] aborted
        [Arithmetic] made an arithmetic error, such as dividing by zero
        [Stack] had a stack overflow
        [Library] could not load a DLL that it needs
        [Heap] corrupted its heap
        [Overrun] aborted, or overran an array on the stack
       *[Other] crashed
    } ({ $code }).
it-said = It said: { $line }
compile-error =
    { $kind ->
        [JudgeWouldAccept] The judge's compiler, GCC on x86-64, accepts this, but the one here does not.
        [TooCostly] The compiler ran out of time or memory.
       *[NoMain] No class has `public static void main(String[])`.
    }
write-denied = The program tried to change `{ $path }`, which was refused: it may write only in its own scratch folder. The judge reads only standard output. --unconfined lifts this.
network-denied = The program tried to use the network, which was refused. --unconfined lifts this.
compiler-refused = The compiler refused it.

## Warnings and remarks

at-line =
    { $line ->
        [unknown] At an unknown line
       *[known] Line { $line }
    }: { $text }.
concern =
    { $kind ->
        [Compiler] the compiler warns: { $text }
        [Undefined] undefined behaviour: { $text }
        [Assertion] a check fails: { $text }
        [StackOverflow] the stack overflows, as in a recursion that never ends
        [OutOfBounds] an array is indexed out of bounds ({ $text })
        [GivenUp] memory is used after it was given up ({ $text })
        [Overlap] memory is copied onto itself, which only memmove allows ({ $text })
        [SEGV] memory is used through a bad pointer or index ({ $text })
        [FPE] a number is divided by zero ({ $text })
        [ABRT] the program aborts ({ $text })
       *[Memory] the sanitizer reports: { $text }
    }
warning = Warning. { $text }
more-warnings = --json lists more warnings.
ran-alone = The tests were run one at a time, as one failed only when others ran in the same folder. If the command writes no file, its answers may be unstable.
unrepeated = One input of { $blocks } failed in a process that was reused for speed, but passed in { $runs } new ones. So the rest ran in new processes too. The program may be unstable.
no-sanitizers =
    { $why ->
        [BuildFailed] The compiler could not build with its sanitizers
       *[RunFailed] The build with sanitizers could not start, or hung
    }, so undefined behaviour was not looked for.

## The rest of a report

heading =
    { $of ->
        [Compiler] The compiler said
        [Input] Input
        [Expected] Expected
        [Actual] Actual
        [Other] Another run
        [Errors] Standard error
       *[Trace] Every move
    }
cut-down = Input, cut down from { $blocks }
nothing = (nothing)
long-input = --save DIR keeps the whole input, and `{ $trace }` draws it.
right-move = Block { $number } ({ $block }) as it should go in { $lane }
panel =
    { $of ->
        [Before] before block { $block }
        [Expected] as it should be
       *[Actual] as you have it
    }
panel-legend = { $tile } tile   { $extra } should be empty   { $missing } should be a tile   { $light } light zone
at-stop = Your lanes when it stopped, in block { $block }

## Several solutions

column =
    { $of ->
        [Program] program
        [Verdict] verdict
        [Slowest] slowest
        [Memory] memory
        [Problem] problem
       *[Finding] explanation
    }
totals =
    { $count ->
        [one] 1 program
       *[other] { $count } programs
    }: { $verdicts }
total =
    { $verdict ->
        [none] { $count } not run
       *[some] { $count } { $verdict }
    }
not-run = Not run: { $why }
skipped-files =
    skipped { $count ->
        [one] 1 file
       *[other] { $count } files
    } { $why ->
        [NoSource] with no source code's name
        [NoMain] with no `main`
        [NoProblem] whose path names neither problem; -p judges a file whatever its name
       *[OtherProblem] whose path names the other problem
    }
codetree = Codetree's tetris-2d is Baekjoon 20061. Green and blue here are its yellow and red boards.
give-problem = no solution's path names its problem; give -p 19235 or -p 20061
no-source = { $paths }: no source file ({ $languages }) is left to judge
bad-variable = MONOMINO_PROBLEM must be 19235 or 20061
among-them = { $note }; among them: { $names }
cannot-confine =
    this system cannot confine a program, so { $count ->
        [one] this file
       *[other] these { $count } files
    } would run with all your rights:
run-them = Run them?
cannot-ask = nothing was run, as there is no terminal to ask on; name the files one by one, or give --unconfined
nothing-was-run = nothing was run; --exclude leaves files out
only-other-problem = every source file there names the other problem; leave out -p, or give the files one by one
saved = saved { $path }, on which { $name } fails

## Tests of the user's own

no-tests = { $folder }: no tests here; each is a file NAME.in
test-too-large = { $name }: a test may have at most { $most } MiB
empty-test = { $name }: a test needs at least one block, as on the judge
beyond-limits = { $name }: { $blocks } is outside the judge's limits
wrong-stored-answer = { $name }: the stored answer `{ $said }` is wrong for { $problem }; judging by the right one, `{ $right }`
# The parser has its own English, in $said.
refusal =
    { $said }{ $kind ->
        [CountOfCases] ; `solve --multi` reads many cases
        [NotStrict] ; --strict accepts nothing else
       *[Other] { "" }
    }
remark =
    { $said }{ $kind ->
        [AnotherCase] , which `solve --multi` would answer
       *[Other] { "" }
    }

## Tools that are missing

tool-missing = `{ $name }` is not on the PATH; install { $package }, or build the program yourself and give it with -c
tool-is-broken = `{ $name }` failed, through no fault of the solution, and said: { $said }; mend or install { $package }, or build the program yourself and give it with -c
only-visual-studio = Visual Studio's `cl` is the only compiler here, and it is not the judge's; install { $package }, or build the program with `cl /O2 /EHsc /F536870912` and give the .exe
not-a-file = this is not a regular file, so it is no solution
unknown-language = this is neither an executable nor a source file ({ $languages }); use -c to give a command
label =
    { $of ->
        [Error] error
       *[Note] note
    }

## Progress

progress =
    { $stage ->
        [Testing] tests
        [Shrinking] smaller inputs
        [Observing] runs to read your board
        [Explaining] inputs to find the cause
       *[Blocks] blocks
    }

## trace

frame-title = block { $number } ({ $block }): { $step }
frame-tally = score { $score }, tiles { $tiles }
legend =
    { $of ->
        [Tile] tile
        [Domino] domino
        [New] new block
        [Vanished] vanished
       *[Light] light zone
    }
type-blocks = Type a block as `t x y`, such as `2 3 0`. { $keys } ends the game.
typed-count = taken as the count, so the game ends after { $blocks }
typed-badly =
    { $kind ->
        [Type] the type t must be 1, 2 or 3
        [OffBoard] a tile of that is off the 4x4 red board (coordinates start at 0, and a domino's second tile must fit too)
       *[Other] a block is three numbers, `t x y`
    }; nothing was played
from-after-to = --from { $from } is after --to { $to }
from-after-last = { $name }: --from { $from } is after the last block, { $count }
too-many-frames = a picture holds at most { $most } frames; choose a range, such as --from { $from } --to { $to }
not-our-picture = { $path }: this file is not a picture that `trace` drew, so it was left alone
