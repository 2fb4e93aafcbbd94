# The window.

## Actions. Each id is also the action's name in the settings file.

do-go-1 = Go 1
do-go-2 = Go 2
do-go-3 = Go 3
do-turn-left = Turn left
do-turn-right = Turn right
do-forward = Forward
do-undo = Undo
do-redo = Redo
do-restart = Restart
do-hint = Hint
do-solution = Solution
do-search = Search
do-routes = Why par
do-type-run = Type run
do-coach = Hints
do-review = Review
do-reveal = Show best way
do-retry-slip = Play on from the slip
do-next = Next
do-forget = Erase my results
do-read-up = Read up
do-read-left = Read left
do-read-down = Read down
do-read-right = Read right
do-read-row = Read the row
do-read-robot = Where am I
do-play-pause = Play or pause
do-step-back = Step back
do-step-on = Step forward
do-to-start = To the start
do-to-end = To the end
do-slower = Slower
do-faster = Faster
do-grain = Big/small steps
do-next-layer = Next copy
do-follow = Follow search
do-heat = Heat map
do-town = New town
do-challenge = Challenge
do-launch = Start cleaning
do-best-start = Best start
do-wall = Wall
do-floor = Floor
do-place-start = Start
do-place-goal = Goal
do-rectangle = Rectangle
do-belt = Belt
do-turntable = Turntable
do-grate = Grate
do-parcel = Parcel
do-switch = Switch
do-gate = Gate
do-turn-start = Turn the start
do-turn-goal = Turn the goal
do-cursor-up = Up
do-cursor-left = Left
do-cursor-down = Down
do-cursor-right = Right
do-apply = Use the tool
do-grow-top = Add a row at the top
do-grow-left = Add a column at the left
do-grow-bottom = Add a row
do-grow-right = Add a column
do-shrink-top = Remove the top row
do-shrink-left = Remove the left column
do-shrink-bottom = Remove a row
do-shrink-right = Remove a column
do-improve = Improve
do-generate = Generate one
do-remix = Remix a level
do-rotate = Rotate
do-mirror = Mirror
do-switch-kind = Puzzle or sandbox
do-what-if = What if
do-details = Name, note and hint
do-play-test = Play-test
do-save = Save
do-save-as = Save as
do-daily = Daily puzzle
do-calendar = Calendar
do-earlier-month = Month before
do-later-month = Month after
do-scorecard = Scorecard
do-credits = Credits
do-sandboxes = Cleaning car
do-workshop = Workshop
do-new = New level
do-open = Open file
do-open-folder = Open folder
do-import = Import
do-export = Export
do-paste = Paste
do-share = Share
do-copy-level = Copy the level
do-copy-run = Copy with my score
copy-unfinished-run = Copy with my moves so far
do-copy-result = Copy the result
do-browse = Browse
do-edit = Edit
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-zoom-fit = Whole board
do-pan-up = Move view up
do-pan-left = Move view left
do-pan-down = Move view down
do-pan-right = Move view right
do-main = Main button
do-back = Back
do-menu = Menu
do-help = Help
do-settings = Settings
do-full-screen = Full screen
do-quit = Quit

## Common words

two-parts = { $first } · { $second }
two-paragraphs = { $first }
    { $second }
cancel = Cancel
close = Close
done = Done
retry = Try again
go-ahead = Go ahead
menu-view = View
menu-game = Game
play = Play
pause = Pause
working = Working…
opening-a-file = Opening…
searching = Searching…
to-levels = Levels
untitled = Untitled
pasted = Pasted text
stars = { $count ->
        [one] one star
       *[other] { $count } stars
    }
board-of = A board of { $rows } rows and { $cols } columns
instant = instant speed
a-second = { $steps ->
        [one] 1 step a second
       *[other] { $steps } steps a second
    }

## Starting

window-failed = the window closed because of the error above
no-display = there is no display to open a window on. Run Parbot from a desktop, or set DISPLAY or WAYLAND_DISPLAY. The commands in `parbot --help` need none.
no-graphics = no usable graphics driver was found. Install your card's Vulkan driver, or a software one: `mesa-vulkan-drivers` on Debian and Fedora, `vulkan-swrast` on Arch.
no-keyboard-library = the library libxkbcommon-x11 is missing. `scripts/play` installs it.

## The menu

tagline = Golf for a factory robot.
level-in-pack = { $pack }, { $number }: { $name }
about-daily = The same for everyone today
about-endless = New puzzles that get harder as you go
about-sandboxes = Cone puzzles, and a sandbox
about-workshop = Make levels, or open shared ones
about-easy = A small board, to warm up
about-medium = The shortest way is not the best
about-hard = Count before you set off
about-expert = Longer, with more surprises
sandboxes-help = This car drives by itself. Put cones in its way so that it cleans all the road.
    The sandboxes further down are for free play: draw a town, and watch it go.
