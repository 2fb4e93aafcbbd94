import sys
from collections import deque
from collections.abc import Iterator

State = tuple[int, int, int]
EAST, WEST, SOUTH, NORTH = 1, 2, 3, 4
DOWN = {EAST: 0, WEST: 0, SOUTH: 1, NORTH: -1}
RIGHT = {EAST: 1, WEST: -1, SOUTH: 0, NORTH: 0}

data = map(int, sys.stdin.read().split())
rows, cols = next(data), next(data)
floor = set()
for row in range(1, rows + 1):
    for col in range(1, cols + 1):
        if next(data) == 0:
            floor.add((row, col))
start = (next(data), next(data), next(data))
goal = (next(data), next(data), next(data))


def moves(state: State) -> Iterator[State]:
    row, col, facing = state
    for go in (1, 2, 3):
        r = row + go * DOWN[facing]
        c = col + go * RIGHT[facing]
        if (r, c) not in floor:
            break
        yield (r, c, facing)
    if facing in (EAST, WEST):
        yield (row, col, SOUTH)
        yield (row, col, NORTH)
    else:
        yield (row, col, EAST)
        yield (row, col, WEST)


queue = deque([start])
steps = {start: 0}
while queue:
    state = queue.popleft()
    for after in moves(state):
        if after in steps:
            continue
        steps[after] = steps[state] + 1
        queue.append(after)
print(steps[goal])
