# A window that slides up a tall list.
n = int(input())
lanes, floors, score = [[[0] * 4 for _ in range(2 * n + 8)] for _ in range(2)], [0, 0], 0
for _ in range(n):
    t, x, y = map(int, input().split())
    for side, col, flat, tall in (0, y, t == 2, t == 3), (1, x, t == 3, t == 2):
        rows, at = lanes[side], floors[side] + 4
        while at > floors[side] and not rows[at - 1][col] and not rows[at - 1][col + flat]:
            at -= 1
        rows[at][col] = rows[at + tall][col + flat] = 1
        for full in (at + tall, at)[: 1 + tall]:  # mutation: [: 1 + tall] => [:1]
            if all(rows[full]):
                del rows[full]
                rows.append([0] * 4)
                score += 1
        while any(rows[floors[side] + 4]):  # mutation push-one-row: while => if
            floors[side] += 1
print(score)
print(sum(sum(map(sum, rows[floor : floor + 4])) for rows, floor in zip(lanes, floors)))
