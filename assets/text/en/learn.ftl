# Learn search, and the comparison of two searches. Text between backticks is drawn as code.

## The list of lessons, and what every lesson has

do-learn = Learn search
about-learn = How a computer finds the shortest route, in ten lessons
learn-help = Parbot finds par, the fewest commands that win a level, by breadth-first search. In these lessons you do that search yourself, and Parbot checks each step. By the end you can solve problems 1726 and 14503 of Baekjoon, a site of programming exercises.
learn-place = Learn search, { $number } of { $count }
learn-step = Step { $number } of { $count }
learn-start = Start lesson { $number }
learn-finished = done
learn-all-done = You have finished all ten. Any of them can be done again, on new boards.
learn-no-board = No board was found for this lesson. Please try again.
learn-found = { $found } of { $count } found
learn-running = Watch the board…
learn-right = Right. { $words }
learn-wrong = Not quite. { $words }
learn-next-lesson = Next lesson
learn-finish = Finish
do-show-me = Show me
do-another-board = Another board
do-previous-step = Previous step
do-copy-program = Copy
how-to-open-a-lesson = To open this lesson of Parbot, paste this into it: #learn-{ $number }
help-learn = Each step asks you to do something on the board, or to choose an answer. A wrong answer costs nothing: the board shows why it is wrong, and you try again. Show me gives one answer away. Another board asks the same question on a new board.
help-learn-keys = Tab and the arrow keys move between cells, arrows and answers, and Enter picks one.
    .touch = To pick an arrow, tap its side of the cell.
help-search = This is how Parbot finds par. Each cell has four arrows, one for each way that the robot can face there. An arrow's number is the fewest commands that get the robot there.
    The search starts at 0. It takes the arrow that has waited longest out of its queue, tries all five commands from it, and queues each new arrow with the next number. All the arrows with one number are a wave. The first wave to reach the goal is par.
    Yellow arrows wait in the queue, violet is having its turn, blue have had theirs, and the green line is the best route.
help-search-layers = With parcels or a switch, the search keeps a copy of the board for each way that they can be, and shows one copy at a time. Learn search, in the menu, teaches all of this step by step.

## The board, the queue and the program

the-queue = Queue
queue-front = front
queue-is-empty = empty
queue-more = +{ $count }
queue-place = Place { $number } in the queue: { $spot }, at { $count }
look-done = done
look-waiting = waiting in the queue
look-next = its turn
look-right = right
look-wrong = wrong
spot-number = number { $count }
spot-cleaned = clean
spot-robot = robot
spot-car = car, facing { $facing }
spot-goal = goal
spot-wall = wall
spot-grass = grass
figure-is = A board of { $rows } rows and { $cols } columns. It starts at { $start }.
as-a-sentence = { $words }.
line-running = The line that is running: { $line }
line-is-blank = a blank line, for you to choose

## Why an answer is wrong

why-wall = That is a wall, and the robot cannot stand there.
why-seen = That one has been seen already, and has its number: { $count }. Nothing is given a number twice.
why-not-beside = That cell is not next door. A step goes one cell up, down, left or right.
why-behind = That one has to wait its turn, with { $count } ahead of it in the queue.
why-out-already = That one has been through the queue already, which is why it is blue.
why-not-queued = That one is not in the queue.
why-two-turns = Facing the opposite way takes two turns, and we are looking only one command ahead.
why-not-ahead = A Go only drives the way that the violet arrow points. That cell is not on its line.
why-go-keeps-facing = The cell is right, but a Go does not turn the robot. Pick the arrow there that points the same way.
why-too-far-ahead = That is too far. One Go drives at most three cells.
why-wall-between = A wall is in the way, and the robot cannot drive through it.
ran-right = This search answers { $par }, which is the shortest.
ran-this = This search
ran-shortest = The shortest route
ran-too-low = This search answers { $answer }, but the robot cannot do what the red line shows. The true answer is { $par }.
ran-too-high = This search answers { $answer }, but it can be done in { $par }.
ran-out = This search runs out of places to try, and finds no route. Yet there is one, of { $par }.
arrows-in-do = Pick each new arrow that one command leads to from the violet arrow.

## 1. Spreading out

