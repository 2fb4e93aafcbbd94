"""Programs that hang, crash or flood their output. Each writes its own and two children's process ids to a file."""

import os
import subprocess
import sys
import time

HOW, NOTES = sys.argv[1:]
children = [subprocess.Popen(["sleep", "600"], start_new_session=leaves) for leaves in (False, sys.platform == "linux")]
with open(NOTES, "a") as notes:
    print(os.getpid(), *(child.pid for child in children), file=notes)

if HOW == "hang":
    time.sleep(600)
if HOW == "crash":
    raise IndexError("off the \x1b[2J board")
while HOW == "flood":
    print("9" * 100_000)
