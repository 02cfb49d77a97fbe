# Each phase returns a new board, which the caller keeps.
def stack(board, col, width, height):
    row = 6
    for r in range(6):  # mutation: range(6) => range(3, 6)
        if any(board[r][col:col + width]):  # mutation one-half-collides: col + width] => col + 1]
            row = r
            break
    for r in range(row - height, row):  # mutation: row - height => row - 1
        for c in range(col, col + width):
            board[r][c] = True
    return board


def without_full(board):
    kept = []
    for row in board:
        if not all(row):  # mutation: all(row) => all(row[:3])
            kept.append(row)
    gained = 6 - len(kept)
    for _ in range(gained):
        kept.insert(0, [False] * 4)  # mutation: insert(0, => insert(3,
    return kept, gained


def pushed(board):
    lines = 0
    if any(board[0]):  # mutation push-one-row: any(board[0]) => all(board[0])
        lines = 2
    elif any(board[1]):  # mutation: board[1]) => board[1][:2])
        lines = 1
    return [[False] * 4 for _ in range(lines)] + board[:6 - lines]  # mutation: board[:6 - lines] => board[lines:]


green = [[False] * 4 for _ in range(6)]
blue = [[False] * 4 for _ in range(6)]
answer = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    green = stack(green, y, 1 + (t == 2), 1 + (t == 3))
    blue = stack(blue, x, 1 + (t == 3), 1 + (t == 2))
    green, one = without_full(green)  # mutation green push-before-clear: without_full(green) => without_full(pushed(green))
    blue, other = without_full(blue)
    green = pushed(green)
    blue = pushed(blue)
    answer += one + other
print(answer)
print(sum(row.count(True) for row in green + blue))
# board: print(*(int(v) for row in green + blue for v in row), sep="")