spread-title = Spreading out
spread-about = Find the shortest way without guessing
spread-1 = What is the shortest way from the robot to the green goal? For now the robot is a simple one: it steps one cell up, down, left or right. Its own cell gets the number 0.
spread-1-do = Pick every cell that is one step from the robot.
spread-1-so = Those cells get the number 1. All the cells with one number are called a wave, like a ripple on a pond.
spread-2 = The yellow cells are the newest wave. The next wave spreads from all of them at once.
spread-2-do = Pick every new cell that is one step from a yellow cell.
spread-2-so = They get the number 2. You never went back to a cell with a number, since a second visit could only be longer.
spread-3 = The wave does not know where the goal is. It spreads every way, even away from the goal.
spread-3-do = Pick every cell of wave 3.
spread-3-so = Each number is the fewest steps to its cell. A shorter way would have reached the cell in an earlier wave.
spread-4 = The waves go on like this, round the walls, until one covers the goal.
spread-4-do = Which wave will reach the goal first?
spread-4-so = So the shortest way takes { $par } steps, and you have proved that none is shorter. This is breadth-first search.
spread-wave = Wave { $count }
spread-not-yet = Wave { $count } is drawn in yellow, and it has not reached the goal yet.
spread-reached = Wave { $count } reaches the goal, along the green line.
spread-too-far = That cell is { $count } steps from the robot, along the green line. It belongs to a later wave.
spread-much-too-far = That cell is not next to a yellow one, so this wave cannot reach it.

## 2. The queue

line-title = The queue
line-about = How a program keeps the waves in order
line-1 = A program can only look at one cell at a time, so the others wait in a queue, as people do in a shop. The queue is under the board, and each cell in it is labelled with its row and column. Pale blue cells with a number have had their turn.
line-out-do = Pick the cell that comes out of the queue next.
line-1-so = The one at the front, which has waited longest, always comes out first. In the program it is called `state`.
line-2 = The violet cell is having its turn. The program looks at each of its neighbours, which `moves(state)` lists.
line-in-do = Pick each cell that the violet cell puts in the queue.
line-2-so = Each neighbour with no number gets the violet cell's number plus 1, and joins the back of the queue. The program keeps the numbers in `steps`.
line-3 = That was one round of the loop. The program does the same again, until the goal comes out of the queue.
line-3-so = Read the numbers along the queue: they never go down. So each wave is finished before the next one starts.
line-4 = A cell gets its number when it goes into the queue, and not when it comes out.
line-4-so = A yellow cell has a number too, so it is not put in again. No cell is ever in the queue twice, which is why the search is fast.
line-5 = A little later, the goal joins the queue with the number { $par }. Other cells are still waiting.
line-5-do = Could one of them still lead to a shorter way to the goal?
line-maybe = Yes, it could
line-never = No, never
line-no-shorter = Every waiting cell is at least { $least } steps from the start, and needs at least one more to get to the goal. None can beat { $par }.
line-5-so = The first arrival is always the shortest. That holds only while the numbers in the queue never go down.

## 3. The way back

back-title = The way back
back-about = Turn the numbers into a route
back-1 = The search is over, and the goal has the number 6. That says how long the route is, but not where it goes. Each cell was put in the queue by one of its neighbours.
back-1-do = Pick the cell that put the goal in the queue.
back-1-so = It is the neighbour whose number is one less. That cell is called the goal's parent.
back-2 = The violet cell has a parent too, and so has that parent.
back-2-do = Pick each parent in turn, all the way to the robot.
back-2-so = Going back never meets a dead end, since every cell but the start has a parent. Going forwards you would have had to guess.
back-3 = You now have a list of cells, in the order in which you picked them.
back-3-do = How should the robot use the list?
back-as-found = From first to last
back-reversed = From last to first
back-backwards = The list begins at the goal, so the robot would drive from the goal to the start.
back-forwards = Reversed, the list leads from the start to the goal.
back-3-so = To get a route in a program, store each cell's parent when you set its `steps`, follow the parents from the goal, and reverse the list. Problem 1726 asks only for the number, so its program leaves this out.
back-wrong-number = That cell has the number { $count }. A parent is one wave earlier, so look for a { $wanted }.
back-never-queued = That cell has no number. It was never in the queue, so it put nothing in.

## 4. Facing is part of the state

