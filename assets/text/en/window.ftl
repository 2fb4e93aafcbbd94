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
do-coach = Coach
do-review = Review
do-reveal = Show better
do-retry-slip = Retry from slip
do-next = Next
do-forget = Forget
do-read-up = Read up
do-read-left = Read left
do-read-down = Read down
do-read-right = Read right
do-read-row = Read the row
do-read-robot = Where am I
do-play-pause = Play or pause
do-step-back = Step back
do-step-on = Step on
do-to-start = To the start
do-to-end = To the end
do-slower = Slower
do-faster = Faster
do-grain = Size of a step
do-next-layer = Next layer
do-follow = Follow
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
do-turn-start = Turn start
do-turn-goal = Turn goal
do-cursor-up = Up
do-cursor-left = Left
do-cursor-down = Down
do-cursor-right = Right
do-apply = Use the tool
do-grow-top = Top edge
do-grow-left = Left edge
do-grow-bottom = Bottom edge
do-grow-right = Right edge
do-shrink = Shrink
do-rotate = Rotate
do-mirror = Mirror
do-switch-kind = Puzzle or sandbox
do-what-if = What if
do-details = Name and note
do-play-test = Play-test
do-save = Save
do-save-as = Save as
do-daily = Daily puzzle
do-calendar = Calendar
do-earlier-month = Month before
do-later-month = Month after
do-scorecard = Scorecard
do-credits = Credits
do-sandboxes = Sandbox
do-workshop = Workshop
do-new = New level
do-open = Open file
do-open-folder = Open folder
do-import = Import
do-export = Export
do-paste = Paste
do-share = Share
do-copy-level = Copy the level
do-copy-run = Copy with the run
do-copy-result = Copy the result
do-browse = Browse
do-edit = Edit
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-zoom-fit = Whole board
do-pan-up = Pan up
do-pan-left = Pan left
do-pan-down = Pan down
do-pan-right = Pan right
do-main = Main button
do-back = Back
do-menu = Menu
do-help = Help
do-settings = Settings
do-full-screen = Full screen
do-quit = Quit

## Common words

two-parts = { $first } · { $second }
cancel = Cancel
close = Close
done = Done
retry = Retry
go-ahead = Go ahead
menu-view = View
menu-game = Game
play = Play
pause = Pause
working = Working…
searching = Searching…
to-levels = Levels
untitled = Untitled
pasted = Pasted text
stars = { $count ->
        [one] one star
       *[other] { $count } stars
    }
board-of = A board of { $rows } rows and { $cols } columns
instant = instant
a-second = { $steps } a second

## Starting

window-failed = the window closed because of the fault above
no-display = there is no display to open a window on. Run Parbot from a desktop, or set DISPLAY or WAYLAND_DISPLAY. The commands in `parbot --help` need none.
no-graphics = no usable graphics driver was found. Install your card's Vulkan driver, or a software one: `mesa-vulkan-drivers` on Debian and Fedora, `vulkan-swrast` on Arch.
no-keyboard-library = the library libxkbcommon-x11 is missing. `scripts/play` installs it.

## The menu

tagline = Golf for a factory robot.
level-in-pack = { $pack }, { $number }: { $name }
about-daily = The same for everyone today
about-endless = New puzzles, harder with each par
about-sandboxes = A cleaning car, to turn with cones
about-workshop = Make levels, and open others
about-easy = A small board, to warm up
about-medium = The shortest way is not the best
about-hard = Count before you set off
about-expert = Longer, with more surprises
sandboxes-help = The car takes no commands: it follows five rules until it is stuck. Turn it with cones so that it cleans everything. In a sandbox you can also repaint its town, or find its best start.
workshop-help = Build levels, gather them in packs to hand out, or open others from a file or a share code.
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
by-author = by { $author }
daily-name = Daily { $date }
setting-traps = Setting traps…
pack-1-first-steps = First steps
pack-machines-1-belts = Belts
pack-machines-2-turntables = Turntables
pack-machines-3-grates = Hot grates
pack-machines-4-parcels = Parcels
pack-machines-5-switches = Switches
pack-machines-6-broken-robot = A broken robot
pack-machines-7-everything = Full production
pack-2-thinking-in-threes = Thinking in threes
pack-3-the-price-of-a-turn = The price of a turn
pack-4-the-right-way-round = The right way round
pack-5-the-long-way-round = The long way round
pack-6-no-habit-helps = No habit helps
pack-sandboxes = Sandboxes
side-course = The old wing
about-side-course = A side path with no machines: just floor, walls and counting. Visit at any time.

