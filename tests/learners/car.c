/* Programs for problem 14503, by the judge's current wording. The argument is a mistake's name. */
#include <stdio.h>
#include <string.h>

enum { DIRTY, KERB, CLEAN };

static const char *slip;
static int room[50][50];
static const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

static int is(const char *name) { return strcmp(slip, name) == 0; }

static int flood(int y, int x) {
    if (room[y][x] != DIRTY) return 0;
    room[y][x] = CLEAN;
    return 1 + flood(y - 1, x) + flood(y + 1, x) + flood(y, x - 1) + flood(y, x + 1);
}

static int drive(int y, int x, int d) {
    int cleaned = 1;
    if (!is("start_not_cleaned")) room[y][x] = CLEAN;
    if (is("east_west_swapped")) d = (4 - d) % 4;
    while (room[y][x] != KERB) {
        if (room[y - 1][x] && room[y + 1][x] && room[y][x - 1] && room[y][x + 1]) {
            if (is("no_reverse_onto_clean") && room[y - dy[d]][x - dx[d]] != DIRTY) break;
            y -= dy[d];
            x -= dx[d];
            continue;
        }
        if (!is("looks_ahead_first") || room[y + dy[d]][x + dx[d]] != DIRTY) d = (d + (is("turns_right") ? 1 : 3)) % 4;
        if (room[y + dy[d]][x + dx[d]] != DIRTY) continue;
        y += dy[d];
        x += dx[d];
        room[y][x] = CLEAN;
        cleaned++;
    }
    return cleaned;
}

int main(int count, char **arguments) {
    int rows, cols, y, x, d;
    slip = arguments[count - 1];
    if (scanf("%d %d %d %d %d", &rows, &cols, &y, &x, &d) != 5) return 1;
    for (int cell = 0; cell < rows * cols; cell++)
        if (scanf("%d", &room[cell / cols][cell % cols]) != 1) return 1;
    printf("%d\n", is("flood_fill") ? flood(y, x) : drive(y, x, d));
}
