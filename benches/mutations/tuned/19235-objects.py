# Objects that main owns. A cell holds None, or the block that covers it.
class Block:
    def __init__(self, cols):
        self.cols = cols


class Lane:
    def __init__(self):
        self.grid = [[None] * 4 for _ in range(6)]
        self.score = 0

    def lowest(self, row, cols):
        while row < 5 and all(self.grid[row + 1][c] is None for c in cols):
            row += 1
        return row

    def add(self, cols):
        block, row = Block(cols), self.lowest(-1, cols)  # mutation one-half-collides: lowest(-1, cols) => lowest(-1, cols[-1:])
        for c in cols:
            self.grid[row][c] = block

    def gravity(self):
        for row in range(4, -1, -1):  # mutation: range(4, -1, -1) => range(4, 1, -1)
            for col in range(4):
                block = self.grid[row][col]
                if block and block.cols[0] == col:
                    to = self.lowest(row, block.cols)  # mutation: self.lowest(row, block.cols) => min(row + 1, self.lowest(row, block.cols))
                    for c in block.cols:
                        self.grid[row][c] = None
                        self.grid[to][c] = block

    def resolve(self):
        while True:
            full = [row for row in range(6) if all(self.grid[row])]
            if not full:
                break
            for row in full:  # mutation lower-row-first: in full => in full[-1:]
                self.grid[row] = [None] * 4
                self.score += 1
            self.gravity()

    def trim(self):
        extra = sum(any(row) for row in self.grid[:2])
        if extra:
            self.grid = [[None] * 4 for _ in range(extra)] + self.grid[:-extra]  # mutation: self.grid[:-extra] => self.grid[extra:]


def main():
    green, blue = Lane(), Lane()
    for _ in range(int(input())):
        t, x, y = map(int, input().split())
        for lane, at, flat, upright in (green, y, 2, 3), (blue, x, 3, 2):
            for _ in range(2 if t == upright else 1):
                lane.add([at, at + 1] if t == flat else [at])
            lane.resolve()
            lane.trim()
    print(green.score + blue.score)
    print(sum(cell is not None for row in green.grid + blue.grid for cell in row))
    # board: print(*(int(v is not None) for row in green.grid + blue.grid for v in row), sep="")


main()
