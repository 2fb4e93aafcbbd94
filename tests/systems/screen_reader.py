"""Wins a level with machines from what AT-SPI reports alone. `scripts/other-systems screen-reader` runs it.

The board is learnt from the announcements of the reading keys. Everything is pressed through AT-SPI, while the
window sleeps.
"""

import json
import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PARBOT = sys.argv[1]
TILES = {
    "floor": ".", "wall": "#", "grate": "~", "parcel": "*", "switch": "o", "shut gate": "=", "open gate": "-",
    "left turntable": "L", "right turntable": "R",
    "belt north": "^", "belt east": ">", "belt south": "v", "belt west": "<",
}  # fmt: skip
heard = []
focused = []


def until(what, find):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.02)
    sys.exit(f"Never found {what}. The last words were {heard[-3:]}, and the focus was on {focused[-3:]}")


def hear(pattern, cause):
    heard.clear()
    cause()
    return until(pattern, lambda: re.search(pattern, "\n".join(heard)))


def key(name):
    return lambda: subprocess.run(["xdotool", "key", name], check=True)


def button(name):
    def find():
        def is_it(node):
            return node and node.getRole() == pyatspi.ROLE_PUSH_BUTTON and node.name.startswith(name)

        for program in pyatspi.Registry.getDesktop(0):
            program.clearCache()
            return pyatspi.findDescendant(program, is_it)

    return until(name, find)


def press(name):
    return lambda: button(name).queryAction().doAction(0)


def read_row(number):
    row = ""
    for stretch in hear(rf"Row {number}: (.*)\.", key("u"))[1].split(", "):
        what, count = re.fullmatch(r"(?:robot facing \w+ on )?(.*?)(?: (\d+) times)?", stretch).groups()
        row += ("." if what.startswith("goal") else TILES[what]) * int(count or 1)
    return row


def read_level():
    place = r"row (\d+), col (\d+), (\w+)"
    *poses, rows = hear(rf"Robot at {place}.*Goal at {place}.*A board of (\d+) rows", key("p")).groups()
    for number in range(int(poses[0]) - 1, 0, -1):
        hear(f"row {number},", key("i"))
    lines = [read_row(1)]
    for number in range(2, int(rows) + 1):
        hear(f"row {number},", key("k"))
        lines.append(read_row(number))
    pieces = "start: (row: {}, col: {}, facing: {}), goal: (row: {}, col: {}, facing: {})".format(*poses)
    return f'Puzzle(name: "Heard", map: {json.dumps(lines)}, {pieces})'


pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
pyatspi.Registry.registerEventListener(
    lambda event: event.detail1 and focused.append(event.source.name), "object:state-changed:focused"
)

button("Go 1")
solved = subprocess.run(
    [PARBOT, "solve", "--json", "-"], input=read_level(), text=True, capture_output=True, check=True
)
*commands, last = json.loads(solved.stdout)["commands"]

hear("Menu", press("Menu"))
key("Down")()
until("the focus in the menu", lambda: "Scorecard" in focused)
press("Close")()

said = ""
for command in commands:
    said += hear(rf"(?s){command}.*Robot at", press(command)).string
for machine in ["belts carry", "turntable turns", "picks up a parcel", "flips the gates"]:
    assert machine in said, f"{machine} was not announced"
print(hear(r"3 stars.*", press(last))[0])
