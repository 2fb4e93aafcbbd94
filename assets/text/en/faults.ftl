# What can be wrong with a file. A message names the cause, and its `help` says how to mend it.

the-start = the start
the-goal = the goal
the-twins-start = the twin's start
the-second-goal = the second goal
two-poses = { $first } and { $second }
orange-robot = Orange robot
blue-robot = Blue robot

## The file

fault-missing = there is no such file or folder
fault-is-a-folder = this is a folder, where one file is wanted
    .help = name one of its files
fault-not-a-regular-file = this is a pipe or a device, not a regular file
    .help = save its text as a file, and open that
fault-unreadable = it cannot be read: { $cause }
fault-too-large = it is larger than the limit of { $limit } MiB
fault-not-text = this is not text in UTF-8, or in UTF-16 with a byte-order mark
    .help = if it is a level in another encoding, such as CP949, save the file again as UTF-8
fault-empty = there is nothing here to read
    .help = a level is RON, judge text or a share code
fault-no-level = no level was found: Parbot reads RON levels, share codes, and the input of Baekjoon 1726 and 14503
    .help = RON begins `Puzzle(`, `Sandbox(` or `Pack(`, a share code `pb`, and a judge's input `rows cols`
fault-stored-file = this is not a level, but a file in which Parbot stores progress, drafts or settings
    .help = choose Import in the Workshop
fault-skipped = this text is not part of a level, and is skipped
fault-skipped-lines = text that is not part of a level is skipped on { $count } lines, of which this is the first
fault-too-many-cases = there are more cases than the limit of { $limit }
    .help = split the file
fault-link-loop = this link leads back to a folder that holds it, so it is skipped
fault-too-many-files = this folder holds more than the limit of { $limit } files, and the rest are skipped
fault-no-level-files = this folder holds no level files
fault-no-such-built-in = no built-in level has this name
    .help = write a level's English name in lower case, with hyphens. The nearest is `builtin:{ $nearest }`
fault-not-a-date = this is not a date on the calendar
    .help = write it as `daily:2027-01-04`, or `daily:today`
fault-not-a-puzzle = this level is a sandbox, not a puzzle
    .help = `parbot clean` runs a sandbox
fault-not-a-sandbox = this level is a puzzle, not a sandbox
    .help = `parbot solve` solves a puzzle

## Packs and hand-ins

fault-empty-pack = this pack has no levels
    .help = list them in `levels: [...]`, or name the file `pack.ron` and keep it in a folder of levels
fault-too-many-levels = the pack has more levels than the limit of { $limit }
    .help = split it, or keep it as a folder
fault-order-beside-levels = `order` is for the files of a folder, and this pack has `levels` of its own
    .help = take `order` out: the levels are played as they are listed
fault-not-in-folder = the order names `{ $name }`, and the folder has no such level file
    .help = correct the name, with its ending, or take it out
fault-not-a-cover = the pack's title and order would go in this file, which holds something else or has a fault
    .help = fix the file, or give it another name
fault-shares-its-file = this file holds several levels, so the Workshop does not change one of them
    .help = duplicate the level and change the copy, or edit the file
fault-same-board = this board, with its start and goal, is also that of { $first }
    .help = the two share one result: change one, or take it out
fault-par-zero = par is 0, since the robot starts on its goal
    .help = move the start or the goal, or turn one of them
fault-no-hand-in = there is no hand-in here
    .help = a hand-in is a code that begins `pb3-`. A picture of one, or a PDF, cannot be read
fault-too-many-hand-ins = there are more hand-ins than the limit of { $limit }, and the rest are skipped
    .help = split the file
fault-damaged-hand-in = this hand-in, which seems to be from { $student }, is damaged or cut off
    .help = ask for it again
fault-other-boards = the hand-in from { $student } is for other boards, from the pack “{ $title }”
    .help = grade it with that pack, or ask for the right one
fault-some-other-boards = the hand-in from { $student } has { $count ->
        [one] one answer
       *[other] { $count } answers
    } for boards that are not in this pack, and only the rest is counted
    .help = if you have changed a level since, put its earlier version back. The Workshop keeps that in Recently removed
fault-false-answer = the answer from { $student } does not win “{ $level }”, and is not counted

## RON

fault-expected = expected `{ $sign }` here
    .help = add it, or take out what stands in its place
fault-unclosed = a `{ $sign }` is never closed
    .help = close it, or check that the file is not cut off
fault-syntax = this is not valid RON: { $cause }
    .help = a field is written `name: value,` and text goes in straight double quotes
fault-hash-comment = `#` does not begin a comment in RON
    .help = begin it with `//`
