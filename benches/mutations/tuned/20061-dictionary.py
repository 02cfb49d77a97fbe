# Both lanes are in one dictionary, and a clear builds the lane anew.
SHAPES = {1: [(0, 0)], 2: [(0, 0), (0, 1)], 3: [(0, 0), (1, 0)]}
lanes = {name: [[False] * 4 for _ in range(6)] for name in ("green", "blue")}


def fits(lane, shape, row, col):
    for dr, dc in shape:  # mutation one-half-collides: in shape => in shape[-1:]
        if row + dr > 5 or lane[row + dr][col + dc]:
            return False
    return True


def stack(name, shape, col):
    lane = lanes[name]
    row = 0
    while fits(lane, shape, row + 1, col):  # mutation: while fits => while row < 4 and fits
        row += 1
    for dr, dc in shape:
        lane[row + dr][col + dc] = True  # mutation: col + dc => col


def score(name):
    kept = []
    for line in lanes[name]:
        if not all(line):  # mutation: all(line) => all(line[:3])
            kept.append(line)
    gone = 6 - len(kept)
    for _ in range(gone):
        kept.insert(0, [False] * 4)  # mutation: insert(0, => insert(len(kept),
    lanes[name] = kept
    return gone


def special(name):
    lane = lanes[name]
    count = 0
    for row in range(2):  # mutation: range(2) => range(3)
        if True in lane[row]:  # mutation: lane[row] => lane[row][:3]
            count += 1
    lanes[name] = [[False] * 4 for _ in range(count)] + lane[:6 - count]  # mutation: lane[:6 - count] => lane[count:]


total = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    stack("green", SHAPES[t], y)
    stack("blue", [(c, r) for r, c in SHAPES[t]], x)
    for name in lanes:
        total += score(name)  # mutation push-before-clear: total += score(name) => special(name); total += score(name)
        special(name)
print(total)
print(sum(sum(line) for lane in lanes.values() for line in lane))
# board: print(*(int(v) for lane in lanes.values() for line in lane for v in line), sep="")
