# `parbot test`, which speaks the system's language.

test-trying = Board { $number } of { $count }
test-naming = A board fails. Looking for the mistake…
test-shrinking = Shrinking the board: { $rows }x{ $cols }
test-cannot-start = cannot run `{ $command }`: { $cause }. Write it as you would run it, with no quotes: a script after its interpreter, as in `python3 robot.py`, and a compiled program with its folder, as in `./a.out`.
test-passed = Your program passed all { $count } boards.
test-noisy = your program prints more than the answer. Its last number was taken, but the judge would not do that: take the other output out, or send it to standard error.
test-failed = { $count ->
        [0] Your program fails the sample.
        [one] Your program passes the sample, but not every board.
       *[other] Your program passed { $count } boards, and then failed one.
    } This is the smallest that was found:
test-board = Failing board
test-robot-key = S is the start and G the goal, each with its facing. * is the route, and # a wall.
test-car-key = The car starts on 1, facing { $facing }, and cleans in that order. # is grass, and . stays dirty.
test-expected = Right answer: { $answer }
test-got = Your program: { $answer }
test-got-no-number = Your program printed no number.
test-got-crash = Your program crashed ({ $status }).
test-got-timeout = Your program did not end in { $seconds } s. If it is only slow, give it more with --timeout.
test-got-flood = Your program was stopped after printing { $megabytes } MiB.
test-reads-a-file = If it opens a file such as input.txt, and does not read standard input, add --input-file input.txt.
test-prints-more = It prints more than the answer, and its last number was taken. Take the other output out, and test it again.
test-not-whole = The judge wants a whole number, with no decimal point.
test-was-the-robot = This was a test for problem 1726, the robot. For 14503, the cleaning car, use `parbot test --car`.
test-was-the-car = This was a test for problem 14503, the cleaning car. For 1726, the robot, leave out --car.
test-no-name = Its answers fit no mistake that Parbot knows. Keep this board with --save board.txt, and compare its working with what `{ $command }` prints.
test-watch = Watch it, step by step:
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
