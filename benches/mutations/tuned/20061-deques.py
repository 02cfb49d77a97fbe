# A dictionary of deques of booleans, with blue mirrored.
from collections import deque

boards = {name: deque([False] * 4 for _ in range(6)) for name in ("green", "blue")}


def place(board, cells):
    depth = 0
    while all(depth + r < 5 and not board[depth + r + 1][c] for r, c in cells):  # mutation: all( => any(
        depth += 1
    for r, c in cells:
        board[depth + r][c] = True


def score(board):
    full = [row for row in board if all(row)]
    for row in full:
        board.remove(row)
        board.appendleft([False] * 4)  # mutation: appendleft => append
    return len(full)


def spill(board):
    for row in (1, 1):  # mutation push-one-row: (1, 1) => (1, 0)
        if any(board[row]):  # mutation: board[row] => board[row][1:]
            board.pop()
            board.appendleft([False] * 4)  # mutation: [False] * 4 => board[0]


total = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    dx, dy = t == 3, t == 2
    place(boards["green"], [(0, y), (dx, y + dy)])
    place(boards["blue"], [(0, 3 - x), (dy, 3 - x - dx)])
    for board in boards.values():
        total += score(board)
        spill(board)
print(total)
print(sum(sum(row) for board in boards.values() for row in board))
# board: print(*(int(v) for row in list(boards["green"]) + [r[::-1] for r in boards["blue"]] for v in row), sep="")