facing-title = Facing is part of the state
facing-about = Why one mark for each cell is not enough
facing-1 = This is the real robot of problem 1726. One command turns it on the spot, or is a Go, which drives it 1, 2 or 3 cells forwards. Each cell has four arrows, one for each way to face, and the robot must end facing along the goal's arrow.
facing-1-do = The violet arrow is the start. Pick each arrow that one command leads to.
facing-1-so = A turn changes the arrow and keeps the cell. A Go changes the cell and keeps the arrow. Each costs one command.
facing-2 = Many programs mark cells as seen, as lesson 2 did: they turn on the spot, but never drive onto a cell twice. In such a search, the violet line now drives onto { $cell }. The robot has been on that cell before, though it came from another side.
facing-2-do = What should the search do with this arrival?
facing-drop = Drop it: the cell was seen
facing-keep = Keep it: the arrow is new
facing-dropped = { $verdict } The shortest route needs the violet arrow, which you dropped. The earlier arrival on that cell faced another way, and had to spend commands on turning.
facing-2-so = The same cell with another facing has another future, since turning costs commands. All that decides the future is called the state. Here the state is the row, the column and the facing.
facing-3 = Now run the search over states. It is the same loop with the same queue, but it marks arrows and not cells.
facing-3-so = An arrow that has a number is skipped. The other arrows of its cell are still free.
facing-4 = Here is the moment at which the search that marks cells went wrong.
facing-4-so = This time the arrival is kept, although its cell has other arrows. The shortest route goes through it.
facing-5 = This board has { $count } cells of floor. The program needs room to mark everything that it might see.
facing-5-do = How many marks does it need room for?
facing-some-unmarked = With { $count } marks, the red arrows have none of their own.
facing-all-marked = With { $count } marks, every arrow has its own.
facing-5-so = That is four for each cell, so `steps` has a number for each row, column and facing. If your own program uses an array, write `seen[row][col][facing]`, and never `seen[row][col]`.

## 5. Go 1, 2 or 3

loop-title = Go 1, 2 or 3
loop-about = When to break, and when to continue
loop-1 = A loop tries Go 1, Go 2 and Go 3 in turn, and then the two turns are tried. On this board there is a wall ahead of the robot.
loop-1-so = Go 2 would end in the wall. Go 3 would end on floor, but it is not allowed either.
loop-2 = This is the inside of `moves`, where `r` and `c` are the row and column that a Go would end on. Go 2 has met the violet wall. `break` leaves the loop, and `continue` skips to the next Go.
loop-2-do = Which word belongs in the blank line?
loop-break = `break`
loop-continue = `continue`
loop-2-so = A wall blocks every longer Go too, so leave the loop. With `continue`, the robot jumps over walls.
loop-3 = Here is another board. A Go from the violet arrow, along the violet line, ends on an arrow that has been seen already. There is floor beyond it.
loop-3-do = Which word belongs in the blank line this time?
loop-3-so = An arrow that has been seen is not a wall: the robot can drive through it. Skip that one Go, and try the rest.
loop-4 = Now do that round yourself. Try Go 1, Go 2, Go 3 and both turns.
loop-4-so = So it is `break` at a wall, and `continue` at a state that has been seen. Mixing them up is one of the commonest ways to fail problem 1726.

## 6. Every step costs the same

cost-title = Every step costs the same
cost-about = How a U-turn breaks the queue
cost-1 = Turning to face the opposite way takes two commands. Many programs queue that U-turn at once, with 2 added, as the line in the red frame does. The start's other moves are in the queue already.
cost-1-do = Pick the arrow that the U-turn leads to.
cost-not-opposite = That arrow does not point the opposite way to the violet one.
cost-same-cell = A U-turn is made on the spot, so its arrow is in the robot's own cell.
cost-1-so = Its number is 2, which is true. So far no harm is done.
cost-2 = The search has gone on, with a U-turn from every arrow. Read the numbers along the queue, which should never go down.
cost-2-do = Pick each arrow in the queue that has a smaller number behind it.
cost-in-order = That one has the number { $count }, and nothing behind it in the queue is smaller.
cost-2-so = The queue is out of order. A longer way now has its turn before a shorter one, and may mark an arrow first.
cost-3 = The search still keeps only the first arrival at each arrow.
cost-3-do = What will its answer be on this board?
cost-still-right = Still the shortest
cost-too-high = Too high
cost-3-so = The first arrival is the shortest only if every step costs the same. This mistake is hard to notice, because on most boards the answer is right.
cost-4 = There are two ways to mend it. The first is to make every step cost 1.
cost-4-do = Which change gives the right answer?
cost-count-as-one = Count the U-turn as 1
cost-no-u-turn = Leave the U-turn out
cost-4-so = Two single turns make a U-turn anyway, one wave after the other. This is the simple cure, and the one to use for problem 1726.
cost-5 = The second way keeps the U-turn at 2, and changes which arrow leaves the queue. It also lets a shorter arrival replace a longer one.
cost-5-do = Which arrow should come out next?
cost-cheapest = The smallest number
cost-newest = The newest
cost-5-so = This is Dijkstra's algorithm, and its queue is called a priority queue. Use it when steps really do have different costs.

