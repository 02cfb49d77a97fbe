# Blocks have numbers, and everything falls one row at a time until nothing can.
from sys import stdin


class Area:
    def __init__(self):
        self.cells = [[0] * 4 for _ in range(6)]
        self.score = 0

    def spots(self, number):
        return [(r, c) for r in range(6) for c in range(4) if self.cells[r][c] == number]

    def lower(self, number):
        spots = self.spots(number)
        for r, c in spots:  # mutation: in spots => in spots[-1:]
            if r == 5 or self.cells[r + 1][c] not in (0, number):
                return False
        for r, c in spots:
            self.cells[r][c] = 0
        for r, c in spots:  # mutation: in spots => in spots[:1]
            self.cells[r + 1][c] = number
        return True

    def enter(self, number, spots):
        for r, c in spots:
            self.cells[r][c] = number
        while self.lower(number):  # mutation: self.lower(number) => self.lower(number) and self.spots(number)[-1][0] < 4 + number % 2
            pass

    def burst(self):
        count = 0
        for r in range(2, 6):  # mutation: range(2, 6) => range(3, 6)
            if min(self.cells[r]) > 0:
                self.cells[r] = [0] * 4  # mutation: [0] * 4 => [0] * 3 + self.cells[r][3:]
                count += 1
        self.score += count
        return count

    def collapse(self):
        for r in range(4, -1, -1):  # mutation: range(4, -1, -1) => range(4, 2, -1)
            for number in set(self.cells[r]) - {0}:
                while self.lower(number):  # mutation: while => if
                    pass

    def crop(self):
        while max(self.cells[1]) > 0:  # mutation: max(self.cells[1]) => max(self.cells[1][1:])
            self.cells.pop()
            self.cells.insert(0, [0] * 4)

    def turn(self, number, spots):
        self.enter(number, spots)
        while self.burst():  # mutation push-before-clear: while self.burst() => while self.crop() or self.burst()
            self.collapse()
        self.crop()


green, blue = Area(), Area()
for number in range(1, int(stdin.readline()) + 1):
    t, x, y = map(int, stdin.readline().split())
    green.turn(number, [(1, y), (1 - (t == 3), y + (t == 2))])
    blue.turn(number, [(1, x), (1 - (t == 2), x + (t == 3))])
print(green.score + blue.score)
print(sum(v > 0 for row in green.cells + blue.cells for v in row))
# board: print(*(int(v > 0) for row in green.cells + blue.cells for v in row), sep="")