fault-quote-in-text = this quote ends the text, but more follows it
    .help = write a quote inside text as \", and check that the text has its closing quote
fault-bad-escape = a backslash in this text begins no escape that RON knows
    .help = write a backslash as \\
fault-bad-placing = a start or a goal must name its row, column and facing
    .help = write it like `(row: 1, col: 1, facing: South)`
fault-trailing-text = there is more text after the level's last bracket
    .help = a RON file holds one level, or several in a `Pack`; start a remark with `//`
fault-too-deep = brackets are nested past the limit of { $limit }
    .help = a level needs them only two deep, and a pack four
fault-misspelt = unknown name `{ $found }`
    .help = did you mean `{ $nearest }`? The choices are { $allowed }
fault-unknown-name = unknown name `{ $found }`
    .help = the choices are { $allowed }
fault-missing-field = the field `{ $field }` is missing
    .help = add `{ $field }: ...,` before this bracket
fault-duplicate-field = the field `{ $field }` is given twice
    .help = keep one of them
fault-not-a-string = expected text in double quotes
    .help = write it as "text", with \" for a quote and \\ for a backslash
fault-not-true-or-false = expected `true` or `false`
    .help = write one of them, or leave the field out for `true`
fault-not-a-number = `{ $found }` is not a whole number
    .help = write it in digits alone
fault-newer-version = this level is in version { $found } of the format, and this Parbot reads up to version { $newest }
    .help = a newer Parbot will open it
fault-bad-version = the version must be a whole number from 1
    .help = write `version: 2`, or leave it out

## The words, the board and its pieces

fault-name-too-long = the name is longer than the limit of { $limit } characters
    .help = shorten it, or move some of it to the note
fault-hint-too-long = the hint is longer than the limit of { $limit } characters
    .help = shorten it
fault-author-too-long = the author is longer than the limit of { $limit } characters
    .help = shorten it, or move some of it to the note
fault-note-too-long = the note is longer than the limit of { $limit } characters
    .help = shorten it
fault-empty-map = the map is empty
    .help = give it at least one row, such as "..#."
fault-too-many-rows = the map has more rows than the limit of { $limit }
    .help = make the board smaller
fault-too-many-columns = this row has more cells than the limit of { $limit }
    .help = make the board smaller
fault-unknown-tile = unknown map character `{ $found }`
    .help = `.` is floor, `#` wall, `^ > v <` belts, `L R` turntables, `~` a grate, `*` a parcel, `o` a switch, and `= -` gates; the start and the goal have fields of their own
fault-ragged-row = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, where { $expected } { $expected ->
        [one] is
       *[other] are
    } expected
    .help = make every row as long as the board is wide
fault-off-board = { $piece } is off the board
    .help = rows and columns count from { $first }: here rows run to { $row } and columns to { $col }
fault-on-wall = { $piece } is on a wall, at row { $row }, column { $col }
    .help = put it on floor; rows and columns count from { $first }, from the top left
fault-on-machine = { $piece } is on { $machine }, at { $cell }
    .help = put it on plain floor, `.`
fault-machine-in-sandbox = a sandbox has no machines, but there is { $machine } at { $cell }
    .help = make it road, `.`, or make the level a `Puzzle` with a goal
fault-too-many-parcels = the parcel at { $cell } is past the limit of { $limit } parcels
    .help = take one away
fault-too-many-states = with these parcels and switches, the board is larger than the limit of { $limit } cells
    .help = each parcel halves the limit, and so does having a switch: take one away, or make the board smaller
fault-too-large-for-twins = with twins, this board may have at most { $limit } cells
    .help = make the board smaller, or take away a parcel or the switch, each of which lowers the limit
fault-shared-cell = { $piece } is on the same cell as the first one
    .help = the two starts need a cell each, and so do the two goals
fault-collision = command { $position }, { $command }, would make the robots collide at { $cell }
fault-no-commands = `commands` is empty, so the robot could do nothing
    .help = list some, such as `[Go2, Go3, TurnLeft, TurnRight]`, or leave the field out for all five
fault-gates-without-switch = there is no switch, so the gate at { $cell } never moves
    .help = add a switch, `o`, or make the gates wall and floor
fault-switch-without-gates = there is no gate, so the switch at { $cell } does nothing
    .help = add a gate, `=` shut or `-` open, or take the switch away
fault-start-faces-any = the start cannot face `Any`
    .help = choose `North`, `East`, `South` or `West`; only a goal may take any facing

## Judge text

fault-bad-size = the numbers of rows and columns must each be from 1 to the limit of { $limit }
    .help = a case begins `rows cols`
fault-bad-cell = `{ $found }` is not a cell
    .help = a cell is 0 for floor or 1 for wall
