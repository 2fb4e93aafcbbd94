"""Programs for problem 14503 as learners write them. The argument is a mistake's name, or any other word."""

import sys

SLIP = sys.argv[1]
DOWN = [-1, 0, 1, 0]
RIGHT = [0, -1, 0, 1] if SLIP == "east_west_swapped" else [0, 1, 0, -1]

rows, _ = map(int, input().split())
start = tuple(map(int, input().split()))
room = [list(map(int, input().split())) for _ in range(rows)]


def move(row: int, col: int, facing: int) -> tuple[int, int, int] | None:
    for _ in range(4):
        if SLIP != "looks_ahead_first":
            facing = (facing + (1 if SLIP == "turns_right" else 3)) % 4
        if room[row + DOWN[facing]][col + RIGHT[facing]] == 0:
            room[row + DOWN[facing]][col + RIGHT[facing]] = 2
            return row + DOWN[facing], col + RIGHT[facing], facing
        if SLIP == "looks_ahead_first":
            facing = (facing + 3) % 4
    row, col = row - DOWN[facing], col - RIGHT[facing]
    return None if room[row][col] == 1 or SLIP == "no_reverse_onto_clean" else (row, col, facing)


def recurse(pose: tuple[int, int, int] | None) -> None:
    if pose or SLIP == "recurses_for_ever":
        recurse(pose and move(*pose))


def flood(row: int, col: int) -> None:
    for down, right in zip(DOWN, RIGHT):
        if room[row + down][col + right] == 0:
            room[row + down][col + right] = 2
            flood(row + down, col + right)


if SLIP != "start_not_cleaned":
    room[start[0]][start[1]] = 2
if SLIP == "flood_fill":
    flood(start[0], start[1])
elif SLIP in ("recursion_limit", "recurses_for_ever"):
    recurse(start)
else:
    pose = start
    while pose:
        pose = move(*pose)
print(sum(line.count(2) for line in room))
