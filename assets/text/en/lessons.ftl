# Packs, grades and worksheets.

## Packs in the window

do-new-pack = New pack
do-cover = Title and rules
do-copy-to-edit = Copy to edit
do-remove-pack = Remove pack
do-add-to-pack = Add to a pack
do-rename = Rename
do-duplicate = Duplicate
do-move-level = Move to a pack
do-delete-level = Remove
do-copy-pack = Copy the pack
do-save-file = Save as a file
do-hand-in = Hand in
do-grade = Grade
do-add-hand-ins = Open files
do-clear-grades = Remove all
do-print = Print
open-pack = Open pack
title = Title
in-the-pack = In the pack
term-help = Hints, solution and editor
term-par = Par is shown
once-won = Once a level is won
terms-no-help = No help until a level is won
terms-no-par = Par hidden until a level is won
count-of-levels = { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
empty-pack-help = Draw a new level, or add levels that you already have.
more-for = More for { $name }
copy-of = { $name } copy
deleted = “{ $name }” is now in Recently removed.
added-to = { $count ->
        [one] A copy of “{ $name }” is now in “{ $pack }”.
       *[other] { $count } levels are now in “{ $pack }”.
    }
moved-to = { $count ->
        [one] “{ $name }” has moved to “{ $pack }”.
       *[other] { $count } levels have moved to “{ $pack }”.
    }
level-will-move = The level leaves the pack that it is in now.
level-will-be-copied = The pack gets a copy of this level, which you can then edit.
do-add-levels = Add levels
do-move-earlier = Move earlier
do-move-later = Move later
add-the-chosen = { $count ->
        [0] Add
        [one] Add 1 level
       *[other] Add { $count } levels
    }
move-my-levels = Move my levels
copy-my-levels = Copy my levels
own-levels-move = Your own levels leave the place where they are now. Built-in levels are copied.
own-levels-are-copied = The pack gets copies. Editing an original later will not change its copy.
built-in-levels-are-copied = Pick any of the built-in levels. The pack gets copies, which you can edit.
how-to-reorder = To change the order, drag a card, or press Shift and an arrow while it has the focus.
    .touch = To change the order, drag a card by its number.
cannot-be-won = Cannot be won
levels-cannot-be-won = { $count ->
        [one] 1 level cannot be won.
       *[other] { $count } levels cannot be won.
    }
every-level-can-be-won = Every level can be won.
finding-pars = Finding par: { $count } to go…
sharing-impossible = Before you share: nobody can win { $names }.
sharing-unsaved = Your latest changes to { $names } are not saved, so they will not be sent. Open the level in the editor and save it first.
unsaved-changes = Unsaved changes
copy-the-pack-link = Copy the link
par-by-level = Par, level by level
for-a-class = For a class
remove-pack-question = This moves “{ $pack }” and its levels to Recently removed, for { $days } days. Any other files in its folder stay.
remove-received-question = This moves “{ $pack }” to Recently removed, for { $days } days. Your results stay.
pack-kept = “{ $pack }” is kept in your Workshop.
help-withheld = This pack gives no help on a level until you have won it.
editor-withheld = This board is from a pack that hides help or par. The editor opens once you have won it.
copy-withheld = This pack hides help or par, so a level can be copied only once you have won it.
forget-in-a-lesson = This erases your results and your unfinished run on this level. It is from a lesson, so later wins are still marked “assisted”.
share-pack-help = One code holds the whole pack. Players open it with Paste in the Workshop, or as a link: the address of the site, then #, then the code.
share-pack-link-help = One link holds the whole pack. Whoever opens it keeps the pack in their Workshop.
long-link = This has { $count } characters. Some chats cut off more than { $limit }, so a file may be safer.
downloaded = Downloading { $file }.
your-name = Your name
copy-the-code = Copy the code
hand-in-help = You have won { $won } of { $count } levels. The code holds your best result on each: send it to your teacher. You can hand in again later.
grades-help = Paste your students' hand-ins (their codes) here, or drop their files. A chat log, saved mail, a zip file or a spreadsheet will do. Every run is played again on your boards, and the table is kept for late hand-ins.
grades-table-help = Choose a result to watch it, or a name to join or remove its row. A bulb marks a result that had help.
grades-veiled = This pack came by a link or a code and hides help or par, so levels that you have not won show only scores, and not the students' runs. Its author sees everything.
hand-ins-added = { $count ->
        [one] One hand-in was read.
       *[other] { $count } hand-ins were read.
    }
save-spreadsheet = Save as CSV
par-of = par { $par }
student-totals = { $student }: won { $won }, stars { $stars }
student-on-level = { $student }, { $level }: { $result }
level-by-level = Level by level
level-won-by = { $number }. { $name } · won by { $won } of { $count }
commonest-slip = Most common slip: { $slip }
no-answer-key = The answer key is left out, since it would give away a level that you have not seen solved. Look at each level's solution, and print again.
cannot-print-here = Worksheets are printed by the desktop game.
too-large-to-print = “{ $name }” is too large to print: a page fits at most { $limit } cells a side

## Grades

student = Student
level-with-par = { $name } (par { $par })
levels-won = Won
stars-earned = Stars
levels-assisted = Assisted on
common-slip = { $command } at { $pose }, by { $count ->
        [one] one student
       *[other] { $count } students
    }; better: { $better }

## On paper

sheet-name = Name
sheet-answers = Answers
sheet-page = { $page } / { $count }
sheet-par = Par { $par }
sheet-task = Steer the robot onto the goal in as few commands as you can. Write one in each box: 1, 2 or 3 to go that many cells ahead, and L or R to turn left or right on the spot.
sheet-par-help = Par is the fewest that can do it, and a flag marks its last box.
sheet-answers-help = A small number on the board shows where the robot is after that command. Other routes may be as short.
sheet-machines = A machine works only when a Go ends on it.
twins-rules = Where there are two robots, both obey every command. One that cannot make a whole Go stays where it is, and the other still goes. A Go in which they would collide is not allowed. Each goal needs a robot, and either will do.
sheet-robot = The robot. Its pointed end is the front.
sheet-goal = The goal: stop on it, pointing the same way as its arrow.
sheet-goal-any = The goal: stop on it, pointing any way.
sheet-wall = Wall.
sheet-belt = Belt: stop on it, and it carries the robot along its arrow for free, and on along any belts that follow.
sheet-car = The car. Its pointed end is the front. It follows the five rules below.
sheet-kerb = Blocked.
sheet-only = This robot has only { $commands }.
sheet-no-route = There is no route.
sheet-car-task = Number the cells in the order in which the car cleans them.
sheet-cones-task = Draw as few cones as you can, so that the car cleans all the other road. A cone blocks its cell.
sheet-cleaned = Cells cleaned
common-slip-cone = a cone at { $cell }, by { $count ->
        [one] one student
       *[other] { $count } students
    }; better: none there
common-slip-no-cone = no cone at { $cell }, by { $count ->
        [one] one student
       *[other] { $count } students
    }; better: one there
count-graded = { $students ->
        [one] 1 student
       *[other] { $students } students
    } graded, from { $count ->
        [one] 1 hand-in
       *[other] { $count } hand-ins
    }.
count-graded-in-part = { $count ->
        [one] 1 of those hand-ins has
       *[other] { $count } of those hand-ins have
    } an answer that is not counted.
count-unusable = { $count ->
        [one] 1 code is
       *[other] { $count } codes are
    } not counted: damaged, or not for this pack.
count-links = { $count ->
        [one] 1 code is a link, not a hand-in
       *[other] { $count } codes are links, not hand-ins
    }.
count-without-a-code = { $count ->
        [one] 1 file or mail gave
       *[other] { $count } files or mails gave
    } no hand-in.
count-namesakes = { $count ->
        [one] 1 row has
       *[other] { $count } rows have
    } the same name as another, and may be someone else.
do-save-xlsx = Save for Excel
clear-grades-question = This moves every hand-in of this table to Recently removed, for { $days } days. Your own files and mail are not touched.
do-join-rows = These are one student
about-join-rows = Joins the rows that have this name
do-separate-rows = These are different students
about-separate-rows = Gives each device its own row again
do-remove-student = Remove from the table
about-remove-student = Takes out { $count ->
        [one] their hand-in
       *[other] their { $count } hand-ins
    }
dismiss = Dismiss
grading-is-help = This table shows par and answers, so your own later wins in this lesson count as assisted.
hand-ins-removed = { $count ->
        [one] One hand-in is
       *[other] { $count } hand-ins are
    } now in Recently removed, in the Workshop.
answers-no-longer-count = Students handed in answers to “{ $name }” as it was before, and those no longer count. They count again if you restore that version from Recently removed.
about-hand-in = Use this to send your results to a teacher