workshop-help = A pack holds several levels, and is shared as one link. You can also open other people's levels from a file or a link.
begin-a-level = Make your first level
about-new = Paint walls and machines on a blank board. Par shows as you go.
about-generate = Let Parbot make a puzzle, and then change it as you like.
about-remix = Start from a copy of a level that you have won.
nothing-to-remix = Win any level first, and you can start from a copy of it.
remix-help = Pick a level that you have won. The editor opens on a copy of it.
remix-of = { $name } remix
files-and-backups = Files and backups
continue = Continue
unfinished-run = Your unfinished run
endless = Endless
your-levels = Your levels
drafts = Unsaved drafts
discard = Discard
discard-question = This draft has never been saved. It goes to Recently removed, for { $days } days.
stars-of = { $earned } / { $count }
levels-folder = Files and folders in { $folder } appear here as packs.
place-in-pack = { $pack }, { $number } of { $count }
optional-in-pack = { $pack }, { $number } · optional
optional = optional
optional-levels = Optional, and harder
note-from = From { $author }: { $note }
by-author = by { $author }
daily-name = Daily { $date }
setting-traps = Making a puzzle…
pack-0-opening = First day
pack-1-first-steps = Plain and easy
pack-machines-1-belts = Belts
pack-machines-2-turntables = Turntables
pack-machines-3-grates = Hot grates
pack-machines-4-parcels = Parcels
pack-machines-5-switches = Switches
pack-machines-6-broken-robot = A broken robot
pack-machines-7-everything = Full production
pack-2-thinking-in-threes = Thinking in threes
pack-3-the-price-of-a-turn = The price of a turn
pack-4-the-right-way-round = The right way around
pack-5-the-long-way-round = The long way around
pack-6-no-habit-helps = No habit helps
pack-sandboxes = Sandboxes
side-course = The old wing
about-side-course = A side path with no machines: just floor, walls and counting. Visit at any time.
do-judges-sample = For coders: problem 1726
about-judges-sample = The Baekjoon coding problem that this game comes from

## Files

cannot-open = This cannot be opened
fault-place = { $file }, line { $line }, column { $column }
how-to-mend = To fix it: { $help }
last-good-board = The file has an error, so this is the last board that worked. Fix the file and save it to see the new one.
faulty-files = { $count ->
        [one] One file in this pack has an error. The Workshop lists it.
       *[other] { $count } files in this pack have errors. The Workshop lists them.
    }
cannot-watch = Parbot will not notice when files change: { $cause }
no-file-dialog = This system has no file dialog. Type the path instead.
no-clipboard = There is nothing to paste. Copy a level or a code first, and press { $key } here.
    .touch = There is nothing to paste. Copy a level or a code first.
no-storage = There is nowhere to store results here, so they last only while this window is open.
storage-at-risk = This browser may clear your results and levels, as some do after a week away.
stored-at-last = Everything is stored now.
not-stored = Could not save { $file }: { $cause }. The game keeps trying.
quit-question = Some of your results, drafts or settings could not be stored. Quitting now loses them.
quit-anyway = Quit anyway
saved-in-browser = Saved in this browser as { $file }.
imported = Imported { $file }.
import-question = { $file } is not a level. It holds results and other things saved by Parbot, which can be added to your own.
import-settings-question = The settings in this file are different from yours. Replace your settings and keys with them?
share-link-help = A link holds the whole level, and opens it in a browser.
share-run-help = With your score, your friend sees what to beat, and can watch how you did it.
send-my-score = Send my score
more-puzzles = More puzzles
file-name = File name
are-you-sure = Are you sure?
share-help = The code holds the whole level, and your friend needs Parbot to open it. To share links instead, type the address of a Parbot website in Settings.
how-to-open-a-code = This is for the puzzle game Parbot. To play it, copy this message and choose Paste in its Workshop.
how-to-open-an-alias = To play it in Parbot, paste this: { $alias }
share-result-help = This copies your score as a few lines for a chat. It does not give the answer away.
copied = Copied. You can paste it now.
not-copied = It could not be copied.
too-long-for-field = That would make { $count } characters, and this field takes at most { $limit }.

## Playing

