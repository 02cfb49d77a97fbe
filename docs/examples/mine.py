# An attempt at 19235, with one mistake in it. `monomino check` finds it.
import sys


def sink(lane, row, cols):
    while row < 5 and not any(lane[row + 1][col] for col in cols):
        row += 1
    return row


def fall(lane):
    for row in range(4, -1, -1):
        for block in set(lane[row]) - {0}:
            cols = [col for col in range(4) if lane[row][col] == block]
            to = sink(lane, row, cols)
            for col in cols:
                lane[row][col] = 0
                lane[to][col] = block


def play(lane, block, col, flat, upright):
    cols = [col, col + 1] if flat else [col]
    row = sink(lane, 1, cols)
    lane[row][col] = lane[row - upright][cols[-1]] = block
    points = 0
    if any(all(cells) for cells in lane):
        for cells in lane:
            if all(cells):
                cells[:] = [0] * 4
                points += 1
        fall(lane)
    while any(lane[1]):
        lane[:] = [[0] * 4] + lane[:5]
    return points


green, blue = ([[0] * 4 for _ in range(6)] for _ in range(2))
score = 0
for block in range(1, int(sys.stdin.readline()) + 1):
    t, x, y = map(int, sys.stdin.readline().split())
    score += play(green, block, y, t == 2, t == 3)
    score += play(blue, block, x, t == 3, t == 2)
print(score)
print(sum(cell != 0 for cells in green + blue for cell in cells))
