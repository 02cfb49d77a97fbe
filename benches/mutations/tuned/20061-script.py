# No functions at all. Each lane has ten rows, of which the first four stand for the red board.
n = int(input())
boards = [[[False] * 4 for _ in range(10)] for _ in range(2)]
score = 0
for _ in range(n):
    t, x, y = map(int, input().split())
    block = [(x, y), (x + (t == 3), y + (t == 2))]
    for side in range(2):
        board = boards[side]
        cells = [(c, r) for r, c in block] if side else block
        step = 0
        while all(r + step < 9 and not board[r + step + 1][c] for r, c in cells):  # mutation: < 9 => < 8 + side
            step += 1
        for r, c in cells:
            board[r + step][c] = True

        r = 9
        while r >= 6:  # mutation: r >= 6 => r > 6
            if all(board[r]):
                score += 1
                for k in range(r, 3, -1):  # mutation: range(r, 3, -1) => range(r, 5, -1)
                    for c in range(4):
                        board[k][c] = board[k - 1][c]
            else:
                r -= 1

        count = 0
        for r in (4, 5):
            if any(board[r]):
                count += 1  # mutation push-one-row: count += 1 => count = 1
        for _ in range(count):
            for k in range(9, 3, -1):
                for c in range(4):  # mutation: range(4) => range(3)
                    board[k][c] = board[k - 1][c]
print(score)
print(sum(sum(row) for board in boards for row in board))
# board: print(*(int(v) for board in boards for row in board[4:] for v in row), sep="")
