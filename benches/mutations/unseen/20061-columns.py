# A lane is four columns, each with its floor first.
def top(column):
    return max((h + 1 for h in range(6) if column[h]), default=0)  # mutation: range(6) => range(3)


def put(lane, cols, height):
    base = max(top(lane[c]) for c in cols)  # mutation one-half-collides: for c in cols => for c in cols[:1]
    for c in cols:
        for h in range(base, base + height):
            lane[c][h] = 1


def cut(lane, h):
    for column in lane:  # mutation: in lane => in lane[:3]
        del column[h]
        column.append(0)


def score(lane):
    got = 0
    for h in (3, 2, 1, 0):  # mutation second-row-waits: (3, 2, 1, 0) => (0, 1, 2, 3)
        if all(column[h] for column in lane):  # mutation: in lane) => in lane[1:])
            cut(lane, h)
            got += 1
    return got


def trim(lane):
    over = max(top(column) for column in lane) - 4  # mutation: - 4 => - 5
    for _ in range(over):  # mutation push-one-row: range(over) => range(over > 0)
        cut(lane, 0)  # mutation: lane, 0 => lane, 4


def solution():
    green = [[0] * 6 for _ in range(4)]
    blue = [[0] * 6 for _ in range(4)]
    answer = 0
    for _ in range(int(input())):
        t, x, y = map(int, input().split())
        put(green, [y, y + 1] if t == 2 else [y], 2 if t == 3 else 1)
        put(blue, [x, x + 1] if t == 3 else [x], 2 if t == 2 else 1)
        for lane in green, blue:
            answer += score(lane)  # mutation push-before-clear: answer += score(lane) => trim(lane); answer += score(lane)
            trim(lane)
    print(answer)
    print(sum(map(sum, green)) + sum(map(sum, blue)))  # mutation: map(sum, blue) => map(sum, green)
    # board: print(*(lane[c][h] for lane in (green, blue) for h in range(5, -1, -1) for c in range(4)), sep="")


solution()