## Files

cannot-open = This cannot be opened
fault-place = { $file }, line { $line }, column { $column }
how-to-mend = To mend it: { $help }
last-good-board = This is the last good board. Save the file again to see the new one.
faulty-files = { $count ->
        [one] One file in this pack has a fault. The Workshop lists it.
       *[other] { $count } files in this pack have faults. The Workshop lists them.
    }
cannot-watch = Changes to files will not be followed: { $cause }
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
import-question = { $file } is not a level. It holds results and other things from a Parbot, which can be added to your own.
import-settings-question = This import has other settings than yours. Should they replace yours, keys included?
share-link-help = A link holds the whole level, and opens it in a browser.
name-or-path = Name or path
are-you-sure = Are you sure?
share-help = A code holds the whole level. To open one, choose Paste in the Workshop.
share-result-help = The result is a few lines for a chat. It marks where commands were lost, and names none.
copied = It is on the clipboard.
not-copied = It could not be put on the clipboard.
too-long-for-field = That would make { $count } characters, and this field takes at most { $limit }.

## Playing

commands = Commands
par = Par
of-par = / par { $par }
to-go = { $count } to go
best-count = best { $count }
key-left = Left
key-right = Right
lesson-go = Three cells for one command
lesson-stop = Stop right on the goal
lesson-turn = A turn is one command too
lesson-left = The robot's left, not yours
lesson-undo = Take it back: that costs nothing
lesson-par = Par: finish by this flag for three stars
lesson-coach = Stuck? Ask the coach
about-hint = A nudge first, and more if you ask
about-solution = Watch a run at par
about-routes = The best route beside the tempting ones
about-search = Watch the computer find par
about-type-run = Write all the commands at once
at-count = at { $count }
up-to = up to { $count }
your-best = Your best
your-best-assisted = Your best, assisted
revealed = You have seen help here, so new results count as assisted.
no-route = This level has no route: the goal is walled off from the start.
no-route-at-all = This level has no route: whatever commands the robot is given, it cannot finish.
goal-waits = The goal is still waiting for { $count ->
        [one] one parcel
       *[other] { $count } parcels
    }.
broken = { $name }, broken
stranded = stranded
refused-wall = { $command } would hit a wall, so the robot stays put. It costs nothing.
refused-edge = { $command } would leave the board, so the robot stays put. It costs nothing.
refused-gate = { $command } would hit a shut gate. Stopping on a switch opens it.
refused-grate = { $command } would stop on a grate, which is too hot. The robot may drive across one.
refused-ride = After { $command }, the belts would leave the robot on a grate, which is too hot.
refused-missing = { $command } is broken on this robot. Find a way without it.
wrong-facing = Right cell, wrong facing. The goal wants { $facing } { $arrow }
drove-across = The robot drove across the goal. It has to stop there.
up-is-no-go = To drive, press { $one }, { $two } or { $three }. Each is one command, however far it goes.
    .touch = To drive, tap a Go. Each is one command, however far it goes.
press-again = { $warning } Press { $key } again to go ahead.
    .touch = { $warning }
gives-away = { $help } gives the answer away, so wins here will be marked as assisted.
gives-away-par = { $help } gives the answer away, and with it par, so wins here will be marked as assisted.
help-by-this = This
help-by-hint = Step by step, a hint
help-by-search = Watching the search
help-by-editor = The editor draws a best route. That
help-by-shared-run = This code comes with a run. Watching it
watch = Watch it
run-restored = Your unfinished run is back. { $key } starts again.
    .touch = Your unfinished run is back.