## 7. What else is state?

state-title = What else is state?
state-about = Parcels, gates, and what to remember
state-1 = This is the simple robot of lesson 1 again, and it must step on the parcel before it goes to the goal. Each step onto the round switch opens the gate if it is shut, and shuts it if it is open. The green line is the shortest route.
state-1-do = Pick each cell that the route stands on more than once.
state-visits = Watch the robot: { $count ->
        [0] it never stands
       *[other] it stands only once
    } on the red cell.
state-1-so = A search that marks cells never returns to one, so it could not find this route. Something has changed between the two visits.
state-2 = The parcel is on the floor or aboard. The gate is shut or open. Picture one copy of the board for each way that things can be.
state-2-do = How many copies are there?
state-too-few = Here are { $count } copies. None of them has the parcel aboard and the gate open.
state-four = Two ways for the parcel, times two for the gate, make { $count }.
state-2-so = Stepping on the parcel or the switch takes the robot to another copy. The same cell in another copy is another state.
state-3 = The search skips whatever it believes that it has seen. You choose what it remembers of each visit.
state-3-do = What must it remember?
state-cell = The cell
state-cell-parcel = Cell and parcel
state-cell-gate = Cell and gate
state-everything = All three
state-3-so = Follow the green numbers, which change copy at the parcel and at the switch. The state is everything that changes what can happen next. For any new problem, work that out first: the loop and the queue never change.
state-empty-shut = Parcel on the floor, gate shut
state-parcel-shut = Parcel aboard, gate shut
state-empty-open = Parcel on the floor, gate open
state-parcel-open = Parcel aboard, gate open

## 8. Other searches

race-title = Other searches
race-about = Depth-first, greedy and A*
order-breadth-first = Breadth-first
order-depth-first = Depth-first
order-greedy = Greedy
order-a-star = A*
race-guess = Other searches let another cell out of the queue first. Greedy search makes a guess for each: the steps from it to the goal, as if there were no walls. The numbers on the board are still the steps so far.
race-guess-do = Pick the yellow cell with the lowest guess.
race-guess-too-high = Its guess is { $guess }, along the red line. Another yellow cell looks nearer.
race-not-waiting = Only the yellow cells are waiting in the queue.
race-guess-so = Its guess is { $guess }, so greedy search takes it next, however long the way to it was.
race-sum = A*, said “A star”, makes the same guess, and adds the number on the cell. The sum is the least that a whole route through that cell could take.
race-sum-do = Pick the yellow cell with the lowest sum.
race-sum-too-high = Its number is { $steps } and its guess is { $guess }, and { $steps } + { $guess } = { $sum }. Another yellow cell has a lower sum.
race-sum-so = Its sum is { $steps } + { $guess } = { $sum }. A* goes back to a cell that greedy search passed over, because it counts the way so far too.
race-1 = Now four searches race. Breadth-first takes the oldest cell from the queue, depth-first the newest, greedy the lowest guess, and A* the lowest sum.
race-1-do = Which will reach the goal first?
race-looked = { $name } looked at { $count } cells. The winner needed { $least }.
race-won = Greedy search looked at only { $count } cells.
race-finished = { $name }: looked at { $count }
race-1-so = Greedy heads straight for the goal, so it often finishes first. Whether its route is any good is another question.
race-2 = Here is the same race. This time, look at the route that each search brings back.
race-2-do = Which will find a shortest route?
race-all = All four
race-greedy-a-star = Greedy and A*
race-breadth-a-star = Breadth-first and A*
race-route = { $name }: { $count } steps
race-lengths = Breadth-first and A* found { $par } steps. Greedy found { $greedy }, and depth-first { $deep }.
race-2-so = Depth-first and greedy ignore how far they have come, so their first arrival need not be the shortest.
race-3 = This is depth-first search, which follows one path until it is stuck. It runs again each time that you add or remove a wall.
race-3-do = Pick cells to make walls, until its route is longer than the shortest.
race-3-so = One nudge sends it wandering. Depth-first search can tell you whether there is a route, but not which is shortest.
race-4 = Greedy search is harder to fool. On this board, one more wall on its green route is enough, if it is in the right place. Pick a wall again to take it away.
race-4-do = Make its route longer than the shortest.
race-4-so = Greedy search trusts what looks near, and walls can make that a lie.
race-5 = No walls can make breadth-first search or A* give a wrong answer. You can only make A* work harder, by spoiling its guess.
race-5-do = Make walls until A* has to look at { $count } cells.
race-5-so = The worse its guess, the more A* behaves like breadth-first search. It stays right as long as the guess is never too high.
paint-no-route = Now there is no route at all. Pick a wall to take it away.
paint-not-fooled = It found a route of { $answer } steps, and that is still the shortest.
paint-fooled = Fooled! Its red route has { $answer } steps, and the green one has only { $par }.
paint-work = A* looked at { $count } cells, and you need { $wanted }.
paint-enough-work = You did it! A* had to look at { $count } cells. Breadth-first search would look at { $other }.

