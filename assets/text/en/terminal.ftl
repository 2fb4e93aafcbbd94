# The command line, which speaks English only.

cli-misspelt-command = `{ $word }` is neither a command nor a file: did you mean `{ $nearest }`?
cli-no-route = there is no route from the start to the goal
cli-waiting-for-input = Reading a level from the keyboard. End it with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-first-case-only = this text holds { $count } cases, and only the first is used
cli-any-facing = judge text cannot hold a goal that takes any facing, as that of “{ $name }” does: give the goal a facing, or convert to RON or a code
cli-judge-machines = judge text holds only floor and wall, and “{ $name }” has machines: convert to RON or a code
cli-judge-twins = “{ $name }” has two robots, and judge text can hold only one
cli-trace-twins = “{ $name }” has two robots, and --trace lists the poses of only one
cli-judge-commands = judge text gives the robot all five commands, and “{ $name }” has fewer: convert to RON or a code
cli-judge-challenge = judge text has no challenge, and “{ $name }” opens in one: take that field out, or convert to RON or a code
cli-trace-machines = “{ $name }” has machines, so a pose alone has no one distance: see `parbot demo --search`
cli-in-cones = { $name } (cones)
cli-no-commands = no commands were given, and the level holds no run: write them after the level, such as `3L2`
cli-picture-kind = { $file }: the name must end in .png, .gif, .svg or .pdf
cli-cannot-write = cannot write { $file }: { $cause }
cli-no-window = this build has no window: build it again without `--no-default-features`, or see `parbot --help`
cli-no-results = No results yet. Run `parbot` and win a level.
cli-best-start = best start: { $pose }
cli-cleaned-of = cleaned { $cleaned } of { $reachable } reachable; . marks dirty road
cli-score-reached = { $stars } reached the goal in { $count }, par { $par }
cli-score-short = the run ends short of the goal, at { $pose }, with { $left } to go
cli-score-parcels = the run ends at { $pose }, with { $count ->
        [one] one parcel
       *[other] { $count } parcels
    } still to fetch, and { $left } to go
cli-score-stuck = the run ends at { $pose }, and the level has no route
cli-score-stranded = the robot is stranded at { $pose }: from command { $position } on, there is no route to the goal
cli-stranded = stranded
cli-check-ok = ok
cli-check-no-route = no route
cli-check-faulty = faulty
cli-check-cleans = ok, cleans { $cleaned } of { $reachable }
cli-check-summary = { $total } checked, { $failed } failed
cli-sandboxes-skipped = { $count ->
        [one] one sandbox is
       *[other] { $count } sandboxes are
    } skipped: see `parbot clean`
cli-puzzles-skipped = { $count ->
        [one] one puzzle is
       *[other] { $count } puzzles are
    } skipped: see `parbot solve`
cli-other-board = this code is for another board, that of “{ $name }”
cli-no-such-run = the hand-in from { $student } has no answer for this level
cli-empty-name = a hand-in needs a name
cli-nothing-won = no level of this pack has been won here, so the hand-in is empty
cli-lacking-letters = no font on this system has { $letters }, so ? is printed instead
cli-grade-help = A number is the commands used, or in a sandbox the cones placed or the cells cleaned.
    A * marks a result that had help, and a - marks a level that was not won.
cli-grade-winners = won by
column-student = student
column-level = level
column-won = won
column-slip = commonest slip
column-file = file
column-name = name
column-size = size
column-par = par
column-routes = routes
column-distance-trap = distance trap
column-turn-trap = turn trap
column-catches = catches
column-idle = idle
column-result = result
column-best = best
column-stars = stars
cli-table-kind = the name must end in .xlsx or .csv
cli-output-is-an-input = { $file } is one of the files with hand-ins: save the table under another name
cli-join-names = If such rows are one student on two devices, add --join-names.
cli-cones-off-the-road = some of these cones cannot stand on this board
cli-cones-missed = the car misses { $count ->
        [one] one cell
       *[other] { $count } cells
    } of road
cli-cones-scored = { $stars } cleaned all the road with { $count ->
        [one] 1 cone
       *[other] { $count } cones
    }, par { $par }
cli-cones-unproved = cleaned all the road with { $count } cones. Par is not known, since the search stops at { $limit }
cli-searching = Searching for { $seconds } s. Ctrl+C cancels.
cli-searching-done = Searching, { $percent }% done. Ctrl+C cancels.
