import sys

# How far one cell ahead is, for each facing.
DOWN = (-1, 0, 1, 0)
RIGHT = (0, 1, 0, -1)

# next(data) gives the next number of the input.
data = map(int, sys.stdin.read().split())
rows, cols = next(data), next(data)
row, col = next(data), next(data)
facing = next(data)
road = set()
for r in range(rows):
    for c in range(cols):
        if next(data) == 0:
            road.add((r, c))

clean = set()
while True:
    clean.add((row, col))
    for _ in range(4):
        facing = (facing + 3) % 4
        r = row + DOWN[facing]
        c = col + RIGHT[facing]
        if (r, c) in road and (r, c) not in clean:
            break
    else:
        # No dirty road was found.
        r = row - DOWN[facing]
        c = col - RIGHT[facing]
        if (r, c) not in road:
            break
    row, col = r, c
print(len(clean))
