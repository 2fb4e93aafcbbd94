# Changes to the user's files, Recently removed, Export and Import.

deed-create-pack = making the pack “{ $name }”
deed-describe-pack = the change to the title and rules of “{ $name }”
deed-remove-pack = removing the pack “{ $name }”
deed-add = adding “{ $name }”
deed-move = moving “{ $name }” to another pack
deed-reorder = moving “{ $name }” in the order
deed-rename = renaming “{ $name }”
deed-duplicate = duplicating “{ $name }”
deed-delete = deleting “{ $name }”
nothing-changed = Nothing was changed. { $file }: { $cause }.
changed-since = { $file } has been changed since then, so everything is left as it is.
not-written = Could not save { $file }, so nothing was changed: { $cause }
not-kept = Nothing was changed, since no copy could be kept in Recently removed: { $cause }.
picker-too-late = The browser would not show its file dialog, since the game was busy. Try once more.
not-shared = The file was not sent. Try Copy as text, or open this page in your usual browser.
without-a-copy-question = { $why } If you go on without a copy, what is removed or replaced cannot be brought back later.
without-a-copy = Go on without a copy
do-send-file = Send to an app
copy-as-text = Copy as text
cannot-save-here = This browser cannot save files
cannot-save-here-help = Parbot is open inside another app, so { $file } is not saved. You can copy it as text and paste that into a note or a message. Paste, in the Workshop, opens such a text again.
not-exported = The export could not be made: { $cause }
too-much-to-copy = There is too much to copy. Save a backup, and import that in the app.
left-out-of-the-export = { $count ->
        [one] One file is
       *[other] { $count } files are
    } left out of the export
left-out-help = Everything else is exported. Here is what is left out, and why:
import-name-question = You hand in as “{ $own }”. This import is from another profile, which hands in as “{ $other }”. Use its name only if that is you.
use-that-name = That is me
keep-mine = Keep mine
do-keep-safe = Keep my progress safe
do-install = Install the app
save-a-backup = Save a backup
backup-help = A backup is one file with all your results and levels. Import, in the Workshop, brings them back on any device.
install-help = Or install Parbot as an app, whose results the browser keeps.
install-on-ios-help = Or make Parbot an app, which keeps its results: choose Copy for the app, then Share and Add to Home Screen in the browser. Open the app, and choose Paste.
copy-for-the-app = Copy for the app
bring-progress-question = The app does not share the browser's results. If you chose Copy for the app there, Paste brings them all here.
start-afresh = Start fresh
two-sentences = { $first } { $second }
pack-made-with-it = The level is now in your new pack, “{ $pack }”.
other-files-stay = Your other files, such as { $file }, stay in its folder.
made-a-ron-copy = { $file } is your own file and stays as it is, so Parbot made a copy of its level.
undid = Undid { $deed }.
redid = Redid { $deed }.
do-recently-removed = Recently removed
removed-help = Whatever you remove or save over is kept here for { $days } days.
nothing-removed = There is nothing here now.
removed-things = Removed
earlier-versions = Earlier versions
a-level = Level
a-pack = Pack
a-cover = Title, rules and order
restore = Restore
restored = “{ $name }” is back in the Workshop.
restored-beside = The earlier “{ $name }” is back in the Workshop. Any newer one is still there too.
delete-for-good = Delete for good
delete-named-for-good = Delete { $name } for good
delete-for-good-question = This deletes the copy of “{ $name }”. It cannot be brought back.
just-now = just now
minutes-ago = { $count ->
        [one] a minute
       *[other] { $count } minutes
    } ago
hours-ago = { $count ->
        [one] an hour
       *[other] { $count } hours
    } ago
days-ago = { $count ->
        [one] a day
       *[other] { $count } days
    } ago
save-beside-question = { $file } is not a level that Parbot can read, so it is left as it is. Save your level beside it, as { $other }?
some-hand-ins = { $count ->
        [one] Hand-in
       *[other] { $count } hand-ins
    }
restored-to-the-table = “{ $name }” is back in the table of its pack.
what-an-export-holds = The export is your own backup, and is not for handing out: it has your levels, results, settings and any grades. Recently removed is not in it.