commands = Commands
par = Par
of-par = / par { $par }
to-go = { $count } to go
best-count = best { $count }
key-left = Left
key-right = Right
tip-aim = Drive the robot onto the green goal, with as few commands as you can.
tip-go = Stop on the green goal. A Go drives 1, 2 or 3 cells, and counts as one command.
tip-turn = Left and Right turn the robot on the spot, to its own left or right.
tip-undo = Undo takes a command back, for free.
tip-hint = Stuck? Open Hints. The first one is free.
tip-arrow = This goal has an arrow. The robot must end up pointing the same way.
tip-broken-one = This robot's { $command } is broken. Find a way without it.
tip-broken = The cracked buttons are broken. Find a way without them.
tip-belt = Stop on a belt, and it carries the robot for free.
tip-turntable = Stop on a turntable for a free turn: L turns left, and R turns right.
tip-grate = A grate is too hot to stop on, but the robot can drive across it.
tip-parcel = Stop on a parcel to pick it up. You need them all before the goal.
tip-switch = Stop on a switch to open the shut gates, and shut the open ones.
tip-gate = A shut gate is a wall, and an open gate is floor.
got-it = Got it
about-hint = A small free hint first, and more if you ask
about-solution = Watch it solved in the fewest commands
about-routes = Compare the best route with others
about-search = Watch the computer find par
about-type-run = Write all the commands at once
at-count = { $count ->
        [one] 1 command
       *[other] { $count } commands
    }
up-to = up to { $count }
your-best = Your best
your-best-assisted = Your best, assisted
revealed = You have seen help on this level, so new wins here are marked “assisted”.
no-route = This level has no route: the goal is walled off from the start.
no-route-at-all = This level has no route: whatever commands the robot is given, it cannot finish.
goal-waits = The robot still needs { $count ->
        [one] one parcel
       *[other] { $count } parcels
    }. It picks a parcel up only by stopping on it.
broken = { $name }, broken
stranded = stuck
refused-wall = { $command } would hit a wall, so the robot stays put. It costs nothing.
refused-edge = { $command } would leave the board, so the robot stays put. It costs nothing.
refused-gate = { $command } would hit a shut gate. Stopping on a switch opens it.
refused-grate = { $command } would stop on a grate, which is too hot. The robot may drive across one.
refused-ride = After { $command }, the belts would leave the robot on a grate, which is too hot.
refused-missing = { $command } is broken on this robot. Find a way without it.
refused-collision = { $command } would make the robots collide at { $cell }, so neither moves.
refused-both = Neither robot can make a whole { $command } from here.
bearings-of-twins = Orange robot at { $pose }, with { $clear } clear ahead. Blue robot at { $twin }, with { $twins_clear } clear ahead. Goals at { $goals }.
heard-held-back = { $robot } is held back.
twin-on = blue robot facing { $facing }, on { $ground }
tip-twins = Both robots obey every command. Put one on each goal: either will do.
tip-held-back = A robot that cannot make the whole Go stays put, and the other still goes.
held-back = { $robot } held back
do-twin = Second robot
twin-help = Both robots obey every command, and each must end on a goal. Drag a robot or a goal to move it.
too-large-for-twins = With two robots, this board may have at most { $limit } cells.
cell-is-shared = The two starts need a cell each, and so do the two goals.
lesson-twins = With two robots, par is the shortest list of commands that brings both home. These are their two routes.
search-twins = Here a state is where both robots are, so the queue holds pairs. An arrow has the number of the first state in which either robot stood that way.
outcome-collision = they collide
more-twins = More twins
about-more-twins = Two robots among the machines
pack-twins-1-twins = Twins
pack-twins-2-one-machine = Twins at work
pack-twins-3-everything = Double shift
wrong-facing = Right cell! Now turn the robot to point the same way as the goal: { $arrow } ({ $facing })
drove-across = The robot drove across the goal. It has to stop there.
up-is-no-go = To drive, press { $one }, { $two } or { $three }. Each is one command, however far it goes.
    .touch = To drive, tap a Go. Each is one command, however far it goes.
press-again = { $warning } Press { $key } again to go ahead.
    .touch = { $warning } Tap again to go ahead.
gives-away = { $help } gives the answer away, so wins here will be marked “assisted”. They earn the same stars.
gives-away-par = { $help } gives away both the answer and par, so wins here will be marked “assisted”. They earn the same stars.
help-by-this = This
help-by-hint = The next hint
help-by-search = Watching the search
help-by-editor = The editor draws a best route. That
help-by-shared-run = Their replay stays in the menu. Watching it
watch = Watch it
watch-later = Play first
their-score = Their score is { $score }. Can you match it?
their-unfinished-run = They did not finish. Can you?
run-restored = You are back where you left off. { $key } starts again.
    .touch = You are back where you left off.
any-facing = any direction
bearings = Robot at { $pose }; { $clear ->
        [0] a wall ahead
        [one] one clear cell ahead
       *[other] { $clear } clear cells ahead
    }. Goal at { $goal }.