## 9. Write it

write-title = Write it
write-about = The whole program for problem 1726
write-1 = Here is the whole program for problem 1726. It starts by reading the board, and then a row, a column and a facing for the start and for the goal. The facings come as numbers, which are listed near the top of the program.
write-1-do = Pick the arrow for facing number { $count }.
write-other-facing = That arrow points { $facing }, which is number { $count }.
write-1-so = The numbers do not go round the compass, so adding 1 is not a turn. A turn leads from east or west to south or north, or back.
write-2 = The function `moves` lists every state that one command leads to. It is the only part that knows the robot's rules.
write-2-do = Fill in the blank, so that the robot keeps out of walls.
write-2-so = Cells beyond the edge are not floor either, so this one line also keeps the robot on the board.
write-3 = The rest is the loop of lesson 2. One line would turn it into depth-first search if it used the other end of the queue.
write-3-do = Fill in the blank, so that the oldest state has its turn.
write-3-so = States come out at the front, and go in at the back. That is all that makes the search breadth-first.
write-4 = The robot can turn in circles for ever, and yet the program always ends.
write-4-do = Fill in the blank, so that it does not go round in circles.
write-4-so = `steps` does two jobs. It holds each state's number, and having a number is what marks a state as seen.
write-5 = A friend's program gives the right answer for the example that comes with the problem. It queues a U-turn at cost 2, as in lesson 6.
write-5-do = Will it get this small board right?
write-yes = Yes
write-no = No
write-5-so = Passing one example proves little. Write your own program, and in a terminal run `parbot test robot.py` with the desktop version of Parbot. It tries hundreds of boards, shows the smallest that you get wrong, and names the mistake.
write-checks-wall = That line asks whether a cell is floor. It rejects the wall that is marked on the board.
write-checks-seen = That line asks whether a state has a number already. It rejects the arrows that are marked on the board.
write-turns = That line chooses the two turns, which are marked on the board.
write-takes-out = That line takes the marked arrow from the front of the queue.
write-puts-in = That line puts new arrows, such as the marked ones, at the back of the queue.
write-sets-steps = That line writes the number on each new arrow, such as the marked ones.

## 10. The cleaning car

drive-title = The cleaning car
drive-about = Problem 14503, which needs no search
drive-1 = Problem 14503 looks like a search, but its car never chooses: it follows five rules. It has just cleaned the cell that it stands on. Left means the car's own left, and not yours.
drive-do = You are the car. Pick the cell that you drive to next.
drive-1-so = The car looks to its left, then behind, then to its right, and straight ahead last. It takes the first dirty road that it sees.
drive-2 = The car now faces the way that it drove, so its left has changed too. Keep going.
drive-2-so = There is no queue, and no going back to try another way. Following rules step by step like this is called simulation.
drive-3 = Now no road beside the car is dirty. Use rules 4 and 5 too.
drive-3-do = Pick each move to the end. When the car must stop, pick the car itself.
drive-3-so = The car backs up without turning, even over clean road. Only grass behind it ends the run, and some road may be left dirty.
drive-4 = Here is the whole program. In this problem the facings do go round the compass: 0 is north, 1 east, 2 south and 3 west.
drive-4-do = Fill in the blank, so that the car turns left.
drive-4-so = Three right turns make one left turn, and `% 4` wraps round from 3 to 0. The car turns first, and looks afterwards.
drive-5 = After four turns with no dirt in sight, the car faces the way that it did before.
drive-5-do = Fill in the blank, to find the row behind the car.
drive-5-so = It subtracts where a step forwards adds, and leaves the facing alone. Check your own program with `parbot test car.py`.
drive-cleans = That line marks the car's own cell as clean.
drive-turns = That line turns the car towards the marked cell, on its left.
drive-backs-up = That line finds the row of the marked cell, behind the car.
drive-not-stuck = The car can still move. The numbers show the order in which it looks, and 2 is behind it.
drive-one-cell = The car moves one cell at a time. The numbers show the order in which it looks.
drive-grass = That is grass, where the car cannot drive. The numbers show the order in which it looks.
drive-earlier-look = That road is dirty, but the car sees other dirty road first. The numbers show the order in which it looks.
drive-clean-already = That road is clean, and there is dirty road beside the car. The numbers show the order in which it looks.
drive-only-back = With no dirt beside it, the car can only back up, onto the cell marked 2. If that is grass, it stops.