fault-missing-rows = the grid ends after { $found } of its { $expected } rows
    .help = add the missing rows, or correct the size at the head of the case
fault-extra-row = the grid has more rows than the { $expected } that its size gives
    .help = take a row out, or correct the size at the head of the case
fault-bad-pose = expected three numbers for { $piece }
    .help = write it as `row col facing`
fault-bad-robot-facing = a robot's facing must be from 1 to 4
    .help = 1 is east, 2 west, 3 south and 4 north
fault-bad-car-facing = a car's facing must be from 0 to 3
    .help = 0 is north, 1 east, 2 south and 3 west
fault-mixed-kinds = this case is not of the same kind as those before it
    .help = keep puzzles and sandboxes in separate files

## Share codes and command lists

fault-code-damaged = this share code is damaged or cut off
    .help = copy all of it again, from `pb` to its last character
fault-code-newer = this share code was made by a newer Parbot
    .help = a newer Parbot will open it
fault-code-board-too-large = this share code's board is larger than the limit of { $limit } cells a side
fault-code-run-too-long = this share code's run is longer than the limit of { $limit } commands
fault-code-too-long = the code is longer than the limit of { $limit } characters
    .help = split the pack, or hand it out as a file
fault-code-is-a-pack = this code holds a pack, where one level or a hand-in is wanted
fault-code-is-a-hand-in = this code is a hand-in, which holds a student's runs and no level
    .help = open its pack in the game and paste it there, or give it to `parbot grade` with the pack
fault-bad-command = command { $position }, `{ $word }`, is not a command
    .help = write `Go 3, Turn left` or `G3 L` or `3L`; a Go is 1, 2 or 3
fault-blocked-command = command { $position }, { $command }, is blocked at { $from }
fault-shut-gate = command { $position }, { $command }, would hit the shut gate at { $cell }
fault-hot-command = command { $position }, { $command }, would stop on the grate at { $cell }
fault-missing-command = command { $position }, { $command }, is one that this robot does not have
fault-too-many-commands = the run is longer than the limit of { $limit } commands
fault-after-goal = command { $position } comes after the goal is reached
    .help = end the list at the goal

## Stored files and searches

stored-unreadable = { $file } cannot be read ({ $cause }). It is kept as it is, and anything new goes to a file beside it.
stored-newer = { $file } is from a newer Parbot. It is kept as it is, and anything new goes to a file beside it.
not-saved = Could not save { $file }: { $cause }
too-much-road = This board has { $road } cells of road. Trying every start is limited to { $limit }, since the work grows with their square.
fault-needs-no-cones = the car cleans all this road with no cones, so par is 0
fault-needs-many-cones = { $limit } cones are not enough here, so par is not known and there are no hints
fault-too-much-road = this board has { $count } cells of road, and Cones is limited to { $limit }
fault-code-is-an-export = this code is an export of someone's results and levels
    .help = paste it in the Workshop to import it
fault-code-is-a-levels-link = this is a shared level, not a hand-in
    .help = if a student sent it, ask for the code from Hand in, or check a run in it with `parbot score LEVEL CODE`
fault-code-is-a-packs-link = this is the pack's link, not a hand-in
    .help = if a student sent it, ask for the code from Hand in
fault-other-challenge = the answer from { $student } is to another challenge than “{ $level }” now has, and is not counted
    .help = set the level's challenge back, or send the new link
fault-damaged-archive = this zip file is damaged or locked with a password ({ $cause })
    .help = download it again, or unpack it and use the folder
fault-unpacks-too-large = this file unpacks to more than the limit of { $limit } MiB
    .help = unpack it yourself, and use the folder
fault-nested-too-deep = this file has zip files or mails inside one another more than { $limit } deep
    .help = unpack it yourself, and use the folder
fault-not-parbots-file = Parbot changes and removes only the RON levels that it can read, so this file is left as it is
fault-hidden = it is a hidden file, or an editor's backup
fault-no-room-in-export = there is no room for it, since an export holds at most { $limit } MiB
fault-not-an-export = this is not an export from Parbot
    .help = Import takes the zip file that Export makes, or the file of a level or a pack
fault-damaged-export = this export is damaged, and nothing was imported ({ $cause })
    .help = copy or download it again, or make a new one
fault-newer-export = this export is from a newer Parbot, and nothing was imported
    .help = a newer Parbot will import it
fault-half-a-cone = this cone has a row and no column
    .help = write each cone as its row and column, such as `4,5`
fault-no-place-for-a-cone = no cone can stand here
    .help = a cone goes on the road, not under the car or on another cone. Rows and columns count from 1