bearings-at-a-gate = Robot at { $pose }; a shut gate ahead. Goal at { $goal }.
bearings-and-parcels = { $bearings } Parcels left: { $count }.
forget-question = This erases your results and your unfinished run on this level. It also forgets any help that you saw, so later wins will not be marked “assisted”.
hint-more = More
hint-hide = Hide
hint-ring = The best route stops on the cell with the ring.
hint-nearly-there = There is no trick here. Head straight for the goal.
ring-is-at = The marked cell is at { $cell }.
robot-is-stranded = The robot is stuck: there is no way to the goal from here.
locked = { $name }, locked
hint-undo = Undo { $count ->
        [one] one command
       *[other] { $count } commands
    } to make par possible again.
hint-stranded = The robot is stuck: there is no way to the goal from here. Undo { $count ->
        [one] one command
       *[other] { $count } commands
    } to free it.
hint-undo-for-par = To still make par, undo { $count } in all.
hint-next = Best next command: { $command }.
hint-rest = The dotted line is the rest of the way: { $count ->
        [one] one command
       *[other] { $count } commands
    }.
type-a-run = Type a run
type-a-run-help = Write it as “Go 3, Turn left”, or as “3L” for short. The robot drives it from the start.
run-too-long-to-show = This run is not shown, since it has more than { $limit } characters.
run-it = Run

## Machines

machines = Machines
about-belt = Belt: stop on it, and it carries the robot for free the way its arrows point ({ $way }), and on along any belts that follow.
about-turntable-left = Turntable: stop on it for a free turn to the left.
about-turntable-right = Turntable: stop on it for a free turn to the right.
about-grate = Grate: too hot to stop on, but the robot may drive across it.
about-parcel = Parcel: stop on it to pick it up. You need them all to win.
about-switch = Switch: each stop on it opens every shut gate, and shuts every open one.
about-gate-shut = Shut gate: a wall, until the robot stops on a switch.
about-gate-open = Open gate: floor, until the robot stops on a switch.
help-machines = A machine works only when a Go ends on it. Driving across one does nothing, and neither does turning on one.
help-belt = Belt: carries the robot along its arrows for free, to the end of the belts or to a wall. It does not turn the robot.
help-turntable = Turntable: gives a free quarter turn, the way that its arrow points.
help-broken = A cracked button is a command that this robot does not have. An outline of the robot shows where a Go would end. Point at a machine, or hold a finger on it, to be told what it does.
    .touch = A cracked button is a command that this robot does not have. An outline of the robot shows where a Go would end. Hold a finger on a machine to be told what it does.
catch-away = Your first Go must leave you farther from the goal than you began.
catch-loop = You must come back over your own tracks.
catch-overshoot = You must drive past the goal.
catch-short-go = You must stop short of three cells, and then drive straight on.
catch-far-parcel = You must not fetch the nearest parcel first.
catch-switch-back = You must flip the gates more than once.
catch-chain = You must let a belt deliver you to another machine.

## The review and the solution

shared-run = A shared run
at-par = Par!
at-par-with-help = Par, with help
par-met = Par is the fewest commands that can win. You did it in { $count }!
par-missed = Par is the fewest commands that can win: { $par } here. You used { $count }.
show-my-slips = Show where I slipped
over-par = { $count } over par
solved = Solved!
none-shorter = { $count ->
        [one] One command
       *[other] { $count } commands
    }: the fewest possible
count-against-par = { $count } commands, but par is { $par }
where-they-went = A slip is a command that takes the robot off the best route. Here are yours:
slip-cost = cost { $count } extra
ends-short = This run does not reach the goal. It ends at { $pose }.
loss = +{ $loss }
loss-and-better = { $loss } better: { $command }
stranded-by = Command { $number } got the robot stuck: from there, no way leads to the goal.
end-of-pack = That is the last level of { $pack }. You have { $earned } of its { $count } stars.
this-run = This run
route-at-par = A route at par
next-level = Next level
play-on = Keep playing
play-it-yourself = Play it
back-to-editor = Editor
robot-at = Robot at { $pose }.
command-of = command { $step } of { $count }

## Why par is par

why-par-is-par = Why par is par
fewest-commands = Fewest commands
fewest-cells = Fewest cells
fewest-turns = Fewest turns
count-of-commands = { $count ->
        [one] 1 command
       *[other] { $count } commands
    }
route-figures = Cells: { $cells }. Go commands: { $goes }. Turns: { $turns }.
routes-at-par = Routes at par
lesson-no-trap = No trap here: the shortest route makes par, and so does the route with the fewest turns.
lesson-distance-trap = The shortest route does not take the fewest commands: here it is { $count } over par.
lesson-turn-trap = The route with the fewest turns does not take the fewest commands: here it is { $count } over par.
lesson-both-traps = The shortest route is { $cells } over par here, and the route with the fewest turns is { $turns } over.