any-facing = any facing
bearings = Robot at { $pose }; { $clear ->
        [0] a wall ahead
        [one] one clear cell ahead
       *[other] { $clear } clear cells ahead
    }. Goal at { $goal }.
bearings-at-a-gate = Robot at { $pose }; a shut gate ahead. Goal at { $goal }.
bearings-and-parcels = { $bearings } Parcels left: { $count }.
forget-question = This wipes your results and your run on this level. Later wins will not be marked as assisted.
hint-more = More
hint-hide = Hide
hint-on-par = Par is still within reach.
hint-undo = Par is out of reach from here. Undo { $count ->
        [one] one command
       *[other] { $count } commands
    } to get it back.
hint-stranded = The robot is stranded: there is no way to the goal from here. Undo { $count ->
        [one] one command
       *[other] { $count } commands
    } to free it.
hint-undo-for-par = To get par back too, undo { $count }.
hint-catch = To reach par:
hint-next = Best from here: { $command }.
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
about-belt = Belt: stop on it, and it carries the robot { $way } for free, and on along any belts that follow.
about-turntable-left = Turntable: stop on it for a free turn to the left.
about-turntable-right = Turntable: stop on it for a free turn to the right.
about-grate = Grate: too hot to stop on, but the robot may drive across it.
about-parcel = Parcel: stop on it to pick it up. The goal waits for all of them.
about-switch = Switch: each stop on it opens every shut gate, and shuts every open one.
about-gate-shut = Shut gate: a wall, until the robot stops on a switch.
about-gate-open = Open gate: floor, until the robot stops on a switch.
help-machines = A machine acts only where a Go comes to rest. Driving across one does nothing, and neither does turning on one.
help-belt = Belt: carries the robot its way for free, to the end of the belts or to a wall. The facing stays.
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
over-par = { $count } over par
solved = Solved!
none-shorter = { $count ->
        [one] One command
       *[other] { $count } commands
    }: no run is shorter
count-against-par = { $count } commands, where { $par } would do
where-they-went = Slips: where commands were lost
numbered-command = Command { $number }: { $command }
more-slips = And { $count } more, in the review.
first-slip = { $count ->
        [one] The slip was command { $number }.
       *[other] { $count } slips, from command { $number } on.
    }
ends-short = This run ends short of the goal, at { $pose }.
loss = +{ $loss }
loss-and-better = { $loss } better: { $command }
stranded-by = Command { $number } stranded the robot: from there, no way leads to the goal.
the-catch = The catch
end-of-pack = That is the last of { $pack }. You have { $earned } of its { $count } stars.
this-run = This run
route-at-par = A route at par
next-level = Next level
play-on = Play on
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
lesson-no-trap = No trap here: driving the fewest cells reaches par, and so does making the fewest turns.
lesson-distance-trap = The shortest way is not the fewest commands: here it comes in { $count } over par.
lesson-turn-trap = The fewest turns are not the fewest commands: here they come in { $count } over par.
lesson-both-traps = Both habits fail here. The shortest way is { $cells } over par, and the fewest turns are { $turns } over.

## The search view

breadth-first-search = Breadth-first search
wave = Wave
poses-seen = Poses seen
by-pose = By pose
states-seen = States seen
by-state = By state
state-of = state { $step } of { $count }
layers-help = A state is a pose in a layer: one copy of the board for each set of parcels and gates. A number is the fewest commands from the start.
layers-entered = Layers entered: { $count } of { $all }
layer-parcels = Parcels aboard: { $aboard } of { $count }
layer-flipped = Gates flipped
layer-unflipped = Gates as they start
layer-unseen = not entered yet
more-layers = { $key } leads on to the others.
    .touch = Next layer, in the menu, leads on to the others.
wave-of = wave { $step } of { $count }
pose-of = pose { $step } of { $count }
traced-of = traced { $step } of { $count }
search-help = A cell has a wedge for each facing. Its number is the fewest commands from the start. Yellow wedges wait in the queue.
search-found = Wave { $par } holds the goal, so par is { $par }. The way is traced back from there.
search-exhausted = The queue is empty and the goal was never seen, so there is no route.
wedge-help = Point at a wedge to see its way from the start.
    .touch = Tap a wedge to see its way from the start.
