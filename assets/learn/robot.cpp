#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <vector>
using namespace std;

// A state is a row, a column and a facing.
using State = array<int, 3>;
enum { EAST = 1, WEST, SOUTH, NORTH };
// How far one cell ahead is, for each facing.
const int DOWN[] = {0, 0, 0, 1, -1};
const int RIGHT[] = {0, 1, -1, 0, 0};
set<pair<int, int>> floors;

// Lists the states that one command leads to.
vector<State> moves(State state) {
  int row = state[0], col = state[1];
  int facing = state[2];
  vector<State> all;
  for (int go = 1; go <= 3; go++) {
    int r = row + go * DOWN[facing];
    int c = col + go * RIGHT[facing];
    if (!floors.count({r, c}))
      break;
    all.push_back({r, c, facing});
  }
  if (facing == EAST || facing == WEST) {
    all.push_back({row, col, SOUTH});
    all.push_back({row, col, NORTH});
  } else {
    all.push_back({row, col, EAST});
    all.push_back({row, col, WEST});
  }
  return all;
}

int main() {
  int rows, cols, wall;
  cin >> rows >> cols;
  for (int row = 1; row <= rows; row++)
    for (int col = 1; col <= cols; col++)
      if (cin >> wall && wall == 0)
        floors.insert({row, col});
  State start, goal;
  cin >> start[0] >> start[1] >> start[2];
  cin >> goal[0] >> goal[1] >> goal[2];

  queue<State> waiting({start});
  map<State, int> steps = {{start, 0}};
  while (!waiting.empty()) {
    State state = waiting.front();
    waiting.pop();
    if (state == goal)
      break;
    for (State after : moves(state)) {
      if (steps.count(after))
        continue;
      steps[after] = steps[state] + 1;
      waiting.push(after);
    }
  }
  cout << steps[goal] << "\n";
}