## The search view

breadth-first-search = Breadth-first search
by-pose = One arrow at a time
layers-entered = The same cell counts as new once a parcel is picked up or the gates flip, so the search keeps { $all } copies of the board. It has been in { $count }:
layer-parcels = Parcels aboard: { $aboard } of { $count }
layer-flipped = Gates flipped
layer-unflipped = Gates as they start
layer-unseen = not entered yet
more-layers = { $key } leads on to the others.
    .touch = Next copy, in the menu, leads on to the others.
wave-of = wave { $step } of { $count }
pose-of = arrow { $step } of { $count }
traced-of = tracing the route, { $step } of { $count }
search-found = The goal is reached with { $par } commands, and no fewer, so par is { $par }. The green line traces the route back from it.
search-exhausted = The queue is empty and the goal was never seen, so there is no route.
way-to-arrow = The fewest commands to { $pose }: { $count }.
arrow-help = Point at an arrow to see its way from the start.
    .touch = Tap an arrow to see its way from the start.
search-begins = Play to watch the computer try everything that one command can reach, then two, and so on until it meets the goal.
search-wave = Wave { $wave } is the yellow arrows: every place and facing that takes exactly { $wave } to reach. An arrow points the way that the robot faces.
search-by-arrow = The arrow at the front of the queue has its turn, and the new arrows that it leads to join the back.
took-from-queue = Taken from the queue: { $pose }
outcome-queued = queued
outcome-seen = seen before
outcome-blocked = blocked
outcome-other-layer = queued, in another copy
outcome-too-hot = too hot
outcome-missing = broken

## The sandbox

cleaned = Cleaned
reachable = Reachable
coverage = Road cleaned so far
car-figures = Moves { $moves } · Reversals { $reversals } · Turns { $turns }
rule-clean = Clean the cell under the car.
rule-advance = If the road on its left is dirty, turn left and drive onto it.
rule-turn = If not, turn left and look again.
rule-reverse = If no side has dirty road, back up one cell and look again.
rule-stop = If the way back is blocked, stop.
stopped-at-kerb = grass
stopped-at-edge = the board's edge
stopped = Stopped: no dirt beside it, and { $cause } behind. { $missed ->
        [0] It missed nothing.
        [one] It missed the one striped cell.
       *[other] It missed the { $missed } striped cells.
    }
will-end = It will clean { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } and stop at { $pose }.
sandbox-help = Drag to draw grass or road, or drag the car.
repainted = The board has changed. Save, in the menu, keeps it as a level of your own.
painting-unsaved = This board is not saved, and will be a draft in the Workshop. Press { $key } again to leave.
    .touch = This board is not saved, and will be a draft in the Workshop.
badge-start = start
badge-end = end
by-move = Whole moves
step-of = step { $step } of { $count }
move-of = move { $step } of { $count }
one-visit = 1 visit
many-visits = 4 or more
kerb = Grass
road = Road
car = Car
turn-car = Turn car
trying-every-start = Trying every start…
challenge-help = Choose the start that cleans the most. Click a cell to put the car there. Click the car to turn it.
    .touch = Choose the start that cleans the most. Tap a cell to put the car there. Tap the car to turn it.
best-possible = Best possible
from-cells = { $count } or more cells
car-starts-at = The car starts at { $pose }.
best-start-is = No start beats { $pose }.
map-of-starts = Each cell shows the most cells that the car can clean if it starts there, and which way it must point.
few = few
most = most
of-the-best = { $cleaned } cleaned; the best is { $best }

## Cones

do-cones = Cones
do-put-cone = Add/remove cone
do-run-car = Run the car
do-car-rules = How it drives
skip-to-the-end = Skip
cones-running = The car always looks to its left first for dirty road.
cones-task = The car drives by itself, and must clean all the road. Run it and watch.
cones-missed = It got stuck, and missed { $missed ->
        [one] the striped cell
       *[other] the { $missed } striped cells
    }. Click the road to add a cone and change its route.
    .touch = It got stuck, and missed { $missed ->
            [one] the striped cell
           *[other] the { $missed } striped cells
        }. Tap the road to add a cone and change its route.
cones-still-missed = It missed { $missed ->
        [one] the striped cell
       *[other] the { $missed } striped cells
    }. Click a cone to remove it, and try another cell.
    .touch = It missed { $missed ->
            [one] the striped cell
           *[other] the { $missed } striped cells
        }. Tap a cone to remove it, and try another cell.
