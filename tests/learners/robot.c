/* Programs for problem 1726, written in other ways than robot.py's. The argument is a mistake's name. */
#include <stdio.h>
#include <string.h>

struct step { int y, x, d, cost; };

static const char *slip;
static int rows, cols, wall[102][102], seen[102][102][4], best[102][102];
static struct step queue[1 << 20];
static int head, tail;
/* The steps for each facing, clockwise from north. `compass` converts the judge's facing to an index in them. */
static const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1}, compass[] = {0, 1, 3, 2, 0};

static int is(const char *name) { return strcmp(slip, name) == 0; }
static int is_floor(int y, int x) { return y >= 1 && y <= rows && x >= 1 && x <= cols && !wall[y][x]; }
static int turns(int a, int b) { return a == b ? 0 : (a + b) % 2 ? 1 : 2; }

static void push(int y, int x, int d, int cost) {
    if (seen[y][x][d]) return;
    seen[y][x][d] = 1;
    queue[tail++] = (struct step){y, x, d, cost};
}

/* A mistaken search: it keeps one cost for each cell, whatever the facing, and revisits a cell only if cheaper. */
static int by_cells(struct step start, struct step goal) {
    int answer = 1 << 30;
    memset(best, 0x3f, sizeof best);
    best[start.y][start.x] = 0;
    for (queue[tail++] = start; head < tail; head++) {
        struct step at = queue[head];
        if (at.y == goal.y && at.x == goal.x && at.cost + turns(at.d, goal.d) < answer) answer = at.cost + turns(at.d, goal.d);
        for (int d = 0; d < 4; d++)
            for (int k = 1; k <= 3 && is_floor(at.y + dy[d] * k, at.x + dx[d] * k); k++) {
                struct step next = {at.y + dy[d] * k, at.x + dx[d] * k, d, at.cost + turns(at.d, d) + 1};
                if (next.cost >= best[next.y][next.x]) continue;
                best[next.y][next.x] = next.cost;
                queue[tail++] = next;
            }
    }
    return answer;
}

static int by_poses(struct step start, struct step goal) {
    for (push(start.y, start.x, start.d, 0); head < tail; head++) {
        struct step at = queue[head];
        if (at.y == goal.y && at.x == goal.x && (at.d == goal.d || is("ignores_goal_facing"))) return at.cost;
        int skips = is("skips_a_turn") && seen[at.y][at.x][(at.d + 1) % 4];
        push(at.y, at.x, (at.d + 1) % 4, at.cost + 1);
        if (!skips) push(at.y, at.x, (at.d + 3) % 4, at.cost + 1);
        if (is("u_turn_costs_one")) push(at.y, at.x, (at.d + 2) % 4, at.cost + 1);
        if (is("u_turn")) push(at.y, at.x, (at.d + 2) % 4, at.cost + 2);
        for (int k = 1; k <= (is("short_gos") ? 2 : 3); k++) {
            int y = at.y + dy[at.d] * k, x = at.x + dx[at.d] * k;
            if (!is_floor(y, x) && is("jumps_walls")) continue;
            if (!is_floor(y, x) || (seen[y][x][at.d] && is("stops_at_seen"))) break;
            push(y, x, at.d, at.cost + (is("go_costs_cells") ? k : 1));
        }
    }
    return -1;
}

static struct step read_pose(void) {
    struct step pose = {0};
    if (scanf("%d %d %d", &pose.y, &pose.x, &pose.d) != 3) return pose;
    /* This mistake takes 3 for north and 4 for south. */
    pose.d = compass[is("facing_numbers") && pose.d >= 3 ? 7 - pose.d : pose.d];
    return pose;
}

int main(int count, char **arguments) {
    slip = arguments[count - 1];
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    if (is("rows_and_columns_swapped")) {
        int first = rows;
        rows = cols;
        cols = first;
    }
    for (int y = 1; y <= rows; y++)
        for (int x = 1; x <= cols; x++)
            if (scanf("%d", &wall[y][x]) != 1) return 1;
    struct step start = read_pose(), goal = read_pose();
    if (is("small_array") && rows > 50) rows = 50;
    while (is("endless_loop") && start.y == goal.y && start.x == goal.x) fflush(stdout);
    int answer = is("marks_cells") ? by_cells(start, goal) : by_poses(start, goal);
    printf("%d\n", is("small_infinity") && answer > 9999 ? 9999 : answer);
}
