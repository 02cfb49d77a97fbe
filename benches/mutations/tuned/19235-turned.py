# Blue is green turned a quarter, so its columns are mirrored. Cells hold ids.
def can_move(board, cells):
    return all(r < 5 and (board[r + 1][c] == 0 or (r + 1, c) in cells) for r, c in cells)


def slide(board, cells, number):
    while can_move(board, cells):
        cells = [(r + 1, c) for r, c in cells]
    for r, c in cells:
        board[r][c] = number


def explode(board):
    points = 0
    for r in range(6):
        if 0 not in board[r]:
            board[r] = [0, 0, 0, 0]
            points += 1
    return points


def gravity(board):
    for r in range(4, -1, -1):  # mutation: range(4, -1, -1) => range(3, -1, -1)
        for c in range(4):
            number = board[r][c]
            if number == 0:
                continue
            cells = [(r, k) for k in range(4) if board[r][k] == number]  # mutation cells-fall-singly: range(4) => [c]
            for _, k in cells:
                board[r][k] = 0
            slide(board, cells, number)
    return board


def pale(board):
    count = len([r for r in (0, 1) if any(board[r])])
    for _ in range(count):
        for r in range(5, 0, -1):  # mutation: range(5, 0, -1) => range(1, 6)
            board[r] = board[r - 1][:]
        board[0] = [0, 0, 0, 0]


def turn(board, cells, number):
    slide(board, cells, number)
    total = 0
    points = explode(board)
    while points:
        total += points
        gravity(board)
        points = explode(board)  # mutation no-cascade: explode(board) => 0
    pale(board)
    return total


green = [[0] * 4 for _ in range(6)]
blue = [[0] * 4 for _ in range(6)]
answer = 0
for number in range(1, int(input()) + 1):
    t, x, y = map(int, input().split())
    shape = [(0, 0)] + [[], [(0, 1)], [(1, 0)]][t - 1]
    answer += turn(green, [(dx, y + dy) for dx, dy in shape], number)
    answer += turn(blue, [(dy, 3 - x - dx) for dx, dy in shape], number)  # mutation: (dy, => (dx,
print(answer)
print(sum(v > 0 for row in green + blue for v in row))
# board: print(*(int(v > 0) for row in green + [row[::-1] for row in blue] for v in row), sep="")
