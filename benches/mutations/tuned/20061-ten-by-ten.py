# The statement's whole picture as one grid, with each lane written out by itself.
n = int(input())
grid = [[0] * 10 for _ in range(10)]
point = 0


def go_down(cells):
    while all(x + 1 < 10 and grid[x + 1][y] == 0 for x, y in cells):  # mutation green: x + 1 < 10 => x + 1 < 9
        cells = [(x + 1, y) for x, y in cells]
    for x, y in cells:
        grid[x][y] = 1


def go_right(cells):
    while all(y + 1 < 10 and grid[x][y + 1] == 0 for x, y in cells):  # mutation blue one-half-collides: in cells) => in cells[-1:])
        cells = [(x, y + 1) for x, y in cells]
    for x, y in cells:
        grid[x][y] = 1


def drop_row(row):
    for x in range(row, 3, -1):  # mutation green: range(row, 3, -1) => range(row, 4, -1)
        grid[x][:4] = grid[x - 1][:4] if x > 4 else [0] * 4


def drop_column(column):
    for y in range(column, 3, -1):
        for x in range(4):
            grid[x][y] = grid[x][y - 1]  # mutation blue: grid[x][y - 1] => grid[x][y - 2]


def green_turn():
    global point
    for x in range(6, 10):
        if sum(grid[x][:4]) == 4:  # mutation green: [:4]) == 4 => [:3]) == 3
            point += 1
            drop_row(x)
    while sum(grid[5][:4]):  # mutation green push-one-row: while => if
        drop_row(9)


def blue_turn():
    global point
    for y in range(6, 10):  # mutation blue: range(6, 10) => range(6, 9)
        if all(grid[x][y] for x in range(4)):
            point += 1
            drop_column(y)
    while any(grid[x][5] for x in range(4)):  # mutation blue: range(4) => range(1, 4)
        drop_column(9)


for _ in range(n):
    t, x, y = map(int, input().split())
    block = [(x, y)]
    if t == 2:
        block.append((x, y + 1))
    if t == 3:
        block.append((x + 1, y))
    go_down(block)  # mutation green: go_down(block) => green_turn(); go_down(block); go_right(block); blue_turn(); continue
    go_right(block)
    green_turn()
    blue_turn()
print(point)
print(sum(map(sum, grid)))
# board: print(*(grid[4 + i // 4][i % 4] for i in range(24)), *(grid[i % 4][4 + i // 4] for i in range(24)), sep="")