cones-try-them = Now run the car. Road under a cone may stay dirty.
proving-par = Finding par… { $percent }%
cones-beyond-search = This town needs more than four cones, so par is not known. There are no stars or hints here.
too-much-road-for-cones = Cones works with at most { $limit } cells of road, and this board has { $count }.
badge-stopped = stuck
cone-at = Cone at { $cell }
cone-lifted = Cone removed from { $cell }
cone-on-start = A cone cannot stand where the car starts.
cone-on-kerb = A cone goes on the road.
on-car = Car, facing { $facing }
on-cone = Cone
on-missed-road = Missed road
cones-hint-moment = The route is correct as far as the cell with the ring. Then the car should go another way.
cones-hint-same-run = The car already takes the right route. Look at the cells that it never reaches.
cones-hint-put = Put a cone where the faint one is.
cones-hint-lift = Remove the cone that has a cross on it.
cones-hint-all = For par, put a cone on each faint one, and remove any that has a cross.
cones-hint-none = To make par here, use no cones at all.
cones-hint-right = These cones make par. Run the car.
no-fewer-cones = { $count ->
        [0] The car needs no cones here
        [one] One cone: the fewest possible
       *[other] { $count } cones: the fewest possible
    }
cones-against-par = { $count ->
        [one] One cone
       *[other] { $count } cones
    }, but par is { $par }
count-of-cones = { $count ->
        [one] One cone
       *[other] { $count } cones
    }
not-your-cones = not your own cones
replay = Replay
opens-in = Opens as
free-play = Free play
cones-par = Par in Cones
cones-answers = Answers at par
cones-limit = Cones works with at most { $limit } cells of road.
help-cones = Put cones on the road, anywhere but under the car, and then run the car. A cone blocks it just as grass does. You win when it cleans all the road that it could reach before you added cones, except the cells under them. So fencing road off does not help. Par is the fewest cones that can do it.
help-one-cone-over = with one cone more than par
help-any-cones = with any number of cones
help-cones-gamepad = Gamepad: the D-pad moves the cursor, the lower button adds or removes a cone, and the upper one runs the car. Select reaches every other button.
pack-cones-1-one-cone = Cones: one is enough
pack-cones-2-more-cones = Cones: busier towns

## The editor

editor = Editor
editor-help = Drag to paint, and right-click to erase. Drag a piece, a machine or an edge to move it. Keys: arrows and { $key }.
    .touch = Drag to paint. Drag a piece, a machine or an edge to move it. Tap a piece to turn it.
editor-help-belt = Drag to lay belts: they follow the way that you go. Click a belt to turn it. { $key } again turns the next belt.
    .touch = Drag to lay belts: they follow the way that you go. Tap a belt to turn it.
editor-help-belts = Drag to fill a rectangle with belts. { $key } again turns the belts that you will lay.
    .touch = Drag to fill a rectangle with belts. Tap the tool again to turn them.
editor-help-turntable = Click to lay a turntable. Click it again to swap left and right.
    .touch = Tap to lay a turntable. Tap it again to swap left and right.
editor-help-gate = Click to lay a gate. Click it again to make it start open, or shut.
    .touch = Tap to lay a gate. Tap it again to make it start open, or shut.
par-is-hidden = Par is hidden until the level is won. The settings can show it.
routes = Routes
finding-routes = { $count ->
        [one] Only one route reaches par, so the level has a single right answer.
       *[other] { $shown } routes reach par, so a player may hit one by luck.
    }
finding-no-trap = The way that looks shortest is also the best, so nothing tempts a player to go wrong.
finding-trap = The way that looks shortest, in red, is a trap: a player who takes it ends { $count } over par.
finding-turn-trap = A player who turns as little as they can ends { $count } over par.
finding-idle = { $count ->
        [one] The cell marked { $mark } could be plain floor, and the best commands would be the same.
       *[other] Any one of the { $count } cells marked { $mark } could be plain floor, and the best commands would be the same.
    }
trying-changes = Trying small changes…
improve-help = Each of these changes only the cells in orange frames. Pick one to use it. Your board now: { $now }
par-is = Par is { $par }.
routes-reach-par = { $count ->
        [one] One route reaches par.
       *[other] { $shown } routes reach par.
    }
tempting-loses = The way that looks shortest ends { $count } over par.
variant-number = Board { $number }, with changed cells: { $count }. { $measures }
show-others = Show others
improved = The board is changed. { $key } takes that back.
    .touch = The board is changed. Undo takes that back.
