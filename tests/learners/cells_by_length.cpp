// A program for problem 1726 that marks cells, in a way that no model copies: it tries Go 1 in every direction,
// then Go 2, and then Go 3.
#include <iostream>
#include <queue>
using namespace std;

struct Robot { int y, x, d, cost; };
const int DY[] = {0, 0, 0, 1, -1}, DX[] = {0, 1, -1, 0, 0};
bool is_open[102][102], visited[102][102];

int turns(int a, int b) { return 1 - DY[a] * DY[b] - DX[a] * DX[b]; }

int main() {
    int rows, cols, wall;
    cin >> rows >> cols;
    for (int y = 1; y <= rows; y++)
        for (int x = 1; x <= cols; x++) is_open[y][x] = cin >> wall && wall == 0;
    Robot at{}, goal{};
    cin >> at.y >> at.x >> at.d >> goal.y >> goal.x >> goal.d;
    queue<Robot> waiting;
    visited[at.y][at.x] = true;
    while (at.y != goal.y || at.x != goal.x) {
        bool is_blocked[5] = {};
        for (int k = 1; k <= 3; k++)
            for (int d = 1; d <= 4; d++) {
                int y = at.y + DY[d] * k, x = at.x + DX[d] * k;
                is_blocked[d] = is_blocked[d] || !is_open[y][x];
                if (is_blocked[d] || visited[y][x]) continue;
                visited[y][x] = true;
                waiting.push({y, x, d, at.cost + turns(at.d, d) + 1});
            }
        at = waiting.front();
        waiting.pop();
    }
    cout << at.cost + turns(at.d, goal.d) << endl;
}
