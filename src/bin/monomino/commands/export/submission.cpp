// A lane is an integer with four bits for each row. The floor is the lowest row, so `>> 4` moves
// a tile down. Rows 4 and 5 are the light zone. The blue lane is the green one on its side.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

using Bits = std::uint32_t;
constexpr Bits ROW = 4, FLOOR = 0xF, LEFT_COLUMN = 0x111111;

// A block on the floor of a lane.
struct Piece {
    Bits cells;    // Its tiles.
    Bits links;    // The left half, if it is a flat domino.
    Bits columns;  // Every cell that it falls through.
    Bits height;   // The bits in the rows that it covers.

    Piece at(int column) const { return {cells << column, links << column, columns << column, height}; }
};

constexpr Piece SINGLE{0x01, 0, LEFT_COLUMN, ROW};
constexpr Piece FLAT{0x03, 1, LEFT_COLUMN * 3, ROW};
constexpr Piece UPRIGHT{0x11, 0, LEFT_COLUMN, 2 * ROW};

// For each set of tiles in rows 0 to 3, the bits in the rows up to the highest of them.
static std::uint8_t heightOf[1 << 4 * ROW];

struct Lane {
    Bits cells = 0;  // Set where there is a tile.
    Bits links = 0;  // Set where a tile is the left half of a flat domino.

    // Plays one block, and returns the points that it scores.
    [[gnu::always_inline]] int play(const Piece& piece) {
        // It lands just above the highest tile in its columns.
        Bits place = heightOf[cells & piece.columns];
        cells |= piece.cells << place;
        if (PROBLEM == 19235) links |= piece.links << place;

        // A block that fills a row leaves the light zone by that, so only others push rows out.
        if (!fullRows()) {
            Bits top = place + piece.height;
            moveDown((top > 4 * ROW ? top : 4 * ROW) - 4 * ROW, 0);
            return 0;
        }
        int points = 0;
        while (Bits full = fullRows()) {
            // At most two rows are full at once, and they are neighbours.
            int rows = 1 + ((full & full >> ROW) != 0);
            moveDown(rows * ROW, (full - 1) & ~full);
            points += rows;
            if (PROBLEM == 20061) break;
            while (fallOneRow()) {}
        }
        return points;
    }

    // The leftmost cell of every full row.
    Bits fullRows() const {
        Bits pairs = cells & cells >> 1;
        return pairs & pairs >> 2 & LEFT_COLUMN;
    }

    // Moves all but the bits that `stay` down. What lands on those, or passes the floor, is gone.
    void moveDown(Bits distance, Bits stay) {
        cells = (cells & stay) | (cells >> distance & ~stay);
        if (PROBLEM == 19235) links = (links & stay) | (links >> distance & ~stay);
    }

    // Moves every block with nothing under it down a row, and says whether there was one.
    bool fallOneRow() {
        Bits standing = cells & (cells << ROW | FLOOR);
        // Either half of a flat domino holds the other up.
        Bits held = standing | (standing & links) << 1 | (standing >> 1 & links);
        Bits falling = cells & ~held;
        cells = held | falling >> ROW;
        links = (links & held) | (links & falling) >> ROW;
        return falling != 0;
    }
};

// Reads the blocks. Every number in them is one digit, so this is far faster than scanf.
struct Input {
    const char *next = nullptr, *end = nullptr;

    // The next block's code: two bits each of `t`, `x` and `y`.
    [[gnu::always_inline]] int block() {
        static char buffer[1 << 15];
        // Nearly always the text is one line break and `t x y`.
        if (end - next >= 6 && (next[1] & next[3] & next[5] & '0') == '0') {
            next += 6;
            return (next[-5] & 3) << 4 | (next[-3] & 3) << 2 | (next[-1] & 3);
        }
        int code = 0;
        // `t` is never 0, so a code is whole from 16 up.
        for (; code < 16; next++) {
            if (next == end) {
                next = buffer;
                end = buffer + std::fread(buffer, 1, sizeof buffer, stdin);
                if (next == end) std::exit(1);
            }
            if (*next >= '0') code = code << 2 | (*next & 3);
        }
        return code;
    }
};

int main() {
    for (Bits bits = 4 * ROW; bits > 0; bits -= ROW) std::memset(heightOf + 1, bits, (1 << bits) - 1);

    // A block's piece in each lane, by its code. A branch on `t` would often be guessed wrong.
    static Piece inGreen[64], inBlue[64];
    for (int code = 16; code < 64; code++) {
        int t = code >> 4, x = code >> 2 & 3, y = code & 3;
        inGreen[code] = (t == 1 ? SINGLE : t == 2 ? FLAT : UPRIGHT).at(y);
        inBlue[code] = (t == 1 ? SINGLE : t == 2 ? UPRIGHT : FLAT).at(x);
    }

    long long count, score = 0;
    if (std::scanf("%lld", &count) != 1) return 1;
    Input input;
    Lane green, blue;
    for (long long left = count; left > 0; left--) {
        int code = input.block();
        score += green.play(inGreen[code]) + blue.play(inBlue[code]);
    }
    std::printf("%lld\n%d\n", score, __builtin_popcount(green.cells) + __builtin_popcount(blue.cells));
}
