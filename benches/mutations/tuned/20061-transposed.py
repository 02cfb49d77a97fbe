# Blue lies on its side, as in the statement's picture, and has its own functions.
import sys

input = sys.stdin.readline

green = [[0] * 4 for _ in range(6)]
blue = [[0] * 6 for _ in range(4)]
point = 0


def put_green(t, y):
    ys = [y, y + 1] if t == 2 else [y]
    x = 1
    while x < 5 and all(green[x + 1][j] == 0 for j in ys):  # mutation green: all( => any(
        x += 1
    for j in ys:
        green[x][j] = 1
    if t == 3:
        green[x - 1][y] = 1  # mutation green: x - 1 => x


def put_blue(t, x):
    xs = [x, x + 1] if t == 3 else [x]
    y = 1
    while y < 5 and all(blue[i][y + 1] == 0 for i in xs):  # mutation blue: y < 5 => y < 4
        y += 1
    for i in xs:
        blue[i][y] = 1
    if t == 2:
        blue[x][y - 1] = 1


def delete_row(x):
    for i in range(x, 0, -1):  # mutation green: x, 0, -1 => x, 2, -1
        green[i] = green[i - 1][:]
    green[0] = [0, 0, 0, 0]


def delete_column(y):
    for i in range(4):  # mutation blue: range(4) => range(3)
        for j in range(y, 0, -1):
            blue[i][j] = blue[i][j - 1]
        blue[i][0] = 0


def get_points():
    global point
    for k in range(2, 6):  # mutation second-row-waits: range(2, 6) => range(5, 1, -1)
        if sum(green[k]) == 4:
            delete_row(k)
            point += 1
        if sum(blue[i][k] for i in range(4)) == 4:
            delete_column(k)
            point += 1


def light_zone():
    for _ in range(2):  # mutation push-one-row: range(2) => range(1)
        if sum(green[1]) > 0:  # mutation green: > 0 => > 1
            delete_row(5)
        if sum(blue[i][1] for i in range(4)) > 0:
            delete_column(5)


for _ in range(int(input())):
    t, x, y = map(int, input().split())
    put_green(t, y)
    put_blue(t, x)
    get_points()  # mutation push-before-clear: get_points() => light_zone(); get_points()
    light_zone()
print(point)
print(sum(map(sum, green)) + sum(map(sum, blue)))
# board: print(*sum(green, []), *(blue[i][j] for j in range(6) for i in range(4)), sep="")