wedge = Distance { $count } to { $pose }.
queue = Queue: { $count }
queue-entry = { $pose } ({ $distance })
in-another-layer = other layer
took-from-queue = Taken from the queue: { $pose }
outcome-queued = queued
outcome-seen = seen before
outcome-blocked = blocked
outcome-other-layer = queued, in another layer
outcome-too-hot = too hot
outcome-missing = broken

## The sandbox

cleaned = Cleaned
reachable = Reachable
coverage = Coverage
car-figures = Moves { $moves } · Reversals { $reversals } · Turns { $turns }
rule-clean = Clean this cell.
rule-advance = Dirty road on the left? Turn left, drive onto it, and go to 1.
rule-turn = Otherwise turn left. Go to 2.
rule-reverse = After four such turns, reverse one cell, keeping the facing. Go to 2.
rule-stop = Kerb behind? Stop instead.
stopped-at-kerb = kerb
stopped-at-edge = the board's edge
stopped = Stopped: no dirt beside it, and { $cause } behind. { $missed ->
        [0] It missed nothing.
        [one] It missed the one hatched cell.
       *[other] It missed the { $missed } hatched cells.
    }
will-end = It will clean { $count } and stop at { $pose }.
sandbox-help = Drag to paint, or drag the car.
repainted = The board has changed. Save, in the menu, keeps it as a level of your own.
painting-unsaved = This board is not saved, and will be a draft in the Workshop. Press { $key } again to leave.
    .touch = This board is not saved, and will be a draft in the Workshop.
badge-start = start
badge-end = end
by-move = By move
step-of = step { $step } of { $count }
move-of = move { $step } of { $count }
one-visit = 1 visit
many-visits = 4 or more
kerb = Kerb
road = Road
car = Car
turn-car = Turn car
trying-every-start = Trying every start…
challenge-help = Choose the start that cleans the most. Click a cell to put the car there, and the car to turn it.
    .touch = Choose the start that cleans the most. Tap a cell to put the car there, and the car to turn it.
best-possible = Best possible
from-cells = for { $count } or more
car-starts-at = The car starts at { $pose }.
best-start-is = No start beats { $pose }.
map-of-starts = Each cell shows the most that the car cleans from there, and the facing that does it.
few = few
most = most
of-the-best = { $cleaned } of the best { $best }

## Cones

do-cones = Cones
do-put-cone = Put or lift a cone
do-run-car = Run the car
cones-help = Click a cell to put down a cone, or to lift it. Keys: the arrows and Space.
    .touch = Tap a cell to put down a cone, or to lift it.
cones-running = The lit rule is the one that the car has just followed.
cones-task = Make the car clean all the road, with as few cones as you can. It follows five rules.
proving-par = Finding par…
cones-beyond-search = Four cones are not enough here, and the search goes no further. So par is not known, and there are no stars or hints.
too-much-road-for-cones = Cones takes at most { $limit } cells of road, and this board has { $count }.
last-run = { $missed ->
        [0] Last run: it missed nothing, and stopped at { $cell }.
        [one] Last run: it missed the hatched cell, and stopped at { $cell }.
       *[other] Last run: it missed the { $missed } hatched cells, and stopped at { $cell }.
    }
badge-stopped = stopped
cone-at = Cone at { $cell }
cone-lifted = Cone lifted from { $cell }
cone-on-start = A cone cannot stand where the car starts.
cone-on-kerb = A cone goes on the road.
on-car = Car, facing { $facing }
on-cone = Cone
on-missed-road = Missed road
cones-hint-moment = { $count ->
        [0] It goes wrong at once: at par, the car leaves the outlined cell ({ $cell }) another way.
        [one] The first move is right. At par, the car leaves the outlined cell ({ $cell }) another way.
       *[other] The first { $count } moves are right. At par, the car leaves the outlined cell ({ $cell }) another way.
    }
