# Lists of characters, with blue kept as the statement draws it.
import sys

input = sys.stdin.readline
green = [["."] * 4 for _ in range(6)]
blue = [["."] * 6 for _ in range(4)]
score = 0


def move_green(cols, tall):
    r = 1
    while r < 5 and all(green[r + 1][c] == "." for c in cols):  # mutation: all( => any(
        r += 1
    for c in cols:
        green[r][c] = green[r - tall][c] = "#"


def move_blue(rows, wide):
    c = 1
    while c < 5 and all(blue[r][c + 1] == "." for r in rows):
        c += 1
    for r in rows:
        blue[r][c] = blue[r][c - wide] = "#"


def delete_blue(c):
    for r in range(4):  # mutation: range(4) => range(1, 4)
        del blue[r][c]
        blue[r].insert(0, ".")


def check():
    global score
    for r in range(2, 6):
        if "." not in green[r]:
            green[1 : r + 1] = green[:r]  # mutation: green[1 : r + 1] = green[:r] => green[r] = green[r - 1][:]
            green[0] = ["."] * 4
            score += 1
    for c in range(2, 6):  # mutation: range(2, 6) => range(2, 5)
        if all(row[c] == "#" for row in blue):
            delete_blue(c)
            score += 1


def special():
    for _ in range(sum("#" in row for row in green[:2])):  # mutation: "#" in row => row.count("#")
        green.pop()
        green.insert(0, ["."] * 4)
    for _ in range(sum(any(row[c] == "#" for row in blue) for c in (0, 1))):
        delete_blue(5)


for _ in range(int(input())):
    t, x, y = map(int, input().split())
    move_green([y, y + 1] if t == 2 else [y], t == 3)
    move_blue([x, x + 1] if t == 3 else [x], t == 2)
    check()
    special()
print(score)
print(sum(row.count("#") for row in green + blue))
# board: print(*(int(v == "#") for row in green + list(zip(*blue)) for v in row), sep="")