nothing-better = No better board was found within { $count } cells of yours.
improve-needs-a-route = Improve starts from a level that can be won. Open a way to the goal first.
too-large-to-improve = This level is too large to improve. Try a smaller board, or fewer parcels.
catches = What will surprise a player
robots-commands = The robot's commands
robot-has = The robot has { $command }
gates-need-a-switch = There is no switch, so the gates never move.
switch-needs-gates = There is no gate, so the switch does nothing.
too-many-parcels = A level may have at most { $limit } parcels.
too-many-states = With those parcels and switches, a board may have at most { $limit } cells.
machine-in-the-way = That would put { $piece } on { $machine }. Erase the machine first.
no-machines-in-a-sandbox = A sandbox has no machines.
machines-became-road = A sandbox has no machines, commands or second robot, so those are gone. { $key } brings them back.
    .touch = A sandbox has no machines, commands or second robot, so those are gone. Undo brings them back.
last-command = The robot needs at least one command.
unreachable = { $count ->
        [one] 1 cell is out of reach. It is striped.
       *[other] { $count } cells are out of reach. They are striped.
    }
why-no-route = No route: walls cut the goal off from the start. Open a way to the striped floor.
why-no-route-among-machines = No route: the goal or a parcel is cut off from the start. Open a way to the striped floor.
size = Rows × columns
what-if-help = Each number shows how par would change if you used this tool on that cell. × means that the level could not be won.
what-if-too-large = “What if” works only on boards up to { $limit } cells wide and tall. With many parcels, the board must be smaller.
details-title = Name, note and hint
name = Name
author = Author
note = Note for the player
hint-field = Hint, for a player who asks
saved = Saved
file-has-changed = Its file was changed elsewhere
unsaved = Unsaved, and kept as a draft
unsaved-and-unstored = Unsaved, and only in this window
no-file-yet = Not in a file yet
saved-to = Saved to { $file }
draft-kept = Your unsaved work is kept as a draft in the Workshop.
draft-unstored = Your unsaved work is in the Workshop, but could not be stored. For now it is only in this window.
draft-restored = Your unsaved work is back.
replace = Replace
file-exists = { $file } already exists. Saving replaces it, and the old one goes to Recently removed.
changed-on-disk = { $file } has changed on disk since it was opened. Saving replaces it, and that version goes to Recently removed.

## Help and settings

how-to-play = How to play
help-rules = Stop the robot on the goal. If the goal has an arrow, the robot must point the same way. Go 1, Go 2, Go 3 and each turn cost one command. A blocked Go costs nothing, and Undo takes a command back. Par is the fewest commands that can win the level. The commands that you give are your run.
help-three-stars = at par
help-two-stars = up to 2 over par (a little more on long levels)
help-one-star = for reaching the goal
help-assisted = Before any help gives the answer away, the game asks you. If you agree, later wins on that level are marked “assisted”, and earn the same stars. In a lesson, the teacher can turn help off until you win.
help-pointer = Mouse and touch: click the markers around the robot, or swipe the way to go. The wheel or a pinch zooms, and a drag moves the view. Tab moves between buttons.
    .touch = Tap the markers around the robot, or swipe the way to go. A pinch zooms, and a drag moves the view.
help-gamepad = Gamepad: the lower, left and upper buttons are Go 1, 2 and 3. The D-pad turns, the bumpers undo and redo, and the right button goes back. Select reaches every other button.
help-sandbox-title = The sandbox
help-sandbox = The car takes no commands: it follows the five rules beside the board until it is stuck. Repaint the town or move the car, and see what it cleans. In Challenge you choose only where it starts, and earn stars for the cells cleaned.
help-best-start = for cleaning as much as the best start does
help-most-of-best = 90% of that
help-half-of-best = half of it
help-editor-title = The editor
help-editor = Paint the board, and place the start and the goal. Par, or how much the car cleans, is worked out again after every change. Play-test the level, then save it or share it as a code. Until it is saved, it is kept as a draft in the Workshop.
help-painting = Mouse: drag to paint, and with the right button to erase. Drag the start or the goal to move it, and click it to turn it. The wheel zooms. Tab moves between buttons.
    .touch = Drag to paint. Drag the start or the goal to move it, and tap it to turn it. A pinch zooms.
keys-painting = Painting
keys-board = The board
keys-robot = The robot
keys-coach = The level
keys-timeline = Watching a replay
keys-window = The window
keys-reading = Reading the board aloud
language = Language
system-language = Same as device
theme = Theme
dark = Dark
light = Light
high-contrast = High contrast
interface-scale = Size of text and buttons, as far as they fit
animation-speed = Animation speed
no-animation = None
volume = Volume
mute = Mute
hide-par = Hide par until a level is won
coordinates = Row and column numbers
for-work = Editor and search
always = Always
show-commands-left = Show commands still needed (counts as help)
site = Site for shared links
no-site = None yet
site-address = Address
site-help = Type the address of a site where Parbot can be played. Share will then copy links that open there. Leave it empty to use the site that came with the game, if there is one.
not-a-site = That is not a web address. It should look like example.org/parbot, with no spaces.
on = On
off = Off
rebind-help = Keys: choose an action, then press its new key.
key-shared = { $key } is also the key for: { $others }. On a screen that has both, it now does the action that you just chose.
reset-keys = Reset keys
press-a-key = Press a key