cones-hint-same-run = The car drives just as it does at par. What is wrong is where it never goes.
cones-hint-put = Put a cone at { $cell }.
cones-hint-lift = Lift the cone at { $cell }.
cones-hint-all = The cones at par: { $cells }.
cones-hint-none = At par there are no cones at all.
cones-hint-right = These cones are at par. Run the car.
cones-list = { $list }; { $next }
no-fewer-cones = { $count ->
        [0] The car needs no cones here
        [one] One cone: it takes no fewer
       *[other] { $count } cones: it takes no fewer
    }
cones-against-par = { $count ->
        [one] One cone
       *[other] { $count } cones
    }, where { $par } would do
count-of-cones = { $count ->
        [one] One cone
       *[other] { $count } cones
    }
not-your-cones = not your own cones
replay = Replay
opens-in = Opens in
free-play = Free play
cones-par = Par in Cones
cones-answers = Answers at par
cones-limit = Cones takes at most { $limit } cells of road.
help-cones = Put cones on the road, anywhere but under the car, and run it. To the car a cone is kerb. You win when it cleans all the road that is joined to its start, except under the cones: cutting road off does not count. Par is the fewest cones that can do it.
help-one-cone-over = with one cone more
help-any-cones = with any more
help-cones-gamepad = Gamepad: the pad moves the cursor, the lower button puts or lifts a cone, and the upper one runs the car. Select reaches every other button.
pack-cones-1-one-cone = Cones: one is enough
pack-cones-2-more-cones = Cones: busier towns

## The editor

editor = Editor
editor-help = Drag to paint; the right button erases. Click a piece to turn it. Keys: arrows and { $key }.
    .touch = Drag to paint. Tap a piece to turn it.
editor-help-belt = Drag to lay belts: they follow the way that you go. Click a belt to turn it. { $key } again turns the one in hand.
    .touch = Drag to lay belts: they follow the way that you go. Tap a belt to turn it.
editor-help-belts = Drag to fill a rectangle with belts. { $key } again turns the one in hand.
    .touch = Drag to fill a rectangle with belts. Tap the tool again to turn them.
editor-help-turntable = Click to lay a turntable. Click it again to swap left and right.
    .touch = Tap to lay a turntable. Tap it again to swap left and right.
editor-help-gate = Click to lay a gate. Click it again to make it start open, or shut.
    .touch = Tap to lay a gate. Tap it again to make it start open, or shut.
par-is-hidden = Par is hidden until the level is won. The settings can show it.
routes = Routes
distance-trap = Distance trap
turn-trap = Turn trap
at-par-legend = At par
trap-legend = Trap
catches = Catches
idle-machines = Idle machines ({ $mark })
robots-commands = The robot's commands
robot-has = The robot has { $command }
gates-need-a-switch = There is no switch, so the gates never move.
switch-needs-gates = There is no gate, so the switch does nothing.
too-many-parcels = A level may have at most { $limit } parcels.
too-many-states = With those parcels and switches, a board may have at most { $limit } cells.
machine-in-the-way = That would put { $piece } on { $machine }. Erase the machine first.
no-machines-in-a-sandbox = A sandbox has no machines.
machines-became-road = A sandbox has no machines or commands, so those are gone. { $key } brings them back.
    .touch = A sandbox has no machines or commands, so those are gone. Undo brings them back.
last-command = The robot needs at least one command.
unreachable = Out of reach (hatched)
why-no-route = No route: walls cut the goal off from the start. Open a way to the hatched floor.
why-no-route-among-machines = No route: the goal or a parcel is cut off from the start. Open a way to the hatched floor.
size = Rows × columns
size-shrinking = Taking from the edges
what-if-help = A badge shows how par would change if the tool were used on its cell. × cuts the last route.
what-if-too-large = What if works on boards up to { $limit } cells a side, and on smaller ones with many parcels.
details-title = Name, author and note
name = Name
author = Author
note = Note for the player
saved = Saved
file-has-changed = Its file has changed since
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
help-rules = Steer the robot onto the goal, facing the way that the goal points. Go 1, Go 2, Go 3 and each turn cost one command. A blocked Go costs nothing, and Undo takes a command back. Par is the fewest commands that can do it.
help-three-stars = at par
help-two-stars = up to a quarter over par, and always up to 2 over
help-one-star = for reaching the goal
help-assisted = Only a lesson's pack can lock help. Elsewhere it asks first, and results that you earn afterwards are labelled assisted.
help-pointer = Mouse and touch: click the markers round the robot, or swipe the way to go. The wheel or a pinch zooms, and a drag pans. Tab moves between buttons.
    .touch = Tap the markers round the robot, or swipe the way to go. A pinch zooms, and a drag pans.
