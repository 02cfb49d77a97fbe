# A block is found again by its number, and moved as a group of cells.
import sys

input = sys.stdin.readline


def free(board, cells):
    return all(r < 6 and board[r][c] == 0 for r, c in cells)


def slide(board, cells, number):
    while free(board, [(r + 1, c) for r, c in cells]):  # mutation: in cells]) => in cells if c < 3 or r > 4 or len(cells) < 2])
        cells = [(r + 1, c) for r, c in cells]
    for r, c in cells:
        board[r][c] = number


def fall(board):
    for r in range(4, -1, -1):  # mutation: range(4, -1, -1) => range(3, -1, -1)
        groups = {}
        for c in range(4):
            if board[r][c]:
                groups.setdefault(board[r][c], []).append((r, c))  # mutation cells-fall-singly: (board[r][c], []) => ((board[r][c] * 4 + c) % 40009 + 1, [])
        board[r] = [0, 0, 0, 0]
        for number, cells in groups.items():
            slide(board, cells, number)


def full_rows(board):
    return [r for r in range(6) if all(board[r])]  # mutation lower-row-first: all(board[r])] => all(board[r])][-1:]


def step(board, t, c, number):
    shapes = {1: [(1, c)], 2: [(1, c), (1, c + 1)], 3: [(0, c), (1, c)]}
    slide(board, shapes[t], number)
    gained = 0
    while rows := full_rows(board):  # mutation no-cascade: while rows => if rows
        for r in rows:
            board[r] = [0, 0, 0, 0]
        gained += len(rows)  # mutation: len(rows) => len(rows) ** 2
        fall(board)
    for r in (0, 1):
        if any(board[1]):  # mutation: any(board[1]) => any(board[1][:3])
            board.pop()  # mutation: pop() => pop(4)
            board.insert(0, [0, 0, 0, 0])
    return gained


green = [[0] * 4 for _ in range(6)]
blue = [[0] * 4 for _ in range(6)]
total = 0
for i in range(int(input())):
    t, x, y = map(int, input().split())
    total += step(green, t, y, i + 1)
    total += step(blue, [0, 1, 3, 2][t], x, i + 1)  # mutation blue: [0, 1, 3, 2][t] => [0, 1, 3, 1][t]
print(total)
print(sum(v > 0 for row in green + blue for v in row))
# board: print("".join(str(int(v > 0)) for row in green + blue for v in row))