## Two searches side by side

do-compare = Compare with…
compare-title = Side by side
compare-searches = Another search
compare-mistakes = A common mistake
compare-right = The right search
compare-right-car = The right car
compare-before = Play runs the two together, and stops where they part.
compare-after = They have parted. Play on to see what each answers.
compare-the-same = On this board the two never part, and give the same answer.
compare-harmless-here = This mistake does no harm on this board, which is why it is easy to miss. Lesson { $number } teaches it.
compare-answers = The right search answers { $right }, after taking { $right_work } states out of its queue. The other answers { $other }, after { $other_work }.
compare-no-route = “no route”
compare-counts = The right count of cleaned cells is { $right }. The other program prints { $other }.
compare-step = step { $step } of { $count }
compare-others-queue = The queue is that of the second board.
compare-line = The right program has this line here:
to-lesson = Lesson { $number }
compare-too-large = Two searches can be compared only on a board of at most { $limit } cells. Each parcel halves that, and so does having a switch.
compare-nothing-to-see = That mistake makes a program crash on a long run. Its car drives rightly until then, so there is nothing to watch.
compare-needs-a-sandbox = That mistake is about the cleaning car, so it needs a sandbox.
compare-needs-a-plain-puzzle = That mistake is about the robot of problem 1726, so it needs a puzzle with one robot, no machines and all five commands.
parts-start = They part at once: the other program misreads its input, and does not start as the right one does.
parts-order = They part here: each takes another violet arrow out of its queue.
parts-dropped = They part here, at { $pose }. The right search gives that arrow the number { $right }. The other takes it for seen, and drops it.
parts-missed = They part here, at { $pose }. The right search gives that arrow the number { $right }. The other never tries the command that leads there.
parts-cost = They part here, at { $pose }. The right search gives that arrow the number { $right }, and the other gives it { $other }.
parts-impossible = They part here, at { $pose }. The other search gives that arrow the number { $other }, but the robot cannot get there so soon.
parts-ending = They part at the end. The other search stops at { $pose }, and takes its answer from there.
parts-cars = The cars part here. Compare the two marked cells.
order-breadth-first-is = Breadth-first search takes the oldest state, so its first arrival is the shortest.
order-depth-first-is = Depth-first search takes the newest state, so its route may be far too long.
order-greedy-is = Greedy search takes the state that looks nearest to the goal, so its route may be too long.
order-a-star-is = A* takes the state with the lowest sum of its number and a guess of the commands left. Its route is still the shortest.
rival-u-turn = A U-turn queued at cost 2
rival-marks-cells = Marking cells as seen
rival-jumps-walls = Jumping walls
rival-stops-at-seen = Stopping at a seen state
rival-facing-numbers = Facings in the wrong order
rival-ignores-goal-facing = Ignoring the goal's arrow
rival-short-gos = Only Go 1 and Go 2
rival-go-costs-cells = Counting Go 3 as three commands
rival-u-turn-costs-one = A U-turn costing 1
rival-rows-and-columns-swapped = Rows and columns swapped
rival-skips-a-turn = Skipping the other turn
rival-turns-right = Turning right
rival-east-west-swapped = East and west swapped
rival-looks-ahead-first = Looking ahead first
rival-start-not-cleaned = Not cleaning the start
rival-flood-fill = Counting all the road
rival-no-reverse-onto-clean = Not backing onto clean road