help-gamepad = Gamepad: the lower, left and upper buttons are Go 1, 2 and 3. The pad turns, the bumpers undo and redo, and the right button goes back. Select reaches every other button.
help-sandbox-title = The sandbox
help-sandbox = The car takes no commands: it follows the five rules beside the board until it is stuck. Repaint the town or move the car, and see what it cleans. In the challenge you choose only its start, and earn stars for the cells cleaned.
help-best-start = as many as from the best start
help-most-of-best = 90% of that
help-half-of-best = half of it
help-editor-title = The editor
help-editor = Paint the board, and place its pieces. Par, or what the car cleans, is found again after every change. Play-test the level, then save it or share it as a code. Until it is saved, it is kept as a draft in the Workshop.
help-painting = Mouse: drag to paint, and with the right button to erase. Drag a piece to move it, and click it to turn it. The wheel zooms. Tab moves between buttons.
    .touch = Drag to paint. Drag a piece to move it, and tap it to turn it. A pinch zooms.
keys-painting = Painting
keys-board = The board
keys-robot = The robot
keys-coach = The level
keys-timeline = Timelines
keys-window = The window
keys-reading = Reading the board aloud
language = Language
system-language = System
theme = Theme
dark = Dark
light = Light
high-contrast = High contrast
interface-scale = Interface size, as far as it fits
animation-speed = Animation speed
no-animation = None
volume = Volume
mute = Mute
hide-par = Hide par until a level is won
coordinates = Row and column numbers
for-work = Editor and search
always = Always
show-commands-left = Show commands left (counts as help)
on = On
off = Off
rebind-help = Keys: choose an action, then press its new key.
key-shared = { $key } is also the key of: { $others }. Where both are on offer, it now does this.
reset-keys = Reset keys
press-a-key = Press a key

## Endless

endless-help = The puzzles get harder each time that you reach par. Each start keeps its own count.
tally = { $solved } solved, { $at_par } at par
endless-goes-on = Go on: { $tally }
next-puzzle = Next puzzle
endless-adds-a-machine = { $tally }. The next has one more kind of machine.
endless-goes-up = { $tally }. Up a grade: { $difficulty }!
# A name is one word from each list.
endless-adjectives = Rusty, Quiet, Busy, Crooked, Copper, Humming, Draughty, Oily, Narrow, Lonely, Sunlit, Midnight, Northern, Forgotten, Rattling, Tidy, Smoky, Painted, Frosty, Echoing, Upper, Dusty, Amber, Sleepy
endless-nouns = gantry, depot, annexe, forge, cellar, loft, wharf, kiln, hangar, siding, mill, store, arcade, bay, works, shed, yard, gallery, cannery, brewery, quarry, dock, pantry, vault

## The daily puzzle

daily-puzzles = Daily puzzles
daily-done = Done
streak = { $count }-day streak
keep-the-streak = Keep your { $count }-day streak going
no-streak = Win today's to begin a streak
calendar-help = Monday is the gentlest and Saturday the hardest. Any past day can be played, but a late win does not add to the streak.
scoreline = { $count } / par { $par }
scoreline-title = Parbot daily { $date }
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

scorecard-at-par = Par on every level: no round is better.
scorecard-over-par = { $count } over par. Choose a level to win some back.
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
finale-more = There is another ending, for par on them all.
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
heard-turntable = The turntable turns it { $facing }.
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
do-new-tally = Count from zero
new-tally-question = This begins Endless again with a new puzzle, and ends your count of { $tally }.
par-not-known = not known
do-watch-shared = Watch the shared run
run-came-with-it = A run came with this level. Press { $key } to watch it.
    .touch = A run came with this level. It is in the menu.
place-after-words = { $place }, after “{ $words }”
