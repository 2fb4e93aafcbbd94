# `parbot test`, which speaks the system's language.

## While the test runs

test-building = Building { $file }…
test-trying-the-sample = Trying the sample…
test-starts-slowly = Your program starts slowly, so this will take a while. If the command compiles it each time, give Parbot the source file alone, as in `parbot test Main.java`.
test-trying = Board { $number } of { $count }
test-naming = A board fails. Looking for the mistake…
test-shrinking = Shrinking the board: { $rows }x{ $cols }

## Mistakes in the arguments

test-error = error
test-usage-no-program = name the program to test: a source file, as in `parbot test robot.py`, or a command, as in `parbot test ./a.out`.
test-usage-unknown-option = `parbot test` has no option `{ $option }`. If it belongs to your command, put -- before the command, as in `parbot test -- java -cp out Main`. `parbot test --help` lists the options.
test-usage-no-value = `{ $option }` needs a value.
test-usage-bad-value = `{ $option }` cannot be `{ $value }`: { $reason }.
test-usage-seed = it must be a whole number, 0 or more
test-usage-seconds = it must be a number of seconds above 0, such as 2 or 0.5
test-usage-input-file = it must be a name such as input.txt or data/input.txt, so that no file of yours is written over
test-usage-save = that file holds something other than a board, and would be written over
test-usage-save-several = --save keeps one board, so give it one program.
test-usage-conflict = `{ $option }` and `{ $other }` cannot be used together.
test-usage-other = an option is repeated or wrongly written. `parbot test --help` lists the options.

## A program that cannot be tested

test-interrupted = the test was stopped.
test-cannot-read = cannot read { $file }: { $cause }.
test-cannot-save = cannot write { $file }: { $cause }.
test-no-tool = this file needs a tool that is not installed, or is not on the PATH. Parbot looked for: { $tools }.
test-does-not-build = the program does not compile.
test-no-main-method = no class in the file has a `main` method.
test-cannot-start = cannot run `{ $command }`: { $cause }. Give source files alone (.py, .c, .cpp, .java or .js), or a command as you would run it, with no quotes: `python3 robot.py`, or `./a.out` with its folder.
test-not-installed = Windows says that `{ $command }`, or a command that it runs, is not installed (status 9009). If it is Python, that name only leads to the Microsoft Store: give the file alone, as in `parbot test robot.py`, or use `py`.
test-does-not-start = the program does not start. It has a syntax error, or something that it needs is missing.
test-cause-not-found = there is no such file or folder
test-cause-not-allowed = permission is denied
test-cause-folder = it is a folder
test-cause-full = the disk is full
test-cause-not-a-program = it is not a program that this system can run
test-cause-other = system error ({ $error })

## A line for each of several files

test-problem-robot = the robot (1726)
test-problem-car = the cleaning car (14503)
test-brief = { $problem }, { $verdict }
test-brief-named = { $brief }: { $name }
test-brief-likely = { $brief }: probably { $name }
test-brief-passed = passed all { $count } boards
test-brief-wrong = wrong answer
test-brief-no-answer = no answer
test-brief-crash = crash
test-brief-timeout = out of time
test-brief-noisy = right answers, but other output too

## The report

test-passed = Your program passed all { $count } boards for { $problem }.
test-noisy = Your program has the right answer on all { $count } boards for { $problem }, but the judge would reject its output. For example:
test-failed-later = Your program passes the sample for { $problem }{ $count ->
        [0] , but not the next board.
        [one] , and one more board, but then fails.
       *[other] , and { $count } more boards, but then fails.
    } This is the smallest failing board that was found:
test-failed-sample-wrong = Your program fails the sample for { $problem }: it prints { $got }, and the answer is { $expected }. This is the smallest failing board that was found:
test-failed-sample = Your program gives no answer to the sample for { $problem }, where it should print { $expected }. This is the smallest failing board that was found:
test-too-large-to-print = The board has { $rows } rows and { $cols } columns, too many to print. --save board.txt writes it to a file.
test-board = Failing board
test-robot-key = S is the start and G the goal, each with its facing. * is the route, and # a wall.
test-car-key = The car starts on 1, facing { $facing }, and cleans in that order. # is grass, and . stays dirty.
test-expected = Right answer: { $answer }
test-got = Your program: { $answer }
test-got-output = Your program's output ends:
test-got-no-number = Your program printed no number.
test-got-crash = Your program crashed ({ $status }).
test-got-timeout = Your program did not end in { $seconds } s.
test-got-flood = Your program was stopped after printing { $megabytes } MiB.
test-exit-status = exit status { $code }
test-exit-signal = signal { $signal }
test-exit-bad-access = segmentation fault
test-watch = Watch it, step by step:
test-lesson = The lesson that teaches this:
test-lesson-program = The lesson that shows a whole program:

## Advice

