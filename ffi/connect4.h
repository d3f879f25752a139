// Returns the cells that the side to move can play in Connect Four on 6 rows and 7 columns: the
// lowest free cell of each column. If there are none, the board is full. It does not check whether
// the game is already won. After playing one bit, the new own is other, and the new other is own |
// bit.
static inline uint64_t gridrules_connect4_moves(uint64_t own, uint64_t other) {
    const uint64_t bottom_row = 0x3F800000000;
    return ((own | other) >> 7 | bottom_row) & ~(own | other);
}

// Returns the cells of a column, or 0 if col is not from 0 to 6. Its one cell that is also among
// the moves is where a piece would land.
static inline uint64_t gridrules_connect4_column(int32_t col) {
    // A product, because a branch would slow a search down.
    const uint64_t first_column = 0x810204081, is_on_board = col >= 0 && col < 7;
    return (is_on_board * first_column) << (col & 63);
}

// Returns 1 if one player's pieces include four in a row, and otherwise 0. After a move, pass
// other.
static inline int gridrules_connect4_has_four(uint64_t pieces) {
    // Shifts by 1, 6, 7 and 8 step along the four directions. A line that is not vertical is marked
    // in its leftmost column. That must be one of the first four, or the line wraps round the edge.
    const uint64_t left = 0x78F1E3C78F;
    uint64_t across = pieces & pieces >> 1, rising = pieces & pieces >> 6;
    uint64_t down = pieces & pieces >> 7, falling = pieces & pieces >> 8;
    uint64_t lines = (across & across >> 2) | (rising & rising >> 12) >> 3;
    return (((lines | (falling & falling >> 16)) & left) | (down & down >> 14)) != 0;
}

// Returns own's threats: the free cells, playable now or not, that would give own four in a row.
// Swap the arguments to get the opponent's.
static inline uint64_t gridrules_connect4_threats(uint64_t own, uint64_t other) {
    const uint64_t board = 0x3FFFFFFFFFF, left = 0x78F1E3C78F, right = 0x3C78F1E3C78;
    const uint64_t starts[3] = {left, right, left};
    const int steps[3] = {1, 6, 8};
    uint64_t found = own >> 7 & own >> 14 & own >> 21;
    for (int i = 0; i < 3; i++) {
        // A line's four cells, each shifted to where the line starts.
        const int step = steps[i];
        uint64_t a = own, b = own >> step, c = own >> 2 * step, d = own >> 3 * step;
        uint64_t first_two = a & b & starts[i], last_two = c & d & starts[i];
        found |= (b & last_two) | (a & last_two) << step;
        found |= (first_two & d) << 2 * step | (first_two & c) << 3 * step;
    }
    return found & board & ~(own | other);
}
