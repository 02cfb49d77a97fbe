# Two global arrays as the statement draws them, and a function for each step in each.
N = int(input())
green = [[0] * 4 for _ in range(6)]
blue = [[0] * 6 for _ in range(4)]
result = 0


def move_green(t, y):
    x = 1
    while x < 5:
        if green[x + 1][y] or (t == 2 and green[x + 1][y + 1]):  # mutation green one-half-collides: t == 2 and => t == 0 and
            break
        x += 1
    green[x][y] = 1
    if t == 2:
        green[x][y + 1] = 1
    elif t == 3:
        green[x - 1][y] = 1


def move_blue(t, x):
    y = 1
    while y < 5:
        if blue[x][y + 1] or (t == 3 and blue[x + 1][y + 1]):
            break
        y += 1
    blue[x][y] = 1
    if t == 3:
        blue[x + 1][y] = 1
    elif t == 2:
        blue[x][y - 1] = 1  # mutation blue: y - 1 => y - 2


def remove_green(line):
    for i in range(line, 0, -1):
        for j in range(4):
            green[i][j] = green[i - 1][j]
    green[0] = [0] * 4  # mutation green: [0] * 4 => green[1]


def remove_blue(line):
    for j in range(line, 0, -1):  # mutation blue: range(line, 0, -1) => range(1, line + 1)
        for i in range(4):
            blue[i][j] = blue[i][j - 1]
    for i in range(4):
        blue[i][0] = 0


def check_green():
    global result
    for i in range(2, 6):  # mutation green bottom-row-only: range(2, 6) => range(5, 6)
        if sum(green[i]) == 4:
            result += 1
            remove_green(i)
    for i in range(2):  # mutation green push-one-row: range(2) => range(1, 2)
        if sum(green[1]):
            remove_green(5)


def check_blue():
    global result
    for j in range(2, 6):  # mutation blue second-row-waits: range(2, 6) => range(5, 1, -1)
        if blue[0][j] + blue[1][j] + blue[2][j] + blue[3][j] == 4:
            result += 1  # mutation blue: += 1 => = 1
            remove_blue(j)
    for j in range(2):
        if any(blue[i][1] for i in range(4)):  # mutation blue push-needs-full-row: any( => all(
            remove_blue(5)


for _ in range(N):
    t, x, y = map(int, input().split())
    move_green(t, y)
    move_blue(t, x)
    check_green()
    check_blue()

print(result)
print(sum(map(sum, green)) + sum(map(sum, blue)))
# board: print(*sum(green, []), *(blue[i][j] for j in range(6) for i in range(4)), sep="")