test-likely = Your program probably makes the mistake below. That gives most of its wrong answers, but not all, so there may be another too.
test-reads-a-file = If it opens a file such as input.txt, and does not read standard input, add --input-file input.txt.
test-prints-more = It prints more than the answer. Parbot took the last number, but the judge would not: take the other output out, or send it to standard error.
test-not-whole = The judge wants a whole number, with no decimal point.
test-robot-never-ends = This board is small, so that is probably an endless loop. Check that every pose is marked as seen when it is queued, turns included, and that each pass of the loop takes one from the queue. If the program is only slow, give it more time with --timeout.
test-car-never-ends = That is probably an endless loop. Check that the car reverses after four turns, keeps its facing as it does so, and stops altogether when grass is behind it. If the program is only slow, give it more time with --timeout.
test-robot-slow = It passes the small boards, so it probably does the same work many times. Mark a pose as seen when it is queued, not when it is taken, and keep the marks in an array or a set, not a list. --timeout gives it more time.
test-robot-bad-index = It probably uses an index outside an array. Test that a cell is on the board before you read it, and remember that the input counts rows, columns and facings from 1.
test-car-bad-index = It probably uses an index outside an array. Check that each array has the board's rows and its columns, which need not be equal, and that positions count from 0.
test-robot-small-array = It passes the small boards, so an array may be too small. A board can have 100 rows and 100 columns, which need 101 places if you count from 1, and the queue can receive 40,000 poses.
test-car-small-array = It passes the small boards, so an array or a limit may be too small. A board can have 50 rows and 50 columns, and the car can make thousands of moves.
test-answer-capped = It goes wrong when the answer is large. If a number such as 9999 stands for "not reached yet", it is too small: an answer can be over 12,000, so use 1000000000.
test-was-the-robot = This was a test for problem 1726, the robot. For 14503, the cleaning car, use `parbot test --car`.
test-was-the-car = This was a test for problem 14503, the cleaning car. For 1726, the robot, use `parbot test --robot`.
test-no-name = Its answers fit no mistake that Parbot knows. Keep this board with --save board.txt, and compare its working with what `{ $command }` prints.

## The known mistakes

mistake-u-turn = The mistake: a U-turn is queued as one step of cost 2, so the queue is no longer in order of cost, and a pose can be reached first by a dearer way. Queue only left and right turns, each of cost 1, and a U-turn arises by itself.
mistake-marks-cells = The mistake: cells are marked as seen, so a later way onto a cell is dropped even if it has a better facing. Keep a mark or a distance for each row, column and facing, and make each turn a step of its own.
mistake-jumps-walls = The mistake: a Go checks only the cell that it lands on, so the robot jumps over walls. In the loop over 1, 2 and 3 cells, a wall must `break`, not `continue`.
mistake-stops-at-seen = The mistake: a Go stops at a pose that has been seen, though the robot may drive through it to a new one. In the loop over 1, 2 and 3 cells, a pose that has been seen must `continue`, not `break`.
mistake-facing-numbers = The mistake: the facings' numbers are taken in the wrong order, for they are 1 east, 2 west, 3 south and 4 north, which is not their order around the compass. Make your table of steps follow that, and let a turn go from 1 or 2 to 3 or 4, and back.
mistake-ignores-goal-facing = The mistake: the search ends on the goal's cell, whichever way the robot faces, and even to add the turns that are left misses a later way that faces better. End it only when the row, the column and the facing all match.
mistake-short-gos = The mistake: only Go 1 and Go 2 are tried, so three cells take two commands. Let the loop reach 3: `range(1, 4)` in Python, or `k <= 3`.
mistake-go-costs-cells = The mistake: a Go is counted once for each cell that it covers. Go 1, Go 2 and Go 3 are one command each, so queue all three, and add 1 for any of them.
mistake-u-turn-costs-one = The mistake: the robot turns to face the opposite way in one command, though that takes two. Queue only the left turn and the right turn.
mistake-rows-and-columns-swapped = The mistake: rows and columns are swapped somewhere. The first line gives the number of rows and then of columns, and a position gives its row and then its column. Check how you read them, the sizes of your arrays, and the test for the board's edges.
mistake-skips-a-turn = The mistake: when one turn leads to a pose that has been seen, a `continue` or a `break` skips the other turn too. Give each turn an `if` of its own, so that both are always tried.
mistake-turns-right = The mistake: the car turns right, where it should turn left. With 0 north, 1 east, 2 south and 3 west, a left turn is (d + 3) % 4.
mistake-east-west-swapped = The mistake: east and west have each other's numbers. They are 0 north, 1 east, 2 south and 3 west, so 1 must add to the column, and a left turn is (d + 3) % 4.
mistake-looks-ahead-first = The mistake: the car looks straight ahead before it has turned. Turn left first and then look, so that the cell ahead is the last of the four.
mistake-start-not-cleaned = The mistake: the cell that the car starts on is not marked as clean, or is not counted. Do both before the first move.
mistake-flood-fill = The mistake: all the road that is joined to the start is counted, as a flood fill or a recursion that returns would do. The car never goes back to try another way: follow its one path, and stop everything when grass is behind it.
mistake-no-reverse-onto-clean = The mistake: the car stops where it should reverse, as if a clean cell behind it were grass. Only grass stops it, so mark a clean cell differently from grass, and reverse onto it without turning.
mistake-recursion-limit = The mistake: the program calls itself for each move, and on a large open board that passes the limit on recursion. Use a loop, or in Python begin with sys.setrecursionlimit(10**6).
