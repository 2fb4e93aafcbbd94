"""Programs for problem 1726 as learners write them. The argument is a mistake's name, or any other word."""

import sys
from collections import deque

SLIP = sys.argv[1]
STEPS = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}
if SLIP == "facing_numbers":
    STEPS = {1: (-1, 0), 2: (0, 1), 3: (1, 0), 4: (0, -1)}

Pose = tuple[int, ...]


def turns(a: int, b: int) -> int:
    (y, x), (v, u) = STEPS[a], STEPS[b]
    return 1 - (y * v + x * u)


def ahead(grid: list[list[str]], row: int, col: int, facing: int) -> list[Pose]:
    poses = []
    for cells in range(1, {"go_four": 5, "short_gos": 3}.get(SLIP, 4)):
        y, x = row + STEPS[facing][0] * cells, col + STEPS[facing][1] * cells
        if 1 <= y <= len(grid) and 1 <= x <= len(grid[0]) and grid[y - 1][x - 1] == "0":
            poses.append((y, x, facing))
        elif SLIP != "jumps_walls":
            break
    return poses


def by_poses(grid: list[list[str]], start: Pose, goal: Pose) -> int | None:
    distance = {start: 0}
    queue = deque([start])
    while queue:
        pose = queue.popleft()
        row, col, facing = pose
        if SLIP == "debug":
            print("at", row, col, facing)
        if pose == goal or (SLIP == "ignores_goal_facing" and pose[:2] == goal[:2]):
            return distance[pose]
        if SLIP == "adds_last_turns" and pose[:2] == goal[:2]:
            return distance[pose] + turns(facing, goal[2])
        for there in ahead(grid, row, col, facing):
            if there not in distance:
                cells = abs(there[0] - row) + abs(there[1] - col)
                distance[there] = distance[pose] + (cells if SLIP == "go_costs_cells" else 1)
                queue.append(there)
            elif SLIP == "stops_at_seen":
                break
        for other in STEPS:
            cost = min(turns(facing, other), 1) if SLIP == "u_turn_costs_one" else turns(facing, other)
            if SLIP == "skips_a_turn" and cost == 1 and (row, col, other) in distance:
                break
            if (row, col, other) not in distance and (cost == 1 or SLIP == "u_turn"):
                distance[row, col, other] = distance[pose] + cost
                queue.append((row, col, other))
    return None


def by_cells(grid: list[list[str]], start: Pose, goal: Pose) -> int | None:
    visited = {start[:2]}
    queue = deque([(*start, 0)])
    while queue:
        row, col, facing, count = queue.popleft()
        if (row, col) == goal[:2]:
            return count + turns(facing, goal[2])
        for other in STEPS:
            for there in ahead(grid, row, col, other):
                if there[:2] not in visited:
                    visited.add(there[:2])
                    queue.append((*there, count + turns(facing, other) + 1))
    return None


def main() -> None:
    with open("input.txt" if SLIP == "named_file" else 0) as source:
        # A trailing space or a blank line would break this.
        lines = [line.rstrip("\n").split(" ") for line in source]
    *grid, start, goal = lines[1:]
    if SLIP == "rows_and_columns_swapped":
        _, rows = map(int, lines[0])
        grid, start, goal = lines[1 : rows + 1], lines[rows + 1], lines[rows + 2]
    search = by_cells if SLIP == "marks_cells" else by_poses
    print("a warning", file=sys.stderr)
    print(search(grid, tuple(map(int, start)), tuple(map(int, goal))))


main()
