// Adds a better move to a game that was resigned, and prints the game with its variation as PGN.
#include "gridrules.h"
#include <stdio.h>
#include <string.h>

int main(void) {
    const char *sgf = "(;GM[4]PB[Ann]PW[Bo]RE[B+R];B[hh];W[aa])";
    gridrules_archive *archive = NULL;
    gridrules_tree *tree = NULL;
    gridrules_node played = {.struct_size = sizeof played};
    gridrules_error error;
    int32_t last = 0, better = 0, i9 = 6 * 15 + 8;
    char pgn[1024];
    size_t len = 0;

    int failed = gridrules_archive_open(sgf, strlen(sgf), NULL, &archive, &error) ||
                 gridrules_archive_tree(archive, 0, &tree, &error) ||
                 gridrules_tree_last(tree, &last, &error) ||
                 gridrules_tree_node(tree, last, &played, &error) ||
                 gridrules_tree_set_mark(tree, last, GRIDRULES_MARK_VERY_BAD, &error) ||
                 gridrules_tree_add(tree, played.parent, i9, &better, &error) ||
                 gridrules_tree_set_comment(tree, better, "Stay close.", &error) ||
                 gridrules_tree_write_record(tree, GRIDRULES_PGN, pgn, sizeof pgn, &len, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("%s", pgn);

    gridrules_tree_free(tree);
    gridrules_archive_free(archive);
    return failed;
}
