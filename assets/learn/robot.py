import sys
from collections import deque

# A state is a row, a column and a facing.
State = tuple[int, int, int]
EAST, WEST, SOUTH, NORTH = 1, 2, 3, 4
# How far one cell ahead is, for each facing.
DOWN = {EAST: 0, WEST: 0, SOUTH: 1, NORTH: -1}
RIGHT = {EAST: 1, WEST: -1, SOUTH: 0, NORTH: 0}

# next(data) gives the next number of the input.
data = map(int, sys.stdin.read().split())
rows, cols = next(data), next(data)
floor = set()
for row in range(1, rows + 1):
    for col in range(1, cols + 1):
        if next(data) == 0:
            floor.add((row, col))
start = (next(data), next(data), next(data))
goal = (next(data), next(data), next(data))


# Lists the states that one command leads to.
def moves(state: State) -> list[State]:
    row, col, facing = state
    found = []
    for go in (1, 2, 3):
        r = row + go * DOWN[facing]
        c = col + go * RIGHT[facing]
        if (r, c) not in floor:
            break
        found.append((r, c, facing))
    if facing in (EAST, WEST):
        found.append((row, col, SOUTH))
        found.append((row, col, NORTH))
    else:
        found.append((row, col, EAST))
        found.append((row, col, WEST))
    return found


# A deque is a list with a fast front.
queue = deque([start])
steps = {start: 0}
while queue:
    state = queue.popleft()
    if state == goal:
        break
    for after in moves(state):
        if after in steps:
            continue
        steps[after] = steps[state] + 1
        queue.append(after)
print(steps[goal])