## Endless

endless-help = The puzzles get harder each time that you make par with no help. Each difficulty remembers your progress.
tally = { $solved } solved, { $at_par } at par with no help
endless-goes-on = Continue: { $tally }
next-puzzle = Next puzzle
endless-adds-a-machine = { $tally }. The next puzzle has one more kind of machine.
endless-goes-up = { $tally }. The difficulty goes up to { $difficulty }!
# A name is one word from each list.
endless-adjectives = Rusty, Quiet, Busy, Crooked, Copper, Humming, Draughty, Oily, Narrow, Lonely, Sunlit, Midnight, Northern, Forgotten, Rattling, Tidy, Smoky, Painted, Frosty, Echoing, Upper, Dusty, Amber, Sleepy
endless-nouns = gantry, depot, annexe, forge, cellar, loft, wharf, kiln, hangar, siding, mill, store, arcade, bay, works, shed, yard, gallery, cannery, brewery, quarry, dock, pantry, vault

## The daily puzzle

daily-puzzles = Daily puzzles
daily-done = Done
streak = { $count }-day streak
keep-the-streak = Keep your { $count }-day streak going
no-streak = Win today's to begin a streak
calendar-help = Monday is the easiest and Saturday the hardest. Any past day can be played, but only a win on the day itself adds to your streak of days in a row.
scoreline = { $count } / par { $par }
scoreline-title = Parbot daily { $date }
tries = { $count ->
        [one] first try
       *[other] { $count } tries
    }
won-this-week = Days won this week: { $count }
weekday-initial = { $number ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }
weekday = { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
short-weekday = { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month-of = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Endings

scorecard-at-par = Par on every level: nobody can do better.
scorecard-path-done = Chapter complete! The optional levels are there if you want more.
scorecard-over-par = { $count } over par in all. Choose a level to improve your score.
scorecard-unfinished = { $count ->
        [one] One level is still to be won.
       *[other] { $count } levels are still to be won.
    }
scorecard-you = You
scorecard-total = Total
scorecard-so-far = Won so far
not-won = not won yet
next-chapter = Next chapter
finale = Finale
about-finale = See the ending and the credits again
last-par = That was the last one: every puzzle is at par.
finale-title = The shift is over
finale-story = The belts wind down, the grates cool, and the last parcel is on its way. Well driven.
finale-figures = { $won } of { $count } puzzles won, { $at_par } at par
finale-more = Make par on every level, the optional ones and the old wing too, to see another ending.
perfect-title = A perfect round
perfect-story = All { $count } puzzles in { $commands } commands, and not one wasted. Nobody can ever do better: that is proved.
credit-puzzles = Par
credit-puzzles-are = Proved by breadth-first search, on every board
credit-origin = The robot and the car
credit-origin-is = After problems 1726 and 14503 of Baekjoon Online Judge
credit-engine = Built with
credit-engine-is = Rust, Bevy and egui
credit-type = Type and icons
credit-type-is = Pretendard by Kil Hyung-jin, and Phosphor Icons
thank-you = Thank you for playing

## For a screen reader

chosen = chosen
heard-ride = The belts carry the robot { $count ->
        [one] one cell
       *[other] { $count } cells
    }.
heard-turntable = The turntable turns it to face { $facing }.
heard-parcel = It picks up a parcel.
heard-switch = The switch flips the gates.
heard-undo = Taken back.
read-edge = The edge of the board.
read-cell = { $what }: { $cell }
read-robot = { $bearings } { $board }.
read-row = { $row }: { $cells }.
row-number = Row { $row }
row-from = From { $cell }
read-list = { $list }, { $next }
read-several = { $what } { $count } times
robot-on = robot facing { $facing } on { $ground }
on-floor = floor
on-wall = wall
on-goal = goal ({ $facing })
on-belt = belt { $way }
on-turntable-left = left turntable
on-turntable-right = right turntable
on-grate = grate
on-parcel = parcel
on-switch = switch
on-gate-open = open gate
on-gate-shut = shut gate
do-new-tally = Restart Endless
new-tally-question = This starts Endless again with a new puzzle. Your score so far ({ $tally }) goes back to zero.
par-not-known = not known
do-watch-shared = Watch the shared run
run-came-with-it = This level came with a replay of someone's run. Press { $key } to watch it.
    .touch = This level came with a replay of someone's run. It is in the menu.
place-after-words = { $place }, after “{ $words }”
