# Lists that are popped and inserted into. Blue is four lists of six.
import sys

input = sys.stdin.readline
green = [[0] * 4 for _ in range(6)]
blue = [[0] * 6 for _ in range(4)]
score = 0


def move_green(t, y):
    cols = [y, y + 1] if t == 2 else [y]
    x = 1
    while x + 1 < 6 and not any(green[x + 1][c] for c in cols):
        x += 1
    for c in cols:
        green[x][c] = 1
    if t == 3:
        green[x - 1][y] = 1  # mutation: x - 1 => x


def move_blue(t, x):
    rows = [x, x + 1] if t == 3 else [x]
    y = 1
    while y + 1 < 6 and not any(blue[r][y + 1] for r in rows):  # mutation: not any => not all
        y += 1
    for r in rows:
        blue[r][y] = 1
    if t == 2:
        blue[x][y - 1] = 1


def check_green():
    global score
    for x in range(2, 6):  # mutation second-row-waits: range(2, 6) => range(5, 1, -1)
        if sum(green[x]) == 4:
            green.pop(x)
            green.insert(0, [0] * 4)
            score += 1
    while sum(green[1]):
        green.pop()  # mutation: pop() => pop(2)
        green.insert(0, [0] * 4)


def check_blue():
    global score
    for y in range(2, 6):
        if all(row[y] for row in blue):
            for row in blue:
                del row[y]  # mutation: row[y] => row[-1]
                row.insert(0, 0)
            score += 1
    while any(row[1] for row in blue):
        for row in blue:
            row.pop()
            row.insert(0, 0)


for _ in range(int(input())):
    t, x, y = map(int, input().split())
    move_green(t, y)
    move_blue(t, x)
    check_green()
    check_blue()
print(score)
print(sum(map(sum, green)) + sum(map(sum, blue)))
# board: print(*(v for row in green + list(zip(*blue)) for v in row), sep="")
