# A flat domino is marked 2 on its left and 3 on its right, and any other tile is 1.
def can_go_down(board, r, c):
    if r == 5 or board[r + 1][c]:
        return False
    return not (board[r][c] == 2 and board[r + 1][c + 1])  # mutation: == 2 and => == 3 and c < 3 and


def go_down(board, r, c):
    while can_go_down(board, r, c):
        if board[r][c] == 2:
            board[r + 1][c + 1] = 3
            board[r][c + 1] = 0  # mutation: = 0 => = int(r == 4)
        board[r + 1][c] = board[r][c]
        board[r][c] = 0
        r += 1


def gravity(board):
    for r in reversed(range(5)):  # mutation: reversed(range(5)) => range(5)
        for c in range(4):  # mutation: range(4) => range(3)
            if board[r][c] in (1, 2):
                go_down(board, r, c)


def remove_full(board):
    removed = 0
    for r in range(6):  # mutation: range(6) => range(5)
        if 0 not in board[r]:
            board[r] = [0] * 4
            removed += 1
    return removed


def overflow(board):
    over = len([r for r in (0, 1) if any(board[r])])  # mutation push-one-row: (0, 1) => (1,)
    for _ in range(over):
        del board[-1]  # mutation: -1 => -2
        board.insert(0, [0] * 4)


def simulate(board, t, c):
    if t == 2:
        board[1][c], board[1][c + 1] = 2, 3
    else:
        board[1][c] = 1
    go_down(board, 1, c)
    if t == 3:
        board[0][c] = 1
        go_down(board, 0, c)
    total = 0
    while True:
        removed = remove_full(board)  # mutation push-before-clear: removed = remove_full(board) => overflow(board); removed = remove_full(board)
        if removed == 0:
            break
        total += removed
        gravity(board)  # mutation: gravity(board) => if removed == 1: gravity(board)
    overflow(board)
    return total


def main():
    green = [[0] * 4 for _ in range(6)]
    blue = [[0] * 4 for _ in range(6)]
    answer = 0
    for _ in range(int(input())):
        t, x, y = map(int, input().split())
        answer += simulate(green, t, y)
        answer += simulate(blue, {1: 1, 2: 3, 3: 2}[t], x)
    print(answer)
    print(48 - sum(row.count(0) for row in green + blue))
    # board: print(*(int(v > 0) for row in green + blue for v in row), sep="")


main()
