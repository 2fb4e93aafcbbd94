// A program for problem 1726 that marks cells, with Dijkstra's algorithm.
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int DY[] = {0, 0, 0, 1, -1}, DX[] = {0, 1, -1, 0, 0};
int open_cell[102][102], best[102][102];

int turns(int a, int b) { return 1 - DY[a] * DY[b] - DX[a] * DX[b]; }

int main() {
    int rows, cols, wall, y, x, d, goal_y, goal_x, goal_d;
    cin >> rows >> cols;
    for (y = 1; y <= rows; y++)
        for (x = 1; x <= cols; x++) {
            cin >> wall;
            open_cell[y][x] = !wall;
            best[y][x] = 1 << 30;
        }
    cin >> y >> x >> d >> goal_y >> goal_x >> goal_d;
    using Entry = tuple<int, int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[y][x] = 0;
    for (heap.push({0, y, x, d});;) {
        auto [cost, y, x, d] = heap.top();
        heap.pop();
        if (y == goal_y && x == goal_x) {
            cout << cost + turns(d, goal_d) << endl;
            return 0;
        }
        for (int e = 1; e <= 4; e++)
            for (int k = 1; k <= 3 && open_cell[y + DY[e] * k][x + DX[e] * k]; k++) {
                int v = y + DY[e] * k, u = x + DX[e] * k, next = cost + turns(d, e) + 1;
                if (next >= best[v][u]) continue;
                best[v][u] = next;
                heap.push({next, v, u, e});
            }
    }
}
