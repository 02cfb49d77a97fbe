# Two lists of lists, passed to a function for each phase.
import sys

input = sys.stdin.readline


def move(board, t, y):
    x = 0
    if t == 2:
        while x < 5 and not board[x + 1][y] and not board[x + 1][y + 1]:  # mutation one-half-collides: and not board[x + 1][y + 1] => and True
            x += 1
        board[x][y] = board[x][y + 1] = 1
    else:
        while x < 5 and not board[x + 1][y]:
            x += 1
        board[x][y] = 1
        if t == 3:
            board[x - 1][y] = 1  # mutation: x - 1 => x - 2


def shift(board, row):
    for i in range(row, 0, -1):  # mutation: range(row, 0, -1) => range(1, row + 1)
        for j in range(4):
            board[i][j] = board[i - 1][j]
    for j in range(4):  # mutation: range(4) => range(1, 4)
        board[0][j] = 0


def remove(board):
    global score
    for i in range(2, 6):  # mutation second-row-waits: range(2, 6) => range(5, 1, -1)
        if sum(board[i]) == 4:  # mutation: sum(board[i]) => sum(board[i][1:]) + 1
            score += 1
            shift(board, i)


def light(board):
    count = 0
    for i in range(2):
        if 1 in board[i]:  # mutation: 1 in board[i] => board[i][0]
            count += 1
    for _ in range(count):  # mutation: range(count) => range(count - 1)
        shift(board, 5)


green = [[0] * 4 for _ in range(6)]
blue = [[0] * 4 for _ in range(6)]
score = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    move(green, t, y)
    move(blue, [0, 1, 3, 2][t], x)
    remove(green)
    remove(blue)  # mutation blue push-before-clear: remove(blue) => light(blue); remove(blue)
    light(green)
    light(blue)
print(score)
print(sum(map(sum, green)) + sum(map(sum, blue)))
# board: print(*(v for row in green + blue for v in row), sep="")
