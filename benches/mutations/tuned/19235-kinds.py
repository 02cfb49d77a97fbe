# A cell holds 1, or 2 and 3 for the halves of a flat domino. Both lanes are in one list.
def bottom(b, r, cols):
    while r + 1 < 6:
        for c in cols:  # mutation one-half-collides: in cols => in cols[:1]
            if b[r + 1][c]:
                return r
        r += 1
    return r


def insert(b, kind, c):
    if kind == "flat":
        r = bottom(b, 0, [c, c + 1])
        b[r][c], b[r][c + 1] = 2, 3  # mutation cells-fall-singly: 2, 3 => 1, 1
    else:
        b[bottom(b, 0, [c])][c] = 1
        if kind == "tall":  # mutation: kind == "tall" => kind == "tall" and c
            b[bottom(b, 0, [c])][c] = 1


def erase(b):
    gained = 0
    for r in range(6):
        if 0 not in b[r]:
            b[r] = [0, 0, 0, 0]
            gained += 1  # mutation: gained += 1 => gained = 1
    return gained


def gravity(b):
    for r in range(4, -1, -1):  # mutation: range(4, -1, -1) => range(4, 1, -1)
        for c in range(4):  # mutation: range(4) => range(3)
            if b[r][c] == 1:
                b[r][c] = 0
                b[bottom(b, r, [c])][c] = 1
            elif b[r][c] == 2:
                b[r][c] = b[r][c + 1] = 0
                to = bottom(b, r, [c, c + 1])
                b[to][c], b[to][c + 1] = 2, 3


def press(b):
    while any(b[1]):  # mutation push-one-row: while => if
        del b[5]  # mutation: b[5] => b[4]
        b.insert(0, [0, 0, 0, 0])


def solve():
    boards = [[[0] * 4 for _ in range(6)] for _ in range(2)]
    total = 0
    for _ in range(int(input())):
        t, x, y = map(int, input().split())
        insert(boards[0], ["", "one", "flat", "tall"][t], y)
        insert(boards[1], ["", "one", "tall", "flat"][t], x)
        for b in boards:
            while True:
                gained = erase(b)  # mutation push-before-clear: gained = erase(b) => press(b); gained = erase(b)
                if gained == 0:
                    break
                total += gained
                gravity(b)
            press(b)
    print(total)
    print(sum(1 for b in boards for row in b for v in row if v))
    # board: print(*(int(v > 0) for b in boards for row in b for v in row), sep="")


solve()
